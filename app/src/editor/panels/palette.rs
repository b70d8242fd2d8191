//! Ready units and commanders, to drag onto the map or to click and then place.

use super::{form, scrolled};
use crate::draw::{Counter, colour};
use crate::editor::{Document, NewPiece, Request};
use crate::ui::map;
use crate::ui::theme::size;
use egui::{Align2, Rect, Response, Role, Sense, StrokeKind, Ui, WidgetInfo, vec2};
use hexmap::{Direction, Hex};
use rules::{CommanderDraft, Draft, Era, Id, Rank, Trait};
use scenarios::ReadyUnit;

const TILE: egui::Vec2 = vec2(80.0, 58.0);

#[derive(Default)]
pub(super) struct Palette {
    /// The same as the tools'.
    pub side: usize,
    /// The scenario's own era, until the designer looks at the other.
    era: Option<Era>,
    /// The id of the commander whom new units join.
    brigade: Option<Id>,
    /// The commander who was selected when the page was last shown.
    selected_commander: Option<Id>,
}

impl Palette {
    pub(super) fn ui(&mut self, ui: &mut Ui, doc: &Document, requests: &mut Vec<Request>) {
        let draft = doc.draft();
        if draft.sides.is_empty() {
            return form::note(ui, "Add a side first, on the Sides page.");
        }
        self.side = self.side.min(draft.sides.len().min(2) - 1);
        self.follow_commander(doc, requests);
        scrolled(ui, |ui| {
            self.choices(ui, draft, requests);
            let ready = ReadyUnit::of(self.era.unwrap_or(draft.era)).iter().map(|ready| self.unit(ready));
            let tiles: Vec<Tile> = ready.chain(Rank::ALL.iter().map(|&rank| self.commander(rank))).collect();
            ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
            let across = (ui.available_width() / (TILE.x + 4.0)).max(1.0) as usize;
            let width = ((ui.available_width() + 4.0) / across as f32 - 4.0).floor();
            for row in tiles.chunks(across) {
                ui.horizontal(|ui| {
                    for tile in row {
                        if tile.ui(ui, draft, width).clicked() {
                            requests.push(Request::Arm(Box::new(tile.new_piece.clone())));
                        }
                    }
                });
            }
            form::note(ui, "Drag one onto the map. Or click it, and then click each hex that should have one.");
        });
    }

    /// An order of battle names a commander and then his units, so they join the one who was last placed or selected.
    fn follow_commander(&mut self, doc: &Document, requests: &mut Vec<Request>) {
        let pieces = &doc.selection().pieces;
        let piece = pieces.first().filter(|piece| pieces.len() == 1 && piece.side() == self.side);
        let selected = piece.and_then(|piece| piece.commander(doc.draft())).map(|commander| commander.id.clone());
        if std::mem::replace(&mut self.selected_commander, selected.clone()) != selected && selected.is_some() {
            self.lead_by(selected, requests);
        }
    }

    fn lead_by(&mut self, commander: Option<Id>, requests: &mut Vec<Request>) {
        self.brigade.clone_from(&commander);
        requests.push(Request::ChooseCommander(commander));
    }

    fn choices(&mut self, ui: &mut Ui, draft: &Draft, requests: &mut Vec<Request>) {
        let sides = draft.sides.iter().take(2).map(|side| side.name.to_string()).enumerate();
        if let Some(side) = form::choice(ui, "For side", Some(self.side), sides) {
            self.side = side;
            requests.push(Request::ChooseSide(side));
        }
        let commanders = &draft.sides[self.side].commanders;
        self.brigade.take_if(|id| !commanders.iter().any(|commander| commander.id == *id));
        let brigades = commanders.iter().map(|commander| (Some(commander.id.clone()), commander.name().to_owned()));
        let options = [(None, "No commander".to_owned())].into_iter().chain(brigades);
        if let Some(brigade) = form::choice(ui, "Led by", Some(self.brigade.clone()), options) {
            self.lead_by(brigade, requests);
        }
        if let Some(era) = form::choice(ui, "Troops of", self.era.or(Some(draft.era)), form::printed(Era::ALL)) {
            self.era = Some(era).filter(|era| *era != draft.era);
        }
    }

    fn unit(&self, ready: &'static ReadyUnit) -> Tile {
        let mut unit = ready.template();
        unit.commander = self.brigade.clone();
        let traits: String = ready.traits.iter().map(|unit_trait| format!(", {unit_trait}")).collect();
        let about = format!("{}, {}{traits}", ready.kind, ready.weapon);
        Tile { label: ready.label.to_owned(), about, new_piece: NewPiece::Unit { side: self.side, unit } }
    }

    fn commander(&self, rank: Rank) -> Tile {
        let label = match rank {
            Rank::Brigade => "Brigadier",
            Rank::Division => "Major general",
            _ => "Corps general",
        };
        let mut commander = CommanderDraft::new(Id::new("general-1"), Hex::new(0, 0));
        (commander.name, commander.rank) = (Some(format!("{label} 1")), rank);
        let about = format!("{rank} commander. He leads a brigade, and rallies its units.");
        Tile { label: label.to_owned(), about, new_piece: NewPiece::Commander { side: self.side, commander } }
    }
}

struct Tile {
    label: String,
    about: String,
    new_piece: NewPiece,
}

impl Tile {
    fn ui(&self, ui: &mut Ui, draft: &Draft, width: f32) -> Response {
        let (rect, response) = ui.allocate_exact_size(vec2(width, TILE.y), Sense::click_and_drag());
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &self.label));
        response.dnd_set_drag_payload(self.new_piece.clone());
        let is_lit = response.hovered() || response.has_focus() || response.dragged();
        let (fill, line) = if is_lit { (colour::RAISED, colour::ACCENT) } else { (colour::CARD, colour::LINE) };
        let painter = ui.painter_at(rect);
        painter.rect(rect, size::RADIUS, fill, (1.0, line), StrokeKind::Inside);
        paint_recruit(
            &painter,
            Rect::from_center_size(rect.center_top() + vec2(0.0, 21.0), vec2(40.0, 40.0)),
            draft,
            &self.new_piece,
        );
        let font = crate::draw::font::sans(size::SMALL - 1.0);
        if matches!(&self.new_piece, NewPiece::Unit { unit, .. } if unit.has(Trait::Elite)) {
            painter.text(rect.right_top() + vec2(-5.0, 3.0), Align2::RIGHT_TOP, "★", font.clone(), colour::ACCENT);
        }
        painter.text(rect.center_bottom() - vec2(0.0, 3.0), Align2::CENTER_BOTTOM, &self.label, font, colour::TEXT);
        response.on_hover_cursor(egui::CursorIcon::Grab).on_hover_text(&self.about)
    }
}

/// Its counter, facing up the page.
pub(super) fn paint_recruit(painter: &egui::Painter, rect: Rect, draft: &Draft, new_piece: &NewPiece) {
    let counter = match new_piece.clone() {
        NewPiece::Unit { side, mut unit } => {
            (unit.facing, unit.arrives, unit.on_call) = (Some(Direction::N), 1, false);
            Counter::of_unit(draft, side, &unit)
        }
        NewPiece::Commander { side, mut commander } => {
            (commander.arrives, commander.on_call) = (1, false);
            Counter::of_commander(draft, side, &commander)
        }
    };
    map::paint_counter(painter, rect, &counter);
}
