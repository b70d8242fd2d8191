#![no_main]

use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use linstock_fuzz::{edit, read};

fuzz_target!(|bytes: &[u8]| {
    let Some(sections) = read(bytes, scenarios::read_settings) else { return };
    // The program writes the file again whenever a section changes, and must then be able to read it.
    let written = format!("{:#}", sections.clone().into_iter().collect::<serde_json::Value>());
    assert!(read(written.as_bytes(), scenarios::read_settings).unwrap().keys().eq(sections.keys()));
});

fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| { edit(data, size, most, seed) });
