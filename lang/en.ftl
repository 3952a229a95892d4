### English, in Fluent. docs/languages.md says how to add a language.

## Numbers and lists

thousands_mark = ,
decimal_mark = .
# With any space that goes before it.
percent_sign = %
# Numbers as they are called at the cribbage table.
spoken = { $number ->
        [0] zero
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
        [10] ten
        [11] eleven
        [12] twelve
        [13] thirteen
        [14] fourteen
        [15] fifteen
        [16] sixteen
        [17] seventeen
        [18] eighteen
        [19] nineteen
        [20] twenty
        [21] twenty-one
        [22] twenty-two
        [23] twenty-three
        [24] twenty-four
        [25] twenty-five
        [26] twenty-six
        [27] twenty-seven
        [28] twenty-eight
        [29] twenty-nine
        [30] thirty
        [31] thirty-one
        [32] thirty-two
        [33] thirty-three
        [34] thirty-four
        [35] thirty-five
        [36] thirty-six
        [37] thirty-seven
        [38] thirty-eight
        [39] thirty-nine
        [40] forty
       *[other] { $number }
    }
and_list = { $others } and { $last }
too_large = That is too large: the limit is { $megabytes } MB.

## Score sheets

log_full = A game holds at most { $most } entries.
log_no_entry = The game has no entry { $number }.
empty_seat = The game has no player { $number }.
notes_too_long = A game's notes hold at most { $most } characters.
not_counted = Not counted. { $reason }
lead_alone = Only { $name } is still playing
lead_level = Scores level
lead = { $name } ahead by { $margin }
unfinished = Unfinished
# A name or a heading, and what there is to say of it.
labelled = { $label }: { $text }

## Cribbage: cards and games

# The letters in the corners of cards.
ace_label = A
jack_label = J
queen_label = Q
king_label = K
ace = ace
jack = jack
queen = queen
king = king
clubs = clubs
diamonds = diamonds
hearts = hearts
spades = spades
six_card = Six-card cribbage
five_card = Five-card cribbage
# This, or a rank alone, is the $card of other messages.
card_name = { $rank } of { $suit }
peg_go = go
# The dealer's opponent. It stands where a name would.
pone = Pone
dealer = Dealer
# Cards are typed with their English letters in every language: A J Q K, and C D H S.
not_a_card = “{ $text }” is not a card. Write the rank, then the suit: 5H, 10D, JS.
card_twice = { $code } is there twice, and a deck has only one.
fifth_of_rank = That is a fifth { $rank }, and a deck has only four.
card_too_many = { $code } is one card too many.
card_needs_suit = The { $rank } needs its suit, since flushes and nobs sway the choice.
deal_not_six = A deal is six cards, not { $cards }.
deal_not_five = A deal is five cards in this game, not { $cards }.
score_past_target = A game to { $target } is over at { $score }: a score must be from 0 to { $most }.

## Cribbage: counting a hand

kind_fifteen = fifteen
kind_pair = pair
kind_run = run
kind_flush = flush
# The jack of the starter's suit.
kind_nob = his nob
kind_four_sevens = four sevens
kinds_fifteen = fifteens
kinds_pair = pairs
kinds_run = runs
kinds_flush = flushes
no_score = no score
# $number is $count as it is spoken.
some_fifteens = { $count ->
        [one] a fifteen
       *[other] { $number } fifteens
    }
# Three of a kind make three pairs, and four make six.
some_pairs = { $count ->
        [1] a pair
        [3] a pair royal
        [4] a pair royal with a pair
        [6] a double pair royal
       *[other] { $number } pairs
    }
some_runs = { $number } runs of { $length }
a_flush = a flush of { $length }
a_run = { $runs ->
        [1] a run of { $length }
        [2] a double run of { $length }
        [3] a triple run of { $length }
       *[other] a double-double run of { $length }
    }
call_four_sevens = eleven for four sevens
call_nob = one for his nob
# A count is called with its running total: fifteen two, fifteen four, and a pair is six.
call_fifteen = fifteen { $total }
call_makes = { $call } is { $total }
call_last = { $earlier }, and { $last }
claim_short_flush = The flush is not counted: in the crib it takes all five cards.
claim_nob_in_crib = His nob is not counted: the house rule “No nob in the crib” is on.
claim_too_many_runs = { $cards } cards cannot make { $run }.
claim_pairs_left_out = Count the pairs too: { $run } holds { $pairs ->
        [one] { $pairs } pair
       *[other] { $pairs } pairs
    }.
claim_five_pairs = { $cards } cards cannot make five pairs.
no_such_total = No hand scores { $total }.
the_flush = the flush
mistake_missed = Missed { $by ->
        [one] { $by } point
       *[other] { $by } points
    } for { $kind }: the cards give { $held }, and your count gave { $claimed }.
mistake_overclaimed = Overclaimed { $by ->
        [one] { $by } point
       *[other] { $by } points
    } for { $kind }: the cards give { $held }, and your count gave { $claimed }.
mistake_other_runs = The cards make { $actual }, not { $claimed }.
rarity_nothing = 1 in { NUMBER($one_in) } random { $kind ->
        [crib] cribs
       *[hand] hands
    } scores nothing
rarity_rare = 1 in { NUMBER($one_in) } random { $kind ->
        [crib] cribs
       *[hand] hands
    } is this good
rarity_above = Better than { $percent }% of random { $kind ->
        [crib] cribs
       *[hand] hands
    }
counted_right = Right: you counted all { $total }.
counted_so_far = { $total } so far, as you counted.
counted_otherwise = It is { $total }, but not as you counted it.
counted_wrong = You counted { $claimed }, and it is { $total }.
rarity_by_the_book = By the book it is { $total }. { $rarity }
hand_question = { $hand }: what is it worth?
hand_my_count = { $hand }: my count is { $total }
hand_scores = { $hand }: scores { $total }
hand_so_far = { $hand }: so far { $total }
hand_with_starter = { $hand }, starter { $starter }
after_the_cut_on_average = After the cut: { $lowest } to { $highest }, average { $average }
after_the_cut = After the cut: { $lowest } to { $highest }
rule_four_sevens = four sevens add 11
rule_no_nob = no nob in the crib
house_rules_named = House rules: { $rules }.

## Cribbage: pegging

peg_run = run of { $length }
# Two, three or four of a kind.
peg_pairs = { $cards ->
        [2] pair
        [3] pair royal
       *[other] double pair royal
    }
peg_for = { $reasons }, for { $points }
past_thirty_one = The { $card } would make { $count }, and the count stops at 31.
step_says_go = { $player } says go.
step_lays = { $player } lays the { $card }, making { $count }.
step_calls = { $player }: “{ $call }.”
prompt_leads = { $player } leads.
prompt_to_lay = { $player } to lay.
prompt_lays_on = { $player } lays on, or Go again for 1.
prompt_last_card = Tap Go for the last card.
prompt_all_down = All eight cards are down.
prompt_one_count = The pegging is over: this game has one count.
lay_ends_count = that ends the count
lay_is_safe = leaves { $count }, and no card scores on it
lay_has_no_reply = leaves { $count }, and they cannot reply
lay_one_threat = leaves { $count }, and { $threat }
lay_threats = leaves { $count }: { $threats }
lay_pegs = { $reasons } for { $points }; { $risk }
threat_run = a run
threat_pair = a pair
threat_another = another of a kind
threat = { $count ->
        [one] one card makes { $made }
       *[other] { $number } cards make { $made }
    }
advise_go = None of your cards fits: say go.
advise_alone = Lay the { $card }: they have no cards left, and from it you peg { $points }.
advise_wins = Lay the { $card }: at this score it wins { $often }, against { $less } for the { $other }.
advise_later = Lay the { $card }: the { $other } looks better now, but does { $by } worse by the end of the deal.
advise_now = Lay the { $card }: { $reason }.
right = Right!
not_that_card = Not the { $card }.
pegging_question = Which would you lay: { $cards }?
# One player's go, where the other lays on.
peg_pass = pass
pegging_in_all = Pegging { $cards }: { $total } in all
card_makes_scoring = { $card } makes { $count }: { $call }
go_at = At { $count }: { $call }

## Cribbage: discards

# $crib is mine or theirs. This starts the three messages that have $need.
why_need = { $crib ->
        [mine] You need { $me }, if they fall short
       *[theirs] You need { $me } and count first
    }
why_pegs_out = You need { $me }, and the pegging comes first: these four peg it { $often } of the time, against { $less }.
why_they_peg_out = They need { $them }, and the pegging comes first: these four let them peg it { $often } of the time, against { $less }.
why_pegs = The pegging matters most: these four peg { $ours } on average, against { $other }.
why_they_peg = Hold them back: these four let them peg { $ours } on average, against { $other }.
why_enough = { $need }: this keeps { $points } for certain.
why_out_on_hand = { $need }: with the pegging, this hand gets there { $often } of the time, against { $less }.
why_hand = The hand matters most: this one averages { $ours }, against { $other }.
why_lowest = A sure hand matters most: this keeps { $points } for certain, against { $fewer }.
why_highest = A big hand matters most: this can make { $points }, against { $fewer }.
why_out_on_crib = { $need }: with this crib you get there { $often } of the time, against { $less }.
why_my_crib = The crib matters most: this gives yours { $ours } on average, against { $other }.
why_their_crib = Hold them back: this gives their crib { $ours } on average, against { $other }.
why_pegging_suits = The way that these four peg suits the score better.
why_hand_suits = The totals that this hand can make suit the score better.
why_crib_suits = The totals that this crib can make suit the score better.
why_close = It is close. { $reason }
discard_question = { $crib ->
        [mine] What would you throw to your crib?
       *[theirs] What would you throw to their crib?
    }
discard_question_at = You have { $me }, and they have { $them }. { $question }
throw_rank = Yours is number { $number } of { $throws }.
wins_from = Wins { $chance } from { $me }–{ $them }
throw_plus_crib = { $hand } in hand, plus { $crib } in your crib
throw_less_crib = { $hand } in hand, less { $crib } in their crib
throw_sum = { $hand } hand { $sign } { $crib } crib
level_with_next = level with the next best
ahead_of_next = { $gap } ahead of the next best
level_with_best = level with the best
behind_best = { $gap } behind the best
three_players = Three players
# Four players, in two partnerships.
two_pairs = Two pairs
throw_from = From { $cards }, throw { $thrown } to { $crib ->
        [mine] my
       *[theirs] their
    } crib
