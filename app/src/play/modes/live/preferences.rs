//! A player's name and how far his line reaches, which the settings remember.

use crate::live::{self, Options, Reach, read_bind_address};
use crate::ui::{Shell, theme};
use egui::{CollapsingHeader, TextEdit, Ui};
use serde::{Deserialize, Serialize};

const SECTION: &str = "live";

pub const DIRECT: &str = "Contacts only the other players' computers. They must be on the same network as you.";
pub const PUBLIC: &str = "Contacts the relays of n0, who make the iroh library, and your usual name server. They learn \
                          the players' internet addresses, but cannot read the game. They promise no service.";
pub const CLUB: &str = "Contacts that relay, and your usual name server to find it. It learns the players' internet \
                        addresses, but cannot read the game.";

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    name: String,
    pub reach: Reach,
    /// The one address of this computer to use. Empty for all.
    bind: String,
}

impl Preferences {
    pub fn of(shell: &Shell) -> Self {
        shell.settings.get(SECTION)
    }

    pub fn name_field(&mut self, ui: &mut Ui) {
        theme::section(ui, "Your name");
        let field = TextEdit::singleline(&mut self.name).char_limit(24).hint_text("What the others will see");
        ui.add(field.desired_width(f32::INFINITY)).accessible_name("Your name");
    }

    pub fn address_field(&mut self, ui: &mut Ui) {
        CollapsingHeader::new(theme::small("If this computer is on several networks")).show(ui, |ui| {
            let field = TextEdit::singleline(&mut self.bind).hint_text("Use only this IP address of mine");
            ui.add(field.desired_width(f32::INFINITY)).accessible_name("Your IP address");
        });
    }

    /// Remembers them, once they are known to be sound.
    pub fn confirm(&self, default_name: &str, shell: &mut Shell) -> Result<Options, String> {
        let bind = Some(self.bind.trim()).filter(|bind| !bind.is_empty()).map(read_bind_address).transpose()?;
        let reach = match &self.reach {
            Reach::Relay(address) if !address.contains("://") => format!("https://{}", address.trim()).parse()?,
            Reach::Relay(address) => address.parse()?,
            other => other.clone(),
        };
        shell.settings.set(SECTION, self);
        let name = if self.name.trim().is_empty() { default_name } else { &self.name }.to_owned();
        Ok(Options { folder: live::folder(shell.settings.folder()), name, reach, bind, ..Options::default() })
    }
}

/// What a line calls when it has news for the window.
pub fn waker(shell: &Shell) -> Box<dyn Fn() + Send> {
    let ctx = shell.context().clone();
    Box::new(move || ctx.request_repaint())
}

/// Under a choice of reach.
pub fn explain(ui: &mut Ui, words: &str) {
    ui.indent(words, |ui| ui.label(theme::small(words)));
}

pub fn show_fault(ui: &mut Ui, fault: Option<&str>) {
    if let Some(fault) = fault {
        theme::notice(crate::draw::colour::DANGER_FILL).show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.label(fault);
        });
    }
}
