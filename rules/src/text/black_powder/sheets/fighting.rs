//! The quick reference of Black Powder: charges and hand-to-hand (K5), squares (K7) and break tests (K6).

use crate::scenario::Special;
use crate::text::sheet::{SheetWriter, ground, only_if, span};
use hexmap::{Arm, Shelter};

pub(super) fn charge(sheet: &mut SheetWriter<'_>) {
    let (has_horse, has_guns) = (sheet.may_have_arm(Arm::Cavalry), sheet.may_have_arm(Arm::Artillery));
    let crossing = only_if(!sheet.draft.board.rivers.is_empty(), " or across a bridge or ford from it");
    let proof = only_if(has_horse, " Cavalry cannot charge a garrison, or a square unless it is shaken or disordered.");
    sheet.heading("Charges");
    sheet.words(
        "",
        format!(
            "Move beside the target{crossing}. It must be in sight and in front as the last move begins, on ground \
             open to the charger. A charge from its front must meet its front. Guns, squares, march columns and shaken \
             units cannot charge.{proof} An unengaged target may answer in one way:"
        ),
    );
    let by_guns = only_if(has_guns, ", or guns caused it a casualty");
    sheet.words(
        "Closing fire,",
        format!(
            "a shot as above, if charged in front, once a turn. If the charger is then shaken{by_guns}, it takes a \
             hand-to-hand break test at once, and fights only if it holds."
        ),
    );
    sheet.words("Evade", "one move back, if in skirmish and not disordered.");
    if has_horse {
        sheet.words("Countercharge,", "if cavalry charged in front, neither shaken nor disordered. Both are charging.");
    }
    let must_form =
        sheet.may_have(|unit| sheet.draft.profiles_of(unit, sheet.numbers).formed.has(Special::MustFormSquare));
    if has_horse && must_form {
        sheet.rule(
            "Must Form Square:",
            "if cavalry charge its front, it rolls 2d6 instead, unless disordered. A line rolls against its commander's \
             rating, changed as for an order (the cavalry are now near), +[bp_square_warning] if they began over one \
             move from contact, counting hexes and not terrain, and twice that if over two. Equal or under is a \
             square, 1 over a disordered square, worse is disorder and no \
             square. Other formations form square, but disordered on double 6; double 1 is disorder and no square. \
             Cavalry halt before a square that they cannot charge, and may ride back with any moves left.",
        );
    }
}

pub(super) fn hand_to_hand(sheet: &mut SheetWriter<'_>) {
    let has_horse = sheet.may_have_arm(Arm::Cavalry);
    sheet.heading("Hand-to-hand");
    sheet.step(
        "All strike at once,",
        "with their Fights dice, at the first enemy to meet their front. Each hits on [bp_fight_hit]+, adding these. A \
         6 always hits, but does not disorder. A 1 always misses.",
    );
    sheet.modifiers(&[
        (true, ["+[bp_charging]", "It has just charged"]),
        (true, ["+[bp_winning]", "It won the last round"]),
        (true, ["–[bp_upset_fight]", "Shaken or disordered"]),
        (true, ["–[bp_skirmish_fight]", "Skirmishers"]),
        (true, ["–[bp_flanked]", "It has an opponent not in its front"]),
    ]);
    sheet.step("Save", "as for shooting, with any cover.");
    sheet.step(
        "Each side scores",
        "the casualties that it caused, and each of these once. Supporters are unengaged friends, for one fight a \
         turn.",
    );
    let shelters: Vec<Shelter> = ground::terrain_in_use(sheet.draft).iter().map(|row| row.shelter).collect();
    sheet.modifiers(&[
        (true, ["+[bp_rear_support]", "A supporter straight behind"]),
        (true, ["+[bp_flank_support]", "Left and right, each: a supporter in either next hex on that side"]),
        (shelters.contains(&Shelter::Buildings), ["+[bp_garrison_result]", "Garrison of buildings"]),
        (shelters.contains(&Shelter::Works), ["+[bp_works_result]", "Garrison of works"]),
        (has_horse, ["+[bp_square_result]", "A square against cavalry"]),
        (
            has_horse,
            [
                "–[bp_caught_result]",
                "Infantry caught by cavalry: not a garrison, a square, or a line with a friend or ground closed to \
                 horse next to it on both sides",
            ],
        ),
    ]);
    let draw = only_if(has_horse, ", and other cavalry go back");
    sheet.step(
        "The lower score loses:",
        &format!(
            "each of its units takes a break test. In a draw, shaken units test{draw}. If a test removes a unit, its \
             supporters test too."
        ),
    );
    let step_in =
        only_if(ground::has_shelter(sheet.draft, Shelter::Works), " Infantry may step into a lost garrison's hex.");
    let sweep = only_if(
        has_horse,
        " Winning cavalry left with no opponent may stand, go back, or once a turn sweep on one move: straight ahead, \
         or in a charge fought at once.",
    );
    sheet.step(
        "",
        &format!("All drop casualties beyond stamina. Those still engaged fight on next time.{step_in}{sweep}"),
    );
}

pub(super) fn break_tests(sheet: &mut SheetWriter<'_>) {
    let (has_horse, has_guns) = (sheet.may_have_arm(Arm::Cavalry), sheet.may_have_arm(Arm::Artillery));
    let numbers = &sheet.numbers.black_powder;
    let removed = numbers.bp_test_removed;
    let falls_back = numbers.bp_test_falls_back.max(removed);
    let wavers = numbers.bp_test_wavers.max(falls_back);
    let (low, middle, high) = (span(removed + 1, falls_back), span(falls_back + 1, wavers), format!("{}+", wavers + 1));
    let by_guns = only_if(has_guns, ", –[bp_guns_test] if gunfire just caused a casualty");
    let caught = only_if(has_horse, ", –[bp_caught_test] if caught by cavalry");
    sheet.heading("Break tests");
    sheet.rule(
        "Roll 2d6:",
        &format!(
            "–[bp_excess_test] for each casualty beyond stamina, –[bp_disorder_test] if disordered{by_guns}{caught}. \
             Then drop those beyond stamina."
        ),
    );
    let best = if has_horse { "Foot hold; horse go back" } else { "Holds" };
    sheet.chart(
        [("Score", 1.45), ("Shooting", 2.9), ("Hand-to-hand", 2.9)],
        &[
            (true, ["[bp_test_removed] or less", "Removed", "Removed"]),
            (falls_back > removed, [low.as_str(), "Back, disordered", "Back, disordered"]),
            (wavers > falls_back, [middle.as_str(), "Holds", "Back, disordered"]),
            (true, [high.as_str(), "Holds", best]),
        ],
    );
    let guns = format!("Guns hold on {high} after shooting, and are removed by any other test. ");
    sheet.words(
        "",
        format!("{}Garrisons, and squares fighting only cavalry, ignore all but removal.", only_if(has_guns, &guns)),
    );
    sheet.words(
        "Back",
        "is one move on the way home, keeping its facing. Terrain costs nothing, and any foot may cross woods. If that \
         ends beside an enemy, it is two moves and disordered. If still not clear, or off the table, it is removed. A \
         square stays, disordered.",
    );
    ground::way_home(sheet);
    sheet.rule(
        "A brigade breaks",
        "for good if, as its turn begins, [bp_brigade_percent]% or more of its foot and horse (or guns, if it has no \
         others) are shaken or removed. It then moves only toward home, and never charges. An army with \
         [bp_army_percent]% of its units in broken brigades loses.",
    );
}
