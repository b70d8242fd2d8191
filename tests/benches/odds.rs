//! The time and memory that odds take, on a 2x2 table with a unit in every hex but those in the line of fire.

use divan::{AllocProfiler, Bencher};
use hexmap::Hex;
use rules::{CommanderDraft, Detail, Dice, Draft, Game, Id, Kind, Order, RocketKind, Scenario, Trait, UnitDraft};

#[global_allocator]
static ALLOCATOR: AllocProfiler = AllocProfiler::system();

fn main() {
    divan::main();
}

/// Blue's battery at G1 has a clear lane to Red's line at G6, and Blue's cavalry at H4 can charge it.
fn crowded(rockets: RocketKind) -> Game {
    let mut draft = Draft::default();
    draft.first = Some(draft.sides[0].name.clone());
    (draft.options.panic, draft.options.case_shot, draft.options.rockets) = (true, true, rockets);
    for hex in (0..13).flat_map(|column| (0..11).map(move |row| Hex::new(column, row))) {
        let name = hex.to_string();
        let kind = match name.as_str() {
            "G2" | "G3" | "G4" | "G5" => continue,
            "G1" => Kind::HorseArtillery,
            "H4" => Kind::HeavyCavalry,
            _ => Kind::Infantry,
        };
        let mut unit = UnitDraft::new(Id::new(name), kind, hex);
        unit.traits.extend(kind.is_battery().then_some(Trait::Rockets));
        draft.sides[usize::from(hex.row() > 4)].units.push(unit);
    }
    draft.sides[1].commanders.push(CommanderDraft::new(Id::new("general"), Hex::new(6, 5)));
    Game::new(Scenario::new(draft).unwrap(), Dice::seeded(1))
}

fn time(bencher: Bencher, rockets: RocketKind, line: &str, detail: Detail) {
    let game = crowded(rockets);
    let (order, situation) = (Order::parse(line, game.scenario()).unwrap(), game.situation());
    bencher.bench(|| situation.odds(&order, detail).unwrap());
}

/// As the window asks for them.
#[divan::bench(args = ["fire G1 G6", "charge H4 G6", "rocket G1 G6", "case G1 G6"], sample_count = 20)]
fn results(bencher: Bencher, line: &str) {
    time(bencher, RocketKind::Chart, line, Detail::Results);
}

#[divan::bench(args = [6, 10], sample_count = 5)]
fn walking_rocket(bencher: Bencher, legs: u32) {
    time(bencher, RocketKind::Walking, &format!("rocket G1 G6 legs {legs}"), Detail::Full);
}

/// As `linstock odds` asks for them, men and officers too.
#[divan::bench(sample_count = 5)]
fn case_in_full(bencher: Bencher) {
    time(bencher, RocketKind::Chart, "case G1 G6", Detail::Full);
}
