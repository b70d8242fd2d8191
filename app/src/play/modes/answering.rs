//! Answering: a question in the middle of an order, with its place marked on the map.

use crate::draw::{Overlay, colour};
use crate::play::session::{Session, Snapshot};
use crate::play::widgets::{MapUi, aside, marks, odds, order_marks, tip};
use crate::ui::theme::{self, size};
use egui::{Button, Key, Ui, vec2};
use rules::{Answer, Input, Prompt, Question, QuestionKind, ReactionShot, Reactions, Stance, UnitIx};
use std::collections::BTreeSet;

/// Two answers of so few letters fit side by side.
const SHORT_LABEL: usize = 10;

/// The label and the key of an answer.
pub fn choice(question: Question, answer: Answer) -> (&'static str, Key) {
    let label = question.label(answer);
    match (question.kind, answer) {
        (QuestionKind::Recall, Answer::Yes) => ("Recall", Key::Y),
        (QuestionKind::Recall, _) => ("Stand", Key::N),
        (_, Answer::Evade) => (label, Key::V),
        (_, Answer::FireAndCharge) => (label, Key::C),
        (_, Answer::FallBack) => (label, Key::B),
        (QuestionKind::ReactionShot | QuestionKind::PartingShot | QuestionKind::ClosingFire, Answer::Yes) => {
            ("Give fire", Key::Y)
        }
        (_, Answer::Yes) => (label, Key::Y),
        _ => (label, Key::N),
    }
}

/// Returns the answer that was clicked.
fn buttons(ui: &mut Ui, question: Question) -> Option<Answer> {
    let is_short = |&answer: &Answer| choice(question, answer).0.len() <= SHORT_LABEL;
    let is_pair = question.choices.len() == 2 && question.choices.iter().all(is_short);
    let width = if is_pair { (ui.available_width() - size::GAP) / 2.0 } else { ui.available_width() };
    let mut clicked = None;
    for (index, &answer) in question.choices.iter().enumerate() {
        let (label, key) = choice(question, answer);
        let text = format!("{label} ({})", key.name());
        let button = if index == 0 { theme::primary(text) } else { Button::new(text) };
        let button = button.min_size(vec2(width - 1.0, size::CONTROL)).wrap_mode(egui::TextWrapMode::Extend);
        if ui.add(button).accessible_name(label).clicked() {
            clicked = Some(answer);
        }
    }
    clicked
}

#[derive(Default)]
pub struct Answering {
    /// The units that are to do otherwise than is advised, and the revision of the game in which they were chosen.
    exceptions: (u64, BTreeSet<UnitIx>),
}

impl Answering {
    pub fn on_map(&mut self, session: &mut Session, frame: &mut MapUi<'_>) {
        let snapshot = session.snapshot();
        let Some(prompt) = &snapshot.prompt else { return };
        let question = prompt.question;
        if let Some(at) = snapshot.place_of(question.unit)
            && !frame.map.response.rect.contains(frame.map.to_screen(at.centre()))
            && !frame.map.panning
        {
            session.map.reveal(at);
            frame.shell.repaint();
        }
        if self.exceptions.0 != session.game().revision() {
            self.exceptions = (session.game().revision(), BTreeSet::new());
        }
        match &snapshot.reactions {
            Some(reactions) => self.mark_reactions(frame.overlay, &snapshot, reactions),
            None => mark_question(frame.overlay, &snapshot, prompt),
        }

        let mut answer = question.choices.iter().copied().find(|&answer| frame.pressed(choice(question, answer).1));
        let mut stops_asking = false;
        aside::ask(frame, |ui| {
            theme::chip(ui, snapshot.side_name(question.side), snapshot.colour(question.side));
            match &snapshot.reactions {
                Some(reactions) => self.describe_reactions(ui, &snapshot, reactions),
                None => describe_question(ui, session, prompt),
            }
            ui.add_space(size::GAP / 2.0);
            answer = answer.or(ui.horizontal_wrapped(|ui| buttons(ui, question)).inner);
            if session.game().stance(question.side) == Stance::Ask {
                let link = ui.add(Button::new(theme::small("Stop asking: use Auto from now on")).frame(false));
                stops_asking = link.on_hover_text("This question still needs its answer").clicked();
            }
        });
        if stops_asking {
            session.give(Input::Reactions(question.side, Stance::Auto), frame.shell);
        }
        match (answer, &snapshot.reactions) {
            (Some(answer), Some(reactions)) => {
                let shots = reactions.shots.iter().filter(|shot| answer == Answer::Yes && self.fires(reactions, shot));
                session.answer_for_move(shots.map(|shot| (shot.unit, shot.at)).collect(), frame.shell);
            }
            (Some(answer), None) => _ = session.give(answer, frame.shell),
            (None, _) => {}
        }
    }

