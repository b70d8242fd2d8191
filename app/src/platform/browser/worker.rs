//! Long jobs in a browser. A worker shares no memory with the page, so a job goes to it and back as text.

use super::page;
use super::threads::Thread;
use egui::Context;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::cell::Cell;
use std::time::Duration;
use wasm_bindgen::prelude::Closure;
use web_time::Instant;

const BETWEEN_TELLINGS: Duration = Duration::from_millis(200);

pub(crate) trait WorkerJob: 'static {
    /// Jobs of one name go to the same worker while it is free, so that it may remember things between them.
    const NAME: &'static str;
    type Request: Serialize + DeserializeOwned;
    type Progress: Serialize + DeserializeOwned;
    type Reply: Serialize + DeserializeOwned;
    type Outcome;

    fn request(&self) -> Self::Request;

    /// Runs in the worker, and may call [`tell`].
    fn serve(request: Self::Request) -> Option<Self::Reply>;

    fn take_progress(&self, _progress: Self::Progress) {}

    fn finish(self, reply: Self::Reply) -> Self::Outcome;
}

/// `done` is dropped uncalled if the worker fails.
pub(in crate::platform) fn start<J: WorkerJob>(
    job: J,
    ctx: &Context,
    done: impl FnOnce(J::Outcome) + 'static,
) -> Thread {
    let request = ron::to_string(&job.request()).unwrap_or_default();
    let (ctx, mut waiting) = (ctx.clone(), Some((job, done)));
    let hear = move |text: Option<String>, is_last: bool| {
        let text = text.unwrap_or_default();
        if is_last {
            if let (Some((job, done)), Ok(reply)) = (waiting.take(), ron::from_str(&text)) {
                done(job.finish(reply));
            }
        } else if let (Some((job, _)), Ok(progress)) = (&waiting, ron::from_str(&text)) {
            job.take_progress(progress);
        }
        ctx.request_repaint();
    };
    let hear = Closure::<dyn FnMut(Option<String>, bool)>::new(hear).into_js_value();
    Thread(Some(page::start_work(J::NAME, &request, hear)))
}

/// The worker's half. None if the request is for another kind of job, or if this one fails.
pub(crate) fn serve<J: WorkerJob>(name: &str, request: &str) -> Option<String> {
    (name == J::NAME).then_some(())?;
    ron::to_string(&J::serve(ron::from_str(request).ok()?)?).ok()
}

/// Sends the page a job's progress, unless it has only just had some.
pub(crate) fn tell<J: WorkerJob>(progress: impl FnOnce() -> J::Progress) {
    thread_local!(static LAST: Cell<Option<Instant>> = const { Cell::new(None) });
    if LAST.get().is_none_or(|last| last.elapsed() >= BETWEEN_TELLINGS) {
        page::tell(&ron::to_string(&progress()).unwrap_or_default());
        LAST.set(Some(Instant::now()));
    }
}
