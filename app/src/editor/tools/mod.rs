//! The map's tools. One is active, and it alone owns the pointer, the preview and the hint.

mod area;
mod bar;
mod hint;
mod kind;
mod marks;
mod measure;
mod named_places;
mod naming;
mod options;
mod own_kind;
mod paint;
mod paste;
mod place;
mod select;
mod shared_hex;
mod stroke;
mod tiles;
mod ways;

use super::backdrop::{BackdropTool, Drag};
use super::ground::{Layer, Paint};
use super::{Document, NewPiece};
use crate::draw::{Line, Overlay, Scene, colour};
use crate::ui::map::MapResponse;
pub(super) use area::Area;
use area::Cached;
use egui::{Color32, CursorIcon, Id, Ui};
use hexmap::{Hex, Obstacle, Terrain};
pub(super) use kind::Tool;
use std::collections::BTreeSet;
use stroke::Stroke;

const LARGEST_BRUSH: u32 = 5;

/// What a tool works with in one frame.
pub(super) struct Canvas<'a> {
    pub(super) ui: &'a Ui,
    pub(super) map: &'a MapResponse,
    pub(super) scene: &'a Scene,
    pub(super) doc: &'a mut Document,
    pub(super) overlay: &'a mut Overlay,
    /// Things to tell the designer.
    pub(super) notes: &'a mut Vec<String>,
}

impl Canvas<'_> {
    fn outline(&mut self, hexes: impl IntoIterator<Item = Hex>, colour: Color32) {
        let board = self.doc.board();
        let hexes = hexes.into_iter().filter(|&hex| board.contains(hex));
        self.overlay.over.outline(hexes, Line::solid(2.0, colour).cased());
    }

    /// The hex on the board where a stroke has just begun.
    fn pressed_hex(&self, stroke: Option<&Stroke>) -> Option<Hex> {
        stroke.filter(|stroke| stroke.is_new()).map(Stroke::first_hex).filter(|&hex| self.doc.board().contains(hex))
    }

    fn cursor(&self, icon: CursorIcon) {
        if self.map.pointer.is_some() && !self.map.panning {
            self.ui.ctx().set_cursor_icon(icon);
        }
    }
}

/// The key under which a stroke's edits gather into one step.
fn stroke_key() -> Id {
    Id::unique("map stroke")
}

pub(super) struct Tools {
    active: Tool,
    /// What the eyedropper goes back to.
    painter: Tool,
    paint: Paint,
    /// From 1, which is a single hex.
    size: u32,
    obstacle: Obstacle,
    kind_dialog: Option<own_kind::KindDialog>,
    /// None for everything, pieces too.
    erases: Option<Layer>,
    pub(super) side: usize,
    stroke: Option<Stroke>,
    painting: paint::State,
    selecting: select::State,
    pasting: Option<paste::Pasting>,
    placing: place::State,
    entry: Option<naming::Entry>,
    /// The stroke under way is the first of a named place.
    is_first_stroke: bool,
    /// The hexes that were cut from this draft and have not been pasted since.
    pub(super) cut: BTreeSet<Hex>,
    measuring: measure::State,
    pub(super) backdrop: BackdropTool,
}

impl Default for Tools {
    fn default() -> Self {
        Self {
            active: Tool::Select,
            painter: Tool::Brush,
            paint: Paint::Terrain(Terrain::Woods),
            size: 1,
            obstacle: Obstacle::Hedge,
            kind_dialog: None,
            erases: None,
            side: 0,
            stroke: None,
            painting: paint::State::default(),
            selecting: select::State::default(),
            pasting: None,
            placing: place::State::default(),
            entry: None,
            is_first_stroke: false,
            cut: BTreeSet::new(),
            measuring: measure::State::default(),
            backdrop: BackdropTool::default(),
        }
    }
}

impl Tools {
    pub(super) fn active(&self) -> Tool {
        self.active
    }

    pub(super) fn choose(&mut self, tool: Tool, doc: &mut Document) {
        self.cancel(doc);
        self.active = tool;
        self.forget_patch();
        if tool.paints() {
            self.painter = tool;
        }
    }

    pub(super) fn arm(&mut self, mut new_piece: NewPiece, doc: &mut Document) {
        self.side = *new_piece.side_mut();
        self.choose(if matches!(new_piece, NewPiece::Unit { .. }) { Tool::Unit } else { Tool::Commander }, doc);
        self.placing.arm(new_piece);
    }

