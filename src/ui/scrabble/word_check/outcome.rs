//! What a check comes to, and the words for it.

use tilepeg::scrabble::word_list::{Check, SortedWords};
use tilepeg::scrabble::{CheckError, ListTooLarge, TileSet, Verdict};

use super::built_in::{Download, FetchError};
use super::lists::{InUse, Lack, WordLists};
use crate::ui::browser::word_shelf::ListId;
use crate::ui::language::{language, said};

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
    is_english: bool,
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
            Self::Unasked => t!(check_the_word).to_owned(),
            Self::Downloading(Download::Fetching { bytes }) => {
                t!(fetching_kilobytes_kb, kilobytes = bytes / 1000)
            }
            Self::Downloading(Download::Filing { percent }) => {
                t!(reading_the_list_percent, percent)
            }
            Self::Arranging { percent } => t!(arranging_the_list_percent, percent),
            Self::Unarranged(_) => t!(arranging_the_list).to_owned(),
            Self::Waiting | Self::Downloading(_) => t!(checking).to_owned(),
            Self::NotFetched(_) | Self::Unreadable | Self::NoList(_) | Self::TooLarge(_) => {
                t!(no_word_list_yet).to_owned()
            }
            Self::Uncheckable(CheckError::NoWords) => t!(word_check_is_on).to_owned(),
            Self::Uncheckable(_) => t!(cannot_be_checked).to_owned(),
            Self::Judged(judgement) => judgement.brief(),
        }
    }

    /// Why there is no verdict, where trying again would not help.
    pub fn refusal(&self) -> Option<String> {
        match self {
            Self::Uncheckable(error) => Some(said(error)),
            Self::TooLarge(error) => Some(said(error)),
            Self::NoList(set) => Some(t!(there_no_set_word, set)),
            _ => None,
        }
    }

    /// What went wrong, where trying again may help.
    pub fn failure(&self) -> Option<String> {
        match self {
            Self::NotFetched(error) => Some(said(error)),
            Self::Unreadable => Some(t!(word_list_could_not).to_owned()),
            Self::Judged(judgement) if judgement.list == InUse::Outdated => {
                Some(t!(newer_word_list_could).to_owned())
            }
            _ => None,
        }
    }
}

impl Judgement {
    pub fn sentence(&self) -> String {
        let list = self.list.name();

        let list = match (self.needs_my_words, self.verdict.words().count()) {
            (false, _) => list,
            (true, 1) => t!(my_words_not_list, list),
            (true, _) => t!(list_or_my_words, list),
        };
        language().word_verdict(&self.verdict, &list)
    }

    /// How far the list can be trusted.
    pub fn standing(&self) -> &'static str {
        match self.list {
            InUse::Own { .. } => "",
            InUse::Outdated => t!(not_official_list_and),
            _ if self.is_english => t!(not_official_list_british),
            _ => t!(not_official_list),
        }
    }

    fn brief(&self) -> String {
        let list = match &self.list {
            _ if self.needs_my_words => t!(my_words_as_list),
            InUse::Own { name } if name.chars().count() <= LONGEST_BRIEF_NAME => name,
            InUse::Own { .. } => t!(your_list),
            _ => t!(built_in_list),
        };

        match (self.verdict.all_listed(), self.verdict.words().count()) {
            (true, 1) => t!(in_list, list),
            (false, 1) => t!(briefly_not_in_list, list),
            (true, _) => t!(all_are_listed).to_owned(),
            (false, _) => t!(not_all_are_listed).to_owned(),
        }
    }
}

/// The list in use for a set, once it is on the device.
pub fn list_to_hand(lists: WordLists, set: &TileSet) -> Result<(InUse, ListId), Outcome> {
    let list = lists.in_use(set).ok_or(Outcome::Waiting)?;

    if list.needs_download() {
        match lists.download(set) {
            Download::Failed(_) | Download::Done if list == InUse::Outdated => {}
            Download::Done => return Err(Outcome::Unreadable),
            Download::Failed(error) => return Err(Outcome::NotFetched(error)),
            progress => return Err(Outcome::Downloading(progress)),
        }
    }
    let id = list.id(set).ok_or_else(|| Outcome::NoList(said(set)))?;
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
        is_english: set.language() == "en",
    })
}
