//! The scenario's terms: its words, its rule set, its length and its options.

use super::form;
use super::profiles::ProfileDialog;
use crate::editor::Document;
use crate::theme;
use egui::{TextEdit, Ui};
use rules::{Era, MAX_GROUND_INCHES, MAX_TURNS, Options, RocketKind, RuleSetName};

const MOST_LINES: usize = 40;

struct Switch {
    label: &'static str,
    meaning: &'static str,
    field: fn(&mut Options) -> &mut bool,
    only_under: Option<RuleSetName>,
}

const SWITCHES: [Switch; 5] = [
    Switch {
        label: "Panic",
        meaning: "Infantry and guns charged by cavalry may run before contact, unless they are in square (H7).",
        field: |options| &mut options.panic,
        only_under: Some(RuleSetName::Hcg),
    },
    Switch {
        label: "A second rout removes a unit",
        meaning: "Without this, routed units keep coming back and few games end before the last turn (H8).",
        field: |options| &mut options.second_rout_removes,
        only_under: Some(RuleSetName::Hcg),
    },
    Switch {
        label: "Commanders as symbols",
        meaning: "Commanders do not ride about. Each turn you set them down anywhere, once your units have moved (H2).",
        field: |options| &mut options.commanders_as_symbols,
        only_under: Some(RuleSetName::Hcg),
    },
    Switch {
        label: "Case shot",
        meaning: "Every battery has a few rounds of spherical case, which burst in the air at long range (C1).",
        field: |options| &mut options.case_shot,
        only_under: None,
    },
    Switch {
        label: "No measuring",
        meaning: "Players judge walking rockets and shots through smoke by eye: no ranges, flights or odds (R3).",
        field: |options| &mut options.no_measuring,
        only_under: None,
    },
];

pub(super) fn ui(ui: &mut Ui, doc: &mut Document, profiles: &mut ProfileDialog) {
    title(ui, doc);
    theme::section(ui, "The game");
    game(ui, doc);
    if doc.draft().rules == RuleSetName::BlackPowder {
        black_powder(ui, doc, profiles);
    }
    theme::section(ui, "Briefing");
    briefing(ui, doc);
    theme::section(ui, "Options");
    options(ui, doc);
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
    if doc.draft().era == Era::CivilWar && doc.draft().rules == RuleSetName::Hcg {
        form::note(ui, "In this era every unit fires as often as rifles do (H5).");
    }
    if let Some(turns) = form::number(ui, "Turns", Some(doc.draft().turns), 1..=MAX_TURNS) {
        form::apply(ui, doc, "Change turns", |draft| draft.turns = turns);
    }
    if let Some(first) = form::side_choice(ui, "First side", doc.draft(), doc.draft().first.as_ref(), "Roll for it") {
        form::apply(ui, doc, "Change first side", |draft| draft.first = first);
    }
}

fn black_powder(ui: &mut Ui, doc: &mut Document, profiles: &mut ProfileDialog) {
    let mut inches = doc.draft().board.ground_inches.0;
    let field = egui::DragValue::new(&mut inches).range(1.0..=MAX_GROUND_INCHES.0).clamp_existing_to_range(false);
    let field = field.speed(0.05).max_decimals(1).suffix(" inches");
    if form::row(ui, "A hex is", |ui| ui.add(field).accessible_name("Inches in a hex")).changed() && inches.is_finite()
    {
        form::apply(ui, doc, "Change ground scale", |draft| draft.board.ground_inches.0 = inches);
    }
    form::note(ui, "Black Powder's moves and ranges are in inches. A move of infantry is 12.");
    let own = format!("Its own profiles ({})…", doc.draft().profiles.len());
    if form::row(ui, "Profiles", |ui| ui.button(own).accessible_name("The scenario's profiles")).clicked() {
        profiles.open("");
    }
    form::note(ui, "Select a unit to pick its profile. What only the other rule set uses is kept for the way back.");
}

fn options(ui: &mut Ui, doc: &mut Document) {
    let (mut options, rules) = (doc.draft().options, doc.draft().rules);
    for switch in SWITCHES.iter().filter(|switch| switch.only_under.is_none_or(|only| only == rules)) {
        if let (_, Some(on)) = form::tick(ui, switch.label, Some(*(switch.field)(&mut options))) {
            doc.edit(format!("Change option: {}", switch.label), |draft| *(switch.field)(&mut draft.options) = on);
        }
        form::note(ui, switch.meaning);
    }
    if let Some(rockets) = form::choice(ui, "Rockets fly by", Some(options.rockets), form::printed(RocketKind::ALL)) {
        form::apply(ui, doc, "Change rockets", |draft| draft.options.rockets = rockets);
    }
    let meaning = if options.rockets == RocketKind::Walking {
        "A rocket flies leg by leg, may veer at each, and disorders every unit under its path (R3)."
    } else {
        "One d20 says where a rocket lands: on target, wide, in the sky or back on the battery (R1)."
    };
    form::note(ui, meaning);
}
