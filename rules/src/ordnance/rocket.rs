//! Where a rocket comes down: by the chart (R1) or by walking (R3).

use super::spot::Spot;
use super::{OrdnanceEvent, OrdnanceStep};
use crate::engine::{Context, Flow, Keep, Reading, RuleSet};
use crate::{Die, Landing, Numbers, Scenario, UnitIx};
use hexmap::{Hex, Inches, Point};
use smallvec::SmallVec;

/// A row of the d20 chart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Row {
    /// With its change to the damage roll.
    OnTarget(i32),
    Scatter {
        dice: i32,
        degrees: i32,
    },
    SkyBurst,
    OnBattery(i32),
}

pub(crate) fn chart_row(numbers: &Numbers, d20: u8) -> Row {
    let numbers = &numbers.ordnance;
    let near = |degrees| Row::Scatter { dice: numbers.near_scatter_dice, degrees };
    let far = |degrees| Row::Scatter { dice: numbers.far_scatter_dice, degrees };
    match d20 {
        20.. => Row::OnTarget(numbers.direct_hit_bonus),
        17..=19 => Row::OnTarget(0),
        15 | 16 => Row::OnTarget(-numbers.glancing_penalty),
        14 => near(0),
        13 => near(90),
        11 => near(180),
        10 => near(270),
        8 => far(60),
        7 => far(120),
        5 => far(180),
        4 => far(240),
        2 => far(300),
        12 | 9 | 6 | 3 => Row::SkyBurst,
        0 | 1 => Row::OnBattery(-numbers.glancing_penalty),
    }
}

impl Numbers {
    /// The rocket chart (R1) in words, from 20 down: the d20's faces, where it lands, and the change to the damage roll.
    pub fn rocket_chart(&self) -> Vec<[String; 3]> {
        let mut rows: Vec<(Row, Vec<String>)> = Vec::new();
        for d20 in (1..=20).rev() {
            let row = chart_row(self, d20);
            match rows.iter_mut().find(|(listed, _)| *listed == row) {
                Some((_, faces)) => faces.push(d20.to_string()),
                None => rows.push((row, vec![d20.to_string()])),
            }
        }
        let in_words = |(row, faces): (Row, Vec<String>)| {
            let (place, change) = match row {
                Row::OnTarget(change) => ("On the target".to_owned(), change),
                Row::Scatter { dice, degrees } => (format!("{dice}d6 inches off at {degrees} degrees"), 0),
                Row::SkyBurst => ("Bursts in the sky".to_owned(), 0),
                Row::OnBattery(change) => ("On the battery that fired it".to_owned(), change),
            };
            [faces.join(", "), place, if change == 0 { String::new() } else { format!("{change:+}") }]
        };
        rows.into_iter().map(in_words).collect()
    }
}

#[derive(Hash)]
struct Sum;

impl Reading for Sum {
    fn read(&self, faces: &[u8]) -> i32 {
        faces.iter().map(|&face| i32::from(face)).sum()
    }
}

/// The hex of a point of a flight, or off the table (B6).
pub(super) fn landing(scenario: &Scenario, point: Point, firer: Hex) -> Landing {
    let hex = scenario.scale().hex_at(point, firer);
    if scenario.board.contains(hex) { Landing::At(hex) } else { Landing::Off }
}

pub(super) fn chart<R: RuleSet>(cx: &mut Context<'_, R>, battery: UnitIx, aim: Hex) -> Flow {
    let scenario = cx.scenario;
    let Some(from) = cx.field().at(battery) else { return Ok(()) };
    let d20 = cx.roll(battery, Die::D20, "on the rocket chart")?;
    let mut scatter = SmallVec::new();
    let (point, lands, change) = match chart_row(&scenario.numbers, d20) {
        Row::OnTarget(change) => (aim.centre(), Landing::At(aim), change),
        Row::OnBattery(change) => (from.centre(), Landing::At(from), change),
        Row::SkyBurst => (from.centre() + (aim.centre() - from.centre()) * 0.6, Landing::Nowhere, 0),
        Row::Scatter { dice, degrees } => {
            let (faces, inches) = cx.handful(battery, (dice as usize, Die::D6), "for inches of scatter", Sum)?;
            scatter.extend(faces);
            let heading = from.centre().toward(aim.centre()).turned(degrees.into());
            let point = aim.centre() + heading * scenario.scale().span(inches.into());
            (point, landing(scenario, point, from), 0)
        }
    };
    cx.emit(OrdnanceEvent::Chart { battery, aim, d20, scatter, to: point.into(), lands });
    cx.then(OrdnanceStep::Down(lands));
    if let Landing::At(at) = lands {
        cx.then(OrdnanceStep::Strike { battery, at, change: change as i8 });
    }
    Ok(())
}

/// A walking rocket in flight.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Walk {
    battery: UnitIx,
    from: Hex,
    aim: Hex,
    legs: u8,
    flown: u8,
    at: Spot,
    /// Clockwise from its first heading.
    degrees: i16,
    /// A leg has ended outside the battery's hex.
    is_away: bool,
    /// The units that it has passed over, in file order.
    under: SmallVec<[UnitIx; 8]>,
}

impl Walk {
    pub fn new(battery: UnitIx, from: Hex, aim: Hex, legs: u8) -> Self {
        let at = from.centre().into();
        Self { battery, from, aim, legs, flown: 0, at, degrees: 0, is_away: false, under: SmallVec::new() }
    }
}

pub(super) fn leg<R: RuleSet>(cx: &mut Context<'_, R>, walk: &Walk) -> Flow {
    let (scenario, battery, mut next) = (cx.scenario, walk.battery, walk.clone());
    let (numbers, scale) = (&scenario.numbers.ordnance, scenario.scale());
    let veer_of = |face: u8| super::case::sign(face, numbers.veer_faces, 7 - numbers.veer_faces);
    let (d6, veer) = cx.roll_for(battery, Die::D6, "for the rocket's next leg", veer_of)?;
    next.degrees = (i32::from(walk.degrees) + i32::from(veer) * numbers.veer_degrees).rem_euclid(360) as i16;
    let heading = walk.from.centre().toward(walk.aim.centre()).turned(next.degrees.into());
    next.at = walk.at.plus(heading * scale.span(Inches::from(numbers.leg_inches)));
    next.flown += 1;
    let (from, to) = (Point::from(walk.at), Point::from(next.at));
    let lands = (next.flown == walk.legs).then(|| landing(scenario, to, walk.from));
    if cx.keep != Keep::Flight {
        let field = cx.field();
        let landing_hex = if let Some(Landing::At(hex)) = lands { Some(hex) } else { None };
        for unit in scale.crossed(from, to).into_iter().chain(landing_hex).filter_map(|hex| field.unit_at(hex)) {
            if let (Err(index), true) = (next.under.binary_search(&unit), unit != battery || walk.is_away) {
                next.under.insert(index, unit);
            }
        }
        next.is_away = walk.is_away || scale.hex_at(to, walk.from) != walk.from;
    }
    cx.emit(OrdnanceEvent::Leg { battery, number: next.flown, d6, veer, from: from.into(), to: to.into(), lands });
    let Some(lands) = lands else {
        cx.then(OrdnanceStep::Leg(next));
        return Ok(());
    };
    cx.then(OrdnanceStep::Down(lands));
    cx.then(OrdnanceStep::Overfly(next.under));
    if let Landing::At(at) = lands {
        cx.then(OrdnanceStep::Strike { battery, at, change: 0 });
    }
    Ok(())
}
