//! Who may order whom, against what rating, and the roll (K2).

use super::event::PowderEvent;
use super::event_parts::Rating;
use super::leg::Leg;
use super::modifier::{Modifiers, PowderModifier};
use super::movement::MOST_MOVES;
use super::{PowderContext, PowderPosition, PowderStep, Units, march};
use crate::base::{CommanderIx, CommanderStatus, Die, Mark, Phase, Purpose, Rule, Side, UnitIx, Verdict};
use crate::common::sighting;
use crate::engine::{Flow, Reading};
use crate::order::Path;
use crate::scenario::{BlackPowderNumbers, Formation, Rank, Special};
use crate::state::{Location, Ride, TableEvent};
use hexmap::Hex;

const ORDER: Purpose = Purpose::total(
    "for the order",
    &[(3, "3 moves"), (2, "2 moves"), (1, "1 move"), (0, "it fails"), (-1, "a blunder")],
);

/// A legal order that needs a command roll.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Directive {
    /// None where no commander could give it.
    pub by: Option<CommanderIx>,
    pub rating: Rating,
    pub legs: Vec<Leg>,
    /// The unit to be rallied, in which case there are no legs.
    pub rally: Option<UnitIx>,
}

impl Rating {
    pub fn value(&self) -> i32 {
        self.base.saturating_add(self.changes.sum())
    }

    /// A key for comparing ratings: the higher is the better.
    pub fn rank(&self) -> (i32, bool) {
        (self.value(), !self.unreliable)
    }

    pub fn chart(&self, numbers: &BlackPowderNumbers) -> CommandChart {
        let rating = self.value();
        let unreliable = self.unreliable;
        CommandChart { rating, unreliable, two: numbers.bp_two_moves, three: numbers.bp_three_moves }
    }
}

/// What each command roll gives.
#[derive(Clone, Copy, Hash)]
pub(crate) struct CommandChart {
    rating: i32,
    unreliable: bool,
    two: i32,
    three: i32,
}

impl CommandChart {
    /// The moves that a roll of two d6s gives, or none for a blunder.
    pub fn moves(self, roll: u8) -> Option<u8> {
        (roll != 12).then_some(match self.rating - i32::from(roll) {
            under if under < self.unreliable.into() => 0,
            under if under >= self.three => MOST_MOVES,
            under => 1 + u8::from(under >= self.two),
        })
    }

    pub fn most(self) -> u8 {
        self.moves(2).unwrap_or(0)
    }

    /// The chances of a failure that is no blunder, and of one, two and three moves.
    pub fn chances(self) -> [f64; 4] {
        let mut chances = [0.0; 4];
        for (roll, moves) in (2..12).filter_map(|roll| Some((roll, self.moves(roll)?))) {
            chances[usize::from(moves)] += f64::from(6 - roll.abs_diff(7)) / 36.0;
        }
        chances
    }
}

impl Reading for CommandChart {
    fn read(&self, faces: &[u8]) -> i32 {
        self.moves(faces[0] + faces[1]).map_or(-1, i32::from)
    }
}

impl Directive {
    pub fn units(&self) -> Units {
        self.legs.iter().map(|leg| leg.task.unit).chain(self.rally).collect()
    }
}

