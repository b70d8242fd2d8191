//! The window asks before any of its ways of writing replaces a file.

use crate::{has_woods, on_disk, with_unsaved_change};
use egui::Key;
use linstock_tests::{Window, linstock};
use std::fs;

const QUESTION: &str = "Replace the file?";

#[test]
fn every_way_of_writing_asks_about_the_name_with_its_ending() {
    let mut window = Window::playing("crossroads");
    for (entry, has_options, ending) in [
        ("Save As…", false, "ron"),
        ("Export picture…", true, "png"),
        ("Print…", true, "pdf"),
        ("Export battle report…", true, "html"),
        ("Export Tiled map…", false, "tmx"),
        ("Export roster…", false, "csv"),
    ] {
        let path = window.folder().join("mine").with_extension(ending);
        fs::write(&path, "move a B2").unwrap();
        for answer in ["Cancel", "Replace"] {
            window.menu("File", entry);
            if has_options {
                window.key(Key::Enter);
            }
            window.pick_file(window.folder().join("mine"));
            assert!(window.has(QUESTION) && fs::read(&path).unwrap() == b"move a B2", "{entry}");
            window.click(answer);
        }
        window.until(|window| window.has_containing(&format!("mine.{ending}")));
        assert!(fs::read(&path).unwrap() != b"move a B2", "{entry}");
    }
}

#[test]
fn a_picture_beside_a_map_is_asked_about_too() {
    let mut window = Window::open("crossroads");
    let [map, tiles] = ["map.tmx", "linstock-tiles.png"].map(|name| window.folder().join(name));
    fs::write(&map, "<map/>").unwrap();
    fs::write(&tiles, "mine").unwrap();
    for answer in ["Cancel", "Replace"] {
        window.menu("File", "Export Tiled map…");
        window.pick_file(&map);
        assert!(window.has_containing("“map.tmx” already holds a Tiled map"));
        window.click("Replace");
        assert!(window.has_containing("“linstock-tiles.png” has the name"));
        assert_eq!([fs::read(&map).unwrap(), fs::read(&tiles).unwrap()], [&b"<map/>"[..], b"mine"]);
        window.click(answer);
    }
    assert!(fs::read(&tiles).unwrap().starts_with(b"\x89PNG") && fs::read(&map).unwrap() != b"<map/>");
}

#[test]
fn its_own_unchanged_file_and_an_empty_one_need_no_question() {
    let (mut window, own) = with_unsaved_change();
    let empty = window.folder().join("empty.ron");
    fs::write(&empty, "").unwrap();
    for path in [&own, &empty] {
        window.menu("File", "Save As…");
        window.pick_file(path);
        assert!(has_woods(&on_disk(path), "A1"));
    }
}

#[test]
fn save_asks_about_its_file_however_large_something_else_has_made_it() {
    let (mut window, path) = with_unsaved_change();
    let length = scenarios::MAX_FILE_BYTES + 1;
    fs::File::options().write(true).open(&path).unwrap().set_len(length).unwrap();
    window.command_key(Key::S);
    assert!(window.has("The file has changed on disk") && path.metadata().unwrap().len() == length);
}

#[test]
fn the_file_to_send_replaces_no_game_unasked() {
    let mut window = Window::playing("la-haye-sainte");
    let path = window.folder().join("earlier.ron");
    linstock!("play", "crossroads", "--save", path).succeeds();
    let earlier = fs::read(&path).unwrap();
    let waiting = window.game().waiting().acting().unwrap().enemy();
    let own = format!("I play {}", window.game().scenario().draft().sides[waiting as usize].name);
    window.menu("Game", "Play by file…");
    for step in [&own, "Begin", "Send the file…", "Save the file…"] {
        window.click(step);
    }
    window.pick_file(window.folder().join("earlier"));
    assert!(window.has_containing("“earlier.ron” already holds a saved game") && fs::read(&path).unwrap() == earlier);
    window.click("Replace");
    assert_eq!(on_disk(&path).title, "La Haye Sainte");
}
