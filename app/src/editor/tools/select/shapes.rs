//! The hexes within a line drawn on the map.

use hexmap::{Board, Hex, Point};
use std::collections::BTreeSet;

/// Closed: its last corner is its first.
pub(super) fn rectangle(a: Point, b: Point) -> Vec<Point> {
    vec![a, Point::new(b.x, a.y), b, Point::new(a.x, b.y), a]
}

/// The hexes whose centres lie inside a closed line, or on it.
pub(super) fn enclosed(board: &Board, outline: &[Point]) -> BTreeSet<Hex> {
    // A line drawn from centre to centre is meant to take those hexes in, so each is tried a little to either side.
    const SLACK: f64 = 0.05;
    let mut inside = BTreeSet::new();
    for (column, nudge) in (0..board.columns()).flat_map(|column| [(column, -SLACK), (column, SLACK)]) {
        let top = Hex::new(column, 0).centre();
        let x = top.x + nudge;
        let crossing = outline.windows(2).filter(|side| (side[0].x < x) != (side[1].x < x));
        let height = |side: &[Point]| side[0].y + (side[1].y - side[0].y) * (x - side[0].x) / (side[1].x - side[0].x);
        let mut heights: Vec<f64> = crossing.map(height).collect();
        heights.sort_by(f64::total_cmp);
        for span in heights.chunks_exact(2) {
            let (first, last) = ((span[0] - top.y - SLACK).ceil() as i32, (span[1] - top.y + SLACK).floor() as i32);
            inside.extend((first.max(0)..=last.min(board.rows() - 1)).map(|row| Hex::new(column, row)));
        }
    }
    inside
}
