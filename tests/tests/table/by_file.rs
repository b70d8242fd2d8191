use super::*;
use egui::Key;
use rules::{Action, ByFile, LineKind, Order, Side, Stance, Waiting};

fn begin(game: &Game, side: &str) -> Window {
    let mut window = window_on(game);
    window.menu("Game", "Play by file…");
    window.click(&format!("I play {side}"));
    window.click("Begin");
    window
}

fn send(window: &mut Window, note: &str, standing_order: Stance) -> PathBuf {
    let path = window.folder().join(format!("sent-{}.ron", window.game().entry_count()));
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

/// Blue's window, which has fallen back with the 28th and sent the file.
fn first_file() -> (Window, PathBuf) {
    let mut blue = begin(&after(duel(RuleSetName::Hcg), &["reactions Red hold"]), "Blue");
    blue.drag_hexes(&["C6", "C7"]);
    blue.click("End orders");
    let path = send(&mut blue, "Come and get me", Stance::Hold);
    (blue, path)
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
fn two_windows_play_a_whole_game_and_end_as_one_game_does() {
    for &rules in RuleSetName::ALL {
        let mut draft = scenarios::built_in("crossroads").unwrap().draft();
        (draft.rules, draft.turns) = (rules, 5);
        let mut alone = Game::new(Scenario::new(draft).unwrap(), Dice::seeded(11));
        let mut side = alone.waiting().acting().unwrap();
        let mut windows = [Window::new(), Window::new()];
        windows[side] = begin(&alone, alone.scenario()[side].name.as_str());
        let mut files = 0;
        loop {
            while alone.waiting().acting() == Some(side) {
                let action = attack(&alone, side);
                alone.act(&action).unwrap();
                assert!(windows[side].app_mut().act(action));
            }
            windows[side].settle();
            let standing_order = [Stance::Auto, Stance::Auto, Stance::Hold][files % 3];
            let path = send(&mut windows[side], "Yours", standing_order);
            alone.set_stance(side, standing_order);
            (side, files) = (side.enemy(), files + 1);
            alone.set_stance(side, Stance::Ask);
            open(&mut windows[side], &path);
            assert!(files == 1 || windows[side].has("Its earlier history is just what you sent."), "{files}");
            windows[side].click("Skip to the present");
            if alone.view().outcome.is_some() {
                break;
            }
        }
        let story = |game: &Game| -> Vec<_> {
            game.log().iter().filter(|line| line.kind != LineKind::Note).map(ToString::to_string).collect()
        };
        let rolls = alone.log().iter().filter(|line| !line.dice.is_empty()).count();
        assert!(files >= 4 && rolls > 20, "under {rules}, {files} files and {rolls} rolls are hardly a game");
        for window in &windows {
            assert_eq!((window.game().view(), story(window.game())), (alone.view(), story(&alone)));
        }
    }
}

#[test]
fn the_friend_reads_the_note_watches_and_can_touch_only_his_own_side() {
    let (mut blue, path) = first_file();
    blue.drag_hexes(&["C4", "C3"]);
    blue.command_key(Key::Z);
    assert!(!blue.app_mut().act(Action::Order(Order::End)));
    assert_eq!(blue.game().entry_count(), 3);

    let mut red = Window::open(&path);
    assert!(red.has("Note from Blue: Come and get me") && red.has("28th at C6"));
    red.click("Watch what happened");
    assert!(red.has("28th at C7") && red.has("Standing order: Hold"));
    red.drag_hexes(&["C4", "C5"]);
    assert_eq!(last_order(&red), "move 54e C5");
    (0..3).for_each(|_| red.command_key(Key::Z));
    assert_eq!((last_order(&red), red.game().entry_count()), ("end", 3));
    red.drag_hexes(&["C4", "C3"]);
    red.click("End orders");

    let (reply, mut blue) = (send(&mut red, "", Stance::Auto), blue.restart());
    open(&mut blue, &path);
    assert!(blue.has("Waiting for Red. Open the file that comes back."));
    open(&mut blue, &reply);
    assert!(blue.has("28th at C7") && blue.has("54e at C4"), "it starts from Blue's last order");
    blue.click("Skip to the present");
    blue.drag_hexes(&["C7", "C8"]);
    assert_eq!(last_order(&blue), "move 28th C8");
}

#[test]
fn a_file_that_is_not_what_was_sent_is_pointed_out() {
    let (blue, path) = first_file();
    let sent = load(&path);
    let returned = |mut game: Game, lines: &[&str]| {
        game.set_by_file(None);
        game = after(game, lines);
        game.set_by_file(Some(ByFile::new(sent.by_file().unwrap().id, Side::First, game.entry_count())));
        scenarios::game_to_string(&game.to_saved()).unwrap()
    };
    let honest = returned(sent.clone(), &["end"]);
    let files = [
        (honest.clone(), "just what you sent"),
        (returned(sent.clone(), &["undo", "undo", "move 28th B6", "end", "end"]), "Step 1 (turn 1, “move 28th B6”)"),
        (returned(sent.clone(), &["undo"]), "It lacks step 2"),
        (returned(sent.clone(), &["end", "move 42nd E7"]), "Step 4 (turn 2, “move 42nd E7”) is an order for your side"),
        (returned(sent.clone(), &["umpire remove 42nd", "end"]), "is an umpire's edit"),
        (returned(sent.clone(), &["reactions Blue auto", "end"]), "Your standing order is not"),
        (honest.replace("turns: 3", "turns: 9"), "The scenario is not the one"),
        (honest.replace("\"commander_move\": 5", "\"commander_move\": 9"), "is 9, and you sent 5"),
        (honest.replace("seed: 5", "seed: 6"), "another seed"),
    ];
    let mut blue = blue.restart();
    for (index, (text, finding)) in files.into_iter().enumerate() {
        let path = blue.folder().join("back.ron");
        std::fs::write(&path, text).unwrap();
        open(&mut blue, &path);
        assert!(blue.has_containing(finding), "{finding}");
        assert_eq!(blue.has_containing("not the game as you sent it"), index > 0);
        blue.click("Skip to the present");
    }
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
fn only_the_fifty_games_last_sent_keep_their_records() {
    let (blue, _) = first_file();
    let path = blue.folder().join("settings/settings.json");
    let read = || serde_json::from_str::<serde_json::Value>(&std::fs::read_to_string(&path).unwrap()).unwrap();
    let sent = |settings: &serde_json::Value| -> Vec<String> {
        settings.as_object().unwrap().keys().filter(|name| name.starts_with("sent in game")).cloned().collect()
    };
    let mut settings = read();
    let oldest = sent(&settings).remove(0);
    for serial in 1..50 {
        let name = format!("sent in game {serial} by side 1");
        settings[&name] = settings[&oldest].clone();
        settings[&name]["serial"] = serial.into();
    }
    std::fs::write(&path, settings.to_string()).unwrap();

    let mut blue = blue.restart();
    let game = save(&blue, "another.ron", &duel(RuleSetName::Hcg));
    open(&mut blue, &game);
    blue.menu("Game", "Play by file…");
    ["Begin", "End orders"].into_iter().for_each(|button| blue.click(button));
    send(&mut blue, "", Stance::Auto);
    let kept = sent(&read());
    assert!(kept.len() == 50 && !kept.contains(&oldest), "{kept:?}");
}
