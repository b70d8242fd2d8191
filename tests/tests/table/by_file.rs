use super::*;
use egui::Key;
use rules::{Action, Order, Side, Stage, Stance, Waiting};

fn begin(game: &Game, side: &str) -> Window {
    let mut window = window_on(game);
    window.menu("Game", "Play by file…");
    window.click(&format!("I play {side}"));
    window.click("Begin");
    window
}

fn send(window: &mut Window, note: &str, standing_order: Stance) -> PathBuf {
    let names = (1..).map(|number| window.folder().join(format!("sent-{number}.ron")));
    let path = { names }.find(|path| !path.exists()).unwrap();
    window.click("Send the file…");
    if window.game().view().outcome.is_none() {
        window.click_containing(&format!("{standing_order:?}: "));
    }
    window.type_into("Note", note);
    window.click("Save the file…");
    window.pick_file(&path);
    assert!(window.has("Send again…") && !window.has("Note"));
    path
}

fn receive(window: &mut Window, path: &Path) {
    open(window, path);
    window.click("Skip to the present");
}

/// The duel with the armies out of range, so that moves draw no dice.
fn far_apart() -> Game {
    let text = DUEL.replace("C4", "C1").replace("E4", "E1");
    Game::new(Scenario::new(scenarios::scenario_from_str(&text).unwrap()).unwrap(), Dice::seeded(5))
}

/// Blue's window, which has fallen back with the 28th and sent the file.
fn first_file() -> (Window, PathBuf) {
    let mut blue = begin(&far_apart(), "Blue");
    blue.drag_hexes(&["C6", "C7"]);
    blue.click("End orders");
    let path = send(&mut blue, "Come and get me", Stance::Hold);
    (blue, path)
}

/// The windows of Blue and Red in the duel, and the file on which Blue is about to give his first order.
fn with_dice_agreed() -> (Window, Window, PathBuf) {
    let (mut blue, mut red) = (begin(&duel(RuleSetName::Hcg), "Blue"), Window::new());
    receive(&mut red, &send(&mut blue, "", Stance::Hold));
    let path = send(&mut red, "", Stance::Hold);
    receive(&mut blue, &path);
    (blue, red, path)
}

fn order(window: &mut Window, line: &str) {
    let order = Order::parse(line, window.game().scenario()).unwrap();
    assert!(window.app_mut().act(Action::Order(order)), "{line}");
    window.settle();
}

/// Says yes to everything, and charges, closes or fires, in that order.
fn attack(game: &Game, side: Side) -> Action {
    if let Waiting::Answer(question) = game.waiting() {
        return Action::Answer(question.choices[0]);
    }
    let view = game.view();
    let enemies = || game.scenario().units_of(side.enemy()).filter_map(|unit| view.units[unit].at);
    let gap = |hex: hexmap::Hex| enemies().map(|enemy| enemy.distance(hex)).min();
    let rank = |order: &Order| match order {
        Order::Charge { .. } => Some((0, None)),
        Order::Move { piece: Piece::Unit(unit), path, .. } => {
            let (before, after) = (gap(view.units[*unit].at?), gap(*path.last()?));
            (after < before).then_some((1, after))
        }
        Order::Fire { .. } => Some((2, None)),
        _ => None,
    };
    let orders = game.situation().legal_orders().into_iter().filter(|order| rank(order).is_some());
    Action::Order(orders.min_by_key(rank).unwrap_or(Order::End))
}

