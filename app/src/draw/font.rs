//! The bundled fonts. The system's own fill in for other scripts.

use egui::{FontData, FontDefinitions, FontFamily, FontId};
use std::sync::{Arc, LazyLock};

pub(super) const SIGNS: &[u8] = include_bytes!("../../assets/fonts/Signs.ttf");
const ICONS: &[u8] = include_bytes!("../../assets/fonts/Phosphor.ttf");

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Face {
    Sans,
    Bold,
    Serif,
    Italic,
}

impl Face {
    pub(crate) const ALL: [Self; 4] = [Self::Sans, Self::Bold, Self::Serif, Self::Italic];

    pub(crate) fn name(self) -> &'static str {
        ["sans", "bold", "serif", "italic"][self as usize]
    }

    pub(crate) fn bytes(self) -> &'static [u8] {
        static FILES: [&[u8]; 4] = [
            include_bytes!("../../assets/fonts/NotoSans-Regular.ttf"),
            include_bytes!("../../assets/fonts/NotoSans-Bold.ttf"),
            include_bytes!("../../assets/fonts/NotoSerif-Regular.ttf"),
            include_bytes!("../../assets/fonts/NotoSerif-Italic.ttf"),
        ];
        FILES[self as usize]
    }

    pub(crate) fn at(self, size: f32) -> FontId {
        static FAMILIES: LazyLock<[FontFamily; 4]> = LazyLock::new(|| {
            Face::ALL.map(|face| match face {
                Face::Sans => FontFamily::Proportional,
                _ => FontFamily::Name(face.name().into()),
            })
        });
        FontId::new(size, FAMILIES[self as usize].clone())
    }
}

pub(crate) fn sans(size: f32) -> FontId {
    Face::Sans.at(size)
}

pub(crate) fn bold(size: f32) -> FontId {
    Face::Bold.at(size)
}

pub(crate) fn serif(size: f32) -> FontId {
    Face::Serif.at(size)
}

pub(crate) fn italic(size: f32) -> FontId {
    Face::Italic.at(size)
}

pub(crate) fn definitions() -> FontDefinitions {
    let mut fonts = FontDefinitions::default();
    let last_resort = fonts.families.get(&FontFamily::Proportional).cloned().unwrap_or_default();
    let files = Face::ALL.map(|face| (face.name(), face.bytes()));
    for (name, bytes) in files.into_iter().chain([("signs", SIGNS), ("icons", ICONS)]) {
        fonts.font_data.insert(name.to_owned(), Arc::new(FontData::from_static(bytes)));
    }
    for face in Face::ALL {
        let ours = [face.name(), "icons", "signs"].map(str::to_owned);
        fonts.families.insert(face.at(1.0).family, [&ours[..], &last_resort].concat());
    }
    fonts.families.entry(FontFamily::Monospace).or_default().extend(["sans", "icons", "signs"].map(str::to_owned));
    fonts
}
