//! Every number of the rules, each with its default, range, rule and label. House rules change them by key.

mod black_powder;
mod board;
mod hcg;
mod ordnance;

pub(crate) use black_powder::BlackPowderNumbers;
pub(crate) use board::BoardNumbers;
pub(crate) use hcg::HcgNumbers;
pub(crate) use ordnance::OrdnanceNumbers;

use crate::{Rule, RuleSetName};
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

/// One number of the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct NumberSpec {
    /// Its name in a scenario's `house_rules`.
    pub key: &'static str,
    pub default: i32,
    /// `0..=1` is a switch.
    pub range: RangeInclusive<i32>,
    pub rule: Rule,
    pub label: &'static str,
    /// The one rule set that reads it, or none if both do.
    pub only_under: Option<RuleSetName>,
}

/// Declares a struct of numbers together with the table that describes them.
macro_rules! number_table {
    ($name:ident, $only_under:expr; $($rule:ident { $($key:ident = $default:literal, $range:expr, $label:literal;)* })*) => {
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub(crate) struct $name { $($(pub $key: i32,)*)* }

        impl $name {
            pub(super) const SPECS: &[super::NumberSpec] = &[$($(super::NumberSpec {
                key: stringify!($key),
                default: $default,
                range: $range,
                rule: crate::Rule::$rule,
                label: $label,
                only_under: $only_under,
            },)*)*];

            pub(super) fn new(mut value: impl FnMut(&super::NumberSpec) -> i32) -> Self {
                let mut specs = Self::SPECS.iter();
                Self { $($($key: specs.next().map_or($default, &mut value),)*)* }
            }

            pub(super) fn values(&self) -> Vec<i32> {
                vec![$($(self.$key,)*)*]
            }
        }
    };
}
use number_table;

/// The numbers in force.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Numbers {
    pub(crate) board: BoardNumbers,
    pub(crate) hcg: HcgNumbers,
    pub(crate) ordnance: OrdnanceNumbers,
    pub(crate) black_powder: BlackPowderNumbers,
}

impl Default for Numbers {
    fn default() -> Self {
        Self::with(&BTreeMap::new())
    }
}

impl Numbers {
    /// The defaults with these changes, each held to its range. Unknown keys are for validation to report.
    pub fn with(changes: &BTreeMap<String, i32>) -> Self {
        let value = |spec: &NumberSpec| {
            changes.get(spec.key).map_or(spec.default, |value| *value.clamp(spec.range.start(), spec.range.end()))
        };
        Self {
            board: BoardNumbers::new(value),
            hcg: HcgNumbers::new(value),
            ordnance: OrdnanceNumbers::new(value),
            black_powder: BlackPowderNumbers::new(value),
        }
    }

    /// Every number, in the order of the rules.
    pub fn specs() -> impl Iterator<Item = &'static NumberSpec> {
        [BoardNumbers::SPECS, HcgNumbers::SPECS, OrdnanceNumbers::SPECS, BlackPowderNumbers::SPECS]
            .into_iter()
            .flatten()
    }

    /// Every number with its value.
    pub fn values(&self) -> impl Iterator<Item = (&'static NumberSpec, i32)> + use<> {
        Self::specs()
            .zip([self.board.values(), self.hcg.values(), self.ordnance.values(), self.black_powder.values()].concat())
    }

    pub fn get(&self, key: &str) -> Option<i32> {
        self.values().find(|(spec, _)| spec.key == key).map(|(_, value)| value)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::BTreeSet;

    #[test]
    fn keys_are_unique_and_defaults_in_range() {
        let mut keys = BTreeSet::new();
        for spec in Numbers::specs() {
            assert!(keys.insert(spec.key), "{} twice", spec.key);
            assert!(spec.range.contains(&spec.default), "{}", spec.key);
        }
    }

    #[test]
    fn a_house_rule_changes_its_own_number_and_no_other() {
        for spec in Numbers::specs() {
            let value = if spec.default == *spec.range.end() { *spec.range.start() } else { *spec.range.end() };
            let numbers = Numbers::with(&BTreeMap::from([(spec.key.to_owned(), value)]));
            let changed: Vec<_> = numbers.values().filter(|(spec, value)| spec.default != *value).collect();
            assert_eq!(changed, [(spec, value)]);
        }
    }
}
