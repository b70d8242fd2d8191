//! Commanding: a person puts an order together for the selected piece, and gives it.
//!
//! The order is an [`OrderDraft`]. A `single` one is given by one click; a `planned` one is drawn first, perhaps for a
//! whole brigade, and then rolled for. The rules say which a piece has. A `group` one sends several units to a front.
//! `pipeline` leads the pointer through them all.

mod advice;
mod all_fire;
mod draft;
mod ending;
mod facing;
mod group;
mod menu;
mod pipeline;
mod planned;
mod single;
mod terms;

pub use ending::warning_switch;
use group::GroupOrder;
pub use terms::{KEYS as TERMS_KEYS, event_buttons};

use crate::play::session::{Session, Snapshot};
use crate::play::widgets::aside;
use crate::ui::Shell;
use draft::{Effect, OrderDraft};
use egui::Ui;
use hexmap::Hex;
use planned::PlannedOrder;
use rules::{MOST_IN_GROUP, Order, Piece, UnitIx};
use single::SingleOrder;
use std::collections::BTreeSet;

#[derive(Default)]
pub struct Commanding {
    draft: Option<Box<dyn OrderDraft>>,
    /// The serial of the selection that `draft` and `start` belong to.
    selection: u64,
    start: Option<Start>,
    /// The piece on which the button went down, which a drag carries.
    held: Option<Piece>,
    /// Where the right-click menu was opened.
    menu_at: Option<Hex>,
    /// While every best shot is on show.
    all_fire: Option<all_fire::AllFire>,
    /// The marches that come before the end of a phase are under way.
    is_ending: bool,
    /// The length of the record when `draft` was last known to be up to date.
    entries: usize,
}

/// How the next draft begins, if not blank.
enum Start {
    WholeBrigade,
    Group(Vec<UnitIx>),
    Guess(Order),
}

/// The keys for Help's list. It is the one place where the tab asks which rule set is in play.
pub fn keys(snapshot: &Snapshot) -> &'static [(&'static str, &'static str)] {
    if snapshot.situation.command_queries().is_some() { planned::KEYS } else { single::KEYS }
}

impl Commanding {
    /// None unless a piece of the commanding side is selected, and its choices are worked out.
    fn draft(&mut self, session: &Session) -> Option<&mut Box<dyn OrderDraft>> {
        if self.selection != session.selection_serial() {
            self.begin(session, None);
        }
        let piece = session.selected().filter(|&piece| session.commands(piece))?;
        if self.draft.is_none() {
            self.draft = self.new_draft(session, piece);
        }
        self.draft.as_mut()
    }

    /// In a live game another's order may change what a piece can do. An order that has been drawn is kept all the same.
    pub fn follow_teammates(&mut self, session: &Session) {
        let is_between_orders = session.game().live().is_some() && session.commanding().is_some();
        let entries = session.game().entry_count();
        if is_between_orders
            && std::mem::replace(&mut self.entries, entries) != entries
            && !self.has_drawn_order(session)
        {
            self.draft = None;
        }
    }

    fn begin(&mut self, session: &Session, start: Option<Start>) {
        self.selection = session.selection_serial();
        self.draft = None;
        self.all_fire = None;
        self.start = start;
    }

    fn new_draft(&self, session: &Session, piece: Piece) -> Option<Box<dyn OrderDraft>> {
        let snapshot = session.snapshot();
        if let Some(Start::Group(units)) = &self.start {
            return Some(Box::new(GroupOrder::new(snapshot, units.clone())));
        }
        if let Piece::Unit(unit) = piece
            && let Some(planner) = snapshot.situation.move_planner()
        {
            let mut draft = PlannedOrder::new(snapshot, planner, unit);
            if let Some(Start::WholeBrigade) = self.start {
                draft.toggle_brigade();
            }
            return Some(Box::new(draft));
        }
        let mut draft = SingleOrder::new(snapshot.choices(piece)?, snapshot);
        if let Some(Start::Guess(order)) = &self.start {
            draft.begin_guess(order);
        }
        Some(Box::new(draft))
    }

