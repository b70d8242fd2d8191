//! What a charge is likely to bring: panic, closing fire, and the melee to its end.

use super::foes::Foe;
use super::worth::Health;
use crate::base::{Cnc, Mark, UnitIx};
use crate::computer::plan::PlanRef;
use crate::computer::reason::Reason;
use crate::hcg::{Contact, Fighter, HcgPosition, Melee, MeleeModifiers, Nerve, chance_of, dealt, taken};
use crate::scenario::{Formation, Kind, Trait};
use hexmap::{Arm, Hex};

/// How much the rounds after the first count, since much may happen before they are fought.
const LATER_ROUNDS: f32 = 1.1;
/// The share of the friends in reach that are counted on to join in.
const HELP_EXPECTED: f32 = 0.27;
/// In hexes.
const FARTHEST_HELP: i32 = 5;
/// How much a charger's own losses count, and the weight that it adds to a melee.
const OWN_LOSS: f32 = 0.99;
const HELP: f32 = 1.2;
/// Beyond the fight itself: what horse gain by a charge at foot, what they lose by one at horse, and what any other
/// charge loses.
const AT_FOOT: f32 = 0.11;
const AT_HORSE: f32 = 0.1;
const ON_FOOT: f32 = 0.036;

/// One side of a fight.
#[derive(Clone, Copy)]
pub(super) struct Party<'a> {
    pub fighter: Fighter,
    pub health: &'a Health,
}

/// How a charge comes in.
#[derive(Clone, Copy, Default)]
pub(super) struct Onset {
    pub crossing: Option<Hex>,
    pub on_flank: bool,
    pub helpers: i32,
    /// The IH that the charger has taken on the way.
    pub mauled: f32,
}

/// The harm that each of two sides can expect from a melee, beyond the IH that the first has just taken.
fn melee_harm(
    position: HcgPosition<'_>,
    modifiers: &[MeleeModifiers; 2],
    healths: [&Health; 2],
    mauled: f32,
) -> [f32; 2] {
    let scenario = position.scenario;
    let healths = healths.map(|health| health.in_melee(position));
    let colours = [Cnc::Blue, Cnc::Red, Cnc::Star];
    let chances = colours.map(|colour| chance_of(colour, scenario) as f32);
    let deals = modifiers.each_ref().map(|modifiers| colours.map(|colour| dealt(colour, modifiers, scenario)));
    let mut harm = [0.0; 2];
    let mut mean = [0.0_f32; 2];
    let mut goes_on = 0.0;
    for (first, second) in (0..3).flat_map(|first| (0..3).map(move |second| (first, second))) {
        let chance = chances[first] * chances[second];
        let [a, b] = [deals[0][first], deals[1][second]];
        let ih = [taken(a, b, scenario) as f32, taken(b, a, scenario) as f32];
        let totals = [ih[0] + mauled, ih[1]];
        for side in 0..2 {
            harm[side] += chance * healths[side].harm(totals[side]);
            mean[side] += chance * ih[side];
        }
        goes_on += if totals[0] < healths[0].left && totals[1] < healths[1].left { chance } else { 0.0 };
    }
    // After the first round it is a race, which the one that can last more rounds is likely to win.
    let rounds = [(healths[0].left - mauled).max(0.1) / (mean[0] + 0.1), healths[1].left / (mean[1] + 0.1)];
    let [first, second] = rounds.map(|rounds| rounds * rounds);
    let loses = [second / (first + second), first / (first + second)];
    [0, 1].map(|side| harm[side] + goes_on * LATER_ROUNDS * loses[side] * (healths[side].ruin - harm[side]).max(0.0))
}

