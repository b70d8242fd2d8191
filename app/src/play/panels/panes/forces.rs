//! Both orders of battle, as they now stand.

use crate::draw::{Counter, colour};
use crate::play::panels::{brigades, card};
use crate::play::session::{Highlight, Session, Snapshot, is_known_in, place_in};
use crate::ui::map;
use crate::ui::theme::{self, size};
use egui::{Align, Id, Label, Layout, Role, ScrollArea, Sense, Ui, UiBuilder, Vec2, WidgetInfo, vec2};
use rules::{Brigade, CommanderStatus, Damage, Piece, Side, View};

const ROW: f32 = 26.0;

enum Row {
    Side(Side),
    Brigade(Brigade),
    Piece(Piece),
}

pub fn show(ui: &mut Ui, session: &mut Session) {
    let snapshot = session.snapshot();
    let shown = session.shown();
    // As the screen last caught up with the game, so that no brigade is seen to break before it does.
    let settled = session.settled().unwrap_or_else(|| snapshot.clone());
    let side = |side| [Row::Side(side)].into_iter().chain(rows_of(&settled, &shown.view, side));
    let rows: Vec<Row> = Side::BOTH.into_iter().flat_map(side).collect();
    ui.spacing_mut().item_spacing.y = 0.0;
    ScrollArea::vertical().id_salt("forces").auto_shrink(false).show_rows(ui, ROW, rows.len(), |ui, range| {
        for row in &rows[range] {
            match *row {
                Row::Side(side) => side_row(ui, &settled, &shown.view, side),
                Row::Brigade(ref brigade) => brigade_row(ui, &snapshot, brigade),
                Row::Piece(piece) => piece_row(ui, session, &snapshot, &shown.view, piece),
            }
        }
    });
}

fn piece_row(ui: &mut Ui, session: &mut Session, snapshot: &Snapshot, view: &View, piece: Piece) {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ROW));
    // It keeps the keyboard as the rows in sight change.
    let response = ui.interact(rect, Id::unique(("force", piece)), Sense::click());
    let name = snapshot.scenario.name_of(piece);
    let place = place_in(view, piece);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, format!("Select {name}")));
    let is_pointed = response.hovered() || response.has_focus();
    if is_pointed || session.selected() == Some(piece) {
        ui.painter().rect_filled(rect, 4, if is_pointed { colour::RAISED } else { colour::CARD });
    }
    if is_pointed {
        session.highlight = Some(Highlight::Places(place.or(last_seen(view, piece)).into_iter().collect()));
    }
    if response.clicked() {
        session.select_and_show(piece);
    }
    let counter = Counter::of_piece(&snapshot.scenario, view, piece).faded(if place.is_some() { 1.0 } else { 0.4 });
    map::paint_counter(
        &ui.painter_at(rect),
        egui::Rect::from_min_size(rect.min, Vec2::splat(ROW)).shrink(1.0),
        &counter,
    );
    let name = egui::RichText::new(name).size(size::BODY - 1.0).color(if place.is_some() {
        colour::TEXT
    } else {
        colour::MUTED
    });
    words(ui, rect.with_min_x(rect.left() + ROW + 6.0), name, theme::small(state(snapshot, view, piece)));
}

/// Where the rules have brigades, brigade by brigade, after any commanders who have none. An enemy who may be hidden
/// is listed only as he is seen, since his brigades would tell of the rest.
fn rows_of(snapshot: &Snapshot, view: &View, side: Side) -> Vec<Row> {
    let brigades = snapshot.situation.brigades(side);
    let is_told = |&piece: &Piece| is_known_in(view, piece) || last_seen(view, piece).is_some();
    if brigades.is_empty()
        || snapshot.viewer.limited_to().contains(&side.enemy()) && snapshot.scenario.draft().hides_pieces()
    {
        return snapshot.pieces_of(side).filter(is_told).map(Row::Piece).collect();
    }
    let generals = snapshot
        .scenario
        .commanders_of(side)
        .filter(|&own| brigades.iter().all(|brigade| brigade.commander != Some(own)));
    let mut rows: Vec<Row> = generals.map(|general| Row::Piece(general.into())).collect();
    for brigade in brigades {
        rows.push(Row::Brigade(brigade.clone()));
        rows.extend(brigade.commander.map(|commander| Row::Piece(commander.into())));
        rows.extend(brigade.units.into_iter().map(|unit| Row::Piece(unit.into())));
    }
    rows
}

