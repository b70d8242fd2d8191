//! Edits that a person might make to a text file. Most changes of random bytes only break its syntax.

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use std::ops::Range;

const NUMBERS: &str = "0 1 2 3 4 5 6 7 9 12 20 21 100 127 -1 -128 200 255 500 32767 65535 2147483647 -2147483648 \
                       4294967295 18446744073709551615 0.25 12.0 1e300 NaN inf";
const HEXES: &str = "A0 A1 B2 C3 C4 D3 D4 D5 E3 E4 F5 G7 H8 GR200 NTO9999";

/// A libFuzzer mutator: `data` holds `size` bytes, and has room for `most`.
pub fn edit(data: &mut [u8], size: usize, most: usize, seed: u32) -> usize {
    let mut rng = ChaCha8Rng::seed_from_u64(seed.into());
    let edited = str::from_utf8(&data[..size]).ok().filter(|_| rng.random_ratio(4, 5)).and_then(|text| {
        let (place, new) = if rng.random() { changed_word(text, &mut rng) } else { changed_item(text, &mut rng) }?;
        Some([&text[..place.start], &new, &text[place.end..]].concat())
    });
    match edited.filter(|text| text.len() <= most) {
        Some(text) => {
            data[..text.len()].copy_from_slice(text.as_bytes());
            text.len()
        }
        None => libfuzzer_sys::fuzzer_mutate(data, size, most),
    }
}

/// A value gives way to an awkward one, or to another from the same text.
fn changed_word(text: &str, rng: &mut ChaCha8Rng) -> Option<(Range<usize>, String)> {
    let words = text.split(|letter: char| !letter.is_alphanumeric() && !"_-.:".contains(letter));
    let words: Vec<&str> = words.filter(|word| !word.is_empty() && !word.ends_with(':')).collect();
    let word = *words.choose(rng)?;
    let choices: Vec<&str> = match word {
        _ if word.parse::<f64>().is_ok() => NUMBERS.split_whitespace().collect(),
        _ if word.len() <= 3 && word.ends_with(char::is_numeric) && word.starts_with(char::is_uppercase) => {
            HEXES.split(' ').collect()
        }
        "true" | "false" => vec!["true", "false"],
        _ => words,
    };
    let start = word.as_ptr().addr() - text.as_ptr().addr();
    Some((start..start + word.len(), (*choices.choose(rng)?).to_owned()))
}

/// An item of a list is dropped, or another that lies as deep in brackets is copied in before it.
fn changed_item(text: &str, rng: &mut ChaCha8Rng) -> Option<(Range<usize>, String)> {
    let (mut items, mut open) = (Vec::new(), Vec::new());
    for (offset, byte) in text.bytes().enumerate() {
        if matches!(byte, b',' | b']' | b')' | b'}') {
            let (bracket, start) = open.pop()?;
            items.extend((bracket == b'[').then_some((open.len(), start..offset + usize::from(byte == b','))));
            open.extend((byte == b',').then_some((bracket, offset + 1)));
        } else if matches!(byte, b'[' | b'(' | b'{') {
            open.push((byte, offset + 1));
        }
    }
    let (depth, item) = items.choose(rng)?.clone();
    if rng.random_ratio(1, 3) {
        return Some((item, String::new()));
    }
    items.retain(|(other, _)| *other == depth);
    Some((item.start..item.start, format!("{},", text[items.choose(rng)?.1.clone()].trim_end_matches(','))))
}
