//! A sheet over the view.

use leptos::ev::MouseEvent;
use leptos::html;
use leptos::prelude::*;

use super::{Binding, Block, Button, Heading, Icon, Toasts, When};

/// The dialogs that are open, oldest first, as context. Back closes them.
#[derive(Clone, Copy, Default)]
pub struct OpenDialogs(RwSignal<Vec<StoredValue<Binding<bool>>>>);

impl OpenDialogs {
    pub fn any(self) -> bool {
        !self.0.read().is_empty()
    }

    pub fn close_all(self) {
        for open in self.0.get_untracked() {
            open.get_value().set(false);
        }
    }
}

/// Its children are built when it opens, and dropped when it closes.
#[component]
pub fn Dialog(
    #[prop(into)] title: Signal<String>,
    #[prop(into)] open: Binding<bool>,
    children: ChildrenFn,
) -> impl IntoView {
    let children = StoredValue::new(children);

    view! {
        <When is=move || open.get()>
            <Modal title open>{children.read_value()()}</Modal>
        </When>
    }
}

#[component]
fn Modal(title: Signal<String>, open: Binding<bool>, children: Children) -> AnyView {
    let dialog = NodeRef::<html::Dialog>::new();
    dialog.on_load(|dialog| {
        let _ = dialog.show_modal();
    });

    let OpenDialogs(all) = expect_context();
    let entry = StoredValue::new(open);
    all.write().push(entry);
    on_cleanup(move || {
        all.update(|all| all.retain(|&other| other != entry));
        // Closing it, as removing it would not, gives the focus back to the control that opened it.
        if let Some(dialog) = dialog.try_get_untracked().flatten() {
            dialog.close();
        }
    });

    let close = move || open.set(false);
    // A file's chooser sends this event too, and it bubbles.
    let cancel = move |event: web_sys::Event| {
        if event.target() == event.current_target() {
            // It is for the owner to close it, who may have a reason not to.
            event.prevent_default();
            close();
        }
    };
    // A selection that is dragged out of a field also ends as a click on the backdrop.
    let began_on_backdrop = StoredValue::new(false);
    let is_on_backdrop = |event: MouseEvent| event.target() == event.current_target();
    let close_from_backdrop = move |event| {
        if is_on_backdrop(event) && began_on_backdrop.get_value() {
            close();
        }
    };

    view! {
        <dialog
            class="dialog"
            node_ref=dialog
            aria-label=title
            on:cancel=cancel
            on:mousedown=move |event| began_on_backdrop.set_value(is_on_backdrop(event))
            on:click=close_from_backdrop
        >
            <Block class="dialog-body stack">
                <Block class="dialog-title">
                    <Heading text=title />
                    <Button icon=Icon::Close name=t!(close) class="square" on_press=close />
                </Block>
                {children()}
            </Block>
            // A modal dialog covers all else, so messages move inside it.
            <Toasts />
        </dialog>
    }
    .into_any()
}
