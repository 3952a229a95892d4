//! The colours and the language.

use leptos::prelude::*;
use tilepeg::formats::link::{Address, Theme};

use crate::ui::browser::{profile, screen::media_matches};
use crate::ui::language::language;
use crate::ui::language::{LANGUAGES, known};
use crate::ui::widgets::{Binding, Choice, Reload, Select};

#[derive(Clone, Copy)]
pub struct Appearance {
    /// The theme that the link asks for. It overrides the player's choice, and is not saved.
    pub linked: RwSignal<Option<Theme>>,
    /// The same for the language.
    pub linked_language: RwSignal<Option<&'static str>>,
    /// The player's choice, or `None` for the system's.
    chosen: RwSignal<Option<Theme>>,
}

impl Appearance {
    pub fn start(address: &Address) -> Self {
        let stored = || Theme::from_id(&profile::get().theme);
        let appearance = Self {
            linked: RwSignal::new(address.theme),
            linked_language: RwSignal::new(known(&address.language)),
            chosen: RwSignal::new(stored()),
        };
        profile::on_restore(move || appearance.chosen.set(stored()));
        let prefers_dark = media_matches("(prefers-color-scheme: dark)");

        Effect::new(move || {
            let system = if prefers_dark.get() {
                Theme::Dark
            } else {
                Theme::Light
            };
            let theme = appearance.fixed().unwrap_or(system);
            if let Some(root) = document().document_element() {
                let _ = root.set_attribute("data-theme", theme.id());
            }
        });
        appearance
    }

    fn fixed(self) -> Option<Theme> {
        self.linked.get().or(self.chosen.get())
    }

    fn choose(self, theme: Option<Theme>) {
        self.linked.set(None);
        self.chosen.set(theme);
        profile::change(|profile| profile.theme = theme.map_or("", Theme::id).to_owned());
    }
}

#[component]
pub fn ThemeChoice(appearance: Appearance) -> impl IntoView {
    let options = vec![
        (None, t!(system)),
        (Some(Theme::Light), t!(light)),
        (Some(Theme::Dark), t!(dark)),
    ];
    let value = Binding::new(
        move || appearance.fixed(),
        move |theme| appearance.choose(theme),
    );

    view! { <Choice label=t!(theme) options value /> }
}

#[component]
pub fn LanguageChoice(appearance: Appearance) -> impl IntoView {
    let Reload(reload) = expect_context();
    let choose = move |tag: &'static str| {
        profile::change(|profile| tag.clone_into(&mut profile.language));
        // Where storage is blocked, only the address can carry the choice over.
        appearance
            .linked_language
            .set(profile::is_unsaved().then_some(tag));
        request_animation_frame(move || reload.run(()));
    };
    let options = LANGUAGES
        .iter()
        .map(|&(tag, name)| (tag, name.to_owned()))
        .collect();

    view! { <Select label=t!(language_choice) options value=Binding::new(|| language().tag(), choose) /> }
}
