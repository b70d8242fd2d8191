//! Why an order is worth giving. It becomes words only when somebody asks for a hint.

use crate::base::{EventIx, UnitIx};
use crate::scenario::Scenario;
use hexmap::Hex;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum Reason {
    Whim,
    NothingMore,
    Deploys(Option<Hex>),
    BestShot(UnitIx),
    MayRout(UnitIx),
    Finishes(UnitIx),
    Bombards(Hex),
    ClosesToFire(UnitIx),
    GainsFieldOfFire,
    ChargesFlank(UnitIx),
    Charges(UnitIx),
    Helps(UnitIx),
    Takes(Hex),
    /// On an objective, or with none on the enemy.
    Advances(Option<Hex>),
    TakesCover,
    Withdraws,
    Faces(UnitIx),
    Repositions,
    FormsSquare,
    FormsToMarch,
    FormsToFight,
    Rallies(UnitIx),
    StandsBy(UnitIx),
    Inspires(UnitIx),
    FreeShot,
    Recalls,
    StandsFirm,
    Countercharges(UnitIx),
    RalliesNow(UnitIx),
    KeepsUp,
    Leaves,
    SetsOff(EventIx),
}

impl Reason {
    pub fn words(self, scenario: &Scenario) -> String {
        let name = |unit: UnitIx| scenario.name_of(unit);
        let place = |hex: Hex| scenario.draft().hex_name(hex);
        match self {
            Self::Whim => "It was picked at random.".to_owned(),
            Self::NothingMore => "No further order would gain anything.".to_owned(),
            Self::Deploys(Some(goal)) => format!("This is a better place from which to fight for {}.", place(goal)),
            Self::Deploys(None) => "This is a better place from which to meet the enemy.".to_owned(),
            Self::BestShot(unit) => format!("A shot at {} is the best use of its fire.", name(unit)),
            Self::MayRout(unit) => format!("One more hit routs {}.", name(unit)),
            Self::Finishes(unit) => format!("{} cannot stand another blow, and would be gone for good.", name(unit)),
            Self::Bombards(hex) => {
                format!(
                    "The enemy about {} make the best mark, and no friend is in much danger.",
                    scenario.board().name(hex)
                )
            }
            Self::ClosesToFire(unit) => format!("From there it has a better shot at {}.", name(unit)),
            Self::GainsFieldOfFire => "From there it will have a better shot next turn.".to_owned(),
            Self::ChargesFlank(unit) => format!("It takes {} in the flank.", name(unit)),
            Self::Charges(unit) => format!("It should get the better of {} hand to hand.", name(unit)),
            Self::Helps(unit) => format!("Its weight may turn the fight against {}.", name(unit)),
            Self::Takes(hex) => format!("That secures {}.", place(hex)),
            Self::Advances(Some(goal)) => format!("It is needed at {}.", place(goal)),
            Self::Advances(None) => "No objective needs it, so it closes with the enemy.".to_owned(),
            Self::TakesCover => "It is in cover there.".to_owned(),
            Self::Withdraws => "It is too exposed where it stands.".to_owned(),
            Self::Faces(unit) => format!("That brings {} into its front.", name(unit)),
            Self::Repositions => "It is better placed there for the fighting to come.".to_owned(),
            Self::FormsSquare => "Enemy cavalry are within reach of a charge.".to_owned(),
            Self::FormsToMarch => "It has ground to cover, and moves better so.".to_owned(),
            Self::FormsToFight => "The enemy is near, and it fights better so.".to_owned(),
            Self::Rallies(unit) => format!("From there he can rally {}.", name(unit)),
            Self::StandsBy(unit) => format!("From there he can reach {} if it runs.", name(unit)),
            Self::Inspires(unit) => format!("He adds his weight to the melee of {}.", name(unit)),
            Self::FreeShot => "The shot costs nothing, and a better one may not come.".to_owned(),
            Self::Recalls => "Blown cavalry are safer further back.".to_owned(),
            Self::Countercharges(unit) => format!("It fights better if it meets {} at the charge.", name(unit)),
            Self::RalliesNow(unit) => format!("His orders are given, and {} needs a casualty off.", name(unit)),
            Self::KeepsUp => "From there his next orders lose least to distance.".to_owned(),
            Self::Leaves => "It is worth more off the table, by the exit, than on it.".to_owned(),
            Self::SetsOff(event) => {
                format!("Now is the time: {}.", scenario.draft().effects_words(&scenario.draft().events[event].then))
            }
            Self::StandsFirm => "It is in little danger where it stands.".to_owned(),
        }
    }
}
