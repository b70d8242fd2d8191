//! The quick reference of HCG: fire (H5, H11) and reaction fire (H6).

use super::turn::has_disorder;
use crate::scenario::{Bands, Era, Kind, Numbers, Weapon};
use crate::text::sheet::{SheetWriter, only_if, span};
use hexmap::Arm;

/// Each band goes by what a shot in it needs.
pub(super) fn band_titles(sheet: &SheetWriter<'_>) -> [&'static str; 4] {
    if sheet.draft.options.no_misses { ["Close", "Short", "Long", "Far"] } else { ["No roll", "Blue", "Red", "Star"] }
}

pub(super) fn band_spans(bands: Bands) -> [String; 4] {
    let mut reached = 0_i32;
    bands.ends().map(|end| {
        let first = reached.saturating_add(1);
        reached = reached.max(end);
        span(first, end)
    })
}

pub(super) fn fire(sheet: &mut SheetWriter<'_>) {
    let numbers = &sheet.numbers.hcg;
    let (is_all_quick, has_rifled) = (sheet.draft.era == Era::CivilWar, sheet.may_have_weapon(Weapon::is_rifled));
    let shots = match (is_all_quick, has_rifled) {
        (true, _) => "[quick_shots shot]",
        (false, true) => "[shots shot] ([quick_shots] with rifles, repeaters or rifled guns)",
        (false, false) => "[shots shot]",
    };
    let has_two = numbers.shots > 1 || (is_all_quick || has_rifled) && numbers.quick_shots > 1;
    let two = only_if(has_two, " If it moves, it has at most one before and one after.");
    sheet.heading("Fire");
    sheet.rule(
        "",
        &format!(
            "A unit has {shots}, before or after its move but not after its charge.{two} The target must be in front, \
             in sight and not in a melee."
        ),
    );
    sheet.step("Range,", "in hexes, gives the shot's column.");
    ranges(sheet);
    let moves_right =
        "Move a column right for each step worse, and left for each better. Past the last there is no shot";
    if sheet.draft.options.no_misses {
        sheet.step("Steps.", &format!("{moves_right}."));
        steps(sheet);
        damage_without_misses(sheet);
    } else {
        sheet.step("Steps.", &format!("{moves_right}. Roll the die: it hits on the colour that the column names."));
        steps(sheet);
        damage(sheet);
    }
    after_a_hit(sheet);
}

fn ranges(sheet: &mut SheetWriter<'_>) {
    let guns = |rifled| Weapon::Guns { pounds: 0, rifled, mixed: false };
    let weapons = [
        ("Muskets", Weapon::Musket),
        ("Rifles", Weapon::Rifle),
        ("Repeaters", Weapon::Repeater),
        ("Guns", guns(false)),
        ("Rifled guns", guns(true)),
    ];
    let mut rows = Vec::new();
    for (name, weapon) in weapons {
        if sheet.may_have_weapon(|own| weapon == if own.is_guns() { guns(own.is_rifled()) } else { own }) {
            let [bands, usual] =
                [sheet.numbers, &Numbers::default()].map(|numbers| numbers.hcg.bands_of(Kind::Infantry, weapon));
            let name = format!("{name}{}", only_if(bands != usual, "★"));
            rows.push([name].into_iter().chain(band_spans(bands)).collect());
        }
    }
    let [a, b, c, d] = band_titles(sheet);
    sheet.table(&[("", 2.2), (a, 1.5), (b, 1.15), (c, 1.15), (d, 1.15)], rows);
    if sheet.may_have(|unit| unit.bands.is_some()) {
        sheet.words("", "A unit's roster card may give it other ranges.");
    }
}

fn steps(sheet: &mut SheetWriter<'_>) {
    let lying_low = match (sheet.may_have_kind(Kind::LightInfantry), sheet.draft.options.case_shot) {
        (_, true) => " (at least [skirmish_cover] in Skirmish or prone)",
        (true, false) => " (at least [skirmish_cover] in Skirmish)",
        (false, false) => "",
    };
    let cover = format!("For each point of the target's cover{lying_low}");
    let rows = [
        (true, ["1 worse", cover.as_str()]),
        (true, ["[worn_fire] worse", "The firer has [worn_hits full hit] or more"]),
        (true, ["[massed_fire] worse", "The firer is in Column or Square"]),
        (has_disorder(sheet), ["[disordered_fire] worse", "The firer is disordered"]),
        (sheet.may_have_arm(Arm::Artillery), ["[guns_at_mass] better", "Guns at a Column or Square"]),
    ];
    sheet.chart([("", 1.25), ("", 4.3)], &rows);
}

