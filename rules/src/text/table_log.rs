//! The shared events in words.

use super::cue::Cue;
use super::log_line::LineKind::{Action, Manoeuvre, Upset};
use super::log_line::{LineKind, LogLine};
use super::terms_log;
use crate::base::{
    CommanderIx, CommanderStatus, Ending, Mark, Outcome, Phase, Piece, Rule, Side, Topic, UnitIx, capitalised, clipped,
    counted,
};
use crate::common::TurnRules;
use crate::engine::PositionRef;
use crate::scenario::{Formation, RuleSetName};
use crate::state::{Cause, Gait, Ride, TableEvent, TableRef};
use hexmap::Hex;

impl TableRef<'_> {
    /// A line that begins with the piece's name, and is placed where it stands.
    pub fn says(self, kind: LineKind, rule: Rule, piece: impl Into<Piece>, rest: impl std::fmt::Display) -> LogLine {
        let piece = piece.into();
        let text = format!("{} {rest}", self.scenario.name_of(piece));
        LogLine::new(kind, rule, text).of(self.scenario.side_of(piece)).at(self.place_of(piece))
    }

    fn slide(self, line: LogLine, piece: Piece, path: &[Hex], running: bool) -> LogLine {
        let whole: Vec<Hex> = self.place_of(piece).into_iter().chain(path.iter().copied()).collect();
        let cue = match whole[..] {
            [] => None,
            [only] => Some(Cue::Flash(only)),
            _ => Some(Cue::Slide { piece, path: whole, running }),
        };
        line.at(path.iter().copied()).showing(cue)
    }
}

pub(crate) fn log_line<R: TurnRules>(position: PositionRef<'_, R>, event: &TableEvent) -> Option<LogLine> {
    let table = position.table;
    let scenario = position.scenario;
    Some(match *event {
        TableEvent::TurnBegan(turn) => {
            LogLine::new(LineKind::Turn, None, format!("Turn {turn} of {}.", scenario.draft().turns))
        }
        TableEvent::Activated(side, phase) => {
            let phase = match phase {
                Phase::SetUp => "set-up",
                Phase::Orders => "activation",
                Phase::Command => "Command",
                Phase::Shooting => "Shooting",
                Phase::HandToHand => "Hand-to-hand",
            };
            LogLine::new(LineKind::Activation, None, format!("{}: {phase}.", scenario[side].name)).of(side)
        }
        TableEvent::HeldUp(piece) => {
            table.says(Manoeuvre, R::cite(Topic::Turn), piece, "is held up: its hex is taken.")
        }
        TableEvent::Moved { unit, ref path, gait: Gait::Umpire, facing } if table.at(unit) == path.last().copied() => {
            table.says(LineKind::Umpire, Rule::B4, unit, format!("is turned by the umpire to face {facing}."))
        }
        TableEvent::Moved { unit, ref path, gait, .. } => moved::<R>(table, unit, path, gait),
        TableEvent::Blocked { unit, way, gait } => {
            let (rule, deed) = if gait == Gait::StepBack {
                (R::cite(Topic::Charges), "step back")
            } else {
                (R::cite(Topic::Pieces), "go back")
            };
            let from = table.at(unit)?;
            let what = table.obstruction(unit, from, way)?;
            table.says(Action, rule, unit, format!("cannot {deed}: its way is barred by {what}.")).flashing()
        }
        TableEvent::LeftTable { unit, ref path, from, edge, .. } => {
            let line = table.says(
                Upset,
                R::cite(Topic::Rally),
                unit,
                format!("runs off the table by the {edge} edge at {}.", table.board().name(from)),
            );
            table.slide(line, unit.into(), &[&path[..], &[table.board().beyond(from, edge)]].concat(), true)
        }
        TableEvent::Faced(unit, facing) => {
            table.says(Manoeuvre, R::cite(Topic::Movement), unit, format!("faces {facing}."))
        }
        TableEvent::Formed(unit, formation) => {
            let deed = match (table.unit_state(unit).formation, formation) {
                (_, Formation::Limbered) => "limbers up.".to_owned(),
                (Formation::Limbered, _) => "unlimbers.".to_owned(),
                _ => format!("forms {formation}."),
            };
            table.says(Manoeuvre, R::cite(Topic::Movement), unit, deed).flashing()
        }
        TableEvent::FormationSet(unit, formation) => {
            table.says(LineKind::Umpire, Rule::B4, unit, format!("is put in {formation} by the umpire.")).flashing()
        }
        TableEvent::Marked(unit, mark, on) => marked::<R>(table, unit, mark, on)?,
        TableEvent::Removed { unit, cause } => removed(position, unit, cause),
        TableEvent::Rode { commander, ref path, ride } => rode::<R>(table, commander, path, ride)?,
        TableEvent::Fared(commander, status) => table
            .says(Upset, R::cite(Topic::Pieces), commander, format!("is {}.", status.name()))
            .flashing()
            .because(match status {
                CommanderStatus::Well => "",
                CommanderStatus::Wounded => "His side's command suffers.",
                CommanderStatus::Lost => "He takes no further part.",
            }),
        TableEvent::Captured { objective, side } => {
            let objective = scenario.objectives.get(objective as usize)?;
            let at = objective.at;
            let place = scenario.draft().hex_name(at);
            let text = format!("{place} passes to {}.", scenario[side].name);
            let time = if objective.each_turn { " a turn" } else { "" };
            let only = objective.only.map(|side| format!(" to {} alone", scenario[side].name)).unwrap_or_default();
            let worth = format!("It is worth {}{time}{only}.", counted(objective.points, "point"));
            LogLine::new(Upset, R::cite(Topic::Victory), text).because(worth).of(side).at([at]).flashing()
        }
        TableEvent::Umpired(_) | TableEvent::ShowedFire(_) => return None,
        TableEvent::Exited(unit) => {
            let points = scenario.terms.exits[table.side(unit)]?.points * scenario[unit].worth;
            table
                .says(Upset, Rule::T3, unit, "leaves by the exit.")
                .because(format!("It scores {}.", counted(points, "point")))
                .flashing()
        }
        TableEvent::Terms(ref event) => terms_log::log_line(table, event)?,
        TableEvent::Sighting(piece, visibility) => terms_log::sighting_line(table, piece, visibility)?,
        TableEvent::Surprised(piece) => {
            table.says(Action, Rule::T6, piece, "comes upon the enemy, and goes no further.").flashing()
        }
        TableEvent::Ended(outcome) => ended(position, outcome),
    })
}

