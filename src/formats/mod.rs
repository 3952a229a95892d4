//! Text to typed values, and back.

pub mod backup;
pub(crate) mod cell;
#[doc(hidden)]
pub mod cgp;
pub mod gcg;
#[doc(hidden)]
pub mod link;
#[doc(hidden)]
pub mod list;
#[doc(hidden)]
pub mod profile;
pub mod save;
pub mod word_list;
