//! The river, its valley and its fords.

use super::ground::{Ground, Noise, Stage};
use super::relief::Elevation;
use hexmap::{Edge, Hex};
use rand::RngExt;
use rand::seq::SliceRandom;

const VALLEY_WIDTH: u8 = 3;
const HEXES_PER_FORD: usize = 7;

/// Finds a course through the low ground from edge to edge, and sinks a valley along it.
pub(super) fn run(ground: &mut Ground, elevation: &mut Elevation) {
    let Some(mut course) = course(ground, elevation) else { return };
    if ground.recipe.mirrored {
        join_at_middle(ground, &mut course);
    } else if course.first().map(|source| elevation[source]) < course.last().map(|mouth| elevation[mouth]) {
        course.reverse();
    }
    for (hex, distance) in ground.distances(course.iter().copied(), VALLEY_WIDTH) {
        elevation.entry(hex).and_modify(|lie| *lie -= 0.2 * f64::from(VALLEY_WIDTH + 1 - distance));
    }
    ground.river.extend(&course);
    ground.board.rivers.push(course);
}

fn course(ground: &Ground, elevation: &Elevation) -> Option<Vec<Hex>> {
    let mut dice = ground.dice(Stage::River);
    let (columns, rows, mirrored) = (ground.grid.columns(), ground.grid.rows(), ground.recipe.mirrored);
    let southward = dice.random_bool(0.5) && !mirrored;
    let (from, to, width) =
        if southward { (Edge::North, Edge::South, columns) } else { (Edge::West, Edge::East, rows) };
    let lane = match (mirrored, dice.random_bool(0.5)) {
        // The middle of a mirrored field stays dry, or the armies could only face each other across it.
        (true, true) => 1..=width / 3,
        (true, false) => width - 1 - width / 3..=width - 2,
        (false, _) => width / 4..=width - 1 - width / 4,
    };
    let in_lane = |hex: Hex| lane.contains(&if southward { hex.column() } else { hex.row() });
    let source = ground.grid.edge_hexes(from).nth(dice.random_range(lane.clone()) as usize)?;
    let meander = Noise::new(&mut dice, 5.0);
    let cost = |_, next: Hex| {
        let resistance = 2.8 + elevation[&next] + 1.6 * meander.at(next.centre());
        let allowed = in_lane(next) && !ground.grid.is_on_edge(next, from);
        allowed.then_some(1 + (10.0 * resistance * resistance * resistance) as u32)
    };
    ground.route(source, |hex| ground.grid.is_on_edge(hex, to), cost)
}

/// The stream meets its mirror image in the middle column, and the two flow on to the nearer edge.
fn join_at_middle(ground: &Ground, course: &mut Vec<Hex>) {
    let Some(meeting) = course.last() else { return };
    let (middle, row, rows) = (meeting.column(), meeting.row(), ground.grid.rows());
    let onward: Vec<i32> = if row > rows / 2 { (row + 1..rows).collect() } else { (0..row).rev().collect() };
    course.extend(onward.into_iter().map(|row| Hex::new(middle, row)));
}

/// Fords lie apart from each other and from the bridges, and have two banks.
pub(super) fn add_fords(ground: &mut Ground) {
    let Some(river) = ground.board.rivers.first() else { return };
    let mut crossings: Vec<Hex> = ground.river.intersection(&ground.road).copied().collect();
    let mut reaches: Vec<Hex> = river.windows(3).map(|reach| reach[1]).collect();
    reaches.shuffle(&mut ground.dice(Stage::Fords));
    let wanted = river.len().div_ceil(HEXES_PER_FORD);
    for hex in reaches {
        if ground.board.fords.len() < wanted && crossings.iter().all(|crossing| crossing.distance(hex) >= 2) {
            crossings.push(hex);
            ground.board.fords.insert(hex);
        }
    }
}
