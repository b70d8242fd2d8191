//! The promised functions and fields, with their types. The compiler checks these: there is nothing to run.

use hexmap::{BoardDraft, Direction, Hex, Hexside};
use rules::*;
use scenarios::{BuiltIn, Contents, FileError, Fingerprint, Opened};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

macro_rules! functions {
    ($($function:path: $signature:ty;)*) => { $(const _: $signature = $function;)* };
}

macro_rules! fields {
    ($($owner:ty { $($field:ident: $kind:ty),* })*) => {
        $($(const _: fn($owner) -> $kind = |owner| owner.$field;)*)*
    };
}

type Given = Result<(), Refusal>;
type Filed<T> = Result<T, FileError>;

functions! {
    Hex::new: fn(i32, i32) -> Hex;
    Hex::column: fn(Hex) -> i32;
    Hex::row: fn(Hex) -> i32;
    Hex::neighbour: fn(Hex, Direction) -> Hex;
    Hex::distance: fn(Hex, Hex) -> i32;
    Hexside::hexes: fn(Hexside) -> (Hex, Hex);
    Direction::opposite: fn(Direction) -> Direction;
    BoardDraft::contains: fn(&BoardDraft, Hex) -> bool;

    Draft::problems: fn(&Draft) -> Vec<Problem>;
    UnitDraft::name: fn(&UnitDraft) -> &str;
    CommanderDraft::name: fn(&CommanderDraft) -> &str;
    Id::matches: fn(&Id, &str) -> bool;
    Colour::rgb: fn(&Colour) -> Option<[u8; 3]>;
    Scenario::draft: fn(&Scenario) -> &Draft;
    Scenario::piece: fn(&Scenario, &str) -> Option<Piece>;
    Scenario::name_of: fn(&Scenario, Piece) -> &str;
    Scenario::side_of: fn(&Scenario, Piece) -> Side;
    Side::enemy: fn(Side) -> Side;
    UnitIx::index: fn(UnitIx) -> usize;

    Game::new: fn(Arc<Scenario>, Dice) -> Game;
    Game::prompt: fn(&Game) -> Option<Prompt>;
    Game::log: fn(&Game) -> &[LogLine];
    Game::order: fn(&mut Game, &Order) -> Given;
    Game::give_face: fn(&mut Game, &str) -> Given;
    Game::reseed: fn(&mut Game, u64);
    Game::note: fn(&mut Game, Option<Side>, &str);
    Game::can_undo: fn(&Game) -> bool;
    Game::can_redo: fn(&Game) -> bool;
    Game::undo: fn(&mut Game) -> Given;
    Game::redo: fn(&mut Game) -> Given;
    Game::from_saved: fn(SavedGame) -> Result<Game, BadGame>;
    SavedGame::scenario: fn(&SavedGame) -> &Draft;
    Dice::real: fn() -> Dice;
    Die::faces: fn(Die) -> std::ops::RangeInclusive<u8>;
    Waiting::acting: fn(Waiting) -> Option<Side>;
    Waiting::name: fn(Waiting) -> &'static str;
    Order::piece: fn(&Order) -> Option<Piece>;
    Order::target: fn(&Order) -> Option<UnitIx>;
    Situation::view: fn(&Situation) -> View;
    Situation::legal_orders: fn(&Situation) -> Vec<Order>;
    Situation::orders_for: fn(&Situation, Piece) -> Vec<Order>;
    Landing::hex: fn(Landing) -> Option<Hex>;
    Marks::has: fn(Marks, Mark) -> bool;
    Rule::title: fn(Rule) -> &'static str;

    Computer::decide: fn(&mut Computer, &Decision, &AtomicBool) -> Option<Advice>;
    Decision::side: fn(&Decision) -> Side;
    Advice::reason: fn(&Advice, &Scenario) -> String;
    Action::to_line: fn(&Action, &Scenario) -> String;
    Simulation::cancel: fn(&Simulation);
    Report::played: fn(&Report) -> u32;
    Report::mean_turns: fn(&Report) -> f64;

    scenarios::open: fn(&Path) -> Filed<Opened>;
    scenarios::from_bytes: fn(&[u8]) -> Filed<Contents>;
    scenarios::save_scenario: fn(&Path, &Draft) -> Filed<Fingerprint>;
    scenarios::save_game: fn(&Path, &SavedGame) -> Filed<Fingerprint>;
    scenarios::built_ins: fn() -> &'static [BuiltIn];
    BuiltIn::draft: fn(&BuiltIn) -> Draft;
    BuiltIn::text: fn(&BuiltIn) -> &'static str;
    Contents::draft: fn(&Contents) -> &Draft;
    Contents::save: fn(&Contents, &Path) -> Filed<Fingerprint>;
    FileError::cause: fn(&FileError) -> &str;
    FileError::line: fn(&FileError) -> Option<usize>;
}

fields! {
    Problem { severity: Severity, message: String }
    Dice { seed: u64, real: [bool; 2] }
    Refusal { rule: Option<Rule>, reason: String }
    Prompt { question: Question, text: String, rule: Rule }
    LogLine { text: String, detail: String, rule: Option<Rule>, side: Option<Side>, turn: u32 }
    View { turn: u32, active: Option<Side>, score: [i32; 2], objectives: Vec<Option<Side>>, fights: Vec<(UnitIx, UnitIx)> }
    UnitView { men_lost: u32, officer_wounds: u8, case_rounds: u32 }
    DiceCall { count: usize, purpose: &'static str }
    Odds { lands: BTreeMap<Landing, f64> }
    Possibility { units: Vec<(UnitIx, UnitView)>, commanders: Vec<(CommanderIx, CommanderView)> }
    Trial { games: u32, seed: u64, players: [Level; 2], threads: usize }
    Opened { path: Option<PathBuf>, warnings: Vec<FileError> }
    BuiltIn { name: &'static str, summary: &'static str }
}

// Typed orders, the legality check and the board.
functions! {
    Situation::check: fn(&Situation, &Order) -> Result<Preview, Refusal>;
    Situation::sees: fn(&Situation, Hex, Hex) -> bool;
    Scenario::board: fn(&Scenario) -> &hexmap::Board;
    hexmap::Board::terrain: fn(&hexmap::Board, Hex) -> hexmap::Terrain;
    hexmap::Board::height: fn(&hexmap::Board, Hex) -> u8;
    hexmap::Board::hexside: fn(&hexmap::Board, Hex, Direction) -> Option<hexmap::Obstacle>;
    Task::new: fn(UnitIx) -> Task;
}

fields! {
    Preview { order: Order, rule: Rule, path: Vec<Hex>, chance: Option<f64> }
    View { board: Arc<hexmap::Board> }
}
