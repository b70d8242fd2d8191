//! A hex looked at closely: the unit's real shot from there, and the way that it would face.

use super::foes::{FEARED_MOVES, Foe};
use super::prospect::Prospect;
use super::volley;
use crate::base::UnitIx;
use crate::black_powder::{LineOfFire, Occasion, PowderPosition};
use crate::computer::doctrine::{FIFTHS, Stand};
use crate::computer::lesson::Lesson;
use crate::scenario::Formation;
use hexmap::{Direction, Hex};
use smallvec::SmallVec;

/// How much its own shot counts, and how much more for each friend near the same target.
const SHOT: f32 = 0.59;
const SHARED_TARGET: f32 = 0.079;
/// What an enemy in the next hex costs if it is not in front.
const FLANK_OPEN: f32 = 0.27;
/// How much more an open flank costs, for what a casualty would.
const FRAIL_FLANK: f32 = 0.1;
/// The nearest targets that are tried from a hex.
const TARGETS_TRIED: usize = 3;

pub(super) struct JudgedHex {
    pub value: f32,
    pub facing: Direction,
    pub target: Option<UnitIx>,
}

/// The unit's best shot from a hex.
#[derive(Clone, Copy)]
struct BestShot<'a> {
    foe: &'a Foe,
    worth: f32,
    casualties: f32,
}

impl Prospect<'_> {
    /// `view` has the unit in the formation that it would be in. Without a facing it takes the best.
    pub fn place(&self, view: PowderPosition<'_>, hex: Hex, facing: Option<Direction>) -> JudgedHex {
        let unit = self.unit;
        let formation = view.unit_state(self.unit).formation;
        let is_all_round = formation == Formation::Square || view.is_indoors(unit, hex);
        let fronts = |facing: Direction, other: Hex| is_all_round || hex.has_in_wedge(facing, other);
        let shot = self.best_shot(view, hex, |at| facing.is_none_or(|facing| fronts(facing, at)));
        let mut behind = [0.0_f32; 6];
        for foe in self.foes.iter().filter(|foe| !foe.is_engaged && !is_all_round) {
            let distance = foe.at.distance(hex);
            if distance <= FEARED_MOVES * foe.pace + 1 {
                let nearness = (distance as f32 * (distance as f32).sqrt()).recip();
                for (sum, fronts) in behind.iter_mut().zip(hex.wedges_holding(foe.at)) {
                    *sum += if fronts { 0.0 } else { nearness };
                }
            }
        }
        let open = |facing: Direction| (FLANK_OPEN + FRAIL_FLANK * self.frailty[1]) * behind[facing as usize].min(1.5);
        let watched = shot.map(|shot| shot.foe.at).or(self.nearest_foe(hex).map(|(_, at)| at));
        let usual = watched.map_or(view.unit_state(unit).facing, |at| hex.direction_toward(at));
        let turns = [0, 1, 5, 2, 4, 3].map(|sixths| usual.turned(sixths)).into_iter();
        let turns = turns.filter(|&facing| shot.is_none_or(|shot| fronts(facing, shot.foe.at)));
        let facing = facing.or_else(|| turns.min_by(|&a, &b| open(a).total_cmp(&open(b)))).unwrap_or(usual);
        let ground = self.ground(hex, formation).0;
        let mut value = ground + shot.map_or(0.0, |shot| shot.worth) - open(facing);
        if let Some(doctrine) = &self.doctrine {
            value += self.lessons_of_stand(view, Stand { at: hex, facing, formation }, ground, None)
                + doctrine.weigh([(Lesson::Danger, FIFTHS * open(facing))]);
            if let Some(BestShot { foe, worth, casualties }) = shot {
                value += doctrine.shot(view, foe.unit, worth, foe.opponents)
                    + doctrine.weigh([(Lesson::Hits, casualties), (Lesson::ShotFromThere, FIFTHS * worth)]);
            }
        }
        JudgedHex { value, facing, target: shot.map(|shot| shot.foe.unit) }
    }

    fn best_shot(
        &self,
        view: PowderPosition<'_>,
        from: Hex,
        is_in_front: impl Fn(Hex) -> bool,
    ) -> Option<BestShot<'_>> {
        let is_ready = !matches!(view.unit_state(self.unit).formation, Formation::MarchColumn | Formation::Limbered);
        let in_range =
            |foe: &&Foe| is_ready && !foe.is_engaged && foe.at.distance(from) <= self.range && is_in_front(foe.at);
        let mut targets: SmallVec<[&Foe; 24]> = self.foes.iter().filter(in_range).collect();
        targets.sort_unstable_by_key(|foe| (foe.at.distance(from), foe.unit));
        let mut best: Option<BestShot<'_>> = None;
        // Nothing beyond the nearest clear target may be shot at (K4).
        let mut furthest = i32::MAX;
        let mut tried = 0;
        for foe in targets {
            if foe.at.distance(from) > furthest || tried == TARGETS_TRIED {
                break;
            }
            let Some(sight) = view.sight(from, foe.at, &[self.unit]) else { continue };
            let aim = LineOfFire { from, at: foe.at, cover: view.cover_from_fire(foe.at, sight) };
            let shot = view.shot(self.unit, foe.unit, aim, Occasion::Shooting);
            let worth = volley::worth(view, self.plan, &shot) * (SHARED_TARGET * foe.opponents + SHOT);
            if best.is_none_or(|best| worth > best.worth) {
                best = Some(BestShot { foe, worth, casualties: shot.mean_casualties() as f32 });
            }
            if aim.cover == 0 && !view.is_skirmishing(foe.unit) {
                furthest = foe.at.distance(from);
            }
            tried += 1;
        }
        best
    }
}
