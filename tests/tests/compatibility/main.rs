//! The two promises: every file that a release wrote opens, and every program or script written for one works.
//!
//! A failure here is mended in the product, never in the test.

mod json;
mod manual;
mod order_language;
mod program;
mod saved_games;
mod scenario_files;
mod signatures;

use hexmap::Hex;
use rules::Draft;
use std::path::{Path, PathBuf};

fn frozen(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("frozen/format-1").join(name).with_extension("ron")
}

fn frozen_draft(name: &str) -> Draft {
    scenarios::open(&frozen(name)).unwrap_or_else(|error| panic!("{error}")).contents.into_draft()
}

fn hex(name: &str) -> Hex {
    name.parse().unwrap()
}
