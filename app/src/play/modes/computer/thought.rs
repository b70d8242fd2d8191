//! One decision of a computer player, made off the frame.

use crate::platform::job::{Job, Running};
use egui::Context;
use rules::{Advice, Computer, Decision, Game};
use std::sync::atomic::AtomicBool;
use std::task::Poll;

/// Seconds after which a thought is worth mentioning. A shorter one would only flicker.
const NOTICEABLE: f64 = 0.2;

pub(crate) struct Decide {
    pub(super) computer: Computer,
    decision: Decision,
    #[cfg(browser)]
    pub(super) game: Game,
}

impl Job for Decide {
    type Output = Option<(Computer, Advice)>;

    fn run(mut self, cancel: &AtomicBool) -> Self::Output {
        let advice = self.computer.decide(&self.decision, cancel)?;
        Some((self.computer, advice))
    }
}

pub struct Thought {
    revision: u64,
    began: f64,
    job: Running<Option<(Computer, Advice)>>,
    result: Poll<Option<(Computer, Advice)>>,
    is_long: bool,
}

impl Thought {
    /// None unless the game waits for an order or an answer.
    pub fn begin(ctx: &Context, game: &Game, computer: Computer) -> Option<Self> {
        let decide = Decide {
            computer,
            decision: game.decision()?,
            #[cfg(browser)]
            game: game.clone(),
        };
        let job = Running::start_long(decide, ctx);
        Some(Self { revision: game.revision(), began: ctx.time(), job, result: Poll::Pending, is_long: false })
    }

    pub fn is_about(&self, game: &Game) -> bool {
        self.revision == game.revision()
    }

    pub fn is_done(&mut self, ctx: &Context) -> bool {
        if self.result.is_pending() {
            self.result = self.job.poll().map(Option::flatten);
        }
        self.is_long = self.result.is_pending() && ctx.time() - self.began >= NOTICEABLE;
        if self.result.is_pending() {
            ctx.request_repaint_after_secs(NOTICEABLE as f32);
        }
        self.result.is_ready()
    }

    pub fn is_long(&self) -> bool {
        self.is_long
    }

    pub fn advice(&self) -> Option<&Advice> {
        if let Poll::Ready(Some((_, advice))) = &self.result { Some(advice) } else { None }
    }

    /// The player as he is after deciding, and his decision.
    pub fn into_result(self) -> Option<(Computer, Advice)> {
        if let Poll::Ready(result) = self.result { result } else { None }
    }
}
