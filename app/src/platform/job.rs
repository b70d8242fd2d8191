//! Background jobs.

use super::threads::{Thread, Work, WorkQueue, receive_within};
use egui::Context;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::task::Poll;
use std::thread;
use std::time::Duration;

/// Work that must not hold up a frame. A browser has no threads, so there it is done at once, unless it is started
/// with [`Running::start_long`].
pub(crate) trait Job: Send + 'static {
    type Output: Send + 'static;

    /// Whether dropping its [`Running`] waits for it to end. Only for a job that stops soon after it is cancelled.
    const IS_AWAITED: bool = false;

    /// `cancel` is set once nobody wants the output.
    fn run(self, cancel: &AtomicBool) -> Self::Output;
}

/// A job that has been started. Dropping this cancels it.
pub(crate) struct Running<T> {
    cancel: Arc<AtomicBool>,
    output: Receiver<thread::Result<T>>,
    awaited: Option<Thread>,
}

impl<T: Send + 'static> Running<T> {
    /// Runs the job on a thread of its own, and wakes the window when it ends.
    pub(crate) fn start(job: impl Job<Output = T>, ctx: &Context) -> Self {
        Self::on_own_thread(job, Some(ctx.clone()))
    }

    /// For work of seconds. Only in a browser does that differ from any other.
    #[cfg(not(browser))]
    pub(crate) fn start_long(job: impl Job<Output = T>, ctx: &Context) -> Self {
        Self::start(job, ctx)
    }

    /// Gives work of seconds to a worker.
    #[cfg(browser)]
    pub(crate) fn start_long(job: impl super::browser::worker::WorkerJob<Outcome = T>, ctx: &Context) -> Self {
        let (sender, output) = mpsc::channel();
        let worker = super::browser::worker::start(job, ctx, move |outcome| drop(sender.send(Ok(outcome))));
        Self { cancel: Arc::default(), output, awaited: Some(worker) }
    }

    /// For a caller that has no window to wake, and so asks again by itself.
    pub(crate) fn start_quietly(job: impl Job<Output = T>) -> Self {
        Self::on_own_thread(job, None)
    }

    fn on_own_thread<J: Job<Output = T>>(job: J, window: Option<Context>) -> Self {
        let (mut running, work) = Self::prepare(job, window);
        let thread = Thread::start(work);
        if J::IS_AWAITED {
            running.awaited = Some(thread);
        }
        running
    }

    fn prepare(job: impl Job<Output = T>, window: Option<Context>) -> (Self, Work) {
        let cancel = Arc::new(AtomicBool::new(false));
        let (sender, output) = mpsc::channel();
        let running = Self { cancel: Arc::clone(&cancel), output, awaited: None };
        let work = move || {
            sender.send(panic::catch_unwind(AssertUnwindSafe(|| job.run(&cancel)))).ok();
            if let Some(window) = window {
                window.request_repaint();
            }
        };
        (running, Box::new(work))
    }

    /// Ready with nothing if the job panicked, or if its output has been taken.
    pub(crate) fn poll(&self) -> Poll<Option<T>> {
        match self.output.try_recv() {
            Ok(output) => Poll::Ready(output.ok()),
            Err(TryRecvError::Empty) => Poll::Pending,
            Err(TryRecvError::Disconnected) => Poll::Ready(None),
        }
    }

    /// None if the job has not ended in that time. A panic in it is passed on, as if the caller had done the work.
    pub(crate) fn wait_for(&self, patience: Duration) -> Option<T> {
        Some(receive_within(&self.output, patience)?.unwrap_or_else(|panic| panic::resume_unwind(panic)))
    }

    /// None if the job panicked.
    pub(crate) fn wait(self) -> Option<T> {
        self.output.recv().ok()?.ok()
    }
}

impl<T> Drop for Running<T> {
    fn drop(&mut self) {
        self.cancel.store(true, Ordering::Relaxed);
        if let Some(thread) = self.awaited.take() {
            thread.finish();
        }
    }
}

/// Runs jobs one after another, for those whose order matters, such as writes to one file. A job that panics does not
/// stop those behind it.
#[derive(Default)]
pub(crate) struct JobQueue {
    waiting: WorkQueue,
}

impl JobQueue {
    /// `window` is woken when the job ends.
    pub(crate) fn add<J: Job>(&self, job: J, window: Option<&Context>) -> Running<J::Output> {
        let (running, work) = Running::prepare(job, window.cloned());
        self.waiting.add(work);
        running
    }

    /// Returns when every job added so far has ended.
    pub(crate) fn wait(&self) {
        let (done, finished) = mpsc::channel::<()>();
        self.waiting.add(Box::new(move || drop(done)));
        finished.recv().ok();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    struct HoldUntilCancelled(Arc<()>);

    impl Job for HoldUntilCancelled {
        type Output = usize;
        const IS_AWAITED: bool = true;

        fn run(self, cancel: &AtomicBool) -> usize {
            while !cancel.load(Ordering::Relaxed) {
                thread::yield_now();
            }
            Arc::strong_count(&self.0)
        }
    }

    #[test]
    fn dropping_an_awaited_job_ends_its_thread() {
        let witness = Arc::new(());
        drop(Running::start_quietly(HoldUntilCancelled(Arc::clone(&witness))));
        assert_eq!(Arc::strong_count(&witness), 1);
    }
}
