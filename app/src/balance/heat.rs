//! The table, tinted where damage is taken.

use super::results::{Comparison, Results};
use super::words;
use crate::draw::{Overlay, Scene, colour};
use crate::ui::map::{Controls, MapResponse, MapView};
use crate::ui::theme::{self};
use egui::{Color32, Frame, Panel, Sense, Ui, vec2};
use hexmap::Hex;
use rules::{Scenario, UnitIx};
use std::sync::Arc;

const RAMP: [Color32; 3] = [colour::rgb(0xffd24a), colour::rgb(0xf0701e), colour::rgb(0x9c0f1c)];
const LESS: Color32 = colour::rgb(0x1565b8);
/// A hex with less than this share of the hottest is left bare.
const FAINTEST: f32 = 0.015;
/// With this share of the hottest, a hex shows its figure.
const FIGURED: f32 = 0.12;
/// Above this share, the tint is too dark for ink.
const DARK: f32 = 0.5;
const SMALLEST_FIGURED_HEX: f32 = 24.0;
const COUNTER_OPACITY: f32 = 0.35;

#[derive(Clone, Copy, Default, PartialEq)]
enum Layer {
    #[default]
    Now,
    Last,
    Change,
}

#[derive(Default)]
pub(super) struct Heat {
    pub view: MapView,
    layer: Layer,
    /// With its counters faded or not.
    scene: Option<(Arc<Scenario>, bool, Scene)>,
}

/// The damage of an average game in each hex, less that of another report.
#[derive(Clone, Copy)]
struct Field<'a> {
    results: &'a Results,
    less: Option<&'a Results>,
}

impl Heat {
    /// With no report it shows the scenario as it stands.
    pub fn ui(
        &mut self,
        ui: &mut Ui,
        scenario: &Arc<Scenario>,
        comparison: Option<Comparison<'_>>,
        unit: Option<UnitIx>,
    ) {
        let field = comparison.map(|comparison| self.heading(ui, comparison));
        let hottest = field.map_or(0.0, Field::hottest);
        if let Some(field) = field {
            strip("heat key", Panel::bottom).show(ui, |ui| key(ui, field, hottest));
        }
        let scenario = field.map_or(scenario, |field| field.results.scenario());
        self.scene.take_if(|(known, is_faded, _)| !Arc::ptr_eq(known, scenario) || *is_faded != field.is_some());
        let (.., scene) = self
            .scene
            .get_or_insert_with(|| (Arc::clone(scenario), field.is_some(), scene_of(scenario, field.is_some())));
        let map = self.view.interact(ui, scene, Controls::default());
        let mut overlay = map.overlay();
        if let Some(field) = field {
            field.draw(&map, hottest, &mut overlay);
        }
        if let Some((unit, comparison)) = unit.zip(comparison) {
            let unit = &comparison.now.scenario()[unit];
            overlay.over.ring(unit.at, colour::INK);
            overlay.over.tag(unit.at.centre(), &unit.short, colour::SELECTION);
        }
        self.view.paint(ui, &map, scene, &overlay);
        if let Some((hex, comparison)) = map.hex.zip(comparison) {
            let (now, last) = (comparison.now, comparison.last_alike());
            let was = last.map(|last| format!(" (was {:.2})", damage(last, hex))).unwrap_or_default();
            let words = format!(
                "{}: {:.2} {} taken in a game{was}",
                scene.board().name(hex),
                damage(now, hex),
                now.report.damage_unit
            );
            map.response.on_hover_text_at_pointer(words);
        }
    }

    fn heading<'a>(&mut self, ui: &mut Ui, comparison: Comparison<'a>) -> Field<'a> {
        let (Comparison { now, last }, has_change) = (comparison, comparison.last_alike().is_some());
        if self.layer == Layer::Change && !has_change {
            self.layer = Layer::Now;
        }
        strip("heat heading", Panel::top).show(ui, |ui| {
            theme::heading(ui, "Where the fighting is");
            if last.is_some() {
                let layers = [(Layer::Now, "This report"), (Layer::Last, "Last report"), (Layer::Change, "Change")];
                theme::segmented(ui, &mut self.layer, &layers[..2 + usize::from(has_change)]);
            }
        });
        match (self.layer, last) {
            (Layer::Last, Some(results)) => Field { results, less: None },
            (Layer::Change, less) => Field { results: now, less },
            _ => Field { results: now, less: None },
        }
    }
}

