//! A position in motion: the steps still to run, and the events so far. Games, odds and searches all use it.

use super::{Context, Event, Flow, Keep, Pause, Plan, Position, Request, RuleSet, Source, Step};
use crate::dice::Faces;
use crate::refusal::Verdict;
use crate::{Order, Scenario, Stance, ordnance, table};
use smallvec::SmallVec;

#[derive(Clone, Debug)]
pub(crate) struct Run<R: RuleSet> {
    pub position: Position<R>,
    /// The next step is the last.
    pub steps: Vec<Step<R>>,
    /// For the owner to drain.
    pub events: Vec<Event<R>>,
    pub keep: Keep,
}

/// A source that pauses every step that needs anything.
struct Nothing;

impl Source for Nothing {
    fn roll(&mut self, request: &Request<'_>) -> Flow<Faces> {
        Err(Pause::Dice(request.call))
    }
}

impl<R: RuleSet> Run<R> {
    /// A new game, whose first steps have still to run.
    pub fn start(scenario: &Scenario) -> Self {
        Self { steps: vec![Step::SetUpAfter(None)], ..Self::at(Position::new(scenario)) }
    }

    /// A position that waits for an order.
    pub fn at(position: Position<R>) -> Self {
        Self { position, steps: Vec::new(), events: Vec::new(), keep: Keep::Everything }
    }

    /// Checks the order and queues its steps. Returns it with its way found.
    pub fn begin(&mut self, scenario: &Scenario, order: &Order) -> Verdict<Order> {
        let plan = self.position.field(scenario).plan(order)?;
        let resolved = match &plan {
            Plan::Table => order.clone(),
            Plan::Own(plan) => R::resolved(order, plan),
        };
        self.within(scenario, [Stance::Auto; 2], &mut Nothing, |cx| match plan {
            Plan::Table => table::execute(cx, order),
            Plan::Own(plan) => R::execute(cx, plan),
        });
        Ok(resolved)
    }

    /// Runs the next step, or leaves it waiting.
    pub fn step(&mut self, scenario: &Scenario, stances: [Stance; 2], source: &mut dyn Source) -> Flow {
        let Some(step) = self.steps.pop() else { return Ok(()) };
        let flow = self.within(scenario, stances, source, |cx| {
            let flow = run(cx, &step);
            if flow.is_err() {
                cx.next.clear();
            }
            flow
        });
        if flow.is_err() {
            self.steps.push(step);
        }
        flow
    }

    /// Runs the next step if it needs no die and no answer.
    pub fn step_if_certain(&mut self, scenario: &Scenario, stances: [Stance; 2]) -> bool {
        self.step(scenario, stances, &mut Nothing).is_ok()
    }

    /// Gives an order and runs it out with both sides on `auto`, showing each event to `watch`. False if it is refused.
    pub fn play(
        &mut self,
        scenario: &Scenario,
        order: &Order,
        dice: &mut dyn Source,
        watch: impl FnMut(Event<R>),
    ) -> bool {
        let is_legal = self.begin(scenario, order).is_ok();
        debug_assert!(is_legal, "a computer player chose {order:?}, which is not legal");
        self.run_out(scenario, dice, watch);
        is_legal
    }

    pub fn run_out(&mut self, scenario: &Scenario, dice: &mut dyn Source, watch: impl FnMut(Event<R>)) {
        while !self.steps.is_empty() && self.step(scenario, [Stance::Auto; 2], dice).is_ok() {}
        self.events.drain(..).for_each(watch);
    }

    fn within<T>(
        &mut self,
        scenario: &Scenario,
        stances: [Stance; 2],
        source: &mut dyn Source,
        act: impl FnOnce(&mut Context<'_, R>) -> T,
    ) -> T {
        let (position, events, keep) = (&mut self.position, &mut self.events, self.keep);
        let mut cx =
            Context { scenario, keep, position, stances, source, events, next: SmallVec::new(), has_emitted: false };
        let result = act(&mut cx);
        self.steps.extend(cx.next.into_iter().rev());
        if self.position.table.outcome.is_some() {
            self.steps.clear();
        }
        result
    }
}

fn run<R: RuleSet>(cx: &mut Context<'_, R>, step: &Step<R>) -> Flow {
    match step {
        Step::SetUpAfter(side) => table::set_up_after(cx, *side),
        Step::AfterOrder => R::after_order(cx),
        Step::Ordnance(step) => ordnance::run(cx, step)?,
        Step::Own(step) => R::run(cx, step)?,
    }
    Ok(())
}
