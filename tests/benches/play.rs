//! Laying out and tessellating a whole frame of the Play tab, in the middle of La Haye Sainte.

use divan::Bencher;
use egui::Key;
use linstock_tests::Frames;
use rules::{Dice, Game, Order, Scenario, Waiting};

fn main() {
    divan::main();
}

/// Turn 5, with every arrival on the table and a long log, since each unit has fired whenever it could.
fn middle_of_the_battle() -> Frames {
    let scenario = Scenario::new(scenarios::built_in("la-haye-sainte").unwrap().draft()).unwrap();
    let mut game = Game::new(scenario, Dice::seeded(1));
    while game.view().turn < 5 && matches!(game.waiting(), Waiting::Order(_)) {
        let shot = game.situation().legal_orders().into_iter().find(|order| matches!(order, Order::Fire { .. }));
        game.order(&shot.unwrap_or(Order::End)).unwrap();
    }
    let mut frames = Frames::default();
    let path = frames.folder().join("game.ron");
    scenarios::save_game(&path, &game.to_saved()).unwrap();
    frames.app.open(&path);
    (0..60).for_each(|_| frames.frame([]));
    frames
}

#[divan::bench(sample_count = 300)]
fn nothing_selected(bencher: Bencher) {
    let mut frames = middle_of_the_battle();
    bencher.bench_local(|| frames.frame([]));
}

/// A battery's card, moves and bands, and the card of a shot with its odds.
#[divan::bench(sample_count = 300)]
fn aiming_a_battery(bencher: Bencher) {
    let mut frames = middle_of_the_battle();
    let situation = frames.app.game().unwrap().situation();
    let mut able = situation.scenario().units().filter(|&unit| !situation.orders_for(unit).is_empty());
    let presses = able.position(|unit| situation.scenario()[unit].kind.is_battery()).unwrap() + 1;
    vec![Key::N; presses].into_iter().chain([Key::T]).for_each(|key| frames.press(key));
    (0..60).for_each(|_| frames.frame([]));
    bencher.bench_local(|| frames.frame([]));
}
