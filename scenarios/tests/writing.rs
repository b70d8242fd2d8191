//! The normal form: it loses nothing, stays the same, and changes little.

use hexmap::{Edge, Hex, Hexside, Inches, Obstacle, Terrain};
use linstock_scenarios::{built_in, built_ins, open, save_scenario, scenario_from_str, scenario_to_string};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};
use rules::{Draft, Id, Kind, SideDraft, SideName, UnitDraft};
use std::collections::BTreeSet;

fn text(random: &mut ChaCha8Rng) -> String {
    let scraps = [
        "\"", "\\", "\n", "\r\n", " ", "\t", "\0", "'", "//", "/*", "(", "]", ",", ":", "é", "e\u{301}", "用",
        "\u{a0}", "\u{feff}", "\u{202e}", "r#\"", "B2", "None", "\u{1a}",
    ];
    (0..random.random_range(0..8)).map(|_| *scraps.choose(random).unwrap()).collect()
}

fn nonsense(random: &mut ChaCha8Rng) -> Draft {
    let hex = |random: &mut ChaCha8Rng| Hex::new(random.random_range(0..40), random.random_range(-1..40));
    let mut draft = Draft::default();
    (draft.title, draft.briefing, draft.first) = (text(random), text(random), Some(SideName::new(text(random))));
    (draft.board.columns, draft.turns) = (random.random_range(0..30), random.random_range(0..3));
    draft.board.hex_inches = Inches(random.random_range(0.25..12.0));
    for _ in 0..random.random_range(0..60) {
        draft.board.terrain.insert(hex(random), *Terrain::ALL[..3].choose(random).unwrap());
        draft.board.heights.insert(hex(random), random.random());
        draft.board.labels.insert(hex(random), text(random));
        draft.board.hexsides.insert(Hexside::between(hex(random), hex(random)), Obstacle::Wall);
        draft.board.roads.push((0..random.random_range(0..30)).map(|_| hex(random)).collect());
        draft.house_rules.insert(text(random), random.random());
    }
    draft.sides = (0..random.random_range(0..4)).map(|_| SideDraft::new(&text(random), Edge::West)).collect();
    for side in &mut draft.sides {
        let mut unit = UnitDraft::new(Id::new(text(random)), Kind::Infantry, hex(random));
        (unit.name, unit.red) = (Some(text(random)), random.random());
        side.units = vec![unit; random.random_range(0..3)];
    }
    draft
}

#[test]
fn any_draft_reads_back_equal() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let drafts = built_ins().iter().map(|scenario| scenario.draft()).chain((0..150).map(|_| nonsense(&mut random)));
    for draft in drafts {
        let text = scenario_to_string(&draft).unwrap();
        assert_eq!(scenario_from_str(&text).unwrap(), draft, "{text}");
    }
}

#[test]
fn a_unit_has_a_line_and_a_briefing_reads_as_it_was_typed() {
    let mut draft = built_in("la-haye-sainte").unwrap().draft();
    draft.briefing = "Hold Ney's attack.\n\nThen advance.".to_owned();
    let text = scenario_to_string(&draft).unwrap();
    assert!(text.starts_with("Scenario(\n    format: 1,\n    title: \"La Haye Sainte\",\n"), "{text}");
    assert!(text.contains("briefing: \"Hold Ney's attack.\n\nThen advance.\",\n"), "{text}");
    let line = r#"(id: "32nd", name: "32nd (Cornwall)", kind: Infantry, at: "H3", commander: "kempt"),"#;
    assert!(text.lines().any(|written| written.trim() == line), "{text}");
}

#[test]
fn one_edit_changes_one_line() {
    let mut draft = Draft::default();
    let all = (0..60).flat_map(|column| (0..60).map(move |row| Hex::new(column, row)));
    draft.board.terrain = all.map(|hex| (hex, Terrain::Woods)).collect();
    draft.board.roads = vec![Hex::new(0, 3).line_to(Hex::new(59, 40)).collect()];
    let lines = |draft: &Draft| scenario_to_string(draft).unwrap().lines().map(str::to_owned).collect::<BTreeSet<_>>();
    let before = lines(&draft);
    draft.board.terrain.remove(&Hex::new(0, 1));
    assert_eq!(lines(&draft).difference(&before).count(), 1);
    draft.board.roads[0].remove(0);
    assert_eq!(lines(&draft).difference(&before).count(), 2);
}

#[test]
fn a_draft_that_could_not_be_opened_again_leaves_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("battle.ron");
    let mut draft = Draft::default();
    let fingerprint = save_scenario(&path, &draft).unwrap();
    draft.turns = 501;
    assert!(save_scenario(&path, &draft).unwrap_err().cause().contains("500 turns"));
    assert_eq!(open(&path).unwrap().fingerprint, Some(fingerprint));
}
