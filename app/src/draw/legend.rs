//! Examples of what counters show, for printed keys and markers.

use super::badges::Badge;
use super::counter::{Figure, Troops};
use super::flags::Ensign;
use super::plate;
use super::{Counter, Picture};
use egui::Pos2;
use hexmap::{Direction, Hex};
use rules::{Damage, Draft, Formation, Id, Kind, Marker, Marks, UnitDraft};

impl Picture {
    /// About the origin, at its size on the map.
    pub(crate) fn marker(&mut self, marker: Marker) {
        match marker {
            Marker::Red => plate::hits(Damage::Hits { red: 1, incremental: 0 }, Pos2::ZERO, self),
            Marker::Incremental => plate::hits(Damage::Hits { red: 0, incremental: 1 }, Pos2::ZERO, self),
            Marker::Casualty => plate::hits(Damage::Casualties { casualties: 1, stamina: 1 }, Pos2::ZERO, self),
            Marker::Routed => Ensign::WHITE.draw(Pos2::new(-0.09, -0.13), self),
            Marker::Mark(mark) => Badge::Mark(mark).draw(Pos2::ZERO, 0.095, self),
        }
    }
}

impl Counter {
    /// Facing up, and without what changes during a game.
    pub(crate) fn for_cutting_out(mut self) -> Self {
        match &mut self.figure {
            Figure::Unit(troops) => {
                (troops.damage, troops.formation, troops.marks) = (None, Formation::Line, Marks::default());
                troops.is_garrison = false;
            }
            Figure::Commander(leader) => leader.seat = 0,
        }
        Self { angle: 0.0, arrives: None, is_hidden: false, ..self }
    }

    /// A counter for each sign that the draft's rule set uses, with what it means.
    pub(crate) fn legend(draft: &Draft) -> Vec<(String, Self)> {
        let example = |meaning: &dyn ToString, short: &str, change: &dyn Fn(&mut Troops)| {
            let mut unit = UnitDraft::new(Id::new(short), Kind::Infantry, Hex::new(0, 0));
            unit.facing = Some(Direction::N);
            let mut counter = Self::of_unit(draft, 0, &unit);
            if let Figure::Unit(troops) = &mut counter.figure {
                change(troops);
            }
            (meaning.to_string(), counter)
        };
        let rule_set = draft.rules.description();
        let kinds = Kind::ALL
            .iter()
            .map(|&kind| example(&kind, "", &|troops| (troops.kind, troops.weapon) = (kind, kind.default_weapon())));
        let formations = rule_set.formations.iter().filter(|&&formation| formation != Formation::default());
        let formations = formations.map(|&formation| {
            example(&formation, "", &|troops| {
                let kind = Kind::ALL
                    .iter()
                    .copied()
                    .find(|kind| kind.formations().contains(&formation))
                    .unwrap_or(troops.kind);
                (troops.kind, troops.weapon, troops.formation) = (kind, kind.default_weapon(), formation);
            })
        });
        let marks = rule_set.marks.iter();
        let marks = marks.map(|&mark| example(&mark.words(), "", &|troops| troops.marks.set(mark, true)));
        let (damage, hurt) = rule_set.damage_example;
        let others = [
            example(&"Rockets", "", &|troops| (troops.kind, troops.rockets) = (Kind::FootArtillery, true)),
            example(&"Elite", "1st", &|troops| troops.elite = true),
            example(&"Raw", "2nd", &|troops| troops.raw = true),
            example(&"Routed", "", &|troops| troops.routed = true),
            example(&"Has routed once", "", &|troops| troops.has_routed = true),
            example(&hurt, "", &|troops| troops.damage = Some(damage)),
        ];
        let hidden = draft.hides_pieces().then(|| {
            let (meaning, counter) = example(&"Hidden", "", &|_| {});
            (meaning, Self { is_hidden: true, ..counter })
        });
        kinds.chain(formations).chain(others).chain(marks).chain(hidden).collect()
    }
}
