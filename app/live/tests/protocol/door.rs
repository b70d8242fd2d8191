//! Invitations, versions, and who gets in.

use crate::table::{GAME_ID, Table};
use crate::{blue_first, game_of};
use linstock_live::{Admission, BadInvitation, Command, Frame, Invitation, PROTOCOL, State, Version};
use rules::Act;
use std::time::Duration;

fn hosted(admission: Admission) -> Table {
    Table::hosted(game_of(blue_first()), GAME_ID, admission)
}

#[test]
fn an_invitation_is_one_word_that_survives_a_messenger_and_shows_every_slip() {
    let mut invitation = hosted(Admission::Ask).invitation(9);
    invitation.host.sockets = vec!["192.168.1.20:7000".parse().unwrap(), "[fd00::1]:7001".parse().unwrap()];
    invitation.host.relay = Some("https://relay.example.org/".to_owned());
    let line = invitation.to_string();
    assert!(line.strip_prefix("linstock-").unwrap().bytes().all(|letter| letter.is_ascii_alphanumeric()));
    let wrapped = format!("Here it is: “{}\r\n> {}”. See you at 8", &line[..70], &line[70..]);
    for text in [&line, &line.to_uppercase(), &wrapped] {
        assert_eq!(text.parse(), Ok(invitation.clone()));
    }
    for place in "linstock-".len()..line.len() {
        let other = if &line[place..=place] == "a" { "q" } else { "a" };
        let slip = format!("{}{other}{}", &line[..place], &line[place + 1..]);
        assert_eq!(slip.parse::<Invitation>(), Err(BadInvitation::Mistyped));
        assert_eq!(line[..place].parse::<Invitation>(), Err(BadInvitation::Mistyped));
    }
    assert_eq!("hello".parse::<Invitation>(), Err(BadInvitation::NotOne));
}

#[test]
fn a_used_up_and_a_stale_invitation_each_have_their_words() {
    let mut table = hosted(Admission::AtOnce);
    let ben = table.add_guest("Ben");
    let second = table.come_with(ben as u8, "Cleo");
    table.assert_told(second, "used up");
    let stranger = table.come_with(200, "Dan");
    table.assert_told(stranger, "stale");
    table.command(0, Command::Invite(table.invitation(50).token));
    table.pass(Duration::from_secs(25 * 60 * 60));
    let late = table.come_with(50, "Eve");
    table.assert_told(late, "stale");
    assert!([second, stranger, late].iter().all(|&node| table.nodes[node].end.game().is_none()));

    table.connect(ben);
    table.settle();
    assert_eq!(table.state(ben), State::Playing, "he himself can come back by it");
}

#[test]
fn the_host_lets_in_refuses_and_removes() {
    let mut table = hosted(Admission::Ask);
    let [ben, cleo] = ["Ben", "Cleo"].map(|name| table.add_guest(name));
    assert!(table.state(ben) == State::AtDoor && table.nodes[ben].end.game().is_none());
    for (link, name) in table.nodes[0].end.status().at_door {
        table.command(0, Command::Admit(link, name == "Ben"));
    }
    table.settle();
    table.assert_told(cleo, "refused");
    assert!(table.nodes[cleo].end.game().is_none());

    let copy = table.game(ben).clone();
    table.act(0, Act::Remove(table.player(ben))).unwrap();
    table.restart_as_guest(ben, copy);
    table.connect(ben);
    table.settle();
    assert_eq!(table.words(ben).matches("removed you").count(), 2);
}

#[test]
fn each_end_says_whose_version_is_older() {
    for (protocol, host_is_told, guest_is_told) in [
        (
            PROTOCOL - 1,
            "A guest's Linstock (9.9, live protocol 0) is older",
            "The host's Linstock (9.9, live protocol 0) is older",
        ),
        (PROTOCOL + 1, "you must upgrade", "you must upgrade"),
    ] {
        let mut table = Table::of_two(game_of(blue_first()));
        table.connect(1);
        let other = Some(Frame::Version(Version { protocol, program: "9.9".to_owned() }).to_bytes());
        (table.wires[1].to_host[0], table.wires[1].to_guest[0]) = (other.clone(), other);
        table.settle();
        table.assert_told(0, host_is_told);
        table.assert_told(1, guest_is_told);
    }
}
