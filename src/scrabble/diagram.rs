//! A whole board as text, written as in CGP.

use itertools::Itertools;

use super::notation::stretches;
use super::{Board, Layout, Letter, Square, Tile, TileSet};
use crate::text::{excerpt, join, lines};

/// No board takes this many bytes, however it is spaced.
const MAX_BYTES: usize = 10_000;

/// Why some text is not a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// It has more than 10,000 bytes.
    TooLong,
    /// It has the wrong number of rows.
    #[non_exhaustive]
    Rows {
        /// How many it has.
        rows: usize,
        /// How many the board has.
        size: usize,
    },
    /// A row has the wrong number of squares.
    #[non_exhaustive]
    Squares {
        /// The row, counted from 1.
        row: usize,
        /// How many it has.
        squares: usize,
        /// How many the board has.
        size: usize,
    },
    /// A row has something that is neither tiles of the set nor empty squares.
    #[non_exhaustive]
    NotTiles {
        /// The row, counted from 1.
        row: usize,
        /// What it has.
        text: String,
        /// The set's name.
        set: String,
    },
}

/// A stretch of a row.
enum Stretch {
    Empty(usize),
    Tiles(Vec<Tile>),
}

impl Stretch {
    fn len(&self) -> usize {
        match self {
            Self::Empty(squares) => *squares,
            Self::Tiles(tiles) => tiles.len(),
        }
    }
}

impl TileSet {
    /// Reads a board: its rows from the top, with `/` or a line end between them. No text is the
    /// empty board.
    ///
    /// A number is so many empty squares, and a full stop is one. A lower-case letter is a blank, and
    /// a tile of several letters is in square brackets. What a whole CGP line has after the rows is
    /// left out.
    ///
    /// ```
    /// use tilepeg::scrabble::TileSet;
    ///
    /// let set = TileSet::english();
    /// let text = "15/15/15/15/15/15/15/7CaT5/15/15/15/15/15/15/15";
    /// let board = set.board(text)?;
    /// assert_eq!(board.score(&set.play("8H CATS")?)?.total(), 5);
    /// assert_eq!(set.diagram(&board), text);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn board(&self, text: &str) -> Result<Board, BoardError> {
        if text.len() > MAX_BYTES {
            return Err(BoardError::TooLong);
        }
        let size = self.layout().size();
        let rows = cgp_fields(text).map_or(unquoted(text), |[rows, ..]| rows);
        let rows = lines(rows).flat_map(|line| line.split('/')).map(str::trim);
        let rows: Vec<&str> = rows.filter(|row| !row.is_empty()).collect();
        if ![0, size].contains(&rows.len()) {
            let rows = rows.len();
            return Err(BoardError::Rows { rows, size });
        }

        let mut board = Board::new(self);
        for (index, row) in rows.into_iter().enumerate() {
            let mut column = 0;
            for stretch in self.read_row(index + 1, row)? {
                if let Stretch::Tiles(tiles) = &stretch {
                    for (column, &tile) in (column as i32..).zip(tiles) {
                        board.set(Square::new(index as i32, column), Some(tile));
                    }
                }
                column += stretch.len();
            }
        }
        Ok(board)
    }

    /// Writes a board as [`TileSet::board`] reads it.
    pub fn diagram(&self, board: &Board) -> String {
        let squares: Vec<Option<Tile>> = board.squares().map(|square| board.tile(square)).collect();
        let stretch = |squares: &[Option<Tile>]| match squares {
            [None, ..] => squares.len().to_string(),
            _ => {
                let tiles = squares.iter().flatten().map(|&tile| self.written(tile));
                self.bracketed(&tiles.collect::<Vec<(Letter, String)>>())
            }
        };
        let row = |row: &[Option<Tile>]| {
            let stretches = row.chunk_by(|one, next| one.is_some() == next.is_some());
            join(stretches.map(stretch), "")
        };

        join(squares.chunks(board.size() as usize).map(row), "/")
    }

    /// The stretches of a row that is as long as the board is wide.
    fn read_row(&self, row: usize, text: &str) -> Result<Vec<Stretch>, BoardError> {
        let not_tiles = |text: &str| BoardError::NotTiles {
            row,
            text: excerpt(text),
            set: self.name().to_owned(),
        };

        let mut read = Vec::new();
        for (is_number, characters) in &text.chars().chunk_by(char::is_ascii_digit) {
            let text: String = characters.collect();
            if is_number {
                let squares: u16 = text.parse().map_err(|_| not_tiles(&text))?;
                read.push(Stretch::Empty(squares.into()));
                continue;
            }

            for stretch in stretches(&text) {
                read.push(match stretch {
                    "." => Stretch::Empty(1),
                    _ => Stretch::Tiles(self.tiles_of(stretch, &text).or(Err(not_tiles(&text)))?),
                });
            }
        }

        let squares = read.iter().map(Stretch::len).sum();
        let size = self.layout().size();
        if squares != size {
            return Err(BoardError::Squares { row, squares, size });
        }
        Ok(read)
    }
}

/// The rows of a whole CGP line, the rack of the player to move, and all that follows the rack.
pub(crate) fn cgp_fields(text: &str) -> Option<[&str; 3]> {
    let text = unquoted(text);
    // There may be spaces between the rows too.
    let (before_last, _) = text.match_indices('/').nth(Layout::Standard.size() - 2)?;
    let ends_rows = |&(space, _): &(usize, &str)| {
        space > before_last && !text[..space].trim_end().ends_with('/')
    };
    let (space, _) = text.match_indices(' ').find(ends_rows)?;

    let (rack, rest) = text[space..].split_once('/')?;
    Some([&text[..space], rack.trim(), rest])
}

fn unquoted(text: &str) -> &str {
    let text = text.trim().trim_matches(['"', '“', '”', '\u{feff}', '/']);
    text.strip_prefix("cgp ").unwrap_or(text)
}
