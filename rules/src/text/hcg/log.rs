//! HCG's events in words.

use crate::base::{Cnc, Die, Mark, Roll, Rule, Side, counted};
use crate::hcg::{
    Blow, FireModifier, HcgEvent, HcgPosition, Hit, MeleeModifier, Occasion, Rally, RoutCause, Shot, Volley, cnc_die,
    melee, turn,
};
use crate::scenario::{Scenario, Trait};
use crate::text::cue::Cue;
use crate::text::log_line::LineKind::{Action, Umpire, Upset};
use crate::text::log_line::LogLine;

/// "a full hit and a light hit", which the rules call a Red hit and an IH.
pub(super) fn hits(ih: i32, scenario: &Scenario) -> String {
    let per_red = scenario.numbers.hcg.ih_per_red;
    let some = |count: i32, hit: &str| if count == 1 { format!("a {hit}") } else { counted(count, hit) };
    match (ih / per_red, ih % per_red) {
        (0, 0) => "no damage".to_owned(),
        (0, light) => some(light, "light hit"),
        (full, 0) => some(full, "full hit"),
        (full, light) => format!("{} and {}", some(full, "full hit"), some(light, "light hit")),
    }
}

impl FireModifier {
    pub(super) fn label(self, steps: i8) -> String {
        match self {
            Self::Cover => return format!("cover {steps}"),
            Self::Disordered => "firer disordered",
            Self::Worn => "firer worn by hits",
            Self::Massed => "firer in Column or Square",
            Self::GunsAtMass => "guns at a Column or Square",
        }
        .to_owned()
    }
}

/// "1 worse".
pub(super) fn worse_or_better(steps: i8) -> String {
    format!("{} {}", steps.unsigned_abs(), if steps > 0 { "worse" } else { "better" })
}

impl Hit {
    /// Why a hit is not simply a Red hit.
    fn reason(self) -> Option<&'static str> {
        match self {
            Self::Full | Self::ByColour => None,
            Self::FurthestBand => Some("Longest range"),
            Self::LightGuns => Some("Light guns at long range"),
            Self::Canister => Some("Canister"),
            Self::Skirmishers => Some("Skirmishers"),
            Self::Parting => Some("Firing as it steps back"),
        }
    }
}

impl Shot {
    /// "a full hit", or "a light hit to a full hit" where the die says which.
    pub(crate) fn damage_words(&self, scenario: &Scenario) -> String {
        let [least, most] = self.ih_range(scenario).map(|ih| hits(ih, scenario));
        if least == most { most } else { format!("{least} to {most}") }
    }

    /// Each reason why a hit is not simply a Red hit, with its effect.
    pub(super) fn damage_terms(&self, scenario: &Scenario) -> Vec<(&'static str, String)> {
        let numbers = &scenario.numbers.hcg;
        let mut terms = Vec::new();
        if let Some(reason) = self.hit.reason() {
            terms.push((reason, hits(self.plain_ih(Cnc::Star, scenario), scenario)));
        }
        if self.at_supported {
            terms.push(("Target supported", format!("only {}", hits(numbers.support_ih, scenario))));
        }
        if self.at_horse {
            terms.push(("At horses", format!("{} more", hits(numbers.horse_target_ih, scenario))));
        }
        terms
    }
}

impl MeleeModifier {
    pub(super) fn label(self) -> &'static str {
        match self {
            Self::Helpers => "helpers",
            Self::Flank => "on the flank",
            Self::Charge => "charging",
            Self::Elite => "Elite",
            Self::Commander => "commander",
            Self::Square => "Square against cavalry",
            Self::AgainstSquare => "cavalry against a Square",
            Self::Cover => "enemy in cover",
            Self::Uphill => "uphill",
            Self::Disordered => "disordered",
            Self::Blown => "blown",
            Self::Prone => "prone",
            Self::Skirmish => "in Skirmish",
            Self::Artillery => "artillery",
            Self::NoBayonets => "no bayonets",
            Self::HorseOnFoot => "foot in the open",
        }
    }
}

