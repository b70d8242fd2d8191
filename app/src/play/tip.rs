//! Cards on the map: what an order needs, or why it is refused.

use super::{Play, chances, marks};
use crate::map::MapResponse;
use crate::picture::Overlay;
use crate::theme::{self, colour, size};
use egui::{Align, Align2, Area, Color32, Context, Id, Label, Layout, Rect, RichText, Sense, Stroke, Ui, pos2, vec2};
use hexmap::{Board, Hex};
use rules::{Order, Preview, Refusal};

const WIDTH: f32 = 250.0;
/// With its frame, and a gap on either side.
const ROOM: f32 = WIDTH + 2.0 * (size::PAD + size::GAP);
/// Seconds on one hex before a card that nobody asked for appears.
const REST: f64 = 0.35;

/// A card level with the last of `hexes`, and clear of them all if there is room.
pub(super) fn beside<R>(
    ctx: &Context,
    id: &str,
    map: &MapResponse,
    hexes: &[Hex],
    interactive: bool,
    contents: impl FnOnce(&mut Ui) -> R,
) -> R {
    let (screen, id) = (map.response.rect, Id::unique(("map card", id)));
    let last = hexes.last().map_or(screen, |&hex| map.hex_rect(hex));
    let all = hexes.iter().fold(last, |all, &hex| all.union(map.hex_rect(hex)));
    let level = last.center().y;
    let sides = |around: Rect| {
        let right =
            (around.right() + ROOM < screen.right(), Align2::LEFT_CENTER, pos2(around.right() + size::GAP, level));
        let left = (around.left() - ROOM > screen.left(), Align2::RIGHT_CENTER, pos2(around.left() - size::GAP, level));
        if last.center().x < all.center().x { [left, right] } else { [right, left] }
    };
    let place = sides(all).into_iter().chain(sides(last)).find(|&(fits, ..)| fits);
    let (_, pivot, at) = place.unwrap_or((true, Align2::CENTER_TOP, last.center_bottom()));
    let order = if interactive { egui::Order::Middle } else { egui::Order::Tooltip };
    let area = Area::new(id).order(order).interactable(interactive).fade_in(false).constrain_to(screen.shrink(4.0));
    let shown = area.pivot(pivot).fixed_pos(at).show(ctx, |ui| {
        let border =
            Stroke::new(if interactive { 1.5 } else { 1.0 }, if interactive { colour::ACCENT } else { colour::LINE });
        let frame = theme::notice(colour::PANEL).stroke(border).shadow(ui.visuals().popup_shadow);
        let inside = |ui: &mut Ui| {
            ui.set_width(WIDTH);
            (ui.spacing_mut().item_spacing.y, ui.spacing_mut().interact_size.y) = (3.0, 16.0);
            contents(ui)
        };
        frame.show(ui, inside).inner
    });
    // An area is placed by its size in the frame before.
    let height = shown.response.rect.height().round();
    if ctx.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default::<f32>(id), height)) != height {
        ctx.request_repaint();
    }
    shown.inner
}

/// Whether the pointer has stayed on its hex for a moment. The keyboard's cursor need not wait.
pub(super) fn has_rested(ui: &Ui, map: &MapResponse) -> bool {
    let (now, id) = (ui.ctx().time(), Id::unique("resting on a hex"));
    let since = ui.data_mut(|data| {
        let (hex, since) = data.get_temp_mut_or_default::<(Option<Hex>, f64)>(id);
        if *hex != map.any_hex {
            (*hex, *since) = (map.any_hex, now);
        }
        *since
    });
    let is_waiting = !map.by_keyboard && now - since < REST;
    if is_waiting {
        ui.ctx().request_repaint_after_secs((since + REST - now) as f32);
    }
    !is_waiting && !map.panning
}

pub(super) fn ground(board: &Board, hex: Hex) -> String {
    let cell = board.cell(hex);
    let height = if cell.height > 0 { format!(", height {}", cell.height) } else { String::new() };
    format!("{hex}: {}{height}", cell.terrain)
}

/// Never 0% or 100% for what may go either way.
pub(super) fn percent(chance: f64) -> String {
    match chance * 100.0 {
        ..1e-7 => "0%".to_owned(),
        ..0.5 => "<1%".to_owned(),
        99.999_999_9.. => "100%".to_owned(),
        99.5.. => ">99%".to_owned(),
        percent => format!("{percent:.0}%"),
    }
}

