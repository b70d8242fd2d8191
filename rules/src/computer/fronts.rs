//! Drawing up the brigades that share a goal on one front: a line with its reserve and wings, or the posts of a defence.

use super::contender::{Contender, middle};
use super::distance_cache::Goal;
use super::draft_plan::DraftPlan;
use super::plan::{Duty, Place, Temper};
use super::posts;
use crate::scenario::Kind;
use hexmap::{Arm, Hex, Point};
use smallvec::SmallVec;

/// The share of the infantry that goes into the first line, and the fewest from which any are kept back.
const FIRST_LINE: f32 = 0.75;
const FEWEST_WITH_A_RESERVE: usize = 4;
/// In hexes: between files, between the line and the horse on its wing, and between the lines.
const FILE_WIDTH: f32 = 1.1;
const WING: f32 = 1.2;
const SECOND_LINE: f32 = 1.0;
/// The hexes of marching that a hex out of its file counts as. Above 1, a unit deploys before it goes forward, which
/// only a long line needs to do.
const OUT_OF_FILE: f32 = 1.8;
const OUT_OF_SHORT_FILE: f32 = 0.3;
const LONG_LINE: usize = 6;
/// The same for horse, until all go in.
const OFF_THE_WING: f32 = 1.0;
/// How far ahead of the middle of its line a unit may get, beyond one turn's march, and skirmishers further.
const DRESSING: f32 = 0.5;
const SKIRMISH_LEAD: f32 = 1.0;
/// With the enemy further off than this, troops march as they like.
const DEPLOY_WITHIN: i32 = 12;
/// A unit with less than this share of its strength is relieved.
const RELIEVED_AT: f32 = 0.6;
/// The reserve goes in with so many turns to spare, or once it would give the attack these odds.
const LAST_MOMENT: f32 = 2.0;
const DECISIVE_ODDS: f32 = 1.6;
/// In hexes from its goal: where a line stops dressing, and storms.
const STORMING: f32 = 3.0;
/// Within so many hexes of its goal, a front keeps the direction that it has.
const COMMITTED: f64 = 4.0;
/// More brigades than this of one arm at one goal make further fronts.
const MOST_BRIGADES: usize = 3;

type Troops = SmallVec<[Contender; 16]>;

struct Front {
    goal: Option<Goal>,
    anchor: Hex,
    ahead: Point,
}

pub(super) fn draw_up(draft: &mut DraftPlan<'_>) {
    let mut is_drawn = vec![false; draft.plan.missions.len()];
    for first in 0..is_drawn.len() {
        let Some(mission) = draft.plan.missions[first].filter(|_| !is_drawn[first]) else { continue };
        let shares = |&other: &usize| {
            draft.plan.missions[other].is_some_and(|other| {
                let is_near = (other.from - mission.from).length() < f64::from(DEPLOY_WITHIN);
                other.goal == mission.goal && other.duty == mission.duty && is_near
            }) && !is_drawn[other]
        };
        let of_arm = |is_horse: bool| {
            let brigades = &draft.plan.brigades;
            (first..is_drawn.len()).filter(move |&other| brigades[other].is_horse == is_horse).filter(shares)
        };
        let brigades: SmallVec<[usize; 2 * MOST_BRIGADES]> =
            of_arm(false).take(MOST_BRIGADES).chain(of_arm(true).take(MOST_BRIGADES)).collect();
        for &brigade in &brigades {
            is_drawn[brigade] = true;
        }
        draw_front(draft, &brigades);
    }
}

fn draw_front(draft: &mut DraftPlan<'_>, brigades: &[usize]) {
    let Some(mission) = draft.plan.missions[brigades[0]] else { return };
    let is_here = |unit: &&Contender| unit.delay == 0.0 && draft.plan.aims[unit.unit].goal == mission.goal;
    let troops: Troops = brigades.iter().flat_map(|&brigade| draft.members(brigade)).filter(is_here).copied().collect();
    let has_foot = troops.iter().any(|unit| unit.footing.arm == Arm::Infantry);
    let centre =
        middle(troops.iter().filter(|unit| !has_foot || unit.footing.arm == Arm::Infantry)).unwrap_or(mission.from);
    let Some(enemy) = draft.nearest_enemy(Hex::containing(centre)) else { return };
    let anchor = mission.goal.map_or(enemy, |goal| goal.at);
    let toward = if mission.duty == Duty::Attack { anchor.centre() - centre } else { enemy.centre() - anchor.centre() };
    let keeps_direction = toward.length() < 0.5 || toward.length() < COMMITTED && mission.ahead != Point::default();
    let ahead = if keeps_direction { mission.ahead } else { toward * toward.length().recip() };
    let front = Front { goal: mission.goal, anchor, ahead };
    let is_drilled = draft.plan.temper != Temper::Beginner
        && draft.left > 1.0
        && enemy.distance(Hex::containing(centre)) <= DEPLOY_WITHIN;
    match (mission.duty, mission.goal) {
        (Duty::Attack, _) if is_drilled && has_foot => form_lines(draft, &front, &troops),
        (Duty::Hold, Some(goal)) if draft.plan.temper != Temper::Beginner => posts::assign(draft, goal, ahead, &troops),
        _ => {}
    }
    for &brigade in brigades {
        complete_mission(draft, brigade, &front, has_foot);
    }
}