impl PowderPosition<'_> {
    /// The side's commanders who are near enough to the hex to rally a unit there, or to give it a new officer.
    pub fn commanders_in_rally_reach(self, side: Side, at: Hex) -> impl Iterator<Item = CommanderIx> {
        let reach = self.hexes(self.numbers().bp_rally_inches);
        self.commanders_on_table(side)
            .filter(move |(_, from)| from.distance(at) <= reach)
            .map(|(commander, _)| commander)
    }

    /// Checks that the unit could still be moved in this Command phase, by somebody.
    pub fn check_awaits_order(self, unit: UnitIx) -> Verdict<()> {
        Rule::K1.forbids(self.table.active != Some(self.side(unit)), unit, "<piece> is not on the active side.")?;
        Rule::K1.forbids(
            self.table.phase != Phase::Command,
            unit,
            "Command is over, so <piece> can no longer move.",
        )?;
        if !matches!(self.unit_state(unit).location, Location::Off(..)) {
            self.on_table(unit)?;
        }
        Rule::K2.forbids(
            self.powder_state(unit).ordered,
            unit,
            "<piece> has had its order or its initiative in this turn.",
        )?;
        self.check_is_awake(unit)?;
        Rule::K5.forbids(self.is_engaged(unit), unit, "<piece> is engaged, and takes no orders.")?;
        Rule::K2.forbids(self.has(unit, Mark::Disordered), unit, "<piece> is disordered, and takes no orders.")
    }

    pub fn check_has_initiative(self, unit: UnitIx) -> Verdict<()> {
        self.check_awaits_order(unit)?;
        Rule::K1.forbids(self.own.orders_begun, unit, "Initiative moves come before the first order.")?;
        let inches = self.numbers().bp_initiative_inches;
        let wording = "<piece> has no enemy within <a> inches, and so no initiative.";
        Rule::K2
            .forbids(!self.has_enemy_within(unit, inches), unit, wording)
            .map_err(|denial| denial.figures(inches, 0))
    }

    /// A lost commander's brigade is still ordered in his name.
    pub fn commands(self, commander: CommanderIx, unit: UnitIx) -> bool {
        let commander_state = self.table.commanders[commander];
        let brigade = self.scenario[unit].commander;
        let is_over_it = self.scenario[commander].rank != Rank::Brigade || brigade.is_none();
        if brigade == Some(commander) {
            commander_state.at.is_some() || commander_state.status == CommanderStatus::Lost
        } else {
            commander_state.at.is_some() && is_over_it && self.scenario[commander].side == self.side(unit)
        }
    }

    /// Each commander who commands the unit, its own first. If there is none it yields one `None`, since
    /// such a unit is still ordered, at a fixed rating.
    pub fn chain_of_command(self, unit: UnitIx) -> impl Iterator<Item = Option<CommanderIx>> {
        let own = self.scenario[unit].commander;
        let others = self.scenario.commanders_of(self.side(unit)).filter(move |&other| Some(other) != own);
        let mut chain = own.into_iter().chain(others).filter(move |&leader| self.commands(leader, unit)).peekable();
        chain.peek().is_none().then_some(None).into_iter().chain(chain.map(Some))
    }

    /// He still gives orders, but joins no unit and so rallies none.
    pub fn is_wounded(self, commander: CommanderIx) -> bool {
        self.table.commanders[commander].status == CommanderStatus::Wounded
    }

    pub fn gives_orders(self, by: Option<CommanderIx>) -> bool {
        !by.map_or(self.own.leaderless_failed, |commander| self.own.commanders[commander].done)
    }

    pub fn rating(self, by: Option<CommanderIx>, unit: UnitIx, to_charge: bool) -> Rating {
        let numbers = self.numbers();
        let profile = self.profile(unit);
        let formation = self.formation(unit);
        let mut changes = Modifiers::default();
        if let Some((from, at)) = by.and_then(|commander| self.place_of(commander)).zip(self.at(unit)) {
            let bands = (from.distance(at) - 1).max(0) / self.hexes(numbers.bp_command_inches);
            changes.add_if(!profile.has(Special::Marauder), PowderModifier::Distance, -bands);
        }
        changes.add_if(
            self.has_enemy_within(unit, numbers.bp_enemy_near_inches),
            PowderModifier::EnemyNear,
            -numbers.bp_enemy_near,
        );
        let is_on_road = self.at(unit).is_some_and(|at| self.board().cell(at).road);
        match formation {
            Formation::Column => changes.add(PowderModifier::AttackColumn, numbers.bp_column_order),
            Formation::MarchColumn | Formation::Limbered if is_on_road => {
                changes.add(PowderModifier::OnRoad, numbers.bp_road_order)
            }
            Formation::MarchColumn => changes.add(PowderModifier::MarchColumn, numbers.bp_march_order),
            Formation::Limbered => changes.add(PowderModifier::Limbered, numbers.bp_march_order),
            _ => {}
        }
        if profile.has(Special::Reliable) {
            changes.add(PowderModifier::Rule(Special::Reliable), numbers.bp_reliable);
        } else if formation == Formation::Column && profile.has(Special::PasDeCharge) {
            changes.add(PowderModifier::Rule(Special::PasDeCharge), numbers.bp_reliable);
        }
        if profile.has(Special::GallopAtAnything) {
            changes.add_if(to_charge, PowderModifier::Rule(Special::GallopAtAnything), numbers.bp_gallop_charge);
            changes.add_if(
                self.at(unit).is_none(),
                PowderModifier::Rule(Special::GallopAtAnything),
                -numbers.bp_gallop_return,
            );
        }
        let is_hurt = |commander: CommanderIx| self.table.commanders[commander].status != CommanderStatus::Well;
        let suffers = by.is_some_and(is_hurt) || self.scenario[unit].commander.is_some_and(is_hurt);
        changes.add_if(suffers, PowderModifier::CommanderHurt, -numbers.bp_commander_hurt);
        let base = by.map_or(numbers.bp_leaderless_rating, |commander| self.scenario[commander].rating);
        Rating { base, changes, unreliable: profile.has(Special::Unreliable) }
    }

    /// Who gives an order to this unit's brigade: the commander named, or the best of those still giving orders.
    pub fn issuer(
        self,
        named: Option<CommanderIx>,
        unit: UnitIx,
        rate: impl Fn(Option<CommanderIx>) -> Verdict<Rating>,
    ) -> Verdict<(Option<CommanderIx>, Rating)> {
        let candidate = |by: Option<CommanderIx>| match by {
            _ if self.gives_orders(by) => Ok((by, rate(by)?)),
            Some(commander) => Err(Rule::K2.denies("<piece> gives no more orders in this turn.").piece(commander)),
            None => Err(Rule::K2.denies("An order has failed, so <piece> gets none in this turn.").piece(unit)),
        };
        let unfit = Rule::K2.denies("That commander does not command <piece>, or is not on the table.").piece(unit);
        let chain = self.chain_of_command(unit).filter(|&by| named.is_none() || by == named);
        let mut candidates = chain.map(candidate);
        let mut best = candidates.next().unwrap_or(Err(unfit));
        for (by, rating) in candidates.flatten() {
            if !best.as_ref().is_ok_and(|(_, best)| best.rank() >= rating.rank()) {
                best = Ok((by, rating));
            }
        }
        best
    }
}

