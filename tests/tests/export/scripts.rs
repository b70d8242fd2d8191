//! Scripts that we do not bundle. These need the fonts that `.setup/test` installs.

use crate::print::poppler;
use crate::{Folder, Image};
use linstock_tests::linstock;
use std::path::Path;

fn labelled(labels: &str) -> Folder {
    Folder::with(&format!(
        r#"Scenario(format: 1, title: "", board: (columns: 9, rows: 9, labels: {{{labels}}}), sides: [])"#
    ))
}

/// Each word on the first page, with its left, top and right in points.
fn words(pdf: &Path) -> Vec<(String, [f64; 3])> {
    let boxes = poppler("pdftotext", &["-bbox", "-l", "1"], pdf, Path::new("-"));
    let word = |line: &str| {
        let xml = roxmltree::Document::parse(line).ok()?;
        let [left, top, right] = ["xMin", "yMin", "xMax"].map(|side| xml.root_element().attribute(side)?.parse().ok());
        Some((xml.root_element().text()?.to_owned(), [left?, top?, right?]))
    };
    boxes.lines().filter_map(word).collect()
}

#[test]
fn a_label_in_any_script_stands_on_its_own_hex_in_a_pdf() {
    for label in ["पानीपत का मैदान", "กรุงศรีอยุธยา", "عين جالوت", "קרני חיטין", "Mill 🏰 east"]
    {
        let words = words(&labelled(&format!(r#""E5": "{label}""#)).export("map.pdf", "--sheet=scenario"));
        let place = |name: &str| words.iter().find(|(word, _)| word == name).unwrap().1;
        let ([left, top, right], [_, bottom, _]) = (place("E4"), place("E6"));
        let is_label = |(word, [_, y, _]): &&(String, [f64; 3])| {
            (top..bottom).contains(y) && !word.ends_with(|letter: char| letter.is_ascii_digit())
        };
        let parts = || words.iter().filter(is_label).map(|(_, place)| place);
        let start = parts().map(|place| place[0]).fold(f64::MAX, f64::min);
        let end = parts().map(|place| place[2]).fold(0.0, f64::max);
        assert!(
            ((start + end) - (left + right)).abs() / 2.0 < 2.0,
            "{label}: {start} to {end} about {left} to {right}"
        );
    }
}

#[test]
fn the_first_word_of_a_hebrew_name_is_on_the_right_in_a_pdf() {
    let words = words(&labelled(r#""E5": "אאא 47 בבב""#).export("map.pdf", "--sheet=scenario"));
    let lefts = ["בבב", "47", "אאא"].map(|name| words.iter().find(|(word, _)| word == name).unwrap().1[0]);
    assert!(lefts.is_sorted(), "{lefts:?}");
}

#[test]
fn an_emoji_keeps_its_colour_in_a_png_and_a_pdf() {
    // Fonts of symbols have this one too, in black.
    let folder = labelled(r#""E5": "🟪""#);
    let pdf = folder.export("map.pdf", "--sheet=scenario");
    poppler("pdftoppm", &["-png", "-singlefile", "-r", "100"], &pdf, &folder.file("page"));
    for picture in [folder.export("map.png", "--width=800"), folder.file("page.png")] {
        let is_purple = |pixel: &&[u8]| pixel[0] > 120 && pixel[1] < 100 && pixel[2] > 150;
        assert!(Image::read(&picture).rgb.chunks(3).filter(is_purple).count() > 50, "{picture:?}");
    }
}

#[test]
fn a_letter_that_no_font_has_is_named_in_a_warning() {
    // Unicode will never assign this code.
    let folder = labelled(r#""E5": "Mill \u{fdd5}""#);
    for name in ["map.png", "map.pdf"] {
        let ran = linstock!("export", folder.scenario, folder.file(name));
        assert!(ran.errors.contains("warning") && ran.errors.contains("U+FDD5"), "{}", ran.errors);
        assert!(folder.file(name).exists());
    }
    let folder = labelled(r#""E5": "عين ★ Mill""#);
    assert_eq!(linstock!("export", folder.scenario, folder.file("map.pdf")).errors, "");
}

#[test]
fn an_svg_puts_a_halo_under_its_letters_and_says_which_way_they_run() {
    let text = std::fs::read_to_string(labelled(r#""E5": "عين 2""#).export("map.svg", "--width=900")).unwrap();
    let svg = roxmltree::Document::parse(&text).unwrap();
    let label: Vec<_> = svg.descendants().filter(|node| node.is_element() && node.text() == Some("عين 2")).collect();
    let [halo, letters] = label[..] else { panic!("{label:?}") };
    assert!(halo.has_attribute("stroke") && !letters.has_attribute("stroke") && !text.contains("paint-order"));
    assert_eq!(letters.attribute("direction"), Some("rtl"));
}
