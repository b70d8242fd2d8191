//! Where the rule set in play and the tab's other features join in, in the order of a frame.

use super::{Input, Play};
use crate::map::MapResponse;
use crate::picture::Overlay;
use crate::shell::{Menu, Shell};
use egui::{Context, Ui};
use rules::{Phase, Piece, Side, UnitIx};

impl Play {
    /// Before anything is drawn.
    pub(super) fn tick(&mut self, ctx: &Context, shell: &mut Shell) {
        self.run_computer(ctx, shell);
    }

    /// Panels above and below the map.
    pub(super) fn panels(&mut self, _ui: &mut Ui, _shell: &mut Shell) {}

    /// In a side's row, from right to left.
    pub(super) fn side_controls(&mut self, ui: &mut Ui, side: Side, _shell: &mut Shell) {
        self.player_picker(ui, side);
    }

    /// Between the sides' rows and the card.
    pub(super) fn side_panel(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.offer_players(ui, shell);
    }

    /// In place of the usual line that says what to do next.
    pub(super) fn advice_extra(&self) -> Option<String> {
        self.computer_advice()
    }

    /// At the end of that line, from right to left.
    pub(super) fn advice_controls(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.computer_buttons(ui, shell);
    }

    /// Returns whether something other than giving orders has taken the map's pointer and keys.
    pub(super) fn take_map(
        &mut self,
        ui: &mut Ui,
        map: &MapResponse,
        overlay: &mut Overlay,
        shell: &mut Shell,
    ) -> bool {
        self.show_hint(ui, map, overlay, shell)
    }

    /// Orders on the map, while [`Self::commanding`] and nothing moves.
    pub(super) fn command_map(&mut self, ui: &mut Ui, map: &MapResponse, overlay: &mut Overlay, shell: &mut Shell) {
        self.orders_on_map(ui, map, overlay, shell);
    }

    /// On the card of a piece of the commanding side.
    pub(super) fn command_buttons(&mut self, ui: &mut Ui, _piece: Piece, _shell: &mut Shell) {
        self.order_buttons(ui);
    }

    pub(super) fn command_advice(&self) -> String {
        self.order_advice()
    }

    pub(super) fn end_label(&self) -> String {
        if self.facts().view.phase == Phase::SetUp { "End set-up" } else { "End orders" }.to_owned()
    }

    /// More rows on a unit's card.
    pub(super) fn card_extra(&mut self, _ui: &mut Ui, _unit: UnitIx) {}

    pub(super) fn menu_extra(&mut self, _menu: Menu, _ui: &mut Ui, _shell: &mut Shell) {}

    /// Whether somebody at this screen gives the side's orders and answers.
    pub(super) fn is_person(&self, side: Side) -> bool {
        self.players.level(side).is_none()
    }

    /// Before an input reaches the game.
    pub(super) fn allows(&mut self, input: &Input, _shell: &mut Shell) -> bool {
        self.track_undo(Some(input));
        true
    }

    /// After the game has taken an input.
    pub(super) fn given(&mut self, _input: &Input, _shell: &mut Shell) {
        self.track_undo(None);
    }
}
