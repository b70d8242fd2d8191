//! The first byte chooses the rules and the dice. A line `?` stands for a legal order, chosen by the bytes after it.

#![no_main]

use libfuzzer_sys::fuzz_target;
use linstock_fuzz::{SKIRMISH, saved_and_opened};
use rules::{Dice, Game, Piece, RocketKind, RuleSetName, Scenario, Waiting};
use std::sync::{Arc, LazyLock};

static SCENARIOS: LazyLock<[Arc<Scenario>; 4]> = LazyLock::new(|| {
    std::array::from_fn(|index| {
        let mut draft = scenarios::scenario_from_str(SKIRMISH).unwrap();
        draft.rules = [RuleSetName::Hcg, RuleSetName::BlackPowder][index % 2];
        draft.options.rockets = [RocketKind::Chart, RocketKind::Walking][index / 2];
        Arc::new(Scenario::new(draft).unwrap())
    })
});

fuzz_target!(|bytes: &[u8]| {
    let [first, orders @ ..] = bytes else { return };
    let Ok(orders) = scenarios::decode(orders) else { return };
    let mut game = Game::new(SCENARIOS[usize::from(first % 4)].clone(), Dice::seeded((*first).into()));
    for line in orders.lines() {
        let before = game.view();
        if let Some(legal) = legal_line(&game, line) {
            game.command(&legal).unwrap();
        } else if game.command(line).is_err() {
            assert_eq!(game.view(), before, "a refused order changed the game");
        }
    }
    game.verify().unwrap();
    let opened = saved_and_opened(&game);
    assert_eq!((opened.view(), opened.waiting()), (game.view(), game.waiting()));
    assert_eq!(opened.log().len(), game.log().len());
});

fn legal_line(game: &Game, line: &str) -> Option<String> {
    let (&[b'?', piece, order, ..], Waiting::Order(side)) = (line.as_bytes(), game.waiting()) else { return None };
    let scenario = game.scenario();
    let pieces: Vec<Piece> =
        scenario.units_of(side).map(Piece::from).chain(scenario.commanders_of(side).map(Piece::from)).collect();
    let orders = game.situation().orders_for(pieces[usize::from(piece) % pieces.len()]);
    Some(orders[usize::from(order).checked_rem(orders.len())?].to_line(scenario))
}
