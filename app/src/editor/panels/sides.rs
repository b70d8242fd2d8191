//! Each side's name, colours, table edges and breaking point.

use super::form::{self, Figure};
use super::uniform::Picked;
use super::{posture, uniform};
use crate::draw::colour;
use crate::editor::PictureUse;
use crate::editor::ground::give_edge;
use crate::editor::{Document, Request, Selection};
use crate::ui::theme::{self, icon};
use crate::words::counted;
use egui::{Button, Ui};
use hexmap::Edge;
use rules::{Colour, Draft, GroupKind, GroupName, Reference, SideDraft, SideName};

/// A file may list any number of sides. More come into view as these are removed.
const MOST_SHOWN: usize = 6;

pub(super) fn ui(ui: &mut Ui, doc: &mut Document, requests: &mut Vec<Request>) {
    fix_side_count(ui, doc);
    for side in 0..MOST_SHOWN {
        if side < doc.draft().sides.len() {
            ui.push_id(side, |ui| theme::card().show(ui, |ui| card(ui, doc, side, requests)));
        }
    }
}

fn fix_side_count(ui: &mut Ui, doc: &mut Document) {
    let count = doc.draft().sides.len();
    if count == 2 {
        return;
    }
    theme::notice(colour::WARNING_FILL).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.label(format!("A battle has two sides, and this one has {count}."));
        if count < 2 && ui.button("Add a side").clicked() {
            doc.edit("Add a side", add_side);
        }
        if count > 2 && ui.button("Keep only the first two").clicked() {
            doc.edit("Remove sides", |draft| {
                for side in (2..count).rev() {
                    draft.remove_side(side);
                }
            });
        }
    });
}

/// Adds a side at the edge opposite the first side's, if that edge is free.
fn add_side(draft: &mut Draft) {
    let name = if draft.side_named(&SideName::new("Blue")).is_some() { "Red" } else { "Blue" };
    let taken = draft.sides.first().map_or(&[][..], |side| &side.edges);
    let opposite = match taken.first() {
        Some(Edge::North) => Edge::South,
        Some(Edge::West) => Edge::East,
        Some(Edge::East) => Edge::West,
        Some(Edge::South) | None => Edge::North,
    };
    let edge = [opposite].into_iter().chain(Edge::ALL).find(|edge| !taken.contains(edge)).unwrap_or(opposite);
    draft.sides.push(SideDraft::new(name, edge));
    give_edge(draft, edge, Some(draft.sides.len() - 1));
}

fn card(ui: &mut Ui, doc: &mut Document, side: usize, requests: &mut Vec<Request>) {
    name(ui, doc, side);
    colours(ui, doc, side, requests);
    edges(ui, doc, side);
    if doc.draft().rules.description().has_break_point {
        break_at(ui, doc, side);
    }
    zone(ui, doc, side, requests);
    for_the_computer(ui, doc, side);
    let force = &doc.draft().sides[side];
    let label = format!("Remove {} and its {}", force.name, counted(force.units.len(), "unit"));
    if doc.draft().sides.len() > 2 && ui.add(Button::new(label).truncate()).clicked() {
        doc.edit("Remove a side", |draft| draft.remove_side(side));
        doc.select(Selection::default());
    }
}

fn name(ui: &mut Ui, doc: &mut Document, side: usize) {
    let sides = &doc.draft().sides;
    let read = |text: &str| {
        let name = SideName::new(text.trim());
        if name.matches("") {
            Err("A side needs a name.".to_owned())
        } else if sides.iter().enumerate().any(|(other, force)| other != side && force.name.matches(text)) {
            Err("The other side has that name.".to_owned())
        } else if is_id_in_an_event(doc.draft(), text) {
            Err("An event names a piece that has that id.".to_owned())
        } else {
            Ok(name)
        }
    };
    if let Some(name) = form::checked_text(ui, &format!("Side {}", side + 1), sides[side].name.as_str(), read) {
        form::apply(ui, doc, "Rename side", |draft| draft.rename_side(side, name));
    }
}

