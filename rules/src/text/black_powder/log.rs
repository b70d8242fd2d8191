//! Black Powder's events in words: each die, and each change with its reason.

use crate::base::{CommanderIx, Die, Rule, Side, UnitIx, capitalised, counted, listed};
use crate::black_powder::{
    Attack, Blunder, Fate, Handful, Nerves, Occasion, PowderEvent, PowderModifier, PowderPosition, Rating, Rows,
    SquareResult, Tally, winner,
};
use crate::scenario::{Formation, Special};
use crate::text::cue::Cue;
use crate::text::log_line::LineKind::{Action, Manoeuvre, Umpire, Upset};
use crate::text::log_line::LogLine;

/// "28th, 32nd and 79th".
pub(super) fn names(position: PowderPosition<'_>, units: impl IntoIterator<Item = UnitIx>) -> String {
    let names: Vec<&str> = units.into_iter().map(|unit| position.scenario.name_of(unit)).collect();
    listed(&names, "and")
}

pub(super) fn brigade_name(position: PowderPosition<'_>, side: Side, commander: Option<CommanderIx>) -> String {
    match commander.map(|commander| position.scenario.name_of(commander)) {
        Some(name) if name.to_lowercase().contains("brigade") => format!("the {name}"),
        Some(name) => format!("the brigade of {name}"),
        None => format!("the {} brigade with no commander", position.scenario[side].name),
    }
}

fn casualties(count: impl Into<u16>) -> String {
    counted(count.into(), "casualty")
}

pub(super) fn log_line(position: PowderPosition<'_>, event: &PowderEvent) -> Option<LogLine> {
    let name = |unit: UnitIx| position.scenario.name_of(unit);
    Some(match *event {
        PowderEvent::Disengaged(_) | PowderEvent::RoundBegan(_) => return None,
        PowderEvent::RolledForFirst(d6) => rolled_for_first(position, d6),
        PowderEvent::BrigadeBroke(side, commander) => brigade_broke(position, side, commander),
        PowderEvent::Steadied { unit, d6, needs } => position
            .says(Action, Rule::K7, unit, if d6 >= needs { "sheds its disorder." } else { "stays disordered." })
            .because(format!("d6 {d6}: Elite troops shed it on {needs}+."))
            .rolling(Die::D6, [d6])
            .needing(needs),
        PowderEvent::Reformed(unit) => position.says(Manoeuvre, Rule::K4, unit, "is in order again."),
        PowderEvent::Initiative(unit) => position.says(Manoeuvre, Rule::K2, unit, "acts on its own initiative."),
        PowderEvent::Ordered { ref units, by, is_rally, ref rating, dice, moves } => {
            ordered(position, (units, by), is_rally, (rating, dice), moves)?
        }
        PowderEvent::Blundered { unit, d6, blunder } => blundered(position, unit, d6, blunder),
        PowderEvent::Rallied { unit, by, sheds } => position
            .says(Upset, Rule::K2, unit, format!("rallies, and sheds {}.", casualties(sheds)))
            .because(format!(
                "{} stays with it until his next turn, and shares its fate.",
                position.scenario.name_of(by)
            ))
            .flashing(),
        PowderEvent::Lay(unit, down) => {
            position.says(Manoeuvre, Rule::K7, unit, if down { "lies down." } else { "stands up." })
        }
        PowderEvent::Blooded { unit, d6, nerves } => blooded(position, unit, d6, nerves),
        PowderEvent::Attacked(ref attack, ref handful) => attacked(position, attack, handful),
        PowderEvent::Rerolled(unit, rule, ref handful) => rerolled(position, unit, rule, handful),
        PowderEvent::Saved(ref attack, ref handful) => saved(position, attack, handful),
        PowderEvent::Hurt { unit, casualties, .. } => hurt(position, unit, casualties),
        PowderEvent::CasualtiesSet(unit, count) => {
            position.says(Umpire, Rule::K1, unit, format!("is given {} by the umpire.", casualties(count)))
        }
        PowderEvent::DroppedExcess(unit) => position.says(
            Manoeuvre,
            Rule::K4,
            unit,
            format!("drops {} beyond its stamina.", casualties(position.excess(unit))),
        ),
        PowderEvent::Tested { unit, rows, dice, ref changes, fate, ignored } => {
            let score = sum(dice) + changes.sum();
            let table = if rows == Rows::Shooting { "shooting" } else { "hand-to-hand" };
            let falls_back = matches!(fate, Fate::FallsBack | Fate::FallsBackDisordered);
            let firm = if ignored {
                " A garrison, or a square against cavalry, ignores all but removal."
            } else if falls_back && position.unit_state(unit).formation == Formation::Square {
                " A square never leaves its hex, so it stays."
            } else {
                ""
            };
            position
                .says(Action, Rule::K6, unit, format!("takes a break test: {}.", fate_words(fate, ignored)))
                .because(format!("{}{changes}: {score} on the {table} rows.{firm}", two_dice(dice)))
                .rolling(Die::D6, dice)
        }
        PowderEvent::Charged { unit, target } => {
            position.says(Action, Rule::K5, unit, format!("charges {}.", name(target))).at(position.at(target))
        }
        PowderEvent::TriedForSquare { unit, ref rating, dice, formed } => {
            tried_for_square(position, unit, rating.as_ref(), dice, formed)
        }
        PowderEvent::Halted { unit, square } => position
            .says(Action, Rule::K7, unit, format!("halts before the square of {}.", name(square)))
            .because("Cavalry cannot charge a square that is neither shaken nor disordered."),
        PowderEvent::Engaged { charger, target, countercharge } => {
            let line = if countercharge {
                position.says(Action, Rule::K5, target, format!("countercharges, and meets {}.", name(charger)))
            } else {
                position.says(Action, Rule::K5, charger, format!("closes with {}.", name(target)))
            };
            line.showing(position.at(charger).zip(position.at(target)).map(|(from, to)| Cue::Contact { from, to }))
        }
        PowderEvent::Resolved(ref tallies) => resolved(position, tallies),
        PowderEvent::Swept(unit) if position.is(unit, Special::GallopAtAnything) => position
            .says(Action, Rule::K7, unit, "gallops on.")
            .because("Gallop at Anything: it must make its sweeping advance."),
        PowderEvent::Swept(unit) => position.says(Action, Rule::K5, unit, "makes a sweeping advance."),
    })
}

