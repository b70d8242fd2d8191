//! The numbers of Black Powder. Distances are in inches.

use crate::scenario::options::RuleSetName;
use crate::scenario::troops::{Kind, Weapon};
use hexmap::{Inches, Scale};

super::number_table! { BlackPowderNumbers, Some(RuleSetName::BlackPowder);
    K1 {
        bp_infantry_attacks = 6, 0..=20, "With no profile: hand-to-hand dice of infantry";
        bp_infantry_shots = 3, 0..=10, "With no profile: shooting dice of infantry";
        bp_skirmish_attacks = 4, 0..=20, "With no profile: hand-to-hand dice in skirmish";
        bp_skirmish_shots = 2, 0..=10, "With no profile: shooting dice in skirmish";
        bp_light_cavalry_attacks = 6, 0..=20, "With no profile: hand-to-hand dice of light cavalry";
        bp_heavy_cavalry_attacks = 8, 0..=20, "With no profile: hand-to-hand dice of heavy cavalry";
        bp_gun_attacks = 1, 0..=20, "With no profile: hand-to-hand dice of guns";
        bp_gun_close_dice = 3, 0..=10, "With no profile: dice of guns at close range";
        bp_gun_medium_dice = 2, 0..=10, "With no profile: dice of guns at medium range";
        bp_gun_long_dice = 1, 0..=10, "With no profile: dice of guns at long range";
        bp_save = 4, 2..=6, "With no profile: morale save";
        bp_stamina = 3, 1..=12, "With no profile: stamina of infantry and cavalry";
        bp_foot_gun_stamina = 2, 1..=12, "With no profile: stamina of foot guns";
        bp_horse_gun_stamina = 1, 1..=12, "With no profile: stamina of horse guns";
        bp_no_bayonets = 2, 0..=6, "With no profile: hand-to-hand dice lost with no bayonets";
    }
    K2 {
        bp_initiative_inches = 12, 1..=48, "Inches within which an enemy gives initiative";
        bp_group_inches = 6, 1..=48, "Inches between units that share an order";
        bp_two_moves = 2, 1..=9, "Under the rating by this gives two moves";
        bp_three_moves = 3, 1..=9, "Under the rating by this gives three moves";
        bp_command_inches = 12, 1..=96, "Inches from the commander for each -1 to his rating";
        bp_enemy_near_inches = 12, 1..=48, "Inches within which an enemy lowers the rating";
        bp_enemy_near = 1, 0..=3, "Off the rating with an enemy near";
        bp_column_order = 1, 0..=3, "On the rating for an attack column";
        bp_march_order = 1, 0..=3, "On the rating for a march column or limbered guns";
        bp_road_order = 2, 0..=3, "On the rating for those on a road, instead";
        bp_commander_hurt = 1, 0..=3, "Off the rating for a wounded or lost commander";
        bp_leaderless_rating = 7, 2..=12, "Rating of a side with no commander";
        bp_rally_inches = 12, 1..=48, "Inches within which a commander rallies";
        bp_rally_casualties = 1, 1..=3, "Casualties shed by a rally";
        bp_commander_inches = 48, 1..=96, "Inches that a commander moves";
    }
    K3 {
        bp_foot_inches = 12, 1..=48, "Inches in a move of infantry and limbered foot guns";
        bp_horse_inches = 18, 1..=48, "Inches in a move of cavalry and limbered horse guns";
        bp_deployed_inches = 6, 1..=48, "Inches in a move of deployed guns";
        bp_slow_going = 2, 1..=4, "Times the cost of a step into slow terrain";
        bp_obstacle_inches = 6, 1..=24, "Inches to cross a hexside, or to enter buildings or works";
    }
    K4 {
        bp_musket_inches = 18, 1..=96, "Range of muskets in inches";
        bp_rifle_inches = 24, 1..=96, "Range of rifles in inches";
        bp_repeater_inches = 24, 1..=96, "Range of repeaters in inches";
        bp_light_gun_inches = 36, 1..=120, "Range of light horse guns in inches";
        bp_light_gun_pounds = 9, 1..=32, "Horse guns of under this many pounds are light";
        bp_gun_inches = 48, 1..=120, "Range of other guns in inches";
        bp_rifled_gun_inches = 12, 0..=48, "Extra inches of range for rifled guns";
        bp_close_inches = 6, 1..=24, "Inches of close range";
        bp_column_shots = 1, 0..=5, "Shooting dice of an attack column";
        bp_square_shots = 1, 0..=5, "Shooting dice of a square";
        bp_enfilade = 2, 1..=2, "Times the dice at a line from its side";
        bp_shoot_hit = 4, 2..=6, "A shot hits on";
        bp_guns_at_mass = 1, 0..=3, "To hit: on for guns at a column or square";
        bp_close_fire = 1, 0..=3, "To hit: on for close range, closing fire or skirmishers";
        bp_upset_fire = 1, 0..=3, "To hit: off for a shaken or disordered firer";
        bp_unclear_target = 1, 0..=3, "To hit: off at skirmishers, deployed guns or cover";
        bp_long_range = 1, 0..=3, "To hit: off for guns at long range";
        bp_overhead = 1, 0..=3, "To hit: off for guns firing over a unit";
        bp_column_save = 1, 0..=3, "Save: on for an attack column, but not against guns";
        bp_march_save = 2, 0..=3, "Save: off for a march column";
        bp_long_guns_save = 1, 0..=3, "Save: off against guns at long range";
        bp_near_guns_save = 2, 0..=3, "Save: off against nearer guns";
    }
    K5 {
        bp_fight_hit = 4, 2..=6, "A hand-to-hand die hits on";
        bp_charging = 1, 0..=3, "Hand-to-hand: on for charging";
        bp_winning = 1, 0..=3, "Hand-to-hand: on for winning the last round";
        bp_upset_fight = 1, 0..=3, "Hand-to-hand: off when shaken or disordered";
        bp_skirmish_fight = 1, 0..=3, "Hand-to-hand: off for skirmishers";
        bp_flanked = 1, 0..=3, "Hand-to-hand: off when engaged in flank";
        bp_rear_support = 1, 0..=3, "Result: rear support";
        bp_flank_support = 1, 0..=3, "Result: each supported flank";
        bp_square_result = 3, 0..=9, "Result: a square against cavalry";
        bp_garrison_result = 3, 0..=9, "Result: a garrison";
        bp_works_result = 1, 0..=9, "Result: a garrison in Works";
        bp_caught_result = 3, 0..=9, "Result: off for infantry that cavalry catch in the open";
        bp_caught_test = 1, 0..=3, "Break test: off for infantry that cavalry catch in the open";
    }
    K6 {
        bp_excess_test = 1, 0..=3, "Break test: off for each casualty beyond stamina";
        bp_disorder_test = 1, 0..=3, "Break test: off when disordered";
        bp_guns_test = 1, 0..=3, "Break test: off for a casualty from guns";
        bp_test_removed = 4, 0..=12, "A break test of this or less removes any unit";
        bp_test_falls_back = 5, 0..=12, "A break test of this or less drives back from shooting";
        bp_test_wavers = 6, 0..=12, "A break test of this or less drives infantry from a fight";
        bp_brigade_percent = 50, 1..=100, "Percent of a brigade shaken or removed that breaks it";
        bp_army_percent = 50, 1..=100, "Percent of an army in broken brigades that loses";
        bp_unit_points = 1, 0..=10, "Points for an enemy unit removed or off the table";
    }
    K7 {
        bp_reliable = 1, 0..=3, "On the rating for Reliable";
        bp_square_warning = 1, 0..=3, "On a line's test for square, for each move of warning";
        bp_gallop_charge = 1, 0..=3, "Gallop at Anything: on an order to charge";
        bp_gallop_return = 2, 0..=3, "Gallop at Anything: off the order to come back";
        bp_heavy_cavalry = 1, 0..=3, "Result: Heavy Cavalry +1";
        bp_column_fire = 2, 0..=5, "Dice of Column Fire";
        bp_first_fire = 1, 0..=3, "Extra dice of First Fire";
        bp_shrapnel_dice = 3, 0..=10, "Dice of Shrapnel";
        bp_shrapnel_hit = 5, 2..=6, "Shrapnel hits on";
        bp_mixed_rifle_dice = 1, 0..=3, "Dice of Rifle Mixed Formation at rifle range";
        bp_lance_cavalry = 1, 0..=3, "Save: off for cavalry against charging Lancers";
        bp_lance_others = 2, 0..=3, "Save: off for others against charging Lancers";
    }
    T7 {
        bp_wagon_stamina = 2, 1..=12, "Stamina of a wagon";
    }
}

