//! How far an export has come, shared with whoever watches it.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};

#[derive(Clone, Debug, Default)]
pub(crate) struct Progress {
    thousandths: Arc<AtomicU32>,
    cancelled: Arc<AtomicBool>,
}

impl Progress {
    /// From 0 to 1.
    pub(crate) fn share(&self) -> f32 {
        self.thousandths.load(Relaxed) as f32 / 1000.0
    }

    pub(crate) fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    pub(super) fn is_cancelled(&self) -> bool {
        self.cancelled.load(Relaxed)
    }

    /// Fails once the export has been cancelled.
    pub(super) fn advance(&self, done: usize, total: usize) -> io::Result<()> {
        self.thousandths.store((done * 1000 / total.max(1)) as u32, Relaxed);
        if self.is_cancelled() { Err(io::Error::other("cancelled")) } else { Ok(()) }
    }
}
