//! Each side's own sheet, and the umpire's. Each starts a page, so that it can be handed out alone.

use super::flow::{Flow, Masthead, USUAL_SIZE};
use super::map::{self, SCALE_HEIGHT};
use super::page::{ACCENT, Page};
use super::scenario::{map_with_key, order_of_battle};
use super::source::{LEFT_OUT, OwnSheets, Source};
use rules::Sheets;

/// With its scale, in points.
const SMALLEST_MAP: f32 = 290.0;

pub(super) fn pages(source: &Source) -> Vec<Page> {
    // Without secret pieces or events, the scenario sheet tells the umpire all.
    let has_more = |sheets: &&Sheets| sheets.draft.hides_pieces() || sheets.events() != source.common.events();
    let sides = source.sides.iter().flat_map(|own| side_sheet(source, own));
    sides.chain(source.umpire.iter().filter(has_more).flat_map(|sheets| umpires_sheet(source, sheets))).collect()
}

fn side_sheet(source: &Source, own: &OwnSheets) -> Vec<Page> {
    let (sheets, mut flow) = (&own.sheets, source.own_flow(own, "Player's sheet"));
    let mut words = flow.galley(2, USUAL_SIZE);
    if !own.force().briefing.trim().is_empty() {
        words.heading("Your briefing");
        words.story(&own.force().briefing);
    }
    words.parts([sheets.aims(own.side), sheets.events(), sheets.rules_beyond(&source.common)].concat());
    flow.pour(&words);
    order_of_battle(&mut flow, source, sheets, own.side, false);
    if own.is_partial() {
        flow.small_print(LEFT_OUT);
    }
    // A map that has nothing new is worth no page of its own.
    let has_own_map = own.has_secrets && sheets.has_unlisted_troops;
    flow.skip(6.0);
    if flow.room() < SMALLEST_MAP && has_own_map {
        flow.turn_page();
    }
    if flow.room() >= SMALLEST_MAP {
        let height = flow.room() - SCALE_HEIGHT - 1.0;
        map::set(&mut flow, &sheets.draft, source.inks, height);
    }
    flow.finish(source.title(), own.name())
}

fn umpires_sheet(source: &Source, sheets: &Sheets) -> Vec<Page> {
    let (kicker, only_for) = (source.title(), Some("the umpire"));
    let masthead = Masthead { kicker, title: "The umpire's sheet", title_size: 22.0, accent: ACCENT, only_for };
    let mut flow = Flow::new(source.paper, &masthead);
    let mut words = flow.galley(2, USUAL_SIZE);
    words.parts([sheets.events(), sheets.arrivals()].concat());
    map_with_key(&mut flow, source, sheets, (words.height() / 2.0 + 50.0).min(260.0));
    flow.pour(&words);
    flow.finish(source.title(), "Umpire's sheet")
}