const CANISTER: &str = "[hit_reds] full + [canister_ih] light";

fn damage(sheet: &mut SheetWriter<'_>) {
    let (numbers, has_guns) = (&sheet.numbers.hcg, sheet.may_have_arm(Arm::Artillery));
    let carries = |weapon| match weapon {
        Weapon::Guns { pounds, .. } => i64::from(pounds) > numbers.heavy_gun_pounds.into(),
        other => other == Weapon::Repeater,
    };
    let except = only_if(sheet.may_have_weapon(carries), ", but not repeaters or guns over [heavy_gun_pounds] pounds");
    let (furthest, is_weak) = (format!("Range is in the Star column{except}"), numbers.furthest_band_is_weak == 1);
    let binds_light_guns = has_guns && (!is_weak || numbers.heavy_gun_pounds < numbers.light_gun_pounds);
    let rows = [
        (is_weak, ["[furthest_band_ih] light", furthest.as_str()]),
        (binds_light_guns, ["[light_gun_ih] light", "Guns of up to [light_gun_pounds] pounds, at Star range"]),
        (has_guns, [CANISTER, "Guns, at No roll range (canister)"]),
        (sheet.may_have_kind(Kind::LightInfantry), ["[skirmisher_ih] light", "The firer is in Skirmish"]),
        (true, ["[hit_reds] full", "Any other"]),
    ];
    sheet.step("A hit does", "the first that applies. Go by the true range, not the steps.");
    sheet.chart([("", 2.1), ("", 4.3)], &rows);
}

fn damage_without_misses(sheet: &mut SheetWriter<'_>) {
    let rows = [
        (true, ["Blue", "[no_misses_blue] light"]),
        (true, ["Red", "[no_misses_red] light"]),
        (true, ["Star", "[hit_reds] full, or [no_misses_far_star] light at Far range"]),
    ];
    let canister = format!(" Guns at Close range do {CANISTER} with no roll.");
    sheet.step(
        "Every shot hits.",
        &format!(
            "Roll the die, and move its colour one toward Blue for each step worse, or toward Star for each better.{}",
            only_if(sheet.may_have_arm(Arm::Artillery), &canister)
        ),
    );
    sheet.chart([("", 1.0), ("", 4.3)], &rows);
}

fn after_a_hit(sheet: &mut SheetWriter<'_>) {
    let options = sheet.draft.options;
    let has_howitzers = sheet.may_have_weapon(|weapon| matches!(weapon, Weapon::Guns { mixed: true, .. }));
    let changes = [
        only_if(
            options.support,
            "a target with an unrouted friend in any next hex but the one that it faces takes at most [support_ih] \
             light",
        ),
        only_if(options.horse_targets, "cavalry take [horse_target_ih] light more"),
        only_if(has_howitzers, "a battery with howitzers rolls again, and Red adds [mixed_battery_ih] light"),
    ];
    let changes: Vec<&str> = changes.into_iter().filter(|change| !change.is_empty()).collect();
    if !changes.is_empty() {
        sheet.step("After a hit,", &format!("{}.", changes.join("; ")));
    }
    sheet.step(
        "If the target is hurt,",
        "roll a d6 for each of its commanders in its hex: [commander_hit] or less wounds him. Then it routs if it \
         must.",
    );
}

pub(super) fn reaction_fire(sheet: &mut SheetWriter<'_>) {
    let cavalry = only_if(sheet.may_have_arm(Arm::Cavalry), " Infantry have it even so, at cavalry charging them.");
    sheet.heading("Reaction fire");
    sheet.rule(
        "",
        &format!(
            "A unit has [reaction_shots shot] in the enemy's part of the turn, unless it used its move in its own last \
             part.{cavalry} Fire at a mover in the hex where it starts, or in any free hex that it enters. It goes on \
             unless it routs. In the last hex of a charge others may still fire, but the target has closing fire \
             instead."
        ),
    );
}
