//! The game at this screen, and what every mode and panel shares: its picture, its map and the selection.

mod background;
mod changes;
mod eyes;
mod guide;
mod input;
mod live;
mod mode;
mod odds;
mod pending;
mod playback;
mod queries;
mod selection;
mod shown;
mod snapshot;

pub use background::{Cache, Query};
pub use guide::Guide;
pub use mode::Mode;
pub use pending::Pending;
pub use playback::{Beat, Playback};
pub use queries::March;
pub use shown::Shown;
pub use snapshot::{Snapshot, is_known_in, place_in};

use crate::by_file::KeptCopy;
use crate::platform::settings::Speed;
use crate::ui::map::MapView;
use background::Background;
use egui::Context;
use hexmap::Hex;
use odds::OddsCache;
use rules::{BrigadePlan, Game, LogLine, Odds, Order, RoutWarning, Seat, Seen, Side};
use selection::Selection;
use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

pub struct Session {
    /// Only the methods in `input.rs` and `live.rs` change it.
    game: Game,
    /// The revision that is on disk, or that needs no saving.
    saved: Option<u64>,
    underway: Option<input::Underway>,
    batch: Option<pending::Batch>,
    move_answer: Option<pending::MoveAnswer>,
    kept_copy: Option<KeptCopy>,
    /// While a live game has a line.
    pub connection: Option<live::Connection>,
    /// The journal has changed since it was last written beside the kept copy.
    is_journal_unkept: bool,
    guide: Option<Guide>,
    eyes: eyes::Eyes,
    snapshot: Rc<Snapshot>,
    settled: Option<Rc<Snapshot>>,
    shown: RefCell<Option<Rc<Shown>>>,
    odds: OddsCache,
    selection: Selection,
    /// How often lines of the log have been taken back or replaced.
    log_edition: u64,
    /// The entry of the last order given with real dice, and what those dice need.
    order_for_dice: Option<(usize, String)>,
    pub playback: Playback,
    pub map: MapView,
    pub is_umpiring: bool,
    /// Each side's latest, while the computer plays both. A player is never shown his opponent's.
    pub plans: [Arc<[BrigadePlan]>; 2],
    /// What the side panel asks the map to show in this frame.
    pub highlight: Option<Highlight>,
    /// The part of the side panel that cards about the map may cover in this frame.
    pub room_for_cards: Option<egui::Rect>,
}

pub enum Highlight {
    /// The actor first.
    Places(Vec<Hex>),
    Group(Vec<Hex>),
    Warning(RoutWarning),
}

impl Session {
    pub fn new(game: Game) -> Self {
        let eyes = eyes::Eyes::new(&game);
        Self {
            saved: Some(game.revision()),
            underway: None,
            batch: None,
            move_answer: None,
            kept_copy: None,
            connection: None,
            is_journal_unkept: false,
            guide: None,
            snapshot: Rc::new(Snapshot::of(&game, eyes.viewer, Rc::new(Background::new(game.scenario())))),
            settled: None,
            shown: RefCell::default(),
            odds: OddsCache::default(),
            selection: Selection::default(),
            log_edition: 0,
            order_for_dice: None,
            playback: Playback::after(game.seen_by(eyes.viewer).log().len()),
            map: MapView::default(),
            is_umpiring: false,
            plans: Default::default(),
            highlight: None,
            room_for_cards: None,
            eyes,
            game,
        }
    }

    /// For its seats, its settings and saving it. What is shown of it comes from [`Self::seen`].
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The game as whoever has the screen knows it.
    pub fn seen(&self) -> Seen<'_> {
        self.game.seen_by(self.eyes.viewer)
    }

    pub fn log(&self) -> &[LogLine] {
        self.seen().log()
    }

    pub fn log_edition(&self) -> u64 {
        self.log_edition
    }

    /// The game at the present.
    pub fn snapshot(&self) -> Rc<Snapshot> {
        self.snapshot.clone()
    }

    /// The game when the screen last caught up with it, which gives away nothing that is still to be animated.
    /// None while the past is shown.
    pub fn settled(&self) -> Option<Rc<Snapshot>> {
        self.settled.clone()
    }

    /// The position on the screen.
    pub fn shown(&self) -> Rc<Shown> {
        let mut last = self.shown.borrow_mut();
        let lines = self.playback.shown_lines();
        if let Some(shown) = last.as_ref().filter(|shown| shown.is_of(&self.snapshot, lines)) {
            return shown.clone();
        }
        let shown = Rc::new(Shown::new(self.seen(), self.snapshot(), lines, last.as_deref()));
        last.insert(shown).clone()
    }

    /// That of the button that ends the phase on the screen.
    pub fn end_label(&self) -> &'static str {
        self.snapshot.situation.vocabulary().phase(self.shown().view.phase).end_label
    }

    /// None until they are worked out. While a question is open, they are those of the shot on offer.
    pub fn odds(&mut self, ctx: &Context, order: &Order) -> Option<Arc<Odds>> {
        self.odds.get(ctx, &self.snapshot, order)
    }

    pub fn beat(&self) -> Option<Beat<'_>> {
        self.playback.beat(self.seen())
    }

    pub fn advance_playback(&mut self, ctx: &Context, speed: Speed) {
        self.playback.advance(ctx, self.game.seen_by(self.eyes.viewer), speed);
    }

    /// Brings each line of the log into sight as it begins to play.
    pub fn follow_with_map(&mut self, is_panning: bool) {
        let Some(line) = self.playback.take_new_line(self.game.seen_by(self.eyes.viewer)).filter(|_| !is_panning)
        else {
            return;
        };
        for &hex in line.places.iter().rev().take(2).rev() {
            self.map.reveal(hex);
        }
    }

    /// Once the game has moved on for this frame, and before anything is drawn.
    pub fn begin_drawing(&mut self) {
        self.highlight = None;
        self.room_for_cards = None;
        if !self.playback.is_moving() {
            self.settled = (!self.playback.is_past()).then(|| self.snapshot());
        }
    }

    /// Whether the people here may settle who plays each side, and how. By file, live or in the guide they may not.
    pub fn may_change_players(&self) -> bool {
        !self.game.is_played_apart() && self.guide.is_none()
    }

    pub fn may_set_stance(&self, side: Side) -> bool {
        self.guide.is_none() && self.game.is_played_here(side)
    }

    /// The side for which the game awaits the computer.
    pub fn computer_to_act(&self) -> Option<Side> {
        self.game.waiting().acting().filter(|&side| self.game.seat(side) == Seat::Computer)
    }

    pub fn is_carrying_out(&self) -> bool {
        self.underway.is_some() || self.is_awaiting_line()
    }

    pub fn is_modified(&self) -> bool {
        self.saved != Some(self.game.revision()) && self.guide.is_none()
    }

    pub fn set_saved(&mut self, is_saved: bool) {
        self.saved = is_saved.then(|| self.game.revision());
    }
}
