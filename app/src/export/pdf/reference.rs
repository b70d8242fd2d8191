//! The quick-reference sheet. Every figure on it is read from the numbers in force.

use super::flow::Flow;
use super::{GREY, Page};
use crate::export::{Paper, words};
use crate::picture::{Counter, Detail, Picture, Text, pos};
use crate::theme::colour::INK;
use crate::theme::font::Face;
use crate::words::capitalised;
use egui::{Rect, Vec2, vec2};
use hexmap::{Arm, Obstacle, Terrain};
use rules::{Draft, Kind, Numbers, RocketKind, Rule, RuleSetName, Trait};
use std::collections::BTreeSet;

/// The numbers, and which of them a table has shown already.
struct Figures<'a> {
    numbers: &'a Numbers,
    shown: BTreeSet<&'static str>,
}

impl Figures<'_> {
    /// With a star if it is a house rule. A dash if the rules have no such number.
    fn show(&mut self, key: &str) -> String {
        let Some((spec, value)) = self.numbers.values().find(|(spec, _)| spec.key == key) else {
            return "–".to_owned();
        };
        self.shown.insert(spec.key);
        spec.reading(value) + if value == spec.default { "" } else { " ★" }
    }
}

pub(super) fn pages(draft: &Draft, numbers: &Numbers, paper: Paper) -> Vec<Page> {
    let subtitle = format!("{}, with the numbers in force in this scenario. ★ marks a house rule.", draft.rules);
    let mut flow = Flow::new(paper, "Quick reference", &subtitle);
    let mut figures = Figures { numbers, shown: BTreeSet::new() };
    flow.in_columns(2, 7.6);
    if draft.rules == RuleSetName::Hcg {
        hcg_tables(&mut flow, &mut figures);
    } else {
        flow.heading("The turn", INK);
        flow.note("Each side in turn takes its Command phase, in which it gives orders and moves, then its Shooting phase, then Hand-to-hand.");
    }
    terrain(&mut flow, &mut figures, draft.rules);
    for &rule in Rule::ALL.iter().filter(|&&rule| is_in_play(rule, draft)) {
        let specs = Numbers::specs()
            .filter(|spec| spec.rule == rule && spec.only_under.is_none_or(|rules| rules == draft.rules));
        let specs: Vec<_> = specs.filter(|spec| !figures.shown.contains(spec.key)).collect();
        if !specs.is_empty() {
            flow.heading(&format!("{} ({rule})", rule.title()), INK);
            if rule == Rule::R1 {
                rocket_chart(&mut flow, numbers);
            }
            let rows = specs.iter().map(|spec| {
                vec![
                    spec.label.strip_prefix("Melee: ").map_or(spec.label.to_owned(), capitalised),
                    figures.show(spec.key),
                ]
            });
            flow.table(&[("", 8.0), ("", 1.1)], rows);
        }
    }
    let options = words::options(draft);
    if !options.is_empty() {
        flow.heading("Options in play", INK);
        options.into_iter().for_each(|option| flow.note(option));
    }
    legend(&mut flow, draft);
    flow.note(match draft.rules {
        RuleSetName::Hcg => "Hex Command Gunpowder is Terry and R. Jeffrey Cabak's. Many of these numbers are Linstock's reconstruction: its Help says which.",
        _ => "Black Powder is Rick Priestley's and Jervis Johnson's, published by Warlord Games. The fitting to hexes is Linstock's.",
    });
    flow.finish(&draft.title, "Quick reference")
}

/// Rockets and case are left out of a scenario that has none.
fn is_in_play(rule: Rule, draft: &Draft) -> bool {
    let rockets = draft.sides.iter().flat_map(|side| &side.units).any(|unit| unit.has(Trait::Rockets));
    match rule {
        Rule::R1 => rockets && draft.options.rockets == RocketKind::Chart,
        Rule::R2 => rockets,
        Rule::R3 => rockets && draft.options.rockets == RocketKind::Walking,
        Rule::C1 | Rule::C2 | Rule::C3 | Rule::C4 | Rule::C5 => draft.options.case_shot,
        _ => true,
    }
}

