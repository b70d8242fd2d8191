//! The quick reference of HCG: charges and melee (H7), rout (H8) and rally (H9), with the options of H11.

use super::turn::has_disorder;
use crate::scenario::{Kind, Trait, Weapon};
use crate::text::sheet::{SheetWriter, ground, only_if};
use hexmap::Arm;

pub(super) fn charge(sheet: &mut SheetWriter<'_>) {
    let (options, has_horse) = (sheet.draft.options, sheet.may_have_arm(Arm::Cavalry));
    let unfit = [only_if(has_horse, "blown, "), only_if(has_disorder(sheet), "disordered, ")].concat();
    let unfit = unfit.strip_suffix(", ").map(|unfit| format!("{unfit} or ")).unwrap_or_default();
    let steady_horse = only_if(
        options.horse_and_foot && has_horse,
        " Infantry charge cavalry only if they are routed, in a melee or unfit to charge.",
    );
    let crossing = only_if(
        !sheet.draft.board.rivers.is_empty(),
        " It may also charge from across a bridge or ford, which gives the target cover of at least [crossing_cover] \
         in the melee.",
    );
    sheet.heading("Charges");
    sheet.rule(
        "",
        &format!(
            "Infantry in Line or Column{} may charge, unless {unfit}just rallied. Move to a hex beside the target, and \
             face it. The target's ground must not be closed to the charger.{steady_horse}{crossing} Then:",
            only_if(has_horse, ", and cavalry,")
        ),
    );
    sheet.step("", "A routed or just rallied target is removed. If it is in a melee, the charger joins as a helper.");
    nerve(sheet);
    let against = if has_horse {
        "Against cavalry it is free. Against infantry it needs, and uses, its reaction shot."
    } else {
        "It needs, and uses, its reaction shot."
    };
    sheet.step("Closing fire:", &format!("the target may fire as usual, if the charger is in its front. {against}"));
    sheet.step("", "If neither has routed or left, they are in a melee, fought at step 4 of the turn.");
}

fn nerve(sheet: &mut SheetWriter<'_>) {
    let options = sheet.draft.options;
    let may_panic = options.panic && sheet.may_have_arm(Arm::Cavalry);
    let causes = [
        only_if(options.near_rout, "has [near_rout_hits full hit] or more and no cover from terrain"),
        only_if(sheet.may_have_trait(Trait::Raw) && has_disorder(sheet), "is Raw and disordered"),
        only_if(may_panic && sheet.may_have_trait(Trait::NoBayonets), "is foot with No bayonets, charged by cavalry"),
    ];
    let causes: Vec<&str> = causes.into_iter().filter(|cause| !cause.is_empty()).collect();
    if !causes.is_empty() {
        sheet.step("", &format!("The target routs with no roll if it {}.", causes.join("; or ")));
    }
    if may_panic {
        let repeaters = only_if(sheet.may_have_weapon(|weapon| weapon == Weapon::Repeater), ", unless from repeaters");
        let elite = format!(
            " If Elite, it does not rout on Blue, but gives closing fire (a hit does [elite_closing_ih] \
             light{repeaters}) and steps one hex straight back, with no melee unless that hex is barred."
        );
        sheet.step(
            "Panic.",
            &format!(
                "Guns, or infantry not in Square, roll the die if cavalry charge them. On Blue the unit routs.{}",
                only_if(sheet.may_have_trait(Trait::Elite), &elite)
            ),
        );
    }
}

