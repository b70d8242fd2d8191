//! Hexes that are numbered as board games number them.

use crate::{game, play, unit};
use hexmap::{BoardDraft, Hex};
use rules::{Computer, Dice, Game, Level, Scenario};
use std::sync::atomic::AtomicBool;

#[test]
fn a_number_is_the_column_and_then_the_row() {
    let mut board = BoardDraft::default();
    let c5: Hex = "C5".parse().unwrap();
    assert!(board.name(c5).to_string() == "C5" && board.hex_named("0305").is_err());
    board.numbered = true;
    assert_eq!(board.name(c5).to_string(), "0305");
    assert_eq!(["0305", " 003005 ", "c5"].map(|name| board.hex_named(name)), [Ok(c5), Ok(c5), Ok(c5)]);
    assert!(["305", "0005", "+305", "03 5"].iter().all(|name| board.hex_named(name).is_err()));
    board.rows = 100;
    assert_eq!(board.name(c5).to_string(), "003005");
}

#[test]
fn orders_take_numbers_and_refusals_give_them() {
    let [blue, red] =
        [("b", "G3"), ("r", "G9")].map(|(id, at)| format!(r#"units: [(id: "{id}", kind: Infantry, at: "{at}")]"#));
    let mut game = game(r#"board: (numbered: true, terrain: {Water: ["H3"]}),"#, &blue, &red, Dice::seeded(1));
    let reason = game.command("move b 0909").unwrap_err().reason;
    assert!(reason.contains("0909"), "{reason}");
    play(&mut game, "move b 0704");
    assert_eq!(unit(&game, "b").at, "G4".parse().ok());
}

#[test]
fn the_log_of_a_numbered_board_never_names_a_hex_by_letter() {
    for name in ["crossroads", "la-haye-sainte-black-powder"] {
        let mut draft = linstock_scenarios::built_in(name).unwrap().draft();
        (draft.board.numbered, draft.turns) = (true, 4);
        let mut game = Game::new(Scenario::new(draft).unwrap(), Dice::seeded(1));
        let mut computer = Computer::new(Level::Quick, 1);
        while let Some(decision) = game.decision() {
            game.act(&computer.decide(&decision, &AtomicBool::new(false)).unwrap().action).unwrap();
        }
        let text: String = game.log().iter().map(|line| format!("{} {} ", line.text, line.detail)).collect();
        let words = || text.split(|letter: char| !letter.is_ascii_alphanumeric());
        let is_lettered = |word: &&str| word.starts_with(char::is_uppercase) && word.parse::<Hex>().is_ok();
        assert_eq!(Vec::from_iter(words().filter(is_lettered)), [""; 0], "{name}");
        assert!(words().any(|word| word.len() == 4 && word.starts_with('0')), "{name}");
    }
}
