//! This user's settings: one JSON object, of which each module reads and writes its own sections.

use super::disk;
use super::job::{Job, JobQueue, Running};
use scenarios::{FileError, read_settings};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::task::Poll;

pub(crate) const SCALES: [f32; 7] = [0.8, 0.9, 1.0, 1.1, 1.25, 1.5, 2.0];
pub(crate) const MOST_RECENT: usize = 12;
const SYMBOLS: &str = "symbols";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Speed {
    Slow,
    #[default]
    Normal,
    Fast,
    Instant,
}

impl Speed {
    pub(crate) const LABELLED: [(Self, &str); 4] =
        [(Self::Slow, "Slow"), (Self::Normal, "Normal"), (Self::Fast, "Fast"), (Self::Instant, "Instant")];

    /// How long something takes at this speed that normally takes `seconds`.
    pub(crate) fn scale(self, seconds: f32) -> f32 {
        seconds
            * match self {
                Self::Slow => 1.8,
                Self::Normal => 1.0,
                Self::Fast => 0.4,
                Self::Instant => 0.0,
            }
    }
}

pub(crate) struct Settings {
    pub(crate) animation: Speed,
    /// The size of the interface, 1 being the desktop's own.
    pub(crate) scale: f32,
    /// `animation` and `scale` as they were last stored.
    stored: (Speed, f32),
    sections: Map<String, Value>,
    path: PathBuf,
    writer: JobQueue,
    /// The oldest first.
    writing: VecDeque<Running<Result<(), FileError>>>,
    /// Why the file could not be read, until the user has been told.
    unreadable: Option<String>,
    /// It is not told twice running.
    last_trouble: String,
}

impl Settings {
    /// Never fails: whatever cannot be read has its default.
    pub(crate) fn load(folder: &Path) -> Self {
        let path = folder.join("settings.json");
        let mut unreadable = None;
        let sections = read_settings(&path).unwrap_or_else(|error| {
            if disk::exists(&path) {
                let line = error.line().map(|line| format!(", line {line}")).unwrap_or_default();
                let cause = format!("{}{line}: {}", path.display(), error.cause());
                unreadable = Some(format!("The settings cannot be read, so the defaults are used. {cause}"));
            }
            Map::new()
        });
        let animation = section(&sections, "animation");
        let scale =
            section::<Option<f32>>(&sections, "scale").unwrap_or(1.0).clamp(SCALES[0], SCALES[SCALES.len() - 1]);
        Self {
            animation,
            scale,
            stored: (animation, scale),
            sections,
            path,
            writer: JobQueue::default(),
            writing: VecDeque::new(),
            unreadable,
            last_trouble: String::new(),
        }
    }

    pub(crate) fn new_trouble(&mut self) -> Option<String> {
        if self.unreadable.is_some() {
            return self.unreadable.take();
        }
        while let Poll::Ready(written) = self.writing.front()?.poll() {
            self.writing.pop_front();
            let Some(Err(error)) = written else { continue };
            let trouble = format!("The settings could not be saved. {error}");
            if trouble != self.last_trouble {
                self.last_trouble.clone_from(&trouble);
                return Some(trouble);
            }
        }
        None
    }

    /// A section, or its default if it is missing or broken.
    pub(crate) fn get<T: DeserializeOwned + Default>(&self, name: &str) -> T {
        section(&self.sections, name)
    }

    pub(crate) fn set(&mut self, name: &str, value: &impl Serialize) {
        let Ok(value) = serde_json::to_value(value) else { return };
        if self.sections.insert(name.to_owned(), value.clone()).as_ref() != Some(&value) {
            let job = WriteSection { path: self.path.clone(), name: name.to_owned(), value };
            self.writing.push_back(self.writer.add(job, None));
        }
    }

    /// Whether the map shows symbols in place of figures.
    pub(crate) fn shows_symbols(&self) -> bool {
        self.get(SYMBOLS)
    }

    pub(crate) fn show_symbols(&mut self, shows: bool) {
        self.set(SYMBOLS, &shows);
    }

    pub(crate) fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(Path::new(""))
    }

    /// Stores the public fields if anything has changed them.
    pub(crate) fn store_changes(&mut self) {
        let (animation, scale) = (self.animation, self.scale);
        let before = std::mem::replace(&mut self.stored, (animation, scale));
        if before.0 != animation {
            self.set("animation", &animation);
        }
        if before.1 != scale {
            self.set("scale", &scale);
        }
    }

    pub(crate) fn step_scale(&mut self, up: bool) {
        let mut scales = SCALES.into_iter();
        let next = if up { scales.find(|&to| to > self.scale) } else { scales.rfind(|&to| to < self.scale) };
        self.scale = next.unwrap_or(self.scale);
    }

    /// The files last opened or saved, newest first.
    pub(crate) fn recent(&self) -> Vec<PathBuf> {
        let mut recent: Vec<PathBuf> = self.get("recent");
        recent.truncate(MOST_RECENT);
        recent
    }

    pub(crate) fn remember(&mut self, path: &Path) {
        self.change_recent(path, true);
    }

    pub(crate) fn forget(&mut self, path: &Path) {
        self.change_recent(path, false);
    }

    fn change_recent(&mut self, path: &Path, keep: bool) {
        let mut recent = self.recent();
        recent.retain(|other| other != path);
        if keep {
            recent.insert(0, path.to_owned());
        }
        self.set("recent", &recent);
    }

    pub(crate) fn wait_until_written(&self) {
        self.writer.wait();
    }
}

fn section<T: DeserializeOwned + Default>(sections: &Map<String, Value>, name: &str) -> T {
    sections.get(name).and_then(|value| T::deserialize(value).ok()).unwrap_or_default()
}

/// Changes one section of the file as it is now, which keeps what another window has stored meanwhile.
struct WriteSection {
    path: PathBuf,
    name: String,
    value: Value,
}

impl Job for WriteSection {
    type Output = Result<(), FileError>;

    fn run(self, _cancel: &AtomicBool) -> Self::Output {
        let path = &self.path;
        let mut sections = read_settings(path).unwrap_or_else(|_| {
            // Somebody's slip in editing the file should not cost him what was in it.
            disk::rename(path, &path.with_extension("broken.json"));
            Map::new()
        });
        sections.insert(self.name, self.value);
        if let Some(folder) = path.parent() {
            disk::make_folder(folder).ok();
        }
        scenarios::write_file(path, format!("{:#}\n", Value::Object(sections)).as_bytes()).map(drop)
    }
}
