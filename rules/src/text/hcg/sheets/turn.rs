//! The quick reference of HCG: the turn (H3), the die and the hits (H1), and moving (H2, H4).

use crate::scenario::{Kind, Trait};
use crate::text::sheet::{SheetWriter, ground, only_if, span};
use hexmap::{Arm, Shelter};

/// Only rockets and case disorder a unit.
pub(super) fn has_disorder(sheet: &SheetWriter<'_>) -> bool {
    sheet.draft.options.case_shot || sheet.may_have_trait(Trait::Rockets)
}

pub(super) fn sequence(sheet: &mut SheetWriter<'_>) {
    sheet.heading("The turn");
    if sheet.draft.first.is_some() {
        sheet.words("", "Each side in turn, in the order that the scenario gives, takes these steps.");
    } else {
        sheet.rule(
            "Initiative.",
            "Each side rolls a d6, –[initiative_penalty] if any of its commanders is wounded or lost. Roll again on a \
             tie. The higher takes these steps, and then the other.",
        );
    }
    sheet.step("Arrivals", "enter, and may act at once.");
    sheet.step("Routers", "of earlier turns make a rout move.");
    sheet.step("Orders:", "units move, charge and fire in any order.");
    sheet.step("Melees:", "all fight a round, oldest first.");
    let disorder =
        only_if(has_disorder(sheet), " Units that began these steps disordered recover, unless disordered again.");
    let blown = only_if(
        sheet.may_have_arm(Arm::Cavalry),
        " Cavalry that began these steps blown recover, unless they moved or fought.",
    );
    sheet.step("Rally", &format!("routers of earlier turns.{blown}{disorder}"));
    sheet.words("", "Units that are routed or in a melee take no orders and never fire.");
}

pub(super) fn basics(sheet: &mut SheetWriter<'_>) {
    let numbers = &sheet.numbers.hcg;
    let (blue, red) = (numbers.blue_faces, numbers.blue_faces + numbers.red_faces);
    let sides = red + numbers.star_faces;
    let (blues, reds, stars) = (span(1, blue), span(blue + 1, red), span(red + 1, sides));
    sheet.heading("Dice, hits and facing");
    sheet.words(
        "The die",
        format!(
            "is a d{sides}: {blues} is Blue, {reds} Red and {stars} Star. A roll that needs a colour succeeds on that \
             colour alone."
        ),
    );
    let raw = only_if(sheet.may_have_trait(Trait::Raw), " ([raw_hits_to_rout] if Raw)");
    let own = only_if(sheet.may_have(|unit| unit.hits_to_rout.is_some()), ", or as its roster card says");
    sheet.rule(
        "Hits.",
        &format!("[ih_per_red light hit] make a full hit. A unit routs at [hits_to_rout full hit]{raw}{own}."),
    );
    let indoors = only_if(ground::has_shelter(sheet.draft, Shelter::Buildings), ", and infantry in buildings,");
    ground::front(sheet, &format!("All else is flank. Squares{indoors} have a front all round."));
    ground::sight(sheet);
}

pub(super) fn moving(sheet: &mut SheetWriter<'_>) {
    let (options, has) = (sheet.draft.options, |kind| sheet.may_have_kind(kind));
    let rows = [
        (has(Kind::Infantry), ["Infantry", "[infantry_move]", "Line, Column, Square"]),
        (has(Kind::LightInfantry), ["Light infantry", "[light_infantry_move]", "Line, Column, Square, Skirmish"]),
        (has(Kind::HeavyCavalry), ["Heavy cavalry", "[heavy_cavalry_move]", "Line"]),
        (has(Kind::LightCavalry), ["Light cavalry", "[light_cavalry_move]", "Line"]),
        (has(Kind::FootArtillery), ["Foot artillery", "[foot_artillery_move]", "Line"]),
        (has(Kind::HorseArtillery), ["Horse artillery", "[horse_artillery_move]", "Line"]),
    ];
    let skirmish = only_if(has(Kind::LightInfantry), ", Skirmish +[skirmish_move]");
    let road = only_if(!sheet.draft.board.roads.is_empty(), ", all along one road +[road_move]");
    sheet.heading("Moving");
    sheet.chart([("Troops", 3.0), ("Hexes", 1.4), ("Formations", 4.2)], &rows);
    sheet.rule(
        "",
        &format!(
            "Add for Column +[column_move]{skirmish}{road}. A Square stays in its hex. A unit has one move: to move, \
             charge, turn or change formation. It passes through friends, stops on coming beside an enemy that is not \
             routed, and ends facing as it likes."
        ),
    );
    let moving = if options.commanders_as_symbols {
        "are set down anywhere once their side's units have done moving, and are picked up as the turn ends."
    } else {
        "move [commander_move hex], wherever infantry could."
    };
    let wound = only_if(options.overrun_wounds, ", wounded");
    sheet.rule(
        "Commanders",
        &format!(
            "{moving} A sphere is all within [sphere hex] of one, or as his card says. If an enemy enters his hex he \
             goes to his nearest unit{wound}. A second wound loses him."
        ),
    );
}
