//! Random legal games on random boards, under every rule set.

use crate::battles::random_battle;
use crate::player::Player;
use crate::{is_over, reloaded, saved_text};
use rand::RngExt;
use rules::{Damage, Dice, Game, Mark, Order, Phase, RuleSetName, Status, Waiting};
use std::collections::BTreeSet;

/// Set `LINSTOCK_GAMES` to hunt for longer.
fn seeds(usual: u64) -> impl Iterator<Item = (u64, RuleSetName)> {
    let games = std::env::var("LINSTOCK_GAMES").ok().and_then(|games| games.parse().ok()).unwrap_or(usual);
    (0..games).flat_map(|seed| RuleSetName::ALL.iter().map(move |&rules| (seed, rules)))
}

fn new_game(seed: u64, rules: RuleSetName) -> Game {
    let mut dice = Dice::seeded(seed);
    dice.real = [seed.is_multiple_of(2), seed.is_multiple_of(3)];
    Game::new(random_battle(seed, rules), dice)
}

fn assert_sound(game: &Game, seed: u64) {
    let (view, scenario, mut taken) = (game.view(), game.scenario(), BTreeSet::new());
    let is_settled = matches!(game.waiting(), Waiting::Order(_));
    for unit in scenario.units() {
        let (seen, id) = (view.units[unit], scenario.id_of(unit));
        assert_eq!(seen.at.is_some(), matches!(seen.status, Status::Ready | Status::Routed), "seed {seed}: {id}");
        if let Some(at) = seen.at {
            assert!(taken.insert(at), "seed {seed}: two units at {at}");
            assert!(scenario.board().contains(at) && !scenario.board().cell(at).river, "seed {seed}: {id} at {at}");
        }
        assert!(
            matches!(seen.status, Status::Ready | Status::NotArrived) || seen.marks.is_empty() || seen.halt.is_some(),
            "seed {seed}: {id} {seen:?}"
        );
        let fights = view.fights.iter().any(|&(a, b)| a == unit || b == unit);
        assert!(!is_settled || fights == seen.marks.has(Mark::InMelee), "seed {seed}: {id}");
        if let (Damage::Hits { red, .. }, true) = (seen.damage, is_settled) {
            assert!((red as i32) < scenario[unit].hits_to_rout, "seed {seed}: {id} should have routed");
        }
        if let (Damage::Casualties { casualties, stamina }, true) = (seen.damage, is_settled) {
            assert_eq!(seen.marks.has(Mark::Shaken), casualties >= stamina, "seed {seed}: {id}");
            assert!(casualties <= stamina || view.phase == Phase::Shooting, "seed {seed}: {id} should have tested");
        }
    }
    assert!(view.turn <= scenario.draft().turns);
}

#[test]
fn games_reach_their_end_and_replay_as_they_were_played() {
    let mut rules_cited = BTreeSet::new();
    for (seed, rules) in seeds(150) {
        let (mut game, mut player) = (new_game(seed, rules), Player::new(seed));
        for lines in 0.. {
            assert_sound(&game, seed);
            assert!(lines < 50_000, "seed {seed} never ends");
            if is_over(&game) {
                break;
            }
            let (wild, before) =
                (player.wild_line(&game), (game.revision(), game.view(), game.log().len(), game.waiting()));
            if game.command(&wild).is_err() {
                assert_eq!(
                    before,
                    (game.revision(), game.view(), game.log().len(), game.waiting()),
                    "seed {seed}: {wild}"
                );
                assert_eq!(game.prompt().is_some(), matches!(game.waiting(), Waiting::Answer(_)));
                let line = player.legal_line(&game);
                game.command(&line).unwrap_or_else(|refusal| panic!("seed {seed}: {line}: {refusal}"));
            }
        }
        game.verify().unwrap_or_else(|difference| panic!("seed {seed}: {difference}"));
        rules_cited.extend(game.log().iter().filter_map(|line| line.rule).map(|rule| rule.to_string()));
    }
    for rule in
        ["H5", "H6", "H7", "H8", "H9", "H10", "R1", "R2", "R3", "C1", "C4", "C5", "K2", "K3", "K4", "K5", "K6", "K7"]
    {
        assert!(rules_cited.contains(rule), "no game reached {rule}");
    }
}

#[test]
fn every_listed_order_is_accepted_and_reads_back_from_its_line() {
    for (seed, rules) in seeds(25) {
        let (mut game, mut player) = (new_game(seed, rules), Player::new(seed));
        while !is_over(&game) {
            let situation = game.situation();
            let is_sampled = matches!(game.waiting(), Waiting::Order(_)) && player.0.random_bool(0.3);
            for order in situation.legal_orders().into_iter().filter(|_| is_sampled) {
                let line = order.to_line(game.scenario());
                assert_eq!(Order::parse(&line, game.scenario()), Ok(order.clone()));
                situation.check(&order).unwrap_or_else(|refusal| panic!("seed {seed}: {line}: {refusal}"));
            }
            game.command(&player.legal_line(&game)).unwrap();
        }
    }
}

#[test]
fn saving_and_reloading_at_any_pause_changes_nothing() {
    let mut pauses = BTreeSet::new();
    for (seed, rules) in seeds(12) {
        let (mut straight, mut player) = (new_game(seed, rules), Player::new(seed));
        let mut resumed = straight.clone();
        for _ in 0..120 {
            if is_over(&straight) {
                break;
            }
            resumed = reloaded(&resumed);
            assert_eq!((resumed.waiting(), resumed.view()), (straight.waiting(), straight.view()), "seed {seed}");
            pauses.insert(format!("{:?}", straight.waiting())[..4].to_owned());
            let wild = player.wild_line(&straight);
            // Only one of the two games sees this, so a refusal that spent a die would part them.
            if straight.clone().command(&wild).is_err() {
                straight.command(&wild).unwrap_err();
            }
            let line = player.legal_line(&straight);
            [&mut straight, &mut resumed].into_iter().for_each(|game| game.command(&line).unwrap());
        }
        assert_eq!(resumed.log(), straight.log(), "seed {seed}");
        assert_eq!(saved_text(&resumed), saved_text(&straight), "seed {seed}");
    }
    assert_eq!(pauses.len(), 3, "orders, answers and dice should all have been awaited: {pauses:?}");
}

#[test]
fn undo_restores_the_game_and_redo_repeats_the_order() {
    let mut undone = 0;
    for (seed, rules) in seeds(15) {
        let (mut game, mut player) = (new_game(seed, rules), Player::new(seed));
        let state = |game: &Game| (game.view(), game.log().to_vec(), game.waiting(), game.entry_count());
        while !is_over(&game) {
            let before = state(&game);
            game.command(&player.legal_line(&game)).unwrap();
            let after = state(&game);
            let has_dice = after.1.iter().any(|line| line.entry + 1 == after.3 && !line.dice.is_empty());
            assert!(!(has_dice && game.can_undo()), "seed {seed}: a die could be taken back");
            if after.3 > before.3 && game.can_undo() {
                game.undo().unwrap();
                assert_eq!(state(&game), before, "seed {seed}");
                game.redo().unwrap();
                assert_eq!(state(&game), after, "seed {seed}");
                undone += 1;
            }
        }
        game.verify().unwrap();
    }
    assert!(undone > 100);
}
