//! `--force`, which every command that writes takes, and what is said when it is needed.

use super::Failure;
use scenarios::{FileKind, Opened, Reason, Target, Unwritten};
use std::path::Path;

#[derive(clap::Args)]
pub(super) struct Force {
    /// Replace a file that would otherwise be kept, such as another scenario or game
    #[arg(long)]
    force: bool,
}

impl Force {
    pub(super) fn is_given(&self) -> bool {
        self.force
    }

    /// `source` is the scenario or game that the command read.
    pub(super) fn target(&self, path: &Path, kind: FileKind, source: Option<&Opened>) -> Target {
        let mut target = Target::new(path, kind);
        if let Some(source) = source {
            target = target.made_from(source);
        }
        if self.force {
            target.force();
        }
        target
    }
}

impl From<Unwritten> for Failure {
    fn from(unwritten: Unwritten) -> Self {
        let Unwritten::Kept(kept) = &unwritten else { return Self::Input(unwritten.to_string()) };
        let remedy = match kept.reason {
            Reason::Changed => "Run the command again",
            Reason::Holds(_) => "Choose another name",
            Reason::OtherTiles => "Choose another folder",
        };
        Self::Input(format!("{unwritten} {remedy}, or give --force to replace it."))
    }
}
