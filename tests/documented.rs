//! Every link and command in the README and docs/ gives what is said of it.
#![cfg(feature = "cli")]
#![allow(clippy::unwrap_used)]

use std::process::Command;

use tilepeg::calculator::{cribbage::*, scrabble::*, *};
use tilepeg::formats::link::{Address, Link, View};

fn documented_lines() -> Vec<String> {
    let pages = std::fs::read_dir("docs")
        .unwrap()
        .map(|file| file.unwrap().path())
        .filter(|path| path.extension().unwrap() == "md");
    let text: String = pages
        .chain(["README.md".into()])
        .map(|path| std::fs::read_to_string(path).unwrap())
        .collect();
    text.lines().map(str::to_owned).collect()
}

/// So that `= 35` is not found in `= 356`.
fn ends_a_line_or_figure(printed: &str, expected: &str) -> bool {
    printed
        .split(expected)
        .skip(1)
        .any(|after| after.starts_with(char::is_whitespace))
}

/// Such a line is `tilepeg ARGUMENTS   # some of its output`.
#[test]
fn every_command_prints_what_its_comment_says() {
    let mut commands = Vec::new();
    for line in documented_lines() {
        let Some((args, expected)) = line
            .strip_prefix("tilepeg ")
            .map(|rest| rest.split_once(" # ").unwrap())
        else {
            continue;
        };
        let output = Command::new(env!("CARGO_BIN_EXE_tilepeg"))
            .args(args.split_whitespace())
            .output()
            .unwrap();
        let printed = String::from_utf8(output.stdout).unwrap();
        assert!(
            output.status.success() && ends_a_line_or_figure(&printed, expected),
            "{line}\n{printed}"
        );
        commands.extend(args.split(' ').next().map(str::to_owned));
    }
    for command in [
        "word", "hand", "pegging", "discard", "replay", "list", "best", "review", "chances",
    ] {
        assert!(
            commands.iter().any(|each| each == command),
            "{command} has no example"
        );
    }
}

fn total(link: &Link, notices: &mut Notices) -> String {
    let rules = TileRules::read(link, notices);
    let (total, more) = match link.view() {
        View::Word => {
            let reading = WordInput::read(link, notices).score(&rules.set());
            (reading.score.total().to_string(), reading.notices)
        }
        View::Board => {
            let reading = BoardInput::read(link, notices).score(&rules.set());
            (reading.play.unwrap().total().to_string(), reading.notices)
        }
        View::Hand => {
            let reading = HandInput::read(link, notices).count();
            (reading.tally().total().to_string(), reading.notices)
        }
        View::Pegging => {
            let reading = PeggingInput::read(link, notices).peg();
            (reading.pegging.total().to_string(), reading.notices)
        }
        View::Discard => {
            let reading = DiscardInput::read(link, notices).rank();
            (
                format!("{:.2}", reading.throw().unwrap().net()),
                reading.notices,
            )
        }
        View::Scrabble | View::List | View::Cribbage => (String::new(), Notices::default()),
    };
    notices.extend(more);
    notices.extend(rules.notices());
    total
}

/// Such a line is a table's row that has a link, then its total.
#[test]
fn every_link_shows_its_total() {
    let mut views = Vec::new();
    for line in documented_lines()
        .iter()
        .filter(|line| line.starts_with("| `?view="))
    {
        let cells = Vec::from_iter(line.split('|').map(|cell| cell.trim().trim_matches('`')));
        let Address {
            link, mut notices, ..
        } = Address::parse(cells[1]);
        assert_eq!(total(&link, &mut notices), cells[2], "{line}");
        assert_eq!(notices, Notices::default(), "{line}");
        // A parameter that the view did not know would be missing here.
        assert_eq!(link.to_string().replace("%3A", ":"), cells[1]);
        views.push(link.view());
    }
    assert!(View::ALL.iter().all(|view| views.contains(view)));
}
