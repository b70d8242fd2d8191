//! Real programs on a bad network: 10% of packets are lost, the line is cut, and either end is killed.
//!
//! It changes the firewall, so it refuses to run outside an empty network namespace. `docs/testing.md` has the command.

use linstock_tests::lines::{Relay, SKIRMISH};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use rules::Game;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread::{self, sleep};
use std::time::{Duration, Instant};

const AT_ONCE: usize = 10;
/// Longer than a program waits on a silent line.
const LONG_CUT: Duration = Duration::from_secs(14);

fn run(program: &str, words: &str) -> String {
    let output = Command::new(program).args(words.split_whitespace()).output().unwrap();
    assert!(output.status.success(), "{program} {words}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// One player's computer. Each start of his program has files of its own for what it prints.
struct Computer {
    home: PathBuf,
    words: Vec<String>,
    starts: usize,
    program: Option<Child>,
}

impl Computer {
    fn new(home: PathBuf, address: &str, relay: Option<&Relay>) -> Self {
        fs::create_dir(&home).unwrap();
        let relay = relay.map(|relay| format!("--relay {}", relay.url())).unwrap_or_default();
        let words = format!("--computer quick --save game.ron --wait 90 --bind {address} {relay}");
        Self { home, words: words.split_whitespace().map(str::to_owned).collect(), starts: 0, program: None }
    }

    fn start(&mut self, command: &[&str]) {
        self.kill();
        self.starts += 1;
        let file = |name: &str| File::create(self.home.join(format!("{name}-{}", self.starts))).unwrap();
        let mut program = Command::new(std::env::var("LINSTOCK").expect("LINSTOCK is the program's whole path"));
        program.args(command).args(&self.words).current_dir(&self.home).env("XDG_CONFIG_HOME", &self.home);
        self.program = Some(program.stdout(file("out")).stderr(file("errors")).spawn().unwrap());
    }

    fn kill(&mut self) {
        if let Some(mut program) = self.program.take() {
            program.kill().ok();
            program.wait().ok();
        }
    }

    fn printed(&self, name: &str, start: usize) -> String {
        fs::read_to_string(self.home.join(format!("{name}-{start}"))).unwrap()
    }

    fn lines(&self) -> usize {
        self.printed("out", self.starts).matches('\n').count()
    }

    fn has_ended(&mut self) -> bool {
        let status = self.program.as_mut().and_then(|program| program.try_wait().unwrap());
        assert!(status.is_none_or(|status| status.success()), "{}", self.printed("errors", self.starts));
        status.is_some()
    }

    fn game(&self) -> Game {
        let opened = scenarios::open(&self.home.join("game.ron")).unwrap();
        let scenarios::Contents::Game(saved) = opened.contents else { panic!("it is no game") };
        Game::from_saved(*saved).unwrap()
    }
}

impl Drop for Computer {
    fn drop(&mut self) {
        self.kill();
    }
}

/// Every fourth game has no route but the relay. Returns how many kills and cuts there were.
fn play(number: u64, folder: &Path, relay: &Relay) -> [u64; 2] {
    let mut random = ChaCha8Rng::seed_from_u64(number);
    let relay = (number % 4 == 3).then_some(relay);
    let address = |end: u8| format!("127.{}.{number}.{end}", if relay.is_some() { 2 } else { 1 });
    let [mut host, mut guest] =
        [1, 2].map(|end| Computer::new(folder.join(format!("{number}-{end}")), &address(end), relay));
    let rules = if random.random() { "Hcg" } else { "BlackPowder" };
    fs::write(host.home.join("start.ron"), SKIRMISH.replace("turns: 2,", &format!("turns: 3, rules: {rules},")))
        .unwrap();
    host.start(&["host", "start.ron", "--as", "Blue"]);
    while host.lines() == 0 && !host.has_ended() {
        sleep(Duration::from_millis(20));
    }
    let invitation = host.printed("out", 1).lines().next().unwrap().to_owned();
    guest.start(&["join", &invitation]);
    let (began, mut counts, mut next_blow) = (Instant::now(), [0; 2], random.random_range(2..12));
    while !(host.has_ended() & guest.has_ended()) {
        assert!(began.elapsed() < Duration::from_secs(600), "game {number} is stuck");
        sleep(Duration::from_millis(10));
        let lines = host.lines().min(guest.lines());
        if lines < next_blow || host.has_ended() || guest.has_ended() || counts[0] + counts[1] >= 3 {
            continue;
        }
        next_blow = lines + random.random_range(1..10);
        let blow = random.random_range(0..if relay.is_some() { 2 } else { 3 });
        counts[blow / 2] += 1;
        match blow {
            0 => host.start(&["host", "game.ron", "--as", "Blue"]),
            1 => guest.start(&["join", &invitation]),
            _ => {
                run("nft", &format!("add element ip trial cut {{ {} }}", address(1)));
                sleep(if random.random() { LONG_CUT } else { Duration::from_secs(2) });
                run("nft", &format!("delete element ip trial cut {{ {} }}", address(1)));
            }
        }
    }
    let games = [host.game(), guest.game()];
    assert!(games[0].view().outcome.is_some(), "game {number} did not end");
    assert_eq!(games[0].live().unwrap().digest(), games[1].live().unwrap().digest(), "game {number}");
    games[1].verify().unwrap();
    // Whatever any of the programs printed before it was killed is how the game began.
    let log: String = games[0].log().iter().map(|line| format!("{line}\n")).collect();
    for computer in [&host, &guest] {
        for printed in (1..=computer.starts).map(|start| computer.printed("out", start)) {
            let printed =
                printed.strip_prefix("linstock-").map_or(&*printed, |rest| rest.split_once('\n').unwrap_or_default().1);
            assert!(log.starts_with(printed) || printed.starts_with(&log), "game {number} lost some of\n{printed}");
        }
    }
    counts
}

#[test]
#[ignore = "it needs root, nftables and a network namespace of its own"]
fn games_on_a_bad_network_end_alike() {
    assert_eq!(run("ip", "-o link show up").trim(), "", "this is no new network namespace");
    run("ip", "link set lo up");
    for rule in [
        "add table ip trial",
        "add set ip trial cut { type ipv4_addr ; }",
        "add chain ip trial in { type filter hook input priority 0 ; }",
        "add rule ip trial in ip saddr @cut drop",
        "add rule ip trial in ip daddr @cut drop",
        "add rule ip trial in ip daddr 127.2.0.0/16 drop",
        "add rule ip trial in counter",
        "add rule ip trial in numgen random mod 10 0 counter drop",
    ] {
        run("nft", rule);
    }
    let games = std::env::var("LINSTOCK_GAMES").map_or(100, |games| games.parse().unwrap()).min(255);
    let (folder, relay) = (tempfile::tempdir().unwrap(), Relay::start());
    let [next, kills, cuts] = [0; 3].map(AtomicU64::new);
    thread::scope(|scope| {
        for _ in 0..AT_ONCE {
            scope.spawn(|| {
                while let Some(number) = Some(next.fetch_add(1, Ordering::Relaxed)).filter(|&number| number < games) {
                    let [killed, cut] = play(number, folder.path(), &relay);
                    kills.fetch_add(killed, Ordering::Relaxed);
                    cuts.fetch_add(cut, Ordering::Relaxed);
                }
            });
        }
    });
    println!("{games} games, {kills:?} kills and {cuts:?} cuts\n{}", run("nft", "list chain ip trial in"));
}
