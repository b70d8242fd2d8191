//! The columns of a roster. Each writes and reads one field, and an empty cell stands for the default.

use super::cells::{self, Reading, choice, number};
use super::vocabulary::Arms;
use hexmap::Hex;
use rules::{CommanderDraft, Flag, Formation, Id, Kind, Posture, Rank, UnitDraft, Weapon};
use std::fmt::Display;

/// Every roster that we export has these.
pub(super) const ESSENTIAL: [&str; 4] = ["side", "id", "kind", "at"];

/// Columns that a list may have, and that are no field of a piece.
pub(super) const OF_LISTS: [&str; 4] = ["brigade", "count", "status", "men_lost"];
/// Those whose words are read one by one.
pub const WORD_COLUMNS: [&str; 5] = ["side", "kind", "weapon", "traits", "special"];
/// The meaning of a column or a word that is to be passed over.
pub const LEFT_OUT: &str = "left out";
/// Between a corps, a division and a brigade.
pub(super) const LEVELS: &str = " / ";

pub(super) struct Column<P> {
    pub name: &'static str,
    pub write: fn(&P) -> String,
    /// The second piece has every default.
    pub read: fn(&mut P, &P, &str) -> Reading<()>,
}

/// `"name" => field, how to read it, how to write it`.
macro_rules! columns {
    ($($name:literal => $($field:ident).+, $read:expr, $write:expr;)*) => {
        &[$(Column {
            name: $name,
            write: |piece| $write(&piece.$($field).+),
            read: |piece, usual, text| {
                piece.$($field).+ = if text.is_empty() { Clone::clone(&usual.$($field).+) } else { $read(text)?.into() };
                Ok(())
            },
        },)*]
    };
}

pub(super) const UNIT_COLUMNS: &[Column<UnitDraft>] = columns! {
    "id" => id, id, plain;
    "kind" => kind, kind, |kind: &Kind| kind.name().to_owned();
    "at" => at, cells::hex, plain;
    "name" => name, words, optional;
    "short" => short, words, optional;
    "facing" => facing, cells::direction, optional;
    "formation" => formation, |text| choice(text, Formation::ALL), |formation: &Formation| formation.name().to_owned();
    "weapon" => weapon, weapon, optional;
    "traits" => traits, cells::traits, |traits| listed(traits, ", ");
    "red" => red, number, plain;
    "incremental" => incremental, number, plain;
    "case_rounds" => case_rounds, number, optional;
    "arrives" => arrives, number, plain;
    "commander" => commander, id, optional;
    "move" => moves, number, optional;
    "bands" => bands, cells::bands, |bands: &Option<rules::Bands>| listed(bands.iter().flat_map(|bands| bands.ends()), " ");
    "hits_to_rout" => hits_to_rout, number, optional;
    "profile" => profile, words, optional;
    "hand_to_hand" => own.hand_to_hand, number, optional;
    "shooting" => own.shooting, number, optional;
    "gun_dice" => own.gun_dice, cells::gun_dice, |dice: &Option<[u32; 3]>| listed(dice.iter().flatten(), " ");
    "save" => own.save, |text: &str| number(text.trim_end_matches('+')), optional;
    "stamina" => own.stamina, number, optional;
    "skirmish_hand_to_hand" => own.skirmish_hand_to_hand, number, optional;
    "skirmish_shooting" => own.skirmish_shooting, number, optional;
    "special" => own.special, cells::specials, |rules| listed(rules, ", ");
    "without" => own.without, cells::specials, |rules| listed(rules, ", ");
    "coat" => coat, cells::colour, optional;
    "flag" => flag, cells::flag, flag;
    "worth" => worth, number, plain;
    "on_call" => on_call, cells::yes_or_no, yes;
    "asleep" => asleep, cells::yes_or_no, yes;
    "hidden" => hidden, cells::yes_or_no, yes;
};

pub(super) const COMMANDER_COLUMNS: &[Column<CommanderDraft>] = columns! {
    "id" => id, id, plain;
    "at" => at, cells::hex, plain;
    "name" => name, words, optional;
    "arrives" => arrives, number, plain;
    "rank" => rank, |text| choice(text, Rank::ALL), plain;
    "sphere" => sphere, number, optional;
    "rating" => rating, number, plain;
    "posture" => posture, |text| choice(text, Posture::ALL), optional;
    "goal" => goal, cells::hex, optional;
    "on_call" => on_call, cells::yes_or_no, yes;
    "hidden" => hidden, cells::yes_or_no, yes;
};

/// Every column, in the order of an export.
pub(super) fn names() -> Vec<&'static str> {
    let mut names = vec!["side"];
    names.extend(UNIT_COLUMNS.iter().map(|column| column.name));
    let of_commanders: Vec<_> =
        COMMANDER_COLUMNS.iter().map(|column| column.name).filter(|name| !names.contains(name)).collect();
    [names, of_commanders].concat()
}

/// All that a list's column can be read as, the most usual first.
pub(super) fn choices() -> Vec<&'static str> {
    let usual = [LEFT_OUT, "name", "kind", "weapon", "side", "brigade", "commander", "traits", "count"];
    usual.into_iter().chain(names().into_iter().chain(OF_LISTS).filter(|name| !usual.contains(name))).collect()
}

/// What goes between the cells of several columns that are all read as this one, where that makes sense.
pub(super) fn joint(column: &str) -> Option<&'static str> {
    match column {
        "name" | "kind" => Some(" "),
        "brigade" => Some(LEVELS),
        "traits" | "special" => Some(", "),
        _ => None,
    }
}

/// Whether a unit or a commander could have this in that column.
pub(super) fn can_read(name: &str, text: &str) -> bool {
    fn reads<P: Clone>(columns: &[Column<P>], name: &str, text: &str, usual: &P) -> bool {
        columns.iter().any(|column| column.name == name && (column.read)(&mut usual.clone(), usual, text).is_ok())
    }
    reads(UNIT_COLUMNS, name, text, &blank_unit()) || reads(COMMANDER_COLUMNS, name, text, &blank_commander())
}

pub(super) fn blank_unit() -> UnitDraft {
    UnitDraft::new(Id::new(""), Kind::Infantry, Hex::new(0, 0))
}

pub(super) fn blank_commander() -> CommanderDraft {
    CommanderDraft::new(Id::new(""), Hex::new(0, 0))
}

fn weapon(text: &str) -> Reading<Weapon> {
    Arms::read(text, false).map(Arms::weapon).ok_or_else(|| Arms::question(text))
}

fn id(text: &str) -> Reading<Id> {
    Ok(Id::new(text))
}

fn kind(text: &str) -> Reading<Kind> {
    choice(text, Kind::ALL)
}

fn words(text: &str) -> Reading<String> {
    Ok(text.to_owned())
}

fn plain(value: &impl Display) -> String {
    value.to_string()
}

fn yes(value: &bool) -> String {
    if *value { "yes" } else { "" }.to_owned()
}

fn optional(value: &Option<impl Display>) -> String {
    listed(value, "")
}

fn listed(values: impl IntoIterator<Item = impl Display>, between: &str) -> String {
    values.into_iter().map(|value| value.to_string()).collect::<Vec<_>>().join(between)
}

fn flag(flag: &Option<Box<Flag>>) -> String {
    match flag.as_deref() {
        Some(Flag { picture: Some(name), .. }) => format!("Picture {name}"),
        Some(flag) => format!("{} {}", flag.pattern.name(), listed(&flag.colours, " ")),
        None => String::new(),
    }
}
