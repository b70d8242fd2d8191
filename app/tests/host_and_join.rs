//! `host` and `join` as real programs on loopback, since they keep their secrets beside the user's settings.

use serde_json::Value;
use std::fs;
use std::io::{BufRead, BufReader, Read};
use std::process::{Child, ChildStdout, Command, Output, Stdio};
use tempfile::TempDir;

const SKIRMISH: &str = include_str!("../live/tests/skirmish.ron");

/// One user's folder, with his settings in it.
struct Home(TempDir);

struct Hosting {
    program: Child,
    output: BufReader<ChildStdout>,
    invitation: String,
}

impl Home {
    fn new() -> Self {
        let home = Self(TempDir::new().unwrap());
        home.write("start.ron", &SKIRMISH.replace("turns: 2,", "turns: 2, first: \"Blue\","));
        home
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.0.path().join(name), text).unwrap();
    }

    fn command(&self, words: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_linstock"));
        command.args(words.split_whitespace()).current_dir(self.0.path()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command.env("HOME", self.0.path()).env("XDG_CONFIG_HOME", self.0.path());
        command
    }

    fn host(&self, words: &str) -> Hosting {
        let mut program = self.command(&format!("host {words} --bind 127.0.0.1 --json --wait 60")).spawn().unwrap();
        let (mut output, mut invitation) = (BufReader::new(program.stdout.take().unwrap()), String::new());
        output.read_line(&mut invitation).unwrap();
        Hosting { program, output, invitation }
    }

    fn join(&self, invitation: &str, words: &str) -> Output {
        self.command(&format!("join {invitation} --bind 127.0.0.1 --json {words}")).output().unwrap()
    }
}

impl Hosting {
    fn finish(mut self) -> Output {
        let mut stdout = Vec::new();
        self.output.read_to_end(&mut stdout).unwrap();
        Output { stdout, ..self.program.wait_with_output().unwrap() }
    }
}

#[track_caller]
fn json(output: &Output) -> Value {
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

#[track_caller]
fn assert_fails(output: &Output, saying: &str) {
    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.code() == Some(1) && errors.contains(saying), "{saying:?} in {errors:?}");
}

#[test]
fn two_computers_of_one_user_play_a_whole_game_that_check_verifies() {
    let home = Home::new();
    let host = home.host("start.ron --as Blue --computer quick --save blue.ron");
    let invitation = host.invitation.clone();
    let red = json(&home.join(&invitation, "--computer easy --save red.ron"));
    assert_eq!((json(&host.finish()), &red["waiting"]), (red.clone(), &"over".into()));
    assert_eq!(json(&home.join(&invitation, "--wait 0")), red, "a finished game needs no host");
    assert!(home.command("check blue.ron red.ron").output().unwrap().status.success());
}

#[test]
fn play_stops_when_the_orders_run_out_and_either_takes_it_up_again() {
    let (anna, ben) = (Home::new(), Home::new());
    anna.write("orders", "fire 28th 54e\nask undo\nmove pack F8\nend");
    ben.write("orders", "agree\nsay Thank you\nmove foy D1");
    let host = anna.host("start.ron --as Blue --orders orders --save game.ron");
    let red = json(&ben.join(&host.invitation, "--orders orders --save game.ron --name Ben"));
    let blue = host.finish();
    assert!(String::from_utf8_lossy(&blue.stderr).contains("Ben says: Thank you"));
    assert_eq!(json(&blue), red);
    assert_eq!((&red["acting"], &red["commanders"]["foy"]["at"]), (&"Red".into(), &"D1".into()));
    assert!(red["log"].to_string().contains("Host took back an order, with the consent of Ben"));
    assert_fails(&ben.command("play game.ron --seed 1").output().unwrap(), "takes no --seed");

    let host = ben.host("game.ron --as Red --computer quick --save game.ron");
    let blue = json(&anna.join(&host.invitation, "--computer quick --save game.ron"));
    assert_eq!((json(&host.finish()), &blue["waiting"]), (blue.clone(), &"over".into()));
    assert!(!blue["log"].to_string().contains("Guest"), "the first host has his own seat back");
}

