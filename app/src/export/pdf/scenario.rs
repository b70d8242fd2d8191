//! The scenario sheet: map, briefing, victory terms, house rules and orders of battle.

use super::flow::Flow;
use super::{PRINT_SHARPNESS, Page, profiles};
use crate::export::{Paper, words};
use crate::picture::Scene;
use crate::theme::colour::{self, INK};
use crate::words::counted;
use egui::{Rect, vec2};
use rules::{Draft, Numbers, RuleSetName, SideDraft, UnitDraft};

pub(super) fn pages(draft: &Draft, numbers: &Numbers, paper: Paper) -> Vec<Page> {
    let mut flow = Flow::new(paper, &draft.title, &words::subtitle(draft));
    let scene = Scene::of_draft(draft);
    let bounds = scene.bounds();
    let scale = (vec2(flow.width(), flow.room() * 0.7) / bounds.size()).min_elem();
    let frame = Rect::from_center_size(flow.take(bounds.height() * scale).center(), bounds.size() * scale);
    flow.page.set(scene.picture(bounds, scale * PRINT_SHARPNESS), bounds.center(), scale, frame);
    if !draft.briefing.trim().is_empty() {
        flow.heading("Briefing", INK);
        flow.prose(&draft.briefing);
    }
    victory(&mut flow, draft, numbers);
    house_rules(&mut flow, draft, numbers);
    for (index, side) in draft.sides.iter().enumerate() {
        flow.heading(&format!("Order of battle: {}", side.name), colour::side(draft.colour_of(index)));
        order_of_battle(&mut flow, draft, side, numbers);
    }
    if draft.rules == RuleSetName::BlackPowder {
        profiles::special_rules(&mut flow, draft, numbers);
    }
    flow.finish(&draft.title, "Scenario")
}

fn victory(flow: &mut Flow, draft: &Draft, numbers: &Numbers) {
    flow.heading("Victory", INK);
    let roll = if draft.rules == RuleSetName::Hcg {
        "Roll for initiative each turn."
    } else {
        "Roll once to see who goes first."
    };
    let first = draft.first.as_ref().map_or(roll.to_owned(), |side| format!("First in every turn: {side}."));
    let ending = if draft.rules == RuleSetName::Hcg {
        let breaks = draft.sides.iter().map(|side| format!("{} at {}", side.name, side.break_at(numbers)));
        format!(
            "A side breaks, and loses, when enough of its units are removed: {}. Otherwise the higher score wins: \
             objectives held, and {} for each enemy unit removed, routed or off the table.",
            breaks.collect::<Vec<_>>().join(", "),
            counted(numbers.unit_points(), "point"),
        )
    } else {
        "An army loses when its broken brigades hold enough of its units (K6). Otherwise the higher score wins: \
         objectives held, and enemy units lost."
            .to_owned()
    };
    flow.note(&format!("The game lasts {}. {first} {ending}", counted(draft.turns, "turn")));
    let rows = draft.objectives.iter().map(|goal| {
        let place = draft.board.place_name(goal.at).unwrap_or_else(|| goal.at.to_string());
        vec![place, goal.points.to_string(), goal.held_by.as_ref().map_or("Nobody".to_owned(), ToString::to_string)]
    });
    flow.table(&[("Objective", 5.0), ("Points", 1.5), ("Held at the start by", 3.5)], rows);
}

fn house_rules(flow: &mut Flow, draft: &Draft, numbers: &Numbers) {
    flow.heading("Options and house rules", INK);
    let options = words::options(draft);
    let changed: Vec<_> = numbers.values().filter(|(spec, value)| spec.default != *value).collect();
    if options.is_empty() && changed.is_empty() {
        flow.note("None: the rules are played as they stand.");
    } else if !options.is_empty() {
        flow.note(&options.join(" "));
    }
    let rows = changed.into_iter().map(|(spec, value)| {
        vec![spec.rule.to_string(), spec.label.to_owned(), spec.reading(value), spec.reading(spec.default)]
    });
    flow.table(&[("Rule", 1.0), ("House rule", 9.0), ("Here", 1.2), ("Usually", 1.2)], rows);
}

fn arrival(turn: u32) -> String {
    if turn > 1 { format!("Turn {turn}") } else { "At start".to_owned() }
}

fn order_of_battle(flow: &mut Flow, draft: &Draft, side: &SideDraft, numbers: &Numbers) {
    let edges: Vec<String> = side.edges.iter().map(ToString::to_string).collect();
    let zone = if side.setup_zone.is_empty() {
        ""
    } else {
        " Pieces in its hatched zone may be rearranged there before turn 1."
    };
    flow.note(&format!(
        "Table edge: {}.{zone}",
        if edges.is_empty() { "none".to_owned() } else { edges.join(" and ") }
    ));
    let hcg = draft.rules == RuleSetName::Hcg;
    let commanders = side.commanders.iter().map(|commander| {
        let worth = if hcg { commander.sphere(numbers).to_string() } else { commander.rating.to_string() };
        vec![
            commander.name().to_owned(),
            commander.rank.to_string(),
            worth,
            commander.at.to_string(),
            arrival(commander.arrives),
        ]
    });
    flow.table(
        &[
            ("Commander", 5.0),
            ("Rank", 3.0),
            (if hcg { "Sphere" } else { "Staff rating" }, 7.6),
            ("Hex", 1.6),
            ("Arrives", 1.6),
        ],
        commanders,
    );
    let units = side.units.iter().map(|unit| {
        let commander = unit
            .commander
            .as_ref()
            .and_then(|id| side.commanders.iter().find(|commander| commander.id.matches(id.as_str())));
        vec![
            unit.name().to_owned(),
            unit.kind.to_string(),
            particulars(unit, draft, numbers),
            commander.map_or("", |commander| commander.name()).to_owned(),
            format!("{} {}", unit.at, unit.facing.unwrap_or(side.default_facing())),
            arrival(unit.arrives),
        ]
    });
    flow.table(
        &[("Unit", 5.0), ("Kind", 3.0), ("Particulars", 5.2), ("Brigade", 2.4), ("Hex", 1.6), ("Arrives", 1.6)],
        units,
    );
    if !hcg {
        profiles::table(flow, draft, side, numbers);
    }
}

fn particulars(unit: &UnitDraft, draft: &Draft, numbers: &Numbers) -> String {
    let is_hcg = draft.rules == RuleSetName::Hcg;
    let weapon = if is_hcg { unit.weapon() } else { draft.profiles_of(unit, numbers).formed.weapon };
    let mut parts = vec![unit.formation.to_string(), weapon.to_string()];
    parts.extend(unit.profile.clone().filter(|_| !is_hcg));
    parts.extend(unit.traits.iter().map(ToString::to_string));
    if draft.options.case_shot && weapon.is_guns() {
        parts.push(format!("{} of case", counted(unit.case_rounds(numbers), "round")));
    }
    if is_hcg {
        parts.extend(
            (unit.red > 0 || unit.incremental > 0)
                .then(|| format!("starts with {} Red and {} IH", unit.red, unit.incremental)),
        );
        parts.extend(unit.moves.map(|moves| format!("moves {moves}")));
        parts.extend(unit.bands.map(|bands| format!("bands {}", bands.ends().map(|end| end.to_string()).join("/"))));
        parts.extend(unit.hits_to_rout.map(|hits| format!("routs at {hits} Red")));
    } else if unit.red > 0 {
        parts.push(format!("casualties at the start: {}", unit.red));
    }
    parts.join(", ")
}
