//! The few things that are worth a unit's doing, for each number of moves.

use super::close_look::JudgedHex;
use super::course::{Course, Intents};
use super::generals;
use super::prospect::Prospect;
use crate::base::{Mark, UnitIx};
use crate::black_powder::{MOST_MOVES, PowderPosition, PowderTravel};
use crate::common::Routes;
use crate::computer::plan::PlanRef;
use crate::computer::reason::Reason;
use crate::order::{Change, Task};
use crate::scenario::{Formation, Kind, Special};
use crate::state::{Location, TableRef};
use hexmap::{Arm, Hex};
use smallvec::SmallVec;

/// The hexes looked at closely, for each number of moves and each formation: with a doctrine, and without.
const CLOSE_LOOKS: usize = 7;
const QUICK_LOOKS: usize = 4;
/// What is gained by coming back to the table, and by getting up off the ground.
const RETURN: f32 = 0.4;
const STAND_UP: f32 = 0.1;
/// What a battery in action must gain by moving, so that it does not shuffle from hex to hex.
const UPHEAVAL: f32 = 0.1;
/// In hexes. Where they are tiny one order could cross the table, which would take too long to weigh.
const FARTHEST: i32 = 14;
/// Beyond so many hexes, only the steps toward its goal or toward the nearest enemy are tried.
const ALL_ROUND: f32 = 3.5;

pub(super) struct Planner<'a> {
    pub position: PowderPosition<'a>,
    pub plan: PlanRef<'a>,
    pub intents: &'a Intents,
    pub prospect: Prospect<'a>,
    pub unit: UnitIx,
    pub from: Hex,
    pub most: u8,
    /// What it has by doing nothing.
    pub present: f32,
    /// It is a battery with a target from where it stands. A beginner does not heed that.
    is_in_action: bool,
    pub courses: Vec<Course>,
}

/// The ways of travelling in one formation.
pub(super) struct Ways<'a> {
    pub travel: PowderTravel<'a>,
    pub routes: Routes,
    pub first: Option<Change>,
    pub formation: Formation,
    /// The moves left for the way.
    pub moves: u8,
}

