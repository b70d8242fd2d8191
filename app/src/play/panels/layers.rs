//! What the map shows only when it is asked to: terrain, ranges, sight, spheres, threats and the computer's plans.

use crate::draw::colour::{self, INK, TARGET};
use crate::draw::{Line, Overlay};
use crate::play::session::{Session, Snapshot};
use crate::play::widgets::{MapUi, dice, plan_marks};
use crate::ui::theme::{self, size};
use egui::{Button, Color32, Key, RichText, Ui};
use hexmap::{Hex, Point};
use rules::{BandDescription, BrigadePlan, FireZone, Piece, Side, UnitIx};
use std::collections::{BTreeMap, BTreeSet};

pub const KEYS: &[(&str, &str)] = &[
    ("7, 8, 9, 0", "Hold to see ranges, sight, spheres or threats"),
    ("G", "Hold to see the terrain under the designer's own map"),
    ("6", "Hold to see the plans, while the computer plays both sides"),
];

const MOST_PLANS_LISTED: usize = 6;

/// Nearest first, in the colours of the faces that they need.
const BANDS: [Color32; 4] =
    [colour::rgb(0x3a342a), colour::rgb(0x2b66cc), colour::rgb(0xcf3a2a), colour::rgb(0xd9a114)];

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Layer {
    Ranges,
    Sight,
    Spheres,
    Threats,
    Plans,
    Terrain,
}

const LAYERS: [(Layer, &str, Key, &str); 6] = [
    (Layer::Terrain, "Terrain", Key::G, "What each hex of the designer's map counts as"),
    (Layer::Plans, "Plans", Key::Num6, "What the computer means each brigade to do"),
    (Layer::Ranges, "Ranges", Key::Num7, "The field of fire of the unit that is selected or pointed at"),
    (Layer::Sight, "Sight", Key::Num8, "Shades what that unit cannot see"),
    (Layer::Spheres, "Spheres", Key::Num9, "Where each commander can rally routers"),
    (
        Layer::Threats,
        "Threats",
        Key::Num0,
        "Hatches what the enemy can fire on, and outlines what he can charge in one move",
    ),
];

pub struct Layers {
    on: BTreeSet<Layer>,
}

impl Default for Layers {
    fn default() -> Self {
        Self { on: BTreeSet::from([Layer::Plans]) }
    }
}

impl Layers {
    /// From right to left.
    pub fn switches(&mut self, ui: &mut Ui, session: &Session) {
        let has_spheres = session.snapshot().scenario.draft().rules.description().has_spheres;
        let is_offered = |layer: Layer| match layer {
            Layer::Spheres => has_spheres,
            Layer::Terrain => session.shown().scene.board_picture().is_some(),
            Layer::Plans => session.plans.iter().any(|plans| !plans.is_empty()),
            _ => true,
        };
        ui.spacing_mut().button_padding = egui::vec2(7.0, 2.0);
        for (layer, name, key, meaning) in LAYERS.into_iter().rev().filter(|entry| is_offered(entry.0)) {
            let button =
                Button::new(RichText::new(name).size(size::SMALL)).corner_radius(10).selected(self.on.contains(&layer));
            if ui.add(button).on_hover_text(format!("{meaning} (hold {})", key.name())).clicked()
                && !self.on.remove(&layer)
            {
                self.on.insert(layer);
            }
        }
    }

    /// The reasons for the arrows, beside the map.
    pub fn plans_in_words(&self, ui: &mut Ui, session: &Session) {
        let plans = plans(session);
        if plans.is_empty() || !self.on.contains(&Layer::Plans) {
            return;
        }
        ui.label(theme::serif("The plan").size(size::BODY + 1.0).color(colour::ACCENT));
        for plan in plans.iter().take(MOST_PLANS_LISTED) {
            ui.label(theme::small(&plan.words).color(colour::TEXT));
        }
    }

    pub fn mark(&self, session: &Session, frame: &mut MapUi<'_>) {
        let snapshot = session.snapshot();
        let is_held = |key: Key| {
            frame.shell.keys_are_free(frame.ui.ctx())
                && frame.ui.input(|input| input.key_down(key) && input.modifiers.is_none())
        };
        let shown = LAYERS.into_iter().filter(|&(layer, _, key, _)| self.on.contains(&layer) || is_held(key));
        let shown: Vec<Layer> = shown.map(|(layer, ..)| layer).collect();
        let unit =
            if let Some(Piece::Unit(unit)) = session.selected().or(frame.piece_under()) { Some(unit) } else { None };
        let side = session.selected().map(|piece| snapshot.scenario.side_of(piece)).or(snapshot.waiting.acting());
        for layer in shown {
            match (layer, unit, side) {
                (Layer::Spheres, ..) => frame.overlay.spheres = true,
                (Layer::Terrain, ..) => frame.overlay.backdrop.terrain = 0.7,
                (Layer::Plans, ..) => {
                    for plan in plans(session) {
                        plan_marks::mark(frame.overlay, &snapshot, plan);
                    }
                }
                // The rest are of the present position, which is not yet on the screen.
                _ if !session.playback.is_caught_up() => {}
                (Layer::Ranges, Some(unit), _) => ranges(frame.overlay, &snapshot, unit),
                (Layer::Sight, Some(unit), _) => sight(frame.overlay, &snapshot, unit),
                (Layer::Threats, _, Some(side)) => {
                    threats(frame, &snapshot, side);
                    caption(frame, "Hatched: under enemy fire. Outlined: within his charge.");
                }
                (Layer::Ranges | Layer::Sight, None, _) => {
                    caption(frame, "Point at a unit to see its ranges and sight.")
                }
                _ => {}
            }
        }
    }
}

