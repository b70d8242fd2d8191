//! The umpire's hand on the map. Each thing that he does is an order, so the log and the record show it.

mod card;

use crate::map::MapResponse;
use crate::picture::{Counter, Overlay, PieceKey};
use crate::play::field::{piece_chosen, piece_under, pressed};
use crate::play::{Play, callout, tip};
use crate::shell::Shell;
use crate::theme::colour;
use egui::{Key, PointerButton, Ui};
use hexmap::Hex;
use rules::{Edit, Order, Piece, Waiting};

pub(super) const KEYS: &[(&str, &str)] = &[("N, Q, E", "Umpire: the next piece of either side; turn a unit")];

impl Play {
    /// He waits for an open question or die, like everybody else.
    fn umpire_may_act(&self) -> bool {
        self.table.is_umpiring && matches!(self.game.waiting(), Waiting::Order(_)) && !self.playback.is_past()
    }

    fn rule(&mut self, edit: Edit, shell: &mut Shell) {
        let selected = self.selected;
        self.give(Order::Umpire(edit), shell);
        self.select(selected);
    }

    fn turn_by_hand(&mut self, sixths: i32, shell: &mut Shell) {
        let Some(piece @ Piece::Unit(unit)) = self.selected else { return };
        let state = self.facts().view.units[unit];
        if let Some(to) = state.at {
            self.rule(Edit::Move { piece, to, face: Some(state.facing.turned(sixths)) }, shell);
        }
    }

    fn take_up_next_of_all(&mut self) {
        let facts = self.facts();
        let placed = facts.pieces().filter(|&piece| facts.place_of(piece).is_some());
        if let Some(next) = placed.min_by_key(|&piece| (Some(piece) <= self.last_selected, piece)) {
            self.take_up(next);
        }
    }

    pub(super) fn umpire_advice(&self) -> Option<String> {
        let advice = match self.selected.map(|piece| self.facts().place_of(piece)) {
            None => "Umpire: drag any piece to any hex, or click one to change it.",
            Some(None) => "Umpire: click a hex to put it on the table.",
            Some(Some(_)) => "Umpire: click a hex to move it there. Q and E turn a unit.",
        };
        self.umpire_may_act().then(|| advice.to_owned())
    }

    /// Returns whether the umpire has the map.
    pub(super) fn umpire_on_map(
        &mut self,
        ui: &Ui,
        map: &MapResponse,
        overlay: &mut Overlay,
        shell: &mut Shell,
    ) -> bool {
        if !self.umpire_may_act() {
            return false;
        }
        if map.press_origin.is_some() || map.clicked {
            self.playback.skip();
        }
        for (key, sixths) in [(Key::Q, -1), (Key::E, 1)] {
            if pressed(ui, shell, key) {
                self.turn_by_hand(sixths, shell);
            }
        }
        if pressed(ui, shell, Key::N) {
            self.playback.skip();
            self.take_up_next_of_all();
            shell.repaint();
        }
        let is_dropped = map.response.drag_stopped_by(PointerButton::Primary);
        let is_dragged = is_dropped || map.response.dragged_by(PointerButton::Primary);
        if is_dragged {
            let held = map.press_origin.and_then(|place| self.shown().scene.piece_at(place));
            self.select(if let Some(PieceKey::Game(piece)) = held { Some(piece) } else { None });
        }
        let before = self.selected;
        match self.selected.zip(map.hex).filter(|&(piece, to)| self.is_destination(map, piece, to, is_dragged)) {
            _ if pressed(ui, shell, Key::Escape) => self.select(None),
            Some((piece, to)) if map.clicked || is_dropped => {
                self.rule(Edit::Move { piece, to, face: None }, shell);
                // A commander who stayed in hand would join the next unit that is clicked.
                self.select(self.selected.filter(|piece| matches!(piece, Piece::Unit(_))));
            }
            Some((piece, to)) => self.show_destination(ui, map, overlay, piece, to),
            None if map.clicked => self.select(piece_chosen(map, &self.facts(), before)),
            None => self.describe(ui, map),
        }
        if self.selected != before {
            shell.repaint();
        }
        true
    }

    /// A click on another piece selects it, save that a commander joins a unit of his side.
    fn is_destination(&self, map: &MapResponse, piece: Piece, to: Hex, is_dragged: bool) -> bool {
        let facts = self.facts();
        let joins = |other| {
            matches!((piece, other), (Piece::Commander(_), Piece::Unit(_)))
                && facts.scenario.side_of(piece) == facts.scenario.side_of(other)
        };
        facts.place_of(piece) != Some(to) && (is_dragged || piece_under(map).is_none_or(joins))
    }

    fn show_destination(&self, ui: &Ui, map: &MapResponse, overlay: &mut Overlay, piece: Piece, to: Hex) {
        let facts = self.facts();
        match facts.situation.check(&Order::Umpire(Edit::Move { piece, to, face: None })) {
            Ok(_) => {
                overlay.under.ring(to, colour::MOVE);
                overlay.ghosts.push(Counter::of_piece(&facts.scenario, &facts.view, piece).moved_to(to).faded(0.6));
            }
            Err(refusal) => callout::beside(ui.ctx(), "pointing", map, &[to], false, |ui| tip::refusal(ui, &refusal)),
        }
    }
}
