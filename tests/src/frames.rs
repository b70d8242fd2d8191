//! The whole window without a screen reader's tree, for benchmarks.

use egui::{Context, Event, Key, Modifiers, PointerButton, Pos2, RawInput, Rect, vec2};
use linstock::App;
use std::path::Path;
use tempfile::TempDir;

/// A window of 1440 by 900 points.
pub struct Frames {
    pub app: App,
    ctx: Context,
    count: u32,
    folder: TempDir,
}

impl Default for Frames {
    fn default() -> Self {
        let (ctx, folder) = (Context::default(), TempDir::new().unwrap());
        let mut frames = Self { app: App::in_folder(&ctx, folder.path()), ctx, count: 0, folder };
        frames.frame([]);
        frames
    }
}

impl Frames {
    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// The shorter side of the largest texture, in pixels.
    pub fn largest_texture(&self) -> usize {
        let textures = self.ctx.tex_manager();
        let sides =
            textures.read().allocated().map(|(_, texture)| texture.resolution[0].min(texture.resolution[1])).max();
        sides.unwrap_or(0)
    }

    /// Lays out and tessellates one frame.
    pub fn frame(&mut self, events: impl IntoIterator<Item = Event>) {
        self.count += 1;
        let input = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, vec2(1440.0, 900.0))),
            time: Some(f64::from(self.count) / 60.0),
            max_texture_side: Some(8_192),
            events: events.into_iter().collect(),
            ..RawInput::default()
        };
        let mut output = self.ctx.run_ui(input, |ui| self.app.ui(ui));
        output.textures_delta.clear();
        std::hint::black_box(self.ctx.tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point));
    }

    pub fn press(&mut self, key: Key) {
        let event =
            |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers: Modifiers::NONE };
        self.frame([event(true), event(false)]);
    }

    pub fn button(&mut self, pos: Pos2, button: PointerButton, pressed: bool) {
        self.frame([Event::PointerMoved(pos)]);
        self.frame([Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE }]);
    }
}
