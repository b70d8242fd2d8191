//! The tools by name, icon and key.

use crate::ui::theme::icon;
use egui::Key;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::editor) enum Tool {
    Select,
    Lasso,
    Wand,
    Sight,
    Ruler,
    Brush,
    Line,
    Fill,
    Eraser,
    Eyedropper,
    Raise,
    Lower,
    Road,
    River,
    Ford,
    Hexside,
    Label,
    Objective,
    Place,
    Edges,
    Zone,
    Unit,
    Commander,
    Backdrop,
}

impl Tool {
    /// In the order of the tool bar.
    pub(in crate::editor) const ALL: [Self; 24] = {
        use Tool::*;
        [
            Select, Lasso, Wand, Sight, Ruler, Brush, Line, Fill, Eraser, Eyedropper, Raise, Lower, Road, River, Ford,
            Hexside, Label, Objective, Place, Edges, Zone, Unit, Commander, Backdrop,
        ]
    };

    fn spec(self) -> (&'static str, &'static str, Key) {
        match self {
            Self::Select => ("Select and move", icon::POINTER, Key::V),
            Self::Lasso => ("Lasso", icon::LASSO, Key::Q),
            Self::Wand => ("Select like terrain", icon::WAND, Key::W),
            Self::Sight => ("Sight", icon::EYE, Key::S),
            Self::Ruler => ("Ruler", icon::RULER, Key::M),
            Self::Brush => ("Brush", icon::BRUSH, Key::B),
            Self::Line => ("Straight line", icon::LINE, Key::L),
            Self::Fill => ("Fill", icon::FILL, Key::G),
            Self::Eraser => ("Eraser", icon::ERASER, Key::E),
            Self::Eyedropper => ("Eyedropper", icon::EYEDROPPER, Key::I),
            Self::Raise => ("Raise", icon::RAISE, Key::U),
            Self::Lower => ("Lower", icon::LOWER, Key::D),
            Self::Road => ("Road", icon::ROAD, Key::R),
            Self::River => ("River", icon::RIVER, Key::N),
            Self::Ford => ("Ford", icon::FORD, Key::F),
            Self::Hexside => ("Hedges and walls", icon::HEXSIDE, Key::H),
            Self::Label => ("Label", icon::LABEL, Key::T),
            Self::Objective => ("Objective", icon::FLAG, Key::O),
            Self::Place => ("Named places", "⬢", Key::A),
            Self::Edges => ("Table edges", icon::EDGE, Key::K),
            Self::Zone => ("Set-up zone", icon::ZONE, Key::Z),
            Self::Unit => ("Place units", icon::PEOPLE, Key::P),
            Self::Commander => ("Place commanders", icon::STAR, Key::C),
            Self::Backdrop => ("Picture of the map", icon::IMAGE, Key::Y),
        }
    }

    pub(in crate::editor) fn name(self) -> &'static str {
        self.spec().0
    }

    pub(in crate::editor) fn icon(self) -> &'static str {
        self.spec().1
    }

    pub(in crate::editor) fn key(self) -> Key {
        self.spec().2
    }

    pub(in crate::editor) fn selects(self) -> bool {
        matches!(self, Self::Select | Self::Lasso | Self::Wand)
    }

    /// Whether it puts down the chosen terrain or height.
    pub(super) fn paints(self) -> bool {
        matches!(self, Self::Brush | Self::Line | Self::Fill)
    }

    /// Whether the designer needs to see the terrain to use it.
    pub(in crate::editor) fn works_on_ground(self) -> bool {
        use Tool::*;
        self.paints()
            || matches!(self, Wand | Sight | Eraser | Eyedropper | Raise | Lower | Road | River | Ford | Hexside)
    }

    pub(super) fn has_size(self) -> bool {
        matches!(self, Self::Brush | Self::Line | Self::Eraser | Self::Raise | Self::Lower | Self::Zone | Self::Place)
    }

    pub(super) fn has_side(self) -> bool {
        matches!(self, Self::Edges | Self::Zone | Self::Unit | Self::Commander)
    }

    /// Whether a click only starts a stroke, which a second click ends. That is how the keyboard drags.
    pub(super) fn takes_two_clicks(self, by_keyboard: bool) -> bool {
        matches!(self, Self::Line | Self::Road | Self::River | Self::Ruler)
            || by_keyboard && matches!(self, Self::Select | Self::Lasso | Self::Hexside)
    }
}
