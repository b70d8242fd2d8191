//! Saved games of each format open where they were, replay, and play on. Each position is worked out from the rules.

use crate::{contents_of, frozen};
use rules::{Damage, Game, Secret, Side, Stage, Stance, UnitIx, Waiting};
use scenarios::Contents;

pub fn taken_up(contents: Contents) -> Game {
    let Contents::Game(saved) = contents else { panic!("not a saved game") };
    Game::from_saved(*saved).unwrap_or_else(|fault| panic!("{fault}"))
}

pub fn open(format: u32, name: &str) -> Game {
    taken_up(contents_of(&frozen(format, name)))
}

fn awaited(game: &Game) -> String {
    let (side, id) = (|side| game.scenario().side_name(side), |unit: UnitIx| game.scenario().id_of(unit));
    match game.waiting() {
        Waiting::Order(acting) => format!("{} orders", side(acting)),
        Waiting::Answer(question) => {
            let choices: Vec<&str> = question.choices.iter().map(|choice| choice.name()).collect();
            let about = question.about.map(|enemy| format!(" on {}", id(enemy))).unwrap_or_default();
            format!("{:?} of {}{about}: {}", question.kind, id(question.unit), choices.join("/"))
        }
        Waiting::Dice(call) => format!("{} rolls {} {}", side(call.side), call.count, call.die),
        Waiting::Over(outcome) => format!("{:?}, won by {}", outcome.ending, side(outcome.winner.unwrap())),
        other => panic!("{other:?}"),
    }
}

/// "x G6 N Line 1+2 blown": hits are Red+IH, or casualties.
fn unit(game: &Game, unit: UnitIx) -> String {
    let seen = game.view().units[unit];
    let damage = match seen.damage {
        Damage::Hits { red, incremental } => format!("{red}+{incremental}"),
        Damage::Casualties { casualties, .. } => casualties.to_string(),
        other => panic!("{other:?}"),
    };
    let id = game.scenario().id_of(unit);
    let Some(at) = seen.at else { return format!("{id} {}", seen.status.name()) };
    let mut words = vec![format!("{id} {at} {} {} {damage}", seen.facing, seen.formation.name())];
    words.extend(seen.marks.iter().map(|mark| mark.name().to_owned()));
    words.extend((seen.men_lost > 0).then(|| format!("men {} officer {}", seen.men_lost, seen.officer_wounds)));
    words.join(" ")
}

/// The turn, phase and score, what the game waits for, and every piece.
fn position(game: &Game) -> String {
    let (view, scenario) = (game.view(), game.scenario());
    let heading = format!("Turn {} {:?} {}-{}", view.turn, view.phase, view.score[0], view.score[1]);
    let commanders = scenario.commanders().map(|commander| {
        let seen = view.commanders[commander];
        format!("{} {} {}", scenario.id_of(commander), seen.at.unwrap(), seen.status.name())
    });
    let pieces = scenario.units().map(|index| unit(game, index)).chain(commanders);
    [heading, awaited(game)].into_iter().chain(pieces).collect::<Vec<_>>().join("; ")
}

/// The game opens at `saved`, and the lines take it to `reached`. So does a copy that today's program has saved.
#[track_caller]
fn check_game(game: &Game, saved: &str, lines: &str, reached: &str) {
    let text = scenarios::game_to_string(&game.to_saved()).unwrap();
    for mut game in [game.clone(), taken_up(scenarios::from_bytes(text.as_bytes()).unwrap())] {
        assert_eq!(position(&game), saved);
        game.verify().unwrap();
        lines.split(';').for_each(|line| game.command(line).unwrap_or_else(|refusal| panic!("{line}: {refusal}")));
        assert_eq!(position(&game), reached);
        game.verify().unwrap();
    }
}

/// The same for the game of this name in each format.
#[track_caller]
fn check(name: &str, saved: &str, lines: &str, reached: &str) -> [Game; 2] {
    let games = [1, 2].map(|format| open(format, name));
    games.iter().for_each(|game| check_game(game, saved, lines, reached));
    games
}

fn notes(game: &Game) -> Vec<&str> {
    game.log().iter().filter_map(|line| Some(line.text.strip_prefix("Note")?.split_once(": ")?.1)).collect()
}

#[test]
fn hcg_in_set_up() {
    check(
        "hcg-set-up",
        "Turn 1 SetUp 0-0; Blue orders; a H4 SW Column 0+0; x G6 N Line 0+0",
        "place a G4; end",
        "Turn 1 Orders 0-0; Blue orders; a G4 SW Column 0+0; x G6 N Line 0+0",
    );
}

#[test]
fn hcg_at_a_reaction_shot() {
    let games = check(
        "hcg-reaction-shot",
        "Turn 1 Orders 0-0; ReactionShot of x on a: yes/no; a G5 S Line 0+0; x G6 N Line 0+0",
        "yes",
        "Turn 1 Orders 0-0; Blue orders; a G5 S Line 1+0; x G6 N Line 0+0",
    );
    for game in games {
        assert_eq!(Side::BOTH.map(|side| game.stance(side)), [Stance::Hold, Stance::Ask]);
        assert_eq!(notes(&game), ["Wait for it."]);
    }
}

