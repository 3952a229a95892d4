//! A stage as a PNG, for messages and for blogs that allow no frames.

use leptos::prelude::*;

use super::{Copied, CopyButton};
use crate::ui::browser::{files, share_sheet, task::spawn};
use crate::ui::chart::Picture;
use crate::ui::state::App;
use crate::ui::widgets::{Binding, Block, Button, Look, Text, TextArea, Toast, When};

#[component]
pub fn PicturePanel(picture: Signal<Option<Picture>>) -> impl IntoView {
    move || match picture.get() {
        Some(picture) => view! { <Painted picture /> }.into_any(),
        None => view! { <Text class="hint" text=t!(there_nothing_to_picture) /> }.into_any(),
    }
}

#[component]
fn Painted(picture: Picture) -> impl IntoView {
    let toast = expect_context::<Toast>();
    let Picture { png, title, alt } = picture;
    let alt = RwSignal::new(alt);
    let file = StoredValue::new_local(files::png(&png, &title));
    let can_be_sent = file.read_value().as_ref().is_some_and(share_sheet::takes);

    let send = move || {
        let Some(opened) = file.read_value().as_ref().map(share_sheet::open_with) else {
            return;
        };
        spawn(async move {
            if !opened.await {
                toast.say(t!(could_not_sent_from_here));
            }
        });
    };
    // A blog's sandbox may stop the download, and does not tell us.
    let saved = match App::get().embedded {
        true => t!(look_in_your_downloads_if),
        false => t!(look_in_your_downloads),
    };
    let download = {
        let png = png.clone();
        move || {
            files::download(&png, &title, "png");
            toast.say(saved);
        }
    };

    view! {
        <img class="picture" src=png alt=alt />
        <Block class="buttons">
            <When is=can_be_sent>
                <Button label=t!(send_the_picture) look=Look::Primary on_press=send />
            </When>
            <Button label=t!(download_png) on_press=download />
            <CopyButton what=Copied::AltText text=alt />
        </Block>
        <TextArea label=t!(alt_text) read_only=true text=Binding::from(alt) />
    }
}
