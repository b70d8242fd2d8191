//! SVG, alone or inside the battle report. Text stays text, with the fonts embedded.

use super::Progress;
use super::raster::Size;
use super::trace::{self, Outline, Shape};
use crate::draw::direction::runs_right_to_left;
use crate::draw::font::Face;
use crate::draw::{Image, Picture, Scene, Text};
use base64::prelude::{BASE64_STANDARD, Engine};
use egui::{Color32, Rect};
use quick_xml::Writer;
use quick_xml::escape::partial_escape;
use quick_xml::events::{BytesDecl, BytesStart, BytesText, Event};
use std::io::{self, Write};

/// Units to a hex. Whole numbers keep the file short, and browsers mishandle tiny font sizes.
const UNITS: f32 = 1000.0;

/// The digests of the pictures that a document holds so far. Each is written once, however often it shows.
#[derive(Default)]
pub(super) struct Embedded(Vec<u64>);

/// Characters that XML and HTML forbid become spaces.
pub(super) fn printable(text: &str) -> String {
    text.replace(|character| character != '\n' && matches!(character, '\0'..='\u{1f}' | '\u{fffe}' | '\u{ffff}'), " ")
}
pub(super) fn write(
    scene: &Scene,
    title: &str,
    size: Size,
    out: &mut dyn Write,
    progress: &Progress,
) -> io::Result<()> {
    let mut xml = Writer::new(out);
    let mut svg = BytesStart::new("svg");
    set(&mut svg, "xmlns", "http://www.w3.org/2000/svg");
    set(&mut svg, "xmlns:xlink", "http://www.w3.org/1999/xlink");
    set(&mut svg, "width", size.width);
    set(&mut svg, "height", size.height);
    set(&mut svg, "viewBox", box_of(scene.bounds()));
    write_line(&mut xml, Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    write_line(&mut xml, Event::Start(svg.borrow()))?;
    write_with_text(&mut xml, BytesStart::new("title"), title)?;
    write_with_text(&mut xml, BytesStart::new("style"), &font_rules())?;
    let picture = scene.picture(scene.bounds(), size.scale(scene));
    let mut embedded = Embedded::default();
    let total = trace::shapes(&picture).count();
    for (done, shape) in trace::shapes(&picture).enumerate() {
        progress.advance(done, total)?;
        write_shape(&shape, &mut embedded, &mut xml)?;
    }
    write_line(&mut xml, Event::End(svg.to_end()))
}

pub(super) fn box_of(bounds: Rect) -> String {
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

/// The elements that draw a picture, to go inside an `<svg>`.
pub(super) fn elements(picture: &Picture, embedded: &mut Embedded) -> io::Result<String> {
    let mut xml = Writer::new(Vec::new());
    for shape in trace::shapes(picture) {
        write_shape(&shape, embedded, &mut xml)?;
    }
    String::from_utf8(xml.into_inner()).map_err(io::Error::other)
}

pub(super) fn units(length: f32) -> i32 {
    (length * UNITS).round() as i32
}

fn set(element: &mut BytesStart<'_>, attribute: &str, value: impl ToString) {
    element.push_attribute((attribute, value.to_string().as_str()));
}

fn set_colour(element: &mut BytesStart<'_>, attribute: &str, colour: Color32) {
    let [red, green, blue, alpha] = colour.to_srgba_unmultiplied();
    set(element, attribute, format!("#{red:02x}{green:02x}{blue:02x}"));
    if alpha < 255 {
        set(element, &format!("{attribute}-opacity"), format!("{:.2}", f32::from(alpha) / 255.0));
    }
}

fn write_line(xml: &mut Writer<impl Write>, event: Event<'_>) -> io::Result<()> {
    xml.write_event(event)?;
    writeln!(xml.get_mut())
}

fn write_with_text(xml: &mut Writer<impl Write>, element: BytesStart<'_>, text: &str) -> io::Result<()> {
    xml.write_event(Event::Start(element.borrow()))?;
    xml.write_event(Event::Text(BytesText::from_escaped(partial_escape(printable(text)))))?;
    write_line(xml, Event::End(element.to_end()))
}

fn write_shape(shape: &Shape, embedded: &mut Embedded, xml: &mut Writer<impl Write>) -> io::Result<()> {
    let (outlines, colour, width) = match shape {
        Shape::Text(text) => return write_text(text, xml),
        Shape::Image(image) => return write_image(image, embedded, xml),
        Shape::Path { outlines, colour, width } => (outlines, *colour, *width),
    };
    let mut path = BytesStart::new("path");
    set(&mut path, "d", outlines.iter().map(path_data).collect::<String>());
    if let Some(width) = width {
        set(&mut path, "fill", "none");
        set_colour(&mut path, "stroke", colour);
        set(&mut path, "stroke-width", units(width).max(1));
    } else {
        set_colour(&mut path, "fill", colour);
    }
    write_line(xml, Event::Empty(path))
}

fn write_image(image: &Image, embedded: &mut Embedded, xml: &mut Writer<impl Write>) -> io::Result<()> {
    let known = embedded.0.iter().position(|&digest| digest == image.file.digest());
    let id = format!("picture-{}", known.unwrap_or(embedded.0.len()));
    if known.is_none() {
        embedded.0.push(image.file.digest());
        let (kind, [width, height]) = (if image.file.is_jpeg() { "jpeg" } else { "png" }, image.file.size());
        let mut data = BytesStart::new("image");
        set(&mut data, "id", &id);
        set(&mut data, "width", width);
        set(&mut data, "height", height);
        set(
            &mut data,
            "xlink:href",
            format!("data:image/{kind};base64,{}", BASE64_STANDARD.encode(&**image.file.bytes())),
        );
        write_inside(xml, BytesStart::new("defs"), data)?;
    }
    let mut shown = BytesStart::new("use");
    set(&mut shown, "xlink:href", format!("#{id}"));
    let matrix = image.matrix(image.file.size()).map(|number| (number * UNITS).to_string());
    set(&mut shown, "transform", format!("matrix({})", matrix.join(" ")));
    set(&mut shown, "opacity", format!("{:.2}", image.opacity));
    let Some(frame) = image.frame else { return write_line(xml, Event::Empty(shown)) };
    // An inner `svg` cuts off whatever lies outside it.
    let mut window = BytesStart::new("svg");
    for (attribute, length) in
        [("x", frame.left()), ("y", frame.top()), ("width", frame.width()), ("height", frame.height())]
    {
        set(&mut window, attribute, units(length));
    }
    set(&mut window, "viewBox", box_of(frame));
    write_inside(xml, window, shown)
}

fn write_inside(xml: &mut Writer<impl Write>, outer: BytesStart<'_>, inner: BytesStart<'_>) -> io::Result<()> {
    xml.write_event(Event::Start(outer.borrow()))?;
    xml.write_event(Event::Empty(inner))?;
    write_line(xml, Event::End(outer.to_end()))
}

fn path_data(outline: &Outline) -> String {
    match *outline {
        Outline::Circle { centre, radius } => {
            let (x, y) = (units(centre.x - radius), units(centre.y));
            let radius = units(radius);
            format!("M{x} {y}a{radius} {radius} 0 1 0 {0} 0a{radius} {radius} 0 1 0 -{0} 0z", 2 * radius)
        }
        Outline::Line { points, closed } => {
            // Numbers after a move are lines, each from the point before.
            let mut data = format!("M{} {}l", units(points[0].x), units(points[0].y));
            for pair in points.windows(2) {
                data += &format!(" {} {}", units(pair[1].x) - units(pair[0].x), units(pair[1].y) - units(pair[0].y));
            }
            if closed {
                data.push('z');
            }
            data
        }
    }
}

/// A halo is an element of its own under the letters, since many viewers ignore `paint-order`.
fn write_text(text: &Text, xml: &mut Writer<impl Write>) -> io::Result<()> {
    if let Some(colour) = text.halo {
        let mut halo = text_element(text);
        set(&mut halo, "fill", "none");
        set_colour(&mut halo, "stroke", colour);
        set(&mut halo, "stroke-width", units(2.0 * text.halo_reach()));
        set(&mut halo, "stroke-linejoin", "round");
        set(&mut halo, "aria-hidden", "true");
        write_with_text(xml, halo, &text.text)?;
    }
    let mut letters = text_element(text);
    set_colour(&mut letters, "fill", text.colour);
    write_with_text(xml, letters, &text.text)
}

fn text_element(text: &Text) -> BytesStart<'static> {
    let (family, generic, weight, style) = css_font(text.face);
    let (x, y) = (units(text.centre.x), units(text.centre.y));
    let mut element = BytesStart::new("text");
    set(&mut element, "x", x);
    set(&mut element, "y", units(text.centre.y + text.to_baseline(0.0).y));
    set(&mut element, "text-anchor", "middle");
    set(&mut element, "font-size", units(text.size));
    set(&mut element, "font-family", format!("{family},{generic}"));
    set(&mut element, "font-weight", weight);
    set(&mut element, "font-style", style);
    if text.degrees != 0.0 {
        set(&mut element, "transform", format!("rotate({} {x} {y})", text.degrees));
    }
    if runs_right_to_left(&text.text) {
        set(&mut element, "direction", "rtl");
    }
    element
}
