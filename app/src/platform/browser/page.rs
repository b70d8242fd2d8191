//! What the page's script offers, as `linstockPage`.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// A file of the user's, or one that was stored.
    pub type NamedBytes;

    #[wasm_bindgen(method, getter)]
    pub(crate) fn name(this: &NamedBytes) -> String;

    /// None if it is too large or cannot be read.
    #[wasm_bindgen(method, getter)]
    pub(crate) fn bytes(this: &NamedBytes) -> Option<Vec<u8>>;
}

#[wasm_bindgen(js_namespace = linstockPage)]
extern "C" {
    /// The page's own text, as it was before anything ran.
    pub(crate) fn source() -> String;

    /// Stores a file for the next visit, or with no bytes forgets it.
    pub(super) fn store(name: &str, bytes: Option<Vec<u8>>);

    pub(super) fn download(name: &str, bytes: &[u8]);

    /// False if another tab holds that name.
    pub(super) fn hold(name: &str) -> bool;

    pub(super) fn release(name: &str);

    /// Both give an array of [`NamedBytes`].
    #[wasm_bindgen(js_name = pickFiles)]
    pub(super) async fn pick_files(endings: &str, most_bytes: f64) -> JsValue;

    #[wasm_bindgen(js_name = droppedFiles)]
    pub(super) async fn dropped_files(most_bytes: f64) -> JsValue;

    /// `hear` is called with each message and whether it is the last. A worker that fails ends with no text.
    /// Returns the work's number.
    #[wasm_bindgen(js_name = startWork)]
    pub(super) fn start_work(name: &str, request: &str, hear: JsValue) -> u32;

    #[wasm_bindgen(js_name = stopWork)]
    pub(super) fn stop_work(number: u32);

    /// A worker's script offers this one too.
    pub(super) fn tell(progress: &str);

    #[wasm_bindgen(js_name = showState)]
    pub(crate) fn show_state(title: &str, has_unsaved_work: bool);

    #[wasm_bindgen(js_name = showFault)]
    pub(crate) fn show_fault(details: &str);
}
