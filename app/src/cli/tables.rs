//! Positions and odds as plain text.

use crate::battle::audience_of;
use crate::words::{counted, fine_percent};
use rules::{Damage, Game, Landing, Mark, Odds, Scenario, Side, Status, UnitView, View, Viewer, Waiting};

pub(super) fn position(game: &Game, viewer: Viewer) -> String {
    let (scenario, view) = (game.scenario(), game.seen_by(viewer).view());
    let place = |at: Option<hexmap::Hex>| at.map_or("-".to_owned(), |hex| scenario.board().name(hex).to_string());
    let mut text = format!("\nTurn {} of {}.", view.turn, scenario.draft().turns);
    text.extend(view.sight_limit.map(|hexes| format!(" Nobody sees beyond {}.", counted(hexes, "hex"))));
    if let Viewer::Side(side) = viewer {
        let briefing = scenario.draft().sides[side.index()].briefing.trim();
        text.extend((!briefing.is_empty()).then(|| format!("\n\nSecret briefing: {briefing}")));
    }
    for side in Side::BOTH {
        let units = scenario.units_of(side).filter(|&unit| view.units[unit].status != Status::Unknown).map(|index| {
            let (unit, now) = (&scenario[index], &view.units[index]);
            let stance = format!("{} facing {}", now.formation, now.facing);
            vec![unit.id.to_string(), unit.name.clone(), place(now.at), stance, condition(now)]
        });
        let commanders =
            scenario.commanders_of(side).filter(|&commander| !view.commanders[commander].is_unknown).map(|index| {
                let (commander, now) = (&scenario[index], &view.commanders[index]);
                let rank = format!("{} commander", commander.rank);
                vec![
                    commander.id.to_string(),
                    commander.name.clone(),
                    place(now.at),
                    rank,
                    now.status.name().to_owned(),
                ]
            });
        text += &format!("\n\n{}, score {}\n{}", scenario[side].name, view.score[side], table(units.chain(commanders)));
        for unit in scenario.units_of(side) {
            text.extend(
                view.units[unit]
                    .last_seen
                    .map(|at| format!("\n  {} was last seen at {}.", scenario.name_of(unit), place(Some(at)))),
            );
        }
    }
    format!("{text}{}\n\n{}", terms(scenario, &view, viewer), waiting(game, viewer))
}

/// How each side wins and what may still happen, where that goes beyond objectives and losses.
fn terms(scenario: &Scenario, view: &View, viewer: Viewer) -> String {
    let draft = scenario.draft();
    let words = draft.terms_words(scenario.numbers(), audience_of(viewer));
    let has_exit = draft.sides.iter().any(|side| side.exit.is_some());
    if view.outcome.is_some() || words.events.is_empty() && !has_exit {
        return String::new();
    }
    let mut text = format!("\n\n{}", words.ending.join(" "));
    for side in Side::BOTH {
        text += &format!("\n{}:\n  {}", scenario[side].name, words.aims[side].join("\n  "));
    }
    for (event, words) in words.events.iter().filter(|(event, _)| view.events.iter().all(|past| past.index() != *event))
    {
        text += &format!("\nMay happen, “{}”: {words}", draft.events[*event].name);
    }
    text
}

fn condition(unit: &UnitView) -> String {
    let counted = |count: u32, what: &str| (count > 0).then(|| format!("{count} {what}"));
    let damage = match unit.damage {
        Damage::Hits { red, incremental } => [counted(red, "Red"), counted(incremental, "IH")],
        Damage::Casualties { casualties, stamina } => [counted(casualties, &format!("of {stamina} casualties")), None],
        _ => [None, None],
    };
    let status = (unit.status != Status::Ready).then(|| unit.status.name().replace('_', " "));
    let marks = unit.marks.iter().map(Mark::words).chain(unit.is_concealed.then_some("hidden")).map(str::to_owned);
    status.into_iter().chain(damage.into_iter().flatten()).chain(marks).collect::<Vec<_>>().join(", ")
}

