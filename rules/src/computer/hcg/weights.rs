//! The weights that `strong` plays by under these rules, in thousandths. They were fitted together by play, so one
//! means little alone, and all must be fitted again if `quick` changes much.

use crate::computer::lesson::{Lesson, LessonRow};
use crate::computer::omen::{ArmyOmen, ArmyOmenRow, Omen, OmenRow};

#[rustfmt::skip]
pub(super) const DOCTRINE: &[LessonRow] = &[
    //                          always  horse   guns   worn   late  ahead  first
    (Lesson::Ground,             [-120,   -52,    19,    64,    79,    72,    -5]),
    (Lesson::Danger,             [ -75,     0,    36,    14,   -35,   -17,     6]),
    (Lesson::ShotFromThere,      [   7,     0,    10,    -5,     6,     3,    -1]),
    (Lesson::NextShot,           [ -34,    -1,     9,     1,     7,     6,   -11]),
    (Lesson::March,              [ -28,    -7,   -30,     6,     2,    16,     2]),
    (Lesson::OnObjective,        [   7,     0,     3,    -8,     4,   -20,    -5]),
    (Lesson::NearPrize,          [  51,     6,    55,     0,    83,   -85,   -30]),
    (Lesson::NearHolding,        [ 147,    15,     7,     8,    -1,     9,    10]),
    (Lesson::Cover,              [  24,   -10,    16,    10,    13,   -17,   -14]),
    (Lesson::Height,             [  -6,    -5,     8,   -21,    12,    12,    13]),
    (Lesson::NoFlank,            [ -12,     0,     0,     9,    22,   -35,    -3]),
    (Lesson::Shoulders,          [   7,    -3,   -11,    -5,   -15,    27,     7]),
    (Lesson::Company,            [  33,     3,   -15,     4,     3,    11,   -13]),
    (Lesson::Masking,            [   2,    10,    12,     9,    38,   -22,     9]),
    (Lesson::Gap,                [ -20,     3,     2,     9,     0,     7,    -5]),
    (Lesson::Contact,            [ -11,     9,    -4,   -18,    -7,     5,     3]),
    (Lesson::Fire,               [ -38,    17,    -8,   -92,    -7,    -1,    -3]),
    (Lesson::FireAsNearest,      [ -25,    14,     2,   -37,    -7,   -28,    16]),
    (Lesson::GunFire,            [  36,    17,   -99,   -22,    51,     5,    12]),
    (Lesson::LaterFire,          [  -8,   -22,    36,     5,     5,   -35,    33]),
    (Lesson::LaterFireAsNearest, [  27,     1,    23,    -5,    11,   -45,    35]),
    (Lesson::FlankFire,          [  17,    24,     1,    -2,    -1,   -19,    -1]),
    (Lesson::Crossfire,          [ -10,     3,    24,    39,     6,  -112,    26]),
    (Lesson::FireAtStake,        [ 110,    12,    -8,     5,   -13,   -16,     8]),
    (Lesson::HorseNear,          [   7,   -15,    -6,    -5,     7,     1,    11]),
    (Lesson::HorseFar,           [ -14,    -9,     1,   -24,    -9,     6,     5]),
    (Lesson::HorseOnFlank,       [  23,    17,    -1,    13,    -5,   -10,   -16]),
    (Lesson::FootNear,           [ -53,     7,     9,   -14,    -1,    -4,     2]),
    (Lesson::Prey,               [  -5,     1,     1,     6,    11,    -9,    -6]),
    (Lesson::WornPrey,           [  45,   -22,    -6,    12,    33,   -44,    17]),
    (Lesson::OpenPrey,           [ -30,    -5,     3,    -1,    13,   -23,    -2]),
    (Lesson::Column,             [  68,     0,     0,    -1,     8,     8,     0]),
    (Lesson::Skirmish,           [  26,     0,     0,    17,    -1,    -9,     7]),
    (Lesson::Square,             [   2,     0,     0,    13,    -3,     7,     0]),
    (Lesson::Stir,               [  18,     7,    14,   -45,    -9,   -15,   -14]),
    (Lesson::Drawn,              [ -95,    36,    85,   103,   -59,   152,     6]),
    (Lesson::Shot,               [ -20,     0,   -12,   -20,    -8,   -15,     6]),
    (Lesson::ShotAtWorn,         [  12,     0,   -44,   -13,   -36,    63,   -18]),
    (Lesson::ShotAtStake,        [   5,     0,    20,   -23,   -45,    91,   -15]),
    (Lesson::ShotAtHorse,        [  -2,     0,    19,    11,   -20,    16,    10]),
    (Lesson::ShotAtGuns,         [  55,     0,    -4,    -5,    13,    16,    18]),
    (Lesson::ShotAtDisordered,   [   5,     0,     0,     0,     0,    -1,     1]),
    (Lesson::ShotAtObjective,    [ -27,     0,   -10,   -32,   -15,    15,    -4]),
    (Lesson::ShotWithOthers,     [ -26,     0,   -27,    -5,   -13,   -45,    -5]),
    (Lesson::Charge,             [   4,    16,     0,    -5,     5,    -5,     7]),
    (Lesson::Fight,              [   0,     1,     0,     0,    -1,    -1,     0]),
    (Lesson::ChargeAtWorn,       [  84,    32,     0,     5,    22,   -36,    25]),
    (Lesson::ChargeAtStake,      [  59,    43,     0,   -20,    31,   -45,    20]),
    (Lesson::ChargeAtHorse,      [   1,    10,     0,     0,     0,     5,     2]),
    (Lesson::ChargeAtGuns,       [ -25,    -5,     0,    -9,    -3,     3,    -3]),
    (Lesson::ChargeAtObjective,  [  12,     3,     0,     0,    -1,     0,     5]),
    (Lesson::ChargeAtSkirmishers,[ -19,    -2,     0,    -1,    -2,    -5,    -2]),
    (Lesson::ChargeAtCover,      [   9,     3,     0,     0,     1,    -1,    -2]),
    (Lesson::ChargeAtFlank,      [  13,    13,     0,     4,     3,     0,    -1]),
    (Lesson::ChargeWithOthers,   [ -32,     6,     0,     5,     4,    -6,     3]),
];

#[rustfmt::skip]
pub(super) const OMENS: &[OmenRow] = &[
    //                     always   late
    (Omen::Move,           [   -6,   941]),
    (Omen::FirstMove,      [   10, -1308]),
    (Omen::Strength,       [  -14,  -264]),
    (Omen::Pressure,       [   35,   184]),
    (Omen::Takings,        [   99,   770]),
    (Omen::Possession,     [  -73,   397]),
    (Omen::Nearness,       [   55,  1196]),
    (Omen::Lead,           [  -20,   225]),
];

#[rustfmt::skip]
pub(super) const ARMY_OMENS: &[ArmyOmenRow] = &[
    //                       about to act    its enemy
    //                      always   late   always   late
    (ArmyOmen::Disorder,    [  -17,  -273], [  100,    32]),
    (ArmyOmen::Exposure,    [ -117,    57], [  165,   -76]),
    (ArmyOmen::Peril,       [-1884,   449], [ 2282,  -708]),
];
