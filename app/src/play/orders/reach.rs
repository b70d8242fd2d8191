//! Where the selected piece can go, and whom it can attack.

use super::intent::HANDLE_OUT;
use super::{Choices, Mode};
use crate::map::MapResponse;
use crate::picture::{Line, Overlay};
use crate::play::{Play, marks, tip};
use crate::theme::colour::{INK, MOVE, PAPER, SELECTION, TARGET};
use hexmap::{Direction, Hex, Point};
use rules::{Order, Piece, Preview};
use std::collections::BTreeMap;

/// With more hexes to go to than this, their border alone shows them.
const MOST_DOTS: usize = 400;
const MOST_OUTLINED: usize = 4000;

impl Play {
    /// With nothing selected, a sign on each unit that still has a shot at somebody.
    pub(super) fn mark_able(&self, overlay: &mut Overlay) {
        let facts = self.facts();
        let ready = facts.able().iter().filter(|able| able.has_target && self.selected.is_none());
        for hex in ready.filter_map(|able| facts.place_of(able.piece)) {
            overlay.under.reticle(hex, MOVE);
            overlay.note(hex, "has a target");
        }
    }

    pub(super) fn mark_reach(&self, map: &MapResponse, overlay: &mut Overlay, choices: &Choices) {
        let (facts, mode) = (self.facts(), self.orders.mode);
        let is_elsewhere = mode != Mode::Fire && map.hex.is_some_and(|hex| choices.moves.contains_key(&hex));
        let has_bands =
            if self.is_aiming_rocket(choices) { !self.is_walking() } else { matches!(mode, Mode::Any | Mode::Fire) };
        match choices.unit() {
            _ if matches!(mode, Mode::Face | Mode::Form(_)) => return,
            Some(unit) if has_bands => {
                marks::field_of_fire(overlay, &facts, unit, &choices.zones);
            }
            Some(unit) if !is_elsewhere => marks::own_front(overlay, &facts, unit),
            _ => {}
        }
        let may_move = matches!(mode, Mode::Any | Mode::Move);
        choices.moves.keys().filter(|_| may_move).take(MOST_OUTLINED).for_each(|&hex| overlay.note(hex, "in reach"));
        match choices.moves.len() {
            _ if !may_move => {}
            ..=MOST_DOTS => choices.moves.keys().for_each(|&hex| overlay.under.dot(hex, MOVE)),
            _ => {
                let shown = map.visible_hexes(facts.scenario.board()).filter(|hex| choices.moves.contains_key(hex));
                overlay.under.outline(shown.take(MOST_OUTLINED), Line::solid(2.0, MOVE).cased());
            }
        }
        if mode == Mode::Charge {
            choices.charges.iter().for_each(|charge| overlay.under.dot(charge.from, TARGET));
        }
        let way: Vec<Hex> =
            facts.place_of(choices.piece).into_iter().chain(self.orders.waypoints.iter().copied()).collect();
        if let [_, .., last] = way[..] {
            overlay.under.path(&way.iter().map(|hex| hex.centre()).collect::<Vec<_>>(), Line::solid(3.5, MOVE).cased());
            overlay.under.ring(last, MOVE);
        }
        for (hex, words) in self.targets(choices) {
            overlay.under.reticle(hex, TARGET);
            overlay.note(hex, format!("target {words}").trim_end().to_owned());
            if !words.is_empty() && map.hex != Some(hex) {
                overlay.over.tag(hex.centre() + Point::new(0.0, -0.45), words, TARGET);
            }
        }
    }

    /// Each hex that can be attacked in this mode, with the chance of a shot and a sign for a charge.
    pub(super) fn targets(&self, choices: &Choices) -> BTreeMap<Hex, String> {
        let (facts, mode, mut targets) = (self.facts(), self.orders.mode, BTreeMap::<Hex, String>::new());
        let is = |wanted: Mode| mode == wanted || mode == Mode::Any;
        for &(target, chance) in choices.shots.iter().filter(|_| is(Mode::Fire)) {
            targets.extend(facts.place_of(target).map(|hex| (hex, chance.map(tip::percent).unwrap_or_default())));
        }
        for hex in
            choices.charges.iter().filter(|_| is(Mode::Charge)).filter_map(|charge| facts.place_of(charge.target))
        {
            let words = targets.entry(hex).or_default();
            if !words.ends_with("Charge") {
                words.push_str(if words.is_empty() { "Charge" } else { " · Charge" });
            }
        }
        let rockets = choices.rockets.iter().copied().filter(|_| self.is_aiming_rocket(choices));
        let cases = choices.cases.iter().filter(|_| mode == Mode::Case).filter_map(|&target| facts.place_of(target));
        targets.extend(rockets.chain(cases).filter(|_| !self.is_unmeasured()).map(|hex| (hex, String::new())));
        targets
    }

    /// Six handles round the hex in which a unit will stand, of which the filled one is its facing.
    pub(super) fn mark_facings(&self, overlay: &mut Overlay, preview: &Preview) {
        let (hex, face) = match preview.order {
            Order::Move { piece: Piece::Unit(_), ref path, face } => (path.last().copied(), face),
            Order::Place { piece: Piece::Unit(_), at, face } => (Some(at), face),
            Order::Face { unit, facing } => (self.facts().place_of(unit), Some(facing)),
            Order::Form { unit, face, .. } => (self.facts().place_of(unit), face),
            _ => return,
        };
        let (Some(hex), facing) = (hex, face.or(self.facing_after(&preview.order))) else { return };
        facing_handles(overlay, hex, facing);
    }
}

pub(in crate::play) fn facing_handles(overlay: &mut Overlay, hex: Hex, facing: Option<Direction>) {
    for side in Direction::ALL {
        let (out, is_chosen) = (Point::heading(side.degrees()), Some(side) == facing);
        let arrowhead = |size: f64| {
            let middle = hex.centre() + out * (HANDLE_OUT + 0.02);
            [(0.0, 1.0), (125.0, 1.1), (235.0, 1.1)].map(|(degrees, far)| middle + out.turned(degrees) * (size * far))
        };
        let size = if is_chosen { 0.11 } else { 0.065 };
        overlay.over.convex(&arrowhead(size + 0.03), if is_chosen { INK } else { PAPER });
        overlay.over.convex(&arrowhead(size), if is_chosen { SELECTION } else { MOVE });
    }
}
