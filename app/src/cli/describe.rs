//! `linstock completions` and `linstock man`: the command line, described for shells and for `man`.

use super::{Arguments, Console};
use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;
use std::io;

/// In roff.
const CLOSING_SECTIONS: &str = r#".SH "EXIT STATUS"
0 for success, 1 for a bad file or a refused order, and 2 for a mistake in the command itself.
.SH FILES
.TP
.I ~/.config/linstock
Settings.
.TP
.I ~/.local/share/linstock
Copies of unsaved work, and a record of the games sent by file.
.SH EXAMPLES
.EX
linstock la\-haye\-sainte
linstock check my\-battle.ron
linstock play crossroads \-\-orders turn1.txt \-\-save game.ron
linstock export my\-battle.ron map.pdf \-\-sheet map
.EE
.SH "SEE ALSO"
Press F1 in the window for the manual, which has the rules, the orders and the file formats.
"#;

pub(super) fn completions(shell: Shell, console: &mut Console<'_>) {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "linstock", &mut script);
    console.say(String::from_utf8_lossy(&script).trim_end());
}

pub(super) fn man(console: &mut Console<'_>) {
    console.say(man_page().expect("writing to memory does not fail").trim_end());
}

/// One page for the program and all its commands.
fn man_page() -> io::Result<String> {
    let mut program = Arguments::command().disable_help_subcommand(true);
    program.build();
    let (whole, mut page) = (Man::new(program.clone()), Vec::new());
    whole.render_title(&mut page)?;
    whole.render_name_section(&mut page)?;
    whole.render_synopsis_section(&mut page)?;
    whole.render_description_section(&mut page)?;
    whole.render_options_section(&mut page)?;
    let mut page = String::from_utf8_lossy(&page).into_owned() + ".SH COMMANDS\n";
    for command in program.get_subcommands() {
        let (part, mut text) = (Man::new(command.clone()), Vec::new());
        part.render_synopsis_section(&mut text)?;
        part.render_description_section(&mut text)?;
        part.render_options_section(&mut text)?;
        page += &format!(".SS {}\n", command.get_name());
        let text = String::from_utf8_lossy(&text).replace(".SH DESCRIPTION", ".PP");
        page.extend(text.split_inclusive('\n').filter(|line| !line.starts_with(".SH")));
    }
    Ok(page + CLOSING_SECTIONS)
}
