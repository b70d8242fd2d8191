//! What a host and a guest do alike for the player at their end: his acts, his dice and what he is told.

use crate::allowance::Allowance;
use crate::end::{Happening, LinkId, Output, Status, Ticket};
use crate::parcel::parts_of;
use crate::wire::{Frame, Message, cost_of};
use rules::{Act, ChainedAct, Game, PlayerIx, Refusal, Signer, Waiting};
use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

/// Longer than a broken line takes to be noticed, so that only an end that still answers is blamed.
const PATIENCE_FOR_A_SHARE: Duration = Duration::from_secs(20);
/// For the other end's copy, once the two are known to differ.
pub(crate) const PATIENCE_FOR_A_COPY: Duration = Duration::from_secs(120);

struct Wish {
    ticket: Ticket,
    seen: usize,
    act: Act,
}

pub(crate) struct OwnPart {
    pub signer: Signer,
    pub now: Duration,
    pub outputs: Vec<Output>,
    wishes: VecDeque<Wish>,
    pace: Allowance,
    told: Option<Status>,
    /// The length of the chain when it began to wait for dice, and since when that has been.
    dice_wait: Option<(usize, Duration)>,
}

/// These are taken even while play is held.
pub(crate) fn is_about_seats(act: &Act) -> bool {
    act.is_for_host() || matches!(act, Act::Sit(..) | Act::Brigade(..))
}

pub(crate) fn length_of(game: &Game) -> usize {
    game.live().map_or(0, |live| live.acts().len())
}

pub(crate) fn name_in(game: &Game, player: PlayerIx) -> String {
    game.live().map_or("Somebody", |live| live.seating().name(player)).to_owned()
}

/// Whoever took up `copy` on a new computer when it was already behind the `other`, if it has no play since.
pub(crate) fn late_host(copy: &Game, other: &Game) -> Option<PlayerIx> {
    let (copy, other) = copy.live().zip(other.live())?;
    let shared = copy.acts().iter().zip(other.acts()).take_while(|(own, other)| own == other).count();
    let since = &copy.acts()[shared..];
    let first = &since.first()?.signed;
    let admits_himself = matches!(first.act, Act::Admit(key, _) if copy.seating().player_with(key) == Some(first.by));
    let is_no_play = |act: &Act| is_about_seats(act) || matches!(act, Act::Pledge { .. });
    let is_behind = (1..other.acts().len()).contains(&shared) && since.iter().all(|act| is_no_play(&act.signed.act));
    (admits_himself && is_behind).then_some(first.by)
}

/// Why another player's act was refused. In a game with secrets, the rule could tell of hidden troops.
pub(crate) fn reason_of(game: &Game, refusal: &Refusal) -> String {
    if game.scenario().has_secrets() { String::new() } else { format!(" ({})", refusal.reason.trim_end_matches('.')) }
}

/// Says where play has stopped, and why.
pub(crate) fn difference(own: &Game, theirs: Option<&Game>, whose: &str, cause: &str) -> Output {
    let step = theirs.map_or(own.entry_count() - 1, |theirs| own.first_step_to_differ(theirs));
    let order = own.order_of(step).or(theirs.and_then(|theirs| theirs.order_of(step)));
    let order = order.filter(|_| !own.scenario().has_secrets()).map(|order| format!(" (“{}”)", rules::clipped(order)));
    let words = match theirs {
        Some(theirs) if late_host(own, theirs).is_some() => {
            format!(
                "Play cannot go on from your copy, since {whose}'s has gone further. He should host, and you join him."
            )
        }
        Some(theirs) if late_host(theirs, own).is_some() => {
            format!(
                "Play cannot go on from {whose}'s copy, since yours has gone further. You should host, and he join you."
            )
        }
        _ => format!(
            "Play has stopped at step {step}{}: your copy differs from {whose}'s.{cause}",
            order.unwrap_or_default()
        ),
    };
    Output::Differs { words, theirs: theirs.cloned().map(Box::new) }
}

impl Wish {
    /// Whether orders have been taken back or asked about since, so that it might now mean something else.
    fn is_stale(&self, game: &Game) -> bool {
        let since = game.live().and_then(|live| live.acts().get(self.seen..)).unwrap_or_default();
        let is_setting = is_about_seats(&self.act) || matches!(self.act, Act::Reactions(_) | Act::Note(_));
        let is_consent = matches!(self.act, Act::Consent(_));
        !is_setting
            && since.iter().any(|act| match act.signed.act {
                Act::Undo | Act::Consent(true) => true,
                Act::Ask(_) => is_consent,
                _ => false,
            })
    }
}

impl OwnPart {
    pub fn new(signer: Signer) -> Self {
        let (outputs, wishes) = Default::default();
        Self { signer, now: Duration::ZERO, outputs, wishes, pace: Allowance::OWN, told: None, dice_wait: None }
    }

    pub fn send(&mut self, link: LinkId, frame: impl Into<Frame>) {
        self.outputs.push(Output::Send(link, frame.into().to_bytes()));
    }

