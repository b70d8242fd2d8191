//! Rockets and case in words: each die, and each conversion from inches.

use super::cue::{Cue, FlightEnd};
use super::log_line::LineKind::{Action, Manoeuvre};
use super::log_line::LogLine;
use crate::base::{Die, Rule, UnitIx, counted};
use crate::common::ordnance::{Row, chart_row, officer_wins};
use crate::scenario::{Formation, RuleSetName};
use crate::state::{Harm, Landing, OFFICER_LOST, OrdnanceEvent, Reaction, Shell, TableRef};
use hexmap::{Arm, Hex, Inches, Point};

impl OrdnanceEvent {
    pub fn log_line(&self, table: TableRef<'_>) -> Option<LogLine> {
        let numbers = &table.scenario.numbers.ordnance;
        Some(match *self {
            Self::RocketSpent(_) | Self::GunsFired(..) | Self::MenLost(..) => return None,
            Self::Chart { battery, aim, d20, ref scatter, to, lands } => {
                chart(table, (battery, aim), (d20, scatter), (to.into(), lands))?
            }
            Self::Leg { battery, number, d6, veer, from, to, lands } => {
                let turn = match veer {
                    0 => "flies straight on".to_owned(),
                    _ => format!("veers {} degrees {}", numbers.veer_degrees, if veer < 0 { "left" } else { "right" }),
                };
                let flown = converted(table, numbers.leg_inches);
                let outcome = lands.map(|lands| format!(", {}", comes_down(table, "lands", lands))).unwrap_or_default();
                let end = if lands.is_some() { FlightEnd::Lands } else { FlightEnd::Onward };
                let line = match number {
                    1 => table.says(Action, Rule::R3, battery, format!("fires a rocket, which {turn}.")),
                    _ => LogLine::new(Action, Rule::R3, format!("The rocket {turn}.")).of(table.side(battery)),
                };
                line.because(format!("Leg {number}, d6 {d6}: {}, {}{outcome}.", flown.0, flown.1))
                    .rolling(Die::D6, [d6])
                    .at([Hex::containing(to.into())]
                        .into_iter()
                        .filter(|_| lands.is_none())
                        .chain(lands.and_then(Landing::hex)))
                    .showing(Cue::Flight { from: from.into(), to: to.into(), rocket: true, end })
            }
            Self::Overflown(unit) => table.says(Action, Rule::R3, unit, "is under the rocket's flight.").flashing(),
            Self::Struck { unit, d6, change, harm, caisson } => struck(table, unit, (d6, change), harm, caisson),
            Self::CommanderStruck { commander, d6, change, hit } => table
                .says(Action, Rule::R2, commander, if hit { "is hit by the rocket." } else { "escapes the rocket." })
                .because(format!("d6 {d6}{}: {} or more wounds him.", signed(change), numbers.rocket_commander_hit))
                .rolling(Die::D6, [d6]),
            Self::Case(ref shell) => case(table, shell)?,
            Self::Caught { unit, ref d10s, cover, hits } => {
                let men = i32::from(hits) * numbers.men_per_hit;
                let effect =
                    if hits == 0 { "no hits".to_owned() } else { format!("{}, {men} men", counted(hits, "hit")) };
                let cover = if cover > 0 { format!(" in cover {cover}") } else { String::new() };
                let faces: Vec<String> = d10s.iter().map(u8::to_string).collect();
                let mut detail =
                    format!("{} d10{cover} ({}): 0s and the highest are set aside.", d10s.len(), faces.join(" "));
                if hits > 0 && is_hcg(table) {
                    let ih = numbers.case_ih(hits.into());
                    let per_ih = numbers.case_hits_per_damage;
                    detail += &format!(
                        " That is {}, at 1 for each {per_ih} hits or part of {per_ih}.",
                        crate::base::counted(ih, "light hit")
                    );
                }
                let line = table.says(Action, Rule::C4, unit, format!("is caught by the blast: {effect}."));
                line.because(detail).rolling(Die::Ten, d10s.iter().copied()).flashing()
            }
            Self::Officer { unit, d20, wounds } => {
                let fate = match wounds {
                    OFFICER_LOST.. => "loses its officer.".to_owned(),
                    _ if wounds == table.unit_state(unit).officer_wounds => "keeps its officer unharmed.".to_owned(),
                    _ => format!("has its officer hit: {} in all.", counted(wounds, "wound")),
                };
                let [one, two, lost] = [numbers.officer_one_wound, numbers.officer_two_wounds, numbers.officer_lost];
                let detail =
                    format!("d20 {d20}: {one} is a wound, {two} two wounds, and {lost} or a third wound loses him.");
                table.says(Action, Rule::C4, unit, fate).because(detail).rolling(Die::D20, [d20])
            }
            Self::NewOfficer(unit) => table.says(Manoeuvre, Rule::C5, unit, "gets a new officer from its commander."),
            Self::Reacted { unit, d6, reaction, contest } => {
                let urge = ["", "go prone", "retreat", "withdraw"][reaction as usize];
                let (rest, why) = match contest {
                    _ if reaction == Reaction::Steady => ("stands firm.".to_owned(), "no reaction.".to_owned()),
                    Some(dice) if officer_wins(dice) => {
                        (format!("would {urge}, but its officer holds it."), format!("{urge}. {}", versus(dice)))
                    }
                    Some(dice) => {
                        (format!("will {urge}, in spite of its officer."), format!("{urge}. {}", versus(dice)))
                    }
                    None => (format!("will {urge}."), format!("{urge}, with no officer to stop it.")),
                };
                let line = table.says(Action, Rule::C5, unit, rest).because(format!("d6 {d6}: {why}"));
                line.rolling(Die::D6, [d6]).rolling(Die::Ten, contest.into_iter().flatten())
            }
            Self::Roused { unit, contest } => table
                .says(Action, Rule::C5, unit, if officer_wins(contest) { "heeds its officer." } else { "stays down." })
                .because(versus(contest))
                .rolling(Die::Ten, contest),
        })
    }
}

