//! The battle report: one HTML file with the map after each turn, what happened, and the losses.

use super::losses::losses;
use super::svg;
use super::{Progress, words};
use crate::battle::audience_of;
use crate::draw::{Line, Overlay, Scene, colour};
use crate::words::counted;
use hexmap::{Board, Point};
use maud::{DOCTYPE, Markup, PreEscaped, html};
use rules::{Audience, Cue, Game, LineKind, LogLine, Scenario, Seen, Side, View, Viewer};
use std::cell::RefCell;
use std::io::{self, Write};
use std::ops::Range;
use std::sync::Arc;

const STYLE: &str = include_str!("../../assets/report.css");
/// The width of a map on the page, in pixels, on a sharp screen.
const MAP_WIDTH: f32 = 1_200.0;

/// One turn's lines of the log, and how many lines had been told by its end.
struct Chapter<'a> {
    turn: u32,
    lines: &'a [LogLine],
    end: usize,
}

struct BattleReport<'a> {
    seen: Seen<'a>,
    scenario: &'a Scenario,
    audience: Audience,
    /// The first position, from which the others are made.
    scene: Scene,
    /// Each state of the ground that has been written.
    grounds: RefCell<Vec<Arc<Board>>>,
    embedded: RefCell<svg::Embedded>,
}

