//! Lines with no window.

use linstock_tests::lines::{Player, Relay, on_loopback, skirmish};
use live::{Admission, Happening, Line, Options, Reach, State};
use rules::{Act, Game, Level, RuleSetName, Side};
use std::time::Duration;

fn is_over(player: &Player) -> bool {
    player.game().is_over()
}

fn digest(game: &Game) -> rules::Digest {
    game.live().unwrap().digest()
}

#[test]
fn two_ends_with_no_route_between_them_play_through_the_relay() {
    let (relay, folder) = (Relay::start(), tempfile::tempdir().unwrap());
    let reach = Reach::Relay(relay.url());
    let options = Options { reach, is_relay_only: true, computer: Some(Level::Quick), ..on_loopback(folder.path()) };
    let mut host = Player::host(skirmish(RuleSetName::BlackPowder), Side::First, &options);
    let invitation: live::Invitation = host.invitation.as_ref().unwrap().parse().unwrap();
    assert_eq!(invitation.host.sockets, []);
    let mut guest = Player::join(&host, &options);
    guest.until(is_over);
    host.until(is_over);
    assert_eq!(digest(host.game()), digest(guest.game()));
    guest.game().verify().unwrap();
}

#[test]
fn the_computer_plays_a_side_for_a_host_who_has_only_a_watcher() {
    let folder = tempfile::tempdir().unwrap();
    let options = Options { computer: Some(Level::Easy), ..on_loopback(folder.path()) };
    let mut host = Player::host(skirmish(RuleSetName::Hcg), Side::First, &options);
    host.act(Act::Computer(Side::Second, Some("quick".to_owned())));
    host.until(is_over);
    let watcher = Player::join(&host, &on_loopback(folder.path()));
    assert!(is_over(&watcher) && watcher.game().live().unwrap().own_side().is_none());
}

#[test]
fn after_a_pause_the_guest_hosts_from_an_old_save_and_nothing_is_lost() {
    let folders = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let [anna, ben] = [0, 1].map(|index| on_loopback(folders[index].path()));
    let mut host = Player::host(skirmish(RuleSetName::Hcg), Side::First, &anna);
    let mut guest = Player::join(&host, &ben);
    guest.until(|guest| guest.game().waiting().acting().is_some() && guest.game().live().unwrap().seating().is_full());
    host.until(|host| digest(host.game()) == digest(guest.game()));
    let old_save = guest.game().clone();
    if host.game().is_holders_move() { &host } else { &guest }.act(Act::Order("end".to_owned()));
    guest.until(|guest| guest.game().entry_count() == 2);
    let played = digest(guest.game());
    drop((host, guest));

    let mut host = Player::host(old_save, Side::Second, &ben);
    assert_eq!(digest(host.game()), played);
    let guest = Player::join(&host, &anna);
    host.until(|host| host.status.state == State::Playing);
    assert_eq!(guest.game().live().unwrap().own_side(), Some(Side::First));
    assert_eq!(guest.game().live().unwrap().seating().players().count(), 2);
}

#[test]
fn a_guest_finds_a_host_again_who_has_started_anew() {
    let folder = tempfile::tempdir().unwrap();
    let options = on_loopback(folder.path());
    let host = Player::host(skirmish(RuleSetName::Hcg), Side::First, &options);
    let mut guest = Player::join(&host, &options);
    guest.until(|guest| guest.game().live().unwrap().seating().is_full());
    let save = host.game().clone();
    host.line.close();
    guest.until(|guest| guest.status.state == State::Calling);
    let _host = Player::host(save, Side::First, &options);
    guest.until(|guest| guest.status.state == State::Playing);
}

/// The host has the first side. Both copies are alike, and wait for an order.
fn seated_pair(anna: &Options, ben: &Options) -> [Player; 2] {
    let mut host = Player::host(skirmish(RuleSetName::Hcg), Side::First, anna);
    let mut guest = Player::join(&host, ben);
    guest.until(|guest| guest.game().waiting().acting().is_some() && guest.game().live().unwrap().seating().is_full());
    host.until(|host| digest(host.game()) == digest(guest.game()));
    [host, guest]
}

fn refusal_to_host(game: &Game, side: Side, options: &Options) -> String {
    Line::host(game.clone(), Some(side), Admission::AtOnce, options, Box::new(|| {})).err().unwrap().to_string()
}

#[test]
fn a_host_that_fails_changes_no_seat_and_leaves_no_folder() {
    let folders = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let [anna, ben] = [0, 1].map(|index| on_loopback(folders[index].path()));
    let save = seated_pair(&anna, &ben)[1].game().clone();
    assert_eq!(refusal_to_host(&save, Side::First, &ben), "You play Red in this live game.");

    let taken = std::net::UdpSocket::bind("127.0.0.1:0").unwrap();
    refusal_to_host(&skirmish(RuleSetName::Hcg), Side::First, &Options { bind: taken.local_addr().ok(), ..ben });
    assert_eq!(std::fs::read_dir(folders[1].path()).unwrap().count(), 1);
}

#[test]
fn a_game_that_went_on_by_file_goes_back_unseen_to_no_earlier_point() {
    let folders = [(); 3].map(|()| tempfile::tempdir().unwrap());
    let [anna, ben, elsewhere] = [0, 1, 2].map(|index| on_loopback(folders[index].path()));
    let save = seated_pair(&anna, &ben)[0].game().clone();
    let mut older = save.clone();
    older.begin_by_file(3, save.waiting().acting().unwrap());
    older.use_secret(rules::Secret::new([1; 32]));
    let mut newest = older.clone();
    newest.command("end").unwrap();
    assert!(newest.finished_steps() > older.finished_steps());
    for options in [&anna, &ben] {
        live::keep_sequel(&options.folder, &newest).unwrap();
    }
    let join =
        |host: &Player| Line::join(host.invitation.as_ref().unwrap().parse().unwrap(), None, &ben, Box::new(|| {}));

    assert!(refusal_to_host(&save, Side::First, &anna).contains("has gone on by file"));
    let host = Player::host(save, Side::First, &elsewhere);
    assert!(join(&host).err().unwrap().to_string().contains("has gone on by file"));

    let host = Player::host(older, Side::First, &elsewhere);
    let line = join(&host).unwrap();
    let mut happenings = std::iter::from_fn(|| line.next(Duration::from_secs(30)));
    assert!(happenings.any(|told| matches!(told, Happening::Game(_))));
    assert!(happenings.any(|told| matches!(told, Happening::Notice(words) if words.contains("played by file"))));

    let host = Player::host(newest, Side::First, &anna);
    Player::join(&host, &ben).until(|guest| guest.game().live().unwrap().seating().is_full());
}
