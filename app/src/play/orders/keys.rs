//! Orders from the keyboard.

use super::intent::Intent;
use super::{Choices, Mode};
use crate::map::MapResponse;
use crate::play::Play;
use crate::play::field::{next_target, pressed};
use crate::shell::Shell;
use egui::{Key, Ui};
use rules::{Formation, Order};

pub(in crate::play) const KEYS: &[(&str, &str)] = &[
    ("N", "Select the next piece that can act"),
    ("Arrows, Enter", "Point at a hex, and click it"),
    ("T", "Point at the next target"),
    ("M, F, C", "Move, fire, charge"),
    ("R", "Turn on the spot"),
    ("1 to 4", "Change formation"),
    ("K, S", "Fire a rocket, or spherical case"),
    ("Q, E", "Turn the final facing, change the hex of a charge, or a rocket's legs"),
    ("W, or Shift+click", "Add a waypoint"),
    ("Escape", "Go back a step, or deselect; from a button, back to the map"),
    ("Y, N", "Answer a question"),
    ("Space", "Skip the animation"),
    ("Ctrl+Enter", "End the side's orders"),
];

impl Mode {
    pub(super) fn label(self) -> String {
        match self {
            Self::Form(formation) => formation.to_string(),
            other => format!("{other:?}"),
        }
    }

    pub(super) fn key(self) -> Key {
        match self {
            Self::Any => Key::Escape,
            Self::Move => Key::M,
            Self::Fire => Key::F,
            Self::Charge => Key::C,
            Self::Face => Key::R,
            Self::Rocket => Key::K,
            Self::Case => Key::S,
            Self::Form(Formation::Line) => Key::Num1,
            Self::Form(Formation::Column) => Key::Num2,
            Self::Form(Formation::Square) => Key::Num3,
            Self::Form(Formation::Skirmish) => Key::Num4,
            Self::Form(Formation::MarchColumn) => Key::Num5,
            Self::Form(_) => Key::Num6,
        }
    }
}

impl Play {
    pub(super) fn order_keys(&mut self, ui: &Ui, map: &MapResponse, shell: &mut Shell) {
        if pressed(ui, shell, Key::N) {
            self.select_next();
        }
        let Some(choices) = self.own_choices() else { return };
        for (mode, hindrance) in
            choices.modes.iter().filter(|(mode, _)| pressed(ui, shell, mode.key())).collect::<Vec<_>>()
        {
            match hindrance {
                Some(reason) => shell.notify(reason),
                None => self.choose_mode(*mode),
            }
        }
        for (key, step) in [(Key::Q, -1), (Key::E, 1)] {
            while pressed(ui, shell, key) {
                self.adjust(map, &choices, step);
            }
        }
        if pressed(ui, shell, Key::T) {
            self.orders.given_at = None;
            self.point_at_target(next_target(map, self.targets(&choices).into_keys()), shell);
        }
        if pressed(ui, shell, Key::Escape) {
            self.go_back();
        }
    }

    pub(in crate::play) fn point_at_target(&mut self, target: Option<hexmap::Hex>, shell: &mut Shell) {
        let Some(hex) = target else { return shell.notify("It has no target.") };
        self.map.point_at(hex);
        self.map.take_keys();
        shell.repaint();
    }

    fn adjust(&mut self, map: &MapResponse, choices: &Choices, step: i32) {
        self.orders.given_at = None;
        if self.is_aiming_rocket(choices)
            && !map.hex.is_some_and(|hex| self.orders.mode == Mode::Any && choices.moves.contains_key(&hex))
        {
            let aimed = choices.unit().zip(map.hex).and_then(|(unit, aim)| self.legs(unit, aim));
            return self.change_legs(aimed, step);
        }
        let (hex, turns) = self.orders.turned;
        self.orders.turned = (map.any_hex, step + if hex == map.any_hex { turns } else { 0 });
    }

    fn go_back(&mut self) {
        if self.orders.estimate.take().is_some() {
        } else if !self.orders.waypoints.is_empty() {
            self.orders.waypoints.clear();
        } else if self.orders.mode != Mode::Any {
            self.orders.toggle(Mode::Any);
        } else {
            self.select(None);
        }
    }

    /// What else could be done at the hex that is pointed at.
    pub(super) fn other_keys(&self, map: &MapResponse, intent: &Intent) -> Vec<(&'static str, &'static str)> {
        let (Some(choices), Some(hex)) = (self.own_choices(), map.hex) else { return Vec::new() };
        let (target, is_any) = (self.facts().unit_at(hex), self.orders.mode == Mode::Any);
        let order = if let Intent::Give(preview) = intent { Some(&preview.order) } else { None };
        let (is_charge, ways) = (
            matches!(order, Some(Order::Charge { .. })),
            target.map_or(0, |target| choices.charges_at(target).count()),
        );
        let keys = [
            (is_any && !is_charge && ways > 0, ("C", "charge")),
            (is_charge && ways > 1, ("Q E", "from another hex")),
            (!self.is_aiming_rocket(&choices) && choices.rockets.contains(&hex), ("K", "rocket")),
            (is_any && target.is_some_and(|target| choices.cases.contains(&target)), ("S", "case shot")),
            (matches!(order, Some(Order::Rocket { legs: Some(_), .. })), ("Q E", "fewer or more legs")),
        ];
        keys.into_iter().filter_map(|(applies, key)| applies.then_some(key)).collect()
    }
}
