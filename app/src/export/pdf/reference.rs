//! The quick reference: one page of three columns. The rules for rockets and case go overleaf if they do not fit.

use super::flow::{Flow, USUAL_SIZE};
use super::page::Page;
use super::source::Source;
use rules::{SheetPart, shortened};
use std::ops::RangeInclusive;

const COLUMNS: usize = 3;
/// In tenths of a point. The type is as large as the page allows.
const SIZES: RangeInclusive<u8> = 60..=88;
/// Rockets and case share the page only if that leaves the type so large.
const SMALLEST_WITH_ORDNANCE: f32 = 7.0;
/// For the line of small print.
const CREDIT_HEIGHT: f32 = 16.0;

pub(super) fn pages(source: &Source) -> Vec<Page> {
    let (sheets, draft) = (&source.common, &source.common.draft);
    let title = format!("{}: quick reference", draft.rules);
    let star = if draft.house_rules.is_empty() { "" } else { "  ·  ★ marks a house rule" };
    let kicker = format!("{}  ·  A hex is {}{star}", shortened(&draft.title, 50), draft.scale().0);
    let mut flow = source.common_flow(&kicker, &title, 16.0);
    let (rules, mut ordnance) = (sheets.reference(), sheets.ordnance());
    let all = [&rules[..], &ordnance[..]].concat();
    let together = Some(fitting_size(&flow, &all)).filter(|&size| size >= SMALLEST_WITH_ORDNANCE);
    let mut galley = flow.galley(COLUMNS, together.unwrap_or_else(|| fitting_size(&flow, &rules)));
    galley.parts(rules);
    if together.is_some() {
        galley.parts(std::mem::take(&mut ordnance));
    }
    flow.pour(&galley);
    flow.small_print(draft.rules.description().credit);
    if !ordnance.is_empty() {
        flow.turn_page();
        let mut galley = flow.galley(2, USUAL_SIZE + 0.5);
        galley.most_kept_rows = usize::MAX;
        galley.parts(ordnance);
        flow.pour(&galley);
    }
    flow.finish(&draft.title, "Quick reference")
}

fn fitting_size(flow: &Flow, parts: &[SheetPart]) -> f32 {
    let fits = |&size: &f32| {
        let mut galley = flow.galley(COLUMNS, size);
        galley.parts(parts.to_vec());
        flow.holds(&galley, CREDIT_HEIGHT)
    };
    SIZES.rev().map(|tenths| f32::from(tenths) / 10.0).find(fits).unwrap_or(USUAL_SIZE)
}
