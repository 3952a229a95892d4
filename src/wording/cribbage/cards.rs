//! Cards, players and games by name.

use crate::cribbage::call::Call;
use crate::cribbage::turns::Player;
use crate::cribbage::{Card, CardError, Rank, Rules, ScoreError, Suit};
use crate::say;
use crate::text::join;
use crate::wording::{Language, Say};

display_in_english!(CardError, Player, ScoreError);

const PIPS: [&str; 10] = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10"];

impl Language {
    pub fn rank_label(self, rank: Rank) -> &'static str {
        let language = self;
        match rank {
            Rank::Ace => say!(language, ace_label),
            Rank::Jack => say!(language, jack_label),
            Rank::Queen => say!(language, queen_label),
            Rank::King => say!(language, king_label),
            number => PIPS[number as usize],
        }
    }

    pub fn rank_name(self, rank: Rank) -> &'static str {
        let language = self;
        match rank {
            Rank::Ace => say!(language, ace),
            Rank::Jack => say!(language, jack),
            Rank::Queen => say!(language, queen),
            Rank::King => say!(language, king),
            number => PIPS[number as usize],
        }
    }

    pub fn suit_name(self, suit: Suit) -> &'static str {
        let language = self;
        match suit {
            Suit::Clubs => say!(language, clubs),
            Suit::Diamonds => say!(language, diamonds),
            Suit::Hearts => say!(language, hearts),
            Suit::Spades => say!(language, spades),
        }
    }

    /// `10♦`.
    pub fn label(self, card: Card) -> String {
        let mut label = self.rank_label(card.rank()).to_owned();
        label.extend(card.suit().map(Suit::symbol));
        label
    }

    pub fn labels(self, cards: &[Card]) -> String {
        join(cards.iter().map(|&card| self.label(card)), " ")
    }

    pub fn game_name(self, rules: Rules) -> &'static str {
        let language = self;
        match rules.is_usual() {
            true => say!(language, six_card),
            false => say!(language, five_card),
        }
    }

    /// The same, unless it goes without saying.
    pub fn unusual_game(self, rules: Rules) -> Option<&'static str> {
        (!rules.is_usual()).then(|| self.game_name(rules))
    }
}

impl Rank {
    /// The rank as a card's corner shows it.
    pub fn label(self) -> &'static str {
        Language::english().rank_label(self)
    }

    /// The rank as people say it: "ace" or "7".
    pub fn name(self) -> &'static str {
        Language::english().rank_name(self)
    }
}

impl Suit {
    /// The suit as people say it: "hearts".
    pub fn name(self) -> &'static str {
        Language::english().suit_name(self)
    }
}

impl Card {
    /// The card as people read it: `10♦`.
    pub fn label(self) -> String {
        Language::english().label(self)
    }

    /// The card as people say it: "jack of hearts".
    pub fn name(self) -> String {
        self.say(Language::english())
    }
}

impl Say for Card {
    fn say(&self, language: Language) -> String {
        let rank = language.rank_name(self.rank());
        match self.suit() {
            Some(suit) => say!(language, card_name, rank, suit = language.suit_name(suit)),
            None => rank.to_owned(),
        }
    }
}

impl Say for Call {
    fn say(&self, language: Language) -> String {
        match *self {
            Self::Card(card) => language.label(card),
            Self::Go => say!(language, peg_go).into(),
        }
    }
}

impl Say for Player {
    fn say(&self, language: Language) -> String {
        match self {
            Self::Pone => say!(language, pone).into(),
            Self::Dealer => say!(language, dealer).into(),
        }
    }
}

impl Say for CardError {
    fn say(&self, language: Language) -> String {
        match self {
            Self::Unreadable(text) => say!(language, not_a_card, text),
            Self::Duplicate(card) => say!(language, card_twice, code = card.to_string()),
            Self::FifthOfRank(rank) => {
                say!(language, fifth_of_rank, rank = language.rank_name(*rank))
            }
            Self::TooMany(card) => say!(language, card_too_many, code = card.to_string()),
            Self::NoSuit(rank) => say!(language, card_needs_suit, rank = language.rank_name(*rank)),
            Self::NotSix(cards) => say!(language, deal_not_six, cards),
            Self::NotFive(cards) => say!(language, deal_not_five, cards),
        }
    }
}

impl Say for ScoreError {
    fn say(&self, language: Language) -> String {
        let Self { score, target } = self;
        say!(
            language,
            score_past_target,
            target,
            score,
            most = target - 1
        )
    }
}
