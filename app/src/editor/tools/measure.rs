//! The tools that change nothing: sight and the ruler.

use super::{Area, Cached, Canvas, Stroke, preview_colour};
use crate::draw::{Line, colour};
use crate::words::counted;
use hexmap::{Board, Hex, Inches, Point};
use rules::Draft;

/// The hexes of sight lines traced in one frame. A large board is shaded over several.
const TRACED_IN_A_FRAME: i32 = 60_000;

#[derive(Default)]
pub(super) struct State {
    pub(super) ignores_units: bool,
    pinned: Option<Hex>,
    sight_map: Cached<(u64, Hex, bool), SightMap>,
    ruled: Option<(Hex, Hex)>,
    /// The last result, in words.
    pub(super) reading: Option<String>,
}

/// What one hex cannot see, found from the nearest hexes outward.
struct SightMap {
    from: Hex,
    holds_unit: Vec<bool>,
    hidden: Vec<bool>,
    /// The hexes still to trace, with the nearest last.
    waiting: Vec<Hex>,
    shade: Area,
}

impl SightMap {
    fn new(draft: &Draft, board: &Board, from: Hex, ignores_units: bool) -> Self {
        let mut holds_unit = vec![false; board.hex_count()];
        let units = draft.sides.iter().flat_map(|side| &side.units).filter(|unit| unit.starts_on_table());
        for index in units.filter_map(|unit| board.index(unit.at)) {
            holds_unit[index] = !ignores_units;
        }
        let mut waiting: Vec<Hex> = board.hexes().filter(|&hex| hex != from).collect();
        waiting.sort_by_cached_key(|hex| -hex.distance(from));
        Self { from, holds_unit, hidden: vec![false; board.hex_count()], waiting, shade: Area::new(board, []) }
    }

    fn sees(&self, board: &Board, to: Hex) -> bool {
        board.sight(self.from, to, |hex| board.index(hex).is_some_and(|index| self.holds_unit[index])).is_some()
    }

    fn advance(&mut self, board: &Board) {
        let mut traced = 0;
        while let Some(hex) = self.waiting.pop_if(|_| traced < TRACED_IN_A_FRAME) {
            traced += hex.distance(self.from);
            if let Some(index) = board.index(hex) {
                self.hidden[index] = !self.sees(board, hex);
            }
        }
        if traced > 0 {
            let hidden = board.hexes().zip(&self.hidden).filter_map(|(hex, &hidden)| hidden.then_some(hex));
            self.shade = Area::new(board, hidden);
        }
    }
}

impl State {
    /// Says whether there was anything to clear.
    pub(super) fn clear(&mut self) -> bool {
        self.reading = None;
        self.pinned.take().is_some() | self.ruled.take().is_some()
    }

    pub(super) fn sight(&mut self, canvas: &mut Canvas<'_>, stroke: Option<&Stroke>) {
        if let Some(hex) = canvas.pressed_hex(stroke) {
            self.pinned = (self.pinned != Some(hex)).then_some(hex);
        }
        self.reading = None;
        let draft = canvas.doc.draft();
        let board = canvas.doc.board();
        let Some(from) = self.pinned.filter(|&hex| board.contains(hex)).or(canvas.map.hex) else { return };
        let key = (canvas.doc.revision(), from, self.ignores_units);
        let sight_map = self.sight_map.get(key, || SightMap::new(draft, board, from, self.ignores_units));
        sight_map.advance(board);
        let shadow = colour::INK.gamma_multiply(0.5);
        let rim = Line::solid(1.5, colour::INK);
        sight_map.shade.draw(&mut canvas.overlay.under, canvas.map, board, shadow, rim);
        if sight_map.waiting.is_empty() {
            let others = board.hex_count() - 1;
            let hidden = sight_map.hidden.iter().filter(|&&hidden| hidden).count();
            self.reading = Some(format!("{} sees {} of {others} hexes.", board.name(from), others - hidden));
        } else {
            self.reading = Some(format!("Looking out from {}…", board.name(from)));
            canvas.ui.ctx().request_repaint();
        }
        if let Some(to) = canvas.map.hex.filter(|&to| to != from) {
            let (line, verdict) = match sight_map.sees(board, to) {
                true => (Line::solid(2.0, colour::INK), "in sight"),
                false => (Line::dashed(2.0, colour::TARGET), "hidden"),
            };
            canvas.overlay.over.path(&[from.centre(), to.centre()], line.cased());
            canvas.overlay.over.tag(
                to.centre() - Point::new(0.0, 0.5),
                format!("{}: {verdict}", board.name(to)),
                colour::PANEL,
            );
        }
        canvas.outline([from], colour::SELECTION);
    }

    pub(super) fn ruler(&mut self, canvas: &mut Canvas<'_>, stroke: Option<&Stroke>) {
        let board = canvas.doc.board();
        if let Some(stroke) = stroke.filter(|stroke| board.contains(stroke.first_hex())) {
            let to = stroke.first_hex().line_to(stroke.last_hex()).filter(|&hex| board.contains(hex)).last();
            self.ruled = to.map(|to| (stroke.first_hex(), to));
        }
        canvas.outline(canvas.map.hex, preview_colour(false));
        let Some((from, to)) = self.ruled else { return };
        let draft = canvas.doc.draft();
        let length = (to.centre() - from.centre()).length();
        let inches = |scale: Inches| Inches((length * scale.0 * 10.0).round() / 10.0);
        let hexes = counted(from.distance(to), "hex");
        let mut measure = format!("{hexes}, {}", inches(draft.board.hex_inches));
        if draft.rules.description().ground_scale_note.is_some() {
            measure += &format!(" ({} in the rules)", inches(draft.board.ground_inches));
        }
        self.reading =
            Some(format!("{} to {}: {measure}.", canvas.doc.board().name(from), canvas.doc.board().name(to)));
        let over = &mut canvas.overlay.over;
        over.path(&[from.centre(), to.centre()], Line::solid(2.5, colour::INK).cased());
        for end in [from, to] {
            over.disc(end.centre(), 0.09, colour::INK);
        }
        over.tag(to.centre() - Point::new(0.0, 0.5), measure, colour::PANEL);
    }
}
