//! Our own exports, coming back. Each holds the scenario as it went out, which shows what was edited at either end.

mod ground;
mod markers;
mod merge;
mod shift;
mod things;

pub(in crate::maps) use ground::with_scale_of;
pub(super) use markers::Marker;

use super::export::unshown;
use super::packing::unpacked;
use super::properties::Properties;
use super::{EXPORTED_PROPERTY, SCENARIO_PROPERTY};
use crate::{FileError, scenario_from_str};
use hexmap::BoardDraft;
use rules::{Comments, Draft};
use shift::Shift;
use std::collections::BTreeSet;
use std::sync::Arc;

/// A scenario as it was exported.
#[derive(Clone, Debug)]
pub(in crate::maps) struct Export {
    scenario: Draft,
    /// Maps of the first release do not say what their ground was.
    has_ground: bool,
    /// The property that shows the scenario's text, as it is now.
    property: Option<Draft>,
    /// How resizing the map in Tiled has moved it.
    shift: Shift,
}

impl Export {
    /// None for a map that is not ours.
    pub(super) fn of(properties: &Properties, notes: &mut Vec<String>) -> Result<Option<Self>, FileError> {
        let read = |name: &str, reader: fn(&str) -> Result<Draft, FileError>| {
            let damaged =
                |error| FileError::new(format!("Its property \"{name}\" is damaged; mend or remove it. {error}"));
            properties.get(name).map(reader).transpose().map_err(damaged)
        };
        let (exported, property) = (read(EXPORTED_PROPERTY, unpacked)?, read(SCENARIO_PROPERTY, scenario_from_str)?);
        for repeat in crate::notation::repeats(properties.get(SCENARIO_PROPERTY).unwrap_or_default()) {
            let line = repeat.line().map(|line| format!(", on its line {line}")).unwrap_or_default();
            notes.push(format!("In the property \"{SCENARIO_PROPERTY}\"{line}: {}", repeat.cause()));
        }
        let shift = Shift::default();
        Ok(match exported {
            Some(scenario) => Some(Self { scenario, has_ground: true, property, shift }),
            None => property.map(|scenario| Self { scenario, has_ground: false, property: None, shift }),
        })
    }

    /// The board as it went out.
    pub fn board(&self) -> &BoardDraft {
        &self.scenario.board
    }

    /// The scenario as the map now has it, but for what Tiled shows of its ground, which is `drawn`.
    pub(super) fn bring_back(
        &mut self,
        drawn: &BoardDraft,
        markers: &[Marker],
        layers: &BTreeSet<String>,
        notes: &mut Vec<String>,
    ) -> Draft {
        // Tiled cannot show a board of no columns, so such a draft went out with one.
        let size = |old: u32, new: u32| if (old, new) == (0, 1) { 0 } else { new };
        let old = &self.scenario.board;
        let (columns, rows) = (size(old.columns, drawn.columns), size(old.rows, drawn.rows));
        self.shift = Shift::in_tiled(old, drawn, &markers::moves(markers, &self.scenario));
        if self.shift.parts_tiles_from_objects() {
            notes.push(
                "The map was shifted by an odd number of columns, at which Tiled moves objects and lines in every \
                 other column one hex off their tiles. They come in as Tiled shows them."
                    .to_owned(),
            );
        }
        let base = self.shift.of(if self.has_ground { unshown(&self.scenario) } else { self.scenario.clone() });
        let mut draft = base.clone();
        (draft.board.columns, draft.board.rows) = (columns, rows);
        markers::apply(markers, layers, &self.scenario, &mut draft, notes);
        if let Some(property) = &self.property {
            let mut edited = self.shift.of(property.clone());
            edited.pictures.clone_from(&base.pictures);
            if edited != base {
                draft = merge::merge(base, draft, edited, notes);
            }
        }
        if (columns, rows) != (old.columns, old.rows) {
            draft.sides.iter_mut().for_each(|side| side.setup_zone.retain(|&hex| drawn.contains(hex)));
        }
        self.add_typed_comments(&mut draft);
        draft
    }

    /// `ours` with every edit that made `theirs`, or None if the map was exported from some other scenario.
    pub fn merge(&self, ours: &Draft, theirs: Draft, notes: &mut Vec<String>) -> Option<Draft> {
        let own_shift = Shift::in_linstock(&self.scenario.board, &ours.board, &merge::moves(&self.scenario, ours));
        let [columns, rows] = shift::size_after_both(&self.scenario, (ours, own_shift), (&theirs, self.shift));
        let mut base = own_shift.of(self.shift.of(self.scenario.clone()));
        if self.has_ground
            && (self.shift.cuts_new(ours, &self.scenario, own_shift)
                || own_shift.cuts_new(&theirs, &self.scenario, self.shift))
        {
            notes.push("One end cut the map down, so what the other drew on the part that is gone is left out.".into());
        }
        let (theirs, shifted) = (own_shift.of(theirs), self.shift.of(ours.clone()));
        if !merge::is_descended(&shifted, &base, if self.has_ground { &base.board } else { &theirs.board }) {
            return None;
        }
        if !self.has_ground {
            base.board = ground::with_scale_of(shifted.board.clone(), &base.board);
            notes.push(
                "An earlier version of Linstock exported this map, and did not note what its ground was. So all of \
                 its ground is taken, whichever end changed it."
                    .to_owned(),
            );
        }
        let mut draft = merge::merge(base, shifted, theirs, notes);
        (draft.board.columns, draft.board.rows) = (columns, rows);
        self.add_typed_comments(&mut draft);
        Some(draft)
    }

    /// The property goes out with no comments, so any that it has were typed in Tiled.
    fn add_typed_comments(&self, draft: &mut Draft) {
        let Some(typed) = self.property.as_ref().map(|property| Comments::clone(&property.comments.0)) else { return };
        let known: BTreeSet<String> = Comments::clone(&draft.comments.0).into_texts().into_iter().collect();
        if !typed.clone().into_texts().iter().all(|text| known.contains(text)) {
            Arc::make_mut(&mut draft.comments.0).add(typed);
        }
    }
}
