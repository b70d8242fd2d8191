//! What a new event, condition or effect starts with, so that as few blanks as may be need filling.

use crate::draw::Arrival;
use crate::editor::panels::form::common;
use crate::editor::{Document, PieceRef};
use hexmap::Hex;
use rules::{Draft, Effect, EventDraft, EventName, GroupName, PlaceName, Reference, SideName, When};

/// The things that the event names already, or else the draft's first of each sort.
pub(super) struct Likely {
    pub(super) side: SideName,
    pub(super) group: GroupName,
    pub(super) late: GroupName,
    pub(super) sleepers: GroupName,
    pub(super) place: PlaceName,
    pub(super) objective: Hex,
    pub(super) crossing: Hex,
    /// Beside the crossing, where nobody may stop, and nearest to the side's troops.
    bank: Hex,
    pub(super) earlier: EventName,
    pub(super) middle_turn: u32,
    pub(super) last_turn: u32,
}

impl Likely {
    pub(super) fn new(doc: &Document, event: Option<&EventDraft>) -> Self {
        let (draft, board) = (doc.draft(), doc.board());
        let middle = Hex::new(board.columns() / 2, board.rows() / 2);
        let side_at = |side: usize| draft.sides.get(side).map_or("a side", |side| side.name.as_str());

        let selected = Vec::from_iter(doc.selection().pieces.iter().copied());
        let group = group_of(draft, &selected).unwrap_or(GroupName::new(side_at(0)));
        let late: Vec<_> = PieceRef::all(draft).filter(|piece| piece.arrival(draft) == Some(Arrival::OnCall)).collect();
        let sleeping = draft.sides.iter().position(|side| side.units.iter().any(|unit| unit.asleep));
        let mut others = draft.events.iter().filter(|other| event.is_none_or(|event| event.name != other.name));
        let side = draft.group(&group).map_or(0, |members| members.side);
        let objective = draft.objectives.first().map_or(middle, |objective| objective.at);
        let crossings = board.hexes().filter(|&hex| board.cell(hex).is_crossing());
        let crossing = crossings.min_by_key(|&hex| !board.cell(hex).road).unwrap_or(middle);
        let troops = PieceRef::of_group(draft, &group).first().and_then(|piece| piece.at(draft)).unwrap_or(middle);
        let banks =
            crossing.neighbours().map(|(_, hex)| hex).filter(|&hex| board.contains(hex) && !board.cell(hex).river);
        let mut likely = Self {
            side: SideName::new(side_at(side)),
            late: group_of(draft, &late).unwrap_or(group.clone()),
            sleepers: sleeping.map_or(group.clone(), |side| GroupName::new(side_at(side))),
            group,
            place: doc
                .chosen_place()
                .or(draft.places.keys().next())
                .cloned()
                .unwrap_or(PlaceName::new(objective.to_string())),
            objective,
            crossing,
            bank: banks.min_by_key(|&hex| (!board.cell(hex).road, hex.distance(troops))).unwrap_or(middle),
            earlier: others.next_back().map_or(EventName::new("another event"), |other| other.name.clone()),
            middle_turn: draft.turns.div_ceil(2),
            last_turn: draft.turns,
        };
        for reference in event.cloned().iter_mut().flat_map(EventDraft::references).rev() {
            match reference {
                Reference::Side(side) => likely.side = side.clone(),
                Reference::Group(group) => likely.group = group.clone(),
                Reference::Place(place) => likely.place = place.clone(),
                _ => {}
            }
        }
        likely
    }

