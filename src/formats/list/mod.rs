//! Lists of words, as plain text or as a table with premiums. docs/lists.md says what is read.
//!
//! `entries` reads a list, by `lines` or as a `table` under a `header`. `scorer` scores the entries,
//! and `results` and `sheet` hold and write the rows.

mod columns;
mod entries;
mod header;
mod line;
mod lines;
mod notice;
mod options;
mod records;
mod results;
mod scorer;
mod sheet;
mod table;
mod top;

pub use columns::{Column, Heading, column_name};
pub(super) use entries::Entries;
pub use entries::ListError;
pub use line::{Clutter, Stray};
pub use notice::Notice;
pub use options::{Header, Options, Switches, Take};
pub use results::{Order, Results};
pub use scorer::{Fault, Note, Row, Scorer};
pub use sheet::{Columns, Sheet};
pub use table::Doubt;
