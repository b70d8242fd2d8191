//! The plate at the foot of a counter's hex, with its name and its hits. The first side's is pale and square, and the
//! second's dark and round, so colour is never the only sign.

use super::colour::rgb;
use super::counter::Counter;
use super::font::Face;
use super::geometry::{Axes, circle, pos};
use super::list::{Picture, Text};
use super::palette::{BLOOD, INK, PAPER, dark_plate};
use super::room::{self, HITS_TOP, PLATE_TOP};
use egui::{Color32, Pos2, vec2};
use rules::Damage;

/// In points. A name is cut short rather than set any smaller.
const SMALLEST_TEXT: f32 = 7.5;
/// The most hits that are shown one by one.
const MOST_PIPS: u32 = 6;
const PIP_PITCH: f32 = 0.125;

impl Counter {
    pub(super) fn draw_name(&self, face: Face, picture: &mut Picture) {
        if self.short.is_empty() {
            return;
        }
        let half_height = (HITS_TOP - PLATE_TOP) / 2.0;
        let middle = pos(self.at) + vec2(0.0, PLATE_TOP + half_height);
        let room = 2.0 * room::half_width_at(PLATE_TOP + 1.5 * half_height) - 0.02;
        let smallest = picture.px(SMALLEST_TEXT).clamp(0.1, 0.225);
        let usual = picture.px(9.5).clamp(0.15, 0.19).max(smallest);
        let name = fitted_name(&self.short, |name| face.width(name) * smallest <= room);
        let size = usual.min(room / face.width(&name));
        let half_width = (face.width(&name) * size / 2.0 + 0.035).min(room / 2.0 + 0.01);
        let axes = Axes::new(middle, 0.0, 1.0);
        let half_height = half_height.max(size * 0.5);
        let ink = if self.is_second() {
            picture.fill(axes.rounded(half_width, half_height, 0.05, 3), dark_plate(self.colour));
            PAPER
        } else {
            let rim = picture.px(0.8).max(0.01);
            picture.fill(axes.rect(half_width, half_height), self.colour);
            picture.fill(axes.rect(half_width - rim, half_height - rim), rgb(0xfffbee));
            INK
        };
        picture.text(Text::new(&name, middle, size, face, ink));
    }
}

/// The name, or else the name without its spaces and stops, or else as much as fits. A number at its end stays, since
/// that is what tells one battalion from the next.
fn fitted_name(name: &str, fits: impl Fn(&str) -> bool) -> String {
    if fits(name) {
        return name.to_owned();
    }
    let close: String = name.chars().filter(|letter| !matches!(letter, ' ' | '.')).collect();
    let (head, number) = close.split_at(close.trim_end_matches(|letter: char| letter.is_ascii_digit()).len());
    let mut head = if number.is_empty() { name } else { head }.to_owned();
    let mut fitted = close.clone();
    while !fits(&fitted) && head.pop().is_some() {
        fitted = format!("{}.{number}", head.trim_end_matches([' ', '.']));
    }
    fitted
}

/// Full hits are discs and part hits are smaller diamonds. Casualties fill a row of boxes, one for each point of stamina.
pub(super) fn hits(damage: Damage, middle: Pos2, picture: &mut Picture) {
    let size = (picture.px(7.0) / PIP_PITCH).clamp(1.0, 1.35);
    let row = |count: u32| {
        let pitch = (PIP_PITCH * size).min(0.6 / count as f32);
        (0..count).map(move |index| {
            Axes::new(middle + vec2((index as f32 - (count - 1) as f32 / 2.0) * pitch, 0.0), 0.0, size)
        })
    };
    match damage {
        Damage::Hits { red, incremental } if red.saturating_add(incremental) > MOST_PIPS => {
            picture.pill(middle, &format!("{red} + {incremental}"), 0.1 * size, BLOOD);
        }
        Damage::Hits { red, incremental } => {
            for (index, pip) in (0..).zip(row(red + incremental)) {
                if index < red {
                    picture.spot(pip.origin, 0.062 * size, Color32::WHITE);
                    picture.spot(pip.origin, 0.05 * size, BLOOD);
                } else {
                    picture.fill(circle(pip.origin, 0.066 * size, 4), INK);
                    picture.fill(circle(pip.origin, 0.042 * size, 4), Color32::WHITE);
                }
            }
        }
        Damage::Casualties { casualties: 0, .. } => {}
        Damage::Casualties { casualties, stamina } if casualties.max(stamina) > MOST_PIPS => {
            picture.pill(middle, &format!("{casualties}/{stamina}"), 0.1 * size, BLOOD);
        }
        Damage::Casualties { casualties, stamina } => {
            for (index, pip) in (0..).zip(row(casualties.max(stamina))) {
                if index < stamina {
                    picture.fill(pip.rect(0.058, 0.055), INK);
                    picture.fill(pip.rect(0.045, 0.042), PAPER);
                }
                if index < casualties {
                    picture.spot(pip.origin, 0.048 * size, BLOOD);
                }
            }
        }
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_too_long_for_its_hex_loses_its_spaces_and_then_its_middle() {
        let within = |letters: usize| move |name: &str| name.chars().count() <= letters;
        assert_eq!(fitted_name("Bourg. 12", within(9)), "Bourg. 12");
        assert_eq!(fitted_name("Bourg. 12", within(7)), "Bourg12");
        assert_eq!(fitted_name("Bourg. 12", within(5)), "Bo.12");
        assert_eq!(fitted_name("Łódź Guard", within(5)), "Łódź.");
        assert_eq!(fitted_name("Red general", within(8)), "Red gen.");
    }
}
