//! The designer's own pictures, in every export.

use crate::print::poppler;
use crate::{Folder, Image, PONDS, WATER};
use hexmap::{Hex, Point};
use image::ImageFormat;
use linstock_tests::art::{encoded, lay_map, plain_png};
use linstock_tests::linstock;
use rules::{Draft, Flag, PictureFile};
use std::path::Path;

const PINK: [u8; 3] = [255, 0, 255];
const CYAN: [u8; 3] = [0, 255, 255];
const GREEN: [u8; 3] = [0, 255, 0];
const YELLOW: [u8; 3] = [255, 255, 0];

/// The map is pink in the north and cyan in the south, and reaches far beyond the table.
fn painted(format: ImageFormat) -> Draft {
    let mut draft = scenarios::scenario_from_str(PONDS).unwrap();
    let map = encoded(format, [480, 480], |_, y| if y < 240 { PINK } else { CYAN });
    lay_map(&mut draft, map, Point::new(0.87, 1.75), 12.0);
    let [portrait, flag] =
        [GREEN, YELLOW].map(|colour| draft.add_picture("art", PictureFile::new(plain_png([8, 8], colour)).unwrap()));
    draft.sides[0].units[0].picture = Some(portrait);
    draft.sides[1].flag = Some(Box::new(Flag::of_picture(flag)));
    draft
}

fn folder_of(draft: &Draft) -> Folder {
    Folder::with(&scenarios::scenario_to_string(draft).unwrap())
}

/// The rectangle around all that is of this colour.
fn patch(image: &Image, colour: [u8; 3]) -> Option<egui::Rect> {
    let is_it = |pixel: &[u8]| pixel.iter().zip(colour).all(|(&found, wanted)| found.abs_diff(wanted) < 24);
    let found = image.rgb.chunks(3).enumerate().filter(|(_, pixel)| is_it(pixel));
    let places: Vec<_> =
        found.map(|(index, _)| egui::pos2((index % image.width) as f32, (index / image.width) as f32)).collect();
    (places.len() > 20).then(|| egui::Rect::from_points(&places))
}

fn page(folder: &Folder, sheet: &str, number: &str) -> Image {
    let pdf = folder.export("sheet.pdf", &format!("--sheet={sheet}"));
    poppler("pdftoppm", &["-png", "-singlefile", "-f", number, "-r", "60"], &pdf, &folder.file("page"));
    Image::read(&folder.file("page.png"))
}

#[test]
fn the_map_is_the_board_in_a_png_and_on_paper_and_hides_the_terrain() {
    for format in [ImageFormat::Png, ImageFormat::Jpeg] {
        let folder = folder_of(&painted(format));
        let png = Image::read(&folder.export("map.png", "--width=600"));
        for (image, has_troops) in
            [(png, true), (page(&folder, "scenario", "1"), true), (page(&folder, "map", "2"), false)]
        {
            let [north, south] = [PINK, CYAN].map(|colour| patch(&image, colour).unwrap());
            // Three columns span 5 / sqrt(3) hexes and four rows 4.5, of which each colour has half.
            let hex = north.width() / (5.0 / 3.0_f32.sqrt());
            assert!(
                (north.height() / hex - 2.25).abs() < 0.06 && (south.top() - north.bottom()).abs() < 0.06 * hex,
                "{north} {south}"
            );
            assert_eq!(image.ponds(), []);
            assert_eq!([GREEN, YELLOW].map(|colour| patch(&image, colour).is_some()), [has_troops; 2]);
        }
        assert!(patch(&page(&folder, "counters", "1"), GREEN).is_some());
    }
}

#[test]
fn terrain_shows_where_the_map_does_not_reach_and_a_tracing_is_never_exported() {
    let mut draft = painted(ImageFormat::Png);
    draft.backdrop.as_mut().unwrap().lay(Hex::new(0, 0).centre(), 2.0, 0.0);
    assert_eq!(Image::read(&folder_of(&draft).export("map.png", "--width=600")).ponds().len(), 1);
    draft.backdrop.as_mut().unwrap().tracing = true;
    let image = Image::read(&folder_of(&draft).export("map.png", "--width=600"));
    assert!(image.ponds().len() == 2 && patch(&image, PINK).is_none());
}

#[test]
fn ground_that_an_event_changes_shows_on_top_of_the_map() {
    let flood = r#"events: [(name: "Flood", when: Turn(1), then: [Terrain(at: "B2", kind: Water)])], sides: ["#;
    let mut draft = painted(ImageFormat::Png);
    draft.events = scenarios::scenario_from_str(&PONDS.replace("sides: [", flood)).unwrap().events;
    let folder = folder_of(&draft);
    let (game, picture) = (folder.file("game.ron"), folder.file("map.png"));
    linstock!("play", folder.scenario, "--seed", "1", "--orders", "-", "--save", game; "end\n").succeeds();
    linstock!("export", game, picture, "--width=600").succeeds();
    // The event's own mark tints the water a little.
    let is_wet = |pixel: &&[u8]| pixel.iter().zip(WATER).all(|(&found, water)| found.abs_diff(water) < 24);
    assert!(Image::read(&picture).rgb.chunks(3).filter(is_wet).count() > 5_000);
}

#[test]
fn an_svg_and_the_report_of_a_saved_game_hold_each_picture_once() {
    let folder = folder_of(&painted(ImageFormat::Jpeg));
    let (game, report) = (folder.file("game.ron"), folder.file("report.html"));
    linstock!("play", folder.scenario, "--seed", "1", "--orders", "-", "--save", game; "end\nend\n").succeeds();
    linstock!("export", game, report).succeeds();
    let svg = std::fs::read_to_string(folder.export("map.svg", "--width=900")).unwrap();
    assert!(roxmltree::Document::parse(&svg).is_ok());
    // A report draws the designer's map into its own picture of the ground.
    for (text, counts) in [(svg, [1, 2]), (std::fs::read_to_string(report).unwrap(), [0, 3])] {
        assert_eq!(["data:image/jpeg", "data:image/png"].map(|kind| text.matches(kind).count()), counts);
    }
}

#[test]
fn a_picture_that_is_cut_short_inside_a_scenario_stops_check_and_export() {
    let mut draft = scenarios::scenario_from_str(PONDS).unwrap();
    let mut jpeg = encoded(ImageFormat::Jpeg, [64, 64], |x, y| [(x * y) as u8; 3]);
    jpeg.truncate(jpeg.len() - 100);
    lay_map(&mut draft, jpeg, Point::default(), 9.0);
    let folder = folder_of(&draft);
    linstock!("check", folder.scenario).fails(1, &["scenario.ron", "\"map\"", "cut short"]);
    for name in ["map.png", "map.svg", "map.pdf"] {
        linstock!("export", folder.scenario, folder.file(name)).fails(1, &["\"map\"", "cut short"]);
        assert!(!folder.file(name).exists());
    }
}

#[test]
fn numbered_hexes_are_printed_on_the_map_and_in_the_order_of_battle() {
    let folder = Folder::with(&PONDS.replace("rows: 4", "rows: 4, numbered: true"));
    let text = poppler("pdftotext", &[], &folder.export("sheet.pdf", "--sheet=scenario"), Path::new("-"));
    let words: Vec<&str> = text.split_whitespace().collect();
    assert!(
        words.contains(&"0203") && words.contains(&"0304") && !words.contains(&"B3") && !words.contains(&"C4"),
        "{text}"
    );
}
