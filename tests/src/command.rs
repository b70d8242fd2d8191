//! Runs the real command line within the test's own process.

use linstock::cli::{Console, run};
use std::ffi::OsStr;

#[derive(Debug)]
pub struct Ran {
    pub status: u8,
    pub output: String,
    pub errors: String,
}

/// `linstock!("check", path)`, or `linstock!("play", file, "--orders", "-"; orders)` with a standard input.
#[macro_export]
macro_rules! linstock {
    ($($word:expr),+) => { $crate::linstock!($($word),+; "") };
    ($($word:expr),+; $input:expr) => {
        $crate::Ran::command(&[$(::std::ffi::OsStr::new(&$word)),+], ::std::convert::AsRef::as_ref(&$input))
    };
}

impl Ran {
    pub fn command(words: &[&OsStr], input: &[u8]) -> Self {
        let (mut output, mut errors) = (Vec::new(), Vec::new());
        let words = [OsStr::new("linstock")].into_iter().chain(words.iter().copied());
        let status = run(words, &mut Console::new(input, &mut output, &mut errors));
        Self { status, output: String::from_utf8(output).unwrap(), errors: String::from_utf8(errors).unwrap() }
    }

    /// Its output.
    #[track_caller]
    pub fn succeeds(self) -> String {
        assert_eq!(self.status, 0, "{}", self.errors);
        self.output
    }

    #[track_caller]
    pub fn json(self) -> serde_json::Value {
        serde_json::from_str(&self.succeeds()).unwrap()
    }

    #[track_caller]
    pub fn fails(self, status: u8, saying: &[&str]) {
        assert_eq!(self.status, status, "{self:?}");
        assert!(saying.iter().all(|part| self.errors.contains(part)), "{saying:?} in {}", self.errors);
    }
}
