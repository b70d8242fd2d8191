//! What sort of troops a word means, from "RHA" to "Chasseurs à cheval", and how good they are.

use super::{Arms, Phrase};
use crate::error::{advice, clipped};
use crate::roster::COMMANDER;
use crate::roster::cells::{self, choice, folded};
use rules::{Kind, Trait, Weapon};
use std::collections::BTreeSet;
use std::fmt;

const COMMANDERS: &str = "commander, general, gen, leader, hq, headquarters, officer, brigadier, marshal, marechal, \
                          cinc, c in c, goc, colonel, col, mg, bg, ltg, ltc, major, maj, captain, capt, cpt, lieutenant, \
                          lieut, dowodca, командир, генерал";
/// These outrank any word for troops, as in "Cavalry commander" and "Lt Gen Picton".
const RANKS: &str = "commander, hq, lt gen, lt general, lt col, lt colonel";
/// Regiments are named after officers, as in "Colonel General Hussars".
const REGIMENTS: &str = "regiment, regt, battalion, hussars, dragoons, cuirassiers";
const HIGHER_COMMANDS: &str = "brigade, bde, division, corps, army, command, staff";
const ARTILLERY: &str = "artiller*, artigl*, artyler*, arty, art, batter*, bateri*, bty, gun, cannon, howitzer, rha, \
                         rfa, ra, pdr, pounder, lb, rocket, артиллер*, батаре*";
const WAGONS: &str = "wagon, waggon, baggage, supply, supplies, train, caisson, convoy, tabor, обоз*";
const HORSED: &str = "horse, rha, cheval, reitende*, mounted, flying, cavalry, caballo, cavallo, konn*, конн*";
const HEAVY_CAVALRY: &str = "cuiras*, cuir, kurass*, kirasj*, coracer*, corazz*, carabinier*, karabinier*, drago*, \
                             life guard, horse guard, household, garde du corps, gendarme*, scots grey, \
                             grenadier a cheval, horse grenadier, chevalier, кирасир*, драгун*, кавалергард*";
const LIGHT_CAVALRY: &str = "hussar*, husar*, huzar*, ussar*, cossack, cosaque, kosak*, kossak*, kozac*, kozak*, chevau*, \
                             chevaux, cheveau*, szwolez*, mamel*, yeomanry, гусар*, казак*, казач*";
const LANCERS: &str = "lancer*, lancier*, lance, uhlan*, ulan*, ułan*, улан*";
const CAVALRY: &str = "cavalry, calvary, cav, cavalerie, kavallerie, caballeria, cavalleria, kawaleri*, jazda, horse, cheval, \
                       reiter*, zu pferd*, mounted, konn*, кавалери*, конн*";
const LIGHT: &str = "light, lt, lgt, leger*, leicht*, liger*, legger*, lekk*, легк*";
const HEAVY: &str = "heavy, hvy, hv, lourd*, schwer*, pesad*, ciezk*, тяжел*";
const RIFLEMEN: &str = "rifle, riflemen, sharpshooter, schutzen";
const SKIRMISHERS: &str = "skirmish*, voltig*, tirailleur, chasseur, jager*, jaeger*, cazador*, cacador*, grenz*, \
                           bersaglier*, ranger, woltyz*, strzelc*, егер*";
const INFANTRY: &str = "infant*, inf, fanteria, piechot*, foot, line, ligne, linie*, linea, fusil*, musket*, highland*, \
                        grenad*, granad*, guard, garde, militia, landwehr, reservist, volunteer, vols, zouave, \
                        marine, legion, regiment, regt, battalion, bn, regular, conscript, sapper, sapeur, engineer, pioneer, sepoy, \
                        пехот*, гренадер*, мушкетер*, ополчен*";
/// In America a regiment that goes only by its number and its state is of foot.
const STATES: &str = "ala*, ark*, conn*, del*, fla, florida, ga, georgia, ill*, ind*, iowa, kan*, ky, kentucky, la, louisiana, \
                      maine, md, maryland, mass*, mich*, minn*, miss*, mo, new, n y, ny, nj, nc, nh, ohio, pa, penn*, rhode, \
                      sc, tenn*, tex*, us, u s, va, virginia, vermont, vt, wis*, north carolina, south carolina";
