//! Made-up place names.

use super::ground::Stage;
use hexmap::{BoardDraft, Terrain};
use rand::RngExt;
use rand::seq::SliceRandom;

/// How names are put together in one country. `{}` stands for the name.
struct Tongue {
    stems: &'static str,
    endings: &'static str,
    farm: &'static str,
}

const TONGUES: [Tongue; 3] = [
    Tongue {
        stems: "Ash Brad Cold Dun Elm Fair Glen Hart Kings Lang Mar Nor Oak Pen Red Stan Thorn Wal Whit Win Bram Hol",
        endings: "ton by ley field wick bury stead worth ham well combe dale thorpe cote hurst mere den stow",
        farm: "{} Farm",
    },
    Tongue {
        stems: "Alten Birken Dorn Eichen Falken Grün Hohen Kirch Linden Mühl Neu Ober Rosen Schön Tannen Wald Lauter Stein",
        endings: "dorf bach heim au feld hausen berg rode stedt hain thal brunn walde kamp ried born weiler beck",
        farm: "Gut {}",
    },
    Tongue {
        stems: "Beau Belle Cham Fleur Gen Haute Ligne Mont Neuf Plan Roche Sau Val Ver Bois Clair Mar Fon Aube Tour",
        endings: "ville mont court val lieu champ pré fort bourg vaux rive bray lay nay sart gny ray celles",
        farm: "Ferme de {}",
    },
];

/// Gives every label of the board a different name, all in one tongue.
pub(super) fn name_places(board: &mut BoardDraft, seed: u64) {
    let mut dice = Stage::Names.dice(seed);
    let tongue = &TONGUES[usize::from(dice.random::<u8>()) % TONGUES.len()];
    let [stems, endings] = [tongue.stems, tongue.endings].map(|words| {
        let mut words: Vec<&str> = words.split(' ').collect();
        words.shuffle(&mut dice);
        words
    });
    for (index, (hex, label)) in board.labels.iter_mut().enumerate() {
        // Stem and ending both change from one place to the next, and no pair comes twice.
        let (stem, round) = (index % stems.len(), index / stems.len());
        let mut name = format!("{}{}", stems[stem], endings[(stem + round) % endings.len()]);
        if round >= endings.len() {
            name = format!("{name} {}", round / endings.len() + 1);
        }
        let is_farm = board.terrain.get(hex) == Some(&Terrain::Stronghold);
        *label = if is_farm { tongue.farm.replace("{}", &name) } else { name };
    }
}
