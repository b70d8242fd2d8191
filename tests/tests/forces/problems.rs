//! Each problem leads to where it can be mended.

use crate::{choose, crossroads, open};
use hexmap::Edge;
use rules::{Draft, Id, SideDraft, SideName, Trait};

#[test]
fn every_kind_of_fault_from_a_file_is_mended_from_the_list() {
    let mut draft = crossroads();
    draft.first = Some(SideName::new("Green"));
    draft.house_rules = [("no_such_rule".to_owned(), 1), ("rout_move".to_owned(), 99)].into();
    draft.objectives[0].at = "Z40".parse().unwrap();
    draft.sides[0].units[1].at = "Z41".parse().unwrap();
    draft.sides[0].units[2].traits.insert(Trait::Rockets);
    draft.sides[1].units[0].commander = Some(Id::new("nobody"));
    let mut window = open(&draft);
    window.click("Problems: 7 to mend before play");

    window.click_containing("There is no house rule");
    window.click("Remove unknown house rules");
    window.click("Reset Steps of a rout move");
    window.click_containing("which is no side");
    choose(&mut window, "First side", "Roll for it");
    window.click_containing("An objective is at Z40");
    window.type_into("Hex", "G6");
    window.click_containing("\"r2\" is at Z41");
    window.type_into("Hex", "C4");
    window.click_containing("only a battery can have");
    window.click("Rockets");
    window.click_containing("no such commander");
    choose(&mut window, "Commander", "None");
    assert_eq!(*window.draft(), crossroads());
    assert!(window.has("Ready to play"));
}

#[test]
fn a_draft_with_no_sides_or_with_three_is_brought_to_two() {
    let mut draft = Draft::default();
    draft.sides.clear();
    let mut window = open(&draft);
    window.resize(1024.0, 700.0);
    ["Palette", "Forces", "Rules", "Scenario"].iter().for_each(|page| window.click(page));
    window.click_containing("Problems:");
    window.click_containing("exactly two");
    window.click("Add a side");
    window.click("Add a side");
    assert_eq!(*window.draft(), Draft::default());
    window.click_containing("\"Red\" has no units");
    window.click("Hussars");
    window.click_hex("G9");
    assert_eq!(window.draft().sides[1].units.len(), 1);

    let mut draft = crossroads();
    draft.sides.insert(0, SideDraft::new("Green", Edge::North));
    draft.first = Some(SideName::new("green"));
    let mut window = open(&draft);
    window.click("Sides");
    window.click("Remove Green and its 0 units");
    assert_eq!(*window.draft(), crossroads());
}

#[test]
fn looking_at_nonsense_on_every_page_changes_none_of_it() {
    let mut draft = crossroads();
    (draft.turns, draft.board.columns, draft.objectives[0].points) = (0, 0, u32::MAX);
    draft.house_rules.insert("sphere".to_owned(), i32::MIN);
    let red = &mut draft.sides[0];
    (red.break_at, red.commanders[0].sphere, red.commanders[0].rating) = (Some(u32::MAX), Some(u32::MAX), 0);
    red.commanders.push(red.commanders[0].clone());
    for unit in &mut red.units {
        (unit.red, unit.arrives, unit.moves, unit.hits_to_rout) = (u32::MAX, u32::MAX, Some(u32::MAX), Some(0));
        (unit.id, unit.bands) = (Id::new(""), Some(rules::Bands { auto: i32::MAX, color: i32::MIN, code: 0, cnc: -1 }));
    }
    let mut window = open(&draft);
    for control in ["Forces", "Red, listed", "Arrivals", "Palette", "Sides", "Rules", "Only changed (1)", "Scenario"] {
        window.click(control);
        assert_eq!(window.has("Delete pieces"), ["Red, listed", "Arrivals", "Palette"].contains(&control), "{control}");
    }
    window.click("Generate a battlefield…");
    window.click("Cancel");
    assert_eq!(*window.draft(), draft);
}
