//! The manual's page on files names every field and word that they hold.

use crate::{frozen, frozen_draft};
use rules::{Formation, Kind, Numbers, Rank, Scenario, Special, Trait};
use std::collections::BTreeSet;

const PAGE: &str = include_str!("../../../app/manual/files.md");

fn words(text: &str) -> BTreeSet<&str> {
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '_').collect()
}

/// The words that stand before a colon, outside quotes and events.
fn fields(text: &str) -> BTreeSet<String> {
    let lines = text.lines().filter(|line| !["Table(", "Rules(", "Ordnance("].iter().any(|event| line.contains(event)));
    let tokens = lines.flat_map(|line| line.split([' ', '(']));
    let is_field = |word: &&str| word.chars().all(|letter| letter.is_ascii_lowercase() || letter == '_');
    tokens.filter_map(|token| token.strip_suffix(':')).filter(is_field).map(str::to_owned).collect()
}

#[test]
fn every_field_of_the_frozen_files_is_described() {
    let described = words(PAGE);
    let first = std::fs::read_dir(frozen(1, "any").parent().unwrap()).unwrap().map(|file| file.unwrap().path());
    for file in first.chain(["terms-scenario", "hcg-handed-over"].map(|name| frozen(2, name))) {
        let text = std::fs::read_to_string(file).unwrap();
        let missing: Vec<String> =
            fields(&text).into_iter().filter(|field| !described.contains(field.as_str())).collect();
        assert_eq!(missing, [""; 0]);
    }
}

#[test]
fn every_choice_is_listed() {
    let (described, mut choices) = (words(PAGE), Vec::new());
    choices.extend(hexmap::Terrain::ALL.iter().map(|kind| format!("{kind:?}")));
    choices.extend(hexmap::Obstacle::ALL.iter().map(ToString::to_string));
    choices.extend(hexmap::TerrainDrawing::ALL.map(|drawing| format!("{drawing:?}")));
    choices.extend(hexmap::ObstacleDrawing::ALL.map(|drawing| format!("{drawing:?}")));
    choices.extend(Kind::ALL.iter().map(|kind| kind.name().to_owned()));
    choices.extend(Formation::ALL.iter().map(|formation| formation.name().to_owned()));
    choices.extend(Trait::ALL.iter().map(|unit_trait| unit_trait.name().to_owned()));
    choices.extend(Rank::ALL.iter().map(|rank| rank.name().to_owned()));
    choices.extend(Special::ALL.iter().map(|special| special.name().to_owned()));
    choices.retain(|choice| !described.contains(choice.as_str()));
    assert_eq!(choices, [""; 0]);
}

#[test]
fn a_saved_game_names_every_house_rule_of_its_rule_set() {
    for name in ["hcg-scenario", "black-powder-scenario"] {
        let draft = frozen_draft(1, name);
        let game = rules::Game::new(Scenario::new(draft.clone()).unwrap(), rules::Dice::real());
        let text = scenarios::game_to_string(&game.to_saved()).unwrap();
        assert!(
            Numbers::specs().all(|spec| text.contains(&format!("\"{}\":", spec.key)) == spec.is_read_by(draft.rules))
        );
    }
}

#[test]
fn its_example_can_be_played() {
    Scenario::new(scenarios::scenario_from_str(PAGE.split("```").nth(1).unwrap()).unwrap()).unwrap();
}
