//! Live play between distant players.
