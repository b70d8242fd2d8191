//! The tool for the picture of the map: dragging it, and lining it up with the hexes by two clicks.

mod options;
mod placing;

pub(super) use placing::lay;

use super::Document;
use crate::draw::{BackdropView, Line, Overlay, colour};
use crate::ui::map::MapResponse;
use hexmap::{Hex, Point};
use rules::{Backdrop, Draft};

/// In screen points.
const HANDLE: f32 = 7.0;

#[derive(Clone, Copy)]
enum Grip {
    Whole,
    Corner,
    Knob,
}

/// A stroke on the map.
#[derive(Clone, Copy)]
pub(super) struct Drag {
    pub from: Point,
    pub to: Point,
    pub is_new: bool,
    pub is_done: bool,
    /// Its edits gather into one step under this.
    pub key: egui::Id,
}

/// The two hexes that the designer is to find on the picture.
struct LiningUp {
    /// As typed.
    names: [String; 2],
    /// Where the first has been found.
    first: Option<Point>,
}

impl LiningUp {
    /// None unless they are two different hexes of the table.
    fn hexes(&self, draft: &Draft) -> Option<[Hex; 2]> {
        let [first, second] =
            self.names.each_ref().map(|name| draft.board.hex_named(name).ok().filter(|&hex| draft.board.contains(hex)));
        (first != second).then_some([first?, second?])
    }
}

pub(super) struct BackdropTool {
    /// How strongly the terrain shows over the picture, in per cent.
    terrain: u8,
    always_shows_terrain: bool,
    grip: Option<(Grip, Backdrop)>,
    lining_up: Option<LiningUp>,
    pub wants_picture: bool,
    pub is_reading: bool,
}

impl Default for BackdropTool {
    fn default() -> Self {
        Self {
            terrain: 30,
            always_shows_terrain: false,
            grip: None,
            lining_up: None,
            wants_picture: false,
            is_reading: false,
        }
    }
}

impl BackdropTool {
    /// The terrain shows to a tool that works on it, and the whole picture to this one.
    pub fn view(&self, draft: &Draft, works_on_ground: bool, is_in_hand: bool) -> BackdropView {
        let is_tracing = draft.backdrop.as_ref().is_some_and(|backdrop| backdrop.tracing);
        let shows_terrain = works_on_ground || is_tracing || self.always_shows_terrain;
        let terrain = if shows_terrain { f32::from(self.terrain) / 100.0 } else { 0.0 };
        BackdropView {
            terrain,
            is_designing: true,
            is_whole: is_in_hand,
            is_alone: is_in_hand && self.lining_up.is_some(),
        }
    }

    /// Says whether there was anything to call off.
    pub fn cancel(&mut self) -> bool {
        self.lining_up.take().is_some()
    }

    pub fn hint(&self, draft: &Draft) -> String {
        let Some(lining_up) = &self.lining_up else {
            return match draft.backdrop_picture() {
                Some(_) => "Drag the picture to move it, a corner to size it, or the knob to turn it.",
                None => "Choose a picture of a map, or drop one on the window.",
            }
            .to_owned();
        };
        let Some(hexes) = lining_up.hexes(draft) else { return "Name two different hexes of the table.".to_owned() };
        let (which, hex) = if lining_up.first.is_none() { ("First", hexes[0]) } else { ("Now", hexes[1]) };
        format!(
            "{which} click the place on the picture that is to be the middle of {}. Esc calls it off.",
            draft.board.name(hex)
        )
    }

    /// Returns anything that the designer must be told.
    pub fn act(
        &mut self,
        drag: Option<Drag>,
        map: &MapResponse,
        doc: &mut Document,
        overlay: &mut Overlay,
    ) -> Option<String> {
        if self.lining_up.is_some() {
            return self.line_up(drag.filter(|drag| drag.is_done).map(|drag| drag.to), map, doc, overlay);
        }
        let (backdrop, file) = doc.draft().backdrop_picture()?;
        let (corners, knob, radius) = (backdrop.corners(file), backdrop.point(0.0, -0.8, file), HANDLE / map.scale());
        overlay.over.path(&[&corners[..], &corners[..1]].concat(), Line::dashed(1.5, colour::INK).cased());
        overlay.over.path(&[backdrop.middle(), knob], Line::solid(1.5, colour::INK).cased());
        corners.into_iter().chain([knob]).for_each(|place| draw_handle(place, map, overlay));
        let Drag { from, to, is_new, key, .. } = drag?;
        if is_new {
            let holds = |handle: Point| (handle - from).length() < f64::from(radius) * 2.0;
            let by_corner = if corners.into_iter().any(holds) { Grip::Corner } else { Grip::Whole };
            self.grip = Some((if holds(knob) { Grip::Knob } else { by_corner }, backdrop.clone()));
        }
        let (grip, start) = self.grip.as_ref()?;
        let (middle, mut moved) = (start.middle(), start.clone());
        match grip {
            _ if from == to => {}
            Grip::Whole => moved.lay(middle + (to - from), start.width, start.degrees),
            Grip::Corner => {
                moved.lay(
                    middle,
                    start.width * (to - middle).length() / (from - middle).length().max(1e-6),
                    start.degrees,
                );
            }
            Grip::Knob => moved.lay(middle, start.width, placing::bearing(to - middle)),
        }
        doc.edit_merging("Move picture", key, |draft| draft.backdrop = Some(moved));
        None
    }

    fn line_up(
        &mut self,
        click: Option<Point>,
        map: &MapResponse,
        doc: &mut Document,
        overlay: &mut Overlay,
    ) -> Option<String> {
        let lining_up = self.lining_up.as_mut()?;
        let hexes = lining_up.hexes(doc.draft())?;
        let next = hexes[usize::from(lining_up.first.is_some())];
        if let Some(pointer) = map.pointer {
            let above = pointer - Point::new(0.0, f64::from(24.0 / map.scale()));
            overlay.over.tag(above, format!("Where is {}?", doc.board().name(next)), colour::PANEL);
        }
        let Some(first) = lining_up.first else {
            lining_up.first = click;
            return None;
        };
        draw_handle(first, map, overlay);
        let Some(moved) = placing::lined_up(doc.draft().backdrop.as_ref()?, [first, click?], hexes) else {
            return Some("Those two places are too close together. Click the second again.".to_owned());
        };
        doc.edit("Line up picture", |draft| draft.backdrop = Some(moved));
        self.lining_up = None;
        None
    }
}

fn draw_handle(place: Point, map: &MapResponse, overlay: &mut Overlay) {
    overlay.over.disc(place, 1.25 * HANDLE / map.scale(), colour::INK);
    overlay.over.disc(place, HANDLE / map.scale(), colour::ACCENT);
}
