//! The text of each printed sheet of a scenario, as one audience may have it.

mod forces;
mod needs;
mod ordnance;
mod terms;

use super::sheet::{SheetPart, SheetWriter};
use super::terms_words::TermsWords;
use crate::scenario::{Audience, Draft, Numbers};

pub struct Sheets {
    /// Without what the audience may not know.
    pub draft: Draft,
    pub numbers: Numbers,
    words: TermsWords,
    /// The name of each event in `words`.
    event_names: Vec<String>,
    /// Some troops of the battle may be missing from `draft`.
    pub has_unlisted_troops: bool,
}

impl Sheets {
    pub fn new(whole: &Draft, numbers: Numbers, audience: Audience) -> Self {
        let words = whole.terms_words(&numbers, audience);
        Self {
            draft: whole.shown_to(audience),
            event_names: words.events.iter().map(|&(event, _)| whole.events[event].name.to_string()).collect(),
            has_unlisted_troops: whole.hides_pieces() && audience != Audience::Umpire,
            numbers,
            words,
        }
    }

    fn written(&self, write: impl FnOnce(&mut SheetWriter<'_>)) -> Vec<SheetPart> {
        let is_open_ended = self.has_unlisted_troops || self.draft.piece_count() == 0;
        let mut sheet = SheetWriter::new(&self.draft, &self.numbers, is_open_ended);
        write(&mut sheet);
        // A heading with nothing under it goes.
        sheet.parts.pop_if(|last| matches!(last, SheetPart::Heading(_)));
        sheet.parts
    }

    /// The rules to play from, but for those of [`Self::ordnance`].
    pub fn reference(&self) -> Vec<SheetPart> {
        self.written(|sheet| self.draft.rules.description().sheets.reference(sheet))
    }

    /// The rules that this audience needs for its secrets, and that the `common` sheets lack.
    pub fn rules_beyond(&self, common: &Self) -> Vec<SheetPart> {
        let terrain = |sheets: &Self| sheets.written(|sheet| sheets.draft.rules.description().sheets.terrain(sheet));
        let rules = |sheets: &Self| [sheets.special_rules(), terrain(sheets), sheets.ordnance()].concat();
        let (own, common, mut beyond) = (rules(self), rules(common), Vec::new());
        for section in own.chunk_by(|_, next| !matches!(next, SheetPart::Heading(_))) {
            let new: Vec<&SheetPart> = section[1..].iter().filter(|part| !common.contains(part)).collect();
            if !new.is_empty() {
                beyond.extend(section[..1].iter().chain(new).cloned());
            }
        }
        beyond
    }
}