fn sum([first, second]: [u8; 2]) -> i32 {
    i32::from(first) + i32::from(second)
}

fn two_dice(dice: [u8; 2]) -> String {
    format!("2d6 {} + {} = {}", dice[0], dice[1], sum(dice))
}

/// "2d6 3 + 4 = 7 against 9 (rating 8, +1 attack column)".
fn against(rating: &Rating, dice: [u8; 2]) -> String {
    let unreliable = if rating.unreliable { "; Unreliable, so an equal roll fails" } else { "" };
    format!("{} against {} (rating {}{}{unreliable}).", two_dice(dice), rating.value(), rating.base, rating.changes)
}

/// "5 2 6 against 4+".
fn faces(handful: &Handful) -> String {
    let faces: String = handful.faces.iter().map(|face| format!("{face} ")).collect();
    format!("{}against {}+", if faces.is_empty() { "Nothing " } else { &faces }, handful.needs)
}

fn showing(line: LogLine, handful: &Handful) -> LogLine {
    line.rolling(Die::D6, handful.faces.iter().copied()).needing(handful.needs)
}

fn rolled_for_first(position: PowderPosition<'_>, d6: [u8; 2]) -> LogLine {
    let name = |side: Side| &position.scenario[side].name;
    let first = Side::ahead(d6);
    let text = first
        .map_or("The roll to go first is a tie.".to_owned(), |side| format!("First in every turn: {}.", name(side)));
    let detail = format!("{} d6 {}, {} d6 {}.", name(Side::First), d6[0], name(Side::Second), d6[1]);
    LogLine { side: first, ..LogLine::new(Action, Rule::K1, text).because(detail).rolling(Die::D6, d6) }
}

fn brigade_broke(position: PowderPosition<'_>, side: Side, commander: Option<CommanderIx>) -> LogLine {
    let line =
        LogLine::new(Upset, Rule::K6, format!("{} is broken.", capitalised(&brigade_name(position, side, commander))))
            .of(side);
    let Some(brigade) = position.brigades(side).into_iter().find(|brigade| brigade.commander == commander) else {
        return line;
    };
    let why = format!("Shaken or removed: {} of its {}.", brigade.lost, brigade.counted);
    line.because(format!("{why} It never charges again, and moves only toward home."))
        .at(brigade.units.iter().filter_map(|&unit| position.at(unit)))
}

