//! Fetches the English list that comes with the page.

use sha2::{Digest, Sha256};
use tilepeg::formats::word_list::Options;
use tilepeg::scrabble::TileSet;
use tilepeg::shell::word_list::unpack;

use crate::ui::browser::download::{self, Failure};
use crate::ui::browser::long_text;
use crate::ui::browser::word_shelf::{self, ListId};

/// The start of the list's SHA-256 digest. The build fails unless it is the right one.
pub const VERSION: &str = include_str!("../built_in_words/version.txt").trim_ascii();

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

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum FetchError {
    #[error("The word list could not be fetched. Its first use needs a connection.")]
    Connection,
    #[error("The English word list is missing from this copy of the page. You can load your own.")]
    Missing,
    #[error("The site could not send the word list just now (error {0}).")]
    Refused(u16),
    #[error("What the site sent is not the whole word list, so it was not kept.")]
    Damaged,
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

/// Fetches the list and stores it, with its version for a name.
pub async fn fetch(report: &dyn Fn(Download)) -> Result<(), FetchError> {
    // The version keeps a cache from answering with an earlier list.
    let address = format!("words/en-packed.txt?version={VERSION}");
    let text = download::text(&address, &|bytes| report(Download::Fetching { bytes })).await?;
    let text = unpack(&long_text::copy(&text).await);

    // Some hosts answer 200 with an error page, or with half a file.
    if !format!("{:x}", Sha256::digest(&text)).starts_with(VERSION) {
        return Err(FetchError::Damaged);
    }

    let filing = |percent| report(Download::Filing { percent });
    let filed = word_shelf::file(&text, &TileSet::english(), Options::default(), &filing).await;
    let (words, _) = filed.or(Err(FetchError::Damaged))?;

    // If it cannot be stored, the next visit fetches it again.
    let _ = ListId::built_in().store(VERSION, words).await;
    Ok(())
}
