//! The blanks of a sentence, each filled from a list or from the map.

use crate::draw::colour;
use crate::editor::ground::places;
use crate::editor::picking::{self, Picked, Wanted};
use crate::editor::{Document, Request};
use crate::ui::theme::{self, icon, size};
use egui::{Button, Popup, Response, RichText, ScrollArea, TextWrapMode, Ui, vec2};
use hexmap::Hex;
use rules::{Draft, EventName, GroupName, ObjectiveDraft, PlaceName, SideName, shortened};
use std::collections::BTreeSet;
use std::ops::RangeInclusive;

/// A longer word would not fit the panel at its narrowest.
const MOST_LETTERS: usize = 26;
const PICK: &str = "Pick on the map…";

/// What the designer has asked for by filling a blank, and the draft does not have yet.
#[derive(Default)]
pub(super) struct Additions {
    place: Option<PlaceName>,
    objective: Option<Hex>,
}

impl Additions {
    pub(super) fn make(&self, draft: &mut Draft) {
        draft.places.extend(self.place.clone().map(|name| (name, Vec::new())));
        draft.objectives.extend(self.objective.map(ObjectiveDraft::new));
    }

    pub(super) fn is_empty(&self) -> bool {
        self.place.is_none() && self.objective.is_none()
    }

    /// Once they are made, a new place is painted and a new objective is announced.
    pub(super) fn follow_up(self, draft: &Draft, requests: &mut Vec<Request>) {
        requests.extend(self.place.map(|name| Request::PaintPlace(Some(name))));
        requests.extend(
            self.objective
                .map(|at| Request::Tell(format!("{} is now an objective, worth 1 point.", draft.board.name(at)))),
        );
    }
}

pub(super) struct Blanks<'a> {
    pub(super) doc: &'a Document,
    /// The part of the sentence that is being shown, "condition 2", which names its blanks to a screen reader.
    pub(super) part: String,
    pub(super) additions: Additions,
}

enum Entry<T> {
    Value(T),
    Pick(Wanted),
}

/// A line of words and blanks that wraps like text.
pub(super) fn line<R>(ui: &mut Ui, words: impl FnOnce(&mut Ui) -> R) -> R {
    let line = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing = vec2(4.0, 3.0);
        ui.spacing_mut().button_padding = vec2(5.0, 2.0);
        words(ui)
    };
    // The gap tells a new line from one that has only wrapped.
    ui.add_space(4.0);
    ui.horizontal_wrapped(line).inner
}

/// The list that drops from a button. Its entries are made only while it is open.
pub(super) fn menu<T>(button: &Response, entries: impl FnOnce() -> Vec<(T, String)>) -> Option<T> {
    let mut chosen = None;
    Popup::menu(button).show(|ui| {
        ScrollArea::vertical().max_height(400.0).show(ui, |ui| {
            for (value, text) in entries() {
                if ui.add(Button::new(shortened(&text, 50)).wrap_mode(TextWrapMode::Extend)).clicked() {
                    chosen = Some(value);
                }
            }
        });
    });
    chosen
}

/// A button that adds one of a list of things.
pub(super) fn adder<T>(ui: &mut Ui, label: &str, name: &str, entries: impl FnOnce() -> Vec<(T, String)>) -> Option<T> {
    let button = Button::new(theme::small(format!("{} {label}", icon::ADD))).frame_when_inactive(false);
    menu(&ui.add(button.wrap_mode(TextWrapMode::Extend)).accessible_name(name), entries)
}

pub(super) fn small_button(ui: &mut Ui, sign: &str, name: &str) -> bool {
    let button = Button::new(theme::small(sign)).frame_when_inactive(false).wrap_mode(TextWrapMode::Extend);
    ui.add(button).accessible_name(name).on_hover_text(name).clicked()
}

impl<'a> Blanks<'a> {
    pub(super) fn new(doc: &'a Document, part: &str) -> Self {
        Self { doc, part: part.to_owned(), additions: Additions::default() }
    }

