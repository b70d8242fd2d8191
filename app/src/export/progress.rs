//! How far an export has come and what it could not draw, shared with whoever watches it.

use crate::words::no_font_has;
use std::collections::BTreeSet;
use std::io;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};

#[derive(Clone, Default)]
pub(crate) struct Progress {
    thousandths: Arc<AtomicU32>,
    cancelled: Arc<AtomicBool>,
    missing_letters: Arc<Mutex<BTreeSet<char>>>,
    watcher: Option<Arc<dyn Fn(f32) + Send + Sync>>,
}

impl Progress {
    /// Tells `watcher` the share that is done, whenever it grows.
    pub(crate) fn watched(watcher: impl Fn(f32) + Send + Sync + 'static) -> Self {
        Self { watcher: Some(Arc::new(watcher)), ..Self::default() }
    }

    /// For one of many pictures in an export. It is cancelled with the whole, and does not move its bar.
    pub(super) fn of_part(&self) -> Self {
        Self { thousandths: Arc::default(), watcher: None, ..self.clone() }
    }

    /// From 0 to 1.
    pub(crate) fn share(&self) -> f32 {
        self.thousandths.load(Relaxed) as f32 / 1000.0
    }

    pub(crate) fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    pub(crate) fn is_cancelled(&self) -> bool {
        self.cancelled.load(Relaxed)
    }

    pub(super) fn note_missing(&self, letters: &[char]) {
        if !letters.is_empty() {
            self.missing_letters.lock().unwrap_or_else(PoisonError::into_inner).extend(letters);
        }
    }

    /// What is amiss with the export, though it has been written.
    pub(crate) fn warning(&self) -> Option<String> {
        no_font_has(&self.missing_letters.lock().unwrap_or_else(PoisonError::into_inner))
    }

    /// Fails once the export has been cancelled.
    pub(super) fn advance(&self, done: usize, total: usize) -> io::Result<()> {
        let now = (done * 1000 / total.max(1)) as u32;
        if self.thousandths.swap(now, Relaxed) != now
            && let Some(watcher) = &self.watcher
        {
            watcher(self.share());
        }
        if self.is_cancelled() { Err(io::Error::other("cancelled")) } else { Ok(()) }
    }
}
