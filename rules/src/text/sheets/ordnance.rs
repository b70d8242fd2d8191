//! Rockets (R1 to R3) and case shot (C1 to C5) on the quick reference.

use super::Sheets;
use crate::common::ordnance::{Row, chart_row};
use crate::scenario::{RocketKind, RuleSetName, Trait};
use crate::text::sheet::{SheetPart, SheetWriter, only_if, span};

impl Sheets {
    /// Nothing, for a scenario with neither rockets nor case.
    pub fn ordnance(&self) -> Vec<SheetPart> {
        self.written(|sheet| {
            if sheet.units().any(|unit| unit.has(Trait::Rockets)) {
                rockets(sheet);
                rocket_damage(sheet);
            }
            if self.draft.options.case_shot {
                case(sheet);
                blast(sheet);
            }
        })
    }
}

fn by_rules<'a>(sheet: &SheetWriter<'_>, hcg: &'a str, black_powder: &'a str) -> &'a str {
    if sheet.draft.rules == RuleSetName::Hcg { hcg } else { black_powder }
}

/// So many faces at each end of a d6 turn a flight aside.
fn sides_of_die(faces: i32) -> String {
    format!("on {} it goes left, and on {} right", span(1, faces), span(7 - faces, 6))
}

fn rockets(sheet: &mut SheetWriter<'_>) {
    sheet.heading("Rockets");
    sheet.words(
        "",
        "In one turn a battery fires its guns or its rockets, never both, and does not move if it fires rockets. They \
         never answer an enemy's move. Cover does not count, and friend and foe suffer alike.",
    );
    if sheet.draft.options.rockets == RocketKind::Chart {
        sheet.rule(
            "",
            "It fires [chart_rockets rocket] a turn, at an enemy unit or commander in front, in sight and within its \
             guns' range. Roll a d20.",
        );
        return chart(sheet);
    }
    let measuring = only_if(sheet.draft.options.no_measuring, " Nobody may measure first.");
    sheet.step(
        "Aim",
        &format!(
            "each of its [walking_rockets rocket] at any hex in front, seen or not, and name 1 to \
             [most_legs leg].{measuring}"
        ),
    );
    let veers = sides_of_die(sheet.numbers.ordnance.veer_faces);
    sheet.step(
        "For each leg",
        &format!("roll a d6: {veers}, by [veer_degrees]°. Then it flies [leg_inches]″, and keeps its new heading."),
    );
    sheet.step("Disorder", "every unit whose hex it crosses. It lands where its last leg ends.");
}

/// From 20 down. Faces with the same result share a line.
fn chart(sheet: &mut SheetWriter<'_>) {
    let mut results: Vec<(Row, Vec<String>)> = Vec::new();
    for d20 in (1..=20).rev() {
        let row = chart_row(sheet.numbers, d20);
        match results.iter_mut().find(|(listed, _)| *listed == row) {
            Some((_, faces)) => faces.push(d20.to_string()),
            None => results.push((row, vec![d20.to_string()])),
        }
    }
    let lines = results.into_iter().map(|(row, faces)| line(row, &faces)).collect();
    sheet.table(&[("d20", 1.9), ("Where it lands", 4.6), ("Damage", 1.7)], lines);
    sheet.words("", "0° carries on along the line from the battery, and angles run clockwise.");
}

fn line(row: Row, faces: &[String]) -> Vec<String> {
    let (place, change) = match row {
        Row::OnTarget(change) => ("On the target".to_owned(), change),
        Row::Scatter { dice, degrees } => (format!("{dice}d6 inches off at {degrees}°"), 0),
        Row::SkyBurst => ("Bursts in the sky".to_owned(), 0),
        Row::OnBattery(change) => ("On its own battery".to_owned(), change),
    };
    vec![faces.join(", "), place, if change == 0 { String::new() } else { format!("{change:+}") }]
}