throw_on_average = { $sum } = { $net } on average, number { $number } of { $throws }, against a { $opponent ->
        [skilled] skilled
       *[random] random
    } opponent
best_throw_is = The best throw is { $thrown }, for { $merit }

## Cribbage: practice

streaks = Streak { $streak }, best { $best }
practice_lost = Points lost a hand: { $lost }, over { $hands ->
        [one] { NUMBER($hands) } hand
       *[other] { NUMBER($hands) } hands
    }.
practice_missed = Missed most: { $kinds }.
best_throw_keeps = The best throw keeps more in { $kinds }.

## Cribbage: the score sheet

cribbage = Cribbage
pegging = Pegging
hand = Hand
crib = Crib
# The dealer's 2 for a jack as the starter.
heels = His heels
muggins = Muggins
card_in_another_hand = The { $card } was in another hand of this deal.
match_game_points = Match: game points
match_games_won = Match: games won
match_spread = Match: spread
match_standing = Match, at 2 for a win and 3 for a skunk: { $scores }
match_won = { $name } won the match, best of { $skunk ->
        [twice] { $length }, a skunk counting twice
       *[once] { $length }
    }: { $games }
match_best_of = Best of { $skunk ->
        [twice] { $length }, a skunk counting twice
       *[once] { $length }
    }: { $games }
won = { $name } won
got_lurched = { $name } got lurched
got_skunked = { $name } got skunked
got_double_skunked = { $name } got double skunked
line_says_go = Says go
# The 3 points that the first dealer's opponent starts five-card with.
line_for_last = For last
# A verb: this player deals.
line_deals = Deals
# In cribbage: nobody can lay a card.
go = Go
card_makes = { $card } makes { $count }
line_under_four_sevens = { $text }, under Four sevens
line_under_no_nob = { $text }, under No nob in the crib
flag_too_late = Not counted: the game was over.
flag_cards_give = The cards give { $points }.
flag_no_longer_fits = This card no longer fits the count.
flag_counted_twice = This is counted twice in one deal.
flag_early_go = Any card can be laid on a count of { $count }.
flag_due_to = By the rules this goes to { $name }.
heels_is_worth = His heels is worth { $points }.
entry_too_many_points = One entry holds at most { $most } points, not { $points }.
hand_unfinished = A hand is counted from all its cards and the starter.
game_is_over = The game is over.
pegging_is_over = The pegging of this deal is over.
no_cards_left = { $name } has no cards left.
has_said_go = { $name } has said go, and waits for the count to start again.
no_go_at_zero = There is no go at a count of 0.
heels_twice = His heels has been pegged in this deal. If another has begun, say who deals.

## Scrabble: tiles and squares

# A variant for each id: en en-super en-wwf ca nl fr de el hu it no pl pt ro ru sl es sv tr uk.
tile_set = { $id ->
       *[other] { $english }
    }
rule_value = { $letter } is worth { $value }
rule_bingo = a bingo is { $bonus }
# Two letters, which are printed on the square.
double_letter_label = DL
double_letter = double letter
triple_letter_label = TL
triple_letter = triple letter
quadruple_letter_label = QL
quadruple_letter = quadruple letter
double_word_label = DW
double_word = double word
triple_word_label = TW
triple_word = triple word
quadruple_word_label = QW
quadruple_word = quadruple word
across = across
down = down
tiles_named = Tiles: { $set }.
unknown_set = There is no tile set “{ $id }”. The sets are { $all }.
unknown_tile = This tile set has no tile “{ $tile }”.
too_many_points = { $points } points are too many: the limit is { $limit }.
bad_value_rule = “{ $text }” cannot be used: give a letter and its value, such as Q:5.
bad_bonus_rule = The bonus “{ $text }” cannot be used: it must be a whole number.
rack_too_many = “{ $text }” is more than the seven tiles of a rack.
rack_not_a_tile = “{ $text }” is not a tile of this set. Type letters, and ? for a blank.

## Scrabble: one word

word_times = word × { $times }
# A play of all seven tiles.
a_bingo = bingo
for_the_tiles = { $points } for the tiles
plus_bingo = { $sum } + { $bonus } bingo
# $lying is empty, or a space and the premiums in brackets.
word_scores = { $word } scores { $total }{ $lying }
word_question = What does { $word } score{ $lying }?
a_blank = a blank
a_blank_for = a blank for { $letter }
tile_on_premium = { $tile } on a { $premium }
standing_low = Low: beats { $percent }% of plays in { $games } real games
standing_ordinary = Ordinary: beats { $percent }% of plays in { $games } real games
standing_highest = High: beats every play in { $games } real games
standing_high = High: beats { $percent }% of plays in { $games } real games
word_strays = Left out “{ $text }”: only letters and ? are tiles.
word_unknown_letter = This tile set has no { $letter }, so it scores 0.
word_outside = Ignored position { $positions }: the word has { $tiles ->
        [one] { $tiles } tile
       *[other] { $tiles } tiles
    }.
word_short_bingo = No bingo: that takes seven tiles, and this word has { $tiles }.
word_longer_than_board = This word is longer than the board, which is { $size } squares wide.
word_short_of_blanks = That takes { $needed } blanks, and the set has { $available }.
word_short_of_tiles = That takes { $needed } of { $letter }, and the set has { $available }. Is one a blank?
word_no_quadruples = Only the super board has quadruple letters.
word_too_long = That word is too long: the limit is { $most } tiles.
bad_multiplier = The word multiplier must be from 1 to { $most }, not { $times }.
comparison_full = Up to { $most } words can be compared. Remove one to make room.
pattern_is_listed = A word that fits { $words } is in { $list }.
# $list is built_in_list, or the like.
word_is_listed = { $words } is in { $list }.
words_are_listed = { $words } are all in { $list }.
word_is_unlisted = { $words } is not in { $list }.
some_word_is_unlisted = At least one of { $words } is not in { $list }.
check_no_words = Type a word to check.
check_too_many = At most { $most } words can be checked together.
check_not_a_word = “{ $text }” is not a word of tiles.
list_too_large = That word list is too large to find plays in.

## Scrabble: the board

play_scores = { $word } at { $position } scores { $total }
best_play_of = The best play of { $rack } by points, in { $list }.
strongest_play_of = The strongest play of { $rack }, in { $list }.
find_best_with = Find the best play with the rack { $rack }.
find_strongest_with = Find the strongest play with the rack { $rack }.
play_question = What does { $word } at { $position } score?
unlisted_try_again = Not in the list: { $words }. Try again.
try_can_be_beaten = { $word } makes { $points }. Can you beat it?
unlisted = Not in the list: { $words }.
try_right = Right! Nothing beats your { $word }.
try_wrong_place = The right word! Where you had it, it makes { $points }.
try_short = Your { $word } makes { $points }: { $short ->
        [one] { $short } point
       *[other] { $short } points
    } short.
try_weaker = Your { $word } makes { $points }, and is weaker by { $short }.
try_not_a_leader = Your { $word } makes { $points }, and is not among the strongest.
position_too_long = That is far too long for a position.
position_rows = That position has { $rows ->
        [one] { NUMBER($rows) } row
       *[other] { NUMBER($rows) } rows
    }, and this board has { $size }. Part the rows with /.
position_squares = Row { $row } of the position has { $squares ->
        [one] { NUMBER($squares) } square
       *[other] { NUMBER($squares) } squares
    }, and needs { $size }.
# $set is in English, so leave it out: “these tiles”.
position_not_tiles = Row { $row } of the position has “{ $text }”, which the { $set } tiles cannot spell.
not_a_square = “{ $text }” is not a square, such as 8D.
not_a_play = “{ $text }” is not a square and a word, such as 8D WINDY.
# $set is in English, so leave it out: “these tiles”.
cannot_spell = “{ $word }” is a word that the { $set } tiles cannot spell.
play_too_long = A word has at most { $most } tiles.
play_off_board = The word runs off the board.
play_gap = There is a gap at { $square }.
play_clash = The { $wanted } clashes with the { $there } on { $square }.
play_not_touching = The word does not touch a tile on the board.
play_misses_centre = The first word must cover the centre.
play_one_tile = A word takes two tiles or more.
play_places_nothing = Those tiles are all on the board already.
play_too_many_tiles = That places { $tiles } tiles, and a rack holds seven.
fits_nowhere = That word fits nowhere. Tap its first square to see why.
not_from_there = From { $position }: { $reason }
bare_blank = Type the letter that the blank stands for, then tap its tile.

## Scrabble: advice

# $tiles is the letters, or how many there were.
exchange_of = Exchange { $tiles }
pass = Pass
move_also_makes = { $position }, and { $words }
move_leaves_nothing = leaves nothing
move_leaves = leaves { $tiles }
move_blanks = { $count ->
        [one] blank { $letters }
       *[other] blanks { $letters }
    }
word_at = { $word } at { $position }
# This and the next are the $name of the sentences below.
exchanging = Exchanging { $tiles }
passing = Passing
scores_less_but = { $name } scores { $points } less, but { $merit }.
scores_less = { $name } scores { $points } less.
scores_same_and = { $name } scores the same, and { $merit }.
scores_same = { $name } scores the same.
scores_more_and = { $name } scores { $points } more, and { $merit }.
scores_more = { $name } scores { $points } more.
merit_keeps_blank = keeps the blank
merit_keeps = keeps the { $letter }
merit_keeps_another_blank = keeps another blank
merit_keeps_another = keeps another { $letter }
merit_is_rid = is rid of the { $letter }
merit_is_rid_of_spare = is rid of a spare { $letter }
merit_better_rack = leaves a better rack
merit_bingo = is a bingo
merit_goes_out = goes out
merit_ends_better = does better in the turns that follow
by_points_no_model = By points alone: we have no leave values for these tiles.
by_points_part_of_rack = By points alone: this is only part of a rack.
by_points_racks_unknown = By points alone: the bag is empty, and the racks are not known.
endgame_pass = pass
endgame_proved = It { $result ->
        [loss] loses
       *[gain] gains
    } { $points }: proved.
endgame_estimated = By an estimate it { $result ->
        [loss] loses
       *[gain] gains
    } { $points }. Not proved: it looks { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    } ahead.
