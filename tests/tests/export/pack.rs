//! The game pack as a whole: its parts, its margins, its ink and its secrets.

use crate::print::{poppler, text_of};
use crate::{Folder, Image, PONDS};
use linstock_tests::linstock;
use std::path::{Path, PathBuf};

/// Each side has a briefing, a hidden unit and an event of its own, all named after it.
const AMBUSH: &str = r#"Scenario(
    format: 2, title: "Ambush", board: (columns: 7, rows: 7),
    events: [
        (name: "Bluesecret event", known_to: "Blue", when: Turn(3), then: [Terrain(at: "D4", kind: Marsh)]),
        (name: "Redsecret event", known_to: "Red", when: Turn(4), then: [Score(side: "Red", points: 2)]),
    ],
    sides: [
        (name: "Blue", edges: [North], briefing: "- Bluesecret briefing", units: [
            (id: "a", name: "Seen foot", kind: Infantry, at: "A1"),
            (id: "b", name: "Bluesecret battery", kind: HorseArtillery, traits: [Rockets], at: "C1", hidden: true, arrives: 2),
        ]),
        (name: "Red", edges: [South], briefing: "- Redsecret briefing", units: [
            (id: "c", name: "Seen horse", kind: LightCavalry, at: "A7"),
            (id: "d", name: "Redsecret wagon", kind: Wagon, at: "C7", hidden: true, worth: 3),
        ]),
    ],
)"#;

fn pack(folder: &Folder, options: [&str; 2]) -> PathBuf {
    let pdf = folder.file("pack.pdf");
    linstock!("export", folder.scenario, pdf, "--sheet=pack", options[0], options[1]).succeeds();
    pdf
}

fn pages(pdf: &Path) -> Vec<String> {
    let text = poppler("pdftotext", &["-raw"], pdf, Path::new("-"));
    text.split_terminator('\x0c').map(|page| page.split_whitespace().collect::<Vec<_>>().join(" ")).collect()
}

#[test]
fn a_secret_is_only_on_pages_stamped_for_its_own_side_or_the_umpire() {
    let folder = Folder::with(AMBUSH);
    let secrets = [
        ("Blue", ["Bluesecret briefing", "Bluesecret battery", "Bluesecret event", "Marsh", "Bursts in the sky"]),
        ("Red", ["Redsecret briefing", "Redsecret wagon", "Redsecret event", "Wagons", "worth 3"]),
    ];
    for audience in ["both", "Blue", "Red", "umpire"] {
        let pages = pages(&pack(&folder, ["--as", audience]));
        for (side, secrets) in secrets {
            for secret in secrets {
                let holders: Vec<&String> = pages.iter().filter(|page| page.contains(secret)).collect();
                assert_eq!(!holders.is_empty(), [side, "umpire"].contains(&audience), "{secret} for {audience}");
                for page in holders {
                    assert!(
                        page.contains(&format!("For {side} only")) || page.contains("For the umpire only"),
                        "{page}"
                    );
                }
            }
        }
    }
}

#[test]
fn the_pages_that_both_players_read_do_not_depend_on_a_hidden_unit() {
    let changed =
        AMBUSH.replace("HorseArtillery, traits: [Rockets], at: \"C1\"", "HeavyCavalry, traits: [Elite], at: \"F2\"");
    let [one, other] = [AMBUSH, &changed].map(|text| {
        let mut pages = pages(&pack(&Folder::with(text), ["--as", "umpire"]));
        pages.retain(|page| !page.contains("For Blue only") && !page.contains("For the umpire only"));
        pages
    });
    assert!(one.len() >= 6);
    assert_eq!(one, other);
}

#[test]
fn a_pack_has_both_sides_secrets_unless_it_is_told_otherwise() {
    let folder = Folder::with("");
    let [plain, umpires] = ["plain.pdf", "umpires.pdf"].map(|name| folder.file(name));
    linstock!("export", "beaver-dams", plain, "--sheet", "pack").succeeds();
    linstock!("export", "beaver-dams", umpires, "--sheet", "pack", "--as", "umpire").succeeds();
    assert_eq!(text_of(&plain), text_of(&umpires));
}

#[test]
fn the_scenario_sheet_for_a_side_still_has_its_secrets() {
    let folder = Folder::with(AMBUSH);
    let text = text_of(&folder.export("sheet.pdf", "--as=Red"));
    assert!(text.contains("Redsecret briefing") && text.contains("Redsecret wagon") && !text.contains("Bluesecret"));
}

#[test]
fn the_scenario_sheet_tells_how_to_lay_out_the_table_with_hexes_or_without() {
    let folder = Folder::with(
        r#"Scenario(format: 2, title: "Ridge", rules: BlackPowder,
            board: (columns: 13, rows: 11, hex_inches: 4, ground_inches: 6, terrain: {Woods: ["A1", "A2", "B1", "K9"]},
                hexsides: {Wall: [("C3", "C4")]}),
            sides: [(name: "Blue", edges: [North], units: [(id: "Guards", kind: Infantry, at: "C2", formation: Column),
                (id: "Greys", kind: HeavyCavalry, at: "D1", arrives: 3)]), (name: "Red", edges: [South])])"#,
    );
    let text = text_of(&folder.export("sheet.pdf", "--sheet=scenario"));
    // The board is 12 * 0.866 + 1.155 hexes wide and 11.5 deep. C2 is 2 * 0.866 + 0.577 east and 1.5 south.
    for words in [
        "Hex mat: 3′ 11″ wide by 3′ 10″ deep",
        "5′ 10″ wide by 5′ 9″ deep",
        "Guards Infantry, muskets C2 S Attack column 14″, 9″",
        "Turn 3 Blue Greys at D1",
        "Woods 2 pieces, 4 hexes A1–A2, B1, K9",
        "Wall 1 hexside C3/C4",
        "Heavy cavalry 1 unit, 3 stands",
    ] {
        assert!(text.contains(words), "{words} in {text}");
    }
}

