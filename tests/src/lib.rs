//! Whole-program, window and compatibility tests, and benchmarks.

mod command;
mod window;

pub use command::Ran;
pub use window::Window;
