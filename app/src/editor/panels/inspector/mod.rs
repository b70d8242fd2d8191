//! The fields of whatever is selected: one piece, many at once, or an objective.

mod commander;
mod group;
mod hits;
mod profile;
mod readiness;
mod unit;

use super::form::common;
use super::profiles::ProfileDialog;
use super::tree::{self, DropTarget};
use super::{form, objectives, scrolled};
use crate::draw::Arrival;
use crate::editor::{Document, PieceRef, Request, Selection, pieces};
use crate::ui::part;
use crate::ui::theme::{self, icon};
use crate::words::counted;
use egui::{Align, Label, Layout, Ui};
use group::Group;
use rules::{CommanderDraft, Id, MAX_TURNS, UnitDraft};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Subject {
    Pieces,
    Objective(usize),
}

impl Subject {
    /// `picked` is the objective that was the subject last, which stays so while its hex does.
    pub(super) fn of(doc: &Document, picked: Option<usize>) -> Option<Self> {
        let selection = doc.selection();
        let objectives = &doc.draft().objectives;
        if !selection.pieces.is_empty() {
            return Some(Self::Pieces);
        }
        let is_selected = |index: &usize| match (objectives.get(*index), selection.hexes.len()) {
            (Some(objective), 0) => picked == Some(*index) && !doc.board().contains(objective.at),
            (Some(objective), 1) => selection.hexes.contains(&objective.at),
            _ => false,
        };
        picked.into_iter().chain(0..objectives.len()).find(is_selected).map(Self::Objective)
    }

    pub(super) fn objective(self) -> Option<usize> {
        if let Self::Objective(index) = self { Some(index) } else { None }
    }
}

pub(super) fn ui(
    ui: &mut Ui,
    doc: &mut Document,
    subject: Subject,
    profiles: &mut ProfileDialog,
    requests: &mut Vec<Request>,
) {
    part(ui);
    ui.spacing_mut().item_spacing.y = 4.0;
    let Subject::Objective(index) = subject else {
        title_bar(ui, &title(doc), |ui| tree::piece_buttons(ui, doc));
        return scrolled(ui, |ui| pieces(ui, doc, profiles, requests));
    };
    title_bar(ui, "Objective", |ui| {
        if theme::icon_button(ui, icon::DELETE, "Delete objective").clicked() {
            doc.edit("Delete objective", |draft| _ = draft.objectives.remove(index));
            doc.select(Selection::default());
        }
    });
    objectives::fields(ui, doc, index);
}

fn title_bar(ui: &mut Ui, title: &str, buttons: impl FnOnce(&mut Ui)) {
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            buttons(ui);
            let title = Label::new(theme::serif(title).size(theme::size::BODY + 2.0)).truncate();
            let title = ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(title));
            title.inner
        });
    });
}

fn title(doc: &Document) -> String {
    let pieces = &doc.selection().pieces;
    let units = pieces.iter().filter(|piece| matches!(piece, PieceRef::Unit { .. })).count();
    match (pieces.len(), pieces.first().and_then(|piece| piece.name(doc.draft()))) {
        (1, Some(name)) => name.to_owned(),
        (all, _) if units == all => counted(all, "unit"),
        (all, _) => counted(all, if units == 0 { "commander" } else { "piece" }),
    }
}

fn pieces(ui: &mut Ui, doc: &mut Document, profiles: &mut ProfileDialog, requests: &mut Vec<Request>) {
    let single = doc.selection().pieces.first().copied().filter(|_| doc.selection().pieces.len() == 1);
    readiness::ticks(ui, doc);
    arrival(ui, doc);
    if let Some(mut units) = Group::<UnitDraft>::selected(doc) {
        unit::fields(ui, &mut units, single.is_some());
    }
    if let Some(mut commanders) = Group::<CommanderDraft>::selected(doc) {
        commander::fields(ui, &mut commanders, single.is_some());
    }
    theme::section(ui, "Place");
    if let Some(piece) = single {
        hex(ui, doc, piece);
    }
    side(ui, doc);
    if let Some(mut units) = Group::<UnitDraft>::selected(doc) {
        unit::rule_set_fields(ui, &mut units, profiles);
        theme::section(ui, "Uniform");
        unit::uniform_fields(ui, &mut units, requests);
    }
    if let Some(piece) = single {
        theme::section(ui, "In files and typed orders");
        id(ui, doc, piece);
    }
}

fn hex(ui: &mut Ui, doc: &mut Document, piece: PieceRef) {
    if let Some(hex) = piece.at(doc.draft()).and_then(|at| form::hex(ui, doc.draft(), at)) {
        form::apply(ui, doc, "Move piece", |draft| {
            if let Some(at) = piece.at_mut(draft) {
                *at = hex;
            }
        });
    }
}

fn arrival(ui: &mut Ui, doc: &mut Document) {
    let pieces = doc.selection().pieces.clone();
    let turn = match common(pieces.iter().filter_map(|piece| piece.arrival(doc.draft()))) {
        Some(Arrival::OnCall) => return form::note(ui, "It arrives when an event calls it."),
        Some(Arrival::Turn(turn)) => Some(turn),
        None => None,
    };
    if let Some(turn) = form::number(ui, "Arrives in turn", turn, 1..=MAX_TURNS) {
        form::apply(ui, doc, "Change arrival", |draft| {
            _ = tree::transfer(draft, &pieces, DropTarget::Arrival(Arrival::Turn(turn)))
        });
    }
}

fn side(ui: &mut Ui, doc: &mut Document) {
    let present = common(doc.selection().pieces.iter().map(|piece| piece.side()));
    let sides = doc.draft().sides.iter().map(|side| side.name.to_string()).enumerate();
    if let Some(side) = form::choice(ui, "Side", present, sides).filter(|&side| Some(side) != present) {
        let pieces = doc.selection().pieces.iter().copied().filter(|piece| piece.side() != side).collect();
        let moved = doc.edit("Change side", |draft| tree::transfer(draft, &pieces, DropTarget::Side(side)));
        doc.select(Selection::of_pieces(moved));
    }
}

fn id(ui: &mut Ui, doc: &mut Document, piece: PieceRef) {
    let draft = doc.draft();
    let read = |text: &str| {
        let has_it = |other: &PieceRef| *other != piece && other.id(draft).is_some_and(|id| id.matches(text));
        match PieceRef::all(draft).find(has_it).and_then(|other| other.name(draft)) {
            _ if !Id::new(text).is_well_formed() => Err("Use only letters, digits, - and _.".to_owned()),
            None if draft.sides.iter().any(|side| side.name.matches(text)) => Err("A side has that name.".to_owned()),
            Some(name) => Err(format!("{name} has that id.")),
            None => Ok(Id::new(text)),
        }
    };
    if let Some(id) = piece.id(draft).and_then(|id| form::checked_text(ui, "Id", id.as_str(), read)) {
        form::apply(ui, doc, "Change id", |draft| pieces::change_id(draft, piece, id));
    }
}
