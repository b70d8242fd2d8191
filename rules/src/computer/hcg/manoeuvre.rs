//! A unit's choice among standing, firing, moving, turning, changing formation and charging.

use super::foes::range_of;
use super::prospect::Prospect;
use super::scout::Scout;
use super::worth::Health;
use super::{foes, salvos};
use crate::base::{Mark, UnitIx};
use crate::common::OrderRules;
use crate::common::Routes;
use crate::computer::doctrine::{Doctrine, Stand};
use crate::computer::plan::PlanRef;
use crate::computer::reason::Reason;
use crate::computer::tactics::{Pass, Shortlist};
use crate::hcg::{Hcg, HcgPosition};
use crate::order::Order;
use crate::scenario::{Formation, Trait};
use hexmap::{Direction, Hex};
use smallvec::SmallVec;

/// How much the reaction fire that a move draws counts: each such shot is one that no friend will draw.
const FEAR_OF_REACTION: f32 = 1.1;
/// What any use of its move must gain, so that units do not fidget.
pub(super) const INERTIA: f32 = 0.004;
/// Enough to settle ties, and to make games differ.
const WHIM: f32 = 0.0077;
/// What it is worth to wound an enemy commander.
const WOUND: f32 = 0.093;
/// A square stands while horse are within so many hexes of being able to charge it.
const HOVERING: i32 = 2;
/// What blown horse gain by standing still, which alone lets them recover.
const REST: f32 = 0.22;

/// The unit as it stands, against which every order is measured.
pub(super) struct Manoeuvre<'a> {
    pub scout: Scout<'a>,
    here: Prospect,
    facing: Direction,
    pub formation: Formation,
    /// Where the nearest enemy is.
    enemy: Hex,
    /// Where there are enemy commanders that it might ride down.
    generals: SmallVec<[Hex; 4]>,
    /// The worth of doing nothing more.
    pub standing: f32,
    /// Whether it has a shot to take after a move, and what its best shot before one is worth.
    can_fire: bool,
    first_shot: f32,
    /// With two shots it takes one before a move and one after.
    has_two_shots: bool,
    /// What a move adds to firing from here, at best.
    best_move: f32,
}

pub(super) fn judge(position: HcgPosition<'_>, plan: PlanRef<'_>, unit: UnitIx, pass: Pass, choices: &mut Shortlist) {
    let Some(from) = position.at(unit) else { return };
    let can_fire = position.check_is_loaded(unit).is_ok() && position.check_has_own_shot(unit).is_ok();
    let has_rockets = position.scenario[unit].has(Trait::Rockets) && !position.hcg_state(unit).moved;
    let can_move = position.check_has_move(unit).is_ok()
        && (pass != Pass::FollowUp || sees_an_opening(position, plan, unit, from));
    if !can_fire && !can_move && !has_rockets {
        return;
    }
    let has_target = || {
        let in_range = position.units_within(from, range_of(position, unit), position.side(unit).enemy());
        in_range.iter().any(|&(foe, _)| position.shot(unit, foe).is_ok())
    };
    let may_only_shoot = !can_move && !has_rockets && position.case_rounds_left(unit) == 0;
    if (pass == Pass::Volley || may_only_shoot) && !(can_fire && has_target()) {
        return;
    }
    // With two shots the first costs it nothing, so it need not weigh its moves yet.
    let can_move = can_move
        && !(pass == Pass::Volley && position.hcg_state(unit).shots() == 0 && position.shots_allowed(unit) > 1);
    let mut manoeuvre = Manoeuvre::new(position, plan, (unit, from), can_fire, can_move);
    let salvo = salvos::offer(position, plan, unit, choices);
    if can_move {
        // It has less need to go nearer while it has a mark from here.
        manoeuvre.standing += salvo;
        let routes = position.routes(unit);
        manoeuvre.moves(&routes, choices);
        manoeuvre.wheels(choices);
        let here = manoeuvre.here;
        manoeuvre.charges(&routes, (from, &here), choices);
    }
    if can_fire {
        manoeuvre.shots(can_move, choices);
    }
    if pass == Pass::Volley {
        choices.keep_if_best(|order| matches!(order, Order::Fire { .. }));
    }
}

/// Whether an enemy has run, or an objective been left empty, within its reach.
fn sees_an_opening(position: HcgPosition<'_>, plan: PlanRef<'_>, unit: UnitIx, from: Hex) -> bool {
    let side = position.side(unit);
    let stride = position.move_allowance(unit) + 1;
    let is_open = |at: Hex| at.distance(from) <= stride && position.unit_at(at).is_none() && plan.prize(at) > 0.0;
    let is_prey = |&(enemy, _): &(UnitIx, Hex)| position.is_routed(enemy) || position.has(enemy, Mark::JustRallied);
    position.scenario.objectives.iter().any(|objective| is_open(objective.at))
        || position.units_within(from, stride + 1, side.enemy()).iter().any(is_prey)
}

