//! What is wrong with a position or a rack, and what had to be assumed of them.

use super::accents_remark;
use crate::calculator::{Field, Notices, Remark};
use crate::scrabble::{Board, MIDDLE_DOT, RACK_SIZE, Rack, TileSet};

/// What may stand between the tiles of a rack, or for a blank.
const USUAL_MARKS: &str = ",;/-[]\"*_";

/// Why no game could have led to this position.
pub(super) fn position_remark(board: &Board) -> Option<Remark> {
    let cut_off = board.cut_off();
    let first = cut_off.first()?;

    Some(match board.tile(board.centre()) {
        None => Remark::EmptyCentre,
        Some(_) => Remark::CutOff {
            tiles: cut_off.len(),
            first: *first,
        },
    })
}

/// How `text` came to be read as `rack`, where its owner may have meant otherwise.
pub(super) fn rack_notices(set: &TileSet, text: &str, rack: &Rack) -> Notices {
    let mut notices = Notices::default();
    if let Some(remark) = accents_remark(set, text) {
        notices.remark(Field::Rack, remark);
    }
    if rack.len() == RACK_SIZE {
        return notices;
    }

    let marks = set.spell(text, RACK_SIZE).unwrap_or_default().marks;
    if let Some(mark) = marks.chars().find(|&mark| !USUAL_MARKS.contains(mark)) {
        let mark = if mark == MIDDLE_DOT { '.' } else { mark };
        notices.remark(Field::Rack, Remark::MarkLeftOut(mark));
    }

    let mut letters = rack.tiles().iter().map(|tile| tile.letter());
    let long = letters.find(|letter| letter.chars().count() == 2 && !text.contains('['));
    if let Some(long) = long {
        notices.remark(Field::Rack, Remark::ReadAsOneTile(long.to_owned()));
    }
    notices
}

/// The first tile of which there are too many, and the field to blame.
pub(super) fn shortage(set: &TileSet, board: &Board, rack: &Rack) -> Option<(Field, Remark)> {
    let first = |tiles: &[_]| {
        let mut notices = Vec::new();
        set.check_tiles(tiles, &mut notices);
        notices.into_iter().next()
    };

    let mut tiles = board.tiles();
    if let Some(notice) = first(&tiles) {
        return Some((Field::Board, Remark::ShortOnBoard(notice)));
    }

    let with_board = !tiles.is_empty();
    tiles.extend(rack.tiles());
    first(&tiles).map(|notice| (Field::Rack, Remark::ShortOnRack { notice, with_board }))
}
