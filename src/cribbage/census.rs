//! How rare a total is, among all the ways to deal a hand and a starter.

use super::{Hand, HandKind, Rules, Show};

/// How many deals score each total from 0 to 29. The tests count them all again.
type Census = [u32; Show::BEST as usize + 1];

const HANDS: Census = [
    1009008, 99792, 2813796, 505008, 2855676, 697508, 1800268, 751324, 1137236, 361224, 388740,
    51680, 317340, 19656, 90100, 9168, 58248, 11196, 2708, 0, 8068, 2496, 444, 356, 3680, 0, 0, 0,
    76, 4,
];
pub(super) const CRIBS: Census = [
    1022208, 99792, 2839800, 508908, 2868960, 703496, 1787176, 755320, 1118336, 358368, 378240,
    43880, 310956, 16548, 88132, 9072, 57288, 11196, 2264, 0, 7828, 2472, 444, 356, 3680, 0, 0, 0,
    76, 4,
];
const HANDS_OF_THREE: [u32; 21] = [
    260220, 18180, 403032, 63288, 144716, 69300, 72928, 16832, 18668, 5964, 4044, 824, 4372, 164,
    268, 96, 0, 0, 0, 0, 4,
];

/// A total that fewer than one deal in this many reaches is told as odds, not as a share.
const RARE: u32 = 20;

/// Where a total stands under the standard rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rarity {
    total: u32,
    pub(crate) kind: HandKind,
    census: &'static [u32],
}

/// The most telling way to give it.
pub(crate) enum Place {
    Nothing { one_in: u32 },
    Rare { one_in: u32 },
    Above { percent: u32 },
}

impl Rarity {
    /// `None` for a total that no cards score.
    pub fn of(total: u32, kind: HandKind, rules: Rules) -> Option<Self> {
        let census: &[u32] = match (kind, rules.held(kind)) {
            (HandKind::Crib, _) => &CRIBS,
            (HandKind::Hand, Hand::STARTER) => &HANDS,
            (HandKind::Hand, _) => &HANDS_OF_THREE,
        };
        let deals = *census.get(total as usize)?;
        (deals > 0).then_some(Self {
            total,
            kind,
            census,
        })
    }

    /// How many deals score just this total.
    pub fn deals(self) -> u32 {
        self.census[self.total as usize]
    }

    pub(crate) fn place(self) -> Place {
        let all: u32 = self.census.iter().sum();
        let one_in = |deals: u32| (all + deals / 2) / deals;
        let as_good = all - self.deals_below();

        match self.total {
            0 => Place::Nothing {
                one_in: one_in(self.deals()),
            },
            _ if as_good < all / RARE => Place::Rare {
                one_in: one_in(as_good),
            },
            _ => Place::Above {
                percent: self.deals_below() / (all / 100),
            },
        }
    }

    fn deals_below(self) -> u32 {
        self.census[..self.total as usize].iter().sum()
    }
}
