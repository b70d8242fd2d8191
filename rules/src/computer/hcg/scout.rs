//! A unit that is choosing what to do, with all that it knows wherever it may go.

use super::foes::{Foes, Friends};
use super::worth::Health;
use crate::base::UnitIx;
use crate::computer::doctrine::Doctrine;
use crate::computer::plan::PlanRef;
use crate::hcg::HcgPosition;
use crate::scenario::Formation;
use hexmap::Hex;
use smallvec::SmallVec;
use std::cell::RefCell;

pub(super) struct Scout<'a> {
    pub position: HcgPosition<'a>,
    pub plan: PlanRef<'a>,
    pub unit: UnitIx,
    pub from: Hex,
    pub health: Health,
    pub doctrine: Option<Doctrine<'a>>,
    pub foes: Foes,
    pub friends: Friends,
    /// The enemy will have no further activation.
    pub is_last: bool,
    /// Whether its side is the first to act in this turn. None where the same side always is.
    pub is_first: Option<bool>,
    /// The charges on it that have been worked out, since many hexes are alike to a charger.
    pub charges: RefCell<KnownCharges>,
}

type KnownCharges = SmallVec<[(Footprint, [f32; 2]); 16]>;

/// What a charge on the unit depends on, of where and how it stands. A commander who is with it is taken to follow it.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Footprint {
    pub charger: UnitIx,
    pub formation: Formation,
    pub cover: [i32; 2],
    pub is_uphill: bool,
    pub is_all_round: bool,
}
