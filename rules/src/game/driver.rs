//! Carrying out what a seat has been allowed to do, and keeping the record of it.

use super::Game;
use super::input_feed::{DiceSupply, InputFeed, Progress};
use super::narrator::Narrator;
use super::record::{Entry, Moment, Note, Record, RecordedInput};
use crate::base::{Refusal, Side, Topic, clipped};
use crate::engine::Pause;
use crate::order::{Answer, Order, Stance};
use crate::scenario::Scenario;
use crate::state::Viewer;
use std::sync::Arc;

impl Game {
    /// The game where these finished entries leave it.
    pub(super) fn after(
        scenario: Arc<Scenario>,
        record: Vec<Arc<Entry>>,
        dice: DiceSupply,
        real_dice: [bool; 2],
    ) -> Self {
        let narrator = Narrator::new(&scenario, &record, Viewer::Umpire);
        let sides = Side::BOTH.into_iter().filter(|_| scenario.has_secrets());
        let side_narrators = sides.map(|side| Narrator::new(&scenario, &record, Viewer::Side(side))).collect();
        let mut run = narrator.position.to_run();
        if record.is_empty() {
            run.begin_game();
        }
        Self {
            scenario,
            run,
            record,
            undone: Vec::new(),
            narrator,
            side_narrators,
            dice,
            real_dice,
            stances: Default::default(),
            seats: Default::default(),
            by_file: None,
            live_spells: Vec::new(),
            goals: Default::default(),
            journal: Default::default(),
            pause: None,
            progress: Progress::default(),
            revision: 0,
        }
    }

    /// Forgets all that has been played, but for what the players said.
    pub(super) fn start_again(&mut self) {
        let notes = self.record.iter().flat_map(|entry| &entry.notes).map(|note| Note { after: None, ..note.clone() });
        let first = Entry { notes: notes.collect(), ..Entry::new(None, self.stances) };
        let fresh = Self::after(self.scenario.clone(), Vec::new(), self.dice.clone(), self.real_dice);
        let journal = std::mem::take(&mut self.journal);
        *self = Self { stances: self.stances, seats: self.seats, journal, revision: self.revision, ..fresh };
        self.launch(first);
    }

    /// Has each viewer's narrator follow a change in the record.
    pub(super) fn tell_all(&mut self, follow: fn(&mut Narrator, &Scenario, &Record)) {
        for narrator in self.side_narrators.iter_mut().chain([&mut self.narrator]) {
            follow(narrator, &self.scenario, &self.record);
        }
    }

    pub(super) fn now(&self) -> Moment {
        Moment { steps: self.record.len(), inputs: self.record.last().map_or(0, |entry| entry.inputs.len()) }
    }

    /// The entries that have run to their end.
    pub(super) fn finished(&self) -> &Record {
        &self.record[..self.record.len() - usize::from(self.pause.is_some())]
    }

    pub(super) fn take_order(&mut self, order: &Order, joins_previous: bool) -> Result<(), Refusal> {
        let resolved = self.run.begin_order(&self.scenario, order)?;
        self.undone.clear();
        self.goals.forget_after(self.record.len());
        self.launch(Entry { joins_previous, ..Entry::new(Some(resolved.to_line(&self.scenario)), self.stances) });
        Ok(())
    }

    /// Gives an entry's order again, with its inputs.
    pub(super) fn repeat(&mut self, entry: Entry) -> Result<(), Refusal> {
        if let Some(line) = &entry.order {
            let order = Order::parse(line, &self.scenario)?;
            self.run.begin_order(&self.scenario, &order)?;
        }
        self.launch(Entry { events: Vec::new(), ..entry });
        Ok(())
    }

    /// Opens the entry of the steps that are queued.
    pub(super) fn launch(&mut self, entry: Entry) {
        self.progress = Progress { used: 0, stances: entry.reactions };
        self.record.push(Arc::new(entry));
        self.go_on(None);
    }

    /// Adds any input to the open entry, and runs its steps until they end or pause.
    pub(super) fn go_on(&mut self, input: Option<RecordedInput>) {
        let Some(entry) = self.record.last_mut().map(Arc::make_mut) else { return };
        entry.inputs.extend(input);
        let feed = InputFeed::new(&mut entry.inputs, &mut self.dice, self.real_dice);
        self.pause = feed.drive(&self.scenario, self.run.as_mut(), &mut self.progress).err();
        entry.events.extend(self.run.take_events());
        entry.events.shrink_to_fit();
        self.tell_all(Narrator::catch_up);
        self.revision += 1;
    }

    pub(super) fn take_answer(&mut self, answer: Answer) -> Result<(), Refusal> {
        match self.pause {
            Some(Pause::Question(question)) if question.choices.contains(&answer) => {
                self.undone.clear();
                self.go_on(Some(RecordedInput::Answer(answer)));
                Ok(())
            }
            Some(_) => Err(self.not_now()),
            None => Err(self.refusal(Topic::Reactions, "No question is open.")),
        }
    }

    pub(super) fn take_face(&mut self, text: &str) -> Result<(), Refusal> {
        let Some(Pause::Dice(call)) = self.pause else { return Err(self.not_now()) };
        let Some(face) = call.die.face_named(text) else {
            let faces = call.die.faces();
            let colours = if call.die.colour(1).is_some() { ", or blue, red or star" } else { "" };
            return Err(Refusal::plain(format!(
                "The {} rolled {} has no face \"{}\": it reads {} to {}{colours}.",
                call.die,
                call.purpose,
                clipped(text.trim()),
                faces.start(),
                faces.end()
            )));
        };
        self.undone.clear();
        self.go_on(Some(RecordedInput::Die(face)));
        Ok(())
    }

    pub(super) fn change_stance(&mut self, side: Side, stance: Stance) {
        if self.stances[side] == stance {
            return;
        }
        self.stances[side] = stance;
        self.revision += 1;
        if self.pause.is_some() {
            self.go_on(Some(RecordedInput::Reactions(side, stance)));
        }
    }

    pub(super) fn change_real_dice(&mut self, side: Side, real: bool) {
        if self.real_dice[side] != real {
            self.real_dice[side] = real;
            self.go_on(None);
        }
    }

    pub(super) fn add_note(&mut self, side: Option<Side>, text: &str) {
        let text = text.trim().to_owned();
        if text.is_empty() {
            return;
        }
        let Some(entry) = self.record.last_mut().map(Arc::make_mut) else { return };
        let after = self.pause.map(|_| entry.events.len());
        entry.notes.push(Note { side, text, after });
        self.go_on(None);
    }
}
