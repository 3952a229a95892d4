//! Things to type in, and to pick from.

use leptos::ev::KeyboardEvent;
use leptos::html::{self, Input, Textarea};
use leptos::prelude::*;

use super::{Binding, Editing};

/// The keyboard that a phone shows.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Keys {
    #[default]
    Letters,
    /// Letters, with a capital for each word.
    Name,
    Digits,
    /// Digits, and something to put between them.
    Numbers,
    Address,
}

impl Keys {
    fn input_mode(self) -> &'static str {
        match self {
            Self::Letters | Self::Name => "text",
            Self::Digits => "numeric",
            Self::Numbers => "decimal",
            Self::Address => "url",
        }
    }
}

/// One line of text. It is shown as it is typed: capitals made by a style are wrong for Turkish
/// and for ß, and text written back would upset a keyboard that is composing.
#[component]
pub fn TextField(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] text: Editing,
    /// `unlabelled` leaves the label to screen readers.
    #[prop(optional)]
    class: &'static str,
    #[prop(optional)] placeholder: &'static str,
    #[prop(optional)] keys: Keys,
    #[prop(optional)] max_length: Option<usize>,
    #[prop(optional, into)] on_enter: Option<Callback<()>>,
    #[prop(optional)] test_id: Option<&'static str>,
    #[prop(optional)] node_ref: NodeRef<Input>,
) -> AnyView {
    Effect::new(move || {
        let text = text.text();
        if let Some(input) = node_ref.get().filter(|input| input.value() != text) {
            input.set_value(&text);
        }
    });
    // `view!` does not know this attribute.
    node_ref.on_load(|input| {
        let _ = input.set_attribute("autocorrect", "off");
    });
    let on_key = move |event: KeyboardEvent| {
        if let Some(on_enter) = on_enter.filter(|_| event.key() == "Enter" && !event.is_composing())
        {
            event.prevent_default();
            on_enter.run(());
        }
    };

    view! {
        <label class=format!("field {class}")>
            <span>{label}</span>
            <input
                node_ref=node_ref
                placeholder=placeholder
                inputmode=keys.input_mode()
                maxlength=max_length.map(|length| length.to_string())
                autocapitalize=if keys == Keys::Name { "words" } else { "none" }
                autocomplete="off"
                spellcheck="false"
                data-testid=test_id
                on:beforeinput=move |event| text.before_input(&event)
                on:input=move |event| text.input(&event)
                on:keydown=on_key
            />
        </label>
    }
    .into_any()
}

/// Several lines of text.
#[component]
pub fn TextArea(
    label: &'static str,
    #[prop(into)] text: Editing,
    /// `unlabelled` leaves the label to screen readers.
    #[prop(optional)]
    class: &'static str,
    #[prop(optional)] placeholder: &'static str,
    /// For text that is there to be copied. Focusing it selects it all.
    #[prop(optional)]
    read_only: bool,
    #[prop(optional)] node_ref: NodeRef<Textarea>,
) -> AnyView {
    Effect::new(move || {
        let text = text.text();
        if let Some(area) = node_ref.get().filter(|area| area.value() != text) {
            area.set_value(&text);
        }
    });
    let on_focus = move |_| {
        if let Some(area) = node_ref.get().filter(|_| read_only) {
            area.select();
        }
    };

    view! {
        <label class=format!("field {class}")>
            <span>{label}</span>
            <textarea
                node_ref=node_ref
                placeholder=placeholder
                readonly=read_only
                autocapitalize="none"
                spellcheck="false"
                on:beforeinput=move |event| text.before_input(&event)
                on:input=move |event| text.input(&event)
                on:focus=on_focus
            />
        </label>
    }
    .into_any()
}

/// One of many values, from a drop-down list.
#[component]
pub fn Select<T>(
    label: &'static str,
    #[prop(optional)] class: &'static str,
    options: Vec<(T, String)>,
    #[prop(into)] value: Binding<T>,
) -> impl IntoView
where
    T: Clone + PartialEq + Send + Sync + 'static,
{
    let (values, names): (Vec<T>, Vec<String>) = options.into_iter().unzip();
    let values = StoredValue::new(values);
    let place = Binding::new(
        move || {
            values
                .read_value()
                .iter()
                .position(|each| *each == value.get())
                .unwrap_or(0)
        },
        move |place| {
            if let Some(chosen) = values.with_value(|values| values.get(place).cloned()) {
                value.set(chosen);
            }
        },
    );

    view! { <DropDown label class names place /> }
}

#[component]
fn DropDown(
    label: &'static str,
    class: &'static str,
    names: Vec<String>,
    place: Binding<usize>,
) -> AnyView {
    let options = names
        .into_iter()
        .map(|name| view! { <option>{name}</option> });
    let select = NodeRef::<html::Select>::new();
    // As a property it would be set before the options are there.
    Effect::new(move || {
        if let Some(select) = select.get() {
            select.set_selected_index(place.get() as i32);
        }
    });

    view! {
        <label class=format!("field {class}")>
            <span>{label}</span>
            <select node_ref=select on:change:target=move |event| place.set(event.target().selected_index() as usize)>
                {options.collect_view()}
            </select>
        </label>
    }
    .into_any()
}
