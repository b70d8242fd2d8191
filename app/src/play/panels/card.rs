//! The card of the selected piece.

use crate::draw::{Counter, colour};
use crate::play::modes::commanding::Commanding;
use crate::play::session::{Session, Snapshot, is_known_in};
use crate::play::widgets::{dice, tip};
use crate::ui::theme::{self, icon, size};
use crate::ui::{Shell, map};
use egui::{Align, Label, Layout, Rect, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2};
use rules::{
    BandDescription, CommanderIx, CommanderStatus, Damage, Input, Phase, Piece, Status, UnitDetails, UnitIx, UnitView,
    View, counted,
};

const BOX: f32 = 11.0;
const PORTRAIT: f32 = 42.0;

pub fn show(ui: &mut Ui, piece: Piece, session: &mut Session, commanding: &mut Commanding, shell: &mut Shell) {
    let snapshot = session.snapshot();
    let shown = session.shown();
    if !is_known_in(&shown.view, piece) {
        return;
    }
    theme::card().show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 5.0;
        ui.spacing_mut().interact_size.y = 16.0;
        head(ui, &snapshot, &shown.view, piece, session);
        match piece {
            Piece::Unit(unit) => {
                let details = snapshot.situation.unit_details(unit);
                unit_rows(ui, session, unit, &details);
                if ui.ctx().content_rect().height() >= commanding.window_height_needed(session) {
                    profile_rows(ui, &details);
                }
            }
            Piece::Commander(commander) => {
                commander_rows(ui, &snapshot, &shown.view, commander);
                follow_switch(ui, commander, session, shell);
            }
        }
        commanding.buttons(ui, session, shell);
    });
}

fn head(ui: &mut Ui, snapshot: &Snapshot, view: &View, piece: Piece, session: &mut Session) {
    let scenario = &snapshot.scenario;
    let about = match piece {
        Piece::Unit(unit) => {
            let troops = &scenario[unit];
            let is_told = |&leader: &CommanderIx| is_known_in(view, leader.into());
            let leader = troops.commander.filter(is_told).map(|leader| format!(", under {}", scenario.name_of(leader)));
            format!("{}, {}{}", troops.kind, troops.weapon, leader.unwrap_or_default())
        }
        Piece::Commander(commander) => format!("{} commander", scenario[commander].rank),
    };
    ui.horizontal_top(|ui| {
        let (rect, _) = ui.allocate_exact_size(Vec2::splat(PORTRAIT), Sense::hover());
        map::paint_counter(&ui.painter_at(rect.expand(2.0)), rect, &Counter::of_piece(scenario, view, piece));
        ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
            if theme::icon_button(ui, icon::CLOSE, "Deselect").clicked() {
                session.select(None);
            }
            ui.with_layout(Layout::top_down(Align::Min), |ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                ui.add(Label::new(theme::serif(scenario.name_of(piece)).size(size::HEADING - 1.0)).wrap());
                ui.add(Label::new(theme::small(about)).wrap());
            });
        });
    });
}

fn unit_rows(ui: &mut Ui, session: &Session, unit: UnitIx, details: &UnitDetails) {
    let snapshot = &session.snapshot();
    let state = &session.shown().view.units[unit];
    ui.horizontal_wrapped(|ui| {
        damage(ui, snapshot, unit, state.damage);
        if !session.playback.is_past() && snapshot.view.outcome.is_none() && snapshot.view.phase != Phase::SetUp {
            ui.add(Label::new(theme::small(snapshot.situation.allowance(unit)).color(colour::TEXT)).extend());
        }
    });
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        theme::chip(ui, snapshot.situation.formation_name(unit, state.formation), colour::MUTED);
        if let Damage::Casualties { casualties: casualties @ 1.., stamina } = state.damage {
            theme::chip(ui, format!("Casualties {casualties} of {stamina}"), colour::WARNING);
        }
        for name in &details.traits {
            theme::chip(ui, name, colour::MUTED);
        }
        if snapshot.scenario[unit].worth != 1 {
            theme::chip(ui, format!("Worth {}", snapshot.scenario[unit].worth), colour::MUTED);
        }
        if state.is_concealed {
            theme::chip(ui, "Hidden from the enemy", colour::GOOD);
        }
        if snapshot.scenario[unit].case_rounds > 0 {
            theme::chip(ui, format!("Rounds of case: {}", state.case_rounds), colour::MUTED);
        }
        for trouble in troubles(snapshot, unit, state) {
            theme::chip(ui, trouble, colour::WARNING);
        }
    });
    if let Some(ends) = details.band_ends {
        ui.horizontal_wrapped(|ui| bands(ui, ends, snapshot.situation.vocabulary().bands));
    }
}

fn profile_rows(ui: &mut Ui, details: &UnitDetails) {
    if details.figures.is_empty() {
        return;
    }
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(8.0, 1.0);
        for figure in &details.figures {
            ui.add(Label::new(theme::bold(&figure.text).size(size::SMALL)).extend()).on_hover_text(&figure.meaning);
        }
    });
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(8.0, 0.0);
        for rule in &details.special_rules {
            ui.add(Label::new(theme::small(&rule.text).color(colour::ACCENT)).extend()).on_hover_text(&rule.meaning);
        }
    });
}

