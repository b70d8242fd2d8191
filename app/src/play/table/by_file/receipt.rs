//! What was last sent in a game, kept in the user's settings, and how a file that comes back differs from it.

use crate::shell::Shell;
use rules::{ByFile, Game, LineKind, Side, Stance, Waiting};
use scenarios::Fingerprint;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

const SECTION_PREFIX: &str = "sent in game ";
const MOST_KEPT: usize = 50;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Receipt {
    scenario: Fingerprint,
    seed: u64,
    numbers: BTreeMap<String, i32>,
    /// The digest of each finished entry.
    steps: Vec<u64>,
    /// The entries sent, which is one more if the last waited for the friend's answer.
    entries: usize,
    pub standing_order: Stance,
    /// Higher for one that was sent later.
    #[serde(default)]
    serial: u64,
}

/// Something in a file that its receiver should know of.
#[derive(Clone, Debug)]
pub(super) struct Difference {
    pub words: String,
    pub step: Option<usize>,
}

impl Difference {
    pub fn plain(words: impl Into<String>) -> Self {
        Self { words: words.into(), step: None }
    }

    fn at(game: &Game, step: usize, what: &str) -> Self {
        let line = game.log().get(first_line_of(game, step)).or(game.log().last());
        let (turn, order) = (line.map_or(1, |line| line.turn.max(1)), game.order_of(step).unwrap_or("the start"));
        Self { words: format!("Step {step} (turn {turn}, “{order}”) {what}."), step: Some(step) }
    }
}

pub(super) fn first_line_of(game: &Game, entry: usize) -> usize {
    game.log().partition_point(|line| line.entry < entry)
}

/// The side in whose activation an entry's order was given.
fn giver(game: &Game, entry: usize) -> Option<Side> {
    let before = &game.log()[..first_line_of(game, entry)];
    before.iter().rfind(|line| line.kind == LineKind::Activation)?.side
}

pub(super) fn last_order_of(game: &Game, side: Side) -> Option<usize> {
    (1..game.entry_count()).rfind(|&entry| giver(game, entry) == Some(side))
}

/// A section for each game, so that two windows do not overwrite each other's.
fn section(id: u64, side: Side) -> String {
    format!("{SECTION_PREFIX}{id:x} by side {}", side.index() + 1)
}

fn steps_of(game: &Game) -> Vec<u64> {
    let is_paused = matches!(game.waiting(), Waiting::Answer(_) | Waiting::Dice(_));
    (0..game.entry_count() - usize::from(is_paused)).filter_map(|entry| game.digest_of(entry)).collect()
}

impl Receipt {
    pub fn of(game: &Game, side: Side) -> Self {
        let scenario = game.scenario();
        let profiles: Vec<_> =
            scenario.units().map(|unit| scenario[unit].profiles).map(|own| [own.formed, own.skirmish]).collect();
        let text = scenarios::to_ron(&(scenario.draft(), profiles)).unwrap_or_default();
        Self {
            scenario: Fingerprint::of_bytes(text.as_bytes()),
            seed: game.seed(),
            numbers: scenario.numbers().in_force(scenario.draft().rules),
            steps: steps_of(game),
            entries: game.entry_count(),
            standing_order: game.stance(side),
            serial: 0,
        }
    }

    pub fn load(shell: &Shell, id: u64, side: Side) -> Option<Self> {
        shell.settings.get(&section(id, side))
    }

    /// The games that have been silent for longest make room.
    pub fn store(mut self, shell: &mut Shell, id: u64, side: Side) {
        let (own, settings) = (section(id, side), &mut shell.settings);
        let serial = |name: &str| settings.get::<Option<Self>>(name).map_or(0, |receipt| receipt.serial);
        let others = settings.names().filter(|&name| name.starts_with(SECTION_PREFIX) && name != own);
        let mut others: Vec<(u64, String)> = others.map(|name| (serial(name), name.to_owned())).collect();
        others.sort();
        self.serial = others.last().map_or(0, |(newest, _)| newest.saturating_add(1));
        others.iter().rev().skip(MOST_KEPT - 1).for_each(|(_, name)| settings.remove(name));
        settings.set(&own, &self);
    }

    /// Whether the game has gone no further than what was sent.
    pub fn covers(&self, game: &Game) -> bool {
        self.entries == game.entry_count() && self.steps == steps_of(game)
    }

    pub fn differences(&self, game: &Game, ByFile { holder, sealed, .. }: ByFile) -> Vec<Difference> {
        let mut found = Vec::new();
        let now = Self::of(game, holder);
        if now.scenario != self.scenario {
            found.push(Difference::plain("The scenario is not the one that you sent."));
        }
        if now.seed != self.seed {
            found.push(Difference::plain("Its dice have been given another seed."));
        }
        for (spec, value) in game.scenario().numbers().values() {
            if let Some(sent) = self.numbers.get(spec.key).filter(|&&sent| sent != value) {
                found.push(Difference::plain(format!("“{}” is {value}, and you sent {sent}.", spec.label)));
            }
        }
        let same = self.steps.iter().zip(&now.steps).take_while(|(sent, now)| sent == now).count();
        if same < self.steps.len().min(now.steps.len()) {
            found.push(Difference::at(game, same, "is the first that differs, in its order, dice or answers"));
        } else if same < self.steps.len() {
            let words = format!("It lacks step {same} and all that you sent after it. It may be an older file.");
            found.push(Difference::plain(words));
        } else {
            found.extend(meddling(game, holder, self.entries..sealed.min(now.steps.len())));
        }
        // In a copy saved since it arrived, the setting is the player's own doing.
        if game.entry_count() == sealed && ![self.standing_order, Stance::Ask].contains(&now.standing_order) {
            found.push(Difference::plain("Your standing order is not the one that you left."));
        }
        found
    }
}

/// The first of the friend's steps that was not his to take.
fn meddling(game: &Game, own: Side, mut steps: std::ops::Range<usize>) -> Option<Difference> {
    let is_umpires = |step| game.order_of(step).is_some_and(|order| order.starts_with("umpire "));
    steps.find_map(|step| match giver(game, step) {
        _ if is_umpires(step) => Some(Difference::at(game, step, "is an umpire's edit")),
        Some(side) if side == own => Some(Difference::at(game, step, "is an order for your side")),
        _ => None,
    })
}
