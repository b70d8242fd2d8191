//! `linstock odds`

use super::{Console, Failure, Outcome, audience, fault_in, json, open, playable, resumed, tables};
use rules::{Audience, Detail, Dice, Draft, Game, Order, Phase, Viewer, Waiting};
use scenarios::Contents;
use std::path::PathBuf;

#[derive(clap::Args)]
pub(super) struct Odds {
    /// A saved game, or a scenario that says which side is first
    file: PathBuf,
    /// One order in quotes, such as "fire 28th 54th"
    order: String,
    /// Print every outcome, as JSON
    #[arg(long)]
    json: bool,
}

impl Odds {
    pub(super) fn run(self, console: &mut Console<'_>) -> Outcome {
        let game = match open(&self.file, console)? {
            Contents::Game(saved) => resumed(&self.file, *saved)?,
            scenario => self.at_first_orders(scenario.into_draft())?,
        };
        let Waiting::Order(side) = game.waiting() else {
            let waiting = tables::waiting(&game, audience::own_viewer(&game).unwrap_or(Viewer::Umpire));
            return Err(fault_in(&self.file, format!("No order can be given now. {waiting}")));
        };
        audience::check(Audience::Side(side), &game, &self.file)?;
        let detail = if self.json { Detail::Full } else { Detail::Results };
        let odds = Order::parse(&self.order, game.scenario()).and_then(|order| game.situation().odds(&order, detail));
        let odds = odds.map_err(|refusal| Failure::Input(format!("{}: {refusal}", self.file.display())))?;
        if self.json {
            console.say_json(&json::odds(game.scenario(), &odds));
        } else {
            console.say(tables::odds(game.scenario(), &odds));
        }
        Ok(())
    }

    fn at_first_orders(&self, draft: Draft) -> Outcome<Game> {
        let scenario = playable(&self.file, draft)?;
        if scenario.draft().first.is_none() {
            let cause = "It has no `first`, so the dice decide who begins. Add that field, or give a saved game.";
            return Err(fault_in(&self.file, cause));
        }
        let mut game = Game::new(scenario, Dice::real());
        while game.view().phase == Phase::SetUp && game.order(&Order::End).is_ok() {}
        Ok(game)
    }
}