pub(super) fn roll(cx: &mut PowderContext<'_>, directive: &Directive) -> Flow {
    let Directive { by, rating, legs, rally } = directive;
    let units = directive.units();
    let numbers = &cx.scenario.numbers.black_powder;
    let (dice, moves) = cx.handful(units[0], 2, Die::D6, ORDER, rating.chart(numbers))?;
    let dice = [dice[0], dice[1]];
    let moves = u8::try_from(moves).ok();
    let is_rally = rally.is_some();
    cx.emit(PowderEvent::Ordered { units: units.clone(), by: *by, is_rally, rating: rating.clone(), dice, moves });
    match (moves, rally.zip(*by)) {
        (None, _) => cx.then(PowderStep::Blunder(units)),
        (Some(0), Some(_)) => {}
        (Some(_), Some((unit, by))) => {
            let sheds = (numbers.bp_rally_casualties as u8).min(cx.position().powder_state(unit).casualties - 1);
            let path = Path::from_iter(cx.position().at(unit));
            cx.emit(PowderEvent::Rallied { unit, by, sheds });
            if let Some(&to) = path.last() {
                sighting::before_step(cx, by.into(), to);
            }
            cx.emit(TableEvent::Rode { commander: by, path, ride: Ride::Join });
        }
        (Some(rolled), None) => {
            for (leg, _) in march::sequence(cx.position(), legs, rolled) {
                cx.then(PowderStep::March(Box::new(leg.clone()), leg.moves_on(rolled)));
            }
        }
    }
    Ok(())
}
