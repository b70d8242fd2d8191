//! What the people at this screen know of the game as it stands, worked out once for each change of it.

use super::background::{Background, Cache};
use super::queries::{
    Able, AblePieces, AdvanceTo, BestShotsOf, BrigadeToOrder, BrigadesToOrder, ChoicesOf, FireZonesOf, March,
    OutOfSightOf, ThreatsTo, ability, pieces_of,
};
use crate::draw::colour;
use egui::Color32;
use hexmap::{Board, Hex};
use rules::{
    Advance, Audience, BestShot, Choices, FireZone, Game, Goals, Piece, Prompt, Reactions, RoutWarning, Scenario, Side,
    Situation, Station, Status, TermsWords, Threats, UnitIx, View, Viewer, Waiting,
};
use std::cell::OnceCell;
use std::collections::BTreeSet;
use std::rc::Rc;
use std::sync::Arc;

pub struct Snapshot {
    pub scenario: Arc<Scenario>,
    pub situation: Arc<Situation>,
    pub viewer: Viewer,
    pub view: View,
    pub waiting: Waiting,
    pub prompt: Option<Prompt>,
    pub reactions: Option<Reactions>,
    pub goals: Goals,
    pub background: Rc<Background>,
    /// The pieces that other players of this side command, in a live game.
    teammates: BTreeSet<Piece>,
    warnings: OnceCell<Vec<RoutWarning>>,
    with_initiative: OnceCell<Vec<UnitIx>>,
    able: OnceCell<Vec<Able>>,
    finding_able: Cache<AblePieces>,
    choices: Cache<ChoicesOf>,
    fire_zones: Cache<FireZonesOf>,
    brigades: Cache<BrigadesToOrder>,
    advances: Cache<AdvanceTo>,
    best_shots: Cache<BestShotsOf>,
    threats: Cache<ThreatsTo>,
    out_of_sight: Cache<OutOfSightOf>,
    marches: OnceCell<Vec<March>>,
    /// For the viewer, and for both sides.
    terms_words: [OnceCell<TermsWords>; 2],
    house_rules: [OnceCell<Vec<String>>; 2],
}

impl Snapshot {
    pub fn of(game: &Game, viewer: Viewer, background: Rc<Background>) -> Self {
        let situation = Arc::new(game.seen_by(viewer).situation());
        let may_see = |side: Side| !viewer.limited_to().contains(&side.enemy());
        let own_side = game.live().and_then(|live| live.own_side());
        let own_sides = own_side.into_iter().flat_map(|side| pieces_of(game.scenario(), side));
        Self {
            teammates: own_sides.filter(|&piece| game.is_teammates(piece)).collect(),
            scenario: game.scenario().clone(),
            viewer,
            view: situation.view(),

            waiting: game.waiting(),
            prompt: game
                .prompt()
                .filter(|prompt| game.is_played_here(prompt.question.side) && may_see(prompt.question.side)),
            reactions: game.reactions().filter(|_| game.waiting().acting().is_some_and(may_see)),
            goals: game.goals(),
            marches: OnceCell::new(),
            terms_words: Default::default(),
            house_rules: Default::default(),
            advances: Cache::new(&situation, &background),
            best_shots: Cache::new(&situation, &background),
            threats: Cache::new(&situation, &background),
            out_of_sight: Cache::new(&situation, &background),
            warnings: OnceCell::new(),
            with_initiative: OnceCell::new(),
            able: OnceCell::new(),
            finding_able: Cache::new(&situation, &background),
            choices: Cache::new(&situation, &background),
            fire_zones: Cache::new(&situation, &background),
            brigades: Cache::new(&situation, &background),
            situation,
            background,
        }
    }

    /// The active side's first, and of those the units that it could rally now.
    pub fn warnings(&self) -> &[RoutWarning] {
        self.warnings.get_or_init(|| {
            let first = self.view.active.unwrap_or(Side::First);
            let sides = [first, first.enemy()].into_iter().filter(|_| self.view.outcome.is_none());
            let mut warnings: Vec<RoutWarning> = sides.flat_map(|side| self.situation.warnings(side)).collect();
            warnings.sort_by_key(|warning| (self.scenario.side_of(warning.unit) != first, !warning.can_rally_now));
            warnings
        })
    }

    /// The audience is the viewer, or else both sides.
    pub fn terms_words(&self, audience: Audience) -> &TermsWords {
        let words = &self.terms_words[usize::from(audience == Audience::BothSides)];
        words.get_or_init(|| self.scenario.draft().terms_words(self.scenario.numbers(), audience))
    }

    /// The audience is as for [`Self::terms_words`].
    pub fn house_rule_lines(&self, audience: Audience) -> &[String] {
        let lines = &self.house_rules[usize::from(audience == Audience::BothSides)];
        lines.get_or_init(|| self.scenario.draft().house_rule_lines_for(audience))
    }

    pub fn units_with_initiative(&self) -> &[UnitIx] {
        self.with_initiative.get_or_init(|| self.situation.units_with_initiative())
    }

    /// None until they are worked out.
    pub fn choices(&self, piece: Piece) -> Option<Arc<Choices>> {
        self.choices.get(ChoicesOf(piece))
    }

    /// None until they are worked out.
    pub fn fire_zones(&self, unit: UnitIx) -> Option<Arc<Vec<FireZone>>> {
        self.fire_zones.get(FireZonesOf(unit))
    }

