//! What a unit is as it stands (K1): its profile, its formation and its state.

use super::PowderPosition;
use super::state::{PowderUnitState, stamina};
use crate::base::{Mark, UnitIx};
use crate::scenario::{BlackPowderNumbers, Formation, Kind, Profile, Special};
use hexmap::{Arm, Hex};

impl<'a> PowderPosition<'a> {
    pub fn numbers(self) -> &'a BlackPowderNumbers {
        &self.scenario.numbers.black_powder
    }

    pub fn powder_state(self, unit: UnitIx) -> &'a PowderUnitState {
        &self.own.units[unit]
    }

    /// A distance of the rules in hexes (B6).
    pub fn hexes(self, inches: i32) -> i32 {
        self.scenario.scale().hexes(inches.into())
    }

    pub fn arm(self, unit: UnitIx) -> Arm {
        self.scenario[unit].arm
    }

    pub fn stamina(self, unit: UnitIx) -> u8 {
        stamina(self.scenario, unit)
    }

    /// Its casualties beyond its stamina.
    pub fn excess(self, unit: UnitIx) -> u8 {
        self.powder_state(unit).casualties.saturating_sub(self.stamina(unit))
    }

    /// Whether the unit is infantry and the hex has buildings or works. It may still have charged out of them.
    pub fn is_indoors(self, unit: UnitIx, at: Hex) -> bool {
        self.arm(unit) == Arm::Infantry && self.board().cell(at).terrain.has_shelter()
    }

    /// A unit that charges from its walls has come out of them until that fight is over.
    pub fn is_garrison(self, unit: UnitIx) -> bool {
        self.at(unit).is_some_and(|at| self.is_indoors(unit, at))
            && self.own.engagements.iter().all(|engagement| engagement.charger != unit)
    }

    /// The formation in which it shoots, fights and is shot at.
    pub fn formation(self, unit: UnitIx) -> Formation {
        match self.unit_state(unit).formation {
            _ if self.is_wagon(unit) => Formation::Limbered,
            own if own == Formation::Line || !self.is_garrison(unit) => own,
            _ => Formation::Line,
        }
    }

    pub fn is_wagon(self, unit: UnitIx) -> bool {
        self.scenario[unit].kind == Kind::Wagon
    }

    /// Whether it is in march column or limbered.
    pub fn is_on_the_march(self, unit: UnitIx) -> bool {
        matches!(self.formation(unit), Formation::MarchColumn | Formation::Limbered)
    }

    pub fn is_skirmishing(self, unit: UnitIx) -> bool {
        self.formation(unit) == Formation::Skirmish
    }

    pub fn profile(self, unit: UnitIx) -> &'a Profile {
        let profiles = &self.scenario[unit].profiles;
        if self.is_skirmishing(unit) { &profiles.skirmish } else { &profiles.formed }
    }

    pub fn is(self, unit: UnitIx, special: Special) -> bool {
        self.profile(unit).has(special)
    }

    /// Whether it is shaken or disordered.
    pub fn is_upset(self, unit: UnitIx) -> bool {
        self.has(unit, Mark::Shaken) || self.has(unit, Mark::Disordered)
    }

    pub fn is_engaged(self, unit: UnitIx) -> bool {
        self.has(unit, Mark::InMelee)
    }

    /// Those in contact with it, oldest first.
    pub fn opponents(self, unit: UnitIx) -> impl Iterator<Item = UnitIx> + use<'a> {
        self.own.engagements.iter().filter_map(move |engagement| engagement.other(unit))
    }

    pub fn has_enemy_within(self, unit: UnitIx, inches: i32) -> bool {
        let reach = self.hexes(inches);
        self.at(unit).is_some_and(|at| !self.units_within(at, reach, self.side(unit).enemy()).is_empty())
    }

    /// Whether an enemy of the unit is next to the hex.
    pub fn is_beside_enemy(self, unit: UnitIx, hex: Hex) -> bool {
        hex.neighbours().any(|(_, next)| self.enemy_at(next, self.side(unit)).is_some())
    }

    /// Whether `hex` is in the wedge opposite its front, and not on a border of it.
    pub fn has_in_rear(self, unit: UnitIx, hex: Hex) -> bool {
        let within = |sixths: i32| {
            self.at(unit).is_some_and(|at| at.has_in_wedge(self.unit_state(unit).facing.turned(sixths), hex))
        };
        within(3) && !within(1) && !within(5)
    }

    /// Whether the other unit is in its front.
    pub fn faces(self, unit: UnitIx, other: UnitIx) -> bool {
        self.at(other).is_some_and(|hex| self.fronts(unit, hex))
    }
}