endgame_line = With two players the bag is empty, and the other holds { $rack }. Best line, in turn: { $moves }. { $standing }
about = about { $points }
miss_none_estimated = Fine, by an estimate.
miss_none = Fine.
miss_small = A small miss: { $lost }.
miss_medium = A medium miss: { $lost }.
miss_large = A large miss: { $lost }.
was_no_legal_play = There was no legal play.
nothing_was_stronger = Nothing was stronger.
unjudged_not_a_turn = This is not a play, a pass or an exchange.
unjudged_stranded = This turn does not count.
unjudged_unplaced = This turn’s tiles are not on the board.
unjudged_board = An earlier turn’s tiles are not on the board.
unjudged_no_rack = The rack is not known.
unjudged_rack_differs = The rack does not fit the tiles that were played.
unjudged_rack_impossible = The rack and the board have more of a tile than the set has.
unjudged_exchange = The tiles that were exchanged are not known.
some_plays = { $count ->
        [one] { NUMBER($count) } play
       *[other] { NUMBER($count) } plays
    }

## Scrabble: the score sheet

scrabble = Scrabble
line_withdrawn = Withdrawn
line_challenge_failed = Challenge failed
line_lost_turn = Lost a turn
line_challenge_penalty = Challenge penalty
line_challenge_bonus = Challenge bonus
overtime = Overtime
line_adjustment = Adjustment
line_left = Left the game
# Played their last tile.
line_out = Out
line_out_gaining = Out, gaining { $tiles }
line_rack = Rack { $tiles }
best_play = Best play
none = none
bingos = Bingos
average_turn = Average turn
tied = { $names } tied
won_the_tie = { $name } won the tie, by leading before the leftover tiles
won_by = { $name } won by { $margin }
# A message whose key starts with change_ names what Undo would take back.
change_insert = insert { $entry }
change_to = change to { $entry }

## Scrabble: what a game refuses or doubts

doubt_score = Given { $given }, but the tiles make { $counted }.
doubt_out_of_order = { $objection } It counts as it was recorded.
doubt_not_a_tile = This tile set has no { $letter }.
doubt_blanks = That makes { $needed } blanks, and the set has { $available }.
doubt_surplus = That makes { $needed } of { $letter }, and the set has { $available }. Is one a blank?
doubt_too_many_tiles = That is { $tiles ->
        [one] { $tiles } tile
       *[other] { $tiles } tiles
    }, and the rack can have held only { $held }.
not_on_rack = The rack has no { $letter } for that.
doubt_empty_exchange = An exchange takes at least one tile.
doubt_bag_empty = An exchange needs tiles in the bag, and there were none.
doubt_bag_low = An exchange needs seven tiles in the bag, and there were at most { $left }.
doubt_not_out = Whoever goes out has no tiles, but by the board this player has { $tiles }.
doubt_leftovers = That is { $tiles ->
        [one] { $tiles } tile
       *[other] { $tiles } tiles
    } left over, but by the board there should be { $expected }.
doubt_no_leftovers = A player who did not go out has at least one tile left.
game_was_over = The game was over.
had_left = That player had left the game.
last_player = The last player cannot leave. End the game instead.
nothing_to_challenge = That player had no play to challenge.
challenged_twice = That play had been challenged already.
own_play = Nobody challenges their own play.
ended_twice = That part of the ending had been counted already.
foreign_tile = That { $letter } is from another tile set.
entry_too_many_tiles = An entry holds at most { $most } tiles.
not_a_turn_score = “{ $text }” is not a score. Type a whole number up to { $most }, or a sum such as 12+8.
no_opponent = Nobody is left to play against.
two_passes_each = Everyone has passed twice.
six_scoreless_turns = Six turns in a row have not scored.
has_gone_out = { $name } has gone out.
minutes_a_player = { $minutes } min a player
minutes_a_turn = { $minutes } min a turn

## Notices beside a field

more_unusable = There is more here that cannot be used.
bad_value = Ignored { $key } “{ $text }”: it must be { $expected }.
unknown_tiles = The position names “{ $name }”, whose tiles are not known. Choose the tile set yourself.
not_a_position = Ignored “{ $text }”: positions are numbers, counted from 1.
scored_as_one_word = This is scored as one word.
counts_as = { $letter } counts as { $plain }
accents_lost = { $changes } in these tiles.
empty_centre = No tile is on the centre, so a play there counts as touching.
cut_off = Not joined to the rest: { $tiles ->
        [one] { $tiles } tile
       *[other] { $tiles } tiles
    }, from { $first }.
blanks_short_on_board = The position: { $notice } A small letter is a blank.
short_on_board = The position: { $notice }
short_on_rack_and_board = The rack and the board: { $notice }
short_on_rack = The rack: { $notice }
mark_left_out = Left out “{ $mark }”. Type ? for a blank.
read_as_one_tile = { $tile } is read as one tile. For two, type { $parted }.
no_blank_on_rack = The rack has no blank for that.
not_on_rack_but_blank = The rack has no { $letter } for that. Is it the blank?
cannot_stand = { $word } at { $position }: { $error }
premiums_unknown = This turn was { $points }. Its premiums are not known: set them again.
no_suit = A card without a suit makes no flush or nob.
four_sevens_is_off = Four sevens is a house rule, and its switch below is off.
go_at_zero = A go at a count of 0 scores nothing.
too_many_calls = Only the first { $most } cards and goes are read.
past_the_deal = Two players hold { $cards } cards, so who laid these may be wrong.
after_one_count = The { $card } is not laid: this game has one count.
holds_fewer = { $holder } has { $left ->
        [one] { $left } card
       *[other] { $left } cards
    } left to lay, not { $given }.
no_such_throw = Showing the best throw: the one chosen is not among these cards.
not_a_score = “{ $text }” is not a score. Type a whole number from 0 to 120.
one_score = Give both scores. Until then, the order is by average.
no_chances = The scores are not used: we have no chances of winning for this game.
# These end bad_value.
expected_one_of = { $others } or { $last }
expected_yes_or_no = 1 or 0, or yes or no
expected_number = a whole number
expected_between = a number from { $least } to { $most }
expected_view = the name of a view
# “today” is a token of links, and stays English.
expected_date = a date such as 2026-12-26, or today
expected_card = a card
expected_throw = the cards thrown
guess_empty = Type a number, or choose Show me.
not_a_whole_number = “{ $text }” is not a whole number.
guess_too_few = You said { $guess }: { $off } too few.
guess_too_many = You said { $guess }: { $off } too many.
day_solved = The puzzle of { $day }. I got it.
day_unsolved = The puzzle of { $day }. It beat me.

## Game records

gcg_no_game = That is not a GCG game record: it names no players and has no turns.
gcg_line = Line { $line } cannot be read: { $reason }
# This and the next ten end gcg_line.
gcg_shared_nickname = two players have the nickname “{ $name }”, so their turns cannot be told apart.
gcg_unknown_nickname = no player has the nickname “{ $name }”.
gcg_unknown_set = there is no tile set “{ $name }”. Choose a tile set yourself.
gcg_unknown_board = there is no board “{ $name }”. Choose a tile set yourself.
gcg_not_a_line = “{ $text }” is neither a turn, such as >ann: …, nor a # line.
gcg_second_game = a second game starts there. Give each its own file.
gcg_too_many_turns = a game holds at most { $most } turns.
gcg_no_score = a turn ends with its score and the total, such as +32 32.
gcg_too_many_tiles = it holds far too many tiles.
gcg_too_many_parts = it has too many parts before its score.
gcg_not_a_turn = “{ $text }” is no kind of turn.
gcg_not_utf8 = Some characters could not be read. Save the file as UTF-8.
gcg_agrees_with = The record names no tile set, and its scores agree with { $sets }. Choose the set yourself.
gcg_doubt = Line { $line }, { $turn }: { $doubt }
gcg_strays = Line { $line }: left out “{ $text }”, which is no tile.
gcg_total = Line { $line }: the total is written as { $written }, but the scores add up to { $sum }.
gcg_stop = Line { $line }: { $objection } The replay stops there.
gcg_more = And { $count } more like it.
loss_house_rules = GCG has no house rules, so other programs will score some plays differently.
loss_struck_out = Entries that are struck out are left out.
loss_leaver = GCG has no line for a player who leaves, so that is only a note.
loss_adjustment = Other programs will take an adjustment for a challenge bonus or a time penalty.
loss_challenge_penalty = Other programs will take points lost to a challenge for a time penalty.
loss_not_two_players = Woogles and MAGPIE read only games of two players.
loss_box_ending = Woogles and MAGPIE accept only a tournament ending, and this one is by box rules.
loss_other_ending = Woogles and MAGPIE end a game when a player goes out or six turns in a row have not scored, and only then.
loss_two_turns_running = MAGPIE refuses two turns running by one player.
loss_penalties = MAGPIE takes only one penalty for each player, and only after the ending.
loss_other_score = MAGPIE refuses a score that differs from its own.
loss_flagged = Other programs may refuse an entry that is flagged on the sheet.
gcg_missing_tiles = { $player }’s turn for { $points } has no tiles yet, and GCG needs them. Add them on the score sheet.

## Saved games, links and backups

# These five end a sentence about a game, after a colon.
save_newer = it was saved by a newer version of Tile & Peg, in format { $format }
# $part is in English, so leave it out: “part of it”.
save_unreadable = { $part } cannot be read
save_entry = its entry { $number } cannot be read
save_too_many_entries = it has more than the { $most } entries that a game can hold
save_too_large = it is longer than the limit of { $megabytes } MB
link_damaged = This link is cut short or damaged. Ask for it again, or for the game as a file.
link_newer = This link is from a newer version of Tile & Peg. Reload the page to update it.
link_too_long = This game is too long for a link, which holds { $characters } characters and a game of { $megabytes } MB.
link_game = This link’s game cannot be opened: { $error }.
restore_unread = Line { $line } was not restored: { $error }.
restore_is_record = That is a game record, not a backup. Use “Open a game record”, in Scrabble.
restore_has_nothing = That file holds no game that can be opened. A backup comes from “Back up”.
restored = Restored { $games ->
        [one] { NUMBER($games) } game
       *[other] { NUMBER($games) } games
    }.
restore_identical = Skipped { $games } already here.
restore_outdated = Kept the later version of { $games ->
        [one] { NUMBER($games) } game
       *[other] { NUMBER($games) } games
    }.