    pub fn send_game(&mut self, link: LinkId, game: &Game) {
        match parts_of(game) {
            Ok(parts) => parts.into_iter().for_each(|part| self.send(link, part)),
            Err(cause) => self.notify(cause),
        }
    }

    pub fn tell(&mut self, happening: Happening) {
        self.outputs.push(Output::Tell(happening));
    }

    pub fn notify(&mut self, words: String) {
        self.tell(Happening::Notice(words));
    }

    /// Ends the handling of an event.
    pub fn finish(&mut self, status: Status) -> Vec<Output> {
        if self.told.as_ref() != Some(&status) {
            self.told = Some(status.clone());
            self.tell(Happening::Status(status));
        }
        std::mem::take(&mut self.outputs)
    }

    /// Shows a line of chat or a pointer at this end. Returns false for one that comes too fast to be sent.
    pub fn show_own(&mut self, message: &Message) -> bool {
        let may_send = self.pace.spend(message.cost(), self.now);
        if may_send {
            self.show(message);
        } else {
            self.notify("That was not sent, since it came too fast.".to_owned());
        }
        may_send
    }

    pub fn show(&mut self, message: &Message) {
        match *message {
            Message::Chat(player, ref text) => self.tell(Happening::Chat(player, text.clone())),
            Message::Point(player, hex) => self.tell(Happening::Point(player, hex)),
            Message::Left(player) => self.tell(Happening::Left(player)),
            _ => {}
        }
    }

    pub fn wish(&mut self, ticket: Ticket, seen: usize, act: Act) {
        self.wishes.push_back(Wish { ticket, seen, act });
    }

    /// What this player has to put into the chain as it stands. It stays his wish until it is there, or is refused.
    pub fn next_act(&mut self, game: &Game, is_held: bool) -> Option<Act> {
        let live = game.live()?;
        if let Some(act) = game.dice_due_from(&self.signer).filter(|_| !is_held) {
            self.outputs.push(Output::Sync);
            return Some(act);
        }
        let must_wait = |act: &Act| {
            is_held || matches!(game.waiting(), Waiting::Dice(_)) || act.is_order() && !live.seating().is_full()
        };
        loop {
            let first = self.wishes.front().filter(|wish| !must_wait(&wish.act)).map(|_| 0);
            let index = self.wishes.iter().position(|wish| is_about_seats(&wish.act)).or(first)?;
            let wish = &self.wishes[index];
            let verdict = match wish.is_stale(game) {
                true => Err("The game has changed since you chose that, so it was not done.".to_owned()),
                false => game.judge(live.holder?, &wish.act).map_err(|refusal| refusal.to_string()),
            };
            if verdict.is_ok() {
                return self.pace.spend(cost_of(&wish.act), self.now).then(|| wish.act.clone());
            }
            self.answer(index, verdict);
        }
    }

    pub fn has_wish_for_host(&self) -> bool {
        self.wishes.iter().any(|wish| wish.act.is_for_host())
    }

    fn answer(&mut self, index: usize, verdict: Result<(), String>) {
        if let Some(wish) = self.wishes.remove(index) {
            self.tell(Happening::Answered(wish.ticket, verdict));
        }
    }

    /// `game` has just taken the act.
    pub fn follow(&mut self, game: &Game, act: &Arc<ChainedAct>) {
        let place = length_of(game) - 1;
        self.outputs.push(Output::Keep(place, act.clone()));
        self.tell(Happening::Act(act.clone()));
        if game.live().is_some_and(|live| live.holder == Some(act.signed.by))
            && let Some(index) = self.wishes.iter().position(|wish| wish.act == act.signed.act && wish.seen <= place)
        {
            self.answer(index, Ok(()));
        }
    }

    /// Those present who have kept back their part of the dice for too long. Each wait is reported once.
    pub fn withholders(&mut self, game: &Game, present: &[PlayerIx], is_held: bool) -> Vec<PlayerIx> {
        let is_rolling = matches!(game.waiting(), Waiting::Dice(_)) && !is_held;
        let mut awaited = if is_rolling { game.awaited_players() } else { Vec::new() };
        awaited.retain(|player| present.contains(player) && game.live().and_then(|live| live.holder) != Some(*player));
        awaited.dedup();
        let length = length_of(game);
        self.dice_wait = match self.dice_wait {
            _ if awaited.is_empty() => None,
            Some((began_at, since)) if began_at == length => Some((length, since)),
            _ => Some((length, self.now)),
        };
        if self.dice_wait.is_none_or(|(_, since)| self.now.saturating_sub(since) < PATIENCE_FOR_A_SHARE) {
            return Vec::new();
        }
        self.dice_wait = Some((length, Duration::MAX));
        for &player in &awaited {
            let name = name_in(game, player);
            self.notify(format!(
                "{name} is withholding his share of the dice. The order stands, and so does its roll."
            ));
        }
        awaited
    }
}
