//! HCG orders and questions, explained before a player decides.

use super::log::{hits, worse_or_better};
use crate::base::{Cnc, Mark, Rule, capitalised, counted};
use crate::engine::{Question, QuestionKind};
use crate::hcg::{Contact, HcgPlan, HcgPosition, March, Melee, Nerve, Shot, offered_shot};
use crate::order::Order;
use crate::scenario::{Kind, Trait};
use crate::text::ordnance_preview::recall_prompt;
use crate::text::preview::{Preview, Prompt};

pub(super) fn preview(position: HcgPosition<'_>, order: Order, plan: &HcgPlan) -> Preview {
    match plan {
        HcgPlan::March(march) => march_preview(position, order, march),
        HcgPlan::Fire(shot) => shot_preview(position, shot),
        HcgPlan::Salvo(salvo) => salvo.preview(position.table, order),
        HcgPlan::Ride(_, path, _) => {
            let title =
                path.last().map(|to| format!("Ride to {}", position.scenario.board().name(*to))).unwrap_or_default();
            let mut preview = Preview { path: path.to_vec(), ..Preview::new(order, Rule::H2, title) };
            if position.scenario.options().commanders_as_symbols {
                preview.summary = "Once he is placed, no unit of his side moves in this activation.".to_owned();
            }
            preview
        }
        HcgPlan::Wheel { formation, facing, .. } => {
            let turn = || facing.map(|facing| format!("Face {facing}")).unwrap_or_default();
            let title = formation.map_or_else(turn, |formation| format!("Form {formation}"));
            Preview {
                summary: "It uses the unit's move, and draws no fire.".to_owned(),
                ..Preview::new(order, Rule::H4, title)
            }
        }
        HcgPlan::Exit(unit) => {
            let points = position.scenario.terms.exits[position.side(*unit)].map_or(0, |exit| exit.points)
                * position.scenario[*unit].worth;
            let summary = format!("It scores {}, draws no fire, and does not come back.", counted(points, "point"));
            Preview { summary, ..Preview::new(order, Rule::T3, "Leave the table".to_owned()) }
        }
        HcgPlan::End(_) => {
            Preview::new(order, Rule::H3, "End the orders: melees are fought, and routers rally".to_owned())
        }
    }
}

fn shot_preview(position: HcgPosition<'_>, shot: &Shot) -> Preview {
    let scenario = position.scenario;
    let firer = shot.firer;
    let target = shot.target;
    let title = format!("Fire at {}", scenario.name_of(target));
    let mut preview = Preview::new(Order::Fire { unit: firer, target }, Rule::H5, title);

    if !position.hides_range(firer) {
        preview.term_needing(
            format!("At {}", counted(shot.range, "hex")),
            shot.band.needs().filter(|_| !scenario.options().no_misses),
        );
    }
    for &(modifier, steps) in &shot.steps {
        preview.term(capitalised(&modifier.label(steps)), worse_or_better(steps));
    }
    let damage = shot.damage_words(scenario);
    for (reason, effect) in shot.damage_terms(scenario) {
        preview.term(reason, effect);
    }
    if shot.is_mixed(scenario) {
        let more = hits(position.numbers().mixed_battery_ih, scenario);
        preview.term_needing(format!("To add {more} by howitzer"), Some(Cnc::Red));
    }
    (preview.summary, preview.chance) = if position.has(target, Mark::JustRallied) {
        ("It has just rallied, so it is removed with no roll".to_owned(), Some(1.0))
    } else {
        let effect = if position.is_routed(target) { "any damage removes it" } else { &damage };
        preview.face = shot.needs();
        let needs = match preview.face {
            Some(colour) => format!("needs {}", colour.words()),
            None if shot.rolls_for_damage() => "cannot miss".to_owned(),
            None => "needs no roll".to_owned(),
        };
        (format!("It {needs}: {effect}"), Some(shot.chance(scenario)))
    };
    preview
}

fn march_preview(position: HcgPosition<'_>, order: Order, march: &March) -> Preview {
    let scenario = position.scenario;
    let mut preview = match march.charge {
        Some(contact) => Preview::new(order, Rule::H7, format!("Charge {}", scenario.name_of(contact.target))),
        None => Preview::new(order, Rule::H4, format!("Move to {}", scenario.board().name(march.last_hex()))),
    };
    preview.path = march.path.to_vec();
    let mut mean_ih = 0.0;
    for (shot, index) in position.ambush(march) {
        preview.term_needing(
            format!("{} may fire at {}", scenario.name_of(shot.firer), scenario.board().name(march.hex(index))),
            shot.needs(),
        );
        preview.threats.push((shot.firer, march.hex(index)));
        mean_ih += shot.mean_ih(scenario);
    }
    match march.charge {
        Some(contact) => describe_contact(position, contact, &mut preview),
        None if mean_ih > 0.0 => preview.summary = format!("Reaction fire does {mean_ih:.1} light hits on average"),
        None => {}
    }
    preview
}

fn describe_contact(position: HcgPosition<'_>, contact: Contact, preview: &mut Preview) {
    let scenario = position.scenario;
    let Contact { charger, target, from, crossing, .. } = contact;
    let mut melee = Melee { charger, defender: target, crossing, helpers: Vec::new(), has_fought: false };
    let summary = match (position.melee_of(target), position.nerve(contact)) {
        _ if position.is_routed(target)
            || position.has(target, Mark::JustRallied)
            || scenario[target].kind == Kind::Wagon =>
        {
            Err("The target is removed on contact")
        }
        (Some(joined), _) => {
            melee = joined.clone();
            melee.helpers.push(charger);
            Ok("It joins the melee as a helper")
        }
        (None, Nerve::Routs(_)) => Err("The target routs before contact, with no roll"),
        (None, nerve) => {
            if nerve == Nerve::Rolls {
                let effect = if scenario[target].has(Trait::Elite) { "steps back" } else { "routs" };
                preview.term_needing(format!("For a panic, in which it {effect}"), Some(Cnc::Blue));
            }
            if let Some(shot) = position.closing_shot(target, charger, from) {
                preview.term_needing(format!("Closing fire, for {}", shot.damage_words(scenario)), shot.needs());
            }
            Ok("The melee is fought when your orders end")
        }
    };
    let (Ok(text) | Err(text)) = summary;
    preview.summary = text.to_owned();
    let pair = [melee.charger, melee.defender].into_iter().filter(|_| summary.is_ok());
    for (unit, modifiers) in pair.zip(position.melee_modifiers(&melee, Some((charger, from)))) {
        for (modifier, change) in modifiers {
            preview.term(format!("{}: {}", scenario.short_name_of(unit), modifier.label()), format!("{change:+}"));
        }
    }
}

pub(super) fn prompt(position: HcgPosition<'_>, question: Question) -> Prompt {
    let scenario = position.scenario;
    let unit = question.unit;
    let Some(mover) = question.about else { return recall_prompt(position, question) };
    let name = scenario.name_of(unit);
    let enemy = scenario.name_of(mover);
    let at = position.at(mover).map(|hex| scenario.board().name(hex).to_string()).unwrap_or_default();
    let (rule, text) = match question.kind {
        QuestionKind::ReactionShot => (Rule::H6, format!("Does {name} take its reaction shot at {enemy} in {at}?")),
        QuestionKind::PartingShot => (Rule::H7, format!("Does {name} fire at {enemy} before it steps back?")),
        _ => (Rule::H7, format!("{enemy} is charging home. Does {name} give closing fire?")),
    };
    Prompt {
        question,
        text,
        rule,
        preview: offered_shot(position, question).map(|(shot, _)| shot_preview(position, &shot)),
    }
}
