//! The PDFs, as Poppler reads them. These fail without it: `.setup/test` installs it.

use crate::{Folder, HOSTILE, Image, PONDS};
use linstock_tests::linstock;
use std::path::Path;
use std::process::Command;

pub fn poppler(program: &str, options: &[&str], pdf: &Path, out: &Path) -> String {
    let ran = Command::new(program).args(options).arg(pdf).arg(out).output();
    let ran = ran.unwrap_or_else(|error| panic!("{program}, of poppler-utils, did not run: {error}"));
    assert!(ran.status.success() && ran.stderr.is_empty(), "{}", String::from_utf8_lossy(&ran.stderr));
    String::from_utf8(ran.stdout).unwrap()
}

/// With every run of spaces as one.
pub fn text_of(pdf: &Path) -> String {
    poppler("pdftotext", &["-raw"], pdf, Path::new("-")).split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn a_printed_two_inch_hex_measures_two_inches() {
    const DPI: f64 = 150.0;
    let folder =
        Folder::with(&PONDS.replace(r#"["A1", "A4"]"#, r#"["B1", "B3"]"#).replace("rows: 4", "rows: 4, hex_inches: 2"));
    for (paper, inches) in [("a4", [210.0 / 25.4, 297.0 / 25.4]), ("letter", [8.5, 11.0])] {
        let pdf = folder.file("map.pdf");
        linstock!("export", folder.scenario, pdf, "--sheet", "map", "--paper", paper).succeeds();
        let options = ["-png", "-singlefile", "-f", "2", "-r", "150"];
        poppler("pdftoppm", &options, &pdf, &folder.file("page"));
        let page = Image::read(&folder.file("page.png"));
        assert_eq!([page.width, page.height], inches.map(|side: f64| (side * DPI).ceil() as usize));
        let [north, south] = page.ponds()[..] else { panic!("{:?}", page.ponds()) };
        let hex = ((south.0 + south.1) - (north.0 + north.1)) as f64 / 2.0 / 2.0 / DPI;
        println!("{paper}: {hex} inches");
        assert!((hex / 2.0 - 1.0).abs() < 0.005, "{hex} inches on {paper}");
    }
}

#[test]
fn the_sheets_of_a_true_scale_map_hold_every_hex() {
    let folder = Folder::with(r#"Scenario(format: 1, title: "Bare", sides: [])"#);
    let pdf = folder.export("map.pdf", "--sheet=map");
    let text = poppler("pdftotext", &["-f", "2"], &pdf, Path::new("-"));
    for hex in ('A'..='M').flat_map(|column| (1..=11).map(move |row| format!("{column}{row}"))) {
        assert!(text.split_whitespace().any(|word| word == hex), "{hex}");
    }
}

#[test]
fn cyrillic_and_hostile_names_print_as_they_are() {
    let folder = Folder::with(PONDS);
    for sheet in ["scenario", "counters"] {
        let text = text_of(&folder.export("sheet.pdf", &format!("--sheet={sheet}")));
        for name in ["Бородино", "Русские", "Егеря", HOSTILE] {
            assert!(text.contains(name), "{name} on the {sheet} sheet: {text}");
        }
    }
}

#[test]
fn house_rules_reach_the_reference_and_the_scenario_sheet() {
    let folder = Folder::with(PONDS);
    let reference = text_of(&folder.export("sheet.pdf", "--sheet=reference"));
    assert!(reference.contains("Muskets 1 2 3 4") && !reference.contains("Guns"), "{reference}");
    assert!(text_of(&folder.export("sheet.pdf", "--sheet=scenario")).contains("17 8 Guns: last hex of the CnC band"));
    let folder = Folder::with(&PONDS.replace("kind: Infantry", "kind: FootArtillery"));
    let reference = text_of(&folder.export("sheet.pdf", "--sheet=reference"));
    assert!(reference.contains("★ 1–2 3–4 5–6 7–17") && !reference.contains("Muskets"), "{reference}");
}

#[test]
fn the_reference_has_the_rocket_chart_if_there_are_rockets() {
    let plain = text_of(&Folder::with(PONDS).export("sheet.pdf", "--sheet=reference"));
    assert!(!plain.contains("Bursts in the sky"));
    let folder = Folder::with(&PONDS.replace("kind: Infantry", "kind: HorseArtillery, traits: [Rockets]"));
    let reference = text_of(&folder.export("sheet.pdf", "--sheet=reference"));
    for row in [
        "20 On the target +1",
        "19, 18, 17 On the target",
        "16, 15 On the target -1",
        "13 1d6 inches off at 90°",
        "2 2d6 inches off at 300°",
        "12, 9, 6, 3 Bursts in the sky",
        "1 On its own battery -1",
    ] {
        assert!(reference.contains(row), "{row} in {reference}");
    }
}

#[test]
fn black_powder_sheets_explain_special_rules_and_give_nothing_of_the_other_rules() {
    let text = PONDS.replace("format: 1,", "format: 1, rules: BlackPowder, options: (panic: true),");
    let folder = Folder::with(&text.replace(r#"id: "b","#, r#"id: "b", profile: "British Line","#));
    let sheet = text_of(&folder.export("sheet.pdf", "--sheet=scenario"));
    assert!(sheet.contains("Can Form Skirmish. It may go into skirmish to enter Woods,"), "{sheet}");
    let reference = text_of(&folder.export("sheet.pdf", "--sheet=reference"));
    assert!(!sheet.contains("panic") && !reference.contains("panic") && !reference.contains("ends a move"));
}

#[test]
fn a_map_that_cannot_be_printed_is_refused() {
    for (board, cause) in
        [("columns: 200, rows: 200", "too large"), ("hex_inches: NaN, columns: 3, rows: 4", "hex_inches")]
    {
        let folder = Folder::with(&PONDS.replace("columns: 3, rows: 4", board));
        linstock!("export", folder.scenario, folder.file("map.pdf"), "--sheet", "map").fails(1, &[cause]);
        assert!(!folder.file("map.pdf").exists());
    }
}

#[test]
fn a_black_powder_scenario_sheet_lists_its_profiles() {
    let draft = scenarios::built_in("la-haye-sainte-black-powder").unwrap().draft();
    let folder = Folder::with(&scenarios::scenario_to_string(&draft).unwrap());
    let sheet = text_of(&folder.export("sheet.pdf", "--sheet=scenario"));
    for row in ["French Cuirassiers 9 none 3+ 3", "French Foot Artillery 1 3-2-1 4+ 2", "British Line, as 79th"] {
        assert!(sheet.contains(row), "{row} in {sheet}");
    }
}

#[test]
fn a_scenario_sheet_has_the_terms_and_only_its_readers_secrets() {
    use linstock_tests::terms::{ambush, convoy, tells_of_red};
    for &rules in rules::RuleSetName::ALL {
        let sheet = |draft, option| {
            let folder = Folder::with(&scenarios::scenario_to_string(&draft).unwrap());
            text_of(&folder.export("sheet.pdf", option))
        };
        let (both, red) = (sheet(ambush(rules), "--force"), sheet(ambush(rules), "--as=Red"));
        assert!(!tells_of_red(&both) && !both.contains("scouts") && !both.contains("own plan"), "{both}");
        assert!(
            ["Zq lie still.", "Zq signal", "hidden"].iter().all(|words| red.contains(words)) && !red.contains("scouts"),
            "{red}"
        );
        let terms = sheet(convoy(rules), "--force");
        for words in ["Leave the table at North road", "In turn 2, nobody sees beyond", "worth 3", "asleep", "On call"]
        {
            assert!(terms.contains(words), "{words} in {terms}");
        }
    }
}

#[test]
fn the_mat_and_the_counters_ask_to_be_printed_at_full_size() {
    let folder = Folder::with(PONDS);
    for (sheet, asks) in [("map", true), ("counters", true), ("scenario", false)] {
        let pdf = std::fs::read(folder.export("sheet.pdf", &format!("--sheet={sheet}"))).unwrap();
        let text: String = pdf.iter().map(|&byte| if byte.is_ascii() { char::from(byte) } else { '?' }).collect();
        assert_eq!(text.contains("/Catalog/ViewerPreferences<</PrintScaling/None>>"), asks, "{sheet}");
        let table: usize = text.split_whitespace().nth_back(1).unwrap().parse().unwrap();
        assert!(text[table..].starts_with("xref"));
        let offsets = text[table..].lines().filter(|line| line.trim_end().ends_with(" n"));
        for (line, number) in offsets.zip(1..) {
            assert!(text[line[..10].parse().unwrap()..].starts_with(&format!("{number} 0 obj")), "{sheet}: {line}");
        }
    }
}
