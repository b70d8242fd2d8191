//! About Linstock.

use crate::shell::dialog::Question;
use crate::shell::{App, Command};

const ABOUT: &str = concat!(
    "Version ",
    env!("CARGO_PKG_VERSION"),
    "\n\nHex Command Gunpowder is Terry and R. Jeffrey Cabak's game. Black Powder is Rick Priestley's and Jervis \
     Johnson's, published by Warlord Games. Case shot follows John Michael Priest's Chaos, Confusion, and Casualties. \
     Linstock adapts them to hexes and fills their gaps with rules of its own, which the manual marks. Their authors \
     have no part in it.\n\nLinstock is free software, under the MIT or the Apache 2.0 licence as you choose."
);

impl App {
    pub(in crate::shell) fn show_about(&mut self) {
        let about = Question::new(Command::About.label(), ABOUT).dismissed_by("Close");
        self.shell.open_dialog(about.choice("Full credits", |app| app.shell.show_page("credits")));
    }
}