#[test]
fn two_windows_with_their_own_settings_play_a_whole_game() {
    for &rules in RuleSetName::ALL {
        let mut draft = scenarios::built_in("crossroads").unwrap().draft();
        (draft.rules, draft.turns) = (rules, 5);
        let game = Game::new(Scenario::new(draft).unwrap(), Dice::seeded(11));
        let (mut side, mut files) = (Side::First, 0);
        let mut windows = [begin(&game, game.scenario()[side].name.as_str()), Window::new()];
        while windows[side].game().stage() != Some(Stage::Finished) {
            while windows[side].game().stage() == Some(Stage::Playing) {
                let action = attack(windows[side].game(), side);
                assert!(windows[side].app_mut().act(action));
            }
            windows[side].settle();
            let path = send(&mut windows[side], "Yours", [Stance::Auto, Stance::Auto, Stance::Hold][files % 3]);
            assert!(!std::fs::read_to_string(&path).unwrap().contains("seed"));
            (side, files) = (side.enemy(), files + 1);
            open(&mut windows[side], &path);
            assert!(files == 1 || windows[side].has("Its earlier history is just what you sent."), "{files}");
            assert!(!windows[side].has_containing("amiss") && !windows[side].has_containing("cannot be checked"));
            windows[side].click("Skip to the present");
        }
        let [blue, red] = [0, 1].map(|index| windows[index].game());
        let rolls = blue.log().iter().filter(|line| !line.dice.is_empty()).count();
        assert!(files >= 4 && rolls > 10, "under {rules}, {files} files and {rolls} rolls are hardly a game");
        assert_eq!((blue.view(), blue.log()), (red.view(), red.log()));
        assert!(blue.view().outcome.is_some() && blue.verify().is_ok());
    }
}

#[test]
fn the_friend_reads_the_note_watches_and_can_touch_only_his_own_side() {
    let (mut blue, path) = first_file();
    blue.drag_hexes(&["C1", "B1"]);
    blue.command_key(Key::Z);
    assert!(!blue.app_mut().act(Action::Order(Order::End)));
    assert_eq!(blue.game().entry_count(), 3);

    let mut red = Window::open(&path);
    assert!(red.has("Note from Blue: Come and get me") && red.has("28th at C6"));
    red.click("Watch what happened");
    assert!(red.has("28th at C7") && red.has("Standing order: Hold"));
    red.drag_hexes(&["C1", "C2"]);
    assert_eq!(last_order(&red), "move 54e C2");
    (0..3).for_each(|_| red.command_key(Key::Z));
    assert_eq!((last_order(&red), red.game().entry_count()), ("end", 3));
    red.drag_hexes(&["C1", "B1"]);
    red.click("End orders");

    let (reply, mut blue) = (send(&mut red, "", Stance::Auto), blue.restart());
    open(&mut blue, &path);
    assert!(blue.has("Waiting for Red. Open the file that comes back."));
    open(&mut blue, &reply);
    assert!(blue.has("28th at C7") && blue.has("54e at C1"), "it starts from Blue's last order");
    blue.click("Skip to the present");
    blue.drag_hexes(&["C7", "C8"]);
    assert_eq!(last_order(&blue), "move 28th C8");
}

#[test]
fn a_file_that_is_not_what_was_sent_is_pointed_out() {
    let ((blue, path), mut red) = (first_file(), Window::new());
    receive(&mut red, &path);
    red.click("End orders");
    let honest = std::fs::read_to_string(send(&mut red, "", Stance::Auto)).unwrap();
    let files = [
        (honest.clone(), "just what you sent"),
        (honest.replace("move 28th C7", "move 28th C7 face N"), "Step 1 (turn 1, “move 28th C7 face N”) is the first"),
        (honest.replacen("reactions: (Hold, Ask)", "reactions: (Auto, Ask)", 1), "a standing order that Blue did not"),
        (honest.replacen("standing_order: Hold", "standing_order: Auto", 1), "does not answer the file that you sent"),
        (honest.replace("Come and get me", "I give up"), "The notes in your name"),
        (honest.replace("turns: 3", "turns: 9"), "The scenario is not the one"),
        (honest.replace("\"commander_move\": 5", "\"commander_move\": 9"), "is 9, and you sent 5"),
    ];
    // The honest file comes last, since playing on from it changes what this computer has kept.
    let mut blue = blue.restart();
    for (index, (text, finding)) in files.into_iter().enumerate().rev() {
        let path = blue.folder().join("back.ron");
        std::fs::write(&path, text).unwrap();
        open(&mut blue, &path);
        assert!(blue.has_containing(finding), "{finding}");
        assert_eq!(blue.has_containing("Something is amiss in this file"), index > 0);
        blue.click("Skip to the present");
    }
}

