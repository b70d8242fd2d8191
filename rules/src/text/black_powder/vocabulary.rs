//! What Black Powder calls things.

use crate::base::{Mark, Phase};
use crate::order::Order;
use crate::text::vocabulary::BandDescription::Named;
use crate::text::vocabulary::OrderKind::{Case, Charge, Face, Fire, Move, Rocket};
use crate::text::vocabulary::{PhaseDescription, Vocabulary};

pub(super) static VOCABULARY: Vocabulary = Vocabulary {
    phases: &[
        PhaseDescription {
            phase: Phase::Command,
            name: "Command",
            summary: "Initiative moves, then orders, then commanders ride.",
            orders: &[Move, Charge, Face],
            end_label: "End Command",
            end_order: Order::NextPhase,
        },
        PhaseDescription {
            phase: Phase::Shooting,
            name: "Shooting",
            summary: "Each unit may fire once. Break tests follow.",
            orders: &[Fire, Rocket, Case],
            end_label: "End Shooting",
            end_order: Order::End,
        },
        PhaseDescription {
            phase: Phase::HandToHand,
            name: "Hand-to-hand",
            summary: "Both sides strike at once, and losers test.",
            orders: &[],
            end_label: "End turn",
            end_order: Order::End,
        },
    ],
    bands: &[Named("Close"), Named("Medium"), Named("Long")],
    routed: "fell back",
    damage_unit: "casualties",
    umpire_marks: &[
        (Mark::Disordered, "Disordered"),
        (Mark::Blown, "Blown"),
        (Mark::Prone, "Prone"),
        (Mark::Asleep, "Asleep"),
    ],
    stance_caption: "When charged",
    stance_help: "What units do when they are charged, and when they have won.\n\
        Ask: the game stops and asks each time.\nAuto: each unit chooses for itself.\n\
        Hold: they stand, and do not fire.",
    losses_scored: "Enemy units lost",
    calling_caveat: " An army that would now break loses, whatever the score.",
    rule_letters: &['B', 'K', 'R', 'C', 'T'],
};
