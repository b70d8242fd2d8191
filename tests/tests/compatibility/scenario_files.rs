//! Scenarios of format 1 mean what they meant, field by field.

use crate::{frozen, frozen_draft, hex};
use hexmap::Direction::{N, NE, NW, S, SE, SW};
use hexmap::{BoardDraft, Edge, Hexside, Inches, Obstacle, Terrain};
use linstock_tests::linstock;
use rules::{
    Bands, Colour, CommanderDraft, Draft, Era, Formation, Id, Kind, ObjectiveDraft, ProfileDraft, Rank, RocketKind,
    RuleSetName, SideDraft, SideName, Special, Trait, UnitDraft, Weapon,
};

fn unit(id: &str, kind: Kind, at: &str) -> UnitDraft {
    UnitDraft::new(Id::new(id), kind, hex(at))
}

fn commander(id: &str, at: &str, rank: Rank) -> CommanderDraft {
    let mut commander = CommanderDraft::new(Id::new(id), hex(at));
    (commander.rank, commander.rating, commander.arrives) = (rank, 8, 1);
    commander
}

fn mill_road_board() -> BoardDraft {
    use Terrain::{Field, Marsh, Open, Orchard, Rough, Stronghold, Village, Water, Woods, Works};
    let mut board = BoardDraft::default();
    (board.columns, board.rows, board.hex_inches, board.ground_inches) = (14, 12, Inches(1.5), Inches(4.0));
    let terrain = [Open, Field, Rough, Marsh, Orchard, Woods, Woods, Village, Works, Water, Stronghold];
    board.terrain = "A1 A2 A3 A4 A5 B2 B3 B4 B5 B6 G6".split(' ').map(hex).zip(terrain).collect();
    board.heights = [(hex("K4"), 1), (hex("K5"), 1), (hex("L4"), 3)].into();
    board.roads = vec![["F1", "F2", "F3"].map(hex).into()];
    board.rivers = vec![["A8", "B8", "C8"].map(hex).into()];
    board.fords = [hex("B8")].into();
    let hexsides = [("H3", "H4", Obstacle::Hedge), ("H4", "H5", Obstacle::Fence), ("H5", "H6", Obstacle::Wall)];
    board.hexsides = hexsides.map(|(a, b, obstacle)| (Hexside::between(hex(a), hex(b)), obstacle)).into();
    board.labels = [(hex("G6"), "The mill".to_owned())].into();
    board
}

fn mill_road_blue() -> SideDraft {
    let mut kempt = commander("kempt", "G2", Rank::Division);
    (kempt.name, kempt.sphere, kempt.rating, kempt.arrives) = (Some("Kempt".into()), Some(2), 9, 2);
    let mut foot = unit("28th", Kind::Infantry, "G3");
    (foot.name, foot.short, foot.commander) = (Some("28th Foot".into()), Some("28".into()), Some(Id::new("kempt")));
    (foot.facing, foot.formation, foot.weapon) = (Some(SE), Formation::Column, Some(Weapon::Rifle));
    (foot.traits, foot.red, foot.incremental, foot.arrives) = ([Trait::Elite, Trait::NoBayonets].into(), 1, 2, 3);
    (foot.moves, foot.hits_to_rout) = (Some(3), Some(4));
    foot.bands = Some(Bands { auto: 1, color: 2, code: 3, cnc: 5 });
    let mut guns = unit("guns", Kind::HorseArtillery, "H2");
    (guns.case_rounds, guns.traits) = (Some(2), [Trait::Rockets].into());
    guns.weapon = Some(Weapon::Guns { pounds: 9, rifled: true, mixed: true });

    let mut blue = SideDraft::new("Blue", Edge::North);
    blue.edges.push(Edge::West);
    (blue.colour, blue.break_at) = (Some(Colour::from_rgb([16, 32, 48])), Some(2));
    (blue.setup_zone, blue.commanders, blue.units) = (["G3", "H2"].map(hex).into(), vec![kempt], vec![foot, guns]);
    blue
}

fn mill_road_red() -> SideDraft {
    let mut red = SideDraft::new("Red", Edge::South);
    red.edges.push(Edge::East);
    red.commanders.push(commander("ney", "G10", Rank::Corps));
    let six_pounders = Weapon::Guns { pounds: 6, rifled: false, mixed: false };
    for (id, kind, at, facing, formation, weapon) in [
        ("a", Kind::LightInfantry, "G9", N, Formation::Skirmish, Weapon::Repeater),
        ("b", Kind::Infantry, "H9", NE, Formation::Square, Weapon::Musket),
        ("c", Kind::HeavyCavalry, "I9", NW, Formation::Line, Weapon::Sabre),
        ("d", Kind::LightCavalry, "J9", SW, Formation::Line, Weapon::Unarmed),
        ("e", Kind::FootArtillery, "K9", S, Formation::Line, six_pounders),
    ] {
        let mut unit = unit(id, kind, at);
        (unit.facing, unit.formation, unit.weapon) = (Some(facing), formation, Some(weapon));
        red.units.push(unit);
    }
    red.units[1].traits.insert(Trait::Raw);
    red
}

