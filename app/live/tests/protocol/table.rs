//! Several ends, and the wires between them.

use linstock_live::{
    Address, Admission, Command, End, Event, Frame, Guest, Happening, Host, Invitation, LinkId, Message, Output, State,
    Ticket, Token,
};
use rules::{Act, Game, PlayerIx, Side, Signer, Stance};
use std::collections::VecDeque;
use std::time::Duration;

pub const GAME_ID: u64 = 77;

pub struct Node {
    pub signer: Signer,
    pub end: Box<dyn End>,
    pub told: Vec<Happening>,
    /// The words, and the other end's copy, of each difference.
    pub differences: Vec<(String, Option<Game>)>,
    /// What would be left of its game after a power cut.
    pub synced: Option<Game>,
    pub unanswered: usize,
}

/// None stands for its closing.
#[derive(Default)]
pub struct Wire {
    id: u64,
    pub to_host: VecDeque<Option<Vec<u8>>>,
    pub to_guest: VecDeque<Option<Vec<u8>>>,
}

pub struct Table {
    pub nodes: Vec<Node>,
    /// One for each node. The host's own is idle.
    pub wires: Vec<Wire>,
    pub host: usize,
    pub now: Duration,
    links: u64,
}

impl Node {
    fn new(signer: Signer, end: Box<dyn End>) -> Self {
        Self { synced: end.game().cloned(), signer, end, told: Vec::new(), differences: Vec::new(), unanswered: 0 }
    }
}

pub fn secret_of(node: usize) -> [u8; 32] {
    [node as u8 + 1; 32]
}

impl Table {
    /// The host plays the first side, and is alone.
    pub fn hosted(mut game: Game, id: u64, admission: Admission) -> Self {
        game.begin_live(id);
        let signer = Signer::new(secret_of(0));
        let host = Host::new(game, signer.clone(), "Anna", Some(Side::First), admission).unwrap();
        Self {
            nodes: vec![Node::new(signer, Box::new(host))],
            wires: vec![Wire::default()],
            host: 0,
            now: Duration::ZERO,
            links: 0,
        }
    }

    /// With a guest on the second side.
    pub fn of_two(game: Game) -> Self {
        Self::of_two_with_id(game, GAME_ID)
    }

    pub fn of_two_with_id(game: Game, id: u64) -> Self {
        let mut table = Self::hosted(game, id, Admission::AtOnce);
        let guest = table.add_guest("Ben");
        table.act(guest, Act::Sit(Side::Second, Stance::Auto)).unwrap();
        table
    }

    pub fn invitation(&self, token: u8) -> Invitation {
        let host = Address { key: self.nodes[self.host].signer.key(), sockets: Vec::new(), relay: None };
        Invitation { game: self.game(self.host).live().unwrap().id, token: Token([token; 16]), host }
    }

    /// He comes by an invitation of his own.
    pub fn add_guest(&mut self, name: &str) -> usize {
        let token = self.nodes.len() as u8;
        self.command(self.host, Command::Invite(Token([token; 16])));
        self.come_with(token, name)
    }

    pub fn come_with(&mut self, token: u8, name: &str) -> usize {
        let node = self.nodes.len();
        let signer = Signer::new(secret_of(node));
        self.nodes.push(Node::new(signer.clone(), Box::new(Guest::new(self.invitation(token), signer, name, None))));
        self.wires.push(Wire::default());
        self.connect(node);
        self.settle();
        node
    }

    /// A new guest whom the host seats.
    pub fn add_player(&mut self, name: &str, side: Side) -> usize {
        let node = self.add_guest(name);
        self.act(self.host, Act::Seat(self.player(node), Some(side))).unwrap();
        node
    }

    pub fn game(&self, node: usize) -> &Game {
        self.nodes[node].end.game().expect("it has the game")
    }

    pub fn player(&self, node: usize) -> PlayerIx {
        self.game(node).live().unwrap().holder.unwrap()
    }

    pub fn length(&self, node: usize) -> usize {
        self.game(node).live().unwrap().acts().len()
    }

    pub fn state(&self, node: usize) -> State {
        self.nodes[node].end.status().state
    }

    pub fn is_connected(&self, node: usize) -> bool {
        self.wires[node].id != 0
    }

    pub fn connect(&mut self, guest: usize) {
        self.cut(guest);
        self.links += 1;
        self.wires[guest].id = self.links;
        self.handle(self.host, Event::Opened(LinkId(self.links), self.nodes[guest].signer.key()));
        self.handle(guest, Event::Opened(LinkId(self.links), self.nodes[self.host].signer.key()));
    }

    /// What was on the wire is lost.
    pub fn cut(&mut self, guest: usize) {
        let link = LinkId(std::mem::take(&mut self.wires[guest]).id);
        if link.0 != 0 {
            self.handle(self.host, Event::Closed(link));
            self.handle(guest, Event::Closed(link));
        }
    }

    /// Kills the node, and starts it as a guest with this copy.
    pub fn restart_as_guest(&mut self, node: usize, copy: Game) {
        self.cut(node);
        let guest = Guest::new(self.invitation(0), self.nodes[node].signer.clone(), "", Some(copy));
        self.replace_end(node, Box::new(guest));
    }