fn ordered(
    position: PowderPosition<'_>,
    (units, by): (&[UnitIx], Option<CommanderIx>),
    is_rally: bool,
    (rating, dice): (&Rating, [u8; 2]),
    moves: Option<u8>,
) -> Option<LogLine> {
    let result = match moves {
        None => "a blunder".to_owned(),
        Some(0) => "it fails".to_owned(),
        Some(_) if is_rally => "it succeeds".to_owned(),
        Some(moves) => counted(moves, "move"),
    };
    let side = position.side(*units.first()?);
    let whom = names(position, units.iter().copied());
    let text = match by.map(|commander| (position.scenario.name_of(commander), position.place_of(commander))) {
        Some((name, Some(_))) => format!("{name} orders {whom}{}: {result}.", if is_rally { " to rally" } else { "" }),
        _ => format!("An order goes to {whom}: {result}."),
    };
    let last = if moves.unwrap_or(0) == 0 { " That ends his orders for this turn." } else { "" };
    let is_on_the_march = |&unit: &UnitIx| position.is_on_the_march(unit);
    let still = moves == Some(0) && !is_rally && units.iter().any(is_on_the_march);
    let still = if still { " March columns and limbered guns still make a move." } else { "" };
    let line =
        LogLine::new(Action, Rule::K2, text).because(against(rating, dice) + last + still).rolling(Die::D6, dice);
    Some(line.of(side).at(units.iter().filter_map(|&unit| position.place_of(unit))))
}

fn blundered(position: PowderPosition<'_>, unit: UnitIx, d6: u8, blunder: Blunder) -> LogLine {
    let (what, d3) = match blunder {
        Blunder::Back(moves) => (format!("{} back", counted(moves, "move")), None),
        Blunder::Left => ("1 move to the left".to_owned(), None),
        Blunder::Right => ("1 move to the right".to_owned(), None),
        Blunder::Forward => ("1 move forward".to_owned(), None),
        Blunder::Charge(moves) => (format!("at the nearest enemy, for {}", counted(moves, "move")), Some(moves)),
    };
    LogLine::new(Upset, Rule::K2, format!("The order is misread: {what}."))
        .because(format!("d6 {d6} on the blunder table{}.", d3.map(|d3| format!(", and d3 {d3}")).unwrap_or_default()))
        .rolling(Die::D6, [d6])
        .rolling(Die::Sided(3), d3)
        .of(position.side(unit))
        .at(position.place_of(unit))
        .flashing()
}

fn blooded(position: PowderPosition<'_>, unit: UnitIx, d6: u8, nerves: Nerves) -> LogLine {
    let effect = match nerves {
        Nerves::Terror => "it is disordered, and hits only on a 6",
        Nerves::Wild => "it hits only on a 6",
        Nerves::Steady => "it keeps its head",
        Nerves::Eager => "it has one more die",
    };
    let line = position.says(Action, Rule::K7, unit, format!("sees its first action: {effect}."));
    line.because(format!("d6 {d6} for Freshly Raised troops.")).rolling(Die::D6, [d6])
}

fn attacked(position: PowderPosition<'_>, attack: &Attack, handful: &Handful) -> LogLine {
    let Attack { unit, target, occasion, dice, to_hit, .. } = attack;
    let (rule, verb) = match occasion {
        Occasion::Shooting => (Rule::K4, "fires at"),
        Occasion::ClosingFire => (Rule::K5, "gives closing fire at"),
        Occasion::SteadyVolley => (Rule::K7, "gives a Steady Line's volley at"),
        Occasion::Fight => (Rule::K5, "strikes at"),
    };
    let text = format!("{verb} {}: {}.", position.scenario.name_of(*target), counted(handful.scored, "hit"));
    let six = if *occasion != Occasion::Fight && handful.faces.contains(&6) && !attack.hugs_ground {
        " A 6 disorders."
    } else {
        ""
    };
    let count = counted(dice.base, "die");
    let detail =
        format!("{} ({count}{}; hitting on {}+{}).{six}", faces(handful), dice.changes, to_hit.base, to_hit.changes);
    let cue = position.at(*unit).zip(position.at(*target)).map(|(from, to)| match occasion {
        Occasion::Fight => Cue::Clash(from, to),
        _ => Cue::Volley { from, to, guns: position.scenario[*unit].weapon.is_guns(), hit: handful.scored > 0 },
    });
    showing(position.says(Action, rule, *unit, text), handful).because(detail).at(position.at(*target)).showing(cue)
}

