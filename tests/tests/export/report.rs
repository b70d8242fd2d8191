use crate::{Folder, PONDS};
use linstock_tests::linstock;
use rules::{Computer, Dice, Ending, Game, Level, RuleSetName, Scenario};
use std::sync::atomic::AtomicBool;

/// Blue's muskets at one hex need no roll (H5), so the third volley routs the Russians off their own edge (H8).
pub fn ponds_after(orders: &str) -> Folder {
    let folder =
        Folder::with(&PONDS.replace(r#"at: "C1""#, r#"at: "C3""#).replace("format: 1,", "format: 1, turns: 500,"));
    linstock!("play", folder.scenario, "--orders", "-", "--seed", "1", "--save", folder.file("game.ron"); orders)
        .succeeds();
    folder
}

pub fn report_in(folder: &Folder) -> String {
    linstock!("export", folder.file("game.ron"), folder.file("report.html")).succeeds();
    std::fs::read_to_string(folder.file("report.html")).unwrap()
}

pub fn section<'a>(report: &'a str, id: &str) -> &'a str {
    report.split("<section").find(|part| part.starts_with(&format!(" id=\"{id}\""))).expect(id)
}

fn three_volleys() -> String {
    "fire a b\nend\nend\n".repeat(3) + "end\nend\n"
}

#[test]
fn a_report_tells_each_turn_and_folds_its_dice_away() {
    let report = report_in(&ponds_after(&three_volleys()));
    assert_eq!(report.matches(r#"<figure class="map">"#).count(), 1 + 4);
    let (story, dice) = section(&report, "turn-3").split_once("<details>").unwrap();
    assert!(story.contains("Егеря routed under fire from =1+1 &lt;b&gt;&amp;."), "{story}");
    // A routed unit is worth a point (H10).
    assert!(story.contains("&lt;i&gt;Blue took the lead, 1 to 0.") && story.contains("A turning point"));
    assert!(dice.contains("lost when turn 4 ends") && !story.contains("lost when"));
    // With no commander to save them, they are removed at the end of the next turn (H9).
    assert!(section(&report, "turn-4").contains("Русские lost Егеря."));
    assert!(report.contains("The score by turn: 0 to 0, 0 to 0, 1 to 0, 1 to 0"));
    assert!(report.contains("Русские: 1 of 1 unit lost") && report.contains("&lt;i&gt;Blue: 0 of 1 unit lost"));
    // Three full hits are nine light ones (H1).
    assert!(report.contains("=1+1 &lt;b&gt;&amp; (9)"));
}

#[test]
fn only_a_turn_with_an_attack_has_an_arrow_on_its_map() {
    let report = report_in(&ponds_after("end\nend\nfire a b\nend\nend\n"));
    let arrows = |id| section(&report, id).matches("<path").count();
    assert!(arrows("turn-1") == 0 && arrows("turn-2") > 0);
    assert!(section(&report, "turn-1").contains("Both sides held their ground."));
}

#[test]
fn a_whole_game_under_either_rule_set_has_a_paragraph_for_each_turn() {
    for &rules in RuleSetName::ALL {
        let mut draft = scenarios::built_in("crossroads").unwrap().draft();
        draft.rules = rules;
        let (mut game, mut player) =
            (Game::new(Scenario::new(draft).unwrap(), Dice::seeded(3)), Computer::new(Level::Quick, 1));
        while let Some(decision) = game.decision() {
            game.act(&player.decide(&decision, &AtomicBool::new(false)).unwrap().action).unwrap();
        }
        let chronicle = game.seen_by(game.viewer_here()).chronicle();
        assert!(chronicle.turns.iter().map(|story| story.turn).eq(1..=game.view().turn));
        for story in &chronicle.turns {
            assert!(story.paragraph.ends_with('.') && !story.paragraph.contains("d6"), "{}", story.paragraph);
        }
        assert!((1..=3).contains(&chronicle.turning_points.len()), "{rules}");
        let last_point = chronicle.turning_points.last().unwrap().0;
        assert!(game.view().outcome.unwrap().ending != Ending::Break || last_point == game.view().turn, "{rules}");
        assert!(chronicle.turns.iter().all(|story| !story.paragraph.contains("Red lost Red")));
    }
}

#[test]
fn a_report_needs_no_other_file_and_names_stay_text() {
    let report = report_in(&ponds_after("fire a b\n"));
    assert!(report.contains("unfinished") && report.contains("=1+1 &lt;b&gt;&amp;"));
    for markup in ["<b>", "<i>", "<script", "<link", "http:", "https:"] {
        assert!(!report.contains(markup), "{markup}");
    }
}

#[test]
fn a_scenario_has_no_report() {
    let folder = Folder::with(PONDS);
    for name in ["report.html", "report.zip"] {
        linstock!("export", folder.scenario, folder.file(name)).fails(1, &["saved game"]);
        assert!(!folder.file(name).exists());
    }
}

#[test]
fn a_report_draws_the_ground_again_only_when_an_event_has_changed_it() {
    let folder =
        Folder::with(&scenarios::scenario_to_string(&linstock_tests::terms::convoy(RuleSetName::Hcg)).unwrap());
    let orders = "do Blow the bridge\nend\nend";
    linstock!("play", folder.scenario, "--orders", "-", "--save", folder.file("game.ron"); orders).succeeds();
    let text = report_in(&folder);
    let counts =
        [r#"id="ground"#, r##"href="#ground-1""##, r##"href="#ground-2""##].map(|part| text.matches(part).count());
    assert_eq!(counts, [2, 1, 2]);
    assert!(text.contains("Up she goes!</blockquote>"));
}

#[test]
fn the_most_turns_with_more_talk_than_fits_make_a_page_under_10_mb() {
    let folder = ponds_after("");
    let draft = scenarios::open(&folder.scenario).unwrap().contents.into_draft();
    let mut game = Game::new(Scenario::new(draft).unwrap(), Dice::seeded(1));
    while game.view().outcome.is_none() {
        game.note(None, &"\"&\" ".repeat(1_000));
        game.command("end").unwrap();
    }
    scenarios::save_game(&folder.file("game.ron"), &game.to_saved()).unwrap();
    let report = report_in(&folder);
    assert_eq!(report.matches(r#"<figure class="map">"#).count(), 1 + 500);
    assert!(report.len() < 10_000_000, "{}", report.len());
}
