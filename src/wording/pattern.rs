//! A message as the build compiles it.

use serde::{Deserialize, Serialize};

pub type Pattern = Vec<Piece>;

/// A figure goes by its place among those of the English message.
#[derive(Serialize, Deserialize)]
pub enum Piece {
    #[serde(rename = "t")]
    Text(String),
    #[serde(rename = "f")]
    Figure(usize),
    /// A figure with its thousands set apart.
    #[serde(rename = "n")]
    Number(usize),
    /// The variant that a figure names, or else that of its plural form, or else the last.
    #[serde(rename = "c")]
    Choice(usize, Vec<(String, Pattern)>),
}
