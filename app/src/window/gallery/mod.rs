//! The first screen: New, Open, and a card for each recent file and built-in scenario.

mod card;

use super::documents::DocumentKind;
use super::icon::icon;
use super::reply::Reply;
use crate::draw::colour;
use crate::platform::job::{JobQueue, Running};
use crate::ui::theme::{self, icon as glyph, size};
use crate::ui::{Command, Shell, follow_page_keys, part};
use card::{Card, Choice, ReadSubject, Subject};
use egui::{Button, CentralPanel, ColorImage, Frame, Image, ScrollArea, TextureHandle, Ui, UiBuilder, vec2};
use scenarios::Length;
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::mpsc::Sender;
use std::task::Poll;

const WIDEST: f32 = 1240.0;
const NARROWEST_CARD: f32 = 270.0;
const NARROWEST_FILE_CARD: f32 = 380.0;
const CARD_GAP: f32 = 18.0;
const LOGO: f32 = 76.0;

#[derive(Default)]
pub(super) struct Gallery {
    built_in: BTreeMap<Length, Vec<Card>>,
    recent: Vec<Card>,
    shows_all_recent: bool,
    reading: Vec<(PathBuf, Running<Subject>)>,
    reader: JobQueue,
    /// The frame on which it was last shown. After a gap the files may have changed.
    last_frame: Option<u64>,
    logo: Option<TextureHandle>,
}

impl Gallery {
    pub(super) fn show(&mut self, ui: &mut Ui, replies: &Sender<Reply>, shell: &mut Shell) {
        self.refresh(ui.ctx(), shell);
        CentralPanel::default().frame(Frame::NONE.fill(colour::TABLE)).show(ui, |ui| {
            part(ui);
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                let room = ui.available_rect_before_wrap();
                let column = room.shrink2(vec2(((room.width() - WIDEST) / 2.0).max(28.0), 0.0));
                ui.scope_builder(UiBuilder::new().max_rect(column), |ui| self.ui(ui, replies, shell));
                follow_page_keys(ui);
            });
        });
    }

    pub(super) fn wait_until_read(&self) {
        self.reader.wait();
    }

    fn refresh(&mut self, ctx: &egui::Context, shell: &Shell) {
        if self.built_in.is_empty() {
            for scenario in scenarios::built_ins() {
                let draft = scenario.draft();
                self.built_in.entry(Length::of(&draft)).or_default().push(Card::of_built_in(scenario, draft));
            }
        }
        let frame = ctx.cumulative_frame_nr();
        if self.last_frame.replace(frame).is_none_or(|last| last + 1 < frame) {
            self.recent.clear();
            self.reading.clear();
            for path in shell.settings.recent() {
                self.recent.push(Card::of_file(path.clone()));
                self.reading.push((path.clone(), self.reader.add(ReadSubject(path), Some(ctx))));
            }
        }
        for (path, reading) in &self.reading {
            if let Poll::Ready(Some(subject)) = reading.poll()
                && let Some(card) = self.recent.iter_mut().find(|card| card.source == *path)
            {
                card.subject = subject;
            }
        }
    }

    fn ui(&mut self, ui: &mut Ui, replies: &Sender<Reply>, shell: &mut Shell) {
        ui.add_space(26.0);
        self.masthead(ui, shell);
        if !self.recent.is_empty() {
            section(ui, "Recent");
            let (count, columns) = (self.recent.len(), columns_of(ui, NARROWEST_FILE_CARD));
            let shown = if self.shows_all_recent { count } else { count.min(columns) };
            if let Some(place) = cards(ui, &mut self.recent[..shown], columns, replies) {
                shell.settings.forget(&self.recent.remove(place).source);
            }
            if shown < count && ui.button(format!("Show all {count}")).clicked() {
                self.shows_all_recent = true;
            }
        }
        for (length, battles) in &mut self.built_in {
            section(ui, &format!("{} battles", length.name()));
            cards(ui, battles, columns_of(ui, NARROWEST_CARD), replies);
        }
        ui.label(theme::muted("You can also drop a scenario or a saved game on this window."));
        ui.add_space(CARD_GAP);
    }

    fn masthead(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let logo = self.logo.get_or_insert_with(|| {
            let picture = ColorImage::from(icon());
            ui.ctx().load_texture("logo", picture, egui::TextureOptions::LINEAR)
        });
        ui.horizontal(|ui| {
            ui.add(Image::new((logo.id(), vec2(LOGO, LOGO))).alt_text("A linstock with its match alight"));
            ui.add_space(size::GAP);
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                ui.label(theme::serif("Linstock").size(38.0));
                ui.label(
                    theme::italic("Design, play and share battles of the horse-and-musket era").color(colour::MUTED),
                );
            });
        });
        ui.add_space(size::PAD);
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().button_padding = vec2(16.0, 9.0);
            let starts = [
                (glyph::NEW, Command::New, "New scenario"),
                (glyph::OPEN, Command::Open, "Open a file…"),
                (glyph::PEOPLE, Command::Join, "Join a friend…"),
                (glyph::FLAG, Command::Guide, "New here? Play a guided first game"),
                (glyph::BOOK, Command::Manual, "Getting started"),
            ];
            for (glyph, command, label) in starts {
                let text = format!("{glyph}  {label}");
                let button = if command == Command::New { theme::primary(text) } else { Button::new(text) };
                shell.command_widget(ui.add(button).accessible_name(label), command);
            }
        });
    }
}

fn columns_of(ui: &Ui, narrowest: f32) -> usize {
    (((ui.available_width() + CARD_GAP) / (narrowest + CARD_GAP)) as usize).max(1)
}

fn section(ui: &mut Ui, name: &str) {
    ui.add_space(size::PAD);
    theme::section(ui, name);
    ui.add_space(4.0);
}

/// Shows cards in rows and acts on a choice. Returns the place of one that the user wants forgotten.
fn cards(ui: &mut Ui, cards: &mut [Card], columns: usize, replies: &Sender<Reply>) -> Option<usize> {
    let width = (ui.available_width() + CARD_GAP) / columns as f32 - CARD_GAP;
    let mut forgotten = None;
    for (row, cards) in cards.chunks_mut(columns).enumerate() {
        let size = cards[0].size(width);
        let (strip, _) =
            ui.allocate_exact_size(vec2(ui.available_width(), size.y + CARD_GAP / 2.0), egui::Sense::hover());
        for (column, card) in cards.iter_mut().enumerate() {
            let rect = egui::Rect::from_min_size(strip.min + vec2(column as f32 * (width + CARD_GAP), 0.0), size);
            let Some(choice) = card.show(ui, rect) else { continue };
            let source = card.source.clone();
            match choice {
                Choice::Play => _ = replies.send(Reply::Open(source, Some(DocumentKind::Game))),
                Choice::Edit => _ = replies.send(Reply::Open(source, Some(DocumentKind::Scenario))),
                Choice::Forget => forgotten = Some(row * columns + column),
            }
        }
    }
    forgotten
}
