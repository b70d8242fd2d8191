use crate::{has_woods, is_unsaved, on_disk, paint_woods, scenario_file, with_unsaved_change};
use egui::{Key, ViewportCommand, ViewportEvent, ViewportId};
use linstock_tests::Window;
use std::fs;

#[test]
fn the_title_bar_marks_changes_until_they_are_saved_or_undone() {
    let (mut window, path) = with_unsaved_change();
    assert_eq!(window.app().window_title(), "*Mill Road – Linstock");
    window.command_key(Key::Z);
    assert!(!is_unsaved(&window));
    window.command_key(Key::Y);
    window.command_key(Key::S);
    assert!(!is_unsaved(&window) && window.has("Saved mill.ron"));
    assert!(has_woods(&on_disk(&path), "A1"));
}

#[test]
fn new_asks_first_and_each_answer_does_what_it_says() {
    for (answer, title, is_written) in
        [("Cancel", "Mill Road", false), ("Don't save", "Untitled battle", false), ("Save", "Untitled battle", true)]
    {
        let (mut window, path) = with_unsaved_change();
        window.menu("File", "New scenario");
        assert!(window.has("Save the scenario?"));
        window.click(answer);
        assert_eq!((window.draft().title.as_str(), has_woods(&on_disk(&path), "A1")), (title, is_written), "{answer}");
    }
}

#[test]
fn cancelling_the_picker_cancels_what_would_have_lost_the_work() {
    let mut window = Window::open("crossroads");
    paint_woods(&mut window, "A1");
    window.command_key(Key::G);
    window.click("Edit La Haye Sainte");
    window.click("Save");
    window.click("Cancel");
    window.click("Design");
    assert!(is_unsaved(&window) && has_woods(window.draft(), "A1"));
    assert_eq!(window.draft().title, "The Crossroads");
}

#[test]
fn reopening_the_same_file_shows_what_was_just_saved() {
    let (mut window, path) = with_unsaved_change();
    window.command_key(Key::O);
    window.pick_file(&path);
    window.click("Save");
    assert!(has_woods(window.draft(), "A1") && !is_unsaved(&window));
}

/// Whether the window refuses the desktop's request to close.
fn refuses_to_close(window: &mut Window) -> bool {
    window.harness.input_mut().viewports.entry(ViewportId::ROOT).or_default().events.push(ViewportEvent::Close);
    window.harness.step();
    let refused =
        window.harness.output().viewport_output[&ViewportId::ROOT].commands.contains(&ViewportCommand::CancelClose);
    window.settle();
    refused
}

#[test]
fn closing_the_window_asks_only_if_there_is_work_to_lose() {
    assert!(!refuses_to_close(&mut Window::open("crossroads")));
    let (mut window, path) = with_unsaved_change();
    assert!(refuses_to_close(&mut window) && refuses_to_close(&mut window));
    window.key(Key::Escape);
    assert!(is_unsaved(&window) && !window.has("Save the scenario?"));
    assert!(refuses_to_close(&mut window));
    window.key(Key::Enter);
    assert!(has_woods(&on_disk(&path), "A1") && !refuses_to_close(&mut window));
}

#[test]
fn a_failed_save_keeps_the_work_unsaved_and_offers_save_as() {
    let (mut window, path) = with_unsaved_change();
    let (folder, moved) = (path.parent().unwrap(), window.folder().join("unplugged"));
    fs::rename(folder, &moved).unwrap();
    fs::write(folder, "not a folder").unwrap();
    window.command_key(Key::N);
    window.click("Save");
    assert!(window.has("Could not save the scenario") && window.has_containing("mill.ron"));
    assert!(is_unsaved(&window) && !has_woods(&on_disk(&moved.join("mill.ron")), "A1"));

    window.click("Save As…");
    window.pick_file(window.folder().join("rescued.ron"));
    assert!(has_woods(&on_disk(&window.folder().join("rescued.ron")), "A1"));
    assert_eq!(window.draft().title, "Untitled battle");
}

#[test]
fn a_game_that_cannot_take_the_place_of_its_file_stays_unsaved_too() {
    let mut window = Window::playing("la-haye-sainte");
    let path = window.folder().join("game.ron");
    window.command_key(Key::S);
    window.pick_file(&path);
    window.command_key(Key::Enter);
    fs::remove_file(&path).unwrap();
    fs::create_dir_all(path.join("in the way")).unwrap();
    window.command_key(Key::S);
    assert!(window.has("Could not save the game") && is_unsaved(&window) && path.join("in the way").is_dir());
    window.click("Save As…");
    window.pick_file(window.folder().join("rescued.ron"));
    assert!(!is_unsaved(&window));
    assert_eq!(Window::open(window.folder().join("rescued.ron")).game().entry_count(), window.game().entry_count());
}

#[test]
fn a_file_changed_by_something_else_is_not_overwritten_unasked() {
    let (mut window, path) = with_unsaved_change();
    scenario_file(&window, "battles/mill.ron", "A friend's version");
    window.command_key(Key::S);
    assert!(window.has("The file has changed on disk"));
    window.click("Cancel");
    assert!(is_unsaved(&window) && on_disk(&path).title == "A friend's version");
    window.command_key(Key::S);
    window.click("Overwrite");
    assert_eq!(on_disk(&path), *window.draft());

    paint_woods(&mut window, "B1");
    window.command_key(Key::S);
    assert!(has_woods(&on_disk(&path), "B1"), "our own save is no change by something else");
}

#[test]
fn the_changed_file_can_be_opened_instead() {
    let (mut window, _) = with_unsaved_change();
    scenario_file(&window, "battles/mill.ron", "A friend's version");
    window.command_key(Key::S);
    window.click("Open the changed file");
    window.click("Don't save");
    assert_eq!(window.draft().title, "A friend's version");
}
