//! A browser lends a page no font files. On the screen it draws the letters that we lack by itself.

use egui::epaint::text::{FallbackRequest, FontInsert, FontProvider};

pub(crate) struct SystemFonts;

impl FontProvider for SystemFonts {
    fn font_for(&self, _: &FallbackRequest<'_>) -> Option<FontInsert> {
        None
    }
}
