//! Who owns the edges of the table.

use hexmap::Edge;
use rules::Draft;

/// No edge has two owners (B2), so it leaves whoever had it.
pub(in crate::editor) fn give_edge(draft: &mut Draft, edge: Edge, owner: Option<usize>) {
    for (index, side) in draft.sides.iter_mut().enumerate() {
        side.edges.retain(|&own| own != edge);
        side.edges.extend((owner == Some(index)).then_some(edge));
    }
}