#[test]
fn a_player_whose_friend_moves_first_is_told_so() {
    let (mut red, mut blue) = (begin(&far_apart(), "Red"), Window::new());
    receive(&mut blue, &send(&mut red, "", Stance::Auto));
    open(&mut red, &send(&mut blue, "", Stance::Auto));
    assert!(red.has("You play Red. Blue must move first, so send the file back."));
}

#[test]
fn opening_the_file_again_goes_on_from_the_last_die() {
    let (mut blue, mut red, path) = with_dice_agreed();
    order(&mut blue, "fire 28th 54e");
    let log = blue.game().log().to_vec();
    let mut blue = blue.restart();
    if blue.has("Discard it") {
        blue.click("Discard it");
    }
    open(&mut blue, &path);
    blue.click("Go on");
    assert_eq!(blue.game().log(), log);
    order(&mut blue, "end");
    open(&mut red, &send(&mut blue, "", Stance::Auto));
    assert!(red.has("Its earlier history is just what you sent.") && !red.has_containing("this turn over"));
}

#[test]
fn starting_a_turn_over_gives_the_same_dice_and_is_marked() {
    let (mut blue, mut red, path) = with_dice_agreed();
    let first_die = |window: &Window| window.game().log().iter().flat_map(|line| &line.dice).next().copied();
    order(&mut blue, "fire 28th 54e");
    order(&mut blue, "end");
    let seen = first_die(&blue);
    send(&mut blue, "", Stance::Auto);
    open(&mut blue, &path);
    blue.click("Start the turn over");
    assert_eq!(blue.game().entry_count(), 1);

    // Opening the file once more does not wipe the mark.
    let mut blue = blue.restart();
    receive(&mut blue, &path);
    order(&mut blue, "fire 42nd 8e");
    assert_eq!(first_die(&blue), seen);
    order(&mut blue, "end");
    open(&mut red, &send(&mut blue, "", Stance::Auto));
    assert!(red.has_containing("Blue started this turn over once."));
}

#[test]
fn playing_a_turn_in_two_windows_at_once_is_marked_too() {
    let (mut blue, mut red, path) = with_dice_agreed();
    let mut second = blue.another();
    receive(&mut second, &path);
    order(&mut blue, "fire 28th 54e");
    order(&mut second, "end");
    open(&mut red, &send(&mut second, "", Stance::Auto));
    assert!(red.has_containing("Blue started this turn over once."));
}

#[test]
fn a_copy_that_the_friend_only_saved_is_told_from_one_that_he_sent() {
    let (mut blue, mut red, _) = with_dice_agreed();
    order(&mut blue, "end");
    let saved = save(&blue, "only-saved.ron", blue.game());
    open(&mut red, &saved);
    assert!(red.has_containing("Blue saved this file, but has not sent it.") && !red.has("Start the turn over"));
    assert_eq!(red.game().stage(), Some(Stage::Sent));
}

#[test]
fn two_players_can_share_a_computer() {
    let (mut window, _) = first_file();
    window.menu("Game", "Play as Red instead…");
    window.click("Change sides");
    window.click("Skip to the present");
    window.drag_hexes(&["C1", "C2"]);
    window.click("End orders");
    let path = send(&mut window, "", Stance::Auto);
    open(&mut window, &path);
    assert!(window.has_containing("You play Blue.") && window.has("Its earlier history is just what you sent."));
}

#[test]
fn a_game_that_format_1_began_goes_on() {
    let frozen = Path::new(env!("CARGO_MANIFEST_DIR")).join("frozen/format-1/hcg-by-file.ron");
    let (mut blue, mut red) = (Window::new(), Window::new());
    receive(&mut red, &frozen);
    order(&mut red, "fire x a");
    while red.game().stage() == Some(Stage::Playing) {
        order(&mut red, "end");
    }
    let path = send(&mut red, "", Stance::Auto);
    assert!(!std::fs::read_to_string(&path).unwrap().contains("seed"));
    open(&mut blue, &path);
    assert!(blue.has_containing("Red's dice in this turn cannot be checked") && !blue.has_containing("amiss"));
    blue.click("Skip to the present");
    order(&mut blue, "fire a x");
    assert!(blue.game().dice_since_received() > 0);
}

