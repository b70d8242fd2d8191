//! The names of hexes, such as `G5`, which are all that people and files see of them (B1).

use crate::Hex;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use std::{fmt, str::FromStr};

/// Names stop here, far beyond any board, so that sums of coordinates cannot overflow.
const LAST_NAMED: i32 = 9_999;

impl Hex {
    /// Whether a file can hold this hex. Those west of column A or north of row 0 have no name.
    #[doc(hidden)]
    pub fn has_name(self) -> bool {
        (0..=LAST_NAMED).contains(&self.column()) && (-1..LAST_NAMED).contains(&self.row())
    }
}

impl fmt::Display for Hex {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.has_name() {
            return write!(f, "({}, {})", self.column() + 1, self.row() + 1);
        }
        let mut letters = Vec::new();
        let mut rest = self.column() + 1;
        while rest > 0 {
            letters.push(char::from(b'A' + ((rest - 1) % 26) as u8));
            rest = (rest - 1) / 26;
        }
        write!(f, "{}{}", letters.iter().rev().collect::<String>(), self.row() + 1)
    }
}

impl fmt::Debug for Hex {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A hex as a board shows it to people.
#[derive(Clone, Copy, Debug)]
pub struct HexName {
    hex: Hex,
    /// For each of its column and its row. None for a letter and a number.
    digits: Option<usize>,
}

impl HexName {
    /// `size` is the columns and rows of a board that is numbered as board games are.
    pub(crate) fn new(hex: Hex, size: Option<[i64; 2]>) -> Self {
        Self { hex, digits: size.map(|[columns, rows]| if columns.max(rows) > 99 { 3 } else { 2 }) }
    }

    /// Column and then row, as in 0305 or 003005.
    pub(crate) fn read_number(text: &str) -> Option<Hex> {
        let digits = Some(text.trim())
            .filter(|text| matches!(text.len(), 4 | 6) && text.bytes().all(|byte| byte.is_ascii_digit()))?;
        let (column, row) = digits.split_at(digits.len() / 2);
        Some(Hex::new(column.parse::<i32>().ok()? - 1, row.parse::<i32>().ok()? - 1)).filter(|hex| hex.has_name())
    }
}

impl fmt::Display for HexName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.digits.filter(|_| self.hex.has_name()) {
            Some(digits) => write!(f, "{:0digits$}{:0digits$}", self.hex.column() + 1, self.hex.row() + 1),
            None => fmt::Display::fmt(&self.hex, f),
        }
    }
}

/// Text that is not the name of any hex.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{0}\" is not a hex name: write a column letter and a row number, such as G5")]
pub struct BadHexName(String);

impl FromStr for Hex {
    type Err = BadHexName;

    /// Forgives letter case and stray spaces.
    fn from_str(text: &str) -> Result<Self, BadHexName> {
        let bad = || BadHexName(text.chars().take(40).collect());
        let mut column = 0;
        let mut row = 0;
        let mut digits = false;
        for character in text.chars().filter(|character| !character.is_whitespace()) {
            match character.to_ascii_uppercase() {
                letter @ 'A'..='Z' if !digits => column = column * 26 + (letter as i32 - 'A' as i32 + 1),
                digit @ '0'..='9' => {
                    row = row * 10 + (digit as i32 - '0' as i32);
                    digits = true;
                }
                _ => return Err(bad()),
            }
            if column > LAST_NAMED || row > LAST_NAMED {
                return Err(bad());
            }
        }
        if column > 0 && digits { Ok(Self::new(column - 1, row - 1)) } else { Err(bad()) }
    }
}

impl Serialize for Hex {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if !self.has_name() {
            return Err(serde::ser::Error::custom(format!("the hex at {self} has no name")));
        }
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Hex {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Name;
        impl de::Visitor<'_> for Name {
            type Value = Hex;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("a hex name in quotes, such as \"G5\"")
            }

            fn visit_str<E: de::Error>(self, text: &str) -> Result<Hex, E> {
                text.parse().map_err(E::custom)
            }
        }
        deserializer.deserialize_str(Name)
    }
}
