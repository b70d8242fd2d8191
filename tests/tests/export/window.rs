use crate::Image;
use crate::print::text_of;
use egui::OutputCommand;
use linstock_tests::Window;
use std::time::Duration;

/// Runs frames until the export's thread is done.
pub fn wait_for(window: &mut Window, notice: &str) {
    while window.has("Exporting") {
        std::thread::sleep(Duration::from_millis(10));
        window.harness.step();
    }
    window.settle();
    assert!(window.has_containing(notice), "{:?}", window.labels());
}

#[test]
fn the_file_menu_exports_a_picture_and_prints() {
    let mut window = Window::open("crossroads");
    let (png, pdf) = (window.folder().join("map.png"), window.folder().join("counters.pdf"));
    window.menu("File", "Export picture…");
    window.type_into("Width", "400");
    window.key(egui::Key::Enter);
    window.click("Export…");
    window.pick_file(&png);
    wait_for(&mut window, "map.png");
    assert_eq!(Image::read(&png).width, 400);

    window.menu("File", "Print…");
    window.until(|window| window.has_containing(": Scenario, 1 of"));
    window.click("Next page");
    window.until(|window| window.has_containing(": Scenario, 2 of"));
    for part in ["Scenario sheet", "Each side's sheet", "Roster cards", "Quick reference", "Counters"] {
        window.click(part);
    }
    assert!(window.has_containing("No pages are chosen"));
    window.click("Counters");
    window.until(|window| window.has_containing(": Counters"));
    window.click("Letter");
    window.click("Save PDF…");
    window.pick_file(&pdf);
    wait_for(&mut window, "counters.pdf");
    assert!(!text_of(&pdf).contains("Order of battle"));
    assert!(String::from_utf8_lossy(&std::fs::read(pdf).unwrap()).contains("0 0 612 792"));
}

#[test]
fn copy_map_puts_a_picture_on_the_clipboard() {
    let mut window = Window::open("crossroads");
    window.click("File");
    window.get("Copy map as picture").click_accesskit();
    let copied = (0..6000).find_map(|_| {
        std::thread::sleep(Duration::from_millis(10));
        window.harness.step();
        window.harness.output().platform_output.commands.iter().find_map(|command| match command {
            OutputCommand::CopyImage(image) => Some(image.clone()),
            _ => None,
        })
    });
    let image = copied.expect("a picture is copied");
    assert!((1000..=2400).contains(&image.width()));
    assert!(image[(0, 0)] != image[(image.width() / 2, image.height() / 2)]);
}

#[test]
fn counters_and_hexes_have_names_for_screen_readers() {
    let window = Window::open("la-haye-sainte");
    assert!(window.has("2nd Light KGL at F6") && window.has("North edge"));
    assert!(window.get("Hex F6").rect().center().distance(window.hex_pos("F6")) < 0.5);
}

#[test]
fn a_pdf_opens_for_printing_unless_that_is_turned_off() {
    let mut window = Window::open("crossroads");
    for (name, expected) in [("sheet #1.pdf", Some("sheet%20%231.pdf")), ("unseen.pdf", None)] {
        window.command_key(egui::Key::P);
        if expected.is_none() {
            window.click("Open it when it is ready");
        }
        window.click("Save PDF…");
        window.type_into("File name", name);
        window.harness.key_down(egui::Key::Enter);
        let mut opened = None;
        while !window.has_containing(&format!("{}{name}", std::path::MAIN_SEPARATOR)) {
            assert!(!window.has("Could not export"));
            window.harness.step();
            for command in &window.harness.output().platform_output.commands {
                if let OutputCommand::OpenUrl(link) = command {
                    opened =
                        link.url.strip_prefix("file://").and_then(|path| path.rsplit('/').next()).map(str::to_owned);
                }
            }
        }
        window.harness.key_up(egui::Key::Enter);
        assert_eq!(opened.as_deref(), expected);
    }
}
