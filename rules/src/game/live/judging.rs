//! Whether an act is a player's to do now. Every end judges alike, before it sends an act and when it gets one.

use super::Live;
use super::act::{Act, Favour, plain_name, plain_text};
use super::seating::PlayerIx;
use crate::base::{Piece, Refusal, Side};
use crate::game::Game;
use crate::game::seat::Input;
use crate::game::waiting::Waiting;
use crate::order::Order;

const LONGEST_ORDER_BYTES: usize = 32_000;

fn require(holds: bool, otherwise: &str) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(Refusal::plain(otherwise)) }
}

fn pieces_in(order: &Order) -> Vec<Piece> {
    match order {
        Order::Command { tasks, .. } => tasks.iter().map(|task| task.unit.into()).collect(),
        _ => order.piece().into_iter().collect(),
    }
}

#[doc(hidden)]
impl Game {
    pub(super) fn live_or_refusal(&self) -> Result<&Live, Refusal> {
        self.live().ok_or(Refusal::plain("This game is not played live."))
    }

    /// What the holder of a live game must send, to do what [`Game::submit`] does in any other.
    pub fn acts_for(&self, input: &Input) -> Result<Vec<Act>, Refusal> {
        let live = self.live_or_refusal()?;
        let (Some(holder), Some(own)) = (live.holder, live.own_side()) else {
            return Err(Refusal::plain("You are watching this game, and have no seat in it."));
        };
        let others = || Refusal::plain(format!("You play {} in this live game.", self.scenario[own].name));
        let acts = match input {
            Input::Order(Order::Call) => vec![Act::Ask(Favour::Call)],
            Input::Order(order @ Order::Concede(_)) => vec![Act::Order(order.to_line(&self.scenario))],
            Input::Order(_) | Input::JoinedOrder(_) | Input::Answer(_) | Input::Redo
                if self.waiting().acting() == Some(own.enemy()) =>
            {
                return Err(others());
            }
            Input::Order(order) => vec![Act::Order(order.to_line(&self.scenario))],
            Input::JoinedOrder(order) => vec![Act::JoinedOrder(order.to_line(&self.scenario))],
            Input::Answer(answer) => vec![Act::Answer(*answer)],
            &Input::Reactions(side, stance) if side == own => vec![Act::Reactions(stance)],
            Input::Reactions(..) => return Err(others()),
            Input::Note(_, text) => vec![Act::Note(plain_text(text))],
            Input::Undo => vec![Act::Undo],
            Input::Redo => self.acts_to_redo(),
            _ => return Err(Refusal::plain("A live game takes no dice but those that both sides make together.")),
        };
        let first = acts.first().ok_or(Refusal::plain("There is nothing to redo."))?;
        // A setting can wait for the dice, which come by themselves.
        if !matches!(first, Act::Reactions(_) | Act::Note(_)) {
            self.judge(holder, first)?;
        }
        Ok(acts)
    }

    fn acts_to_redo(&self) -> Vec<Act> {
        let entries =
            self.undone.iter().rev().enumerate().take_while(|(index, entry)| *index == 0 || entry.joins_previous);
        let act = |index: usize, line: String| if index == 0 { Act::Order(line) } else { Act::JoinedOrder(line) };
        entries.filter_map(|(index, entry)| Some(act(index, entry.order.clone()?))).collect()
    }

    /// It changes nothing, and looks at no signature.
    pub fn judge(&self, by: PlayerIx, act: &Act) -> Result<(), Refusal> {
        let live = self.live_or_refusal()?;
        let seating = live.seating();
        let admits_himself = matches!(act, Act::Admit(..)) && seating.next_place() == Some(by);
        require(admits_himself || seating.is_member(by), "That player has no part in this game.")?;
        let needs_dice = matches!(self.waiting(), Waiting::Dice(_));
        match act {
            _ if act.is_for_dice() => live.state.rolls.judge(by, act, needs_dice).map_err(Refusal::plain),
            Act::Host => Ok(()),
            _ if act.is_for_host() => {
                require(admits_himself || by == seating.host, "Only the host can do that.")?;
                self.judge_seating(live, by, act)
            }
            Act::Sit(..) | Act::Brigade(..) => self.judge_seating(live, by, act),
            // Whoever has seen one share may know the dice, so nothing may change what they decide.
            _ if needs_dice => Err(Refusal::plain("The dice of the last order are still to fall.")),
            _ => self.judge_play(live, by, act),
        }
    }

