//! Melees (H7).

use super::event::HcgEvent;
use super::{Context, Field, HcgStep, cnc_die, damage};
use crate::engine::Flow;
use crate::table::TableEvent;
use crate::{Cnc, CommanderIx, CommanderStatus, Formation, Kind, Mark, Scenario, Trait, UnitIx};
use hexmap::{Arm, Hex};
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Melee {
    pub charger: UnitIx,
    pub defender: UnitIx,
    pub crossing: Option<Hex>,
    /// Of both sides.
    pub helpers: Vec<UnitIx>,
    pub has_fought: bool,
}

/// One of a main pair, where it stands or would stand.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Fighter {
    pub unit: UnitIx,
    pub at: Hex,
    pub formation: Formation,
}

/// One main unit's part in a round.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Blow {
    pub unit: UnitIx,
    pub face: u8,
    pub edges: Edges,
    pub dealt: u8,
}

/// The changes to what a unit deals, by name.
pub(crate) type Edges = SmallVec<[(Edge, i8); 8]>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Edge {
    Helpers,
    Flank,
    Charge,
    Elite,
    Commander,
    Square,
    AgainstSquare,
    Cover,
    Uphill,
    Disordered,
    Blown,
    Prone,
    Skirmish,
    Artillery,
    NoBayonets,
}

impl Melee {
    pub fn is_main(&self, unit: UnitIx) -> bool {
        self.charger == unit || self.defender == unit
    }

    pub fn has(&self, unit: UnitIx) -> bool {
        self.is_main(unit) || self.helpers.contains(&unit)
    }

    pub fn units(&self) -> impl Iterator<Item = UnitIx> {
        [self.charger, self.defender].into_iter().chain(self.helpers.iter().copied())
    }

    /// The main pair, and each helper with the enemy's main unit.
    pub fn pairs(&self, scenario: &Scenario) -> impl Iterator<Item = (UnitIx, UnitIx)> {
        let attacks = |unit: UnitIx| scenario[unit].side == scenario[self.charger].side;
        let attackers = self.units().filter(|&unit| unit != self.defender);
        attackers.map(move |unit| (unit, if attacks(unit) { self.defender } else { self.charger }))
    }
}

/// What a colour deals with these changes.
pub(crate) fn dealt(colour: Cnc, edges: &[(Edge, i8)], scenario: &Scenario) -> i32 {
    let numbers = &scenario.numbers.hcg;
    let base = [numbers.melee_blue, numbers.melee_red, numbers.melee_star][colour as usize];
    (base + edges.iter().map(|(_, change)| i32::from(*change)).sum::<i32>()).max(0)
}

/// The IH that a unit takes when it dealt `own` and its enemy `enemys`.
pub(crate) fn taken(own: i32, enemys: i32, scenario: &Scenario) -> i32 {
    let numbers = &scenario.numbers.hcg;
    enemys + if own < enemys { numbers.melee_loser_reds * numbers.ih_per_red } else { 0 }
}

