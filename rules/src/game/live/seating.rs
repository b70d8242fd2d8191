//! Who takes part in a live game, and whose each side and brigade is.

use super::keys::PlayerKey;
use crate::base::{CommanderIx, Piece, Side, is_control, is_default};
use crate::scenario::Scenario;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// With the watchers, and without those who have been removed.
pub const MOST_PLAYERS: usize = 16;

/// A player's place in the order of arrival.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct PlayerIx(u8);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Player {
    pub key: PlayerKey,
    pub name: String,
    /// None for a watcher.
    #[serde(default, skip_serializing_if = "is_default")]
    pub side: Option<Side>,
    /// The side whose secrets he has been shown.
    #[serde(default, skip_serializing_if = "is_default")]
    pub has_played: Option<Side>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_removed: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Seating {
    players: Vec<Player>,
    pub host: PlayerIx,
    /// The level of each side that the computer plays.
    pub(super) computers: [Option<String>; 2],
    /// Only where a side is shared. Its first player has whatever is not here.
    pub(super) brigades: BTreeMap<CommanderIx, PlayerIx>,
}

impl Seating {
    fn all(&self) -> impl Iterator<Item = (PlayerIx, &Player)> {
        (0..=u8::MAX).map(PlayerIx).zip(&self.players)
    }

    /// Without those who have been removed.
    pub fn players(&self) -> impl Iterator<Item = (PlayerIx, &Player)> {
        self.all().filter(|(_, player)| !player.is_removed)
    }

    pub fn get(&self, player: PlayerIx) -> Option<&Player> {
        self.players.get(usize::from(player.0))
    }

    /// He may have been removed.
    pub fn player_with(&self, key: PlayerKey) -> Option<PlayerIx> {
        self.all().find(|(_, player)| player.key == key).map(|(index, _)| index)
    }

    pub fn is_member(&self, player: PlayerIx) -> bool {
        self.get(player).is_some_and(|player| !player.is_removed)
    }

    /// The place of the next to come, if there is room for him.
    pub(crate) fn next_place(&self) -> Option<PlayerIx> {
        u8::try_from(self.players.len()).ok().filter(|_| self.players().count() < MOST_PLAYERS).map(PlayerIx)
    }

    pub fn name(&self, player: PlayerIx) -> &str {
        self.get(player).map_or("Somebody", |player| &player.name)
    }

    pub fn side_of(&self, player: PlayerIx) -> Option<Side> {
        self.get(player)?.side
    }

    pub fn people_of(&self, side: Side) -> impl Iterator<Item = PlayerIx> {
        self.players().filter(move |(_, player)| player.side == Some(side)).map(|(index, _)| index)
    }

    pub fn computer(&self, side: Side) -> Option<&str> {
        self.computers[side].as_deref()
    }

    /// Its first player, or the host for the computer. None if nobody plays it.
    fn leader(&self, side: Side) -> Option<PlayerIx> {
        self.people_of(side).next().or(self.computer(side).map(|_| self.host))
    }

    pub fn is_free(&self, side: Side) -> bool {
        self.leader(side).is_none()
    }

    pub fn is_full(&self) -> bool {
        !Side::BOTH.into_iter().any(|side| self.is_free(side))
    }

    /// Whether the player's program acts for the side.
    pub fn acts_for(&self, player: PlayerIx, side: Side) -> bool {
        self.side_of(player) == Some(side) || self.leader(side) == Some(player)
    }

    /// Who gives the piece its orders, and answers for it.
    pub fn owner(&self, scenario: &Scenario, piece: Piece) -> Option<PlayerIx> {
        let brigade = match piece {
            Piece::Unit(unit) => scenario[unit].commander,
            Piece::Commander(commander) => Some(commander),
        };
        brigade.and_then(|brigade| self.brigades.get(&brigade).copied()).or(self.leader(scenario.side_of(piece)))
    }

    /// Who makes each side's half of the dice. One program makes both only if no other has a seat.
    pub(super) fn dice_makers(&self) -> Option<[PlayerIx; 2]> {
        let (first, second) = (self.leader(Side::First)?, self.leader(Side::Second)?);
        let other = self.players().find(|&(index, player)| index != first && player.side.is_some());
        Some([first, other.filter(|_| first == second).map_or(second, |(index, _)| index)])
    }

    /// A name that is taken gets a number.
    pub(super) fn admit(&mut self, key: PlayerKey, name: &str) {
        let names = [name.to_owned()].into_iter().chain((2..).map(|number: u32| format!("{name} {number}")));
        let mut unused = names.filter(|name| self.players().all(|(_, player)| player.name != *name));
        let name = unused.next().unwrap_or_default();
        self.players.push(Player { key, name, side: None, has_played: None, is_removed: false });
    }

    /// The brigades of a side whose players change are dealt out again, in turn.
    pub(super) fn seat(&mut self, scenario: &Scenario, player: PlayerIx, side: Option<Side>) {
        let Some(player) = self.players.get_mut(usize::from(player.0)) else { return };
        let left = std::mem::replace(&mut player.side, side);
        player.has_played = side.or(player.has_played);
        for side in [left, side].into_iter().flatten() {
            let people: Vec<PlayerIx> = self.people_of(side).collect();
            for commander in scenario.commanders_of(side) {
                self.brigades.remove(&commander);
            }
            let has_troops = |&commander: &CommanderIx| {
                scenario.units_of(side).any(|unit| scenario[unit].commander == Some(commander))
            };
            if people.len() > 1 {
                self.brigades.extend(scenario.commanders_of(side).filter(has_troops).zip(people.into_iter().cycle()));
            }
        }
    }

    pub(super) fn remove(&mut self, scenario: &Scenario, player: PlayerIx) {
        self.seat(scenario, player, None);
        if let Some(player) = self.players.get_mut(usize::from(player.0)) {
            player.is_removed = true;
        }
    }

    /// For one that was read from a file.
    pub(super) fn is_sound(&self) -> bool {
        let mut names = self.players.iter().map(|player| &player.name).chain(self.computers.iter().flatten());
        names.all(|name| name.len() < 200 && !name.contains(is_control))
    }
}
