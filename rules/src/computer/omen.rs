//! What the outlook of a game is read from.

use std::ops::{Index, IndexMut};

/// A sign of who will win, as it is for the side that is about to act. All but the first two are its lead on the enemy.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Omen {
    /// It has the move; and it is the first to act in this turn.
    Move,
    FirstMove,
    Strength,
    /// Strength near the enemy.
    Pressure,
    /// Points: from losses and the terms, of the objectives held, and of those that it has the troops near.
    Takings,
    Possession,
    Nearness,
    /// Who would win on points, whatever the margin.
    Lead,
}

/// An omen that is read from each army alone, since it means one thing for the side that is about to act and another
/// for the side that must wait. The outlook reads the first two itself, and a rule set those of the rest that it weighs.
#[derive(Clone, Copy, Debug)]
pub(crate) enum ArmyOmen {
    Disorder,
    /// Worn units near their enemy.
    Exposure,
    /// How near it is to breaking: at least 1 if it must. The logarithm tells apart armies that are far from it.
    Peril,
    LogPeril,
    /// The chance that it breaks in the next turn, and in the next few.
    BreaksNext,
    BreaksInTime,
    /// The casualties that it can expect from the enemy where he stands, and if he moves first.
    Fire,
    FireAfterMove,
    /// Its units that are removed, that one more casualty would shake, and that are skirmishing.
    Removed,
    Wavering,
    Skirmishers,
    /// The strength of its batteries.
    Guns,
    /// The friends that its units have near them.
    Company,
}

impl ArmyOmen {
    const COUNT: usize = Self::Company as usize + 1;
}

#[derive(Default)]
pub(crate) struct ArmyOmens([f32; ArmyOmen::COUNT]);

impl Index<ArmyOmen> for ArmyOmens {
    type Output = f32;

    fn index(&self, omen: ArmyOmen) -> &f32 {
        &self.0[omen as usize]
    }
}

impl IndexMut<ArmyOmen> for ArmyOmens {
    fn index_mut(&mut self, omen: ArmyOmen) -> &mut f32 {
        &mut self.0[omen as usize]
    }
}

/// An omen's weight in thousandths: always, and what is added as the game ends.
pub(crate) type OmenRow = (Omen, [i16; 2]);
/// The same for the army that is about to act, and for its enemy.
pub(crate) type ArmyOmenRow = (ArmyOmen, [i16; 2], [i16; 2]);

/// The units of both sides in the battles to which the weights were fitted.
const USUAL_UNITS: f32 = 16.0;

/// What one unit adds to an omen that counts them. In a larger battle each counts for less.
pub(crate) fn unit_share(units_of_both_sides: usize) -> f32 {
    (USUAL_UNITS / units_of_both_sides as f32).sqrt().min(1.5)
}
