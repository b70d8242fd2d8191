//! The list of events, each as its sentence, with one of them open to be changed.

use super::blanks::{self, Blanks};
use super::likely::Likely;
use super::{conditions, effects, list_problems};
use crate::draw::{colour, font};
use crate::editor::panels::form;
use crate::editor::{Document, Request};
use crate::ui::theme::{self, icon, size};
use crate::words::unused_name;
use egui::text::LayoutJob;
use egui::{AtomExt, Button, Response, TextFormat, Ui, vec2};
use rules::{
    Draft, Effect, EventDraft, EventName, MAX_EVENT_PARTS, MAX_EVENTS, MAX_WHEN_DEPTH, ObjectiveDraft, Origin, Place,
    Reference, clipped,
};

#[derive(Default)]
pub(super) struct Events {
    open: Option<usize>,
    /// The open event is to be scrolled into view.
    is_sought: bool,
}

impl Events {
    pub(super) fn open(&mut self, index: usize) {
        *self = Self { open: Some(index), is_sought: true };
    }

    pub(super) fn ui(&mut self, ui: &mut Ui, doc: &mut Document, requests: &mut Vec<Request>) {
        if doc.draft().events.is_empty() {
            form::note(ui, "An event is a sentence: when something is so, then something happens, once in a game.");
        }
        // The button comes first, since an open event would push it out of sight.
        let add = ui.button(format!("{} Add an event", icon::ADD)).accessible_name("Add an event");
        if let Some(event) = blanks::menu(&add, || Likely::new(doc, None).events()) {
            match event.then[..] {
                [Effect::Demolish(at)] if !doc.board().cell(at).is_crossing() => requests
                    .push(Request::Tell("There is no bridge to blow. Draw a road across a river first.".to_owned())),
                _ => self.add(doc, doc.draft().events.len(), event, requests),
            }
        }
        let (mut pointed, was_open) = (None, self.open);
        // A file may have more than the limit, and those come into view as these are removed.
        for index in 0..=MAX_EVENTS {
            if index >= doc.draft().events.len() {
                break;
            }
            let card = theme::card().inner_margin(6);
            let (card, is_sought) = if was_open == Some(index) {
                (card.stroke((1.0, colour::ACCENT)), self.open == was_open && std::mem::take(&mut self.is_sought))
            } else {
                (card, false)
            };
            let shown =
                ui.push_id(("event", index), |ui| card.show(ui, |ui| self.card(ui, doc, index, requests)).inner);
            if shown.response.contains_pointer() || shown.inner.has_focus() {
                pointed = Some(index);
            }
            if is_sought {
                shown.response.scroll_to_me(None);
            }
        }
        let draft = doc.draft();
        if let Some(event) = pointed.or(self.open).and_then(|index| draft.events.get(index)) {
            requests.push(Request::Light(draft.hexes_touched_by(event)));
        }
    }

    fn add(&mut self, doc: &mut Document, index: usize, mut event: EventDraft, requests: &mut Vec<Request>) {
        let draft = doc.draft();
        if let Some(refusal) = past_limit(draft, None, &event) {
            return requests.push(Request::Tell(refusal));
        }
        let is_taken = |name: &str| draft.event_named(&EventName::new(name)).is_some();
        (event.name, event.origin) = (EventName::new(unused_name(event.name.as_str(), is_taken)), Origin::default());
        doc.edit("Add event", |draft| {
            for reference in event.references() {
                if let Reference::Objective(&mut at) = reference
                    && draft.objectives.iter().all(|objective| objective.at != at)
                {
                    draft.objectives.push(ObjectiveDraft::new(at));
                }
            }
            draft.events.insert(index, event);
        });
        self.open(index);
    }

    /// Returns the response of its heading.
    fn card(&mut self, ui: &mut Ui, doc: &mut Document, index: usize, requests: &mut Vec<Request>) -> Response {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 4.0;
        let is_open = self.open == Some(index);
        let heading = heading(ui, doc.draft(), index, is_open);
        if heading.clicked() {
            self.open = (!is_open).then_some(index);
        }
        if is_open {
            fields(ui, doc, index, requests);
        }
        list_problems(ui, doc, Place::Event(index));
        if is_open {
            ui.horizontal(|ui| self.buttons(ui, doc, index, requests));
        }
        heading
    }

    fn buttons(&mut self, ui: &mut Ui, doc: &mut Document, index: usize, requests: &mut Vec<Request>) {
        ui.spacing_mut().item_spacing.x = 2.0;
        let later = Some(index + 1).filter(|&later| later < doc.draft().events.len());
        for (sign, name, to) in
            [(icon::UP, "Move the event up", index.checked_sub(1)), (icon::DOWN, "Move the event down", later)]
        {
            let button = ui.add_enabled_ui(to.is_some(), |ui| theme::icon_button(ui, sign, name));
            if let Some(to) = to.filter(|_| button.inner.clicked()) {
                doc.edit("Reorder events", |draft| draft.events.swap(index, to));
                self.open(to);
            }
        }
        if theme::icon_button(ui, icon::DUPLICATE, "Copy the event").clicked() {
            self.add(doc, index + 1, doc.draft().events[index].clone(), requests);
        }
        if theme::icon_button(ui, icon::DELETE, "Remove the event").clicked() {
            doc.edit("Remove event", |draft| draft.events.remove(index));
            self.open = None;
        }
    }
}