/// A side of that name would take the piece's place in the event (T1).
fn is_id_in_an_event(draft: &Draft, text: &str) -> bool {
    let is_it = |named: &Reference<'_>| matches!(named, Reference::Group(group) if group.matches(text));
    draft.group(&GroupName::new(text)).is_some_and(|members| members.kind != GroupKind::Side)
        && draft.events.iter().any(|event| event.clone().references().iter().any(is_it))
}

fn colours(ui: &mut Ui, doc: &mut Document, side: usize, requests: &mut Vec<Request>) {
    let present = doc.draft().colour_of(side);
    let name = doc.draft().sides[side].name.to_string();
    if let Some(rgb) = uniform::swatches(ui, "Colour", &name, present) {
        form::apply(ui, doc, "Change colour", |draft| draft.sides[side].colour = Some(Colour::from_rgb(rgb)));
    }
    if let Some(coat) = uniform::coat(ui, &name, doc.draft().sides[side].coat.as_ref(), present) {
        form::apply(ui, doc, "Change coats", |draft| draft.sides[side].coat = coat);
    }
    form::note(ui, "Its colour marks every stand. Its figures wear the coats.");
    match uniform::flag(ui, doc.draft(), doc.draft().sides[side].flag.as_deref(), "In its colour") {
        Some(Picked::Known(flag)) => form::apply(ui, doc, "Change flag", |draft| {
            draft.sides[side].flag = flag.map(Box::new);
        }),
        Some(Picked::FromFile) => requests.push(Request::ChoosePicture(PictureUse::SideFlag(side))),
        None => {}
    }
}

fn edges(ui: &mut Ui, doc: &mut Document, side: usize) {
    form::row(ui, "Table edges", |ui| {
        for edge in Edge::ALL {
            let force = &doc.draft().sides[side];
            let owns = force.edges.contains(&edge);
            let name = format!("{edge} edge for {}", force.name);
            let toggle = ui.add(Button::new(edge.to_string()[..1].to_owned()).selected(owns)).accessible_name(name);
            if toggle.on_hover_text(format!("{edge} edge. Beaten units make for their own edges.")).clicked() {
                doc.edit("Change table edges", |draft| give_edge(draft, edge, (!owns).then_some(side)));
            }
        }
    });
}

fn break_at(ui: &mut Ui, doc: &mut Document, side: usize) {
    let force = &doc.draft().sides[side];
    let numbers = doc.draft().numbers();
    let in_force = force.break_at(&numbers);
    let units = force.units.len();
    let figure = Figure {
        in_force: Some(in_force),
        usual: Some(force.usual_break_at(&numbers)),
        is_own: force.break_at.is_some(),
    };
    if let Some(count) = form::figure(ui, "Breaks at", figure, 1..=rules::MAX_PIECES as u32) {
        form::apply(ui, doc, "Change breaking point", |draft| draft.sides[side].break_at = count);
    }
    if units > 0 {
        form::note(ui, format!("It loses at once with {in_force} of its {} removed.", counted(units, "unit")));
    }
}

fn zone(ui: &mut Ui, doc: &mut Document, side: usize, requests: &mut Vec<Request>) {
    let force = &doc.draft().sides[side];
    let hexes = force.setup_zone.len();
    let name = force.name.clone();
    form::row(ui, "Set-up zone", |ui| {
        let paint = ui.button(format!("{} Paint", icon::BRUSH)).accessible_name(format!("Paint the zone of {name}"));
        if paint.on_hover_text("Before turn 1 the player may rearrange his units within this zone.").clicked() {
            requests.push(Request::PaintZone(side));
        }
        if hexes > 0 && theme::icon_button(ui, icon::DELETE, &format!("Clear the zone of {name}")).clicked() {
            doc.edit("Clear set-up zone", |draft| draft.sides[side].setup_zone.clear());
        }
    });
}

fn for_the_computer(ui: &mut Ui, doc: &mut Document, side: usize) {
    if let Some(posture) = posture::posture(ui, Some(doc.draft().sides[side].posture), "Judge for itself") {
        form::apply(ui, doc, "Change posture", |draft| draft.sides[side].posture = posture);
    }
    if let Some(goal) = posture::goal(ui, doc.draft(), doc.draft().sides[side].goal) {
        form::apply(ui, doc, "Change goal", |draft| draft.sides[side].goal = goal);
    }
}
