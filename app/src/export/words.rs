//! A scenario's terms in words, for the sheets and the report.

use crate::words::counted;
use rules::{Draft, RocketKind, RuleSetName};

/// The line under a title.
pub(super) fn subtitle(draft: &Draft) -> String {
    let author = (!draft.author.trim().is_empty()).then(|| format!("by {}", draft.author));
    let parts = [draft.rules.to_string(), draft.era.to_string(), counted(draft.turns, "turn")];
    parts.into_iter().chain(author).collect::<Vec<_>>().join("  ·  ")
}

/// The options that are on, and that its rules have.
pub(super) fn options(draft: &Draft) -> Vec<&'static str> {
    let (options, hcg) = (draft.options, draft.rules == RuleSetName::Hcg);
    let all = [
        (hcg && options.panic, "Infantry and guns may panic when cavalry charge them."),
        (hcg && options.commanders_as_symbols, "Commanders are symbols, placed anew each turn."),
        (options.rockets == RocketKind::Walking, "Rockets walk leg by leg, instead of using the chart."),
        (options.case_shot, "Batteries have spherical case."),
        (options.no_measuring, "No measuring before a walking rocket or a shot through smoke."),
        (hcg && options.second_rout_removes, "A unit that routs a second time is removed."),
    ];
    all.into_iter().filter_map(|(on, words)| on.then_some(words)).collect()
}
