//! What the monkey does.
//!
//! It cannot leave its window's temporary folder. The only way to name a file is the picker, which gets none of its
//! random input, and a window without a display only notes the links that it is asked to open.

use egui::{Event, Key, Modifiers, MouseWheelUnit, OutputCommand, PointerButton, Pos2, Role, TouchPhase, pos2, vec2};
use egui_kittest::kittest::NodeT;
use linstock_tests::Window;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use std::path::Path;

const TEXTS: [&str; 12] =
    ["0", "1", "7", "-3", "40", "99999999999", "1e9", "NaN", "G5", " ", "Île \"Б\" <&>\\", "用户"];
const FILES: [&str; 7] = ["a", "b", "a.ron", "b.ron", "a.tmx", "a.csv", "a.png"];
const SIZES: [(f32, f32); 4] = [(1440.0, 900.0), (1024.0, 700.0), (800.0, 560.0), (512.0, 350.0)];
const COMMON_KEYS: [Key; 12] = {
    use Key::*;
    [Enter, Enter, Escape, Tab, Space, ArrowUp, ArrowDown, ArrowLeft, ArrowRight, Delete, F6, Period]
};
const SHORTCUTS: [Key; 14] = {
    use Key::*;
    [Z, Z, Z, Y, A, D, Enter, Enter, Num1, Num2, S, T, B, Num0]
};

pub struct Monkey {
    pub window: Window,
    pub deeds: Vec<String>,
    random: ChaCha8Rng,
    clipboard: String,
}

impl Monkey {
    pub fn new(window: Window, seed: u64) -> Self {
        window.allow_missing_glyphs();
        Self { window, deeds: Vec::new(), random: ChaCha8Rng::seed_from_u64(seed), clipboard: String::new() }
    }

    pub fn act(&mut self) {
        if self.is_in_picker() {
            return self.answer_picker();
        }
        match self.random.random_range(0..100) {
            0..30 => self.click(false),
            30..52 => self.click(true),
            52..64 => self.drag(),
            64..76 => self.press(&COMMON_KEYS, Modifiers::NONE),
            76..83 => self.press(Key::ALL, Modifiers::NONE),
            83..88 => self.press(&SHORTCUTS, Modifiers::COMMAND),
            88..90 => {
                let modifiers = self.modifiers();
                self.press(Key::ALL, modifiers);
            }
            90..94 => {
                let text = self.any(&TEXTS);
                self.do_deed(Event::Text(text.to_owned()));
            }
            94..96 => {
                let event = self.any(&[Event::Copy, Event::Cut, Event::Paste(self.clipboard.clone())]);
                self.do_deed(event);
            }
            96..98 => {
                let delta = vec2(0.0, self.random.random_range(-400.0..400.0));
                let (unit, phase, modifiers) = (MouseWheelUnit::Point, TouchPhase::Move, Modifiers::NONE);
                self.do_deed(Event::MouseWheel {
                    unit,
                    delta,
                    phase,
                    modifiers,
                    source: egui::MouseWheelSource::Unknown,
                });
            }
            98 => {
                let (width, height) = self.any(&SIZES);
                self.deeds.push(format!("resize to {width} by {height}"));
                self.window.harness.set_size(vec2(width, height));
            }
            _ => self.window.harness.input_mut().time = Some(self.window.harness.ctx.time() + 10.0),
        }
        self.frame();
    }

    pub fn assert_kept_to_its_folder(&self) {
        self.window.app().wait_for_disk();
        let text = std::fs::read(self.window.folder().join("settings/settings.json")).unwrap();
        let settings: serde_json::Value = serde_json::from_slice(&text).unwrap();
        let used = settings["recent"].as_array().into_iter().flatten().chain([&settings["folder"]]);
        for path in used.filter_map(serde_json::Value::as_str) {
            assert!(Path::new(path).starts_with(self.window.folder()), "{path}");
        }
    }

    fn any<T: Clone>(&mut self, choices: &[T]) -> T {
        choices.choose(&mut self.random).unwrap().clone()
    }

    fn modifiers(&mut self) -> Modifiers {
        self.any(&[Modifiers::SHIFT, Modifiers::COMMAND, Modifiers::ALT, Modifiers::COMMAND | Modifiers::SHIFT])
    }

    fn is_in_picker(&self) -> bool {
        self.window.has("File name")
    }

    fn answer_picker(&mut self) {
        let file = self.any(&FILES);
        self.deeds.push(format!("pick {file}"));
        self.window.settle();
        if self.is_in_picker() && self.window.has_focus_on("File name") {
            self.window.command_key(Key::A);
            self.window.type_text(self.window.folder().join(file).to_str().unwrap().to_owned().as_str());
            self.window.key(Key::Enter);
        }
        if self.is_in_picker() {
            self.window.key(Key::Escape);
        }
    }

