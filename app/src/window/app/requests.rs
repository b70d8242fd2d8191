//! Carrying out what the tabs and the dialogs have asked for during a frame.

use super::App;
use crate::exchange;
use crate::help::Licences;
use crate::ui::{NewGame, Question, Request};
use crate::window::documents::DocumentKind;
use crate::window::file_request::{Reading, Writing};
use crate::window::intent::Intent;
use crate::window::reply::Reply;

impl App {
    pub(super) fn ask(&mut self, question: Question<Reply>) {
        self.shell.ask_and_send_to(question, self.reply_sender.clone());
    }

    pub(super) fn carry_out_requests(&mut self) {
        loop {
            if let Some(request) = self.shell.next_request() {
                self.carry_out(request);
            } else if let Ok(reply) = self.replies.try_recv() {
                self.take_reply(reply);
            } else {
                return;
            }
            self.shell.repaint();
        }
    }

    fn carry_out(&mut self, request: Request) {
        match request {
            Request::Command(command) => self.run(command),
            Request::ShowRule(rule) => self.help.manual().go_to_rule(rule),
            Request::ShowPage(page) => self.help.manual().go_to_page(page),
            Request::ShowLicences => self.shell.open_dialog(Licences::default()),
            Request::OpenDraft(draft) => self.once_work_is_safe(Intent::OpenDraft(draft)),
            Request::ReplaceDraft { step_name, draft } => self.show_design().editor.replace(step_name, *draft),
            Request::ShowProblems => self.show_design().show_problems(),
            Request::ChoosePicture => self.choose_file_to_read(Reading::Picture),
            Request::ChoosePhotograph => self.choose_file_to_read(Reading::Photograph),
            Request::OpenGame(game) => self.once_work_is_safe(Intent::OpenGame(game)),
            Request::CloseWatchedGame => self.close_watched_game(),
            Request::Export(export) => self.choose_file_to_write(Writing::Export(export)),

            Request::PasteRoster(roster) => {
                exchange::offer_roster("the pasted list", *roster, self.draft().cloned(), &mut self.shell)
            }
            Request::SendTurn(turn) => self.choose_file_to_write(Writing::Turn(turn)),
            Request::Joined(joined) => {
                if self.play.as_mut().is_some_and(|play| play.tab.goes_on_with(&joined)) {
                    self.front = Some(DocumentKind::Game);
                } else {
                    self.once_work_is_safe(Intent::OpenGame(NewGame::Joined(joined)));
                }
            }
            Request::Play(request) => {
                if let Some(play) = &mut self.play {
                    play.tab.carry_out(request, &mut self.shell);
                }
            }
        }
    }

    fn take_reply(&mut self, reply: Reply) {
        match reply {
            Reply::Open(path, None) => self.open(&path),
            Reply::Open(path, tab) => self.open_document(&path, tab),
            Reply::GoOn(pending) => self.once_work_is_safe(pending),
            Reply::Save(kind, then) => self.save(kind, Some(then)),
            Reply::SaveAs(kind, then) => self.save_as(kind, then),
            Reply::Overwrite(kind, mut target, then) => {
                target.force();
                self.write(kind, target, then);
            }
            Reply::ShowDesign => _ = self.show_design(),
            Reply::PlayDraft => self.play_draft(),
            Reply::ContinueGame => self.front = Some(DocumentKind::Game),
            Reply::DiscardRecoveryCopies(orphan) => {
                orphan.delete();
                self.offer_recovery();
            }
            Reply::ChooseFile(request) => self.choose_file(request),
            #[cfg(not(browser))]
            Reply::ChooseInWindow { request, from_now_on } => {
                self.picker.open_instead(request, from_now_on, self.reply_sender.clone(), &mut self.shell);
            }
            Reply::Dropped(paths) => self.open_dropped(paths),
            #[cfg(browser)]
            Reply::Unread(error) => self.shell.error("Could not open the file", error),
            Reply::FileChosen { request, path, agreed } => self.take_chosen_file(request, path, agreed.as_deref()),
            Reply::Replace { request, writing, mut target, given_up } => {
                target.give_up(&given_up);
                self.ask_before_replacing(request, writing, target);
            }
        }
    }
}
