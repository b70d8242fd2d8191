//! Files for and from other programs, as the window handles them: pictures, prints, reports, maps and rosters.

mod audience;
mod export_dialogs;
mod exporting;
mod map_dialog;
mod pack_preview;
mod print_dialog;
mod report_dialog;
mod roster;
mod roster_dialog;
mod roster_readings;
mod tile_list;
mod warnings;

pub(crate) use export_dialogs::export_picture;
pub(crate) use exporting::{copy_map, write_export};
pub(crate) use print_dialog::print;
pub(crate) use report_dialog::export_report;
pub(crate) use roster::{summary, workbook};

use crate::battle::Battle;
use crate::file_names::{file_name, has_ending};
use crate::platform::files;
use crate::ui::Shell;
use map_dialog::MapDialog;
use roster_dialog::RosterDialog;
use rules::{Audience, Draft};
use scenarios::{Corrections, FileError, Roster, Target};
use std::path::Path;

pub(crate) const MAP_ENDINGS: &[&str] = scenarios::ImportedMap::ENDINGS;
pub(crate) const ROSTER_ENDINGS: &[&str] = &["csv", "tsv", "txt", "xlsx", "xlsm", "ods"];
pub(crate) const WORKBOOK_ENDINGS: &[&str] = &["xls", "numbers"];

/// A `.txt` is no import by its name alone, since Notepad puts that ending on scenarios.
pub(crate) fn is_import(file: &Path) -> bool {
    [MAP_ENDINGS, ROSTER_ENDINGS, WORKBOOK_ENDINGS].iter().any(|endings| has_ending(file, endings))
        && !has_ending(file, &["txt"])
}

/// `open` is the draft in the Design tab.
pub(crate) fn import_map(file: &Path, open: Option<Draft>, shell: &mut Shell) {
    match files::read_map(file) {
        Ok(map) => shell.open_dialog(MapDialog::new(file_name(file), map, open)),
        Err(error) => shell.error("Could not import the map", error),
    }
}

/// The roster joins `scenario`, or makes a new one.
pub(crate) fn import_roster(file: &Path, scenario: Option<Draft>, shell: &mut Shell) {
    let read = || files::read_roster(file, Corrections::default());
    let roster = if has_ending(file, WORKBOOK_ENDINGS) { Err(workbook(file)) } else { read() };
    offer_roster(&file_name(file), roster, scenario, shell);
}

pub(crate) fn offer_roster(name: &str, roster: Result<Roster, FileError>, scenario: Option<Draft>, shell: &mut Shell) {
    match roster {
        Ok(roster) => shell.open_dialog(RosterDialog::new(name, roster, scenario)),
        Err(error) => shell.error("Could not import the roster", error),
    }
}

pub(crate) fn export_map(draft: &Draft, target: &Target, shell: &mut Shell) {
    match target.write(|path| files::export_tiled(path, draft)) {
        Ok(()) => shell.notify(format!("Exported {}", file_name(target.path()))),
        Err(error) => shell.error("Could not export the Tiled map", error),
    }
}

pub(crate) fn export_roster(battle: &Battle, target: &Target, shell: &mut Shell) {
    match files::export_roster(&battle.roster(Audience::Umpire), target) {
        Ok(()) => shell.notify(format!("Exported {}", file_name(target.path()))),
        Err(error) => shell.error("Could not export the roster", error),
    }
}