impl<'a> Manoeuvre<'a> {
    fn new(
        position: HcgPosition<'a>,
        plan: PlanRef<'a>,
        (unit, from): (UnitIx, Hex),
        can_fire: bool,
        can_move: bool,
    ) -> Self {
        let (foes, friends) =
            foes::around(position, plan, (unit, from), if can_move { position.move_allowance(unit) + 1 } else { 0 });
        let is_last_turn = u32::from(position.table.turn) >= position.scenario.draft().turns;
        let is_last = is_last_turn && position.own.leading != Some(position.side(unit));
        let is_first = position.scenario.first.is_none().then(|| position.own.leading == Some(position.side(unit)));
        let scout = Scout {
            position,
            plan,
            unit,
            from,
            health: Health::of(position, plan, unit, 0.0),
            doctrine: Doctrine::of(position, plan, unit),
            foes,
            friends,
            is_last,
            is_first,
            charges: Default::default(),
        };
        let nearest = scout.foes.iter().find(|foe| !foe.is_routed).map(|foe| foe.at);
        let enemy =
            nearest.or_else(|| Some(position.nearest_unit(from, position.side(unit).enemy())?.1)).unwrap_or(from);
        let facing = position.unit_state(unit).facing;
        let formation = position.unit_state(unit).formation;
        let here = if can_move { scout.prospect(from, formation) } else { Prospect::default() };
        let may_wound = can_move && position.scenario.options().overrun_wounds;
        let farthest = position.move_allowance(unit) + position.numbers().road_move + 1;
        let generals = position.commanders_on_table(position.side(unit).enemy()).take_while(|_| may_wound);
        let rest = if position.has(unit, Mark::Blown) && !is_last { REST } else { 0.0 };
        let lessons =
            if can_move { scout.lessons_of_stand(Stand { at: from, facing, formation }, &here, 0.0) } else { 0.0 };
        Self {
            standing: here.worth(facing, plan.aim(unit).daring == 0.0) + rest + lessons,
            enemy,
            generals: generals.map(|(_, at)| at).filter(|at| at.distance(from) <= farthest).collect(),
            first_shot: if can_fire { here.shots[facing as usize].0 } else { 0.0 },
            has_two_shots: position.shots_allowed(unit) - position.hcg_state(unit).shots() > 1,
            best_move: 0.0,
            scout,
            here,
            facing,
            formation,
            can_fire,
        }
    }

    /// The best way to face, what the unit then gains over standing idle, and the part of that which is its shot.
    fn best_facing(&self, at: Hex, prospect: &Prospect) -> (Direction, f32, f32) {
        let whim = self.scout.plan.whim(self.scout.unit, at, 0);
        let ahead = at.direction_toward(self.enemy);
        let hand = if (whim * 61.0).fract() < 0.5 { 1 } else { -1 };
        let mut best = (ahead, f32::MIN, 0.0);
        // Of facings that are as good, it takes the one most squarely toward the enemy.
        for sixths in [0, 1, -1, 2, -2, 3] {
            let facing = ahead.turned(hand * sixths);
            let shot = if self.can_fire { prospect.shots[facing as usize].0 } else { 0.0 };
            let worth = prospect.worth(facing, false) + shot;
            if worth > best.1 + 1e-4 {
                best = (facing, worth, shot);
            }
        }
        (best.0, best.1 - self.standing - INERTIA + WHIM * (whim - 0.5), best.2)
    }

    /// Offers a use of its move, unless it would do better to fire first.
    pub fn offer(&mut self, (gain, shot): (f32, f32), choices: &mut Shortlist, make: impl FnOnce() -> (Order, Reason)) {
        let after_firing = if self.has_two_shots { gain } else { gain - shot };
        self.best_move = self.best_move.max(after_firing);
        if self.first_shot <= 0.0 || !self.has_two_shots && shot > self.first_shot {
            choices.offer(gain, || {
                let (order, reason) = make();
                (order, reason, !self.can_fire)
            });
        }
    }

    /// The IH of the reaction fire that it draws on its way to a place, but for that of the foe whom it charges.
    pub fn drawn(&self, there: &Prospect, but: Option<usize>) -> f32 {
        let shots = self.here.drawn.iter().zip(there.drawn).enumerate().filter(|(foe, _)| Some(*foe) != but);
        shots.map(|(_, (here, there))| here.max(there)).sum()
    }

    fn moves(&mut self, routes: &Routes, choices: &mut Shortlist) {
        let Scout { unit, health, .. } = self.scout;
        for to in routes.ends() {
            let there = self.scout.prospect(to, self.formation);
            let (facing, gain, shot) = self.best_facing(to, &there);
            let gain = gain + self.overrun(to);
            let drawn = self.drawn(&there, None);
            let fails = (drawn / health.left).min(1.0).powi(2);
            let gain = gain
                - gain.max(0.0) * fails
                - FEAR_OF_REACTION * self.scout.plan.caution(unit) * health.likely_harm(drawn);
            let stand = Stand { at: to, facing, formation: self.formation };
            let gain = gain + self.scout.lessons_of_move(stand, &there, shot, drawn);
            let reason = self.reason_to_move(to, &there, facing);
            self.offer((gain, shot * (1.0 - fails)), choices, || {
                let path = routes.path_to(to).unwrap_or_default();
                (Order::Move { piece: unit.into(), path, face: Some(facing) }, reason)
            });
            self.charges(routes, (to, &there), choices);
        }
    }

