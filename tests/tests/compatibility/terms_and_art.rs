//! What format 2 added to a scenario means what it meant, field by field, and plays on in a saved game.

use crate::saved_games::{open, taken_up};
use crate::{contents_of, frozen, frozen_draft, hex};
use hexmap::{Arm, Arms, Edge, Going, Hexside, Obstacle, ObstacleDrawing, OwnObstacle, OwnTerrain, Shelter};
use hexmap::{BoardDraft, KindName, Terrain, TerrainDrawing};
use rules::{
    Backdrop, Chapter, Colour, CommanderDraft, Draft, Effect, EventDraft, EventName, ExitDraft, Flag, FlagPattern,
    GroupName, Id, Kind, MarginDraft, Mark, ObjectiveDraft, PictureName, PlaceName, Posture, Side, SideDraft, SideName,
    Status, UnitDraft, When,
};

fn own(name: &str) -> KindName {
    name.parse().unwrap()
}

fn board() -> BoardDraft {
    let mut board = BoardDraft::default();
    board.numbered = true;
    let (drawing, closed_to) = (TerrainDrawing::Ruins, Arms::of(&[Arm::Cavalry]));
    let ruin = OwnTerrain {
        drawing,
        going: Going::Slow,
        closed_to,
        shelter: Shelter::Buildings,
        blocks_sight: true,
        cover: 2,
    };
    let (drawing, closed_to) = (ObstacleDrawing::Bushes, Arms::of(&[Arm::Artillery]));
    let bocage = OwnObstacle { drawing, slows: false, closed_to, blocks_sight: true, cover: 1 };
    (board.own_terrain, board.own_hexsides) = ([(own("Ruin"), ruin)].into(), [(own("Bocage"), bocage)].into());
    let terrain = [Terrain::TallCrops, Terrain::SunkenRoad, Terrain::RailwayCut, Terrain::Own(own("Ruin"))];
    board.terrain = ["C3", "C4", "C5", "D3"].map(hex).into_iter().zip(terrain).collect();
    let hexsides = [("K3", "K4", Obstacle::Stream), ("L3", "L4", Obstacle::Own(own("Bocage")))];
    board.hexsides = hexsides.map(|(a, b, obstacle)| (Hexside::between(hex(a), hex(b)), obstacle)).into();
    (board.roads, board.rivers) = (vec![["G5", "G6", "G7"].map(hex).into()], vec![["F6", "G6", "H6"].map(hex).into()]);
    board
}

fn events() -> Vec<EventDraft> {
    let (group, place, red) = (GroupName::new, PlaceName::new, || SideName::new("Red"));
    let dawn = vec![Effect::Say("Mist.".into()), Effect::Sight(3), Effect::Score { side: red(), points: 4 }];
    let blast = vec![Effect::Demolish(hex("G6")), Effect::Terrain { at: place("G7"), kind: Terrain::Own(own("Ruin")) }];
    let mut mine = EventDraft::new("Mine", When::In { who: group("sappers"), at: place("G5"), at_least: 1 }, blast);
    (mine.by, mine.known_to) = (Some(SideName::new("Blue")), Some(SideName::new("Blue")));
    let alarm = vec![Effect::Wake(group("Red")), Effect::Arrive { who: group("hill"), at: Some(place("North road")) }];
    let not_held = When::Not(Box::new(When::Holds { side: red(), at: hex("G5") }));
    let dusk = When::All(vec![When::EndOfTurn(8), When::Roll { from: 8, needs: 5 }, not_held]);
    let disaster = When::Any(vec![
        When::Lost { who: group("Blue"), at_least: 2 },
        When::Exited { who: group("Blue"), at_least: 3 },
        When::Near { who: group("wagon"), hexes: 2 },
    ]);
    vec![
        EventDraft::new("Dawn", When::Turn(1), dawn),
        mine,
        EventDraft::new("Alarm", When::After { event: EventName::new("Mine"), turns: 1 }, alarm),
        EventDraft::new("Dusk", dusk, vec![Effect::End]),
        EventDraft::new("Disaster", disaster, vec![Effect::Win(red())]),
    ]
}

fn sides() -> Vec<SideDraft> {
    let unit = |id: &str, kind: Kind, at: &str| UnitDraft::new(Id::new(id), kind, hex(at));
    let (navy, eagle) = (Colour::from_rgb([0x22, 0x30, 0x5c]), PictureName::new("eagle"));
    let mut sappers = unit("sappers", Kind::Infantry, "G5");
    (sappers.coat, sappers.picture) = (Some(Colour::from_rgb([0xaa, 0x22, 0x22])), Some(eagle.clone()));
    sappers.flag = Some(Box::new(Flag::of_picture(eagle)));
    let mut wagon = unit("wagon", Kind::Wagon, "A1");
    wagon.worth = 2;
    let mut reserve = unit("reserve", Kind::Infantry, "H1");
    (reserve.commander, reserve.on_call, reserve.hidden) = (Some(Id::new("hill")), true, true);
    let mut hill = CommanderDraft::new(Id::new("hill"), hex("H1"));
    (hill.on_call, hill.hidden, hill.posture, hill.goal) = (true, true, Some(Posture::Defend), Some(hex("G5")));
    let mut exit = ExitDraft::new(PlaceName::new("North road"));
    exit.points = 3;

    let mut blue = SideDraft::new("Blue", Edge::North);
    blue.flag = Some(Box::new(Flag::new(FlagPattern::Cross, vec![navy.clone(), Colour::from_rgb([255; 3])])));
    (blue.coat, blue.exit, blue.briefing) = (Some(navy), Some(exit), "Blow the bridge.".into());
    (blue.posture, blue.goal) = (Some(Posture::Delay), Some(hex("G2")));
    (blue.commanders, blue.units) = (vec![hill], vec![sappers, wagon, reserve]);
    let mut red = SideDraft::new("Red", Edge::South);
    (red.posture, red.units) = (Some(Posture::Attack), vec![unit("x", Kind::Infantry, "G11")]);
    red.units[0].asleep = true;
    vec![blue, red]
}