    fn judge_seating(&self, live: &Live, by: PlayerIx, act: &Act) -> Result<(), Refusal> {
        let seating = live.seating();
        let may_sit = |player: PlayerIx, side: Side| {
            require(seating.computer(side).is_none(), "The computer plays that side.")?;
            let knows_enemy = seating.get(player).is_some_and(|player| player.has_played == Some(side.enemy()));
            require(!knows_enemy || !self.scenario.has_secrets(), "Nobody can change sides in a game with secrets.")
        };
        match *act {
            Act::Admit(key, ref name) => {
                require(seating.next_place().is_some(), "The game has no room for another.")?;
                require(seating.player_with(key).is_none(), "That player has been admitted before.")?;
                require(*name == plain_name(name), "A name must be one short line.")
            }
            Act::Sit(side, _) => {
                require(seating.side_of(by).is_none() && seating.is_free(side), "That seat is taken.")?;
                may_sit(by, side)
            }
            Act::Seat(player, side) => {
                require(seating.is_member(player), "There is no such player.")?;
                side.map_or(Ok(()), |side| may_sit(player, side))
            }
            Act::Computer(side, ref level) => {
                require(seating.people_of(side).next().is_none(), "That side has a player.")?;
                require(level.as_ref().is_none_or(|level| *level == plain_name(level)), "There is no such level.")
            }
            Act::Remove(player) => require(seating.is_member(player) && player != by, "There is no such guest."),
            Act::Brigade(commander, player) => {
                let side = self.scenario.has(commander.into()).then(|| self.scenario.side_of(commander));
                require(side.is_some() && seating.side_of(player) == side, "That player is not on that side.")?;
                require(by == seating.host || seating.side_of(by) == side, "That brigade is not yours to give.")
            }
            _ => Ok(()),
        }
    }

    fn judge_play(&self, live: &Live, by: PlayerIx, act: &Act) -> Result<(), Refusal> {
        let seating = live.seating();
        let is_open = !self.is_over();
        match (act, self.waiting()) {
            (Act::Order(line) | Act::JoinedOrder(line), Waiting::Order(side)) => self.judge_order(live, by, line, side),
            (Act::Answer(answer), Waiting::Answer(question)) if question.choices.contains(answer) => {
                let owner = seating.owner(&self.scenario, question.unit.into());
                require(owner == Some(by), "That question is for another player.")
            }
            // In a game with secrets, the words of a question are for the side that is asked. Nor may the mover take
            // his order back meanwhile, or he could sound out an ambush by the pause.
            (Act::Order(_) | Act::JoinedOrder(_) | Act::Answer(_) | Act::Undo, Waiting::Answer(question))
                if !seating.acts_for(by, question.side) =>
            {
                Err(Refusal::plain("The other side has a question to answer."))
            }
            (Act::Order(_) | Act::JoinedOrder(_) | Act::Answer(_), _) => Err(self.not_now()),
            (Act::Consent(_), _) => {
                let asking_side = live.asked().and_then(|(asker, _)| seating.side_of(asker));
                require(asking_side.is_some_and(|side| seating.acts_for(by, side.enemy())), "Nothing is asked of you.")
            }
            _ if seating.side_of(by).is_none() => Err(Refusal::plain("A watcher has no seat in the game.")),
            (Act::Note(text), _) => require(*text == plain_text(text), "A note must be one line of plain text."),
            (Act::Undo, _) => {
                let is_own = self
                    .first_to_undo()
                    .is_some_and(|first| (first..self.record.len()).all(|step| self.is_own_order(live, by, step)));
                let limit = "Undo takes back only your own last order, and none in which a die fell or something new \
                             was seen. For more, ask the other side.";
                require(is_own && is_open, limit)
            }
            (Act::Ask(Favour::TakeBack), _) => {
                require(is_open && self.last_order_by(live, by).is_some(), "You have no order to take back.")
            }
            (Act::Ask(Favour::Call), Waiting::Order(_)) => {
                self.run.clone().begin_order(&self.scenario, &Order::Call).map(drop)
            }
            (Act::Ask(Favour::Call), _) => Err(Refusal::plain("A game can be called only between orders.")),
            _ => Ok(()),
        }
    }

    fn judge_order(&self, live: &Live, by: PlayerIx, line: &str, active: Side) -> Result<(), Refusal> {
        let seating = live.seating();
        require(line.len() <= LONGEST_ORDER_BYTES, "That order is too long.")?;
        let order = Order::parse(line, &self.scenario)?;
        let side = match order {
            Order::Umpire(_) => return Err(Refusal::plain("A live game has no umpire.")),
            Order::Call => return Err(Refusal::plain("Calling a live game needs the other side's consent.")),
            Order::Concede(side) => side,
            _ => active,
        };
        require(seating.acts_for(by, side), &format!("{} is played by another.", self.scenario[side].name))?;
        for piece in pieces_in(&order).into_iter().filter(|&piece| self.scenario.side_of(piece) == side) {
            if let Some(owner) = seating.owner(&self.scenario, piece).filter(|&owner| owner != by) {
                let (piece, owner) = (self.scenario.name_of(piece), seating.name(owner));
                return Err(Refusal::plain(format!("{piece} takes its orders from {owner}.")));
            }
        }
        let ends = matches!(order, Order::End | Order::NextPhase);
        require(!ends || !live.is_done(by), "You have ended your orders, and the rest of your side has not.")?;
        self.run.clone().begin_order(&self.scenario, &order).map(drop)
    }

    /// The host gives the computer's orders too, and those are not his own.
    pub(super) fn is_own_order(&self, live: &Live, player: PlayerIx, step: usize) -> bool {
        let author = step.checked_sub(live.start.steps).and_then(|index| live.state.authors.get(index));
        author == Some(&player) && live.seating().side_of(player) == Some(self.narrator.ordered_by(step))
    }

    /// The first step of the last orders that he gave together.
    pub(super) fn last_order_by(&self, live: &Live, player: PlayerIx) -> Option<usize> {
        let mut steps = (live.start.steps..self.record.len()).rev();
        steps.find(|&step| self.is_own_order(live, player, step) && !self.record[step].joins_previous)
    }
}