    /// The events that most scenarios want, each with its entry in the list.
    pub(super) fn events(&self) -> Vec<(EventDraft, String)> {
        let Self { side, group, late, sleepers, middle_turn, .. } = self;
        let holds =
            When::All(vec![When::Holds { side: side.clone(), at: self.objective }, When::EndOfTurn(*middle_turn)]);
        let roll = |from: u32| When::Roll { from: from.max(1), needs: 5 };
        let wins = || Effect::Win(side.clone());
        let mut events = [
            ("Any event", "Event", When::Turn(*middle_turn), Effect::Say(String::new())),
            ("A side wins by holding on", "Held", holds, wins()),
            ("A side wins by getting away", "Safe away", When::Exited { who: group.clone(), at_least: 1 }, wins()),
            ("Help arrives", "Help arrives", roll(self.last_turn / 3), Effect::Arrive { who: late.clone(), at: None }),
            (
                "Sleepers are woken",
                "The alarm",
                When::Near { who: sleepers.clone(), hexes: 3 },
                Effect::Wake(sleepers.clone()),
            ),
            ("Night ends the battle", "Dusk", roll(self.last_turn * 3 / 4), Effect::End),
            (
                "A bridge is blown",
                "Blow the bridge",
                When::In { who: group.clone(), at: PlaceName::new(self.bank.to_string()), at_least: 1 },
                Effect::Demolish(self.crossing),
            ),
        ]
        .map(|(entry, name, when, effect)| (EventDraft::new(name, when, vec![effect]), entry.to_owned()));
        for (event, _) in events.iter_mut().filter(|(event, _)| matches!(event.then[..], [Effect::Demolish(_)])) {
            event.by = Some(side.clone());
        }
        events.into()
    }

    /// One of each kind of condition that has no parts.
    pub(super) fn conditions(&self) -> Vec<(When, String)> {
        let who = || self.group.clone();
        listed([
            (When::Turn(self.middle_turn), "A turn has begun"),
            (When::EndOfTurn(self.middle_turn), "It is the end of a turn"),
            (When::Roll { from: self.middle_turn, needs: 5 }, "A die, rolled each turn, shows enough"),
            (When::Holds { side: self.side.clone(), at: self.objective }, "A side holds an objective"),
            (When::In { who: who(), at: self.place.clone(), at_least: 1 }, "Troops are at a place"),
            (When::Near { who: who(), hexes: 3 }, "The enemy is near troops"),
            (When::Lost { who: who(), at_least: 1 }, "Troops are lost"),
            (When::Exited { who: who(), at_least: 1 }, "Troops have left by the exit"),
            (When::After { event: self.earlier.clone(), turns: 0 }, "Another event has happened"),
        ])
    }

    /// One of each kind of effect.
    pub(super) fn effects(&self) -> Vec<(Effect, String)> {
        listed([
            (Effect::Say(String::new()), "The players are told something"),
            (Effect::Arrive { who: self.late.clone(), at: None }, "Troops arrive"),
            (Effect::Wake(self.sleepers.clone()), "Troops wake"),
            (Effect::Score { side: self.side.clone(), points: 3 }, "A side scores or loses points"),
            (Effect::Win(self.side.clone()), "A side wins"),
            (Effect::End, "The game ends and is scored"),
            (Effect::Demolish(self.crossing), "A bridge or ford is destroyed"),
            (
                Effect::Terrain { at: self.place.clone(), kind: hexmap::Terrain::Rough },
                "The terrain of a place changes",
            ),
            (Effect::Sight(2), "Night or mist falls, or lifts"),
        ])
    }
}

fn listed<T, const N: usize>(entries: [(T, &str); N]) -> Vec<(T, String)> {
    entries.map(|(value, text)| (value, text.to_owned())).into()
}

/// The smallest group that has these pieces: the one piece, their common command, or else the first one's side.
fn group_of(draft: &Draft, pieces: &[PieceRef]) -> Option<GroupName> {
    let first = pieces.first()?;
    let leader = |piece: &PieceRef| piece.unit(draft).map_or(piece.id(draft), |unit| unit.commander.as_ref());
    let id = if pieces.len() == 1 { first.id(draft) } else { common(pieces.iter().map(leader)).flatten() };
    Some(GroupName::new(id.map_or(draft.sides[first.side()].name.as_str(), |id| id.as_str())))
}
