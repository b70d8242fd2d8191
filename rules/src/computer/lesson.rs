//! What `strong`'s doctrine has an opinion of. Each is counted on a scale of about 0 to 1.

#[derive(Clone, Copy, Debug)]
pub(crate) enum Lesson {
    /// What `quick` makes of a hex: of its ground, of the danger there, and of its shots now and in the next turn.
    Ground,
    Danger,
    ShotFromThere,
    NextShot,
    /// The turns of marching still before it.
    March,
    OnObjective,
    /// How near it is to objectives that its side has yet to take, and to those that it holds.
    NearPrize,
    NearHolding,
    Cover,
    Height,
    NoFlank,
    /// Friends beside it, within three hexes, and whose fire it masks.
    Shoulders,
    Company,
    Masking,
    /// The hexes to the nearest enemy, and the enemies beside it.
    Gap,
    Contact,
    /// The fire of enemies as they stand: of all, of those to whom it is the nearest target, and of guns.
    Fire,
    FireAsNearest,
    GunFire,
    /// Their fire once they have moved: of all, of those to whom it is nearest, and of those who can get round it.
    LaterFire,
    LaterFireAsNearest,
    FlankFire,
    /// The square of all that fire, and its product with what hangs on the unit's loss.
    Crossfire,
    FireAtStake,
    /// Enemies who could charge it: in one move, in two, and from outside its front.
    HorseNear,
    HorseFar,
    HorseOnFlank,
    FootNear,
    /// Enemies within its own next move: all, the worn, and those who face away.
    Prey,
    WornPrey,
    OpenPrey,
    Column,
    Skirmish,
    Square,
    Limbered,
    /// Any use of its move, each further move that it needs, moving without an order, and the reaction fire drawn.
    Stir,
    LongMove,
    Initiative,
    Drawn,
    /// The hits of a shot, what `quick` makes of it, and that again for each thing about its target.
    Hits,
    Shot,
    ShotAtWorn,
    ShotAtStake,
    ShotAtHorse,
    ShotAtGuns,
    ShotAtDisordered,
    ShotAtObjective,
    ShotWithOthers,
    /// Any charge, what `quick` makes of its fight, and each thing about its target.
    Charge,
    Fight,
    ChargeAtWorn,
    ChargeAtStake,
    ChargeAtHorse,
    ChargeAtGuns,
    ChargeAtDisordered,
    ChargeAtObjective,
    ChargeAtSkirmishers,
    ChargeAtCover,
    ChargeAtFlank,
    ChargeWithOthers,
    /// Any rally, and one for which a commander gives up his orders.
    Rally,
    EarlyRally,
}

impl Lesson {
    pub const COUNT: usize = Self::EarlyRally as usize + 1;
}

/// A lesson's worth in thousandths of a battalion: always, and what is added for horse, for guns, for a unit that is
/// worn out, in the last turn, for a side that leads then, and for the side that acts first in the turn.
pub(crate) type LessonRow = (Lesson, [i16; 7]);