fn form_lines(draft: &mut DraftPlan<'_>, front: &Front, troops: &[Contender]) {
    let across = front.ahead.turned(90.0);
    let aside = |unit: &Contender| (unit.at.centre() - front.anchor.centre()).dot(across) as f32;
    let march = |unit: &Contender| front.march(draft, unit, unit.at);
    let mut foot: Troops = troops.iter().filter(|unit| unit.footing.arm == Arm::Infantry).copied().collect();
    let lateness = |unit: &Contender| march(unit) + if draft.freshness(unit) < RELIEVED_AT { 4.0 } else { 0.0 };
    foot.sort_by(|a, b| lateness(a).total_cmp(&lateness(b)));
    let width = if foot.len() < FEWEST_WITH_A_RESERVE {
        foot.len()
    } else {
        ((foot.len() as f32 * FIRST_LINE).ceil() as usize).clamp(1, foot.len())
    };
    // In an assault every unit is driven on, so the line keeps the pace of its slower ones however good the odds.
    let is_assault = foot.iter().any(|unit| draft.plan.aims[unit.unit].daring > 0.0);
    let marker = &foot[if is_assault { 2 * width / 3 } else { width / 2 }];
    let slowest = foot[..width].iter().map(|unit| unit.pace).fold(f32::MAX, f32::min);
    let (line, pace) = (march(marker), if is_assault { slowest } else { marker.pace });
    let is_late = draft.left <= line / pace + LAST_MOMENT;
    let is_all_in = is_late || (!is_assault || line <= STORMING) && is_time_to_go_in(draft, front, troops, line / pace);
    let strictness = if width >= LONG_LINE { OUT_OF_FILE } else { OUT_OF_SHORT_FILE };
    let (first, second) = foot.split_at_mut(width);
    let half_width = FILE_WIDTH * (width - 1) as f32 / 2.0;
    for (rank, is_first) in [(first, true), (second, false)] {
        rank.sort_by(|a, b| aside(a).total_cmp(&aside(b)));
        for (file, unit) in rank.iter().enumerate() {
            let is_light = draft.table.scenario[unit.unit].kind == Kind::LightInfantry;
            let standoff = match is_first {
                _ if is_all_in => 0.0,
                true => line - pace - DRESSING - if is_light { SKIRMISH_LEAD } else { 0.0 },
                false => (line - pace).max(1.0) + SECOND_LINE,
            };
            let offset = half_width * ((2 * file + 1) as f32 / rank.len() as f32 - 1.0) * width as f32
                / (width - 1).max(1) as f32;
            let place = front.file(draft, unit, offset, strictness);
            let is_worn = draft.freshness(unit) < RELIEVED_AT;
            let is_ahead = front.march(draft, unit, unit.at) <= standoff;
            let aim = &mut draft.plan.aims[unit.unit];
            if is_ahead {
                aim.daring = 0.0;
            }
            // The one that is to take the goal leaves the line once that has come up.
            if !aim.leads || !is_all_in && line > STORMING {
                (aim.place, aim.standoff, aim.keeps_back) = (place, standoff, !is_first && (is_worn || !is_all_in));
                aim.advance = (is_first && !is_worn).then(|| (front.ahead, unit.at.centre().dot(front.ahead)));
            }
        }
    }
    for unit in troops.iter().filter(|unit| unit.footing.arm == Arm::Cavalry) {
        let strictness = if is_all_in { OUT_OF_SHORT_FILE } else { OFF_THE_WING };
        let place = front.file(draft, unit, (half_width + WING).copysign(aside(unit)), strictness);
        let aim = &mut draft.plan.aims[unit.unit];
        if !aim.leads {
            (aim.place, aim.standoff) = (place, if is_all_in { 0.0 } else { line - pace });
            aim.keeps_back = is_assault && !is_late;
        }
    }
    for unit in troops.iter().filter(|unit| unit.footing.arm == Arm::Artillery) {
        let aim = &mut draft.plan.aims[unit.unit];
        if !aim.leads {
            (aim.standoff, aim.keeps_back) = ((line - pace).max(1.0) + SECOND_LINE, true);
        }
    }
}

