//! The rules of play by file: the seat, the shared dice, and what the receiver is told.

use crate::{game, play, saved_text};
use rules::{Dice, Game, Secret, Side, Stage, Stance, Waiting};

const BLUE: Side = Side::First;
const RED: Side = Side::Second;

fn secret(side: Side) -> Secret {
    Secret::new([side.index() as u8 + 1; 32])
}

fn read(text: &str) -> Game {
    Game::from_saved(ron::from_str(text).unwrap()).unwrap()
}

fn send(game: &mut Game) -> String {
    saved_text(&game.hand_over(Stance::Hold).unwrap())
}

fn receive(text: &str) -> Game {
    let mut game = read(text);
    game.use_secret(secret(game.by_file().unwrap().holder));
    game
}

fn dice(game: &Game) -> Vec<u8> {
    game.log().iter().flat_map(|line| &line.dice).map(|roll| roll.face).collect()
}

/// Five battalions a side face each other in range, and nobody breaks.
fn lines(terms: &str) -> Game {
    let side = |id: &str, row: u32| {
        let unit = |column: &str| format!(r#"(id: "{id}{column}", kind: Infantry, at: "{column}{row}")"#);
        format!("break_at: 5, units: [{}]", ["A", "C", "E", "G", "I"].map(unit).join(","))
    };
    game(terms, &side("b", 4), &side("r", 6), Dice::seeded(1815))
}

const BLUE_VOLLEY: &str = "fire bA rA; fire bC rC; fire bE rE; fire bG rG; fire bI rI";

/// The file that Blue gets back once both have pledged. He has still to give his first order.
fn agreed(terms: &str) -> String {
    let mut blue = lines(terms);
    blue.begin_by_file(7, BLUE);
    blue.use_secret(secret(BLUE));
    send(&mut receive(&send(&mut blue)))
}

#[test]
fn no_die_falls_until_both_players_have_pledged() {
    for terms in ["", "rules: BlackPowder,"] {
        let mut blue = lines(terms);
        blue.begin_by_file(7, BLUE);
        blue.use_secret(secret(BLUE));
        play(&mut blue, "fire bA rA");
        assert!(matches!(blue.waiting(), Waiting::Dice(_)) && blue.stage() == Some(Stage::ToSend));
        let mut red = receive(&send(&mut blue));
        assert!(dice(&red).is_empty() && red.stage() == Some(Stage::ToSend));
        let blue = receive(&send(&mut red));
        assert!(!dice(&blue).is_empty() && blue.stage() == Some(Stage::Playing));
        assert!(blue.audit().is_empty() && blue.remarks().is_empty());
    }
}

#[test]
fn the_first_initiative_is_rolled_by_both_players() {
    let mut draft = lines("").scenario().draft().clone();
    draft.first = None;
    let mut game = Game::new(rules::Scenario::new(draft).unwrap(), Dice::seeded(1));
    assert!(!dice(&game).is_empty());
    game.begin_by_file(7, BLUE);
    assert!(dice(&game).is_empty() && matches!(game.waiting(), Waiting::Dice(_)));
}

#[test]
fn a_file_gives_no_die_without_its_holders_secret() {
    let file = agreed("");
    assert!(!file.contains("seed") && !file.contains("1815"));
    let mut stranger = read(&file);
    play(&mut stranger, "fire bA rA");
    assert!(matches!(stranger.waiting(), Waiting::Dice(_)));

    let volley = |secret| {
        let mut game = read(&file);
        game.use_secret(secret);
        play(&mut game, BLUE_VOLLEY);
        dice(&game)
    };
    assert_eq!(volley(secret(BLUE)), volley(secret(BLUE)));
    assert_ne!(volley(secret(BLUE)), volley(secret(RED)));
}

#[test]
fn saving_in_the_middle_of_a_turn_changes_no_die_and_stores_none() {
    let (mut whole, mut broken) = (receive(&agreed("")), receive(&agreed("")));
    play(&mut whole, BLUE_VOLLEY);
    for line in BLUE_VOLLEY.split(';') {
        play(&mut broken, line);
        assert!(!saved_text(&broken).contains("seed"));
        broken = receive(&saved_text(&broken));
    }
    assert_eq!(dice(&broken), dice(&whole));
}

#[test]
fn the_holder_can_do_nothing_for_the_other_side_or_about_the_dice() {
    let mut blue = receive(&agreed(""));
    for (line, cause) in [
        ("concede Red", "Only Red's player"),
        ("reactions Red ask", "Only Red's player"),
        ("call", "cannot call"),
        ("umpire remove rA", "no umpire"),
        ("dice Blue real", "both players make together"),
        ("roll 1", "both players make together"),
    ] {
        assert!(blue.command(line).unwrap_err().reason.contains(cause), "{line}");
    }
    assert!(blue.hand_over(Stance::Auto).is_none(), "he could pass over dice that he disliked");
    blue.reseed(1);
    assert_eq!(blue.seed(), None);
    play(&mut blue, "reactions Blue hold; end");
    assert!(blue.command("fire rA bA").unwrap_err().reason.contains("Only Red's player"));
    send(&mut blue);
    assert!(blue.command("reactions Blue auto").unwrap_err().reason.contains("has been sent"));
    let refusal = blue.command("undo").unwrap_err();
    assert!(refusal.rule.is_none() && refusal.reason.contains("has been sent"), "{refusal}");
}

/// What Red is told when Blue has edited his file to say that he is not playing by file, given these lines, and
/// sent the result under the handover of an honest turn that had as many steps.
fn told_of(lines: &str) -> Vec<String> {
    let mut cheat = receive(&agreed(""));
    cheat.stop_playing_apart(3);
    play(&mut cheat, lines);
    let mut honest = receive(&agreed(""));
    play(&mut honest, "end");
    let honest = send(&mut honest);
    let by_file = &honest[honest.find("by_file:").unwrap()..honest.find("play:").unwrap()];
    let last = by_file.rfind("at:(").unwrap();
    let at = format!("at:(steps:{},inputs:99)", cheat.entry_count());
    let by_file = format!("{}{at}{}", &by_file[..last], by_file[last..].split_once(')').unwrap().1);
    let forged = read(&saved_text(&cheat).replacen("play:", &format!("{by_file}play:"), 1));
    forged.audit().into_iter().map(|finding| finding.words).collect()
}

#[test]
fn the_receiver_is_told_of_whatever_was_done_in_his_name() {
    assert_eq!(told_of("end"), [""; 0]);
    for (lines, finding) in [
        ("concede Red", "Step 1 (turn 1, “concede Red”) concedes in Red's name."),
        ("call", "calls the game without Red's consent"),
        ("umpire remove rA; end", "is an umpire's edit"),
        ("end; move rA A7", "Step 2 (turn 1, “move rA A7”) is an order given in Red's name."),
        ("reactions Red auto; end", "a standing order that Red did not leave"),
        ("reactions Red ask; move bA A5; no; reactions Red hold", "has an answer made in Red's name"),
        (BLUE_VOLLEY, "has a die that is not the one that the players' shares give"),
    ] {
        let told = told_of(lines);
        assert!(told.iter().any(|words| words.contains(finding)), "{finding} in {told:?}");
    }
}

#[test]
fn dice_from_another_secret_are_marked_at_both_ends() {
    let mut blue = read(&agreed(""));
    blue.use_secret(Secret::new([9; 32]));
    play(&mut blue, "fire bA rA; end");
    let red = read(&send(&mut blue));
    assert!(red.remarks()[0].starts_with("Blue's dice in this turn cannot be checked"));
    assert!(red.log().last().unwrap().text.ends_with(&red.remarks()[0]));
}

#[test]
fn an_honest_turn_verifies_and_a_changed_share_does_not() {
    let mut blue = receive(&agreed(""));
    play(&mut blue, BLUE_VOLLEY);
    play(&mut blue, "end");
    let file = send(&mut blue);
    let red = read(&file);
    assert!(red.verify().is_ok() && red.audit().is_empty() && red.remarks().is_empty());

    let share = file.rfind("share:\"").unwrap() + 7;
    let changed = read(&format!("{}{}{}", &file[..share], "0".repeat(64), &file[share + 64..]));
    assert!(changed.verify().unwrap_err().to_string().contains("not the one that the players' shares give"));
}

#[test]
fn a_kept_copy_is_ahead_only_of_a_file_that_lacks_its_dice() {
    let (file, mut kept) = (read(&agreed("")), receive(&agreed("")));
    play(&mut kept, "move bA A3");
    assert!(!kept.is_ahead_of(&file), "a move that drew no die may be taken back");
    play(&mut kept, "fire bC rC");
    assert!(kept.is_ahead_of(&file));
    let mut later = kept.clone();
    play(&mut later, "move bE E3");
    assert!(!kept.is_ahead_of(&later) && !later.is_ahead_of(&kept));

    let mut again = receive(&agreed(""));
    again.count_restarts(&kept);
    play(&mut again, "end");
    assert_eq!(read(&send(&mut again)).remarks(), ["Blue started this turn over once."]);
}
