//! Who plays each side, and the one way into a game: [`Game::submit`].

use super::Game;
use super::by_file::Stage;
use super::goals::Goals;
use super::waiting::Waiting;
use crate::base::{Refusal, Side};
use crate::order::{Answer, Order, Stance};

/// Who gives a side's orders and answers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Seat {
    /// Somebody at this screen or this command line. He also rolls the real dice, umpires and may end the game.
    #[default]
    Person,
    Computer,
    /// The other player of a game by file, and in a live game whoever plays a side that is not the holder's.
    Distant,
}

/// All that a seat can do to a game.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Order(Order),
    /// An order that is undone together with the one before it.
    JoinedOrder(Order),
    Answer(Answer),
    /// One real die, as a number or a colour.
    DieFace(String),
    Reactions(Side, Stance),
    RealDice(Side, bool),
    /// A remark, and the side whose player made it.
    Note(Option<Side>, String),
    Goals(Goals),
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

#[doc(hidden)]
impl Game {
    pub fn seat(&self, side: Side) -> Seat {
        let is_distant = self.by_file.as_ref().is_some_and(|by_file| by_file.holder != side)
            || self.live().is_some_and(|live| live.own_side() != Some(side));
        if is_distant { Seat::Distant } else { self.seats[side] }
    }

    /// Whether the side's orders and answers are for a person here to give. None are while a game by file is away.
    pub fn is_played_here(&self, side: Side) -> bool {
        self.seat(side) == Seat::Person && !matches!(self.stage(), Some(Stage::Sent | Stage::Finished))
    }

    pub fn set_seat(&mut self, side: Side, seat: Seat) {
        self.seats[side] = seat;
    }

    /// Checks that the input is the seat's to give, and carries it out as far as it can go.
    pub fn submit(&mut self, seat: Seat, input: Input) -> Result<(), Refusal> {
        self.check_right(seat, &input)?;
        match input {
            Input::Order(order) => self.take_order(&order, false)?,
            Input::JoinedOrder(order) => self.take_order(&order, true)?,
            Input::Answer(answer) => self.take_answer(answer)?,
            Input::DieFace(face) => self.take_face(&face)?,
            Input::Reactions(side, stance) => self.change_stance(side, stance),
            Input::RealDice(side, real) => self.change_real_dice(side, real),
            Input::Note(side, text) => self.add_note(side, &text),
            Input::Goals(goals) => self.set_goals(goals),
            Input::Undo => self.take_back()?,
            Input::Redo => self.give_again()?,
        }
        Ok(())
    }

    fn check_right(&self, seat: Seat, input: &Input) -> Result<(), Refusal> {
        match (input, self.waiting()) {
            (Input::Goals(_), _) => Ok(()),
            _ if self.live().is_some() => Err(Refusal::plain("This game is played live. Host it or join it to go on.")),
            (Input::Order(_) | Input::JoinedOrder(_), _) if self.pause.is_some() => Err(self.not_now()),
            (Input::Order(order) | Input::JoinedOrder(order), Waiting::Order(side)) => {
                self.check_order_by_file(order, side)?;
                let anyone_may_give = matches!(order, Order::Umpire(_) | Order::Call | Order::Concede(_));
                if anyone_may_give && seat == Seat::Person { Ok(()) } else { self.check_plays(seat, side) }
            }
            (Input::Answer(answer), Waiting::Answer(question)) if question.choices.contains(answer) => {
                self.check_holder(question.side)?;
                self.check_plays(seat, question.side)
            }
            (&Input::Reactions(side, _), _) => self.check_holder(side),
            (Input::DieFace(_) | Input::RealDice(..), _) => self.check_own_dice(),
            _ => Ok(()),
        }
    }

    fn check_plays(&self, seat: Seat, side: Side) -> Result<(), Refusal> {
        let player = match self.seat(side) {
            own if own == seat => return Ok(()),
            Seat::Person => "a person here",
            Seat::Computer => "the computer",
            Seat::Distant => "a distant player",
        };
        Err(Refusal::plain(format!("The side {} is played by {player}.", self.scenario[side].name)))
    }

    /// If the game was waiting for this side's dice and they are real no longer, it rolls them and goes on.
    pub fn set_real_dice(&mut self, side: Side, real: bool) {
        self.submit(Seat::Person, Input::RealDice(side, real)).ok();
    }
}

/// What a person does.
impl Game {
    /// Carries the order out as far as it can go.
    pub fn order(&mut self, order: &Order) -> Result<(), Refusal> {
        self.submit(Seat::Person, Input::Order(order.clone()))
    }

    /// Answers the open question with one of its choices.
    pub fn answer(&mut self, answer: Answer) -> Result<(), Refusal> {
        self.submit(Seat::Person, Input::Answer(answer))
    }

    /// One real die, as a number or a colour of the CnC die.
    pub fn give_face(&mut self, face: &str) -> Result<(), Refusal> {
        self.submit(Seat::Person, Input::DieFace(face.to_owned()))
    }

    /// At any time. With a question open it holds from the next offer. By file, only the holder's can be set.
    pub fn set_stance(&mut self, side: Side, stance: Stance) {
        self.submit(Seat::Person, Input::Reactions(side, stance)).ok();
    }

    /// Adds a player's remark to the record and the log.
    pub fn note(&mut self, side: Option<Side>, text: &str) {
        self.submit(Seat::Person, Input::Note(side, text.to_owned())).ok();
    }

    pub fn undo(&mut self) -> Result<(), Refusal> {
        self.submit(Seat::Person, Input::Undo)
    }

    pub fn redo(&mut self) -> Result<(), Refusal> {
        self.submit(Seat::Person, Input::Redo)
    }
}
