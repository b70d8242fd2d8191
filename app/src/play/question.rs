//! A question in the middle of an order, as a choice on the map.

use super::field::pressed;
use super::{Play, callout, chances, marks, tip};
use crate::map::MapResponse;
use crate::picture::Overlay;
use crate::shell::Shell;
use crate::theme::{self, colour, size};
use egui::{Button, Key, Ui, vec2};
use hexmap::Point;
use rules::{Answer, Question, QuestionKind, Stance};

/// Two answers of so few letters fit side by side.
const SHORT_LABEL: usize = 10;

/// The label and the key of an answer.
pub(super) fn choice(question: Question, answer: Answer) -> (&'static str, Key) {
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
    question.choices.iter().enumerate().fold(None, |clicked, (index, &answer)| {
        let (label, key) = choice(question, answer);
        let text = format!("{label} ({})", key.name());
        let button = if index == 0 { theme::primary(text) } else { Button::new(text) };
        let button = button.min_size(vec2(width - 1.0, size::CONTROL)).wrap_mode(egui::TextWrapMode::Extend);
        clicked.or(ui.add(button).accessible_name(label).clicked().then_some(answer))
    })
}

impl Play {
    /// Returns whether a question is open for somebody at this screen.
    pub(super) fn ask(&mut self, ui: &Ui, map: &MapResponse, overlay: &mut Overlay, shell: &mut Shell) -> bool {
        let facts = self.facts();
        let prompt = facts.prompt.as_ref().filter(|prompt| self.is_person(prompt.question.side));
        let Some(prompt) = prompt.filter(|_| !self.playback.is_past()) else { return false };
        let question = prompt.question;
        let mut hexes =
            prompt.preview.as_ref().map(|preview| marks::order(overlay, &facts, preview)).unwrap_or_default();
        if let Some(at) = facts.place_of(question.unit) {
            overlay.under.ring(at, colour::SELECTION);
            hexes.push(at);
            overlay.over.tag(at.centre() + Point::new(0.0, -0.5), "?", colour::SELECTION);
            if !map.response.rect.contains(map.to_screen(at.centre())) && !map.panning {
                self.map.reveal(at);
                ui.ctx().request_repaint();
            }
        }
        let mut answer =
            question.choices.iter().copied().find(|&answer| pressed(ui, shell, choice(question, answer).1));
        let mut stops_asking = false;
        let shot = prompt.preview.as_ref().map(|preview| &preview.order).filter(|order| tip::is_attack(order));
        let odds = shot.and_then(|shot| self.chances.of(ui.ctx(), &facts, shot));
        callout::docked(ui.ctx(), "question", map, &hexes, |ui| {
            theme::chip(ui, facts.side_name(question.side), facts.colour(question.side));
            ui.label(theme::serif(&prompt.text).size(size::BODY + 2.0));
            if let Some(preview) = &prompt.preview {
                ui.separator();
                tip::preview(ui, preview);
            }
            shot.into_iter().for_each(|shot| chances::bars_when_ready(ui, &facts, shot, odds.as_deref()));
            ui.add_space(size::GAP / 2.0);
            answer = answer.or(ui.horizontal_wrapped(|ui| buttons(ui, question)).inner);
            if self.game.stance(question.side) == Stance::Ask {
                let link = ui.add(Button::new(theme::small("Stop asking: use Auto from now on")).frame(false));
                stops_asking = link.on_hover_text("This question still needs its answer").clicked();
            }
        });
        if stops_asking {
            self.game.set_stance(question.side, Stance::Auto);
        }
        if let Some(answer) = answer {
            self.give(answer, shell);
        }
        true
    }
}
