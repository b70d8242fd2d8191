//! The five menus.

use super::App;
use crate::file_names::file_name;
use crate::platform::settings::{SCALES, Speed};
use crate::ui::Command;
use crate::ui::Menu;
use crate::window::reply::Reply;
use egui::containers::menu::{MenuButton, MenuConfig, MenuState, menu_style};
use egui::{Button, Context, FocusDirection, Key, Modifiers, Popup, Response, ScrollArea, Ui};

const MENUS: [(Menu, &str); 5] =
    [(Menu::File, "File"), (Menu::Edit, "Edit"), (Menu::View, "View"), (Menu::Game, "Game"), (Menu::Help, "Help")];

impl App {
    pub(super) fn menus(&mut self, ui: &mut Ui) {
        let wants_focus = !self.shell.is_asking() && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::F10));
        self.walk_the_menus(ui.ctx());
        ui.scope(|ui| {
            menu_style(ui.style_mut());
            ui.spacing_mut().item_spacing.x = 0.0;
            ui.spacing_mut().button_padding.x = 8.0;
            let buttons = MENUS.map(|(menu, name)| {
                let config = MenuConfig::new().style(|style: &mut egui::Style| {
                    menu_style(style);
                    style.spacing.button_padding.x = 8.0;
                    style.spacing.item_spacing.y = 2.0;
                });
                let (button, open) = MenuButton::new(name).config(config).ui(ui, |ui| {
                    ui.set_min_width(220.0);
                    let room = ui.ctx().content_rect().height() - 70.0;
                    ScrollArea::vertical()
                        .max_height(room)
                        .min_scrolled_height(room)
                        .show(ui, |ui| self.menu(menu, ui));
                });
                (button, open.is_some())
            });
            self.keyboard.menu_bar = buttons.iter().map(|(button, _)| button.id).collect();
            if wants_focus {
                buttons[0].0.request_focus();
            }
            // As on any desktop, once a menu is open the pointer opens whichever it passes over.
            let is_moving = ui.input(|input| input.pointer.delta() != egui::Vec2::ZERO && !input.pointer.any_down());
            if is_moving
                && buttons.iter().any(|(_, is_open)| *is_open)
                && let Some((button, _)) = buttons.iter().find(|(button, is_open)| !is_open && button.hovered())
            {
                Popup::open_id(ui.ctx(), Popup::default_response_id(button));
                ui.ctx().request_repaint();
            }
        });
    }

    /// Down opens the menu that has the focus, and Left and Right go from an open menu to its neighbour.
    fn walk_the_menus(&self, ctx: &Context) {
        let buttons: Vec<Response> = self.keyboard.menu_bar.iter().filter_map(|&id| ctx.read_response(id)).collect();
        let pressed = |key| ctx.input(|input| input.key_pressed(key) && input.modifiers.is_none());
        let popup = |place: usize| Popup::default_response_id(&buttons[place]);
        let wanted = match (0..buttons.len()).find(|&place| Popup::is_id_open(ctx, popup(place))) {
            None => buttons.iter().position(Response::has_focus).filter(|_| pressed(Key::ArrowDown)),
            Some(open) if MenuState::from_id(ctx, popup(open), |menu| menu.open_item.is_some()) => None,
            Some(open) if pressed(Key::ArrowRight) => Some((open + 1) % buttons.len()),
            Some(open) if pressed(Key::ArrowLeft) => Some((open + buttons.len() - 1) % buttons.len()),
            Some(_) => None,
        };
        if let Some(place) = wanted {
            Popup::open_id(ctx, popup(place));
            buttons[place].request_focus();
            ctx.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        }
    }

    fn menu(&mut self, menu: Menu, ui: &mut Ui) {
        use Command as C;
        match menu {
            Menu::File => {
                self.entries(ui, &[C::New, C::Open]);
                self.recent_menu(ui);
                self.entries(ui, &[C::Gallery]);
                ui.separator();
                self.entries(ui, &[C::Save, C::SaveAs, C::SavePage]);
                ui.separator();
                self.entries(ui, &[C::Print, C::ExportPicture, C::CopyMap, C::Report]);
                ui.separator();
                self.entries(ui, &[C::ImportMap, C::ImportRoster, C::ExportMap, C::ExportRoster]);
            }
            Menu::Edit => self.entries(ui, &[C::Undo, C::Redo]),
            Menu::View => {
                self.entries(ui, &[C::ZoomIn, C::ZoomOut, C::ZoomToFit]);
                ui.separator();
                let mut symbols = self.shell.settings.shows_symbols();
                if ui.checkbox(&mut symbols, "Map symbols").on_hover_text("Bold symbols in place of figures").changed()
                {
                    self.shell.settings.show_symbols(symbols);
                }
                ui.menu_button("Interface size", |ui| self.scale_menu(ui));
                ui.menu_button("Animation speed", |ui| {
                    for (speed, name) in Speed::LABELLED {
                        ui.radio_value(&mut self.shell.settings.animation, speed, name);
                    }
                });
            }
            Menu::Game => {
                self.entries(ui, &[C::ShowDesign, C::PlayDraft, C::Restart, C::Balance]);
                ui.separator();
                self.entries(ui, &[C::Invite, C::Join]);
            }
            Menu::Help => {
                self.entries(ui, &[C::Guide, C::GuideToCharges, C::GuideToPowder, C::Manual, C::Rules, C::Shortcuts])
            }
        }
        if let (Some(tab), shell) = self.front_and_shell() {
            tab.menu(menu, ui, shell);
        }
        let last = match menu {
            Menu::File if !cfg!(browser) => C::Quit,
            Menu::Help => C::About,
            _ => return,
        };
        ui.separator();
        self.entries(ui, &[last]);
    }

    fn entries(&mut self, ui: &mut Ui, commands: &[Command]) {
        for &command in commands {
            let label = self.front_tab().and_then(|tab| tab.label(command));
            let label = label.as_deref().unwrap_or(command.label());
            let button = Button::new(label).shortcut_text(command.shortcut_text(ui.ctx()).unwrap_or_default());
            if ui.add_enabled(self.can(command), button).accessible_name(label).clicked() {
                self.shell.queue(command);
            }
        }
    }

    fn recent_menu(&mut self, ui: &mut Ui) {
        let recent = self.shell.settings.recent();
        ui.add_enabled_ui(!recent.is_empty(), |ui| {
            ui.menu_button("Open recent", |ui| {
                for path in recent {
                    if ui.button(file_name(&path)).on_hover_text(path.display().to_string()).clicked() {
                        self.reply_sender.send(Reply::Open(path, None)).ok();
                    }
                }
            });
        });
    }

    fn scale_menu(&mut self, ui: &mut Ui) {
        self.entries(ui, &[Command::Larger, Command::Smaller, Command::UsualSize]);
        ui.separator();
        for scale in SCALES {
            ui.radio_value(&mut self.shell.settings.scale, scale, format!("{:.0}%", scale * 100.0));
        }
    }
}