const ELITE: &str = "elite, veteran, vet, crack, guard, garde, grenad*, superior, гвард*, гренадер*";
const RAW: &str = "raw, green, militia, landwehr, conscript, recruit, levy, untested, untried, poor, inferior, \
                   inexperienced, freshly raised, ополчен*";
const ORDINARY: &str =
    "ordinary, regular, trained, average, line, normal, standard, experienced, seasoned, steady, none";
/// These count only as a whole cell.
const CODES: &[(&str, &str)] = &[
    ("i", "infantry"),
    ("li", "light infantry"),
    ("light", "light infantry"),
    ("c", "cavalry"),
    ("lc", "light cavalry"),
    ("hc", "heavy cavalry"),
    ("a", "artillery"),
    ("fa", "foot artillery"),
    ("ha", "horse artillery"),
];

/// What the word for a type of troops tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::roster) struct Troops {
    /// None for a commander.
    pub kind: Option<Kind>,
    pub arms: Option<Arms>,
    pub quality: Option<Trait>,
    /// It gave only the arm, as "Cavalry" does.
    pub is_vague: bool,
}

impl Troops {
    fn of(kind: Option<Kind>) -> Self {
        Self { kind, arms: None, quality: None, is_vague: false }
    }

    pub fn read(text: &str) -> Option<Self> {
        if let Ok(kind) = choice(text, Kind::ALL) {
            return Some(Self::of(Some(kind)));
        }
        let code = CODES.iter().find(|(code, _)| *code == folded(text));
        let phrase = Phrase::new(code.map_or(text, |(_, words)| words));
        let has_rank = phrase.has_at(0, COMMANDERS) && !phrase.has(REGIMENTS);
        if is_lieutenant(&phrase) {
            return Some(Self::of(None));
        }
        let kind = kind(&phrase).filter(|_| !has_rank && !phrase.has(RANKS));
        let Some(kind) = kind else {
            return (phrase.has(COMMANDERS) || phrase.has(HIGHER_COMMANDS)).then_some(Self::of(None));
        };
        let arms = match kind {
            _ if kind.is_battery() && phrase.has("rocket") => Some(Arms::Rockets),
            _ if kind.is_battery() => Arms::of_battery(text),
            Kind::LightCavalry | Kind::HeavyCavalry => phrase.has(LANCERS).then_some(Arms::Lances),
            _ => phrase.has(RIFLEMEN).then_some(Arms::Plain(Weapon::Rifle)),
        };
        let is_vague = phrase.words().len() == 1 && phrase.has("caval*, cav, kavallerie, horse, art*, batter*, gun");
        Some(Self { kind: Some(kind), arms, quality: quality(&phrase), is_vague })
    }

    pub fn is_unit(text: &str) -> bool {
        Self::read(text).is_some_and(|troops| troops.kind.is_some()) && !Phrase::new(text).has(HIGHER_COMMANDS)
    }

    pub fn is_officer(text: &str) -> bool {
        let phrase = Phrase::new(text);
        let has_rank = phrase.has_at(0, COMMANDERS) || phrase.has_at(1, COMMANDERS) || is_lieutenant(&phrase);
        has_rank && Self::read(text).is_some_and(|troops| troops.kind.is_none())
    }

    /// The end of a sentence about a text that cannot be read.
    pub fn question(text: &str) -> String {
        let known: Vec<&str> = Kind::ALL.iter().map(|kind| kind.name()).chain([COMMANDER]).collect();
        format!("\"{}\" is not known. {}", clipped(text), advice(text, &known))
    }

    pub fn choices() -> Vec<Self> {
        let mut choices: Vec<Self> = Kind::ALL.iter().copied().map(Some).chain([None]).map(Self::of).collect();
        choices.extend(["Grenadiers", "Militia", "Rifles", "Lancers", "Rockets"].into_iter().filter_map(Self::read));
        choices
    }
}