    pub(super) fn choose_for_side(&mut self, tool: Tool, side: usize, doc: &mut Document) {
        self.side = side;
        self.choose(tool, doc);
    }

    /// Leaves a stroke as far as it has got.
    pub(super) fn finish(&mut self) {
        self.stroke = None;
    }

    pub(super) fn is_in_stroke(&self) -> bool {
        self.stroke.is_some()
    }

    /// Calls off whatever is half done, and says whether anything was.
    pub(super) fn cancel(&mut self, doc: &mut Document) -> bool {
        let in_stroke = self.stroke.take().is_some();
        if in_stroke {
            doc.cancel_step(stroke_key());
        }
        in_stroke
            | self.pasting.take().is_some()
            | self.entry.take().is_some()
            | self.measuring.clear()
            | self.backdrop.cancel()
    }

    /// Takes this frame's input on the map, and draws the preview.
    pub(super) fn act(&mut self, canvas: &mut Canvas<'_>) {
        self.side = self.side.min(canvas.doc.draft().sides.len().saturating_sub(1));
        self.drop_lost_kinds(canvas.doc);
        let mut stroke = self.follow_stroke(canvas);
        if self.pasting.is_some() {
            self.place_paste(canvas, stroke.as_ref());
        } else if !place::take_drop(canvas) {
            self.use_tool(canvas, stroke.as_ref());
        }
        self.show_selection(canvas);
        self.show_heights(canvas);
        self.show_entry(canvas);
        if stroke.take_if(|stroke| stroke.is_done).is_some() {
            canvas.doc.end_step();
            canvas.ui.ctx().request_repaint();
        }
        if let Some(stroke) = &mut stroke {
            stroke.mark_seen();
        }
        self.stroke = stroke;
    }

    fn follow_stroke(&mut self, canvas: &mut Canvas<'_>) -> Option<Stroke> {
        if self.stroke.is_some() && canvas.map.response.secondary_clicked() {
            self.cancel(canvas.doc);
            return None;
        }
        let tool = if self.pasting.is_some() { Tool::Brush } else { self.active };
        let mut stroke = self.stroke.take().or_else(|| Stroke::begin(canvas.ui, canvas.map, tool))?;
        if stroke.is_new() {
            canvas.doc.end_step();
        }
        stroke.follow(canvas.ui, canvas.map, tool);
        Some(stroke)
    }

    fn use_tool(&mut self, canvas: &mut Canvas<'_>, stroke: Option<&Stroke>) {
        if !self.active.selects() && canvas.map.hex.is_some() {
            canvas.cursor(CursorIcon::Crosshair);
        }
        // Alt borrows the eyedropper, as in painting programs.
        let borrows = self.active.paints() && canvas.ui.input(|input| input.modifiers.alt);
        match if borrows { Tool::Eyedropper } else { self.active } {
            Tool::Select | Tool::Lasso | Tool::Wand => self.select(canvas, stroke),
            Tool::Brush | Tool::Eraser | Tool::Raise | Tool::Lower | Tool::Zone => self.brush(canvas, stroke),
            Tool::Line => self.line(canvas, stroke),
            Tool::Fill => self.fill(canvas, stroke),
            Tool::Eyedropper => self.eyedropper(canvas, stroke),
            Tool::Road | Tool::River => ways::draw_chain(canvas, stroke, self.active),
            Tool::Ford => ways::toggle_ford(canvas, stroke),
            Tool::Hexside => ways::draw_hexsides(canvas, stroke, self.obstacle),
            Tool::Label => self.start_label(canvas, stroke),
            Tool::Objective => marks::set_objective(canvas, stroke),
            Tool::Place => self.paint_place(canvas, stroke),
            Tool::Edges => marks::click_edge(canvas, stroke, self.side),
            Tool::Unit | Tool::Commander => self.place(canvas, stroke),
            Tool::Sight => self.measuring.sight(canvas, stroke),
            Tool::Ruler => self.measuring.ruler(canvas, stroke),
            Tool::Backdrop => {
                let drag = stroke.map(|stroke| Drag {
                    from: stroke.origin(),
                    to: stroke.last(),
                    is_new: stroke.is_new(),
                    is_done: stroke.is_done,
                    key: stroke_key(),
                });
                canvas.notes.extend(self.backdrop.act(drag, canvas.map, canvas.doc, canvas.overlay));
            }
        }
    }
}

/// The colour of a preview: one for adding, another for taking away.
fn preview_colour(takes_away: bool) -> Color32 {
    if takes_away { colour::TARGET } else { colour::INK }
}
