//! The names of places and of hexes. Neither is ever written over troops, or over the other.

use super::font::Face;
use super::geometry::{Axes, Block, centre, point};
use super::ground::Ground;
use super::list::{Picture, Text};
use super::palette::{INK, PAPER, SEPIA, darker};
use egui::{Pos2, Rect, Vec2, vec2};
use hexmap::{Board, Hex, TerrainDrawing};
use rules::{Draft, shortened};
use std::collections::{BTreeMap, HashSet};

const MOST_LETTERS: usize = 48;
/// In points to a hex, the least at which each kind of name is written.
const PLACE_NAMES_FROM: f32 = 22.0;
const HEX_NAMES_FROM: f32 = 28.0;

/// In the order of their hexes.
#[derive(Debug)]
pub(super) struct PlaceNames(Vec<(Hex, String)>);

impl PlaceNames {
    /// An objective's own name is written where its hex has no label.
    pub fn new(draft: &Draft, board: &Board) -> Self {
        let objectives =
            draft.objectives.iter().filter_map(|objective| Some((&objective.at, objective.name.as_ref()?)));
        let labels: BTreeMap<&Hex, &String> =
            objectives.chain(&draft.board.labels).filter(|(hex, _)| board.contains(**hex)).collect();
        Self(labels.into_iter().map(|(&hex, name)| (hex, shortened(name, MOST_LETTERS))).collect())
    }

    pub fn at(&self, hex: Hex) -> Option<&str> {
        self.0.binary_search_by_key(&hex, |&(hex, _)| hex).ok().map(|index| self.0[index].1.as_str())
    }

    pub fn draw(
        &self,
        ground: Ground,
        is_on_picture: bool,
        area: Rect,
        taken: &mut HashSet<Hex>,
        picture: &mut Picture,
    ) {
        for (_, text) in self.laid_out(ground, area, taken, picture.scale) {
            if is_on_picture {
                let (half, size) = (text.width() / 2.0, text.size);
                let slip = Axes::new(text.centre, 0.0, 1.0).rounded(half + size * 0.25, size * 0.62, size * 0.3, 3);
                picture.fill(slip, PAPER.gamma_multiply(0.62));
            }
            picture.text(text);
        }
    }

    /// The hex whose name would be drawn over a point.
    pub fn written_over(
        &self,
        place: Pos2,
        ground: Ground,
        area: Rect,
        taken: &mut HashSet<Hex>,
        scale: f32,
    ) -> Option<Hex> {
        let covers =
            |text: &Text| Rect::from_center_size(text.centre, vec2(text.width(), text.size * 1.2)).contains(place);
        self.laid_out(ground, area, taken, scale).into_iter().find(|(_, text)| covers(text)).map(|(hex, _)| hex)
    }

    /// Each goes in its hex or near it, clear of the `taken` hexes, to which it adds its own. One with no room is left out.
    fn laid_out(&self, ground: Ground, area: Rect, taken: &mut HashSet<Hex>, scale: f32) -> Vec<(Hex, Text)> {
        if scale < PLACE_NAMES_FROM {
            return Vec::new();
        }
        let (size, near) = (0.235_f32.max(10.0 / scale), area.expand(3.0));
        let place = |(hex, name): &(Hex, String)| {
            let half = vec2(Face::Italic.width(name) * size / 2.0, size * 0.4);
            let middle = clear_place(ground, *hex, half, taken)?;
            taken.extend(hexes_under(middle, half));
            Some((*hex, Text::new(name, middle, size, Face::Italic, INK).haloed(PAPER)))
        };
        self.0.iter().filter(|(hex, _)| near.contains(centre(*hex))).filter_map(place).collect()
    }
}

fn hexes_under(middle: Pos2, half: Vec2) -> impl Iterator<Item = Hex> {
    let steps = (half.x * 4.0).ceil().max(1.0) as i32;
    let along = (-steps..=steps).map(move |step| half.x * step as f32 / steps as f32);
    along.flat_map(move |x| [-half.y, half.y].map(|y| Hex::containing(point(middle + vec2(x, y)))))
}

/// The place nearest the hex that hides no troops, and as few buildings as may be.
fn clear_place(ground: Ground, hex: Hex, half: Vec2, taken: &HashSet<Hex>) -> Option<Pos2> {
    let cell = ground.board.cell(hex);
    let within = if cell.road || cell.river { 0.26 } else { 0.0 };
    let beside = 0.6 + half.x;
    let offsets = [
        (0.0, within),
        (-beside, 0.2),
        (beside, 0.2),
        (-beside, -0.2),
        (beside, -0.2),
        (0.0, 0.72),
        (0.0, -0.72),
        (0.25 - beside, 0.72),
        (beside - 0.25, 0.72),
        (0.25 - beside, -0.72),
        (beside - 0.25, -0.72),
        (-beside - 0.87, 0.2),
        (beside + 0.87, 0.2),
    ];
    let table = ground.table();
    let room = table.shrink2((half + Vec2::splat(0.08)).min(table.size() / 2.0));
    let places = offsets.into_iter().map(|(x, y)| room.clamp(centre(hex) + vec2(x, y)));
    let clear = places.filter(|&middle| hexes_under(middle, half).all(|hex| !taken.contains(&hex)));
    clear.min_by_key(|&middle| hexes_under(middle, half).any(|hex| ground.board.cell(hex).terrain.has_shelter()))
}

/// Over a picture, which may be of any colour, each name has a slip of paper. Halos would cost the screen far more.
pub(super) fn draw_hex_names(
    board: &Board,
    is_on_picture: bool,
    area: Rect,
    taken: &HashSet<Hex>,
    picture: &mut Picture,
) {
    if picture.scale < HEX_NAMES_FROM {
        return;
    }
    let size = 0.14_f32.clamp(picture.px(9.0), picture.px(13.0).max(0.08));
    let hexes = Block::touching(area, board).hexes().filter(|hex| board.contains(*hex) && !taken.contains(hex));
    let name = |hex: Hex| {
        let place = centre(hex) + vec2(0.0, size * 0.5 - 0.38);
        (hex, Text::new(&board.name(hex).to_string(), place, size, Face::Sans, darker(SEPIA, 0.25).gamma_multiply(0.8)))
    };
    let names: Vec<(Hex, Text)> = hexes.map(name).collect();
    for (_, name) in names.iter().filter(|_| is_on_picture) {
        let slip = Axes::new(name.centre, 0.0, size).rect(name.text.len() as f32 * 0.3 + 0.12, 0.52);
        picture.tile(slip, PAPER.gamma_multiply(0.62));
    }
    for (hex, name) in names {
        picture.text(match board.cell(hex).terrain.drawing {
            _ if is_on_picture => Text { colour: INK, ..name },
            TerrainDrawing::Trees | TerrainDrawing::Pines => Text { colour: PAPER, ..name },
            TerrainDrawing::Houses | TerrainDrawing::WalledFarm => Text { colour: INK, ..name }.haloed(PAPER),
            _ => name,
        });
    }
}
