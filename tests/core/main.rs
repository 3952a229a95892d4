//! Tests of the core, built as one program so that they link once.
#![allow(clippy::unwrap_used, clippy::panic)]

mod embed;
mod links;
mod show;
mod word;

use proptest::test_runner::{Config, RngSeed};

/// Property tests are seeded, so that a failure can be repeated.
fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(121), failure_persistence: None, ..Config::default() }
}

fn link(query: &str) -> tilepeg::link::Link {
    tilepeg::link::Address::parse(query).link
}

/// The notices about input that was ignored.
fn ignored(notices: &tilepeg::link::Notices) -> Vec<&str> {
    notices.iter().filter(|notice| notice.ignores_input).map(|notice| notice.text.as_str()).collect()
}
