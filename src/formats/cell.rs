//! Users' text in a spreadsheet.

/// An apostrophe makes a spreadsheet take a cell as text. One that expects another delimiter than
/// ours would start a cell after any comma, semicolon, tab or line end, so those are guarded too.
pub fn defused(text: &str) -> String {
    let mut defused = String::with_capacity(text.len());
    let mut may_start_cell = true;
    for c in text.chars() {
        if may_start_cell && matches!(c, '=' | '+' | '-' | '@' | '\t') {
            defused.push('\'');
        }
        defused.push(c);
        may_start_cell =
            matches!(c, ',' | ';' | '\t' | '\n' | '\r') || (may_start_cell && c == '"');
    }
    defused
}
