//! State that a view makes when it first opens, and that lasts as long as the page.

use leptos::prelude::*;

#[derive(Clone)]
struct PageOwner(Owner);

/// Makes the current component the one that keeps lasting state.
pub fn keep_lasting_state() {
    provide_context(PageOwner(Owner::current().unwrap_or_default()));
}

/// Runs `make` as if the page did, so that its signals and listeners outlast the caller's view.
pub fn for_the_page<T>(make: impl FnOnce() -> T) -> T {
    expect_context::<PageOwner>().0.with(|| untrack(make))
}

/// The page's one value of this type, which is made when it is first asked for.
pub fn lasting<T: Clone + Send + Sync + 'static>(make: impl FnOnce() -> T) -> T {
    use_context().unwrap_or_else(|| {
        for_the_page(|| {
            let value = make();
            provide_context(value.clone());
            value
        })
    })
}
