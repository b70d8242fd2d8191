//! A scenario or a game, ready to be shown or exported.

use crate::draw::Scene;
use crate::platform::randomness::fresh_seed;
use rules::{Audience, BadGame, Draft, Game, Numbers, SavedGame, Side, View, Viewer};
use scenarios::{Contents, RosterExport};

#[derive(Clone)]
pub(crate) enum Battle {
    Scenario(Box<Draft>),
    Game(Box<Game>),
}

pub(crate) fn resume(mut saved: SavedGame) -> Result<Game, BadGame> {
    saved.seed_if_unseeded(fresh_seed());
    Game::from_saved(saved)
}

impl Battle {
    pub(crate) fn of(contents: Contents) -> Result<Self, BadGame> {
        Ok(match contents {
            Contents::Game(saved) => Self::Game(Box::new(resume(*saved)?)),
            scenario => Self::Scenario(Box::new(scenario.into_draft())),
        })
    }

    pub(crate) fn draft(&self) -> &Draft {
        match self {
            Self::Scenario(draft) => draft,
            Self::Game(game) => game.scenario().draft(),
        }
    }

    pub(crate) fn numbers(&self) -> Numbers {
        match self {
            Self::Scenario(draft) => draft.numbers(),
            Self::Game(game) => game.scenario().numbers().clone(),
        }
    }

    /// A game's losses would tell of troops that are still a secret, so until it is over only the umpire gets them.
    pub(crate) fn roster(&self, audience: Audience) -> RosterExport {
        match self {
            Self::Game(game) if audience == Audience::Umpire || self.is_open() => {
                RosterExport::of_game(game.scenario(), &game.view())
            }
            _ => RosterExport::of_scenario(&self.draft().shown_to(audience)),
        }
    }

    pub(crate) fn has_secrets(&self) -> bool {
        self.draft().has_secrets()
    }

    /// Whether both sides may see all of the table: it has no secrets, or the game is over.
    pub(crate) fn is_open(&self) -> bool {
        !self.has_secrets() || matches!(self, Self::Game(game) if game.is_over())
    }

    /// Whose view of the table the audience gets.
    pub(crate) fn onlooker(&self, audience: Audience) -> Audience {
        if audience == Audience::BothSides && self.is_open() { Audience::Umpire } else { audience }
    }

    /// Those for whom the people here may export it, with the safest first. Somebody who plays one side of a game may
    /// not have the other's secrets.
    pub(crate) fn audiences(&self) -> Vec<Audience> {
        let [first, second] = Side::BOTH.map(Audience::Side);
        match self {
            _ if !self.has_secrets() => vec![Audience::Umpire],
            Self::Game(game) if !self.is_open() && game.viewer_here() == Viewer::Watcher => vec![Audience::BothSides],
            Self::Game(game) if !self.is_open() && game.viewer_here() != Viewer::Umpire => {
                vec![Audience::BothSides, audience_of(game.viewer_here())]
            }
            _ => vec![Audience::BothSides, first, second, Audience::Umpire],
        }
    }

    /// "Blue", "Both sides" or "Umpire".
    pub(crate) fn audience_name(&self, audience: Audience) -> &str {
        match audience {
            Audience::Side(side) => self.draft().sides.get(side.index()).map_or("", |side| side.name.as_str()),
            Audience::BothSides => "Both sides",
            Audience::Umpire => "Umpire",
        }
    }

    pub(crate) fn scene(&self, audience: Audience) -> Scene {
        let audience = self.onlooker(audience);
        match self {
            Self::Scenario(draft) => Scene::of_set_up(&draft.shown_to(audience)),
            Self::Game(game) => Scene::of_game(game.scenario(), &view_for(game, audience), audience),
        }
    }
}

/// Whether others play it from afar, and it has secrets that are not for the people here to see.
pub(crate) fn keeps_secrets(game: &Game) -> bool {
    game.is_played_apart() && game.scenario().has_secrets() && !game.is_over()
}

pub(crate) fn audience_of(viewer: Viewer) -> Audience {
    match viewer {
        Viewer::Side(side) => Audience::Side(side),
        Viewer::Umpire => Audience::Umpire,
        Viewer::Watcher => Audience::BothSides,
    }
}

/// None for both sides, who have no eyes in common.
pub(crate) fn viewer_of(audience: Audience) -> Option<Viewer> {
    match audience {
        Audience::Side(side) => Some(Viewer::Side(side)),
        Audience::Umpire => Some(Viewer::Umpire),
        Audience::BothSides => None,
    }
}

/// Both sides together are shown no piece whose owner believes it unseen, and in fog he can never be sure.
fn view_for(game: &Game, audience: Audience) -> View {
    if let Some(viewer) = viewer_of(audience) {
        return game.seen_by(viewer).view();
    }
    let (scenario, mut view) = (game.scenario(), game.view());
    let is_foggy = scenario.options().fog_of_war;
    for side in Side::BOTH {
        let own = game.seen_by(Viewer::Side(side)).view();
        for unit in scenario.units_of(side).filter(|&unit| is_foggy || own.units[unit].is_concealed) {
            (view.units[unit].at, view.units[unit].halt) = (None, None);
        }
        for commander in
            scenario.commanders_of(side).filter(|&commander| is_foggy || own.commanders[commander].is_concealed)
        {
            view.commanders[commander].at = None;
        }
    }
    view
}
