//! Finds a font for each letter: a bundled one, or else the one that the window takes from the system.

use super::font::{Face, SIGNS};
use crate::platform::system_fonts::SystemFonts;
use egui::FontFamily;
use egui::epaint::text::{Blob, FallbackRequest, FontProvider};
use skrifa::instance::{LocationRef, Size};
use skrifa::{FontRef, MetadataProvider, Tag};
use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

/// After a sign such as a heart, this asks for its emoji.
const AS_EMOJI: char = '\u{fe0f}';

pub(crate) struct FontFile {
    pub name: String,
    pub bytes: Blob,
    /// Its place in a collection.
    pub index: u32,
    /// Its glyphs are pictures, as emoji are, and not outlines to be filled.
    pub is_coloured: bool,
    pub(super) units_per_em: f32,
    pub(super) shaper: harfrust::Font,
}

impl FontFile {
    fn new(name: &str, bytes: Blob, index: u32) -> Option<Arc<Self>> {
        let font = FontRef::from_index((*bytes).as_ref(), index).ok()?;
        Some(Arc::new(Self {
            name: name.to_owned(),
            index,
            is_coloured: [b"COLR", b"CBDT", b"sbix"]
                .into_iter()
                .any(|table| font.table_data(Tag::new(table)).is_some()),
            units_per_em: font.metrics(Size::unscaled(), LocationRef::default()).units_per_em.max(1).into(),
            shaper: harfrust::Font::new(harfrust::font::Blob::from(bytes.clone()), index)?,
            bytes,
        }))
    }

    fn bundled(name: &str, bytes: &'static [u8]) -> Arc<Self> {
        Self::new(name, Arc::new(bytes), 0).expect("the bundled fonts are sound")
    }

    pub(super) fn of_face(face: Face) -> &'static Arc<Self> {
        static FACES: LazyLock<[Arc<FontFile>; 4]> =
            LazyLock::new(|| Face::ALL.map(|face| FontFile::bundled(face.name(), face.bytes())));
        &FACES[face as usize]
    }

    /// The font for a letter with its accents. One that no font has is left to the face, which draws a box.
    pub(super) fn for_letter(letter: &str, face: Face) -> Arc<Self> {
        static SIGNS_FONT: LazyLock<Arc<FontFile>> = LazyLock::new(|| FontFile::bundled("signs", SIGNS));
        let (own, base) = (Self::of_face(face), letter.chars().next().unwrap_or(' '));
        match [own, &SIGNS_FONT].into_iter().find(|font| font.has(base)) {
            Some(bundled) if !letter.contains(AS_EMOJI) => bundled.clone(),
            bundled => Self::of_system(letter).unwrap_or_else(|| bundled.unwrap_or(own).clone()),
        }
    }

    fn of_system(letter: &str) -> Option<Arc<Self>> {
        static FOUND: LazyLock<Mutex<HashMap<String, Option<Arc<FontFile>>>>> = LazyLock::new(Mutex::default);
        let mut found = FOUND.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = found.get(letter) {
            return known.clone();
        }
        let request = FallbackRequest { cluster: letter, family: &FontFamily::Proportional };
        let font = SystemFonts.font_for(&request).and_then(|offer| {
            let loaded = found.values().flatten().find(|font| font.name == offer.name).cloned();
            loaded.or_else(|| Self::new(&offer.name, offer.data.font, offer.data.index))
        });
        found.insert(letter.to_owned(), font.clone());
        font
    }

    pub(crate) fn parsed(&self) -> Option<FontRef<'_>> {
        FontRef::from_index((*self.bytes).as_ref(), self.index).ok()
    }

    pub(super) fn has(&self, character: char) -> bool {
        self.parsed().is_some_and(|font| font.charmap().map(character).is_some())
    }
}
