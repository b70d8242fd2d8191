//! What a tile probably is, from its name or its colour.

use super::{Meaning, Way};
use hexmap::{MAX_HEIGHT, Terrain};

const fn ground(terrain: Terrain) -> Meaning {
    Meaning::of_terrain(terrain)
}

/// The first that matches wins, so that "forest on grass" is woods.
const WORDS: &[(Meaning, &str)] = &[
    (Meaning::of_way(Way::Bridge), "bridge"),
    (Meaning::of_way(Way::Ford), "ford"),
    (Meaning::of_way(Way::Road), "road path track lane trail street highway"),
    (Meaning::of_way(Way::River), "river stream brook creek canal"),
    (ground(Terrain::Stronghold), "stronghold castle fort fortress citadel keep tower chateau farmhouse mill"),
    (ground(Terrain::Works), "works earthwork trench redoubt entrenchment sandpit quarry"),
    (ground(Terrain::Village), "village town city cities hamlet house building urban church hut settlement"),
    (ground(Terrain::Orchard), "orchard vineyard garden grove"),
    (ground(Terrain::Marsh), "marsh swamp bog fen wetland mud"),
    (ground(Terrain::Woods), "wood wooded woodland forest tree jungle pine copse"),
    (ground(Terrain::Water), "water ocean sea lake pond"),
    (Meaning { height: Some(2), ..ground(Terrain::Rough) }, "mountain peak cliff"),
    (Meaning::of_height(1), "hill ridge knoll highland"),
    (ground(Terrain::Rough), "rough rock rocky stone scrub bush rubble ruin cave heath"),
    (ground(Terrain::Field), "field farm farmland crop wheat corn cornfield rye"),
    (ground(Terrain::Open), "open grass grassland plain clear meadow dirt sand desert snow beach"),
];

/// None if no word of the name is known.
pub(super) fn from_name(name: &str) -> Option<Meaning> {
    let words = words(name);
    let level = words.windows(2).find(|pair| ["height", "elevation"].contains(&pair[0].as_str()));
    let level = level.and_then(|pair| pair[1].parse::<u8>().ok());
    let mut meaning = Meaning { height: level.map(|level| level.min(MAX_HEIGHT)), ..Meaning::NOTHING };
    for (known, spellings) in WORDS {
        if spellings.split(' ').any(|spelling| words.iter().any(|word| is_spelling_of(word, spelling))) {
            meaning.terrain = meaning.terrain.or(known.terrain);
            meaning.height = meaning.height.or(known.height);
            meaning.way = meaning.way.or(known.way);
        }
    }
    if meaning.way.is_some() {
        // A road across "water" or a "stone" bridge says what it looks like, and not what lies beside it.
        meaning.terrain = meaning.terrain.filter(|terrain| !matches!(terrain, Terrain::Water | Terrain::Rough));
    }
    (meaning != Meaning::NOTHING).then_some(meaning)
}

/// "deepWater_02" has the words deep, water and 02.
pub(super) fn words(name: &str) -> Vec<String> {
    let (mut spaced, mut previous) = (String::new(), ' ');
    for character in name.chars().take(200) {
        if (character.is_uppercase() && previous.is_lowercase()) || character.is_numeric() != previous.is_numeric() {
            spaced.push(' ');
        }
        spaced.extend(if character.is_alphanumeric() { character } else { ' ' }.to_lowercase());
        previous = character;
    }
    spaced.split_whitespace().take(12).map(str::to_owned).collect()
}

/// Allows a plural, and one slip in a long word.
fn is_spelling_of(word: &str, spelling: &str) -> bool {
    let may_be_slip =
        spelling.len() >= 7 && word.len().abs_diff(spelling.len()) <= 1 && word.starts_with(&spelling[..2]);
    word.strip_prefix(spelling).is_some_and(|ending| ["", "s", "es"].contains(&ending))
        || (may_be_slip && strsim::osa_distance(word, spelling) <= 1)
}

/// As maps are usually coloured. Channels run from 0 to 1.
pub(super) fn from_colour([red, green, blue]: [f32; 3]) -> Meaning {
    let (brightness, least) = (red.max(green).max(blue), red.min(green).min(blue));
    let saturation = (brightness - least) / brightness.max(0.01);
    let hue = (3_f32.sqrt() * (green - blue)).atan2(2.0 * red - green - blue).to_degrees().rem_euclid(360.0);
    ground(match hue {
        _ if saturation < 0.14 && brightness > 0.75 => Terrain::Open,
        _ if saturation < 0.14 => Terrain::Rough,
        175.0..265.0 => Terrain::Water,
        155.0..175.0 => Terrain::Marsh,
        70.0..155.0 if brightness < 0.56 => Terrain::Woods,
        70.0..155.0 => Terrain::Open,
        42.0..70.0 if saturation > 0.42 && brightness > 0.7 => Terrain::Field,
        18.0..70.0 if brightness < 0.62 => Terrain::Rough,
        18.0..70.0 => Terrain::Open,
        _ => Terrain::Village,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_read_by_whole_words() {
        for (name, meaning) in [
            ("deepWater_02", "Water"),
            ("grass-forest", "Woods"),
            ("moutain", "Rough, Height 2"),
            ("Wooded hills", "Woods, Height 1"),
            ("stone_bridge", "Bridge"),
            ("Height 3", "Height 3"),
        ] {
            assert_eq!(from_name(name).unwrap().to_string(), meaning);
        }
        assert_eq!(from_name("Oxford seal, fence"), None);
    }

    #[test]
    fn colours_are_read_as_on_a_map() {
        for (colour, terrain) in [
            ([0.2, 0.4, 0.9], Terrain::Water),
            ([0.13, 0.4, 0.13], Terrain::Woods),
            ([0.55, 0.8, 0.35], Terrain::Open),
            ([0.9, 0.8, 0.2], Terrain::Field),
            ([0.5, 0.5, 0.5], Terrain::Rough),
            ([0.7, 0.2, 0.15], Terrain::Village),
        ] {
            assert_eq!(from_colour(colour).terrain, Some(terrain));
        }
    }
}