impl Field<'_> {
    /// The changes for the charger and for the defender. `placed` puts a unit where its charge will end, facing
    /// its target, so that a charge can be judged before it is made.
    pub fn edges(self, melee: &Melee, placed: Option<(UnitIx, Hex)>) -> [Edges; 2] {
        let at = |unit: UnitIx| placed.filter(|(moved, _)| *moved == unit).map(|(_, hex)| hex).or(self.at(unit));
        let (Some(chargers_hex), Some(defenders_hex)) = (at(melee.charger), at(melee.defender)) else {
            return Default::default();
        };
        let (charger, defender) = ((melee.charger, chargers_hex), (melee.defender, defenders_hex));
        [(charger, defender), (defender, charger)].map(|((unit, here), (enemy, there))| {
            let facing = match placed {
                Some((moved, _)) if moved == enemy => there.direction_toward(melee.crossing.unwrap_or(here)),
                _ => self.stand(enemy).facing,
            };
            let friends = || melee.units().filter(|&other| self.side(other) == self.side(unit));
            let on_flank = |hex: Hex| hex.distance(there) == 1 && !self.would_front(enemy, (there, facing), hex);
            let support = (friends().count() as i32 - 1, friends().filter_map(at).any(on_flank));
            let fighter = |unit: UnitIx, at: Hex| Fighter { unit, at, formation: self.stand(unit).formation };
            self.edges_of(melee, fighter(unit, here), fighter(enemy, there), support)
        })
    }

    /// The changes for one of the main pair, with so many helpers, if one of its side is on the enemy's flank or not.
    pub fn edges_of(self, melee: &Melee, own: Fighter, enemy: Fighter, (helpers, flanks): (i32, bool)) -> Edges {
        let (Fighter { unit, at: here, formation }, there) = (own, enemy.at);
        let (numbers, troops) = (self.numbers(), &self.scenario[unit]);
        let (charges, is_horse) = (unit == melee.charger, troops.arm == Arm::Cavalry);
        let impact = if troops.kind == Kind::HeavyCavalry { numbers.melee_heavy_charge } else { numbers.melee_charge };
        let is_well = |commander: CommanderIx| self.table.commanders[commander].status == CommanderStatus::Well;
        let cover = there.direction_to(melee.crossing.unwrap_or(here)).map_or(0, |through| self.cover(there, through));
        let cover = if melee.crossing.is_some() { cover.max(numbers.crossing_cover) } else { cover };
        let is_lower = self.board().cell(there).height > self.board().cell(here).height;
        let handicap = -numbers.melee_handicap;
        [
            (Edge::Helpers, true, helpers * numbers.melee_helper),
            (Edge::Flank, flanks, numbers.melee_flank),
            (Edge::Charge, charges && !melee.has_fought && (is_horse || formation == Formation::Column), impact),
            (Edge::Elite, troops.has(Trait::Elite), numbers.melee_elite),
            (Edge::Commander, self.commanders_at(here, troops.side).any(is_well), numbers.melee_commander),
            (
                Edge::Square,
                formation == Formation::Square && self.scenario[enemy.unit].arm == Arm::Cavalry,
                numbers.melee_square,
            ),
            (Edge::AgainstSquare, is_horse && enemy.formation == Formation::Square, -numbers.melee_against_square),
            (Edge::Cover, charges, -cover),
            (Edge::Uphill, charges && is_lower, -numbers.melee_uphill),
            (Edge::Disordered, self.has(unit, Mark::Disordered), handicap),
            (Edge::Blown, self.has(unit, Mark::Blown), handicap),
            (Edge::Prone, self.has(unit, Mark::Prone), handicap),
            (Edge::Skirmish, formation == Formation::Skirmish, handicap),
            (Edge::Artillery, troops.arm == Arm::Artillery, handicap),
            (Edge::NoBayonets, troops.has(Trait::NoBayonets), handicap),
        ]
        .into_iter()
        .filter(|&(_, applies, change)| applies && change != 0)
        .map(|(edge, _, change)| (edge, change.clamp(-100, 100) as i8))
        .collect()
    }
}

pub(super) fn fight_all(cx: &mut Context<'_>) {
    let chargers: Vec<UnitIx> = cx.field().state.melees.iter().map(|melee| melee.charger).collect();
    chargers.into_iter().for_each(|charger| cx.then(HcgStep::Round(charger)));
}

pub(super) fn round(cx: &mut Context<'_>, member: UnitIx) -> Flow {
    let (scenario, field) = (cx.scenario, cx.field());
    let Some(melee) = field.melee_of(member) else { return Ok(()) };
    let (pair, [chargers_edges, defenders_edges]) = ([melee.charger, melee.defender], field.edges(melee, None));
    let die = cnc_die(scenario);
    let mut strike = |unit: UnitIx, edges: Edges| {
        let deals = |face| die.colour(face).map_or(0, |colour| dealt(colour, &edges, scenario));
        let (face, dealt) = cx.roll_for(unit, die, "in the melee", deals)?;
        Ok(Blow { unit, face, edges, dealt: dealt.min(200) as u8 })
    };
    let blows = [strike(pair[0], chargers_edges)?, strike(pair[1], defenders_edges)?];
    let deals = blows.each_ref().map(|blow| i32::from(blow.dealt));
    cx.emit(HcgEvent::Fought(Box::new(blows)));
    for (own, enemy) in [(0, 1), (1, 0)] {
        if damage::hurt(cx, pair[own], taken(deals[own], deals[enemy], scenario), pair[enemy]) {
            cx.then(HcgStep::CommanderRolls(pair[own]));
        }
    }
    pair.into_iter().for_each(|unit| cx.then(HcgStep::RoutIfItMust(unit)));
    Ok(())
}

/// Takes a unit out of its melee. If that ends it, the cavalry that remain are blown.
pub(super) fn leave(cx: &mut Context<'_>, unit: UnitIx) {
    let field = cx.field();
    let Some(melee) = field.melee_of(unit) else { return };
    let remain = melee.units().filter(|&other| melee.is_main(unit) && other != unit);
    let blown: SmallVec<[UnitIx; 4]> = remain.filter(|&other| field.scenario[other].arm == Arm::Cavalry).collect();
    cx.emit(HcgEvent::Disengaged(unit));
    blown.into_iter().for_each(|horse| cx.emit(TableEvent::Marked(horse, Mark::Blown, true)));
}
