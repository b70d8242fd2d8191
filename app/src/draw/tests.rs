//! Nothing on the map is told by colour alone: with every colour taken away, no two signs are alike.

use super::*;
use egui::{Color32, Pos2};
use hexmap::{Hex, ObstacleDrawing, TerrainDrawing};
use rules::{CommanderDraft, Draft, Id, Kind, Mark, Marker, RuleSetName, UnitDraft};

/// About the least at which a battle is played in the smallest window.
const SCALE: f32 = 36.0;

fn outlines(draw: impl FnOnce(&mut Picture)) -> String {
    let mut picture = Picture::new(SCALE, Detail::Near);
    draw(&mut picture);
    let outline = |item: &Item| match item {
        Item::Fill { points, .. } | Item::Tile { points, .. } => format!("{:.3?}", picture.points(points)),
        Item::Stroke { points, width, .. } => format!("{:.3?} {width}", picture.points(points)),
        Item::Disc { centre, radius, .. } => format!("{centre:.3?} {radius}"),
        Item::Text(text) => text.text.clone(),
        Item::Image(image) => format!("{image:?}"),
    };
    picture.items().iter().map(outline).collect()
}

#[track_caller]
fn assert_all_differ<T: std::fmt::Debug>(things: impl IntoIterator<Item = T>, draw: impl Fn(&T, &mut Picture)) {
    let drawn: Vec<_> = things.into_iter().map(|thing| (outlines(|picture| draw(&thing, picture)), thing)).collect();
    for (index, (shape, thing)) in drawn.iter().enumerate() {
        drawn[..index].iter().for_each(|(other, name)| assert!(shape != other, "{thing:?} looks like {name:?}"));
    }
}

#[test]
fn the_sides_differ_in_shape() {
    let (draft, at) = (Draft::default(), Hex::new(0, 0));
    for &kind in Kind::ALL {
        let unit = UnitDraft::new(Id::new("a"), kind, at);
        let upright = |side| Counter { angle: 0.0, ..Counter::of_unit(&draft, side, &unit) };
        assert_all_differ([0, 1], |&side, picture| upright(side).draw_body(Style::Figures, picture));
    }
    let commander = CommanderDraft::new(Id::new("k"), at);
    assert_all_differ([0, 1], |&side, picture| {
        Counter::of_commander(&draft, side, &commander).draw_body(Style::Figures, picture)
    });
}

#[test]
fn arms_formations_hits_and_marks_differ_in_shape() {
    for &rules in RuleSetName::ALL {
        let mut draft = Draft::default();
        draft.rules = rules;
        assert_all_differ(Counter::legend(&draft), |(_, counter), picture| {
            counter.draw_body(Style::Figures, picture);
            counter.draw_badges(picture);
        });
    }
    let markers = [Marker::Red, Marker::Incremental, Marker::Casualty, Marker::Routed];
    let markers = markers.into_iter().chain(Mark::ALL.iter().map(|&mark| Marker::Mark(mark)));
    assert_all_differ(markers, |marker, picture| picture.marker(*marker));
}

#[test]
fn terrain_hexsides_and_dice_differ_in_shape() {
    let terrain = TerrainDrawing::ALL.into_iter().map(Swatch::Terrain);
    let swatches = terrain.chain(ObstacleDrawing::ALL.map(Swatch::Obstacle));
    assert_all_differ(swatches, |swatch, picture| _ = swatch.draw(picture));
    assert_all_differ([DieFace::Blue, DieFace::Red, DieFace::Star], |face, picture| face.draw(picture));
}

#[test]
fn a_sides_name_lies_on_a_plate_over_any_sphere() {
    let mut draft = Draft::default();
    draft.sides[0].commanders.push(CommanderDraft::new(Id::new("k"), Hex::new(6, 0)));
    draft.sides[0].commanders.push(CommanderDraft::new(Id::new("j"), Hex::new(6, 10)));
    let (scene, mut picture) = (Scene::of_draft(&draft), Picture::new(SCALE, Detail::Near));
    scene.draw_table(scene.bounds(), &Overlay::new(SCALE), &mut picture);
    let items = picture.items();
    let names: Vec<(usize, Pos2)> = (0..)
        .zip(items)
        .filter_map(|(index, item)| if let Item::Text(text) = item { Some((index, text.centre)) } else { None })
        .collect();
    assert_eq!(names.len(), 2);
    for (index, centre) in names {
        let covers = |points| egui::Rect::from_points(picture.points(points)).expand(0.2).contains(centre);
        let top = items[..index].iter().rev().find_map(|item| match item {
            Item::Fill { points, colour, .. } if covers(points) => Some(*colour),
            Item::Stroke { points, closed: false, .. } if covers(points) => Some(Color32::TRANSPARENT),
            _ => None,
        });
        assert!(top.is_some_and(|plate| plate.is_opaque()));
    }
}