fn brigade_row(ui: &mut Ui, snapshot: &Snapshot, brigade: &Brigade) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), ROW), Sense::hover());
    ui.painter().hline(rect.x_range(), rect.top() + 2.0, (1.0, colour::LINE));
    let (state, ink) = brigades::state(brigade);
    words(
        ui,
        rect,
        theme::bold(brigades::name(snapshot, brigade.commander)).size(size::SMALL),
        theme::small(state).color(ink),
    );
}

fn words(ui: &mut Ui, rect: egui::Rect, left: egui::RichText, right: egui::RichText) {
    let rect = rect.with_max_x(rect.right() - 10.0);
    let mut ui = ui.new_child(UiBuilder::new().max_rect(rect).layout(Layout::right_to_left(Align::Center)));
    ui.label(right);
    ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
        ui.add(Label::new(left).truncate().show_tooltip_when_elided(false))
    });
}

fn side_row(ui: &mut Ui, snapshot: &Snapshot, view: &View, side: Side) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), ROW), Sense::hover());

    let name = theme::bold(snapshot.side_name(side)).color(snapshot.ink(side));
    words(ui, rect, name, theme::small(snapshot.situation.army_losses(side, view).summary));
}

fn last_seen(view: &View, piece: Piece) -> Option<hexmap::Hex> {
    match piece {
        Piece::Unit(unit) => view.units[unit].last_seen,
        Piece::Commander(commander) => view.commanders[commander].last_seen,
    }
}

fn state(snapshot: &Snapshot, view: &View, piece: Piece) -> String {
    if let Some(at) = last_seen(view, piece) {
        return format!("last seen at {}", snapshot.board().name(at));
    }
    let mut parts = Vec::new();
    match piece {
        Piece::Unit(unit) => {
            let state = &view.units[unit];
            parts.extend(card::whereabouts(snapshot, unit, state));
            match state.damage {
                _ if state.at.is_none() => {}
                Damage::Hits { red, incremental } => {
                    parts.extend((red > 0).then(|| format!("{red} full")));
                    parts.extend((incremental > 0).then(|| format!("{incremental} light")));
                }
                Damage::Casualties { casualties: casualties @ 1.., stamina } => {
                    parts.push(format!("{casualties} of {stamina}"))
                }
                _ => {}
            }
            parts.extend(state.is_concealed.then(|| "hidden".to_owned()));
            parts.extend(state.marks.iter().take(1).map(|mark| mark.words().to_owned()));
            parts.extend(state.at.map(|hex| snapshot.board().name(hex).to_string()));
        }
        Piece::Commander(commander) => {
            let state = view.commanders[commander];
            let own = &snapshot.scenario[commander];
            let is_awaited = state.at.is_none() && state.status != CommanderStatus::Lost;
            parts.extend((state.status != CommanderStatus::Well).then(|| state.status.name().to_owned()));
            parts.extend((is_awaited && own.on_call).then(|| "on call".to_owned()));
            parts.extend(
                (is_awaited && !own.on_call && own.arrives > view.turn.max(1))
                    .then(|| format!("due on turn {}", own.arrives)),
            );
            parts.extend(state.is_concealed.then(|| "hidden".to_owned()));
            parts.extend(state.at.map(|hex| snapshot.board().name(hex).to_string()));
        }
    }
    parts.join(" · ")
}
