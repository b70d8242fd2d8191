//! Lines of text that drive a game: orders, and everything else that a window can do in one.

use super::Game;
use super::seat::{Input, Seat};
use crate::base::Refusal;
use crate::order::{Answer, Order, Stance, Words};

impl Game {
    /// Takes one line of an orders file. A blank line or a comment does nothing.
    pub fn command(&mut self, line: &str) -> Result<(), Refusal> {
        match self.input_of(line)? {
            Some(input) => self.submit(Seat::Person, input),
            None => Ok(()),
        }
    }

    /// What such a line asks for, if anything.
    #[doc(hidden)]
    pub fn input_of(&self, line: &str) -> Result<Option<Input>, Refusal> {
        let mut words = Words::new(line, &self.scenario);
        if let Some(&answer) = Answer::ALL.iter().find(|answer| answer.name() == words.verb) {
            return words.finish(Some(Input::Answer(answer)));
        }
        Ok(Some(match words.verb.as_str() {
            "" => return Ok(None),
            "reactions" => {
                let side = words.side(1)?;
                Input::Reactions(side, words.one_of("setting", Stance::ALL, Stance::name)?)
            }
            "dice" => {
                let side = words.side(1)?;
                let kind = words.one_of("kind of dice", &["real", "rolled"], |word| word)?;
                Input::RealDice(side, kind == "real")
            }
            "roll" => {
                let face = words.word("face")?;
                words.finish(Input::DieFace(face.to_owned()))?
            }
            "note" => {
                words.word("text")?;
                let text = line.trim_start().split_once(char::is_whitespace).map_or("", |(_, text)| text);
                let author = self.by_file().map(|by_file| by_file.holder).or(self.waiting().acting());
                Input::Note(author, text.to_owned())
            }
            "undo" => words.finish(Input::Undo)?,
            "redo" => words.finish(Input::Redo)?,
            _ => Input::Order(Order::parse(line, &self.scenario)?),
        }))
    }
}
