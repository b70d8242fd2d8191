//! The first guided game: moving, firing, routs and rallies.

use super::course::{Course, Lesson};
use crate::ui::GuidedGame;
use rules::Stance;

pub const COURSE: Course = Course {
    scenario: include_str!("first-game.ron"),
    stance: Stance::Hold,
    lessons: LESSONS,
    real_battle: "crossroads",
    sequel: Some(("Go on to formations and charges", GuidedGame::Charges)),
};

const LESSONS: &[Lesson] = &[
    Lesson {
        title: "Moving",
        text: "Welcome! You command the British, in red coats, at the foot of the map. In your turn each unit may \
               move once and fire once. Click a unit, and dots show where it can go.",
        task: "Click the 28th, then the hex in front of it.",
        order: Some("move 28th D5"),
        reply: &[],
        faces: &[],
    },
    Lesson {
        title: "Range",
        text: "Next door, muskets always hit. At two hexes a shot needs a blue face of the die (3 in 6), at three a \
               red face (2 in 6), and at four the star. Point at an enemy, and your chance shows beside the map. The \
               Ranges button shows them all.",
        task: "Fire the 28th at the 54e, two hexes away.",
        order: Some("fire 28th 54e"),
        reply: &[],
        faces: &["blue"],
    },
    Lesson {
        title: "Hits",
        text: "A full hit! The 54e has lost a second stand, and its plate shows two hits. At the longest range a shot \
               does only a light hit, and three of those make a full one. Try a long shot.",
        task: "Fire the 42nd at the 8e, four hexes away.",
        order: Some("fire 42nd 8e"),
        reply: &[],
        faces: &["star"],
    },
    Lesson {
        title: "A rout",
        text: "A lucky star, and a light hit for the 8e. Now back to the 54e: a third full hit routs a unit at once. \
               Your guns on the hill reach twice as far as muskets, so they need only a blue face.",
        task: "Fire the guns at the 54e.",
        order: Some("fire guns 54e"),
        reply: &[],
        faces: &["blue"],
    },
    Lesson {
        title: "A commander's sphere",
        text: "They run three hexes for home, and right off the table! But your own 50th is one hit from the same \
               fate. A general's sphere, the hexes around him, can stop men who run into it. Put him behind them.",
        task: "Click General Picton, then the marked hex.",
        order: Some("move general G7"),
        reply: &[],
        faces: &[],
    },
    Lesson {
        title: "The enemy's turn",
        text: "Good. You need not use every unit. When you have done, end your orders, and the French give theirs. \
               Keep an eye on the 50th, on your right.",
        task: "Click End orders, at the top right.",
        order: Some("end"),
        reply: &["fire 8e 42nd", "fire 27e 50th"],
        faces: &["blue", "blue", "red"],
    },
    Lesson {
        title: "Rallied",
        text: "The 50th routed, ran into the sphere and rolled a red face, so it stopped and rallied. The log on the \
               right explains every roll. The French have not finished, and the 9th, on your left, has nobody behind \
               it.",
        task: "Click Next to see the rest of the French turn.",
        order: None,
        reply: &["fire 63e 9th", "end"],
        faces: &["blue"],
    },
    Lesson {
        title: "The table edge",
        text: "The 9th has run off your edge of the table, and halts just beyond it until this turn ends. A general \
               rides five hexes, so yours is near enough to save it: bring it into his sphere.",
        task: "Ride Picton to the marked hex, beside the 9th.",
        order: Some("move general D7"),
        reply: &[],
        faces: &[],
    },
    Lesson {
        title: "Bringing them back",
        text: "When your orders end, each unit that routed in an earlier turn and stands in a sphere rallies, with no \
               roll. The French have no general, so nobody will fetch the 54e.",
        task: "Click End orders, at the top right.",
        order: Some("end"),
        reply: &["move 8e F4", "end"],
        faces: &[],
    },
    Lesson {
        title: "Well fought!",
        text: "The 9th is back, and the 54e is gone for good. You win a battle by holding its flags and driving off \
               the enemy. The next guided game shows formations, charges and melee.",
        task: "That is the heart of the game. Ready for more?",
        order: None,
        reply: &[],
        faces: &[],
    },
];
