//! Black Powder orders and questions, explained before a player decides.

use super::forecast::{Forecast, terms};
use super::log::names;
use crate::base::{Phase, Rule, capitalised, counted};
use crate::black_powder::{Attack, Occasion, PowderPlan, PowderPosition};
use crate::engine::{Question, QuestionKind};
use crate::order::{Answer, Issuer, Order, Task};
use crate::text::ordnance_preview::recall_prompt;
use crate::text::preview::{Preview, Prompt};

pub(super) fn preview(position: PowderPosition<'_>, order: Order, plan: &PowderPlan) -> Preview {
    let mut preview = match (plan, position.forecast(plan)) {
        (_, Some(forecast)) => return order_preview(position, order, plan, &forecast),
        (PowderPlan::Fire(shot), _) => shot_preview(position, shot),
        (PowderPlan::Salvo(salvo), _) => salvo.preview(position.table, order),
        (PowderPlan::Ride(_, path), _) => {
            let title =
                path.last().map(|to| format!("Ride to {}", position.scenario.board().name(*to))).unwrap_or_default();
            let summary = "Once he has moved he gives no more orders in this turn.".to_owned();
            return Preview { path: path.to_vec(), summary, ..Preview::new(order, Rule::K2, title) };
        }
        (PowderPlan::Shooting, _) => {
            return Preview::new(order, Rule::K1, "End Command, and begin Shooting".to_owned());
        }
        _ => return Preview::new(order, Rule::K1, "End the turn: break tests, and then Hand-to-hand".to_owned()),
    };
    if position.table.phase == Phase::Command {
        preview.term("Firing", "ends Command");
    }
    preview
}

fn shot_preview(position: PowderPosition<'_>, shot: &Attack) -> Preview {
    let unit = shot.unit;
    let target = shot.target;
    let scenario = position.scenario;
    let mut preview =
        Preview::new(Order::Fire { unit, target }, Rule::K4, format!("Fire at {}", scenario.name_of(target)));
    if let Some((from, at)) = position.at(unit).zip(position.at(target)).filter(|_| !position.hides_range(unit)) {
        preview.term("Range", counted(from.distance(at), "hex"));
    }
    preview.terms.extend(terms(&shot.dice.changes, " dice").chain(terms(&shot.to_hit.changes, " to hit")));
    if let Some(rule) = shot.reroll {
        preview.term(rule, "re-rolls a miss");
    }
    if shot.hugs_ground {
        preview.term("Lying down", "hits are re-rolled");
    }
    preview.terms.extend(terms(&shot.save.changes, " to save"));
    if position.is_crack(target) {
        preview.term("Crack", "re-rolls a failed save");
    }
    if position.is_green(unit) {
        preview.term("Freshly Raised", "rolls for its nerve first");
    }
    preview.summary = brief(shot);
    preview
}

/// "3 dice hit on 4+, saved on 4+".
fn brief(attack: &Attack) -> String {
    let dice = counted(attack.dice.count(), "die");
    let hit = if attack.dice.count() == 1 { "hits" } else { "hit" };
    format!("{dice} {hit} on {}+, saved on {}+", attack.to_hit.needs(), attack.save.needs())
}

/// "Form Column, move to G5".
fn deeds(position: PowderPosition<'_>, task: &Task) -> String {
    let way = match task.charge {
        Some(target) => Some(format!("charge {}", position.scenario.name_of(target))),
        None => task.path.last().map(|to| format!("move to {}", position.scenario.board().name(*to))),
    };
    let change = |change: crate::Change| change.to_string().to_lowercase();
    let parts: Vec<String> = [task.first.map(change), way, task.then.map(change)].into_iter().flatten().collect();
    capitalised(&if parts.is_empty() {
        task.face.map(|way| format!("face {way}")).unwrap_or_default()
    } else {
        parts.join(", ")
    })
}

