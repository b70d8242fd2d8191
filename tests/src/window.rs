//! The real window without a display, worked by label, mouse and keys as a user works it.

use egui::{Event, Key, Modifiers, PointerButton, Pos2, Role, vec2};
use egui_kittest::kittest::{AccessKitNode, NodeT, Queryable};
use egui_kittest::{Harness, Node};
use linstock::App;
use rules::{Draft, Game};
use std::path::Path;
use std::rc::Rc;
use std::time::{Duration, Instant};
use tempfile::TempDir;

/// Short, so that two clicks can be a double click, and long enough that fades end in a few frames.
const SECONDS_A_FRAME: f32 = 0.05;
const MOST_PRESSES: usize = 60;
const MOST_FRAMES: u64 = 200;
/// Only so that a failing test ends.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Window {
    /// The app is None only while the harness is built, since it needs the harness's context.
    pub harness: Harness<'static, Option<App>>,
    folder: Rc<TempDir>,
}

impl Default for Window {
    fn default() -> Self {
        Self::new()
    }
}

impl Window {
    /// On the gallery, at 1440 by 900, with its own folder for settings and files, instant animation, and
    /// no warning before a phase ends.
    pub fn new() -> Self {
        let folder = TempDir::new().unwrap();
        std::fs::create_dir(folder.path().join("settings")).unwrap();
        std::fs::write(
            folder.path().join("settings/settings.json"),
            r#"{"animation": "Instant", "ends_unwarned": true}"#,
        )
        .unwrap();
        Self::in_folder(Rc::new(folder))
    }

    /// On a file or a built-in scenario.
    pub fn open(file: impl AsRef<Path>) -> Self {
        let mut window = Self::new();
        window.app_mut().open(file.as_ref());
        window.settle();
        window
    }

    /// In a new game of a file or a built-in scenario, with its briefing put away.
    pub fn playing(file: impl AsRef<Path>) -> Self {
        let mut window = Self::open(file);
        window.key(Key::F5);
        window.key(Key::Escape);
        window
    }

    /// Starts a new scenario from the blank table.
    pub fn new_scenario(&mut self) {
        self.command_key(Key::N);
        self.click("Start designing");
    }

    /// A second window of the same user.
    pub fn another(&self) -> Self {
        Self::in_folder(Rc::clone(&self.folder))
    }

    /// Ends this window, with no chance to ask anything, and starts the next.
    pub fn restart(self) -> Self {
        let folder = Rc::clone(&self.folder);
        drop(self);
        Self::in_folder(folder)
    }

    pub fn in_folder(folder: Rc<TempDir>) -> Self {
        let path = folder.path().to_owned();
        let builder = Harness::builder().with_size(vec2(1440.0, 900.0)).with_step_dt(SECONDS_A_FRAME);
        let show = move |ui: &mut egui::Ui, app: &mut Option<App>| match app {
            Some(app) => app.ui(ui),
            None => *app = Some(App::in_folder(ui.ctx(), &path)),
        };
        let mut window = Self { harness: builder.with_max_steps(MOST_FRAMES).build_ui_state(show, None), folder };
        window.settle();
        window
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn app(&self) -> &App {
        self.harness.state().as_ref().unwrap()
    }

    pub fn app_mut(&mut self) -> &mut App {
        self.harness.state_mut().as_mut().unwrap()
    }

    #[track_caller]
    pub fn draft(&self) -> &Draft {
        self.app().draft().expect("a draft is open")
    }

    #[track_caller]
    pub fn game(&self) -> &Game {
        self.app().game().expect("a game is open")
    }

    /// For names in scripts that are drawn with the system's fonts, which a test does not load.
    pub fn allow_missing_glyphs(&self) {
        self.harness.ctx.set_missing_glyph_policy(Default::default());
    }

    pub fn resize(&mut self, width: f32, height: f32) {
        self.harness.set_size(vec2(width, height));
        self.settle();
    }

    /// Whether it asks for no more frames, once its notices and fades have had time to end.
    pub fn goes_idle(&mut self) -> bool {
        self.wait(30.0);
        self.wait(30.0);
        self.harness.output().viewport_output[&egui::ViewportId::ROOT].repaint_delay == Duration::MAX
    }

    /// Runs frames until the window is still, or for a while if something keeps it moving.
    pub fn settle(&mut self) {
        self.harness.run_ok();
        self.app().wait_for_disk();
        if self.harness.run_ok().is_some() {
            self.harness.check_accessibility();
        }
    }

    /// Lets the window's clock run.
    pub fn wait(&mut self, seconds: f32) {
        self.harness.input_mut().time = Some(self.harness.ctx.time() + f64::from(seconds));
        self.harness.step();
        self.harness.input_mut().time = None;
        self.settle();
    }

    /// Runs frames until another thread's work shows.
    #[track_caller]
    pub fn until(&mut self, is_done: impl Fn(&Self) -> bool) {
        let began = Instant::now();
        while !is_done(self) {
            assert!(began.elapsed() < PATIENCE, "it never came, among {:?}", self.labels_but_hexes());
            std::thread::sleep(Duration::from_millis(5));
            self.harness.step();
        }
        self.settle();
    }

    /// The name of everything on the screen.
    pub fn labels(&self) -> Vec<String> {
        self.harness.root().children_recursive().filter_map(|node| name_of(&node.accesskit_node())).collect()
    }

    pub fn has(&self, label: &str) -> bool {
        self.labels().iter().any(|name| is_called(name, label))
    }

    /// The name and the description of everything on the screen, as a screen reader would give them.
    pub fn all_words(&self) -> String {
        let descriptions =
            self.harness.root().children_recursive().filter_map(|node| node.accesskit_node().description());
        self.labels().into_iter().chain(descriptions).collect::<Vec<_>>().join("\n")
    }

    pub fn has_containing(&self, part: &str) -> bool {
        self.labels().iter().any(|name| name.contains(part))
    }

    /// The widget of this name. An icon before the name and a shortcut after it do not count.
    #[track_caller]
    pub fn get(&self, label: &str) -> Node<'_> {
        self.best(label, |name| is_called(name, label))
    }

