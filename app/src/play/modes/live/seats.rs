//! The invitation, who is in the game, and who plays what.

use crate::draw::colour;
use crate::live::Command;
use crate::play::session::Session;
use crate::ui::theme::{self, icon, size};
use crate::ui::{DialogFrame, Shell, Stay, button_row, default_button};
use egui::{Align, ComboBox, Context, Label, Layout, RichText, ScrollArea, Ui, vec2};
use rules::{Act, Level, Live, PlayerIx, Side, capitalised, shortened};

const LONGEST_SIDE: usize = 18;

#[derive(Default)]
pub struct SeatsDialog {
    pub is_open: bool,
    invitation: Invitation,
    /// One click on Remove only asks.
    to_remove: Option<PlayerIx>,
}

#[derive(Default)]
enum Invitation {
    #[default]
    None,
    BeingMade,
    Made(String),
}

/// A name on the left, and controls that are laid out from the right.
pub fn row(ui: &mut Ui, name: RichText, controls: impl FnOnce(&mut Ui)) {
    ui.allocate_ui_with_layout(vec2(ui.available_width(), size::CONTROL), Layout::right_to_left(Align::Center), |ui| {
        controls(ui);
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(Label::new(name).truncate()));
    });
}

/// Returns the choice if it has changed.
fn picker<T: Copy + PartialEq>(ui: &mut Ui, name: &str, now: T, choices: &[(T, String)]) -> Option<T> {
    let (mut chosen, shown) = (now, choices.iter().find(|(choice, _)| *choice == now).map_or("", |(_, words)| words));
    let list = ComboBox::from_id_salt(name).width(170.0).selected_text(shown).show_ui(ui, |ui| {
        for (choice, words) in choices {
            ui.selectable_value(&mut chosen, *choice, words);
        }
    });
    list.response.accessible_name(name);
    (chosen != now).then_some(chosen)
}

/// For each who waits for the host.
pub fn door(ui: &mut Ui, session: &Session) {
    let Some(connection) = &session.connection else { return };
    for (link, name) in &connection.status.at_door {
        row(ui, theme::bold(format!("{name} asks to come in")).color(colour::ACCENT), |ui| {
            let (refuses, admits) = (ui.button("Refuse").clicked(), theme::primary_button(ui, "Let in").clicked());
            if admits || refuses {
                connection.line.command(Command::Admit(*link, admits));
            }
        });
    }
}

impl SeatsDialog {
    pub fn invite(&mut self, session: &Session, shell: &mut Shell) {
        match session.connection.as_ref().map(|connection| connection.line.invite()) {
            Some(Ok(())) => (self.is_open, self.invitation) = (true, Invitation::BeingMade),
            Some(Err(error)) => shell.error("Could not make an invitation", error),
            None => {}
        }
    }

    pub fn show_invitation(&mut self, invitation: String) {
        self.invitation = Invitation::Made(invitation);
    }

    pub fn show(&mut self, ctx: &Context, session: &Session, shell: &mut Shell) {
        let Some((live, connection)) = session.game().live().zip(session.connection.as_ref()) else {
            *self = Self::default();
            return;
        };
        if !self.is_open {
            return;
        }
        let is_host = connection.line.is_host();
        let stay = DialogFrame::new("Players", 540.0).hung_from(40.0).show(ctx, |ui| {
            self.invitation(ui, shell);
            theme::section(ui, "Who is here");
            door(ui, session);
            for (player, _) in live.seating().players() {
                self.player(ui, player, live, session);
            }
            for side in Side::BOTH {
                if live.seating().people_of(side).next().is_none() {
                    empty_side(ui, side, live, session, is_host);
                } else {
                    brigades(ui, side, live, session, is_host);
                }
            }
            button_row(ui, |ui| {
                let closes = default_button(ui, "Close", true).clicked();
                if is_host && ui.button("Invite another").clicked() {
                    self.invite(session, shell);
                }
                Stay::unless(closes)
            })
        });
        if stay == Stay::Close {
            (self.is_open, self.to_remove) = (false, None);
        }
    }

