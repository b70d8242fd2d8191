//! What `strong`'s doctrine adds to a unit's judgement under these rules. For `quick` it adds nothing.

use super::foes::Foe;
use super::prospect::Prospect;
use super::scout::Scout;
use crate::computer::doctrine::{FIFTHS, Stand, Threat};
use crate::computer::lesson::Lesson;

impl Scout<'_> {
    /// For standing so. `shot` is the worth of the shot that it would then take.
    #[inline]
    pub fn lessons_of_stand(&self, stand: Stand, prospect: &Prospect, shot: f32) -> f32 {
        let Some(doctrine) = self.doctrine.as_ref().filter(|_| !self.is_last) else { return 0.0 };
        let volley = self.position.numbers().ih_per_red as f32;
        let threat = |(foe, fire): (&Foe, [f32; 2])| {
            let [fire, later_fire] = fire.map(|ih| if foe.is_engaged { 0.0 } else { ih / volley });
            let is_nearest = foe.at.distance(stand.at) <= foe.nearest_other;
            let (worn, can_charge) = (foe.health.worn, foe.charge_reach > 0);
            Threat { unit: foe.unit, at: foe.at, worn, fire, later_fire, moves: foe.moves, can_charge, is_nearest }
        };
        let threats = self.foes.iter().zip(prospect.fire).filter(|(foe, _)| !foe.is_routed).map(threat);
        let facing = stand.facing as usize;
        doctrine.stand(stand, threats)
            + doctrine.weigh([
                (Lesson::Ground, FIFTHS * prospect.ground),
                (Lesson::Danger, FIFTHS * prospect.dangers[facing]),
                (Lesson::ShotFromThere, FIFTHS * shot),
                (Lesson::NextShot, FIFTHS * prospect.next_shots[facing]),
            ])
    }

    /// The same for using its move to stand so, and drawing so many IH of reaction fire on the way.
    #[inline]
    pub fn lessons_of_move(&self, stand: Stand, prospect: &Prospect, shot: f32, drawn: f32) -> f32 {
        let Some(doctrine) = &self.doctrine else { return 0.0 };
        let drawn = drawn / self.position.numbers().ih_per_red as f32;
        self.lessons_of_stand(stand, prospect, shot) + doctrine.weigh([(Lesson::Stir, 1.0), (Lesson::Drawn, drawn)])
    }
}
