//! Profiles in the Design tab.

use super::*;
use rules::{Draft, Profile, ProfileDraft, RuleSetName, Special};

const FOOT: &str = r#"units: [(id: "a", kind: Infantry, at: "G5"), (id: "b", kind: Infantry, at: "H5")]"#;

fn designing(draft: &Draft) -> Window {
    let mut window = Window::new();
    let path = window.folder().join("draft.ron");
    scenarios::save_scenario(&path, draft).unwrap();
    window.app_mut().open(&path);
    window.settle();
    window
}

fn choose(window: &mut Window, list: &str, entry: &str) {
    window.click(list);
    window.click(entry);
}

fn profile(window: &Window, index: usize) -> Profile {
    let draft = window.draft();
    draft.profiles_of(&draft.sides[0].units[index], &draft.numbers()).formed
}

#[test]
fn a_profile_is_picked_overridden_and_kept_through_the_other_rule_set() {
    let mut window = designing(scenario("", FOOT, FAR_OFF).draft());
    choose(&mut window, "Rule set", "Black Powder");
    window.click_hex("G5");
    assert!(window.has("Raw"));
    choose(&mut window, "Profile", "British Foot Guards");
    assert!(!window.has("Raw"), "a profile takes the place of traits");
    assert_eq!((profile(&window, 0).hand_to_hand, profile(&window, 0).stamina), (7, 4));
    for label in ["Raise Stamina", "Crack", "Reliable", "Elite 5+"] {
        window.click(label);
    }
    let changed = profile(&window, 0);
    let rules = [Special::Crack, Special::Reliable, Special::Elite5, Special::Elite3].map(|rule| changed.has(rule));
    assert_eq!((changed.stamina, rules), (5, [true, false, true, false]));

    let before = window.draft().clone();
    window.click("Scenario");
    choose(&mut window, "Rule set", &RuleSetName::Hcg.to_string());
    choose(&mut window, "Rule set", "Black Powder");
    assert_eq!(*window.draft(), before);
    window.click_hex("H5");
    window.click_hex("G5");
    window.click("Reset Stamina");
    assert_eq!(profile(&window, 0).stamina, 4);
}

#[test]
fn a_new_profile_is_made_from_a_unit_given_to_another_and_deleted() {
    let mut window = designing(scenario(POWDER, FOOT, FAR_OFF).draft());
    window.click_hex("G5");
    choose(&mut window, "Profile", "French Line");
    window.click("Raise Hand-to-hand");
    window.click("Make a new profile…");
    window.type_into("Profile name", "Grenadiers");
    window.click("Tough Fighters");
    window.click("Done");
    window.click_hex("H5");
    choose(&mut window, "Profile", "Grenadiers");
    assert_eq!(profile(&window, 0), profile(&window, 1));
    assert!(profile(&window, 1).hand_to_hand == 7 && profile(&window, 1).has(Special::ToughFighters));
    window.click("Edit the profile…");
    window.click("Delete profile");
    assert_eq!(window.draft().sides[0].units[1].profile.as_deref(), Some("French Line"));
}

#[test]
fn a_fault_in_a_profile_leads_to_where_it_is_mended() {
    let (mut draft, mut faulty) = (scenario(POWDER, FOOT, FAR_OFF).draft().clone(), ProfileDraft::default());
    faulty.save = Some(9);
    draft.profiles = [("Militia".to_owned(), ProfileDraft::default()), ("Sappers".to_owned(), faulty)].into();
    let mut window = designing(&draft);
    window.click_containing("Problems: 1 to mend");
    window.click_containing("has save of 9");
    window.click("Reset Saves on");
    assert_eq!(window.draft().profiles["Sappers"], ProfileDraft::default());
}

#[test]
fn the_ground_scale_is_set_beside_the_rule_set() {
    let mut window = designing(scenario(POWDER, FOOT, FAR_OFF).draft());
    window.type_into("Inches in a hex", "4");
    window.key(egui::Key::Enter);
    assert_eq!(window.draft().board.ground_inches, hexmap::Inches(4.0));
}
