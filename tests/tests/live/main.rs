//! Live play over real connections. Every socket is on loopback, and the only relay is one that a test starts.

mod lines;
#[cfg(target_os = "linux")]
mod trial;
mod window;