/// Where a unit is when it is not simply standing on the table.
pub fn whereabouts(snapshot: &Snapshot, unit: UnitIx, state: &UnitView) -> Option<String> {
    match (state.status, state.halt.and_then(|halt| halt.lost_after)) {
        (Status::Routed, _) => Some("routed".to_owned()),
        (Status::OffTable, Some(turn)) => Some(format!("off the table until turn {turn} ends")),
        (Status::OffTable, None) => Some("off the table".to_owned()),
        (Status::Removed, _) => Some("removed".to_owned()),
        (Status::Exited, _) => Some("left by the exit".to_owned()),
        (Status::NotArrived, _) if snapshot.scenario[unit].on_call => Some("on call".to_owned()),
        (Status::NotArrived, _) => Some(format!("due on turn {}", snapshot.scenario[unit].arrives)),
        _ => None,
    }
}

fn troubles(snapshot: &Snapshot, unit: UnitIx, state: &UnitView) -> Vec<String> {
    let mut troubles: Vec<String> = whereabouts(snapshot, unit, state).into_iter().collect();
    troubles.extend(state.marks.iter().map(|mark| mark.words().to_owned()));
    troubles.extend(state.has_routed.then(|| "routed once: a second rout removes it".to_owned()));
    troubles.extend(state.smoke.then(|| "in its own smoke".to_owned()));
    troubles.extend((state.men_lost > 0).then(|| format!("{} men lost", state.men_lost)));
    troubles.extend(state.officer_words().map(str::to_owned));
    troubles
}

/// A box for each light hit, in a group for each full hit, or a box for each casualty that it can take.
fn damage(ui: &mut Ui, snapshot: &Snapshot, unit: UnitIx, damage: Damage) {
    let (groups, in_group, full, part, words) = match damage {
        Damage::Hits { red, incremental } => {
            let most = snapshot.scenario[unit].hits_to_rout.unsigned_abs();
            let words = format!(
                "{} and {}; it routs at {most} full",
                counted(red, "full hit"),
                counted(incremental, "light hit")
            );
            (most, snapshot.scenario.numbers().ih_per_red(), red, incremental, words)
        }
        Damage::Casualties { casualties, stamina } => {
            (stamina, 1, casualties, 0, format!("Casualties: {casualties} against a stamina of {stamina}"))
        }
        _ => return,
    };
    let step = (BOX + 1.0).min(150.0 / (groups * in_group).max(1) as f32);
    let group = step * in_group as f32 + 4.0;
    let (rect, response) = ui.allocate_exact_size(vec2(group * groups as f32, 16.0), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &words));
    response.on_hover_text(&words);
    for index in 0..groups {
        let corner = rect.min + vec2(group * index as f32, 2.5);
        if index < full {
            ui.painter().rect_filled(Rect::from_min_size(corner, vec2(group - 5.0, BOX)), 6, colour::rgb(0xe04a38));
            continue;
        }
        for cell in 0..in_group {
            let rect = Rect::from_min_size(corner + vec2(step * cell as f32, 0.0), vec2(step - 1.0, BOX));
            let fill = if index == full && cell < part { colour::TEXT } else { colour::SUNKEN };
            ui.painter().rect(rect, 1, fill, Stroke::new(1.0, colour::MUTED.gamma_multiply(0.6)), StrokeKind::Inside);
        }
    }
}

/// What a shot needs at each range, in hexes.
fn bands(ui: &mut Ui, ends: [i32; 4], bands: &[BandDescription]) {
    let mut near = 1;
    ui.spacing_mut().item_spacing.x = 3.0;
    ui.label(theme::small("Needs"));
    for (&far, &band) in ends.iter().zip(bands) {
        if far < near {
            continue;
        }
        let hexes = if far == near { far.to_string() } else { format!("{near}–{far}") };
        ui.add_space(5.0);
        match band {
            BandDescription::Needs(Some(face)) => dice::inline(ui, dice::coloured(face), face.words()),
            _ => _ = ui.add(Label::new(theme::small("no roll").color(colour::TEXT)).extend()),
        }
        ui.add(Label::new(theme::small(format!("at {hexes}"))).extend())
            .on_hover_text(format!("At {hexes} in hexes, {band}"));
        near = far + 1;
    }
}

fn commander_rows(ui: &mut Ui, snapshot: &Snapshot, view: &View, commander: CommanderIx) {
    let state = view.commanders[commander];
    ui.horizontal_wrapped(|ui| {
        for detail in snapshot.situation.commander_details(commander, view) {
            theme::chip(ui, detail, colour::MUTED);
        }
        if state.status != CommanderStatus::Well {
            theme::chip(ui, state.status.name(), colour::WARNING);
        }
        if state.is_concealed {
            theme::chip(ui, "Hidden from the enemy", colour::GOOD);
        }
        if state.moved {
            theme::chip(ui, "has moved", colour::MUTED);
        }
    });
    if let Some(at) = state.at {
        ui.label(theme::small(tip::ground(snapshot.board(), at)));
    }
}

fn follow_switch(ui: &mut Ui, commander: CommanderIx, session: &mut Session, shell: &mut Shell) {
    let snapshot = session.snapshot();
    if !session.commands(commander.into()) || snapshot.situation.are_commanders_symbols() || session.guide().is_some() {
        return;
    }
    let mut goals = snapshot.goals.clone();
    let mut follows = goals.followers.contains(&commander);
    let switch = ui.checkbox(&mut follows, "Follows his brigade");
    if switch
        .on_hover_text("He rides after it once his side has moved, in every turn, unless a router needs him")
        .changed()
    {
        goals.followers.retain(|&other| other != commander);
        goals.followers.extend(follows.then_some(commander));
        session.give(Input::Goals(goals), shell);
    }
}
