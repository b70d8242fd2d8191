//! How the picture of the map is laid on the table.

use hexmap::{BoardDraft, Hex, Point};
use rules::{Backdrop, Draft, PictureFile, PictureName};

/// A picture of the same shape as the last is taken for a new version of it, and keeps its place.
pub(in crate::editor) fn lay(draft: &mut Draft, name: PictureName) {
    let Some(file) = draft.pictures.get(&name) else { return };
    let is_like =
        draft.backdrop_picture().is_some_and(|(_, old)| (old.tallness() / file.tallness() - 1.0).abs() < 0.005);
    let backdrop = draft.backdrop.get_or_insert_with(|| Backdrop::new(name.clone()));
    backdrop.picture = name;
    if !is_like {
        fit(backdrop, file, &draft.board);
    }
}

/// As large as the table can show whole.
pub(super) fn fit(backdrop: &mut Backdrop, file: &PictureFile, board: &BoardDraft) {
    let far = Point::new(Hex::new(board.columns as i32 - 1, 0).centre().x, f64::from(board.rows) - 0.5);
    backdrop.lay(far * 0.5, (far.x + 1.155).min((far.y + 1.0) / file.tallness()), 0.0);
}

/// Clockwise from north.
pub(super) fn bearing(way: Point) -> f64 {
    way.x.atan2(-way.y).to_degrees()
}

/// Moves, sizes and turns the picture so that what lies at each of two places comes to the centre of its hex. None if
/// the places or the hexes are too close together to tell how.
pub(super) fn lined_up(backdrop: &Backdrop, places: [Point; 2], hexes: [Hex; 2]) -> Option<Backdrop> {
    let (was, is) = (places[1] - places[0], hexes[1].centre() - hexes[0].centre());
    let (growth, turn) = (is.length() / was.length(), bearing(is) - bearing(was));
    if was.length() < 0.25 || !Backdrop::WIDTHS.contains(&(backdrop.width * growth)) {
        return None;
    }
    let middle = hexes[0].centre() + ((backdrop.middle() - places[0]) * growth).turned(turn);
    let mut moved = backdrop.clone();
    moved.lay(middle, backdrop.width * growth, backdrop.degrees + turn);
    Some(moved)
}
