//! Random clicks, drags and keys on the whole window. Nothing may panic, and whatever results must save and reopen.
//!
//! `LINSTOCK_MONKEY=100..140` plays those seeds, each for longer.

mod hands;

use hands::Monkey;
use linstock_tests::Window;
use rules::Game;
use scenarios::Contents;
use std::ops::Range;
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicUsize, Ordering};

const STARTS: [fn() -> Window; 5] = [
    Window::new,
    || Window::open("crossroads"),
    || Window::open(BLACK_POWDER),
    || Window::playing("la-haye-sainte"),
    || Window::playing(BLACK_POWDER),
];
const BLACK_POWDER: &str = "la-haye-sainte-black-powder";
const DEEDS_BETWEEN_CHECKS: usize = 25;

/// On any thread, since the window outlives a panic in the background.
static PANICS: AtomicUsize = AtomicUsize::new(0);

/// The seeds, and the deeds for each.
fn plan() -> (Range<u64>, usize) {
    let Ok(asked) = std::env::var("LINSTOCK_MONKEY") else { return (0..STARTS.len() as u64, 75) };
    let (first, end) = asked.split_once("..").expect("a range of seeds");
    (first.parse().unwrap()..end.parse().unwrap(), 500)
}

fn assert_saves_and_reopens(window: &Window) {
    if let Some(draft) = window.app().draft() {
        let text = scenarios::scenario_to_string(draft).unwrap();
        assert_eq!(scenarios::scenario_to_string(&scenarios::scenario_from_str(&text).unwrap()).unwrap(), text);
    }
    if let Some(game) = window.app().game() {
        let text = scenarios::game_to_string(&game.to_saved()).unwrap();
        let path = window.folder().join("check.ron");
        std::fs::write(&path, &text).unwrap();
        let Contents::Game(saved) = scenarios::open(&path).unwrap().contents else {
            panic!("a game reopened as a scenario")
        };
        let again = Game::from_saved(*saved).unwrap();
        assert_eq!(scenarios::game_to_string(&again.to_saved()).unwrap(), text);
    }
}

#[test]
fn random_input_breaks_nothing() {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        PANICS.fetch_add(1, Ordering::Relaxed);
        usual_hook(info);
    }));
    let ((seeds, deeds), mut failed) = (plan(), Vec::new());
    for seed in seeds {
        let before = PANICS.load(Ordering::Relaxed);
        let mut monkey = Monkey::new(STARTS[seed as usize % STARTS.len()](), seed);
        let play = || {
            for _ in 0..deeds / DEEDS_BETWEEN_CHECKS {
                (0..DEEDS_BETWEEN_CHECKS).for_each(|_| monkey.act());
                assert_saves_and_reopens(&monkey.window);
                monkey.assert_kept_to_its_folder();
            }
        };
        if panic::catch_unwind(AssertUnwindSafe(play)).is_err() || PANICS.load(Ordering::Relaxed) > before {
            eprintln!("Seed {seed} ended with {:#?}", &monkey.deeds[monkey.deeds.len().saturating_sub(12)..]);
            failed.push(seed);
        }
    }
    assert!(failed.is_empty(), "seeds {failed:?}");
}
