//! Setting up within a zone: forward toward the unit's goal, in cover, and with guns on high ground.

use super::{Brief, Reason, Shortlist, Tactics};
use crate::engine::Field;
use crate::{Order, Piece};
use hexmap::{Arm, Hex};

/// A place must be this much better than the designer's for the unit to leave his.
const INERTIA: f32 = 0.12;

pub(super) fn judge<R: Tactics>(field: Field<'_, R>, brief: Brief<'_>, piece: Piece, choices: &mut Shortlist) {
    let (Piece::Unit(unit), Some(from)) = (piece, field.place_of(piece)) else { return };
    let (side, arm) = (field.side(unit), field.scenario[unit].arm);
    let worth = |hex: Hex| {
        let height = f32::from(field.board().cell(hex).height) * if arm == Arm::Artillery { 0.2 } else { 0.04 };
        // Horse are soon up, and are best kept from the first volleys.
        let march = brief.distance(unit, hex) * if arm == Arm::Cavalry { 0.02 } else { 0.08 };
        let prize = if brief.aim(unit).leads { brief.prize(hex) } else { 0.0 };
        field.terrain_cover(hex) as f32 * 0.1 + height + prize - march + 0.03 * brief.whim(unit, hex, 0)
    };
    let present = worth(from);
    for &at in field.scenario[side].setup_zone.iter().filter(|&&at| field.unit_at(at).is_none()) {
        let gain = worth(at) - present - INERTIA;
        if gain > 0.0 && field.plan(&Order::Place { piece, at, face: None }).is_ok() {
            choices.offer(gain, || {
                let face = field.nearest_unit(at, side.enemy()).map(|(_, enemy)| at.direction_toward(enemy));
                (Order::Place { piece, at, face }, Reason::Deploys(brief.goal(unit)), true)
            });
        }
    }
}
