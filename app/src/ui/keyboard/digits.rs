//! The top row's keys are digits to every shortcut, also where the digits need Shift, as on an AZERTY keyboard.

use egui::{Context, Event, Key, Plugin, RawInput};

const DIGITS: [Key; 10] =
    [Key::Num0, Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6, Key::Num7, Key::Num8, Key::Num9];

pub(crate) struct Digits;

impl Plugin for Digits {
    fn debug_name(&self) -> &'static str {
        "digits"
    }

    /// Typed text comes in events of its own, so it stays as it is.
    fn input_hook(&mut self, _: &Context, input: &mut RawInput) {
        for event in &mut input.events {
            if let Event::Key { key, physical_key: Some(place), modifiers, .. } = event
                && modifiers.is_none()
                && DIGITS.contains(place)
                && matches!(key, Key::Quote | Key::Minus)
            {
                *key = *place;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use egui::Modifiers;

    #[test]
    fn azertys_apostrophe_is_four_and_the_keypads_minus_stays() {
        let press = |key, place| Event::Key {
            key,
            physical_key: Some(place),
            pressed: true,
            repeat: false,
            modifiers: Modifiers::NONE,
        };
        let events = vec![press(Key::Quote, Key::Num4), press(Key::Minus, Key::Minus)];
        let mut input = RawInput { events, ..RawInput::default() };
        Digits.input_hook(&Context::default(), &mut input);
        assert_eq!(input.events, [press(Key::Num4, Key::Num4), press(Key::Minus, Key::Minus)]);
    }
}
