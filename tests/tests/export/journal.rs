//! A player's notes and photographs, from the window to the saved game and both forms of the report.

use crate::report::{ponds_after, report_in, section};
use crate::window::wait_for;
use egui::Key;
use linstock_tests::terms::ambush;
use linstock_tests::{Window, linstock};
use rules::{Chapter, Dice, Game, Journal, JournalNote, PictureFile, RuleSetName, Scenario, Side};
use scenarios::Contents;
use std::io::{Cursor, Read};
use std::path::Path;

fn jpeg(width: u32, height: u32) -> Vec<u8> {
    let mut bytes = Vec::new();
    let picture = image::RgbImage::from_fn(width, height, |x, y| image::Rgb([x as u8, y as u8, 90]));
    picture.write_to(&mut Cursor::new(&mut bytes), image::ImageFormat::Jpeg).unwrap();
    bytes
}

fn note(chapter: Chapter, side: Option<Side>, text: &str) -> JournalNote {
    JournalNote { chapter, side, text: text.to_owned(), photograph: None }
}

fn read_game(path: &Path) -> Game {
    let Contents::Game(saved) = scenarios::open(path).unwrap().contents else { panic!("it is no game") };
    Game::from_saved(*saved).unwrap()
}

fn save_with(mut game: Game, notes: Vec<JournalNote>, path: &Path) {
    game.set_journal(Journal::default().rewritten(notes).unwrap());
    scenarios::save_game(path, &game.to_saved()).unwrap();
}

#[test]
fn notes_and_photographs_are_saved_with_the_game_and_go_in_its_report() {
    let mut window = Window::playing("crossroads");
    let [photograph, cut, game, report] =
        ["table.jpg", "cut.jpg", "game.ron", "report.html"].map(|name| window.folder().join(name));
    let bytes = jpeg(2_000, 100);
    std::fs::write(&photograph, &bytes).unwrap();
    std::fs::write(&cut, &bytes[..bytes.len() / 2]).unwrap();
    window.menu("Game", "Notes and photographs…");
    window.type_text("Go for the <b>farm</b>");
    window.click("Add a photograph…");
    window.pick_file(&cut);
    window.until(|window| window.has_containing("cut.jpg"));
    assert!(window.has_containing("damaged") && window.game().journal().notes().len() == 1);
    window.click("OK");
    window.click("Add a photograph…");
    window.pick_file(&photograph);
    window.until(|window| window.has("1 of 30 photographs"));
    window.type_into("Note 2", "The table");
    window.click("Remove note 1");
    assert_eq!(window.game().journal().notes().len(), 1);
    window.click("Put it back");
    window.key(Key::Escape);
    window.command_key(Key::S);
    window.pick_file(&game);

    let saved = read_game(&game);
    assert_eq!(saved.journal().notes()[1].photograph.as_ref().unwrap().size(), [1_600, 80]);
    window.menu("File", "Export battle report…");
    assert!(window.has("With my 1 note and 1 photograph"));
    window.click("Export…");
    window.pick_file(&report);
    wait_for(&mut window, "report.html");
    let report = std::fs::read_to_string(report).unwrap();
    for part in ["Go for the &lt;b&gt;farm&lt;/b&gt;", "data:image/jpeg", "The table</figcaption>"] {
        assert!(section(&report, "turn-1").contains(part), "{part}");
    }
}

#[test]
fn until_a_game_with_secrets_is_over_each_side_has_only_its_own_notes() {
    let folder = crate::Folder::with("");
    let (path, out) = (folder.file("game.ron"), folder.file("report.html"));
    let writers =
        [(Some(Side::First), "Note of Blue"), (Some(Side::Second), "Note of Red"), (None, "Note of the umpire")];
    let mut game = Game::new(Scenario::new(ambush(RuleSetName::Hcg)).unwrap(), Dice::seeded(1));
    for expected in [[true, false, false], [true; 3]] {
        save_with(game.clone(), writers.map(|(side, text)| note(Chapter::Before, side, text)).into(), &path);
        linstock!("export", path, out, "--as", "Blue").succeeds();
        let report = std::fs::read_to_string(&out).unwrap();
        assert_eq!(writers.map(|(_, text)| report.contains(text)), expected);
        game.command("call").ok();
    }
    linstock!("export", path, out, "--no-notes").succeeds();
    assert!(!std::fs::read_to_string(&out).unwrap().contains("Note of"));
}

#[test]
fn a_forum_gets_every_picture_and_text_in_which_no_name_or_note_is_a_tag() {
    let folder = ponds_after("fire a b\nend\nend\n");
    let (path, out) = (folder.file("game.ron"), folder.file("report.zip"));
    let photograph =
        JournalNote { photograph: PictureFile::new(jpeg(40, 30)), ..note(Chapter::Turn(1), None, "Smoke") };
    save_with(read_game(&path), vec![photograph, note(Chapter::Turn(9), None, "[url=x]Later[/url]")], &path);
    for _ in 0..2 {
        linstock!("export", path, out).succeeds();
    }
    let mut archive = zip::ZipArchive::new(std::fs::File::open(&out).unwrap()).unwrap();
    let mut read = |name: &str| {
        let mut bytes = Vec::new();
        archive.by_name(name).expect(name).read_to_end(&mut bytes).unwrap();
        bytes
    };
    assert_eq!(read("turn-1-photograph-1.jpg"), jpeg(40, 30));
    let [plain, bbcode] =
        ["battle-report.txt", "battle-report-bbcode.txt"].map(|name| String::from_utf8(read(name)).unwrap());
    for name in ["turn-0.png", "turn-1.png", "turn-2.png", "score.png"] {
        assert!(image::load_from_memory(&read(name)).unwrap().width() > 300 && plain.contains(name), "{name}");
    }
    assert!(plain.contains("Егеря took a full hit from =1+1 <b>&.") && plain.contains("[url=x]Later[/url]"));
    assert!(bbcode.contains("[b]Turn 1[/b]") && bbcode.contains("Later") && !bbcode.contains("[url"));
}

#[test]
fn a_journal_past_a_limit_or_with_a_damaged_photograph_is_refused() {
    let photograph =
        |bytes: Vec<u8>| JournalNote { photograph: PictureFile::new(bytes), ..note(Chapter::After, None, "") };
    let refusal = |notes| Journal::default().rewritten(notes).unwrap_err().to_string();
    assert!(refusal(vec![photograph(jpeg(8, 8)); 31]).contains("at most 30 photographs"));
    assert!(refusal(vec![photograph(jpeg(1_601, 8))]).contains("1600 pixels"));
    assert!(refusal(vec![note(Chapter::After, None, &"я".repeat(100_001))]).contains("100000 letters"));

    let folder = ponds_after("");
    let (path, report, whole) = (folder.file("game.ron"), report_in(&folder), jpeg(200, 200));
    save_with(read_game(&path), vec![photograph(whole[..whole.len() / 2].to_vec())], &path);
    linstock!("export", path, folder.file("report.html")).fails(1, &["After the battle", "damaged"]);
    assert_eq!(std::fs::read_to_string(folder.file("report.html")).unwrap(), report);
}
