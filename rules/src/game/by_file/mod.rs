//! Play by file: whose copy a game is, what he may do in it, and how it passes to the other player.
//!
//! A *stint* is all that a player does between receiving the game and handing it over. Its dice come from the share
//! that the other player showed last, and from a share of his own that he pledged a stint earlier. So the file that
//! he is sent gives no die by itself, and he has no choice of dice left to make.

mod audit;
mod copies;
mod hand_over;
mod rights;

pub use audit::Finding;

use super::Game;
use super::fair_dice::{FairDice, Pledge, Secret, Share};
use super::input_feed::DiceSupply;
use super::record::Moment;
use super::waiting::Waiting;
use crate::base::{Side, is_default};
use crate::order::Stance;
use serde::{Deserialize, Serialize};

/// How a side answers until its player has sent a file.
const FIRST_STANDING_ORDER: Stance = Stance::Auto;

/// What a game carries when its players take turns with one file.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ByFile {
    /// Tells this game from others of its scenario.
    pub id: u64,
    /// Whose copy this is.
    pub holder: Side,
    /// Where the first stint began.
    #[serde(default, skip_serializing_if = "is_default")]
    start: Moment,
    /// Whether it began in format 1, which had no pledges. Each side's first stint then rolls without one.
    #[serde(default, skip_serializing_if = "is_default")]
    inherited: bool,
    /// The end of each stint, in order.
    #[serde(default, skip_serializing_if = "is_default")]
    handovers: Vec<Handover>,
    /// How often each side has started a stint over, in the whole game.
    #[serde(default, skip_serializing_if = "is_default")]
    restarts: [u32; 2],
    /// Only in format 1: the steps that both players had.
    #[serde(default, skip_serializing_if = "is_default")]
    sealed: usize,
    /// Only in the holder's running program.
    #[serde(skip)]
    secret: Option<Secret>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Handover {
    from: Side,
    at: Moment,
    standing_order: Stance,
    /// His count of restarts by then.
    #[serde(default, skip_serializing_if = "is_default")]
    restarts: u32,
    /// For the dice of the stint that ends here, and of the one that begins.
    share: Share,
    /// Of the share that will end his next stint.
    pledge: Pledge,
}

/// Where a game by file stands for its holder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Playing,
    /// Nothing more can happen until the other player has had the file.
    ToSend,
    Sent,
    /// He has been sent the end of the game.
    Finished,
}

impl ByFile {
    /// The moment up to which both players have the record.
    fn shared_until(&self) -> Moment {
        self.start_of(self.handovers.len())
    }

    fn start_of(&self, stint: usize) -> Moment {
        stint.checked_sub(1).map_or(self.start, |before| self.handovers[before].at)
    }

    /// The same player's handover before this stint.
    fn own_handover_before(&self, stint: usize) -> Option<&Handover> {
        self.handovers.get(stint.checked_sub(2)?)
    }

    fn is_sent(&self) -> bool {
        self.handovers.last().is_some_and(|last| last.from == self.holder)
    }

    /// Whether the player was bound to this share before his stint began.
    fn was_pledged(&self, stint: usize, share: Share) -> bool {
        self.own_handover_before(stint).is_some_and(|before| before.pledge == share.pledge())
    }

    /// None for a player's first stint, in which he has pledged nothing yet.
    fn dice_of(&self, stint: usize, share: Share, rolled: usize) -> Option<FairDice> {
        let others = stint.checked_sub(1).map_or(share, |before| self.handovers[before].share);
        (stint >= 2 || self.inherited).then(|| FairDice::new([others, share], rolled))
    }

    /// The standing order that a side left last.
    pub fn standing_order(&self, side: Side) -> Option<Stance> {
        self.handovers.iter().rfind(|handover| handover.from == side).map(|handover| handover.standing_order)
    }

    /// Whether a side has ever sent the game.
    pub fn has_been_sent_by(&self, side: Side) -> bool {
        self.standing_order(side).is_some()
    }

    /// Format 1 does not say, so it is taken that such a game has.
    pub fn has_changed_hands(&self) -> bool {
        self.inherited || !self.handovers.is_empty()
    }

