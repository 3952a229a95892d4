//! What fills a gap in a message.

use std::fmt::Display;

use super::Say;
use crate::scrabble::{Letter, Square};

#[derive(Clone, Copy)]
pub enum Figure<'a> {
    Number(i64),
    Text(&'a str),
    /// The same in every language.
    Shown(&'a dyn Display),
    Said(&'a dyn Say),
}

pub trait AsFigure {
    fn as_figure(&self) -> Figure<'_>;
}

macro_rules! figures {
    ($($type:ty),+: $value:ident => $figure:expr) => {$(
        impl AsFigure for $type {
            #[inline]
            fn as_figure(&self) -> Figure<'_> {
                let $value = self;
                $figure
            }
        }
    )+};
}

figures!(u8, u16, u32, i32: number => Figure::Number(i64::from(*number)));
figures!(i64: number => Figure::Number(*number));
figures!(u64, usize: number => Figure::Number(*number as i64));
figures!(str: text => Figure::Text(text));
figures!(char, Letter, Square: symbol => Figure::Shown(symbol));

impl<T: Say> AsFigure for T {
    fn as_figure(&self) -> Figure<'_> {
        Figure::Said(self)
    }
}
