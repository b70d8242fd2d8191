//! The Play tab. It holds no rule: it asks [`Game`] and its situation, and shows what they say.

mod animation;
mod bar;
mod callout;
mod card;
mod chances;
mod computer;
mod dice;
mod facts;
mod field;
mod hooks;
mod marks;
mod orders;
mod panes;
mod powder;
mod question;
mod result;
mod side_panel;
mod tab;
mod table;
mod tip;
mod warnings;

pub(crate) use computer::level_name;

use crate::map::MapView;
use crate::shell::Shell;
use animation::Playback;
use chances::Chances;
use computer::Players;
use facts::{Facts, Shown};
use field::Pointed;
use orders::Orders;
use panes::Panes;
use rules::{Answer, Dice, Game, Order, Piece, Scenario, Side, Stance, Waiting};
use std::cell::RefCell;
use std::hash::{BuildHasher, RandomState};
use std::rc::Rc;

pub(crate) struct Play {
    game: Game,
    /// The revision that is on disk, or that needs no saving.
    saved: Option<u64>,
    facts: RefCell<Rc<Facts>>,
    shown: RefCell<Option<Rc<Shown>>>,
    playback: Playback,
    chances: Chances,
    map: MapView,
    selected: Option<Piece>,
    /// Next unit goes on from here, so as not to come back at once to those that were passed over.
    last_selected: Option<Piece>,
    orders: Orders,
    /// The Black Powder order that is being drawn.
    desk: Option<powder::Desk>,
    panes: Panes,
    players: Players,
    table: table::Table,
    /// What the side panel asks the map to show in this frame.
    pointed: Option<Pointed>,
    /// The game when the screen last caught up with it, so that warnings do not give away what is still to be seen.
    warned: Option<Rc<Facts>>,
    result: result::Card,
    /// Only a narrow window offers to hide it.
    is_panel_hidden: bool,
    /// In the last frame, a button or a list beside the map had the keyboard.
    was_focus_beside_map: bool,
}

/// All that a player can do to a game.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Input {
    Order(Order),
    Answer(Answer),
    Face(String),
    Undo,
    Redo,
}

impl From<Order> for Input {
    fn from(order: Order) -> Self {
        Self::Order(order)
    }
}

impl From<Answer> for Input {
    fn from(answer: Answer) -> Self {
        Self::Answer(answer)
    }
}

fn fresh_seed() -> u64 {
    RandomState::new().hash_one(())
}

impl Play {
    /// A new game between two people.
    pub(crate) fn start(scenario: Scenario) -> Self {
        let mut game = Game::new(scenario, Dice::seeded(fresh_seed()));
        Side::BOTH.into_iter().for_each(|side| game.set_stance(side, Stance::Ask));
        Self::new(game)
    }

    pub(crate) fn new(game: Game) -> Self {
        Self {
            saved: Some(game.revision()),
            facts: RefCell::new(Rc::new(Facts::of(&game))),
            shown: RefCell::default(),
            playback: Playback::after(game.log().len()),
            chances: Chances::default(),
            map: MapView::default(),
            selected: None,
            last_selected: None,
            orders: Orders::default(),
            desk: None,
            panes: Panes::default(),
            players: Players::default(),
            table: table::Table::default(),
            pointed: None,
            warned: None,
            result: result::Card::default(),
            is_panel_hidden: false,
            was_focus_beside_map: false,
            game,
        }
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    /// The one way in which orders, answers and faces reach the game. Returns whether it took this one.
    fn give(&mut self, input: impl Into<Input>, shell: &mut Shell) -> bool {
        let input = input.into();
        if !self.allows(&input, shell) {
            return false;
        }
        let last_ordered = self.last_ordered();
        let outcome = match &input {
            Input::Order(order) => self.game.order(order),
            Input::Answer(answer) => self.game.answer(*answer),
            Input::Face(face) => self.game.give_face(face),
            Input::Undo => self.game.undo(),
            Input::Redo => self.game.redo(),
        };
        if let Err(refusal) = outcome {
            shell.notify(refusal.to_string());
            return false;
        }
        self.playback.follow(self.game.log().len());
        if input == Input::Undo {
            self.playback.show_present();
            self.panes.forget_log();
            self.select(last_ordered);
        } else if matches!(self.game.waiting(), Waiting::Order(_) | Waiting::Over(_)) {
            self.keep_selection_if_able();
        } else {
            self.orders.reset();
        }
        self.last_selected.take_if(|_| matches!(input, Input::Order(Order::End | Order::NextPhase)));
        self.result = result::Card::default();
        self.track_undo(None);
        shell.repaint();
        true
    }

    fn last_ordered(&self) -> Option<Piece> {
        let line = self.game.order_of(self.game.entry_count() - 1)?;
        Order::parse(line, self.game.scenario()).ok()?.piece()
    }

    /// The side whose order is awaited from somebody at this screen.
    fn commanding(&self) -> Option<Side> {
        match self.game.waiting() {
            Waiting::Order(side) if self.is_person(side) && !self.playback.is_past() && !self.is_umpiring() => {
                Some(side)
            }
            _ => None,
        }
    }

    /// Whether the piece's orders are awaited from somebody at this screen.
    fn commands(&self, piece: Piece) -> bool {
        self.commanding() == Some(self.game.scenario().side_of(piece))
    }

    fn select(&mut self, piece: Option<Piece>) {
        (self.selected, self.last_selected) = (piece, piece.or(self.last_selected));
        self.desk = None;
        self.orders.reset();
    }

    /// A piece with nothing left to do lets go of the selection, but an enemy that is being looked at keeps it.
    fn keep_selection_if_able(&mut self) {
        let (facts, ordered) = (self.facts(), self.last_ordered());
        let is_spent = |&piece: &Piece| {
            let is_watched = !self.is_person(facts.view.active.unwrap_or(Side::First)) && ordered.is_some();
            !is_watched && facts.orders_for(piece).is_empty()
        };
        self.select(self.selected.filter(|piece| !is_spent(piece)));
    }

    /// The next piece in file order that can still act.
    fn select_next(&mut self) {
        let facts = self.facts();
        let able = || facts.able().iter().map(|able| able.piece);
        let last = self.last_selected.filter(|&piece| Some(facts.scenario.side_of(piece)) == facts.view.active);
        let next = able().find(|&piece| Some(piece) > last).or_else(|| able().next());
        match next {
            Some(piece) => self.take_up(piece),
            None => self.select(None),
        }
    }

    /// Selects a piece from a list or by a key, and has the map ready for its order.
    fn take_up(&mut self, piece: Piece) {
        self.select(Some(piece));
        self.facts().place_of(piece).into_iter().for_each(|hex| self.map.point_at(hex));
        self.map.take_keys();
    }
}
