//! What a reading has to tell the player.

use super::Remark;

/// The most notices about one field, so that a pasted page of text cannot bury the score.
const MAX_PER_FIELD: usize = 6;

/// The input that a notice is about, and is shown beside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    /// A value in a link or a table, which no control holds.
    Link,
    Word,
    Board,
    Rack,
    Positions,
    Bingo,
    TileRules,
    Cards,
    Claim,
    Scores,
    Hold,
}

/// A message about one field.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub field: Field,
    pub remark: Remark,
    /// Whether input was ignored or refused. If not, this is a remark on a full score.
    pub ignores_input: bool,
}

/// The messages about one calculator's inputs.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notices(Vec<Notice>);

impl Notices {
    pub fn iter(&self) -> impl Iterator<Item = &Notice> {
        self.0.iter()
    }

    /// Those about one field.
    pub fn about(&self, field: Field) -> Self {
        Self(
            self.iter()
                .filter(|notice| notice.field == field)
                .cloned()
                .collect(),
        )
    }

    /// Notes that input was ignored or refused.
    pub fn ignored(&mut self, field: Field, remark: impl Into<Remark>) {
        self.add(Notice {
            field,
            remark: remark.into(),
            ignores_input: true,
        });
    }

    pub fn remark(&mut self, field: Field, remark: impl Into<Remark>) {
        self.add(Notice {
            field,
            remark: remark.into(),
            ignores_input: false,
        });
    }

    pub fn extend(&mut self, more: Self) {
        for notice in more.0 {
            self.add(notice);
        }
    }

    fn add(&mut self, mut notice: Notice) {
        let earlier = self
            .iter()
            .filter(|earlier| earlier.field == notice.field)
            .count();
        if earlier > MAX_PER_FIELD || self.0.contains(&notice) {
            return;
        }

        if earlier == MAX_PER_FIELD {
            notice.remark = Remark::AndMore;
        }
        self.0.push(notice);
    }
}
