//! What a check comes to, and the words for it.

use leptos::prelude::*;
use tilepeg::scrabble::{CheckError, ListTooLarge, TileSet, Verdict};
use tilepeg::shell::word_list::{Check, SortedWords};

use super::built_in::{Download, FetchError};
use super::lists::{InUse, Lack, WordLists};
use crate::ui::browser::word_shelf::ListId;

const NOT_OFFICIAL: &str =
    "It is not an official list. It is British in flavour, and lacks many newer words.";
const OUTDATED: &str =
    "It is not an official list, and this is an older copy: the new one could not be fetched.";
/// A longer name would not fit beside the total.
const LONGEST_BRIEF_NAME: usize = 14;

#[derive(Clone, PartialEq)]
pub enum Outcome {
    Unasked,
    /// A part of the list is being read from the device.
    Waiting,
    Downloading(Download),
    /// The list is to hand, as it stood after so many changes, and has no finder yet.
    Unarranged((ListId, usize)),
    Arranging {
        percent: u64,
    },
    TooLarge(ListTooLarge),
    NotFetched(FetchError),
    Unreadable,
    /// There is no list for the tile set of this name.
    NoList(String),
    Uncheckable(CheckError),
    Judged(Judgement),
}

#[derive(Clone, PartialEq)]
pub struct Judgement {
    pub verdict: Verdict,
    list: InUse,
    /// Whether the list alone would have said no.
    needs_my_words: bool,
}

impl From<Lack> for Outcome {
    fn from(lack: Lack) -> Self {
        match lack {
            Lack::BeingRead => Self::Waiting,
            Lack::Unreadable => Self::Unreadable,
        }
    }
}

impl Outcome {
    pub fn of(lists: WordLists, set: &TileSet, words: &str) -> Self {
        judge(lists, set, words).map_or_else(|why_not| why_not, Self::Judged)
    }

    pub fn judgement(&self) -> Option<&Judgement> {
        match self {
            Self::Judged(judgement) => Some(judgement),
            _ => None,
        }
    }

    pub fn is_under_way(&self) -> bool {
        matches!(
            self,
            Self::Downloading(_) | Self::Unarranged(_) | Self::Arranging { .. }
        )
    }

    /// The class that draws its tick or cross.
    pub fn mark(&self) -> &'static str {
        match self.judgement() {
            Some(judgement) if judgement.verdict.all_listed() => "listed",
            Some(_) => "unlisted",
            None => "",
        }
    }

    /// In few enough words to go beside the total.
    pub fn brief(&self) -> String {
        match self {
            Self::Unasked => "Check the word".to_owned(),
            Self::Downloading(Download::Fetching { bytes }) => {
                format!("Fetching: {} KB", bytes / 1000)
            }
            Self::Downloading(Download::Filing { percent }) => {
                format!("Reading the list: {percent}%")
            }
            Self::Arranging { percent } => format!("Arranging the list: {percent}%"),
            Self::Unarranged(_) => "Arranging the list".to_owned(),
            Self::Waiting | Self::Downloading(_) => "Checking…".to_owned(),
            Self::NotFetched(_) | Self::Unreadable | Self::NoList(_) | Self::TooLarge(_) => {
                "No word list yet".to_owned()
            }
            Self::Uncheckable(CheckError::NoWords) => "Word check is on".to_owned(),
            Self::Uncheckable(_) => "Cannot be checked".to_owned(),
            Self::Judged(judgement) => judgement.brief(),
        }
    }

    /// Why there is no verdict, where trying again would not help.
    pub fn refusal(&self) -> Option<String> {
        match self {
            Self::Uncheckable(error) => Some(error.to_string()),
            Self::TooLarge(error) => Some(error.to_string()),
            Self::NoList(set) => Some(format!(
                "There is no {set} word list yet. You can load your own."
            )),
            _ => None,
        }
    }

    /// What went wrong, where trying again may help.
    pub fn failure(&self) -> Option<String> {
        match self {
            Self::NotFetched(error) => Some(error.to_string()),
            Self::Unreadable => {
                Some("The word list could not be read from this device.".to_owned())
            }
            Self::Judged(judgement) if judgement.list == InUse::Outdated => Some(
                "The newer word list could not be fetched, so the older one serves.".to_owned(),
            ),
            _ => None,
        }
    }
}

impl Judgement {
    pub fn sentence(&self) -> String {
        let list = self.list.name();

        match (self.needs_my_words, self.verdict.words().count()) {
            (false, _) => self.verdict.sentence(&list),
            (true, 1) => self
                .verdict
                .sentence(&format!("my words, but not in {list}")),
            (true, _) => self.verdict.sentence(&format!("{list} or my words")),
        }
    }

    /// How far the list can be trusted.
    pub fn standing(&self) -> &'static str {
        match self.list {
            InUse::Own { .. } => "",
            InUse::Outdated => OUTDATED,
            _ => NOT_OFFICIAL,
        }
    }

    fn brief(&self) -> String {
        let list = match &self.list {
            _ if self.needs_my_words => "my words",
            InUse::Own { name } if name.chars().count() <= LONGEST_BRIEF_NAME => name,
            InUse::Own { .. } => "your list",
            _ => "the built-in list",
        };

        match (self.verdict.all_listed(), self.verdict.words().count()) {
            (true, 1) => format!("In {list}"),
            (false, 1) => format!("Not in {list}"),
            (true, _) => "All are listed".to_owned(),
            (false, _) => "Not all are listed".to_owned(),
        }
    }
}

/// The list in use for a set, once it is on the device.
pub fn list_to_hand(lists: WordLists, set: &TileSet) -> Result<(InUse, ListId), Outcome> {
    let list = lists.in_use(set).ok_or(Outcome::Waiting)?;

    if list.needs_download() {
        match lists.download.get() {
            Download::Failed(_) | Download::Done if list == InUse::Outdated => {}
            Download::Done => return Err(Outcome::Unreadable),
            Download::Failed(error) => return Err(Outcome::NotFetched(error)),
            progress => return Err(Outcome::Downloading(progress)),
        }
    }
    let id = list
        .id(set)
        .ok_or_else(|| Outcome::NoList(set.name().to_owned()))?;
    Ok((list, id))
}

fn judge(lists: WordLists, set: &TileSet, words: &str) -> Result<Judgement, Outcome> {
    let check = Check::new(set, words).map_err(Outcome::Uncheckable)?;
    let (list, id) = list_to_hand(lists, set)?;

    let mut lengths = Vec::new();
    for length in check.lengths() {
        lengths.push(lists.words(&id, length)?);
    }
    let my_words = lists.my_words(set)?;

    let mut parts: Vec<&SortedWords> = lengths.iter().map(AsRef::as_ref).collect();
    let by_list_alone = check.among(&parts);
    parts.push(&my_words);
    let verdict = check.among(&parts);

    Ok(Judgement {
        needs_my_words: verdict != by_list_alone,
        verdict,
        list,
    })
}
