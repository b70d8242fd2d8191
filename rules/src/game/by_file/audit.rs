//! Going through a stint for whatever its player had no right to do.

use super::rights::{Overstep, forbids};
use super::{ByFile, FIRST_STANDING_ORDER};
use crate::base::{Side, clipped, counted};
use crate::game::Game;
use crate::game::bad_game::BadGame;
use crate::game::fair_dice::FairDice;
use crate::game::input_feed::Call;
use crate::game::record::{Moment, RecordedInput};
use crate::game::verify::replay_step;
use crate::game::waiting::Waiting;
use crate::order::{Order, Stance};
use crate::text::LineKind;

/// Something in a file that its receiver should know of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    pub words: String,
    pub step: Option<usize>,
}

impl Finding {
    pub(super) fn plain(words: impl Into<String>) -> Self {
        Self { words: words.into(), step: None }
    }
}

/// The part of the record that one player made, and what it is held to.
struct Stint {
    player: Side,
    from: Moment,
    to: Moment,
    /// The other side's, where the file tells what it was.
    standing_order: Option<Stance>,
    /// None where there is nothing to check the faces by.
    dice: Option<FairDice>,
    /// False for play in format 1, whose rules have been corrected since.
    is_under_these_rules: bool,
}

impl ByFile {
    fn stint(&self, index: usize) -> Stint {
        let handover = &self.handovers[index];
        // The first stint of an inherited game may begin with dice from its old seed.
        let has_old_past = self.inherited && index == 0;
        let left = index.checked_sub(1).map_or(FIRST_STANDING_ORDER, |before| self.handovers[before].standing_order);
        Stint {
            player: handover.from,
            from: self.start_of(index),
            to: handover.at,
            standing_order: (!has_old_past).then_some(left),
            dice: self.dice_of(index, handover.share, 0).filter(|_| !has_old_past),
            is_under_these_rules: !has_old_past,
        }
    }
}

/// Each kind is reported once, at its first step.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Fault {
    Order(Overstep),
    StandingOrder,
    Answer,
    Die,
    NotByTheRules(String),
}

impl Fault {
    fn words(&self, victim: &str) -> String {
        match self {
            Self::Order(Overstep::Umpire) => "is an umpire's edit".to_owned(),
            Self::Order(Overstep::Call) => format!("calls the game without {victim}'s consent"),
            Self::Order(Overstep::Concession) => format!("concedes in {victim}'s name"),
            Self::Order(Overstep::OthersOrder) => format!("is an order given in {victim}'s name"),
            Self::StandingOrder => format!("was played with a standing order that {victim} did not leave"),
            Self::Answer => format!("has an answer made in {victim}'s name"),
            Self::Die => "has a die that is not the one that the players' shares give".to_owned(),
            Self::NotByTheRules(difference) => format!("differs on replay: {}", difference.trim_end_matches('.')),
        }
    }
}

#[doc(hidden)]
impl Game {
    pub(super) fn finding(&self, step: usize, what: &str) -> Finding {
        let turn = self.narrator.position_after(&self.scenario, &self.record, step).table().turn.max(1);
        let order = self.record[step].order.as_deref().map_or("the start".to_owned(), clipped);
        Finding { words: format!("Step {step} (turn {turn}, “{order}”) {what}."), step: Some(step) }
    }

    fn faults_in(&self, mut stint: Stint) -> Vec<(usize, Fault)> {
        let first = stint.from.steps - 1;
        let victim = stint.player.enemy();
        let mut position = self.narrator.position_after(&self.scenario, &self.record, first);
        let mut faults: Vec<(usize, Fault)> = Vec::new();
        for (step, entry) in self.record.iter().enumerate().take(stint.to.steps).skip(first) {
            let mut found = Vec::new();
            if step > first {
                let order = entry.order.as_deref().and_then(|line| Order::parse(line, &self.scenario).ok());
                let overstep = order.and_then(|order| forbids(&order, stint.player, position.table().active));
                found.extend(overstep.map(Fault::Order));
                if stint.standing_order.is_some_and(|left| left != entry.reactions[victim]) {
                    found.push(Fault::StandingOrder);
                }
            }
            let replay = replay_step(&self.scenario, position.as_ref(), entry, step >= self.finished().len());
            for (index, &input) in entry.inputs.iter().enumerate() {
                let moment = Moment { steps: step + 1, inputs: index + 1 };
                if moment <= stint.from || moment > stint.to {
                    continue;
                }
                match (input, replay.calls.get(&index), &mut stint.dice) {
                    (RecordedInput::Reactions(side, _), ..) if side == victim => found.push(Fault::StandingOrder),
                    (RecordedInput::Answer(_), Some(&Call::Answer(side)), _) if side == victim => {
                        found.push(Fault::Answer)
                    }
                    (RecordedInput::Die(face), Some(&Call::Die(die)), Some(dice)) => {
                        found.extend((dice.face(die) != face).then_some(Fault::Die));
                    }
                    _ => {}
                }
            }
            if let Some(difference) = replay.difference.filter(|_| stint.is_under_these_rules) {
                // The step before the stint may be older than these rules, unless the stint went on with it.
                if step > first || entry.inputs.len() > stint.from.inputs {
                    found.push(Fault::NotByTheRules(difference));
                }
            }
            for fault in found {
                let is_both_replay =
                    |known: &Fault| matches!((known, &fault), (Fault::NotByTheRules(_), Fault::NotByTheRules(_)));
                if !faults.iter().any(|(_, known)| *known == fault || is_both_replay(known)) {
                    faults.push((step, fault));
                }
            }
            for event in &entry.events {
                position.apply(&self.scenario, event);
            }
        }
        faults
    }

