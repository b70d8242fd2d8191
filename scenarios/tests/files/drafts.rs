//! Drafts that make no sense, which every writer must still bring back as they were.

use hexmap::{Edge, Hex, Hexside, Inches, Obstacle, Terrain};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng, seq::IndexedRandom};
use rules::{Draft, Id, Kind, SideDraft, SideName, UnitDraft};

/// The built-in scenarios, and then `count` random drafts.
pub fn drafts(count: usize) -> impl Iterator<Item = Draft> {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let built_in = linstock_scenarios::built_ins().iter().map(|scenario| scenario.draft());
    built_in.chain((0..count).map(move |_| nonsense(&mut random)))
}

fn text(random: &mut ChaCha8Rng) -> String {
    let scraps = [
        "\"",
        "\\",
        "\n",
        "\r\n",
        " ",
        "\t",
        "\0",
        "'",
        "//",
        "/*",
        "(",
        "]",
        ",",
        ":",
        "é",
        "e\u{301}",
        "用",
        "\u{a0}",
        "\u{feff}",
        "\u{202e}",
        "r#\"",
        "B2",
        "None",
        "\u{1a}",
        "=1+1 <b>&",
        "]]>",
        "\u{ffff}",
    ];
    (0..random.random_range(0..8)).map(|_| *scraps.choose(random).unwrap()).collect()
}

fn nonsense(random: &mut ChaCha8Rng) -> Draft {
    let hex = |random: &mut ChaCha8Rng| Hex::new(random.random_range(0..40), random.random_range(-1..40));
    let mut draft = Draft::default();
    (draft.title, draft.briefing, draft.first) = (text(random), text(random), Some(SideName::new(text(random))));
    (draft.board.columns, draft.turns) = (random.random_range(0..30), random.random_range(0..3));
    draft.board.hex_inches = Inches(random.random_range(0.25..12.0));
    for _ in 0..random.random_range(0..60) {
        draft.board.terrain.insert(hex(random), *Terrain::ALL[..3].choose(random).unwrap());
        draft.board.heights.insert(hex(random), random.random());
        draft.board.labels.insert(hex(random), text(random));
        draft.board.hexsides.insert(Hexside::between(hex(random), hex(random)), Obstacle::Wall);
        draft.board.fords.insert(hex(random));
        draft.board.rivers.push(hex(random).line_to(hex(random)).filter(|hex| hex.has_name()).collect());
        draft.board.roads.push((0..random.random_range(0..30)).map(|_| hex(random)).collect());
        draft.house_rules.insert(text(random), random.random());
    }
    draft.sides = (0..random.random_range(0..4)).map(|_| SideDraft::new(&text(random), Edge::West)).collect();
    for side in &mut draft.sides {
        let mut unit = UnitDraft::new(Id::new(text(random)), Kind::Infantry, hex(random));
        (unit.name, unit.red) = (Some(text(random)), random.random());
        side.units = vec![unit; random.random_range(0..3)];
    }
    draft
}
