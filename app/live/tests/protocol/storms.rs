//! Whole games through kills, power cuts, cut lines and changes of host.

use crate::table::{Table, order};
use crate::{from_text, game_of, skirmish, text_of};
use linstock_live::{Happening, State};
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rules::{Act, Action, Computer, Favour, Level, RuleSetName, Side, Stance};
use std::collections::BTreeSet;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

fn choose_act(table: &Table, node: usize, random: &mut ChaCha8Rng) -> Option<Act> {
    let (game, player) = (table.game(node), table.player(node));
    let whims = [Act::Undo, Act::Ask(Favour::TakeBack), Act::Reactions(*Stance::ALL.choose(random)?)];
    let whim = match game.live()?.asked() {
        Some(_) => Some(Act::Consent(random.random())),
        None => whims.choose(random).cloned().filter(|_| random.random_ratio(1, 60)),
    };
    if let Some(act) = whim.filter(|act| game.judge(player, act).is_ok()) {
        return Some(act);
    }
    let decision = game.decision().filter(|_| game.is_holders_move())?;
    let level = if random.random() { Level::Random } else { Level::Easy };
    let act = match Computer::new(level, random.random()).decide(&decision, &AtomicBool::new(false))?.action {
        Action::Answer(answer) => Act::Answer(answer),
        action => order(&action.to_line(game.scenario())),
    };
    Some(if game.judge(player, &act).is_ok() { act } else { order("end") })
}

/// Returns what the game was waiting for.
fn strike(table: &mut Table, random: &mut ChaCha8Rng) -> &'static str {
    let node = random.random_range(0..table.nodes.len());
    let (game, has_seat) = (table.game(node).clone(), |node| table.game(node).live().unwrap().own_side().is_some());
    let waiting = game.waiting().name();
    // A power cut loses the acts since the last die. The other players have them, unless they have lost them too.
    let is_elsewhere = (0..table.nodes.len())
        .any(|other| other != node && has_seat(other) && table.length(other) >= table.length(node));
    let may_host = has_seat(node);
    let copy = match random.random_range(0..4) {
        0 => from_text(&text_of(&game)),
        1 if is_elsewhere => table.nodes[node].synced.clone().unwrap(),
        _ => game,
    };
    match random.random_range(0..3) {
        _ if node == table.host => table.restart_as_host(node, copy),
        0 => table.cut(node),
        1 if may_host => table.restart_as_host(node, copy),
        _ => table.restart_as_guest(node, copy),
    }
    waiting
}

/// Returns what it was waiting for at each blow.
fn play_through_a_storm(seed: u64) -> Vec<&'static str> {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let mut draft = skirmish([RuleSetName::Hcg, RuleSetName::BlackPowder][seed as usize % 2]);
    draft.options.fog_of_war = seed.is_multiple_of(7);
    let mut table = Table::of_two_with_id(game_of(draft), seed);
    if seed.is_multiple_of(5) {
        table.add_player("Cleo", Side::First);
        table.add_player("Dan", Side::Second);
        table.add_guest("Eve");
    }
    for node in 0..table.nodes.len().min(2) {
        table.act(node, Act::Reactions(Stance::Ask)).unwrap();
    }
    for node in 0..table.nodes.len() {
        table.nodes[node].synced = Some(table.game(node).clone());
    }
    let (nodes, mut blows) = (table.nodes.len(), Vec::new());
    for step in 0.. {
        assert!(
            step < 200_000,
            "game {seed} is stuck: {:?}",
            (0..nodes).map(|node| table.words(node)).collect::<Vec<_>>()
        );
        if (0..nodes).all(|node| table.game(node).is_over() && table.length(node) == table.length(0)) {
            break;
        }
        let node = random.random_range(0..nodes);
        match random.random_range(0..40 * nodes) {
            0 => blows.push(strike(&mut table, &mut random)),
            1..5 => table.pass(Duration::from_millis(200)),
            _ if node != table.host && !table.is_connected(node) => table.connect(node),
            _ if table.deliver(node, random.random()) => {}
            _ if table.state(node) == State::Playing && table.nodes[node].unanswered == 0 => {
                choose_act(&table, node, &mut random).into_iter().for_each(|act| table.wish(node, act));
            }
            _ => {}
        }
    }
    table.assert_alike();
    let chain = table.game(0).live().unwrap().acts();
    for (index, node) in table.nodes.iter().enumerate() {
        assert!(node.differences.is_empty() && table.words(index).is_empty(), "game {seed}: {}", table.words(index));
        // No order that any player was ever shown is lost, and no die falls again.
        let shown = node.told.iter().filter_map(|told| if let Happening::Act(act) = told { Some(act) } else { None });
        let has_seat = table.game(index).live().unwrap().own_side().is_some();
        assert!(!has_seat || shown.into_iter().all(|act| chain.contains(act)), "game {seed}");
    }
    table.game(seed as usize % nodes).verify().unwrap();
    blows
}

#[test]
fn a_hundred_games_end_alike_with_no_order_lost() {
    let games = std::env::var("LINSTOCK_GAMES").map_or(100, |games| games.parse().unwrap());
    let blows: Vec<&str> = (0..games).flat_map(play_through_a_storm).collect();
    println!("{} kills and cuts in {games} games", blows.len());
    assert!(blows.len() as u64 > 3 * games);
    assert_eq!(blows.into_iter().collect::<BTreeSet<_>>(), ["answer", "dice", "order", "over"].into());
}
