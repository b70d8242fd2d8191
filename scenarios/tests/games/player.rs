//! A player who does anything that the game lets him, as lines of text.

use hexmap::{Direction, Hex};
use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use rules::{Formation, Game, Issuer, Order, Side, Stance, Waiting};
use std::collections::BTreeMap;

pub struct Player(pub ChaCha8Rng);

impl Player {
    pub fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    /// A line that the game must accept.
    pub fn legal_line(&mut self, game: &Game) -> String {
        let rng = &mut self.0;
        if rng.random_bool(0.08) {
            let side = &game.scenario()[*Side::BOTH.choose(rng).unwrap()].name;
            let stance = [Stance::Ask, Stance::Ask, Stance::Auto, Stance::Auto, Stance::Hold].choose(rng).unwrap();
            return format!("reactions {side} {}", stance.name());
        }
        match game.waiting() {
            Waiting::Answer(question) => question.choices.choose(rng).unwrap().name().to_owned(),
            Waiting::Dice(call) => format!("roll {}", call.die.faces().choose(rng).unwrap()),
            Waiting::Order(_) | Waiting::Over(_) => self.legal_order(game).to_line(game.scenario()),
        }
    }

    /// Each kind of order is as likely as another, however many of it there are, so that shots are not lost among moves.
    pub fn legal_order(&mut self, game: &Game) -> Order {
        if let Some(order) = self.0.random_bool(0.2).then(|| self.brigade_order(game)).flatten() {
            return order;
        }
        let mut by_verb: BTreeMap<String, Vec<Order>> = BTreeMap::new();
        for order in game.situation().legal_orders() {
            let verb = format!("{order:?}").chars().take_while(|letter| letter.is_alphabetic()).collect();
            by_verb.entry(verb).or_default().push(order);
        }
        assert!(!by_verb.is_empty(), "a dead end");
        let weight = |(verb, _): &(&String, &Vec<Order>)| {
            if ["End", "NextPhase", "Face", "Form"].contains(&verb.as_str()) { 1 } else { 4 }
        };
        let kinds: Vec<_> = by_verb.iter().collect();
        kinds.choose_weighted(&mut self.0, weight).unwrap().1.choose(&mut self.0).unwrap().clone()
    }

    /// Under Black Powder, a legal order to all who can share one with some unit.
    fn brigade_order(&mut self, game: &Game) -> Option<Order> {
        let (situation, unit) = (game.situation(), game.scenario().units().choose(&mut self.0)?);
        let staff = situation.staff()?;
        let (to, _) = *staff.reach(unit, None).choose(&mut self.0)?;
        let order = Order::Command { by: Issuer::Best, tasks: staff.group_move(&staff.group_of(unit), to, None) };
        staff.forecast(&order).is_ok().then_some(order)
    }

    /// A well-formed line that is most likely against the rules.
    pub fn wild_line(&mut self, game: &Game) -> String {
        let (rng, scenario) = (&mut self.0, game.scenario());
        let [unit, other] = [(); 2].map(|()| scenario.id_of(scenario.units().choose(rng).unwrap()));
        let piece =
            scenario.commanders().choose(rng).filter(|_| rng.random_bool(0.3)).map_or(unit, |c| scenario.id_of(c));
        let [hex, next] = [(); 2].map(|()| Hex::new(rng.random_range(0..10), rng.random_range(-1..9)));
        let (facing, formation) = (Direction::ALL.choose(rng).unwrap(), Formation::ALL.choose(rng).unwrap().name());
        let number = rng.random_range(0..13);
        let lines = [
            format!("move {piece} {hex} face {facing}"),
            format!("move {piece} {hex} {next}"),
            format!("form {unit} {formation} face {facing}"),
            format!("fire {unit} {other}"),
            format!("charge {unit} {other}"),
            format!("charge {unit} {other} via {hex}"),
            format!("rocket {unit} {hex}"),
            format!("rocket {unit} {hex} legs {number}"),
            format!("case {unit} {other}"),
            format!("case {unit} {other} range {}", number * 9),
            format!("order {unit} form {formation} move {hex} and {other} move {next} face {facing}"),
            format!("order {unit} move {hex} form {formation} by {piece}"),
            format!("initiative {unit} form {formation}"),
            format!("order {unit} stand charge {other}"),
            format!("rally {unit}"),
            format!("place {piece} {hex}"),
            format!("roll {number}"),
            "yes".to_owned(),
        ];
        let umpire = [
            format!("umpire move {piece} {hex}"),
            format!("umpire hits {unit} {} {}", number % 4, number % 3),
            format!("umpire mark {unit} {} on", ["blown", "disordered", "prone", "just_rallied"][number % 4]),
            format!("umpire remove {unit}"),
        ];
        let choices = if rng.random_bool(0.06) { &umpire[..] } else { &lines[..] };
        choices.choose(rng).unwrap().clone()
    }
}
