//! The dialog that makes a battlefield from a seed and a few sliders.

use super::form;
use crate::draw::{Scene, colour};
use crate::editor::{Document, Request, Selection};
use crate::platform::job::{Job, Running};
use crate::ui::map::Thumbnail;
use crate::ui::theme::{self, icon, size};
use crate::ui::{DialogFrame, Stay, default_button};
use egui::{Button, Context, Sense, Slider, Ui, vec2};
use hexmap::{Arm, Board, Hex};
use rules::Draft;
use scenarios::{BattleRecipe, FieldRecipe};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::atomic::AtomicBool;
use std::task::Poll;

const LAST_SEED: u32 = 999_999;
const MOST_UNITS: u32 = 850;
/// A larger board is made on another thread, so that the sliders never stall.
const QUICK_HEXES: u32 = 1_000;
const CONTROLS_WIDTH: f32 = 270.0;

/// Everything that the generated battlefield depends on, besides the draft.
#[derive(Clone, Copy, PartialEq)]
struct Recipe {
    field: FieldRecipe,
    with_armies: bool,
    units: u32,
}

impl Default for Recipe {
    fn default() -> Self {
        Self { field: FieldRecipe::new(1, 1, 1), with_armies: false, units: 8 }
    }
}

#[derive(Default)]
pub(super) struct Generator {
    is_open: bool,
    recipe: Recipe,
    /// The recipe and the revision of the draft from which the latest preview was started.
    asked: Option<(Recipe, u64)>,
    working: Option<Running<Draft>>,
    preview: Option<(Draft, Thumbnail)>,
}

impl Generator {
    pub(super) fn button(&mut self, ui: &mut Ui) {
        let button = Button::new(format!("{} Generate a battlefield…", icon::SPARKLE));
        self.is_open |= ui
            .add_sized([ui.available_width(), size::CONTROL], button)
            .accessible_name("Generate a battlefield…")
            .clicked();
    }

    pub(super) fn dialog(&mut self, ctx: &Context, doc: &mut Document, requests: &mut Vec<Request>) {
        if !self.is_open {
            return;
        }
        (self.recipe.field.columns, self.recipe.field.rows) = (doc.board().columns() as u32, doc.board().rows() as u32);
        let room = (ctx.content_rect().size() - vec2(CONTROLS_WIDTH + 100.0, 160.0))
            .clamp(vec2(120.0, 120.0), vec2(600.0, 520.0));
        let mut is_accepted = false;
        let width = room.x + CONTROLS_WIDTH + 2.0 * size::GAP;
        let stay = DialogFrame::new("Generate a battlefield", width).show(ctx, |ui| {
            ui.horizontal_top(|ui| {
                let (rect, _) = ui.allocate_exact_size(room, Sense::hover());
                ui.vertical(|ui| {
                    ui.set_width(CONTROLS_WIDTH);
                    self.controls(ui);
                    self.catch_up(ui.ctx(), doc);
                    is_accepted = self.buttons(ui);
                });
                ui.painter().rect_filled(rect, size::RADIUS, colour::TABLE);
                if let Some((_, thumbnail)) = &self.preview {
                    thumbnail.paint(ui, rect);
                }
            });
            Stay::unless(is_accepted || !self.is_open)
        });
        if let Some((made, _)) = self.preview.take_if(|_| is_accepted) {
            doc.edit("Generate battlefield", |draft| *draft = made);
            doc.select(Selection::default());
            requests.push(Request::FitMap);
        }
        if stay == Stay::Close {
            *self = Self { recipe: self.recipe, ..Self::default() };
        }
    }

    fn controls(&mut self, ui: &mut Ui) {
        let Recipe { field, with_armies, units } = &mut self.recipe;
        if let Some(seed) = form::number(ui, "Seed", Some(field.seed as u32), 0..=LAST_SEED) {
            field.seed = seed.into();
        }
        if ui.button(format!("{} Another map", icon::DICE)).accessible_name("Another map").clicked() {
            // A full-period step, so that no seed comes round again before all have.
            field.seed = (field.seed * 4_021 + 73_939) % u64::from(LAST_SEED + 1);
        }
        theme::section(ui, "The country");
        let amounts = [
            ("Hills", &mut field.hills),
            ("Woods", &mut field.woods),
            ("Villages", &mut field.villages),
            ("Farmland", &mut field.farmland),
        ];
        for (name, amount) in amounts {
            form::row(ui, name, |ui| {
                ui.spacing_mut().slider_width = ui.available_width() - 36.0;
                ui.add(Slider::new(amount, 0..=100).show_value(false).trailing_fill(true)).accessible_name(name);
                ui.label(theme::small(format!(" {amount}")));
            });
        }
        ui.checkbox(&mut field.river, "A river");
        ui.checkbox(&mut field.mirrored, "Mirror east to west");
        theme::section(ui, "The armies");
        ui.checkbox(with_armies, "Add armies and objectives");
        if *with_armies {
            *units = form::number(ui, "Units a side", Some(*units), 1..=MOST_UNITS).unwrap_or(*units);
            form::note(ui, "They replace the present sides, units and objectives.");
        } else {
            form::note(ui, "Your units and objectives stay, moved off ground where they cannot stand.");
        }
        form::note(
            ui,
            format!(
                "The map fills the present table, {} by {} hexes. Undo brings the old one back.",
                field.columns, field.rows
            ),
        );
    }

