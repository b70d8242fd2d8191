//! What play by file and live play have in common: others have a copy of the game, and a say in it.

use super::Game;
use super::input_feed::DiceSupply;
use crate::base::Roller;

#[doc(hidden)]
impl Game {
    pub fn is_played_apart(&self) -> bool {
        self.by_file.is_some() || self.live().is_some()
    }

    /// Without what is this player's own business. It names every field, so that no new one is sent unawares.
    pub fn copy_for_others(&self) -> Self {
        Self {
            goals: Default::default(),
            journal: Default::default(),
            scenario: self.scenario.clone(),
            run: self.run.clone(),
            record: self.record.clone(),
            undone: self.undone.clone(),
            narrator: self.narrator.clone(),
            side_narrators: self.side_narrators.clone(),
            dice: self.dice.clone(),
            real_dice: self.real_dice,
            stances: self.stances,
            seats: self.seats,
            by_file: self.by_file.clone(),
            live_spells: self.live_spells.clone(),
            pause: self.pause,
            progress: self.progress,
            revision: self.revision,
        }
    }

    /// Makes it an ordinary game, with dice of its own and no proof of those that have fallen.
    pub fn stop_playing_apart(&mut self, seed: u64) {
        self.by_file = None;
        self.live_spells.clear();
        self.dice = DiceSupply::Seeded(Roller::new(seed));
        self.go_on(None);
    }
}