/// Those of the side whose activation is on the screen.
fn plans(session: &Session) -> &[BrigadePlan] {
    let view = &session.shown().view;
    match view.active.filter(|_| view.outcome.is_none() && !session.playback.is_past()) {
        Some(side) => &session.plans[side],
        None => &[],
    }
}

fn caption(frame: &mut MapUi<'_>, words: &str) {
    let top = frame.map.to_map(frame.map.response.rect.center_bottom() - egui::vec2(0.0, 12.0));
    frame.overlay.over.tag(top, words, colour::PAPER);
}

/// Bands are lines, and never tints, which would pass for terrain.
fn ranges(overlay: &mut Overlay, snapshot: &Snapshot, unit: UnitIx) {
    let (Some(from), Some(zones)) = (snapshot.view.units[unit].at, snapshot.fire_zones(unit)) else { return };
    let bands: BTreeMap<Hex, usize> = zones.iter().map(|zone| (zone.hex, zone.band)).collect();
    let descriptions = snapshot.situation.vocabulary().bands;
    let has_bands = snapshot.scenario[unit].weapon.fires();
    let mut borders = Vec::new();
    for zone in zones.iter() {
        if let Some(band) = descriptions.get(zone.band).filter(|_| has_bands) {
            overlay.note(zone.hex, band.to_string());
        }
        for (side, other) in zone.hex.neighbours().filter(|&(_, other)| other != from) {
            let is_outer = match bands.get(&other) {
                Some(&band) if band > zone.band && has_bands => true,
                Some(_) => continue,
                None => snapshot.board().contains(other) && snapshot.situation.is_in_front(unit, other),
            };
            let line = if is_outer { Line::solid(2.5, BANDS[zone.band % 4]).cased() } else { Line::dotted(1.5, INK) };
            borders.push((is_outer, zone.hex.side_ends(side), line));
        }
    }
    borders.sort_by_key(|&(is_outer, ..)| is_outer);
    for (_, ends, line) in borders {
        overlay.under.path(&ends, line);
    }
    if has_bands {
        name_bands(overlay, snapshot, unit, from, &zones);
    }
}

/// Each band has its die or its name in an empty hex, as nearly straight ahead as may be.
fn name_bands(overlay: &mut Overlay, snapshot: &Snapshot, unit: UnitIx, from: Hex, zones: &[FireZone]) {
    let ahead = Point::heading(snapshot.view.units[unit].facing.degrees());
    let taken: BTreeSet<Hex> = snapshot.pieces().filter_map(|piece| snapshot.place_of(piece)).collect();
    for (index, &band) in snapshot.situation.vocabulary().bands.iter().enumerate() {
        let free = zones.iter().filter(|zone| zone.band == index && !taken.contains(&zone.hex)).map(|zone| zone.hex);
        let rank = |&hex: &Hex| (from.distance(hex), (from.centre().toward(hex.centre()).dot(ahead) * 1000.0) as i32);
        let Some(place) = free.max_by_key(rank).map(|hex| hex.centre() + Point::new(0.0, 0.24)) else { continue };
        match band {
            BandDescription::Needs(Some(face)) => overlay.dice.push((place, dice::coloured(face))),
            BandDescription::Needs(None) => overlay.under.tag(place, "No roll", BANDS[index]),
            BandDescription::Named(name) => overlay.under.tag(place, name, BANDS[index]),
        }
    }
}

fn sight(overlay: &mut Overlay, snapshot: &Snapshot, unit: UnitIx) {
    for &hex in snapshot.out_of_sight(unit).unwrap_or_default().iter() {
        overlay.note(hex, "out of sight");
        overlay.under.tint(hex, INK.gamma_multiply(0.38));
    }
}

fn threats(frame: &mut MapUi<'_>, snapshot: &Snapshot, side: Side) {
    let Some(threats) = snapshot.threats_to(side) else { return };
    let mut charged = Vec::new();
    for hex in frame.map.visible_hexes(snapshot.board()) {
        if threats.fire.contains(&hex) {
            frame.overlay.under.hatch(hex, TARGET.gamma_multiply(0.45));
            frame.overlay.note(hex, "under enemy fire");
        }
        if threats.charge.contains(&hex) {
            charged.push(hex);
            frame.overlay.note(hex, "within an enemy's charge");
        }
    }
    frame.overlay.under.outline(charged, Line::solid(2.5, TARGET).cased());
}
