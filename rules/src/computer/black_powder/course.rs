//! What a unit might be ordered to do, and what those that share an order mean to do.

use crate::base::UnitIx;
use crate::black_powder::{MOST_MOVES, Units};
use crate::computer::reason::Reason;
use crate::order::Task;
use hexmap::Hex;
use smallvec::SmallVec;

/// The share of its gain that a move cut short still brings, for the part of it that was made.
const CUT_SHORT: f32 = 0.7;

#[derive(Clone, Debug)]
pub(super) struct Course {
    pub task: Task,
    pub moves: u8,
    /// If all of it is done.
    pub gain: f32,
    /// What its ground alone gains.
    pub progress: f32,
    pub reason: Reason,
}

/// What the units that will share an order mean to do.
#[derive(Default)]
pub(super) struct Intents {
    pub courses: Vec<Course>,
    /// Where each of them ends.
    ends: SmallVec<[Hex; 8]>,
    /// Those that leave their hexes.
    pub leaving: Units,
}

impl Course {
    /// With these chances of no move and of one, two and three.
    pub fn expected(&self, chances: [f32; 4]) -> f32 {
        let gain = |moves: u8| {
            if moves >= self.moves {
                self.gain
            } else {
                self.progress.min(self.gain) * CUT_SHORT * f32::from(moves) / f32::from(self.moves)
            }
        };
        (1..=MOST_MOVES).map(|moves| chances[usize::from(moves)] * gain(moves)).sum()
    }
}

impl Intents {
    pub fn add(&mut self, course: Course, from: Hex) {
        self.ends.push(course.task.path.last().copied().unwrap_or(from));
        self.leaving.extend(course.task.path.last().map(|_| course.task.unit));
        self.courses.push(course);
    }

    pub fn has(&self, unit: UnitIx) -> bool {
        self.courses.iter().any(|course| course.task.unit == unit)
    }

    pub fn takes(&self, hex: Hex) -> bool {
        self.ends.contains(&hex)
    }

    /// Where the unit will stand, if it is one of them.
    pub fn end_of(&self, unit: UnitIx) -> Option<Hex> {
        self.courses.iter().position(|course| course.task.unit == unit).map(|index| self.ends[index])
    }

    /// Each with the hex that it is made from.
    pub fn charges(&self) -> impl Iterator<Item = (Hex, UnitIx)> {
        self.ends.iter().zip(&self.courses).filter_map(|(&from, course)| Some((from, course.task.charge?)))
    }

    pub fn chargers_of(&self, target: UnitIx) -> usize {
        self.charges().filter(|&(_, other)| other == target).count()
    }
}
