//! The program in a web page: what the page's script and its workers call.

use super::App;
use super::documents::DocumentKind;
use super::loaded::Loaded;
use super::picker::Picker;
use crate::draw::colour;
use crate::platform::browser::disk::{self, OWN_FOLDER};
use crate::platform::browser::page::{self, NamedBytes};
use crate::platform::settings::{MOST_RECENT, Settings};
use crate::{balance, by_file, play};
use eframe::web_sys::HtmlCanvasElement;
use eframe::{WebOptions, WebRunner};
use egui::{Context, Ui};
use wasm_bindgen::prelude::*;

struct Tab(App);

impl Tab {
    fn new(ctx: &Context, has_battle: bool) -> Self {
        let mut settings = Settings::load(OWN_FOLDER.as_ref());
        // Of an earlier visit's files, a page can reach only those that it saved.
        settings.recent().iter().for_each(|path| settings.forget(path));
        disk::last_saves(MOST_RECENT).iter().for_each(|path| settings.remember(path));
        let mut app = App::new(ctx, settings, OWN_FOLDER.as_ref(), Picker::default());
        if has_battle {
            let read = scenarios::read_page(page::source().as_bytes()).and_then(Loaded::of_contents);
            app.show_read_file(read, Some(DocumentKind::Game));
        }
        Self(app)
    }
}

impl eframe::App for Tab {
    fn ui(&mut self, ui: &mut Ui, _frame: &mut eframe::Frame) {
        self.0.ui(ui);
        page::show_state(&self.0.window_title(), self.0.has_unsaved_work());
    }

    fn as_any_mut(&mut self) -> Option<&mut dyn std::any::Any> {
        Some(self)
    }

    fn clear_color(&self, _visuals: &egui::Visuals) -> [f32; 4] {
        colour::PANEL.to_normalized_gamma_f32()
    }
}

#[wasm_bindgen]
pub struct Program(WebRunner);

#[wasm_bindgen]
impl Program {
    /// `stored` is what earlier visits left.
    pub async fn start(
        canvas: HtmlCanvasElement,
        stored: Vec<NamedBytes>,
        has_battle: bool,
    ) -> Result<Program, JsValue> {
        disk::begin(stored);
        std::panic::set_hook(Box::new(|info| page::show_fault(&info.to_string())));
        let runner = WebRunner::new();
        let create: eframe::AppCreator<'_> =
            Box::new(move |context| Ok(Box::new(Tab::new(&context.egui_ctx, has_battle))));
        runner.start(canvas, WebOptions::default(), create).await?;
        Ok(Self(runner))
    }

    /// It has the secret and the copies of play by file, which all tabs share.
    #[wasm_bindgen(js_name = sharedFolder)]
    pub fn shared_folder(&self) -> String {
        format!("{OWN_FOLDER}/{}/", by_file::FOLDER)
    }

    /// A tab that missed another's changes to the shared folder would write over them.
    #[wasm_bindgen(js_name = takeFromOtherTabs)]
    pub fn take_from_other_tabs(&self, stored: Vec<NamedBytes>) {
        disk::take_stored(stored);
    }

    /// The tab is being hidden or closed, and may never draw again.
    #[wasm_bindgen(js_name = prepareToEnd)]
    pub fn prepare_to_end(&self) {
        if let Some(mut tab) = self.0.app_mut::<Tab>() {
            tab.0.prepare_to_end();
        }
    }
}

/// Does one job in a worker.
#[wasm_bindgen]
pub fn serve(name: &str, request: &str) -> Option<String> {
    play::in_worker::serve(name, request).or_else(|| balance::in_worker::serve(name, request))
}
