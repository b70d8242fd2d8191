//! The computer's thinking in a browser. The players live in the worker, since they keep their plans between orders.

use super::thought::Decide;
use crate::platform::browser::worker::{self, WorkerJob};
use crate::platform::randomness::fresh_seed;
use rules::{Advice, Computer, Draft, Game, Level, SavedGame, SentAdvice};
use std::cell::RefCell;
use std::sync::atomic::AtomicBool;

/// A computer for each side, and the scenario that they have been playing.
#[derive(Default)]
struct Players {
    draft: Draft,
    computers: [Option<Computer>; 2],
}

thread_local!(static PLAYERS: RefCell<Players> = RefCell::default());

impl WorkerJob for Decide {
    const NAME: &'static str = "decide";
    type Request = (SavedGame, Level);
    type Progress = ();
    type Reply = SentAdvice;
    type Outcome = Option<(Computer, Advice)>;

    fn request(&self) -> Self::Request {
        (self.game.to_saved().without_journal(), self.computer.level())
    }

    fn serve((saved, level): Self::Request) -> Option<SentAdvice> {
        let game = Game::from_saved(saved).ok()?;
        let (scenario, decision) = (game.scenario(), game.decision()?);
        PLAYERS.with_borrow_mut(|players| {
            if players.draft != *scenario.draft() {
                *players = Players { draft: scenario.draft().clone(), ..Players::default() };
            }
            let seat = &mut players.computers[decision.side()];
            seat.take_if(|computer| computer.level() != level);
            let computer = seat.get_or_insert_with(|| Computer::new(level, fresh_seed()));
            Some(SentAdvice::of(computer.decide(&decision, &AtomicBool::new(false))?, scenario))
        })
    }

    fn finish(self, advice: SentAdvice) -> Self::Outcome {
        Some((self.computer, advice.into_advice(self.game.scenario())?))
    }
}

pub(crate) fn serve(name: &str, request: &str) -> Option<String> {
    worker::serve::<Decide>(name, request)
}
