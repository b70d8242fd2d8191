//! Which way text runs, where Arabic or Hebrew names stand in our English sentences, or make up a designer's own.

use std::ops::Range;
use unicode_bidi::{BidiClass, Level, ParagraphBidiInfo, bidi_class};

pub(crate) fn is_right_to_left_letter(character: char) -> bool {
    matches!(bidi_class(character), BidiClass::R | BidiClass::AL)
}

/// Its first letter does not decide, since many of our sentences begin with a name. Most of its letters do, unless it
/// has an English word that is no name.
pub(crate) fn runs_right_to_left(text: &str) -> bool {
    let leftward = text.chars().filter(|&character| is_right_to_left_letter(character)).count();
    leftward > 0
        && leftward > text.chars().filter(|&character| bidi_class(character) == BidiClass::L).count()
        && !text.split_whitespace().any(|word| word.starts_with(|letter: char| letter.is_ascii_lowercase()))
}

/// Where a leftward name ends before a number and an English word. Unicode would take the number for part of the name.
fn ends_of_names(text: &str) -> Vec<usize> {
    let (mut ends, mut name_end, mut has_number) = (Vec::new(), None, false);
    for (offset, character) in text.char_indices() {
        match bidi_class(character) {
            BidiClass::R | BidiClass::AL => (name_end, has_number) = (Some(offset + character.len_utf8()), false),
            BidiClass::NSM if name_end == Some(offset) => name_end = Some(offset + character.len_utf8()),
            BidiClass::EN => has_number = true,
            BidiClass::L => ends.extend(name_end.take().filter(|_| has_number)),
            // The letters of a tag are no word.
            _ if character == '<' => name_end = None,
            _ => {}
        }
    }
    ends
}

fn parts(text: &str, cuts: Vec<usize>) -> impl Iterator<Item = Range<usize>> {
    let mut start = 0;
    cuts.into_iter().chain([text.len()]).map(move |end| std::mem::replace(&mut start, end)..end)
}

/// For a web page, whose browser does the ordering: a left-to-right mark keeps each number with its English word.
pub(crate) fn with_numbers_apart(text: &str) -> String {
    Vec::from_iter(parts(text, ends_of_names(text)).map(|part| &text[part])).join("\u{200e}")
}

/// The stretches of a line from left to right, and whether each runs right to left.
pub(crate) fn stretches(line: &str, is_leftward: bool) -> Vec<(Range<usize>, bool)> {
    let (level, cuts) = if is_leftward { (Level::rtl(), Vec::new()) } else { (Level::ltr(), ends_of_names(line)) };
    let mut stretches = Vec::new();
    for part in parts(line, cuts).filter(|part| !part.is_empty()) {
        let (levels, runs) = ParagraphBidiInfo::new(&line[part.clone()], Some(level)).visual_runs(0..part.len());
        let in_line = |run: Range<usize>| (part.start + run.start..part.start + run.end, levels[run.start].is_rtl());
        stretches.extend(runs.into_iter().map(in_line));
    }
    stretches
}
