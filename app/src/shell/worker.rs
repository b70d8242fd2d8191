//! A thread that does jobs in order, so that a slow disk never holds up a frame.

use std::sync::mpsc::{self, Sender};
use std::thread;

type Job = Box<dyn FnOnce() + Send>;

pub(super) struct Worker {
    jobs: Sender<Job>,
}

impl Default for Worker {
    fn default() -> Self {
        let (jobs, queue) = mpsc::channel::<Job>();
        thread::spawn(move || queue.into_iter().for_each(|job| job()));
        Self { jobs }
    }
}

impl Worker {
    pub(super) fn run(&self, job: impl FnOnce() + Send + 'static) {
        // If an earlier job panicked the thread is gone, and the work is still worth doing.
        if let Err(unsent) = self.jobs.send(Box::new(job)) {
            (unsent.0)();
        }
    }

    /// Returns when every job given so far is done.
    pub(super) fn wait(&self) {
        let (done, finished) = mpsc::channel::<()>();
        self.run(move || drop(done));
        finished.recv().ok();
    }
}
