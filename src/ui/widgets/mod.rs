//! The controls and blocks that every view is made of.
//!
//! Their props are concrete types, so each is compiled once however often it is used.

mod arrow_keys;
mod binding;
mod buttons;
mod day_label;
mod dialog;
mod disclosure;
mod editing;
mod encoding;
mod fetched;
mod fields;
mod file_button;
mod icon;
mod layout;
mod messages;
mod question;
mod screen;
mod toast;
mod undo;

pub use arrow_keys::ArrowKeys;
pub use binding::Binding;
pub use buttons::{Button, Choice, Look, Switch};
pub use day_label::DayLabel;
pub use dialog::{Dialog, OpenDialogs};
pub use disclosure::Disclosure;
pub use editing::Editing;
pub(crate) use fetched::part;
pub use fetched::{Arrival, Fetch, Fetched, Reload};
pub use fields::{Keys, Select, TextArea, TextField};
pub use file_button::FileButton;
pub use icon::Icon;
pub use layout::{Block, Each, Group, Heading, Repeat, Sideways, Text, When};
pub use messages::{Messages, NoticeList, Tone, notices};
pub use question::{GuessVerdict, Question};
pub use screen::{ActionBar, Answer, Controls, Guide, Screen, Stage};
pub use toast::{Toast, Toasts};
pub use undo::{UndoButtons, Undoing};