    /// True when the preview is accepted.
    fn buttons(&mut self, ui: &mut Ui) -> bool {
        ui.add_space(size::GAP);
        let row = ui.horizontal(|ui| {
            let accepted = default_button(ui, "Use this map", self.working.is_none()).clicked();
            self.is_open &= !ui.button("Cancel").clicked();
            if self.working.is_some() {
                ui.spinner();
            }
            accepted
        });
        row.inner
    }

    fn catch_up(&mut self, ctx: &Context, doc: &Document) {
        let mut made = None;
        if let Some(Poll::Ready(draft)) = self.working.as_ref().map(Running::poll) {
            (made, self.working) = (draft, None);
        }
        let recipe = self.recipe;
        let wanted = Some((self.recipe, doc.revision()));
        if self.working.is_none() && self.asked != wanted {
            self.asked = wanted;
            let draft = doc.draft().clone();
            if recipe.field.columns * recipe.field.rows <= QUICK_HEXES {
                made = Some(recipe.applied_to(draft));
            } else {
                self.working = Some(Running::start(Generate { recipe, draft }, ctx));
            }
        }
        if let Some(draft) = made {
            let thumbnail = Thumbnail::new(&Scene::of_draft(&draft));
            self.preview = Some((draft, thumbnail));
            ctx.request_repaint();
        }
    }
}

impl Recipe {
    fn applied_to(self, mut draft: Draft) -> Draft {
        let scales = (draft.board.hex_inches, draft.board.ground_inches, draft.board.numbered);
        // As the board it would hide the new ground.
        if let Some(backdrop) = &mut draft.backdrop {
            backdrop.tracing = true;
        }
        if self.with_armies {
            let mut recipe = BattleRecipe::new(self.field, self.units as usize);
            recipe.era = draft.era;
            let battle = recipe.draft();
            (draft.board, draft.sides, draft.objectives, draft.first) =
                (battle.board, battle.sides, battle.objectives, None);
            if draft.title == Draft::default().title {
                draft.title = battle.title;
            }
        } else {
            let old = std::mem::replace(&mut draft.board, self.field.board());
            draft.board.keep_kinds_of(&old);
            move_off_closed_ground(&mut draft);
        }
        (draft.board.hex_inches, draft.board.ground_inches, draft.board.numbered) = scales;
        draft
    }
}

/// Moves whatever the new ground does not admit to the nearest hex that does, and that no unit or objective has.
fn move_off_closed_ground(draft: &mut Draft) {
    let board = Board::new(&draft.board);
    let objectives: Vec<Hex> = draft.objectives.iter().map(|objective| objective.at).collect();
    let mut places: Vec<(Arm, &mut Hex)> =
        draft.objectives.iter_mut().map(|objective| (Arm::Infantry, &mut objective.at)).collect();
    for side in &mut draft.sides {
        places.extend(side.units.iter_mut().map(|unit| (unit.kind.arm(), &mut unit.at)));
        places.extend(side.commanders.iter_mut().map(|commander| (Arm::Infantry, &mut commander.at)));
    }
    let mut taken: BTreeSet<Hex> = places.iter().map(|(_, at)| **at).collect();
    for (arm, at) in places.into_iter().filter(|(arm, at)| board.contains(**at) && !board.admits(*arm, **at)) {
        let is_free = |hex: &Hex| board.admits(arm, *hex) && !taken.contains(hex);
        *at = (1..12).find_map(|radius| at.within(radius).find(is_free)).unwrap_or(*at);
        taken.insert(*at);
    }
    let moves: BTreeMap<Hex, Hex> = objectives.into_iter().zip(draft.objectives.iter().map(|moved| moved.at)).collect();
    draft.redirect_objectives(|at| moves.get(&at).copied().unwrap_or(at));
}

struct Generate {
    recipe: Recipe,
    draft: Draft,
}

impl Job for Generate {
    type Output = Draft;

    fn run(self, _cancel: &AtomicBool) -> Draft {
        self.recipe.applied_to(self.draft)
    }
}
