use egui::Key;
use linstock_tests::Window;

/// Whether a heading of the page has been scrolled to the top part of the Help window.
fn is_at_top(window: &Window, heading: &str) -> bool {
    let top = window.get("Search the manual").rect().top();
    (top - 20.0..top + 80.0).contains(&window.text(heading).rect().top())
}

#[test]
fn a_rule_number_leads_to_the_rule_and_back() {
    let mut window = Window::new();
    window.click("Getting started");
    window.click("H8");
    assert!(window.has_containing("Terry and R. Jeffrey Cabak"));
    assert!(is_at_top(&window, "H8. Rout"));
    window.click("Back");
    assert!(!window.has("H8. Rout") && window.has("The game in a minute"));
    window.key(Key::Escape);
    assert!(!window.has("The game in a minute"));
}

#[test]
fn the_contents_lead_to_a_section_with_its_table() {
    let mut window = Window::new();
    window.menu("Help", "Rules");
    window.click("H5. Fire");
    assert!(is_at_top(&window, "H5. Fire"));
    assert!(window.has("CnC, the furthest") && window.has("7-8"));
    window.key(Key::PageDown);
    assert!(window.text("H5. Fire").rect().bottom() < 0.0);
    window.key(Key::PageUp);
    assert!(is_at_top(&window, "H5. Fire"));
}

#[test]
fn search_finds_the_sections_that_have_every_word() {
    let mut window = Window::new();
    window.key(Key::F1);
    window.type_into("Search the manual", "Caisson blows");
    assert!(!window.has("H5. Fire"));
    window.click("R2. Rocket damage");
    assert!(window.has_containing("a caisson blows up"));
    window.type_into("Search the manual", "caisson zeppelin");
    assert!(window.has_containing("Nothing in the manual"));
}

#[test]
fn shortcuts_and_credits_are_listed() {
    let mut window = Window::open("crossroads");
    window.menu("Help", "Keyboard shortcuts");
    assert!(window.has("Ctrl+Shift+S") && window.has("Save under another name"));
    window.click("Close");
    window.menu("Help", "About Linstock");
    for author in ["Cabak", "Priestley", "John Michael Priest"] {
        assert!(window.has_containing(author), "{author}");
    }
    window.click("Full credits");
    assert!(window.has("What Linstock follows"));
}

#[test]
fn the_licences_can_be_read_by_keyboard() {
    let mut window = Window::new();
    window.menu("Help", "About Linstock");
    window.click("Licences");
    assert!(window.has_containing("The DejaVu fonts"));
    (0..3).for_each(|_| window.key(Key::PageDown));
    assert!(!window.has_containing("The DejaVu fonts"));
    window.click("Close");
    assert!(!window.has("Licences"));
}
