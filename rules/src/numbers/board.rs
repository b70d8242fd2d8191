//! The numbers of the board, which both rule sets read.

use hexmap::{Obstacle, Terrain};

super::number_table! { BoardNumbers, None;
    B3 {
        orchard_cover = 1, 0..=3, "Cover of an orchard";
        woods_cover = 1, 0..=3, "Cover of woods";
        village_cover = 1, 0..=3, "Cover of a village";
        stronghold_cover = 2, 0..=3, "Cover of a stronghold";
        works_cover = 2, 0..=3, "Cover of works";
        hedge_cover = 1, 0..=3, "Cover of a hedge";
        fence_cover = 1, 0..=3, "Cover of a fence";
        wall_cover = 1, 0..=3, "Cover of a wall";
    }
}

impl BoardNumbers {
    pub fn terrain_cover(&self, terrain: Terrain) -> i32 {
        match terrain {
            Terrain::Orchard => self.orchard_cover,
            Terrain::Woods => self.woods_cover,
            Terrain::Village => self.village_cover,
            Terrain::Stronghold => self.stronghold_cover,
            Terrain::Works => self.works_cover,
            _ => 0,
        }
    }

    pub fn obstacle_cover(&self, obstacle: Option<Obstacle>) -> i32 {
        match obstacle {
            Some(Obstacle::Hedge) => self.hedge_cover,
            Some(Obstacle::Fence) => self.fence_cover,
            Some(Obstacle::Wall) => self.wall_cover,
            _ => 0,
        }
    }
}
