//! Orders from lines of text.

use super::task::{Change, Issuer, Task};
use super::{Edit, Order, Path};
use crate::base::{
    CommanderIx, CommanderStatus, EventIx, Mark, Piece, Refusal, Rule, Side, UNKNOWN_EVENT, UNKNOWN_PIECE, UnitIx,
    clipped, suggestion,
};
use crate::scenario::{EventName, Formation, Scenario};
use hexmap::{Direction, Hex};
use std::str::FromStr;

/// Every line that a game takes, by its first word.
const USAGES: &[&str] = &[
    "move ID HEX... [face DIR]",
    "face ID DIR",
    "form ID FORMATION [face DIR]",
    "fire ID TARGET",
    "charge ID TARGET [via HEX...]",
    "rocket ID HEX [legs N]",
    "case ID TARGET [range INCHES]",
    "place ID HEX [face DIR]",
    "order ID [CHANGE] [move HEX...] [CHANGE] [charge TARGET [via HEX...]] [face DIR] [and ID ...] [by COMMANDER], \
     where CHANGE is form FORMATION, lie, stand, return or exit",
    "initiative ID [CHANGE] [move HEX...] [charge TARGET [via HEX...]] [face DIR]",
    "rally ID [by COMMANDER]",
    "exit ID",
    "do NAME",
    "next",
    "evade",
    "countercharge",
    "retire",
    "reactions SIDE ask|auto|hold",
    "yes",
    "no",
    "end",
    "concede SIDE",
    "call",
    "umpire move ID HEX [face DIR] | hits ID RED [IH] | mark ID MARK on|off | form ID FORMATION | remove ID | \
     commander ID well|wounded|lost",
    "dice SIDE real|rolled",
    "roll FACE",
    "note TEXT",
    "undo",
    "redo",
];

/// The words that may follow a list of hexes.
const AFTER_HEXES: &[&str] = &["face", "form", "lie", "stand", "exit", "charge", "and", "by"];

type Read<T> = Result<T, Refusal>;

impl Order {
    /// Reads one line, in any letter case. `#` starts a comment.
    pub fn parse(line: &str, scenario: &Scenario) -> Result<Self, Refusal> {
        let mut words = Words::new(line, scenario);
        let order = words.order()?;
        words.finish(order)
    }
}

/// A line of text, taken word by word.
pub(crate) struct Words<'a> {
    scenario: &'a Scenario,
    /// In lower case; empty for a blank line.
    pub verb: String,
    /// The words still to be read, in reverse, so that the next is popped off the end.
    rest: Vec<&'a str>,
}

impl<'a> Words<'a> {
    pub fn new(line: &'a str, scenario: &'a Scenario) -> Self {
        let line = line.split('#').next().unwrap_or_default();
        let mut rest: Vec<&str> = line.split_whitespace().rev().collect();
        Self { scenario, verb: rest.pop().unwrap_or_default().to_lowercase(), rest }
    }

    fn order(&mut self) -> Read<Order> {
        Ok(match self.verb.clone().as_str() {
            "move" => Order::Move { piece: self.piece()?, path: self.path()?, face: self.facing()? },
            "face" => Order::Face { unit: self.unit()?, facing: self.direction()? },
            "form" => Order::Form { unit: self.unit()?, formation: self.formation()?, face: self.facing()? },
            "fire" => Order::Fire { unit: self.unit()?, target: self.unit()? },
            "charge" => {
                let unit = self.unit()?;
                let target = self.unit()?;
                Order::Charge { unit, target, via: if self.takes("via") { self.path()? } else { Path::new() } }
            }
            "rocket" => Order::Rocket { unit: self.unit()?, aim: self.hex()?, legs: self.number_after("legs")? },
            "case" => Order::Case { unit: self.unit()?, target: self.unit()?, range: self.number_after("range")? },
            "place" => Order::Place { piece: self.piece()?, at: self.hex()?, face: self.facing()? },
            "order" => {
                let mut tasks = vec![self.task()?];
                while self.takes("and") {
                    tasks.push(self.task()?);
                }
                Order::Command { by: self.by()?.map_or(Issuer::Best, Issuer::Commander), tasks }
            }
            "initiative" => Order::Command { by: Issuer::Initiative, tasks: vec![self.task()?] },
            "rally" => Order::Rally { unit: self.unit()?, by: self.by()? },
            "exit" => Order::Exit(self.unit()?),
            "do" => Order::Do(self.event()?),
            "next" => Order::NextPhase,
            "end" => Order::End,
            "concede" => Order::Concede(self.side(0)?),
            "call" => Order::Call,
            "umpire" => Order::Umpire(self.edit()?),
            verb if self.usage().is_some() => {
                return Err(Refusal::plain(format!("\"{verb}\" is not an order to troops.")));
            }
            verb => {
                let hint = suggestion(verb, USAGES.iter().filter_map(|usage| usage.split(' ').next()));
                return Err(Refusal::plain(format!("There is no order \"{}\".{hint}", clipped(verb))));
            }
        })
    }