/// It reads back as the same.
impl fmt::Display for Troops {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = self.kind.map_or(COMMANDER.to_owned(), |kind| kind.to_string());
        let more = [self.arms.map(|arms| arms.to_string()), self.quality.map(|quality| quality.name().to_lowercase())];
        f.pad(&[kind].into_iter().chain(more.into_iter().flatten()).collect::<Vec<_>>().join(", "))
    }
}

/// The more telling words come first: "Horse Artillery" is no cavalry, and "Light Dragoons" are not heavy.
fn kind(phrase: &Phrase) -> Option<Kind> {
    let is_mounted = [HEAVY_CAVALRY, LIGHT_CAVALRY, LANCERS, CAVALRY].iter().any(|terms| phrase.has(terms));
    let is_on_foot = phrase.has("dismounted, on foot, a pied, mounted infantry, foot dragoon");
    Some(if phrase.has(WAGONS) && !phrase.has("batter*, bty, escort") {
        Kind::Wagon
    } else if phrase.has(ARTILLERY) {
        let is_horsed = phrase.has(HORSED) || (phrase.has("rocket") && !phrase.has("foot"));
        if is_horsed { Kind::HorseArtillery } else { Kind::FootArtillery }
    } else if is_mounted && !is_on_foot {
        let is_heavy = phrase.has(HEAVY) || (phrase.has(HEAVY_CAVALRY) && !phrase.has(LIGHT));
        if is_heavy { Kind::HeavyCavalry } else { Kind::LightCavalry }
    } else if phrase.has(SKIRMISHERS)
        || (is_mounted && is_on_foot)
        || (phrase.has(RIFLEMEN) && !phrase.has("line, infant*"))
    {
        Kind::LightInfantry
    } else if phrase.has(INFANTRY)
        || (phrase.has_at(1, "st, nd, rd, th, d") && phrase.has_at(2, STATES))
        || (phrase.has(LIGHT) && !phrase.has(HIGHER_COMMANDS))
    {
        if phrase.has(LIGHT) { Kind::LightInfantry } else { Kind::Infantry }
    } else if phrase.has(HEAVY) && !phrase.has(HIGHER_COMMANDS) {
        Kind::HeavyCavalry
    } else {
        return None;
    })
}

/// "Lt John McLeod", but not "Lt Dragoons".
fn is_lieutenant(phrase: &Phrase) -> bool {
    let [first, name @ ..] = phrase.words() else { return false };
    let is_name = !name.is_empty() && !phrase.has("co, coy, compan*, troop") && !phrase.has(HIGHER_COMMANDS);
    first == "lt" && is_name && kind(&Phrase::new(&name.join(" "))).is_none()
}

fn quality(phrase: &Phrase) -> Option<Trait> {
    if phrase.has(RAW) || phrase.has("national guard, garde nationale") {
        Some(Trait::Raw)
    } else {
        (phrase.has(ELITE) && !phrase.has("dragoon guard, advance guard")).then_some(Trait::Elite)
    }
}

/// The traits that a word such as "Veteran" stands for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(in crate::roster) struct Quality(pub BTreeSet<Trait>);

impl Quality {
    pub fn read(text: &str) -> Option<Self> {
        if let Ok(traits) = cells::traits(text) {
            return Some(Self(traits));
        }
        let phrase = Phrase::new(text);
        let quality = quality(&phrase);
        (quality.is_some() || phrase.has(ORDINARY)).then(|| Self(quality.into_iter().collect()))
    }

    pub fn choices() -> Vec<Self> {
        [Self::default()].into_iter().chain(Trait::ALL.iter().map(|&one| Self([one].into()))).collect()
    }
}

impl fmt::Display for Quality {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<String> = self.0.iter().map(Trait::to_string).collect();
        f.pad(&if names.is_empty() { "Ordinary".to_owned() } else { names.join(", ") })
    }
}
