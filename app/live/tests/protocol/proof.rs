//! What a saved game holds of live play, and going on by file.

use crate::table::{Table, order, secret_of};
use crate::{blue_first, from_text, game_of, log_of, text_of};
use rules::{Act, Favour, Game, Secret, Side, Stance, Waiting};

/// Saved games are checked for these very words.
const MARK: &str = "A roll of this order was left unsettled in live play, and is made afresh.";

fn after_a_shot() -> Table {
    let mut table = Table::of_two(game_of(blue_first()));
    table.order(0, "fire 28th 54e").unwrap();
    table
}

fn fault_of(text: &str) -> String {
    let scenarios::Contents::Game(saved) = scenarios::from_bytes(text.as_bytes()).unwrap() else { panic!("no game") };
    Game::from_saved(*saved).and_then(|game| game.verify()).unwrap_err().to_string()
}

/// With one hexadecimal digit changed, in the last value of that field.
fn spoiled(text: &str, field: &str) -> String {
    let place = text.rfind(&format!("{field}: \"")).unwrap() + field.len() + 3;
    format!("{}{}{}", &text[..place], if &text[place..=place] == "0" { "1" } else { "0" }, &text[place + 1..])
}

#[test]
fn the_saved_game_holds_no_secret_and_no_die_to_come() {
    let mut table = after_a_shot();
    let texts = [0, 1].map(|node| text_of(table.game(node)));
    table.order(0, "fire 42nd 8e").unwrap();
    let shares = table
        .game(0)
        .live()
        .unwrap()
        .acts()
        .iter()
        .rev()
        .take(2)
        .map(|act| serde_json::to_value(&act.signed.act).unwrap()["Share"]["share"].as_str().unwrap().to_owned());
    let hex = |bytes: [u8; 32]| bytes.map(|byte| format!("{byte:02x}")).concat();
    let keys = [0, 1].into_iter().flat_map(|node| [secret_of(node), table.nodes[node].signer.private_bytes()]).map(hex);
    for secret in shares.chain(keys) {
        assert!(texts.iter().all(|text| !text.contains(&secret)));
    }
    let mut opened = from_text(&texts[0]);
    assert_eq!(opened.seed(), None);
    assert!(opened.command("end").unwrap_err().reason.contains("played live"));
}

#[test]
fn check_verifies_the_proof() {
    let text = text_of(after_a_shot().game(1));
    from_text(&text).verify().unwrap();
    for field in ["share", "signature", "digest"] {
        assert!(fault_of(&spoiled(&text, field)).starts_with("Step 1 (fire 28th 54e)"), "{field}");
    }

    // The same order with other dice is by the rules, and only the proof can tell.
    let steps = |text: &str| text[text.find("play: Hcg").unwrap()..text.find("    live: [").unwrap()].to_owned();
    let others = (0..).map(|id| {
        let mut table = Table::of_two_with_id(game_of(blue_first()), id);
        table.order(0, "fire 28th 54e").unwrap();
        steps(&text_of(table.game(1)))
    });
    let other = others.into_iter().find(|other| *other != steps(&text)).unwrap();
    assert!(fault_of(&text.replace(&steps(&text), &other)).contains("not what the players' signed orders and shares"));
}

#[test]
fn the_dice_need_both_players_and_are_fair() {
    let mut faces = [0; 6];
    for id in 0..120 {
        let mut table = Table::of_two_with_id(game_of(blue_first()), id);
        table.order(0, "fire 28th 54e").unwrap();
        let text = text_of(table.game(0));
        faces[text.split("Die(").nth(1).unwrap()[..1].parse::<usize>().unwrap() - 1] += 1;
    }
    // Three standard deviations are 12.
    assert!(faces.iter().all(|count| (8..=32).contains(count)), "{faces:?}");
}

#[test]
fn a_roll_left_unsettled_is_marked_when_the_game_goes_on_by_file() {
    let mut table = after_a_shot();
    let mut settled = table.game(0).clone();
    settled.begin_by_file(5, Side::First);
    assert!(!log_of(&settled).contains(MARK));

    table.cut(1);
    table.wish(0, order("fire 42nd 8e"));
    let mut game = table.game(0).clone();
    game.begin_by_file(5, Side::First);
    game.use_secret(Secret::new([8; 32]));
    let mut theirs = from_text(&text_of(&game.hand_over(Stance::Auto).unwrap()));
    assert!(log_of(&theirs).contains(MARK));
    assert!(fault_of(&text_of(&theirs).replace(MARK, "fine")).contains("is not marked"));

    theirs.use_secret(Secret::new([9; 32]));
    let mut back = theirs.hand_over(Stance::Auto).unwrap();
    back.use_secret(Secret::new([8; 32]));
    assert_eq!(back.waiting(), Waiting::Order(Side::First));
    let mut table = Table::of_two_with_id(back, 78);
    table.order(0, "end").unwrap();
    table.assert_alike();
    from_text(&text_of(table.game(1))).verify().unwrap();
}

#[test]
fn a_roll_is_marked_if_the_host_replaces_whoever_makes_it() {
    let mut table = after_a_shot();
    table.cut(1);
    table.wish(0, order("fire 42nd 8e"));
    let cleo = table.add_guest("Cleo");
    table.act(cleo, Act::Sit(Side::Second, Stance::Auto)).unwrap();
    assert_eq!(table.game(cleo).waiting(), Waiting::Order(Side::First));
    assert_eq!(log_of(table.game(cleo)).matches(MARK).count(), 1);
    assert!(fault_of(&text_of(table.game(cleo)).replace(MARK, "fine")).contains("changed or removed"));
}

/// If this fails because a note is worded anew, then every saved live game fails its check too.
#[test]
fn the_notes_of_live_play_keep_their_words_and_cannot_be_edited() {
    let mut table = after_a_shot();
    table.act(0, Act::Ask(Favour::TakeBack)).unwrap();
    table.act(1, Act::Consent(true)).unwrap();
    table.cut(1);
    table.wish(0, order("fire 42nd 8e"));
    let ben = table.player(1);
    let computer = |level: Option<&str>| Act::Computer(Side::Second, level.map(str::to_owned));
    for act in [Act::Seat(ben, None), computer(Some("easy")), computer(None), Act::Remove(ben)] {
        table.act(0, act).unwrap();
    }
    let text = text_of(table.game(0));
    from_text(&text).verify().unwrap();
    for note in [
        "Anna plays Blue.",
        "Ben plays Red.",
        "Anna took back an order, with the consent of Ben.",
        "Ben has no seat now.",
        "The computer (Easy) plays Red.",
        "The computer leaves Red.",
        "Ben has been removed from the game.",
    ] {
        assert!(text.contains(&format!("\"{note}\"")), "{note}");
        assert!(fault_of(&text.replace(note, "All is well.")).contains("changed or removed"), "{note}");
    }
}