/// HCG has no line of its own for damage, so these lines say what an effect comes to.
fn is_hcg(table: TableRef<'_>) -> bool {
    table.scenario.draft().rules == RuleSetName::Hcg
}

fn struck(table: TableRef<'_>, unit: UnitIx, (d6, change): (u8, i8), harm: Harm, caisson: Option<u8>) -> LogLine {
    let numbers = &table.scenario.numbers.ordnance;
    let effect = match harm {
        Harm::Nothing => "is unhurt by the rocket.",
        Harm::Staggered => "is staggered by the rocket.",
        Harm::Kill if is_hcg(table) => "takes a kill from the rocket: a full hit.",
        Harm::Kill => "takes a kill from the rocket.",
    };
    let skirmishing = table.unit_state(unit).formation == Formation::Skirmish;
    let penalty = if skirmishing { numbers.rocket_skirmish_penalty as i8 } else { 0 };
    let mut detail = format!("d6 {d6}");
    for (by, why) in [(change.saturating_add(penalty), "from the chart"), (-penalty, "for skirmishers")] {
        if by != 0 {
            detail += &format!(", {by:+} {why}");
        }
    }
    let stagger = match table.scenario[unit].arm {
        Arm::Artillery => "guns are never staggered".to_owned(),
        _ if skirmishing => "skirmishers are never staggered".to_owned(),
        _ => format!("staggering {}", numbers.rocket_stagger),
    };
    detail += &format!(": a kill needs {}, and {stagger}.", numbers.rocket_kill);
    detail.extend(caisson.map(|d20| format!(" d20 {d20}: a caisson goes up on {}.", numbers.caisson)));
    let line = table.says(Action, Rule::R2, unit, effect).because(detail);
    let line = line.rolling(Die::D6, [d6]).rolling(Die::D20, caisson);
    if harm == Harm::Nothing { line } else { line.flashing() }
}

fn versus([men, officer]: [u8; 2]) -> String {
    format!("The men roll {men} and the officer {officer}; he needs more than they.")
}

fn signed(change: i8) -> String {
    if change == 0 { String::new() } else { format!(" {change:+}") }
}

/// "7 inches" and "3.5 hexes".
fn converted(table: TableRef<'_>, inches: i32) -> (Inches, String) {
    let hexes = (table.scenario.scale().span(inches.into()) * 100.0).round() / 100.0;
    (inches.into(), format!("{hexes} {}", if hexes == 1.0 { "hex" } else { "hexes" }))
}

