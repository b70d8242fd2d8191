//! Playing a record again under today's rules.

use super::Game;
use super::any_rules::{AnyEvent, AnyPosition, first_position};
use super::bad_game::BadGame;
use super::input_feed::{Call, DiceSupply, InputFeed, Progress};
use super::record::Entry;
use crate::order::Order;
use crate::scenario::Scenario;

use std::collections::BTreeMap;

/// What today's rules make of one step.
pub(super) struct Replay {
    /// What they asked for, by the index of the input that met it.
    pub calls: BTreeMap<usize, Call>,
    /// How they depart from the record, if they do.
    pub difference: Option<String>,
}

impl Game {
    /// Plays the record again under today's rules, and names the first step that differs.
    pub fn verify(&self) -> Result<(), BadGame> {
        let mut position = first_position(&self.scenario);
        for (step, entry) in self.record.iter().enumerate() {
            let replay = replay_step(&self.scenario, position.as_ref(), entry, step >= self.finished().len());
            if let Some(difference) = replay.difference {
                return Err(BadGame::differs(step, entry, difference));
            }
            for event in &entry.events {
                position.apply(&self.scenario, event);
            }
        }
        self.verify_dice()?;
        self.live_spells.iter().try_for_each(|live| self.verify_spell(live))
    }
}

/// Each step is played from the position that the record leads to, so one that differs does not spoil the next.
pub(super) fn replay_step(scenario: &Scenario, before: &dyn AnyPosition, entry: &Entry, is_paused: bool) -> Replay {
    let mut calls = BTreeMap::new();
    let mut run = before.to_run();
    if let Some(line) = &entry.order {
        if let Err(refusal) = Order::parse(line, scenario).and_then(|order| run.begin_order(scenario, &order)) {
            return Replay { calls, difference: Some(refusal.to_string()) };
        }
    } else {
        run.begin_game();
    }
    let mut inputs = entry.inputs.clone();
    let mut progress = Progress { used: 0, stances: entry.reactions };
    let mut no_dice = DiceSupply::None;
    let feed = InputFeed::new(&mut inputs, &mut no_dice, [true; 2]).noting(&mut calls);
    let is_finished = feed.drive(scenario, run.as_mut(), &mut progress).is_ok();
    let events = run.take_events();
    let difference = if events != entry.events {
        Some(difference(scenario, before, &entry.events, &events))
    } else if inputs != entry.inputs || is_finished && progress.used < inputs.len() {
        Some("it has dice or answers that the rules do not ask for.".to_owned())
    } else if !is_finished && !is_paused {
        Some("it lacks a die or an answer that the rules ask for.".to_owned())
    } else {
        None
    };
    Replay { calls, difference }
}

/// In the words of the log, which leaves out the events that only keep books.
fn difference(scenario: &Scenario, before: &dyn AnyPosition, then: &[AnyEvent], now: &[AnyEvent]) -> String {
    let [then, now] = [then, now].map(|events| {
        let mut position = before.whole_copy();
        let mut lines = Vec::new();
        for event in events {
            lines.extend(position.log_line(scenario, event).map(|line| format!("\"{line}\"")));
            position.apply(scenario, event);
        }
        lines
    });
    if then == now {
        return "the record and the rules give the same log, but differ in something that it does not show.".to_owned();
    }
    let same = then.iter().zip(&now).take_while(|(then, now)| then == now).count();
    let [then, now] = [&then, &now].map(|lines| lines.get(same).map_or("nothing more", String::as_str));
    format!("the record has {then}, and the rules give {now}.")
}