    fn fires(&self, reactions: &Reactions, shot: &ReactionShot) -> bool {
        let is_advised = !shot.is_wasteful;
        let is_overruled = self.exceptions.1.contains(&shot.unit);
        reactions.shots.len() == 1 || is_advised != is_overruled
    }

    fn mark_reactions(&self, overlay: &mut Overlay, snapshot: &Snapshot, reactions: &Reactions) {
        marks::route(overlay, &reactions.way, colour::TARGET);
        if let Some(&end) = reactions.way.last().filter(|_| reactions.way.len() > 1) {
            overlay.under.ring(end, colour::TARGET);
            overlay.note(end, "where the mover is going");
        }
        for shot in reactions.shots.iter().filter(|shot| self.fires(reactions, shot)) {
            if let Some(from) = snapshot.place_of(shot.unit) {
                overlay.selected.insert(shot.unit.into());
                marks::shot(overlay, from, shot.at);
            }
        }
    }

    fn describe_reactions(&mut self, ui: &mut Ui, snapshot: &Snapshot, reactions: &Reactions) {
        let scenario = &snapshot.scenario;
        let deed = match (reactions.charged, reactions.way.last()) {
            (Some(target), _) => format!("charging {}", scenario.name_of(target)),
            (None, end) => {
                format!("moving to {}", end.map(|&end| snapshot.board().name(end).to_string()).unwrap_or_default())
            }
        };
        ui.label(
            theme::serif(format!("{} is {deed}. Fire at it?", scenario.name_of(reactions.mover)))
                .size(size::BODY + 2.0),
        );
        ui.label(theme::small(
            "One answer holds for the whole move. Each unit waits for its best chance, and spends its reaction shot.",
        ));
        for shot in &reactions.shots {
            ui.separator();
            let name = scenario.name_of(shot.unit);
            if reactions.shots.len() == 1 {
                ui.label(theme::bold(name));
            } else if ui.checkbox(&mut self.fires(reactions, shot), theme::bold(name)).changed()
                && !self.exceptions.1.remove(&shot.unit)
            {
                self.exceptions.1.insert(shot.unit);
            }
            let needs = if shot.needs.is_some() { "needs" } else { "no roll" };
            let enough = if shot.routs { ", enough to rout it" } else { "" };
            tip::row_with_die(
                ui,
                theme::small(format!("At {}, for {}{enough}", scenario.board().name(shot.at), shot.damage)),
                needs,
                shot.needs,
            );
            tip::bar(ui, "To hit", shot.chance, colour::ACCENT);
            if shot.is_wasteful {
                ui.label(
                    theme::small("It would then have no closing fire, which is the better shot.")
                        .color(colour::WARNING),
                );
            }
        }
    }
}

fn mark_question(overlay: &mut Overlay, snapshot: &Snapshot, prompt: &Prompt) {
    if let Some(preview) = &prompt.preview {
        order_marks::mark(overlay, snapshot, preview);
    }
    overlay.selected.insert(prompt.question.unit.into());
}

fn describe_question(ui: &mut Ui, session: &mut Session, prompt: &Prompt) {
    ui.label(theme::serif(&prompt.text).size(size::BODY + 2.0));
    let Some(preview) = &prompt.preview else { return };
    ui.separator();
    tip::preview(ui, preview);
    if tip::is_attack(&preview.order) {
        let odds = session.odds(ui.ctx(), &preview.order);
        odds::bars_when_ready(ui, &session.snapshot(), &preview.order, odds.as_deref());
    }
}