fn rerolled(position: PowderPosition<'_>, unit: UnitIx, rule: Special, handful: &Handful) -> LogLine {
    let (what, total) = match rule {
        Special::Crack => ("a failed save", format!("{} saved", handful.scored)),
        Special::LieDown => ("its hits", counted(handful.scored, "hit")),
        _ => (if handful.faces.len() > 1 { "its misses" } else { "a miss" }, counted(handful.scored, "hit")),
    };
    let line = position.says(Action, Rule::K7, unit, format!("re-rolls {what}: {total} in all."));
    showing(line, handful).because(format!("{} ({rule}).", faces(handful)))
}

fn saved(position: PowderPosition<'_>, Attack { target, save, .. }: &Attack, handful: &Handful) -> LogLine {
    let line =
        position.says(Action, Rule::K4, *target, format!("saves {} of {}.", handful.scored, handful.faces.len()));
    showing(line, handful).because(format!("{} (saving on {}+{}).", faces(handful), save.base, save.changes))
}

fn hurt(position: PowderPosition<'_>, unit: UnitIx, count: u8) -> LogLine {
    let had = position.powder_state(unit).casualties;
    let stamina = position.stamina(unit);
    let now = had.saturating_add(count);
    let (kind, shaken) = if had < stamina && now >= stamina { (Upset, ", and is shaken") } else { (Action, "") };
    let line = position.says(kind, Rule::K1, unit, format!("takes {}{shaken}.", casualties(count)));
    line.because(format!("It has {now}, against a stamina of {stamina}.")).flashing()
}

fn fate_words(fate: Fate, ignored: bool) -> &'static str {
    match fate {
        _ if ignored => "it stands fast",
        Fate::Removed => "it breaks",
        Fate::FallsBackDisordered => "back a move, disordered",
        Fate::FallsBack => "back a move",
        Fate::Holds => "it holds",
    }
}

fn tried_for_square(
    position: PowderPosition<'_>,
    unit: UnitIx,
    rating: Option<&Rating>,
    dice: [u8; 2],
    formed: SquareResult,
) -> LogLine {
    let result = match formed {
        SquareResult::Square => "it is in time",
        SquareResult::DisorderedSquare => "it is only just in time",
        SquareResult::Nothing => "it is too late",
    };
    let detail = match rating {
        Some(rating) => format!("{} Failing by 1 gives a disordered square, and by more none.", against(rating, dice)),
        None => format!("{}. Double 6 gives a disordered square, and double 1 none.", two_dice(dice)),
    };
    position.says(Action, Rule::K7, unit, format!("must form square: {result}.")).because(detail).rolling(Die::D6, dice)
}

fn resolved(position: PowderPosition<'_>, tallies: &[Tally; 2]) -> LogLine {
    let winner = winner(tallies);
    let text = match winner.map(|side| (&tallies[side], &tallies[side.enemy()])) {
        Some((won, lost)) => {
            format!(
                "The round goes to {}, by {} to {}.",
                names(position, won.units.iter().copied()),
                won.total(),
                lost.total()
            )
        }
        None => format!("The round is a draw, at {} each.", tallies[0].total()),
    };
    let [first, second] = Side::BOTH.map(|side| {
        let tally = &tallies[side];
        format!("{}: {} caused{}.", position.scenario[side].name, casualties(tally.casualties), tally.changes)
    });
    let changes = tallies.iter().flat_map(|tally| tally.changes.iter());
    let d3s = changes
        .filter(|&(modifier, _)| modifier == PowderModifier::Rule(Special::HeavyCavalryD3))
        .map(|(_, d3)| d3.unsigned_abs());
    let places = tallies.iter().flat_map(|tally| &tally.units).filter_map(|&unit| position.at(unit));
    let line = LogLine::new(Upset, Rule::K5, text).because(format!("{first} {second}")).rolling(Die::Sided(3), d3s);
    LogLine { side: winner, ..line.at(places) }
}
