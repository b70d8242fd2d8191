//! The side panel of the Design tab: a page, the inspector of what is selected, and the draft's problems.

mod form;
mod generate;
mod house_rules;
mod inspector;
mod objectives;
mod options;
mod palette;
mod posture;
mod problems;
mod profiles;
mod scenario;
mod sides;
mod terms;
mod tree;
mod uniform;

use super::{Document, PieceRef, Request, Selection};
use crate::draw::colour;
use crate::platform::settings::Settings;
use crate::ui::theme::{self, size};
use crate::ui::{follow_page_keys, part};
use egui::{Button, Frame, Margin, Panel, ScrollArea, Ui, UiBuilder, vec2};
use generate::Generator;
use house_rules::HouseRules;
use inspector::Subject;
use options::OptionsPanel;
use palette::Palette;
use profiles::ProfileDialog;
use rules::{Place, Problem};
use std::collections::BTreeSet;
use terms::Terms;
use tree::Tree;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum Page {
    #[default]
    Scenario,
    Sides,
    Palette,
    Forces,
    Terms,
    Rules,
}

/// With less height, the inspector takes the place of the page.
const PAGE_AND_INSPECTOR_FROM: f32 = 320.0;

const PAGES: [(Page, &str, &str); 6] = [
    (Page::Scenario, "Scenario", "Title, briefing, turns and options"),
    (Page::Sides, "Sides", "The two sides, their colours and their table edges"),
    (Page::Palette, "Palette", "Ready units and commanders to put on the map"),
    (Page::Forces, "Forces", "The order of battle, and who arrives when"),
    (Page::Terms, "Terms", "How the battle is won: objectives, events, places, exits and secrets"),
    (Page::Rules, "Rules", "House rules: change any number of the rules"),
];

#[derive(Default)]
pub(super) struct Panels {
    page: Page,
    palette: Palette,
    tree: Tree,
    terms: Terms,
    house_rules: HouseRules,
    options: OptionsPanel,
    generator: Generator,
    profiles: ProfileDialog,
    problems_are_open: bool,
    /// The objective last picked from a list. A hex alone cannot say which, if it has two or is off the board.
    objective: Option<usize>,
    /// Pieces that were selected when a page about other things was opened, and so are not inspected.
    set_aside: BTreeSet<PieceRef>,
}

impl Panels {
    /// `side` is the one that the tools work for.
    pub(super) fn ui(
        &mut self,
        ui: &mut Ui,
        doc: &mut Document,
        side: usize,
        settings: &mut Settings,
        requests: &mut Vec<Request>,
    ) {
        self.palette.side = side;
        let top = ui.available_rect_before_wrap();
        self.page_tabs(ui, doc);
        part(&ui.new_child(UiBuilder::new().max_rect(top.with_max_y(ui.cursor().top()))));
        let height = ui.available_height();
        let frame = Frame::NONE.inner_margin(Margin { top: size::GAP as i8, ..Margin::ZERO });
        let list = Panel::bottom("problems").frame(frame).resizable(false);
        let chosen = list.show(ui, |ui| {
            part(ui);
            problems::ui(ui, doc.problems(), &mut self.problems_are_open, 0.25 * height)
        });
        if let Some(problem) = chosen.inner {
            self.go_to(&problem, doc, requests);
        }
        if matches!(self.page, Page::Palette | Page::Forces) || self.set_aside != doc.selection().pieces {
            self.set_aside.clear();
        }
        let subject = Subject::of(doc, self.objective).filter(|_| self.set_aside.is_empty());
        self.objective = subject.and_then(Subject::objective);
        let room = ui.available_height();
        match subject {
            Some(subject) if room >= PAGE_AND_INSPECTOR_FROM => {
                let panel = if subject == Subject::Pieces {
                    Panel::bottom("pieces")
                        .resizable(true)
                        .default_size(0.5 * room)
                        .size_range(0.25 * room..=0.85 * room)
                } else {
                    Panel::bottom("objective").resizable(false)
                };
                panel.frame(frame).show(ui, |ui| inspector::ui(ui, doc, subject, &mut self.profiles, requests));
                self.page(ui, doc, settings, requests);
            }
            // The palette selects each piece that it places, and must stay for the next.
            Some(subject) if self.page != Page::Palette => {
                inspector::ui(ui, doc, subject, &mut self.profiles, requests)
            }
            _ => self.page(ui, doc, settings, requests),
        }
        self.generator.dialog(ui.ctx(), doc, requests);
        self.profiles.show(ui.ctx(), doc);
    }

