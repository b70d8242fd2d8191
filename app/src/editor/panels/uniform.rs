//! The fields for a coat, a flag and a picture, of a side or of units. Each returns the new value, where `Some(None)` is the default.

use super::form;
use crate::draw::colour;
use crate::ui::theme;
use egui::{Button, Ui, vec2};
use rules::FlagPattern::{Canton, Cross, Level, Plain, Roundel, Saltire, Union, Upright};
use rules::{Colour, Draft, Flag, FlagPattern, PictureName};

const COLOURS: [(&str, [u8; 3]); 6] = [
    ("blue", [0x2f, 0x5d, 0x9e]),
    ("red", [0xb2, 0x3a, 0x32]),
    ("green", [0x2e, 0x6b, 0x45]),
    ("grey", [0x6f, 0x72, 0x78]),
    ("white", [0xe9, 0xe4, 0xd6]),
    ("black", [0x2b, 0x2d, 0x3a]),
];

const FLAGS: [(&str, FlagPattern, &[&str]); 9] = [
    ("Austria", Roundel, &["#f0c83c", "#1c1a18"]),
    ("Britain", Union, &["#1f3a7a", "#ffffff", "#cf1f2b"]),
    ("Confederate States", Saltire, &["#c4261f", "#1f3a7a", "#ffffff"]),
    ("France", Upright, &["#1f3f94", "#ffffff", "#d6252b"]),
    ("France, royal", Plain, &["#ffffff"]),
    ("Prussia", Cross, &["#ffffff", "#1c1a18"]),
    ("Russia", Saltire, &["#2e6b45", "#ffffff"]),
    ("Spain", Level, &["#c4261f", "#f0c83c", "#c4261f"]),
    ("United States", Canton, &["#c4261f", "#ffffff", "#1f3a7a"]),
];

/// Swatches and a mixer. `owner` and `label` name them to a screen reader.
pub(super) fn swatches(ui: &mut Ui, label: &str, owner: &str, present: [u8; 3]) -> Option<[u8; 3]> {
    let mut chosen = None;
    form::row(ui, label, |ui| {
        ui.spacing_mut().interact_size = vec2(18.0, 20.0);
        ui.spacing_mut().button_padding = vec2(0.0, 0.0);
        for (name, rgb) in COLOURS {
            let fill = colour::side(rgb);
            let mark = theme::small(if rgb == present { "✓" } else { "" }).color(colour::on(fill));
            if ui
                .add_sized([18.0, 20.0], Button::new(mark).fill(fill))
                .accessible_name(format!("{owner} in {name}"))
                .clicked()
            {
                chosen = Some(rgb);
            }
        }
        ui.spacing_mut().interact_size.x = ui.available_width().clamp(14.0, 40.0);
        chosen = chosen.or(mixer(ui, &format!("Any colour for {owner}"), present));
    });
    chosen
}

fn mixer(ui: &mut Ui, name: &str, mut rgb: [u8; 3]) -> Option<[u8; 3]> {
    ui.color_edit_button_srgb(&mut rgb).accessible_name(name).on_hover_text("Mix any colour").changed().then_some(rgb)
}

/// `usual` is what is worn without a coat of its own.
pub(super) fn coat(ui: &mut Ui, owner: &str, own: Option<&Colour>, usual: [u8; 3]) -> Option<Option<Colour>> {
    let chosen = swatches(ui, "Coats", &format!("Coats of {owner}"), own.and_then(Colour::rgb).unwrap_or(usual));
    let resets = own.is_some()
        && form::row(ui, "", |ui| form::reset_button(ui, &format!("coats of {owner}"), "usual coats")).clicked();
    if resets { Some(None) } else { chosen.map(|rgb| Some(Colour::from_rgb(rgb))) }
}

/// An entry of a list that offers "From a file…".
#[derive(Clone, PartialEq)]
pub(super) enum Picked<T> {
    Known(T),
    FromFile,
}

fn choice_or_file<T: PartialEq>(ui: &mut Ui, label: &str, own: T, known: Vec<(T, String)>) -> Option<Picked<T>> {
    let mut entries: Vec<_> = known.into_iter().map(|(value, name)| (Picked::Known(value), name)).collect();
    // It follows the default, since the end of a long list is out of sight.
    entries.insert(entries.len().min(1), (Picked::FromFile, "From a file…".to_owned()));
    form::choice(ui, label, Some(Picked::Known(own)), entries)
}

/// Those that the scenario has already, but for its map.
fn troop_pictures(draft: &Draft) -> impl Iterator<Item = &PictureName> {
    draft.pictures.keys().filter(|&name| draft.backdrop.as_ref().is_none_or(|backdrop| backdrop.picture != *name))
}

pub(super) fn picture(ui: &mut Ui, draft: &Draft, own: Option<PictureName>) -> Option<Picked<Option<PictureName>>> {
    let pictures = troop_pictures(draft).map(|name| (Some(name.clone()), name.to_string()));
    choice_or_file(ui, "Picture", own, [(None, "None: its figures".to_owned())].into_iter().chain(pictures).collect())
}

/// `usual` names what is carried without a flag of its own.
pub(super) fn flag(ui: &mut Ui, draft: &Draft, own: Option<&Flag>, usual: &str) -> Option<Picked<Option<Flag>>> {
    let mut options = vec![(None, usual.to_owned())];
    for (name, pattern, colours) in FLAGS {
        options.push((Some(Flag::new(pattern, colours.iter().copied().map(Colour::new).collect())), name.to_owned()));
    }
    options.extend(troop_pictures(draft).map(|name| (Some(Flag::of_picture(name.clone())), name.to_string())));
    if options.iter().all(|(flag, _)| flag.as_ref() != own) {
        options.push((own.cloned(), "Its own design".to_owned()));
    }
    let chosen = choice_or_file(ui, "Flag", own.cloned(), options);
    let redrawn = own.filter(|own| own.picture.is_none()).and_then(|own| design(ui, own));
    chosen.or(redrawn.map(|flag| Picked::Known(Some(flag))))
}

fn design(ui: &mut Ui, own: &Flag) -> Option<Flag> {
    let mut flag = own.clone();
    flag.pattern =
        form::choice(ui, "Flag's pattern", Some(own.pattern), form::printed(FlagPattern::ALL)).unwrap_or(own.pattern);
    form::row(ui, "Flag's colours", |ui| {
        let mut shown: Vec<[u8; 3]> = own.colours.iter().filter_map(Colour::rgb).cycle().take(3).collect();
        shown.resize(3, [255; 3]);
        for index in 0..shown.len() {
            if let Some(rgb) = mixer(ui, &format!("Flag colour {}", index + 1), shown[index]) {
                shown[index] = rgb;
                flag.colours = shown.iter().copied().map(Colour::from_rgb).collect();
            }
        }
    });
    (flag != *own).then_some(flag)
}