fn rocket_damage(sheet: &mut SheetWriter<'_>) {
    let change = only_if(sheet.draft.options.rockets == RocketKind::Chart, " with the chart's change");
    let kill = by_rules(sheet, "a full hit", "a casualty, with no save");
    sheet.heading("Where a rocket lands");
    sheet.step(
        "The unit",
        &format!(
            "there rolls a d6{change}, –[rocket_skirmish_penalty] for skirmishers. On [rocket_stagger] or more it is \
             disordered, unless skirmishers or guns. On [rocket_kill] or more it takes {kill}; a battery then rolls a \
             d20, and on [caisson] or more blows up. Cavalry are blown, whatever the roll{}.",
            by_rules(sheet, "", ", and cannot charge until their next turn is over")
        ),
    );
    sheet.step(
        "Each commander",
        &format!(
            "there, below Corps rank, rolls a d6{change}, –[rocket_commander_penalty]. On [rocket_commander_hit] or \
             more he is wounded, but never lost."
        ),
    );
    sheet
        .step("Then", &format!("{} Cavalry that stay, and are not fighting, may ride one move home.", breaking(sheet)));
}

fn breaking(sheet: &SheetWriter<'_>) -> &'static str {
    by_rules(
        sheet,
        "the unit routs if it must.",
        "a unit with casualties beyond its stamina takes a break test at once, as if guns had shot it.",
    )
}

fn case(sheet: &mut SheetWriter<'_>) {
    let measuring = only_if(sheet.draft.options.no_measuring, " without measuring");
    sheet.heading("Case shot");
    sheet.rule(
        "",
        "A round takes the place of one of a battery's own shots, at any enemy in front and in sight that is not \
         fighting, up to [case_range]″ away, centre to centre. Its roster card has its rounds.",
    );
    sheet.step(
        "Range.",
        &format!(
            "In clear air roll a d20: [clear_short] or less is short, and [clear_long] or more long. A battery that \
             has fired its guns in this turn or the last is in smoke: guess the range in inches{measuring}, and roll a \
             d6: [smoke_short] or less is short of the guess, and [smoke_long] or more long. It errs by a \
             d[range_error_die] in inches."
        ),
    );
    sheet.step("Fuse.", "Roll a d12: [dud] or less is a dud.");
    sheet.step(
        "Line.",
        &format!("Roll a d6: {}, by a d[drift_die] in inches.", sides_of_die(sheet.numbers.ordnance.drift_faces)),
    );
    sheet
        .step("Blast.", "It catches each unit in the hex of the burst, or in one that the next [blast_inches]″ cross.");
}

fn blast(sheet: &mut SheetWriter<'_>) {
    let damage = by_rules(
        sheet,
        "Every [case_hits_per_damage], or part of it, do a light hit.",
        "Every full [case_hits_per_damage] make a casualty, with no save.",
    );
    sheet.heading("A unit caught by case");
    sheet.step(
        "Hits.",
        &format!(
            "Roll [case_dice] d10, read 0 to 9, and [case_dice_per_cover] fewer for each point of terrain cover \
             ([prone_cover] at least, if prone). Set aside every 0 and every die that shows the highest number. The \
             rest are hits. {damage} With no hit, stop here."
        ),
    );
    sheet.step(
        "Its officer",
        "rolls a d20: one wound from [officer_one_wound], two from [officer_two_wounds], and lost from [officer_lost] \
         or at his third wound.",
    );
    sheet.step("Then", breaking(sheet));
    sheet.step(
        "Reaction,",
        "unless it has run or is fighting. Roll a d6. If it has its officer, roll a d10 for the men and one for him: \
         if his is higher, it stands.",
    );
    sheet.chart(
        [("d6", 1.0), ("The unit", 5.0)],
        &[
            (true, ["1", "Infantry go prone: they may fire, but not move"]),
            (true, ["2", "Stands"]),
            (true, ["3–4", "Retreats [retreat_inches as hexes] home, facing that way, disordered"]),
            (true, ["5–6", "Withdraws [withdraw_inches as hexes] home, keeping its facing"]),
        ],
    );
    let near = by_rules(sheet, "in a friendly sphere", "within [bp_rally_inches as hexes] of a commander");
    sheet.rule(
        "",
        &format!(
            "It stops at the table's edge, and a square becomes a line. Prone men rise if their officer wins the same \
             two d10 as their side's turn begins. A unit that ends its turn {near} replaces a lost officer."
        ),
    );
}
