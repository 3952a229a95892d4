//! What each release promised still holds. The expected values are what that release gave.
#![allow(clippy::unwrap_used)]

#[cfg(feature = "cli")]
mod commands;
mod games;
mod library;