fn hcg_tables(flow: &mut Flow, figures: &mut Figures) {
    flow.heading("The turn", INK);
    flow.note("Roll a d6 each for initiative. Then each side in turn: 1 arrivals, 2 routers run, 3 orders, 4 melees, 5 rally.");
    flow.heading("The CnC die", INK);
    let faces = ["blue", "red", "star"].map(|face| {
        vec![capitalised(face), figures.show(&format!("{face}_faces")), figures.show(&format!("melee_{face}"))]
    });
    flow.table(&[("Face", 1.0), ("Sides of the die", 1.3), ("IH dealt in melee", 1.3)], faces);
    flow.heading("Moves", INK);
    let moves = Kind::ALL.iter().map(|kind| {
        let formations = kind.formations().iter().filter(|&&formation| formation < rules::Formation::MarchColumn);
        let formations: Vec<String> = formations.map(ToString::to_string).collect();
        vec![
            kind.to_string(),
            figures.show(&format!("{}_move", kind.to_string().to_lowercase().replace(' ', "_"))),
            formations.join(", "),
        ]
    });
    flow.table(&[("Kind", 2.0), ("Hexes", 1.0), ("Formations", 3.8)], moves);
    flow.heading("Range bands", INK);
    let bands = [("Auto", "no roll"), ("Color", "Blue"), ("Code", "Red"), ("CnC", "Star")].map(|(band, needs)| {
        let [small_arms, guns] = ["small_arms", "guns"]
            .map(|arms| format!("to {}", figures.show(&format!("{arms}_{}", band.to_lowercase()))));
        vec![band.to_owned(), needs.to_owned(), small_arms, guns]
    });
    flow.table(&[("Band", 1.0), ("Needs", 1.0), ("Small arms", 1.2), ("Guns", 1.0)], bands);
    flow.note("Each step worse moves the need along Auto, Blue, Red, Star; past Star there is no shot. Each point of cover is a step worse.");
}

fn terrain(flow: &mut Flow, figures: &mut Figures, rules: RuleSetName) {
    flow.heading("Terrain", INK);
    let yes = |holds: bool| if holds { "yes" } else { "–" }.to_owned();
    let mut cover = |name: &str| figures.show(&format!("{}_cover", name.to_lowercase()));
    let mut rows = Vec::new();
    for &terrain in Terrain::ALL {
        let closed = [(Arm::Infantry, "foot"), (Arm::Cavalry, "horse"), (Arm::Artillery, "guns")];
        let closed: Vec<&str> =
            closed.into_iter().filter_map(|(arm, word)| terrain.is_closed_to(arm).then_some(word)).collect();
        let closed = if closed.is_empty() { "–".to_owned() } else { closed.join(", ") };
        rows.push(vec![
            terrain.to_string(),
            yes(terrain.ends_move()),
            closed,
            yes(terrain.blocks_sight()),
            cover(&terrain.to_string()),
        ]);
    }
    for &obstacle in Obstacle::ALL {
        let closed = if obstacle == Obstacle::Wall { "guns" } else { "–" }.to_owned();
        rows.push(vec![obstacle.to_string(), yes(true), closed, yes(false), cover(&obstacle.to_string())]);
    }
    let mut columns = vec![("Ground", 1.7), ("Ends move", 1.7), ("Closed to", 2.3), ("Hides", 1.0), ("Cover", 1.05)];
    let hcg = rules == RuleSetName::Hcg;
    if !hcg {
        columns.remove(1);
        rows.iter_mut().for_each(|row| drop(row.remove(1)));
    }
    flow.table(&columns, rows);
    if !hcg {
        flow.note("Terrain never ends a move (K3). Rough, Marsh and Orchard slow all but skirmishers. Woods are slow, and for skirmishers only. A hexside, Village, Stronghold or Works costs inches.");
    }
    flow.note("A road ignores the terrain and hexsides along it. A river is crossed only at a bridge or ford, and nobody stops there.");
}

fn rocket_chart(flow: &mut Flow, numbers: &Numbers) {
    flow.table(
        &[("d20", 1.6), ("Where it lands", 4.4), ("Damage", 1.4)],
        numbers.rocket_chart().into_iter().map(Vec::from),
    );
    flow.note("0 degrees carries on along the line from the battery, and angles run clockwise.");
}

fn legend(flow: &mut Flow, draft: &Draft) {
    const ACROSS: usize = 5;
    flow.heading("Reading a counter", INK);
    let cell = flow.width() / ACROSS as f32;
    for row in Counter::legend(draft).chunks(ACROSS) {
        let strip = flow.take(cell * 1.02);
        for (index, (meaning, counter)) in row.iter().enumerate() {
            let frame = Rect::from_min_size(strip.min + vec2(cell * index as f32, 0.0), Vec2::splat(cell));
            let mut picture = Picture::new(120.0, Detail::Close);
            counter.draw_body(1.0, &mut picture);
            counter.draw_badges(&mut picture);
            flow.page.set(picture, pos(counter.at) + vec2(0.0, 0.13), cell * 0.78, frame);
            flow.page.ink.text(Text::new(meaning, frame.center() + vec2(0.0, cell * 0.37), 6.0, Face::Sans, GREY));
        }
    }
}
