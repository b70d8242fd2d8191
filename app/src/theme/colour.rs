//! Named colours.

use egui::Color32;

pub(crate) const fn rgb(code: u32) -> Color32 {
    Color32::from_rgb((code >> 16) as u8, (code >> 8) as u8, code as u8)
}

/// Around the map.
pub(crate) const TABLE: Color32 = rgb(0x332d27);
pub(crate) const PANEL: Color32 = rgb(0x23211d);
pub(crate) const CARD: Color32 = rgb(0x2f2c26);
/// Buttons.
pub(crate) const RAISED: Color32 = rgb(0x423d34);
/// Text fields and tracks.
pub(crate) const SUNKEN: Color32 = rgb(0x171613);
pub(crate) const LINE: Color32 = rgb(0x454036);
pub(crate) const TEXT: Color32 = rgb(0xece6d8);
pub(crate) const MUTED: Color32 = rgb(0xaba392);
pub(crate) const ACCENT: Color32 = rgb(0xe2b24c);
pub(crate) const ON_ACCENT: Color32 = rgb(0x241c0a);
pub(crate) const GOOD: Color32 = rgb(0x93c97c);
pub(crate) const WARNING: Color32 = rgb(0xf0c060);
pub(crate) const DANGER: Color32 = rgb(0xf58b7c);
pub(crate) const WARNING_FILL: Color32 = rgb(0x463917);
pub(crate) const DANGER_FILL: Color32 = rgb(0x4c2520);

pub(crate) const DIE_BLUE: Color32 = rgb(0x7fb0f5);
pub(crate) const DIE_RED: Color32 = rgb(0xf58273);
pub(crate) const DIE_STAR: Color32 = rgb(0xedc455);

pub(crate) const PAPER: Color32 = rgb(0xf8f2e0);
pub(crate) const INK: Color32 = rgb(0x2b251c);
/// On the map: where a piece may go.
pub(crate) const MOVE: Color32 = rgb(0x14707a);
/// On the map: what a piece may attack.
pub(crate) const TARGET: Color32 = rgb(0xc4261a);
/// On the map: what is selected.
pub(crate) const SELECTION: Color32 = rgb(0xffc226);

pub(crate) fn side([red, green, blue]: [u8; 3]) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

/// A colour lightened until it reads as text on a panel.
pub(crate) fn readable(colour: Color32) -> Color32 {
    let lightness = colour.intensity();
    colour.lerp_to_gamma(Color32::WHITE, ((0.64 - lightness) / (1.001 - lightness)).max(0.0))
}

/// The colour for text on this fill.
pub(crate) fn on(fill: Color32) -> Color32 {
    if fill.intensity() > 0.56 { INK } else { Color32::WHITE }
}
