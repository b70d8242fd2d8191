//! Asking for a file in a browser: its picker for one to read, and a name for one to download.

use crate::platform::browser::disk;
use crate::ui::{Dialog, Shell, Stay, button_row, default_button, theme};
use crate::window::file_request::FileRequest;
use crate::window::reply::Reply;
use egui::{Context, Key, TextEdit, Ui};
use scenarios::{FileError, ImportedMap};
use std::path::PathBuf;
use std::sync::mpsc::Sender;

/// What a Tiled map may need beside it.
const TILESET_ENDINGS: &[&str] = &["tsx", "tsj", "tx", "png"];

#[derive(Default)]
pub(in crate::window) struct Picker {
    pub first_folder: PathBuf,
}

impl Picker {
    pub(in crate::window) fn open(&self, request: FileRequest, replies: Sender<Reply>, shell: &mut Shell) {
        if let Some(name) = request.save_as.clone() {
            return shell.open_dialog(Download { name, request, replies });
        }
        let beside = if request.endings == ImportedMap::ENDINGS { TILESET_ENDINGS } else { &[] };
        let endings = [&request.endings, beside].concat();
        let chosen = move |paths: Vec<PathBuf>| {
            let path = paths.iter().find(|path| request.wants(path)).or(paths.first())?.clone();
            Some(Reply::FileChosen { request, path, agreed: None })
        };
        reply_when_read(async move { disk::pick(&endings).await }, chosen, shell.context(), replies);
    }
}

pub(in crate::window) fn take_dropped(ctx: &Context, replies: &Sender<Reply>) {
    if ctx.input(|input| !input.raw.dropped_files.is_empty()) {
        reply_when_read(disk::dropped(), |paths| Some(Reply::Dropped(paths)), ctx, replies.clone());
    }
}

fn reply_when_read(
    files: impl Future<Output = Result<Vec<PathBuf>, FileError>> + 'static,
    reply: impl FnOnce(Vec<PathBuf>) -> Option<Reply> + 'static,
    ctx: &Context,
    replies: Sender<Reply>,
) {
    let ctx = ctx.clone();
    wasm_bindgen_futures::spawn_local(async move {
        if let Some(reply) = files.await.map_or_else(|error| Some(Reply::Unread(error)), reply) {
            replies.send(reply).ok();
            ctx.request_repaint();
        }
    });
}

struct Download {
    name: String,
    request: FileRequest,
    replies: Sender<Reply>,
}

impl Dialog for Download {
    fn title(&self) -> String {
        self.request.title.clone()
    }

    fn ui(&mut self, ui: &mut Ui, _shell: &mut Shell) -> Stay {
        let field = ui.add(TextEdit::singleline(&mut self.name).desired_width(f32::INFINITY)).accessible_name("Name");
        let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        ui.label(theme::small("The browser puts it with your downloads."));
        let name = self.name.trim().replace(['/', '\\'], "-");
        button_row(ui, |ui| {
            if (default_button(ui, "Download", !name.is_empty()).clicked() || is_entered) && !name.is_empty() {
                // A download replaces nothing, since the browser numbers a name that is taken.
                let path = self.request.with_ending(name.into());
                let chosen = Reply::FileChosen { request: self.request.clone(), agreed: Some(path.clone()), path };
                self.replies.send(chosen).ok();
                return Stay::Close;
            }
            Stay::unless(ui.button("Cancel").clicked())
        })
    }
}
