//! Going between the Design and Play tabs, and leaving, without losing work.

use super::App;
use super::Document;
use super::files::Kind;
use super::question::Question;
use crate::play::Play;
use crate::words::counted;
use egui::{Context, ViewportCommand};
use rules::{Draft, Scenario};

impl App {
    /// With no draft open, it is the game's scenario, or else a blank table.
    pub(crate) fn show_design(&mut self) {
        if self.design.is_none() {
            let draft = self.play.as_ref().map(|game| game.tab.draft().clone());
            self.set_draft(draft.unwrap_or_default(), None);
        }
        self.front = Some(Kind::Scenario);
    }

    /// Goes back to the game if it is still a game of the draft, and otherwise starts one.
    pub(super) fn show_play(&mut self) {
        let Some(game) = &self.play else { return self.play_draft() };
        let is_current = self.draft().is_none_or(|draft| draft == game.tab.draft());
        if is_current || self.front != Some(Kind::Scenario) {
            self.front = Some(Kind::Game);
        } else if game.tab.is_modified() || game.file.is_some() {
            let text = "A game of the earlier version is in progress. Your changes only apply to a new game.";
            let question = Question::new("The scenario has changed", text)
                .choice("Start a new game", Self::play_draft)
                .choice("Continue the game", |app| app.front = Some(Kind::Game));
            self.shell.open_dialog(question);
        } else {
            self.play_draft();
        }
    }

    /// A finished game that was only looked at is no game to go back to.
    pub(crate) fn put_away_watched_game(&mut self) {
        self.play
            .take_if(|game| game.file.is_none() && !game.tab.is_modified() && game.tab.game().view().outcome.is_some());
    }

    pub(super) fn play_draft(&mut self) {
        if let Some(draft) = self.draft() {
            self.start_game(draft.clone());
        }
    }

    pub(super) fn restart(&mut self) {
        if let Some(game) = &self.play {
            self.start_game(game.tab.draft().clone());
        }
    }

    fn start_game(&mut self, draft: Draft) {
        match Scenario::new(draft) {
            Ok(scenario) => {
                let mut play = Play::start(scenario);
                self.play.iter().for_each(|last| play.keep_players_of(&last.tab));
                self.open_game(play);
            }
            Err(faults) => {
                self.show_design();
                if let Some(editor) = self.editor_mut() {
                    editor.show_problems();
                }
                let count = counted(faults.len(), "fault");
                self.shell.notify(format!("This scenario cannot be played yet: mend {count} in the list of problems."));
            }
        }
    }

    /// Puts a game in the Play tab, once any unsaved game there is seen to. The draft stays.
    pub(crate) fn open_game(&mut self, play: Play) {
        self.before_losing(&[Kind::Game], |app| app.set_game(play, None));
    }

    pub(super) fn quit(&mut self) {
        self.before_losing(&Kind::BOTH, |app| {
            app.close_documents();
            app.is_closing = true;
            app.shell.ctx.send_viewport_cmd(ViewportCommand::Close);
        });
    }

    /// Turns the desktop's request to close the window into Quit, while there is work to lose.
    pub(super) fn guard_closing(&mut self, ctx: &Context) {
        let is_requested = ctx.input(|input| input.viewport().close_requested());
        if is_requested && !self.is_closing && Kind::BOTH.into_iter().any(|kind| self.is_unsaved(kind)) {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
            self.quit();
        }
    }
}