#[test]
fn an_hcg_scenario_with_every_field_reads_as_it_did() {
    let mut draft = Draft::default();
    (draft.format, draft.title, draft.author) = (1, "Mill Road".into(), "The club".into());
    draft.briefing = "Hold the \"mill\".\nThen go home.".into();
    (draft.rules, draft.era, draft.turns) = (RuleSetName::Hcg, Era::CivilWar, 9);
    let options = &mut draft.options;
    (options.panic, options.commanders_as_symbols, options.rockets) = (true, true, RocketKind::Walking);
    (options.case_shot, options.no_measuring, options.second_rout_removes) = (true, true, true);
    (draft.house_rules, draft.first) = ([("woods_cover".into(), 2)].into(), Some(SideName::new("Blue")));
    draft.objectives = ["G6", "K4"].map(|at| ObjectiveDraft::new(hex(at))).into();
    (draft.objectives[0].points, draft.objectives[0].held_by) = (3, Some(SideName::new("Blue")));
    draft.objectives[1].points = 1;
    (draft.board, draft.sides) = (mill_road_board(), vec![mill_road_blue(), mill_road_red()]);
    assert_eq!(frozen_draft(1, "hcg-scenario"), draft);
}

#[test]
fn a_black_powder_scenario_with_every_field_reads_as_it_did() {
    let mut jaegers = ProfileDraft::default();
    (jaegers.like, jaegers.weapon) = (Some("British Rifles".into()), Some(Weapon::Repeater));
    (jaegers.hand_to_hand, jaegers.shooting, jaegers.save, jaegers.stamina) = (Some(5), Some(2), Some(5), Some(2));
    (jaegers.skirmish_hand_to_hand, jaegers.skirmish_shooting) = (Some(3), Some(1));
    (jaegers.special, jaegers.without) = ([Special::Crack].into(), [Special::Elite4].into());
    let mut foot = unit("a", Kind::Infantry, "G3");
    (foot.formation, foot.profile) = (Formation::MarchColumn, Some("Jaegers".into()));
    let mut guns = unit("x", Kind::FootArtillery, "G9");
    (guns.formation, guns.profile) = (Formation::Limbered, Some("French Foot Artillery".into()));
    (guns.own.gun_dice, guns.own.stamina) = (Some([4, 3, 2]), Some(3));

    let mut draft = Draft::default();
    (draft.format, draft.title, draft.rules, draft.turns) = (1, "The Sandpit".into(), RuleSetName::BlackPowder, 12);
    let board = &mut draft.board;
    (board.columns, board.rows, board.hex_inches, board.ground_inches) = (13, 11, Inches(2.0), Inches(6.0));
    (draft.house_rules, draft.profiles) =
        ([("bp_musket_inches".into(), 12)].into(), [("Jaegers".into(), jaegers)].into());
    draft.sides = vec![SideDraft::new("Blue", Edge::North), SideDraft::new("Red", Edge::South)];
    draft.sides[0].commanders.push(commander("baring", "G2", Rank::Brigade));
    (draft.sides[0].units, draft.sides[1].units) = (vec![foot], vec![guns]);

    let mut read = frozen_draft(1, "black-powder-scenario");
    assert_eq!(read.profiles.remove("Every rule").unwrap().special.len(), 26);
    assert_eq!(read, draft);
}

#[test]
fn both_can_be_saved_and_played_to_the_end() {
    for name in ["hcg-scenario", "black-powder-scenario"] {
        let draft = frozen_draft(1, name);
        assert_eq!(scenarios::scenario_from_str(&scenarios::scenario_to_string(&draft).unwrap()), Ok(draft));
        let game =
            linstock!("play", frozen(1, name), "--seed", "1", "--computer", "Blue", "--computer", "Red", "--json");
        assert_eq!(game.json()["waiting"], "over");
    }
}

#[test]
fn every_built_in_profile_and_scenario_keeps_its_name() {
    let british = "Line, Skirmishers, Rifles, Rifle Skirmishers, Foot Guards, Light Horse, Heavy Dragoons, \
        Household Cavalry, Foot Artillery, Horse Artillery";
    let french = "Line, Skirmishers, Old Guard, Middle Guard, Young Guard, Light Horse, Lancers, Dragoons, \
        Cuirassiers, Guard Chasseurs, Guard Lancers, Guard Heavy Cavalry, Foot Artillery, Horse Artillery, \
        Guard Foot Artillery, Guard Horse Artillery";
    let mut draft = frozen_draft(1, "black-powder-scenario");
    for (nation, rows) in [("British", british), ("French", french)] {
        for row in rows.split(", ") {
            draft.sides[0].units[0].profile = Some(format!("{nation} {row}"));
            rules::Scenario::new(draft.clone()).unwrap();
        }
    }
    let library =
        "crossroads la-haye-sainte la-haye-sainte-black-powder paunsdorf bladensburg hoovers-gap mcphersons-ridge";
    library.split(' ').for_each(|name| assert!(scenarios::built_in(name).is_some(), "{name}"));
}
