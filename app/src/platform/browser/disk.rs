//! Files in a browser are held in memory. Those of the program's own are also stored for the next visit, and any
//! other that is written is downloaded. A page is not told if a download is cancelled, so a scenario or a game is
//! stored as well.

use super::page::{self, NamedBytes};
use crate::file_names::file_name;
use crate::platform::clock::since_1970;
use scenarios::{FileError, MAX_PAGE_BYTES, memory};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use wasm_bindgen::{JsCast, JsValue};

/// The folder of the settings, the recovery copies and what play by file keeps.
pub(crate) const OWN_FOLDER: &str = "/linstock";
/// Has a folder for each visit, so that no tab and no later game of the same name writes over a save.
const SAVES: &str = "/saved";
static SAVES_OF_THIS_VISIT: LazyLock<PathBuf> =
    LazyLock::new(|| Path::new(SAVES).join(since_1970().as_millis().to_string()));

/// `stored` is what earlier visits left.
pub(crate) fn begin(stored: Vec<NamedBytes>) {
    take_stored(stored);
    memory::watch(|path, bytes| match bytes {
        Some(bytes) if !path.starts_with(OWN_FOLDER) => download(path, bytes),
        _ => page::store(&path.to_string_lossy(), bytes.map(<[u8]>::to_vec)),
    });
}

fn download(path: &Path, bytes: &[u8]) {
    if path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("ron")) {
        // A save of an earlier visit has a whole path, and so keeps its place.
        page::store(&SAVES_OF_THIS_VISIT.join(path).to_string_lossy(), Some(bytes.to_vec()));
    }
    page::download(&file_name(path), bytes);
}

/// The last so many scenarios and games that earlier visits saved, oldest first. Any before them are deleted.
pub(crate) fn last_saves(most: usize) -> Vec<PathBuf> {
    let mut saves = memory::files_in(SAVES.as_ref());
    saves.drain(..saves.len().saturating_sub(most)).for_each(|old| remove_file(&old));
    saves
}

pub(crate) fn take_stored(stored: Vec<NamedBytes>) {
    for file in stored {
        memory::take_in(file.name().as_ref(), &file.bytes().unwrap_or_default());
    }
}

/// Several can be chosen at once, since a Tiled map may need the files beside it.
pub(crate) async fn pick(endings: &[&str]) -> Result<Vec<PathBuf>, FileError> {
    let endings: Vec<_> = endings.iter().map(|ending| format!(".{ending}")).collect();
    take_in(page::pick_files(&endings.join(","), MAX_PAGE_BYTES as f64).await)
}

pub(crate) async fn dropped() -> Result<Vec<PathBuf>, FileError> {
    take_in(page::dropped_files(MAX_PAGE_BYTES as f64).await)
}

fn take_in(files: JsValue) -> Result<Vec<PathBuf>, FileError> {
    let take = |file: JsValue| {
        let file: NamedBytes = file.unchecked_into();
        let path = PathBuf::from(file.name());
        let unread = || FileError::new("The file cannot be read: it is a folder, or larger than 128 MiB.");
        memory::take_in(&path, &file.bytes().ok_or_else(|| unread().in_file(&path))?);
        Ok(path)
    };
    js_sys::Array::from(&files).into_iter().map(take).collect()
}

pub(crate) fn exists(path: &Path) -> bool {
    memory::length_of(path).is_some()
}

/// A folder is only the start of its files' names, so one is never missing.
pub(crate) fn is_folder(path: &Path) -> bool {
    !exists(path)
}

pub(crate) fn absolute(path: PathBuf) -> PathBuf {
    path
}

pub(crate) fn make_folder(_: &Path) -> io::Result<()> {
    Ok(())
}

pub(crate) use make_folder as make_private_folder;

/// A download is the browser's to open.
pub(crate) fn address_of(_: &Path) -> Option<String> {
    None
}

pub(in crate::platform) fn folders_in(folder: &Path) -> Vec<PathBuf> {
    let mut folders: Vec<_> =
        memory::files_in(folder).iter().filter_map(|file| file.parent()).map(Into::into).collect();
    folders.dedup();
    folders
}

pub(in crate::platform) fn rename(from: &Path, to: &Path) {
    if scenarios::read_file(from, u64::MAX).and_then(|bytes| scenarios::write_file(to, &bytes)).is_ok() {
        remove_file(from);
    }
}

pub(in crate::platform) fn remove_file(path: &Path) {
    memory::remove(path);
}

pub(in crate::platform) fn remove_folder(path: &Path) {
    memory::files_in(path).iter().for_each(|file| remove_file(file));
}

/// A tab's lock on a folder. The browser lets go of it however the tab ends.
pub(in crate::platform) struct Claim(String);

impl Claim {
    pub(in crate::platform) fn take(folder: &Path) -> io::Result<Self> {
        let name = folder.to_string_lossy().into_owned();
        if page::hold(&name) { Ok(Self(name)) } else { Err(io::ErrorKind::WouldBlock.into()) }
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        page::release(&self.0);
    }
}
