//! Going between the Design and Play tabs, and leaving, without losing work.

use super::App;
use crate::ui::{Document, NewGame, Question};
use crate::window::design_tab::DesignTab;
use crate::window::documents::{DocumentKind, Open};
use crate::window::intent::Intent;
use crate::window::reply::Reply;
use crate::words::counted;
use egui::{Context, ViewportCommand};
use rules::{Draft, Scenario};

impl App {
    /// With no draft open, it is the game's scenario, or else a blank table. A friend's secrets stay out of it.
    pub(super) fn show_design(&mut self) -> &mut DesignTab {
        self.front = Some(DocumentKind::Scenario);
        let design = self.design.get_or_insert_with(|| {
            let draft = self.play.as_ref().map(|game| match game.tab.keeps_a_friends_secrets() {
                true => {
                    self.shell.notify("Your friend's secrets are left out of this copy of the scenario.");
                    game.tab.draft_as_seen()
                }
                false => game.tab.draft().clone(),
            });
            Open::new(DesignTab::new(draft.unwrap_or_default()), None)
        });
        &mut design.tab
    }

    /// One stray click must not spoil an ambush.
    pub(super) fn show_design_or_ask(&mut self) {
        let would_spoil = self.play.as_ref().is_some_and(|game| {
            game.tab.draft().hides_pieces() && !game.tab.keeps_a_friends_secrets() && !game.tab.game().is_over()
        });
        if would_spoil && self.design.as_ref().is_none_or(|design| !design.tab.has_been_shown) {
            let text = "The Design tab shows the whole scenario, with both sides' hidden troops.";
            self.ask(Question::new("Show the secrets?", text).choice("Show them", Reply::ShowDesign));
        } else {
            self.show_design();
        }
    }

    /// Goes back to the game if it is still a game of the draft, and otherwise starts one.
    pub(super) fn show_play(&mut self) {
        let Some(game) = &self.play else { return self.play_draft() };
        let is_current = self.draft().is_none_or(|draft| draft == game.tab.draft() || game.tab.is_told(draft));
        if is_current || self.front != Some(DocumentKind::Scenario) {
            self.front = Some(DocumentKind::Game);
        } else if game.tab.is_modified() || game.file.is_some() {
            let text = "A game of the earlier version is in progress. Your changes only apply to a new game.";
            let question = Question::new("The scenario has changed", text)
                .choice("Start a new game", Reply::PlayDraft)
                .choice("Continue the game", Reply::ContinueGame);
            self.ask(question);
        } else {
            self.play_draft();
        }
    }

    /// A finished game that was only looked at is no game to go back to.
    pub(super) fn close_watched_game(&mut self) {
        self.play.take_if(|game| game.file.is_none() && !game.tab.is_modified() && game.tab.game().is_over());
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
            Ok(scenario) => self.once_work_is_safe(Intent::OpenGame(NewGame::StartWithSamePlayers(scenario.into()))),
            Err(faults) => {
                self.show_design().show_problems();
                let count = counted(faults.len(), "fault");
                self.shell.notify(format!("This scenario cannot be played yet: mend {count} in the list of problems."));
            }
        }
    }

    /// Turns the desktop's request to close the window into Quit, while there is work to lose.
    pub(super) fn guard_closing(&mut self, ctx: &Context) {
        let is_requested = ctx.input(|input| input.viewport().close_requested());
        if is_requested && !self.is_closing && self.has_unsaved_work() {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
            self.once_work_is_safe(Intent::Quit);
        }
    }
}
