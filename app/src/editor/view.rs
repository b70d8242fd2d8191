//! The Design tab on the screen: tools on the left, panels on the right, the map between, a hint below.

use super::give_keys_to_map;
use super::table::Outcome;
use super::tools::{Canvas, Tool};
use super::{EditCommand, Editor, PieceRef, Request, Selection, layer_menu, picking, term_marks};
use crate::draw::{Line, Overlay, colour};
use crate::ui::map::Controls;
use crate::ui::theme::{self, size};
use crate::ui::{Shell, part};
use egui::{Align, CentralPanel, Context, Frame, Key, Label, Layout, Margin, Panel, Ui};
use hexmap::{Board, Hex};
use rules::Place;

const TOOL_BAR_WIDTH: f32 = 172.0;
const FLASH_SECONDS: f64 = 0.9;
/// In a narrower window, the tools and the panel together would leave no room for the map.
const BOTH_SIDE_PANES_FROM: f32 = 800.0;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum SidePane {
    Tools,
    Panel,
}

impl Editor {
    pub(super) fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        let ctx = ui.ctx().clone();
        let before = (self.doc.view_revision(), self.tools.active());
        self.separate_undo_steps(&ctx);
        self.await_paste(&ctx);
        if shell.keys_are_free(&ctx) && !self.was_typing {
            self.read_keys(&ctx, shell);
        }

        if !self.tools.is_in_stroke() {
            self.doc.catch_up_problems(&ctx);
            self.notes.extend(self.loose_ends.catch_up(self.doc.draft(), self.doc.revision()));
        }
        let is_narrow = ui.available_width() < BOTH_SIDE_PANES_FROM;
        let strip = Frame::NONE.fill(colour::PANEL).inner_margin(Margin::symmetric(10, 4));
        Panel::bottom("design status").resizable(false).frame(strip).show(ui, |ui| self.status(ui, is_narrow));
        if !is_narrow || self.side_pane == SidePane::Tools {
            self.tool_bar(ui, strip);
        }
        if !is_narrow || self.side_pane == SidePane::Panel {
            self.side_panel(ui, is_narrow, shell);
        }
        CentralPanel::no_frame().show(ui, |ui| self.map(ui, shell));
        if let Some(layer) = self.doc.in_the_way.take() {
            let state = if self.doc.layers.hidden.contains(&layer) { "hidden" } else { "locked" };
            self.notes.push(format!(
                "The layer “{}” is {state}. Free it under Layers, at the foot of the window.",
                layer.name()
            ));
        }
        self.table_dialog(&ctx);
        self.tools.show_kind_dialog(&ctx, &mut self.doc);

