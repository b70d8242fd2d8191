//! Random legal games on random boards, under every rule set.

use crate::battles::random_battle;
use crate::player::Player;
use crate::{reloaded, saved_text};
use rand::RngExt;
use rules::{
    CommanderStatus, Computer, Damage, Detail, Dice, Game, Level, Mark, Order, Phase, Piece, Rule, RuleSetName, Side,
    Status, View, Viewer, Waiting,
};
use std::collections::BTreeSet;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::AtomicBool;

/// To hunt for longer, set `LINSTOCK_GAMES` to the games under each rule set, and `LINSTOCK_SEED` to the first seed.
fn seeds(usual: u64) -> impl Iterator<Item = (u64, RuleSetName)> {
    let setting = |name: &str| std::env::var(name).ok().and_then(|text| text.parse().ok());
    let (first, games) = (setting("LINSTOCK_SEED").unwrap_or(0), setting("LINSTOCK_GAMES").unwrap_or(usual));
    (first..first + games).flat_map(|seed| RuleSetName::ALL.iter().map(move |&rules| (seed, rules)))
}

fn new_game(seed: u64, rules: RuleSetName) -> Game {
    let mut dice = Dice::seeded(seed);
    dice.real = [seed.is_multiple_of(2), seed.is_multiple_of(3)];
    Game::new(random_battle(seed, rules), dice)
}

fn assert_sound(game: &Game, view: &View) {
    let (scenario, is_settled) = (game.scenario(), matches!(game.waiting(), Waiting::Order(_)));
    for unit in scenario.units() {
        let (seen, id) = (view.units[unit], scenario.id_of(unit));
        assert_eq!(seen.at.is_some(), matches!(seen.status, Status::Ready | Status::Routed), "{id}");
        if let Some(at) = seen.at {
            assert!(view.units[..unit.index()].iter().all(|other| other.at != seen.at), "two units at {at}");
            assert!(scenario.board().contains(at) && !scenario.board().cell(at).river, "{id} at {at}");
        }
        let may_have_marks =
            matches!(seen.status, Status::Ready | Status::NotArrived | Status::Exited) || seen.halt.is_some();
        assert!(may_have_marks || seen.marks.is_empty(), "{id} {seen:?}");
        let fights = view.fights.iter().any(|&(a, b)| a == unit || b == unit);
        assert!(!is_settled || fights == seen.marks.has(Mark::InMelee), "{id}");
        if let (Damage::Hits { red, .. }, true) = (seen.damage, is_settled) {
            assert!((red as i32) < scenario[unit].hits_to_rout, "{id} should have routed");
        }
        if let (Damage::Casualties { casualties, stamina }, true) = (seen.damage, is_settled) {
            assert_eq!(seen.marks.has(Mark::Shaken), casualties >= stamina, "{id}");
            assert!(casualties <= stamina || view.phase == Phase::Shooting, "{id} should have tested");
        }
    }
    for &(a, b) in view.fights.iter().filter(|_| is_settled) {
        // Two hexes apart, they fight over a crossing. Under HCG a helper may have charged only another helper.
        let has_helpers = view.fights.iter().filter(|pair| pair.0 == b || pair.1 == b).count() > 1;
        let most = if has_helpers && scenario.draft().rules == RuleSetName::Hcg { i32::MAX } else { 2 };
        let gap = view.units[a].at.zip(view.units[b].at).map(|(from, to)| from.distance(to));
        assert!(gap.is_some_and(|gap| gap <= most) && scenario.side_of(a) != scenario.side_of(b), "{a:?} fights {b:?}");
    }
    for seen in &view.commanders {
        assert!(seen.at.is_none_or(|at| seen.status != CommanderStatus::Lost && scenario.board().contains(at)));
    }
    assert!(view.turn <= scenario.draft().turns);
    assert_eq!(game.prompt().is_some(), matches!(game.waiting(), Waiting::Answer(_)));
}

