//! Playing a record again under today's rules.

use super::BadGame;
use super::feed::{Feed, Progress};
use super::record::Entry;
use crate::engine::{RuleSet, Run};
use crate::{Order, Scenario};

pub(super) fn verify<R: RuleSet>(scenario: &Scenario, record: &[Entry<R>]) -> Result<(), BadGame> {
    let mut run = Run::<R>::start(scenario);
    for (step, entry) in record.iter().enumerate() {
        let order = entry.order.as_deref().map_or("the start".to_owned(), crate::spelling::clipped);
        let differs = |difference: String| BadGame::Differs { step, order: order.clone(), difference };
        let mut told = run.position.clone();
        if !run.steps.is_empty() && step > 0 {
            return Err(differs("the order before it still waits for a die or an answer.".to_owned()));
        }
        if let Some(line) = &entry.order {
            let order = Order::parse(line, scenario).map_err(|refusal| differs(refusal.to_string()))?;
            run.begin(scenario, &order).map_err(|denial| differs(denial.explain(scenario, R::cite).to_string()))?;
        }
        let (mut inputs, mut progress) = (entry.inputs.clone(), Progress { used: 0, stances: entry.reactions });
        let flow = Feed::new(&mut inputs, None, [true; 2]).drive(scenario, &mut run, &mut progress);
        let events = std::mem::take(&mut run.events);
        if events != entry.events {
            let same = events.iter().zip(&entry.events).take_while(|(now, then)| now == then).count();
            events[..same].iter().for_each(|event| told.apply(scenario, event));
            let [then, now] = [&entry.events, &events].map(|events| match events.get(same) {
                Some(event) => {
                    told.field(scenario).tell(event).map_or(format!("{event:?}"), |line| format!("\"{line}\""))
                }
                None => "nothing more".to_owned(),
            });
            return Err(differs(format!("the record has {then}, and the rules give {now}.")));
        }
        if inputs != entry.inputs || flow.is_ok() && progress.used < inputs.len() {
            return Err(differs("it has dice or answers that the rules do not ask for.".to_owned()));
        }
    }
    Ok(())
}
