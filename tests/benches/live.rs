//! From giving an order at one end of a live game until the other end has it, with its dice fallen and kept on disk.

use linstock_tests::lines::{Player, Relay, on_loopback};
use live::{Options, Reach};
use rules::{Act, Computer, Dice, Game, Level, Scenario, Side, Waiting};
use std::io::{Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::sync::atomic::AtomicBool;
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

const ORDERS: usize = 200;

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let direct = on_loopback(folder.path());
    measure("Direct, on loopback", &direct, Duration::ZERO);

    // A round trip goes to the relay and from it twice.
    let (relay, round_trip) = (Relay::start(), Duration::from_millis(100));
    let reach = Reach::Relay(format!("http://{}", delayed(relay.address, round_trip / 4)));
    measure("Through a relay, 100 ms there and back", &Options { reach, is_relay_only: true, ..direct }, round_trip);
}

/// An address that leads to `target`, and holds all bytes back for so long in each direction.
fn delayed(target: SocketAddr, delay: Duration) -> SocketAddr {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    let pass_on = move |mut from: TcpStream, mut to: TcpStream| {
        to.set_nodelay(true).unwrap();
        let (queue, due) = mpsc::channel::<(Instant, Vec<u8>)>();
        thread::spawn(move || {
            let mut bytes = [0; 1 << 16];
            while let Ok(count @ 1..) = from.read(&mut bytes) {
                queue.send((Instant::now() + delay, bytes[..count].to_vec())).ok();
            }
        });
        thread::spawn(move || {
            for (time, bytes) in due {
                thread::sleep(time.saturating_duration_since(Instant::now()));
                to.write_all(&bytes).ok();
            }
        });
    };
    thread::spawn(move || {
        for near in listener.incoming().flatten() {
            let far = TcpStream::connect(target).unwrap();
            pass_on(near.try_clone().unwrap(), far.try_clone().unwrap());
            pass_on(far, near);
        }
    });
    address
}

fn measure(name: &str, options: &Options, round_trip: Duration) {
    let scenario = Scenario::new(scenarios::built_in("la-haye-sainte").unwrap().draft()).unwrap();
    let host = Player::host(Game::new(scenario, Dice::real()), Side::First, options);
    let guest = Player::join(&host, options);
    let mut players = [host, guest];
    let is_settled =
        |game: &Game| !matches!(game.waiting(), Waiting::Dice(_)) && game.live().unwrap().seating().is_full();
    players.iter_mut().for_each(|player| player.until(|player| is_settled(player.game())));
    let (mut computer, mut times) = (Computer::new(Level::Quick, 1), Vec::new());
    while let Some(decision) = players[0].game().decision().filter(|_| times.len() < ORDERS) {
        let action = computer.decide(&decision, &AtomicBool::new(false)).unwrap().action;
        let (side, entries) = (decision.side(), players[0].game().entry_count());
        let has_it = |player: &Player| player.game().entry_count() > entries && is_settled(player.game());
        // Slower than the pace that a program keeps to.
        thread::sleep(Duration::from_millis(25));
        let began = Instant::now();
        players[side].act(Act::Order(action.to_line(players[0].game().scenario())));
        players[side.enemy()].until(has_it);
        times.push(began.elapsed());
        players[side].until(has_it);
    }
    times.sort();
    let [median, most, slowest] = [50, 95, 100].map(|share| times[(times.len() - 1) * share / 100]);
    let target = 2 * round_trip + Duration::from_millis(50);
    println!(
        "{name}: {} orders, median {median:.1?}, 95% within {most:.1?}, slowest {slowest:.1?}; target {target:?}",
        times.len()
    );
}