fn moved<R: TurnRules>(table: TableRef<'_>, unit: UnitIx, path: &[Hex], gait: Gait) -> LogLine {
    let (kind, rule, verb) = match gait {
        Gait::March => (Manoeuvre, R::cite(Topic::Movement), "moves to"),
        Gait::Charge => (Manoeuvre, R::cite(Topic::Charges), "charges on to"),
        Gait::Rout => (Manoeuvre, R::cite(Topic::Rout), "runs to"),
        Gait::StepBack => (Action, R::cite(Topic::Charges), "steps back to"),
        Gait::Recall => (Action, Rule::R2, "is recalled to"),
        Gait::Withdrawal => (Action, Rule::C5, "withdraws to"),
        Gait::Retreat => (Action, Rule::C5, "retreats to"),
        Gait::Arrival => (Action, R::cite(Topic::Turn), "arrives at"),
        Gait::Return => (Action, R::cite(Topic::Rally), "returns to the table at"),
        Gait::FallBack => (Action, R::cite(Topic::Movement), "falls back to"),
        Gait::Evasion => (Action, R::cite(Topic::Charges), "evades to"),
        Gait::Blunder => (Action, R::cite(Topic::Pieces), "blunders on to"),
        Gait::Sweep => (Action, R::cite(Topic::Charges), "sweeps on to"),
        Gait::StepIn => (Action, R::cite(Topic::Charges), "steps into"),
        Gait::SetUp => (Manoeuvre, R::cite(Topic::Turn), "is set up at"),
        Gait::Umpire => (LineKind::Umpire, Rule::B4, "is moved by the umpire to"),
    };
    let rest =
        path.last().map_or("has no room to fall back.".to_owned(), |to| format!("{verb} {}.", table.board().name(*to)));
    let running = matches!(gait, Gait::Charge | Gait::Rout | Gait::Retreat | Gait::Evasion | Gait::Sweep);
    let why = if path.is_empty() { table.why_no_step_home(unit) } else { String::new() };
    table.slide(table.says(kind, rule, unit, rest).because(why), unit.into(), path, running)
}

fn rode<R: TurnRules>(table: TableRef<'_>, commander: CommanderIx, path: &[Hex], ride: Ride) -> Option<LogLine> {
    let (kind, rule, verb) = match ride {
        Ride::PickedUp => return None,
        Ride::Move => (Manoeuvre, R::cite(Topic::Pieces), "rides to"),
        Ride::Symbol => (Manoeuvre, R::cite(Topic::Pieces), "is placed at"),
        Ride::Overrun => (Action, R::cite(Topic::Movement), "is overrun, and joins his nearest unit at"),
        Ride::Join => (Manoeuvre, R::cite(Topic::Pieces), "joins it at"),
        Ride::Arrival => (Action, R::cite(Topic::Turn), "arrives at"),
        Ride::SetUp => (Manoeuvre, R::cite(Topic::Turn), "is set up at"),
        Ride::Umpire => (LineKind::Umpire, Rule::B4, "is moved by the umpire to"),
    };
    let line = table.says(kind, rule, commander, format!("{verb} {}.", table.board().name(*path.last()?)));
    Some(table.slide(line, commander.into(), path, ride == Ride::Overrun))
}

