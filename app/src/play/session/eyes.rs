//! Whose view of a game with secrets is on the screen, and the curtain that falls before it changes hands.

use super::{Playback, Session};
use crate::battle::audience_of;
use crate::ui::map::MapView;
use rules::{Audience, EventIx, Game, Impact, LineKind, Seat, Side, Viewer, Waiting};

/// Of more unread sayings than this, the log has the earlier ones.
const MOST_SAYINGS: usize = 6;

pub struct Eyes {
    pub(super) viewer: Viewer,
    /// The one that was picked for a replay.
    chosen: Option<Viewer>,
    is_curtain_down: bool,
    /// For each side, the length of its log when the screen was last its own.
    lines_seen: [usize; 2],
    /// The sayings in so many lines of the viewer's log have been read.
    lines_read: usize,
    /// The side that is not at the screen, with its map as it left it. Where a player was looking would tell of him.
    spare_map: (Side, MapView),
}

impl Eyes {
    /// A game with secrets opens behind the curtain, since it is not yet known who is at the screen.
    pub fn new(game: &Game) -> Self {
        let has_secrets = game.scenario().has_secrets();
        let viewer = if has_secrets { game.viewer_here() } else { Viewer::Umpire };
        let lines_of = |viewer: Viewer| if game.entry_count() == 1 { 0 } else { game.seen_by(viewer).log().len() };
        let lines_seen = Side::BOTH.map(Viewer::Side).map(lines_of);
        Self {
            viewer,
            chosen: None,
            is_curtain_down: has_secrets,
            lines_seen,
            lines_read: lines_of(viewer),
            spare_map: (Side::Second, MapView::default()),
        }
    }
}

/// What an event says.
pub struct Saying<'a> {
    pub event: Option<EventIx>,
    pub words: &'a str,
}

impl Session {
    pub fn viewer(&self) -> Viewer {
        self.eyes.viewer
    }

    /// Whose secrets may be on the screen.
    pub fn audience(&self) -> Audience {
        if self.eyes.is_curtain_down { Audience::BothSides } else { audience_of(self.eyes.viewer) }
    }

    pub fn is_curtain_down(&self) -> bool {
        self.eyes.is_curtain_down
    }

    fn is_screen_shared(&self) -> bool {
        Side::BOTH.into_iter().all(|side| self.game.seat(side) == Seat::Person)
    }

    /// Whose the screen is while no replay has been chosen. Real dice are rolled without changing that.
    fn player_in_turn(&self) -> Viewer {
        match (self.game.waiting(), self.eyes.viewer) {
            _ if !self.game.scenario().has_secrets() || self.is_umpiring || self.game.is_over() => Viewer::Umpire,
            _ if !self.is_screen_shared() => self.game.viewer_here(),
            (Waiting::Dice(call), Viewer::Umpire) => Viewer::Side(call.side),
            (waiting, viewer) => waiting.acting().map_or(viewer, Viewer::Side),
        }
    }

    /// Who is to have the screen next, or has it.
    pub fn next_viewer(&self) -> Viewer {
        self.eyes.chosen.filter(|chosen| self.viewers_on_offer().contains(chosen)).unwrap_or(self.player_in_turn())
    }

    /// Whether the side's own view is on the screen, or one that has all of it.
    pub fn is_seen_by(&self, side: Side) -> bool {
        self.audience().shares_secrets_of(side.index())
    }

    /// Whether a replay has been chosen from a view in which no order can be given.
    pub(super) fn is_view_borrowed(&self) -> bool {
        let is_only_watched = self.player_in_turn() == Viewer::Umpire && !self.is_umpiring;
        self.next_viewer() != self.player_in_turn() && !is_only_watched && !self.game.is_over()
    }

    /// Those as whom a replay may be seen. Until the end, nobody sees more than the players here could tell him.
    pub fn viewers_on_offer(&self) -> Vec<Viewer> {
        let sides = Side::BOTH.map(Viewer::Side);
        match self.game.viewer_here() {
            _ if !self.game.scenario().has_secrets() => Vec::new(),
            _ if self.game.is_over() || self.is_umpiring => [&sides[..], &[Viewer::Umpire]].concat(),
            _ if self.is_screen_shared() => sides.to_vec(),
            Viewer::Umpire => [&sides[..], &[Viewer::Umpire]].concat(),
            own => vec![own],
        }
    }

