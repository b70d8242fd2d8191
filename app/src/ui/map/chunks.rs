//! The ground's meshes, cached by chunk. A chunk is made again only when a hex near it, or the zoom, has changed.

use super::mesh;
use crate::draw::{Block, Detail, Ground, Layer, Scene};
use egui::emath::TSTransform;
use egui::epaint::Vertex;
use egui::{Mesh, Painter, Rect};
use hexmap::Board;
use std::collections::BTreeMap;
use std::sync::Arc;

/// In hexes, each way.
const SIZE: i32 = 8;
/// Meshes are made for this many scales in each doubling, and stretched in between.
const STEPS_PER_OCTAVE: f32 = 4.0;
/// Work, counted in vertices, after which chunks that merely have the wrong scale wait for the next frame.
const RESCALE_BUDGET: usize = 12_000;
/// What it costs to go through a chunk's hexes, however few vertices come of it.
const CHUNK_WORK: usize = 500;
const PARCEL_VERTICES: usize = 400;
const SPARE_CHUNKS: usize = 48;
/// A board of more hexes than this fills the screen with ground at any scale at which signs are drawn.
pub(super) const HUGE_BOARD: usize = 4_000;
/// Below this scale such a board keeps its simple signs: a screenful of full ones is megabytes to copy in each frame.
const FULL_SIGNS_FROM: f32 = 56.0;

type Key = (i32, i32);
/// From map to screen, the part of the map in sight, and how much of it shows.
type View = (TSTransform, Rect, Veil);

/// How much of the ground shows over a picture.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Veil {
    pub opacity: f32,
    pub has_grid: bool,
}

impl Veil {
    pub const OPAQUE: Self = Self { opacity: 1.0, has_grid: true };
}

struct Chunk {
    /// Points to a hex, and pixels to a point.
    scale: (f32, f32),
    /// In parcels with their bounds, since most of a chunk at the screen's edge is out of sight.
    layers: [Vec<(Rect, Mesh)>; Layer::ALL.len()],
}

#[derive(Default)]
pub(super) struct Chunks {
    made_from: Option<Arc<Board>>,
    chunks: BTreeMap<Key, Chunk>,
    /// All the chunks in sight as one mesh on the screen, with the view that it was made for.
    joined: Option<(View, Arc<Mesh>)>,
    /// The memory of the last joined mesh. Fresh pages for megabytes of vertices cost more than filling them.
    spare: Mesh,
}

/// Counted from the ring of hexes beyond the board.
fn chunk_of(index: i32) -> i32 {
    (index + 1).div_euclid(SIZE)
}

fn keys(block: &Block) -> impl Iterator<Item = Key> + use<> {
    let [columns, rows] = [&block.columns, &block.rows].map(|span| chunk_of(span.start)..=chunk_of(span.end - 1));
    columns.flat_map(move |column| rows.clone().map(move |row| (column, row)))
}

impl Chunk {
    fn new(scene: &Scene, (column, row): Key, scale: (f32, f32)) -> Self {
        let span = |chunk: i32, count: i32| chunk * SIZE - 1..(chunk * SIZE + SIZE - 1).min(count + 1);
        let block = Block { columns: span(column, scene.board().columns()), rows: span(row, scene.board().rows()) };

        let layers = Layer::ALL.map(|layer| {
            let mut picture = scene.blank(scale.0);
            if scene.board().hex_count() > HUGE_BOARD && scale.0 < FULL_SIGNS_FROM {
                picture.detail = picture.detail.min(Detail::Middle);
            }
            scene.ground().draw(layer, &block, &mut picture);
            let parcels = mesh::triangles(&picture, scale.0 * scale.1, PARCEL_VERTICES);
            parcels.into_iter().map(|mesh| (mesh.calc_bounds(), mesh)).collect()
        });
        Self { scale, layers }
    }

    fn vertex_count(&self) -> usize {
        self.layers.iter().flatten().map(|(_, mesh)| mesh.vertices.len()).sum()
    }
}

impl Chunks {
    pub fn paint(&mut self, painter: &Painter, scene: &Scene, area: Rect, transform: TSTransform, veil: Veil) {
        self.forget_changes(scene);
        let shown: Vec<Key> = keys(&Block::touching(area, scene.board())).collect();
        let stepped = ((transform.scaling.log2() * STEPS_PER_OCTAVE).round() / STEPS_PER_OCTAVE).exp2();
        if !self.refresh(scene, &shown, (stepped, painter.pixels_per_point())) {
            painter.ctx().request_repaint();
        }
        let view = (transform, area, veil);
        let joined = match self.joined.take_if(|(made_for, _)| *made_for == view) {
            Some((_, mesh)) => mesh,
            None => Arc::new(self.join(scene, &shown, view)),
        };
        // A clip of its own makes it a primitive of its own, which is not copied again as the counters are added.
        painter.with_clip_rect(painter.clip_rect().shrink(0.01)).add(joined.clone());
        self.joined = Some((view, joined));
    }

    fn forget_changes(&mut self, scene: &Scene) {
        let board = scene.shared_board();
        match self.made_from.replace(board.clone()) {
            Some(old)
                if (old.columns(), old.rows()) == (board.columns(), board.rows())
                    && old.kinds().hexsides == board.kinds().hexsides =>
            {
                if Arc::ptr_eq(&old, board) {
                    return;
                }
                for hex in board.hexes().filter(|&hex| old.cell(hex) != board.cell(hex)) {
                    let near = |index: i32| index - Ground::REACH..index + Ground::REACH + 1;
                    keys(&Block { columns: near(hex.column()), rows: near(hex.row()) })
                        .for_each(|key| drop(self.chunks.remove(&key)));
                }
            }
            _ => self.chunks.clear(),
        }
    }