#[test]
fn a_live_game_goes_on_by_file_and_then_live_again() {
    let (anna, ben) = (Home::new(), Home::new());
    anna.write("orders", "fire 28th 54e");
    let host = anna.host("start.ron --as Blue --orders orders --save game.ron");
    json(&ben.join(&host.invitation, ""));
    json(&host.finish());

    anna.write("orders", "move pack F8\nend");
    let sent = anna.command("play game.ron --orders orders --save sent.ron --json").output().unwrap();
    assert_eq!(json(&sent)["acting"], "Red");
    fs::copy(anna.0.path().join("sent.ron"), ben.0.path().join("game.ron")).unwrap();
    let host = ben.host("game.ron --as Red --computer quick --save game.ron");
    let blue = json(&anna.join(&host.invitation, "--computer quick"));
    let red = host.finish();
    assert_eq!((json(&red), &blue["waiting"]), (blue.clone(), &"over".into()));
    assert!(blue["log"].to_string().contains("Pack") && !String::from_utf8_lossy(&red.stderr).contains("warning"));
    assert!(ben.command("check game.ron").output().unwrap().status.success());
}

#[test]
fn going_on_by_file_twice_from_one_live_game_is_noticed() {
    let (anna, ben) = (Home::new(), Home::new());
    anna.write("orders", "fire 28th 54e");
    let host = anna.host("start.ron --as Blue --orders orders --save live.ron");
    json(&ben.join(&host.invitation, ""));
    json(&host.finish());

    let play = |home: &Home, words: &str, orders: &str| {
        home.write("orders", orders);
        let played = home.command(&format!("play {words} --orders orders")).output().unwrap();
        String::from_utf8_lossy(&played.stderr).contains("has already gone on by file")
    };
    // Her shot waits for his share of the dice, so the two files have the same finished steps.
    let warnings = [(); 2].map(|()| {
        let is_sender_warned = play(&anna, "live.ron --save sent.ron --force", "fire 42nd 8e");
        fs::copy(anna.0.path().join("sent.ron"), ben.0.path().join("game.ron")).unwrap();
        [is_sender_warned, play(&ben, "game.ron", "")]
    });
    assert_eq!(warnings, [[false; 2], [true; 2]]);
}

#[test]
fn a_refused_order_names_its_line_and_what_was_played_is_saved() {
    let home = Home::new();
    home.write("orders", "move pack F8\nmove foy D1");
    let host = home.host("start.ron --as Blue --orders orders --save game.ron");
    assert_eq!(json(&home.join(&host.invitation, ""))["commanders"]["pack"]["at"], "F8");
    assert_fails(&host.finish(), "line 2");
    assert_eq!(json(&home.command("play game.ron --json").output().unwrap())["commanders"]["pack"]["at"], "F8");
}

#[test]
fn each_end_prints_only_what_its_side_knows() {
    let (anna, ben) = (Home::new(), Home::new());
    anna.write("start.ron", &SKIRMISH.replace(r#"at: "E6""#, r#"hidden: true, at: "A9""#));
    let host = anna.host("start.ron --as Blue");
    let red = json(&ben.join(&host.invitation, "--save game.ron"));
    assert_eq!(json(&host.finish())["units"]["42nd"]["at"], "A9");
    assert!(!red.to_string().contains("42nd"));
    for words in ["play game.ron --as Blue", "host game.ron --as Blue --bind 127.0.0.1", "sim game.ron"] {
        assert_fails(&ben.command(words).output().unwrap(), "You play Red in this live game");
    }
}

#[test]
fn a_mistyped_a_stale_and_an_unanswered_invitation_each_fail_in_their_own_words() {
    let (anna, ben) = (Home::new(), Home::new());
    let mut host = anna.host("start.ron --as Blue --save game.ron");
    assert_fails(&ben.join(&host.invitation[..50], ""), "mistyped");
    assert_fails(&ben.join(&host.invitation, "--save start.ron"), "--force");
    host.program.kill().unwrap();
    host.program.wait().unwrap();
    let mut again = anna.host("game.ron --as Blue");
    assert_fails(&ben.join(&host.invitation, ""), "This invitation is stale");
    again.program.kill().unwrap();
    again.program.wait().unwrap();
    assert_fails(&ben.join(&again.invitation, "--wait 1"), "does not answer");
}