#[test]
fn a_scenario_with_every_new_field_reads_as_it_did() {
    let mut draft = Draft::default();
    (draft.format, draft.title, draft.first) = (2, "The Mine".into(), Some(SideName::new("Blue")));
    let options = &mut draft.options;
    (options.melee_rout_is_final, options.horse_and_foot, options.overrun_wounds) = (true, true, true);
    (options.near_rout, options.no_misses, options.support) = (true, true, true);
    (options.horse_targets, options.fog_of_war) = (true, true);
    let mut backdrop = Backdrop::new(PictureName::new("scan"));
    (backdrop.centre, backdrop.width, backdrop.degrees) = ((5.25, 5.5), 12.0, 1.5);
    (backdrop.tracing, backdrop.own_grid, backdrop.own_numbers) = (true, true, true);
    let mut bridge = ObjectiveDraft::new(hex("G5"));
    (bridge.name, bridge.points, bridge.each_turn) = (Some("The bridge".into()), 2, true);
    (bridge.held_by, bridge.only) = (draft.first.clone(), draft.first.clone());
    draft.places = [(PlaceName::new("North road"), vec![hex("A1"), hex("B1")])].into();
    draft.margins = vec![MarginDraft::new(1, "A near thing"), MarginDraft::new(6, "Triumph")];
    (draft.backdrop, draft.objectives) = (Some(backdrop), vec![bridge]);
    (draft.board, draft.events, draft.sides) = (board(), events(), sides());

    let mut read = frozen_draft(2, "terms-scenario");
    assert_eq!(scenarios::scenario_from_str(&scenarios::scenario_to_string(&read).unwrap()).as_ref(), Ok(&read));
    let sizes: Vec<_> = std::mem::take(&mut read.pictures).values().map(|picture| picture.size()).collect();
    assert_eq!(sizes, [[3, 2], [8, 6]]);
    assert_eq!(read, draft);
}

#[test]
fn every_drawing_and_flag_keeps_its_name() {
    let draft = frozen_draft(2, "drawings-scenario");
    let terrain = draft.board.own_terrain.iter().map(|(name, kind)| (name, format!("Own {:?}", kind.drawing)));
    let hexsides = draft.board.own_hexsides.iter().map(|(name, kind)| (name, format!("Own {:?}", kind.drawing)));
    assert_eq!(terrain.chain(hexsides).filter(|(name, drawing)| name.to_string() == *drawing).count(), 18 + 7);
    for unit in &draft.sides[0].units {
        assert_eq!(unit.id.as_str(), format!("{:?}", unit.flag.as_ref().unwrap().pattern));
    }
}

/// Blue has set off the mine. Under HCG his wagon has left too, for 3 points twice over.
#[test]
fn a_game_keeps_what_its_events_did_and_those_to_come_happen() {
    for (name, exited) in [("hcg-terms", 6), ("black-powder-terms", 0)] {
        let mut game = open(2, name);
        let view = game.view();
        assert_eq!(view.score, [exited, 4], "{name}");
        assert_eq!(
            (view.board.has_crossing(hex("G6")), view.board.terrain(hex("G7"))),
            (false, Terrain::Own(own("Ruin")))
        );
        assert_eq!((view.units[2].status, view.units[3].marks.has(Mark::Asleep)), (Status::NotArrived, true));
        let (goals, notes) = (game.goals(), game.journal().notes());
        assert_eq!((goals.marches[0][0].at, goals.followers.len()), (hex("G2"), 1));
        let notes = notes.iter().map(|note| (note.chapter, note.side, note.text.as_str(), note.photograph.is_some()));
        let boom = (Chapter::Turn(1), Some(Side::First), "Boom.", true);
        let kept = [(Chapter::Before, None, "Club night.", false), boom, (Chapter::After, None, "To the pub.", false)];
        assert_eq!(notes.collect::<Vec<_>>(), kept);

        // The bridge banks 2 as the turn ends, and the alarm comes a turn after the mine.
        ["end", "end"].into_iter().for_each(|line| game.command(line).unwrap());
        let view = game.view();
        assert_eq!((view.turn, view.score, view.units[3].marks.has(Mark::Asleep)), (2, [exited + 2, 4], false));
        assert_eq!(view.units[2].at, Some(hex(if exited > 0 { "A1" } else { "B1" })));
        game.verify().unwrap();
    }
}

#[test]
fn a_playable_page_gives_its_game() {
    let game = taken_up(contents_of(&frozen(2, "page").with_extension("html")));
    assert_eq!(game.view(), open(2, "hcg-terms").view());
}
