//! Each line is a frame from a peer. The first byte chooses the rules, and whether a host or a guest reads them.
//! A line that begins with `!` is an act in JSON, which the peer signs, and one with `?` an invitation.

#![no_main]

use libfuzzer_sys::fuzz_target;
use live::{Address, Admission, End, Event, Frame, Guest, Host, Invitation, LinkId, Message, Token, Version};
use rules::{Act, Dice, Game, RuleSetName, Scenario, Side, Signer, Stance};
use std::sync::LazyLock;
use std::time::Duration;

const LINK: LinkId = LinkId(1);

static SIGNERS: LazyLock<[Signer; 2]> = LazyLock::new(|| [[1; 32], [2; 32]].map(Signer::new));

/// Each has a player on either side, and waits for an order.
static GAMES: LazyLock<[Game; 2]> = LazyLock::new(|| {
    [RuleSetName::Hcg, RuleSetName::BlackPowder].map(|rules| {
        let mut draft = scenarios::scenario_from_str(include_str!("../../app/live/tests/skirmish.ron")).unwrap();
        draft.rules = rules;
        let mut game = Game::new(Scenario::new(draft).unwrap(), Dice::real());
        game.begin_live(1);
        for (signer, side) in SIGNERS.iter().zip(Side::BOTH) {
            let acts = [(&SIGNERS[0], Act::Admit(signer.key(), "A".to_owned())), (signer, Act::Sit(side, Stance::Ask))];
            acts.into_iter().for_each(|(by, act)| _ = game.take_act(&game.sign(by, act).unwrap()).unwrap());
        }
        while let Some(due) = SIGNERS.iter().find_map(|by| game.sign(by, game.dice_due_from(by)?).ok()) {
            game.take_act(&due).unwrap();
        }
        game
    })
});

/// The end under test, once the peer has sent so many frames of a sound greeting.
fn greeted_end(game: &Game, is_host: bool, frames: usize) -> Box<dyn End> {
    let [host, guest] = SIGNERS.clone();
    let address = Address { key: host.key(), sockets: Vec::new(), relay: None };
    let invitation = Invitation { game: 1, token: Token([0; 16]), host: address };
    let (peer, mut end, greeting): (_, Box<dyn End>, _) = if is_host {
        let hello = Message::Hello { token: invitation.token, name: String::new(), copy: None };
        (guest.key(), Box::new(Host::new(game.clone(), host, "", None, Admission::AtOnce).unwrap()), hello)
    } else {
        (host.key(), Box::new(Guest::new(invitation, guest, "", Some(game.clone()))), Message::Welcome)
    };
    end.handle(Event::Opened(LINK, peer), Duration::ZERO);
    for frame in [Frame::Version(Version::own()), greeting.into()].iter().take(frames) {
        end.handle(Event::Frame(LINK, frame.to_bytes()), Duration::ZERO);
    }
    end
}

/// As the peer would send it.
fn signed(json: &[u8], game: &Game, to_host: bool) -> Option<Vec<u8>> {
    let peer = &SIGNERS[usize::from(to_host)];
    let act = if json.is_empty() { game.dice_due_from(peer)? } else { serde_json::from_slice(json).ok()? };
    let (at, act) = (game.live()?.acts().len(), game.sign(peer, act).ok()?);
    let message = match to_host {
        true => Message::Propose { at, act },
        false => Message::Acts { from: at, acts: vec![game.clone().take_act(&act).ok()?] },
    };
    Some(Frame::from(message).to_bytes())
}

fuzz_target!(|bytes: &[u8]| {
    let [first, lines @ ..] = bytes else { return };
    let (start, is_host) = (&GAMES[usize::from(first & 1)], first & 2 == 0);
    let mut end = None;
    for (second, line) in (0..).zip(lines.split(|&byte| byte == b'\n')) {
        let read = Frame::read(line);
        if let Ok(frame) = &read {
            assert_eq!(Frame::read(&frame.to_bytes()).as_ref(), Ok(frame));
        }
        if let [b'?', text @ ..] = line
            && let Ok(invitation) = String::from_utf8_lossy(text).parse::<Invitation>()
        {
            assert_eq!(invitation.to_string().parse(), Ok(invitation));
        }
        // An end is slow to make, and does no more with garbage than drop its sender.
        if read.is_err() && !line.starts_with(b"!") && end.is_none() {
            break;
        }
        let end = end.get_or_insert_with(|| greeted_end(start, is_host, usize::from(first >> 2 & 3)));
        let frame = line.strip_prefix(b"!").and_then(|json| signed(json, end.game()?, is_host));
        end.handle(Event::Frame(LINK, frame.unwrap_or(line.to_vec())), Duration::from_secs(second));
    }
    // Whatever was taken is in the chain, and goes on from what was there.
    if let Some(game) = end.as_ref().and_then(|end| end.game()).filter(|game| game.entry_count() > start.entry_count()) {
        assert!(game.live().unwrap().follows_from(start.live().unwrap()));
        game.verify().unwrap();
    }
});
