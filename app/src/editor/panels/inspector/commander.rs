//! The fields of commanders.

use super::super::{form, tree};
use super::group::Group;
use crate::editor::Selection;
use crate::theme;
use crate::words::counted;
use egui::Ui;
use rules::{CommanderDraft, Rank, RuleSetName};

const WIDEST_SPHERE: u32 = 50;

pub(super) fn fields(ui: &mut Ui, chiefs: &mut Group<CommanderDraft>, is_single: bool) {
    if is_single {
        let typed = chiefs.members().next().and_then(|one| form::optional_text(ui, "Name", &one.name, one.id.as_str()));
        chiefs.rename(ui, typed);
    } else {
        theme::section(ui, counted(chiefs.pieces.len(), "commander"));
    }
    chiefs.choice(ui, "Rank", form::printed(Rank::ALL), |chief| chief.rank, |chief, rank| chief.rank = rank);
    let draft = chiefs.doc.draft();
    let (usual, rules) = (draft.numbers().sphere(), draft.rules);
    if rules == RuleSetName::Hcg {
        chiefs.figure(ui, "Sphere", 0..=WIDEST_SPHERE, |chief| (chief.sphere, usual), |chief, own| chief.sphere = own);
        form::note(ui, "Routed units within this many hexes of him can rally.");
    }
    chiefs.number(ui, "Staff rating", 2..=12, |chief| chief.rating, |chief, rating| chief.rating = rating);
    form::note(ui, "Under Black Powder, his orders are obeyed on this or less with two dice.");
    if ui.button("Select with their units").clicked() {
        let brigades = tree::with_brigades(chiefs.doc.draft(), &chiefs.doc.selection().pieces);
        chiefs.doc.select(Selection::of_pieces(brigades));
    }
}