impl BlackPowderNumbers {
    pub fn is_light_battery(&self, kind: Kind, weapon: Weapon) -> bool {
        kind == Kind::HorseArtillery
            && matches!(weapon, Weapon::Guns { pounds, .. } if pounds < self.bp_light_gun_pounds.unsigned_abs())
    }

    /// A battery with only rockets has the range of smoothbore guns.
    pub fn range_inches(&self, kind: Kind, weapon: Weapon) -> i32 {
        let weapon = if kind.is_battery() && !weapon.is_guns() { kind.default_weapon() } else { weapon };
        match weapon {
            Weapon::Musket => self.bp_musket_inches,
            Weapon::Rifle => self.bp_rifle_inches,
            Weapon::Repeater => self.bp_repeater_inches,
            Weapon::Guns { rifled, .. } => {
                let is_light = self.is_light_battery(kind, weapon);
                let smoothbore = if is_light { self.bp_light_gun_inches } else { self.bp_gun_inches };
                smoothbore + if rifled { self.bp_rifled_gun_inches } else { 0 }
            }
            Weapon::Sabre | Weapon::Unarmed => 0,
        }
    }

    /// The last hex of close range, and of medium.
    pub fn band_ends(&self, range_inches: i32, scale: Scale) -> [i32; 2] {
        [scale.hexes(self.bp_close_inches.into()), scale.hexes(Inches(f64::from(range_inches) / 2.0))]
    }
}
