//! The score of each side, part by part.

use crate::play::session::{Highlight, Session};
use crate::ui::theme::{self, size};
use egui::{Align, Label, Layout, Response, RichText, Ui, vec2};
use rules::{Side, counted};

/// Any more objectives than this are summed in one row.
const MOST_LISTED: usize = 200;
const WIDEST_COLUMN: f32 = 96.0;
const ROW: f32 = 22.0;

fn row(ui: &mut Ui, words: RichText, figures: [RichText; 2]) -> Response {
    let column = (ui.available_width() * 0.2).min(WIDEST_COLUMN);
    let row = ui.allocate_ui_with_layout(vec2(ui.available_width(), ROW), Layout::right_to_left(Align::Center), |ui| {
        for figure in figures.into_iter().rev() {
            let cell = Layout::centered_and_justified(egui::Direction::LeftToRight);
            ui.allocate_ui_with_layout(vec2(column, ROW), cell, |ui| ui.add(Label::new(figure).truncate()));
        }
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(Label::new(words).wrap()));
    });
    row.response
}

fn points(points: i32) -> RichText {
    if points == 0 { theme::muted("–") } else { RichText::new(points.to_string()) }
}

/// As it stands on the screen.
pub fn table(ui: &mut Ui, session: &mut Session) {
    ui.spacing_mut().item_spacing.y = 0.0;
    let (snapshot, shown) = (session.snapshot(), session.shown());
    let (scenario, view) = (&snapshot.scenario, &shown.view);
    let parts = view.score_parts;
    row(
        ui,
        RichText::default(),
        Side::BOTH.map(|side| theme::bold(snapshot.side_name(side)).color(snapshot.ink(side))),
    );
    objectives(ui, session);
    let has_exit = Side::BOTH.into_iter().any(|side| !scenario.exit_hexes(side).is_empty());
    let banks = scenario.objectives().iter().any(|objective| objective.each_turn);
    let others = [
        ("Objectives held turn by turn", parts.map(|part| part.held), banks),
        ("Points for leaving by the exit", parts.map(|part| part.exits), has_exit),
        ("Events", parts.map(|part| part.events), false),
        (snapshot.situation.vocabulary().losses_scored, parts.map(|part| part.losses), true),
    ];
    for (words, figures, is_in_terms) in others {
        if is_in_terms || figures != [0; 2] {
            row(ui, words.into(), figures.map(points));
        }
    }
    ui.separator();
    row(ui, theme::bold("Score"), view.score.map(|score| theme::bold(score.to_string()).size(size::HEADING)));
    let losses = Side::BOTH.map(|side| snapshot.situation.army_losses(side, view));
    row(ui, theme::small(losses[0].heading), losses.map(|army| theme::small(army.tally)));
}

/// One that is banked turn by turn shows only who holds it, since its points have a row of their own.
fn objectives(ui: &mut Ui, session: &mut Session) {
    let (snapshot, shown) = (session.snapshot(), session.shown());
    let scenario = &snapshot.scenario;
    let mut unlisted = shown.view.score_parts.map(|part| part.objectives);
    for (objective, &holder) in scenario.objectives().iter().zip(&shown.view.objectives).take(MOST_LISTED) {
        let figures = Side::BOTH.map(|side| match objective.points_for(side) {
            _ if holder != Some(side) => points(0),
            0 => theme::small("denied"),
            each if objective.each_turn => theme::small(format!("{each} a turn")),
            held => {
                unlisted[side] = unlisted[side].saturating_sub(held);
                points(held)
            }
        });
        let at = scenario.board().name(objective.at);
        let name = Some(scenario.draft().hex_name(objective.at)).filter(|name| *name != at.to_string());
        let name = name.unwrap_or_else(|| format!("Objective at {at}"));
        if row(ui, name.into(), figures).contains_pointer() {
            session.highlight = Some(Highlight::Places(vec![objective.at]));
        }
    }
    if scenario.objectives().len() > MOST_LISTED {
        row(ui, counted(scenario.objectives().len() - MOST_LISTED, "more objective").into(), unlisted.map(points));
    }
}
