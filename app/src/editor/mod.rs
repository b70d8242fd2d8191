//! The Design tab: a draft, the tools that change it on the map, and the panels beside it.

mod backdrop;
mod clipboard;
mod commands;
mod document;
mod edit_command;
mod ground;
mod keys;
mod layer_menu;
mod layers;
mod loose_ends;
mod panels;
mod picking;
mod pictures;
mod pieces;
mod selection;
mod tab;
mod table;
mod term_marks;
mod tools;
mod view;

use crate::draw::Scene;
use crate::ui::map::MapView;
use clipboard::Clipboard;
use document::Document;
use edit_command::EditCommand;
use hexmap::Hex;
use layers::Layers;
use loose_ends::LooseEnds;
use panels::Panels;
use pictures::{PictureChooser, PictureUse};
use pieces::NewPiece;
use rules::{Draft, Place, PlaceName};
use selection::{PieceRef, Selection};
use std::collections::BTreeSet;
use std::path::PathBuf;
use table::TableDialog;

use tools::{Tool, Tools};
use view::SidePane;

/// What a panel asks of the map.
#[derive(Clone, Debug, PartialEq)]
enum Request {
    /// Select it and bring it into view.
    Show(Place),
    /// Each click on the map now places one of these.
    Arm(Box<NewPiece>),
    /// New pieces, edges and zones are now for this side.
    ChooseSide(usize),
    /// New units are now led by him.
    ChooseCommander(Option<rules::Id>),
    FitMap,
    /// Take up the brush for this side's set-up zone.
    PaintZone(usize),
    /// Take up the brush for this named place, or for a new one.
    PaintPlace(Option<PlaceName>),
    /// Light these hexes for this frame.
    Light(BTreeSet<Hex>),
    Tell(String),
    ChoosePicture(PictureUse),
}

pub(crate) struct Editor {
    doc: Document,
    tools: Tools,
    panels: Panels,
    table: Option<TableDialog>,
    view: MapView,
    scene: Scene,
    /// The revision and the layers that the scene shows.
    scene_of: (u64, Layers),
    pointed: Option<Hex>,
    /// What the panel points at in this frame.
    lit: BTreeSet<Hex>,
    loose_ends: LooseEnds,
    /// The place last jumped to, and when.
    flash: Option<(Hex, f64)>,
    pictures: PictureChooser,
    clipboard: Clipboard,
    focus: Option<egui::Id>,
    /// A text field had the keyboard last frame, so the Escape that has just closed it is not the map's.
    was_typing: bool,
    /// A control beside the map has the keyboard.
    is_away_from_map: bool,
    /// Whether a narrow window shows the tools or the panel.
    side_pane: SidePane,
    /// Things to tell the designer.
    notes: Vec<String>,
}

/// A draft and its history without a window, so that a benchmark can weigh the history alone.
#[doc(hidden)]
pub struct History(Document);

impl History {
    pub fn new(draft: Draft) -> Self {
        Self(Document::new(draft))
    }

    pub fn edit(&mut self, change: impl FnOnce(&mut Draft)) {
        self.0.edit("Edit", change);
    }
}

impl Editor {
    pub(crate) fn new(draft: Draft) -> Self {
        let doc = Document::new(draft);
        Self {
            scene: doc.layers.scene_of(doc.draft()),
            scene_of: (doc.revision(), doc.layers.clone()),
            loose_ends: LooseEnds::new(doc.draft(), doc.revision()),
            lit: BTreeSet::new(),
            doc,
            tools: Tools::default(),
            panels: Panels::default(),
            table: None,
            view: MapView::default(),
            pointed: None,
            flash: None,
            pictures: PictureChooser::default(),
            clipboard: Clipboard::Idle,
            focus: None,
            was_typing: false,
            is_away_from_map: false,
            side_pane: SidePane::Tools,
            notes: Vec::new(),
        }
    }

    /// Lays this picture on the table, once it has been read.
    pub(crate) fn take_map_picture(&mut self, path: PathBuf) {
        self.tools.choose(Tool::Backdrop, &mut self.doc);
        self.side_pane = SidePane::Tools;
        self.pictures.take_map(path);
    }

    /// The file that has been chosen for the picture that was last asked for.
    pub(crate) fn take_chosen_picture(&mut self, path: PathBuf) {
        self.pictures.take_chosen(path);
    }

    /// Puts another draft in place of this one, as one step that can be undone.
    pub(crate) fn replace(&mut self, name: &str, draft: Draft) {
        self.tools.cancel(&mut self.doc);
        self.doc.edit(name, |old| *old = draft);
        self.doc.select(Selection::default());
    }

    pub(crate) fn show_problems(&mut self) {
        self.side_pane = SidePane::Panel;
        self.panels.show_problems();
    }
}

/// The map has the keys whenever no control has the focus.
fn give_keys_to_map(ctx: &egui::Context) {
    ctx.memory_mut(|memory| memory.focused().map(|id| memory.surrender_focus(id)));
}

/// Selects the whole text of a field, so that typing replaces it.
fn select_all(ctx: &egui::Context, field: egui::Id, text: &str) {
    use egui::text::{CCursor, CCursorRange};
    let mut state = egui::TextEdit::load_state(ctx, field).unwrap_or_default();
    state.cursor.set_char_range(Some(CCursorRange::two(CCursor::default(), CCursor::new(text.chars().count()))));
    state.store(ctx, field);
}