    /// Selects the unit, with all of its brigade that can be ordered with it.
    pub fn begin_brigade_order(&mut self, session: &mut Session, unit: UnitIx, shell: &mut Shell) {
        let snapshot = session.snapshot();
        session.select_and_show(unit.into());
        if snapshot.situation.are_moves_planned() {
            return self.begin(session, Some(Start::WholeBrigade));
        }
        let scenario = &snapshot.scenario;
        let brigade = scenario.units_of(scenario.side_of(unit)).filter(|&other| {
            scenario[other].commander == scenario[unit].commander
                && (other == unit || snapshot.situation.goes_with_its_brigade(other))
        });
        self.begin_group_order(session, brigade.collect(), shell);
    }

    /// Selects those of the units that can still move.
    fn begin_group_order(&mut self, session: &mut Session, mut units: Vec<UnitIx>, shell: &mut Shell) {
        let snapshot = session.snapshot();
        let able: BTreeSet<Piece> = snapshot.able().iter().map(|able| able.piece).collect();
        units.retain(|&unit| able.contains(&unit.into()) && !snapshot.view.units[unit].moved);
        if units.len() > MOST_IN_GROUP {
            return shell
                .notify(format!("That is {} units, and at most {MOST_IN_GROUP} can be ordered as one.", units.len()));
        }
        session.select(units.first().map(|&unit| unit.into()));
        if !units.is_empty() {
            self.begin(session, Some(Start::Group(units)));
        }
    }

    pub fn has_group(&mut self, session: &Session) -> bool {
        self.draft(session).is_some_and(|draft| draft.is_for_a_front())
    }

    /// Has the map ready for the player to put his own guess to an order that may not be measured.
    pub fn begin_guess(&mut self, session: &mut Session, order: Order) {
        let Some(piece) = order.piece() else { return };
        session.select_and_show(piece);
        if let Order::Rocket { aim, .. } = order {
            session.map.point_at(aim);
        }
        self.begin(session, Some(Start::Guess(order)));
    }

    /// Whether a drag carries a piece, or draws a box or a front, and so does not slide the map.
    pub fn takes_drags(&self, session: &Session) -> bool {
        self.held.is_some() || session.commanding().is_some() && session.snapshot().situation.moves_groups()
    }

    pub fn has_drawn_order(&mut self, session: &Session) -> bool {
        self.draft(session).is_some_and(|draft| draft.is_drawn())
    }

    pub fn window_height_needed(&mut self, session: &Session) -> f32 {
        self.draft(session).map_or(0.0, |draft| draft.window_height_needed())
    }

    /// On the card of the selected piece.
    pub fn buttons(&mut self, ui: &mut Ui, session: &mut Session, shell: &mut Shell) {
        let effect = self.draft(session).and_then(|draft| draft.buttons(ui, session));
        self.carry_out(effect, ui, session, shell);
    }

    pub fn drawn_card(&mut self, ui: &mut Ui, session: &mut Session, shell: &mut Shell) {
        let effect = self.draft(session).and_then(|draft| draft.drawn_card(ui, session));
        self.carry_out(effect, ui, session, shell);
    }

    /// Gives an order that is not the draft's. One that ends the phase first sees to the goals that stand.
    pub fn give(&mut self, order: Order, session: &mut Session, shell: &mut Shell) -> bool {
        if order == session.snapshot().situation.phase().end_order {
            return self.end_phase(session, shell);
        }
        terms::give_or_ask(order, session, shell)
    }

    fn carry_out(&mut self, effect: Option<Effect>, ui: &Ui, session: &mut Session, shell: &mut Shell) {
        let Some(effect) = effect else { return };
        match effect {
            Effect::Give(order) => _ = terms::give_or_ask(order, session, shell),
            Effect::GiveAtPointer(order, pointer) => {
                if session.give(order, shell) {
                    session.set_ordered_at(pointer);
                }
            }
            Effect::GiveTogether(orders, goals) => session.give_together(orders, goals, shell),
            Effect::EndPhase => self.ask_to_end_phase(session, shell),
            Effect::SelectBrigade => {
                if let Some(Piece::Unit(unit)) = session.selected() {
                    self.begin_brigade_order(session, unit, shell);
                }
            }
            Effect::Select(piece) => session.select(piece),
            Effect::SelectNext => session.select_next(),
            Effect::PointAt(hex) => {
                session.set_ordered_at(None);
                session.map.point_at(hex);
                session.map.take_keys();
            }
            Effect::Notify(words) => shell.notify(words),
            Effect::ShowRefusal => aside::show_at_once(ui),
        }
        shell.repaint();
    }
}
