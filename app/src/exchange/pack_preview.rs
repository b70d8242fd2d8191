//! A game pack's pages, one at a time. They are laid out and drawn in the background.

use crate::battle::Battle;
use crate::draw::colour;
use crate::export::{Pack, Part, Settings};
use crate::platform::job::{Job, Running};
use crate::ui::theme::{self, icon, size};
use egui::accesskit::Role;
use egui::{
    Color32, ColorImage, Context, CursorIcon, Label, Rect, Sense, TextureHandle, TextureOptions, Ui, Vec2, WidgetInfo,
    pos2, vec2,
};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::task::Poll;

/// A page is drawn this much finer than it is shown, and a click shows it so much larger.
const MAGNIFICATION: f32 = 2.0;

struct LayOut(Battle, Settings);

impl Job for LayOut {
    type Output = Option<Arc<Pack>>;

    fn run(self, _cancel: &AtomicBool) -> Self::Output {
        Pack::new(&self.0, self.1).ok().map(Arc::new)
    }
}

struct DrawPage {
    pack: Arc<Pack>,
    page: usize,
    pixels: f32,
}

impl Job for DrawPage {
    type Output = Option<(ColorImage, String)>;

    fn run(self, _cancel: &AtomicBool) -> Self::Output {
        self.pack.preview(self.page, self.pixels)
    }
}

#[derive(Default)]
pub(super) struct PackPreview {
    laying_out: Option<Running<Option<Arc<Pack>>>>,
    pack: Option<Arc<Pack>>,
    /// To turn to, once the pack is laid out.
    wanted_part: Option<Part>,
    page: usize,
    /// The page that has been drawn, or is being drawn.
    drawn_page: Option<usize>,
    drawing: Option<Running<Option<(ColorImage, String)>>>,
    /// With its caption.
    shown: Option<(TextureHandle, String)>,
    is_magnified: bool,
}

impl PackPreview {
    pub fn new(battle: &Battle, settings: Settings, ctx: &Context) -> Self {
        let mut preview = Self::default();
        preview.lay_out(battle, settings, None, ctx);
        preview
    }

    /// The old page goes at once, since it may have secrets that the new pack has not.
    pub fn lay_out(&mut self, battle: &Battle, settings: Settings, wanted_part: Option<Part>, ctx: &Context) {
        let laying_out = Some(Running::start(LayOut(battle.clone(), settings), ctx));
        *self = Self { laying_out, wanted_part, page: self.page, ..Self::default() };
    }

    pub fn pages_of(&self, part: Part) -> usize {
        self.pack.as_ref().map_or(0, |pack| (0..pack.page_count()).filter(|&page| pack.part_of(page) == part).count())
    }

    fn keep_up(&mut self, ctx: &Context, pixels: f32) {
        if let Some(Poll::Ready(pack)) = self.laying_out.as_ref().map(Running::poll) {
            (self.laying_out, self.pack) = (None, pack.flatten());
            ctx.request_repaint();
        }
        if let Some(Poll::Ready(drawn)) = self.drawing.as_ref().map(Running::poll) {
            let load = |(image, caption)| (ctx.load_texture("page", image, TextureOptions::LINEAR), caption);
            (self.drawing, self.shown) = (None, drawn.flatten().map(load));
        }
        let Some(pack) = &self.pack else { return };
        let wanted = self.wanted_part.take();
        let first = (0..pack.page_count()).find(|&page| Some(pack.part_of(page)) == wanted);
        self.page = first.unwrap_or(self.page).min(pack.page_count() - 1);
        if self.drawing.is_none() && self.drawn_page.replace(self.page) != Some(self.page) {
            self.drawing = Some(Running::start(DrawPage { pack: pack.clone(), page: self.page, pixels }, ctx));
        }
    }

    pub fn ui(&mut self, ui: &mut Ui, height: f32) {
        let (well, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), height - size::CONTROL), Sense::click());
        response.widget_info(|| WidgetInfo::selected(Role::Button, true, self.is_magnified, "Magnify the page"));
        self.is_magnified ^= response.clicked();
        let response =
            response.on_hover_cursor(if self.is_magnified { CursorIcon::ZoomOut } else { CursorIcon::ZoomIn });
        ui.painter().rect_filled(well, size::RADIUS, colour::SUNKEN);
        let count = self.pack.as_ref().map_or(0, |pack| pack.page_count());
        ui.horizontal(|ui| {
            if ui
                .add_enabled_ui(self.page > 0 && count > 0, |ui| theme::icon_button(ui, icon::LEFT, "Previous page"))
                .inner
                .clicked()
            {
                self.page -= 1;
            }
            if ui
                .add_enabled_ui(self.page + 1 < count, |ui| theme::icon_button(ui, icon::RIGHT, "Next page"))
                .inner
                .clicked()
            {
                self.page += 1;
            }
            let most = ui.input(|input| input.max_texture_side) as f32;
            self.keep_up(ui.ctx(), (well.height() * ui.pixels_per_point() * MAGNIFICATION).min(most));
            if let Some((_, caption)) = self.shown.as_ref().filter(|_| self.drawing.is_none()) {
                ui.add(Label::new(theme::muted(format!("Page {} of {count}: {caption}", self.page + 1))).truncate());
            }
        });
        if let Some((texture, _)) = &self.shown {
            let room = well.shrink(size::GAP);
            let fitted = texture.resolution_vec2() * (room.size() / texture.resolution_vec2()).min_elem();
            let page = if self.is_magnified {
                let pointer = response.hover_pos().unwrap_or(room.center_top());
                let share = ((pointer - room.min) / room.size()).clamp(Vec2::ZERO, Vec2::splat(1.0));
                Rect::from_min_size(room.min + (room.size() - fitted * MAGNIFICATION) * share, fitted * MAGNIFICATION)
            } else {
                Rect::from_center_size(room.center(), fitted)
            };
            let whole = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
            ui.painter_at(well).image(texture.id(), page, whole, Color32::WHITE);
        }
    }
}
