//! What a counter shows, whether it comes from a draft or from a game.

use super::Arrival;
use super::colour;
use super::flags::Ensign;
use egui::Color32;
use hexmap::{Hex, Point};
use rules::{
    Colour, CommanderDraft, CommanderIx, CommanderStatus, Damage, Draft, Flag, Formation, Halt, Kind, Mark, Marks,
    Numbers, PictureFile, PictureName, Piece, Rank, Scenario, Status, Trait, UnitDraft, UnitIx, View, Weapon,
    shortened,
};

/// A piece of a game, or a piece of a draft by its place in the draft's lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum PieceKey {
    Game(Piece),
    Unit { side: usize, index: usize },
    Commander { side: usize, index: usize },
}

impl<T: Into<Piece>> From<T> for PieceKey {
    fn from(piece: T) -> Self {
        Self::Game(piece.into())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Counter {
    pub key: PieceKey,
    pub hex: Hex,
    pub at: Point,
    /// Its facing, in degrees clockwise from north.
    pub angle: f32,
    pub opacity: f32,
    /// Less than 1 if it has only a part of its hex.
    pub size: f32,
    pub selected: bool,
    pub name: String,
    pub short: String,
    pub side: usize,
    pub colour: Color32,
    /// None if it is here already.
    pub arrives: Option<Arrival>,
    /// Its enemy does not know of it.
    pub is_hidden: bool,
    pub acted: bool,
    pub figure: Figure,
    pub pictures: OwnPictures,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Figure {
    Unit(Troops),
    Commander(Leader),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Troops {
    pub kind: Kind,
    pub formation: Formation,
    pub weapon: Weapon,
    pub elite: bool,
    pub raw: bool,
    pub rockets: bool,
    pub damage: Option<Damage>,
    pub marks: Marks,
    pub routed: bool,
    pub halt: Option<Halt>,
    pub smoke: bool,
    pub has_routed: bool,
    pub coat: Color32,
    pub flag: Ensign,
    /// The full hits, or the casualties, that it takes to rout or shake it.
    pub endurance: u32,
    /// Infantry in buildings, who man the walls.
    pub is_garrison: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Leader {
    pub rank: Rank,
    /// None under rules that have no spheres.
    pub sphere: Option<i32>,
    pub wounded: bool,
    pub coat: Color32,
    /// 0 if he has the hex to himself; otherwise his place, from 1, around its rim.
    pub seat: u8,
}

/// What the designer has drawn for a unit.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct OwnPictures {
    pub portrait: Option<PictureFile>,
    pub flag: Option<PictureFile>,
}

impl OwnPictures {
    fn of(draft: &Draft, side: usize, unit: &UnitDraft) -> Self {
        let file = |name: Option<&PictureName>| draft.pictures.get(name?).cloned();
        Self {
            portrait: file(unit.picture.as_ref()),
            flag: file(flag_of(draft, side, unit).and_then(|flag| flag.picture.as_ref())),
        }
    }
}

/// A unit's own flag, or else its side's.
fn flag_of<'a>(draft: &'a Draft, side: usize, unit: &'a UnitDraft) -> Option<&'a Flag> {
    unit.flag.as_deref().or(draft.sides.get(side).and_then(|side| side.flag.as_deref()))
}

/// A unit's own coat, or else its side's, or else its side's colour.
fn coat_of(draft: &Draft, side: usize, own: Option<&Colour>) -> Color32 {
    let sides = draft.sides.get(side).and_then(|side| side.coat.as_ref());
    colour::side(own.or(sides).and_then(Colour::rgb).unwrap_or(draft.colour_of(side)))
}

impl Troops {
    /// One for each hit that it can take, where they fit in a hex.
    pub(super) fn stands(&self) -> usize {
        self.endurance.clamp(2, 4) as usize
    }

    /// A unit that is still on the table keeps one stand.
    pub(super) fn stands_lost(&self) -> usize {
        let taken = match self.damage {
            Some(Damage::Hits { red, .. }) => red,
            Some(Damage::Casualties { casualties, .. }) => casualties,
            _ => 0,
        };
        let share = (taken as usize * self.stands()).div_ceil(self.endurance.max(1) as usize);
        share.min(self.stands() - 1)
    }

    fn fresh(draft: &Draft, side: usize, unit: &UnitDraft, endurance: u32) -> Self {
        Self {
            has_routed: false,
            coat: coat_of(draft, side, unit.coat.as_ref()),
            flag: Ensign::new(flag_of(draft, side, unit), colour::side(draft.colour_of(side))),
            endurance,
            is_garrison: false,
            kind: unit.kind,
            formation: unit.formation,
            weapon: unit.weapon(),
            elite: unit.has(Trait::Elite),
            raw: unit.has(Trait::Raw),
            rockets: unit.has(Trait::Rockets),
            damage: None,
            marks: Marks::default(),
            routed: false,
            halt: None,
            smoke: false,
        }
    }
}

impl Counter {
    fn new(key: PieceKey, hex: Hex, names: [&str; 2], side: usize, colour: [u8; 3], figure: Figure) -> Self {
        Self {
            key,
            hex,
            at: hex.centre(),
            angle: 0.0,
            opacity: 1.0,
            size: 1.0,
            selected: false,
            name: shortened(names[0], 200),
            short: shortened(names[1], rules::COUNTER_LETTERS),
            side,
            colour: colour::side(colour),
            arrives: None,
            is_hidden: false,
            acted: false,
            figure,
            pictures: OwnPictures::default(),
        }
    }

    /// A unit as its side would field it. It need not be in the draft, and its key means nothing until it is set.
    pub(crate) fn of_unit(draft: &Draft, side: usize, unit: &UnitDraft) -> Self {
        Self::of_unit_under(&draft.numbers(), draft, side, unit)
    }

    pub(super) fn of_unit_under(numbers: &Numbers, draft: &Draft, side: usize, unit: &UnitDraft) -> Self {
        let endurance = draft.endurance_of(unit, numbers);
        let mut troops = Troops { damage: draft.starting_damage(unit), ..Troops::fresh(draft, side, unit, endurance) };
        troops.marks.set(Mark::Asleep, unit.asleep);
        let facing = unit.facing.or(draft.sides.get(side).map(|side| side.default_facing()));
        let (key, names) = (PieceKey::Unit { side, index: usize::MAX }, [unit.name(), &unit.short_name()]);
        Self {
            angle: facing.map_or(0.0, |facing| facing.degrees() as f32),
            arrives: Arrival::of(unit.arrives, unit.on_call).if_late(),
            is_hidden: unit.hidden,
            pictures: OwnPictures::of(draft, side, unit),
            ..Self::new(key, unit.at, names, side, draft.colour_of(side), Figure::Unit(troops))
        }
    }

    pub(crate) fn of_commander(draft: &Draft, side: usize, commander: &CommanderDraft) -> Self {
        Self::of_commander_under(&draft.numbers(), draft, side, commander)
    }

    pub(super) fn of_commander_under(
        numbers: &Numbers,
        draft: &Draft,
        side: usize,
        commander: &CommanderDraft,
    ) -> Self {
        let leader = Leader {
            rank: commander.rank,
            sphere: draft.rules.description().has_spheres.then(|| commander.sphere(numbers)),
            wounded: false,
            coat: coat_of(draft, side, None),
            seat: 0,
        };
        let (key, names) = (PieceKey::Commander { side, index: usize::MAX }, [commander.name(); 2]);
        Self {
            arrives: Arrival::of(commander.arrives, commander.on_call).if_late(),
            is_hidden: commander.hidden,
            ..Self::new(key, commander.at, names, side, draft.colour_of(side), Figure::Commander(leader))
        }
    }

    /// A piece that is not on the table is given the hex in which it starts.
    pub(crate) fn of_piece(scenario: &Scenario, view: &View, piece: impl Into<Piece>) -> Self {
        match piece.into() {
            Piece::Unit(unit) => Self::of_game_unit(scenario, view, unit),
            Piece::Commander(commander) => Self::of_game_commander(scenario, view, commander),
        }
    }

    fn of_game_unit(scenario: &Scenario, view: &View, index: UnitIx) -> Self {
        let (unit, now) = (&scenario[index], &view.units[index]);
        let endurance = match now.damage {
            Damage::Casualties { stamina, .. } => stamina,
            _ => unit.hits_to_rout.unsigned_abs(),
        };
        let troops = Troops {
            formation: now.formation,
            damage: Some(now.damage),
            marks: now.marks,
            routed: matches!(now.status, Status::Routed | Status::OffTable),
            halt: now.halt,
            smoke: now.smoke,
            has_routed: now.has_routed,
            ..Troops::fresh(scenario.draft(), unit.side.index(), scenario.draft_of(index), endurance)
        };
        let hex = now.at.or(now.halt.map(|halt| halt.place)).unwrap_or(unit.at);
        let (names, colour) = ([scenario.name_of(index), &*unit.short], scenario[unit.side].colour);
        Self {
            angle: now.facing.degrees() as f32,
            acted: now.moved || now.fired,
            is_hidden: now.is_concealed,
            pictures: OwnPictures::of(scenario.draft(), unit.side.index(), scenario.draft_of(index)),
            ..Self::new(index.into(), hex, names, unit.side.index(), colour, Figure::Unit(troops))
        }
    }

    fn of_game_commander(scenario: &Scenario, view: &View, index: CommanderIx) -> Self {
        let (commander, now) = (&scenario[index], &view.commanders[index]);
        let wounded = now.status == CommanderStatus::Wounded;
        let sphere = scenario.draft().rules.description().has_spheres.then_some(commander.sphere);
        let coat = coat_of(scenario.draft(), commander.side.index(), None);
        let figure = Figure::Commander(Leader { coat, rank: commander.rank, sphere, wounded, seat: 0 });
        let (hex, side) = (now.at.unwrap_or(commander.at), commander.side);
        let counter = Self::new(
            index.into(),
            hex,
            [scenario.name_of(index), &*commander.name],
            side.index(),
            scenario[side].colour,
            figure,
        );
        Self { acted: now.moved, is_hidden: now.is_concealed, ..counter }
    }

    pub(crate) fn moved_to(self, hex: Hex) -> Self {
        Self { hex, at: hex.centre(), ..self }
    }

    pub(crate) fn faded(self, opacity: f32) -> Self {
        Self { opacity, ..self }
    }

    pub(super) fn is_second(&self) -> bool {
        self.side % 2 == 1
    }

    /// A commander who shares his hex.
    pub(super) fn is_seated(&self) -> bool {
        matches!(self.figure, Figure::Commander(leader) if leader.seat > 0)
    }

    pub(crate) fn is_commander(&self) -> bool {
        matches!(self.figure, Figure::Commander(_))
    }
}
