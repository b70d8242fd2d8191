//! A page has one thread, so work is done as it is started.

use super::page;
use std::sync::mpsc::Receiver;
use std::time::Duration;

pub(in crate::platform) type Work = Box<dyn FnOnce() + Send>;

/// With the number of its work, if that went to a worker.
pub(in crate::platform) struct Thread(pub(super) Option<u32>);

impl Thread {
    pub(in crate::platform) fn start(work: Work) -> Self {
        work();
        Self(None)
    }

    pub(in crate::platform) fn finish(self) {
        self.0.into_iter().for_each(page::stop_work);
    }
}

#[derive(Default)]
pub(in crate::platform) struct WorkQueue;

impl WorkQueue {
    pub(in crate::platform) fn add(&self, work: Work) {
        work();
    }
}

pub(in crate::platform) fn receive_within<T>(receiver: &Receiver<T>, _: Duration) -> Option<T> {
    receiver.try_recv().ok()
}
