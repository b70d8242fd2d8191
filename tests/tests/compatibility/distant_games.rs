//! Games by file and live games of format 2 keep their proofs, and go on.

use crate::frozen;
use crate::saved_games::open;
use rules::{Favour, Secret, Side, Stage, Stance, Waiting};

#[test]
fn a_game_by_file_passes_its_audit_and_rolls_on() {
    let mut game = open(2, "hcg-handed-over");
    let by_file = game.by_file().unwrap();
    assert_eq!((by_file.id, by_file.holder), (79, Side::Second));
    assert_eq!(by_file.standing_order(Side::First), Some(Stance::Hold));
    game.verify().unwrap();
    assert_eq!(game.remarks(), ["Blue started this turn over once."]);

    // Red pledged a share of this secret, so his dice are checked without a remark.
    game.use_secret(Secret::new([2; 32]));
    game.command("fire 8e 42nd").unwrap();
    game.command("end").unwrap();
    let sent = game.hand_over(Stance::Hold).unwrap();
    assert_eq!((sent.audit().len(), sent.remarks().len()), (0, 0));
}

#[test]
fn a_game_by_file_with_secrets_is_unpacked() {
    assert!(std::fs::read(frozen(2, "hcg-packed")).unwrap().starts_with(b"\x1f\x8b"), "it is gzip");
    let game = open(2, "hcg-packed");
    assert_eq!((game.by_file().unwrap().holder, game.stage()), (Side::Second, Some(Stage::ToSend)));
    assert!(!game.view().board.has_crossing(crate::hex("G6")));
}

/// It has every kind of act, and the proof covers each signature, die and digest.
#[test]
fn a_live_game_keeps_its_seats_and_its_proof() {
    let game = open(2, "hcg-live");
    game.verify().unwrap();
    let live = game.live().unwrap();
    let players: Vec<_> = live.seating().players().map(|(_, player)| (player.name.as_str(), player.side)).collect();
    let [blue, red] = Side::BOTH.map(Some);
    assert_eq!(players, [("Anna", blue), ("Ben", red), ("Cleo", blue), ("Dan", red)], "the watcher was removed");
    assert_eq!(live.asked(), Some((live.seating().host, Favour::Call)));
    assert_eq!(game.waiting(), Waiting::Order(Side::First));
}

#[test]
fn a_live_game_that_went_on_by_file_keeps_its_proof() {
    let game = open(2, "hcg-live-then-by-file");
    game.verify().unwrap();
    assert_eq!((game.by_file().unwrap().id, game.last_live_spell().unwrap().id), (80, 77));
    assert_eq!(game.view(), open(2, "hcg-live").view());
}
