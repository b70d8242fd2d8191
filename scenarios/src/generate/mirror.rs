//! Makes a whole board of its west half.

use hexmap::{BoardDraft, Direction, Hex, Hexside};
use std::collections::BTreeMap;

/// The hex as far east of the column `middle` as `hex` is west of it.
pub(super) fn image(hex: Hex, middle: i32) -> Hex {
    hex.mirrored_about(Hex::new(middle, 0))
}

/// The last column of `board` becomes the middle one of `columns`.
pub(super) fn unfold(board: &mut BoardDraft, columns: u32) {
    let middle = board.columns as i32 - 1;
    let image = |hex: Hex| image(hex, middle);
    let chain_image = |chain: &[Hex]| chain.iter().copied().map(image).collect::<Vec<Hex>>();
    board.columns = columns;
    reflect(&mut board.terrain, image);
    reflect(&mut board.heights, image);
    reflect(&mut board.labels, image);
    reflect(&mut board.hexsides, |side| Hexside::between(image(side.hexes().0), image(side.hexes().1)));
    board.fords.extend(board.fords.clone().into_iter().map(image));
    for river in board.rivers.clone() {
        // Below the meeting of the two streams there is one river.
        let own_length = river.iter().position(|hex| hex.column() == middle).map_or(river.len(), |meeting| meeting + 1);
        board.rivers.extend((own_length > 1).then(|| chain_image(&river[..own_length])));
    }
    for mut road in std::mem::take(&mut board.roads) {
        let other = chain_image(&road);
        if road.iter().position(|hex| hex.column() == middle) == Some(road.len() - 1) {
            road.extend(other.into_iter().rev().skip(1));
        } else if other != road {
            board.roads.push(other);
        }
        board.roads.push(road);
    }
    if columns.is_multiple_of(2) {
        fill_spare_column(board, 2 * middle);
    }
}

fn reflect<P: Ord + Copy, V: Clone>(things: &mut BTreeMap<P, V>, image: impl Fn(P) -> P) {
    things.extend(things.clone().into_iter().map(|(place, thing)| (image(place), thing)));
}

/// Hills and roads run on from the column `last` to the edge of the table.
fn fill_spare_column(board: &mut BoardDraft, last: i32) {
    let onward = |hex: Hex| hex.neighbour(Direction::SE);
    let rim = board.heights.iter().filter(|(hex, _)| hex.column() == last);
    let slopes: Vec<(Hex, u8)> = rim.map(|(&hex, &height)| (onward(hex), height)).collect();
    board.heights.extend(slopes);
    for road in &mut board.roads {
        road.extend(road.last().copied().filter(|end| end.column() == last).map(onward));
    }
}
