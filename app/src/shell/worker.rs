//! A thread that does jobs in order, so that a slow disk never holds up a frame.

use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Sender};
use std::thread;

type Job = Box<dyn FnOnce() + Send>;

pub(super) struct Worker {
    jobs: Sender<Job>,
}

impl Default for Worker {
    fn default() -> Self {
        let (jobs, queue) = mpsc::channel::<Job>();
        // A job that panics must not take those behind it along: one of them may be a recovery copy.
        thread::spawn(move || queue.into_iter().for_each(|job| _ = panic::catch_unwind(AssertUnwindSafe(job))));
        Self { jobs }
    }
}

impl Worker {
    pub(super) fn run(&self, job: impl FnOnce() + Send + 'static) {
        self.jobs.send(Box::new(job)).ok();
    }

    /// Returns when every job given so far is done.
    pub(super) fn wait(&self) {
        let (done, finished) = mpsc::channel::<()>();
        self.run(move || drop(done));
        finished.recv().ok();
    }
}
