//! The report for a forum or a blog: a ZIP file of its pictures, with its text both plain and in BBCode.

use super::maps::Maps;
use super::{Report, chart, losses};
use crate::export::{Progress, words};
use rules::{Chapter, Side, is_control};
use scenarios::REPORT_TEXT_FILE;
use std::io::{self, Write};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

const KEY: &str = "Each later map shows the end of its turn. Pale arrows are moves, thin ones fire, thick ones charges and \
                   dotted ones routs. A cross marks a unit lost.";

enum Block<'a> {
    Heading(String),
    Paragraph(String),
    Quotation(&'a str),
    /// With the name of its file.
    Picture(String, Source<'a>),
}

enum Source<'a> {
    Chart,
    Map(usize),
    Photograph(&'a [u8]),
}

pub(in crate::export) fn write(report: &Report<'_>, out: &mut dyn Write, progress: &Progress) -> io::Result<()> {
    let (blocks, maps, mut archive) = (blocks(report), Maps::new(report), ZipWriter::new_stream(out));
    let mut add = |name: &str, bytes: &[u8]| {
        archive.start_file(name, SimpleFileOptions::default())?;
        archive.write_all(bytes)
    };
    add(REPORT_TEXT_FILE, text(&blocks, false).as_bytes())?;
    add("battle-report-bbcode.txt", text(&blocks, true).as_bytes())?;
    for (done, block) in blocks.iter().enumerate() {
        progress.advance(done, blocks.len())?;
        match block {
            Block::Picture(name, Source::Chart) => add(name, &chart::of(report).png(progress)?)?,
            Block::Picture(name, Source::Map(map)) => add(name, &maps.whole(*map).png(progress)?)?,
            Block::Picture(name, Source::Photograph(bytes)) => add(name, bytes)?,
            _ => {}
        }
    }
    archive.finish()?;
    Ok(())
}

fn blocks<'a>(report: &Report<'a>) -> Vec<Block<'a>> {
    let (draft, chronicle, result) = (report.scenario.draft(), &report.chronicle, report.result());
    let mut blocks = vec![
        Block::Heading(format!("{}: a battle report", draft.title)),
        Block::Paragraph(words::subtitle(draft)),
        Block::Heading(Chapter::Before.to_string()),
    ];
    blocks.extend(report.briefing().into_iter().chain(report.house_rules()).map(Block::Paragraph));
    let digits = chronicle.turns.len().to_string().len();
    for (map, lines) in report.stretches().into_iter().enumerate() {
        let turn = map.checked_sub(1).map(|turn| &chronicle.turns[turn]);
        let chapter = turn.map_or(Chapter::Before, |turn| Chapter::Turn(turn.turn));
        if let Some(turn) = turn {
            blocks.extend([Block::Heading(chapter.to_string()), Block::Paragraph(turn.paragraph.clone())]);
        }
        blocks.extend(report.remarks(lines).map(|line| Block::Quotation(&line.text)));
        let stem = format!("turn-{map:0digits$}");
        blocks.push(Block::Picture(format!("{stem}.png"), Source::Map(map)));
        blocks.extend((map == 0).then(|| Block::Paragraph(KEY.to_owned())));
        blocks.extend(notes(report, chapter, &stem));
    }
    blocks.push(Block::Heading(report.last_heading()));
    blocks.push(Block::Paragraph(format!("{} {}", result.verdict, result.reason)));
    blocks.push(Block::Picture("score.png".to_owned(), Source::Chart));
    for (index, (turn, happening)) in chronicle.turning_points.iter().enumerate() {
        blocks.push(Block::Paragraph(format!("Turning point {}, in turn {turn}: {}", index + 1, happening.text)));
    }
    for side in Side::BOTH {
        let toll = losses::of(report, &report.seen.view(), side);
        let rows = toll.rows.iter().map(|[name, _, fate]| format!("{name}: {fate}"));
        let lines: Vec<String> = toll.honours.clone().into_iter().chain(rows).collect();
        blocks.extend([Block::Heading(toll.heading), Block::Paragraph(lines.join("\n"))]);
    }
    blocks.extend(notes(report, Chapter::After, "result"));
    blocks.push(Block::Paragraph(report.credit()));
    blocks
}

/// The names of the photographs begin with `stem`.
fn notes<'a>(report: &Report<'a>, chapter: Chapter, stem: &str) -> Vec<Block<'a>> {
    let (mut blocks, mut photographs) = (Vec::new(), 0);
    for note in report.notes_of(chapter) {
        if let Some(file) = &note.photograph {
            photographs += 1;
            let name = format!("{stem}-photograph-{photographs}.{}", if file.is_jpeg() { "jpg" } else { "png" });
            blocks.push(Block::Picture(name, Source::Photograph(file.bytes())));
        }
        blocks.push(Block::Paragraph(note.text.clone()));
    }
    blocks
}

fn text(blocks: &[Block<'_>], is_bbcode: bool) -> String {
    // BBCode has no escape, so brackets become their wide likenesses, which no forum takes for a tag.
    let harmless = |words: &str| {
        let words = words.trim().replace(|letter| letter != '\n' && is_control(letter), " ");
        if is_bbcode { words.replace('[', "［").replace(']', "］") } else { words }
    };
    let parts = blocks.iter().map(|block| match block {
        Block::Heading(words) if is_bbcode => format!("[b]{}[/b]", harmless(words)),
        Block::Quotation(words) if is_bbcode => format!("[quote]{}[/quote]", harmless(words)),
        Block::Heading(words) | Block::Paragraph(words) => harmless(words),
        Block::Quotation(words) => format!("“{}”", harmless(words)),
        Block::Picture(name, _) => format!("(Picture: {name})"),
    });
    parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n\n") + "\n"
}
