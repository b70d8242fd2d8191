//! SVG, alone or inside the battle report. Text stays text, with the fonts embedded.

use super::Progress;
use super::raster::Size;
use super::trace::{self, Outline, Shape};
use crate::picture::{Picture, Scene, Text};
use crate::theme::font::Face;
use base64::prelude::{BASE64_STANDARD, Engine};
use egui::{Color32, Pos2};
use std::fmt::{self, Display};
use std::io::{self, Write};

/// Units to a hex. Whole numbers keep the file short, and browsers mishandle tiny font sizes.
const UNITS: f32 = 1000.0;

/// Text that XML and HTML will show as it is. Characters that XML forbids become spaces.
pub(super) struct Escaped<'a>(pub &'a str);

impl Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chars().try_for_each(|character| match character {
            '&' => f.write_str("&amp;"),
            '<' => f.write_str("&lt;"),
            '>' => f.write_str("&gt;"),
            '"' => f.write_str("&quot;"),
            '\'' => f.write_str("&#39;"),
            '\n' => f.write_str("\n"),
            '\0'..='\u{1f}' | '\u{fffe}' | '\u{ffff}' => f.write_str(" "),
            _ => character.fmt(f),
        })
    }
}

pub(super) fn write(
    scene: &Scene,
    title: &str,
    size: Size,
    out: &mut dyn Write,
    progress: &Progress,
) -> io::Result<()> {
    let Size { width, height } = size;
    writeln!(out, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="{}">"#,
        view_box(scene)
    )?;
    writeln!(out, "<title>{}</title>\n<style>\n{}</style>", Escaped(title), font_rules())?;
    let picture = scene.picture(scene.bounds(), size.scale(scene));
    let total = trace::shapes(&picture).count();
    for (done, shape) in trace::shapes(&picture).enumerate() {
        progress.advance(done, total)?;
        write_shape(&shape, out)?;
    }
    writeln!(out, "</svg>")
}

pub(super) fn view_box(scene: &Scene) -> String {
    let bounds = scene.bounds();
    format!("{} {} {} {}", units(bounds.left()), units(bounds.top()), units(bounds.width()), units(bounds.height()))
}

/// CSS that embeds the bundled fonts.
pub(super) fn font_rules() -> String {
    let rule = |face: Face| {
        let (family, _, weight, style) = css_font(face);
        let data = BASE64_STANDARD.encode(face.bytes());
        format!(
            "@font-face{{font-family:'{family}';font-weight:{weight};font-style:{style};src:url(data:font/ttf;base64,{data})}}\n"
        )
    };
    Face::ALL.map(rule).concat()
}

/// Family, generic family, weight and style.
fn css_font(face: Face) -> (&'static str, &'static str, &'static str, &'static str) {
    match face {
        Face::Sans => ("Noto Sans", "sans-serif", "normal", "normal"),
        Face::Bold => ("Noto Sans", "sans-serif", "bold", "normal"),
        Face::Serif => ("Noto Serif", "serif", "normal", "normal"),
        Face::Italic => ("Noto Serif", "serif", "normal", "italic"),
    }
}

pub(super) fn write_picture(picture: &Picture, out: &mut dyn Write) -> io::Result<()> {
    trace::shapes(picture).try_for_each(|shape| write_shape(&shape, out))
}

fn units(length: f32) -> i32 {
    (length * UNITS).round() as i32
}

fn paint(attribute: &str, colour: Color32) -> String {
    let [red, green, blue, alpha] = colour.to_srgba_unmultiplied();
    let opacity =
        if alpha < 255 { format!(r#" {attribute}-opacity="{:.2}""#, f32::from(alpha) / 255.0) } else { String::new() };
    format!(r##"{attribute}="#{red:02x}{green:02x}{blue:02x}"{opacity}"##)
}

fn write_shape(shape: &Shape, out: &mut dyn Write) -> io::Result<()> {
    let (outlines, colour, width) = match shape {
        Shape::Text(text) => return write_text(text, out),
        Shape::Path { outlines, colour, width } => (outlines, *colour, *width),
    };
    write!(out, r#"<path d=""#)?;
    for outline in outlines {
        match *outline {
            Outline::Circle { centre, radius } => {
                let (x, y, radius) = (units(centre.x - radius), units(centre.y), units(radius));
                write!(out, "M{x} {y}a{radius} {radius} 0 1 0 {0} 0a{radius} {radius} 0 1 0 -{0} 0z", 2 * radius)?;
            }
            Outline::Line { points, closed } => {
                // Numbers after a move are lines, each from the point before.
                let at = |point: &Pos2| (units(point.x), units(point.y));
                write!(out, "M{} {}l", at(&points[0]).0, at(&points[0]).1)?;
                for (from, to) in points.iter().map(at).zip(points[1..].iter().map(at)) {
                    write!(out, " {} {}", to.0 - from.0, to.1 - from.1)?;
                }
                out.write_all(if closed { b"z" } else { b"" })?;
            }
        }
    }
    match width {
        Some(width) => {
            writeln!(out, r#"" fill="none" {} stroke-width="{}"/>"#, paint("stroke", colour), units(width).max(1))
        }
        None => writeln!(out, r#"" {}/>"#, paint("fill", colour)),
    }
}

fn write_text(text: &Text, out: &mut dyn Write) -> io::Result<()> {
    let (family, generic, weight, style) = css_font(text.face);
    let (x, y, baseline) = (units(text.centre.x), units(text.centre.y), units(text.centre.y + text.to_baseline(0.0).y));
    write!(
        out,
        r#"<text x="{x}" y="{baseline}" text-anchor="middle" font-size="{}" {}"#,
        units(text.size),
        paint("fill", text.colour)
    )?;
    write!(out, r#" font-family="{family},{generic}" font-weight="{weight}" font-style="{style}""#)?;
    if text.degrees != 0.0 {
        write!(out, r#" transform="rotate({} {x} {y})""#, text.degrees)?;
    }
    if let Some(halo) = text.halo {
        let width = units(2.0 * text.halo_reach());
        write!(
            out,
            r#" {} stroke-width="{width}" stroke-linejoin="round" paint-order="stroke""#,
            paint("stroke", halo)
        )?;
    }
    writeln!(out, ">{}</text>", Escaped(&text.text))
}
