//! `linstock export`

use super::{Console, Failure, Outcome, ending, open};
use std::path::PathBuf;

#[derive(clap::Args)]
pub(super) struct Export {
    /// A scenario, a saved game or the name of a built-in scenario
    file: PathBuf,
    /// The file to write. Its ending chooses the form: .ron, .png, .svg, .pdf, .html, .tmx or .csv
    out: PathBuf,
}

impl Export {
    pub(super) fn run(self, console: &mut Console<'_>) -> Outcome {
        let mut contents = || open(&self.file, console);
        match ending(&self.out).as_str() {
            "ron" => contents()?.save(&self.out).map(drop)?,
            "tmx" => scenarios::export_tiled(&self.out, contents()?.draft())?,
            "csv" => scenarios::export_roster(&self.out, contents()?.draft())?,
            _ => {
                let endings = ".ron, .png, .svg, .pdf, .html, .tmx or .csv";
                return Err(Failure::Usage(format!("{}: The name must end in {endings}.", self.out.display())));
            }
        }
        Ok(())
    }
}
