//! Fresh randomness, which the rules never make for themselves.

pub(crate) fn fresh_seed() -> u64 {
    getrandom::u64().expect("the system has randomness")
}

/// Bytes that nobody can guess.
pub(crate) fn fill_secretly(bytes: &mut [u8]) -> Result<(), getrandom::Error> {
    getrandom::fill(bytes)
}