/// Writes a section at a time, since the maps of a long battle are too much to hold at once.
pub(super) fn write(game: &Game, viewer: Viewer, out: &mut dyn Write, progress: &Progress) -> io::Result<()> {
    let seen = game.seen_by(viewer);
    let mut chapters = Vec::new();
    let mut end = 0;
    for lines in seen.log().chunk_by(|a, b| a.turn == b.turn) {
        end += lines.len();
        chapters.push(Chapter { turn: lines[0].turn, lines, end });
    }
    let audience = audience_of(viewer);
    let scene = Scene::of_game(game.scenario(), &seen.view_after(0), audience);
    let report = BattleReport {
        seen,
        scenario: game.scenario(),
        audience,
        scene,
        grounds: RefCell::default(),
        embedded: RefCell::default(),
    };
    let mut put = |markup: Markup| writeln!(out, "{}", svg::printable(&markup.0));
    put(html! { (DOCTYPE) (PreEscaped(r#"<html lang="en">"#)) (report.head()) (PreEscaped("<body><article>")) })?;

    put(report.header(&chapters))?;
    put(report.before_the_battle(chapters.first().filter(|chapter| chapter.turn == 0))?)?;
    for (done, chapter) in chapters.iter().enumerate() {
        if chapter.turn > 0 {
            progress.advance(done, chapters.len())?;
            put(report.chapter(chapter)?)?;
        }
    }
    put(html! {
        section #losses {
            h2 { "Losses" }
            @for side in Side::BOTH { (losses(report.scenario, &report.seen.view(), side)) }
        }
        footer { "Played in Linstock, under " (report.scenario.draft().rules) "." }
        (PreEscaped("</article></body></html>"))
    })
}

impl BattleReport<'_> {
    fn head(&self) -> Markup {
        let mut style = format!("{STYLE}{}", svg::font_rules());
        for side in Side::BOTH {
            let [red, green, blue] = self.scenario[side].colour;
            style += &format!(".side{}{{--side:rgb({red},{green},{blue})}}\n", side.index());
        }
        html! {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (self.scenario.draft().title) ": a battle report" }
                style { (PreEscaped(style)) }
            }
        }
    }

    fn header(&self, chapters: &[Chapter]) -> Markup {
        let draft = self.scenario.draft();
        let view = self.seen.view();
        html! {
            header {
                p.kicker { "Battle report" }
                h1 { (draft.title) }
                p { (words::subtitle(draft)) }
                p.verdict { (self.verdict(&view)) }
                (self.score(&view))
                nav {
                    "Turn "
                    @for Chapter { turn, .. } in chapters {
                        @if *turn > 0 { a href={ "#turn-" (turn) } { (turn) } " " }
                    }
                    a href="#losses" { "Losses" }
                }
            }
        }
    }

    fn before_the_battle(&self, setting_up: Option<&Chapter>) -> io::Result<Markup> {
        let draft = self.scenario.draft();
        let view = self.seen.view_after(setting_up.map_or(0, |chapter| chapter.end));
        Ok(html! {
            section {
                h2 { "Before the battle" }
                @for paragraph in draft.briefing.lines() {
                    @if !paragraph.trim().is_empty() { p { (paragraph) } }
                }
                @for rule in draft.house_rule_lines_for(self.audience) { p.aside { "House rule: " (rule) } }
                (self.map(&view, 0..0, "The armies as they began.")?)
                @if let Some(chapter) = setting_up { (self.story(chapter.lines)) }
            }
        })
    }

    fn verdict(&self, view: &View) -> String {
        let result = self.seen.situation().result();
        result.map_or(format!("The battle is unfinished, in turn {}.", view.turn.max(1)), |result| result.verdict)
    }

    fn score(&self, view: &View) -> Markup {
        html! {
            p.score {
                @for side in Side::BOTH {
                    span class={ "side" (side.index()) } {
                        (self.scenario[side].name.as_str()) ": " (counted(view.score[side], "point"))
                    }
                    " "
                }
            }
        }
    }

    /// The ground is written only when an event has changed it, and each map refers to it by the id that comes with it.
    fn ground(&self, scene: &Scene) -> io::Result<(String, Markup)> {
        let mut grounds = self.grounds.borrow_mut();
        let id = |count: usize| if count > 1 { format!("ground-{count}") } else { "ground".to_owned() };
        if grounds.last() == Some(scene.shared_board()) {
            return Ok((id(grounds.len()), html! {}));
        }
        grounds.push(scene.shared_board().clone());
        let (id, mut picture) = (id(grounds.len()), scene.blank(MAP_WIDTH / scene.bounds().width()));
        scene.draw_ground(scene.bounds(), &mut picture);
        let store = html! { svg.store aria-hidden="true" { defs { g id=(id) { (PreEscaped(svg::elements(&picture, &mut self.embedded.borrow_mut())?)) } } } };
        Ok((id, store))
    }

    fn map(&self, view: &View, lines: Range<usize>, caption: &str) -> io::Result<Markup> {
        let mut scene = self.scene.with_position(self.scenario, view);
        let (ground, store) = self.ground(&scene)?;
        scene.show.acted = false;
        let (area, scale) = (scene.bounds(), MAP_WIDTH / scene.bounds().width());
        let (mut picture, overlay) = (scene.blank(scale), Overlay::new(scale));
        scene.draw_table(area, &overlay, &mut picture);
        for event in self.seen.events(lines) {
            if let Some(Cue::Slide { piece, path, running }) = &event.cue {
                let colour = colour::side(self.scenario[self.scenario.side_of(*piece)].colour).gamma_multiply(0.75);
                let mut points: Vec<Point> = path.iter().map(|&hex| scene.standing_place(hex)).collect();
                // The head stops short of the counter that it points at.
                if let [.., before, end] = &mut points[..] {
                    *end = *end + (*before - *end) * 0.42;
                }
                let width = (scale * 0.055).clamp(1.0, 5.0);
                picture.arrow(&points, if *running { Line::dotted(width, colour) } else { Line::solid(width, colour) });
            }
        }
        scene.draw_pieces(area, &overlay, usize::MAX, &mut picture);
        Ok(html! {
            (store)
            figure {
                svg viewBox=(svg::view_box(&scene)) role="img" aria-label="Map" {
                    use href={ "#" (ground) } {}
                    (PreEscaped(svg::elements(&picture, &mut self.embedded.borrow_mut())?))
                }
                figcaption { (caption) }
            }
        })
    }

    fn chapter(&self, chapter: &Chapter) -> io::Result<Markup> {
        let Chapter { turn, lines, end } = *chapter;
        let view = self.seen.view_after(end);
        let when = if end == self.seen.log().len() && view.outcome.is_none() { "During" } else { "After" };
        let caption = format!("{when} turn {turn}. Arrows show moves, and dotted arrows flight.");
        Ok(html! {
            section id={ "turn-" (turn) } {
                h2 { "Turn " (turn) }
                (self.story(lines))
                (self.map(&view, end - lines.len()..end, &caption)?)
                (self.score(&view))
            }
        })
    }

    /// A paragraph for each activation, with all its phases. Moves are left out, since the map shows them.
    fn story(&self, lines: &[LogLine]) -> Markup {
        let mut acting = lines.first().filter(|line| line.kind == LineKind::Activation).and_then(|line| line.side);
        let goes_on = |_: &LogLine, next: &LogLine| {
            next.kind != LineKind::Activation || std::mem::replace(&mut acting, next.side) == next.side
        };
        html! { @for activation in lines.chunk_by(goes_on) { (self.activation(activation)) } }
    }

    fn activation(&self, lines: &[LogLine]) -> Markup {
        let mut sentences: Vec<Markup> = lines.iter().filter_map(sentence).collect();
        let Some(side) = lines[0].side.filter(|_| lines[0].kind == LineKind::Activation) else {
            return html! { @for sentence in sentences { p.aside { (sentence) } } };
        };
        if sentences.is_empty() {
            let moved = lines.iter().any(|line| line.kind == LineKind::Manoeuvre);
            let words = if moved { "Manoeuvres, and no fighting." } else { "No movement, and no fighting." };
            sentences.push(html! { (words) });
        }
        html! {
            div class={ "activation side" (side.index()) } {
                h3 { (self.scenario[side].name.as_str()) " to act" }
                p { @for sentence in sentences { (sentence) " " } }
            }
        }
    }
}

fn sentence(line: &LogLine) -> Option<Markup> {
    match line.kind {
        LineKind::Turn | LineKind::Activation | LineKind::Manoeuvre => None,
        LineKind::Upset | LineKind::Event | LineKind::Result => {
            Some(html! { strong title=(line.detail) { (line.text) } })
        }
        LineKind::Note | LineKind::Saying | LineKind::Umpire => Some(html! { em { (line.text) } }),
        _ => Some(html! { span title=(line.detail) { (line.text) } }),
    }
}
