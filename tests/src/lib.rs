//! Whole-program, window and compatibility tests, and benchmarks.

pub mod art;
mod command;
mod frames;
pub mod lines;
pub mod manual;
pub mod terms;
mod window;

pub use command::Ran;
pub use frames::Frames;
pub use window::Window;
