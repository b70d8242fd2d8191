//! How anything reaches the game. Nothing else in the tab changes it.

use super::background::GRACE;
use super::eyes::Eyes;
use super::snapshot::Snapshot;
use super::{Mode, Playback, Session};
use crate::by_file::KeptCopy;
use crate::platform::job::{Job, Running};
use crate::platform::randomness::fresh_seed;
use crate::ui::{Command, Shell};
use rules::{Game, Input, Journal, Order, Piece, Refusal, Seat, Side, Stance, Waiting};
use scenarios::FileError;
use std::rc::Rc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

/// An input that a copy of a large game is carrying out, since the end of a turn there may rout a thousand units.
pub struct Underway {
    seat: Seat,
    input: Input,
    /// That of the game when it was copied.
    copied_at: Rc<Snapshot>,
    job: Running<Result<Game, Refusal>>,
    /// How long the next look at it may wait. Only the first does.
    patience: Duration,
}

struct Submit {
    game: Game,
    seat: Seat,
    input: Input,
}

impl Job for Submit {
    type Output = Result<Game, Refusal>;

    fn run(mut self, _: &AtomicBool) -> Self::Output {
        self.game.submit(self.seat, self.input)?;
        Ok(self.game)
    }
}

impl Session {
    /// What a person here does.
    pub fn give(&mut self, input: impl Into<Input>, shell: &mut Shell) -> bool {
        self.give_as(Seat::Person, input.into(), shell)
    }

    /// The one way into the game. Returns whether it took the input, or is still carrying it out.
    pub fn give_as(&mut self, seat: Seat, input: Input, shell: &mut Shell) -> bool {
        if self.is_carrying_out() && !is_setting(&input) {
            shell.notify("The last order is still being carried out.");
            return false;
        }
        if self.guide.is_some() {
            self.offer_to_guide(&input, shell);
            return false;
        }
        if let Input::Order(order) | Input::JoinedOrder(order) = &input {
            self.note_order_for_dice(order);
        }
        let undone = if input == Input::Undo { self.piece_in(self.game.order_to_undo()) } else { None };
        if self.game.live().is_some() && !matches!(input, Input::Goals(_)) {
            return self.give_live(input, undone, shell);
        }
        let may_be_slow = matches!(input, Input::Order(_) | Input::JoinedOrder(_) | Input::Answer(_));
        if may_be_slow && self.snapshot.background.is_needed() {
            let job = Running::start_quietly(Submit { game: self.game.clone(), seat, input: input.clone() });
            self.underway = Some(Underway { seat, input, copied_at: self.snapshot(), job, patience: GRACE });
            return self.finish_underway(shell);
        }
        let outcome = self.game.submit(seat, input.clone());
        self.follow_input(&input, outcome, undone, shell)
    }

    /// Takes up the copy of the game if it is ready. Returns false if its input was refused.
    pub fn finish_underway(&mut self, shell: &mut Shell) -> bool {
        let Some(mut underway) = self.underway.take() else { return true };
        let Some(outcome) = underway.job.wait_for(std::mem::take(&mut underway.patience)) else {
            self.underway = Some(underway);
            self.snapshot.background.await_answer();
            return true;
        };
        if !Rc::ptr_eq(&underway.copied_at, &self.snapshot) {
            // A setting has changed since, which the copy lacks.
            return self.give_as(underway.seat, underway.input, shell);
        }
        let outcome = outcome.map(|game| self.game = game);
        self.follow_input(&underway.input, outcome, None, shell)
    }

    /// `undone` is the piece whose order an undo has taken back.
    pub(super) fn follow_input(
        &mut self,
        input: &Input,
        outcome: Result<(), Refusal>,
        undone: Option<Piece>,
        shell: &mut Shell,
    ) -> bool {
        if let Err(refusal) = outcome {
            shell.notify(refusal.to_string());
            return false;
        }
        if let Some(kept) = &mut self.kept_copy
            && let Err(error) = kept.keep_new_dice(&mut self.game)
        {
            shell.notify(format!("This computer could not keep its copy of the game, so save often. {error}"));
        }
        if let (Input::Order(order), None) = (input, &self.batch) {
            self.release_from_goals(order);
        }
        self.refresh();
        if *input == Input::Undo {
            self.follow_undo();
            self.select(undone);
        } else if !is_setting(input) {
            self.select(self.selected().filter(|&piece| self.stays_selected(piece)));
        }
        if matches!(input, Input::Order(order) | Input::JoinedOrder(order) if matches!(order, Order::End | Order::NextPhase))
        {
            self.selection.last = None;
        }
        shell.repaint();
        true
    }

    pub(super) fn follow_undo(&mut self) {
        self.batch = None;
        self.move_answer = None;
        self.playback.show_present();
        self.log_edition += 1;
        self.forget_undone_lines();
    }