    /// The plain text that reads so, where a control has the same name.
    #[track_caller]
    pub fn text<'a>(&'a self, text: &'a str) -> Node<'a> {
        self.harness.get_by_role_and_label(Role::Label, text)
    }

    /// Of several with a name, a control comes before plain text, and one in a menu or dialog before one under it.
    #[track_caller]
    fn best(&self, wanted: &str, matches: impl Fn(&str) -> bool) -> Node<'_> {
        let nodes = self.harness.root().children_recursive();
        let named = nodes.filter(|node| name_of(&node.accesskit_node()).is_some_and(|name| matches(&name)));
        let best = named.max_by_key(|node| {
            let own = node.accesskit_node();
            let is_floating = std::iter::successors(own.parent(), AccessKitNode::parent).any(|above| {
                matches!(above.role(), Role::Menu | Role::Dialog | Role::AlertDialog | Role::Window)
                    && above.parent().is_some()
            });
            (egui::accessibility::is_input(own.role()), !own.is_disabled(), is_floating)
        });
        match best {
            Some(node) => node,
            None => panic!("nothing is called {wanted:?} among {:?}", self.labels_but_hexes()),
        }
    }

    fn labels_but_hexes(&self) -> Vec<String> {
        self.labels().into_iter().filter(|name| !name.starts_with("Hex ")).collect()
    }

    #[track_caller]
    pub fn click(&mut self, label: &str) {
        self.click_best(label, |name| is_called(name, label));
    }

    #[track_caller]
    pub fn click_containing(&mut self, part: &str) {
        self.click_best(part, |name| name.contains(part));
    }

    #[track_caller]
    fn click_best(&mut self, wanted: &str, matches: impl Fn(&str) -> bool) {
        self.best(wanted, &matches).scroll_to_me();
        self.harness.run_ok();
        self.click_at(self.best(wanted, &matches).rect().center());
    }

    #[track_caller]
    pub fn menu(&mut self, menu: &str, entry: &str) {
        self.click(menu);
        self.click(entry);
    }

    pub fn hover_at(&mut self, pos: Pos2) {
        self.harness.event(Event::PointerMoved(pos));
        self.harness.run_ok();
    }

    pub fn click_at(&mut self, pos: Pos2) {
        self.drag_with(PointerButton::Primary, &[pos]);
    }

    pub fn drag(&mut self, path: &[Pos2]) {
        self.drag_with(PointerButton::Primary, path);
    }

    /// Presses at the first point, moves through the others and lets go at the last.
    pub fn drag_with(&mut self, button: PointerButton, path: &[Pos2]) {
        // Far enough from the last click in time not to make a double click of it.
        self.harness.input_mut().time = Some(self.harness.ctx.time() + 0.7);
        self.harness.event(Event::PointerMoved(path[0]));
        self.harness.step();
        self.harness.input_mut().time = None;
        let press = |pos, pressed| Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE };
        self.harness.event(press(path[0], true));
        for leg in path.windows(2) {
            self.harness.event(Event::PointerMoved(leg[0].lerp(leg[1], 0.5)));
            self.harness.event(Event::PointerMoved(leg[1]));
        }
        self.harness.event(press(path[path.len() - 1], false));
        self.settle();
    }

    /// Where a hex is on the screen.
    #[track_caller]
    pub fn hex_pos(&self, hex: &str) -> Pos2 {
        let label = format!("Hex {hex}");
        let is_hex = |name: &str| name.strip_prefix(&label).is_some_and(|rest| !rest.starts_with(char::is_numeric));
        self.best(&label, is_hex).rect().center()
    }

    #[track_caller]
    pub fn hover_hex(&mut self, hex: &str) {
        self.hover_at(self.hex_pos(hex));
        self.wait(1.0);
    }

    #[track_caller]
    pub fn click_hex(&mut self, hex: &str) {
        self.click_at(self.hex_pos(hex));
    }

    #[track_caller]
    pub fn right_click_hex(&mut self, hex: &str) {
        self.drag_with(PointerButton::Secondary, &[self.hex_pos(hex)]);
    }

    #[track_caller]
    pub fn drag_hexes(&mut self, hexes: &[&str]) {
        let path: Vec<_> = hexes.iter().map(|hex| self.hex_pos(hex)).collect();
        self.drag(&path);
    }

    /// Replaces the text of a field.
    #[track_caller]
    pub fn type_into(&mut self, label: &str, text: &str) {
        self.click(label);
        self.command_key(Key::A);
        self.type_text(text);
    }

    pub fn type_text(&mut self, text: &str) {
        self.harness.event(Event::Text(text.to_owned()));
        self.settle();
    }

    /// The control that has the keyboard, and its name.
    pub fn focused(&self) -> Option<(String, Node<'_>)> {
        let id = self.harness.ctx.memory(|memory| memory.focused())?;
        let node = self.harness.root().children_recursive().find(Node::is_focused)?;
        Some((name_of(&node.accesskit_node()).unwrap_or(format!("nameless {id:?}")), node))
    }

    pub fn has_focus_on(&self, label: &str) -> bool {
        self.focused().is_some_and(|(name, _)| is_called(&name, label))
    }

    /// Presses a key, such as Tab, until this control has the focus.
    #[track_caller]
    pub fn key_until(&mut self, key: Key, label: &str) {
        let mut passed = Vec::new();
        while !self.has_focus_on(label) {
            assert!(passed.len() < MOST_PRESSES, "{key:?} never came to {label:?}, only to {passed:?}");
            self.key(key);
            passed.push(self.focused().map(|(name, _)| name));
        }
    }

    pub fn keys(&mut self, keys: &[Key]) {
        keys.iter().for_each(|&key| self.key(key));
    }

    pub fn key(&mut self, key: Key) {
        self.key_with(Modifiers::NONE, key);
    }

    /// With Ctrl, or Command on a Mac.
    pub fn command_key(&mut self, key: Key) {
        self.key_with(Modifiers::COMMAND, key);
    }

    pub fn key_with(&mut self, modifiers: Modifiers, key: Key) {
        self.harness.key_press_modifiers(modifiers, key);
        self.settle();
    }

    /// Answers the file picker.
    #[track_caller]
    pub fn pick_file(&mut self, path: impl AsRef<Path>) {
        self.type_into("File name", path.as_ref().to_str().unwrap());
        self.key(Key::Enter);
    }
}

fn name_of(node: &AccessKitNode<'_>) -> Option<String> {
    match node.role() {
        Role::Label => node.value().or(node.label()),
        Role::TextRun => None,
        _ => node.label(),
    }
}

fn is_called(name: &str, label: &str) -> bool {
    let is_shortcut = |rest: &str| rest.starts_with(" Ctrl+") || matches!(rest, " Delete" | " Escape");
    name == label || name.trim().strip_prefix(label).is_some_and(|rest| rest.is_empty() || is_shortcut(rest))
}
