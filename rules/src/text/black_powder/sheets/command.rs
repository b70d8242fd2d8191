//! The quick reference of Black Powder: the turn (K1), orders (K2) and moving (K3).

use crate::scenario::Kind;
use crate::text::sheet::{SheetWriter, ground, only_if};
use hexmap::{Arm, Shelter};

pub(super) fn sequence(sheet: &mut SheetWriter<'_>) {
    let first = only_if(sheet.draft.first.is_none(), "The higher d6 goes first all game. ");
    sheet.heading("The turn");
    sheet.words(
        "",
        format!("{first}Each side in turn takes these steps. The special rules on the roster cards add to this page."),
    );
    sheet.step("Command:", "broken brigades, arrivals, initiative moves, orders.");
    sheet.step("Shooting,", "and then its break tests.");
    sheet.step("Hand-to-hand,", "in every fight.");
    sheet.step("", "Its units shed disorder, unless engaged.");
    sheet.words("Shaken:", "casualties have reached stamina.");
    ground::front(sheet, "Rear is the opposite wedge, without its borders. A square is all front.");
    if ground::has_shelter(sheet.draft, Shelter::Works) {
        sheet.words(
            "A garrison",
            "is infantry in buildings or works, unless it charges out. It counts as a line, is all front, and neither \
             gives nor gets support.",
        );
    }
    ground::sight(sheet);
}

pub(super) fn orders(sheet: &mut SheetWriter<'_>) {
    sheet.heading("Orders");
    sheet.rule(
        "Initiative.",
        "Before any order, a unit within [bp_initiative_inches as hexes] of an enemy may make one move or charge, in \
         place of its order. Disordered and engaged units get neither.",
    );
    sheet.rule(
        "An order",
        "is for one unit, or a group of one brigade each within [bp_group_inches as hexes] of another. Say it, and \
         roll 2d6 against the commander's rating ([bp_leaderless_rating] with none), with these changes to it for the \
         worst unit:",
    );
    let road = only_if(!sheet.draft.board.roads.is_empty(), " (+[bp_road_order] on a road)");
    let marching = format!("March column or limbered{road}");
    sheet.modifiers(&[
        (
            true,
            [
                "–1",
                "Each [bp_command_inches as hexes], or part, from him beyond the first [bp_command_inches as hexes]",
            ],
        ),
        (true, ["–[bp_enemy_near]", "An enemy within [bp_enemy_near_inches as hexes]"]),
        (true, ["+[bp_column_order]", "Attack column"]),
        (true, ["+[bp_march_order]", marching.as_str()]),
        (true, ["–[bp_commander_hurt]", "Commander wounded or lost"]),
    ]);
    sheet.rule(
        "Equal or under",
        "gives one move; [bp_two_moves] under gives two moves; [bp_three_moves] or more under, three. Over it, the \
         order fails and he gives no more orders; march columns and limbered guns still move once.",
    );
    sheet.words(
        "Double 6",
        "is a blunder, and fails. Roll a d6: (1) two moves back, (2) one back, (3) one left, (4) one right, (5) one \
         forward, (6) charge the nearest enemy for d3 moves.",
    );
    sheet.rule(
        "Rally",
        "is his last order, rolled as any other, within [bp_rally_inches as hexes], and not if he is wounded. The unit \
         sheds [bp_rally_casualties casualty], never its last. He joins it, and is lost if it is removed before his \
         next turn. An enemy that enters his hex sends him to his nearest unit.",
    );
}

pub(super) fn moving(sheet: &mut SheetWriter<'_>) {
    let has_guns = sheet.may_have_arm(Arm::Artillery);
    let foot = format!("Infantry{}", only_if(sheet.may_have_kind(Kind::FootArtillery), ", limbered foot guns"));
    let has_horse_guns = sheet.may_have_kind(Kind::HorseArtillery);
    let horse = format!("Cavalry{}", only_if(has_horse_guns, ", limbered horse guns"));
    let rows = [
        (true, ["[bp_foot_inches as both]", foot.as_str()]),
        (sheet.may_have_arm(Arm::Cavalry) || has_horse_guns, ["[bp_horse_inches as both]", horse.as_str()]),
        (has_guns, ["[bp_deployed_inches as both]", "Deployed guns"]),
        (true, ["[bp_commander_inches as both]", "A commander, after his orders"]),
    ];
    sheet.heading("One move, in hexes");
    sheet.chart([("", 1.3), ("", 4.3)], &rows);
    sheet.words(
        "",
        "To change formation or turn on the spot is a move. No step costs more than a move. A unit passes through \
         friends, stops beside an enemy and ends facing as it likes. Squares stay put.",
    );
}
