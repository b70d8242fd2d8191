//! Must Form Square (K7).

use super::charge::Onset;
use super::command::Rating;
use super::event::Event;
use super::factor::Factor;
use super::{Context, Field, Step, attack};
use crate::engine::{Flow, Reading};
use crate::table::{self, Gait, TableEvent};
use crate::{Die, Formation, Mark, QuestionKind, Special, UnitIx};
use hexmap::{Arm, Hex};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Formed {
    Square,
    DisorderedSquare,
    /// And it is disordered.
    Nothing,
}

/// The most that a line may roll; none for a column or skirmishers.
#[derive(Clone, Copy, Hash)]
struct Drill(Option<i32>);

impl Drill {
    fn result(self, roll: u8) -> Formed {
        match self.0.map(|most| i32::from(roll) - most) {
            Some(..=0) => Formed::Square,
            Some(1) => Formed::DisorderedSquare,
            Some(_) => Formed::Nothing,
            None if roll == 12 => Formed::DisorderedSquare,
            None if roll == 2 => Formed::Nothing,
            None => Formed::Square,
        }
    }
}

impl Reading for Drill {
    fn read(&self, faces: &[u8]) -> i32 {
        self.result(faces[0] + faces[1]) as i32
    }
}

impl Field<'_> {
    /// Whether a charge that ends at `from` makes its target try for a square.
    pub fn must_form_square(self, target: UnitIx, (charger, from): (UnitIx, Hex)) -> bool {
        let is_able = [Mark::Disordered, Mark::InMelee, Mark::Prone].into_iter().all(|mark| !self.has(target, mark));
        (self.arm(charger), self.arm(target)) == (Arm::Cavalry, Arm::Infantry)
            && self.is(target, Special::MustFormSquare)
            && self.formation(target) != Formation::Square
            && is_able
            && self.fronts(target, from)
    }

    /// A line's test is against its own commander's rating, or else the best that commands it.
    fn square_rating(self, Onset { target, warning, .. }: Onset) -> Option<Rating> {
        let own = self.scenario[target].commander.filter(|&commander| self.commands(commander, target));
        let chain = self.chain_of_command(target).filter(|&by| own.is_none() || by == own);
        let best = chain.map(|by| self.rating(by, target, false)).max_by_key(Rating::rank);
        let mut rating = best.filter(|_| self.formation(target) == Formation::Line)?;
        rating.changes.add(Factor::Warning, i32::from(warning) * self.numbers().bp_square_warning);
        Some(rating)
    }
}

pub(super) fn must_try(field: Field<'_>, onset: Onset) -> bool {
    field.at(onset.charger).is_some_and(|from| field.must_form_square(onset.target, (onset.charger, from)))
}

pub(super) fn try_to_form(cx: &mut Context<'_>, onset: Onset) -> Flow {
    let (unit, rating) = (onset.target, cx.field().square_rating(onset));
    let drill = Drill(rating.as_ref().map(|rating| rating.value() - i32::from(rating.unreliable)));
    let (dice, _) = cx.handful(unit, (2, Die::D6), "to form square", drill)?;
    let formed = drill.result(dice[0] + dice[1]);
    cx.emit(Event::TriedForSquare { unit, rating, dice: [dice[0], dice[1]], formed });
    if formed != Formed::Nothing {
        cx.emit(TableEvent::Formed(unit, Formation::Square));
    }
    if formed != Formed::Square {
        attack::disorder(cx, unit);
    }
    cx.then(Step::Engage(onset));
    Ok(())
}

/// Cavalry stop before a square that they cannot charge, and may ride back with the moves that they have left.
pub(super) fn halt(cx: &mut Context<'_>, Onset { charger, target, spare, .. }: Onset) -> Flow {
    let (field, stand) = (cx.field(), *cx.field().stand(charger));
    let path = field.withdrawal(charger, i32::from(spare) * field.pace(charger, stand.formation));
    let rides_back = !path.is_empty() && cx.offer(QuestionKind::RideBack, charger, Some(target), true)?;
    cx.emit(Event::Halted { unit: charger, square: target });
    if rides_back {
        table::walk(cx, charger, &path, stand.facing, Gait::FallBack);
    }
    Ok(())
}
