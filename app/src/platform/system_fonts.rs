//! The system's fonts, for the scripts that the bundled ones lack.

use egui::epaint::text::{FallbackRequest, FontInsert, FontProvider, has_emoji_presentation};
use egui_system_font_provider::SystemFontProvider;
use skrifa::{FontRef, MetadataProvider};
use std::collections::BTreeSet;
use std::sync::{LazyLock, Mutex, PoisonError};

/// A fox. Many fonts have a heart or a square in black, so the font for those in colour is found by this.
const ONLY_AN_EMOJI: &str = "\u{1f98a}";

/// Listing them is slow, so it waits for the first character that needs one.
pub(crate) struct SystemFonts;

impl FontProvider for SystemFonts {
    fn font_for(&self, request: &FallbackRequest<'_>) -> Option<FontInsert> {
        static LISTED: LazyLock<SystemFontProvider> = LazyLock::new(SystemFontProvider::new);
        let has_letter = |offer: &FontInsert| {
            let font = FontRef::from_index((*offer.data.font).as_ref(), offer.data.index);
            font.is_ok_and(|font| request.cluster.chars().next().and_then(|base| font.charmap().map(base)).is_some())
        };
        let of_emoji = || LISTED.font_for(&FallbackRequest { cluster: ONLY_AN_EMOJI, family: request.family });
        let coloured = has_emoji_presentation(request.cluster).then(of_emoji).flatten().filter(has_letter);
        coloured.or_else(|| LISTED.font_for(request))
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
