//! The JSON of the commands may gain fields, and keeps these.

use crate::frozen;
use linstock_tests::linstock;
use serde_json::{Value, json};

/// Everything in `promised` is in `found`. The text "*" stands for any value.
#[track_caller]
fn assert_holds(found: &Value, promised: &Value, path: &str) {
    match (found, promised) {
        (_, Value::String(any)) if any == "*" => {}
        (Value::Object(found), Value::Object(promised)) => {
            for (key, value) in promised {
                assert_holds(
                    found.get(key).unwrap_or_else(|| panic!("{path}.{key} is gone")),
                    value,
                    &format!("{path}.{key}"),
                );
            }
        }
        (Value::Array(found), Value::Array(promised)) if found.len() == promised.len() => {
            found.iter().zip(promised).for_each(|(found, promised)| assert_holds(found, promised, path));
        }
        (Value::Number(found), Value::Number(promised)) => {
            assert!((found.as_f64().unwrap() - promised.as_f64().unwrap()).abs() < 1e-9, "{path} is {found}");
        }
        _ => assert_eq!(found, promised, "{path}"),
    }
}

#[test]
fn play_keeps_its_fields() {
    let promised = json!({
        "turn": 1, "active": "Red", "acting": null, "waiting": "over", "winner": "Blue", "dice_left": 2,
        "score": {"Blue": 4, "Red": 0},
        "units": {
            "x": {"status": "ready", "at": "G11", "facing": "N", "formation": "Line", "red": 1, "incremental": 2,
                  "marks": ["blown"], "men_lost": 0, "officer_wounds": 0},
            "y": {"status": "removed", "at": null},
        },
        "commanders": {"g": {"status": "wounded", "at": "G2"}},
    });
    let found = linstock!("play", frozen(1, "hcg-finished"), "--dice", "1,2", "--json").json();
    assert_holds(&found, &promised, "play");
    assert!(found["log"][0].is_string());

    for (name, promised) in [
        ("black-powder-finished", json!({"units": {"x": {"casualties": 3, "marks": ["shaken"]}}})),
        ("hcg-closing-fire", json!({"waiting": "answer", "active": "Blue", "acting": "Red", "winner": null})),
        ("hcg-dice", json!({"waiting": "dice"})),
        ("hcg-by-file", json!({"waiting": "order"})),
    ] {
        assert_holds(&linstock!("play", frozen(1, name), "--json").json(), &promised, name);
    }
}

#[test]
fn odds_keep_their_fields() {
    let mut found = linstock!("odds", frozen(1, "hcg-by-file"), "fire x a", "--json").json();
    found["outcomes"].as_array_mut().unwrap().sort_by_key(|outcome| outcome["units"].get("a").is_some());
    let hit = json!({"chance": 0.5, "units": {"a": {"status": "ready", "at": "G4", "red": 1}}, "commanders": {}});
    assert_holds(&found, &json!({"exact": true, "outcomes": [{"chance": 0.5, "units": {}}, hit], "lands": {}}), "odds");

    let folder = tempfile::tempdir().unwrap();
    let scenario = folder.path().join("rockets.ron");
    scenarios::save_scenario(&scenario, &crate::frozen_draft(1, "hcg-recall")).unwrap();
    let found = linstock!("odds", scenario, "rocket a G6", "--json").json();
    assert_holds(&found, &json!({"lands": {"G6": "*", "off": "*", "none": 0.2}}), "odds");
}

#[test]
fn sim_keeps_its_fields() {
    let by_side = json!({"Blue": "*", "Red": "*"});
    let promised = json!({
        "games": 2, "wins": by_side, "draws": "*", "mean_turns": "*", "seed": 5,
        "players": {"Blue": "random", "Red": "quick"}, "win_intervals": {"Blue": ["*", "*"]},
        "draw_interval": ["*", "*"], "breaks": "*", "decided_by_objectives": "*", "won_on_objectives_alone": "*",
        "endings": [{"turn": 1, "wins": by_side, "draws": "*", "breaks": "*"}],
        "objectives": [{"at": "G6", "points": 3, "held": by_side, "holder_won": "*"}],
        "damage_unit": "*", "units": {"a": {"dealt": "*", "taken": "*", "routed": "*", "removed": "*"}}, "heat": {},
    });
    let file = frozen(1, "hcg-finished");
    let found =
        linstock!("sim", file, "--games", "2", "--seed", "5", "--players", "random,quick", "--threads", "1", "--json");
    assert_holds(&found.json(), &promised, "sim");
}
