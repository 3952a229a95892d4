//! A score as a player types it.

use crate::text::excerpt;

/// The most that a typed score can be.
pub(crate) const MAX_TYPED: u32 = 9999;

/// Text that is not a score.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ScoreError(pub(crate) String);

/// Reads `24`, `-10`, or `12 + 8`. `None` if nothing is typed.
pub fn read_points(text: &str) -> Result<Option<i32>, ScoreError> {
    let not_a_score = || ScoreError(excerpt(text));
    let with_plain_minus = text.replace(['−', '–', '—'], "-");
    let terms = with_plain_minus.split('+').map(str::trim);

    let mut total = None;
    for term in terms.filter(|term| !term.is_empty()) {
        let term: i32 = term.parse().map_err(|_| not_a_score())?;
        let sum = term.saturating_add(total.unwrap_or(0));
        if sum.unsigned_abs() > MAX_TYPED {
            return Err(not_a_score());
        }
        total = Some(sum);
    }
    Ok(total)
}
