//! What only the project's own page and command line need. It may change in any release.

pub use crate::scrabble::real_plays::Standing;
pub use crate::table::history::History;

pub mod backup {
    pub use crate::formats::backup::whole::Backup;
    pub use crate::formats::backup::words::{
        Shelved, Words, is_players_own, list_key, my_words_key,
    };
}

pub mod calculator {
    pub use crate::calculator::*;
}

pub mod cribbage {
    pub use crate::cribbage::call::Call;
    pub use crate::cribbage::census::Rarity;
    pub mod tables {
        pub use crate::cribbage::coach::tables::*;
    }

    pub mod why {
        pub use crate::cribbage::coach::why::*;
    }
    pub use crate::cribbage::crib_odds::ThrowWeights;
    pub use crate::cribbage::discard::throws_against;
    pub use crate::cribbage::game::amend::{
        Written, end_of_last_deal, entry_for, lead_after_go, muggins_caller, play_is_over,
        take_back,
    };
    pub use crate::cribbage::game::chances::{PresentChance, present_chance};
    pub use crate::cribbage::notation::cards as read_cards;
    pub use crate::cribbage::tally::{Part, Tally};
    pub use crate::cribbage::turns::Player;
}

pub mod link {
    pub use crate::formats::cgp::Cgp;
    pub use crate::formats::link::*;
}

pub mod list {
    pub use crate::formats::list::*;
}

pub mod profile {
    pub use crate::formats::profile::*;
}

pub mod records {
    pub use crate::records::*;
}

pub mod saving {
    pub use crate::formats::save::saving::*;
}

pub mod scrabble {
    pub use crate::formats::gcg::order::in_strict_order;
    pub use crate::scrabble::equity::reason::{Merit, Reason};
    pub use crate::scrabble::finder::advice::Setting;
    pub use crate::scrabble::game::clock::{Clock, Limit, Reading};
    pub use crate::scrabble::game::review::{imported, is_open_to_review};
    pub use crate::scrabble::game::typed_score::{ScoreError, read_points};
    pub use crate::scrabble::notation::typed;
    pub use crate::scrabble::places::{Aim, NoPlace, places};
}

pub mod text {
    pub use crate::text::*;
}

pub mod word_list {
    pub use crate::formats::word_list::packed::unpack;
    pub use crate::formats::word_list::reader::{MAX_BYTES, Reader};
    pub use crate::scrabble::finder::building::{Gathering, graph_bytes};
    pub use crate::scrabble::word_list::{
        ByLength, Check, Hooks, MAX_LENGTH, SortedWords, missing_word,
    };
}
