//! A share of the games played, and how far to trust it.

/// From 0 to 1, with its 95% interval.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Share {
    pub value: f64,
    pub low: f64,
    pub high: f64,
}

impl Share {
    /// Wilson's interval, which stays sensible for few games and for shares near 0 or 1.
    pub fn of(count: f64, games: u32) -> Self {
        const Z: f64 = 1.96;
        if games == 0 {
            return Self { value: 0.0, low: 0.0, high: 1.0 };
        }
        let games = f64::from(games);
        let centre = (count + Z * Z / 2.0) / (games + Z * Z);
        let spread = Z * (count * (games - count) / games + Z * Z / 4.0).sqrt() / (games + Z * Z);
        Self { value: count / games, low: (centre - spread).max(0.0), high: (centre + spread).min(1.0) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn intervals_match_the_textbook_figures() {
        for (count, games, low, high) in [(50.0, 100, 0.4038, 0.5962), (0.0, 10, 0.0, 0.2775), (0.0, 0, 0.0, 1.0)] {
            let share = Share::of(count, games);
            assert!((share.low - low).abs() < 1e-4 && (share.high - high).abs() < 1e-4, "{share:?}");
        }
    }
}