    /// None gives the screen back to whoever is in turn.
    pub fn choose_viewer(&mut self, viewer: Option<Viewer>) {
        self.eyes.chosen = viewer;
    }

    /// Changes the view, or lets the curtain fall, once whoever has the screen has seen and read all that is his.
    pub fn follow_viewer(&mut self) {
        let next = self.next_viewer();
        let needs_curtain = self.is_screen_shared() && next != Viewer::Umpire && !self.game.is_over();
        let is_finished = self.playback.is_caught_up() && self.sayings().is_empty();
        let is_play_moving_on = self.eyes.chosen.is_none() && (needs_curtain || self.game.is_over());
        let may_wait = is_play_moving_on && !is_finished && self.eyes.viewer != Viewer::Umpire;
        if self.eyes.is_curtain_down && !needs_curtain {
            self.eyes.is_curtain_down = false;
        }
        if next == self.eyes.viewer || may_wait {
            return;
        }
        if needs_curtain {
            self.eyes.is_curtain_down = true;
            self.select(None);
        } else {
            self.look_as(next);
        }
    }

    /// Whoever takes the screen watches what has happened since he last had it.
    pub fn lift_curtain(&mut self) {
        let next = self.next_viewer();
        self.look_as(next);
        self.eyes.is_curtain_down = false;
        let (owner, spare_map) = &mut self.eyes.spare_map;
        if next == Viewer::Side(*owner) {
            std::mem::swap(&mut self.map, spare_map);
            *owner = owner.enemy();
        }
        if let Viewer::Side(side) = next
            && !self.playback.is_past()
        {
            self.playback = Playback::after(self.eyes.lines_seen[side].min(self.log().len()));
            self.playback.follow(self.log().len());
        }
        self.map.take_keys();
    }

    /// A replay stays at the order that it had reached.
    pub(super) fn look_as(&mut self, viewer: Viewer) {
        if viewer == self.eyes.viewer {
            return;
        }
        if let Viewer::Side(side) = self.eyes.viewer {
            self.eyes.lines_seen[side] = self.log().len();
        }
        let shown = &self.log()[..self.playback.shown_lines().min(self.log().len())];
        let entries = self.playback.is_past().then(|| shown.last().map_or(0, |line| line.entry + 1));
        self.eyes.viewer = viewer;
        let lines = self.log().len();
        self.eyes.lines_read = match viewer {
            Viewer::Side(side) if self.eyes.chosen.is_none() && !self.game.is_over() => self.eyes.lines_seen[side],
            _ => lines,
        };
        self.playback = Playback::after(lines);
        if let Some(entries) = entries {
            self.playback.go_to(self.log().partition_point(|line| line.entry < entries));
        }
        self.order_for_dice = None;
        self.settled = None;
        self.shown.take();
        self.log_edition += 1;
        self.refresh();
        self.select(None);
    }

    /// Those that have not been read, or in a replay those of the order that is shown.
    pub fn sayings(&self) -> Vec<Saying<'_>> {
        if self.game.scenario().draft().events.is_empty() {
            return Vec::new();
        }
        let log = &self.log()[..self.playback.shown_lines().min(self.log().len())];
        let first = match log.last().filter(|_| self.playback.is_past()) {
            Some(last) => log.partition_point(|line| line.entry < last.entry),
            None => self.eyes.lines_read,
        };
        let said = (first..log.len()).filter(|&index| log[index].kind == LineKind::Saying);
        let event_before = |line: usize| {
            let mut impacts = self.seen().events(0..line).iter().rev().map(|seen| seen.impact);
            impacts.find_map(|impact| if let Some(Impact::Event(event)) = impact { Some(event) } else { None })
        };
        let mut sayings: Vec<Saying<'_>> = said
            .rev()
            .take(MOST_SAYINGS)
            .map(|index| Saying { event: event_before(index), words: &log[index].text })
            .collect();
        sayings.reverse();
        sayings
    }

    /// Only those after so many lines are still to be read.
    pub fn set_lines_read(&mut self, lines: usize) {
        self.eyes.lines_read = lines;
    }

    /// An undo has cut the log short, and what is played in its place is new.
    pub(super) fn forget_undone_lines(&mut self) {
        self.eyes.lines_read = self.eyes.lines_read.min(self.log().len());
        for side in Side::BOTH {
            let lines = self.game.seen_by(Viewer::Side(side)).log().len();
            self.eyes.lines_seen[side] = self.eyes.lines_seen[side].min(lines);
        }
    }
}
