//! The tools that draw lines: roads, rivers, fords and hexsides.

use super::{Canvas, Stroke, Tool, preview_colour, stroke_key};
use crate::draw::Line;
use crate::editor::ground::{self, Layer, chains};
use hexmap::{Hex, Hexside, Obstacle};

pub(super) fn draw_chain(canvas: &mut Canvas<'_>, stroke: Option<&Stroke>, tool: Tool) {
    let Some(stroke) = stroke else { return canvas.outline(canvas.map.hex, preview_colour(false)) };
    let path = chains::through(stroke.hexes());
    for end in [stroke.first_hex(), stroke.last_hex()] {
        canvas.outline([end], preview_colour(stroke.reversed));
    }
    if !stroke.has_grown() && !stroke.is_done {
        return;
    }
    let (layer, what) = if tool == Tool::Road { (Layer::Roads, "road") } else { (Layer::Rivers, "river") };
    let name = format!("{} {what}", if stroke.reversed { "Erase" } else { "Draw" });
    canvas.doc.revise(name, stroke_key(), |draft| {
        if stroke.reversed && stroke.is_done && path.len() == 1 {
            return ground::erase(draft, &[layer], &path.into_iter().collect());
        }
        let board = &mut draft.board;
        let stretches: Vec<&[Hex]> = path.split(|&hex| !board.contains(hex)).collect();
        let chains = if tool == Tool::Road { &mut board.roads } else { &mut board.rivers };
        for stretch in stretches {
            if stroke.reversed { chains::lift(chains, stretch) } else { chains::lay(chains, stretch) }
        }
        if stroke.reversed && tool == Tool::River {
            chains::remove_fords_without_river(board);
        }
    });
}

pub(super) fn toggle_ford(canvas: &mut Canvas<'_>, stroke: Option<&Stroke>) {
    if let Some(hex) = canvas.map.hex {
        let cell = *canvas.doc.board().cell(hex);
        canvas.outline([hex], preview_colour(cell.ford || !cell.river));
    }
    let Some(hex) = canvas.pressed_hex(stroke) else { return };
    let cell = canvas.doc.board().cell(hex);
    if cell.ford {
        canvas.doc.edit("Remove ford", |draft| draft.board.fords.remove(&hex));
    } else if !cell.river {
        canvas.notes.push(format!("A ford needs a river, and {} has none.", canvas.doc.board().name(hex)));
    } else if stroke.is_some_and(|stroke| !stroke.reversed) {
        canvas.doc.edit("Add ford", |draft| draft.board.fords.insert(hex));
    }
}

/// The hexside nearest to a click, or to a stroke too short to follow the grid.
fn nearest_side(stroke: &Stroke) -> Hexside {
    let hex = stroke.first_hex();
    let point = stroke.origin();
    let gap = |other: &Hex| (other.centre() - point).length();
    let other = hex.neighbours().map(|(_, other)| other).min_by(|a, b| gap(a).total_cmp(&gap(b)));
    Hexside::between(hex, other.unwrap_or(hex))
}

pub(super) fn draw_hexsides(canvas: &mut Canvas<'_>, stroke: Option<&Stroke>, obstacle: Obstacle) {
    let mut sides = match stroke {
        None => Vec::from_iter(canvas.map.hexside),
        Some(stroke) if stroke.by_keyboard => {
            chains::through(stroke.hexes()).windows(2).map(|step| Hexside::between(step[0], step[1])).collect()
        }
        Some(stroke) if stroke.is_drag => ground::sides_along(&stroke.points),
        Some(stroke) => vec![nearest_side(stroke)],
    };
    let board = canvas.doc.board();
    sides.retain(|side| board.contains(side.hexes().0) && board.contains(side.hexes().1));
    let line = Line::solid(3.0, preview_colour(stroke.is_some_and(|stroke| stroke.reversed))).cased();
    if let Some(&side) = sides.last() {
        canvas.overlay.over.hexside(side, line);
    }
    let Some(stroke) = stroke.filter(|stroke| stroke.is_done || stroke.is_drag && stroke.has_grown()) else { return };
    let has_it = |side: &Hexside| canvas.doc.draft().board.hexsides.get(side) == Some(&obstacle);
    let erases = stroke.reversed || !stroke.is_drag && sides.iter().all(has_it);
    let name =
        if erases { "Erase hexsides".to_owned() } else { format!("Draw {}", obstacle.to_string().to_lowercase()) };
    canvas.doc.revise(name, stroke_key(), |draft| {
        for side in sides {
            if erases {
                draft.board.hexsides.remove(&side);
            } else {
                draft.board.hexsides.insert(side, obstacle);
            }
        }
    });
}
