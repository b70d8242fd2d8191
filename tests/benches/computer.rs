//! How fast and how well the computer plays. Name sections to run only those: `-- speed growth`.
//! `search`, `strong` and `mirror` take some minutes each.
//!
//! Its figures are shares of games and whole runs on several threads, so it keeps its own time.

use hexmap::Hex;
use rules::{
    Action, Computer, Dice, Ending, Game, Level, Order, Piece, Report, RuleSetName, Scenario, Share, Side, Simulation,
    Trial,
};
use scenarios::{BattleRecipe, FieldRecipe};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Instant;

/// No weight was tuned on a board of these seeds.
const FRESH_SEEDS: u64 = 9000;
const QUICK: [Level; 2] = [Level::Quick; 2];

fn main() {
    let words: Vec<String> = std::env::args().skip(1).collect();
    let sections: [(&str, fn()); 8] = [
        ("speed", speed),
        ("growth", growth),
        ("quick", quick),
        ("levels", levels),
        ("search", search),
        ("strong", strong),
        ("powder", powder),
        ("mirror", mirror),
    ];
    let is_named = |name: &str| words.iter().any(|word| word == name);
    let runs_all = !sections.iter().any(|(name, _)| is_named(name));
    // `cargo test --all-targets` starts benchmarks too, without `--bench`.
    for (name, section) in sections.into_iter().filter(|(name, _)| is_named("--bench") && (runs_all || is_named(name)))
    {
        println!("{name}");
        section();
    }
}

fn built_in(name: &str) -> Arc<Scenario> {
    Arc::new(Scenario::new(scenarios::built_in(name).unwrap().draft()).unwrap())
}

fn built_ins() -> Vec<(&'static str, Arc<Scenario>)> {
    let all = scenarios::built_ins().iter().map(|scenario| (scenario.name, built_in(scenario.name)));
    all.filter(|(_, scenario)| scenario.draft().rules == RuleSetName::Hcg).collect()
}

fn generated(count: u64, (columns, rows, units): (u32, u32, usize), mirrored: bool) -> Vec<Arc<Scenario>> {
    let battle = |seed: u64| {
        let mut field = FieldRecipe::new(FRESH_SEEDS + seed, columns, rows);
        field.mirrored = mirrored;
        Arc::new(Scenario::new(BattleRecipe::new(field, units).draft()).unwrap())
    };
    (0..count).map(battle).collect()
}

fn small_boards(count: u64, mirrored: bool) -> Vec<Arc<Scenario>> {
    generated(count, (13, 11, 8), mirrored)
}

/// The report, and the seconds that it took.
fn timed(scenario: &Arc<Scenario>, games: u32, players: [Level; 2], threads: usize) -> (Report, f64) {
    let (mut trial, start) = (Trial::new(games, 1, players), Instant::now());
    trial.threads = threads;
    (Simulation::new(scenario.clone(), trial).run(drop), start.elapsed().as_secs_f64())
}

/// What a level scores against another from each of these sides of each board, with a draw as half.
fn score(boards: &[Arc<Scenario>], games: u32, [level, other]: [Level; 2], sides: &[Side]) -> String {
    let (mut points, mut played) = (0.0, 0);
    for (seed, (board, &side)) in (1..).zip(boards.iter().flat_map(|board| sides.iter().map(move |side| (board, side))))
    {
        let players = if side == Side::First { [level, other] } else { [other, level] };
        let report = Simulation::new(board.clone(), Trial::new(games, seed, players)).run(drop);
        points += report.score(side).value * f64::from(games);
        played += games;
    }
    let Share { value, low, high, .. } = Share::of(points, played);
    format!("{:.1}% of {played} games ({:.0} to {:.0}%)", 100.0 * value, 100.0 * low, 100.0 * high)
}

/// Where the system says.
fn peak_memory() -> Option<String> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let kib: f64 =
        status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next())?.parse().ok()?;
    Some(format!("{:.1} MiB", kib / 1024.0))
}

fn speed() {
    let farm = built_in("la-haye-sainte");
    let [(on_two, two), (on_one, one)] = [2, 1].map(|threads| timed(&farm, 1000, QUICK, threads));
    println!("  1,000 quick games of la-haye-sainte: {two:.1} s on two threads, {one:.1} s on one");
    println!("  two threads are {:.2} times as fast; the same report: {}", one / two, on_one == on_two);
    println!("  peak memory: {}", peak_memory().unwrap_or("not known here".to_owned()));
}

fn growth() {
    for &rules in RuleSetName::ALL {
        let sizes =
            [(13, 11, 12), (41, 35, 120)].map(|size| (under(rules, generated(8, size, false)), 1200 / size.2 as u32));
        // A machine's speed drifts, so the sizes take turns, and each board's best time counts.
        let mut best = [[(f64::MAX, 0.0); 8]; 2];
        for board in (0..8).cycle().take(8 * 5) {
            for ((boards, games), best) in sizes.iter().zip(&mut best) {
                let (report, seconds) = timed(&boards[board], *games, QUICK, 1);
                best[board] = (best[board].0.min(1e3 * seconds / f64::from(*games)), report.mean_turns());
            }
        }
        let [small, large] =
            best.map(|best| best.iter().fold((0.0, 0.0), |sum, (ms, turns)| (sum.0 + ms / 8.0, sum.1 + turns / 8.0)));
        let cost = large.0 / small.0;
        println!("  {rules}: {:.1} ms for {:.1} turns, and {:.1} ms for {:.1}", small.0, small.1, large.0, large.1);
        println!("  {cost:.1} times the cost for a game, {:.1} for a turn", cost * small.1 / large.1);
    }
}

