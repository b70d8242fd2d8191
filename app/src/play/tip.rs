//! Cards on the map: what an order needs, or why it is refused.

use super::{Play, chances, marks};
use crate::map::MapResponse;
use crate::picture::Overlay;
use crate::theme::{self, colour, size};
use egui::{
    Align, Align2, Area, Color32, Context, Id, Label, Layout, Pos2, Rect, RichText, Sense, Stroke, Ui, pos2, vec2,
};
use hexmap::{Board, Hex};
use rules::{Order, Preview, Refusal, Rule};

const WIDTH: f32 = 250.0;
/// With its frame, and a gap on either side.
const ROOM: f32 = WIDTH + 2.0 * (size::PAD + size::GAP);
/// About the tallest question.
const DOCKED_HEIGHT: f32 = 310.0;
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
    // A card that is only read may lie over the side panel.
    let screen = if interactive { map.response.rect } else { map.response.rect.with_max_x(ctx.content_rect().right()) };
    let last = hexes.last().map_or(screen, |&hex| map.hex_rect(hex));
    let all = hexes.iter().fold(last, |all, &hex| all.union(map.hex_rect(hex)));
    let sides = |around: Rect| {
        let (right, left) = (around.right() + size::GAP, around.left() - size::GAP);
        [
            (right + ROOM < screen.right(), Align2::LEFT_CENTER, right),
            (left - ROOM > screen.left(), Align2::RIGHT_CENTER, left),
        ]
    };
    // Clear of everything if that is not far from what is pointed at, and else on its outer side.
    let distance = |x: f32| (x - last.center().x).abs();
    let nearest = |places: [(bool, Align2, f32); 2], to: &dyn Fn(f32) -> f32| {
        places.into_iter().filter(|&(fits, ..)| fits).min_by(|a, b| to(a.2).total_cmp(&to(b.2)))
    };
    let place = nearest(sides(all), &distance).filter(|&(.., x)| distance(x) < ROOM);
    let place = place.or_else(|| nearest(sides(last), &|x| -(x - all.center().x).abs()));
    let place = place.map(|(_, pivot, x)| (pivot, pos2(x, last.center().y)));
    card(ctx, id, screen, place.unwrap_or((Align2::CENTER_TOP, last.center_bottom())), interactive, contents)
}

/// A card with buttons at the edge of the map. It stays put from one question to the next, unless it would hide `hexes`.
pub(super) fn docked<R>(
    ctx: &Context,
    id: &str,
    map: &MapResponse,
    hexes: &[Hex],
    contents: impl FnOnce(&mut Ui) -> R,
) -> R {
    let (screen, key) = (map.response.rect.shrink(size::GAP), Id::unique(("docked", id)));
    let low = (screen.center().y + DOCKED_HEIGHT / 2.0).min(screen.bottom());
    let places = [
        (Align2::RIGHT_BOTTOM, pos2(screen.right(), low)),
        (Align2::LEFT_BOTTOM, pos2(screen.left(), low)),
        (Align2::RIGHT_BOTTOM, screen.right_bottom()),
        (Align2::LEFT_BOTTOM, screen.left_bottom()),
        (Align2::RIGHT_TOP, screen.right_top()),
        (Align2::LEFT_TOP, screen.left_top()),
    ];
    let is_clear = |&index: &usize| {
        let room = places[index].0.anchor_size(places[index].1, vec2(ROOM, DOCKED_HEIGHT));
        !hexes.iter().any(|&hex| room.intersects(map.hex_rect(hex)))
    };
    let index = ctx.data_mut(|data| {
        let kept = data.get_temp_mut_or_default::<usize>(key);
        *kept = [*kept].into_iter().chain(0..places.len()).find(is_clear).unwrap_or(*kept);
        *kept
    });
    card(ctx, id, map.response.rect, places[index], true, contents)
}

fn card<R>(
    ctx: &Context,
    id: &str,
    screen: Rect,
    (pivot, at): (Align2, Pos2),
    interactive: bool,
    contents: impl FnOnce(&mut Ui) -> R,
) -> R {
    let id = Id::unique(("map card", id));

    let area = Area::new(id).interactable(interactive).fade_in(false).constrain_to(screen.shrink(4.0));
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
        let is_shot = matches!(preview.order, Order::Fire { .. });
        let is_rolled_for = matches!(preview.rule, Rule::K2 | Rule::K5) && !is_shot;
        chance_bar(ui, if is_rolled_for { "Carried out" } else { "To hit" }, chance);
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
    pub(super) fn explain(
        &mut self,
        ui: &Ui,
        map: &MapResponse,
        overlay: &mut Overlay,
        order: &Preview,
        other_keys: &[(&str, &str)],
    ) {
        let facts = self.facts();
        let mut hexes = marks::order(overlay, &facts, order);
        if let (Order::Face { .. } | Order::Form { .. }, &[at]) = (&order.order, &hexes[..]) {
            // The hexes around it are what is clicked.
            hexes = at.within(1).chain([at]).collect();
        }
        let is_attack = order.order.target().is_some() || matches!(order.order, Order::Rocket { .. });
        let has_odds = !order.unmeasured && (is_attack || !order.threats.is_empty());
        let odds = has_odds.then(|| self.chances.of(ui.ctx(), &facts, &order.order)).flatten();
        odds.iter().for_each(|odds| chances::heat_map(overlay, &facts, &order.order, odds));
        if order.terms.is_empty() && order.summary.is_empty() && !is_attack {
            return;
        }
        let contents = |ui: &mut Ui| {
            preview(ui, order);
            match &odds {
                Some(odds) => chances::bars(ui, &facts, &order.order, odds),
                None if has_odds => drop(ui.label(theme::small("Working out the odds…"))),
                None if order.unmeasured => drop(ui.label(theme::small("No measuring: judge it by eye."))),
                None => {}
            }
            keys(ui, other_keys);
        };
        if has_odds && matches!(order.order, Order::Rocket { .. } | Order::Case { .. }) {
            // A heat map spreads far and wide, so its card lies over the log.
            let corner = pos2(map.response.rect.right() + size::GAP, map.response.rect.bottom() - size::GAP);
            card(ui.ctx(), "pointing", ui.ctx().content_rect(), (Align2::LEFT_BOTTOM, corner), false, contents);
        } else {
            beside(ui.ctx(), "pointing", map, &hexes, false, contents);
        }
    }
}