pub(super) fn melee(sheet: &mut SheetWriter<'_>) {
    let (options, has_horse) = (sheet.draft.options, sheet.may_have_arm(Arm::Cavalry));
    let has_heavy_horse = sheet.may_have_kind(Kind::HeavyCavalry);
    let handicaps = [
        only_if(has_horse, "blown"),
        only_if(has_disorder(sheet), "disordered"),
        only_if(options.case_shot, "prone"),
        only_if(sheet.may_have_kind(Kind::LightInfantry), "in Skirmish"),
        only_if(sheet.may_have_arm(Arm::Artillery), "artillery"),
        only_if(sheet.may_have_trait(Trait::NoBayonets), "No bayonets"),
    ];
    let handicaps: Vec<&str> = handicaps.into_iter().filter(|handicap| !handicap.is_empty()).collect();
    let handicapped = format!("For each of: {}", handicaps.join(", "));
    let impetus = format!(
        "Charger, first round: Column{}",
        only_if(sheet.may_have_kind(Kind::LightCavalry), " or light cavalry")
    );
    let rows = [
        (true, ["+[melee_charge]", impetus.as_str()]),
        (has_heavy_horse, ["+[melee_heavy_charge]", "Charger, first round: heavy cavalry"]),
        (true, ["–cover", "Charger, every round: the enemy's cover from terrain or hexside"]),
        (ground::has_hills(sheet.draft), ["–[melee_uphill]", "Charger, every round: the enemy is higher"]),
        (true, ["+[melee_flank]", "It or a helper touches the enemy's flank"]),
        (true, ["+[melee_helper]", "For each helper"]),
        (true, ["+[melee_commander]", "An unwounded commander in its hex"]),
        (sheet.may_have_trait(Trait::Elite), ["+[melee_elite]", "Elite"]),
        (has_horse, ["+[melee_square]", "A Square against cavalry"]),
        (has_horse, ["–[melee_against_square]", "Cavalry against a Square"]),
        (
            has_horse && options.horse_and_foot,
            ["+[melee_horse_on_foot]", "Cavalry against infantry not in Square and with no cover from terrain"],
        ),
        (!handicaps.is_empty(), ["–[melee_handicap]", handicapped.as_str()]),
    ];
    sheet.heading("Melee");
    sheet.step(
        "Each rolls the die,",
        "charger and target, and deals light hits: [melee_blue] on Blue, [melee_red] on Red, [melee_star] on Star, \
         with these changes and never below 0.",
    );
    sheet.modifiers(&rows);
    sheet.step("", "Each takes what the other dealt. The one that dealt less takes [melee_loser_reds full hit] more.");
    let rout = if options.melee_rout_is_final { "is removed instead" } else { "does so, the charger first" };
    sheet.step(
        "",
        &format!("Roll for the commanders with each unit hurt, as for fire. A unit that must now rout {rout}."),
    );
    let blown = only_if(has_horse, " Cavalry left from it are then blown.");
    sheet.words("", format!("Nobody leaves a melee until one of the two routs or is removed.{blown}"));
}

pub(super) fn rout(sheet: &mut SheetWriter<'_>) {
    let options = sheet.draft.options;
    let elite = only_if(sheet.may_have_trait(Trait::Elite), " Elite units need no roll.");
    sheet.heading("Rout and rally");
    if options.second_rout_removes {
        sheet.step("", "A unit that has routed before is removed.");
    }
    sheet.step(
        "",
        "A router loses all its hits and marks, takes Line, and at once runs [rout_move hex] on the way home, facing \
         the way that it runs. Terrain does not slow it. With no way home it is removed.",
    );
    sheet.step(
        "",
        &format!(
            "At the first free hex of each rout move that it enters in a friendly sphere, roll the die. On Red it \
             stops and rallies, with [sphere_stop_ih light hit]; otherwise it runs on.{elite}"
        ),
    );
    ground::way_home(sheet);
    sheet.words("A routed unit", "is removed if it is hit or charged.");
    sheet.rule(
        "Rally.",
        "At step 5 of a later turn, a router in a friendly sphere rallies with [rally_reds full hit] and no roll. A \
         unit that rallies faces the nearest enemy.",
    );
    sheet.words(
        "Just rallied:",
        "one that rallies in the turn of its rout cannot fire or charge until that turn ends, and is removed with no \
         roll if it is fired at or charged.",
    );
    let saved = only_if(
        !options.commanders_as_symbols,
        ", and if a commander was within his move plus his sphere of there when it left",
    );
    sheet.rule(
        "Off the table.",
        &format!(
            "A step from its own edge takes a router off. It halts just beyond for this turn and [halt_turns] more, \
             and is then removed. It rallies back on at step 5 of a later turn if a sphere reaches it there{saved}."
        ),
    );
}
