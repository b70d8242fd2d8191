//! Takes the path of the built program, and that of the page to write.

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::GzEncoder;
use std::io::Write;
use std::{env, fs};
use wasm_bindgen_cli_support::Bindgen;

const MOST_BYTES: usize = 10_000_000;

fn main() -> Result<()> {
    let [_, program, out] = env::args().collect::<Vec<_>>().try_into().ok().context("Give PROGRAM.wasm OUT.html")?;
    let mut bindgen = Bindgen::new();
    bindgen.input_path(program).no_modules(true)?.remove_name_section(true).remove_producers_section(true);
    let mut bound = bindgen.generate_output()?;
    let mut packed = GzEncoder::new(Vec::new(), Compression::best());
    packed.write_all(&bound.wasm_mut().emit_wasm())?;
    let parts = [
        ("@icon@", BASE64_STANDARD.encode(fs::read("app/assets/icon.svg")?)),
        ("@bindings@", bound.js().to_owned()),
        ("@worker@", fs::read_to_string(".web/worker.js")?),
        ("@script@", fs::read_to_string(".web/page.js")?),
        ("@program@", BASE64_STANDARD.encode(packed.finish()?)),
    ];
    let mut page = fs::read_to_string(".web/page.html")?;
    for (place, text) in parts {
        ensure!(!text.contains("</script"), "{place} would end its element");
        page = page.replacen(place, &text, 1);
    }
    fs::write(&out, &page)?;
    println!("{out}: {} bytes", page.len());
    ensure!(page.len() < MOST_BYTES, "The page must stay under {MOST_BYTES} bytes");
    Ok(())
}
