//! The quick reference and the roster cards come from the rules in force.

use crate::print::poppler;
use linstock_tests::linstock;
use rules::{
    Audience, Draft, Id, Kind, Numbers, RocketKind, RuleSetName, SheetPart, Sheets, Special, Trait, UnitDraft, Weapon,
};
use std::path::Path;

/// All the rules that a pack prints, with the cards.
fn printed(draft: &Draft) -> String {
    let sheets = Sheets::new(draft, draft.numbers(), Audience::Umpire);
    let side = &draft.sides[0];
    let parts =
        [sheets.victory(), sheets.special_rules(), sheets.reference(), sheets.ordnance(), sheets.roster_notes(side)];
    let words = parts.concat().into_iter().map(|part| match part {
        SheetPart::Heading(text) => text,
        SheetPart::Note { lead, text } | SheetPart::Step { lead, text, .. } => format!("{lead} {text}"),
        SheetPart::Table { rows, .. } => rows.concat().join(" "),
    });
    let cards = sheets.roster(side).into_iter().map(|(_, card)| {
        let boxes: Vec<String> = card.tracks.iter().map(|track| format!("{} {}", track.label, track.boxes)).collect();
        [card.figures.into_iter().map(|figure| figure.1).collect(), card.notes, boxes].concat().join(" ")
    });
    words.chain(cards).collect::<Vec<_>>().join("\n")
}

/// It has every kind of unit, weapon, ground and special rule, and every option that adds to the rules.
fn everything(rules: RuleSetName) -> Draft {
    let mut draft = scenarios::scenario_from_str(
        r#"Scenario(format: 2, title: "All",
            options: (panic: true, case_shot: true, horse_and_foot: true, near_rout: true, support: true, horse_targets: true),
            board: (ground_inches: 1, heights: {1: ["A1"]}, roads: [["A1", "A2"]], rivers: [["M1", "M2"]],
                terrain: {Orchard: ["B1"], Woods: ["B2"], Village: ["B3"], Stronghold: ["B4"], Works: ["B5"],
                    TallCrops: ["B6"], SunkenRoad: ["B7"], RailwayCut: ["B8"]},
                hexsides: {Hedge: [("C1", "C2")], Fence: [("C2", "C3")], Wall: [("C3", "C4")], Stream: [("C4", "C5")]}),
            sides: [(name: "Blue", edges: [North], commanders: [(id: "c", at: "A1")]), (name: "Red", edges: [South])])"#,
    )
    .unwrap();
    draft.rules = rules;
    let unit = |kind| UnitDraft::new(Id::new("u"), kind, hexmap::Hex::new(0, 0));
    let units = &mut draft.sides[0].units;
    units.extend(Kind::ALL.iter().map(|&kind| unit(kind)));
    for weapon in [Weapon::Rifle, Weapon::Repeater, Weapon::Guns { pounds: 24, rifled: true, mixed: true }] {
        units.push(unit(if weapon.is_guns() { Kind::FootArtillery } else { Kind::Infantry }));
        units.last_mut().unwrap().weapon = Some(weapon);
    }
    for &unit_trait in Trait::ALL {
        units.push(unit(Kind::Infantry));
        units.last_mut().unwrap().traits.insert(unit_trait);
    }
    for &special in Special::ALL {
        units.push(unit(Kind::Infantry));
        units.last_mut().unwrap().own.special = [special].into_iter().collect();
    }
    draft
}

#[test]
fn a_house_rule_on_any_number_changes_what_is_printed() {
    // No rule of play reads it: it is for the story in the log.
    const UNPRINTED: [&str; 1] = ["men_per_hit"];
    for rules in [RuleSetName::Hcg, RuleSetName::BlackPowder] {
        let mut other = everything(rules);
        (other.options.rockets, other.options.no_misses) = (RocketKind::Walking, true);
        let mut strong_at_range = everything(rules);
        strong_at_range.house_rules.insert("furthest_band_is_weak".to_owned(), 0);
        let drafts = [everything(rules), other, strong_at_range].map(|draft| (printed(&draft), draft));
        assert!(drafts.iter().all(|(text, _)| !text.contains('[')), "a blank is unfilled: {}", drafts[0].0);
        let unprinted = Numbers::specs().filter(|spec| spec.is_read_by(rules)).filter(|spec| {
            drafts.iter().all(|(usual, draft)| {
                [*spec.range.start(), *spec.range.end()].into_iter().all(|value| {
                    let mut changed = draft.clone();
                    changed.house_rules.insert(spec.key.to_owned(), value);
                    printed(&changed) == *usual
                })
            })
        });
        assert_eq!(unprinted.map(|spec| spec.key).collect::<Vec<_>>(), UNPRINTED);
    }
}

#[test]
fn the_usual_figures_are_those_of_the_rules() {
    let hcg = printed(&everything(RuleSetName::Hcg));
    let black_powder = printed(&{
        let mut draft = everything(RuleSetName::BlackPowder);
        draft.board.ground_inches = hexmap::Inches(6.0);
        draft
    });
    for (text, words) in [
        (&hcg, "1–3 is Blue, 4–5 Red and 6 Star"),
        (&hcg, "Rifles 1 2 3 4–5"),
        (&hcg, "Guns 1–2 3–4 5–6 7–8"),
        (&hcg, "1 full + 1 light Guns"),
        (&hcg, "–3 Cavalry against a Square"),
        (&hcg, "runs 3 hexes"),
        (&hcg, "Hits 9"),
        (&hcg, "Hits 6"),
        (&black_powder, "Muskets, 18″ 1 2 3"),
        (&black_powder, "Guns, 48″ 1 2–4 5–8"),
        (&black_powder, "3 (18″) Cavalry"),
        (&black_powder, "5 Back, disordered Back, disordered 6 Holds Back, disordered 7+ Holds"),
    ] {
        assert!(text.contains(words), "{words} in {text}");
    }
}

#[test]
fn what_a_scenario_does_not_use_is_left_out() {
    let mut draft = Draft::default();
    draft.sides[0].units.push(UnitDraft::new(Id::new("u"), Kind::Infantry, hexmap::Hex::new(0, 0)));
    let (bare, full) = (printed(&draft), printed(&everything(RuleSetName::Hcg)));
    for word in
        ["avalry", "Guns", "Elite", "Raw", "Skirmish", "Panic", "disordered", "Woods", "road", "Rockets", "higher"]
    {
        assert!(full.contains(word) && !bare.replace("The higher", "").contains(word), "{word} in {bare}");
    }
}

#[test]
fn the_reference_of_every_built_in_is_one_page_but_for_rockets_and_case() {
    let folder = tempfile::tempdir().unwrap();
    let pdf = folder.path().join("reference.pdf");
    for built_in in scenarios::built_ins() {
        linstock!("export", built_in.name, pdf, "--sheet=reference", "--paper=letter").succeeds();
        let first = poppler("pdftotext", &["-l", "1"], &pdf, Path::new("-"));
        assert!(first.contains("Linstock's"), "the credit at its foot is not on the first page of {}", built_in.name);
    }
}
