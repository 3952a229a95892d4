//! Reads cards as people type them: `5H 10d, js`, `5♥`, `1C 0H`, `5 5 J K` or `5h5dJs`.

use super::{Card, CardError, Rank, Suit};
use crate::text::excerpt;

/// Each card in the text, and an error for each word that is not one.
pub fn cards(text: &str) -> Vec<Result<Card, CardError>> {
    let mut cards = Vec::new();
    let words = text.split(|c: char| c.is_whitespace() || ",;.-–/+|".contains(c));
    for word in words.filter(|word| !word.is_empty()) {
        read_word(word, &mut cards);
    }
    cards
}

/// Adds the cards of one word to `cards`. A suit alone completes the rank before it, as in `5 ♥`,
/// unless it is a D, which is the queen of German and French cards.
fn read_word(word: &str, cards: &mut Vec<Result<Card, CardError>>) {
    let chars: Vec<char> = abbreviated(word)
        .chars()
        .filter(|&c| !is_emoji_selector(c))
        .map(|c| c.to_ascii_uppercase())
        .collect();

    if let [only] = chars[..]
        && !word.eq_ignore_ascii_case("d")
        && let Some(suit) = suit(only)
        && let Some(Ok(last)) = cards.last_mut()
        && last.suit().is_none()
    {
        *last = Card::new(last.rank(), suit);
        return;
    }

    match joined_cards(&chars) {
        Some(read) => cards.extend(read.into_iter().map(Ok)),
        None => cards.push(Err(CardError::Unreadable(excerpt(word)))),
    }
}

/// Phones follow a suit symbol with a selector that picks its emoji form.
fn is_emoji_selector(c: char) -> bool {
    matches!(c, '\u{fe0e}' | '\u{fe0f}')
}

/// Shortens the words of "jack of hearts", which would otherwise be read as J, A♣ and K.
fn abbreviated(word: &str) -> &str {
    let names = [
        "ace", "ten", "jack", "queen", "king", "clubs", "diamonds", "hearts", "spades",
    ];
    if names.iter().any(|name| name.eq_ignore_ascii_case(word)) {
        &word[..1]
    } else if word.eq_ignore_ascii_case("of") {
        ""
    } else {
        word
    }
}

/// The cards of a word such as `5h5dJs`, if it holds nothing else.
fn joined_cards(word: &[char]) -> Option<Vec<Card>> {
    let mut cards = Vec::new();
    let mut rest = word;

    while !rest.is_empty() {
        let (rank, after_rank) = leading_rank(rest, word.len() == 1)?;
        match leading_suit(after_rank) {
            Some(suit) => {
                cards.push(Card::new(rank, suit));
                rest = &after_rank[1..];
            }
            None => {
                cards.push(rank.into());
                rest = after_rank;
            }
        }
    }
    Some(cards)
}

/// The rank that `chars` start with, and what follows it. `1` is an ace and `0` a ten only alone
/// or before a suit, so that a queen typed as `12` is refused, not read as two cards.
fn leading_rank(chars: &[char], is_alone: bool) -> Option<(Rank, &[char])> {
    let (&first, rest) = chars.split_first()?;
    let is_whole_rank = is_alone || leading_suit(rest).is_some();

    match (first, rest) {
        ('1', ['0', rest @ ..]) => Some((Rank::Ten, rest)),
        ('1', _) if is_whole_rank => Some((Rank::Ace, rest)),
        ('0', _) if is_whole_rank => Some((Rank::Ten, rest)),
        _ => {
            let rank = Rank::ALL.into_iter().find(|rank| rank.code() == first)?;
            Some((rank, rest))
        }
    }
}

fn leading_suit(chars: &[char]) -> Option<Suit> {
    suit(*chars.first()?)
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
