//! The text behind a control.

use leptos::prelude::*;
use tilepeg::link::{Key, Link};

/// Where a control keeps its text: in a link's parameter, or in a signal of its own.
#[derive(Clone, Copy)]
pub enum Value {
    Param(RwSignal<Link>, Key),
}

impl Value {
    pub fn get(self) -> String {
        match self {
            Self::Param(link, key) => link.with(|link| link.get(key).to_owned()),
        }
    }

    pub fn set(self, text: &str) {
        match self {
            Self::Param(link, key) => link.write().set(key, text),
        }
    }
}