pub(super) fn log_line(position: HcgPosition<'_>, event: &HcgEvent) -> Option<LogLine> {
    let scenario = position.scenario;
    let die = cnc_die(position.scenario);
    Some(match *event {
        HcgEvent::MoveUsed(_) | HcgEvent::ShotUsed(..) | HcgEvent::Hurt { .. } | HcgEvent::Disengaged(_) => {
            return None;
        }
        HcgEvent::Initiative { d6, less } => initiative(scenario, d6, less),
        HcgEvent::Charged { unit, target } => position
            .says(Action, Rule::H7, unit, format!("charges {}.", scenario.name_of(target)))
            .at(position.at(target)),
        HcgEvent::Fired(ref volley) => fired(position, volley),
        HcgEvent::HitsSet { unit, ih } => {
            position.says(Umpire, Rule::H1, unit, format!("is given {} by the umpire.", hits(ih.into(), scenario)))
        }
        HcgEvent::CommanderRoll { commander, d6, hit } => position
            .says(Action, Rule::H5, commander, if hit { "is hit among his men." } else { "is unhurt among his men." })
            .because(format!("d6 {d6}: {} or less hits him.", position.numbers().commander_hit))
            .rolling(Die::D6, [d6]),
        HcgEvent::PanicRoll { unit, face } => {
            let (rest, rule) = match (die.colour(face) == Some(Cnc::Blue), scenario[unit].has(Trait::Elite)) {
                (false, _) => ("stands to meet the cavalry.", "only a blue face is panic"),
                (true, false) => ("panics before the cavalry.", "a blue face is panic"),
                (true, true) => ("wavers before the cavalry.", "an Elite unit fires and steps back, if it has room"),
            };
            position
                .says(Action, Rule::H7, unit, rest)
                .because(format!("It rolled {}: {rule}.", Roll { die, face }.words()))
                .rolling(die, [face])
        }
        HcgEvent::Engaged { charger, defender, crossing } => {
            let storms = crossing
                .map(|hex| format!(" across the crossing at {}", scenario.board().name(hex)))
                .unwrap_or_default();
            let line = position.says(
                Action,
                Rule::H7,
                charger,
                format!("closes with {}{storms}.", scenario.name_of(defender)),
            );
            let cue = position.at(charger).zip(position.at(defender)).map(|(from, to)| Cue::Contact { from, to });
            line.because("They fight when this side's orders end.").at(position.at(defender)).showing(cue)
        }
        HcgEvent::Joined { unit, target } => position
            .says(Action, Rule::H7, unit, format!("joins the melee against {}, as a helper.", scenario.name_of(target)))
            .at(position.at(target)),
        HcgEvent::Fought(ref blows) => fought(position, blows),
        HcgEvent::Routed { unit, cause } => {
            position.says(Upset, Rule::H8, unit, "routs.").flashing().because(match cause {
                RoutCause::Hits => format!("It has taken {}.", counted(position.reds(unit), "full hit")),
                RoutCause::RawAndDisordered => "Raw troops in disorder run from any charge (H7).".to_owned(),
                RoutCause::NoBayonets => "Troops without bayonets run from cavalry (H7).".to_owned(),
                RoutCause::Panic => "It panicked (H7).".to_owned(),
                RoutCause::NearRout => "A unit so worn runs from a charge in the open (H11).".to_owned(),
            })
        }
        HcgEvent::RanOn { unit, commander, face } => position
            .says(Action, Rule::H8, unit, format!("does not stop for {}.", scenario.name_of(commander)))
            .because(format!("In his sphere it needed a red face, and rolled {}.", Roll { die, face }.words()))
            .rolling(die, [face]),
        HcgEvent::Halted { unit, can_be_saved } => {
            let turn = i32::from(position.table.turn) + position.numbers().halt_turns;
            position.says(Action, Rule::H9, unit, "halts beyond the edge.").because(if can_be_saved {
                format!("A commander's sphere must reach it in turn {turn}, or it is lost.")
            } else {
                format!("No commander is within one move, so it is lost when turn {turn} ends.")
            })
        }
        HcgEvent::Rallied { unit, commander, how, ih, .. } => {
            let rest = format!("rallies to {}, with {}.", scenario.name_of(commander), hits(ih.into(), scenario));
            let (rule, why, face) = match how {
                Rally::Rolled(face) => (Rule::H8, "In his sphere it needed a red face, and rolled one.", Some(face)),
                Rally::Elite => (Rule::H8, "An Elite unit stops in a sphere with no roll.", None),
                Rally::InSphere => (Rule::H9, "It routed in an earlier turn, and is in his sphere.", None),
            };
            let is_fresh = position.hcg_state(unit).routed_in == position.table.turn;
            let caution = if is_fresh { " Until this turn ends, any attack removes it." } else { "" };
            position.says(Upset, rule, unit, rest).because(format!("{why}{caution}")).rolling(die, face).flashing()
        }
    })
}