impl Field<'_> {
    fn at(self, hex: Hex) -> f32 {
        damage(self.results, hex) - self.less.map_or(0.0, |less| damage(less, hex))
    }

    fn hottest(self) -> f32 {
        self.results.scenario().board().hexes().map(|hex| self.at(hex).abs()).fold(0.0, f32::max)
    }

    fn draw(self, map: &MapResponse, hottest: f32, overlay: &mut Overlay) {
        for hex in map.visible_hexes(self.results.scenario().board()) {
            let (value, share) = (self.at(hex), self.at(hex) / hottest.max(f32::MIN_POSITIVE));
            if share.abs() >= FAINTEST {
                overlay.under.tint(hex, tint(share));
            }
            if share.abs() >= FIGURED && map.scale() >= SMALLEST_FIGURED_HEX {
                let ink = if share.abs() > DARK { Color32::WHITE } else { colour::INK };
                let figure =
                    if self.less.is_some() { words::signed(value.into(), 1) } else { Some(format!("{value:.1}")) };
                figure.into_iter().for_each(|figure| overlay.over.label(hex.centre(), figure, 11.0, ink));
            }
        }
    }
}

fn strip(name: &'static str, panel: impl FnOnce(&'static str) -> Panel) -> Panel {
    panel(name).resizable(false).show_separator_line(false).frame(Frame::NONE.fill(colour::TABLE).inner_margin(12))
}

fn scene_of(scenario: &Scenario, is_faded: bool) -> Scene {
    let mut draft = scenario.draft().clone();
    if is_faded {
        // Place names would lie across the figures.
        draft.board.labels.clear();
    }
    let mut scene = Scene::of_draft(&draft);
    if is_faded {
        (scene.show.spheres, scene.show.zones) = (false, false);
        scene.counters.iter_mut().for_each(|counter| counter.opacity *= COUNTER_OPACITY);
    }
    scene
}

fn damage(results: &Results, hex: Hex) -> f32 {
    results.scenario().board().index(hex).map_or(0.0, |cell| results.report.mean(results.report.heat[cell]) as f32)
}

/// For a share of the hottest, from −1 to 1. The root keeps a skirmish visible beside a slaughter.
fn tint(share: f32) -> Color32 {
    let strength = share.abs().sqrt();
    let colour = match strength * 2.0 {
        _ if share < 0.0 => LESS,
        along @ ..1.0 => RAMP[0].lerp_to_gamma(RAMP[1], along),
        along => RAMP[1].lerp_to_gamma(RAMP[2], along - 1.0),
    };
    colour.gamma_multiply(0.2 + 0.65 * strength)
}

fn key(ui: &mut Ui, field: Field<'_>, hottest: f32) {
    const STEPS: i8 = 6;
    let first = if field.less.is_some() { -STEPS } else { 0 };
    ui.horizontal(|ui| {
        ui.label(theme::small(if first < 0 { format!("−{hottest:.1}") } else { "0".to_owned() }));
        let (rect, _) = ui.allocate_exact_size(vec2(110.0, 12.0), Sense::hover());
        ui.painter().rect_filled(rect, 0.0, colour::PAPER);
        let width = rect.width() / f32::from(STEPS - first + 1);
        for step in (first..=STEPS).filter(|&step| step != 0) {
            let left = rect.left() + width * f32::from(step - first);
            ui.painter().rect_filled(
                rect.with_min_x(left).with_max_x(left + width),
                0.0,
                tint(f32::from(step) / f32::from(STEPS)),
            );
        }
        let words = format!("{hottest:.1} {} taken in a game", field.results.report.damage_unit);
        ui.add(egui::Label::new(theme::small(words)).truncate());
    });
}
