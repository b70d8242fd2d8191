//! Feeds a running order from the inputs of its entry, and adds to them whatever the game rolls for itself.

use super::record::Input;
use crate::dice::{Faces, Roller};
use crate::engine::{Flow, Pause, Request, RuleSet, Run, Source};
use crate::{Answer, DiceCall, Question, Scenario, Stance};

/// How far an entry's inputs have been used by steps that ran to their end.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Progress {
    pub used: usize,
    /// As those inputs leave them.
    pub stances: [Stance; 2],
}

pub(super) struct Feed<'a> {
    inputs: &'a mut Vec<Input>,
    /// None in a replay, where every face must be in the record.
    roller: Option<&'a mut Roller>,
    real_dice: [bool; 2],
    at: Progress,
}

impl<'a> Feed<'a> {
    pub fn new(inputs: &'a mut Vec<Input>, roller: Option<&'a mut Roller>, real_dice: [bool; 2]) -> Self {
        Self { inputs, roller, real_dice, at: Progress::default() }
    }

    /// Runs steps until none is left or one pauses.
    pub fn drive<R: RuleSet>(mut self, scenario: &Scenario, run: &mut Run<R>, progress: &mut Progress) -> Flow {
        while !run.steps.is_empty() {
            self.at = *progress;
            run.step(scenario, progress.stances, &mut self)?;
            *progress = self.at;
        }
        Ok(())
    }

    /// The next input, if it is of the kind wanted. One that is not was recorded under rules since corrected, and
    /// goes, with all after it.
    fn take<T>(&mut self, wanted: impl Fn(Input) -> Option<T>) -> Option<T> {
        while let Some(&Input::Reactions(side, stance)) = self.inputs.get(self.at.used) {
            self.at.stances[side] = stance;
            self.at.used += 1;
        }
        let taken = wanted(*self.inputs.get(self.at.used)?);
        match taken {
            Some(_) => self.at.used += 1,
            None => self.inputs.truncate(self.at.used),
        }
        taken
    }
}

impl Source for Feed<'_> {
    fn roll(&mut self, request: &Request<'_>) -> Flow<Faces> {
        let call = request.call;
        let fits =
            |input| if let Input::Die(face) = input { call.die.faces().contains(&face).then_some(face) } else { None };
        let mut faces = Faces::new();
        while faces.len() < call.count {
            if let Some(face) = self.take(fits) {
                faces.push(face);
            } else if let Some(roller) = self.roller.as_mut().filter(|_| !self.real_dice[call.side]) {
                self.inputs.push(Input::Die(roller.face(call.die)));
            } else {
                return Err(Pause::Dice(DiceCall { count: call.count - faces.len(), ..call }));
            }
        }
        Ok(faces)
    }

    fn answer(&mut self, question: &Question) -> Flow<Answer> {
        let fits = |input| question.choices.iter().copied().find(|&choice| input == Input::Answer(choice));
        self.take(fits).ok_or(Pause::Question(*question))
    }
}