#[test]
fn a_file_that_cannot_be_written_loses_neither_the_note_nor_the_turn() {
    let mut blue = begin(&duel(RuleSetName::Hcg), "Blue");
    blue.click("End orders");
    blue.key_until(egui::Key::F6, "Send the file…");
    blue.key(egui::Key::Enter);
    blue.type_into("Note", "Twice written");
    blue.click("Save the file…");
    blue.pick_file(blue.folder().join(format!("{}.ron", "long".repeat(100))));
    blue.click("OK");
    assert!(blue.game().can_undo());
    blue.click("Save the file…");
    let path = blue.folder().join("sent.ron");
    blue.pick_file(&path);
    assert_eq!(load(&path).log().iter().filter(|line| line.text.contains("Twice written")).count(), 1);
}

#[test]
fn a_far_goal_is_never_sent_and_stands_when_the_file_comes_back() {
    let (mut blue, mut red) = (begin(&far_apart(), "Blue"), Window::new());
    blue.click("Order the brigade: Kempt");
    blue.drag_hexes(&["C9", "E9"]);
    blue.click("End orders");
    let path = send(&mut blue, "", Stance::Hold);
    assert_eq!(load(&path).goals(), Default::default());
    receive(&mut red, &path);
    red.click("End orders");
    receive(&mut blue, &send(&mut red, "", Stance::Hold));
    blue.click("End orders");
    assert_eq!(["28th", "42nd"].map(|id| place(&blue, id).unwrap()), ["C8", "E8"]);
}

#[test]
fn a_file_with_secrets_shows_its_receiver_none_of_the_senders() {
    use linstock_tests::terms::{ambush, game_of, tells_of_red};
    for &rules in RuleSetName::ALL {
        let (mut red, mut blue) = (begin(&game_of(ambush(rules)), "Red"), Window::new());
        assert!(red.has("Zq rifles at E6") && !red.has("Blue scouts at A1"));
        let path = send(&mut red, "", Stance::Hold);
        let text = String::from_utf8_lossy(&std::fs::read(&path).unwrap()).into_owned();
        assert!(!text.contains("Zq rifles") && !text.contains("lie still") && !text.contains("hidden"));
        receive(&mut blue, &path);
        assert!(blue.has("Blue's own plan.") && !tells_of_red(&blue.all_words()));
        blue.click("Show the timeline");
        blue.click("To the start");
        blue.click("Play on from here");
        assert!(!blue.has("Seen as") && !blue.has("Start a separate game"));
        blue.click("Design");
        assert!(!tells_of_red(&scenarios::scenario_to_string(blue.draft()).unwrap()));
        blue.click("Play");
        assert!(blue.has("Close the timeline"), "the game is still the draft's");
    }
}

#[test]
fn a_players_notes_are_never_sent_and_are_there_when_the_game_comes_back() {
    let write = |window: &mut Window, text: &str| {
        window.menu("Game", "Notes and photographs…");
        window.type_text(text);
        window.click("Done");
    };
    let notes =
        |window: &Window| window.game().journal().notes().iter().map(|note| note.text.clone()).collect::<String>();
    let mut blue = begin(&far_apart(), "Blue");
    write(&mut blue, "A feint.");
    let sent = send(&mut blue, "", Stance::Hold);
    write(&mut blue, " He will fall for it.");
    assert!(!std::fs::read_to_string(&sent).unwrap().contains("feint"));

    let mut red = Window::new();
    receive(&mut red, &sent);
    write(&mut red, "Nothing stirs.");
    let answer = send(&mut red, "", Stance::Hold);
    let mut blue = blue.another();
    receive(&mut blue, &answer);
    assert_eq!([notes(&blue), notes(&red)], ["A feint. He will fall for it.", "Nothing stirs."]);
}

#[test]
fn the_side_offered_is_the_one_that_was_giving_orders_and_not_the_one_that_must_answer() {
    let game = after(duel(RuleSetName::Hcg), &["reactions Red ask", "move 28th C5"]);
    assert_eq!(game.waiting().acting(), Some(Side::Second));
    let mut window = window_on(&game);
    window.menu("Game", "Play by file…");
    window.click("Begin");
    assert_eq!(window.game().by_file().unwrap().holder, Side::First);
}