#[test]
fn hcg_at_closing_fire() {
    // The charger deals 3 against 1, which costs the defender a Red hit besides.
    check(
        "hcg-closing-fire",
        "Turn 1 Orders 0-0; ClosingFire of x on a: yes/no; a G5 S Line 0+0; x G6 N Line 0+0",
        "yes; end; roll star; roll blue",
        "Turn 1 Orders 0-0; Red orders; a G5 S Line 1+1 in_melee; x G6 N Line 2+0 in_melee",
    );
}

#[test]
fn hcg_at_a_parting_shot() {
    check(
        "hcg-parting-shot",
        "Turn 1 Orders 0-0; PartingShot of x on a: yes/no; a G5 S Line 0+0; x G6 N Line 0+0",
        "yes",
        "Turn 1 Orders 0-0; Blue orders; a G5 S Line 0+1; x G7 N Line 0+0",
    );
}

#[test]
fn hcg_at_a_recall_from_a_chart_rocket() {
    check(
        "hcg-recall",
        "Turn 1 Orders 0-0; Recall of x: yes/no; a G2 S Line 0+0; x G6 N Line 0+0 blown disordered",
        "yes",
        "Turn 1 Orders 0-0; Blue orders; a G2 S Line 0+0; x G9 N Line 0+0 blown disordered",
    );
}

#[test]
fn hcg_after_a_walking_rocket_and_among_the_dice_of_case() {
    // With the 1, 2 and 3 that have fallen, four dice are neither 0 nor the highest.
    check(
        "hcg-dice",
        "Turn 1 Orders 0-0; Blue rolls 4 d10; a G2 S Line 0+0; b C2 S Line 0+0; x G7 N Line 0+0; \
         y C5 N Line 1+0 disordered",
        "roll 4; roll 0; roll 9; roll 9; roll 7; roll 2",
        "Turn 1 Orders 0-0; Blue orders; a G2 S Line 0+0; b C2 S Line 0+0; x G7 N Line 0+2 men 20 officer 1; \
         y C5 N Line 1+0 disordered",
    );
}

#[test]
fn hcg_by_file_goes_on_without_its_seed() {
    let start = "Turn 1 Orders 0-0; Red orders; a G4 S Line 0+0; x G6 N Line 1+0";
    let games = check("hcg-by-file", start, "face x NE", &start.replace("G6 N ", "G6 NE "));
    for mut game in games {
        let by_file = game.by_file().unwrap();
        assert_eq!((game.seed(), by_file.id, by_file.holder, game.can_undo()), (None, 77, Side::Second, false));
        game.use_secret(Secret::new([1; 32]));
        game.command("fire x a").unwrap();
        assert_eq!((game.dice_since_received(), game.stage()), (1, Some(Stage::Playing)));
        assert!(!scenarios::game_to_string(&game.to_saved()).unwrap().contains("seed"));
    }
}

/// The frozen game by file is the only one whose seed has dice to come, so it is read here as an ordinary game.
#[test]
fn a_seed_gives_the_same_dice_as_ever() {
    let text = std::fs::read_to_string(frozen(1, "hcg-by-file")).unwrap().replace("by_file:", "//");
    let mut game = taken_up(scenarios::from_bytes(text.as_bytes()).unwrap());
    // ChaCha8 gives the seed 1815 the d6s 5 3 3, which have fallen, and then 6 5 5 3 4 1: a miss, a tie for
    // initiative, Red first, and a hit.
    ["fire x a", "end", "fire x a"].into_iter().for_each(|line| game.command(line).unwrap());
    assert_eq!(position(&game), "Turn 2 Orders 0-0; Red orders; a G4 S Line 1+0; x G6 N Line 1+0");
}

#[test]
fn hcg_finished_after_an_umpires_edits() {
    let end = "Turn 1 Orders 4-0; LastTurn, won by Blue; a G6 SE Square 0+0; x G11 N Line 1+2 blown; y removed; \
        z B11 N Line 0+0; g G2 wounded";
    let games = check("hcg-finished", end, "note Again?", end);
    for mut game in games {
        assert_eq!(notes(&game), ["Gut gespielt, \"Général\"."]);
        assert_eq!(game.command("end").unwrap_err().rule, Some(rules::Rule::H10));
    }
}

#[test]
fn black_powder_at_closing_fire() {
    check(
        "black-powder-closing-fire",
        "Turn 1 Command 0-0; ClosingFire of x on a: yes/evade/no; a G5 S Line 0; x G6 N Skirmish 0",
        "evade",
        "Turn 1 Command 0-0; Blue orders; a G5 S Line 0; x G8 N Skirmish 0",
    );
}

#[test]
fn black_powder_at_an_evasion() {
    check(
        "black-powder-evade",
        "Turn 1 Command 0-0; Evade of x on a: yes/no; a G5 S Line 0; x G6 S Skirmish 0",
        "yes",
        "Turn 1 Command 0-0; Blue orders; a G5 S Line 0; x G8 S Skirmish 0",
    );
}

