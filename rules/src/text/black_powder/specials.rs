//! What each special rule (K7) does, in a sentence or two.

use crate::scenario::{Numbers, Special};
use crate::text::sheet::fill;
use hexmap::{BoardDraft, Scale};

impl Special {
    /// Under the default numbers.
    #[doc(hidden)]
    pub fn effect(self) -> String {
        fill(self.template(), &Numbers::default(), Scale(BoardDraft::default().ground_inches))
    }

    pub(super) fn template(self) -> &'static str {
        match self {
            Self::CanFormSkirmish => {
                "It may go into skirmish to enter Woods, or other ground that is open only to skirmishers."
            }
            Self::ColumnFire => "In attack column it fires [bp_column_fire die] if it has not moved.",
            Self::Crack => "While it has no casualties it re-rolls one failed save of each volley or round.",
            Self::Elite2 | Self::Elite3 | Self::Elite4 | Self::Elite5 | Self::Elite6 => {
                "At the start of Command it sheds disorder on this roll of a d6."
            }
            Self::FerociousCharge => "It re-rolls its misses in the round in which it charged.",
            Self::FirstFire => {
                "Its first volley, closing fire included, has [bp_first_fire die] more, after any doubling."
            }
            Self::FreshlyRaised => {
                "Before it first shoots or fights it rolls a d6, which holds for that turn. 1: it is disordered, and \
                 hits only on 6. 2 or 3: it hits only on 6. 4 or 5: nothing. 6: one more die."
            }
            Self::GallopAtAnything => {
                "+[bp_gallop_charge] to an order to charge, but it must make its sweeping advance, even off the table. \
                 The order that brings it back is at –[bp_gallop_return]."
            }
            Self::HeavyCavalry1 => "It adds [bp_heavy_cavalry] to the result of a round in which it charged.",
            Self::HeavyCavalryD3 => "It adds a d3 to the result of a round in which it charged.",
            Self::Lancers => {
                "When it charges, enemy cavalry save at –[bp_lance_cavalry] and others at –[bp_lance_others]."
            }
            Self::LieDown => {
                "To lie down or stand up takes a move. Lying, it neither moves nor shoots, guns beyond close range \
                 re-roll their hits on it, and a charge that reaches it destroys it."
            }
            Self::Marauder => "Its distance from its commander does not change his rating.",
            Self::MustFormSquare => "It tries to form square when cavalry charge its front.",
            Self::PasDeCharge => "In attack column it is Reliable: +[bp_reliable] more to the rating.",
            Self::Reliable => "+[bp_reliable] to the rating of whoever orders it.",
            Self::RifleMixedFormation => {
                "In skirmish it may fire [bp_mixed_rifle_dice die] at up to [bp_rifle_inches]″."
            }
            Self::Sharpshooter => "It re-rolls one missed shot.",
            Self::Shrapnel => "At medium range it fires [bp_shrapnel_dice die], which hit on [bp_shrapnel_hit]+.",
            Self::SteadyLine => {
                "In line, if neither shaken nor disordered, it may give closing fire without the +[bp_close_fire], and \
                 then countercharge."
            }
            Self::ToughFighters => "It re-rolls one missed hand-to-hand die.",
            Self::Unreliable => "Its order fails on a roll equal to the rating.",
        }
    }
}
