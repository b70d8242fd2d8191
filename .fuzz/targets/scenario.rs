#![no_main]

use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use linstock_fuzz::{check_draft, edit, play_on, read};
use rules::{Dice, Game, Scenario};

fuzz_target!(|bytes: &[u8]| {
    let Some(opened) = read(bytes, scenarios::open) else { return };
    let draft = opened.contents.draft();
    check_draft(draft);
    if let Ok(scenario) = Scenario::new(draft.clone()) {
        play_on(&mut Game::new(scenario, Dice::seeded(1)), 6);
    }
});

fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| { edit(data, size, most, seed) });
