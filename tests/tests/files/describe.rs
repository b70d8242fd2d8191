//! What packages install beside the program.

use linstock_tests::linstock;

const COMMANDS: [&str; 7] = ["list", "check", "play", "odds", "sim", "export", "import"];
const FLAGS: [&str; 12] =
    ["orders", "dice", "seed", "computer", "save", "json", "games", "players", "threads", "width", "sheet", "into"];

#[test]
fn the_man_page_has_every_command_and_flag() {
    let page = linstock!("man").succeeds();
    assert!(page.contains(".TH linstock 1"), "{page}");
    COMMANDS.iter().for_each(|command| assert!(page.contains(&format!(".SS {command}\n")), "{command}"));
    FLAGS.iter().for_each(|flag| assert!(page.contains(&format!(r"\-\-{flag}")), "{flag}"));
}

#[test]
fn each_shell_completes_every_command_and_flag() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = linstock!("completions", shell).succeeds();
        COMMANDS.iter().chain(&FLAGS).for_each(|word| assert!(script.contains(word), "{word} in {shell}"));
    }
    linstock!("completions", "dos").fails(2, &["bash", "powershell"]);
}
