//! A guided first game. It takes only the order that each lesson asks for, so it cannot be led astray, and gives
//! the real rules fixed faces.

mod lessons;
mod panel;

use crate::play::{Input, Play, fresh_seed};
use crate::shell::{Document, Shell};
use lessons::{LESSONS, Lesson, SCENARIO};
use rules::{Dice, Game, Order, Scenario, Side, Stance};

pub(super) const LEARNER: Side = Side::First;

#[derive(Clone, Copy, Default)]
pub(super) struct Guide {
    /// The lessons done.
    done: usize,
    /// The lesson on the screen, which stays until what it led to has played out.
    page: usize,
}

/// The same piece to the same hex will do, by whatever path and with whatever facing.
fn is_as_good(given: &Order, wanted: &Order) -> bool {
    match (given, wanted) {
        (Order::Move { piece, path, .. }, Order::Move { piece: mover, path: way, .. }) => {
            piece == mover && path.last() == way.last()
        }
        _ => given == wanted,
    }
}

impl Play {
    pub(crate) fn guided() -> Self {
        let draft = scenarios::scenario_from_str(SCENARIO).expect("the tests play the guided game");
        let scenario = Scenario::new(draft).expect("the tests play the guided game");
        let mut game = Game::new(scenario, Dice::seeded(fresh_seed()));
        Side::BOTH.into_iter().for_each(|side| game.set_stance(side, Stance::Hold));
        let mut play = Self::new(game);
        play.table.guide = Some(Guide::default());
        play
    }

    /// The lesson that waits to be done, once it is on the screen.
    fn lesson(&self) -> Option<&'static Lesson> {
        let guide = self.table.guide.filter(|guide| guide.page == guide.done && !self.playback.is_past())?;
        LESSONS.get(guide.page)
    }

    fn wanted_order(&self) -> Option<Order> {
        self.order_in(self.lesson()?)
    }

    fn order_in(&self, lesson: &Lesson) -> Option<Order> {
        Order::parse(lesson.order?, self.game.scenario()).ok()
    }

    pub(super) fn turn_guide_page(&mut self) {
        if let Some(guide) = self.table.guide.as_mut().filter(|_| !self.playback.is_moving()) {
            guide.page = guide.done;
        }
    }

    pub(super) fn guide_advice(&self) -> Option<String> {
        Some(self.lesson()?.task.to_owned())
    }

    /// The guide gives its own form of the order, so nothing passes.
    pub(super) fn guide_allows(&mut self, input: &Input, shell: &mut Shell) -> bool {
        if self.table.guide.is_none() {
            return true;
        }
        match (input, self.wanted_order(), self.lesson()) {
            (Input::Order(given), Some(wanted), _) if is_as_good(given, &wanted) => self.do_lesson(shell),
            (_, _, Some(lesson)) => {
                self.select(None);
                shell.notify(format!("Keep that for a real battle. {}", lesson.task));
            }
            _ => {}
        }
        false
    }

    fn do_lesson(&mut self, shell: &mut Shell) {
        let Some(lesson) = self.lesson() else { return };
        let mut faces = lesson.faces.iter();
        Side::BOTH.into_iter().for_each(|side| self.game.set_real_dice(side, true));
        for line in lesson.order.iter().chain(lesson.reply) {
            let given = self.game.command(line);
            debug_assert!(given.is_ok(), "{line}: {given:?}");
            while faces.as_slice().first().is_some_and(|face| self.game.give_face(face).is_ok()) {
                faces.next();
            }
        }
        Side::BOTH.into_iter().for_each(|side| self.game.set_real_dice(side, false));
        self.table.guide.iter_mut().for_each(|guide| guide.done += 1);
        self.playback.follow(self.game.log().len());
        let next_piece = self.table.guide.and_then(|guide| self.order_in(LESSONS.get(guide.done)?)?.piece());
        self.select(self.selected.filter(|&piece| Some(piece) == next_piece));
        self.map.fit();
        shell.repaint();
    }

    fn leave_guide(&mut self, shell: &mut Shell) {
        self.table.guide = None;
        Side::BOTH.into_iter().for_each(|side| self.game.set_stance(side, Stance::Ask));
        self.mark_saved();
        shell.notify("The table is yours, with honest dice. The guide is in the Help menu.");
    }
}
