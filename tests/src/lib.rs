//! Whole-program, window and compatibility tests, and benchmarks.
