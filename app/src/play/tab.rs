//! The tab as the window sees it: its layout, its commands and its document.

use super::Play;
use super::modes::{commanding, computer, curtain, live, replay, umpire};
use super::panels::{advice_line, game_menu, guide, layers, panes, top_bar, turn_strip};
use crate::draw::colour;
use crate::ui::map::MapView;
use crate::ui::{Command, Document, Menu, Shell, Tab, part};
use egui::{Align, CentralPanel, Frame, Layout, Margin, Panel, Ui};
use rules::{Draft, Input};
use scenarios::Contents;

const ADVICE_HEIGHT: f32 = 36.0;
const NARROW_WINDOW: f32 = 1000.0;
/// Seconds between looks at what is being worked out off the frame.
const LOOK_AGAIN: f32 = 0.04;

fn is_narrow(ui: &Ui) -> bool {
    ui.ctx().content_rect().width() < NARROW_WINDOW
}

impl Tab for Play {
    fn ui(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let ctx = ui.ctx().clone();
        self.session.finish_underway(shell);
        self.session.keep_journal(shell);
        self.session.advance_playback(&ctx, shell.settings.animation);
        self.modes.update(&ctx, &mut self.session, shell);
        self.session.advance_playback(&ctx, shell.settings.animation);
        self.session.begin_drawing();
        self.modes.live.dialogs(&ctx, &mut self.session, &mut self.modes.computers, shell);
        if self.session.is_curtain_down() {
            return curtain::show(ui, &mut self.session, &mut self.modes, shell);
        }

        // In a narrow window the strips need all of its width.
        if is_narrow(ui) {
            strips(self, ui, shell);
            if !self.side_panel.is_hidden {
                self.side_panel.show(ui, &self.map_area.layers, &mut self.session, &mut self.modes, shell);
            }
        } else {
            self.side_panel.show(ui, &self.map_area.layers, &mut self.session, &mut self.modes, shell);
            strips(self, ui, shell);
        }
        CentralPanel::no_frame().show(ui, |ui| {
            part(ui);
            self.map_area.show(ui, &mut self.session, &mut self.modes, shell);
        });
        if self.session.next_viewer() != self.session.viewer()
            && !self.session.playback.is_past()
            && self.session.sayings().is_empty()
        {
            ctx.request_repaint();
        }
        if self.session.snapshot().background.was_answer_awaited() {
            ctx.request_repaint_after_secs(LOOK_AGAIN);
        }
    }

    fn bar(&mut self, ui: &mut Ui, shell: &mut Shell) {
        if !self.session.is_curtain_down() {
            top_bar::show(ui, &mut self.session, &mut self.modes, shell);
        }
    }

    fn menu(&mut self, menu: Menu, ui: &mut Ui, shell: &mut Shell) {
        if menu == Menu::Game {
            game_menu::show(ui, &mut self.session, &mut self.modes, shell);
        }
    }

    fn map_view(&mut self) -> &mut MapView {
        &mut self.session.map
    }

    fn can(&self, command: Command) -> bool {
        self.session.can(command)
    }

    fn run(&mut self, command: Command, shell: &mut Shell) {
        match command {
            Command::Undo => {
                let is_undone = self.session.give(Input::Undo, shell);
                if is_undone && self.session.computer_to_act().is_some() {
                    // It would only give the order again.
                    self.modes.computers.pause();
                }
            }
            Command::Redo => _ = self.session.give(Input::Redo, shell),
            _ => {}
        }
    }

    fn keys(&self) -> Vec<(String, String)> {
        let lists = [
            commanding::keys(&self.session.snapshot()),
            commanding::TERMS_KEYS,
            layers::KEYS,
            computer::KEYS,
            replay::KEYS,
            curtain::KEYS,
            umpire::KEYS,
            panes::KEYS,
            live::KEYS,
        ];
        lists.concat().into_iter().map(|(key, does)| (key.to_owned(), does.to_owned())).collect()
    }
}

/// The panels above and below the map.
fn strips(play: &mut Play, ui: &mut Ui, shell: &mut Shell) {
    let Play { session, modes, side_panel, map_area } = play;
    let frame = Frame::NONE.fill(colour::CARD).inner_margin(Margin::symmetric(12, 0));
    Panel::top("play advice").resizable(false).exact_size(ADVICE_HEIGHT).frame(frame).show(ui, |ui| {
        part(ui);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if is_narrow(ui) {
                side_panel.hide_button(ui);
            }
            advice_line::show(ui, session, modes, shell);
        });
    });
    turn_strip::show(ui, session, &mut map_area.layers);
    modes.by_file.banner(ui, session, shell);
    modes.live.strip(ui, session, shell);
    guide::show(ui, session, shell);
    modes.replay.panel(ui, session, shell);
}

impl Document for Play {
    fn draft(&self) -> &Draft {
        self.game().scenario().draft()
    }

    fn contents(&self) -> Contents {
        Contents::Game(Box::new(self.game().to_saved()))
    }

    fn revision(&self) -> u64 {
        self.game().revision()
    }

    fn is_modified(&self) -> bool {
        self.session.is_modified()
    }

    fn mark_saved(&mut self) {
        self.session.set_saved(true);
    }

    fn mark_unsaved(&mut self) {
        self.session.set_saved(false);
    }
}