    /// This and the next three are None until they are worked out.
    pub fn advance(&self, stations: &[Station]) -> Option<Arc<Advance>> {
        self.advances.get(AdvanceTo(stations.to_vec()))
    }

    pub fn best_shots(&self, side: Side) -> Option<Arc<Vec<BestShot>>> {
        let mut shots = self.best_shots.get(BestShotsOf(side))?;
        if !self.teammates.is_empty() {
            Arc::make_mut(&mut shots).retain(|shot| self.is_own(shot.unit));
        }
        Some(shots)
    }

    pub fn threats_to(&self, side: Side) -> Option<Arc<Threats>> {
        self.threats.get(ThreatsTo(side))
    }

    pub fn out_of_sight(&self, unit: UnitIx) -> Option<Arc<Vec<Hex>>> {
        self.out_of_sight.get(OutOfSightOf(unit))
    }

    /// Those of the active side, in a phase in which it moves.
    pub fn marches(&self) -> &[March] {
        self.marches.get_or_init(|| {
            let is_due = |march: &&Vec<Station>| {
                self.situation.moves_groups()
                    && march.first().map(|station| self.scenario.side_of(station.unit)) == self.view.active
            };
            let rests = self.goals.marches.iter().filter(is_due).map(|march| self.situation.rest_of_march(march));
            let march = |stations: Vec<Station>| March {
                is_halted: self.situation.is_enemy_near(&stations),
                has_moved: stations.iter().any(|station| self.view.units[station.unit].moved),
                stations,
            };
            rests.filter(|stations| !stations.is_empty()).map(march).collect()
        })
    }

    /// "Kempt's brigade", or "7 units" if they are not all of one.
    pub fn group_name(&self, units: &[UnitIx]) -> String {
        let commander = units.first().and_then(|&unit| self.scenario[unit].commander);
        let is_brigade = units.len() > 1 && units.iter().all(|&unit| self.scenario[unit].commander == commander);
        match (units, commander.filter(|_| is_brigade).map(|commander| self.scenario.name_of(commander))) {
            (&[unit], _) => self.scenario.name_of(unit).to_owned(),
            (_, Some(name)) if name.to_lowercase().contains("brigade") => name.to_owned(),
            (_, Some(name)) => format!("{name}'s brigade"),
            (_, None) => rules::counted(units.len(), "unit"),
        }
    }

    /// Empty until they are worked out.
    pub fn brigades_to_order(&self, side: Side) -> Vec<BrigadeToOrder> {
        let mut brigades = self.brigades.get(BrigadesToOrder(side)).unwrap_or_default();
        brigades.retain(|brigade| brigade.units.iter().all(|&unit| self.is_own(unit)));
        brigades
    }

    fn is_own(&self, piece: impl Into<Piece>) -> bool {
        !self.teammates.contains(&piece.into())
    }

    /// Units and then commanders, in file order. It is empty until [`Self::knows_able`].
    pub fn able(&self) -> &[Able] {
        self.knows_able();
        self.able.get().map_or(&[], Vec::as_slice)
    }

    pub fn knows_able(&self) -> bool {
        let Waiting::Order(side) = self.waiting else { return true };
        if self.able.get().is_some() {
            return true;
        }
        let Some(mut able) = self.finding_able.get(AblePieces(side)) else { return false };
        able.retain(|able| self.is_own(able.piece));
        self.able.set(able).is_ok()
    }

    /// Whether the game awaits its side's order, and it has one to take.
    pub fn can_act(&self, piece: Piece) -> bool {
        self.waiting == Waiting::Order(self.scenario.side_of(piece))
            && self.is_own(piece)
            && ability(&self.situation, piece).is_some()
    }

    pub fn board(&self) -> &Board {
        &self.view.board
    }

    pub fn knows(&self, piece: impl Into<Piece>) -> bool {
        is_known_in(&self.view, piece.into())
    }

    pub fn pieces_of(&self, side: Side) -> impl Iterator<Item = Piece> + use<> {
        pieces_of(&self.scenario, side)
    }

    pub fn pieces(&self) -> impl Iterator<Item = Piece> {
        Side::BOTH.into_iter().flat_map(|side| self.pieces_of(side))
    }

    pub fn place_of(&self, piece: impl Into<Piece>) -> Option<Hex> {
        place_in(&self.view, piece.into())
    }

    pub fn unit_at(&self, hex: Hex) -> Option<UnitIx> {
        self.scenario.units().find(|&unit| self.view.units[unit].at == Some(hex))
    }

    pub fn colour(&self, side: Side) -> Color32 {
        colour::side(self.scenario[side].colour)
    }

    /// The side's colour, made fit for text on a panel.
    pub fn ink(&self, side: Side) -> Color32 {
        colour::readable(self.colour(side))
    }

    pub fn side_name(&self, side: Side) -> &str {
        self.scenario[side].name.as_str()
    }
}

/// On the table, or halted just beyond it.
pub fn place_in(view: &View, piece: Piece) -> Option<Hex> {
    match piece {
        Piece::Unit(unit) => view.units[unit].at.or(view.units[unit].halt.map(|halt| halt.place)),
        Piece::Commander(commander) => view.commanders[commander].at,
    }
}

pub fn is_known_in(view: &View, piece: Piece) -> bool {
    match piece {
        Piece::Unit(unit) => view.units[unit].status != Status::Unknown,
        Piece::Commander(commander) => !view.commanders[commander].is_unknown,
    }
}
