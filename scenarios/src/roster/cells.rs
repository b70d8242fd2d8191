//! The text of one cell: values as people type them.

use crate::error::{advice, clipped};
use hexmap::{Direction, Hex};
use rules::{Bands, Colour, Flag, FlagPattern, PictureName, Special, Trait};
use std::collections::BTreeSet;
use std::fmt::Debug;
use unicode_normalization::UnicodeNormalization;

/// An error is a sentence.
pub(super) type Reading<T> = Result<T, String>;

/// "Heavy cavalry", "HEAVY_CAVALRY" and "HeavyCavalry" are all the same. Accents are dropped.
pub(super) fn folded(text: &str) -> String {
    text.nfkd().filter(|character| character.is_alphanumeric()).take(80).flat_map(char::to_lowercase).collect()
}

/// One of `all`, by the name that scenario files give it, or by its plural.
pub(super) fn choice<T: Copy + Debug>(text: &str, all: &[T]) -> Reading<T> {
    let names: Vec<String> = all.iter().map(|value| format!("{value:?}")).collect();
    let typed = folded(text);
    let position = |typed: &str| names.iter().position(|name| name.eq_ignore_ascii_case(typed));
    let found = position(&typed).or_else(|| position(typed.strip_suffix('s').filter(|word| word.len() > 2)?));
    found.map(|index| all[index]).ok_or_else(|| {
        format!(
            "\"{}\" is not known. {}",
            clipped(text),
            advice(text, &names.iter().map(String::as_str).collect::<Vec<_>>())
        )
    })
}

pub(super) fn hex(text: &str) -> Reading<Hex> {
    text.parse().map_err(|error| format!("{error}."))
}

/// A spreadsheet may write 2 as 2.00, 2,0 or 2E+00. Three zeros might be thousands, and are refused.
pub(super) fn number(text: &str) -> Reading<u32> {
    let value = text.replace(',', ".").parse::<f64>().ok().filter(|_| !text.replace(',', ".").ends_with(".000"));
    let whole = value.filter(|value| value.fract() == 0.0 && (0.0..=u32::MAX.into()).contains(value));
    whole.map(|value| value as u32).ok_or_else(|| format!("\"{}\" is not a whole number.", clipped(text)))
}

pub(super) fn yes_or_no(text: &str) -> Reading<bool> {
    match folded(text).as_str() {
        "yes" | "y" | "true" | "x" | "1" => Ok(true),
        "no" | "n" | "false" | "0" => Ok(false),
        _ => Err(format!("\"{}\" is neither yes nor no.", clipped(text))),
    }
}

pub(super) fn direction(text: &str) -> Reading<Direction> {
    Direction::named(text).ok_or_else(|| format!("\"{}\" is none of N, NE, SE, S, SW and NW.", clipped(text)))
}

/// Parted by any punctuation, or by spaces alone.
pub(super) fn traits(text: &str) -> Reading<BTreeSet<Trait>> {
    let mut words = text.split(|character: char| !character.is_alphanumeric()).filter(|word| !word.is_empty());
    let next_name = || {
        let word = words.next()?;
        Some(if word.eq_ignore_ascii_case("no") {
            format!("No {}", words.next().unwrap_or_default())
        } else {
            word.to_owned()
        })
    };
    std::iter::from_fn(next_name).map(|name| choice(&name, Trait::ALL)).collect()
}

/// Parted by commas or semicolons, since their names have spaces: "Elite 4+, Tough Fighters".
pub(super) fn specials(text: &str) -> Reading<BTreeSet<Special>> {
    text.split([',', ';'])
        .filter(|name| !name.trim().is_empty())
        .map(|name| choice(name.trim(), Special::ALL))
        .collect()
}

pub(super) fn gun_dice(text: &str) -> Reading<[u32; 3]> {
    let dice = text.split(|character: char| !character.is_ascii_digit()).filter(|digits| !digits.is_empty());
    let dice = dice.take(4).map(number).collect::<Reading<Vec<u32>>>()?;
    dice.try_into().map_err(|_| format!("\"{}\" is not the dice at three ranges, such as 3 2 1.", clipped(text)))
}

pub(super) fn bands(text: &str) -> Reading<Bands> {
    let ends =
        text.split(|character: char| !character.is_ascii_digit() && character != '-').filter(|end| !end.is_empty());
    match ends.take(5).map(str::parse).collect::<Result<Vec<i32>, _>>().as_deref() {
        Ok(&[auto, color, code, cnc]) => Ok(Bands { auto, color, code, cnc }),
        _ => Err(format!("\"{}\" is not the last hexes of the four bands, such as 1 2 3 4.", clipped(text))),
    }
}

/// With or without its `#`.
pub(super) fn colour(text: &str) -> Reading<Colour> {
    let colour = Colour::new(format!("#{}", text.trim_start_matches('#')));
    if colour.rgb().is_some() {
        Ok(colour)
    } else {
        Err(format!("\"{}\" is not a colour such as #2f5d9e.", clipped(text)))
    }
}

/// A pattern and then its colours, or "Picture" and then the name of one of the scenario's.
pub(super) fn flag(text: &str) -> Reading<Box<Flag>> {
    if let Some((_, name)) = text.split_once(' ').filter(|(word, _)| word.eq_ignore_ascii_case("picture")) {
        return Ok(Box::new(Flag::of_picture(PictureName::new(name.trim()))));
    }
    let mut words = text.split([' ', ',', ';']).filter(|word| !word.is_empty());
    let pattern = choice(words.next().unwrap_or_default(), FlagPattern::ALL)?;
    Ok(Box::new(Flag::new(pattern, words.map(colour).collect::<Reading<_>>()?)))
}
