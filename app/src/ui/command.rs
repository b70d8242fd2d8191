//! The window's commands. Menus, buttons and shortcuts all queue these.

use egui::{Context, Key, KeyboardShortcut, Modifiers};

const CTRL: Modifiers = Modifiers::COMMAND;
const CTRL_SHIFT: Modifiers = Modifiers::COMMAND.plus(Modifiers::SHIFT);
const PLAIN: Modifiers = Modifiers::NONE;

macro_rules! commands {
    ($($command:ident $label:literal [$(($modifiers:ident $key:ident))*] $tooltip:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Command { $($command,)* }

        impl Command {
            pub(crate) const ALL: &[Self] = &[$(Self::$command,)*];

            pub(crate) fn label(self) -> &'static str {
                match self { $(Self::$command => $label,)* }
            }

            pub(crate) fn tooltip(self) -> &'static str {
                match self { $(Self::$command => $tooltip,)* }
            }

            /// The first is the one that menus show.
            fn shortcuts(self) -> &'static [KeyboardShortcut] {
                match self {
                    $(Self::$command => &[$(KeyboardShortcut { modifiers: $modifiers, logical_key: Key::$key },)*],)*
                }
            }
        }
    };
}

commands! {
    New "New scenario" [(CTRL N)] "Start from a blank table or a classic shape",
    Open "Open…" [(CTRL O)] "Open a scenario or a saved game",
    Gallery "Gallery" [(CTRL G)] "Choose from the built-in and recent scenarios",
    Save "Save" [(CTRL S)] "Save the scenario or the game in this tab",
    SaveAs "Save As…" [(CTRL_SHIFT S)] "Save under another name",
    SavePage "Save as a playable page…" [] "One file that holds this battle and the whole program, and plays in a web browser",
    ExportPicture "Export picture…" [(CTRL E)] "Save the map as a PNG or an SVG",
    CopyMap "Copy map as picture" [] "Put the map on the clipboard",
    Print "Print…" [(CTRL P)] "Make a game pack as a PDF: scenario sheet, roster cards, quick reference, counters and mat",
    Report "Export battle report…" [] "Tell the game turn by turn, with maps, as a web page or for a forum",
    ImportMap "Import map…" [] "Make a table from a hex map of Tiled, Worldographer or Wesnoth",
    ImportRoster "Import roster…" [] "Add units from an army list in CSV, Excel or LibreOffice. You can also paste one",
    ExportMap "Export Tiled map…" [] "Write the scenario as a map that Tiled opens",
    ExportRoster "Export roster…" [] "Write both forces as .csv or .xlsx; from a game, with their losses",
    Quit "Quit" [(CTRL Q)] "Close Linstock",
    Undo "Undo" [(CTRL Z)] "Take back the last step",
    Redo "Redo" [(CTRL Y) (CTRL_SHIFT Z)] "Make again the step that was taken back",
    ShowDesign "Design" [(CTRL Num1)] "Edit the scenario; a game in progress waits",
    PlayDraft "Play" [(CTRL Num2) (PLAIN F5)] "Play the scenario, or go back to the game in progress",
    Restart "Start again" [] "Begin a new game of this scenario",
    Invite "Invite a friend…" [] "Play this live, over a network",
    Join "Join a friend…" [] "Paste an invitation, and play live",
    Balance "Balance report" [(CTRL B)] "Have the computer play the scenario many times, to see whether it is fair",
    ZoomIn "Zoom in" [(PLAIN Plus)] "Look closer at the map",
    ZoomOut "Zoom out" [(PLAIN Minus)] "See more of the map",
    ZoomToFit "Fit to window" [(PLAIN Home)] "Show the whole table",
    Larger "Larger" [(CTRL Plus) (CTRL Equals)] "Make text and buttons larger",
    Smaller "Smaller" [(CTRL Minus)] "Make text and buttons smaller",
    UsualSize "Usual size" [(CTRL Num0)] "Put text and buttons back to their usual size",
    Guide "Guided first game" [] "Learn the rules by playing, in five minutes",
    GuideToCharges "Guided game: charges" [] "Learn formations, charges and melee",
    GuideToPowder "Guided game: Black Powder" [] "Learn the second rule set by playing it",
    Manual "Manual" [(PLAIN F1)] "Read how to design, play and share",
    Rules "Rules" [(PLAIN F2)] "Read the rules",
    Shortcuts "Keyboard shortcuts" [(PLAIN F3)] "List every key",
    About "About Linstock" [] "Version, credits and licences",
}

impl Command {
    pub(crate) fn shortcut_text(self, ctx: &Context) -> Option<String> {
        self.shortcuts().first().map(|shortcut| ctx.format_shortcut(shortcut))
    }

    /// Takes the commands' key presses out of this frame's input. A slow frame may have several.
    pub(crate) fn pressed(ctx: &Context) -> Vec<Self> {
        let typing = ctx.text_edit_focused();
        let ours = Self::ALL.iter().filter(|command| match command {
            // The map reads these keys itself.
            Self::ZoomIn | Self::ZoomOut | Self::ZoomToFit => false,
            Self::Undo | Self::Redo => !typing,
            _ => true,
        });
        let mut bound: Vec<_> =
            ours.flat_map(|&command| command.shortcuts().iter().map(move |keys| (command, keys))).collect();
        // Ctrl+S also matches with Shift down, so Ctrl+Shift+S must be tried first.
        bound.sort_by_key(|(_, keys)| !keys.modifiers.shift);
        let presses = |(command, keys): (Self, &KeyboardShortcut)| {
            let count = ctx.input_mut(|input| input.count_and_consume_key(keys.modifiers, keys.logical_key));
            std::iter::repeat_n(command, count)
        };
        bound.into_iter().flat_map(presses).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::Command;

    #[test]
    fn no_two_commands_share_a_shortcut() {
        let keys: Vec<_> = Command::ALL.iter().flat_map(|command| command.shortcuts()).collect();
        for (place, key) in keys.iter().enumerate() {
            assert!(!keys[..place].contains(key), "{key:?}");
        }
    }
}
