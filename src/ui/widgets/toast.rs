//! A passing message about what has just happened.

use std::sync::Arc;
use std::time::Duration;

use leptos::prelude::*;

use super::{Button, Text, When};

const TO_READ: Duration = Duration::from_secs(4);
const TO_THINK: Duration = Duration::from_secs(12);

/// A plain closure, since it may outlast the component that offered it.
type Undo = Arc<dyn Fn() + Send + Sync>;

/// The message on show, as context.
#[derive(Clone, Copy, Default)]
pub struct Toast {
    text: RwSignal<String>,
    is_refusal: RwSignal<bool>,
    undo: RwSignal<Option<Undo>>,
    timer: StoredValue<Option<TimeoutHandle>>,
}

impl Toast {
    pub fn say(self, text: &str) {
        self.show(text, None, TO_READ);
    }

    /// Says why something was not done, wherever the page is scrolled to.
    pub fn refuse(self, reason: &str) {
        self.show(reason, None, TO_THINK);
        self.is_refusal.set(true);
    }

    /// For a change that the view's own Undo does not reach.
    pub fn say_with_undo(self, text: &str, undo: impl Fn() + Send + Sync + 'static) {
        self.show(text, Some(Arc::new(undo)), TO_THINK);
    }

    pub fn dismiss(self) {
        self.text.set(String::new());
        self.is_refusal.set(false);
        self.undo.set(None);
    }

    fn show(self, text: &str, undo: Option<Undo>, time: Duration) {
        self.text.set(text.to_owned());
        self.is_refusal.set(false);
        self.undo.set(undo);

        if let Some(earlier) = self.timer.get_value() {
            earlier.clear();
        }
        self.timer
            .set_value(set_timeout_with_handle(move || self.dismiss(), time).ok());
    }
}

#[component]
pub fn Toasts() -> AnyView {
    let toast = expect_context::<Toast>();
    let undo = move || {
        let undo = toast.undo.get_untracked();
        toast.dismiss();
        if let Some(undo) = undo {
            undo();
        }
    };

    view! {
        <div
            class=move || if toast.text.read().is_empty() { "toast" } else { "toast shown" }
            role="status"
            data-testid=move || toast.is_refusal.get().then_some("notice")
        >
            <Text text=toast.text />
            <When is=move || toast.undo.read().is_some()>
                <Button label=t!(undo) on_press=undo />
            </When>
        </div>
    }
    .into_any()
}