#[test]
fn nothing_of_the_fullest_packs_is_beyond_the_reach_of_a_printer() {
    const BORDER: f64 = 18.0;
    for (name, paper) in [("la-haye-sainte-black-powder", "letter"), ("paunsdorf", "a4")] {
        let folder = Folder::with(&scenarios::scenario_to_string(&scenarios::built_in(name).unwrap().draft()).unwrap());
        let boxes = poppler("pdftotext", &["-bbox"], &pack(&folder, ["--paper", paper]), Path::new("-"));
        let size = if paper == "a4" { [595.3, 841.9] } else { [612.0, 792.0] };
        let words: Vec<&str> = boxes.lines().filter(|line| line.contains("<word")).collect();
        assert!(words.len() > 2_000);
        for line in words {
            let word = roxmltree::Document::parse(line).unwrap();
            let side = |name| word.root_element().attribute(name).unwrap().parse::<f64>().unwrap();
            let clear = [side("xMin"), side("yMin"), size[0] - side("xMax"), size[1] - side("yMax")];
            assert!(clear.iter().all(|&room| room >= BORDER), "{name}: {line}");
        }
    }
}

#[test]
fn arrivals_that_share_a_hex_stand_side_by_side_on_the_map() {
    let late = r#"(id: "e", short: "Early", kind: Infantry, at: "D1", arrives: 2),
        (id: "f", short: "Later", kind: Infantry, at: "D1", arrives: 3), (id: "a","#;
    let folder = Folder::with(&AMBUSH.replace("(id: \"a\",", late));
    let pdf = folder.export("sheet.pdf", "--as=both");
    let boxes = poppler("pdftotext", &["-bbox", "-l", "1"], &pdf, Path::new("-"));
    let edge = |name: &str, side: &str| {
        let word = roxmltree::Document::parse(boxes.lines().find(|line| line.contains(name)).unwrap()).unwrap();
        word.root_element().attribute(side).unwrap().parse::<f64>().unwrap()
    };
    assert!(edge("Early", "xMax") < edge("Later", "xMin"));
}

#[test]
fn a_side_that_starts_wholly_unseen_has_no_empty_roster() {
    let folder = Folder::with(&AMBUSH.replace("at: \"A7\"", "at: \"A7\", hidden: true"));
    let has_roster = |audience, side: &str| {
        pages(&pack(&folder, ["--as", audience])).iter().any(|page| page.contains(&format!("Roster: {side}")))
    };
    assert!(has_roster("both", "Blue") && has_roster("Red", "Red") && !has_roster("both", "Red"));
}

#[test]
fn a_long_story_and_a_long_list_run_on_and_lose_nothing() {
    let story: Vec<String> = (0..2_500).map(|index| format!("word{index}")).collect();
    let units: Vec<String> =
        (0..120).map(|index| format!(r#"(id: "u{index}", kind: Infantry, at: "A1", arrives: 2)"#)).collect();
    let folder = Folder::with(&format!(
        r#"Scenario(format: 1, title: "Long", briefing: "{}", sides: [(name: "Blue", edges: [North], units: [{}])])"#,
        story.join(" "),
        units.join(",")
    ));
    let text = text_of(&folder.export("sheet.pdf", "--sheet=scenario"));
    let words: Vec<&str> = text.split(' ').collect();
    assert!(story[1..].iter().all(|word| words.contains(&word.as_str())));
    // Once among the arrivals, and once in the order of battle.
    assert!((0..120).all(|index| words.iter().filter(|word| **word == format!("u{index}")).count() >= 2));
}

#[test]
fn an_ink_saving_sheet_is_grey_and_takes_far_less_ink() {
    let folder = Folder::with(PONDS);
    let [colour, saving] = ["--paper=a4", "--ink-saving"].map(|option| {
        poppler(
            "pdftoppm",
            &["-png", "-singlefile", "-r", "40"],
            &folder.export("a.pdf", option),
            &folder.file("page"),
        );
        Image::read(&folder.file("page.png")).rgb
    });
    let ink = |rgb: &[u8]| rgb.iter().map(|&level| u64::from(255 - level)).sum::<u64>();
    assert!(saving.chunks(3).all(|pixel| pixel[0] == pixel[1] && pixel[1] == pixel[2]));
    assert!(ink(&saving) * 2 < ink(&colour), "{} of {}", ink(&saving), ink(&colour));
}

#[test]
fn the_mat_joins_the_pack_only_when_it_is_asked_for() {
    let folder = Folder::with(PONDS);
    for (sheets, has_mat) in [("pack", false), ("pack,map", true)] {
        let text = text_of(&folder.export("a.pdf", &format!("--sheet={sheets}")));
        assert!(
            ["Scenario, 1 of", "PLAYER'S SHEET", "Roster: Русские", "Quick reference", "Markers"]
                .iter()
                .all(|part| text.contains(part)),
            "{text}"
        );
        assert_eq!(text.contains("Sheet A1"), has_mat);
    }
}
