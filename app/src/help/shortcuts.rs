//! The list of keys: the front tab's, the map's and the window's.

use crate::ui::Shell;
use crate::ui::{Command, Dialog, Stay, button_row, default_button, follow_page_keys, theme};
use egui::{Context, Grid, Label, ScrollArea, Ui};

type Keys = Vec<(String, String)>;

const MAP_KEYS: [(&str, &str); 6] = [
    ("Arrows", "Move the hex cursor"),
    ("Enter", "Click the hex under the cursor"),
    ("Shift+Arrows", "Slide the map"),
    ("Wheel, or pinch", "Zoom about the pointer"),
    ("Alt+wheel, or two fingers", "Slide the map"),
    ("Right drag", "Slide the map"),
];

const WINDOW_KEYS: [(&str, &str); 6] = [
    ("F10", "Go to the menus"),
    ("F6, Shift+F6", "Go to the next part of the window, or the one before"),
    ("Tab, Shift+Tab", "Go to the next control, or the one before"),
    ("Enter, Space", "Press the control that has the white ring"),
    ("PageUp, PageDown", "Scroll a list, a report or the manual"),
    ("Esc", "Close a menu, a dialog or the manual, or go back to the map"),
];

pub(crate) struct Shortcuts {
    groups: Vec<(&'static str, Keys)>,
}

impl Shortcuts {
    pub(crate) fn new(tab_keys: Keys, ctx: &Context) -> Self {
        let owned = |&(key, does): &(&str, &str)| (key.to_owned(), does.to_owned());
        let commands =
            Command::ALL.iter().filter_map(|command| Some((command.shortcut_text(ctx)?, command.tooltip().to_owned())));
        let groups = vec![
            ("Without a mouse", WINDOW_KEYS.iter().map(owned).collect()),
            ("The map", MAP_KEYS.iter().map(owned).collect()),
            ("This tab", tab_keys),
            ("Everywhere", commands.collect()),
        ];
        Self { groups }
    }
}

impl Dialog for Shortcuts {
    fn title(&self) -> String {
        Command::Shortcuts.label().to_owned()
    }

    fn width(&self) -> f32 {
        580.0
    }

    fn ui(&mut self, ui: &mut Ui, _shell: &mut Shell) -> Stay {
        let height = (ui.ctx().content_rect().height() - 220.0).max(80.0);
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).auto_shrink([false, true]).show(
            ui,
            |ui| {
                for (name, keys) in self.groups.iter().filter(|(_, keys)| !keys.is_empty()) {
                    theme::section(ui, *name);
                    Grid::new(name).num_columns(2).min_col_width(130.0).min_row_height(20.0).show(ui, |ui| {
                        for (key, does) in keys {
                            theme::key_hint(ui, key);
                            ui.add(Label::new(does).wrap());
                            ui.end_row();
                        }
                    });
                }
                follow_page_keys(ui);
            },
        );
        Stay::unless(button_row(ui, |ui| default_button(ui, "Close", true).clicked()))
    }
}