    /// Makes the chunks in sight that are missing or at the wrong scale. False if some are left for later.
    fn refresh(&mut self, scene: &Scene, shown: &[Key], scale: (f32, f32)) -> bool {
        if self.chunks.len() > shown.len() + SPARE_CHUNKS {
            self.chunks.retain(|key, _| shown.binary_search(key).is_ok());
        }
        let (mut due, mut spent) = (shown.to_vec(), 0);
        due.retain(|key| self.chunks.get(key).is_none_or(|chunk| chunk.scale != scale));
        // The missing ones cannot wait. Then come the most stretched, so that a long zoom starves none.
        let stretch = |key: &Key| self.chunks.get(key).map_or(f32::MAX, |chunk| (chunk.scale.0 / scale.0).ln().abs());
        due.sort_by_cached_key(|key| std::cmp::Reverse((stretch(key) * 100.0) as u32));
        for key in due {
            if spent > RESCALE_BUDGET && self.chunks.contains_key(&key) {
                return false;
            }
            let chunk = Chunk::new(scene, key, scale);
            spent += CHUNK_WORK + chunk.vertex_count();
            self.chunks.insert(key, chunk);
            self.unjoin();
        }
        true
    }

    fn unjoin(&mut self) {
        if let Some(mesh) = self.joined.take().and_then(|(_, mesh)| Arc::into_inner(mesh)) {
            self.spare = mesh;
            self.spare.vertices.clear();
            self.spare.indices.clear();
        }
    }

    fn join(&mut self, scene: &Scene, shown: &[Key], (transform, area, Veil { opacity, has_grid }): View) -> Mesh {
        self.unjoin();
        let mut joined = std::mem::take(&mut self.spare);
        let chunks: Vec<&Chunk> = shown.iter().map(|key| &self.chunks[key]).collect();
        let mut append = |mesh: &Mesh, opacity: f32| {
            let first = joined.vertices.len();
            joined.indices.extend(mesh.indices.iter().map(|index| index + first as u32));
            joined
                .vertices
                .extend(mesh.vertices.iter().map(|vertex| Vertex { pos: transform * vertex.pos, ..*vertex }));
            if opacity < 1.0 {
                joined.vertices[first..]
                    .iter_mut()
                    .for_each(|vertex| vertex.color = vertex.color.gamma_multiply(opacity));
            }
        };
        let mut base = scene.blank(1.0);
        scene.ground().draw_base(&mut base);
        mesh::triangles(&base, 1.0, usize::MAX).iter().for_each(|mesh| append(mesh, opacity));
        for (index, layer) in Layer::ALL.into_iter().enumerate() {
            // Over a picture the grid stays, and what has been painted fades less than the bare land.
            let opacity = match layer {
                Layer::Land => opacity,
                Layer::Grid => f32::from(has_grid),
                _ => opacity.sqrt(),
            };
            let parcels = chunks.iter().filter(|_| opacity > 0.0).flat_map(|chunk| &chunk.layers[index]);
            parcels.filter(|(bounds, _)| bounds.intersects(area)).for_each(|(_, mesh)| append(mesh, opacity));
        }
        joined
    }
}

#[cfg(test)]
impl Chunks {
    pub fn on_screen(&self) -> &Mesh {
        &self.joined.as_ref().expect("a frame has been painted").1
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use hexmap::{Hex, Terrain};

    #[test]
    fn a_zoom_of_a_huge_bare_board_is_spread_over_frames_and_leaves_no_chunk_out() {
        let mut draft = rules::Draft::default();
        (draft.board.columns, draft.board.rows) = (200, 200);
        let (mut chunks, scene) = (Chunks::default(), Scene::of_draft(&draft));
        let all: Vec<Key> = keys(&Block::touching(scene.bounds(), scene.board())).collect();
        assert!(chunks.refresh(&scene, &all, (4.0, 1.0)), "the first frame shows it all");
        let at = |chunks: &Chunks, scale| chunks.chunks.values().filter(|chunk| chunk.scale.0 == scale).count();
        for step in 1..=30_u8 {
            let scale = 4.0 + f32::from(step) / 4.0;
            chunks.refresh(&scene, &all, (scale, 1.0));
            assert!(at(&chunks, scale) <= all.len() / 10);
        }
        assert_eq!(at(&chunks, 4.0), 0);
    }

    #[test]
    fn painting_a_hex_forgets_only_the_chunks_beside_it() {
        let mut draft = rules::Draft::default();
        (draft.board.columns, draft.board.rows) = (40, 40);
        let (mut chunks, scene) = (Chunks::default(), Scene::of_draft(&draft));
        let all: Vec<Key> = keys(&Block::touching(scene.bounds(), scene.board())).collect();
        chunks.forget_changes(&scene);
        chunks.refresh(&scene, &all, (30.0, 1.0));
        draft.board.terrain.insert(Hex::new(11, 11), Terrain::Woods);
        chunks.forget_changes(&Scene::of_draft(&draft));
        assert_eq!(chunks.chunks.len(), all.len() - 1);
    }
}
