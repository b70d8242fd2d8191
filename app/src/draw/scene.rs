//! Everything that there is to draw, gathered from a draft or from a game.

use super::counter::Figure;
use super::geometry::{centre, point, pos};
use super::places::Places;
use super::{Counter, Ground, MapPicture, Overlay, PieceKey, labels};
use crate::draw::colour;
use egui::{Color32, Rect, vec2};
use hexmap::{Arm, Board, Edge, Hex, Point, Shelter};
use rules::{Audience, Draft, Phase, Piece, Scenario, View, shortened};
use std::borrow::Cow;
use std::collections::{HashMap, HashSet};
use std::sync::Arc;

#[derive(Clone, Debug)]
pub(crate) struct Scene {
    pub counters: Vec<Counter>,
    pub show: Show,
    pub(super) board: Arc<Board>,
    pub(super) backdrop: Option<MapPicture>,
    pub(super) sides: Vec<Army>,
    /// In the order of their hexes.
    pub(super) objectives: Vec<Goal>,
    pub(super) labels: Arc<labels::PlaceNames>,
    pub(super) fights: Vec<[Hex; 2]>,
    pub(super) places: Arc<Places>,
    /// Enemies that have been lost from sight, each where that happened.
    pub(super) last_seen: Vec<Counter>,
    /// Night or mist limits all sight.
    pub(super) is_dark: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Show {
    pub hex_names: bool,
    pub spheres: bool,
    pub zones: bool,
    /// The tick on pieces that have acted.
    pub acted: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Army {
    pub name: String,
    pub colour: Color32,
    pub edges: Vec<Edge>,
    pub zone: Arc<HashSet<Hex>>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Goal {
    /// Its place among the scenario's objectives.
    index: usize,
    pub at: Hex,
    pub points: u32,
    pub each_turn: bool,
    /// The one side that it scores for.
    pub only: Option<usize>,
    pub holder: Option<usize>,
}

impl Scene {
    fn without_pieces(draft: &Draft, board: Arc<Board>) -> Self {
        let sides = draft.sides.iter().enumerate().map(|(index, side)| Army {
            name: shortened(side.name.as_str(), 30),
            colour: colour::side(draft.colour_of(index)),
            edges: side.edges.clone(),
            zone: Arc::new(side.setup_zone.iter().copied().filter(|&hex| board.contains(hex)).collect()),
        });
        let objectives = draft.objectives.iter().enumerate().map(|(index, goal)| Goal {
            index,
            at: goal.at,
            points: goal.points,
            each_turn: goal.each_turn,
            only: goal.only.as_ref().and_then(|name| draft.side_named(name)),
            holder: goal.held_by.as_ref().and_then(|name| draft.side_named(name)),
        });
        let mut objectives: Vec<Goal> = objectives.collect();
        objectives.sort_by_key(|goal| goal.at);
        Self {
            counters: Vec::new(),
            show: Show { hex_names: true, spheres: true, zones: true, acted: true },
            sides: sides.collect(),
            objectives,
            labels: Arc::new(labels::PlaceNames::new(draft, &board)),
            fights: Vec::new(),
            places: Arc::new(Places::new(draft, &board)),
            last_seen: Vec::new(),
            is_dark: false,
            backdrop: MapPicture::of(draft, &board),
            board,
        }
    }

    /// Late arrivals show as ghosts.
    pub(crate) fn of_draft(draft: &Draft) -> Self {
        let (mut scene, numbers) = (Self::without_pieces(draft, Arc::new(Board::new(&draft.board))), draft.numbers());
        for (side, force) in draft.sides.iter().enumerate() {
            let shorts = force.short_names();
            scene.counters.extend(force.units.iter().enumerate().map(|(index, unit)| Counter {
                key: PieceKey::Unit { side, index },
                short: rules::shortened(&shorts[index], rules::COUNTER_LETTERS),
                ..Counter::of_unit_under(&numbers, draft, side, unit)
            }));
            scene.counters.extend(force.commanders.iter().enumerate().map(|(index, commander)| Counter {
                key: PieceKey::Commander { side, index },
                ..Counter::of_commander_under(&numbers, draft, side, commander)
            }));
        }
        scene.seat_commanders();
        scene.post_garrisons();
        scene
    }

    /// For a sheet or a picture, which cannot be zoomed: a unit that starts on the table keeps its hex to itself.
    pub(crate) fn of_set_up(draft: &Draft) -> Self {
        let mut scene = Self::of_draft(draft);
        let starters = scene.counters.iter().filter(|piece| !piece.is_commander() && piece.arrives.is_none());
        let taken: HashSet<Hex> = starters.map(|unit| unit.hex).collect();
        scene.counters.retain(|piece| piece.is_commander() || piece.arrives.is_none() || !taken.contains(&piece.hex));
        scene.spread_shared_hexes();
        scene
    }

    /// `view` must be one that the audience may see.
    pub(crate) fn of_game(scenario: &Scenario, view: &View, audience: Audience) -> Self {
        let told = scenario.has_secrets().then(|| scenario.draft().shown_to(audience));
        Self::without_pieces(told.as_ref().unwrap_or(scenario.draft()), view.board.clone())
            .with_position(scenario, view)
    }

    /// Another position of the game that this scene shows. They share the names on the map.
    pub(crate) fn with_position(&self, scenario: &Scenario, view: &View) -> Self {
        let mut scene = self.clone();
        let units = scenario.units().filter(|&unit| view.units[unit].at.is_some() || view.units[unit].halt.is_some());
        let commanders = scenario.commanders().filter(|&commander| view.commanders[commander].at.is_some());
        let pieces = units.map(Piece::from).chain(commanders.map(Piece::from));
        scene.counters = pieces.map(|piece| Counter::of_piece(scenario, view, piece)).collect();
        for index in 0..scene.counters.len() {
            scene.counters[index].at = scene.standing_place(scene.counters[index].hex);
        }
        for goal in &mut scene.objectives {
            goal.holder = view.objectives[goal.index].map(|side| side.index());
        }
        scene.fights = view.fights.iter().filter_map(|&(a, b)| Some([view.units[a].at?, view.units[b].at?])).collect();
        let lost_units = scenario.units().map(|unit| (Piece::from(unit), view.units[unit].last_seen));
        let lost_commanders =
            scenario.commanders().map(|commander| (commander.into(), view.commanders[commander].last_seen));
        let lost = lost_commanders.chain(lost_units);
        scene.last_seen = lost
            .filter_map(|(piece, at)| Some((piece, at?)))
            .map(|(piece, at)| Counter::of_piece(scenario, view, piece).moved_to(at))
            .collect();
        scene.board = view.board.clone();
        if let Some(own) = &mut scene.backdrop {
            own.note_changes(scenario.board(), &view.board);
        }
        scene.is_dark = view.sight_limit.is_some();
        scene.show.zones = view.phase == Phase::SetUp;
        scene.show.spheres = false;
        scene.seat_commanders();
        scene.post_garrisons();
        scene.part_routers();
        scene
    }

    /// A commander who shares his hex moves to its rim.
    fn seat_commanders(&mut self) {
        let units: HashSet<Hex> =
            self.counters.iter().filter(|piece| !piece.is_commander()).map(|unit| unit.hex).collect();
        let mut seats = HashMap::new();
        for counter in &mut self.counters {
            if let Figure::Commander(leader) = &mut counter.figure {
                let next = seats.entry(counter.hex).or_insert(u8::from(units.contains(&counter.hex)));
                leader.seat = *next;
                *next = next.saturating_add(1);
            }
        }
    }

    fn post_garrisons(&mut self) {
        for counter in &mut self.counters {
            if let Figure::Unit(troops) = &mut counter.figure {
                let is_indoors = self.board.cell(counter.hex).terrain.shelter == Shelter::Buildings;
                troops.is_garrison = is_indoors && troops.kind.arm() == Arm::Infantry;
            }
        }
    }

    /// Routers that halt at one place stand side by side along the margin.
    fn part_routers(&mut self) {
        let (mut standing, board) = (Vec::<Point>::new(), &self.board);
        for counter in self.counters.iter_mut().filter(|counter| !board.contains(counter.hex)) {
            let on_flank = !(0..board.columns()).contains(&counter.hex.column());
            let along = if on_flank { Point::new(0.0, 1.0) } else { Point::new(1.0, 0.0) };
            let places = [0.0, 1.0, -1.0, 2.0, -2.0, 3.0, -3.0].map(|step| counter.at + along * step);
            let free = |&place: &Point| standing.iter().all(|&other| (other - place).length() > 0.85);
            counter.at = places.into_iter().find(free).unwrap_or(counter.at);
            standing.push(counter.at);
        }
    }

    /// Units that share a hex, as arrivals may, are made small enough to stand side by side, in the order of their coming.
    pub(crate) fn spread_shared_hexes(&mut self) {
        let mut sharers: HashMap<Hex, Vec<&mut Counter>> = HashMap::new();
        for counter in self.counters.iter_mut().filter(|counter| !counter.is_commander()) {
            sharers.entry(counter.hex).or_default().push(counter);
        }
        for mut units in sharers.into_values().filter(|units| units.len() > 1) {
            units.sort_by_key(|unit| unit.arrives);
            let (count, across) = (units.len(), (units.len() - 1).isqrt() + 1);
            let (size, rows) = (1.06 / across as f32, count.div_ceil(across));
            for (index, unit) in units.into_iter().enumerate() {
                let (row, in_row) = (index / across, across.min(count - index / across * across));
                let from_middle = |place: usize, of: usize| (place as f32 - (of - 1) as f32 / 2.0) * size;
                unit.at = point(pos(unit.at) + vec2(from_middle(index % across, in_row), from_middle(row, rows)));
                unit.size = size;
            }
        }
    }

    /// For a caller that draws the counters by themselves. What they would have covered goes too.
    pub(crate) fn take_counters(&mut self) -> Vec<Counter> {
        let taken: HashSet<Hex> = self.counters.iter().map(|counter| counter.hex).collect();
        self.last_seen.retain(|lost| !taken.contains(&lost.hex));
        std::mem::take(&mut self.counters)
    }

    /// Where a counter stands: the centre of a hex, or the middle of the margin for a place beyond the table.
    pub(crate) fn standing_place(&self, hex: Hex) -> Point {
        let (lane, mut place) = (self.table().expand2(vec2(0.4, 0.42)), centre(hex));
        if self.board.contains(hex) {
            return hex.centre();
        } else if !(0..self.board.columns()).contains(&hex.column()) {
            place.x = if hex.column() < 0 { lane.left() } else { lane.right() };
        } else {
            place.y = if hex.row() < 0 { lane.top() + 0.06 } else { lane.bottom() - 0.12 };
        }
        point(place)
    }

    pub(crate) fn board(&self) -> &Board {
        &self.board
    }

    pub(crate) fn shared_board(&self) -> &Arc<Board> {
        &self.board
    }

    pub(crate) fn ground(&self) -> Ground<'_> {
        Ground { board: &self.board }
    }

    /// The picture that is the board in play and in print.
    pub(crate) fn board_picture(&self) -> Option<&MapPicture> {
        self.backdrop.as_ref().filter(|backdrop| !backdrop.is_tracing)
    }

    pub(crate) fn picture_under(&self, overlay: &Overlay) -> Option<&MapPicture> {
        if overlay.backdrop.is_designing { self.backdrop.as_ref() } else { self.board_picture() }
    }

    /// The rectangle around the hexes.
    pub(crate) fn table(&self) -> Rect {
        self.ground().table()
    }

    /// The table and its margins.
    pub(crate) fn bounds(&self) -> Rect {
        self.table().expand(Ground::MARGIN)
    }

    pub(crate) fn counter(&self, key: impl Into<PieceKey>) -> Option<&Counter> {
        let key = key.into();
        self.counters.iter().find(|counter| counter.key == key)
    }

    pub(crate) fn pieces_at(&self, hex: Hex) -> impl Iterator<Item = PieceKey> {
        self.counters.iter().filter(move |counter| counter.hex == hex).map(|counter| counter.key)
    }

    /// A commander under the point, or else the piece that has the hex or the place in the margin.
    pub(crate) fn piece_at(&self, place: Point) -> Option<PieceKey> {
        let (hex, place) = (Hex::containing(place), pos(place));
        let claim = |counter: &Counter| {
            let distance = counter.focus().distance(place);
            match counter.figure {
                Figure::Commander(_) if distance <= counter.reach() + 0.02 => Some(0),
                Figure::Commander(leader) => (leader.seat == 0 && counter.hex == hex).then_some(3),
                Figure::Unit(troops) if troops.halt.is_some() => (distance < 0.45).then_some(1),
                Figure::Unit(_) => {
                    (counter.hex == hex).then_some(if counter.arrives.is_some() && counter.size >= 1.0 { 2 } else { 1 })
                }
            }
        };
        let claims = self.counters.iter().rev().filter_map(|counter| Some((claim(counter)?, counter)));
        let nearest = claims.min_by_key(|&(rank, counter)| (rank, (pos(counter.at).distance(place) * 1000.0) as u32));
        nearest.map(|(_, counter)| counter.key)
    }

    /// The counters as the overlay poses them, and then its ghosts.
    pub(super) fn posed<'a>(&'a self, overlay: &'a Overlay) -> impl Iterator<Item = Cow<'a, Counter>> {
        let posed = self.counters.iter().map(|counter| {
            let mut counter = Cow::Borrowed(counter);
            if let Some(pose) = overlay.poses.get(&counter.key) {
                pose.apply(counter.to_mut());
            }
            if overlay.selected.contains(&counter.key) {
                counter.to_mut().selected = true;
            }
            if counter.acted && !self.show.acted {
                counter.to_mut().acted = false;
            }
            counter
        });
        posed.chain(overlay.ghosts.iter().map(Cow::Borrowed)).filter(|counter| counter.opacity > 0.0)
    }
}