    /// Whether a player has still to pledge a share, which he does by sending the game once.
    pub(crate) fn awaits_pledges(&self) -> bool {
        self.handovers.len() < 2 && !self.inherited
    }

    pub(super) fn without_secret(&self) -> Self {
        Self { secret: None, ..self.clone() }
    }

    pub(super) fn bars_undo_of(&self, step: usize) -> bool {
        step < self.shared_until().steps
    }
}

#[doc(hidden)]
impl Game {
    pub fn by_file(&self) -> Option<&ByFile> {
        self.by_file.as_ref()
    }

    /// None unless it is played by file.
    pub fn stage(&self) -> Option<Stage> {
        let by_file = self.by_file.as_ref()?;
        let is_untouched = self.now() == by_file.shared_until();
        Some(match self.waiting() {
            _ if by_file.is_sent() => Stage::Sent,
            Waiting::Over(_) if is_untouched => Stage::Finished,
            waiting if waiting.acting() == Some(by_file.holder) => Stage::Playing,
            _ => Stage::ToSend,
        })
    }

    /// Takes up the `by_file` of a saved game, or says what is wrong with it.
    pub(super) fn resume_by_file(&mut self, mut by_file: ByFile) -> Result<(), &'static str> {
        if by_file.start == Moment::default() {
            let steps = std::mem::take(&mut by_file.sealed).clamp(1, self.record.len());
            by_file.start = Moment { steps, inputs: self.record[steps - 1].inputs.len() };
            by_file.inherited = true;
        }
        let moments = (0..=by_file.handovers.len()).map(|stint| by_file.start_of(stint));
        if by_file.start.steps == 0 || !moments.is_sorted() {
            return Err("Its handovers are out of order.");
        }
        if by_file.handovers.windows(2).any(|pair| pair[0].from == pair[1].from) {
            return Err("It has two handovers in a row from one side.");
        }
        if by_file.shared_until().steps > self.record.len() {
            return Err("Its record lacks steps that were handed over.");
        }
        self.by_file = Some(by_file);
        Ok(())
    }

    /// The seed is forgotten, and so are orders that were undone, since they may be the other player's.
    pub fn begin_by_file(&mut self, id: u64, holder: Side) {
        self.end_live();
        self.dice = DiceSupply::None;
        self.real_dice = [false; 2];
        // He could start new games until he won the first initiative, so that waits for both players' dice.
        if self.record.len() == 1 && self.live_spells.is_empty() {
            self.start_again();
        }
        self.change_stance(holder.enemy(), FIRST_STANDING_ORDER);
        let start = self.now();
        let handovers = Vec::new();
        let restarts = [0; 2];
        self.by_file =
            Some(ByFile { id, holder, start, inherited: false, handovers, restarts, sealed: 0, secret: None });
        self.undone.clear();
        self.revision += 1;
    }

    /// Makes it this side's copy. It rolls no dice until it is given his secret.
    pub fn set_holder(&mut self, holder: Side) {
        if let Some(by_file) = &mut self.by_file
            && by_file.holder != holder
        {
            by_file.holder = holder;
            by_file.secret = None;
            self.dice = DiceSupply::None;
            self.revision += 1;
        }
    }

    /// The dice that have fallen in the holder's present stint.
    pub fn dice_since_received(&self) -> usize {
        if let DiceSupply::Fair(dice) = &self.dice { dice.rolled() } else { 0 }
    }

    /// Gives the holder his dice, and rolls any that the game waits for.
    pub fn use_secret(&mut self, secret: Secret) {
        let Some(by_file) = &mut self.by_file else { return };
        by_file.secret = Some(secret);
        if by_file.is_sent() {
            return;
        }
        let stint = by_file.handovers.len();
        let since = by_file.shared_until();
        let rolled = since.dice_after(&self.record).count();
        if let Some(dice) = by_file.dice_of(stint, secret.share(by_file.id, stint as u64), rolled) {
            self.dice = DiceSupply::Fair(dice);
            if matches!(self.waiting(), Waiting::Dice(_)) {
                self.go_on(None);
            }
        }
    }
}