#[test]
fn black_powder_at_a_countercharge() {
    check(
        "black-powder-countercharge",
        "Turn 1 Command 0-0; Countercharge of x on a: yes/no; a G5 S Line 0; x G6 N Line 0",
        "yes",
        "Turn 1 Command 0-0; Blue orders; a G5 S Line 0 in_melee; x G6 N Line 0 in_melee",
    );
}

#[test]
fn black_powder_at_a_ride_back_from_a_square() {
    check(
        "black-powder-ride-back",
        "Turn 1 Command 0-0; RideBack of a on x: yes/no; a G5 S Line 0; x G6 N Square 0; g G2 well",
        "yes",
        "Turn 1 Command 0-0; Blue orders; a G1 S Line 0; x G6 N Square 0; g G2 well",
    );
}

#[test]
fn black_powder_at_a_step_into_works() {
    check(
        "black-powder-step-in",
        "Turn 1 HandToHand 1-5; StepIn of a on x: yes/no; a G5 S Line 0; x removed; y G8 N Line 0; z A11 N Line 0; w B11 N Line 0",
        "yes",
        "Turn 1 Command 6-0; Red orders; a G6 S Line 0; x removed; y G8 N Line 0; z A11 N Line 0; w B11 N Line 0",
    );
}

#[test]
fn black_powder_at_a_sweeping_charge() {
    check(
        "black-powder-sweeping-charge",
        "Turn 1 HandToHand 1-0; SweepingCharge of a on y: yes/no; a G4 S Line 0; x removed; y G8 N Line 0; \
         z A11 N Line 0; w B11 N Line 0",
        "no; retire",
        "Turn 1 Command 1-0; Red orders; a G1 S Line 0; x removed; y G8 N Line 0; z A11 N Line 0; w B11 N Line 0",
    );
}

#[test]
fn black_powder_at_a_sweeping_advance() {
    check(
        "black-powder-sweeping-advance",
        "Turn 1 HandToHand 1-0; SweepingAdvance of a: yes/retire/no; a G4 S Line 0; x removed; y G8 N Line 0; \
         z A11 N Line 0; w B11 N Line 0",
        "yes",
        "Turn 1 Command 1-0; Red orders; a G7 S Line 0; x removed; y G8 N Line 0; z A11 N Line 0; w B11 N Line 0",
    );
}

#[test]
fn black_powder_at_a_recall_from_a_chart_rocket() {
    check(
        "black-powder-recall",
        "Turn 1 Shooting 0-0; Recall of x: yes/no; a G2 S Line 0; x G6 N Line 0 blown disordered",
        "yes",
        "Turn 1 Shooting 0-0; Blue orders; a G2 S Line 0; x G9 N Line 0 blown disordered",
    );
}

#[test]
fn black_powder_after_case_and_among_the_dice_of_a_volley() {
    // First Fire makes four dice, of which a 4 and a 5 have fallen. Both saves fail, and so does Crack's re-roll.
    check(
        "black-powder-dice",
        "Turn 1 Shooting 0-0; Blue rolls 2 d6; a G4 S Line 0; b C2 S Line 0; x G6 N Line 0; \
         y C7 N Line 1 men 20 officer 0",
        "roll 1; roll 2; roll 1; roll 1; roll 1",
        "Turn 1 Shooting 0-0; Blue orders; a G4 S Line 0; b C2 S Line 0; x G6 N Line 2; y C7 N Line 1 men 20 officer 0",
    );
}

#[test]
fn black_powder_finished_after_a_brigades_order_and_an_umpires_edit() {
    let end =
        "Turn 1 Command 0-0; Conceded, won by Blue; a G5 S Line 0; b H5 S Line 0; x G10 N Line 3 shaken; g G2 well";
    let games = check("black-powder-finished", end, "note Again?", end);
    for mut game in games {
        assert_eq!(notes(&game), ["The pub is closing."]);
        assert_eq!(game.command("end").unwrap_err().rule, Some(rules::Rule::K6));
    }
}

/// The reader refuses a word or a field that it does not know, so none of these can be renamed unnoticed.
#[test]
fn every_kind_of_event_is_still_read() {
    for (format, name) in [(1, "hcg-events"), (1, "black-powder-events"), (2, "hcg-events")] {
        assert!(matches!(contents_of(&frozen(format, name)), Contents::Game(_)));
    }
}

#[test]
fn a_game_keeps_a_built_in_profile_that_has_since_changed() {
    // To today's program, a game begun when British Line had a stamina of 9 looks like this.
    let text = std::fs::read_to_string(frozen(1, "black-powder-dice")).unwrap().replacen("stamina: 3", "stamina: 9", 1);
    let game = taken_up(scenarios::from_bytes(text.as_bytes()).unwrap());
    assert_eq!(game.view().units[0].damage, Damage::Casualties { casualties: 0, stamina: 9 });
}
