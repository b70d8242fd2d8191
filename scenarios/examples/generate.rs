//! Makes a scenario of an attack on a ridge, and gives the attacker battalions until he wins half of the games.
//!
//! `cargo run --example generate > ridge.ron`

use hexmap::{Board, Hex, Terrain};
use linstock_scenarios::scenario_to_string;
use rules::{Draft, Id, Kind, Level, ObjectiveDraft, Scenario, Simulation, Trial, UnitDraft};
use std::error::Error;

const RIDGE_ROW: i32 = 3;
const DEFENDERS: i32 = 3;
const GAMES: u32 = 20;

fn main() -> Result<(), Box<dyn Error>> {
    print!("{}", scenario_to_string(&fair_ridge()?)?);
    Ok(())
}

fn fair_ridge() -> Result<Draft, Box<dyn Error>> {
    for attackers in DEFENDERS..=3 * DEFENDERS {
        let draft = ridge(attackers);
        let scenario = Scenario::new(draft.clone()).map_err(|faults| faults[0].message.clone())?;
        let report = Simulation::new(scenario, Trial::new(GAMES, 1, [Level::Quick; 2])).run(|_| ());
        if 2 * report.wins[1] >= GAMES {
            return Ok(draft);
        }
    }
    Err("The ridge cannot be taken.".into())
}

fn ridge(attackers: i32) -> Draft {
    let mut draft = Draft::default();
    draft.title = "The ridge".to_owned();
    let board = Board::new(&draft.board);
    let crest = Hex::new(board.columns() / 2, RIDGE_ROW);
    draft.board.heights.extend(board.hexes().filter(|hex| hex.row() == RIDGE_ROW).map(|hex| (hex, 1)));
    draft.board.terrain.extend(Hex::new(1, RIDGE_ROW + 2).within(1).map(|hex| (hex, Terrain::Woods)));
    draft.objectives.push(ObjectiveDraft::new(crest));
    for (side, (count, row)) in draft.sides.iter_mut().zip([(DEFENDERS, RIDGE_ROW), (attackers, board.rows() - 1)]) {
        for place in 0..count {
            let at = Hex::new(crest.column() - count / 2 + place, row);
            side.units.push(UnitDraft::new(Id::new(format!("{}-{}", side.name, place + 1)), Kind::Infantry, at));
        }
    }
    draft
}

#[test]
fn it_makes_a_scenario_that_reads_back() {
    let draft = fair_ridge().unwrap();
    assert_eq!(linstock_scenarios::scenario_from_str(&scenario_to_string(&draft).unwrap()).unwrap(), draft);
    assert_eq!(Board::new(&draft.board).height(draft.objectives[0].at), 1);
}
