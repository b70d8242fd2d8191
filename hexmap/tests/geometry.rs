//! B1 and B4 to B6, with expected values taken from the rules.

use linstock_hexmap::{Arm, Board, BoardDraft, Direction, Edge, Hex, Inches, Point, Scale, Terrain, WayHome};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

fn hex(name: &str) -> Hex {
    name.parse().unwrap()
}

#[test]
fn g5_touches_the_six_hexes_that_b1_names() {
    let names: Vec<String> = hex("G5").neighbours().map(|(_, hex)| hex.to_string()).collect();
    assert_eq!(names, ["G4", "H4", "H5", "G6", "F5", "F4"]);
}

#[test]
fn names_forgive_case_and_spaces_and_refuse_the_rest() {
    assert_eq!(hex(" aa 6 "), Hex::new(26, 5));
    assert_eq!(Hex::new(199, 199).to_string(), "GR200");
    for bad in ["", "G", "5", "5G", "G5G", "G-1", "Ж5", "ZZZZZZZZZZ1", "A99999999999"] {
        assert!(bad.parse::<Hex>().is_err(), "{bad}");
    }
}

#[test]
fn a_front_holds_three_neighbours_and_its_borders() {
    let unit = hex("G5");
    for facing in Direction::ALL {
        assert_eq!(unit.neighbours().filter(|&(_, hex)| unit.has_in_wedge(facing, hex)).count(), 3);
    }
    assert!(unit.has_in_wedge(Direction::S, hex("I6")));
    assert!(!unit.has_in_wedge(Direction::S, hex("I5")));
    for other in unit.within(4) {
        assert_eq!(unit.wedges_holding(other), Direction::ALL.map(|facing| unit.has_in_wedge(facing, other)));
    }
}

#[test]
fn turning_is_clockwise_and_mirroring_swaps_east_and_west() {
    assert_eq!(hex("G4").turned_about(hex("G5"), 1), hex("H4"));
    assert_eq!(hex("H4").mirrored_about(hex("G9")), hex("F4"));
}

#[test]
fn a_distance_rounds_half_up_and_is_at_least_one() {
    let hexes = |inches: f64, per_hex: f64| Scale(Inches(per_hex)).hexes(Inches(inches));
    assert_eq!([hexes(3.0, 2.0), hexes(6.0, 4.0), hexes(5.0, 4.0), hexes(1.0, 12.0)], [2, 2, 1, 1]);
}

#[test]
fn a_line_along_a_hexside_crosses_neither_hex() {
    let crossed = Scale(Inches(2.0)).crossed(hex("C6").centre(), hex("E6").centre());
    assert_eq!(crossed.as_slice(), [hex("C6"), hex("E6")]);
}

#[test]
fn a_tie_goes_to_the_farther_hex_and_then_to_the_right() {
    let scale = Scale(Inches(2.0));
    let midway = |a: &str, b: &str| -> Point { (hex(a).centre() + hex(b).centre()) * 0.5 };
    assert_eq!(scale.hex_at(midway("G5", "G6"), hex("G11")), hex("G5"));
    assert_eq!(scale.hex_at(midway("J5", "J6"), hex("C6")), hex("J6"));
    assert_eq!(scale.hex_at(midway("F5", "F6"), hex("K6")), hex("F5"));
}

#[test]
fn sight_is_mutual_and_survives_turning_and_mirroring() {
    let centre = hex("K11");
    let field: Vec<Hex> = centre.within(7).collect();
    let mut random = ChaCha8Rng::seed_from_u64(5);
    for _ in 0..40 {
        let ground: Vec<(Hex, bool, u8)> =
            field.iter().map(|&hex| (hex, random.random_bool(0.15), random.random_range(0..10) / 4)).collect();
        let board_under = |place: &dyn Fn(Hex) -> Hex| {
            let mut draft = BoardDraft::default();
            (draft.columns, draft.rows) = (21, 21);
            draft.terrain = ground.iter().filter(|cell| cell.1).map(|cell| (place(cell.0), Terrain::Woods)).collect();
            draft.heights = ground.iter().map(|cell| (place(cell.0), cell.2)).collect();
            Board::new(&draft)
        };
        let turn = |hex: Hex| hex.turned_about(centre, 1);
        let mirror = |hex: Hex| hex.mirrored_about(centre);
        let (plain, turned, mirrored) = (board_under(&|hex| hex), board_under(&turn), board_under(&mirror));
        let units: Vec<Hex> = field.iter().copied().filter(|_| random.random_bool(0.08)).collect();
        for _ in 0..200 {
            let [a, b] = [(); 2].map(|()| field[random.random_range(0..field.len())]);
            let sees = |board: &Board, place: &dyn Fn(Hex) -> Hex, from, to| {
                board.sight(place(from), place(to), |hex| units.iter().any(|&unit| place(unit) == hex)).is_some()
            };
            let clear = sees(&plain, &|hex| hex, a, b);
            assert_eq!(sees(&plain, &|hex| hex, b, a), clear, "{a} {b}");
            assert_eq!(sees(&turned, &turn, a, b), clear, "{a} {b}");
            assert_eq!(sees(&mirrored, &mirror, a, b), clear, "{a} {b}");
        }
    }
}

#[test]
fn sight_along_a_hexside_is_blocked_only_by_both_of_its_hexes() {
    for (woods, is_clear) in [(&["D5"][..], true), (&["D6"], true), (&["D5", "D6"], false)] {
        let mut draft = BoardDraft::default();
        draft.terrain = woods.iter().map(|name| (hex(name), Terrain::Woods)).collect();
        for (from, to) in [("C6", "E6"), ("E6", "C6")] {
            assert_eq!(Board::new(&draft).sight(hex(from), hex(to), |_| false).is_some(), is_clear, "{woods:?}");
        }
    }
}

#[test]
fn a_place_takes_its_own_label_before_one_beside_it() {
    let mut board = BoardDraft::default();
    board.labels.extend([(hex("G4"), "Mill".to_owned()), (hex("G5"), "Farm".to_owned())]);
    let names = ["G5", "G6", "G7"].map(|name| board.place_name(hex(name)));
    assert_eq!(names, [Some("Farm (G5)".to_owned()), Some("Farm (G6)".to_owned()), None]);
}

#[test]
fn the_way_home_from_one_hex_is_the_same_as_when_all_are_known() {
    let mut random = ChaCha8Rng::seed_from_u64(7);
    for edge in Edge::ALL {
        let mut draft = BoardDraft::default();
        draft.terrain =
            Board::new(&draft).hexes().filter(|_| random.random_bool(0.3)).map(|at| (at, Terrain::Water)).collect();
        let (board, edges) = (Board::new(&draft), [edge]);
        let from_all = WayHome::new(&board, Arm::Infantry, &edges, None, |_| false);
        for from in board.hexes() {
            let from_one = WayHome::new(&board, Arm::Infantry, &edges, Some(from), |_| false);
            let [all, one] = [&from_all, &from_one]
                .map(|way| std::iter::successors(Some(from), |&at| way.next(at, Hex::row)).collect::<Vec<_>>());
            assert_eq!((from_one.distance(from), one), (from_all.distance(from), all), "{from} to {edge}");
        }
    }
}