/// Asks all that a window would about an order and its unit.
fn assert_explained(game: &Game, order: &Order, with_odds: bool) {
    let situation = game.situation();
    assert!(!situation.check(order).unwrap().title.is_empty());
    if let Some(Piece::Unit(unit)) = order.piece() {
        assert!(situation.fire_zones(unit).iter().all(|zone| game.scenario().board().contains(zone.hex)));
        assert!(!situation.allowance(unit).contains('<'));
        assert!(situation.warnings(game.scenario().side_of(unit)).iter().all(|warning| !warning.text.is_empty()));
    }
    if with_odds && *order != Order::End && *order != Order::NextPhase {
        let outcomes = match situation.odds(order, Detail::Results) {
            Ok(odds) => odds.outcomes,
            // Odds would give away a range that must be guessed.
            Err(refusal) => return assert_eq!(refusal.rule, Some(Rule::R3), "{refusal}"),
        };
        assert!((outcomes.iter().map(|outcome| outcome.chance).sum::<f64>() - 1.0).abs() < 1e-9, "{order:?}");
    }
}

/// Plays a game out, among orders that are mostly refused. Adds each rule that it cites and each kind of question.
fn play_out(seed: u64, rules: RuleSetName, reached: &mut BTreeSet<String>) {
    let (mut game, mut player) = (new_game(seed, rules), Player::new(seed));
    let (mut computer, reload_at) = (Computer::new(Level::Quick, seed), player.0.random_range(0..150));
    for lines in 0.. {
        let view = game.view();
        assert_sound(&game, &view);
        assert!(lines < 50_000, "it never ends");
        match game.waiting() {
            Waiting::Over(_) => break,
            Waiting::Answer(question) => drop(reached.insert(format!("{:?}", question.kind))),
            _ => {}
        }
        if lines == reload_at {
            let resumed = Game::from_saved(game.to_saved()).unwrap();
            assert_eq!((resumed.waiting(), &resumed.view(), resumed.log()), (game.waiting(), &view, game.log()));
            game = resumed;
        }
        if matches!(game.waiting(), Waiting::Order(_)) && player.0.random_bool(0.03) {
            assert_explained(&game, &player.legal_order(&game), seed.is_multiple_of(50));
        }
        let (wild, before) = (player.wild_line(&game), (game.revision(), game.log().len(), game.waiting()));
        if game.command(&wild).is_err() {
            assert_eq!((before, view), ((game.revision(), game.log().len(), game.waiting()), game.view()), "{wild}");
            let decision = player.0.random_bool(0.02).then(|| game.decision()).flatten();
            let advice = decision.and_then(|decision| computer.decide(&decision, &AtomicBool::new(false)));
            let line = advice.map_or_else(|| player.legal_line(&game), |advice| advice.action.to_line(game.scenario()));
            game.command(&line).unwrap_or_else(|refusal| panic!("{line}: {refusal}"));
        }
    }
    if seed.is_multiple_of(10) {
        let again = reloaded(&game);
        for viewer in [Viewer::Umpire, Viewer::Side(Side::First), Viewer::Side(Side::Second)] {
            assert_eq!(again.seen_by(viewer).log(), game.seen_by(viewer).log());
        }
    }
    game.verify().unwrap();
    let cited: BTreeSet<Rule> = game.log().iter().filter_map(|line| line.rule).collect();
    reached.extend(cited.iter().map(Rule::to_string));
}

#[test]
fn games_reach_their_end_and_replay_as_they_were_played() {
    let mut reached = BTreeSet::new();
    let fails = |&(seed, rules): &(u64, RuleSetName)| {
        catch_unwind(AssertUnwindSafe(|| play_out(seed, rules, &mut reached))).is_err()
    };
    assert_eq!(seeds(150).filter(fails).collect::<Vec<_>>(), [], "these seeds failed");
    println!("Reached: {reached:?}");
    let rules = "H5 H6 H7 H8 H9 H10 R1 R2 R3 C1 C4 C5 K2 K3 K4 K5 K6 K7 T2 T3 T4 T5 T6";
    for wanted in rules.split(' ').chain(["ReactionShot", "ClosingFire", "SweepingAdvance"]) {
        assert!(reached.contains(wanted), "no game reached {wanted}");
    }
}

#[test]
fn every_listed_order_is_accepted_and_reads_back_from_its_line() {
    for (seed, rules) in seeds(25) {
        let (mut game, mut player) = (new_game(seed, rules), Player::new(seed));
        while !game.is_over() {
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
            if straight.is_over() {
                break;
            }
            resumed = reloaded(&resumed);
            assert_eq!((resumed.waiting(), resumed.view()), (straight.waiting(), straight.view()), "seed {seed}");
            pauses.insert(straight.waiting().name());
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
        while !game.is_over() {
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
