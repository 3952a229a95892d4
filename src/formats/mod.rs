//! Text to typed values, and back.

pub mod backup;
pub(crate) mod cell;
#[allow(missing_docs, reason = "only the shells use it")]
pub(crate) mod cgp;
pub mod gcg;
#[allow(missing_docs, reason = "only the shells use it")]
pub(crate) mod link;
#[allow(missing_docs, reason = "only the shells use it")]
pub(crate) mod list;
#[allow(missing_docs, reason = "only the shells use it")]
pub(crate) mod profile;
pub mod save;
pub mod word_list;