/// Words on the left, which wrap, and a figure on the right.
pub(super) fn row(ui: &mut Ui, words: RichText, figure: RichText) {
    ui.allocate_ui_with_layout(vec2(ui.available_width(), 0.0), Layout::right_to_left(Align::Min), |ui| {
        ui.label(figure);
        ui.with_layout(Layout::top_down(Align::Min), |ui| ui.add(Label::new(words).wrap()));
    });
}

pub(super) fn preview(ui: &mut Ui, preview: &Preview) {
    row(ui, theme::bold(&preview.title), theme::small(preview.rule.to_string()));
    for term in &preview.terms {
        let ink = match term.effect.as_str() {
            "Blue" => colour::DIE_BLUE,
            "Red" => colour::DIE_RED,
            "Star" => colour::DIE_STAR,
            _ => colour::TEXT,
        };
        row(ui, theme::small(&term.label), theme::small(&term.effect).color(ink));
    }
    if !preview.summary.is_empty() {
        ui.label(RichText::new(&preview.summary).size(size::SMALL + 1.0));
    }
    if let Some(chance) = preview.chance {
        chance_bar(ui, "To hit", chance);
    }
}

pub(super) fn refusal(ui: &mut Ui, refusal: &Refusal) {
    let rule = refusal.rule.map(|rule| rule.to_string()).unwrap_or_default();
    row(ui, RichText::new(&refusal.reason).size(size::SMALL + 1.0).color(colour::DANGER), theme::small(rule));
}

pub(super) fn chance_bar(ui: &mut Ui, label: &str, chance: f64) {
    bar(ui, label, chance, colour::ACCENT);
}

pub(super) fn bar(ui: &mut Ui, label: &str, chance: f64, fill: Color32) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 15.0), Sense::hover());
    let figure = percent(chance);
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Label, true, format!("{label}: {figure}")));
    let (painter, font) = (ui.painter(), theme::font::sans(size::SMALL));
    let words = painter.text(rect.left_center(), Align2::LEFT_CENTER, label, font, colour::TEXT);
    painter.text(rect.right_center(), Align2::RIGHT_CENTER, &figure, theme::font::bold(size::SMALL), colour::TEXT);
    let across = (rect.left() + 76.0).max(words.right() + size::GAP)..=rect.right() - 40.0;
    let track = Rect::from_x_y_ranges(across, rect.y_range().shrink(3.5));
    painter.rect_filled(track, 3, colour::SUNKEN);
    if chance > 0.0 {
        painter.rect_filled(track.with_max_x(track.left() + (track.width() * chance as f32).max(2.0)), 3, fill);
    }
}

/// Keys, and what each would do here.
pub(super) fn keys(ui: &mut Ui, keys: &[(&str, &str)]) {
    if !keys.is_empty() {
        ui.add_space(2.0);
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            for &(key, does) in keys {
                theme::key_hint(ui, key);
                ui.add(Label::new(theme::small(does)).extend());
            }
        });
    }
}

impl Play {
    /// All that pointing at an order shows.
    pub(super) fn explain(&mut self, ui: &Ui, map: &MapResponse, overlay: &mut Overlay, preview: &Preview) {
        self.explain_with_keys(ui, map, overlay, preview, &[]);
    }

    pub(super) fn explain_with_keys(
        &mut self,
        ui: &Ui,
        map: &MapResponse,
        overlay: &mut Overlay,
        order: &Preview,
        other_keys: &[(&str, &str)],
    ) {
        let facts = self.facts();
        let hexes = marks::order(overlay, &facts, order);
        let is_attack = order.order.target().is_some() || matches!(order.order, Order::Rocket { .. });
        let has_odds = !order.unmeasured && (is_attack || !order.threats.is_empty());
        let odds = has_odds.then(|| self.chances.of(ui.ctx(), &facts, &order.order)).flatten();
        odds.iter().for_each(|odds| chances::heat_map(overlay, &facts, &order.order, odds));
        if order.terms.is_empty() && order.summary.is_empty() && !is_attack {
            return;
        }
        let lands = odds.iter().flat_map(|odds| &odds.lands).filter(|&(_, &chance)| chance > 0.02);
        let hexes: Vec<Hex> = lands.filter_map(|(landing, _)| landing.hex()).chain(hexes).collect();
        beside(ui.ctx(), "pointing", map, &hexes, false, |ui| {
            preview(ui, order);
            match &odds {
                Some(odds) => chances::bars(ui, &facts, &order.order, odds),
                None if has_odds => drop(ui.label(theme::small("Working out the odds…"))),
                None if order.unmeasured => drop(ui.label(theme::small("No measuring: judge it by eye."))),
                None => {}
            }
            keys(ui, other_keys);
        });
    }
}
