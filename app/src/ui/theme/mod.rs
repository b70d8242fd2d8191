//! The look of the window: a dark table, named colours and sizes, the bundled fonts and a few shared widgets.

mod access;
pub(crate) mod icon;
mod right_to_left;
mod widgets;

pub(crate) use access::{announce, focus_once, reading_stop, scroll_by_keys};
pub(crate) use widgets::*;

use crate::draw::{colour, font};
use egui::{Color32, Context, CornerRadius, FontId, Margin, Shadow, Stroke, Style, TextStyle, Theme, Visuals, vec2};

/// Sizes in points.
pub(crate) mod size {
    pub(crate) const SMALL: f32 = 12.0;
    pub(crate) const BODY: f32 = 14.0;
    pub(crate) const HEADING: f32 = 18.0;
    pub(crate) const TITLE: f32 = 28.0;
    pub(crate) const GAP: f32 = 8.0;
    pub(crate) const PAD: f32 = 12.0;
    pub(crate) const RADIUS: u8 = 6;
    /// The height of a prominent button.
    pub(crate) const CONTROL: f32 = 28.0;
    pub(crate) const SIDE_PANEL: f32 = 330.0;
}

/// Gives a context the style and the fonts. Call it before any text is laid out; a second call does nothing.
pub(crate) fn install(ctx: &Context) {
    let installed = egui::Id::unique("theme installed");
    if ctx.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default::<bool>(installed), true)) {
        return;
    }
    ctx.set_fonts(font::definitions());
    ctx.add_plugin(right_to_left::RightToLeft);
    ctx.add_plugin(access::SpokenNames);
    ctx.set_theme(Theme::Dark);
    ctx.all_styles_mut(restyle);
}

fn restyle(style: &mut Style) {
    style.text_styles.extend([
        (TextStyle::Small, font::sans(size::SMALL)),
        (TextStyle::Body, font::sans(size::BODY)),
        (TextStyle::Button, font::sans(size::BODY)),
        (TextStyle::Heading, font::serif(size::HEADING)),
        (TextStyle::Monospace, FontId::monospace(size::SMALL)),
    ]);
    style.spacing.item_spacing = vec2(size::GAP, 6.0);
    style.spacing.button_padding = vec2(9.0, 3.0);
    style.spacing.interact_size.y = 24.0;
    style.spacing.window_margin = Margin::same(16);
    style.spacing.menu_margin = Margin::same(8);
    style.spacing.icon_width = 16.0;
    style.spacing.tooltip_width = 360.0;
    style.interaction.selectable_labels = false;
    style.interaction.tooltip_delay = 0.35;
    style.visuals = visuals();
}

fn visuals() -> Visuals {
    use colour::{ACCENT, CARD, DANGER, LINE, LIT, MUTED, PANEL, RAISED, SUNKEN, TEXT, WARNING};
    let mut visuals = Visuals::dark();
    let shadow = Shadow { offset: [0, 6], blur: 20, spread: 0, color: Color32::from_black_alpha(110) };
    visuals.panel_fill = PANEL;
    visuals.window_fill = PANEL;
    visuals.window_stroke = Stroke::new(1.0, LINE);
    visuals.window_corner_radius = CornerRadius::same(10);
    visuals.menu_corner_radius = CornerRadius::same(8);
    visuals.window_shadow = shadow;
    visuals.popup_shadow = shadow;
    visuals.faint_bg_color = CARD;
    visuals.extreme_bg_color = SUNKEN;
    visuals.weak_text_color = Some(MUTED);
    visuals.hyperlink_color = ACCENT;
    visuals.warn_fg_color = WARNING;
    visuals.error_fg_color = DANGER;
    visuals.selection.bg_fill = Color32::from_rgb(0x6b, 0x54, 0x22);
    visuals.selection.stroke = Stroke::new(1.0, Color32::from_rgb(0xff, 0xe9, 0xb8));
    visuals.slider_trailing_fill = true;
    // A blinking cursor would keep an idle window repainting.
    visuals.text_cursor.blink = false;
    visuals.text_cursor.stroke.color = ACCENT;
    let widgets = &mut visuals.widgets;
    for (state, fill, border, text) in [
        (&mut widgets.noninteractive, PANEL, Stroke::new(1.0, LINE), TEXT),
        (&mut widgets.inactive, RAISED, Stroke::NONE, TEXT),
        (&mut widgets.hovered, LIT, Stroke::new(1.0, MUTED.gamma_multiply(0.6)), Color32::WHITE),
        (&mut widgets.active, LIT, Stroke::new(1.0, ACCENT), Color32::WHITE),
        (&mut widgets.open, RAISED, Stroke::new(1.0, LINE), TEXT),
    ] {
        state.bg_fill = fill;
        state.weak_bg_fill = fill;
        state.bg_stroke = border;
        state.fg_stroke.color = text;
        state.corner_radius = CornerRadius::same(size::RADIUS - 1);
        state.expansion = 0.0;
    }
    visuals
}
