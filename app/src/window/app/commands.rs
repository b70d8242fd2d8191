//! When each of the window's commands can be run, and what it does.

use super::App;
use crate::battle::Battle;
use crate::exchange;
use crate::help::{self, Shortcuts};
use crate::play;
use crate::ui::{Command, GuidedGame, LiveRequest, NewGame, PlayRequest, Shell};
use crate::window::documents::DocumentKind;
use crate::window::file_request::{Reading, Writing};
use crate::window::intent::Intent;
use rules::Draft;

const ZOOM_STEP: f32 = 1.25;

impl App {
    pub(super) fn can(&self, command: Command) -> bool {
        use Command as C;
        match command {
            C::New | C::Open | C::Gallery | C::ShowDesign | C::ImportMap | C::ImportRoster => true,
            C::Quit => !cfg!(browser),
            C::Larger | C::Smaller | C::UsualSize | C::Manual | C::Rules | C::Shortcuts | C::About => true,
            C::Guide | C::GuideToCharges | C::GuideToPowder | C::Join => true,
            C::Save | C::SaveAs | C::ZoomIn | C::ZoomOut | C::ZoomToFit => self.front.is_some(),
            C::SavePage | C::ExportMap | C::ExportRoster => self.front.is_some(),
            C::PlayDraft | C::Balance | C::Invite => self.design.is_some() || self.play.is_some(),
            C::Print | C::ExportPicture | C::CopyMap => self.front.is_some(),
            C::Restart | C::Report => self.play.is_some(),
            _ => self.front_tab().is_some_and(|tab| tab.can(command)),
        }
    }

    pub(super) fn run(&mut self, command: Command) {
        if !self.can(command) {
            return;
        }
        match command {
            Command::New => self.once_work_is_safe(Intent::NewScenario),
            Command::Open => self.choose_file_to_read(Reading::Document),
            Command::Gallery => self.front = None,
            Command::Save => {
                if let Some(kind) = self.front {
                    self.save(kind, None);
                }
            }
            Command::SaveAs => {
                if let Some(kind) = self.front {
                    self.save_as(kind, None);
                }
            }
            Command::SavePage => self.save_page(),
            Command::Print => self.export(self.front, exchange::print),
            Command::ExportPicture => self.export(self.front, exchange::export_picture),
            Command::CopyMap => self.export(self.front, exchange::copy_map),
            Command::Report => self.export(Some(DocumentKind::Game), exchange::export_report),
            Command::ImportMap => self.choose_file_to_read(Reading::Map),
            Command::ImportRoster => self.choose_file_to_read(Reading::Roster),
            Command::ExportMap => self.export_draft(Writing::TiledMap),
            Command::ExportRoster => self.export_roster(),
            Command::Quit => self.once_work_is_safe(Intent::Quit),
            Command::ShowDesign => self.show_design_or_ask(),
            Command::PlayDraft => self.show_play(),
            Command::Balance => {
                self.show_design();
                self.run_in_tab(command);
            }
            Command::Restart => self.restart(),
            Command::Invite => self.invite(),
            Command::Join => play::ask_for_invitation(&mut self.shell),
            Command::Larger | Command::Smaller => self.shell.settings.step_scale(command == Command::Larger),
            Command::UsualSize => self.shell.settings.scale = 1.0,
            Command::Guide => self.guide(GuidedGame::First),
            Command::GuideToCharges => self.guide(GuidedGame::Charges),
            Command::GuideToPowder => self.guide(GuidedGame::BlackPowder),
            Command::Manual => self.help.open_for_searching("getting-started"),
            Command::Rules => {
                let rules = self.front_tab().map(|tab| tab.draft().rules).unwrap_or_default();
                self.help.open_for_searching(rules.description().manual_page);
            }
            Command::Shortcuts => self.show_shortcuts(),
            Command::About => self.shell.ask(help::about()),
            _ => self.run_in_tab(command),
        }
    }

    /// From the Design tab it starts a game first, unless that raises a question.
    fn invite(&mut self) {
        self.show_play();
        if self.front == Some(DocumentKind::Game) {
            self.shell.request(PlayRequest::Live(LiveRequest::Invite));
        }
    }

    fn guide(&mut self, game: GuidedGame) {
        self.once_work_is_safe(Intent::OpenGame(NewGame::Guided(game)));
    }

    /// A game goes with its seats, which say whose secrets the people here may have.
    fn export(&mut self, kind: Option<DocumentKind>, start: fn(Battle, &mut Shell)) {
        let battle = match kind {
            Some(DocumentKind::Game) => self.game().map(|game| Battle::Game(Box::new(game.clone()))),
            Some(DocumentKind::Scenario) => self.draft().map(|draft| Battle::Scenario(Box::new(draft.clone()))),
            None => None,
        };
        if let Some(battle) = battle {
            start(battle, &mut self.shell);
        }
    }

    fn run_in_tab(&mut self, command: Command) {
        let (Some(tab), shell) = self.front_and_shell() else { return };
        match command {
            Command::ZoomIn => tab.map_view().zoom_by(ZOOM_STEP),
            Command::ZoomOut => tab.map_view().zoom_by(ZOOM_STEP.recip()),
            Command::ZoomToFit => tab.map_view().fit(),
            _ => tab.run(command, shell),
        }
    }

    fn export_draft(&mut self, writing: fn(Box<Draft>) -> Writing) {
        let game = self.play.as_ref().filter(|_| self.front == Some(DocumentKind::Game));
        if let Some(draft) = game.map(|game| game.tab.draft_as_seen()).or_else(|| self.front_draft().cloned()) {
            self.choose_file_to_write(writing(Box::new(draft)));
        }
    }

    /// While a game has secrets, its roster is that of the scenario as it is seen here.
    fn export_roster(&mut self) {
        let (open, _) = self.document_and_shell(self.front);
        match open.map(|open| Battle::of(open.tab.contents())) {
            Some(Ok(battle)) if battle.is_open() => self.choose_file_to_write(Writing::Roster(battle)),
            _ => self.export_draft(|draft| Writing::Roster(Battle::Scenario(draft))),
        }
    }

    fn show_shortcuts(&mut self) {
        let tab_keys = self.front_tab().map(|tab| tab.keys()).unwrap_or_default();
        self.shell.open_dialog(Shortcuts::new(tab_keys, self.shell.context()));
    }
}
