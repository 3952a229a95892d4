//! Scores Scrabble and cribbage, and says why. This library is the core of Tile & Peg: it holds every
//! rule, and touches no browser, clock, file or global state.
//!
//! A Scrabble word, with its first tile on a double letter and the word tripled:
//!
//! ```
//! use tilepeg::scrabble::{LetterPremium, Placement, TileSet};
//!
//! let placement = Placement::new().premium(1, LetterPremium::Double).times(3);
//! let score = TileSet::english().score("quiz", &placement)?;
//! assert_eq!(score.total(), 96);
//! assert_eq!(score.to_string(), "(20 + 1 + 1 + 10) × 3 = 96");
//! # Ok::<(), tilepeg::scrabble::WordError>(())
//! ```
//!
//! A cribbage hand:
//!
//! ```
//! use tilepeg::cribbage::{Hand, HandKind, HouseRules};
//!
//! let hand: Hand = "3C 4D 4H 5S 6C".parse()?;
//! let show = hand.show(HandKind::Hand, HouseRules::default());
//! assert_eq!(show.total(), 14);
//! assert_eq!(show.to_string(), "fifteen two, fifteen four, and a double run of four is fourteen");
//! # Ok::<(), tilepeg::cribbage::CardError>(())
//! ```
//!
//! | Module | Holds |
//! |---|---|
//! | [`scrabble`] | Tile sets, words, the board, word lists, and [a game](scrabble::game) |
//! | [`cribbage`] | Hands, pegging, discards, and [a game](cribbage::game) |
//! | [`table`] | The players, seats and score sheet of either game |
//! | [`formats`] | [Game records](formats::gcg), [saved games](formats::save) and backups |
//!
//! What these pages show keeps working in later releases.

#[doc(hidden)]
pub mod calculator;
pub mod cribbage;
pub mod formats;
#[doc(hidden)]
pub mod records;
pub mod scrabble;
pub mod table;
#[doc(hidden)]
pub mod text;
#[doc(hidden)]
pub mod wording;