    fn task(&mut self) -> Read<Task> {
        let mut task = Task::new(self.unit()?);
        task.first = self.change()?;
        if self.takes("move") {
            task.path = self.path()?;
        }
        task.then = self.change()?;
        if self.takes("charge") {
            task.charge = Some(self.unit()?);
        }
        if task.charge.is_some() && task.path.is_empty() && self.takes("via") {
            task.path = self.path()?;
        }
        task.face = self.facing()?;
        Ok(task)
    }

    fn change(&mut self) -> Read<Option<Change>> {
        if self.takes("form") {
            return self.formation().map(|formation| Some(Change::Form(formation)));
        }
        let others =
            [("lie", Change::LieDown), ("stand", Change::StandUp), ("return", Change::Return), ("exit", Change::Exit)];
        Ok(others.into_iter().find(|(word, _)| self.takes(word)).map(|(_, change)| change))
    }

    fn by(&mut self) -> Read<Option<CommanderIx>> {
        Ok(if self.takes("by") { Some(self.commander()?) } else { None })
    }

    fn edit(&mut self) -> Read<Edit> {
        Ok(match self.one_of("edit", &["move", "hits", "mark", "form", "remove", "commander"], |word| word)? {
            "move" => Edit::Move { piece: self.piece()?, to: self.hex()?, face: self.facing()? },
            "hits" => {
                let unit = self.unit()?;
                let red = self.number()?;
                Edit::Hits { unit, red, incremental: if self.rest.is_empty() { 0 } else { self.number()? } }
            }
            "mark" => {
                let unit = self.unit()?;
                let mark = self.one_of("mark", Mark::ALL, Mark::name)?;
                Edit::Mark { unit, mark, on: self.one_of("switch", &["on", "off"], |word| word)? == "on" }
            }
            "form" => Edit::Form(self.unit()?, self.formation()?),
            "remove" => Edit::Remove(self.unit()?),
            _ => {
                let statuses = [CommanderStatus::Well, CommanderStatus::Wounded, CommanderStatus::Lost];
                Edit::Commander(self.commander()?, self.one_of("status", &statuses, CommanderStatus::name)?)
            }
        })
    }

