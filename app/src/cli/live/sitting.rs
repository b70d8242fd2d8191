//! One run of `host` or `join`, from the opening of the line until play stops.

use super::saving::Saver;
use super::script::{Script, Step};
use crate::battle::keeps_secrets;
use crate::cli::play::Orders;
use crate::cli::{Console, Failure, Outcome, json, tables};
use crate::live::{self, Command, Happening, Line, State, Status, Ticket};
use crate::platform::clock::Stopwatch;
use rules::{Act, Game, Side, Viewer};
use std::time::Duration;

const PATIENCE: Duration = Duration::from_secs(120);
/// For a run that begins with a finished game, and can only pass its end on.
const PATIENCE_AFTER_THE_END: Duration = Duration::from_secs(30);
const BETWEEN_LOOKS: Duration = Duration::from_millis(250);

pub(super) struct Sitting {
    line: Line,
    game: Option<Game>,
    status: Status,
    saver: Option<Saver>,
    patience: Option<Duration>,
    is_played_by_computer: bool,
    is_json: bool,
    /// Each act that has not been answered, and whether a line of the orders asked for it.
    awaited: Vec<(Ticket, bool)>,
    has_asked_for_seat: bool,
    has_met_everybody: bool,
    /// Since when somebody has been missing.
    missed: Option<Stopwatch>,
    /// Whose log is being printed, and how much of it has been.
    printed: (Viewer, usize),
}

impl Sitting {
    pub fn new(
        line: Line,
        saver: Option<Saver>,
        patience: Option<Duration>,
        is_played_by_computer: bool,
        is_json: bool,
    ) -> Self {
        Self {
            line,
            game: None,
            status: Status::default(),
            saver,
            patience,
            is_played_by_computer,
            is_json,
            awaited: Vec::new(),
            has_asked_for_seat: false,
            has_met_everybody: false,
            missed: None,
            printed: (Viewer::Umpire, 0),
        }
    }

    /// For the host, before anything else is printed.
    pub fn print_invitation(&mut self, game: Game, console: &mut Console<'_>) -> Outcome {
        self.saver.as_mut().map_or(Ok(()), |saver| saver.save(&game))?;
        self.game = Some(game);
        while let Some(happening) = self.line.next(PATIENCE) {
            if let Happening::Invitation(invitation) = happening {
                console.say(invitation);
                return console.finish();
            }
            self.take(happening, &Script::new(&Orders::default()), console)?;
        }
        Err(Failure::Input("No invitation could be made.".to_owned()))
    }

    /// Whatever stops it, all that was played is saved: the other end has it too, so it cannot be taken back.
    pub fn play(mut self, orders: &Orders, console: &mut Console<'_>) -> Outcome {
        let mut script = Script::new(orders);
        let played = self.run(&mut script, console);
        self.line.leave();
        while let Some(happening) = self.line.next(Duration::ZERO) {
            if matches!(happening, Happening::Act(_) | Happening::Game(_)) {
                self.take(happening, &script, console).ok();
            }
        }
        self.print_log(console);
        self.line.close();
        let Some(game) = &self.game else { return played };
        if let Some(saver) = &mut self.saver {
            saver.save(game)?;
            if let Some(path) = saver.passed_over() {
                console.complain(format_args!(
                    "warning: {}: It has play that this copy lacks, so it is kept.",
                    path.display()
                ));
            }
        }
        played?;
        console.warn_of(script.left_over().filter(|_| game.is_over()).as_slice());
        let viewer = if keeps_secrets(game) { game.viewer_here() } else { Viewer::Umpire };
        if self.is_json {
            console.say_json(&json::game(game, viewer, 0));
        } else {
            console.say(tables::position(game, viewer));
        }
        Ok(())
    }

    fn run(&mut self, script: &mut Script<'_>, console: &mut Console<'_>) -> Outcome {
        loop {
            let mut happening = self.line.next(BETWEEN_LOOKS);
            while let Some(next) = happening {
                if self.take(next, script, console)? {
                    return Ok(());
                }
                happening = self.line.next(Duration::ZERO);
            }
            self.print_log(console);
            if let (Some(saver), Some(game)) = (&mut self.saver, &self.game) {
                saver.save_if_due(game)?;
            }
            if self.status.is_end_known || self.play_own_part(script)? || self.is_tired_of_waiting(console)? {
                return Ok(());
            }
        }
    }