restore_unreadable = Skipped { $games } that could not be read.
restore_versions = There are now two versions of { $games ->
        [one] { NUMBER($games) } game
       *[other] { NUMBER($games) } games
    }: delete any wrong one.

## Lists of words

list_empty = That list has no words. Put one word on each line, and save it as text or CSV.
list_not_utf8 = That file is not UTF-8, so its accented letters cannot be read (first on line { $line }). Save it again as UTF-8: in Excel, choose “CSV UTF-8”.
list_header = Read line { $line } as a header, with the words under “{ $column }”.
list_header_and_others = Read line { $line } as a header, with the words under “{ $column }”. No words were taken from { $others }.
list_no_header = Read line { $line } as words, though it could be a header over { $names }.
list_titles = Skipped above the header on line { $line }: { $titles }.
list_too_many_columns = Only { $limit } other columns are kept, so “{ $first_dropped }” and those after it are not.
list_left_out = Left out what is not a word: { $examples }.
list_took_every = Took every word of { $lines ->
        [one] { NUMBER($lines) } line
       *[other] { NUMBER($lines) } lines
    } with several, which may be definitions or prose (first on line { $line }).
list_took_first = Took only the first word of { $lines ->
        [one] { NUMBER($lines) } line
       *[other] { NUMBER($lines) } lines
    } with several (first on line { $line }).
list_unspellable = Skipped { $words ->
        [one] { NUMBER($words) } word
       *[other] { NUMBER($words) } words
    } that these tiles cannot spell, such as “{ $example }” on line { $line }.
list_punctuated = Left out { $words ->
        [one] { NUMBER($words) } word
       *[other] { NUMBER($words) } words
    } with an apostrophe, a hyphen or a full stop, such as “{ $example }” on line { $line }.
list_capitalised = Left out { $words ->
        [one] { NUMBER($words) } word
       *[other] { NUMBER($words) } words
    } with capitals, as names and abbreviations, such as “{ $example }” on line { $line }.
list_stems = That is a spelling dictionary of stems, so plurals and other forms are missing from it. Load a list that spells out every form: Hunspell’s unmunch makes one.
quoted = “{ $text }”
and_more = { $first_few } and more
stray_comments = comments, such as “{ $text }” on line { $line }
stray_numbers = numbers, such as “{ $text }” on line { $line }
stray_marks = marks, such as “{ $text }” on line { $line }
stray_flags = dictionary flags, such as “{ $text }” on line { $line }
list_not_text = That is not a text file. Save it as text or CSV, in UTF-8, or in UTF-16 with a byte-order mark.
list_no_column = There is no column { $column }. The list has { $names }.
list_all_unspellable = That list has no words that these tiles can spell: it starts with “{ $example }”. Choose the tile set of its language.
row_not_utf8 = It has bytes that are not UTF-8.
row_no_letters = It has no letters.
row_too_many_cells = It has more cells than the header. Put a list such as 1,4 in quotation marks.
row_spans_lines = Quotation marks make one row of the lines up to { $line }.
row_several_words = Its cell has several words, which were scored as one. Give each a row of its own.
row_noted = Line { $line }: { $faults }
row_not_scored = Line { $line }, not scored: { $faults }
more_notes = And { $more } more. Choose Notes, above the table, to see them all.

## Records

record_games = Games
record_wins = Wins
record_best_game = Best game
record_best_word = Best word
record_best_hand = Best hand
record_points_a_turn = Points a turn
record_average_hand = Average hand
record_average_crib = Average crib
record_average_pegging = Average pegging
record_skunks_given = Skunks given
record_skunks_taken = Skunks taken
# A word or some cards, and what they scored.
made_for = { $made }, for { $points }
broke_best_word = A record for { $name }: best word, { $value } (next best { $next_best }).
broke_best_hand = A record for { $name }: best hand, { $value } (next best { $next_best }).
broke_best_game = A record for { $name }: best game, { $value } (next best { $next_best }).
their_best_play = { $name }’s best play: { $best }.
their_best_hand = { $name }’s best hand: { $best }.
rivals_level = { $first } and { $second } are level at { $most }–{ $fewest }
rival_leads = { $first } leads { $second } { $most }–{ $fewest }
rivals_with_ties = { $standing }, with { $ties ->
        [one] { $ties } tie
       *[other] { $ties } ties
    }
rival_streak = { $games ->
        [one] { $name } won the last game
       *[other] { $name } has won the last { $games }
    }
rivals_last_tied = The last game was a tie
rivals_averages = Average score: { $first } { $firsts }, { $second } { $seconds }. Spread: { $spread } a game for { $first }.
record_won = Won
record_lost = Lost
record_tied = Tied
record_streak = Streak
record_average_score = Average score
record_average_spread = Average spread

## Files

zip_file = That is a zip file or a workbook. Unpack it, or save it as CSV, first.

## The page

no_tracking = No account and no tracking: all that you enter stays on this device.
trademark = SCRABBLE is a trademark of Hasbro and Mattel. Tile & Peg is not affiliated with either.
licences = Licences
panic_title = Tile & Peg has stopped
panic_text = The fault is ours, not yours. Reload to carry on: saved games are still there.
reload = Reload
# What a screen reader adds to a square of the board.
square_blank = blank
# What a screen reader adds to a square of the board.
square_new = new
# What a screen reader adds to a square of the board.
square_clash = clash
plain_square = plain square
utf8_anyway = UTF-8 all the same
borrowed = These { $what ->
        [tiles] tiles
        [words] words
       *[rules] rules
    } came from elsewhere. Yours are as you left them.
copy_result = Copy result
copied_result = Copied the result.
copy_link = Copy link
copied_link = Copied the link.
copy_snippet = Copy snippet
copied_snippet = Copied the snippet.
copy_alt_text = Copy alt text
copied_alt_text = Copied the alt text.
copy_position = Copy position
copied_position = Copied the position.
change_word = word
change_premium = premium
change_blank = blank
change_multiplier = multiplier
change_bingo = bingo
change_tile_set = tile set
change_house_rule = house rule
change_compare = Compare
change_board = board
change_rack = rack
change_play = play
change_game = game
change_order = order
change_cards = cards
change_starter = starter
change_crib = crib
change_opponent = opponent
change_score = score
change_my_cards = my cards
change_throw = throw
change_puzzle = puzzle
change_answer = answer
change_my_count = my count
make_them_mine = Make them mine
back_to_mine = Back to mine
file_could_not_read = That file could not be read.
theme = Theme
dark = Dark
light = Light
system = System
resume = Resume
you_have_game_in = You have a game in progress.
update = Update
new_version_ready = A new version is ready.
offers = Offers
open_in_tile_peg = Open in Tile & Peg
done = Done
change_it = Change it
discard = Discard
list = List
board = Board
word = Word
views = Views
scored_with_your_own = This is scored by the rules that you chose.
keep_game_cribbage = Keep a game of cribbage
choose_a_cribbage_discard = Choose a cribbage discard
count_cribbage_pegging = Count cribbage pegging
count_a_cribbage_hand = Count a cribbage hand
score_list_scrabble_words = Score a list of Scrabble words
keep_game_scrabble = Keep a game of Scrabble
find_best_scrabble_play = Find the best Scrabble play
score_a_scrabble_word = Score a Scrabble word
the_puzzle_of_day = The puzzle of { $day }
today_puzzle = Today’s puzzle
open_it_so = Open it so
encoding = Encoding
file_not_utf_8 = “{ $file }” is not UTF-8. Which encoding spells it right?
western_european_mac = Western European, Mac
turkish = Turkish
greek = Greek
cyrillic_koi8 = Cyrillic, KOI8
cyrillic_windows = Cyrillic, Windows
central_european_iso = Central European, ISO
central_european_windows = Central European, Windows
western_european = Western European
could_not_fetched_there = This could not be fetched. There is no connection, or the page has been updated.
loading = Loading…
this_is_taking_long = This is taking long.
guide = Guide
actions = Actions
undo = Undo
redo = Redo
language_choice = Language

## The page: cribbage

