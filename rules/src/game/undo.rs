//! Taking orders back and giving them again. Joined orders go as one, and so does the computer's reply to a person.

use super::Game;
use super::disclosure;
use super::narrator::Narrator;
use super::record::{Entry, Note};
use super::seat::Seat;
use crate::base::{Refusal, Side};
use std::sync::Arc;

impl Game {
    /// Whether the last order can be taken back: it can unless a die has fallen in it, or it has shown a side something new.
    pub fn can_undo(&self) -> bool {
        self.first_to_undo().is_some()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// The earliest order that an undo would take back, as a line of text.
    #[doc(hidden)]
    pub fn order_to_undo(&self) -> Option<&str> {
        self.order_of(self.first_to_undo()?)
    }

    /// The side of a person who faces the computer.
    fn lone_person(&self) -> Option<Side> {
        Side::BOTH
            .into_iter()
            .find(|&side| self.seat(side) == Seat::Person && self.seat(side.enemy()) == Seat::Computer)
    }

    fn is_shared(&self, entry: usize) -> bool {
        self.by_file.as_ref().is_some_and(|by_file| by_file.bars_undo_of(entry))
            || self.live().is_some_and(|live| live.bars_undo_of(entry))
    }

    fn can_take_back(&self, entry: usize) -> bool {
        self.record[entry].order.is_some()
            && !self.record[entry].has_dice()
            && !self.is_shared(entry)
            && !self.has_disclosed(entry)
    }

    fn has_disclosed(&self, entry: usize) -> bool {
        let side = self.narrator.ordered_by(entry);
        self.record[entry].events.iter().any(|event| disclosure::shows_something_new(&self.scenario, event, side))
    }

    /// The earliest entry that one undo would take back.
    pub(super) fn first_to_undo(&self) -> Option<usize> {
        let person = self.lone_person();
        let mut open_to_undo = (0..self.record.len()).rev().take_while(|&entry| self.can_take_back(entry));
        let mut first =
            open_to_undo.find(|&entry| person.is_none_or(|side| self.narrator.ordered_by(entry) == side))?;
        while self.record[first].joins_previous && self.can_take_back(first - 1) {
            first -= 1;
        }
        Some(first)
    }

    pub(super) fn take_back(&mut self) -> Result<(), Refusal> {
        if self.is_shared(self.record.len() - 1) {
            return Err(Refusal::plain("Undo cannot take back what has been sent or received."));
        }
        let limit = if self.scenario.has_secrets() {
            "the last die, or the last order that showed something new"
        } else {
            "the last die"
        };
        let first = self.first_to_undo().ok_or(Refusal::plain(format!("Undo goes back only as far as {limit}.")))?;
        self.take_back_from(first);
        Ok(())
    }

    pub(super) fn take_back_from(&mut self, first: usize) {
        let mut entries: Vec<Entry> = self.record.drain(first..).map(Arc::unwrap_or_clone).collect();
        self.tell_all(Narrator::rewind);
        // What the players said is not taken back with the orders.
        for entry in &mut entries {
            for note in entry.notes.drain(..) {
                Arc::make_mut(&mut self.record[first - 1]).notes.push(Note { after: None, ..note });
            }
        }
        self.undone.extend(entries.into_iter().rev());
        self.tell_all(Narrator::catch_up);
        self.run = self.narrator.position.to_run();
        self.pause = None;
        self.revision += 1;
    }

    pub(super) fn give_again(&mut self) -> Result<(), Refusal> {
        self.redo_entry()?;
        while let Some(next) = self.undone.last() {
            let is_reply = self.lone_person().is_some_and(|person| self.waiting().acting() == Some(person.enemy()));
            if self.pause.is_some() || !(next.joins_previous || is_reply) {
                break;
            }
            self.redo_entry()?;
        }
        Ok(())
    }

    fn redo_entry(&mut self) -> Result<(), Refusal> {
        let entry = self.undone.pop().ok_or(Refusal::plain("There is nothing to redo."))?;
        if entry.last_reactions() == self.stances {
            return self.repeat(entry);
        }
        // The reactions have been set otherwise since, so the order is given afresh, and may turn out otherwise.
        self.repeat(Entry { joins_previous: entry.joins_previous, ..Entry::new(entry.order, self.stances) })?;
        if self.pause.is_some() || self.record.last().is_some_and(|again| again.events != entry.events) {
            self.undone.clear();
        }
        Ok(())
    }
}
