//! What `strong`'s doctrine adds to a unit's judgement under these rules. For `quick` it adds nothing.

use super::foes::Foe;
use super::prospect::Prospect;
use crate::base::UnitIx;
use crate::black_powder::{BlackPowder, PowderPosition};
use crate::computer::doctrine::{FIFTHS, Stand, Threat};
use crate::computer::lesson::Lesson;
use crate::computer::tactics::Tactics;

/// The dice of a battalion's volley.
const VOLLEY: f32 = 3.0;

impl Prospect<'_> {
    /// For standing so, on ground of this worth, with every enemy free to act but the one that it has `charged`.
    pub fn lessons_of_stand(
        &self,
        position: PowderPosition<'_>,
        stand: Stand,
        ground: f32,
        charged: Option<UnitIx>,
    ) -> f32 {
        let Some(doctrine) = &self.doctrine else { return 0.0 };
        let at = stand.at;
        let threat = |foe: &Foe| {
            let distance = foe.at.distance(at);
            let cover = position.cover(at, at.direction_toward(foe.at));
            let volleys = foe.dice_at(distance) / VOLLEY / (1 + cover) as f32;
            let sees = || position.sight(foe.at, at, &[self.unit]).is_some();
            let has_shot = distance <= foe.range && position.fronts(foe.unit, at) && sees();
            Threat {
                unit: foe.unit,
                at: foe.at,
                worn: 1.0 - BlackPowder::freshness(position, foe.unit),
                fire: if has_shot { volleys } else { 0.0 },
                later_fire: if foe.is_free { volleys } else { 0.0 },
                moves: if foe.is_free { foe.pace } else { 0 },
                can_charge: foe.menace > 0.0,
                is_nearest: distance <= foe.nearest_other,
            }
        };
        let threats = self.foes.iter().filter(|foe| !foe.is_engaged && Some(foe.unit) != charged).map(threat);
        doctrine.stand(stand, threats) + doctrine.weigh([(Lesson::Ground, FIFTHS * ground)])
    }

    /// For any course of so many moves.
    pub fn lessons_of_moves(&self, moves: u8) -> f32 {
        let lessons = [(Lesson::Stir, 1.0), (Lesson::LongMove, f32::from(moves - 1))];
        self.doctrine.as_ref().map_or(0.0, |doctrine| doctrine.weigh(lessons))
    }
}
