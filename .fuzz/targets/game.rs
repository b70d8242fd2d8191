#![no_main]

use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use linstock_fuzz::{edit, play_on, saved_and_opened};
use rules::Game;
use scenarios::Contents;

fuzz_target!(|bytes: &[u8]| {
    scenarios::read_page(bytes).ok();
    let Ok(Contents::Game(saved)) = scenarios::from_bytes(bytes) else { return };
    let Ok(mut game) = Game::from_saved(*saved) else { return };
    game.verify().ok();
    game.seen_by(rules::Viewer::Umpire).view_after(game.log().len() / 2);
    play_on(&mut game.play_on_from(game.entry_count() - 1, 1), 3);
    game.undo().and_then(|()| game.redo()).ok();
    play_on(&mut game, 6);
    if bytes.len().is_multiple_of(8) {
        assert_eq!(saved_and_opened(&game).view(), game.view());
    }
});

fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| { edit(data, size, most, seed) });