    /// Returns whether play stops with it.
    fn take(&mut self, happening: Happening, script: &Script<'_>, console: &mut Console<'_>) -> Outcome<bool> {
        let live = self.game.as_ref().and_then(Game::live);
        let name = |player| live.map(|live| live::names(live, &[player])).unwrap_or_default();
        match happening {
            Happening::Game(game) => self.game = Some(*game),
            Happening::Act(act) => {
                let Some(game) = &mut self.game else { return Ok(false) };
                let entries = game.entry_count();
                game.take_act(&act.signed).map_err(|refusal| Failure::Input(refusal.to_string()))?;
                if game.entry_count() < entries {
                    self.print_undo(console);
                }
            }
            Happening::Answered(ticket, verdict) => {
                let is_scripts = self.awaited.contains(&(ticket, true));
                self.awaited.retain(|&(awaited, _)| awaited != ticket);
                if is_scripts {
                    verdict.map_err(|cause| script.fault(cause))?;
                }
            }
            Happening::Status(status) => self.status = status,
            Happening::Chat(player, text) => console.complain(format_args!("{} says: {text}", name(player))),
            Happening::Left(player) => {
                let is_needed =
                    |live: &rules::Live| live.seating().side_of(player).is_some() || live.seating().host == player;
                let stops = live.is_some_and(is_needed);
                match self.game.as_ref().is_some_and(Game::is_over) {
                    // The host stays until everybody has seen the end.
                    true => return Ok(stops && !self.line.is_host()),
                    false => console.complain(format_args!("{} has left.", name(player))),
                }
                return Ok(stops);
            }
            Happening::Notice(words) => console.complain(format_args!("warning: {words}")),
            Happening::Stopped(words) => return Err(Failure::Input(words)),
            Happening::Invitation(_) | Happening::Point(..) => {}
        }
        Ok(false)
    }

    /// Returns whether his orders have run out.
    fn play_own_part(&mut self, script: &mut Script<'_>) -> Outcome<bool> {
        let Some((game, live)) = self.game.as_ref().and_then(|game| Some((game, game.live()?))) else {
            return Ok(false);
        };
        if !matches!(self.status.state, State::Held | State::Playing) || game.is_over() {
            return Ok(false);
        }
        let free = Side::BOTH.into_iter().find(|&side| live.seating().is_free(side) && live.own_side().is_none());
        if let Some(side) = free.filter(|_| !self.has_asked_for_seat) {
            self.has_asked_for_seat = true;
            self.awaited.push((self.line.act(game, Act::Sit(side, script.first_stance(game, side))), false));
        }
        while self.awaited.is_empty() && !self.is_played_by_computer {
            match script.next_step(game)? {
                Step::Acts(acts) => {
                    // A refusal that comes by itself answers no line, and the asker may have gone on meanwhile.
                    let is_scripts = acts != [Act::Consent(false)];
                    self.awaited.extend(acts.into_iter().map(|act| (self.line.act(game, act), is_scripts)));
                }
                Step::Say(text) => self.line.command(Command::Chat(text)),
                Step::Wait => break,
                Step::RunOut => return Ok(self.status.state == State::Playing),
            }
        }
        Ok(false)
    }

    /// A game that is over needs nobody, so it ends well all the same.
    fn is_tired_of_waiting(&mut self, console: &mut Console<'_>) -> Outcome<bool> {
        let is_over = self.game.as_ref().is_some_and(Game::is_over);
        let is_whole = |live: &rules::Live| live.seating().is_full() && live::absent(live, &self.status).is_empty();
        if self.status.state == State::Playing && self.game.as_ref().and_then(Game::live).is_some_and(is_whole) {
            if self.missed.take().is_some() && self.has_met_everybody {
                console.complain("Everybody is back.");
            }
            self.has_met_everybody = true;
            return Ok(false);
        }
        if self.missed.is_none() && self.has_met_everybody && !is_over {
            console.complain("The line has dropped. Waiting for it to come back.");
        }
        let waited = self.missed.get_or_insert_with(Stopwatch::start).elapsed();
        let mut patience = self.patience.or((self.has_met_everybody || is_over).then_some(PATIENCE));
        if is_over && !self.has_met_everybody {
            patience = patience.min(Some(PATIENCE_AFTER_THE_END));
        }
        // A guest whose host has never answered is told so by his line, in better words.
        let grace = if self.has_met_everybody || self.line.is_host() { Duration::ZERO } else { 4 * BETWEEN_LOOKS };
        match patience.filter(|&patience| waited > patience + grace) {
            Some(patience) if !is_over => Err(Failure::Input(format!(
                "Another player has been missing for {} seconds. Nothing is lost: host or join the game again to go on.",
                patience.as_secs()
            ))),
            tired => Ok(tired.is_some()),
        }
    }

    fn print_undo(&mut self, console: &mut Console<'_>) {
        let Some(game) = self.game.as_ref().filter(|_| !self.is_json) else { return };
        let kept = game.seen_by(self.printed.0).log().iter().rposition(|line| line.kind != rules::LineKind::Note);
        let kept = kept.map_or(0, |last| last + 1);
        if kept < self.printed.1 {
            console.say("That has been taken back.");
            self.printed.1 = kept;
        }
    }

    /// Somebody who may be about to take a seat is shown nothing yet, since a seat has its own log.
    fn print_log(&mut self, console: &mut Console<'_>) {
        let is_settled = |game: &&Game| game.live().is_some_and(|live| live.seating().is_full());
        let Some(game) = self.game.as_ref().filter(is_settled).filter(|_| !self.is_json) else { return };
        let viewer = if game.scenario().has_secrets() { game.viewer_here() } else { Viewer::Umpire };
        let log = game.seen_by(viewer).log();
        let first = if viewer == self.printed.0 { self.printed.1 } else { 0 };
        log.iter().skip(first).for_each(|line| console.say(line));
        self.printed = (viewer, log.len());
        console.finish().ok();
    }
}
