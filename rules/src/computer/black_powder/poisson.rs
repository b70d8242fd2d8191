//! How the casualties of a blow are taken to fall about their mean: by Poisson's law.

/// The chances of at least one, of at least two, and so on.
pub(super) fn poisson_tails(mean: f32) -> impl Iterator<Item = f32> {
    let mut exactly = (-mean).exp();
    let mut tail = 1.0;
    (1..=u8::MAX).map(move |count| {
        tail -= exactly;
        exactly *= mean / f32::from(count);
        tail
    })
}

/// The chance of at least so many.
pub(super) fn poisson_tail(mean: f32, least: u8) -> f32 {
    poisson_tails(mean).take(least.into()).last().unwrap_or(1.0).max(0.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn casualties_fall_by_poissons_law() {
        assert_eq!(poisson_tail(0.7, 0), 1.0);
        // Fewer than three, about a mean of 2, is (1 + 2 + 2) / e².
        assert!((poisson_tail(2.0, 3) - (1.0 - 5.0 / 2.0_f32.exp())).abs() < 1e-6);
    }
}