# A place that has no card yet.
slot_empty = empty
some_cards = { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
game_six_card = Game: six-card cribbage
game_five_card = Game: five-card cribbage
guide_is_for_six_card = This guide is for six-card. In five-card you hold three cards, and the pegging ends at the first go or 31.
my_practice = My practice: streak { $streak }, best { $best }
# This and the next are the $count of other messages.
their_hand = { $name }’s hand
their_crib = { $name }’s crib
# An answer to “who dealt the last one?”
they_did = { $name } did
deal_turned = Deal { $deal } turned the game: { $winner } went from { $start } to { $end }.
deal_won = Deal { $deal } turned the game: { $winner } went from { $start } to the win.
count_as_said = “{ $count }.”
starters_for_cards = Starters for { $cards }
averages_leave_out_pegging = The averages leave out the pegging.
n_2_pairs = 2 pairs
n_2_players = 2 players
players = Players
opponent = Opponent
or_type_the_cards = Or type the cards
whose_crib = Whose crib
random = Random
skilled = Skilled
choose_their_crib = Their crib
my_crib = My crib
show_me = Show me
tap_two_cards = Tap two cards.
tap_a_card = Tap a card.
cards_dealt = Cards dealt
average_points_by_throw = Average points by throw
hand_less_their_crib = Hand, less their crib
your_crib = Your crib
chance_winning_by_throw = Chance of winning by throw, in percent
chance_of_winning = Chance of winning, %
best_throws = Best throws
throw_cards = Throw { $cards }
thrown_is_margin = { $thrown } is { $margin }
on_average_margin = On average, { $margin }
count_to_pick = { $count ->
        [one] { $count } more card
       *[other] { $count } more cards
    } to pick.
pick_your_number_cards = Pick your { $number } cards to see what to throw.
for_thrown_averages = For { $thrown }: { $averages }
pick_card_in_place = Pick a card in place of { $card }.
why_keep_kept_why = Why keep { $kept }? { $why }
best_throw_thrown_for = Best: throw { $thrown }, for { $merit }
throw_thrown_keep_kept = Throw { $thrown }, keep { $kept }
against_a_random_throw = Against a random throw
hand_lowest_to_highest = Hand { $lowest } to { $highest }
throws_best_first = Throws, best first
all_number_throws = All { $number } throws
the_board_scores = The board: { $scores }
chance_winning_before_each = Chance of winning before each deal, in percent
chance_winning_deal_by = Chance of winning, deal by deal
chance_to_win = { $chance } to win
was_chance = was { $chance }
no_nob_in_crib = No nob in the crib
four_sevens = Four sevens
peg_points = Peg { $points }
pick_number_cards_and = Pick { $number } cards and the starter.
change_entry = entry
name_deals = { $name } deals
change_next_deal = next deal
change_muggins_points = muggins { $points }
change_his_heels = his heels
change_for_last = for last
change_crib_points = crib { $points }
change_name_hand_points = { $name }’s hand { $points }
change_go = go
change_name_go = { $name }’s go
change_remove_name = remove { $name }
change_note_on_name = note on { $name }
change_correct_name = correct { $name }
change_insert_name = insert { $name }
last_deal = Last deal
this_deal = This deal
change_change_of_dealer = change of dealer
or_who_dealt_last = Or who dealt the last one?
his_heels_and_crib = His heels and the crib go with the deal.
his_heels_who_dealt = His heels: who dealt?
who_dealt_this_deal = Who dealt this deal?
the_cards = The cards
insert_before_entry = Insert before: { $entry }
correct_entry = Correct: { $entry }
add_points = Add points
nothing_pegged_yet = Nothing pegged yet
jack_cut_his_heels = Jack cut? His heels
more_in_count = More in { $count }
more = More
total = Total
count_the_cards = Count the cards
points_in_count = { $points } in { $count }
more_for_name = More for { $name }
points_for_name = { $points } for { $name }
go_then_play_it = Go, then play it
change_go_then_card = go, then { $card }
nobody_can_lay = Nobody can lay
who_lays = Who lays
to_lay = To lay
count = Count
other_points = Other points
correct_the_dealer = Correct the dealer
next_deal = Next deal
show_chances = Show chances
a_skunk_counts_twice = A skunk counts twice
match_it = Match
target = Target
match_best_of_games = Match: best of { $games }
match_no_end = Match: no end
best_of_3 = Best of 3
no_end = No end
game_is_to_target = { $game } is to { $target }.
to_61 = To 61
to_121 = To 121
points = Points
peg_0 = Peg 0
kind = Kind
peg_points_anyway = Peg { $points } anyway
doubt_count_again = { $doubt } Count again?
give_points_instead = Give points instead
player = Player
score_by_the_rules = Score by the rules
insert_before = Insert before
remove = Remove
save = Save
deal = Deal
it_is_name_crib = It is { $name }’s crib.
way_of_scoring = Way of scoring
lay_the_cards = Lay the cards
plain_score = Plain score
deal_by_deal = Deal by deal
game = Game
mend_my_count = Mend my count
more_things = More { $things }
fewer_things = Fewer { $things }
check_my_count = Check my count
his_nob = His nob
flush = Flush
kind_of_run = Kind of run
run = Run
double_double = Double-double
triple = Triple
double = Double
single = Single
n_5_cards = 5 cards
n_4_cards = 4 cards
n_3_cards = 3 cards
choose_none = None
of_5 = Of 5
of_4 = Of 4
of_3 = Of 3
kind_for_points_cards = { $kind } for { $points }: { $cards }
show_the_switch = Show the switch
his_nob_counts_in = His nob counts in the crib: that is the standard rule. A house rule drops it.
four_sevens_add_11 = Four sevens add 11
house_rules = House rules
starter = Starter
try_the_best_hand = Try the best hand
what_each_starter_would = What each starter would bring
count_it_myself = Count it myself
count_as = Count as
runs = Runs
pairs = Pairs
fifteens = Fifteens
points_by_combination = Points by combination
in_the_crib_name = In the crib: { $name }
so_far_with_count = So far, with { $count ->
        [one] { $count } card
       *[other] { $count } cards
    } to pick.
pick_number_cards_then = Pick { $number } cards, then the starter.
your_count_name = Your count: { $name }
your_count_enter_below = Your count: enter it below.
what_crib_worth = What is this crib worth?
what_hand_worth = What is this hand worth?
count_by_combination = Count by combination
for_two_players_on = For two players. On your turn, each figure is what you can expect to peg more than they do in the rest of the deal. Tap a card to lay it.
pegging_chance_assumes = The chances count your hand by its ranks, over every starter.
my_cards = My cards
my_cards_best_first = My cards, best first
my_seat = My seat
which_card_should_i = Which card should I lay?
i_deal = I deal
i_am_pone = I am pone
try_a_run = Try a run
points_by_card = Points by card
cards_laid = Cards laid
which_card_would_you = Which card would you lay?
tap_each_card_as = Tap each card as it is laid.
deck = Deck
card_number_holds = Card { $number }: { $holds }
starter_holds = Starter: { $holds }
cards_picked = Cards picked
clear_the_record = Clear the record
hand_of_the_day = Hand of the day
practise = Practise
record_cleared = Record cleared.
record_not_being_saved = This record is not being saved: storage is blocked or full.
stop_practising = Stop practising
next_hand = Next hand
lay_a_card = Lay a card
with_both_scores_as = With both scores as they stand, the order is by your chance of winning the game. In a game to 61, add 60 to each.
their_score = Their score
my_score = My score
play_to_the_score = Play to the score
count_is = The count is { $count }.
count_ends_at = The count ends at { $count }.
# Under the points that both have pegged.
in_all = in all
# Under the running count.
the_count = count
change_their_card = { $name }’s { $card }
# Three or four letters on the place where the starter will go.
cut = cut
fifteen_or_thirty_one = 15 or 31

## The page: games and records

deleted_game = Deleted { $game }
delete_game = Delete { $game }
restored_words = Restored your own words.
restored_list = Restored your word list “{ $name }”.
list_not_restored = Your word list “{ $name }” was not restored, since “{ $other }” is in use. Remove that first.
not_in_records = Not in your records
# What a screen reader says of a line of the sheet. $what is empty, or ends in a comma and a space.
line_spoken = { $name }, { $what }{ $points }, total { $total }. { $flag }
note_spoken = Note: { $note }
struck_out = { $name }: { $text }, struck out
player_number = Player { $number }
change_new_names = new names
rename_the_players = Rename the players
new_or_past_game = New or past game
records = Records
share = Share
menu = Menu
sheet = Sheet
browser_may_clear_games = A browser may clear its games after a week without a visit. Installing the page prevents that, but on an iPhone or iPad it starts empty: back up, install, then restore.
browser_storage_blocked_or = The browser's storage is blocked or full, so games are not being saved.
game_deleted = Game deleted.
restore = Restore
back_up = Back up
show_more = Show more
past_games = Past games
none_yet_games_saved = None yet. Games are saved on this device as you play.
any_settings_practice_and = Any settings, practice and merged names are restored too.
scrabble_and_cribbage_each = Scrabble and cribbage each list their own, under Game.
too_large_for_backup = Too large for a backup, so keep the file: { $lists }.
backup_in_count_files = The backup is in { $count } files. Keep them all.
storage_could_not_read = Storage could not be read, so nothing was backed up.
there_no_games_to = There are no games to back up yet.
storage_could_not_read_so = Storage could not be read, so this has only what is open now.
deleted_for_good = Deleted for good.
delete_these_for_good = Delete these for good
each_kept_for_month = Each is kept for a month.
deleted_games = Deleted games
bring_back_game = Bring back { $game }
bring_back = Bring back
who_deals_first = Who deals first
start_the_game = Start the game
new_game = New game
players_1_and_3 = Players 1 and 3 are partners.
save_note = Save note
saved = Saved
add_a_note = Add a note
note = Note
game_cannot_opened = the game that cannot be opened
saved_game_cannot_opened = A saved game cannot be opened: { $error }. It is kept as it is.
browser_storage_blocked_so = The browser's storage is blocked, so there are no records.
game_with_no_date = A game with no date is left out: { $error }.
game_when_left_out = The game of { $when } is left out: { $error }.
case_and_spaces_already = Case and spaces already make no difference. A merge changes no game.
merge = Merge
same_player_as = Is the same player as
this_name = This name
choose_a_name = Choose a name
merge_two_names = Merge two names
undo_the_merge = Undo the merge
name_counts_as_kept = { $name } counts as { $kept }
save_as_csv = Save as CSV
game_when_saved_in = The game of { $when } is saved in more than one version, and the latest counts. Delete any wrong one in Past games.
in_all_count_games = In all, { $count } games are left out.
finish_game_and_records = Finish a game, and its records will be here.
reading_the_games = Reading the games…
past_players = Past players
two_seats_have_same = Two seats have the same player, whose records will leave this game out.
games_won_over_time = Games won, over time
the_race = The race
figures = Figures
your_games_on_device = Your games are on this device only. You can back them up now, or under Past games.
count_it_as_mine = Count it as mine
game_was_not_kept = This game was not kept here, so it is not in your records.
rematch = Rematch
back_to_game_in = Back to the game in progress
not_counted_lines_struck = Not counted: { $lines } struck out on the score sheet.
last_change_to_game = The last change to the game that you left could not be saved.
you_had_game_already = You had this game already.
your_own_copy_further = Your own copy is further on than the link, so it stands.
your_copy_game_now = Your copy of this game is now up to date.
game_went_on_here = This game went on here too, so both versions are kept. This is the link’s. The other is under Past games: delete the wrong one.
close = Close
keep_it = Keep it
carry_on_here = Carry on here
begun_on_day_not = Begun on { $day }. It is not on this device until you keep it.
unfinished_lead = Unfinished: { $lead }
open_it = Open it
link_holds_game_game = This link holds a game of { $game }, and names another view.
go_to_my_own = Go to my own games
open_the_link = Open the link
link = Link
open_a_game_link = Open a game’s link
not_game_link_which = That is not a game’s link, which has “#game=” in it.
course_game = The course of the game
next = Next
back = Back
steps = Steps
shown_of_all = { $shown } of { $all }
start_at = Start at
with_notes = With notes
with_racks = With racks
the_start = The start
link_holds_whole_game = The link holds the whole game as it is now, with any racks and notes.
other_phone_opens_with = The other phone opens it with Restore, under Past games.
save_game_as_file = Save the game as a file
game_too_long_for = This game is too long for a QR code. Send the link, or the file.
form = Form
picture = Picture
in_a_post = In a post
to_a_phone = To a phone
show_the_whole_sheet = Show the whole sheet
turns = Turns
score_sheet = Score sheet
newest_first_tap_entry = Newest first. Tap an entry to correct it or add a note.
nothing_yet = Nothing yet.
no_game_is_open = No game is open.
change_count_as_mine = count as mine
settings_merged_names_and = Settings, merged names and practice are not being saved: their storage is blocked or full.
another_tab_changed_game = Another tab changed this game too. Both versions are kept, under Past games.
game_cannot_opened_now = The game cannot be opened now: the browser's storage is blocked.
game_not_being_saved = This game is not being saved: storage is blocked or full. Keep this tab open.
leave_it = Leave it
back_it_up = Back it up
browser_storage_blocked_or_full = The browser's storage is blocked or full. You can keep the game as a file, and restore it later.
game_not_saved = This game is not saved
try_again = Try again

## The page: Scrabble

tiles_summary = Tiles: { $set }
tiles_summary_with_rules = Tiles: { $set }, with house rules
no_clock = No clock
# Beside the score of a player who has left the game.
player_left = left
use_set = Use { $set }
keep_set = Keep { $set }
judging = Judging: { $done } of { $all ->
        [one] { $all } turn
       *[other] { $all } turns
    }…
all_judged = All { $all ->
        [one] { $all } turn
       *[other] { $all } turns
    } { $by ->
        [points] judged by points
       *[strength] judged
    }
some_judged = { $whole } of { $all ->
        [one] { $all } turn
       *[other] { $all } turns
    } { $by ->
        [points] judged by points
       *[strength] judged
    }
some_judged_in_part = { $whole } of { $all ->
        [one] { $all } turn
       *[other] { $all } turns
    } judged, { $in_part } more by points
not_judged = Not judged.
unlisted_on_board = On the board, but not in { $list }: { $words }.
not_in_list = Not in { $list }: { $words }.
no_legal_play = That rack has no legal play here, in { $list }.
find_best = Find the best play.
find_strongest = Find the strongest play.
searching = Searching: { $percent }%
level_with_more = { $best }, level with { NUMBER($level) } more
some_points = { $value ->
        [one] { $value } point
       *[other] { $value } points
    }
list_not_fetched = The word list could not be fetched. Its first use needs a connection.
list_missing = The word list is missing from this copy of the page. You can load your own.
list_refused = The site could not send the word list just now (error { $status }).
list_damaged = What the site sent is not the whole word list, so it was not kept.
# This and the next stand for a $list.
my_words_not_list = my words, but not in { $list }
list_or_my_words = { $list } or my words
my_words_as_list = my words
# A $list follows “in”, and has the case that this asks for.
your_list = your list
built_in_list = the built-in list
position_words_for_total = { $position }, { $words } for { $total }
places = Places
blanks = Blanks
tile_position_letter_blank = Tile { $position }, { $letter }, is a blank
tap_square_again_for = Tap the square again for across or down. A blank? Tap its tile.
elsewhere_tap_first_square = Elsewhere? Tap its first square. A blank? Tap its tile.
now_type_word_tap = Now type the word. Tap the square again for across or down.
points_by_tile_and = Points by tile and cross-word
seven_tiles = Seven tiles
bingo = Bingo
no_table_score_every = It is no table: score every word
columns_with_words = Columns with words
which_columns_hold_words = Which columns hold the words?
download_csv = Download CSV
reset = Reset
open_a_file = Open a file
change_open_a_file = open a file
scoring_percent = Scoring: { $percent }%
words_by_score_in = Words by score, in bands of { $band_width }
words_by_score = Words by score
words = Words
close_the_file = Close the file
from_file = From: { $file }
change_close_the_file = close the file
try_a_table = Try a table
change_example = example
scoring_the_list = Scoring the list…
best_word_for_total = Best: { $word }, for { $total }
count_average_average = { $count ->
        [one] { NUMBER($count) } word
       *[other] { NUMBER($count) } words
    }, average { $average }
paste_words_or_open = Paste words or open a file, to score them all.
browser_storage_blocked_or_full_so = The browser's storage is blocked or full, so after a reload you will have to open this list again.
pasted_text = Pasted text
change_paste = paste
change_typing = typing
name_could_not_kept = “{ $name }” could not be kept. Open it again.
order = Order
notes = Notes
as_given = As given
by_score = By score
first_to_last_count = { $first } to { $last } of { $count }
no_notes = No notes
at_the_top = At the top
from_each_line = From each line
no_header = No header
header = Header
auto = Auto
first_word = First word
every_word = Every word
quadruple = Quadruple
triple_letter_field = Triple letter
double_letter_field = Double letter
any_multiplier = Any multiplier
word_multiplier = Word multiplier
tile_position_letter_worth = Tile { $position }, { $letter }, { $worth }, { $square }
worth_value = worth { $value }
the_search_was_stopped = The search was stopped.
count_in_list_basis = { $count ->
        [one] { NUMBER($count) } play
       *[other] { NUMBER($count) } plays
    } in { $list }. { $basis }
strength_score_plus_leave = Strength is the score plus the leave, whatever a play opens.
second_figure_what_rest = The second figure is what the rest of the game adds.
stop_searching = Stop searching
search_again = Search again
by_strength = By strength
by_points = By points
more_plays = More plays
best_plays = Best plays
take_letter_off_square = Take the { $letter } off { $square }
lay_from_my_rack = Lay it from my rack
lay_it = Lay it
where_does_go_tap = Where does it go? Tap its first square.
rows_from_top_with = The rows from the top, with / between them. A number is so many empty squares, and a small letter is a blank.
position = Position
paste_or_copy_position = Paste or copy the position
place_strongest_in_list = { $place }. Strongest, in { $list }
place_most_points_in = { $place }. Most points, in { $list }
if_goes_at_place = If it goes at { $place }
type_rack_for_best = Type a rack for its best plays, or a word to score it.
no_score_you_can = No score. You can lay it.
puzzle_of_the_day = Puzzle of the day
try_an_example = Try an example
show_the_board = Show the board
what_does_gold_play = What does the gold play score?
set_tiles = { $set } tiles
bingo_bonus = Bingo bonus
house_values = House values
choose_tile_set = Tile set
word_premium = Word premium
letter_premium = Letter premium
tile = Tile
tiles_on_the_rack = Tiles on the rack
remove_word_for_total = Remove { $word } for { $total }
was_set_aside_under = It was set aside under other tiles. Above, it is scored with yours.
points_less = { $points } less
compared_best_first = Compared, best first
compare = Compare
set_aside_type_another = Set aside. Type another word to compare it with.
tap_tile_for_premium = Tap a tile for a premium or a blank, or type positions such as 1, 4.
points_by_tile = Points by tile
or_try_this_one = Or try this one
how_to_type_a_blank = Type “?” for a blank.
what_does_it_score = What does it score?
type_a_word_here = Type a word
tiles_all_tiles_percent = { $tiles } of { $all } tiles, { $percent }%
set_tile_values_and = { $set }: tile values and counts
blank_hint = ? is a blank
# Three short words.
list_placeholder = cat dog quiz

## The page: a game of Scrabble

minutes_started = Minutes started
type_whole_minutes_from = Type whole minutes, from 1.
take_off_points = Take off { $points }
reason = Reason
adjust = Adjust
your_score_points_overrules = Your score of { $points } overrules ours
give_the_score_yourself = Give the score yourself
overrules_ours_with_no = It overrules ours. With no word, the tiles can be added later.
the_table_score = The table’s score
hide_the_keyboard = Hide the keyboard
the_whole_word = The whole word
another_bonus = Another bonus
or_name_gains = Or { $name } gains:
name_loses_points = { $name } loses { $points }
name_loses_a_turn = { $name } loses a turn
challenger = Challenger
challenged_by = Challenged by
stands_with_penalty = It stands, with a penalty
it_stands = It stands
take_the_play_off = Take the play off
words_challenged = Words challenged
bonus_cannot_less_than = A bonus cannot be less than 0.
points_a_word = +{ $points } a word
clock = Clock
charge_it = Charge it
it_was_a_break = It was a break
name_clock_ran_for = { $name }’s clock ran for { $time } in one turn. Was that a break?
hours_h_minutes_min = { $hours } h { $minutes } min
minutes_min = { $minutes } min
no_penalty = No penalty
subtract_it = Subtract it
change_overtime = overtime
name_went_over_time = { $name } went over time, for a penalty of { $points }.
name_time_is_up = { $name }’s time is up.
pause = Pause
save_anyway = Save anyway
leftover_tiles = Leftover tiles
correct_the_ending = Correct the ending
insert_a_turn_before = Insert a turn before
name_leftover_tiles = { $name }’s leftover tiles
finish = Finish
finish_anyway = Finish anyway
final_it = Final
tiles = Tiles
before = Before
final_scores = Final scores
who_went_out = Who went out
who_went_out_choice = Who went out?
nobody = Nobody
change_the_ending = the ending
change_new_ending = new ending
enter = Enter
enter_points = Enter { $points }
word_to_look_up = Word to look up
change_turn_to_name = turn to { $name }
insert_a_turn = Insert a turn
save_as_gcg = Save as GCG
look_up_a_word = Look up a word
unseen_tiles = Unseen tiles
wrong_player = Wrong player?
seating = Seating
adjust_a_score = Adjust a score
end_the_game = End the game
correct_turn = Correct { $entry }
challenge_name = Challenge { $name }
step_through = Step through
review_the_game = Review the game
reopen_the_game = Reopen the game
change_reopening = reopening
end_it = End it
name_to_play = { $name } to play
add_its_tiles = Add its tiles
save_the_file = Save the file
about_this_record = About this record
record_names_no_tile = The record names no tile set, and its scores agree with { $names }.
which_tiles = Which tiles?
use_tiles_new_game = Use the tiles of a new game, whatever the record says
open_the_pasted_record = Open the pasted record
or_paste_a_record = Or paste a record
open_a_gcg_file = Open a .gcg file
open_a_game_record = Open a game record
open_in_board = Open in Board
your_try = your try
played = played
most_points = most points
strongest = strongest
strongest_plays = Strongest plays
not_in_list_words = Not in this list: { $words }.
challenged_off_so_scored = Challenged off, so it scored nothing.
by_points_alone_from = By points alone, from part of the rack: { $rack }.
by_points_alone_from_tiles = By points alone, from the tiles played: { $rack }.
your_try_word_at = Your try, { $word } at { $position }, scores { $total }. In the game:
recap = Recap
stop_judging = Stop judging
judge_again = Judge again
only_turns_with_whole = Only turns with a whole rack count here. The words are those of { $list }. { $measure }
these_tiles_have_no = These tiles have no leave values, so until the endgame only points count.
strength_score_and_worth = Strength is the score, and the worth of the tiles left. It does not count what a play opens or blocks.
turns_counted = Turns counted
bingos_missed = Bingos missed
points_lost_a_turn = Points lost a turn
points_lost = Points lost
name_entry_number = { $name }, entry { $number }
try_it_first = Try it first
biggest_miss = Biggest miss
back_to_game = ‹ Game
use_this_rack = Use this rack
rack = Rack
check = Check
your_word = Your word
leave_name = Leave: { $name }
leave = Leave
move_up_name = Move up { $name }
move_up = Move up
change_move_up_name = move up { $name }
player_who_leaves_keeps = A player who leaves keeps their score, and takes no more turns.
whose_turn_play_goes = Whose turn is this? Play goes on round the table from them.
review_it = Review it
from_rack = from { $rack }
ending = Ending
tournament = Tournament
box_rules = Box rules
keep_it_on = Keep it on
the_board = The board
a_score_sheet = A score sheet
clear_the_word = Clear the word
add_a_cross_word = Add a cross-word
work_it_out = Work it out
score = Score
do_not_exchange = Do not exchange
tiles_exchanged = Tiles exchanged
how_many_tiles = How many tiles?
challenge = Challenge
exchange = Exchange
player_to_play_scores = { $player } to play · { $scores }
leave_it_out = Leave it out
count_it = Count it
name_turn_half_typed = { $name }’s turn is half typed.
name_turn_for_points = { $name }’s turn for { $points } has not been entered.
some_turns_have_no = Some turns have no tiles yet, so those count as unseen.
blank = Blank
draws = Draws
under_each_tile_how = Under each tile: how many are unseen, and the chance of one in this many draws.
leave_out_my_rack = Leave out my rack
unseen_vowels_consonants_and = Unseen: { $vowels ->
        [one] { $vowels } vowel
       *[other] { $vowels } vowels
    }, { $consonants ->
        [one] { $consonants } consonant
       *[other] { $consonants } consonants
    } and { $blanks ->
        [one] { $blanks } blank
       *[other] { $blanks } blanks
    }.
count_in_the_bag = { $count ->
        [one] { $count } tile
       *[other] { $count } tiles
    } in the bag.

## The page: word lists

list_and_my_words = { $list } and my words
reading_the_list = Reading the list
text_file_with_one = A text file with one word a line. It stays on this device.
keep_capitalised_words_as = Keep capitalised words, as for German
remove_your_list = Remove your list
load_your_own_list = Load your own list
the_list = The list
in_use_built_in = In use: the built-in list, which is not official.
in_use_your_list = In use: your list “{ $name }”.
there_no_set_list = There is no { $set } list yet.
list_from_association = Ask your country’s Scrabble association for one, or write out the words of a spelling dictionary such as Aspell’s.
list_in_debian_package = Debian’s free package { $package } holds a spelling list that will do. Your country’s Scrabble association may have an official one.
your_list_name = your list “{ $name }”
two_letter_words = Two-letter words
they_come_with_list = They come with the list, at the first check.
this_list_has_none = This list has none.
turn_word_check_off = Turn the word check off
word_check = Word check
device_storage_could_not = This device’s storage could not be read, so any list or words of your own are left out.
retry = Retry
word_list = Word list
check_the_word_list = Check the word list
my_words = My words
remove_word = Remove { $word }
add_word_to_my = Add { $word } to my words
word_in_wiktionary = { $word } in Wiktionary
hooks_before_word_before = Hooks before { $word }: { $before }. After it: { $after }.
not_official_list_british = It is not an official list. It is British in flavour, and lacks many newer words.
not_official_list = It is not an official list, and may differ from your club’s.
not_official_list_and = It is not an official list, and this is an older copy: the new one could not be fetched.
not_all_are_listed = Not all are listed
all_are_listed = All are listed
briefly_not_in_list = Not in { $list }
in_list = In { $list }
newer_word_list_could = The newer word list could not be fetched, so the older one serves.
word_list_could_not = The word list could not be read from this device.
there_no_set_word = There is no { $set } word list yet. You can load your own.
cannot_be_checked = Cannot be checked
word_check_is_on = Word check is on
no_word_list_yet = No word list yet
checking = Checking…
arranging_the_list = Arranging the list
arranging_the_list_percent = Arranging the list: { $percent }%
reading_the_list_percent = Reading the list: { $percent }%
fetching_kilobytes_kb = Fetching: { $kilobytes } KB
check_the_word = Check the word
reading_word_list_percent = Reading the word list: { $percent }%
loaded_count = Loaded { $count ->
        [one] { NUMBER($count) } word
       *[other] { NUMBER($count) } words
    }.
undo_back_to_name = Undo: back to “{ $name }”
list_not_stored = The browser's storage is blocked or full, so it lasts only until you close the page.
removed_word = Removed { $word }.

## The page: sharing

readers_cannot_reach_local = Readers cannot reach a local address. Give the public address of your copy of this page.
not_web_address_should = That is not a web address. It should look like https://example.org/tilepeg/.
preview = Preview
fit_frame_with_script = Fit the frame with a script
theme_of_the_frame = Theme of the frame
theme_and_script = Theme and script
paste_into_your_post = Paste it into your post as HTML. If the blog allows no frames, use Picture.
snippet = Snippet
public_address = Public address
reader = Reader’s
tile_peg_score_calculator = Tile & Peg score calculator
browser_does_not_let = This browser does not let the page copy. Select the text and copy it yourself.
send = Send
could_not_sent_from = It could not be sent from here. Copy it instead.
new_each_day = New each day
this_day = This day’s
which_puzzle = Which puzzle
as_a_puzzle = As a puzzle
puzzle_day = The puzzle of the day
calculator = Calculator
card = Card
alt_text = Alt text
download_png = Download PNG
send_the_picture = Send the picture
look_in_your_downloads = Look in your downloads.
look_in_your_downloads_if = Look in your downloads. If it is not there, choose Open in Tile & Peg.
could_not_sent_from_here = It could not be sent from here. Download it instead.
there_nothing_to_picture = There is nothing to picture yet.
link_as_qr_code = The link as a QR code

## Guides, which are HTML

guide_word =
    <div>
    <h2>How a word scores</h2>
    <ol>
    <li>Multiply each tile by the letter premium under it.</li>
    <li>Add the tiles up.</li>
    <li>Multiply by the word premium. Two under one word multiply each other.</li>
    <li>Last, add the bingo if you placed all seven tiles. It is never multiplied.</li>
    </ol>
    <h3>Worked examples</h3>
    <ul>
    <li><a href="?view=word&amp;word=QUIZ&amp;dl=1&amp;times=3">QUIZ for 96</a>: the Q doubled, then the word tripled.</li>
    <li><a href="?view=word&amp;word=RETAINS&amp;times=2&amp;bingo=1">RETAINS for 64</a>: 7 doubled, then 50.</li>
    <li><a href="?view=word&amp;word=QUIXOTIC&amp;dl=4&amp;times=9&amp;bingo=1">QUIXOTIC for 356</a>: across two triple words.</li>
    </ul>
    <h3>Strategy</h3>
    <p>Put a big tile on a letter premium in a word that also reaches a word premium. Save a blank or an S for a bingo,
    and think twice before you open a triple word for the next player.</p>
    </div>
    <div>
    <h2>Questions</h2>
    <details><summary>What is a good score?</summary>
    <p>Of 1,580 plays in 71 recorded tournament and online games, nearly all in English, the middle one scored 28. We call the
    bottom quarter low and the top quarter high. Those scores include cross-words, and family games run lower.</p></details>
    <details><summary>Is it a word?</summary>
    <p>Tap Check the word, and the verdict follows what you type. Tap the verdict for the two-letter words, to add a word
    that the list lacks, or to load your own list. The built-in list is not an official one.</p></details>
    <details><summary>What does a blank score on a premium?</summary>
    <p>Nothing on a letter premium, since it is worth 0. On a word premium it still multiplies the whole word.</p></details>
    <details><summary>Does a premium count again next turn?</summary>
    <p>No. It counts only under a tile placed this turn, and then in every word through that square.</p></details>
    <details><summary>Is a seven-letter word always a bingo?</summary>
    <p>Only if all seven tiles came from your rack. A longer word through tiles on the board can be one too.</p></details>
    </div>
guide_scrabble =
    <div>
    <h2>Two ways to keep a game</h2>
    <p><b>A score sheet</b> takes each turn's score. Work it out when you need to, and add each cross-word.</p>
    <p><b>The board</b> takes the word, and scores it with all its cross-words. Type the whole word, with the letters it runs through.
    If it appears in the wrong place, tap its first square.</p>
    </div>
    <div>
    <h2>Questions</h2>
    <details><summary>How do box and tournament endings differ?</summary>
    <p>By the box, everyone subtracts their leftover tiles, and whoever went out gains them all. In a tournament, whoever went
    out gains them twice, and nobody subtracts. If nobody goes out, each subtracts their own.</p></details>
    <details><summary>What if we made a mistake three turns ago?</summary>
    <p>Tap that turn on the score sheet. Later plays are scored again, and one that no longer fits is flagged and kept.</p></details>
    <details><summary>How do we finish?</summary>
    <p>Choose End the game in the menu, and type the leftover tiles. The menu also has adjustments, overtime and seating,
    and for a board the unseen tiles and the game's record.</p></details>
    <details><summary>What if we disagree with the page?</summary>
    <p>Give the score yourself. It stands, and is flagged where ours differs.</p></details>
    </div>
guide_list =
    <div>
    <h2>What a list can be</h2>
    <p><b>Plain words</b>, between spaces, line ends, commas or semicolons. Each scores its face value.
    Numbers, bullets and comments are left out. If each word has a definition, choose <b>First word</b>.</p>
    <p><b>A table</b> from a spreadsheet, with its words under <b>word</b>, or in the columns that you point out. It may also have <b>dl</b>, <b>tl</b>, <b>ql</b> and
    <b>blank</b> for positions, <b>times</b> for the word multiplier, and <b>bingo</b> for yes or no. Its other columns are kept in the download.</p>
    </div>
    <div>
    <h2>Questions</h2>
    <details><summary>How long can a list be?</summary>
    <p>Up to 10 MB, which is three times the whole English list. It never leaves your device.</p></details>
    <details><summary>Is my list still here if I look at a word?</summary>
    <p>Yes. Tap a row to see how it scores, and Back returns to the same page. The list also outlasts a reload.</p></details>
    <details><summary>What happens to a row that cannot be scored?</summary>
    <p>It stays in the table and the CSV, with its line and the reason. Notes shows only such rows.</p></details>
    </div>
guide_board =
    <div>
    <h2>Scoring a play on the board</h2>
    <ol>
    <li>A play scores its main word, and every cross-word that its new tiles make.</li>
    <li>A premium counts only under a tile placed in this turn, and then in both words through that square.</li>
    <li>Placing all seven tiles adds the bingo, which is never multiplied.</li>
    </ol>
    <h3>Setting up a position</h3>
    <p>Tap a square, again for down, type the tiles that start there, and choose Lay it. Any order will do. Tap a tile to take it off.
    Or paste a whole position, as Woogles and other programs write it.</p>
    <h3>Worked examples</h3>
    <ul>
    <li><a href="?view=board&amp;board=15/15/15/15/15/15/15/7CAT5/15/15/15/15/15/15/15&amp;play=K8+SO">SO for 8</a>: one tile turns CAT into CATS.</li>
    <li><a href="?view=board&amp;rack=AEINRST">The words in AEINRST</a>: on an empty board, the list is one of anagrams.</li>
    <li><a href="?view=board&amp;board=15/15/15/15/15/15/15/7CAT5/15/15/15/15/15/15/15&amp;rack=EIORSXZ&amp;quiz=1">A puzzle</a>: find the best play.</li>
    </ul>
    </div>
    <div>
    <h2>Questions</h2>
    <details><summary>Is the top play the best move?</summary>
    <p>Not always. It is often worth a few points to keep an S or a blank, or to be rid of a Q. Strength is the score plus
    what the tiles left are worth, as learnt from thousands of games. It does not see a triple word that a play opens.</p></details>
    <details><summary>Which words does it use?</summary>
    <p>The same as the word check: the built-in list for your tiles, which is not an official one, or a list that you load.
    The built-in list never offers a slur.</p></details>
    <details><summary>Why are there more plays than rows?</summary>
    <p>A blank can stand for a letter that you also hold, and that is another play. The list shows only the better one.
    On an empty board it shows each word once, in its best place.</p></details>
    <details><summary>Can it go over a whole game?</summary>
    <p>Yes. Finish a game on the board, or open a game record, and choose Review the game.</p></details>
    </div>
guide_cribbage =
    <div>
    <h2>A deal, in order</h2>
    <ol>
    <li>A jack turned as the starter gives the dealer two for his heels.</li>
    <li>The pegging. Each side's keys are in the colour of its pegs.</li>
    <li>The hands, from the dealer's left. The heading over the totals says whose turn it is to count.</li>
    <li>The dealer's crib. Entering it passes the deal to the left.</li>
    </ol>
    <p>More has every total to 29. To move the pegs and nothing else, choose Plain score. To have the pegging counted for
    you, choose Lay the cards.</p>
    </div>
    <div>
    <h2>Questions</h2>
    <details><summary>When does the game end?</summary>
    <p>The moment a peg is out. That is why the order of counting matters.</p></details>
    <details><summary>What is a skunk?</summary>
    <p>Losing on 90 or less, short of the S line. On 60 or less it is a double skunk. In a game to 61, losing on 30 or
    less is a lurch. In the match a win is 2 game points, and any of these 3.</p></details>
    <details><summary>What is muggins?</summary>
    <p>An optional rule: points that a player fails to claim go to the opponent who spots them.</p></details>
    <details><summary>How do I put a mistake right?</summary>
    <p>Undo takes back the last change. For an earlier one, tap it on the score sheet. The menu corrects the dealer.</p></details>
    <details><summary>Who are partners?</summary>
    <p>Players 1 and 3 play against 2 and 4.</p></details>
    </div>
guide_pegging =
    <div>
    <h2>How pegging scores</h2>
    <p>Players lay cards in turn and call the running count, which may not pass 31. The card just laid scores:</p>
    <table>
    <tr><th scope="row">Making 15 or 31</th><td>2</td></tr>
    <tr><th scope="row">Second, third or fourth of a rank in a row</th><td>2, 6, 12</td></tr>
    <tr><th scope="row">The latest cards make a run, in any order</th><td>1 a card</td></tr>
    <tr><th scope="row">Go, or the last card</th><td>1</td></tr>
    </table>
    <h3>Worked examples</h3>
    <ul>
    <li><a href="?view=pegging&amp;cards=4,6,5">4, 6, 5 for 5</a>: a run and a fifteen.</li>
    <li><a href="?view=pegging&amp;cards=7,7,7,7">Four sevens for 20</a>: 2, then 6, then 12.</li>
    <li><a href="?view=pegging&amp;cards=K,Q,9,go,9">K, Q, 9, go, 9 for 1</a>: no pair across a go.</li>
    <li><a href="?view=pegging&amp;cards=K,Q,7,pass,A,A,go">K, Q, 7, then two aces for 3</a>: the dealer says go, and
    pone pairs their own ace.</li>
    </ul>
    </div>
    <div>
    <h2>Strategy</h2>
    <p>Lead a card below five, which cannot be made fifteen. Avoid leaving 5 or 21, since so many cards count ten.</p>
    <p>Give your cards under Which card should I lay?, and each is played out to the end of the deal:
    <a href="?view=pegging&amp;cards=K,A&amp;hold=4,9,K">K, A, holding 4, 9 and K</a>.</p>
    <h3>Questions</h3>
    <details><summary>When do I tap Go?</summary>
    <p>Whenever a player says go. The other then lays on: tap Go again when they are stuck too, and after the very
    last card. The last to lay pegs 1.</p></details>
    <details><summary>Who is Pone?</summary>
    <p>The dealer’s opponent, who lays the first card. With three or four players the points here are still right, but
    the names are not.</p></details>
    <details><summary>Does 31 score a go as well?</summary>
    <p>No. It scores 2, and the count starts again.</p></details>
    <details><summary>Does a flush count?</summary>
    <p>Not in the pegging, so suits do not matter here.</p></details>
    </div>
guide_discard =
    <div>
    <h2>How throws are ranked</h2>
    <p>The four cards you keep are scored with each of the 46 possible starters. The two you throw are scored with every
    starter and every two cards that the opponent could add. The crib's average is added if it is yours, and taken off if not.</p>
    <p>The five best have a bar each. Tap one to raise its cards and see how far behind it is.</p>
    <h3>Worked examples</h3>
    <ul>
    <li><a href="?view=discard&amp;cards=7C,9H,5H,5C,5D,JS&amp;opponent=random">Three fives and a jack</a>: keep them.</li>
    <li><a href="?view=discard&amp;cards=2C,3D,5H,JS,QC,KD">Your crib</a>, and
    <a href="?view=discard&amp;cards=2C,3D,5H,JS,QC,KD&amp;crib=theirs">the same cards in theirs</a>.</li>
    </ul>
    </div>
    <div>
    <h2>Strategy</h2>
    <p>Give your own crib fives, pairs and cards that touch. Give theirs cards far apart, such as a king and a nine.
    </p>
    <p>Near the end of a game, the best average is often not the best throw. Give both scores under Play to the score:
    <a href="?view=discard&amp;cards=5C,5D,JH,KS,7C,8D&amp;crib=theirs&amp;me=111&amp;them=108">ten to go, and first to count</a>.</p>
    <p>Practise deals six cards and asks before it tells. It keeps your streak, and the points that your throws give up.</p>
    <h3>Questions</h3>
    <details><summary>Skilled or random?</summary>
    <p>A skilled opponent feeds their own crib and starves yours, as real players do. A random one throws any two cards,
    which is what most other calculators assume.</p></details>
    </div>
guide_hand =
    <div>
    <h2>How a hand scores</h2>
    <p>Count your four cards with the starter, in this order. An ace is 1, and a court card 10.</p>
    <table>
    <tr><th scope="row">Each set that adds up to 15</th><td>2</td></tr>
    <tr><th scope="row">Each pair: three alike are 6, four 12</th><td>2</td></tr>
    <tr><th scope="row">Each longest run of three or more</th><td>1 a card</td></tr>
    <tr><th scope="row">Flush of four, or five with the starter</th><td>4 or 5</td></tr>
    <tr><th scope="row">His nob</th><td>1</td></tr>
    </table>
    <p>Hands count from the dealer’s left, then the dealer’s, then the crib.</p>
    <p>Tap a card to change it, or a segment of the strip to see its cards. With four cards down, the deck shows what
    each starter would make.</p>
    <h3>Strategy</h3>
    <p>Keep fives, since 16 cards in the deck count ten. Keep touching ranks too: one starter can turn a run into a double run.</p>
    </div>
    <div>
    <h2>Worked examples</h2>
    <ul>
    <li><a href="?view=hand&amp;cards=3C,4D,4H,5S&amp;starter=6C">3 4 4 5 6 for 14</a>: a double run of four.</li>
    <li><a href="?view=hand&amp;cards=2C,3D,4H,8C&amp;starter=5S">2 3 4 8 5 for 8</a>: the starter lengthens the run.</li>
    <li><a href="?view=hand&amp;cards=4C,4D,5H,5S&amp;starter=6C">4 4 5 5 6 for 24</a>: a double-double run.</li>
    </ul>
    <h3>Questions</h3>
    <details><summary>Does a flush count in the crib?</summary>
    <p>Only if the starter matches too, for 5. Four of a suit score in the hand alone.</p></details>
    <details><summary>What is his nob?</summary>
    <p>The jack of the starter’s suit, in a hand or the crib, for 1. A jack turned as the starter is his heels: 2 for the dealer, at once.</p></details>
    <details><summary>What is the highest hand?</summary>
    <p><a href="?view=hand&amp;cards=5C,5D,5S,JH&amp;starter=5H">29</a>: three fives and a jack, with the five of the jack’s suit turned. No hand scores 19, 25, 26 or 27.</p></details>
    <details><summary>How rare is my hand?</summary>
    <p>It is set against all 12,994,800 ways to deal four cards and a starter. Hands kept from six cards run higher.</p></details>
    <details><summary>Is Q, K, A a run?</summary><p>No. Aces are always low.</p></details>
    </div>
