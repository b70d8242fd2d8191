//! The map widget by itself, driven with raw input.

use super::*;
use crate::draw::Scene;
use egui::{Context, Event, Key, Modifiers, MouseWheelUnit, PointerButton, RawInput, TouchPhase, Vec2, pos2};
use hexmap::{Direction, Terrain};
use rules::{CommanderDraft, Draft, Id, Kind, UnitDraft};

const SCREEN: Vec2 = vec2(1440.0, 900.0);

struct Rig {
    ctx: Context,
    view: MapView,
    scene: Scene,
}

fn hex(name: &str) -> Hex {
    name.parse().unwrap()
}

fn key(key: Key) -> Event {
    Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers: Modifiers::NONE }
}

fn button(pos: Pos2, button: PointerButton, pressed: bool) -> Event {
    Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE }
}

impl Rig {
    fn new(draft: &Draft) -> Self {
        let mut rig = Self { ctx: Context::default(), view: MapView::default(), scene: Scene::of_draft(draft) };
        crate::ui::theme::install(&rig.ctx);
        rig.frame([]);
        rig
    }

    fn frame(&mut self, events: impl Into<Vec<Event>>) -> MapResponse {
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, SCREEN / self.ctx.zoom_factor()));
        let mut shown = None;
        let output = self.ctx.run_ui(RawInput { screen_rect, events: events.into(), ..RawInput::default() }, |ui| {
            let map = self.view.interact(ui, &self.scene, Controls { primary_pans: false, ..Controls::default() });
            self.view.paint(ui, &map, &self.scene, &map.overlay());
            shown = Some(map);
        });
        output.drop_without_applying_deltas();
        shown.unwrap()
    }

    fn click(&mut self, place: Pos2) -> MapResponse {
        self.frame([Event::PointerMoved(place)]);
        self.frame([button(place, PointerButton::Primary, true)]);
        self.frame([button(place, PointerButton::Primary, false)])
    }
}

#[test]
fn clicks_near_corners_pick_the_right_hex_at_every_interface_scale_and_zoom() {
    for (interface, zoom) in
        [1.0, 1.25, 1.5, 2.0].into_iter().flat_map(|scale| [0.6, 1.0, 3.0].map(|zoom| (scale, zoom)))
    {
        let mut rig = Rig::new(&Draft::default());
        rig.ctx.set_zoom_factor(interface);
        (0..3).for_each(|_| drop(rig.frame([])));
        rig.view.zoom_by(zoom);
        for target in ["A1", "M1", "H6", "A11", "M11"].map(hex) {
            rig.view.reveal(target);
            let map = rig.frame([]);
            // Worked from B1 alone: a flat-topped hex has a corner every 60 degrees from due east.
            let (middle, radius) = (map.to_screen(target.centre()), map.scale() / 3.0_f32.sqrt());
            for corner in 0..6 {
                let out = Vec2::angled((60.0 * corner as f32).to_radians());
                let inside = rig.click(middle + out * radius * 0.94);
                assert!(inside.clicked);
                assert_eq!(inside.hex, Some(target), "interface {interface}, zoom {zoom}, corner {corner}");
                assert_ne!(rig.click(middle + out * radius * 1.06).hex, Some(target));
            }
        }
    }
}

#[test]
fn the_wheel_zooms_about_the_pointer_and_a_right_drag_pans() {
    let (mut rig, pointer) = (Rig::new(&Draft::default()), pos2(500.0, 300.0));
    let before = rig.frame([Event::PointerMoved(pointer)]);
    let (unit, phase, modifiers) = (MouseWheelUnit::Line, TouchPhase::Move, Modifiers::NONE);
    rig.frame([Event::MouseWheel {
        unit,
        delta: vec2(0.0, 3.0),
        phase,
        modifiers,
        source: egui::MouseWheelSource::Wheel,
    }]);
    let zoomed = (0..60).map(|_| rig.frame([])).last().unwrap();
    assert!(zoomed.scale() > before.scale() * 1.2);
    assert!(zoomed.to_screen(before.to_map(pointer)).distance(pointer) < 0.1);

    for (held, travel) in [(PointerButton::Primary, 0.0), (PointerButton::Secondary, 70.0)] {
        let end = pointer + vec2(70.0, 0.0);
        let grabbed = rig.frame([Event::PointerMoved(pointer), button(pointer, held, true)]).to_map(pointer);
        rig.frame([Event::PointerMoved(end)]);
        let dropped = rig.frame([button(end, held, false)]);
        assert!((dropped.to_screen(grabbed).x - pointer.x - travel).abs() < 0.1, "{held:?}");
    }
}

#[test]
fn arrows_move_a_cursor_and_enter_clicks_there() {
    let mut rig = Rig::new(&Draft::default());
    rig.view.point_at(hex("B2"));
    rig.frame([key(Key::ArrowRight), key(Key::ArrowUp), key(Key::ArrowUp)]);
    let map = rig.frame([key(Key::Enter)]);
    assert_eq!((map.clicked, map.hex), (true, Some(hex("C1"))));
}

#[test]
fn the_pointer_finds_hexsides_edges_and_a_commander_who_shares_a_hex() {
    let (mut draft, place) = (Draft::default(), hex("G5"));
    draft.sides[0].units.push(UnitDraft::new(Id::new("foot"), Kind::Infantry, place));
    draft.sides[0].commanders.push(CommanderDraft::new(Id::new("general"), place));
    let mut rig = Rig::new(&draft);
    let map = rig.frame([]);
    for side in Direction::ALL {
        let near = place.centre() + Point::heading(side.degrees()) * 0.4;
        assert_eq!(rig.click(map.to_screen(near)).hexside, Some(Hexside::between(place, place.neighbour(side))));
    }
    assert_eq!(rig.click(map.to_screen(Point::new(-1.0, 5.0))).edge, Some(Edge::West));
    assert_eq!(rig.click(map.to_screen(place.centre())).piece, Some(PieceKey::Unit { side: 0, index: 0 }));
    let general = rig.click(map.transform * rig.scene.counters[1].focus());
    assert_eq!((general.piece, general.hex), (Some(PieceKey::Commander { side: 0, index: 0 }), Some(place)));
}

#[test]
fn cached_ground_after_edits_is_what_a_fresh_map_draws() {
    let field = |seed| scenarios::BattleRecipe::new(scenarios::FieldRecipe::new(seed, 20, 18), 2).draft();
    let (mut draft, other) = (field(1), field(2).board);
    let mut rig = Rig::new(&draft);
    let mut check = |draft: &Draft| {
        rig.scene = Scene::of_draft(draft);
        rig.frame([]);
        assert!(rig.view.ground.chunks.on_screen() == Rig::new(draft).view.ground.chunks.on_screen());
    };
    for (column, row) in [(6, 6), (7, 7), (14, 15), (0, 0), (19, 17)] {
        draft.board.terrain.insert(Hex::new(column, row), Terrain::Water);
        draft.board.heights.insert(Hex::new(column, row), 3);
        check(&draft);
    }
    draft.board.roads = other.roads;
    check(&draft);
    draft.board.rivers = other.rivers;
    check(&draft);
}
