//! The phases of a side's turn, and what to do in each.

use super::sketch::Goal;
use crate::play::Play;
use crate::play::facts::Facts;
use crate::theme::font::Face;
use crate::theme::{self, colour, size};
use egui::{Frame, Label, Margin, Panel, Ui};
use rules::{Order, Phase, Piece, UnitIx};

const HEIGHT: f32 = 26.0;

const PHASES: [(Phase, &str, &str); 3] = [
    (Phase::Command, "Command", "Initiative moves, then orders, then commanders ride."),
    (Phase::Shooting, "Shooting", "Each unit may fire once. Break tests follow."),
    (Phase::HandToHand, "Hand-to-hand", "Both sides strike at once, and losers test."),
];

/// Those that may still move without a roll.
pub(super) fn with_initiative(facts: &Facts) -> Vec<UnitIx> {
    let Some((staff, side)) = facts.situation.staff().zip(facts.view.active) else { return Vec::new() };
    facts.scenario.units_of(side).filter(|&unit| staff.has_initiative(unit)).collect()
}

impl Play {
    pub(in crate::play) fn phase_strip(&self, ui: &mut Ui) {
        if !self.is_powder() {
            return;
        }
        let shown = self.shown();
        let now = Some(shown.view.phase).filter(|_| shown.view.outcome.is_none());
        let frame = Frame::NONE.fill(colour::PANEL).inner_margin(Margin::symmetric(12, 0));
        Panel::top("phases").resizable(false).exact_size(HEIGHT).frame(frame).show(ui, |ui| {
            ui.spacing_mut().interact_size.y = 16.0;
            ui.horizontal_centered(|ui| {
                for (phase, name, _) in PHASES {
                    if phase != Phase::Command {
                        ui.label(theme::small("→"));
                    }
                    if now == Some(phase) {
                        theme::chip(ui, format!("▶ {name}"), colour::ACCENT);
                    } else {
                        ui.label(theme::small(name));
                    }
                }
                ui.add_space(size::GAP);
                if let Some((_, _, about)) = PHASES.into_iter().find(|&(phase, ..)| now == Some(phase))
                    && Face::Italic.width(about) * size::SMALL <= ui.available_width()
                {
                    ui.add(Label::new(theme::italic(about).size(size::SMALL).color(colour::MUTED)).extend());
                }
            });
        });
    }

    /// What the button that goes on gives.
    pub(in crate::play) fn end_order(&self) -> Order {
        if self.facts().view.phase == Phase::Command { Order::NextPhase } else { Order::End }
    }

    /// None where the advice of any rule set fits.
    pub(in crate::play) fn phase_advice(&self) -> Option<String> {
        let facts = self.facts();
        let own = self.selected.filter(|&piece| self.commands(piece));
        let units = facts.able().iter().filter(|able| matches!(able.piece, Piece::Unit(_))).count();
        Some(match (facts.view.phase, own) {
            (Phase::Command, Some(Piece::Unit(_))) => self.drawing_advice()?.to_owned(),
            (Phase::Command, Some(_)) if facts.able().iter().any(|able| Some(able.piece) == own) => {
                "Click a dot to ride there. That ends his orders.".to_owned()
            }
            (Phase::Command, None) => match (with_initiative(&facts).len(), units) {
                (0, 0) if facts.able().is_empty() => "Nobody else can move. End Command.".to_owned(),
                (0, 0) => "No more orders. Move your commanders, or end Command.".to_owned(),
                (0, _) => format!("Click a unit or a brigade to order it. {units} can still move."),
                (count, _) => format!("Marked units ({count}) may move on initiative, before any order."),
            },
            (Phase::Shooting, None) if units == 0 => "Nobody has a shot left. End Shooting.".to_owned(),
            (Phase::Shooting, None) => format!("Click a marked unit to fire it. {units} can still shoot."),
            _ => return None,
        })
    }

    fn drawing_advice(&self) -> Option<&'static str> {
        let desk = self.desk.as_ref()?;
        let sketch = &desk.sketch;
        Some(match sketch.wish().goal {
            _ if desk.hindrance.is_some() => "It can take no order now. Click another unit, or press N.",
            _ if sketch.is_rally => "Roll to rally it. That is its commander's last order.",
            Some(Goal::Ground(_)) if sketch.is_group() => "Roll, or click one of the units to give it its own way.",
            Some(_) => "Click there again, or press R, to give the order.",
            None if sketch.singled.is_some() => "Click where this one goes, or an enemy for it to charge.",
            None if sketch.is_group() => "Click where the ringed unit goes: the rest keep station.",
            None if !sketch.is_blank() => "Give the order as it is, or click where it goes on to.",
            None => "Click a hex (it shows the moves), or an enemy to charge.",
        })
    }
}
