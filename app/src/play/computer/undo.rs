//! Undo against the computer goes back to the person's own last order, and Redo comes forward to his next.

use super::Pace;
use crate::play::{Input, Play};
use crate::shell::Shell;
use rules::{Side, Waiting};

impl Play {
    pub(in crate::play) fn can_undo(&self) -> bool {
        self.game.can_undo() && !(self.players.is_undo_barred && self.lone_person().is_some())
    }

    pub(in crate::play) fn undo(&mut self, shell: &mut Shell) {
        let orders = self.orders_to_undo().unwrap_or(0);
        if (0..orders).all(|_| self.give(Input::Undo, shell)) && self.computer_to_act().is_some() {
            // It would only give the order again.
            self.players.pace = Pace::Paused;
        }
        self.review_undo();
    }

    pub(in crate::play) fn redo(&mut self, shell: &mut Shell) {
        let is_opposed = self.lone_person().is_some();
        while self.give(Input::Redo, shell) && is_opposed && self.computer_to_act().is_some() && self.game.can_redo() {}
        self.review_undo();
    }

    /// The side of a person who faces the computer.
    fn lone_person(&self) -> Option<Side> {
        Side::BOTH
            .into_iter()
            .find(|&side| self.players.level(side).is_none() && self.players.level(side.enemy()).is_some())
    }

    /// None if a die stands in the way.
    fn orders_to_undo(&self) -> Option<usize> {
        let Some(person) = self.lone_person() else { return Some(1) };
        let (mut game, mut orders) = (self.game.clone(), 0);
        while orders == 0 || game.waiting() != Waiting::Order(person) {
            game.undo().ok()?;
            orders += 1;
        }
        Some(orders)
    }

    pub(super) fn review_undo(&mut self) {
        self.players.is_undo_barred = self.orders_to_undo().is_none();
    }

    /// Called just before and after each input, it spares trying the undo on a copy of the game after every order.
    pub(in crate::play) fn track_undo(&mut self, input: Option<&Input>) {
        let is_own_order = matches!(input, Some(Input::Order(_))) && self.computer_to_act().is_none();
        self.players.is_undo_barred = !is_own_order && (self.players.is_undo_barred || !self.game.can_undo());
    }
}
