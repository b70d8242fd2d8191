//! The settings file, after somebody has edited it.

use linstock_scenarios::{FileError, read_settings};
use serde_json::{Value, json};

fn read(bytes: &[u8]) -> Result<Value, FileError> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("settings.json");
    std::fs::write(&path, bytes).unwrap();
    read_settings(&path).map(Value::Object)
}

#[test]
fn settings_are_read_in_any_encoding() {
    let text = "\u{feff}{\r\n\t\"recent\": [\"é.ron\"]\r\n}\r\n";
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), &utf16, b"{\"recent\": [\"\xe9.ron\"]}"] {
        assert_eq!(read(bytes).unwrap(), json!({"recent": ["é.ron"]}));
    }
}

#[test]
fn bad_settings_or_those_past_a_limit_say_why() {
    for (text, cause) in [
        ("{\n\"scale\" 2}".to_owned(), "settings.json:2:9"),
        ("{\"scale\": 2".to_owned(), "cut off"),
        ("{\"a\":".repeat(100), "the limit is 64"),
        (format!("{{\"a\": [{}0]}}", "0,".repeat(1_000_000)), "the limit is 1000000"),
    ] {
        let error = read(text.as_bytes()).unwrap_err().to_string();
        assert!(error.contains(cause), "{cause}: {error}");
    }
}