    pub(super) fn draft(&self) -> &'a Draft {
        self.doc.draft()
    }

    pub(super) fn name(&self, role: &str) -> String {
        format!("{role} of {}", self.part)
    }

    /// `shown` is an error for a word that means nothing in the draft.
    fn button(&self, ui: &mut Ui, role: &str, shown: Result<String, String>) -> Response {
        let name = self.name(role);
        let is_picking = picking::is_for(ui, &name);
        let (text, ink) = match shown {
            _ if is_picking => ("click the map".to_owned(), colour::ON_ACCENT),
            Ok(text) => (text, colour::TEXT),
            Err(text) => (format!("{} {text}", icon::WARNING), colour::DANGER),
        };
        let text = shortened(&text, MOST_LETTERS);
        let words = RichText::new(format!("{text} {}", icon::DOWN)).size(size::SMALL + 1.0).color(ink);
        let button = Button::new(words).fill(if is_picking { colour::ACCENT } else { colour::RAISED });
        let button = ui.add(button.wrap_mode(TextWrapMode::Extend)).accessible_name(name);
        ui.ctx().accesskit_node_builder(button.id, |node| node.set_value(text));
        button
    }

    pub(super) fn list<T>(
        &self,
        ui: &mut Ui,
        role: &str,
        shown: &str,
        entries: impl FnOnce() -> Vec<(T, String)>,
    ) -> Option<T> {
        menu(&self.button(ui, role, Ok(shown.to_owned())), entries)
    }

    /// A list whose first entry waits for a click on the map.
    fn list_or_map<T>(
        &self,
        ui: &mut Ui,
        (role, wanted): (&str, Wanted),
        shown: Result<String, String>,
        entries: impl FnOnce() -> Vec<(T, String)>,
    ) -> (Option<T>, Option<Picked>) {
        let picked = picking::take(ui, &self.name(role));
        let entries = || {
            let values = entries().into_iter().map(|(value, text)| (Entry::Value(value), text));
            [(Entry::Pick(wanted), PICK.to_owned())].into_iter().chain(values).collect()
        };
        match menu(&self.button(ui, role, shown), entries) {
            Some(Entry::Value(value)) => return (Some(value), None),
            Some(Entry::Pick(wanted)) => picking::begin(ui, &self.name(role), wanted),
            None => {}
        }
        (None, picked)
    }

    pub(super) fn number(
        &self,
        ui: &mut Ui,
        role: &str,
        value: &mut u32,
        range: RangeInclusive<u32>,
        words: impl Fn(u32) -> String,
    ) {
        let entries = || range.map(|number| (number, words(number))).collect();
        *value = self.list(ui, role, &words(*value), entries).unwrap_or(*value);
    }

    pub(super) fn turn(&self, ui: &mut Ui, turn: &mut u32) {
        self.number(ui, "Turn", turn, 1..=self.draft().turns.min(rules::MAX_TURNS), |turn| format!("turn {turn}"));
    }

    pub(super) fn side(&self, ui: &mut Ui, side: &mut SideName) {
        let draft = self.draft();
        let shown = judged(side.to_string(), draft.side_named(side).is_some());
        let entries = || draft.sides.iter().map(|side| (side.name.clone(), side.name.to_string())).collect();
        if let Some(chosen) = menu(&self.button(ui, "Side", shown), entries) {
            *side = chosen;
        }
    }

    pub(super) fn event(&self, ui: &mut Ui, event: &mut EventName, own: &EventName) {
        let draft = self.draft();
        let shown = judged(format!("“{event}”"), draft.event_named(event).is_some());
        let others = draft.events.iter().filter(|other| other.name != *own);
        let entries = || others.map(|other| (other.name.clone(), other.name.to_string())).collect();
        if let Some(chosen) = menu(&self.button(ui, "Event", shown), entries) {
            *event = chosen;
        }
    }

    pub(super) fn group(&self, ui: &mut Ui, who: &mut GroupName) {
        let draft = self.draft();
        let shown = judged(draft.group_words(who), draft.group(who).is_some());
        if let (Some(chosen), _) | (_, Some(Picked::Group(chosen))) =
            self.list_or_map(ui, ("Troops", Wanted::Group), shown, || groups(draft))
        {
            *who = chosen;
        }
    }

    /// `nowhere` names the lack of a place, if the blank may be left so. A new place is named after `stem`.
    pub(super) fn place(&mut self, ui: &mut Ui, at: &mut Option<PlaceName>, nowhere: Option<&str>, stem: &str) {
        let draft = self.draft();
        let shown = match at.as_ref() {
            Some(name) => judged(
                draft.single_hex(name).map_or(name.to_string(), |hex| draft.hex_name(hex)),
                draft.place(name).is_some(),
            ),
            None => Ok(nowhere.unwrap_or_default().to_owned()),
        };
        let entries = || {
            let new = places::new_name(draft, stem).map(|name| (Some(name), "Paint a new place…".to_owned()));
            let known = draft.places.keys().map(|name| (Some(name.clone()), name.to_string()));
            new.into_iter().chain(nowhere.map(|words| (None, words.to_owned()))).chain(known).collect()
        };
        match self.list_or_map(ui, ("Place", Wanted::Place), shown, entries) {
            (Some(chosen), _) => {
                self.additions.place = chosen.clone().filter(|name| !draft.places.contains_key(name));
                *at = chosen;
            }
            (_, Some(Picked::Place(picked))) => *at = Some(picked),
            _ => {}
        }
    }

    pub(super) fn some_place(&mut self, ui: &mut Ui, at: &mut PlaceName) {
        let mut chosen = Some(at.clone());
        self.place(ui, &mut chosen, None, "Place");
        if let Some(chosen) = chosen {
            *at = chosen;
        }
    }

    /// A hex that is picked on the map becomes an objective if it is none.
    pub(super) fn objective(&mut self, ui: &mut Ui, at: &mut Hex) {
        let known: BTreeSet<Hex> = self.draft().objectives.iter().map(|objective| objective.at).collect();
        if self.hex(ui, "Objective", at, known.contains(at), || known.iter().copied().collect()) && !known.contains(at)
        {
            self.additions.objective = Some(*at);
        }
    }

    pub(super) fn crossing(&self, ui: &mut Ui, at: &mut Hex) {
        let board = self.doc.board();
        let crossings = || board.hexes().filter(|&hex| board.cell(hex).is_crossing()).collect();
        self.hex(ui, "Crossing", at, board.cell(*at).is_crossing(), crossings);
    }

    /// Says whether one was chosen.
    fn hex(&self, ui: &mut Ui, role: &str, at: &mut Hex, is_sound: bool, offered: impl FnOnce() -> Vec<Hex>) -> bool {
        let draft = self.draft();
        let entries = || offered().into_iter().map(|hex| (hex, draft.hex_name(hex))).collect();
        let chosen = self.list_or_map(ui, (role, Wanted::Hex), judged(draft.hex_name(*at), is_sound), entries);
        let ((Some(hex), _) | (_, Some(Picked::Hex(hex)))) = chosen else { return false };
        *at = hex;
        true
    }
}

fn judged(word: String, is_sound: bool) -> Result<String, String> {
    if is_sound { Ok(word) } else { Err(word) }
}

/// The sides, then the commands, then the units.
fn groups(draft: &Draft) -> Vec<(GroupName, String)> {
    let [mut sides, mut commands, mut units] = [Vec::new(), Vec::new(), Vec::new()];
    for side in &draft.sides {
        sides.push((GroupName::new(side.name.as_str()), side.name.to_string()));
        for commander in &side.commanders {
            commands.push((
                GroupName::new(commander.id.as_str()),
                format!("{}'s command ({})", commander.name(), side.name),
            ));
        }
        for unit in &side.units {
            units.push((GroupName::new(unit.id.as_str()), format!("{} ({})", unit.name(), side.name)));
        }
    }
    [sides, commands, units].concat()
}
