use crate::{Folder, HOSTILE, Image, PONDS};
use linstock_tests::linstock;

#[test]
fn a_png_has_the_width_asked_for_and_its_strips_join() {
    let image = Image::read(&Folder::with(PONDS).export("map.PNG", "--width=1400"));
    assert_eq!(image.width, 1400);
    // Three columns span 5 / sqrt(3) hexes and four rows 4.5, and the margin is 0.8 all round.
    let hex = 1400.0 / (5.0 / 3.0_f64.sqrt() + 1.6);
    assert_eq!(image.height, (6.1 * hex).round() as usize);
    let [north, south] = image.ponds()[..] else { panic!("{:?}", image.ponds()) };
    assert!(((south.0 - north.1) as f64 / hex - 2.0).abs() < 0.05);
}

#[test]
fn an_svg_is_well_formed_and_names_stay_text() {
    let text = std::fs::read_to_string(Folder::with(PONDS).export("map.svg", "--width=900")).unwrap();
    let svg = roxmltree::Document::parse(&text).unwrap();
    assert_eq!(svg.root_element().attribute("width"), Some("900"));
    for name in [HOSTILE, "Егеря", "a<b", "Бородино </title><script>"] {
        assert!(svg.descendants().any(|node| node.text() == Some(name)), "{name}");
    }
    let known = ["svg", "title", "style", "path", "text"];
    assert!(svg.descendants().filter(|node| node.is_element()).all(|node| known.contains(&node.tag_name().name())));
}

#[test]
fn a_sides_name_makes_way_for_a_counter_in_its_margin() {
    // In thousandths of a hex. Column H is the middle of fifteen, and H12 is just south of eleven rows.
    const COLUMN_H: f64 = 7.0 * 866.0;
    let name_from_middle = |hex: &str| {
        let folder = Folder::with(&format!(
            r#"Scenario(format: 1, title: "", board: (columns: 15, rows: 11),
                sides: [(name: "Red", edges: [South], units: [(id: "a", kind: Infantry, at: "{hex}")])])"#
        ));
        let text = std::fs::read_to_string(folder.export("map.svg", "--width=1500")).unwrap();
        let svg = roxmltree::Document::parse(&text).unwrap();
        let name = svg.descendants().find(|node| node.text() == Some("R\u{2009}E\u{2009}D")).unwrap();
        (name.attribute("x").unwrap().parse::<f64>().unwrap() - COLUMN_H).abs()
    };
    assert!(name_from_middle("H11") < 5.0);
    assert!((900.0..2000.0).contains(&name_from_middle("H12")));
}

#[test]
fn the_same_scenario_gives_the_same_bytes() {
    let folder = Folder::with(scenarios::built_in("crossroads").unwrap().text());
    for (name, option) in [("a.png", "--width=500"), ("a.svg", "--width=500"), ("a.pdf", "--paper=a4")] {
        let [first, second] = [(); 2].map(|()| std::fs::read(folder.export(name, option)).unwrap());
        assert!(first == second, "{name}");
    }
}

#[test]
fn a_picture_that_cannot_be_made_is_refused_and_the_old_one_stays() {
    let folder = Folder::with(PONDS);
    let old = folder.file("old.png");
    std::fs::write(&old, b"\x89PNG old").unwrap();
    for (width, cause) in [("4000000000", "too large"), ("30000", "too large"), ("0", "too small")] {
        linstock!("export", folder.scenario, old, "--width", width).fails(1, &["old.png", width, cause]);
    }
    linstock!("export", folder.scenario, old, "--sheet", "map").fails(2, &["--sheet", ".pdf"]);
    assert_eq!(std::fs::read(old).unwrap(), b"\x89PNG old");
}

#[test]
fn nonsense_still_exports() {
    let long = "W".repeat(3000);
    let crowded = format!(
        r#"Scenario(format: 1, title: "{long}", board: (columns: 1, rows: 1, roads: [["A1", "A1", "Z9"], []],
            rivers: [["A1"]], fords: ["A1"], labels: {{"A1": "{long}", "ZZ99": "x"}}, hexsides: {{Wall: [("A1", "A2"), ("A1", "F6")]}}),
        objectives: [(at: "Q40", points: 4000000000, held_by: "nobody")],
        sides: [(name: "{long}", edges: [North, North, West]), (name: "", edges: [North]), (name: "Third", edges: [],
            commanders: [(id: "c", at: "A1", sphere: 4000000000), (id: "c", at: "A1", sphere: 0)],
            units: [(id: "u", name: "{long}", kind: Infantry, at: "A1", red: 4000000000, incremental: 4000000000)])])"#
    );
    for text in [&crowded, r#"Scenario(format: 1, title: "", board: (columns: 0, rows: 0), sides: [])"#] {
        let folder = Folder::with(text);
        assert_eq!(Image::read(&folder.export("a.png", "--width=300")).width, 300);
        let svg = std::fs::read_to_string(folder.export("a.svg", "--width=300")).unwrap();
        assert!(roxmltree::Document::parse(&svg).is_ok());
        assert!(std::fs::read(folder.export("a.pdf", "--sheet=pack")).unwrap().starts_with(b"%PDF"));
    }
}
