//! Play by file: each player orders one side, and sends the game on when the other must act.

mod arrival;
mod banner;
mod dialogs;

pub use banner::{advice, menu};

use super::computer::Computers;
use crate::by_file::{Arrival, KeptCopy, Reopening};
use crate::file_names::file_name;
use crate::platform::files;
use crate::play::session::Session;
use crate::ui::ByFileRequest;
use crate::ui::{Shell, TurnToSend};
use arrival::{News, Resumed};
use dialogs::SendDialog;
use rules::{ByFile, Game, Side, Stage, Stance};
use scenarios::{Contents, FileError, Target};

#[derive(Default)]
pub struct ByFilePlay {
    /// Whether the game has been looked at as a file that may have come from the other player.
    is_received: bool,
    /// It is kept until the answer is sent.
    news: Option<News>,
}

impl ByFilePlay {
    pub fn receive_once(&mut self, session: &mut Session, shell: &mut Shell) {
        if !std::mem::replace(&mut self.is_received, true)
            && let Some(side) = KeptCopy::side_played(shell.settings.folder(), session.game())
        {
            self.open(session.game().clone(), side, Reopening::GoOn, session, shell);
        }
    }

    pub fn carry_out(
        &mut self,
        request: ByFileRequest,
        session: &mut Session,
        computers: &mut Computers,
        shell: &mut Shell,
    ) {
        match request {
            ByFileRequest::Begin(own) => begin(own, session, computers, shell),
            ByFileRequest::Send(turn, target) => self.send(&turn, &target, session, shell),
            ByFileRequest::StartOver(file) => {
                if let Some(side) = holder(&file) {
                    self.open(*file, side, Reopening::StartOver, session, shell);
                }
            }
            ByFileRequest::ChangeSides => self.change_sides(session, shell),
            ByFileRequest::Stop => {
                session.stop_playing_apart();
                self.news = None;
            }
        }
    }

    fn open(&mut self, file: Game, side: Side, reopening: Reopening, session: &mut Session, shell: &mut Shell) {
        let was_saved = !session.is_modified();
        let is_untouched = file.is_as_handed_over();
        // The player is here now, so his units can ask him how to react.
        let (kept, arrival) = match KeptCopy::open(shell.settings.folder(), file, side, Some(Stance::Ask), reopening) {
            Ok(opened) => opened,
            Err(error) => return shell.error("You can watch this game by file, but not play it", error),
        };
        let news = News::of(&arrival, side);
        let Arrival { game, passed_over, notice, .. } = arrival;
        let is_from_friend = game.stage() != Some(Stage::Sent) && game.by_file().is_some_and(ByFile::has_changed_hands);
        let is_news = is_untouched && is_from_friend && notice.is_none() && reopening == Reopening::GoOn;
        session.replace_game(game, Some(kept));
        session.set_saved(was_saved);
        if is_news {
            session.playback.go_to(news.since);
            session.set_lines_read(news.since);
        }
        self.news = Some(news).filter(|news| is_news || news.is_amiss());
        if let Some(news) = &self.news {
            shell.open_dialog(news.clone());
        }
        if let Some(notice) = notice {
            shell.open_dialog(Resumed::new(notice, passed_over));
        }
    }

    fn send(&mut self, turn: &TurnToSend, target: &Target, session: &mut Session, shell: &mut Shell) {
        let dialog = SendDialog::title_for(friend(session.game()).unwrap_or_default());
        let write = |theirs: Game| files::send(&Contents::Game(Box::new(theirs.to_saved())), target);
        if let Err(error) = session.hand_over(turn.standing_order, &turn.note, write) {
            return shell.error("Could not save the file", error);
        }
        shell.close_dialog(&dialog);
        self.news = None;
        session.select(None);
        session.set_saved(true);
        let path = target.path();
        shell.settings.remember(path);
        shell.notify(format!("Saved {}. Now send it to your friend, by mail or any other way.", file_name(path)));
    }

    /// For two players who share a computer: one hands the game over, and the other receives it.
    fn change_sides(&mut self, session: &mut Session, shell: &mut Shell) {
        let Some(holder) = holder(session.game()) else { return };
        match session.hand_over(session.game().stance(holder), "", Ok::<_, FileError>) {
            Ok(theirs) => self.open(theirs, holder.enemy(), Reopening::GoOn, session, shell),
            Err(error) => shell.error("Could not change sides", error),
        }
    }
}

fn begin(own: Side, session: &mut Session, computers: &mut Computers, shell: &mut Shell) {
    let mut game = session.game().clone();
    match KeptCopy::begin(shell.settings.folder(), &mut game, own) {
        Ok(kept) => {
            if session.may_change_players() {
                computers.set_levels([None; 2], session, shell);
            }
            if let Some(warning) = crate::live::warning_of_second_sequel(shell.settings.folder(), &game) {
                shell.error("This game has gone on by file before", warning);
            }
            session.replace_game(game, Some(kept));
            session.set_saved(false);
            session.is_umpiring = false;
        }
        Err(error) => shell.error("Could not begin play by file", error),
    }
}

fn holder(game: &Game) -> Option<Side> {
    Some(game.by_file()?.holder)
}

/// The name of the other player's side.
fn friend(game: &Game) -> Option<&str> {
    Some(game.scenario()[holder(game)?.enemy()].name.as_str())
}
