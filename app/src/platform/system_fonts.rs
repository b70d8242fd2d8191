//! The system's fonts, for the scripts that the bundled ones lack.

use egui::epaint::text::{FallbackRequest, FontInsert, FontProvider};
use egui_system_font_provider::SystemFontProvider;
use std::collections::BTreeSet;
use std::sync::{LazyLock, Mutex, PoisonError};

/// Listing them is slow, so it waits for the first character that needs one.
pub(crate) struct SystemFonts;

impl FontProvider for SystemFonts {
    fn font_for(&self, request: &FallbackRequest<'_>) -> Option<FontInsert> {
        static LISTED: LazyLock<SystemFontProvider> = LazyLock::new(SystemFontProvider::new);
        LISTED.font_for(request)
    }
}

/// The same for the window, which is to say what it draws as a box.
#[derive(Default)]
pub(crate) struct WindowFonts {
    /// Those that the user has not yet been told of.
    missing: Mutex<BTreeSet<char>>,
}

impl WindowFonts {
    pub(crate) fn take_missing(&self) -> BTreeSet<char> {
        std::mem::take(&mut self.missing.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

impl FontProvider for WindowFonts {
    fn font_for(&self, request: &FallbackRequest<'_>) -> Option<FontInsert> {
        let font = SystemFonts.font_for(request);
        let letter = request.cluster.chars().next().filter(|letter| !letter.is_control() && !letter.is_whitespace());
        if font.is_none() {
            self.missing.lock().unwrap_or_else(PoisonError::into_inner).extend(letter);
        }
        font
    }
}
