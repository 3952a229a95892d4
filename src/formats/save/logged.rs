//! What both kinds of game are stored as.

use serde::{Deserialize, Serialize};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Logged<Setup, Entry> {
    pub setup: Setup,
    pub log: Vec<Entry>,
}
