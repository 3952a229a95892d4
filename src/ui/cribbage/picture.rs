//! The cribbage calculators' stages, painted for a picture.

use tilepeg::calculator::cribbage::{DiscardReading, HandReading, PeggingReading};
use tilepeg::cribbage::{Card, Suit};
use tilepeg::text::{capitalised, join};
use tilepeg::wording::cribbage::house_rules_in_words;

use super::cards::AS_TEXT;
use crate::ui::chart::{Area, Chart, Easel, Picture};
use crate::ui::language::language;

const WIDEST_CARD: f64 = 200.0;
/// A card's height, as a share of its width.
const CARD_SHAPE: f64 = 1.36;
const STRIP_HEIGHT: f64 = 110.0;
const THROW_HEIGHT: f64 = 68.0;
const BARS_HEIGHT: f64 = 260.0;

pub fn hand_picture(reading: &HandReading, chart: &Chart) -> Option<Picture> {
    let mut easel = Easel::new()?;
    let slots = reading.slots();
    cards(&mut easel, &slots, &[slots.len() - 1]);

    if reading.is_asking() {
        easel.answer("", &reading.summary(language()));
    } else {
        easel.answer(&reading.tally().total().to_string(), &caption(reading));
        let strip = easel.take(Easel::ROOM, STRIP_HEIGHT);
        easel.chart(strip, chart);
        easel.legend(chart);
    }
    easel.finish()
}

/// The cards and their total, then the reason as the stage gives it.
fn caption(reading: &HandReading) -> String {
    let lines = [
        reading
            .summary(language())
            .lines()
            .next()
            .map(str::to_owned),
        Some(capitalised(&reading.tally().name(language()))),
        reading.rarity_in_words(language()),
        language().unusual_game(reading.game).map(str::to_owned),
        house_rules_in_words(reading.rules, language()),
    ];
    join(lines.into_iter().flatten(), "\n")
}

pub fn discard_picture(reading: &DiscardReading, chart: &Chart) -> Option<Picture> {
    let mut easel = Easel::new()?;
    let dealt: Vec<_> = reading.cards.iter().copied().map(Some).collect();
    if reading.is_asking() {
        cards(&mut easel, &dealt, &[]);
        easel.answer("", &reading.summary(language()));
        return easel.finish();
    }

    cards(&mut easel, &dealt, &reading.thrown_places());
    easel.answer(
        &language().hundredths(reading.throw()?.net()),
        &reading.summary(language()),
    );
    if let Chart::Bars { bars, .. } = chart {
        let rows = easel.take(Easel::ROOM, THROW_HEIGHT * bars.len() as f64);
        for (index, bar) in bars.iter().enumerate() {
            let name = rows.row(index, bars.len()).part([0.0, 0.18], [0.22, 0.78]);
            easel.label(name, &bar.label, "on-felt");
        }
        easel.chart(rows.part([0.2, 1.0], [0.0, 1.0]), chart);
    }
    easel.legend(chart);
    easel.finish()
}

pub fn pegging_picture(reading: &PeggingReading, chart: &Chart) -> Option<Picture> {
    let mut easel = Easel::new()?;
    easel.answer(
        &reading.pegging.total().to_string(),
        &reading.summary(language()),
    );

    let laid: Vec<_> = reading.steps.iter().map(|step| step.card()).collect();
    let bars = easel.take(row_width(laid.len()), BARS_HEIGHT);
    easel.chart(bars, chart);
    cards(&mut easel, &laid, &[]);
    easel.legend(chart);
    easel.finish()
}

fn row_width(cards: usize) -> f64 {
    Easel::ROOM.min(WIDEST_CARD * cards as f64)
}

/// A row of cards, with a gold rim round those at the `marked` places.
fn cards(easel: &mut Easel, cards: &[Option<Card>], marked: &[usize]) {
    let width = row_width(cards.len());
    let row = easel.take(width, CARD_SHAPE * width / cards.len().max(1) as f64);

    for (index, &held) in cards.iter().enumerate() {
        let place = row.column(index, cards.len());
        let face = place.part([0.06, 0.94], [0.04, 0.96]);
        match held {
            Some(held) if marked.contains(&index) => {
                easel.slab(place.part([0.02, 0.98], [0.01, 0.99]), 0.13, "gold");
                card(easel, face, held);
            }
            Some(held) => card(easel, face, held),
            None => easel.slab(face, 0.1, "felt-well"),
        }
    }
}

fn card(easel: &Easel, face: Area, card: Card) {
    let ink = match card.suit() {
        Some(Suit::Diamonds | Suit::Hearts) => "card-red",
        _ => "on-piece",
    };
    easel.slab(face, 0.1, "card");
    easel.label(
        face.part([0.05, 0.55], [0.07, 0.4]),
        language().rank_label(card.rank()),
        ink,
    );

    if let Some(suit) = card.suit() {
        let symbol = format!("{}{AS_TEXT}", suit.symbol());
        easel.label(face.part([0.32, 0.95], [0.48, 0.92]), &symbol, ink);
    }
}
