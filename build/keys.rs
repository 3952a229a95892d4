//! Writes an item of Rust for each message, so that a wrong key or figure does not compile.

use crate::messages::{Message, Messages};

pub fn source(english: &Messages) -> String {
    english.0.iter().enumerate().map(item).collect()
}

fn item((index, Message { key, figures, .. }): (usize, &Message)) -> String {
    if figures.is_empty() {
        return format!("pub const {key}: Plain = Plain({index});\n");
    }

    let each = |code: fn(&String) -> String| String::from_iter(figures.iter().map(code));
    let fields = each(|name| format!("pub {name}: Figure<'a>, "));
    let values = each(|name| format!("self.{name}, "));
    format!(
        "pub struct {key}<'a> {{ {fields} }}
         impl {key}<'_> {{
             #[inline(always)]
             pub fn said_in(self, language: Language) -> String {{ language.fill({index}, &[{values}]) }}
         }}\n"
    )
}