fn order_preview(position: PowderPosition<'_>, order: Order, plan: &PowderPlan, forecast: &Forecast) -> Preview {
    let scenario = position.scenario;
    let legs = plan.legs();
    let title = match (legs, order.piece()) {
        ([leg], _) => deeds(position, &leg.task),
        ([], unit) => format!("Rally {}", unit.map_or("", |unit| scenario.name_of(unit))),
        _ => format!("Order {}", names(position, legs.iter().map(|leg| leg.task.unit))),
    };
    let charges = legs.iter().any(|leg| leg.task.charge.is_some());
    let mut preview = Preview::new(order, if charges { Rule::K5 } else { Rule::K2 }, title);
    preview.path = forecast.tasks.first().map(|task| task.path.clone()).unwrap_or_default();
    match forecast.by {
        Issuer::Initiative => {}
        Issuer::Best => preview.term("No commander", format!("rating {}", forecast.base)),
        Issuer::Commander(commander) => preview.term(scenario.name_of(commander), format!("rating {}", forecast.base)),
    }
    preview.terms.extend(forecast.changes.iter().cloned());
    let needed = legs.iter().map(|leg| leg.moves).max().unwrap_or(1);
    let suffices =
        |&rolled: &u8| legs.iter().all(|leg| leg.moves_on(rolled) >= leg.moves) && (rolled > 0 || !legs.is_empty());
    preview.chance = Some((0..=3).filter(suffices).map(|rolled| forecast.chances[usize::from(rolled)]).sum());
    preview.summary = match forecast.rating {
        None => "One move on initiative, with no roll".to_owned(),
        Some(rating) if legs.is_empty() => format!("2d6 against {rating}: he joins it, and it sheds a casualty"),
        Some(rating) => format!("It takes {}: 2d6 against {rating}", counted(needed, "move")),
    };
    for leg in legs {
        describe_charge(position, &leg.task, &mut preview);
    }
    preview
}

fn describe_charge(position: PowderPosition<'_>, task: &Task, preview: &mut Preview) -> Option<()> {
    let unit = task.unit;
    let target = task.charge?;
    let from = task.path.last().copied().or(position.at(unit))?;
    let at = position.at(target)?;
    let own = position.scenario.short_name_of(unit);
    let theirs = position.scenario.short_name_of(target);
    let response = position.response(target, (unit, from)).map(|(question, _)| question);
    if position.is_wagon(target) {
        preview.term(format!("{theirs} is a wagon"), "contact takes it");
        return None;
    } else if position.powder_state(target).lying {
        preview.term(format!("{theirs} is lying down"), "contact destroys it");
        return None;
    } else if position.must_form_square(target, (unit, from)) {
        preview.term(format!("{theirs} must try to form square"), "a steady one halts the charge");
    } else if let Some(question) = response {
        if let Some(shot) = position.closing_shot(target, (unit, from), Occasion::ClosingFire) {
            preview.term(format!("{theirs}: closing fire"), brief(&shot));
            preview.threats.push((target, from));
        }
        let may_evade = question.kind == QuestionKind::Evade || question.choices.contains(&Answer::Evade);
        if may_evade {
            preview.term(theirs, "may evade");
        }
    }
    let counters = response.is_some_and(|question| question.kind == QuestionKind::Countercharge);
    preview.term(format!("{own} strikes"), brief(&position.blow((unit, from), (target, at), true, false)));
    let answer = position.blow((target, at), (unit, from), counters, !position.fronts(target, from));
    preview.term(format!("{theirs} {}", if counters { "countercharges" } else { "strikes" }), brief(&answer));
    let garrison = position.garrison_result(target);
    (garrison > 0).then(|| preview.term(format!("{theirs} is a garrison"), format!("{garrison:+} to its result")))
}

pub(super) fn prompt(position: PowderPosition<'_>, question: Question) -> Prompt {
    let scenario = position.scenario;
    let unit = question.unit;
    let name = scenario.name_of(unit);
    let enemy = question.about.map_or("", |enemy| scenario.name_of(enemy));
    let text = match question.kind {
        QuestionKind::Recall => return recall_prompt(position, question),
        QuestionKind::Countercharge => format!("{enemy} is charging home. Does {name} countercharge?"),
        QuestionKind::Evade => format!("{enemy} is charging home. Does {name} evade?"),
        QuestionKind::RideBack => format!("The square of {enemy} has halted {name}. Does it ride back?"),
        QuestionKind::StepIn => format!("The garrison, {enemy}, is destroyed. Does {name} step in?"),
        QuestionKind::SweepingCharge => format!("{name} has won. Does it sweep on and charge {enemy}?"),
        QuestionKind::SweepingAdvance => format!("{name} has won, and has no opponent left. What does it do?"),
        _ if question.choices.len() > 2 => format!("{enemy} is charging home. What does {name} do?"),
        _ => format!("{enemy} is charging home. Does {name} give closing fire?"),
    };
    let charger = question.about.filter(|_| question.kind == QuestionKind::ClosingFire);
    let shot = charger
        .and_then(|charger| position.closing_shot(unit, (charger, position.at(charger)?), Occasion::ClosingFire));
    let rule = if question.kind == QuestionKind::RideBack { Rule::K7 } else { Rule::K5 };
    Prompt { question, text, rule, preview: shot.map(|shot| shot_preview(position, &shot)) }
}
