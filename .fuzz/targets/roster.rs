#![no_main]

use libfuzzer_sys::fuzz_target;
use linstock_fuzz::{SKIRMISH, check_draft, read};
use rules::Draft;
use scenarios::{Roster, Unlisted};
use std::sync::LazyLock;

static SCENARIO: LazyLock<Draft> = LazyLock::new(|| scenarios::scenario_from_str(SKIRMISH).unwrap());

fuzz_target!(|bytes: &[u8]| {
    let Some(roster) = read(bytes, Roster::read) else { return };
    for (into, unlisted) in [(&Draft::default(), Unlisted::Remove), (&SCENARIO, Unlisted::Keep)] {
        match roster.join(into, unlisted) {
            Ok(mustered) => check_draft(&mustered.draft),
            Err(error) => assert!(!error.to_string().is_empty()),
        }
    }
});