fn initiative(scenario: &Scenario, d6: [u8; 2], less: [u8; 2]) -> LogLine {
    let [first, second] = Side::BOTH.map(|side| match less[side] {
        0 => format!("{} {}", scenario[side].name, d6[side]),
        less => format!("{} {} less {less} for a commander hit", scenario[side].name, d6[side]),
    });
    let side = turn::initiative_winner(d6, less);
    let text =
        side.map_or("Initiative is tied.".to_owned(), |side| format!("Initiative goes to {}.", scenario[side].name));
    LogLine { side, ..LogLine::new(Action, Rule::H3, text).because(format!("{first}, {second}.")).rolling(Die::D6, d6) }
}

fn fired(position: HcgPosition<'_>, volley: &Volley) -> LogLine {
    let scenario = position.scenario;
    let die = cnc_die(position.scenario);
    let Volley { shot, occasion, face, howitzers, ih } = volley;
    let Shot { firer, target, .. } = *shot;
    let (rule, verb) = match occasion {
        Occasion::Own if shot.at_supported || shot.at_horse || shot.rolls_for_damage() => (Rule::H11, "fires at"),
        Occasion::Own => (Rule::H5, "fires at"),
        Occasion::Reaction => (Rule::H6, "takes its reaction shot at"),
        Occasion::Closing | Occasion::Parting => (Rule::H7, "gives closing fire at"),
    };
    let is_doomed = position.has(target, Mark::JustRallied);
    let result = match ih {
        _ if is_doomed => ".".to_owned(),
        Some(ih) => format!(": {}.", hits((*ih).into(), scenario)),
        None => " and misses.".to_owned(),
    };
    let mut detail = format!("At {}", counted(shot.range, "hex"));
    for &(modifier, steps) in &shot.steps {
        detail += &format!("; {}, {}", modifier.label(steps), worse_or_better(steps));
    }
    detail += &match (shot.needs(), *face) {
        (Some(colour), Some(face)) => format!(": needed {}, rolled {}.", colour.words(), Roll { die, face }.words()),
        (None, Some(face)) => {
            let rolled = die.colour(face).unwrap_or(Cnc::Blue);
            let counted = shot.counted_colour(rolled);
            let shift =
                if counted == rolled { String::new() } else { format!(", which counts as {}", counted.words()) };
            format!(": it cannot miss, and rolled {}{shift}.", rolled.words())
        }
        _ => ": no roll needed.".to_owned(),
    };
    for (reason, effect) in shot.damage_terms(scenario).into_iter().filter(|_| ih.is_some() && !is_doomed) {
        detail += &format!(" {reason}: {effect}.");
    }
    if let Some(face) = *howitzers {
        detail += &format!(" Its howitzers need a red face, and rolled {}.", Roll { die, face }.words());
    }
    let guns = scenario[firer].weapon.is_guns();
    let cue =
        position.at(firer).zip(position.at(target)).map(|(from, to)| Cue::Volley { from, to, guns, hit: ih.is_some() });
    let line = position.says(Action, rule, firer, format!("{verb} {}{result}", scenario.name_of(target)));
    line.because(detail).rolling(die, face.iter().chain(howitzers).copied()).at(position.at(target)).showing(cue)
}

fn fought(position: HcgPosition<'_>, blows: &[Blow; 2]) -> LogLine {
    let scenario = position.scenario;
    let die = cnc_die(position.scenario);
    let [ours, theirs] = blows.each_ref().map(|blow| i32::from(blow.dealt));
    let [charger, defender] = blows.each_ref().map(|blow| scenario.name_of(blow.unit));
    let [takes, gives] =
        [(ours, theirs), (theirs, ours)].map(|(own, enemys)| hits(melee::taken(own, enemys, scenario), scenario));
    let [first, second] = blows.each_ref().map(|blow| {
        let colour = die.colour(blow.face).unwrap_or(Cnc::Blue);
        let changes: String =
            blow.modifiers.iter().map(|(modifier, change)| format!(", {} {change:+}", modifier.label())).collect();
        let name = scenario.name_of(blow.unit);
        format!(
            "{name}: {} gives {}{changes}, deals {}.",
            colour.words(),
            melee::dealt(colour, &[], scenario),
            blow.dealt
        )
    });
    let loser = hits(melee::taken(-1, 0, scenario), scenario);
    let verdict =
        if ours == theirs { String::new() } else { format!(" The one that dealt less takes {loser} besides.") };
    let cue = position.at(blows[0].unit).zip(position.at(blows[1].unit)).map(|(a, b)| Cue::Clash(a, b));
    LogLine::new(Action, Rule::H7, format!("Melee: {charger} takes {takes}, and {defender} takes {gives}."))
        .because(format!("{first} {second}{verdict}"))
        .rolling(die, blows.iter().map(|blow| blow.face))
        .of(position.side(blows[0].unit))
        .at(blows.iter().filter_map(|blow| position.at(blow.unit)))
        .showing(cue)
}
