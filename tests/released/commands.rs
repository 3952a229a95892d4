//! Every command, flag, exit status and JSON key.

use std::process::Command;

use serde_json::Value;

/// A later release may add keys to an object, and notices to a list of them.
fn assert_kept(now: &Value, then: &Value, path: &str) {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => {
            for (key, value) in then {
                assert!(now.contains_key(key), "{path}.{key} is gone");
                assert_kept(&now[key], value, &format!("{path}.{key}"));
            }
        }
        (Value::Array(now), Value::Array(then)) if path.ends_with(".notices") => {
            for notice in then {
                assert!(now.contains(notice), "{path} lacks {notice}");
            }
        }
        (Value::Array(now), Value::Array(then)) => {
            assert_eq!(now.len(), then.len(), "the length of {path}");
            for (index, (now, then)) in now.iter().zip(then).enumerate() {
                assert_kept(now, then, &format!("{path}[{index}]"));
            }
        }
        _ => assert_eq!(now, then, "{path}"),
    }
}

#[test]
fn commands_keep_their_status_and_json() {
    let releases = [
        include_str!("../fixtures/release-0.1.0/commands.jsonl"),
        include_str!("../fixtures/release-0.2.0/commands.jsonl"),
    ];
    for line in releases.into_iter().flat_map(str::lines) {
        let then: Value = serde_json::from_str(line).unwrap();
        let args = then["args"].as_str().unwrap();
        let output = Command::new(env!("CARGO_BIN_EXE_tilepeg"))
            .args(args.split(' '))
            .arg("--json")
            .output()
            .unwrap();
        let printed = serde_json::from_slice(&output.stdout).unwrap_or(Value::Null);

        assert_eq!(then["status"], output.status.code().unwrap(), "{args}");
        assert_kept(&printed, &then["json"], &format!("{args}: "));
    }
}
