//! Seeded games of two players, each of whom makes the strongest move by their own lights.

use fastrand::Rng;
use tilepeg::scrabble::{
    Basis, Board, Candidate, Finder, Leaves, Move, RACK_SIZE, Rack, Situation, Tile, TileSet,
};

/// So many in a row end a game.
const SCORELESS_TURNS: usize = 6;

pub struct Players<'a> {
    pub set: &'a TileSet,
    pub finder: &'a Finder,
    /// One with no model takes the most points.
    pub leaves: [Option<&'a Leaves>; 2],
}

impl Players<'_> {
    pub fn choose(&self, player: usize, board: &Board, rack: &[Tile]) -> Candidate {
        let leaves = self.leaves[player].cloned();
        let has_model = leaves.is_some();
        let situation = Situation::valued_by(leaves, 2, self.set, board.clone(), Rack::new(rack));

        match situation.basis() {
            Basis::Endgame(_) if !has_model => {
                let best = self.finder.plays(board, situation.rack()).best();
                situation.weigh(best.map_or(Move::Pass, Move::Play))
            }
            _ => self.finder.strongest(&situation),
        }
    }

    /// Gives the first player's margin. `watch` sees each board with the tiles that are not on it.
    pub fn play(
        &self,
        random: &mut Rng,
        starter: usize,
        mut watch: impl FnMut(&Board, Vec<Tile>),
    ) -> i64 {
        let kinds = self.set.kinds().iter();
        let mut bag = Vec::from_iter(kinds.flat_map(|kind| vec![kind.tile(); kind.count.into()]));
        random.shuffle(&mut bag);

        let mut racks = [0, 1].map(|_| bag.split_off(bag.len() - RACK_SIZE));
        racks.rotate_left(starter);
        let mut board = Board::new(self.set);
        let mut scores = [0; 2];
        let (mut player, mut scoreless) = (starter, 0);

        while scoreless < SCORELESS_TURNS && racks.iter().all(|rack| !rack.is_empty()) {
            watch(&board, [&bag[..], &racks[0], &racks[1]].concat());
            let chosen = self.choose(player, &board, &racks[player]);

            let drawn = bag.len().saturating_sub(RACK_SIZE - chosen.leave().len());
            racks[player] = [chosen.leave().tiles(), &bag.split_off(drawn)].concat();
            match chosen.action() {
                Move::Play(score) => board.place(score),
                Move::Exchange(tiles) => {
                    bag.extend(tiles.tiles());
                    random.shuffle(&mut bag);
                }
                Move::Pass => {}
            }

            scores[player] += i64::from(chosen.score());
            scoreless = if chosen.score() == 0 {
                scoreless + 1
            } else {
                0
            };
            player = 1 - player;
        }

        let [first, second] = racks.map(|rack| i64::from(Rack::new(&rack).value()));
        let times = if scoreless < SCORELESS_TURNS { 2 } else { 1 };
        scores[0] - scores[1] + times * (second - first)
    }
}
