//! The weights that `strong` plays by under these rules, in thousandths. They were fitted together by play, so one
//! means little alone, and all must be fitted again if `quick` changes much.

use crate::computer::lesson::{Lesson, LessonRow};
use crate::computer::omen::{ArmyOmen, ArmyOmenRow, Omen, OmenRow};

#[rustfmt::skip]
pub(super) const DOCTRINE: &[LessonRow] = &[
    //                          always  horse   guns   worn   late  ahead  first
    (Lesson::Ground,             [-124,    42,   -28,    45,    51,    34,   -40]),
    (Lesson::Danger,             [ 199,   -11,   130,    65,   -38,    10,   -17]),
    (Lesson::ShotFromThere,      [  38,     0,    11,    -1,    26,   -17,   -10]),
    (Lesson::March,              [  42,   -47,     0,   -21,   -60,    28,   -16]),
    (Lesson::OnObjective,        [ -90,   -20,    12,     2,    11,   -13,   -17]),
    (Lesson::NearPrize,          [  39,   -11,    53,   133,   159,   -42,   -10]),
    (Lesson::NearHolding,        [  19,     7,    66,   -29,   162,   119,    27]),
    (Lesson::Cover,              [  42,   -16,     4,     2,    12,     7,    10]),
    (Lesson::Height,             [   8,     1,    16,   -15,    51,   -13,    27]),
    (Lesson::NoFlank,            [  36,     0,     0,    16,    20,     1,     2]),
    (Lesson::Shoulders,          [ -16,     0,   -10,    27,    10,    48,    11]),
    (Lesson::Company,            [  54,   -53,     6,    27,    34,     9,    16]),
    (Lesson::Masking,            [ -35,    -7,    12,   -54,     0,     1,   -11]),
    (Lesson::Gap,                [ -73,    59,   -29,    10,   -49,   -29,    -7]),
    (Lesson::Contact,            [  -7,   -16,    -1,    64,    34,   -23,    11]),
    (Lesson::Fire,               [  41,   -49,    70,    -6,   -48,   -24,   -13]),
    (Lesson::FireAsNearest,      [ -90,     2,    43,   -28,    13,   -85,   -24]),
    (Lesson::GunFire,            [  83,   -28,    -2,   137,  -186,   244,   -44]),
    (Lesson::LaterFire,          [   5,    37,    44,    42,    48,   -15,    22]),
    (Lesson::LaterFireAsNearest, [ -94,   -15,    -1,    10,    47,   -76,    -4]),
    (Lesson::FlankFire,          [-152,    -4,    80,    28,     6,   -20,    33]),
    (Lesson::Crossfire,          [ -95,    20,     0,    45,   -67,    20,    -6]),
    (Lesson::FireAtStake,        [-114,    28,     4,    38,    13,   -45,   -10]),
    (Lesson::HorseNear,          [ -71,   -27,    44,    22,    24,    -1,   -44]),
    (Lesson::HorseFar,           [ -37,   -23,    44,   -31,    51,     6,    -4]),
    (Lesson::HorseOnFlank,       [ -58,     4,     5,    37,    16,    -2,    -1]),
    (Lesson::FootNear,           [  11,     5,    17,    21,    28,   -32,    12]),
    (Lesson::Prey,               [ -54,    10,    17,    28,    39,   -38,   -20]),
    (Lesson::WornPrey,           [ 127,    69,    21,   -12,    16,    49,   -47]),
    (Lesson::OpenPrey,           [  25,    20,     6,    -7,    12,     2,    21]),
    (Lesson::Column,             [ -23,     0,     0,     5,     9,   -56,    23]),
    (Lesson::Skirmish,           [  57,     0,     0,   -11,     4,    22,   -16]),
    (Lesson::Square,             [  13,     0,     0,    -1,    -1,    -2,    -1]),
    (Lesson::Limbered,           [ -52,     0,   -16,    -2,    -4,    -6,     4]),
    (Lesson::Stir,               [ -31,   -10,   -26,    31,   -29,   -22,    12]),
    (Lesson::LongMove,           [ -25,    -5,   -27,    -5,     7,   -49,    10]),
    (Lesson::Initiative,         [  12,   -28,    24,     1,   -49,   -31,     2]),
    (Lesson::Hits,               [ -47,     0,    31,   -27,    39,    49,   -40]),
    (Lesson::Shot,               [  16,     0,     4,     1,    33,   -24,   -16]),
    (Lesson::ShotAtWorn,         [ 122,     0,    26,   102,    47,   168,   -32]),
    (Lesson::ShotAtStake,        [ 169,     0,    23,    18,    43,   -45,    16]),
    (Lesson::ShotAtHorse,        [  -7,     0,   -11,    -5,    -1,    -9,   -16]),
    (Lesson::ShotAtGuns,         [  78,     0,    -6,    -6,   -26,    60,    -1]),
    (Lesson::ShotAtDisordered,   [ -83,     0,     0,    53,   -24,   -13,   -26]),
    (Lesson::ShotAtObjective,    [  60,     0,   -10,    10,     7,   -28,     4]),
    (Lesson::ShotWithOthers,     [ -42,     0,     5,     5,     5,   -12,     5]),
    (Lesson::Charge,             [  12,    16,     0,    -1,    15,   -44,    10]),
    (Lesson::Fight,              [  42,     7,     0,     1,   -11,     2,     4]),
    (Lesson::ChargeAtWorn,       [  74,   -71,     0,   -18,   140,  -160,    32]),
    (Lesson::ChargeAtStake,      [  30,    16,     0,     1,     5,   -22,     1]),
    (Lesson::ChargeAtHorse,      [ -11,     0,     0,    -1,    -5,     1,    -1]),
    (Lesson::ChargeAtGuns,       [  20,     4,     0,     0,     0,     0,     1]),
    (Lesson::ChargeAtDisordered, [ -16,     2,     0,     0,     0,     1,    -2]),
    (Lesson::ChargeAtObjective,  [  11,     5,     0,    -6,    18,   -26,     9]),
    (Lesson::ChargeAtSkirmishers,[  50,     5,     0,    -2,     2,    -6,    -4]),
    (Lesson::ChargeAtCover,      [  -4,    -1,     0,    -1,    26,   -24,     9]),
    (Lesson::ChargeAtFlank,      [ -34,     2,     0,     0,     0,    -4,     1]),
    (Lesson::ChargeWithOthers,   [  67,     6,     0,     1,    20,   -17,     9]),
    (Lesson::Rally,              [  78,    -7,    -4,    16,   -16,    13,    42]),
    (Lesson::EarlyRally,         [  18,    -4,    -2,     0,   -15,    13,     7]),
];