fn comes_down(table: TableRef<'_>, verb: &str, lands: Landing) -> String {
    lands.hex().map_or(format!("{verb} off the table"), |hex| format!("{verb} on {}", table.board().name(hex)))
}

fn chart(
    table: TableRef<'_>,
    (battery, aim): (UnitIx, Hex),
    (d20, scatter): (u8, &[u8]),
    (to, lands): (Point, Landing),
) -> Option<LogLine> {
    let (result, end) = match chart_row(&table.scenario.numbers, d20) {
        Row::OnTarget(_) => (format!("on target, lands on {}", table.board().name(aim)), FlightEnd::Lands),
        Row::SkyBurst => ("it bursts in the sky".to_owned(), FlightEnd::SkyBurst),
        Row::OnBattery(_) => {
            (format!("it doubles back, and {}", comes_down(table, "lands", lands)), FlightEnd::DoublesBack)
        }
        Row::Scatter { degrees, .. } => {
            let (inches, hexes) = converted(table, scatter.iter().map(|&face| i32::from(face)).sum());
            (
                format!("{inches} off at {degrees} degrees, {hexes}, {}", comes_down(table, "lands", lands)),
                FlightEnd::Lands,
            )
        }
    };
    let from = table.at(battery)?.centre();
    // One that doubles back is shown setting out for its target.
    let to = if end == FlightEnd::DoublesBack { aim.centre() } else { to };
    let line = table.says(Action, Rule::R1, battery, format!("fires a rocket at {}.", table.board().name(aim)));
    let line =
        line.because(format!("d20 {d20}: {result}.")).rolling(Die::D20, [d20]).rolling(Die::D6, scatter.to_vec());
    Some(line.at(lands.hex()).showing(Cue::Flight { from, to, rocket: true, end }))
}

fn case(table: TableRef<'_>, shell: &Shell) -> Option<LogLine> {
    let numbers = &table.scenario.numbers.ordnance;
    let erring = |by: i8, none: &str, [less, more]: [&str; 2]| {
        let (inches, hexes) = converted(table, by.unsigned_abs().into());
        if by == 0 { none.to_owned() } else { format!("{inches} {}, {hexes}", if by < 0 { less } else { more }) }
    };
    let (air, die, exact) = match shell.estimate {
        Some(inches) => (format!("Through smoke, estimated at {}", Inches(inches.into())), Die::D6, "as estimated"),
        None => ("Clear air".to_owned(), Die::D20, "on target"),
    };
    let range = format!("{air}; {die} {}: {}.", shell.range_roll, erring(shell.long_by, exact, ["short", "long"]));
    let (result, rest, end) = match shell.line_roll {
        None => ("a dud".to_owned(), "the fuse fails.".to_owned(), FlightEnd::Dud),
        Some(d6) => (
            format!("it {}", comes_down(table, "bursts", shell.lands).replace(" on ", " over ")),
            format!("the fuse burns true. d6 {d6}: {}.", erring(shell.right_by, "on the line", ["left", "right"])),
            FlightEnd::Burst(shell.blast_to.into()),
        ),
    };
    let inches = |by: i8| (by != 0).then_some(by.unsigned_abs());
    let target = table
        .unit_at(shell.aim)
        .map_or(table.board().name(shell.aim).to_string(), |unit| table.scenario.name_of(unit).to_owned());
    let from = table.at(shell.battery)?.centre();
    let line = (table.says(Action, Rule::C1, shell.battery, format!("fires case at {target}: {result}.")))
        .because(format!("{range} d12 {}: {rest}", shell.fuse))
        .rolling(die, [shell.range_roll])
        .rolling(Die::Sided(numbers.range_error_die as u8), inches(shell.long_by))
        .rolling(Die::D12, [shell.fuse])
        .rolling(Die::D6, shell.line_roll)
        .rolling(Die::Sided(numbers.drift_die as u8), inches(shell.right_by));
    Some(line.at(shell.lands.hex()).showing(Cue::Flight { from, to: shell.burst.into(), rocket: false, end }))
}