    /// Brings back the inspector for a piece that was selected already.
    pub(super) fn inspect_selection(&mut self) {
        self.set_aside.clear();
    }

    pub(super) fn show_problems(&mut self) {
        self.problems_are_open = true;
    }

    fn page_tabs(&mut self, ui: &mut Ui, doc: &Document) {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            ui.spacing_mut().button_padding.x = 0.0;
            // Each tab's share of the width follows the length of its name.
            let weight = |name: &str| name.len() as f32 + 1.5;
            let unit = ui.available_width() / PAGES.iter().map(|(_, name, _)| weight(name)).sum::<f32>();
            let type_size = (unit * 1.95).clamp(size::SMALL, size::BODY).floor();
            for (page, name, purpose) in PAGES {
                let is_open = self.page == page;
                let text =
                    egui::RichText::new(name).size(type_size).color(if is_open { colour::TEXT } else { colour::MUTED });
                let room = vec2((unit * weight(name)).floor(), size::CONTROL);
                let tab = ui.add_sized(room, Button::new(text).frame_when_inactive(false)).on_hover_text(purpose);
                tab.widget_info(|| egui::WidgetInfo::selected(egui::Role::Tab, true, is_open, name));
                let line = if is_open { (2.0, colour::ACCENT) } else { (1.0, colour::LINE) };
                ui.painter().hline(tab.rect.x_range(), tab.rect.bottom(), line);
                if tab.clicked() {
                    self.page = page;
                    self.set_aside = doc.selection().pieces.clone();
                }
            }
        });
    }

    fn page(&mut self, ui: &mut Ui, doc: &mut Document, settings: &mut Settings, requests: &mut Vec<Request>) {
        part(ui);
        ui.push_id(self.page, |ui| match self.page {
            Page::Scenario => scrolled(ui, |ui| {
                self.generator.button(ui);
                scenario::ui(ui, doc, &mut self.profiles);
                theme::section(ui, "Options");
                self.options.ui(ui, doc, settings);
            }),
            Page::Sides => scrolled(ui, |ui| sides::ui(ui, doc, requests)),
            Page::Terms => scrolled(ui, |ui| self.terms.ui(ui, doc, &mut self.objective, requests)),
            Page::Palette => self.palette.ui(ui, doc, requests),
            Page::Forces => self.tree.ui(ui, doc, requests),
            Page::Rules => self.house_rules.ui(ui, doc),
        });
    }

    /// Opens whatever mends the problem, and shows its place on the map.
    fn go_to(&mut self, problem: &Problem, doc: &mut Document, requests: &mut Vec<Request>) {
        let sides = &doc.draft().sides;
        match problem.place {
            Place::Scenario if sides.len() != 2 => self.page = Page::Sides,
            Place::Scenario => self.page = Page::Scenario,
            Place::HouseRules => {
                self.page = Page::Rules;
                self.house_rules.show_changes();
            }
            Place::Muster(side) => {
                self.page = Page::Palette;
                requests.push(Request::ChooseSide(side));
            }
            Place::Side(_) => self.page = Page::Sides,
            Place::Event(_) | Place::Named(_) | Place::Exit(_) => {
                self.page = Page::Terms;
                self.terms.go_to(problem.place, doc);
            }
            Place::Profile(index) => {
                self.profiles.open(doc.draft().profiles.keys().nth(index).map_or("", String::as_str))
            }
            Place::Objective(index) => objectives::pick(doc, index, &mut self.objective),
            Place::Unit { side, unit } => self.inspect(doc, PieceRef::Unit { side, index: unit }),
            Place::Commander { side, commander } => self.inspect(doc, PieceRef::Commander { side, index: commander }),
            _ => {}
        }
        requests.push(Request::Show(problem.place));
    }

    fn inspect(&mut self, doc: &mut Document, piece: PieceRef) {
        if piece.at(doc.draft()).is_some() {
            self.page = Page::Forces;
            doc.select(Selection::of_pieces([piece]));
        }
    }
}

/// Fills the room that is left, and keeps its contents clear of the scroll bar.
fn scrolled(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let margin = Margin { right: 10, top: 2, bottom: 6, left: 1 };
    ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).content_margin(margin).show(ui, |ui| {
        contents(ui);
        follow_page_keys(ui);
    });
}
