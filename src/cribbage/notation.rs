//! Reads cards as people type them: `5H 10d, js`, `5♥`, `5 5 J K` or `5h5dJs`.

use super::{Card, CardError, Rank, Suit};
use crate::text::excerpt;

/// Each card in the text, and an error for each word that is not one.
pub fn cards(text: &str) -> Vec<Result<Card, CardError>> {
    let mut cards = Vec::new();
    for word in words(text) {
        read_word(word, &mut cards);
    }
    cards
}

pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || ",;.-–/+|".contains(c)).filter(|word| !word.is_empty())
}

/// Adds the cards of one word to `cards`. A suit alone completes the rank before it, as in `5 ♥`.
pub(super) fn read_word(word: &str, cards: &mut Vec<Result<Card, CardError>>) {
    // Phones follow a suit symbol with a selector that picks its emoji form.
    let chars: Vec<char> = word
        .chars()
        .filter(|c| !matches!(c, '\u{fe0e}' | '\u{fe0f}'))
        .map(|c| c.to_ascii_uppercase())
        .collect();
    if let [only] = chars[..]
        && let Some(suit) = suit(only)
        && let Some(Ok(last)) = cards.last_mut()
        && last.suit().is_none()
    {
        *last = Card::new(last.rank(), suit);
    } else if let Some(read) = joined_cards(&chars) {
        cards.extend(read.into_iter().map(Ok));
    } else {
        cards.push(Err(CardError::Unreadable(excerpt(word))));
    }
}

fn joined_cards(mut chars: &[char]) -> Option<Vec<Card>> {
    let mut cards = Vec::new();
    loop {
        let (rank, rest) = match chars {
            [] => return Some(cards),
            ['1', '0', rest @ ..] => (Rank::Ten, rest),
            [code, rest @ ..] => (Rank::ALL.into_iter().find(|rank| rank.code() == *code)?, rest),
        };
        let suit = rest.first().and_then(|&c| suit(c));
        cards.push(suit.map_or(rank.into(), |suit| Card::new(rank, suit)));
        chars = &rest[usize::from(suit.is_some())..];
    }
}

fn suit(c: char) -> Option<Suit> {
    match c {
        'C' | '♣' | '♧' => Some(Suit::Clubs),
        'D' | '♦' | '♢' => Some(Suit::Diamonds),
        'H' | '♥' | '♡' | '❤' => Some(Suit::Hearts),
        'S' | '♠' | '♤' => Some(Suit::Spades),
        _ => None,
    }
}