    /// What it gains by ending where an enemy commander is (H11).
    pub fn overrun(&self, at: Hex) -> f32 {
        WOUND * self.generals.iter().filter(|&&general| general == at).count() as f32
    }

    /// Whatever the move gains most by.
    fn reason_to_move(&self, to: Hex, there: &Prospect, facing: Direction) -> Reason {
        let Scout { position, plan, unit, from, .. } = self.scout;
        let (shot, target) = there.shots[facing as usize];
        let shot = if self.can_fire { shot - self.first_shot } else { 0.0 };
        let safety = self.here.dangers[self.facing as usize] - there.dangers[facing as usize];
        let ground = there.ground - self.here.ground;
        match target {
            _ if plan.prize(to) > 0.0 && ground >= shot => Reason::Takes(to),
            Some(target) if shot > 0.0 && shot >= safety.max(ground) => Reason::ClosesToFire(target),
            _ if ground > 0.0 && ground >= safety => Reason::Advances(plan.goal(unit)),
            _ if position.terrain_cover(to) > position.terrain_cover(from) => Reason::TakesCover,
            _ if safety > 0.0 => Reason::Withdraws,
            _ if there.next_shots[facing as usize] > self.here.next_shots[self.facing as usize] => {
                Reason::GainsFieldOfFire
            }
            _ => Reason::Repositions,
        }
    }

    /// Turns on the spot and changes of formation, which draw no fire.
    fn wheels(&mut self, choices: &mut Shortlist) {
        let Scout { position, plan, unit, from, .. } = self.scout;
        let (facing, gain, shot) = self.best_facing(from, &self.here);
        let faced =
            self.scout.foes.iter().find(|foe| from.has_in_wedge(facing, foe.at) && !position.fronts(unit, foe.at));
        let faced = self.here.shots[facing as usize].1.or(faced.map(|foe| foe.unit));
        if facing != self.facing && !position.is_all_round(unit, from) {
            let reason = faced.map_or(Reason::Repositions, Reason::Faces);
            let stand = Stand { at: from, facing, formation: self.formation };
            let gain = gain + self.scout.lessons_of_move(stand, &self.here, shot, 0.0);
            self.offer((gain, shot), choices, || (Order::Face { unit, facing }, reason));
        }
        let horse_within = |nearer: i32| self.scout.foes.iter().any(|foe| foe.could_ride_at(from, nearer));
        let horse_are_near = horse_within(0);
        let keeps_square = self.formation == Formation::Square && horse_within(HOVERING);
        if keeps_square || plan.is_beginner() && self.formation != Formation::Square {
            return;
        }
        for &formation in position.scenario[unit].kind.formations() {
            let reason = match formation {
                _ if formation == self.formation || !Hcg::can_form(position.scenario, unit, formation) => continue,
                Formation::Square if !horse_are_near => continue,
                Formation::Square => Reason::FormsSquare,
                _ if plan.aim(unit).just_left == Some(formation) => continue,
                _ if formation == Formation::Column || self.scout.foes.is_empty() => Reason::FormsToMarch,
                _ => Reason::FormsToFight,
            };
            let formed = self.scout.prospect(from, formation);
            let (facing, gain, shot) = self.best_facing(from, &formed);
            let gain = gain + self.scout.lessons_of_move(Stand { at: from, facing, formation }, &formed, shot, 0.0);
            self.offer((gain, shot), choices, || (Order::Form { unit, formation, face: Some(facing) }, reason));
        }
    }

    fn shots(&self, can_move: bool, choices: &mut Shortlist) {
        let Scout { position, unit, from, .. } = self.scout;
        let second = if self.has_two_shots && can_move { self.first_shot } else { 0.0 };
        // A second shot from where it stands would cost it its move.
        let forgoes_move = position.hcg_state(unit).shots_before > 0;
        let sequel = if forgoes_move { 0.0 } else { self.best_move.max(second) };
        for foe in self.scout.foes.iter().filter(|foe| from.distance(foe.at) <= range_of(position, unit)) {
            let Ok(shot) = position.shot(unit, foe.unit) else { continue };
            let worth = self.scout.worth_of_shot(foe, &shot);
            let doctrine = self.scout.doctrine.as_ref();
            let lessons = doctrine.map_or(0.0, |doctrine| doctrine.shot(position, foe.unit, worth, foe.waiting));
            choices.offer(worth + lessons.max(-0.9 * worth) + sequel, || {
                let reason = if foe.is_routed || position.has(foe.unit, Mark::JustRallied) {
                    Reason::Finishes(foe.unit)
                } else if shot.ih_range(position.scenario)[1] as f32 >= foe.health.left {
                    Reason::MayRout(foe.unit)
                } else {
                    Reason::BestShot(foe.unit)
                };
                (Order::Fire { unit, target: foe.unit }, reason, sequel <= 0.0)
            });
        }
    }
}
