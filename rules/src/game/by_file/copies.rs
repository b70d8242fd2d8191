//! Comparing a file with the copy of the game that the player's own computer kept.

use super::audit::Finding;
use super::{ByFile, Handover};
use crate::base::Side;
use crate::game::Game;
use crate::game::record::Moment;
use crate::scenario::Scenario;
use std::cmp::Ordering;

#[doc(hidden)]
impl Game {
    /// The first step, up to `until`, in which the other game differs or which it lacks.
    pub(in crate::game) fn first_difference(&self, other: &Self, until: Moment) -> Option<usize> {
        (0..until.steps).find(|&step| {
            let (own, Some(other)) = (&self.record[step], other.record.get(step)) else { return true };
            let is_same_order = own.order == other.order && own.reactions == other.reactions;
            let is_same_outcome = if step + 1 < until.steps {
                own.inputs == other.inputs && own.events == other.events
            } else {
                // This step may have been paused then, and have gone on since.
                own.inputs.iter().take(until.inputs).eq(other.inputs.iter().take(until.inputs))
            };
            !is_same_order || !is_same_outcome
        })
    }

    /// Whether this kept copy has dice or a handover that playing on from the file would take back.
    pub fn is_ahead_of(&self, file: &Self) -> bool {
        if self.scenario.draft().rules != file.scenario.draft().rules {
            return false;
        }
        let (Some(kept), Some(opened)) = (&self.by_file, &file.by_file) else { return false };
        match kept.handovers.len().cmp(&opened.handovers.len()) {
            Ordering::Less => false,
            Ordering::Greater => true,
            Ordering::Equal if kept.is_sent() => kept.handovers != opened.handovers || self.now() != file.now(),
            Ordering::Equal => match kept.shared_until().dice_after(&self.record).last() {
                Some(last_die) => self.first_difference(file, last_die).is_some(),
                None => false,
            },
        }
    }

    /// How the file's past differs from what the holder of this kept copy last sent.
    pub fn changes_in(&self, file: &Self) -> Vec<Finding> {
        if self.scenario.draft().rules != file.scenario.draft().rules {
            return vec![Finding::plain("It is under other rules than the game that you sent.")];
        }
        let (Some(kept), Some(opened)) = (&self.by_file, &file.by_file) else { return Vec::new() };
        let Some(last_sent) = kept.handovers.iter().rposition(|handover| handover.from == kept.holder) else {
            return Vec::new();
        };
        let mut found = scenario_changes(&self.scenario, &file.scenario);
        if let Some(step) = self.first_difference(file, kept.handovers[last_sent].at) {
            found.push(if step < file.record.len() {
                file.finding(step, "is the first that differs from what you sent")
            } else {
                Finding::plain(format!("It lacks step {step} and all that you sent after it."))
            });
        } else if kept.past_until(last_sent) != opened.past_until(last_sent) {
            found.push(Finding::plain("It does not answer the file that you sent last."));
        }
        let is_new_to_holder = kept.handovers.len() < opened.handovers.len();
        if is_new_to_holder && file.record.len() > opened.shared_until().steps {
            found.push(file.finding(opened.shared_until().steps, "is in your own turn, and was not given here"));
        } else if is_new_to_holder && file.now() > opened.shared_until() {
            found.push(file.finding(file.record.len() - 1, "has dice or answers of your own turn, not given here"));
        }
        if is_new_to_holder && !file.notes_from(kept.holder).eq(self.notes_from(kept.holder)) {
            found.push(Finding::plain("The notes in your name are not those that you wrote."));
        }
        found
    }

    /// Takes over the holder's count of restarts from his kept copy. Setting aside what that has played is one more.
    pub fn count_restarts(&mut self, kept: &Self) {
        let Some(count) = kept.by_file().map(|kept| kept.restarts[kept.holder]) else { return };
        let count = count.saturating_add(kept.is_ahead_of(self).into());
        if let Some(by_file) = &mut self.by_file {
            by_file.restarts[by_file.holder] = count.max(by_file.restarts[by_file.holder]);
        }
    }

    fn notes_from(&self, side: Side) -> impl Iterator<Item = &str> {
        let notes = self.record.iter().flat_map(|entry| &entry.notes);
        notes.filter(move |note| note.side == Some(side)).map(|note| note.text.as_str())
    }
}

impl ByFile {
    fn past_until(&self, stint: usize) -> (Moment, bool, Option<&[Handover]>) {
        (self.start, self.inherited, self.handovers.get(..=stint))
    }
}

fn scenario_changes(sent: &Scenario, now: &Scenario) -> Vec<Finding> {
    let mut found = Vec::new();
    let is_same_draft = sent.draft() == now.draft();
    if !is_same_draft || sent.units().any(|unit| sent[unit].profiles != now[unit].profiles) {
        found.push(Finding::plain("The scenario is not the one that you sent."));
    }
    for ((spec, was), (_, is)) in sent.numbers().values().zip(now.numbers().values()) {
        if was != is {
            found.push(Finding::plain(format!("“{}” is {is}, and you sent {was}.", spec.label)));
        }
    }
    found
}
