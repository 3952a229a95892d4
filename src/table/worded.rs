//! English that the library lends out, which is made only if someone asks for it.

use std::sync::OnceLock;

/// It follows from the rest of its owner, so it has no say in whether two are equal.
#[derive(Clone, Debug, Default)]
pub(crate) struct Worded<T>(OnceLock<Box<T>>);

impl<T> Worded<T> {
    pub fn get(&self, word: impl FnOnce() -> T) -> &T {
        self.0.get_or_init(|| Box::new(word()))
    }
}

impl<T> PartialEq for Worded<T> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl<T> Eq for Worded<T> {}