    fn invitation(&self, ui: &mut Ui, shell: &mut Shell) {
        let line = match &self.invitation {
            Invitation::None => return,
            Invitation::BeingMade => return drop(ui.label("Making the invitation…")),
            Invitation::Made(line) => line,
        };
        ui.label("Send this line to one friend, by any messenger. He pastes it into Game > Join a friend.");
        theme::notice(colour::SUNKEN).show(ui, |ui| {
            ui.set_width(ui.available_width());
            let mut job = egui::text::LayoutJob::simple(
                line.clone(),
                crate::draw::font::sans(size::SMALL),
                colour::TEXT,
                ui.available_width(),
            );
            job.wrap.break_anywhere = true;
            ui.add(Label::new(job).selectable(true));
        });
        ui.horizontal(|ui| {
            if ui.add(theme::primary(format!("{} Copy the invitation", icon::COPY))).clicked() {
                ui.ctx().copy_text(line.clone());
                shell.notify("The invitation is on the clipboard.");
            }
            ui.label(theme::small("It lets in one person, while this game stays open."));
        });
    }

    fn player(&mut self, ui: &mut Ui, player: PlayerIx, live: &Live, session: &Session) {
        let Some(connection) = &session.connection else { return };
        let (name, side, snapshot) = (live.seating().name(player), live.seating().side_of(player), session.snapshot());
        let remark = match connection.status.present.contains(&player) {
            _ if live.holder == Some(player) => " (you)",
            true => "",
            false => " (not connected)",
        };
        let words = |side: Option<Side>| {
            side.map_or("Watches".to_owned(), |side| {
                format!("Plays {}", shortened(snapshot.side_name(side), LONGEST_SIDE))
            })
        };
        let text = theme::bold(format!("{name}{remark}")).color(side.map_or(colour::TEXT, |side| snapshot.ink(side)));
        row(ui, text, |ui| {
            if !connection.line.is_host() {
                ui.label(words(side));
                return;
            }
            let choices = [Some(Side::First), Some(Side::Second), None].map(|side| (side, words(side)));
            if let Some(side) = picker(ui, &format!("Seat of {name}"), side, &choices) {
                session.act(Act::Seat(player, side));
            }
            if self.to_remove == Some(player) {
                if ui.add(theme::filled("Remove for good", colour::DANGER_FILL)).clicked() {
                    session.act(Act::Remove(player));
                }
            } else if live.holder != Some(player)
                && ui.button("Remove…").accessible_name(format!("Remove {name}")).clicked()
            {
                self.to_remove = Some(player);
            }
        });
    }
}

fn empty_side(ui: &mut Ui, side: Side, live: &Live, session: &Session, is_host: bool) {
    let snapshot = session.snapshot();
    let now: Option<Level> = live.seating().computer(side).map(|level| level.parse().unwrap_or_default());
    let words = |level: Option<Level>| {
        level.map_or("Free".to_owned(), |level| format!("Computer: {}", capitalised(level.name())))
    };
    row(ui, theme::bold(snapshot.side_name(side)).color(snapshot.ink(side)), |ui| {
        let levels = [None].into_iter().chain(Level::ALL.iter().copied().map(Some));
        let choices: Vec<_> = levels.map(|level| (level, words(level))).collect();
        if !is_host {
            ui.label(words(now));
        } else if let Some(level) = picker(ui, &format!("Player of {}", snapshot.side_name(side)), now, &choices) {
            session.act(Act::Computer(side, level.map(|level| level.name().to_owned())));
        }
    });
}

/// The list of a side's brigades would tell of its hidden troops, so then only its own players see it.
fn brigades(ui: &mut Ui, side: Side, live: &Live, session: &Session, is_host: bool) {
    let snapshot = session.snapshot();
    let (scenario, seating) = (&snapshot.scenario, live.seating());
    let people: Vec<(PlayerIx, String)> =
        seating.people_of(side).map(|player| (player, seating.name(player).to_owned())).collect();
    let [(_, first), _, ..] = &people[..] else { return };
    if !session.is_seen_by(side) {
        return;
    }
    theme::section(ui, format!("The brigades of {}", snapshot.side_name(side)));
    ScrollArea::vertical().id_salt(side).max_height(170.0).show(ui, |ui| {
        for commander in scenario.commanders_of(side) {
            let (name, owner) =
                (scenario.name_of(commander), seating.owner(scenario, commander.into()).unwrap_or_default());
            ui.push_id(commander, |ui| {
                row(ui, RichText::new(name), |ui| {
                    if !is_host && live.own_side() != Some(side) {
                        ui.label(seating.name(owner));
                    } else if let Some(player) = picker(ui, &format!("Player of {name}"), owner, &people) {
                        session.act(Act::Brigade(commander, player));
                    }
                });
            });
        }
    });
    ui.label(theme::small(format!("Troops with no brigade take their orders from {first}.")));
}