fn under(rules: RuleSetName, boards: Vec<Arc<Scenario>>) -> Vec<Arc<Scenario>> {
    let change = |board: Arc<Scenario>| {
        let mut draft = board.draft().clone();
        draft.rules = rules;
        Arc::new(Scenario::new(draft).unwrap())
    };
    boards.into_iter().map(change).collect()
}

/// The order of a player who charges with everything, and else closes with the enemy, and else fires.
fn headlong(game: &Game, side: Side) -> Order {
    let (situation, view) = (game.situation(), game.view());
    let enemies = || game.scenario().units_of(side.enemy()).filter_map(|unit| view.units[unit].at);
    let gap = |hex: Hex| enemies().map(|enemy| enemy.distance(hex)).min();
    let rank = |order: &Order| match order {
        Order::Charge { via, .. } => Some((0, Some(via.len() as i32))),
        Order::Move { piece: Piece::Unit(unit), path, .. } => {
            let (before, after) = (gap(view.units[*unit].at?), gap(*path.last()?));
            (after < before).then_some((1, after))
        }
        Order::Fire { .. } => Some((2, None)),
        _ => None,
    };
    situation.legal_orders().into_iter().filter(|order| rank(order).is_some()).min_by_key(rank).unwrap_or(Order::End)
}

fn levels() {
    for &rules in RuleSetName::ALL {
        let boards = under(rules, small_boards(100, false));
        println!("  {rules}, quick against easy: {}", score(&boards, 3, [Level::Quick, Level::Easy], &Side::BOTH));
        let mut points = 0.0;
        for (seed, (board, side)) in (0..).zip(boards.iter().flat_map(|board| Side::BOTH.map(|side| (board, side)))) {
            let (mut game, mut computer) =
                (Game::new(board.clone(), Dice::seeded(seed)), Computer::new(Level::Quick, seed));
            while let Some(decision) = game.decision() {
                let action = if decision.side() == side {
                    computer.decide(&decision, &AtomicBool::new(false)).unwrap().action
                } else {
                    Action::Order(headlong(&game, decision.side()))
                };
                game.act(&action).unwrap();
            }
            points += game.view().outcome.unwrap().winner.map_or(0.5, |winner| f64::from(winner == side));
        }
        println!("  {rules}, quick against charging with everything: {:.1}% of 200 games", points / 2.0);
    }
}

fn quick() {
    let against_random = [Level::Quick, Level::Random];
    for (name, scenario) in built_ins() {
        println!("  against random, {name}: {}", score(&[scenario], 100, against_random, &Side::BOTH));
    }
    println!("  against random, generated: {}", score(&small_boards(25, false), 10, against_random, &Side::BOTH));
    for (name, boards, games) in
        [("crossroads", vec![built_in("crossroads")], 1000), ("mirrored", small_boards(25, true), 40)]
    {
        for level in [Level::Quick, Level::Random] {
            println!(
                "  {level} against itself, {name}, first side: {}",
                score(&boards, games, [level; 2], &[Side::First])
            );
        }
    }
}

fn search() {
    for name in scenarios::built_ins().iter().map(|scenario| scenario.name) {
        let mut game = Game::new(built_in(name), Dice::seeded(1));
        let mut computers = [1, 2].map(|seed| Computer::new(Level::Strong, seed));
        let (mut longest, mut start) = (0.0_f64, Instant::now());
        while let Some(decision) = game.decision() {
            let action = computers[decision.side()].decide(&decision, &AtomicBool::new(false)).unwrap().action;
            game.act(&action).unwrap();
            if action == Action::Order(Order::End) {
                longest = longest.max(std::mem::replace(&mut start, Instant::now()).elapsed().as_secs_f64());
            }
        }
        println!("  the longest strong activation of {name}: {longest:.2} s");
    }
}

fn strong() {
    for &rules in RuleSetName::ALL {
        // Under Black Powder it is nearer to its target, and so needs more games.
        let boards = under(rules, small_boards(if rules == RuleSetName::Hcg { 100 } else { 200 }, false));
        for side in Side::BOTH {
            let score = score(&boards, 2, [Level::Strong, Level::Quick], &[side]);
            println!("  {rules}, against quick, as the {side:?} side: {score}");
        }
    }
}

fn mirror() {
    let mirrored = small_boards(30, true);
    println!(
        "  strong against itself, mirrored, first side: {}",
        score(&mirrored, 2, [Level::Strong; 2], &[Side::First])
    );
}

fn powder() {
    let farm = built_in("la-haye-sainte-black-powder");
    let (report, seconds) = timed(&farm, 1000, QUICK, 2);
    let memory = peak_memory().unwrap_or("not known here".to_owned());
    println!("  1,000 quick games of la-haye-sainte-black-powder: {seconds:.1} s on two threads; peak memory {memory}");
    let [first, second] = Side::BOTH.map(|side| format!("{} {}", farm[side].name, report.wins[side]));
    println!("  {first}, {second}, {} draws; {} ended by a break", report.draws, report.ended_by(Ending::Break));
    let mut crossroads = scenarios::built_in("crossroads").unwrap().draft();
    crossroads.rules = RuleSetName::BlackPowder;
    for board in [farm, Arc::new(Scenario::new(crossroads).unwrap())] {
        for side in Side::BOTH {
            let score = score(std::slice::from_ref(&board), 200, [Level::Quick, Level::Random], &[side]);
            println!("  against random, {} as {}: {score}", board.draft().title, board[side].name);
        }
    }
}
