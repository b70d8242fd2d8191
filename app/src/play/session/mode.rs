//! What the tab is doing. It follows from the game, so no mode can be left on by mistake.

use super::Session;
use rules::{DiceCall, Piece, Seat, Side, Waiting};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// The screen shows the past, or a view that is not the player's in turn.
    Replaying,
    Umpiring,
    /// A person here gives this side's orders.
    Commanding(Side),
    /// A large game is still working through the last order.
    CarryingOut,
    /// A person here must answer a question.
    Answering,
    EnteringDice(DiceCall),
    /// The game awaits the other person at this screen, and the view is not yet his.
    HandingOver,
    WaitingForComputer,
    /// Nothing can happen until the other player of a game by file has had it.
    WaitingForFile,
    /// A live game waits for another player, or for the line.
    WaitingForFriends,
    Over,
}

impl Session {
    pub fn mode(&self) -> Mode {
        match self.game.waiting() {
            _ if self.is_curtain_down() => Mode::HandingOver,
            _ if self.playback.is_past() || self.is_view_borrowed() => Mode::Replaying,
            Waiting::Over(_) => Mode::Over,
            _ if self.next_viewer() != self.viewer() => Mode::HandingOver,
            _ if self.waits_for_friends() => Mode::WaitingForFriends,
            Waiting::Dice(call) if self.game.has_real_dice(call.side) => Mode::EnteringDice(call),
            // The umpire waits for an open question or die, like everybody else.
            Waiting::Order(_) if self.is_umpiring => Mode::Umpiring,
            Waiting::Order(side) if self.game.is_played_here(side) => {
                if self.is_giving_together() {
                    Mode::CarryingOut
                } else {
                    Mode::Commanding(side)
                }
            }
            Waiting::Answer(question) if self.game.is_played_here(question.side) => Mode::Answering,
            waiting => match waiting.acting().map(|side| self.game.seat(side)) {
                Some(Seat::Computer) => Mode::WaitingForComputer,
                _ => Mode::WaitingForFile,
            },
        }
    }

    /// The side whose order is awaited from somebody at this screen.
    pub fn commanding(&self) -> Option<Side> {
        if let Mode::Commanding(side) = self.mode() { Some(side) } else { None }
    }

    /// Whether the piece belongs to that side, and to no other player of it.
    pub fn commands(&self, piece: Piece) -> bool {
        self.commanding() == Some(self.game.scenario().side_of(piece)) && !self.game.is_teammates(piece)
    }
}
