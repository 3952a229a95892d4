//! A backup of all that a player has made.

use super::words::Words;
use crate::formats::profile::Profile;

/// One file, or several if one would be too large to restore. Each can be restored by itself.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Backup {
    pub files: Vec<String>,
    /// The names of any word lists that no file has room for.
    pub left_out: Vec<String>,
}

impl Backup {
    /// `games` are as they are stored. No file is longer than `max_bytes`.
    pub fn of(games: &[String], profile: &Profile, words: &[Words], max_bytes: usize) -> Self {
        let mut backup = Self::default();
        for game in games {
            backup.add(game, max_bytes);
        }
        backup.add(&profile.write(), max_bytes);

        for words in words {
            match words.write() {
                line if line.len() < max_bytes => backup.add(&line, max_bytes),
                _ => backup.left_out.extend(words.list.clone()),
            }
        }
        backup
    }

    fn add(&mut self, line: &str, max_bytes: usize) {
        match self.files.last_mut() {
            Some(file) if file.len() + line.len() < max_bytes => file.extend([line, "\n"]),
            _ => self.files.push(format!("{line}\n")),
        }
    }
}
