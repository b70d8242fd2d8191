//! Hidden troops and fog of war (T6).

use crate::battles::{pick, random_draft};
use crate::player::Player;
use crate::{game, play, reloaded, unit};
use hexmap::{Board, Hex};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use rules::{
    Audience, Computer, Detail, Dice, Game, Level, Order, Piece, Rule, RuleSetName, Scenario, Side, Status, UnitView,
    Viewer, Waiting,
};
use std::sync::atomic::AtomicBool;

const BLUE: Viewer = Viewer::Side(Side::First);
const RED: Viewer = Viewer::Side(Side::Second);
const FOG: &str = "options: (fog_of_war: true),";

fn seen(game: &Game, viewer: Viewer, id: &str) -> UnitView {
    let Some(Piece::Unit(unit)) = game.scenario().piece(id) else { panic!("no unit {id}") };
    game.seen_by(viewer).view().units[unit]
}

fn log_of(game: &Game, viewer: Viewer) -> String {
    game.seen_by(viewer).log().iter().map(|line| format!("{line}\n")).collect()
}

fn hex(name: &str) -> Option<Hex> {
    name.parse().ok()
}

/// Red's `x` lies hidden in an orchard at G7, and holds its fire.
fn ambush(rules: &str, blue: &str) -> Game {
    let terms = format!(r#"rules: {rules}, board: (terrain: {{Orchard: ["G7"]}}),"#);
    let red = r#"units: [(id: "x", name: "Lurkers", kind: Infantry, at: "G7", hidden: true), (id: "y", kind: Infantry, at: "G9")]"#;
    let mut game = game(&terms, &format!("units: [{blue}]"), red, Dice::real());
    play(&mut game, "reactions Red hold");
    game
}

#[test]
fn cover_hides_a_unit_from_all_but_its_neighbours() {
    let mut game = ambush("Hcg", r#"(id: "a", kind: Infantry, at: "G5")"#);
    assert_eq!((seen(&game, BLUE, "x").status, seen(&game, BLUE, "x").at), (Status::Unknown, None));
    assert!(seen(&game, RED, "x").is_concealed);
    let refusal = game.command("fire a x").unwrap_err();
    assert!(refusal.rule == Some(Rule::T6) && !refusal.reason.contains("Lurkers"), "{refusal}");
    play(&mut game, "move a G6");
    assert_eq!(seen(&game, BLUE, "x").at, hex("G7"));
    assert!(!seen(&game, RED, "x").is_concealed && !game.can_undo());
}

#[test]
fn an_unknown_unit_blocks_no_sight() {
    let mut game = ambush("Hcg", r#"(id: "a", kind: FootArtillery, at: "G5")"#);
    play(&mut game, "fire a y; roll blue");
    assert_eq!(unit(&game, "y").damage, rules::Damage::Hits { red: 1, incremental: 0 });
    assert!(!log_of(&game, BLUE).contains("Lurkers"));
}

#[test]
fn a_move_or_a_charge_ends_beside_an_unknown_unit() {
    for (rules, orders) in [
        ("Hcg", "move a G6 G7"),
        ("Hcg", "charge a y via G6 H6 H7 H8"),
        ("BlackPowder", "order a move G6 G7; roll 1; roll 1"),
    ] {
        let mut game = ambush(rules, r#"(id: "a", kind: LightCavalry, at: "G5", move: 4)"#);
        play(&mut game, orders);
        assert_eq!((unit(&game, "a").at, seen(&game, BLUE, "x").at), (hex("G6"), hex("G7")), "{orders}");
        assert!(game.view().fights.is_empty() && log_of(&game, BLUE).contains("comes upon the enemy"));
    }
}

#[test]
fn a_shot_gives_a_hidden_unit_away_for_good() {
    let mut game = ambush("Hcg", r#"(id: "a", kind: Infantry, at: "G5")"#);
    play(&mut game, "end; fire x a; roll red; end; end; end; end; end");
    assert_eq!((game.view().turn, seen(&game, BLUE, "x").at), (4, hex("G7")));
}

#[test]
fn a_unit_that_crosses_a_gap_in_fog_leaves_a_mark_where_it_was_last_seen() {
    // The woods leave only column G in view.
    let terms = format!(r#"{FOG} board: (terrain: {{Woods: ["E6", "F6", "F5", "H5", "H6", "I6"]}}),"#);
    let red = r#"units: [(id: "x", name: "Hussars", kind: LightCavalry, at: "E7")]"#;
    let mut game = game(&terms, r#"units: [(id: "a", kind: Infantry, at: "G2")]"#, red, Dice::real());
    play(&mut game, "reactions Blue hold; end");
    assert_eq!((seen(&game, BLUE, "x").status, seen(&game, BLUE, "x").last_seen), (Status::Unknown, None));
    play(&mut game, "move x F7 G7 H7");
    assert_eq!((seen(&game, BLUE, "x").status, seen(&game, BLUE, "x").last_seen), (Status::Unknown, hex("G7")));
    let log = log_of(&game, BLUE);
    assert!(log.contains("Hussars is sighted at G7") && !log.contains("H7") && !log.contains("E7"), "{log}");
    assert_eq!(log_of(&reloaded(&game), BLUE), log);
}

#[test]
fn in_fog_cover_hides_a_unit_again_in_the_second_turn_after_it_fired() {
    let terms = format!(r#"{FOG} board: (terrain: {{Orchard: ["G7"]}}),"#);
    let mut game = game(
        &terms,
        r#"units: [(id: "a", kind: Infantry, at: "G5")]"#,
        r#"units: [(id: "x", kind: Infantry, at: "G7")]"#,
        Dice::real(),
    );
    play(&mut game, "end; fire x a; roll red; end");
    assert_eq!(seen(&game, BLUE, "x").at, hex("G7"));
    play(&mut game, "end; end");
    assert_eq!((seen(&game, BLUE, "x").at, seen(&game, BLUE, "x").last_seen), (None, hex("G7")));
}

#[test]
fn sleepers_see_only_their_neighbours() {
    let mut game = game(
        FOG,
        r#"units: [(id: "a", kind: Infantry, at: "G5")]"#,
        r#"units: [(id: "x", kind: Infantry, at: "G7", asleep: true)]"#,
        Dice::real(),
    );
    assert_eq!((seen(&game, RED, "a").at, seen(&game, BLUE, "x").at), (None, hex("G7")));
    play(&mut game, "move a G6");
    assert_eq!(seen(&game, RED, "a").at, hex("G6"));
}

#[test]
fn a_side_is_told_nothing_of_the_other_sides_secrets() {
    let terms = r#"events: [
(name: "Signal", known_to: "Red", when: Turn(1), then: [Say("Wait for the horn.")]),
(name: "Trap", when: Turn(3), then: [Arrive(who: "x")]),
(name: "Dusk", when: Turn(9), then: [End]),
],"#;
    let red = r#"briefing: "They suspect nothing.", units: [(id: "x", kind: Infantry, at: "G7", hidden: true, on_call: true), (id: "y", kind: Infantry, at: "G9")]"#;
    let game = game(terms, r#"units: [(id: "a", kind: Infantry, at: "G2")]"#, red, Dice::real());
    assert!(
        log_of(&game, RED).contains("horn")
            && !log_of(&game, BLUE).contains("horn")
            && !log_of(&game, BLUE).contains("Signal")
    );
    assert_eq!([BLUE, RED].map(|viewer| game.seen_by(viewer).view().events.len()), [0, 1]);
    let draft = game.scenario().draft();
    for audience in [Audience::Side(Side::First), Audience::BothSides] {
        let text = linstock_scenarios::scenario_to_string(&draft.shown_to(audience)).unwrap();
        assert!(["Signal", "Trap", "suspect", "G7"].iter().all(|secret| !text.contains(secret)), "{text}");
        assert_eq!(
            draft.terms_words(&draft.numbers(), audience).events,
            [(2, "In turn 9, the game ends and is scored.".to_owned())]
        );
    }
    assert_eq!(draft.terms_words(&draft.numbers(), Audience::Side(Side::Second)).events.len(), 3);
}

/// All that Blue is shown, and the order that each level of the computer would give for him.
fn shown_to_blue(game: &Game, player_seed: u64, with_strong: bool) -> Vec<String> {
    let seen = game.seen_by(BLUE);
    let situation = seen.situation();
    let mut shown = vec![
        format!("{:?}", seen.view()),
        format!("{:?}", seen.log()),
        format!("{:?}", seen.events(0..seen.log().len())),
    ];
    if game.waiting() != Waiting::Order(Side::First) {
        return shown;
    }
    let orders = situation.legal_orders();
    shown.push(format!("{orders:?} {:?}", situation.threats_to(Side::First)));
    let mut player = Player::new(player_seed);
    for _ in 0..4 {
        let order = &orders[player.0.random_range(0..orders.len())];
        shown.push(format!("{:?}", situation.check(order)));
        if !matches!(
            order,
            Order::End | Order::NextPhase | Order::Case { .. } | Order::Rocket { .. } | Order::Charge { .. }
        ) {
            shown.push(format!("{:?}", situation.odds(order, Detail::Results)));
        }
    }
    for line in (0..20)
        .map(|_| player.wild_line(game))
        .filter(|line| !line.starts_with("umpire") && line != "undo" && line != "redo")
    {
        shown.push(format!("{line}: {:?}", game.clone().command(&line)));
    }
    for &level in Level::ALL.iter().filter(|&&level| with_strong || level != Level::Strong) {
        let advice = Computer::new(level, 1).decide(&game.decision().unwrap(), &AtomicBool::new(false)).unwrap();
        shown.push(format!("{level}: {advice:?} {}", advice.reason(game.scenario())));
    }
    shown
}

/// T6's own test. Two games differ only in where one Red unit starts, and get the same orders while it is unknown in both.
#[test]
fn nothing_that_a_side_is_shown_depends_on_where_an_unknown_unit_is() {
    let games: u64 = std::env::var("LINSTOCK_GAMES").map_or(250, |text| text.parse().unwrap());
    let (mut compared, mut searched) = (0, [0; 2]);
    for (seed, (index, &rules)) in
        (0..games).flat_map(|seed| RuleSetName::ALL.iter().enumerate().map(move |rules| (seed, rules)))
    {
        let rng = &mut ChaCha8Rng::seed_from_u64(seed);
        let mut draft = random_draft(seed, rules);
        draft.options.fog_of_war = seed.is_multiple_of(2);
        draft.first = Some(draft.sides[0].name.clone());
        draft.sides.iter_mut().for_each(|side| side.setup_zone.clear());
        draft.sides[1].units[0].hidden = true;
        draft.sides[1].units[0].arrives = 1;
        let board = Board::new(&draft.board);
        let is_taken = |hex: Hex| {
            draft.sides.iter().any(|side| {
                side.units.iter().any(|unit| unit.at == hex)
                    || side.commanders.iter().any(|commander| commander.at == hex)
            })
        };
        let cover: Vec<Hex> = board
            .hexes()
            .filter(|&hex| {
                draft.numbers().cover(board.cell(hex).terrain.cover) > 0 && !board.cell(hex).river && !is_taken(hex)
            })
            .collect();
        if cover.len() < 2 {
            continue;
        }
        let mut twins = [(); 2].map(|()| {
            draft.sides[1].units[0].at = pick(rng, &cover);
            let mut game = Game::new(Scenario::new(draft.clone()).unwrap(), Dice::seeded(seed));
            play(&mut game, "reactions 2 hold");
            game
        });
        let id = draft.sides[1].units[0].id.as_str();
        let mut player = Player::new(seed);
        for step in 0..12 {
            let is_unknown = |game: &Game| {
                seen(game, BLUE, id).status == Status::Unknown && seen(game, BLUE, id).last_seen.is_none()
            };
            if !twins.iter().all(|game| is_unknown(game) && !game.is_over())
                || twins[0].view().active != Some(Side::First)
            {
                break;
            }
            let with_strong = step == 1 && searched[index] < 2;
            searched[index] += u32::from(with_strong);
            let [one, other] = twins.each_ref().map(|game| shown_to_blue(game, seed + step, with_strong));
            for (one, other) in one.iter().zip(&other) {
                assert_eq!(one, other, "seed {seed} under {rules}, step {step}");
            }
            compared += 1;
            let order = player.legal_order(&twins[0]);
            if !matches!(order, Order::Move { .. } | Order::Face { .. } | Order::Form { .. } | Order::Command { .. }) {
                continue;
            }
            for game in &mut twins {
                game.order(&order).unwrap();
            }
        }
    }
    assert!(compared > games && searched == [2; 2], "only {compared} positions were compared");
}

#[test]
fn neither_a_house_rule_nor_a_later_event_tells_of_a_secret() {
    let terms = r#"events: [(name: "Plot", known_to: "Red", when: Turn(2), then: []),
        (name: "Sequel", when: After(event: "Plot"), then: [End]), (name: "Last", when: After(event: "Sequel"), then: [End])],"#;
    let red = r#"units: [(id: "x", name: "Lurkers", kind: Infantry, at: "G9", hidden: true, move: 3)]"#;
    let game = game(terms, r#"units: [(id: "a", kind: Infantry, at: "A1")]"#, red, Dice::real());
    let draft = game.scenario().draft();
    let told = Side::BOTH.map(rules::Audience::Side);
    assert_eq!(told.map(|audience| draft.shown_to(audience).events.len()), [0, 3]);
    assert_eq!(told.map(|audience| draft.house_rule_lines_for(audience).concat().contains("Lurkers")), [false, true]);
}

#[test]
fn a_refusal_does_not_confirm_a_guess_at_a_secret_name() {
    let terms = r#"events: [(name: "Trap", by: "Red", known_to: "Red", when: Turn(1), then: [End])],"#;
    let red = r#"units: [(id: "lurkers", kind: Infantry, at: "G9", hidden: true)]"#;
    let terms = format!(r#"{terms} board: (terrain: {{Woods: ["G9"]}}),"#);
    let mut game = game(&terms, r#"units: [(id: "a", kind: Infantry, at: "G5")]"#, red, Dice::real());
    for (right, wrong) in [("fire a lurkers", "fire a lurkerz"), ("do Trap", "do Trp")] {
        assert_eq!(game.command(right).unwrap_err(), game.command(wrong).unwrap_err());
    }
}
