//! New scenario, from a classic shape.

use linstock_tests::Window;
use rules::{Era, RuleSetName};
use scenarios::{Shape, ShapeRecipe};

#[test]
fn each_shape_is_offered_and_can_be_played_at_once() {
    for (shape, rules) in Shape::ALL.into_iter().zip(RuleSetName::ALL.iter().copied().cycle()) {
        let mut window = Window::new();
        window.resize(1024.0, 700.0);
        ["New scenario", shape.name(), &rules.to_string(), "Another map", "Start designing"]
            .iter()
            .for_each(|control| window.click(control));
        assert_eq!(*window.draft(), ShapeRecipe { shape: Some(shape), seed: 2, rules, era: Era::Napoleonic }.draft());
        assert!(window.has("Ready to play"), "{shape:?}");
        window.click("Terms");
        assert!(window.has("Victory for Blue"));
        window.click("Play this scenario");
        assert!(window.app().game().is_some(), "{shape:?}");
    }
}