    fn usage(&self) -> Option<&'static str> {
        USAGES.iter().copied().find(|usage| usage.split(' ').next() == Some(&self.verb))
    }

    fn misread(&self, fault: String) -> Refusal {
        Refusal::plain(format!("{fault} Write: {}", self.usage().unwrap_or_default()))
    }

    /// Refuses words left over.
    pub fn finish<T>(&self, read: T) -> Read<T> {
        self.rest
            .last()
            .map_or(Ok(read), |word| Err(self.misread(format!("\"{}\" does not belong here.", clipped(word)))))
    }

    pub fn word(&mut self, what: &str) -> Read<&'a str> {
        self.rest.pop().ok_or_else(|| self.misread(format!("The {what} is missing.")))
    }

    fn takes(&mut self, keyword: &str) -> bool {
        self.rest.pop_if(|word| word.eq_ignore_ascii_case(keyword)).is_some()
    }

    pub fn one_of<T: Copy>(&mut self, what: &str, choices: &[T], name: impl Fn(T) -> &'static str) -> Read<T> {
        let word = self.word(what)?;
        choices.iter().copied().find(|&choice| name(choice).eq_ignore_ascii_case(word)).ok_or_else(|| {
            let names: Vec<&str> = choices.iter().map(|&choice| name(choice)).collect();
            let hint = suggestion(word, names.iter().copied());
            Refusal::plain(format!("\"{}\" is no {what}: there are {}.{hint}", clipped(word), names.join(", ")))
        })
    }

    fn piece(&mut self) -> Read<Piece> {
        let id = self.word("id")?;
        let scenario = self.scenario;
        scenario.piece(id).ok_or_else(|| {
            let pieces = scenario.units().map(Piece::from).chain(scenario.commanders().map(Piece::from));
            // A slip of the finger must not name a piece that may be hidden.
            let pieces = pieces.filter(|&piece| !scenario.starts_unknown(piece));
            let hint = suggestion(id, pieces.map(|piece| scenario.id_of(piece).as_str()));
            if hint.is_empty() && scenario.terms.hides_pieces {
                return Refusal { rule: Some(Rule::T6), reason: UNKNOWN_PIECE.to_owned() };
            }
            Refusal::plain(format!("No unit or commander has the id \"{}\".{hint}", clipped(id)))
        })
    }

    fn unit(&mut self) -> Read<UnitIx> {
        match self.piece()? {
            Piece::Unit(unit) => Ok(unit),
            piece => Err(Refusal {
                rule: Some(Rule::B4),
                reason: format!("{} is a commander, and this needs a unit.", self.scenario.name_of(piece)),
            }),
        }
    }

    fn commander(&mut self) -> Read<CommanderIx> {
        match self.piece()? {
            Piece::Commander(commander) => Ok(commander),
            piece => Err(Refusal::plain(format!("{} is not a commander.", self.scenario.name_of(piece)))),
        }
    }

    /// A side's name may be several words: all that are left but the last `leaving`.
    pub fn side(&mut self, leaving: usize) -> Read<Side> {
        let mut name = self.word("side")?.to_owned();
        while self.rest.len() > leaving {
            name = format!("{name} {}", self.word("side")?);
        }
        let before_any_hash = |side: &Side| {
            let usable = self.scenario[*side].name.as_str().split('#').next().unwrap_or_default();
            crate::SideName::new(usable).matches(&name)
        };
        let by_number = ["1", "2"].iter().position(|number| *number == name).map(|index| Side::BOTH[index]);
        self.scenario.side(&name).or(by_number).or_else(|| Side::BOTH.into_iter().find(before_any_hash)).ok_or_else(
            || {
                let [first, second] = Side::BOTH.map(|side| self.scenario[side].name.quoted());
                Refusal::plain(format!("There is no side \"{}\": the sides are {first} and {second}.", clipped(&name)))
            },
        )
    }

    /// An event's name is all the words that are left.
    fn event(&mut self) -> Read<EventIx> {
        let mut name = self.word("event's name")?.to_owned();
        while let Some(word) = self.rest.pop() {
            name = format!("{name} {word}");
        }
        let scenario = self.scenario;
        let known = |name: &str| scenario.events().nth(scenario.draft().event_named(&EventName::new(name))?);
        known(&name).or_else(|| known(name.trim_matches('"'))).ok_or_else(|| {
            let open = scenario.terms.numbered_events().filter(|(_, event)| event.is_foretold == [true; 2]);
            let hint = suggestion(&name, open.map(|(event, _)| scenario.event_name(event)));
            if hint.is_empty() {
                return Refusal { rule: Some(Rule::T4), reason: UNKNOWN_EVENT.to_owned() };
            }
            Refusal::plain(format!("There is no event \"{}\".{hint}", clipped(&name)))
        })
    }

    fn hex(&mut self) -> Read<Hex> {
        let board = &self.scenario.draft().board;
        board.hex_named(self.word("hex")?.trim_end_matches(',')).map_err(|fault| Refusal::plain(format!("{fault}.")))
    }

    fn path(&mut self) -> Read<Path> {
        let mut path = Path::from_slice(&[self.hex()?]);
        while self.rest.last().is_some_and(|word| !AFTER_HEXES.iter().any(|next| word.eq_ignore_ascii_case(next))) {
            path.push(self.hex()?);
        }
        Ok(path)
    }

    fn direction(&mut self) -> Read<Direction> {
        // "south east" is two words.
        for count in [2, 1] {
            let start = self.rest.len().saturating_sub(count);
            if let Some(direction) = Direction::named(&self.rest[start..].iter().rev().copied().collect::<String>()) {
                self.rest.truncate(start);
                return Ok(direction);
            }
        }
        self.one_of("direction", &Direction::ALL, Direction::name)
    }

    fn formation(&mut self) -> Read<Formation> {
        self.one_of("formation", Formation::ALL, Formation::name)
    }

    fn facing(&mut self) -> Read<Option<Direction>> {
        Ok(if self.takes("face") { Some(self.direction()?) } else { None })
    }

    fn number<N: FromStr>(&mut self) -> Read<N> {
        let word = self.word("number")?;
        word.parse().map_err(|_| self.misread(format!("\"{}\" is not a whole number that fits here.", clipped(word))))
    }

    fn number_after(&mut self, keyword: &str) -> Read<Option<u32>> {
        Ok(if self.takes(keyword) { Some(self.number()?) } else { None })
    }
}
