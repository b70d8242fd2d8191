//! Playable pages carry a battle whole, and nothing in it can act as HTML.

use linstock_scenarios::{Contents, FileKind, Target, built_in, open, read_page, save_page};
use rules::{Dice, Game, Scenario};
use std::fs;
use std::path::PathBuf;
use tempfile::TempDir;

const BLANK: &str =
    r#"<!doctype html><title>Linstock</title><script id="battle" type="text/plain"></script><script>run()</script>"#;

fn page_of(blank: &str, contents: &Contents) -> (TempDir, PathBuf, String) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("battle.HTML");
    save_page(&path, blank, contents).unwrap();
    let text = fs::read_to_string(&path).unwrap();
    (folder, path, text)
}

fn titled(title: &str) -> Contents {
    let mut draft = built_in("crossroads").unwrap().draft();
    draft.title = title.to_owned();
    Contents::Scenario(Box::new(draft))
}

#[test]
fn a_title_stays_text_and_comes_back_whole() {
    let title = r#"</title></script><script id="battle" type="text/plain">Бородино"#;
    let (_folder, path, text) = page_of(BLANK, &titled(title));
    assert_eq!((text.matches("<script").count(), text.matches("</title>").count()), (2, 1));
    assert_eq!(open(&path).unwrap().contents.draft(), titled(title).draft());
}

#[test]
fn a_page_made_from_a_page_holds_only_the_new_battle() {
    let (_folder, _, first) = page_of(BLANK, &titled("First"));
    let mut game = Game::new(Scenario::new(titled("Second").into_draft()).unwrap(), Dice::seeded(1));
    game.command("end").unwrap();
    let contents = Contents::Game(Box::new(game.to_saved()));
    let (_folder, path, second) = page_of(&first, &contents);
    assert_eq!(second, page_of(BLANK, &contents).2);
    let Contents::Game(saved) = open(&path).unwrap().contents else { panic!("not a game") };
    assert_eq!(Game::from_saved(*saved).unwrap().view(), game.view());
}

#[test]
fn a_page_gives_way_only_to_the_same_bytes() {
    let (_folder, path, _) = page_of(BLANK, &titled("Mine"));
    for kind in [FileKind::Scenario, FileKind::Report, FileKind::PlayablePage] {
        assert!(Target::new(&path, kind).made_from(&open(&path).unwrap()).in_the_way().is_some(), "{kind:?}");
    }
    let target = Target::new(&path, FileKind::PlayablePage);
    let is_written = |title: &str| target.write(|path| save_page(path, BLANK, &titled(title))).is_ok();
    assert_eq!(["Mine", "Another"].map(is_written), [true, false]);
}

#[test]
fn broken_lines_are_read_and_each_damage_is_named() {
    let (_folder, _, text) = page_of(BLANK, &titled("Mine"));
    let (start, rest) = text.split_at(200);
    assert_eq!(read_page(format!("{start}\r\n{rest}").as_bytes()).unwrap().draft().title, "Mine");
    for (page, cause) in [
        (start, "cut off"),
        (&format!("{start}!{rest}"), "damaged"),
        (&format!("{start}{}", &rest[400..]), "cannot be read"),
        (BLANK, "and no battle"),
        ("<!doctype html><p>A battle report", "holds no battle"),
    ] {
        let error = read_page(page.as_bytes()).unwrap_err();
        assert!(error.cause().contains(cause), "{error}");
    }
}