/// The harm to the charger and to its target, if that stands and is in no melee yet.
pub(super) fn clash(position: HcgPosition<'_>, charger: Party<'_>, target: Party<'_>, onset: Onset) -> [f32; 2] {
    let attacker = charger.fighter;
    let defender = target.fighter;
    let crossing = onset.crossing;
    let helpers = Vec::new();
    let melee = Melee { charger: attacker.unit, defender: defender.unit, crossing, helpers, has_fought: false };
    let modifiers = [
        position.melee_modifiers_of(&melee, attacker, defender, onset.helpers, onset.on_flank),
        position.melee_modifiers_of(&melee, defender, attacker, 0, false),
    ];
    let fought = if onset.mauled >= charger.health.left {
        [charger.health.ruin, 0.0]
    } else {
        melee_harm(position, &modifiers, [charger.health, target.health], onset.mauled)
    };
    let panic = match position.nerve_of(defender, attacker.unit) {
        Nerve::Stands => return fought,
        Nerve::Routs(_) => return [0.0, target.health.ruin],
        Nerve::Rolls => chance_of(Cnc::Blue, position.scenario) as f32,
    };
    let flight = if position.scenario[defender.unit].has(Trait::Elite) { 0.0 } else { target.health.ruin };
    [fought[0] * (1.0 - panic), fought[1] * (1.0 - panic) + flight * panic]
}

/// What our charge gains over the harm that it costs, when it has taken `drawn` IH of reaction fire from others.
pub(super) fn charge(
    position: HcgPosition<'_>,
    plan: PlanRef<'_>,
    own: Party<'_>,
    foe: &Foe,
    contact: Contact,
    drawn: f32,
) -> (f32, Reason) {
    let unit = own.fighter.unit;
    let at = own.fighter.at;
    let arrives = 1.0 - (drawn / own.health.left).min(1.0).powi(2);
    let on_the_way = own.health.likely_harm(drawn);
    if foe.is_routed || position.has(foe.unit, Mark::JustRallied) || position.scenario[foe.unit].kind == Kind::Wagon {
        return (arrives * foe.health.ruin - on_the_way, Reason::Finishes(foe.unit));
    }
    if let Some(melee) = position.melee_of(foe.unit) {
        return (arrives * HELP * help(position, plan, melee, unit, at) - on_the_way, Reason::Helps(foe.unit));
    }
    let closing = position.closing_shot(foe.unit, unit, at).map_or(0.0, |shot| shot.mean_ih(position.scenario) as f32);
    let on_flank = contact.crossing.is_none() && !position.would_front(foe.unit, foe.at, foe.facing, at);
    let helpers = (HELP_EXPECTED * friends_in_reach(position, unit, foe.at) as f32).round() as i32;
    let dash = match (position.scenario[unit].arm, position.scenario[foe.unit].arm) {
        (Arm::Cavalry, Arm::Infantry) => AT_FOOT,
        (Arm::Cavalry, Arm::Cavalry) => -AT_HORSE,
        _ => -ON_FOOT,
    };
    let onset = Onset { crossing: contact.crossing, on_flank, helpers, mauled: drawn + closing };
    let [suffered, dealt] = clash(position, own, Party { fighter: foe.fighter(), health: &foe.health }, onset);
    let reason = if on_flank { Reason::ChargesFlank(foe.unit) } else { Reason::Charges(foe.unit) };
    (dash + arrives * dealt - OWN_LOSS * suffered.max(on_the_way), reason)
}

fn friends_in_reach(position: HcgPosition<'_>, unit: UnitIx, target: Hex) -> usize {
    let can_join = |&&(friend, at): &&(UnitIx, Hex)| {
        at.distance(target) <= position.move_allowance(friend) + 1
            && friend != unit
            && position.board().admits(position.scenario[friend].arm, target)
            && position.unit_state(friend).formation != Formation::Square
            && position.check_takes_orders(friend.into()).is_ok()
            && position.check_has_move(friend).and(position.check_can_charge(friend)).is_ok()
    };
    position.units_within(target, FARTHEST_HELP, position.side(unit)).iter().filter(can_join).take(4).count()
}

/// How much better the melee goes for the unit's side if it joins from this hex.
fn help(position: HcgPosition<'_>, plan: PlanRef<'_>, melee: &Melee, unit: UnitIx, at: Hex) -> f32 {
    let mut joined = melee.clone();
    joined.helpers.push(unit);
    let [first, second] = [melee.charger, melee.defender].map(|main| Health::of(position, plan, main, 0.0));
    let [before, after] = [position.melee_modifiers(melee, None), position.melee_modifiers(&joined, Some((unit, at)))]
        .map(|modifiers| {
            let [charger, defender] = melee_harm(position, &modifiers, [&first, &second], 0.0);
            defender - charger
        });
    if position.side(melee.charger) == position.side(unit) { after - before } else { before - after }
}
