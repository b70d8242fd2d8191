//! What is kept from each player, and the terms as each will read them.

use crate::draw::colour;
use crate::editor::Document;
use crate::editor::panels::form;
use crate::ui::theme::{self, size};
use egui::{Label, TextEdit, Ui};
use rules::{Audience, Draft, Side, clipped};

pub(super) fn secrets(ui: &mut Ui, doc: &mut Document) {
    if let (_, Some(on)) = form::tick(ui, "Fog of war", Some(doc.draft().options.fog_of_war)) {
        doc.edit("Change option: Fog of war", |draft| draft.options.fog_of_war = on);
    }
    form::note(
        ui,
        "Each side then knows only the enemies that it sees. To hide just some, select them and tick Hidden.",
    );
    for side in 0..doc.draft().sides.len().min(2) {
        let force = &doc.draft().sides[side];
        let (mut briefing, name) = (force.briefing.clone(), clipped(force.name.as_str()));
        let label = ui.label(theme::small(format!("Secret briefing for {name}")));
        let field =
            TextEdit::multiline(&mut briefing).hint_text(format!("Told only to {name}")).id_salt(("secret", side));
        if ui.add(field.desired_rows(2).desired_width(f32::INFINITY)).labelled_by(label.id).changed() {
            form::apply(ui, doc, "Change secret briefing", |draft| draft.sides[side].briefing = briefing);
        }
    }
}

#[derive(Default)]
pub(super) struct Preview {
    /// None for the designer, who is told everything.
    reader: Option<Side>,
}

impl Preview {
    pub(super) fn ui(&mut self, ui: &mut Ui, draft: &Draft) {
        if draft.events.len() > rules::MAX_EVENTS {
            return form::note(ui, "There are too many events to tell.");
        }
        let has_secrets = draft.has_secrets();
        if has_secrets {
            let sides =
                Side::BOTH.into_iter().zip(&draft.sides).map(|(side, force)| (Some(side), force.name.to_string()));
            let readers = [(None, "The umpire".to_owned())].into_iter().chain(sides);
            self.reader = form::choice(ui, "As read by", Some(self.reader), readers).unwrap_or(self.reader);
        }
        let audience = self.reader.filter(|_| has_secrets).map_or(Audience::Umpire, Audience::Side);
        let words = draft.terms_words(&draft.numbers(), audience);
        ui.spacing_mut().item_spacing.y = 3.0;
        for (side, aims) in draft.sides.iter().zip(&words.aims) {
            list(ui, &format!("Victory for {}", clipped(side.name.as_str())), aims.iter());
        }
        list(ui, "What may happen", words.events.iter().map(|(_, sentence)| sentence));
        list(ui, "The end", words.ending.iter());
    }
}

fn list<'a>(ui: &mut Ui, title: &str, sentences: impl ExactSizeIterator<Item = &'a String>) {
    if sentences.len() > 0 {
        ui.add_space(3.0);
        ui.label(theme::bold(title).size(size::SMALL + 1.0));
    }
    for sentence in sentences {
        ui.add(Label::new(theme::small(format!("• {sentence}")).color(colour::TEXT)).wrap());
    }
}
