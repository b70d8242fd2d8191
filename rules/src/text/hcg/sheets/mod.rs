//! HCG's own parts of the printed sheets.

mod fighting;
mod firing;
mod turn;

use crate::base::counted;
use crate::hcg::Hcg;
use crate::scenario::{CommanderDraft, Formation, Kind, SideDraft, UnitDraft};
use crate::text::description::SheetWording;
use crate::text::sheet::{RosterCard, SheetWriter, Track, ground};
use hexmap::{Going, TerrainRow};

impl SheetWording for Hcg {
    fn reference(&self, sheet: &mut SheetWriter<'_>) {
        turn::sequence(sheet);
        turn::basics(sheet);
        turn::moving(sheet);
        self.terrain(sheet);
        firing::fire(sheet);
        firing::reaction_fire(sheet);
        fighting::charge(sheet);
        fighting::melee(sheet);
        fighting::rout(sheet);
    }

    fn terrain(&self, sheet: &mut SheetWriter<'_>) {
        let entering = |row: TerrainRow| match row.going {
            Going::Lane => "ends a move, but not along it",
            _ if row.ends_move() => "ends a move",
            _ => "",
        };
        ground::table(sheet, |row| entering(row).to_owned(), "ends a move");
    }

    fn formation_words(&self, _: Kind, formation: Formation) -> String {
        formation.to_string()
    }

    fn starting_hits(&self, unit: &UnitDraft) -> String {
        let hits = [(unit.red, "full hit"), (unit.incremental, "light hit")].into_iter().filter(|hits| hits.0 > 0);
        hits.map(|(count, noun)| counted(count, noun)).collect::<Vec<_>>().join(" and ")
    }

    fn commander_card(&self, sheet: &SheetWriter<'_>, commander: &CommanderDraft) -> RosterCard {
        let mut figures = vec![("Sphere", commander.sphere(sheet.numbers).to_string())];
        figures.extend((!sheet.draft.options.commanders_as_symbols).then(|| ("Move", sheet.fill("[commander_move]"))));
        RosterCard { figures, ..RosterCard::default() }
    }

    fn unit_card(&self, sheet: &SheetWriter<'_>, unit: &UnitDraft) -> RosterCard {
        let (numbers, mut figures) = (sheet.numbers, vec![("Move", unit.moves(sheet.numbers).to_string())]);
        if unit.weapon().fires() {
            figures.extend(firing::band_titles(sheet).into_iter().zip(firing::band_spans(unit.bands(numbers))));
        }
        let (group, to_rout) = (numbers.hcg.ih_per_red, unit.hits_to_rout(numbers));
        let crossed = unit.red.saturating_mul(group.unsigned_abs()).saturating_add(unit.incremental) as usize;
        let hits = Track { group: group as usize, crossed, ..Track::new("Hits", to_rout.saturating_mul(group)) };
        let has_routed = sheet.draft.options.second_rout_removes.then(|| Track::new("Has routed", 1));
        let own = [
            unit.moves.map(|moves| format!("moves {moves}")),
            unit.bands.map(|bands| format!("ranges {}", bands.ends().map(|end| end.to_string()).join("/"))),
            unit.hits_to_rout.map(|_| format!("routs at {}", counted(to_rout, "full hit"))),
        ];
        let about: Vec<String> = unit.traits.iter().map(ToString::to_string).chain(own.into_iter().flatten()).collect();
        let tracks = [hits].into_iter().chain(has_routed).collect();
        RosterCard { about: about.join(", "), figures, tracks, ..RosterCard::default() }
    }

    fn roster_notes(&self, sheet: &mut SheetWriter<'_>, side: &SideDraft) {
        sheet.rule(
            "Hits.",
            "Cross off a box for each light hit. A block of [ih_per_red] is a full hit. When the last box goes the \
             unit routs, and its boxes are rubbed out. Moves and ranges are in hexes.",
        );
        let breaks_at = side.break_at(sheet.numbers);
        sheet.words("The army breaks,", format!("and loses at once, with {} removed.", counted(breaks_at, "unit")));
    }
}