/// Whether the enemy is so weak that the reserve would decide it. A bold general always thinks so.
fn is_time_to_go_in(draft: &DraftPlan<'_>, front: &Front, troops: &[Contender], turns: f32) -> bool {
    let own: f32 = troops.iter().map(|unit| unit.strength).sum();
    let is_faced = |enemy: &&Contender| enemy.at.distance(front.anchor) <= 4;
    let faced: f32 = draft.enemies.iter().filter(is_faced).map(|enemy| enemy.strength).sum();
    let is_decisive = own > DECISIVE_ODDS * faced && (turns <= 3.0 || faced == 0.0);
    is_decisive || draft.plan.temper == Temper::Bold
}

impl Front {
    fn march(&self, draft: &DraftPlan<'_>, unit: &Contender, from: Hex) -> f32 {
        match self.goal {
            Some(goal) => draft.distances.distance(goal, unit.footing, from),
            None => draft.nearest_enemy(from).map_or(0, |enemy| enemy.distance(from)) as f32,
        }
    }

    /// A file that leads into a river or a wood is drawn in, and a unit that must go round something has none.
    fn file(&self, draft: &DraftPlan<'_>, unit: &Contender, offset: f32, strictness: f32) -> Place {
        let (anchor, across) = (self.anchor.centre(), self.ahead.turned(90.0));
        let is_direct = |hex: Hex, slack: f32| {
            unit.footing.can_enter(draft.table.board(), hex)
                && self.march(draft, unit, hex) <= hex.distance(self.anchor) as f32 + slack
        };
        let abreast = anchor + self.ahead * (unit.at.centre() - anchor).dot(self.ahead);
        let is_open = |&offset: &f32| is_direct(Hex::containing(abreast + across * f64::from(offset)), 0.5);
        match [offset, offset / 2.0].into_iter().find(is_open) {
            Some(offset) if is_direct(unit.at, 1.0) => Place::File { anchor, across, offset, strictness },
            _ => Place::Free,
        }
    }
}

/// Gives the mission its front. A brigade that has been put on the wing becomes a screen, and one behind a reserve.
fn complete_mission(draft: &mut DraftPlan<'_>, brigade: usize, front: &Front, has_foot: bool) {
    let across = front.ahead.turned(90.0);
    let (mut left, mut right, mut depth) = (f64::MAX, f64::MIN, f64::MIN);
    // Guns keep behind any line, so they make no reserve.
    let fighters = || draft.members(brigade).filter(|unit| unit.footing.arm != Arm::Artillery);
    let is_kept_back = fighters().count() > 0 && fighters().all(|unit| draft.plan.aims[unit.unit].keeps_back);
    for aim in draft.members(brigade).map(|unit| &draft.plan.aims[unit.unit]).filter(|aim| aim.goal == front.goal) {
        let (aside, forward) = match aim.place {
            Place::Free => (0.0, 0.0),
            Place::File { offset, .. } => (offset.into(), if aim.keeps_back { -f64::from(aim.standoff) } else { 0.0 }),
            Place::Post(post, _) => {
                [across, front.ahead].map(|way| (post.centre() - front.anchor.centre()).dot(way)).into()
            }
        };
        (left, right, depth) = (left.min(aside), right.max(aside), depth.max(forward));
    }
    let Some(mission) = draft.plan.missions[brigade].as_mut().filter(|_| left <= right) else { return };
    mission.ahead = front.ahead;
    let board = draft.table.board();
    let far_corner = Hex::new(board.columns() - 1, board.rows() - 1).centre();
    let near_corner = Hex::new(0, 0).centre();
    mission.front = [left - 0.4, right + 0.4].map(|aside| {
        let end = front.anchor.centre() + across * aside + front.ahead * depth;
        Point { x: end.x.clamp(near_corner.x, far_corner.x), y: end.y.clamp(near_corner.y, far_corner.y) }
    });
    if mission.duty != Duty::FallBack && draft.plan.brigades[brigade].is_horse && has_foot {
        mission.duty = Duty::Screen;
    } else if is_kept_back {
        mission.duty = Duty::Reserve;
    }
}
