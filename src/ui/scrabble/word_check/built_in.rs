//! The word lists that come with the page.

use std::collections::BTreeSet;

use sha2::{Digest, Sha256};
use tilepeg::formats::word_list::Options;
use tilepeg::formats::word_list::packed::unpack;
use tilepeg::scrabble::TileSet;

use crate::ui::browser::download::{self, Failure};
use crate::ui::browser::long_text;
use crate::ui::browser::word_shelf::{self, ListId};
use tilepeg::wording::{Language, Say};

macro_rules! built_in {
    ($($language:literal),+) => { [$(BuiltIn {
        language: $language,
        version: include_str!(concat!("../built_in_words/", $language, "/version.txt")).trim_ascii(),
        slurs: include_str!(concat!("../built_in_words/", $language, "/slurs.txt")),
    }),+] };
}

pub const LISTS: [BuiltIn; 4] = built_in!["en", "de", "fr", "es"];

/// The build fails unless its version and its slurs agree with its words.
#[derive(Clone, Copy)]
pub struct BuiltIn {
    pub language: &'static str,
    /// The start of the list's SHA-256 digest.
    pub version: &'static str,
    slurs: &'static str,
}

/// How far the list has got, since the page was opened.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Download {
    #[default]
    NotAsked,
    Fetching {
        bytes: usize,
    },
    Filing {
        percent: u64,
    },
    Done,
    Failed(FetchError),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FetchError {
    Connection,
    Missing,
    Refused(u16),
    Damaged,
}

impl Say for FetchError {
    fn say(&self, _: Language) -> String {
        match self {
            Self::Connection => t!(list_not_fetched).into(),
            Self::Missing => t!(list_missing).into(),
            Self::Refused(status) => t!(list_refused, status),
            Self::Damaged => t!(list_damaged).into(),
        }
    }
}

impl From<Failure> for FetchError {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Connection => Self::Connection,
            Failure::Status(404) => Self::Missing,
            Failure::Status(status) => Self::Refused(status),
        }
    }
}

/// The words that are never offered, though checked or played they count as listed. A list of the
/// player's own has none: it is theirs to judge.
pub fn slurs_in(list: &ListId) -> BTreeSet<&'static str> {
    let built_in = LISTS.iter().filter(|each| each.id() == *list);
    let lines = built_in
        .flat_map(|each| each.slurs.lines())
        .filter(|line| !line.starts_with('#'));
    lines.flat_map(str::split_whitespace).collect()
}

impl BuiltIn {
    pub fn of(set: &TileSet) -> Option<Self> {
        LISTS
            .into_iter()
            .find(|list| list.language == set.language())
    }

    pub fn id(self) -> ListId {
        ListId::built_in(self.language)
    }

    /// Fetches the list and stores it, with its version for a name.
    pub async fn fetch(self, report: &dyn Fn(Download)) -> Result<(), FetchError> {
        // The version keeps a cache from answering with an earlier list.
        let address = format!(
            "words/{}-packed.txt?version={}",
            self.language, self.version
        );
        let text = download::text(&address, &|bytes| report(Download::Fetching { bytes })).await?;
        let text = unpack(&long_text::copy(&text).await);

        // Some hosts answer 200 with an error page, or with half a file.
        if !format!("{:x}", Sha256::digest(&text)).starts_with(self.version) {
            return Err(FetchError::Damaged);
        }

        let set = TileSet::by_id(self.language).or(Err(FetchError::Missing))?;
        let filing = |percent| report(Download::Filing { percent });
        let filed = word_shelf::file(&text, &set, Options::default(), &filing).await;
        let (words, _) = filed.or(Err(FetchError::Damaged))?;

        // If it cannot be stored, the next visit fetches it again.
        let _ = self.id().store(self.version, words).await;
        Ok(())
    }
}
