//! How fast an end may send.

use std::time::Duration;

/// It fills at a steady rate, up to what four seconds give.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Allowance {
    each_second: u32,
    /// When all that has been spent will have come back.
    full_at: Duration,
}

impl Allowance {
    /// An honest end keeps to half of what is taken from it, since a line may deliver in bursts.
    pub const OWN: Self = Self::of(50);
    pub const OF_A_GUEST: Self = Self::of(100);
    /// He passes on what all the others send.
    pub const OF_THE_HOST: Self = Self::of(100 * rules::MOST_PLAYERS as u32);
    const BURST: Duration = Duration::from_secs(4);

    const fn of(each_second: u32) -> Self {
        Self { each_second, full_at: Duration::ZERO }
    }

    /// Returns false, and spends nothing, if there is not enough.
    pub fn spend(&mut self, cost: u32, now: Duration) -> bool {
        let full_at = self.full_at.max(now) + Duration::from_secs(cost.into()) / self.each_second;
        let is_enough = full_at <= now + Self::BURST;
        if is_enough {
            self.full_at = full_at;
        }
        is_enough
    }
}