        if before.1 != self.tools.active() {
            picking::cancel(&ctx);
        }
        if before != (self.doc.view_revision(), self.tools.active()) {
            ctx.request_repaint();
        }
        self.was_typing = ctx.text_edit_focused();
    }

    fn tool_bar(&mut self, ui: &mut Ui, frame: Frame) {
        let bar = Panel::left("design tools").resizable(false).exact_size(TOOL_BAR_WIDTH).frame(frame.inner_margin(8));
        if let Some(command) = bar.show(ui, |ui| self.tools.bar(ui, &mut self.doc)).inner {
            self.perform(command, ui.ctx());
        }
    }

    fn side_panel(&mut self, ui: &mut Ui, is_narrow: bool, shell: &mut Shell) {
        let mut requests = Vec::new();
        let widest = if is_narrow { 300.0 } else { 560.0 };
        let panel = Panel::right("design panel").default_size(size::SIDE_PANEL).size_range(280.0..=widest);
        panel
            .frame(theme::panel())
            .show(ui, |ui| self.panels.ui(ui, &mut self.doc, self.tools.side, &mut shell.settings, &mut requests));
        for request in requests {
            self.carry_out(request, ui.ctx());
        }
    }

    /// Typing or dragging in a panel is one undo step until the focus moves or a button is pressed.
    fn separate_undo_steps(&mut self, ctx: &Context) {
        let focus = ctx.memory(|memory| memory.focused());
        let has_moved_on = std::mem::replace(&mut self.focus, focus) != focus || ctx.input(|i| i.pointer.any_pressed());
        if has_moved_on && !self.tools.is_in_stroke() {
            self.doc.end_step();
        }
    }

    fn status(&mut self, ui: &mut Ui, is_narrow: bool) {
        let room = egui::vec2(ui.available_width(), 20.0);
        ui.allocate_ui_with_layout(room, Layout::right_to_left(Align::Center), |ui| {
            if is_narrow {
                part(ui);
                theme::segmented(ui, &mut self.side_pane, &[(SidePane::Tools, "Tools"), (SidePane::Panel, "Panel")]);
            }
            layer_menu::show(ui, &mut self.doc.layers);
            if let Some(hex) = self.pointed {
                ui.label(theme::muted(describe(self.doc.board(), hex)));
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                let hint = if let Some(hint) = picking::hint(ui.ctx()) {
                    hint.to_owned()
                } else if self.is_away_from_map && !self.was_typing {
                    "Tab goes to the next control, F6 to the next part of the window, and Esc back to the map."
                        .to_owned()
                } else {
                    self.tools.hint(&self.doc)
                };
                ui.add(Label::new(hint).truncate().selectable(false));
            });
        });
    }

    fn refresh_scene(&mut self) {
        if (self.scene_of.0, &self.scene_of.1) != (self.doc.revision(), &self.doc.layers) {
            self.scene = self.doc.layers.scene_of(self.doc.draft());
            self.scene_of = (self.doc.revision(), self.doc.layers.clone());
        }
    }

    fn map(&mut self, ui: &mut Ui, shell: &Shell) {
        part(ui);
        self.refresh_scene();
        let primary_pans =
            !self.was_typing && !self.tools.is_in_stroke() && ui.input(|input| input.key_down(Key::Space));
        // The Enter that has just ended some typing, or pressed a control, is no click on the map.
        let arrows = !self.is_away_from_map;
        let map = self.view.interact(ui, &self.scene, Controls { primary_pans, arrows, ..Controls::default() });
        let is_away = ui.memory(|memory| memory.focused()).is_some_and(|id| id != map.response.id);
        if std::mem::replace(&mut self.is_away_from_map, is_away) != is_away {
            ui.ctx().request_repaint();
        }
        let mut overlay = map.overlay();
        overlay.symbols = shell.settings.shows_symbols();
        term_marks::draw_goals(&self.doc, &map, &mut overlay);
        term_marks::light(std::mem::take(&mut self.lit), &self.doc, &map, &mut overlay);
        let is_picking = picking::use_map(ui, &map, self.doc.draft(), &mut overlay);
        let scene = &self.scene;
        let doc = &mut self.doc;
        let notes = &mut self.notes;
        let offers_menu =
            !is_picking && self.tools.active().selects() && !self.tools.is_pasting() && !self.tools.is_in_stroke();
        if !is_picking {
            doc.is_on_map = true;
            self.tools.act(&mut Canvas { ui, map: &map, scene, doc: &mut *doc, overlay: &mut overlay, notes });
            doc.is_on_map = false;
        }
        if !is_picking && map.clicked && map.piece.is_some() {
            self.panels.inspect_selection();
        }
        if offers_menu {
            let piece = map.piece.and_then(PieceRef::from_key).filter(|_| map.response.secondary_clicked());
            if let Some(piece) = piece.filter(|piece| !self.doc.selection().pieces.contains(piece)) {
                self.doc.select(Selection::of_pieces([piece]));
            }
            map.response.context_menu(|ui| self.menu_of(ui, &EditCommand::MENU[..3]));
        }
        if std::mem::replace(&mut self.pointed, map.hex) != map.hex {
            ui.ctx().request_repaint();
        }
        self.refresh_scene();
        self.show_flash(ui.ctx(), &mut overlay);
        let tool = self.tools.active();
        overlay.backdrop = self.tools.backdrop.view(self.doc.draft(), tool.works_on_ground(), tool == Tool::Backdrop);
        let scene = self.tools.paste_preview(&self.doc).unwrap_or(&self.scene);
        self.view.paint(ui, &map, scene, &overlay);
    }

    fn table_dialog(&mut self, ctx: &Context) {
        let before = self.doc.state();
        match self.table.as_mut().map_or(Outcome::Open, |dialog| dialog.show(ctx, &mut self.doc)) {
            Outcome::Open => return,
            Outcome::Cancelled => {}
            Outcome::Applied if self.doc.state() == before => {}
            Outcome::Applied => self.view.fit(),
        }
        self.table = None;
        ctx.request_repaint();
    }

    fn carry_out(&mut self, request: Request, ctx: &Context) {
        match request {
            Request::Show(place) => self.show_place(place, ctx),
            Request::Arm(new_piece) => {
                self.tools.arm(*new_piece, &mut self.doc);
                give_keys_to_map(ctx);
            }
            Request::PaintPlace(place) => {
                self.tools.choose(Tool::Place, &mut self.doc);
                self.doc.choose_place(place);
                give_keys_to_map(ctx);
            }
            Request::Light(hexes) => self.lit = hexes,
            Request::Tell(note) => self.notes.push(note),
            Request::ChoosePicture(wanted_for) => self.pictures.ask(wanted_for),
            Request::ChooseSide(side) => self.tools.side = side,
            Request::ChooseCommander(commander) => self.tools.choose_commander(commander),
            Request::FitMap => self.view.fit(),
            Request::PaintZone(side) => {
                self.tools.choose_for_side(Tool::Zone, side, &mut self.doc);
                give_keys_to_map(ctx);
            }
        }
    }

    pub(crate) fn show_place(&mut self, place: Place, ctx: &Context) {
        let draft = self.doc.draft();
        let piece = |piece: PieceRef| piece.at(draft).map(|hex| (hex, Selection::of_pieces([piece])));
        let ground = |hex: Hex| (hex, Selection::of_hex(hex));
        let found = match place {
            Place::Unit { side, unit } => piece(PieceRef::Unit { side, index: unit }),
            Place::Commander { side, commander } => piece(PieceRef::Commander { side, index: commander }),
            Place::Objective(index) => draft.objectives.get(index).map(|objective| ground(objective.at)),
            Place::Hex(hex) => Some(ground(hex)),
            Place::Event(index) => {
                let first = draft.events.get(index).and_then(|event| draft.hexes_touched_by(event).pop_first());
                first.map(|hex| (hex, Selection::default()))
            }
            Place::Named(index) => {
                draft.places.values().nth(index).and_then(|hexes| Some((*hexes.first()?, Selection::default())))
            }
            Place::Table => return self.perform(EditCommand::Table, ctx),
            Place::Side(side) if draft.sides.get(side).is_some_and(|side| side.edges.is_empty()) => {
                return self.tools.choose_for_side(Tool::Edges, side, &mut self.doc);
            }
            _ => None,
        };
        let Some((hex, selection)) = found else { return };
        let board = self.doc.board();
        let nearest = Hex::new(hex.column().clamp(0, board.columns() - 1), hex.row().clamp(0, board.rows() - 1));
        self.doc.select(selection);
        self.view.reveal(nearest);

        self.flash = Some((nearest, ctx.time()));
    }

    /// A ring that closes on the place just jumped to.
    fn show_flash(&mut self, ctx: &Context, overlay: &mut Overlay) {
        self.flash.take_if(|(_, began)| ctx.time() - *began > FLASH_SECONDS);
        if let Some((hex, began)) = self.flash {
            let left = (1.0 - (ctx.time() - began) / FLASH_SECONDS) as f32;
            overlay.over.circle(hex.centre(), 0.6 + 1.6 * left.powi(3), Line::solid(3.0, colour::SELECTION).cased());
            ctx.request_repaint();
        }
    }
}

/// "G5: woods, height 1, road".
fn describe(board: &Board, hex: Hex) -> String {
    let cell = board.cell(hex);
    let mut words = vec![cell.terrain.to_string().to_lowercase()];
    words.extend((cell.height > 0).then(|| format!("height {}", cell.height)));
    let way = match (cell.river, cell.road, cell.ford) {
        (true, true, _) => Some("bridge"),
        (true, _, true) => Some("ford"),
        (true, ..) => Some("river"),
        (_, true, _) => Some("road"),
        _ => None,
    };
    words.extend(way.map(str::to_owned));
    format!("{}: {}", board.name(hex), words.join(", "))
}
