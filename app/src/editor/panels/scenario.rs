//! The Scenario page: its words, its rule set and its length.

use super::form;
use super::profiles::ProfileDialog;
use crate::editor::Document;
use crate::editor::table::ground_scale_words;
use crate::ui::theme;
use egui::{TextEdit, Ui};
use rules::{Era, MAX_GROUND_INCHES, MAX_TURNS, RuleSetName, UnitFigures};

const MOST_LINES: usize = 40;

pub(super) fn ui(ui: &mut Ui, doc: &mut Document, profiles: &mut ProfileDialog) {
    title(ui, doc);
    theme::section(ui, "The game");
    game(ui, doc);
    let meaning = "Names C5 by its column and row, as board games do: on the map, in the log and in print.";
    if let Some(numbered) = form::switch(ui, "Number hexes as 0305", Some(doc.draft().board.numbered), meaning) {
        form::apply(ui, doc, "Change hex names", |draft| draft.board.numbered = numbered);
    }
    let rule_set = doc.draft().rules.description();
    if let Some(note) = rule_set.ground_scale_note {
        ground_scale(ui, doc);
        let board = &doc.draft().board;
        form::note(ui, format!("{note} {}", ground_scale_words(board.hex_inches, board.ground_inches)));
    }
    if rule_set.unit_figures == UnitFigures::Profile {
        own_profiles(ui, doc, profiles);
    }
    theme::section(ui, "Briefing");
    briefing(ui, doc);
}

fn title(ui: &mut Ui, doc: &mut Document) {
    if let Some(title) = form::text(ui, "Title", &doc.draft().title, "") {
        form::apply(ui, doc, "Change title", |draft| draft.title = title);
    }
    if let Some(author) = form::text(ui, "Author", &doc.draft().author, "Your name") {
        form::apply(ui, doc, "Change author", |draft| draft.author = author);
    }
}

fn briefing(ui: &mut Ui, doc: &mut Document) {
    let mut briefing = doc.draft().briefing.clone();
    let field = TextEdit::multiline(&mut briefing).hint_text("What happened, and what each side must do");
    if ui.add(field.desired_rows(4).desired_width(f32::INFINITY)).accessible_name("Briefing").changed() {
        form::apply(ui, doc, "Change briefing", |draft| draft.briefing = briefing);
    }
    let lines = doc.draft().house_rule_lines();
    if !lines.is_empty() {
        ui.label(theme::small("The briefing also lists these house rules:"));
    }
    for line in lines.iter().take(MOST_LINES) {
        form::note(ui, format!("• {line}"));
    }
    if lines.len() > MOST_LINES {
        form::note(ui, format!("and {} more.", lines.len() - MOST_LINES));
    }
}

fn game(ui: &mut Ui, doc: &mut Document) {
    if let Some(rules) = form::choice(ui, "Rule set", Some(doc.draft().rules), form::printed(RuleSetName::ALL)) {
        form::apply(ui, doc, "Change rule set", |draft| draft.rules = rules);
    }
    if let Some(era) = form::choice(ui, "Era", Some(doc.draft().era), form::printed(Era::ALL)) {
        form::apply(ui, doc, "Change era", |draft| draft.era = era);
    }
    for &(era, note) in doc.draft().rules.description().era_notes {
        if era == doc.draft().era {
            form::note(ui, note);
        }
    }
    if let Some(turns) = form::number(ui, "Turns", Some(doc.draft().turns), 1..=MAX_TURNS) {
        form::apply(ui, doc, "Change turns", |draft| draft.turns = turns);
    }
    if let Some(first) = form::side_choice(ui, "First side", doc.draft(), doc.draft().first.as_ref(), "Roll for it") {
        form::apply(ui, doc, "Change first side", |draft| draft.first = first);
    }
}

fn ground_scale(ui: &mut Ui, doc: &mut Document) {
    let mut inches = doc.draft().board.ground_inches.0;
    let field = egui::DragValue::new(&mut inches).range(1.0..=MAX_GROUND_INCHES.0).clamp_existing_to_range(false);
    let field = field.speed(0.05).max_decimals(1).suffix(" inches");
    if form::row(ui, "A hex counts as", |ui| ui.add(field).accessible_name("Inches in a hex")).changed()
        && inches.is_finite()
    {
        form::apply(ui, doc, "Change ground scale", |draft| draft.board.ground_inches.0 = inches);
    }
}

fn own_profiles(ui: &mut Ui, doc: &mut Document, profiles: &mut ProfileDialog) {
    let own = format!("Its own profiles ({})…", doc.draft().profiles.len());
    if form::row(ui, "Profiles", |ui| ui.button(own).accessible_name("The scenario's profiles")).clicked() {
        profiles.open("");
    }
    form::note(ui, "Select a unit to pick its profile. What only the other rule set uses is kept for the way back.");
}
