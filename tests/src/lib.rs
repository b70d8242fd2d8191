//! Whole-program, window and compatibility tests, and benchmarks.

mod window;

pub use window::Window;