    fn findings_in(&self, stint: Stint) -> Vec<Finding> {
        let victim = self.scenario[stint.player.enemy()].name.as_str();
        self.faults_in(stint).iter().map(|(step, fault)| self.finding(*step, &fault.words(victim))).collect()
    }

    /// The last step whose order was given in an activation of this side.
    fn last_order_of(&self, side: Side) -> Option<usize> {
        let mut next_activation = self.record.len() - 1;
        let lines = &self.narrator.lines;
        for activation in lines.iter().rev().filter(|line| line.kind == LineKind::Activation) {
            if activation.side == Some(side) && activation.entry < next_activation {
                return Some(next_activation);
            }
            next_activation = activation.entry;
        }
        None
    }

    /// A file of format 1 does not say where the sender's stint began, so it is taken from the holder's last order.
    fn inherited_stint(&self, by_file: &ByFile) -> Option<Stint> {
        let last_own = self.last_order_of(by_file.holder).unwrap_or(0);
        let from = Moment { steps: last_own + 1, inputs: self.record[last_own].inputs.len() };
        let player = by_file.holder.enemy();
        let to = by_file.start;
        (from < to).then_some(Stint { player, from, to, standing_order: None, dice: None, is_under_these_rules: false })
    }

    /// The first line of the log that came after the holder's own last order.
    pub fn first_line_of_news(&self) -> usize {
        let last_own = self.by_file().and_then(|by_file| self.last_order_of(by_file.holder));
        last_own.map_or(0, |step| self.seen_by(self.viewer_here()).log().partition_point(|line| line.entry <= step))
    }

    /// Whether nothing has been played since the game last changed hands.
    pub fn is_as_handed_over(&self) -> bool {
        self.by_file().is_some_and(|by_file| by_file.shared_until() == self.now())
    }

    /// What the other player did in his last stint that he had no right to do.
    pub fn audit(&self) -> Vec<Finding> {
        let Some(by_file) = self.by_file.as_ref().filter(|by_file| !by_file.is_sent()) else { return Vec::new() };
        let Some(last) = by_file.handovers.len().checked_sub(1) else {
            let stint = self.inherited_stint(by_file).filter(|_| by_file.inherited);
            return stint.map(|stint| self.findings_in(stint)).unwrap_or_default();
        };
        let mut found = self.findings_in(by_file.stint(last));
        let handover = &by_file.handovers[last];
        let name = |side: Side| &self.scenario[side].name;
        if self.now() == handover.at {
            let is_unfinished = match self.waiting() {
                Waiting::Dice(_) => true,
                waiting => waiting.acting() == Some(handover.from),
            };
            if is_unfinished && by_file.dice_of(last, handover.share, 0).is_some() {
                found.push(Finding::plain(format!("{} sent it before his turn was over.", name(handover.from))));
            }
        }
        found
    }

    /// What else the holder should know of that stint: that it was started over, or that dice cannot be checked.
    pub fn remarks(&self) -> Vec<String> {
        let Some(by_file) = self.by_file.as_ref().filter(|by_file| !by_file.is_sent()) else { return Vec::new() };
        let Some(last) = by_file.handovers.len().checked_sub(1) else { return Vec::new() };
        let mut remarks = self.remarks_on(by_file, last);
        let dice_before =
            self.end_of_live_proof().dice_after(&self.record).take_while(|&at| at <= by_file.start).count();
        if last == 0 && dice_before > 0 && !by_file.inherited {
            let rolls = counted(dice_before, "roll");
            remarks.push(format!("The {rolls} made before this became a game by file cannot be checked."));
        }
        remarks
    }

    /// Names the first die, in any stint that has been handed over, that its shares do not give.
    pub(in crate::game) fn verify_dice(&self) -> Result<(), BadGame> {
        let Some(by_file) = &self.by_file else { return Ok(()) };
        let mut faults = (0..by_file.handovers.len()).flat_map(|index| self.faults_in(by_file.stint(index)));
        let Some((step, _)) = faults.find(|(_, fault)| *fault == Fault::Die) else { return Ok(()) };
        Err(BadGame::differs(step, &self.record[step], format!("it {}.", Fault::Die.words(""))))
    }
}
