//! Real panics, in a frame and on another thread.

use crate::recovery::after_kill;
use crate::{has_woods, paint_woods};
use egui::Key;
use linstock_tests::Window;
use std::panic::{self, AssertUnwindSafe};
use std::path::Path;
use std::sync::Arc;
use std::{fs, thread};

/// A dropped file that panics when the frame asks for its name.
#[derive(Debug)]
struct Grenade;

impl egui::DroppedFile for Grenade {
    fn path(&self) -> &Path {
        panic!("a panic in a frame")
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        Ok(Vec::new())
    }
}

/// The next start, after a panic has unwound through this window.
fn after_panic(mut window: Window) -> Window {
    let bystander = window.another();
    window.harness.input_mut().dropped_files.push(Arc::new(Grenade));
    assert!(panic::catch_unwind(AssertUnwindSafe(move || window.settle())).is_err());
    bystander.restart()
}

/// A game that has begun and a draft that has changed, the last stroke too lately to have been copied.
fn in_the_middle_of_work() -> Window {
    let mut window = Window::playing("la-haye-sainte");
    window.command_key(Key::Enter);
    window.command_key(Key::Num1);
    paint_woods(&mut window, "A5");
    window.wait(5.0);
    window.keys(&[Key::ArrowDown, Key::Enter, Key::ArrowDown, Key::Enter]);
    let mut killed = after_kill(&window);
    killed.click("Recover");
    assert!(has_woods(window.draft(), "A7") && !has_woods(killed.draft(), "A7"));
    window
}

fn saved_game(window: &Window) -> String {
    scenarios::game_to_string(&window.game().to_saved()).unwrap()
}

#[test]
fn after_a_panic_in_a_frame_the_next_start_says_so_and_recovers_everything() {
    let window = in_the_middle_of_work();
    let work = (window.draft().clone(), saved_game(&window));
    let mut next = after_panic(window);
    assert!(next.has_containing("met a fault of its own and had to close") && next.has_containing("your game of"));
    next.click("Recover");
    assert_eq!((next.draft().clone(), saved_game(&next)), work);
    assert!(!next.restart().has_containing("met a fault"));
}

#[test]
fn a_panic_with_nothing_unsaved_is_explained_too() {
    let next = after_panic(Window::open("crossroads"));
    assert!(next.has("Linstock had to close") && !next.has("Recover"));
}

#[test]
fn after_a_panic_on_another_thread_the_work_is_copied_at_once_and_the_window_goes_on() {
    let mut window = in_the_middle_of_work();
    window.app().watch_for_panics();
    thread::spawn(|| panic!("a panic in the background")).join().unwrap_err();
    window.settle();
    assert!(window.has("Linstock met a fault of its own") && window.has_containing("Your work is unharmed"));
    assert!(fs::read_to_string(window.folder().join("settings/last-fault.txt")).is_ok());
    let mut next = after_kill(&window);
    next.click("Recover");
    assert_eq!((next.draft(), saved_game(&next)), (window.draft(), saved_game(&window)));
}
