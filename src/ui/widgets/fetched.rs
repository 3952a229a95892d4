//! Parts: code that a release build moves to a file of its own, which is fetched when it is shown.

use std::pin::Pin;
use std::time::Duration;

use leptos::prelude::*;
use leptos::wasm_split::SplitLoaderError;

use super::{Block, Button, Look, Text, When};
use crate::ui::browser::task::spawn;

/// How long a part may take before Reload is offered.
const PATIENCE: Duration = Duration::from_secs(6);

/// What builds a part, once its code has arrived.
type Builder = std::sync::Arc<dyn Fn() -> AnyView + Send + Sync>;
pub type Arrival = Result<Builder, SplitLoaderError>;
pub type Fetch = Pin<Box<dyn Future<Output = Arrival>>>;

/// Defines `fn $name(…) -> Fetch`. A debug build is not split, so that Trunk alone can make it.
macro_rules! part {
    ($name:ident($($prop:ident: $type:ty),*) => $view:expr) => {
        fn $name($($prop: $type),*) -> $crate::ui::widgets::Fetch {
            #[cfg(not(debug_assertions))]
            #[leptos::wasm_split::wasm_split($name, wasm_split_path = leptos::wasm_split, fallible)]
            fn $name($($prop: $type),*) -> $crate::ui::widgets::Arrival {
                Ok(std::sync::Arc::new(move || $view.into_any()))
            }

            #[cfg(debug_assertions)]
            async fn $name($($prop: $type),*) -> $crate::ui::widgets::Arrival {
                Ok(std::sync::Arc::new(move || $view.into_any()))
            }

            Box::pin($name($($prop),*))
        }
    };
}
pub(crate) use part;

/// Reloads the page, once that would lose nothing. It is context.
#[derive(Clone, Copy)]
pub struct Reload(pub Callback<()>);

#[derive(Clone)]
enum Progress {
    Fetching,
    Failed,
    Arrived(Builder),
}

#[component]
pub fn Fetched(#[prop(into)] part: Callback<(), Fetch>) -> impl IntoView {
    let progress = RwSignal::new(Progress::Fetching);
    let fetch = Callback::new(move |()| {
        progress.set(Progress::Fetching);
        let arrival = part.run(());
        spawn(async move {
            progress.try_set(arrival.await.map_or(Progress::Failed, Progress::Arrived));
        });
    });
    fetch.run(());

    move || match progress.get() {
        Progress::Arrived(build) => build(),
        Progress::Fetching => view! { <Loading /> }.into_any(),
        Progress::Failed => view! { <NotFetched retry=fetch /> }.into_any(),
    }
}

#[component]
fn Loading() -> impl IntoView {
    let Reload(reload) = expect_context();
    let is_stalled = RwSignal::new(false);
    set_timeout(move || _ = is_stalled.try_set(true), PATIENCE);

    view! {
        <div class="fetching felt stack" role="status">
            <Text text=move || if is_stalled.get() { t!(this_is_taking_long) } else { t!(loading) } />
            <When is=is_stalled><Button label=t!(reload) look=Look::Primary on_press=reload /></When>
        </div>
    }
}

#[component]
fn NotFetched(retry: Callback<()>) -> impl IntoView {
    let Reload(reload) = expect_context();

    view! {
        <Block class="fetching felt stack">
            <Text text=t!(could_not_fetched_there) />
            <Block class="buttons">
                <Button label=t!(try_again) on_press=retry />
                <Button label=t!(reload) look=Look::Primary on_press=reload />
            </Block>
        </Block>
    }
}
