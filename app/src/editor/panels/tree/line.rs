//! How one row of the order of battle looks.

use super::rows::{Node, Row};
use crate::draw::{Arrival, colour};
use crate::editor::panels::palette;
use crate::editor::{NewPiece, PieceRef};
use crate::ui::theme::{icon, size};
use crate::words::counted;
use egui::{Align2, Rect, Response, Role, Sense, StrokeKind, Ui, WidgetInfo, vec2};
use rules::Draft;

pub(super) const HEIGHT: f32 = 26.0;
const INDENT: f32 = 12.0;
const FOLD_WIDTH: f32 = 18.0;

pub(super) struct Line {
    pub response: Response,
    pub fold_clicked: bool,
}

pub(super) fn show(ui: &mut Ui, draft: &Draft, row: &Row, is_selected: bool, is_folded: bool) -> Line {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT), Sense::hover());
    let (name, detail) = words(draft, row);
    let response = ui.interact(rect, ui.scope_id().with(row.node), Sense::click_and_drag());
    response.widget_info(|| WidgetInfo::selected(Role::TreeItem, true, is_selected, format!("{name}, listed")));
    let painter = ui.painter_at(rect);
    if is_selected || response.has_focus() {
        painter.rect(rect, size::RADIUS, colour::RAISED, (1.0, colour::ACCENT), StrokeKind::Inside);
    } else if response.hovered() || row.depth == 0 && !row.members.is_empty() {
        painter.rect_filled(rect.shrink2(vec2(0.0, 1.0)), size::RADIUS, colour::CARD);
    }
    let fold = Rect::from_min_size(
        rect.min + vec2(INDENT * f32::from(row.depth.saturating_sub(1)), 0.0),
        vec2(FOLD_WIDTH, HEIGHT),
    );
    let fold_clicked = !row.members.is_empty() && fold_button(ui, fold, row.node, &name, is_folded);
    let mut left = fold.right();
    if let Some(new_piece) = row.piece().and_then(|piece| NewPiece::copy_of(piece, draft)) {
        palette::paint_recruit(
            &painter,
            Rect::from_min_size(egui::pos2(left, rect.top()), vec2(HEIGHT, HEIGHT)),
            draft,
            &new_piece,
        );
        left += HEIGHT + 4.0;
    }
    let small = crate::draw::font::sans(size::SMALL);
    let detail =
        painter.text(rect.right_center() - vec2(10.0, 0.0), Align2::RIGHT_CENTER, detail, small, colour::MUTED);
    let (font, ink) = match row.node {
        Node::Side(side) => {
            (crate::draw::font::bold(size::BODY), colour::readable(colour::side(draft.colour_of(side))))
        }
        Node::Arrival(_) if row.members.is_empty() => (crate::draw::font::sans(size::SMALL), colour::MUTED),
        Node::Piece(PieceRef::Unit { .. }) => (crate::draw::font::sans(size::BODY - 1.0), colour::TEXT),
        _ => (crate::draw::font::bold(size::BODY - 1.0), colour::TEXT),
    };
    let mut job = egui::text::LayoutJob::simple_singleline(name, font, ink);
    job.wrap = egui::text::TextWrapping::truncate_at_width((detail.left() - left - 6.0).max(0.0));
    let galley = painter.layout_job(job);
    painter.galley(egui::pos2(left, rect.center().y - galley.size().y / 2.0), galley, ink);
    Line { response, fold_clicked }
}

fn fold_button(ui: &Ui, rect: Rect, node: Node, name: &str, is_folded: bool) -> bool {
    let response = ui.interact(rect, ui.scope_id().with((node, "fold")), Sense::click());
    let (sign, verb) = if is_folded { (icon::RIGHT, "Unfold") } else { (icon::DOWN, "Fold") };
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, format!("{verb} {name}")));
    let ink = if response.hovered() || response.has_focus() { colour::ACCENT } else { colour::MUTED };
    ui.painter().text(rect.center(), Align2::CENTER_CENTER, sign, crate::draw::font::sans(size::SMALL), ink);
    response.clicked()
}

/// Its name, and what stands at its right.
fn words(draft: &Draft, row: &Row) -> (String, String) {
    let units = row.members.iter().filter(|piece| matches!(piece, PieceRef::Unit { .. })).count();
    let strength = if row.members.is_empty() { String::new() } else { counted(units, "unit") };
    match row.node {
        Node::Side(side) => (draft.sides.get(side).map(|force| force.name.to_string()).unwrap_or_default(), strength),
        Node::Arrival(arrival) => (arrival.to_string(), strength),
        Node::Piece(piece) => {
            let late = piece.arrival(draft).and_then(Arrival::if_late);
            let mut details = Vec::from_iter(late.map(|arrival| arrival.to_string().to_lowercase()));
            details.extend(piece.is_hidden(draft).then(|| "hidden".to_owned()));
            details.extend(piece.unit(draft).filter(|unit| unit.asleep).map(|_| "asleep".to_owned()));
            details.extend(piece.at(draft).map(|at| draft.board.name(at).to_string()));
            (piece.name(draft).unwrap_or_default().to_owned(), details.join(" · "))
        }
    }
}