/// Its name and its sentence, as the button that opens it.
fn heading(ui: &mut Ui, draft: &Draft, index: usize, is_open: bool) -> Response {
    let event = &draft.events[index];
    let name = clipped(event.name.as_str());
    let mut sentence = draft.event_words(event);
    for effect in &event.then {
        if let Effect::Say(text) = effect
            && !text.trim().is_empty()
        {
            sentence += &format!(" “{}”", clipped(text));
        }
    }
    if let Some(side) = &event.known_to {
        sentence += &format!(" Known only to {}.", clipped(side.as_str()));
    }
    let mut job = LayoutJob::default();
    let fold = if is_open { icon::DOWN } else { icon::RIGHT };
    job.append(&format!("{fold} {name}\n"), 0.0, TextFormat::simple(font::bold(size::BODY - 1.0), colour::TEXT));
    job.append(&sentence, 0.0, TextFormat::simple(font::sans(size::SMALL), colour::MUTED));
    ui.spacing_mut().button_padding.x = 4.0;
    let button = Button::new(egui::WidgetText::from(job).atom_shrink(true)).wrap().frame_when_inactive(false);
    ui.add(button.min_size(vec2(ui.available_width(), 0.0))).accessible_name(format!("{name}: {sentence}"))
}

fn fields(ui: &mut Ui, doc: &mut Document, index: usize, requests: &mut Vec<Request>) {
    name(ui, doc, index);
    let event = &doc.draft().events[index];
    let (mut changed, mut blanks) = (event.clone(), Blanks::new(doc, "the event"));
    theme::section(ui, "When");
    conditions::ui(ui, &mut blanks, event, &mut changed.when);
    theme::section(ui, "Then");
    effects::ui(ui, &mut blanks, event, &mut changed.then);
    let orders =
        doc.draft().sides.iter().map(|side| (Some(side.name.clone()), format!("On an order from {}", side.name)));
    let by =
        event.by.as_ref().map(|by| doc.draft().side_named(by).map_or(by, |side| &doc.draft().sides[side].name).clone());
    if let Some(by) =
        form::choice(ui, "It happens", Some(by), [(None, "By itself".to_owned())].into_iter().chain(orders))
    {
        changed.by = by;
    }
    if let Some(side) = form::side_choice(ui, "Known to", doc.draft(), event.known_to.as_ref(), "Both sides") {
        changed.known_to = side;
    }
    let additions = blanks.additions;
    if changed != *event || !additions.is_empty() {
        if let Some(refusal) = past_limit(doc.draft(), Some(event), &changed) {
            return requests.push(Request::Tell(refusal));
        }
        form::apply(ui, doc, "Change event", |draft| {
            additions.make(draft);
            draft.events[index] = changed;
        });
        additions.follow_up(doc.draft(), requests);
    }
    for effect in doc.draft().events[index].then.clone() {
        effects::offer_to_prepare(ui, doc, &effect);
    }
}

fn name(ui: &mut Ui, doc: &mut Document, index: usize) {
    let draft = doc.draft();
    let read = |text: &str| {
        let name = EventName::new(text.trim());
        match draft.event_named(&name) {
            _ if name.matches("") => Err("An event needs a name.".to_owned()),
            Some(other) if other != index => Err("Another event has that name.".to_owned()),
            _ => Ok(name),
        }
    };
    if let Some(name) = form::checked_text(ui, "Event's name", draft.events[index].name.as_str(), read) {
        form::apply(ui, doc, "Rename event", |draft| draft.rename_event(index, &name));
    }
}

/// Why `new` cannot be added, or take the place of `old`. A draft that is past a limit can still be cut down.
fn past_limit(draft: &Draft, old: Option<&EventDraft>, new: &EventDraft) -> Option<String> {
    let parts = |event: &EventDraft| event.when.count() + event.then.len();
    let added = parts(new).saturating_sub(old.map_or(0, parts));
    if old.is_none() && draft.events.len() >= MAX_EVENTS {
        Some(format!("A scenario has at most {MAX_EVENTS} events."))
    } else if added > 0 && draft.events.iter().map(parts).sum::<usize>() + added > MAX_EVENT_PARTS {
        Some(format!("A scenario's events have at most {MAX_EVENT_PARTS} conditions and effects in all."))
    } else if new.when.depth() > MAX_WHEN_DEPTH.max(old.map_or(0, |old| old.when.depth())) {
        Some(format!("Conditions go at most {MAX_WHEN_DEPTH} deep."))
    } else {
        None
    }
}