    /// A piece with nothing left to do lets go of the selection, unless it is being watched in the other side's turn.
    pub(super) fn stays_selected(&self, piece: Piece) -> bool {
        let is_in_mid_order = !matches!(self.snapshot.waiting, Waiting::Order(_) | Waiting::Over(_));
        let is_others_turn = !self.game.is_played_here(self.snapshot.view.active.unwrap_or(Side::First));
        let was_piece_ordered = self.piece_in(self.game.order_of(self.game.entry_count() - 1)).is_some();
        is_in_mid_order || (is_others_turn && was_piece_ordered) || self.snapshot.can_act(piece)
    }

    pub(super) fn parse_order(&self, line: &str) -> Option<Order> {
        Order::parse(line, self.game.scenario()).ok()
    }

    fn piece_in(&self, order: Option<&str>) -> Option<Piece> {
        self.parse_order(order?)?.piece()
    }

    /// Only the position before an order can say what its dice need.
    fn note_order_for_dice(&mut self, order: &Order) {
        let has_real_dice = Side::BOTH.into_iter().any(|side| self.game.has_real_dice(side));
        if has_real_dice && matches!(self.game.waiting(), Waiting::Order(side) if self.is_seen_by(side)) {
            let preview = self.snapshot.situation.check(order).ok().filter(|_| *order != Order::End);
            let words = preview.map(|preview| format!("{}. {}", preview.title, preview.summary));
            self.order_for_dice = words.map(|words| (self.game.entry_count(), words));
        }
    }

    /// The order whose real dice are being asked for, in words.
    pub fn order_for_dice(&self) -> Option<&str> {
        let (entry, words) = self.order_for_dice.as_ref()?;
        (entry + 1 == self.game.entry_count()).then_some(words)
    }

    /// Whether the tab can now run Undo or Redo.
    pub fn can(&self, command: Command) -> bool {
        match command {
            _ if matches!(self.mode(), Mode::Replaying | Mode::HandingOver) || self.guide.is_some() => false,
            Command::Undo | Command::Redo if self.game.live().is_some() => {
                let input = if command == Command::Undo { Input::Undo } else { Input::Redo };
                self.is_line_open() && !self.is_giving_together() && self.game.acts_for(&input).is_ok()
            }
            Command::Undo => self.game.can_undo(),
            Command::Redo => self.game.can_redo(),
            _ => false,
        }
    }

    pub fn set_seat(&mut self, side: Side, seat: Seat) {
        self.game.set_seat(side, seat);
        self.refresh();
    }

    pub fn set_journal(&mut self, journal: Journal) {
        self.game.set_journal(journal);
        self.is_journal_unkept = true;
        self.refresh();
    }

    /// In a game by file. It waits until the player has done writing, since photographs make the journal large.
    pub fn keep_journal(&mut self, shell: &mut Shell) {
        if !shell.is_asking()
            && std::mem::take(&mut self.is_journal_unkept)
            && let Some(kept) = &mut self.kept_copy
            && let Err(error) = kept.journal.keep(&self.game)
        {
            shell.error("This computer could not keep your notes, so save the game", error);
        }
    }

    /// Goes on with another copy of this game, whose log may differ. The players keep their seats.
    pub fn replace_game(&mut self, mut game: Game, kept_copy: Option<KeptCopy>) {
        for side in Side::BOTH {
            let is_computers = self.game.seat(side) == Seat::Computer;
            game.set_seat(side, if is_computers { Seat::Computer } else { Seat::Person });
        }
        // A copy that has come down the line has none. By file, it is that of whichever side now holds the game.
        if game.by_file().is_none() {
            game.set_journal(self.game.journal().clone());
        }
        self.game = game;
        if self.game.is_played_apart() {
            self.eyes = Eyes::new(&self.game);
        }
        self.kept_copy = kept_copy;
        self.start_showing_afresh();
    }

    pub(super) fn start_showing_afresh(&mut self) {
        self.underway = None;
        self.batch = None;
        self.move_answer = None;
        self.settled = None;
        self.shown.take();
        self.log_edition += 1;
        self.playback = Playback::after(self.log().len());
        self.refresh();
        self.select(None);
    }

    /// Gives `deliver` the other player's copy of a game by file.
    pub fn hand_over<T, E: From<FileError>>(
        &mut self,
        standing_order: Stance,
        note: &str,
        deliver: impl FnOnce(Game) -> Result<T, E>,
    ) -> Result<T, E> {
        let kept = self.kept_copy.as_mut().ok_or(FileError::new("This computer has no seat in this game by file."))?;
        let delivered = kept.send(&mut self.game, standing_order, note, deliver);
        self.refresh();
        delivered
    }

    pub fn stop_playing_apart(&mut self) {
        self.game.stop_playing_apart(fresh_seed());
        self.kept_copy = None;
        self.refresh();
    }

    /// Follows every change of the game.
    pub(super) fn refresh(&mut self) {
        self.snapshot = Rc::new(Snapshot::of(&self.game, self.eyes.viewer, self.snapshot.background.clone()));
        self.odds.forget();
        self.playback.follow(self.log().len());
    }
}

/// A setting may change at any time, and leaves the selection alone.
pub(super) fn is_setting(input: &Input) -> bool {
    matches!(input, Input::Reactions(..) | Input::RealDice(..) | Input::Note(..) | Input::Goals(_))
}