pub(super) fn waiting(game: &Game, viewer: Viewer) -> String {
    let name = |side: Side| &game.scenario()[side].name;
    let is_kept_from = |side: Side| game.scenario().has_secrets() && viewer.limited_to().contains(&side.enemy());
    match game.waiting() {
        Waiting::Order(side) => format!("Waiting for orders from {}.", name(side)),
        Waiting::Answer(question) if is_kept_from(question.side) => {
            format!("Waiting for {} to answer.", name(question.side))
        }
        Waiting::Dice(call) if is_kept_from(call.side) => {
            format!("Waiting for {} to roll a {}.", name(call.side), call.die)
        }
        Waiting::Answer(question) => {
            let choices: Vec<&str> = question.choices.iter().map(|choice| choice.name()).collect();
            let text = game.prompt().map(|prompt| prompt.text).unwrap_or_default();
            format!("Waiting for {} to answer {}: {text}", name(question.side), choices.join(" or "))
        }
        Waiting::Dice(call) => format!("Waiting for {} to roll a {} {}.", name(call.side), call.die, call.purpose),
        _ => match game.view().outcome.and_then(|outcome| outcome.winner) {
            Some(side) => format!("The game is over: a win for {}.", name(side)),
            None => "The game is over: a draw.".to_owned(),
        },
    }
}

pub(super) fn odds(scenario: &Scenario, odds: &Odds) -> String {
    let mut parts = Vec::new();
    let heavy = scenario.draft().rules.description().heavy_harm;
    let header = ["Unit", "Nothing", "IH", heavy, "Rout", "Removal", ""].map(str::to_owned).to_vec();
    let rows = odds.harms.iter().map(|harm| {
        let chances = [harm.unhurt, harm.light, harm.heavy, harm.routed, harm.removed].map(fine_percent);
        let marks: Vec<_> =
            harm.marks.iter().map(|(mark, chance)| format!("{} {}", mark.words(), fine_percent(*chance))).collect();
        [scenario.name_of(harm.unit).to_owned()].into_iter().chain(chances).chain([marks.join(", ")]).collect()
    });
    parts.push(if odds.harms.is_empty() {
        "No unit can come to harm.".to_owned()
    } else {
        table([header].into_iter().chain(rows))
    });
    for (commander, chance) in &odds.commanders_hit {
        parts.push(format!("{} is wounded or lost: {}", scenario.name_of(*commander), fine_percent(*chance)));
    }
    let mut lands: Vec<_> = odds.lands.iter().collect();
    lands.sort_by(|a, b| b.1.total_cmp(a.1));
    let lands = lands.into_iter().map(|(landing, chance)| match landing {
        Landing::Off => vec!["Off the table".to_owned(), fine_percent(*chance)],
        Landing::Nowhere => vec!["In the sky, or a dud".to_owned(), fine_percent(*chance)],
        place => vec![
            place.hex().map(|hex| scenario.board().name(hex).to_string()).unwrap_or_default(),
            fine_percent(*chance),
        ],
    });
    parts.extend((!odds.lands.is_empty()).then(|| format!("Where it comes down or bursts:\n{}", table(lands))));
    parts.extend((!odds.exact).then(|| "There are very many results, so the chances of harm are sampled.".to_owned()));
    parts.join("\n\n")
}

pub(super) fn table(rows: impl Iterator<Item = Vec<String>>) -> String {
    const WIDEST: usize = 50;
    let rows: Vec<Vec<String>> = rows.collect();
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count().min(WIDEST)).max().unwrap_or(0);
    let widths: Vec<usize> = (0..rows.first().map_or(0, Vec::len)).map(width).collect();
    let line = |row: &Vec<String>| {
        let cells = row.iter().zip(&widths).map(|(cell, width)| format!("  {cell:width$}"));
        cells.collect::<String>().trim_end().to_owned()
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}
