//! The machine, where it is a web browser. `.web/page.js` does what must be done in JavaScript.

pub(super) mod blank_page;
pub(crate) mod disk;
pub(crate) mod page;
pub(crate) mod system_fonts;
pub(super) mod threads;
pub(crate) mod worker;
