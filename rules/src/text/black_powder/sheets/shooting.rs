//! The quick reference of Black Powder: shooting and saves (K4).

use crate::scenario::{Kind, Numbers, Weapon};
use crate::text::sheet::{SheetWriter, only_if, span};
use hexmap::Arm;

pub(super) fn shooting(sheet: &mut SheetWriter<'_>) {
    let has_guns = sheet.may_have_arm(Arm::Artillery);
    sheet.heading("Shooting");
    sheet.words(
        "",
        "A unit fires once, at the nearest unengaged enemy in front and in sight. In finding the nearest, it may \
         ignore skirmishers and units in cover. Engaged units, march columns and limbered guns do not fire.",
    );
    ranges(sheet);
    sheet.step(
        "Dice",
        "are its Shoots figure, but [bp_column_shots] in attack column and [bp_square_shots] in square. Enfilade: \
         ×[bp_enfilade] at a line or deployed guns from outside both its front and its rear.",
    );
    sheet.step(
        "Each hits on",
        "[bp_shoot_hit]+, adding these to the die. A 1 always misses. A 6 always hits, and disorders the target.",
    );
    sheet.modifiers(&[
        (true, ["+[bp_close_fire]", "Any of: close range, closing fire, skirmishers firing"]),
        (true, ["–[bp_upset_fire]", "The firer is shaken or disordered"]),
        (true, ["–[bp_unclear_target]", "The target is any of: skirmishers, deployed guns, in cover"]),
        (has_guns, ["+[bp_guns_at_mass]", "Guns at any column or a square"]),
        (has_guns, ["–[bp_long_range]", "Guns at long range"]),
        (has_guns, ["–[bp_overhead]", "Guns firing over a unit"]),
    ]);
    sheet.step(
        "Save",
        "each hit on the target's Save figure, adding these to the die. A 6 always saves, a 1 never. Each hit not \
         saved is a casualty.",
    );
    let column = format!("Attack column{}", only_if(has_guns, ", unless shot by guns"));
    sheet.modifiers(&[
        (true, ["+cover", "Of its terrain or hexside"]),
        (true, ["+[bp_column_save]", column.as_str()]),
        (true, ["–[bp_march_save]", "March column"]),
        (has_guns, ["–[bp_near_guns_save]", "Shot by guns (–[bp_long_guns_save] at long range)"]),
    ]);
    sheet.step("After all shooting,", "a unit with casualties beyond its stamina takes a break test.");
}

fn ranges(sheet: &mut SheetWriter<'_>) {
    let (numbers, scale) = (&sheet.numbers.black_powder, sheet.draft.scale());
    let guns = |pounds, rifled| Weapon::Guns { pounds, rifled, mixed: false };
    let weapons = [
        ("Muskets", Kind::Infantry, Weapon::Musket),
        ("Rifles", Kind::Infantry, Weapon::Rifle),
        ("Repeaters", Kind::Infantry, Weapon::Repeater),
        ("Light horse guns", Kind::HorseArtillery, guns(0, false)),
        ("Light horse guns, rifled", Kind::HorseArtillery, guns(0, true)),
        ("Guns", Kind::FootArtillery, guns(0, false)),
        ("Rifled guns", Kind::FootArtillery, guns(0, true)),
    ];
    let mut rows = Vec::new();
    for (name, kind, weapon) in weapons {
        let inches = numbers.range_inches(kind, weapon);
        let is_in_use = sheet.may_have(|unit| match sheet.weapon_of(unit) {
            own @ Weapon::Guns { rifled, .. } => {
                weapon == guns(0, rifled) && numbers.is_light_battery(unit.kind, own) == (kind == Kind::HorseArtillery)
            }
            own => own == weapon,
        });
        if is_in_use {
            let ([close, medium], long) = (numbers.band_ends(inches, scale), scale.hexes(inches.into()));
            let star = only_if(inches != Numbers::default().black_powder.range_inches(kind, weapon), "★");
            rows.push(vec![
                format!("{name}, {inches}″{star}"),
                span(1, close.min(long)),
                span(close + 1, medium),
                span(close.max(medium) + 1, long),
            ]);
        }
    }
    sheet.table(&[("Hexes", 3.9), ("Close", 1.25), ("Medium", 1.7), ("Long", 1.2)], rows);
}
