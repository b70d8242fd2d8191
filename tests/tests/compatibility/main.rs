//! The two promises: every file that a release wrote opens, and every program or script written for one works.
//!
//! A failure here is mended in the product, never in the test.

mod distant_games;
mod json;
mod manual;
mod order_language;
mod program;
mod saved_games;
mod scenario_files;
mod signatures;
mod terms_and_art;

use hexmap::Hex;
use rules::Draft;
use scenarios::Contents;
use std::path::{Path, PathBuf};

fn frozen(format: u32, name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("frozen/format-{format}/{name}.ron"))
}

fn contents_of(file: &Path) -> Contents {
    scenarios::open(file).unwrap_or_else(|error| panic!("{error}")).contents
}

fn frozen_draft(format: u32, name: &str) -> Draft {
    contents_of(&frozen(format, name)).into_draft()
}

fn hex(name: &str) -> Hex {
    name.parse().unwrap()
}
