//! The controls that place a word: its field, its tiles, its multiplier and its positions.

use leptos::prelude::*;
use leptos::slice;
use tilepeg::calculator::Field;
use tilepeg::calculator::scrabble::{Edit, WordInput, WordReading};
use tilepeg::scrabble::{LetterPremium, Premium, ScoredTile, TileSet};

use super::tiles::TileFace;
use super::tiles::premium_style;
use crate::ui::language::language;
use crate::ui::widgets::{
    Binding, Block, Button, Group, Keys, Look, NoticeList, Repeat, Select, Switch, Text, TextField,
    When,
};

/// Multipliers that are common enough for a button. The board's others are in a drop-down.
const COMMON_MULTIPLIERS: [u32; 5] = [1, 2, 3, 4, 9];

/// A word that is being placed, and its score.
#[derive(Clone, Copy)]
pub struct Placing {
    pub input: RwSignal<WordInput>,
    pub set: Signal<TileSet>,
    pub reading: Memo<WordReading>,
    /// The index of the tile, and of the bar, that stands out.
    pub lit: RwSignal<Option<usize>>,
}

impl Placing {
    pub fn new(input: RwSignal<WordInput>, set: Signal<TileSet>) -> Self {
        Self {
            input,
            set,
            reading: Memo::new(move |_| input.read().score(&set.read())),
            lit: RwSignal::new(None),
        }
    }

    pub fn has_word(self) -> bool {
        self.reading.read().has_word()
    }

    pub fn word(self) -> String {
        self.input.read().word.clone()
    }

    pub fn retype(self, edit: Edit) {
        self.input.write().retype(edit, &self.set.read_untracked());
        self.lit.set(None);
    }
}

#[component]
pub fn FieldNotices(placing: Placing, field: Field) -> impl IntoView {
    view! { <NoticeList notices=move || placing.reading.read().notices.about(field) /> }
}

/// The word's tiles in one row. A tap moves one on to its next premium, or makes it a blank.
#[component]
pub fn TileRow(placing: Placing, #[prop(optional)] children: Option<Children>) -> impl IntoView {
    view! {
        <Group class="tile-row" label=t!(tiles)>
            <Repeat
                count=move || placing.reading.read().score.tiles().len()
                row=move |index| view! { <PlacedTile placing index /> }.into_any()
            />
            {children.map(|children| children())}
        </Group>
    }
}

#[component]
fn PlacedTile(placing: Placing, index: usize) -> impl IntoView {
    let tile_now = move || placing.reading.read().score.tiles().get(index).copied();
    let first = untrack(tile_now)?;
    let scored = Memo::new(move |_| tile_now().unwrap_or(first));
    let premium = move || scored.get().premium().map(Premium::Letter);
    let position = index + 1;

    let class = move || {
        let lit = if placing.lit.get() == Some(index) {
            "lit"
        } else {
            ""
        };
        format!("placed {} {lit}", premium().map_or("", premium_style))
    };
    let mark = move || {
        premium().map_or(position.to_string(), |premium| {
            language().premium(premium).0.to_owned()
        })
    };
    let cycle = move || {
        placing
            .input
            .write()
            .cycle_tile(position, &placing.set.read_untracked());
        placing.lit.set(Some(index));
    };

    Some(view! {
        <Button look=Look::Bare class name=move || spoken(position, scored.get()) repeats=true on_press=cycle>
            <TileFace tile=move || scored.get().tile() />
            <Text class="mark" text=mark />
        </Button>
    })
}

fn spoken(position: usize, scored: ScoredTile) -> String {
    let tile = scored.tile();
    let worth = if tile.is_blank() {
        t!(square_blank).to_owned()
    } else {
        t!(worth_value, value = tile.value())
    };
    let square = scored.premium().map_or(t!(plain_square), |premium| {
        language().premium(Premium::Letter(premium)).1
    });
    t!(
        tile_position_letter_worth,
        position,
        worth,
        square,
        letter = tile.letter()
    )
}

/// The word multiplier and the bingo.
#[component]
pub fn WordPremiums(placing: Placing) -> AnyView {
    let input = placing.input;
    let times = Binding::from(slice!(input.times));
    let button = move |product: u32| {
        view! {
            <Button
                label=format!("×{product}")
                pressed=move || times.get() == product
                on_press=move || times.set(product)
            />
        }
    };

    view! {
        <Group class="word-premiums" label=t!(word_multiplier)>
            {COMMON_MULTIPLIERS.into_iter().map(button).collect_view()}
            <Switch label=t!(bingo) on=slice!(input.bingo) />
        </Group>
        <FieldNotices placing field=Field::Bingo />
    }
    .into_any()
}

/// Every multiplier that the board allows.
#[component]
pub fn AnyMultiplier(placing: Placing) -> AnyView {
    let input = placing.input;
    let products = Memo::new(move |_| {
        let mut products = placing.set.read().layout().word_multipliers();
        // A link may give one that no board has.
        if !products.contains(&input.read().times) {
            products.push(input.read().times);
        }
        products
    });
    let select = move || {
        let options = products
            .get()
            .into_iter()
            .map(|product| (product, format!("×{product}")))
            .collect();
        view! { <Select label=t!(any_multiplier) class="inline" options value=slice!(input.times) /> }
    };

    select.into_any()
}

/// The fields that list premiums and blanks by position.
#[component]
pub fn PositionFields(placing: Placing) -> AnyView {
    let input = placing.input;
    let has_quadruples = move || {
        let on_board = placing.set.read().layout().letter_premiums();
        on_board.contains(&LetterPremium::Quadruple) || !input.read().quadruple_letters.0.is_empty()
    };

    view! {
        <Block class="fields">
            <TextField label=t!(double_letter_field) keys=Keys::Numbers text=slice!(input.double_letters.0) />
            <TextField label=t!(triple_letter_field) keys=Keys::Numbers text=slice!(input.triple_letters.0) />
            <When is=has_quadruples>
                <TextField label=t!(quadruple) keys=Keys::Numbers text=slice!(input.quadruple_letters.0) />
            </When>
            <TextField label=t!(blanks) keys=Keys::Numbers text=slice!(input.blanks.0) />
        </Block>
        <FieldNotices placing field=Field::Positions />
    }
    .into_any()
}
