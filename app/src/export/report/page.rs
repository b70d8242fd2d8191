//! The report as one web page, which needs no other file and runs no script.

use super::inline_maps::InlineMaps;
use super::maps::Maps;
use super::page_parts::{cut_to, dice, drawing, key, note, within};
use super::{Report, chart, losses};
use crate::draw::direction::with_numbers_apart;
use crate::export::{Progress, svg, words};
use crate::words::counted;
use maud::{DOCTYPE, Markup, PreEscaped, html};
use rules::{Chapter, Side, TurnStory, shortened};
use std::io::{self, Write};

const STYLE: &str = include_str!("../../../assets/report.css");
/// Without its photographs a page is under 10 MB. This is shared out, and the rest is for the tags around each part.
const ROOM: usize = 9_400_000;
const LONGEST_TITLE: usize = 300;
const MOST_LINKS: usize = 30;

pub(in crate::export) fn write(report: &Report<'_>, out: &mut dyn Write, progress: &Progress) -> io::Result<()> {
    let (maps, turns) = (Maps::new(report), &report.chronicle.turns);
    let (head, opening, ending) = (head(report), opening(report)?, ending(report));
    let notes: usize = report.notes.iter().map(|note| html! { (note.text) }.0.len()).sum();
    let mut room = ROOM.saturating_sub(head.0.len() + opening.0.len() + ending.0.len() + notes);
    let words_room = room / 6 / maps.count();
    let stories: Vec<Markup> = report.stretches().into_iter().enumerate().map(|(map, lines)| {
        let paragraph = map.checked_sub(1).map(|turn| cut_to(&turns[turn].paragraph, words_room / 2));
        let remarks = report.remarks(lines).map(|line| html! { blockquote dir="auto" { (cut_to(&line.text, words_room / 3)) } });
        html! { @if let Some(paragraph) = paragraph { p.story { (paragraph) } } (within(remarks, words_room / 2).0) }
    }).collect();
    room -= stories.iter().map(|story| story.0.len()).sum::<usize>().min(room);
    let inline = InlineMaps::new(&maps, room / 8 * 7, progress)?;
    room -= inline.bytes().min(room);

    let mut put = |markup: Markup| writeln!(out, "{}", with_numbers_apart(&svg::printable(&markup.0)));
    put(html! { (DOCTYPE) (PreEscaped(r#"<html lang="en">"#)) (head) (PreEscaped("<body><article>")) })?;
    put(html! { svg.store aria-hidden="true" { defs { (PreEscaped(&inline.shared)) } } (opening) })?;
    let (view_box, key) = (svg::box_of(maps.area), key(inline.has_dots)?);
    let widest = format!("max-width:{:.0}px", maps.area.width() * maps.scale());
    for (map, lines) in report.stretches().into_iter().enumerate() {
        let turn = map.checked_sub(1).map(|turn| &turns[turn]);
        let chapter = turn.map_or(Chapter::Before, |turn| Chapter::Turn(turn.turn));
        let dice = dice(&report.seen.log()[lines], room / (maps.count() - map));
        room -= dice.0.len().min(room);
        put(html! {
            section id=[turn.map(|turn| format!("turn-{}", turn.turn))] {
                @if let Some(turn) = turn { (heading(report, turn, report.chronicle.scores[map])) }
                (stories[map])
                figure.map {
                    svg viewBox=(view_box) style=(widest) role="img" aria-label={ "Map: " (chapter) } {
                        (PreEscaped(&inline.maps[map]))
                    }
                    @if map == 0 { figcaption { "The armies as they began. Each later map shows the end of its turn." (key) } }
                }
                @for own in report.notes_of(chapter) { (note(own)) }
                (dice)
            }
        })?;
    }
    put(html! {
        section #result { (ending) @for own in report.notes_of(Chapter::After) { (note(own)) } }
        footer { (report.credit()) }
        (PreEscaped("</article></body></html>"))
    })
}

fn title(report: &Report<'_>) -> String {
    shortened(&report.scenario.draft().title, LONGEST_TITLE)
}

fn head(report: &Report<'_>) -> Markup {
    let mut style = format!("{STYLE}{}", svg::font_rules());
    for side in Side::BOTH {
        let [red, green, blue, _] = super::arrows::ink(report.scenario, side).to_array();
        style += &format!(".side{}{{--side:rgb({red},{green},{blue})}}\n", side.index());
    }
    html! {
        head {
            meta charset="utf-8";
            meta name="viewport" content="width=device-width, initial-scale=1";
            title { (title(report)) ": a battle report" }
            style { (PreEscaped(style)) }
        }
    }
}

/// All that comes before the first map.
fn opening(report: &Report<'_>) -> io::Result<Markup> {
    let (chronicle, turns, result) = (&report.chronicle, &report.chronicle.turns, report.result());
    let scores = chronicle.scores.iter().skip(1).map(|[first, second]| format!("{first} to {second}"));
    let chart = drawing(&chart::of(report), &format!("The score by turn: {}", scores.collect::<Vec<_>>().join(", ")))?;
    let step = if turns.len() <= MOST_LINKS { 1 } else { turns.len().div_ceil(10 * MOST_LINKS) as u32 * 10 };
    Ok(html! {
        header {
            p.kicker { "Battle report" }
            h1 dir="auto" { (title(report)) }
            p { (shortened(&words::subtitle(report.scenario.draft()), LONGEST_TITLE)) }
            p.verdict { (result.verdict) " " (result.reason) }
            (score(report, report.seen.view().score))
            nav {
                @if !turns.is_empty() { "Turn " }
                @for TurnStory { turn, .. } in turns {
                    @if *turn == 1 || turn.is_multiple_of(step) { a href={ "#turn-" (turn) } { (turn) } " " }
                }
                a href="#result" { "Losses" }
            }
        }
        @if !turns.is_empty() {
            h2 { "How it went" }
            div.course {
                figure.chart { (chart) }
                @if !chronicle.turning_points.is_empty() {
                    div {
                        h3 { "Turning points" }
                        ol {
                            @for (turn, happening) in &chronicle.turning_points {
                                li { a href={ "#turn-" (turn) } { "Turn " (turn) } ": " (happening.text) }
                            }
                        }
                    }
                }
            }
        }
        h2 { (Chapter::Before) }
        @for paragraph in report.briefing() { p dir="auto" { (paragraph) } }
        @if let Some(rules) = report.house_rules() { p.aside { (rules) } }
    })
}

fn heading(report: &Report<'_>, story: &TurnStory, points: [i32; 2]) -> Markup {
    let is_turning_point = report.chronicle.turning_points.iter().any(|(turn, _)| *turn == story.turn);
    let [first, second] = points;
    html! {
        h2 {
            "Turn " (story.turn)
            @if is_turning_point { " " small { "A turning point" } }
            " " span.score { span.side0 { (first) } " " span.side1 { (second) } }
        }
    }
}

fn score(report: &Report<'_>, points: [i32; 2]) -> Markup {
    html! {
        p.score {
            @for side in Side::BOTH {
                span class={ "side" (side.index()) } { (report.side_name(side)) ": " (counted(points[side], "point")) }
                " "
            }
        }
    }
}

fn ending(report: &Report<'_>) -> Markup {
    let (result, view) = (report.result(), report.seen.view());
    html! {
        h2 { (report.last_heading()) }
        p.story { (result.verdict) " " (result.reason) }
        @for side in Side::BOTH {
            @let toll = losses::of(report, &view, side);
            div class={ "army side" (side.index()) } {
                h3 { (toll.heading) }
                @if let Some(honours) = &toll.honours { p.aside { (honours) } }
                table { @for [name, kind, fate] in &toll.rows { tr { th { (name) } td { (kind) } td { (fate) } } } }
            }
        }
    }
}
