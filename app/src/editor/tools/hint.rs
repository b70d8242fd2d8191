//! The one line that says what the active tool does next.

use super::{Tool, Tools};
use crate::editor::Document;

impl Tools {
    pub(in crate::editor) fn hint(&self, doc: &Document) -> String {
        let draft = doc.draft();
        if self.pasting.is_some() {
            return "Click to put the copy down. Comma and full stop turn it; Esc calls it off.".to_owned();
        }
        if self.entry.is_some() {
            return "Type the name and press Enter.".to_owned();
        }
        if self.stroke.as_ref().is_some_and(|stroke| stroke.is_held()) {
            return "Now click where it ends, or move there with the arrows and press Enter. Esc calls it off."
                .to_owned();
        }
        let paint = self.paint;
        let side = draft.sides.get(self.side).map_or("a side", |side| side.name.as_str());
        match self.active {
            Tool::Select if draft.piece_count() == 0 => {
                let [brush, unit] = [Tool::Brush, Tool::Unit].map(|tool| tool.key().name());
                format!("Choose a tool on the left: Brush ({brush}) paints the ground, and Place units ({unit}) gives each side its troops.")
            }
            Tool::Select => "Drag a piece to move it, or a box to select. Double-click a piece to name it, or click a label to change it.".into(),
            Tool::Lasso => "Draw a loop round what you want, then drag it. Shift adds; Ctrl takes away.".into(),
            Tool::Wand => "Click a hex to select all that is like it. Shift adds; Ctrl takes away.".into(),
            Tool::Sight => "Point at a hex: what it cannot see is shaded. Click to keep it.".into(),
            Tool::Ruler => "Drag from one hex to another to measure hexes and inches.".into(),
            Tool::Brush => format!("Drag to paint {paint}. Shift clears; [ and ] change the size."),
            Tool::Line => format!("Drag, or click both ends, for a straight line of {paint}."),
            Tool::Fill => format!("Click to fill a patch of like ground with {paint}."),
            Tool::Eraser => match self.erases {
                Some(layer) => format!("Drag to erase {}.", layer.name().to_lowercase()),
                None => "Drag to erase everything in a hex, pieces too.".into(),
            },
            Tool::Eyedropper => "Click a hex to paint with its terrain. Shift takes its height.".into(),
            Tool::Raise => "Drag to raise the ground one level. Shift lowers it.".into(),
            Tool::Lower => "Drag to lower the ground one level. Shift raises it.".into(),
            Tool::Road => "Drag to draw a road; it bridges any river that it crosses. Shift erases.".into(),
            Tool::River => "Drag to draw a river; any road that crosses it gets a bridge. Shift erases.".into(),
            Tool::Ford => "Click a river to add a ford or take one away.".into(),
            Tool::Hexside => {
                let obstacle = self.obstacle.to_string().to_lowercase();
                format!("Click a hexside, or drag along the grid, to draw the {obstacle}. Shift erases.")
            }
            Tool::Label => "Click a hex to name it or to change its name.".into(),
            Tool::Objective => "Click a hex to make it an objective. A right click removes one.".into(),
            Tool::Place => match doc.chosen_place() {
Some(name) => format!("Drag to add hexes to “{name}”. Shift takes them away."),
None => "Drag over the hexes of a new place, and then name it.".into(),
},
Tool::Edges => format!("Click an edge of the table to give it to {side}, and again to take it back."),
            Tool::Zone => format!("Drag to paint where {side} may rearrange before turn 1. Shift erases."),
            Tool::Unit => format!("Click to place {} for {side}; drag to face it, or click again to name it.", self.new_piece().name()),
            Tool::Commander => format!("Click to place a commander for {side}, and again to name him."),
            Tool::Backdrop => self.backdrop.hint(draft),
        }
    }
}
