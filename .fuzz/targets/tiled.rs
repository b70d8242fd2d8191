//! The input is a map, and after a form feed the one tileset that it finds, under any name.

#![no_main]

use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use linstock_fuzz::{check_draft, edit};
use scenarios::TiledMap;
use std::path::Path;

/// Four tiles, each of 4 by 4 pixels.
const IMAGE: &[u8] = include_bytes!("../seeds/tiles.png");

fuzz_target!(|bytes: &[u8]| {
    let mut parts = bytes.splitn(2, |byte| *byte == b'\x0c');
    let [map, tileset] = [(); 2].map(|()| parts.next().unwrap_or_default());
    // The paths in the input never reach the disk.
    let files = |path: &Path, _| {
        Ok(match path.extension().and_then(|ending| ending.to_str()) {
            Some("tmx") => map.to_vec(),
            Some("png") => IMAGE.to_vec(),
            _ => tileset.to_vec(),
        })
    };
    match TiledMap::read_among(Path::new("map.tmx"), &files) {
        Ok(map) => check_draft(&map.draft()),
        Err(error) => assert!(!error.to_string().is_empty()),
    }
});

fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| { edit(data, size, most, seed) });
