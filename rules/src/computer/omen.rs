//! What the outlook of a game is read from.

/// A sign of who will win, as it is for the side that is about to act. Where two are named, the first is its own and
/// the second the enemy's. The rest are its lead on him.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Omen {
    /// It has the move; and it is the first to act in this turn.
    Move,
    FirstMove,
    Strength,
    /// How near an army is to breaking.
    Peril,
    EnemysPeril,
    Disorder,
    EnemysDisorder,
    /// Worn units near their enemy.
    Exposure,
    EnemysExposure,
    /// Strength near the enemy.
    Pressure,
    /// Points: from losses and the terms, of the objectives held, and of those that it has the troops near.
    Takings,
    Possession,
    Nearness,
    /// Who would win on points, whatever the margin.
    Lead,
}

/// An omen's weight in thousandths: always, and what is added as the game ends.
pub(crate) type OmenRow = (Omen, [i16; 2]);
