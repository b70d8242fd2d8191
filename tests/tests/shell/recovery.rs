use crate::{has_woods, is_unsaved, on_disk, paint_woods, scenario_file, with_unsaved_change};
use egui::Key;
use linstock_tests::Window;
use std::fs;
use std::path::Path;

const OFFER: &str = "Recover unsaved work?";

/// The next start, had this window been killed now: it finds only what is already on disk.
pub fn after_kill(window: &Window) -> Window {
    fn copy(from: &Path, to: &Path) {
        fs::create_dir_all(to).unwrap();
        for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
            if entry.path().is_dir() {
                copy(&entry.path(), &to.join(entry.file_name()));
            } else if entry.file_name() != "lock" {
                fs::copy(entry.path(), to.join(entry.file_name())).unwrap();
            }
        }
    }
    let next = Window::new();
    copy(window.folder(), next.folder());
    next.restart()
}

#[test]
fn a_kill_costs_at_most_two_seconds_of_work() {
    let (mut window, _) = with_unsaved_change();
    paint_woods(&mut window, "B1");
    window.wait(2.0);
    let mut next = after_kill(&window);
    assert!(next.has(OFFER) && next.has_containing("Mill Road"));
    next.click("Recover");
    assert_eq!(next.draft(), window.draft());
    assert!(is_unsaved(&next));
}

#[test]
fn recovered_work_survives_a_second_crash_and_saves_to_its_own_file() {
    let (window, path) = with_unsaved_change();
    let mut window = window.restart();
    window.click("Recover");
    let mut window = window.restart();
    window.click("Recover");
    assert!(!has_woods(&on_disk(&path), "A1"));
    window.command_key(Key::S);
    assert!(has_woods(&on_disk(&path), "A1"));
    assert!(!after_kill(&window).has(OFFER));
    assert_eq!(fs::read_dir(window.folder().join("settings/recovery")).unwrap().count(), 0);
}

#[test]
fn a_file_changed_since_the_crash_is_noticed() {
    let mut window = with_unsaved_change().0.restart();
    scenario_file(&window, "battles/mill.ron", "Newer");
    window.click("Recover");
    window.command_key(Key::S);
    assert!(window.has("The file has changed on disk"));
}

#[test]
fn not_now_keeps_the_copy_and_discard_removes_it() {
    let mut window = with_unsaved_change().0.restart();
    window.click("Not now");
    let mut window = window.restart();
    window.click("Discard it");
    assert!(!window.restart().has(OFFER));
}

#[test]
fn work_given_up_on_quitting_is_not_offered() {
    let (mut window, _) = with_unsaved_change();
    window.menu("File", "Quit");
    window.click("Don't save");
    assert!(!window.restart().has(OFFER));
}

#[test]
fn a_running_window_keeps_its_copies_to_itself() {
    let (first, _) = with_unsaved_change();
    let mut second = first.another();
    assert!(!second.has(OFFER));
    second.click("Edit La Haye Sainte");
    paint_woods(&mut second, "B1");
    drop(first);

    let mut third = second.restart();
    let mut fourth = third.another();
    third.click("Recover");
    fourth.click("Recover");
    assert_eq!([third.draft().title.as_str(), &fourth.draft().title], ["La Haye Sainte", "Mill Road"]);
}

#[test]
fn a_copy_that_cannot_be_read_is_reported_and_kept() {
    let window = Window::new();
    let copy = window.folder().join("settings/recovery/1-1/scenario.ron");
    fs::create_dir_all(copy.parent().unwrap()).unwrap();
    fs::write(&copy, "Scenario(format: 1, title: ").unwrap();
    let mut window = window.restart();
    assert!(window.has("Unsaved work could not be recovered"));
    window.key(Key::Enter);
    assert!(copy.exists());
}

#[test]
fn an_autosave_that_fails_says_so() {
    let mut window = Window::open("crossroads");
    fs::write(window.folder().join("settings/recovery"), "not a folder").unwrap();
    paint_woods(&mut window, "A1");
    assert!(window.has_containing("Autosave is not working"));
}
