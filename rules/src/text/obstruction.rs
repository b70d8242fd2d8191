//! What keeps a unit from going back, in words for the log.

use crate::base::UnitIx;
use crate::state::TableRef;
use hexmap::{Barrier, Direction, Hex};
use std::collections::BTreeSet;

const MOST_NAMED: usize = 3;

impl TableRef<'_> {
    /// What is in the way of one step: "the water at G7". None if the hex is free and open.
    pub fn obstruction(self, unit: UnitIx, from: Hex, way: Direction) -> Option<String> {
        let to = from.neighbour(way);
        let name = |hex| self.board().name(hex);
        let what = match (self.board().step(self.scenario[unit].arm, from, way), self.unit_at(to)) {
            (Err(Barrier::TableEdge), _) => return Some("the edge of the table".to_owned()),
            (Err(Barrier::Hexside(obstacle, _)), _) => {
                return Some(format!(
                    "the {} between {} and {}",
                    obstacle.to_string().to_lowercase(),
                    name(from),
                    name(to)
                ));
            }
            (Err(Barrier::Closed(terrain, _)), _) => format!("the {terrain}").to_lowercase(),
            (Err(_), _) => "the river".to_owned(),
            (Ok(_), Some(other)) => self.scenario.name_of(other).to_owned(),
            (Ok(step), None) if step.onto_crossing => "the crossing".to_owned(),
            (Ok(step), None) if step.terrain.is_dense() => format!("the {}", step.terrain).to_lowercase(),
            (Ok(_), None) => return None,
        };
        Some(format!("{what} at {}", name(to)))
    }

    /// Why the unit can take no step toward home, as a sentence. It is empty if it could take one.
    pub(super) fn why_no_step_home(self, unit: UnitIx) -> String {
        let Some(from) = self.at(unit) else { return String::new() };
        let obstructions = match self.path_home(unit, 1) {
            None => self.enclosure(unit, from),
            Some(home) if home.path.iter().any(|&hex| self.can_stop(unit, hex)) => Vec::new(),
            Some(home) => {
                let first = home.path.first().and_then(|&hex| from.direction_to(hex));
                let taken = first.and_then(|way| self.obstruction(unit, from, way));
                taken.into_iter().chain(["the edge of the table".to_owned()]).collect()
            }
        };
        match obstructions.split_last() {
            None => String::new(),
            Some((only, [])) => format!("Its way is barred by {only}."),
            Some((last, rest)) => format!("Its way is barred by {} and {last}.", rest.join(", ")),
        }
    }

    /// What shuts in a unit that has no way home. Those that bar the straightest way come first.
    fn enclosure(self, unit: UnitIx, from: Hex) -> Vec<String> {
        let board = self.board();
        let side = self.side(unit);
        let mut reached = BTreeSet::from([from]);
        let mut open = vec![from];
        let mut barred = Vec::new();
        while let Some(at) = open.pop() {
            for (way, to) in at.neighbours().filter(|&(_, to)| board.contains(to)) {
                if board.step(self.scenario[unit].arm, at, way).is_err() || self.enemy_at(to, side).is_some() {
                    barred.push((to, at, way));
                } else if reached.insert(to) {
                    open.push(to);
                }
            }
        }
        barred.retain(|(to, ..)| !reached.contains(to));
        barred.sort_unstable();
        barred.dedup_by_key(|&mut (to, ..)| to);
        let edges = self.scenario[side].edges.iter().flat_map(|&edge| board.edge_hexes(edge));
        let straightest = edges.min_by(|a, b| {
            let [a, b] = [a, b].map(|hex| (hex.centre() - from.centre()).length());
            a.total_cmp(&b)
        });
        let home = straightest.unwrap_or(from);
        barred.sort_by_key(|&(to, ..)| (from.distance(to) + to.distance(home), from.distance(to)));
        let named = barred.iter().take(MOST_NAMED).filter_map(|&(_, at, way)| self.obstruction(unit, at, way));
        named.chain((barred.len() > MOST_NAMED).then(|| "more besides".to_owned())).collect()
    }

    /// Why so many steps home would not take the unit clear of the enemy, as a sentence.
    pub(super) fn why_not_clear(self, unit: UnitIx, steps: i32) -> String {
        let Some(end) = self.path_home(unit, steps).and_then(|home| home.path.last().copied()) else {
            return self.why_no_step_home(unit);
        };
        match end.neighbours().find_map(|(_, hex)| Some((self.enemy_at(hex, self.side(unit))?, hex))) {
            Some((enemy, at)) => {
                let [end, at] = [end, at].map(|hex| self.board().name(hex));
                format!("It would end at {end}, beside {} at {at}.", self.scenario.name_of(enemy))
            }
            None => String::new(),
        }
    }
}
