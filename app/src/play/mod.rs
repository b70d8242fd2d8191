//! The Play tab. It holds no rule: it asks the game, and shows what that says.
//!
//! Each folder imports only those above it.
//!
//! | Folder | Holds |
//! |---|---|
//! | `session` | The game, the one way into it, its picture, the selection, and which mode is on. |
//! | `widgets` | Cards about the map, marks, odds and dice. |
//! | `animation` | What each event looks like. |
//! | `modes` | A type for each mode, with its state, its pointer and keys, and its advice. |
//! | `panels` | The parts of the window. |

mod animation;
mod modes;
mod panels;

mod session;
mod tab;
mod widgets;

#[cfg(browser)]
pub(crate) use modes::computer::in_worker;

use crate::battle::{audience_of, keeps_secrets};
use crate::live::Joined;
use crate::platform::randomness::fresh_seed;
use crate::ui::{NewGame, PlayRequest, Shell};
use modes::Modes;
use modes::opening::Opening;
use panels::map_area::MapArea;
use panels::side_panel::SidePanel;
use rules::{Action, Dice, Draft, Game, Scenario, Side, Stance};
use session::Session;
use std::sync::Arc;

pub(crate) struct Play {
    session: Session,
    modes: Modes,
    side_panel: SidePanel,
    map_area: MapArea,
}

pub(crate) fn ask_for_invitation(shell: &mut Shell) {
    shell.open_dialog(modes::live::JoinDialog::new(None, shell));
}

impl Play {
    fn with(session: Session) -> Self {
        Self { session, modes: Modes::default(), side_panel: SidePanel::default(), map_area: MapArea::default() }
    }

    pub(crate) fn new(game: Game) -> Self {
        Self::with(Session::new(game))
    }

    /// A new game between two people.
    fn start(scenario: Arc<Scenario>) -> Self {
        let mut game = Game::new(scenario, Dice::seeded(fresh_seed()));
        for side in Side::BOTH {
            game.set_stance(side, Stance::Ask);
        }
        let mut play = Self::new(game);
        play.modes.opening = Opening::open();
        play
    }

    /// `last` is the game that it replaces.
    pub(crate) fn of_new_game(new: NewGame, last: Option<&Self>) -> Self {
        match new {
            NewGame::Guided(game) => Self::with(Session::guided(game)),
            NewGame::Start(scenario) => Self::start(scenario),
            NewGame::StartWithSamePlayers(scenario) => Self::start(scenario).with_players_of(last),
            NewGame::Rematch(scenario) => {
                let mut play = Self::start(scenario).with_players_of(last);
                play.modes.computers.change_sides();
                play
            }
            NewGame::Watch(game) => {
                let mut play = Self::new(*game);
                play.modes.replay.watch_from_start(&mut play.session);
                play
            }
            NewGame::PlayOn(game) => {
                let mut play = Self::new(*game).with_players_of(last);
                play.session.set_saved(false);
                play
            }
            NewGame::Joined(Joined { game, line, status }) => {
                let mut play = Self::new(*game);
                play.session.connect(line, status, None);
                play.session.set_saved(false);
                play.modes.opening = Opening::open();
                play
            }
        }
    }

    /// Takes the line if its game is the one that is open here. Returns whether it is.
    pub(crate) fn goes_on_with(&mut self, joined: &Joined) -> bool {
        let is_same = self.session.connection.is_none() && self.session.catch_up_with(&joined.game);
        if is_same {
            self.session.connect(joined.line.clone(), joined.status.clone(), None);
        }
        is_same
    }

    /// Takes the news of a live game.
    pub(crate) fn listen(&mut self, shell: &mut Shell) {
        self.modes.live.listen(&mut self.session, shell);
    }

    pub(crate) fn calls_for_attention(&self) -> bool {
        self.modes.live.calls_for_attention()
    }

    fn with_players_of(mut self, last: Option<&Self>) -> Self {
        if let Some(last) = last {
            self.modes.computers = last.modes.computers.for_next_game();
        }
        self
    }

    pub(crate) fn game(&self) -> &Game {
        self.session.game()
    }

    /// The scenario, without what is kept from whoever has the screen.
    pub(crate) fn draft_as_seen(&self) -> Draft {
        self.game().scenario().draft().shown_to(self.session.audience())
    }

    pub(crate) fn keeps_a_friends_secrets(&self) -> bool {
        keeps_secrets(self.game())
    }

    /// Whether the draft is this game's scenario as its one player here is told it.
    pub(crate) fn is_told(&self, draft: &Draft) -> bool {
        *draft == self.game().scenario().draft().shown_to(audience_of(self.game().viewer_here()))
    }

    /// Gives an order or an answer as a click would. Returns whether the game took it.
    pub(crate) fn act(&mut self, action: Action, shell: &mut Shell) -> bool {
        self.session.give(action, shell)
    }

    pub(crate) fn carry_out(&mut self, request: PlayRequest, shell: &mut Shell) {
        let Self { session, modes, .. } = self;
        match request {
            PlayRequest::Give(order) => _ = session.give(order, shell),
            PlayRequest::EndPhase => _ = modes.commanding.end_phase(session, shell),
            PlayRequest::PreviewAllFire => modes.commanding.preview_all_fire(session),
            PlayRequest::Umpire => session.is_umpiring = true,
            PlayRequest::GoTo(lines) => session.playback.go_to(lines),
            PlayRequest::WatchSince(line) => session.playback.watch_since(line),
            PlayRequest::OpenJournal(photographs) => panels::journal::open(photographs, session, shell),
            PlayRequest::SetJournal(journal) => session.set_journal(journal),
            PlayRequest::ByFile(request) => modes.by_file.carry_out(request, session, &mut modes.computers, shell),
            PlayRequest::Live(request) => modes.live.carry_out(request, session, shell),
        }
    }
}
