//! The threads that run jobs.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

pub(super) type Work = Box<dyn FnOnce() + Send>;

pub(super) struct Thread(JoinHandle<()>);

impl Thread {
    pub(super) fn start(work: Work) -> Self {
        Self(thread::spawn(work))
    }

    pub(super) fn finish(self) {
        self.0.join().ok();
    }
}

/// One thread that does each piece of work in its turn.
pub(super) struct WorkQueue(Sender<Work>);

impl Default for WorkQueue {
    fn default() -> Self {
        let (waiting, queue) = mpsc::channel::<Work>();
        thread::spawn(move || queue.into_iter().for_each(|work| work()));
        Self(waiting)
    }
}

impl WorkQueue {
    pub(super) fn add(&self, work: Work) {
        self.0.send(work).ok();
    }
}

pub(super) fn receive_within<T>(receiver: &Receiver<T>, patience: Duration) -> Option<T> {
    receiver.recv_timeout(patience).ok()
}
