//! A browser opens no sockets, so there a line is a type of which there are no values.

use ::live::{Command, Happening, Ticket};
use rules::{Act, Game};
use scenarios::FileError;
use std::time::Duration;

pub(crate) enum Line {}

impl Line {
    pub(crate) fn is_host(&self) -> bool {
        match *self {}
    }

    pub(crate) fn next(&self, _: Duration) -> Option<Happening> {
        match *self {}
    }

    pub(crate) fn command(&self, _: Command) {
        match *self {}
    }

    pub(crate) fn act(&self, _: &Game, _: Act) -> Ticket {
        match *self {}
    }

    pub(crate) fn invite(&self) -> Result<(), FileError> {
        match *self {}
    }
}
