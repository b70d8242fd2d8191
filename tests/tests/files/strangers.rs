//! Files from strangers reach no other file, and input without end is refused.

use egui::Key;
use linstock::cli::{Console, run};
use linstock_tests::{Window, linstock};
use rules::{Dice, Draft, Game, Scenario, SideName};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

const SECRET: &str = "the plan of campaign";

/// Whatever may be any text is a path.
fn pointing_at(file: &Path) -> Draft {
    let (mut draft, path) = (scenarios::built_in("crossroads").unwrap().draft(), file.display().to_string());
    (draft.title, draft.author, draft.briefing) = (path.clone(), path.clone(), format!("![]({path})"));
    draft.board.labels.insert("A1".parse().unwrap(), format!("<image href=\"{path}\"/>"));
    (draft.first, draft.objectives) = (None, Vec::new());
    draft.sides[0].name = SideName::new("../../secret.ron");
    draft.sides[0].units[0].name = Some(path);
    draft
}

fn files_under(folder: &Path) -> BTreeSet<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files_under(&path) } else { [path].into() }).collect()
}

#[test]
fn commands_write_only_the_file_that_they_are_given_and_copy_no_other() {
    let home = tempfile::tempdir().unwrap();
    let (secret, folder) = (home.path().join("secret.ron"), home.path().join("mail/today"));
    fs::create_dir_all(&folder).unwrap();
    fs::write(&secret, SECRET).unwrap();
    let [scenario, game] = ["theirs.ron", "game.ron"].map(|name| folder.join(name));
    scenarios::save_scenario(&scenario, &pointing_at(&secret)).unwrap();
    linstock!("play", scenario, "--seed", "1", "--save", game).succeeds();
    let mut expected = BTreeSet::from([secret.clone(), scenario, game.clone(), folder.join("linstock-tiles.png")]);
    for ending in ["ron", "svg", "html", "tmx", "csv"] {
        let out = folder.join("out").with_extension(ending);
        linstock!("export", game, out).succeeds();
        let text = fs::read_to_string(&out).unwrap();
        assert!(!text.contains(SECRET) && (ending == "ron" || !text.contains("<image href=\"/")), "{ending}");
        expected.insert(out);
    }
    assert_eq!(files_under(home.path()), expected);
    assert_eq!(fs::read_to_string(secret).unwrap(), SECRET);
}

#[test]
fn the_window_makes_no_path_of_a_strangers_words() {
    let mut window = Window::new();
    let (secret, theirs) = (window.folder().join("secret.ron"), window.folder().join("mail/theirs.ron"));
    fs::create_dir(theirs.parent().unwrap()).unwrap();
    fs::write(&secret, SECRET).unwrap();
    let mut draft = pointing_at(&secret);
    draft.title = "../secret".to_owned();
    scenarios::save_scenario(&theirs, &draft).unwrap();
    window.app_mut().open(&theirs);
    window.settle();
    window.key(Key::F5);
    window.wait(120.0);
    window.command_key(Key::S);
    window.key(Key::Enter);

    let own = window.folder().join("settings");
    let files = files_under(window.folder()).into_iter().filter(|file| !file.starts_with(&own));
    let names: BTreeSet<String> = files.map(|file| file.file_name().unwrap().display().to_string()).collect();
    assert_eq!(names, ["secret-game.ron", "secret.ron", "theirs.ron"].map(str::to_owned).into());
    assert_eq!(fs::read_to_string(secret).unwrap(), SECRET);
}

#[test]
fn a_scenario_or_a_game_has_no_field_for_the_path_of_a_picture() {
    let draft = scenarios::built_in("crossroads").unwrap().draft();
    let game = Game::new(Scenario::new(draft.clone()).unwrap(), Dice::seeded(1)).to_saved();
    for text in [scenarios::scenario_to_string(&draft).unwrap(), scenarios::game_to_string(&game).unwrap()] {
        let text = text.replacen("format: 2,", "format: 2, tracing: (path: \"secret.png\"),", 1);
        assert!(scenarios::from_bytes(text.as_bytes()).unwrap_err().cause().contains("no field \"tracing\""));
    }
}

#[test]
fn orders_without_end_are_refused_at_the_limit() {
    let mut errors = Vec::new();
    let words = ["linstock", "play", "crossroads", "--orders", "-"];
    assert_eq!(run(words, &mut Console::new(io::repeat(b'\n'), io::sink(), &mut errors)), 1);
    let errors = String::from_utf8(errors).unwrap();
    assert!(errors.contains("standard input") && errors.contains("16 MiB"), "{errors}");
}

#[cfg(unix)]
#[test]
fn a_pipe_or_a_device_is_refused_without_waiting() {
    let folder = tempfile::tempdir().unwrap();
    let [scenario, map, roster, out] = ["a.ron", "a.tmx", "a.csv", "out.ron"].map(|name| folder.path().join(name));
    assert!(std::process::Command::new("mkfifo").args([&scenario, &map, &roster]).status().unwrap().success());
    let refusal = ["not a regular file"];
    linstock!("check", scenario).fails(1, &refusal);
    linstock!("check", "/dev/zero").fails(1, &refusal);
    linstock!("import", map, out).fails(1, &refusal);
    linstock!("import", roster, out).fails(1, &refusal);
    linstock!("export", "crossroads", scenario).fails(1, &refusal);
    linstock!("play", "crossroads", "--orders", "/dev/zero").fails(1, &["16 MiB"]);
    assert!(scenarios::Bitmap::read(&map, 9).unwrap_err().cause().contains(refusal[0]));
    assert!(scenarios::read_settings(&map).unwrap_err().cause().contains(refusal[0]));
}
