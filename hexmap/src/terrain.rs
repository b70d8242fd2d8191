//! What the ground is, and what it does (B3).

use serde::{Deserialize, Serialize};
use std::fmt;

/// Who is moving, as far as the ground cares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Arm {
    Infantry,
    Cavalry,
    Artillery,
}

impl fmt::Display for Arm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["infantry", "cavalry", "artillery"][*self as usize])
    }
}

/// What fills a hex.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Terrain {
    #[default]
    Open,
    Field,
    Rough,
    Marsh,
    Orchard,
    Woods,
    Village,
    Stronghold,
    Works,
    Water,
}

impl Terrain {
    pub const ALL: &[Self] = &[
        Self::Open,
        Self::Field,
        Self::Rough,
        Self::Marsh,
        Self::Orchard,
        Self::Woods,
        Self::Village,
        Self::Stronghold,
        Self::Works,
        Self::Water,
    ];

    #[doc(hidden)]
    pub fn ends_move(self) -> bool {
        !matches!(self, Self::Open | Self::Field | Self::Water)
    }

    #[doc(hidden)]
    pub fn is_closed_to(self, arm: Arm) -> bool {
        match self {
            Self::Water => true,
            Self::Marsh | Self::Woods | Self::Village | Self::Stronghold => arm != Arm::Infantry,
            Self::Works => arm == Arm::Cavalry,
            Self::Open | Self::Field | Self::Rough | Self::Orchard => false,
        }
    }

    #[doc(hidden)]
    pub fn blocks_sight(self) -> bool {
        matches!(self, Self::Woods | Self::Village | Self::Stronghold)
    }
}

impl fmt::Display for Terrain {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

/// What a hexside may carry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Obstacle {
    Hedge,
    Fence,
    Wall,
}

impl Obstacle {
    pub const ALL: &[Self] = &[Self::Hedge, Self::Fence, Self::Wall];
}

impl fmt::Display for Obstacle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}
