//! The scenario sheet, which both players read: map and story, terms, orders of battle, and what to bring.

use super::flow::{Flow, USUAL_SIZE};
use super::map::{self, SCALE_HEIGHT};
use super::page::Page;
use super::source::{LEFT_OUT, Source};
use super::{map_key, plan};
use crate::export::words;
use rules::{Sheets, shortened};

/// A longer story runs on to the next page, and takes no more room from the map.
const TALLEST_STORY: f32 = 190.0;

pub(super) fn pages(source: &Source) -> Vec<Page> {
    let (sheets, draft) = (&source.common, &source.common.draft);
    let mut flow = source.common_flow(&words::subtitle(draft), &draft.title, 32.0);
    let mut story = flow.galley(2, USUAL_SIZE);
    story.story(&draft.briefing);
    map_with_key(&mut flow, source, sheets, (story.height() / 2.0 + 24.0).min(TALLEST_STORY));
    flow.pour(&story);
    if flow.is_on_first_page() && flow.room() < 90.0 {
        flow.turn_page();
    }

    let mut terms = flow.galley(2, USUAL_SIZE);
    terms.parts(
        [sheets.victory(), sheets.events(), sheets.arrivals(), sheets.special_rules(), sheets.house_rules()].concat(),
    );
    flow.pour(&terms);
    for side in 0..draft.sides.len() {
        order_of_battle(&mut flow, source, sheets, side, true);
    }
    if sheets.has_unlisted_troops {
        flow.small_print(LEFT_OUT);
    }
    let mut appendix = flow.galley(2, USUAL_SIZE - 0.4);
    appendix.parts(sheets.appendix());
    flow.pour(&appendix);
    let mut needs = flow.galley(2, USUAL_SIZE - 0.4);
    needs.parts([sheets.figures_needed(), sheets.terrain_needed()].concat());
    flow.pour_whole(&needs, 330.0);
    plan::set(&mut flow, draft, source.inks);
    flow.finish(&draft.title, "Scenario")
}

/// As large as will leave so much room on the page.
pub(super) fn map_with_key(flow: &mut Flow, source: &Source, sheets: &Sheets, spare: f32) {
    let mut key = flow.galley(1, USUAL_SIZE);
    key.key(map_key::map_signs(&sheets.draft), source.inks);
    let height = flow.room() - SCALE_HEIGHT - key.height() - spare - 12.0;
    map::set(flow, &sheets.draft, source.inks, height.max(flow.room() * 0.45));
    flow.pour(&key);
    flow.skip(6.0);
}

pub(super) fn order_of_battle(flow: &mut Flow, source: &Source, sheets: &Sheets, side: usize, has_profiles: bool) {
    let (mut galley, force) = (flow.galley(1, USUAL_SIZE - 0.7), &sheets.draft.sides[side]);
    galley.accent = source.accent_of(side);
    galley.size = USUAL_SIZE;
    galley.heading(&format!("Order of battle: {}", shortened(force.name.as_str(), 60)));
    galley.size = USUAL_SIZE - 0.7;
    let first = galley.strips.len();
    galley.parts(sheets.order_of_battle(force));
    galley.strips.iter_mut().skip(first).take(1).for_each(|edge| edge.leads_on = true);
    if has_profiles {
        galley.parts(sheets.profiles(force));
    }
    flow.pour_whole(&galley, 170.0);
}
