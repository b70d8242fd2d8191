//! Waiting for the computer: who plays each side, and its orders at a pace that can be followed.

mod controls;
mod hint;
#[cfg(browser)]
pub(crate) mod in_worker;
mod memory;
mod thought;

pub use controls::KEYS;
pub use hint::Hint;

use crate::platform::randomness::fresh_seed;
use crate::play::session::Session;
use crate::ui::Shell;
use egui::Context;
use rules::{Action, Computer, Input, Level, Seat, Side, Stance};
use thought::Thought;

/// Seconds of stillness before each of its orders, at normal speed.
const REST: f32 = 0.3;

/// For each side, the computer's level, or none for a person.
type Levels = [Option<Level>; 2];

#[derive(Default)]
pub struct Computers {
    players: [Option<Computer>; 2],
    /// Until they are, a new game offers the choice.
    are_chosen: bool,
    /// Those of an earlier game, which take their seats in this one's first frame.
    inherited: Option<Levels>,
    /// The game and the levels that the settings know of. None until they have been looked up.
    remembered: Option<(u64, Levels)>,
    thought: Option<Thought>,
    pace: Pace,
    /// When the map last moved.
    moved_at: f64,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Pace {
    #[default]
    Running,
    Paused,
    /// One order, and then paused.
    Stepping,
}

impl Computers {
    fn levels(&self) -> Levels {
        self.players.each_ref().map(|player| player.as_ref().map(Computer::level))
    }

    /// For another game with the same people and levels.
    pub fn for_next_game(&self) -> Self {
        Self { inherited: self.inherited.or(self.are_chosen.then(|| self.levels())), ..Self::default() }
    }

    pub fn change_sides(&mut self) {
        if let Some(levels) = &mut self.inherited {
            levels.reverse();
        }
    }

    pub fn set_levels(&mut self, levels: Levels, session: &mut Session, shell: &mut Shell) {
        let was_saved = !session.is_modified();
        for side in Side::BOTH {
            if levels[side] != self.levels()[side] {
                let (seat, stance) =
                    if levels[side].is_some() { (Seat::Computer, Stance::Auto) } else { (Seat::Person, Stance::Ask) };
                self.players[side] = levels[side].map(|level| Computer::new(level, fresh_seed()));
                self.thought = None;
                session.set_seat(side, seat);
                session.give(Input::Reactions(side, stance), shell);
            }
        }
        session.plans = Default::default();
        if was_saved {
            session.set_saved(true);
        }
        if levels == [None; 2] {
            self.pace = Pace::Running;
        }
        self.are_chosen = true;
    }

    pub fn pause(&mut self) {
        self.pace = Pace::Paused;
    }

    /// It thinks of its next order while the last one plays on the map.
    pub fn play(&mut self, ctx: &Context, session: &mut Session, shell: &mut Shell) {
        if session.playback.is_moving() {
            self.moved_at = ctx.time();
        }
        self.thought.take_if(|thought| !thought.is_about(session.game()));
        let Some(side) = session.computer_to_act().filter(|_| !session.is_carrying_out()) else { return };
        if self.thought.is_none() && self.pace != Pace::Paused {
            self.thought = self.players[side].clone().and_then(|player| Thought::begin(ctx, session.game(), player));
        }
        let is_ready = self.thought.as_mut().is_some_and(|thought| thought.is_done(ctx));
        let is_watched = session.playback.is_caught_up() && shell.keys_are_free(ctx);
        if !is_ready || !is_watched || session.is_umpiring || self.pace == Pace::Paused {
            return;
        }
        let rest = shell.settings.animation.scale(REST) - (ctx.time() - self.moved_at) as f32;
        if rest > 0.0 {
            ctx.request_repaint_after_secs(rest);
        } else {
            self.give_decision(side, session, shell);
            self.moved_at = ctx.time();
        }
    }

    fn give_decision(&mut self, side: Side, session: &mut Session, shell: &mut Shell) {
        let Some((player, advice)) = self.thought.take().and_then(Thought::into_result) else {
            self.pause();
            return shell.notify("The computer could not decide, and has paused. You can take over its side.");
        };
        self.players[side] = Some(player);
        if !self.levels().contains(&None) && !advice.plans.is_empty() {
            session.plans[side] = advice.plans.clone();
        }
        if let Action::Order(order) = &advice.action
            && let Some(hex) = order.piece().and_then(|piece| session.snapshot().place_of(piece))
        {
            session.map.reveal(hex);
        }
        if !session.give_as(Seat::Computer, advice.action.into(), shell) || self.pace == Pace::Stepping {
            self.pause();
        }
    }

    fn is_holding_up(&self, session: &Session) -> bool {
        !session.playback.is_moving() && self.thought.as_ref().is_some_and(Thought::is_long)
    }

    pub fn advice(&self, session: &Session) -> String {
        if self.pace == Pace::Paused {
            "The computer is paused.".to_owned()
        } else if self.is_holding_up(session) {
            "The computer is thinking…".to_owned()
        } else {
            session.log().last().map(|line| line.text.clone()).unwrap_or_default()
        }
    }
}