fn marked<R: TurnRules>(table: TableRef<'_>, unit: UnitIx, mark: Mark, on: bool) -> Option<LogLine> {
    let (rule, rest) = match (mark, on) {
        (Mark::InMelee, _) => return None,
        (_, true) if table.has(unit, mark) => return None,
        (Mark::Disordered, false) => (R::cite(Topic::Turn), "is in order again.".to_owned()),
        (Mark::Blown, false) => (R::cite(Topic::Turn), "has its breath back.".to_owned()),
        (Mark::JustRallied, false) => (R::cite(Topic::Turn), "is steady again.".to_owned()),
        (Mark::Asleep, false) => return Some(table.says(Action, Rule::T5, unit, "wakes.")),
        (Mark::Prone, false) => (Rule::C5, "gets up.".to_owned()),
        (Mark::Prone, true) => (Rule::C5, "goes prone.".to_owned()),
        (_, true) => (R::cite(Topic::Charges), format!("is {}.", mark.words())),
        (_, false) => (R::cite(Topic::Turn), format!("is no longer {}.", mark.words())),
    };
    let mut line = table.says(if on { Action } else { Manoeuvre }, rule, unit, rest);
    // Many rules give these marks; the line before this one says which did.
    line.rule = line.rule.filter(|_| !on || mark == Mark::Prone);
    Some(line)
}

fn removed<R: TurnRules>(position: PositionRef<'_, R>, unit: UnitIx, cause: Cause) -> LogLine {
    let (rule, why) = match cause {
        Cause::HitWhileRouted => (R::cite(Topic::Fire), "Any damage removes a routed unit."),
        Cause::ChargedWhileRouted => (R::cite(Topic::Charges), "A charge removes a routed unit."),
        Cause::AttackedWhileRallying => (R::cite(Topic::Rout), "It had only just rallied, so any attack removes it."),
        Cause::SecondRout => {
            (R::cite(Topic::Rout), "It has routed before, and in this scenario a second rout removes.")
        }
        Cause::RoutedFromMelee => (R::cite(Topic::Rout), "It routed from a melee, and in this scenario that is final."),
        Cause::NoWayHome => (R::cite(Topic::Rout), "It has no way home."),
        Cause::NotRallied => (R::cite(Topic::Rally), "No commander rallied it in time."),
        Cause::Caisson => (Rule::R2, "A caisson blew up."),
        Cause::BreakTest => (R::cite(Topic::Rout), "It failed its break test."),
        Cause::CannotGetClear => (R::cite(Topic::Rout), "It had to fall back, and two moves would not take it clear."),
        Cause::OffTheTable => (R::cite(Topic::Pieces), "It fell back off the table."),
        Cause::CaughtLying => (R::cite(Topic::SpecialRules), "The enemy reached it while it was lying down."),
        Cause::WagonTaken => (Rule::T2, "A charge that reaches a wagon takes it."),
        Cause::WagonWrecked => (Rule::T7, "A wagon that is shaken is wrecked."),
        Cause::Umpire => (Rule::B4, ""),
    };
    let obstruction = match cause {
        Cause::NoWayHome => position.why_no_step_home(unit),
        Cause::CannotGetClear => position.why_not_clear(unit, 2 * R::recall_steps(position, unit)),
        _ => String::new(),
    };
    position.says(Upset, rule, unit, "is removed.").because(format!("{why} {obstruction}").trim()).flashing()
}

fn ended<R: TurnRules>(position: PositionRef<'_, R>, outcome: Outcome) -> LogLine {
    let name = |side: Side| &position.scenario[side].name;
    let [first, second] = Side::BOTH.map(|side| format!("{} {}", name(side), R::score(position, side)));
    let why = match (outcome.ending, outcome.winner.map(Side::enemy)) {
        (Ending::Break, Some(loser)) => {
            let cause = match position.scenario.draft().rules {
                RuleSetName::Hcg => "has lost too many units",
                RuleSetName::BlackPowder => "has too many units in broken brigades",
            };
            format!("The other army ({}) {cause}, and breaks.", name(loser))
        }
        (Ending::Break, None) => "Both armies break together.".to_owned(),
        (Ending::Conceded, loser) => format!("It was conceded by {}.", name(loser.unwrap_or(Side::First))),
        (Ending::Called, _) => format!("The players called the game at {first}, {second}."),
        (Ending::LastTurn, _) => format!("The last turn ended at {first}, {second}."),
        (Ending::WonByEvent, _) => format!("It was won by {}.", last_event(position.table)),
        (Ending::EndedByEvent, _) => format!("It was ended by {}, at {first}, {second}.", last_event(position.table)),
        (Ending::AllExited, _) => format!("A side has left the table, at {first}, {second}."),
    };
    let lead =
        outcome.ending.is_scored().then(|| R::score(position, Side::First).abs_diff(R::score(position, Side::Second)));
    let victory =
        position.scenario.draft().margin_name(lead).map_or("Victory".to_owned(), |name| capitalised(&clipped(name)));
    let text = outcome.winner.map_or("The game is a draw.".to_owned(), |side| format!("{victory} for {}.", name(side)));
    LogLine { side: outcome.winner, ..LogLine::new(LineKind::Result, R::cite(Topic::Victory), text).because(why) }
}

/// The game is over, so even a secret event may be named.
fn last_event(table: TableRef<'_>) -> String {
    let name = table.terms.happened.last().map_or("", |&(event, _)| table.scenario.event_name(event));
    format!("the event “{}”", clipped(name))
}
