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
//! What these pages show keeps working in later releases. Hidden items serve the project's own page
//! and command line, and may change.

pub mod cribbage;
#[doc(hidden)]
pub mod game;
#[doc(hidden)]
pub mod link;
#[doc(hidden)]
pub mod list;
pub mod scrabble;
#[doc(hidden)]
pub mod text;