#[rustfmt::skip]
pub(super) const OMENS: &[OmenRow] = &[
    //                     always   late
    (Omen::Move,           [  179,    37]),
    (Omen::FirstMove,      [  -32,  -418]),
    (Omen::Strength,       [  124,  -124]),
    (Omen::Pressure,       [   64,  -316]),
    (Omen::Takings,        [  150,   150]),
    (Omen::Possession,     [    0,   197]),
    (Omen::Nearness,       [  128,   942]),
    (Omen::Lead,           [    0,   619]),
];

#[rustfmt::skip]
pub(super) const ARMY_OMENS: &[ArmyOmenRow] = &[
    //                         about to act    its enemy
    //                        always   late   always   late
    (ArmyOmen::Disorder,      [   -6,   -37], [   35,   -35]),
    (ArmyOmen::Exposure,      [  -69,    54], [   42,    14]),
    (ArmyOmen::LogPeril,      [  -51,    51], [   91,   -91]),
    (ArmyOmen::BreaksNext,    [ -411,  -112], [ 1315,  1021]),
    (ArmyOmen::BreaksInTime,  [ -936,   700], [  990,  -756]),
    (ArmyOmen::Fire,          [  -78,    78], [  142,  -132]),
    (ArmyOmen::FireAfterMove, [  -26,    26], [   37,   -37]),
    (ArmyOmen::Removed,       [ -190,   190], [  142,   -79]),
    (ArmyOmen::Wavering,      [  -34,    34], [   33,   -33]),
    (ArmyOmen::Skirmishers,   [  101,  -270], [ -106,   304]),
    (ArmyOmen::Guns,          [   41,   407], [  -38,  -390]),
    (ArmyOmen::Company,       [    0,     5], [   -1,    -2]),
];
