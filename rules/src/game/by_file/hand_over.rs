//! Ending a stint, and making the copy that goes to the other player.

use super::{ByFile, Handover, Stage};
use crate::base::counted;
use crate::game::Game;
use crate::game::input_feed::DiceSupply;
use crate::order::Stance;

#[doc(hidden)]
impl Game {
    /// Once dice can be rolled, a player must finish his orders first, or he could pass over dice that he disliked.
    pub fn can_hand_over(&self) -> bool {
        let Some(by_file) = self.by_file.as_ref().filter(|by_file| by_file.secret.is_some()) else { return false };
        match self.stage() {
            Some(Stage::ToSend | Stage::Sent) => true,
            Some(Stage::Playing) => by_file.awaits_pledges(),
            _ => false,
        }
    }

    /// Ends the holder's stint if [`Self::can_hand_over`], and returns the other player's copy.
    pub fn hand_over(&mut self, standing_order: Stance) -> Option<Self> {
        if !self.can_hand_over() {
            return None;
        }
        let mut by_file = self.by_file.clone()?;
        let secret = by_file.secret?;
        let from = by_file.holder;
        let is_resending = by_file.is_sent();
        if is_resending {
            by_file.handovers.pop();
        }
        let stint = by_file.handovers.len();
        let share = secret.share(by_file.id, stint as u64);
        let pledge = secret.share(by_file.id, stint as u64 + 2).pledge();
        // Nobody can be asked while he is away.
        let standing_order = if standing_order == Stance::Ask { Stance::Auto } else { standing_order };
        self.dice = DiceSupply::None;
        self.change_stance(from, standing_order);
        let at = self.now();
        let restarts = by_file.restarts[from];
        by_file.handovers.push(Handover { from, at, standing_order, restarts, share, pledge });
        if !is_resending {
            for remark in self.remarks_on(&by_file, stint) {
                self.add_note(None, &remark);
            }
        }
        self.by_file = Some(by_file);
        self.undone.clear();
        self.revision += 1;
        let mut copy = self.copy_for_others();
        copy.set_holder(from.enemy());
        Some(copy)
    }

    /// What an honest program admits of a stint. The sender's puts it in the log, and the receiver's works it out anew.
    pub(super) fn remarks_on(&self, by_file: &ByFile, stint: usize) -> Vec<String> {
        let handover = &by_file.handovers[stint];
        let name = &self.scenario[handover.from].name;
        let mut remarks = Vec::new();
        let restarts_before = by_file.own_handover_before(stint).map_or(0, |before| before.restarts);
        let restarts = handover.restarts.saturating_sub(restarts_before);
        if restarts > 0 {
            let times = if restarts == 1 { "once".to_owned() } else { counted(restarts, "time") };
            remarks.push(format!("{name} started this turn over {times}."));
        }
        let has_rolled = by_file.start_of(stint).dice_after(&self.record).any(|moment| moment <= handover.at);
        if has_rolled && !by_file.was_pledged(stint, handover.share) {
            let cause = match by_file.own_handover_before(stint) {
                Some(_) => "they were not rolled with the secret that was used for the last file",
                None => "they were rolled before both players had shared in the dice",
            };
            remarks.push(format!("{name}'s dice in this turn cannot be checked: {cause}."));
        }
        remarks
    }
}
