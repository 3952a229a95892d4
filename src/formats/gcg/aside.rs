//! What GCG has no line for goes in a `#note`, since strict readers refuse a line of our own.

use std::fmt;

use super::split_word;
use crate::text::join;

const OURS: &str = "Tile & Peg:";
const KNOWN_TILES: &str = "of the rack, these are known:";
const ADJUSTMENT: &str = "Adjustment:";
/// It cannot be seen, and keeps a player's own words from being read as part of the record.
pub const WORD_JOINER: char = '\u{2060}';

/// A note that says more about the line before it, or stands for an entry that has no line.
#[derive(Clone, Copy, PartialEq)]
pub enum Aside<'a> {
    /// The bonus or penalty is a free adjustment, for this reason.
    Adjustment(&'a str),
    StandInRack,
    /// These tiles of the rack are known, and the rest are stand-ins.
    KnownTiles(&'a str),
    StandInExchange,
    /// The pass is a turn lost to a challenge.
    LostTurn,
    /// The penalty is not for time, but for a challenge that failed.
    LostPoints,
    BoxRules,
    TournamentRules,
    Left {
        nickname: &'a str,
    },
    WentOut {
        nickname: &'a str,
    },
    /// A pass after the last tile is down, as a challenge of that play may cost.
    Passed {
        nickname: &'a str,
    },
    /// Leftover tiles that cost their player nothing.
    Kept {
        nickname: &'a str,
        tiles: &'a str,
    },
}

const FIXED: [(Aside<'static>, &str); 6] = [
    (Aside::StandInRack, "the rack is a stand-in"),
    (Aside::StandInExchange, "the tiles exchanged are stand-ins"),
    (Aside::LostTurn, "a turn lost to a challenge"),
    (Aside::LostPoints, "points lost to a challenge"),
    (Aside::BoxRules, "box rules"),
    (Aside::TournamentRules, "tournament rules"),
];

impl<'a> Aside<'a> {
    pub fn read(note: &'a str) -> Option<Self> {
        if let Some(reason) = note.strip_prefix(ADJUSTMENT) {
            return Some(Self::Adjustment(reason.trim()));
        }

        let text = note.strip_prefix(OURS)?.trim();
        if let Some((aside, _)) = FIXED.iter().find(|(_, words)| *words == text) {
            return Some(*aside);
        }

        if let Some(tiles) = text.strip_prefix(KNOWN_TILES) {
            return Some(Self::KnownTiles(tiles.trim()));
        }

        let (nickname, deed) = split_word(text);
        match split_word(deed) {
            ("left", "the game") => Some(Self::Left { nickname }),
            ("went", "out") => Some(Self::WentOut { nickname }),
            ("passed", "") => Some(Self::Passed { nickname }),
            ("kept", tiles) => Some(Self::Kept { nickname, tiles }),
            _ => None,
        }
    }
}

impl fmt::Display for Aside<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Adjustment(reason) => write!(f, "{ADJUSTMENT} {}", escaped(reason)),
            Self::KnownTiles(tiles) => write!(f, "{OURS} {KNOWN_TILES} {tiles}"),
            Self::Left { nickname } => write!(f, "{OURS} {nickname} left the game"),
            Self::WentOut { nickname } => write!(f, "{OURS} {nickname} went out"),
            Self::Passed { nickname } => write!(f, "{OURS} {nickname} passed"),
            Self::Kept { nickname, tiles } => write!(f, "{OURS} {nickname} kept {tiles}"),
            fixed => {
                let found = FIXED.iter().find(|(aside, _)| aside == fixed);
                write!(f, "{OURS} {}", found.map_or("", |(_, words)| words))
            }
        }
    }
}

/// One line of a player's text, made safe. Woogles finds a turn or a `#` line even in mid-line.
pub fn escaped(text: &str) -> String {
    let escaped_word = |word: &str| {
        let mut word = word.to_owned();
        if word
            .split('#')
            .skip(1)
            .any(|after| after.starts_with(char::is_alphabetic))
        {
            word = word.replace('#', &format!("#{WORD_JOINER}"));
        }
        if word.contains('>') && word.ends_with(':') {
            word.push(WORD_JOINER);
        }
        word
    };

    let mut line = join(text.split_whitespace().map(escaped_word), " ");
    if Aside::read(&line).is_some() {
        line.insert(0, WORD_JOINER);
    }
    line
}

pub fn unescaped(text: &str) -> String {
    text.replace(WORD_JOINER, "")
}
