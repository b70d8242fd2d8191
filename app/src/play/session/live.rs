//! In a live game an input goes down the line, and changes the game only when it comes back as an act.

use super::Session;
use super::eyes::Eyes;
use super::input::is_setting;
use crate::live::{Line, State, Status, Ticket};
use crate::ui::Shell;
use rules::{Act, ChainedAct, Game, Input, Piece, Waiting};
use std::rc::Rc;

pub struct Connection {
    pub line: Rc<Line>,
    pub status: Status,
    awaited: Vec<Awaited>,
    /// Whether the dice that the game waits for are those of this player's own input.
    is_rolling_own: bool,
}

struct Awaited {
    ticket: Ticket,
    input: Input,
    /// The piece whose order an undo will take back.
    undone: Option<Piece>,
}

impl Session {
    /// `game` is the copy that the line's acts go on from. None if that is the game here.
    pub fn connect(&mut self, line: Rc<Line>, status: Status, game: Option<Game>) {
        if let Some(game) = game {
            self.replace_game(game, None);
        }
        self.is_umpiring = false;
        self.connection = Some(Connection { line, status, awaited: Vec::new(), is_rolling_own: false });
    }

    /// Goes on to a later copy of this live game, with this player's own goals and notes. False if it is none.
    pub fn catch_up_with(&mut self, later: &Game) -> bool {
        let mut game = self.game.clone();
        let holder = later.live().and_then(|live| Some(live.seating().get(live.holder?)?.key));
        let is_alike = game.catch_up_with(later);
        if is_alike {
            game.hold_live_as(holder);
            self.replace_game(game, None);
        }
        is_alike
    }

    /// Takes what was still on its way, and closes the line.
    pub fn hang_up(&mut self, shell: &Shell) {
        if self.connection.take().is_some() {
            self.batch = None;
            let mut game = self.game.clone();
            crate::live::take_up(shell.settings.folder(), &mut game);
            if game.live().map(|live| live.digest()) != self.game.live().map(|live| live.digest()) {
                self.replace_game(game, None);
            }
        }
    }

    pub fn is_line_open(&self) -> bool {
        self.connection.as_ref().is_some_and(|connection| connection.status.state == State::Playing)
    }

    pub(super) fn is_awaiting_line(&self) -> bool {
        self.connection.iter().flat_map(|connection| &connection.awaited).any(|awaited| !is_setting(&awaited.input))
    }

    /// Whether a live game has nothing for this player to do. One who has ended his orders may still give more.
    pub(super) fn waits_for_friends(&self) -> bool {
        self.game.live().is_some_and(|live| {
            let is_own = match self.game.waiting() {
                Waiting::Order(side) => live.own_side() == Some(side) && live.seating().is_full(),
                _ => self.game.is_holders_move() && !self.is_awaiting_line(),
            };
            !is_own || !self.is_line_open()
        })
    }

    pub(super) fn give_live(&mut self, input: Input, undone: Option<Piece>, shell: &mut Shell) -> bool {
        let acts = match self.game.acts_for(&input) {
            _ if !self.is_line_open() => Err("That must wait until the other players are connected.".to_owned()),
            acts => acts.map_err(|refusal| refusal.to_string()),
        };
        match (acts, &mut self.connection) {
            (Ok(acts), Some(Connection { line, awaited, .. })) => {
                let tickets = acts.into_iter().map(|act| line.act(&self.game, act));
                awaited.extend(tickets.map(|ticket| Awaited { ticket, input: input.clone(), undone }));
                true
            }
            (acts, _) => {
                acts.err().into_iter().for_each(|cause| shell.notify(cause));
                false
            }
        }
    }

    /// For what is no input of the game's, such as a change of seats.
    pub fn act(&self, act: Act) {
        if let Some(connection) = &self.connection {
            connection.line.act(&self.game, act);
        }
    }

    pub fn take_answer(&mut self, ticket: Ticket, verdict: Result<(), String>, shell: &mut Shell) {
        let Some(connection) = &mut self.connection else { return };
        let awaited = connection.awaited.extract_if(.., |awaited| awaited.ticket == ticket).next();
        match (verdict, awaited) {
            (Err(cause), _) => shell.notify(cause),
            (Ok(()), Some(Awaited { input, undone, .. })) => {
                connection.is_rolling_own = matches!(self.game.waiting(), Waiting::Dice(_));
                self.follow_input(&input, Ok(()), undone, shell);
            }
            (Ok(()), None) => {}
        }
    }

    pub fn take_act(&mut self, act: &ChainedAct, shell: &mut Shell) {
        let (entries, acting, viewer) =
            (self.game.entry_count(), self.game.waiting().acting(), self.game.viewer_here());
        if let Err(refusal) = self.game.take_act(&act.signed) {
            self.connection = None;
            return shell.error("Live play has stopped", refusal);
        }
        // A watcher who takes a seat has another log.
        if self.game.viewer_here() != viewer && self.game.scenario().has_secrets() {
            self.eyes = Eyes::new(&self.game);
            self.start_showing_afresh();
        }
        self.refresh();
        if self.game.entry_count() < entries {
            self.follow_undo();
        }
        // A teammate's orders must not spoil one that is half made here.
        let is_settled = !matches!(self.game.waiting(), Waiting::Dice(_));
        let was_own = is_settled && self.connection.as_mut().is_some_and(|own| std::mem::take(&mut own.is_rolling_own));
        let has_changed_hands = acting.zip(self.game.waiting().acting()).is_some_and(|(was, is)| was != is);
        if was_own || has_changed_hands {
            self.select(self.selected().filter(|&piece| self.stays_selected(piece)));
        }
    }
}