/// Those that take at most so many moves.
pub(super) fn courses(
    position: PowderPosition<'_>,
    plan: PlanRef<'_>,
    unit: UnitIx,
    intents: &Intents,
    most: u8,
) -> Vec<Course> {
    let plain = |change: Change, gain: f32| {
        let task = Task { first: Some(change), ..Task::new(unit) };
        position.leg(&task, &[]).ok().map(|_| Course {
            task,
            moves: 1,
            gain,
            progress: 0.0,
            reason: Reason::Repositions,
        })
    };
    let from = match position.unit_state(unit).location {
        Location::At(from) if !position.has(unit, Mark::Prone) => from,
        Location::At(_) => return Vec::from_iter(plain(Change::StandUp, STAND_UP)),
        _ => return Vec::from_iter(plain(Change::Return, RETURN)),
    };
    let prospect = Prospect::new(position, plan, (unit, from), intents);
    // A broken unit can only go home, and has no need to while it is left alone.
    if position.powder_state(unit).broken && !prospect.is_in_danger(from) {
        return Vec::new();
    }
    let unit_state = position.unit_state(unit);
    let here = prospect.place(position, from, Some(unit_state.facing));
    let present = here.value + generals::hope_of_rally(position, plan, unit);
    let is_in_action = position.arm(unit) == Arm::Artillery && here.target.is_some() && !plan.is_beginner();
    let mut planner =
        Planner { position, plan, intents, prospect, unit, from, most, present, is_in_action, courses: Vec::new() };
    let may_take = |&formation: &Formation| position.check_change(unit, Change::Form(formation), from, &[]).is_ok();
    let own = unit_state.formation;
    let others: SmallVec<[Formation; 3]> = planner.other_formations().filter(may_take).collect();
    let travels_otherwise = |&other: &Formation| match other {
        Formation::Limbered | Formation::Skirmish => true,
        Formation::Square => false,
        _ => own == Formation::Square,
    };
    let travels = Some(own)
        .filter(|&own| own != Formation::Square)
        .into_iter()
        .chain(others.iter().copied().filter(travels_otherwise));
    let all_ways: SmallVec<[Ways<'_>; 2]> = travels.map(|formation| planner.ways(formation)).collect();
    for formation in [own].into_iter().chain(others) {
        planner.offer_places(formation, &all_ways);
    }
    for ways in all_ways.iter() {
        planner.offer_charges(ways);
    }
    planner.courses
}

impl<'a> Planner<'a> {
    /// The formations, beside its own, that are worth a thought.
    fn other_formations(&self) -> impl Iterator<Item = Formation> {
        let Self { position, plan, unit, from, .. } = *self;
        let own = position.unit_state(unit).formation;
        let is_in_the_open = position.arm(unit) == Arm::Infantry && !position.is_garrison(unit);
        let fears_cavalry = is_in_the_open && self.prospect.fears_cavalry(from);
        let is_light = position.scenario[unit].kind == Kind::LightInfantry;
        let is_wooded = |hex: Hex| position.board().cell(hex).terrain.is_dense();
        let needs_woods = plan.goal(unit).is_some_and(|goal| is_wooded(goal) && goal.distance(from) <= 1);
        let usual = match (position.arm(unit), own) {
            (_, Formation::Square) if fears_cavalry => None,
            (Arm::Artillery, Formation::Line) => Some(Formation::Limbered),
            (Arm::Infantry, Formation::Line)
                if is_in_the_open && !is_light && self.prospect.has_use_for_column(from) =>
            {
                Some(Formation::Column)
            }
            (_, Formation::Line) => None,
            _ => Some(Formation::Line),
        };
        let skirmish = (is_in_the_open && !fears_cavalry && (is_light || needs_woods)).then_some(Formation::Skirmish);
        // Troops that must form square wait until they are charged.
        let waits = position.is(unit, Special::MustFormSquare) && !position.has(unit, Mark::Shaken);
        let square = (fears_cavalry && !waits).then_some(Formation::Square);
        let is_fresh_idea =
            move |&formation: &Formation| formation != own && plan.aim(unit).just_left != Some(formation);
        let is_known = move |_: &Formation| !plan.is_beginner() || !matches!(own, Formation::Line | Formation::Column);
        [usual, skirmish]
            .into_iter()
            .flatten()
            .filter(is_fresh_idea)
            .chain(square.filter(|&square| square != own))
            .filter(is_known)
    }

    fn ways(&self, formation: Formation) -> Ways<'a> {
        let first = (formation != self.position.unit_state(self.unit).formation).then_some(Change::Form(formation));
        let travel = self.position.travel(self.unit, formation, &self.intents.leaving);
        let moves = self.most - u8::from(first.is_some());
        let foe = self.prospect.nearest_foe(self.from);
        let is_wanted = |from: Hex, to: Hex| {
            let out = to.distance(self.from);
            let closes = foe.is_some_and(|(_, at)| to.distance(at) < from.distance(at));
            let advances = || self.plan.distance(self.unit, to) < self.plan.distance(self.unit, from);
            out as f32 <= ALL_ROUND || out <= FARTHEST && (closes || advances())
        };
        Ways { routes: travel.routes_within(self.from, moves, is_wanted), travel, first, formation, moves }
    }

    /// The best hexes in which to end in this formation.
    fn offer_places(&mut self, formation: Formation, all_ways: &[Ways<'_>]) {
        let position = self.position;
        let unit = self.unit;
        let change = (formation != position.unit_state(unit).formation).then_some(Change::Form(formation));
        let mut table = None;
        if change.is_some() {
            table.insert(position.state.clone()).units[unit].formation = formation;
        }
        let view = PowderPosition {
            table: TableRef { state: table.as_ref().unwrap_or(position.state), ..position.table },
            ..position
        };
        self.offer_place(view, Task { first: change, ..Task::new(unit) }, 1);
        for ways in all_ways.iter().filter(|_| formation != Formation::Square) {
            let then = (formation != ways.formation).then_some(Change::Form(formation));
            // Only guns take one formation to move in and another to stand in.
            if ways.first.is_some() && then.is_some() && position.arm(unit) != Arm::Artillery {
                continue;
            }
            let changes = u8::from(ways.first.is_some()) + u8::from(then.is_some());
            let mut best = [[(f32::MIN, self.from); CLOSE_LOOKS]; MOST_MOVES as usize];
            let looks = if self.prospect.doctrine.is_some() { CLOSE_LOOKS } else { QUICK_LOOKS };
            for (route, cost) in ways.travel.priced(&ways.routes, ways.moves) {
                let hex = route.end;
                let moves = changes + ways.travel.moves_for(cost).max(1);
                if moves <= self.most && !self.intents.takes(hex) {
                    let row = &mut best[usize::from(moves) - 1][..looks];
                    let value = self.prospect.glance(hex, formation);
                    if value > row[looks - 1].0 {
                        row[looks - 1] = (value, hex);
                        row.sort_unstable_by(|a, b| b.0.total_cmp(&a.0));
                    }
                }
            }
            for (moves, row) in (1..).zip(best) {
                for path in row.into_iter().take(looks).filter_map(|(_, hex)| ways.routes.path_to(hex)) {
                    self.offer_place(view, Task { first: ways.first, path, then, ..Task::new(unit) }, moves);
                }
            }
        }
    }

    fn offer_place(&mut self, view: PowderPosition<'_>, task: Task, moves: u8) {
        let end = task.path.last().copied().unwrap_or(self.from);
        let changes = [(task.first, self.from), (task.then, end)];
        let is_barred = |(change, at): (Option<Change>, Hex)| {
            change.is_some_and(|change| self.position.check_change(self.unit, change, at, &[]).is_err())
        };
        if !changes.into_iter().any(is_barred) {
            let place = self.prospect.place(view, end, None);
            let upheaval = if self.is_in_action && end != self.from { UPHEAVAL } else { 0.0 };
            let gain = place.value - self.present - upheaval + self.prospect.lessons_of_moves(moves);
            let reason = self.reason(&task, end, &place);
            self.courses.push(Course {
                task: Task { face: Some(place.facing), ..task },
                moves,
                gain,
                progress: gain,
                reason,
            });
        }
    }

    fn reason(&self, task: &Task, end: Hex, place: &JudgedHex) -> Reason {
        let plan = self.plan;
        let unit = self.unit;
        let nearest = |hex: Hex| self.prospect.nearest_foe(hex);
        let gap = |hex: Hex| nearest(hex).map(|(_, at)| at.distance(hex));
        match (task.first, place.target) {
            (Some(Change::Form(Formation::Line)), _) if end == self.from => Reason::FormsToFight,
            (Some(Change::Form(Formation::Square)), _) => Reason::FormsSquare,
            (Some(_), _) if end == self.from => Reason::FormsToMarch,
            (_, target) if end == self.from => {
                target.or(nearest(end).map(|(foe, _)| foe)).map_or(Reason::Repositions, Reason::Faces)
            }
            _ if plan.prize(end) > 0.0 => Reason::Takes(end),
            (_, Some(target)) if gap(end) <= gap(self.from) => Reason::ClosesToFire(target),
            _ if plan.distance(unit, end) < plan.distance(unit, self.from) => Reason::Advances(plan.goal(unit)),
            _ if gap(end) > gap(self.from) => Reason::Withdraws,
            _ => Reason::Repositions,
        }
    }
}