    /// Kills the node, and starts it as the host with this copy. If he is a new host, the others call him.
    pub fn restart_as_host(&mut self, node: usize, copy: Game) {
        (0..self.nodes.len()).for_each(|guest| self.cut(guest));
        let host = Host::new(copy, self.nodes[node].signer.clone(), "", None, Admission::AtOnce).unwrap();
        self.replace_end(node, Box::new(host));
        if std::mem::replace(&mut self.host, node) != node {
            for guest in (0..self.nodes.len()).filter(|&guest| guest != node) {
                self.restart_as_guest(guest, self.game(guest).clone());
            }
        }
    }

    /// The host starts again from this copy, on a computer that has never had the game.
    pub fn move_host(&mut self, copy: Game) {
        (0..self.nodes.len()).for_each(|guest| self.cut(guest));
        let signer = Signer::new([99; 32]);
        let host = Host::new(copy, signer.clone(), "Anna", Some(Side::First), Admission::AtOnce).unwrap();
        self.nodes[self.host] = Node::new(signer, Box::new(host));
    }

    fn replace_end(&mut self, node: usize, end: Box<dyn End>) {
        let node = &mut self.nodes[node];
        (node.synced, node.unanswered) = (end.game().cloned(), 0);
        node.end = end;
    }

    pub fn handle(&mut self, index: usize, event: Event) {
        let node = &mut self.nodes[index];
        for output in node.end.handle(event, self.now) {
            let mut post = |link: LinkId, frame: Option<Vec<u8>>| {
                if let Some(wire) = self.wires.iter_mut().find(|wire| wire.id == link.0) {
                    if index == self.host { &mut wire.to_guest } else { &mut wire.to_host }.push_back(frame);
                }
            };
            match output {
                Output::Send(link, bytes) => post(link, Some(bytes)),
                Output::Close(link) => post(link, None),
                Output::Sync | Output::KeepGame(_) => node.synced = node.end.game().cloned(),
                Output::Keep(..) => {}
                Output::Differs { words, theirs } => node.differences.push((words, theirs.map(|game| *game))),
                Output::Tell(happening) => {
                    node.unanswered -= usize::from(matches!(happening, Happening::Answered(..)));
                    node.told.push(happening);
                }
            }
        }
    }

    pub fn command(&mut self, node: usize, command: Command) {
        self.handle(node, Event::Command(command));
    }

    /// Delivers one frame of the guest's wire. Returns false if there was none.
    pub fn deliver(&mut self, guest: usize, to_host: bool) -> bool {
        let wire = &mut self.wires[guest];
        let (link, queue) = (LinkId(wire.id), if to_host { &mut wire.to_host } else { &mut wire.to_guest });
        let Some(frame) = queue.pop_front() else { return false };
        let event = frame.map_or(Event::Closed(link), |bytes| Event::Frame(link, bytes));
        self.handle(if to_host { self.host } else { guest }, event);
        true
    }

    pub fn settle(&mut self) {
        while (0..self.nodes.len()).any(|guest| self.deliver(guest, true) | self.deliver(guest, false)) {}
    }

    pub fn pass(&mut self, time: Duration) {
        self.now += time;
        (0..self.nodes.len()).for_each(|node| self.handle(node, Event::Tick));
    }

    /// Nothing is delivered.
    pub fn wish(&mut self, node: usize, act: Act) {
        self.nodes[node].unanswered += 1;
        self.command(node, Command::Act { ticket: Ticket(1), seen: self.length(node), act });
    }

    pub fn act(&mut self, node: usize, act: Act) -> Result<(), String> {
        self.now += Duration::from_secs(1);
        self.wish(node, act);
        self.settle();
        assert_eq!(self.nodes[node].unanswered, 0);
        let answer =
            |told: &Happening| if let Happening::Answered(_, answer) = told { Some(answer.clone()) } else { None };
        self.nodes[node].told.iter().rev().find_map(answer).unwrap()
    }

    pub fn order(&mut self, node: usize, line: &str) -> Result<(), String> {
        self.act(node, order(line))
    }

    /// As if the guest's program had sent it.
    pub fn forge(&mut self, guest: usize, message: Message) {
        self.wires[guest].to_host.push_back(Some(Frame::from(message).to_bytes()));
        self.settle();
    }

    /// Every notice that the node has given, and why it has stopped.
    pub fn words(&self, node: usize) -> String {
        let words = self.nodes[node].told.iter().filter_map(|told| match told {
            Happening::Notice(words) | Happening::Stopped(words) => Some(format!("{words}\n")),
            _ => None,
        });
        words.collect()
    }

    #[track_caller]
    pub fn assert_told(&self, node: usize, part: &str) {
        assert!(self.words(node).contains(part), "{part:?} in {:?}", self.words(node));
    }

    #[track_caller]
    pub fn assert_alike(&self) {
        for node in 1..self.nodes.len() {
            assert_eq!(self.game(node).live().unwrap().digest(), self.game(0).live().unwrap().digest());
            assert_eq!((self.game(node).view(), self.game(node).log()), (self.game(0).view(), self.game(0).log()));
        }
    }
}

pub fn order(line: &str) -> Act {
    Act::Order(line.to_owned())
}