    fn frame(&mut self) {
        self.window.harness.step();
        for command in &self.window.harness.output().platform_output.commands {
            if let OutputCommand::CopyText(text) = command {
                self.clipboard.clone_from(text);
            }
        }
    }

    /// All random input goes through here. An open picker gets nothing that could choose a file or a folder.
    fn send(&mut self, event: Event) {
        let only_lets_go = matches!(event, Event::Key { pressed: false, .. } | Event::ModifiersChanged(_));
        if only_lets_go || !self.is_in_picker() {
            let may_open_picker = !only_lets_go && !matches!(event, Event::PointerMoved(_));
            self.window.harness.event(event);
            self.frame();
            if may_open_picker {
                self.frame();
            }
        }
    }

    fn do_deed(&mut self, event: Event) {
        self.deeds.push(format!("{event:?}").chars().take(80).collect());
        self.send(event);
    }

    fn press(&mut self, keys: &[Key], modifiers: Modifiers) {
        let key = self.any(keys);
        self.deeds.push(format!("press {key:?} with {modifiers:?}"));
        self.send(Event::ModifiersChanged(modifiers));
        for pressed in [true, false] {
            self.send(Event::Key { key, physical_key: None, pressed, repeat: false, modifiers });
        }
        self.send(Event::ModifiersChanged(Modifiers::NONE));
    }

    /// A piece or a hex, or else a control. Now and then it is anywhere at all.
    fn aim(&mut self, at_map: bool) -> Pos2 {
        let (ctx, at_piece) = (&self.window.harness.ctx, self.random.random_bool(0.5));
        let (screen, top) = (ctx.content_rect(), ctx.memory(|memory| memory.top_modal_layer()));
        let is_open_above = top.is_some() || egui::Popup::is_any_open(ctx);
        let nodes = self.window.harness.root().children_recursive().filter_map(|node| {
            let (own, name) = (node.accesskit_node(), node.accesskit_node().label()?);
            let is_wanted = match own.role() {
                Role::GraphicsSymbol => at_map && !is_open_above && at_piece != name.starts_with("Hex "),
                role => (!at_map || is_open_above) && egui::accessibility::is_input(role) && !own.is_disabled(),
            };
            let place = is_wanted.then(|| node.rect().center()).filter(|&place| screen.contains(place))?;
            let is_above = ctx.layer_id_at(place).is_some_and(|layer| layer.order == egui::Order::Foreground);
            (is_above || !is_open_above).then_some((name, place))
        });
        let nodes: Vec<(String, Pos2)> = nodes.collect();
        let anywhere =
            pos2(self.random.random_range(0.0..screen.right()), self.random.random_range(0.0..screen.bottom()));
        let chosen = nodes.choose(&mut self.random).filter(|_| self.random.random_bool(0.93));
        let (name, place) = chosen.cloned().unwrap_or(("anywhere".to_owned(), anywhere));
        self.deeds.push(format!("point at {name}, {place:?}"));
        self.send(Event::PointerMoved(place));
        place
    }

    fn button(&mut self) -> PointerButton {
        if self.random.random_bool(0.88) { PointerButton::Primary } else { PointerButton::Secondary }
    }

    fn click(&mut self, at_map: bool) {
        let (pos, button) = (self.aim(at_map), self.button());
        let modifiers = if self.random.random_bool(0.1) { self.modifiers() } else { Modifiers::NONE };
        let times = self.any(&[1, 1, 1, 1, 2, 3]);
        self.deeds.push(format!("click {button:?} {times} times with {modifiers:?}"));
        self.window.harness.input_mut().events.push(Event::ModifiersChanged(modifiers));
        for pressed in [true, false].repeat(times) {
            self.send(Event::PointerButton { pos, button, pressed, modifiers });
        }
        self.window.harness.input_mut().events.push(Event::ModifiersChanged(Modifiers::NONE));
    }

    /// A key may come in the middle of it.
    fn drag(&mut self) {
        let (from_map, modifiers) = (self.random.random_bool(0.6), Modifiers::NONE);
        let (mut pos, button) = (self.aim(from_map), self.button());
        self.do_deed(Event::PointerButton { pos, button, pressed: true, modifiers });
        for _ in 0..self.random.random_range(1..4) {
            let to_map = self.random.random_bool(0.7);
            pos = self.aim(to_map);
            match self.random.random_range(0..12) {
                0 => self.press(&COMMON_KEYS, modifiers),
                1 => self.press(&SHORTCUTS, Modifiers::COMMAND),
                _ => {}
            }
        }
        // A button that went down before the picker opened can click nothing in it.
        self.window.harness.event(Event::PointerButton { pos, button, pressed: false, modifiers });
        self.frame();
    }
}
