//! The window around the tabs, by clicks.

mod gallery;
mod help;
mod picker;
mod settings;

use linstock_tests::Window;
use std::fs;
use std::path::PathBuf;

/// Writes a copy of the Crossroads under another title into the window's folder.
fn scenario_file(window: &Window, name: &str, title: &str) -> PathBuf {
    let mut draft = scenarios::built_in("crossroads").unwrap().draft();
    draft.title = title.to_owned();
    let path = window.folder().join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    scenarios::save_scenario(&path, &draft).unwrap();
    path
}
