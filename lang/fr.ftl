### Français. A model made this translation, and corrections are welcome.

## Numbers and lists

thousands_mark = { "\u202F" }
decimal_mark = ,
percent_sign = { "\u00A0" }%
spoken = { $number ->
        [0] zéro
        [1] un
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
        [6] six
        [7] sept
        [8] huit
        [9] neuf
        [10] dix
        [11] onze
        [12] douze
        [13] treize
        [14] quatorze
        [15] quinze
        [16] seize
        [17] dix-sept
        [18] dix-huit
        [19] dix-neuf
        [20] vingt
        [21] vingt et un
        [22] vingt-deux
        [23] vingt-trois
        [24] vingt-quatre
        [25] vingt-cinq
        [26] vingt-six
        [27] vingt-sept
        [28] vingt-huit
        [29] vingt-neuf
        [30] trente
        [31] trente et un
        [32] trente-deux
        [33] trente-trois
        [34] trente-quatre
        [35] trente-cinq
        [36] trente-six
        [37] trente-sept
        [38] trente-huit
        [39] trente-neuf
        [40] quarante
       *[other] { $number }
    }
and_list = { $others } et { $last }
too_large = C’est trop volumineux : la limite est de { $megabytes } Mo.

## Score sheets

log_full = Une partie contient au plus { $most } entrées.
log_no_entry = La partie n’a pas d’entrée { $number }.
empty_seat = La partie n’a pas de joueur { $number }.
notes_too_long = Les notes d’une partie contiennent au plus { $most } caractères.
not_counted = Ne compte pas. { $reason }
lead_alone = { $name } joue encore, sans adversaire
lead_level = Égalité
lead = { $name } mène de { $margin }
unfinished = Inachevée
labelled = { $label } : { $text }

## Cribbage: cards and games

ace_label = A
jack_label = V
queen_label = D
king_label = R
ace = as
jack = valet
queen = dame
king = roi
clubs = trèfle
diamonds = carreau
hearts = cœur
spades = pique
six_card = Cribbage à six cartes
five_card = Cribbage à cinq cartes
card_name = { $rank } de { $suit }
peg_go = go
pone = Non-donneur
dealer = Donneur
not_a_card = « { $text } » n’est pas une carte. Tapez le rang, puis la couleur, avec les lettres anglaises : 5H (5 de cœur), 10D (10 de carreau), JS (valet de pique), QC (dame de trèfle), K pour un roi.
card_twice = { $code } figure deux fois, et le paquet n’a cette carte qu’une fois.
fifth_of_rank = Cela fait { $rank ->
        [dame] une cinquième dame
       *[other] un cinquième { $rank }
    }, et le paquet n’en a que quatre.
card_too_many = { $code } est une carte de trop.
card_needs_suit = Précisez la couleur de votre { $rank } : la flush et le bon valet pèsent sur le choix.
deal_not_six = Une donne compte six cartes, et non { $cards }.
deal_not_five = Dans cette variante, une donne compte cinq cartes, et non { $cards }.
score_past_target = Une partie en { $target } est déjà finie à { $score } : le score doit aller de 0 à { $most }.

## Cribbage: counting a hand

kind_fifteen = quinze
kind_pair = paire
kind_run = suite
kind_flush = flush
kind_nob = bon valet
kind_four_sevens = quatre sept
kinds_fifteen = quinze
kinds_pair = paires
kinds_run = suites
kinds_flush = flushs
no_score = aucun point
some_fifteens = { $count ->
        [one] un quinze
       *[other] { $number } quinze
    }
some_pairs = { $count ->
        [1] une paire
        [3] un brelan
        [4] un brelan avec une paire
        [6] un carré
       *[other] { $number } paires
    }
some_runs = { $number } suites de { $length }
a_flush = une flush de { $length }
a_run = { $runs ->
        [1] une suite de { $length }
        [2] une double suite de { $length }
        [3] une triple suite de { $length }
       *[other] une quadruple suite de { $length }
    }
call_four_sevens = onze pour les quatre sept
call_nob = un pour le bon valet
call_fifteen = quinze { $total }
call_makes = { $call } font { $total }
call_last = { $earlier }, et { $last }
claim_short_flush = La flush ne compte pas : dans le crib, il faut les cinq cartes.
claim_nob_in_crib = Le bon valet ne compte pas : la règle maison « Pas de bon valet au crib » est activée.
claim_too_many_runs = { $cards } cartes ne peuvent pas faire { $run }.
claim_pairs_left_out = Comptez aussi les paires : { $run } contient { $pairs ->
        [one] { $pairs } paire
       *[other] { $pairs } paires
    }.
claim_five_pairs = { $cards } cartes ne peuvent pas faire cinq paires.
no_such_total = Aucune main ne vaut { $total }.
the_flush = flush
mistake_missed = { $by ->
        [one] { $by } point oublié
       *[other] { $by } points oubliés
    } ({ $kind }) : les cartes donnent { $held }, et vous avez compté { $claimed }.
mistake_overclaimed = { $by ->
        [one] { $by } point
       *[other] { $by } points
    } de trop ({ $kind }) : les cartes donnent { $held }, et vous avez compté { $claimed }.
mistake_other_runs = Les cartes font { $actual }, et non { $claimed }.
rarity_nothing = Au hasard, 1 { $kind ->
        [crib] crib
       *[hand] main
    } sur { NUMBER($one_in) } ne vaut rien
rarity_rare = Au hasard, 1 { $kind ->
        [crib] crib
       *[hand] main
    } sur { NUMBER($one_in) } fait aussi bien
rarity_above = Mieux que { $percent } % des { $kind ->
        [crib] cribs tirés
       *[hand] mains tirées
    } au hasard
counted_right = Exact : le compte y est, { $total }.
counted_so_far = { $total } pour l’instant, comme vous l’avez compté.
counted_otherwise = Cela fait bien { $total }, mais pas comme vous l’avez compté.
counted_wrong = Vous avez compté { $claimed }, et cela fait { $total }.
rarity_by_the_book = Selon les règles habituelles, cela fait { $total }. { $rarity }
hand_question = { $hand } : combien de points ?
hand_my_count = { $hand } : je compte { $total }
hand_scores = { $hand } : vaut { $total }
hand_so_far = { $hand } : { $total } pour l’instant
hand_with_starter = { $hand }, retourne { $starter }
after_the_cut_on_average = Avec la retourne : de { $lowest } à { $highest }, { $average } en moyenne
after_the_cut = Avec la retourne : de { $lowest } à { $highest }
rule_four_sevens = quatre sept ajoutent 11
rule_no_nob = pas de bon valet au crib
house_rules_named = Règles maison : { $rules }.

## Cribbage: pegging

peg_run = suite de { $length }
peg_pairs = { $cards ->
        [2] paire
        [3] brelan
       *[other] carré
    }
peg_for = { $reasons }, pour { $points }
past_thirty_one = Cette carte ({ $card }) ferait { $count }, et le compte s’arrête à 31.
step_says_go = Le { $player } dit go.
step_lays = Le { $player } pose une carte ({ $card }), ce qui fait { $count }.
step_calls = { $player } : « { $call }. »
prompt_leads = Le { $player } entame.
prompt_to_lay = Au { $player } de poser.
prompt_lays_on = Le { $player } continue, ou encore Go pour 1.
prompt_last_card = Touchez Go pour la dernière carte.
prompt_all_down = Les huit cartes sont posées.
prompt_one_count = La pose est finie : cette variante n’a qu’un seul compte.
lay_ends_count = cela termine le compte
lay_is_safe = laisse { $count }, et aucune carte ne marque dessus
lay_has_no_reply = laisse { $count }, et l’adversaire ne peut pas répondre
lay_one_threat = laisse { $count }, et { $threat }
lay_threats = laisse { $count } : { $threats }
lay_pegs = { $reasons } pour { $points } ; { $risk }
threat_run = une suite
threat_pair = une paire
threat_another = un brelan ou un carré
threat = { $count ->
        [one] une carte fait { $made }
       *[other] { $number } cartes font { $made }
    }
advise_go = Aucune de vos cartes ne passe : dites go.
advise_alone = Posez votre { $card } : l’adversaire n’a plus de cartes, et vous marquez ainsi { $points }.
advise_wins = Posez votre { $card } : à ce score, vos chances de gagner sont de { $often }, contre { $less } avec votre { $other }.
advise_later = Posez votre { $card } : votre { $other } semble mieux faire pour l’instant, mais rapporte { $by } de moins à la fin de la donne.
advise_now = Posez votre { $card } : { $reason }.
right = Exact !
not_that_card = Non, pas votre { $card }.
pegging_question = Que poseriez-vous : { $cards } ?
peg_pass = passe
pegging_in_all = Pose { $cards } : { $total } en tout
card_makes_scoring = { $card } fait { $count } : { $call }
go_at = À { $count } : { $call }

## Cribbage: discards

why_need = { $crib ->
        [mine] Il vous faut { $me }, si l’adversaire ne finit pas avant
       *[theirs] Il vous faut { $me } et vous comptez en premier
    }
why_pegs_out = Il vous faut { $me }, et la pose passe en premier : ces quatre cartes y suffisent dans { $often } des cas, contre { $less }.
why_they_peg_out = Il faut { $them } à l’adversaire, et la pose passe en premier : ces quatre cartes lui permettent d’y arriver dans { $often } des cas, contre { $less }.
why_pegs = C’est surtout la pose qui compte : ces quatre cartes y marquent { $ours } en moyenne, contre { $other }.
why_they_peg = Freinez l’adversaire : ces quatre cartes lui laissent { $ours } en moyenne à la pose, contre { $other }.
why_enough = { $need } : cette main assure { $points }.
why_out_on_hand = { $need } : avec la pose, cette main y arrive dans { $often } des cas, contre { $less }.
why_hand = C’est surtout la main qui compte : celle-ci vaut { $ours } en moyenne, contre { $other }.
why_lowest = Il faut surtout une main sûre : celle-ci assure { $points }, contre { $fewer }.
why_highest = Il faut surtout une grosse main : celle-ci peut faire { $points }, contre { $fewer }.
why_out_on_crib = { $need } : avec ce crib, vous y arrivez dans { $often } des cas, contre { $less }.
why_my_crib = C’est surtout le crib qui compte : le vôtre vaudra { $ours } en moyenne, contre { $other }.
why_their_crib = Freinez l’adversaire : son crib vaudra { $ours } en moyenne, contre { $other }.
why_pegging_suits = À la pose, ces quatre cartes conviennent mieux à ce score.
why_hand_suits = Les totaux possibles de cette main conviennent mieux à ce score.
why_crib_suits = Les totaux possibles de ce crib conviennent mieux à ce score.
why_close = C’est serré. { $reason }
discard_question = { $crib ->
        [mine] Qu’écarteriez-vous dans votre crib ?
       *[theirs] Qu’écarteriez-vous dans le crib adverse ?
    }
discard_question_at = Vous avez { $me }, et l’adversaire { $them }. { $question }
throw_rank = Le vôtre est numéro { $number } sur { $throws }.
wins_from = { $chance } de chances de gagner à { $me }–{ $them }
throw_plus_crib = { $hand } en main, plus { $crib } dans votre crib
throw_less_crib = { $hand } en main, moins { $crib } dans le crib adverse
throw_sum = main { $hand } { $sign } crib { $crib }
level_with_next = à égalité avec le suivant
ahead_of_next = { $gap } de plus que le suivant
level_with_best = à égalité avec le meilleur
behind_best = { $gap } de moins que le meilleur
three_players = Trois joueurs
two_pairs = Deux équipes
throw_from = Avec { $cards }, écarter { $thrown } dans { $crib ->
        [mine] mon crib
       *[theirs] le crib adverse
    }
throw_on_average = { $sum } = { $net } en moyenne, numéro { $number } sur { $throws }, contre un adversaire { $opponent ->
        [skilled] habile
       *[random] qui écarte au hasard
    }
best_throw_is = Le meilleur écart est { $thrown }, pour { $merit }

## Cribbage: practice

streaks = Série : { $streak }, record : { $best }
practice_lost = Points perdus par main : { $lost }, sur { $hands ->
        [one] { NUMBER($hands) } main
       *[other] { NUMBER($hands) } mains
    }.
practice_missed = Oublis les plus fréquents : { $kinds }.
best_throw_keeps = Le meilleur écart garde plus de points en { $kinds }.

## Cribbage: the score sheet

cribbage = Cribbage
pegging = Pose
hand = Main
crib = Crib
heels = Valet retourné
muggins = Muggins
card_in_another_hand = Cette carte ({ $card }) était dans une autre main de cette donne.
match_game_points = Match : points de partie
match_games_won = Match : parties gagnées
match_spread = Match : différentiel
match_standing = Match, à 2 points la victoire et 3 le skunk : { $scores }
match_won = { $name } a gagné le match, au meilleur de { $skunk ->
        [twice] { $length }, un skunk comptant double
       *[once] { $length }
    } : { $games }
match_best_of = Au meilleur de { $skunk ->
        [twice] { $length }, un skunk comptant double
       *[once] { $length }
    } : { $games }
won = Victoire pour { $name }
got_lurched = lurch infligé à { $name }
got_skunked = skunk infligé à { $name }
got_double_skunked = double skunk infligé à { $name }
line_says_go = Dit go
line_for_last = Compensation
line_deals = Donne
go = Go
card_makes = { $card } fait { $count }
line_under_four_sevens = { $text }, avec la règle « Quatre sept »
line_under_no_nob = { $text }, avec la règle « Pas de bon valet au crib »
flag_too_late = Ne compte pas : la partie était finie.
flag_cards_give = Les cartes donnent { $points }.
flag_no_longer_fits = Cette carte ne passe plus dans le compte.
flag_counted_twice = Ceci est compté deux fois dans la même donne.
flag_early_go = Toute carte peut être posée sur un compte de { $count }.
flag_due_to = Selon les règles, cela revient à { $name }.
heels_is_worth = Le valet retourné vaut { $points }.
entry_too_many_points = Une entrée vaut au plus { $most } points, et non { $points }.
hand_unfinished = Une main se compte avec toutes ses cartes et la retourne.
game_is_over = La partie est finie.
pegging_is_over = La pose de cette donne est finie.
no_cards_left = { $name } n’a plus de cartes.
has_said_go = { $name } a dit go et attend que le compte reparte à zéro.
no_go_at_zero = Il n’y a pas de go quand le compte est à 0.
heels_twice = Le valet retourné a déjà été marqué dans cette donne. Si une autre a commencé, indiquez qui donne.

## Scrabble: tiles and squares

tile_set = { $id ->
        [en] anglais
        [en-super] anglais (Super)
        [en-wwf] anglais (Words With Friends)
        [ca] catalan
        [nl] néerlandais
        [fr] français
        [de] allemand
        [el] grec
        [hu] hongrois
        [it] italien
        [no] norvégien
        [pl] polonais
        [pt] portugais
        [ro] roumain
        [ru] russe
        [sl] slovène
        [es] espagnol
        [sv] suédois
        [tr] turc
        [uk] ukrainien
       *[other] { $english }
    }
rule_value = le { $letter } vaut { $value }
rule_bingo = un scrabble vaut { $bonus }
double_letter_label = LD
double_letter = lettre compte double
triple_letter_label = LT
triple_letter = lettre compte triple
quadruple_letter_label = LQ
quadruple_letter = lettre compte quadruple
double_word_label = MD
double_word = mot compte double
triple_word_label = MT
triple_word = mot compte triple
quadruple_word_label = MQ
quadruple_word = mot compte quadruple
across = horizontal
down = vertical
tiles_named = Lettres : jeu { $set }.
unknown_set = Il n’y a pas de jeu de lettres « { $id } ». Les jeux sont : { $all }.
unknown_tile = Ce jeu n’a pas de lettre « { $tile } ».
too_many_points = { $points } points, c’est trop : la limite est de { $limit }.
bad_value_rule = « { $text } » est inutilisable : donnez une lettre et sa valeur, comme Q:5.
bad_bonus_rule = La prime « { $text } » est inutilisable : il faut un nombre entier.
rack_too_many = « { $text } » dépasse les sept lettres d’un tirage.
rack_not_a_tile = « { $text } » n’est pas une lettre de ce jeu. Tapez des lettres, et ? pour un joker.

## Scrabble: one word

word_times = mot × { $times }
a_bingo = scrabble
for_the_tiles = { $points } pour les lettres
plus_bingo = { $sum } + { $bonus } de scrabble
word_scores = { $word } vaut { $total }{ $lying }
word_question = Combien vaut { $word }{ $lying } ?
a_blank = un joker
a_blank_for = un joker pour le { $letter }
tile_on_premium = { $tile } sur { $premium }
standing_low = Faible : mieux que { $percent } % des coups de { $games } parties réelles
standing_ordinary = Moyen : mieux que { $percent } % des coups de { $games } parties réelles
standing_highest = Élevé : mieux que tous les coups de { $games } parties réelles
standing_high = Élevé : mieux que { $percent } % des coups de { $games } parties réelles
word_strays = « { $text } » est ignoré : seuls les lettres et le ? comptent.
word_unknown_letter = Ce jeu n’a pas de { $letter } : cette lettre vaut donc 0.
word_outside = Position { $positions } ignorée : le mot a { $tiles ->
        [one] { $tiles } lettre
       *[other] { $tiles } lettres
    }.
word_short_bingo = Pas de scrabble : il faut sept lettres, et ce mot en a { $tiles }.
word_longer_than_board = Ce mot est plus long que le plateau, qui fait { $size } cases de large.
word_short_of_blanks = Il faut { $needed ->
        [one] { $needed } joker
       *[other] { $needed } jokers
    }, et le jeu en a { $available }.
word_short_of_tiles = Il faut { $needed } { $letter }, et le jeu en a { $available }. Y a-t-il un joker ?
word_no_quadruples = Seul le plateau Super a des cases lettre compte quadruple.
word_too_long = Ce mot est trop long : la limite est de { $most } lettres.
bad_multiplier = Le multiplicateur du mot doit aller de 1 à { $most }, et non valoir { $times }.
comparison_full = On peut comparer jusqu’à { $most } mots. Retirez-en un pour faire de la place.
pattern_is_listed = Un mot qui correspond à { $words } est dans { $list }.
word_is_listed = { $words } est dans { $list }.
words_are_listed = { $words } sont tous dans { $list }.
word_is_unlisted = { $words } n’est pas dans { $list }.
some_word_is_unlisted = Au moins un des mots { $words } n’est pas dans { $list }.
check_no_words = Tapez un mot à vérifier.
check_too_many = On peut vérifier au plus { $most } mots à la fois.
check_not_a_word = « { $text } » ne s’écrit pas avec les lettres du jeu.
list_too_large = Cette liste de mots est trop grande pour y chercher des coups.

## Scrabble: the board

play_scores = { $word } en { $position } vaut { $total }
best_play_of = Le meilleur coup aux points avec { $rack }, dans { $list }.
strongest_play_of = Le coup le plus fort avec { $rack }, dans { $list }.
find_best_with = Trouvez le meilleur coup avec le tirage { $rack }.
find_strongest_with = Trouvez le coup le plus fort avec le tirage { $rack }.
play_question = Combien vaut { $word } en { $position } ?
unlisted_try_again = Pas dans la liste : { $words }. Réessayez.
try_can_be_beaten = { $word } fait { $points }. Pouvez-vous faire mieux ?
unlisted = Pas dans la liste : { $words }.
try_right = Exact ! Rien ne bat votre { $word }.
try_wrong_place = C’est le bon mot ! Là où vous l’avez mis, il fait { $points }.
try_short = Votre { $word } fait { $points } : il manque { $short ->
        [one] { $short } point
       *[other] { $short } points
    }.
try_weaker = Votre { $word } fait { $points }, et il est moins fort de { $short }.
try_not_a_leader = Votre { $word } fait { $points }, et il n’est pas parmi les plus forts.
position_too_long = C’est bien trop long pour une position.
position_rows = Cette position a { $rows ->
        [one] { NUMBER($rows) } rangée
       *[other] { NUMBER($rows) } rangées
    }, et ce plateau en a { $size }. Séparez les rangées par /.
position_squares = La rangée { $row } de la position a { $squares ->
        [one] { NUMBER($squares) } case
       *[other] { NUMBER($squares) } cases
    }, et il en faut { $size }.
position_not_tiles = La rangée { $row } de la position contient « { $text } », qui ne s’écrit pas avec ces lettres.
not_a_square = « { $text } » n’est pas une case, comme 8D.
not_a_play = « { $text } » n’est pas une case suivie d’un mot, comme 8D AVION.
cannot_spell = Le mot « { $word } » ne s’écrit pas avec ces lettres.
play_too_long = Un mot a au plus { $most } lettres.
play_off_board = Le mot sort du plateau.
play_gap = Il y a un trou en { $square }.
play_clash = Le { $wanted } tombe sur le { $there } déjà en { $square }.
play_not_touching = Le mot ne touche aucune lettre du plateau.
play_misses_centre = Le premier mot doit passer par le centre.
play_one_tile = Un mot a au moins deux lettres.
play_places_nothing = Toutes ces lettres sont déjà sur le plateau.
play_too_many_tiles = Cela pose { $tiles } lettres, et un tirage en a sept.
fits_nowhere = Ce mot ne se place nulle part. Touchez sa première case pour savoir pourquoi.
not_from_there = Depuis { $position } : { $reason }
bare_blank = Tapez la lettre que le joker remplace, puis touchez-la.

## Scrabble: advice

exchange_of = Changer { $tiles }
pass = Passer
move_also_makes = { $position }, et { $words }
move_leaves_nothing = sans reliquat
move_leaves = reliquat { $tiles }
move_blanks = { $count ->
        [one] joker { $letters }
       *[other] jokers { $letters }
    }
word_at = { $word } en { $position }
exchanging = Changer { $tiles }
passing = Passer
scores_less_but = { $name } rapporte { $points } de moins, mais { $merit }.
scores_less = { $name } rapporte { $points } de moins.
scores_same_and = { $name } rapporte autant, et { $merit }.
scores_same = { $name } rapporte autant.
scores_more_and = { $name } rapporte { $points } de plus, et { $merit }.
scores_more = { $name } rapporte { $points } de plus.
merit_keeps_blank = garde le joker
merit_keeps = garde le { $letter }
merit_keeps_another_blank = garde un autre joker
merit_keeps_another = garde un autre { $letter }
merit_is_rid = vous débarrasse du { $letter }
merit_is_rid_of_spare = vous débarrasse d’un { $letter } en trop
merit_better_rack = laisse un meilleur reliquat
merit_bingo = fait un scrabble
merit_goes_out = permet de finir
merit_ends_better = fait mieux aux tours suivants
by_points_no_model = Aux points seulement : nous n’avons pas de valeurs de reliquat pour ces lettres.
by_points_part_of_rack = Aux points seulement : ce n’est qu’une partie du tirage.
by_points_racks_unknown = Aux points seulement : le sac est vide, et les tirages sont inconnus.
endgame_pass = passer
endgame_proved = Elle fait { $result ->
        [loss] perdre
       *[gain] gagner
    } { $points } : c’est prouvé.
endgame_estimated = D’après une estimation, elle fait { $result ->
        [loss] perdre
       *[gain] gagner
    } { $points }. Ce n’est pas prouvé : le calcul porte sur { $turns ->
        [one] { $turns } tour
       *[other] { $turns } tours
    }.
endgame_line = À deux joueurs, le sac est vide et l’adversaire a { $rack }. Meilleure suite, tour à tour : { $moves }. { $standing }
about = environ { $points }
miss_none_estimated = Bien joué, d’après une estimation.
miss_none = Bien joué.
miss_small = Petite perte : { $lost }.
miss_medium = Perte moyenne : { $lost }.
miss_large = Grosse perte : { $lost }.
was_no_legal_play = Aucun coup n’était possible.
nothing_was_stronger = Rien n’était plus fort.
unjudged_not_a_turn = Ce n’est ni un coup, ni un tour passé, ni un changement de lettres.
unjudged_stranded = Ce tour ne compte pas.
unjudged_unplaced = Les lettres de ce tour ne sont pas sur le plateau.
unjudged_board = Les lettres d’un tour précédent ne sont pas sur le plateau.
unjudged_no_rack = Le tirage est inconnu.
unjudged_rack_differs = Le tirage ne correspond pas aux lettres jouées.
unjudged_rack_impossible = Le tirage et le plateau ont plus d’exemplaires d’une lettre que le jeu n’en contient.
unjudged_exchange = Les lettres changées sont inconnues.
some_plays = { $count ->
        [one] { NUMBER($count) } coup
       *[other] { NUMBER($count) } coups
    }

## Scrabble: the score sheet

scrabble = Scrabble
line_withdrawn = Coup retiré
line_challenge_failed = Contestation rejetée
line_lost_turn = Tour perdu
line_challenge_penalty = Pénalité de contestation
line_challenge_bonus = Prime de contestation
overtime = Temps dépassé
line_adjustment = Ajustement
line_left = A quitté la partie
line_out = A fini
line_out_gaining = A fini, et gagne { $tiles }
line_rack = Reste { $tiles }
best_play = Meilleur coup
none = néant
bingos = Scrabbles
average_turn = Moyenne par tour
tied = Égalité entre { $names }
won_the_tie = À égalité, { $name } l’emporte pour avoir mené avant le décompte des lettres restantes
won_by = { $name } a gagné de { $margin }
change_insert = insérer { $entry }
change_to = remplacer par { $entry }

## Scrabble: what a game refuses or doubts

doubt_score = Score indiqué : { $given }, mais les lettres font { $counted }.
doubt_out_of_order = { $objection } L’entrée compte telle qu’elle a été notée.
doubt_not_a_tile = Ce jeu n’a pas de { $letter }.
doubt_blanks = Cela fait { $needed ->
        [one] { $needed } joker
       *[other] { $needed } jokers
    }, et le jeu en a { $available }.
doubt_surplus = Cela fait { $needed } { $letter }, et le jeu en a { $available }. Y a-t-il un joker ?
doubt_too_many_tiles = Cela fait { $tiles ->
        [one] { $tiles } lettre
       *[other] { $tiles } lettres
    }, et le tirage ne pouvait en avoir que { $held }.
not_on_rack = Il manque un { $letter } dans le tirage.
doubt_empty_exchange = Il faut changer au moins une lettre.
doubt_bag_empty = Pour changer, il faut des lettres dans le sac, et il était vide.
doubt_bag_low = Pour changer, il faut sept lettres dans le sac, et il en restait au plus { $left }.
doubt_not_out = Qui finit n’a plus de lettres, mais d’après le plateau, ce joueur en a { $tiles }.
doubt_leftovers = Cela fait { $tiles ->
        [one] { $tiles } lettre restante
       *[other] { $tiles } lettres restantes
    }, mais d’après le plateau, il devrait y en avoir { $expected }.
doubt_no_leftovers = Un joueur qui n’a pas fini a encore au moins une lettre.
game_was_over = La partie était finie.
had_left = Ce joueur avait quitté la partie.
last_player = Le dernier joueur ne peut pas quitter la partie. Terminez-la plutôt.
nothing_to_challenge = Ce joueur n’avait pas de coup à contester.
challenged_twice = Ce coup avait déjà été contesté.
own_play = On ne conteste pas son propre coup.
ended_twice = Cet élément de la fin de partie avait déjà été compté.
foreign_tile = Ce { $letter } vient d’un autre jeu de lettres.
entry_too_many_tiles = Une entrée contient au plus { $most } lettres.
not_a_turn_score = « { $text } » n’est pas un score. Tapez un nombre entier jusqu’à { $most }, ou une somme comme 12+8.
no_opponent = Il ne reste aucun adversaire.
two_passes_each = Tout le monde a passé deux fois.
six_scoreless_turns = Six tours de suite n’ont rien rapporté.
has_gone_out = { $name } a fini.
minutes_a_player = { $minutes } min par joueur
minutes_a_turn = { $minutes } min par tour

## Notices beside a field

more_unusable = D’autres éléments sont inutilisables.
bad_value = Paramètre { $key } « { $text } » ignoré : il faut { $expected }.
unknown_tiles = La position mentionne « { $name } », dont les lettres sont inconnues. Choisissez vous-même le jeu de lettres.
not_a_position = « { $text } » est ignoré : les positions sont des nombres, à partir de 1.
scored_as_one_word = Ceci est compté comme un seul mot.
counts_as = { $letter } compte comme { $plain }
accents_lost = Dans ce jeu de lettres, { $changes }.
empty_centre = Le centre est vide : un coup qui y passe est donc considéré comme raccordé.
cut_off = Sans lien avec le reste : { $tiles ->
        [one] { $tiles } lettre
       *[other] { $tiles } lettres
    }, depuis { $first }.
blanks_short_on_board = Position : { $notice } Une minuscule est un joker.
short_on_board = Position : { $notice }
short_on_rack_and_board = Tirage et plateau : { $notice }
short_on_rack = Tirage : { $notice }
mark_left_out = « { $mark } » est ignoré. Tapez ? pour un joker.
read_as_one_tile = { $tile } est lu comme une seule lettre. Pour en avoir deux, tapez { $parted }.
no_blank_on_rack = Il manque un joker dans le tirage.
not_on_rack_but_blank = Il manque un { $letter } dans le tirage. Est-ce le joker ?
cannot_stand = { $word } en { $position } : { $error }
premiums_unknown = Ce tour valait { $points }. Ses cases bonus sont inconnues : indiquez-les de nouveau.
no_suit = Une carte sans couleur ne fait ni flush ni bon valet.
four_sevens_is_off = « Quatre sept » est une règle maison, et elle est désactivée ci-dessous.
go_at_zero = Un go ne rapporte rien quand le compte est à 0.
too_many_calls = La lecture s’arrête après { $most } cartes et go.
past_the_deal = Deux joueurs ont { $cards } cartes en tout : celles-ci sont peut-être attribuées au mauvais joueur.
after_one_count = Cette carte ({ $card }) n’est pas posée : cette variante n’a qu’un seul compte.
holds_fewer = Le { $holder } a encore { $left ->
        [one] { $left } carte
       *[other] { $left } cartes
    } à poser, et non { $given }.
no_such_throw = Voici le meilleur écart : celui qui a été choisi n’est pas parmi ces cartes.
not_a_score = « { $text } » n’est pas un score. Tapez un nombre entier de 0 à 120.
one_score = Donnez les deux scores. D’ici là, le classement suit la moyenne.
no_chances = Les scores ne servent pas : nous n’avons pas les chances de gagner pour cette variante.
expected_one_of = { $others } ou { $last }
expected_yes_or_no = 1 ou 0, ou bien yes ou no
expected_number = un nombre entier
expected_between = un nombre de { $least } à { $most }
expected_view = le nom d’une vue
expected_date = une date comme 2026-12-26, ou today
expected_card = une carte
expected_throw = les cartes écartées
guess_empty = Tapez un nombre, ou choisissez « Solution ».
not_a_whole_number = « { $text } » n’est pas un nombre entier.
guess_too_few = Vous avez dit { $guess } : il en manque { $off }.
guess_too_many = Vous avez dit { $guess } : c’est { $off } de trop.
day_solved = Le défi du { $day }. J’ai trouvé.
day_unsolved = Le défi du { $day }. Je n’ai pas trouvé.

## Game records

gcg_no_game = Ce n’est pas un relevé de partie GCG : il n’a ni joueurs ni tours.
gcg_line = La ligne { $line } est illisible : { $reason }
gcg_shared_nickname = deux joueurs ont le pseudo « { $name } », et on ne peut pas distinguer leurs tours.
gcg_unknown_nickname = aucun joueur n’a le pseudo « { $name } ».
gcg_unknown_set = il n’y a pas de jeu de lettres « { $name } ». Choisissez-en un vous-même.
gcg_unknown_board = il n’y a pas de plateau « { $name } ». Choisissez vous-même un jeu de lettres.
gcg_not_a_line = « { $text } » n’est ni un tour, comme >anne: …, ni une ligne #.
gcg_second_game = une deuxième partie y commence. Mettez chacune dans son propre fichier.
gcg_too_many_turns = une partie contient au plus { $most } tours.
gcg_no_score = un tour se termine par son score et le total, comme +32 32.
gcg_too_many_tiles = elle contient bien trop de lettres.
gcg_too_many_parts = elle a trop d’éléments avant son score.
gcg_not_a_turn = « { $text } » ne correspond à aucun type de tour.
gcg_not_utf8 = Certains caractères sont illisibles. Enregistrez le fichier en UTF-8.
gcg_agrees_with = Le relevé n’indique pas de jeu de lettres, et ses scores concordent avec : { $sets }. Choisissez vous-même le jeu.
gcg_doubt = Ligne { $line }, { $turn } : { $doubt }
gcg_strays = Ligne { $line } : « { $text } » est ignoré, car ce n’est pas une lettre.
gcg_total = Ligne { $line } : le total indiqué est { $written }, mais la somme des scores est { $sum }.
gcg_stop = Ligne { $line } : { $objection } La lecture s’arrête là.
gcg_more = Et { $count } de plus du même genre.
loss_house_rules = Le format GCG n’a pas de règles maison : les autres logiciels compteront certains coups autrement.
loss_struck_out = Les entrées barrées sont omises.
loss_leaver = Le format GCG n’a pas de ligne pour un joueur qui quitte la partie : ce n’est donc qu’une note.
loss_adjustment = Les autres logiciels prendront un ajustement pour une prime de contestation ou une pénalité de temps.
loss_challenge_penalty = Les autres logiciels prendront les points perdus sur une contestation pour une pénalité de temps.
loss_not_two_players = Woogles et MAGPIE ne lisent que les parties à deux joueurs.
loss_box_ending = Woogles et MAGPIE n’acceptent qu’une fin de tournoi, et celle-ci suit la règle de la boîte.
loss_other_ending = Woogles et MAGPIE ne terminent une partie que si un joueur finit, ou si six tours de suite n’ont rien rapporté.
loss_two_turns_running = MAGPIE refuse deux tours de suite du même joueur.
loss_penalties = MAGPIE n’accepte qu’une pénalité par joueur, et seulement après la fin de partie.
loss_other_score = MAGPIE refuse un score qui diffère du sien.
loss_flagged = Les autres logiciels peuvent refuser une entrée signalée sur la feuille.
gcg_missing_tiles = Le tour à { $points } joué par { $player } n’a pas encore ses lettres, et le format GCG en a besoin. Ajoutez-les sur la feuille de score.

## Saved games, links and backups

save_newer = elle a été enregistrée par une version plus récente de Tile & Peg, au format { $format }
save_unreadable = un de ses éléments est illisible
save_entry = son entrée { $number } est illisible
save_too_many_entries = elle dépasse les { $most } entrées qu’une partie peut contenir
save_too_large = elle dépasse la limite de { $megabytes } Mo
link_damaged = Ce lien est tronqué ou abîmé. Redemandez-le, ou demandez la partie sous forme de fichier.
link_newer = Ce lien vient d’une version plus récente de Tile & Peg. Rechargez la page pour la mettre à jour.
link_too_long = Cette partie est trop longue pour un lien, limité à { $characters } caractères et à une partie de { $megabytes } Mo.
link_game = Impossible d’ouvrir la partie de ce lien : { $error }.
restore_unread = La partie de la ligne { $line } n’a pas été restaurée : { $error }.
restore_is_record = C’est un relevé de partie, et non une sauvegarde. Utilisez « Ouvrir un relevé de partie », dans Scrabble.
restore_has_nothing = Ce fichier ne contient aucune partie lisible. Une sauvegarde se crée avec « Sauvegarder ».
restored = { $games ->
        [one] { NUMBER($games) } partie restaurée
       *[other] { NUMBER($games) } parties restaurées
    }.
restore_identical = { $games ->
        [one] { $games } partie ignorée, car déjà présente
       *[other] { $games } parties ignorées, car déjà présentes
    }.
restore_outdated = La version la plus récente a été gardée pour { $games ->
        [one] { NUMBER($games) } partie
       *[other] { NUMBER($games) } parties
    }.
restore_unreadable = { $games ->
        [one] { $games } partie ignorée, car illisible
       *[other] { $games } parties ignorées, car illisibles
    }.
restore_versions = { $games ->
        [one] { NUMBER($games) } partie existe
       *[other] { NUMBER($games) } parties existent
    } maintenant en deux versions : supprimez la mauvaise.

## Lists of words

list_empty = Cette liste n’a aucun mot. Mettez un mot par ligne, et enregistrez-la en texte ou en CSV.
list_not_utf8 = Ce fichier n’est pas en UTF-8 : ses lettres accentuées sont illisibles (dès la ligne { $line }). Réenregistrez-le en UTF-8 : dans Excel, choisissez « CSV UTF-8 ».
list_header = La ligne { $line } a été lue comme un en-tête, avec les mots sous « { $column } ».
list_header_and_others = La ligne { $line } a été lue comme un en-tête, avec les mots sous « { $column } ». Aucun mot n’a été pris sous { $others }.
list_no_header = La ligne { $line } a été lue comme des mots, mais c’est peut-être un en-tête : { $names }.
list_titles = Texte ignoré au-dessus de l’en-tête de la ligne { $line } : { $titles }.
list_too_many_columns = Seules { $limit } autres colonnes sont gardées : « { $first_dropped } » et les suivantes ne le sont pas.
list_left_out = Ce qui n’est pas un mot a été ignoré : { $examples }.
list_took_every = Tous les mots ont été pris sur { $lines ->
        [one] { NUMBER($lines) } ligne qui en a
       *[other] { NUMBER($lines) } lignes qui en ont
    } plusieurs, peut-être des définitions ou des phrases (dès la ligne { $line }).
list_took_first = Seul le premier mot a été pris sur { $lines ->
        [one] { NUMBER($lines) } ligne qui en a
       *[other] { NUMBER($lines) } lignes qui en ont
    } plusieurs (dès la ligne { $line }).
list_unspellable = { $words ->
        [one] { NUMBER($words) } mot ignoré, car impossible
       *[other] { NUMBER($words) } mots ignorés, car impossibles
    } à écrire avec ces lettres, comme « { $example } » à la ligne { $line }.
list_punctuated = { $words ->
        [one] { NUMBER($words) } mot ignoré
       *[other] { NUMBER($words) } mots ignorés
    } à cause d’une apostrophe, d’un trait d’union ou d’un point, comme « { $example } » à la ligne { $line }.
list_capitalised = { $words ->
        [one] { NUMBER($words) } mot ignoré
       *[other] { NUMBER($words) } mots ignorés
    } à cause des majuscules (noms propres et abréviations), comme « { $example } » à la ligne { $line }.
list_stems = C’est un dictionnaire orthographique de radicaux : il lui manque les pluriels et les autres formes. Chargez une liste qui donne toutes les formes : l’outil unmunch de Hunspell en produit une.
quoted = « { $text } »
and_more = { $first_few }, entre autres
stray_comments = des commentaires, comme « { $text } » à la ligne { $line }
stray_numbers = des nombres, comme « { $text } » à la ligne { $line }
stray_marks = des signes, comme « { $text } » à la ligne { $line }
stray_flags = des codes de dictionnaire, comme « { $text } » à la ligne { $line }
list_not_text = Ce n’est pas un fichier texte. Enregistrez-le en texte ou en CSV, en UTF-8, ou en UTF-16 avec BOM.
list_no_column = Il n’y a pas de colonne { $column }. La liste contient { $names }.
list_all_unspellable = Aucun mot de cette liste ne s’écrit avec ces lettres : elle commence par « { $example } ». Choisissez le jeu de lettres de sa langue.
row_not_utf8 = Elle contient des octets qui ne sont pas en UTF-8.
row_no_letters = Elle n’a aucune lettre.
row_too_many_cells = Elle a plus de cellules que l’en-tête. Mettez une liste comme 1,4 entre guillemets droits.
row_spans_lines = Des guillemets réunissent en une seule les lignes jusqu’à la ligne { $line }.
row_several_words = Sa cellule contient plusieurs mots, comptés comme un seul. Mettez chacun sur sa propre ligne.
row_noted = Ligne { $line } : { $faults }
row_not_scored = Ligne { $line }, non comptée : { $faults }
more_notes = Et { $more } de plus. Choisissez « Notes », au-dessus du tableau, pour tout voir.

## Records

record_games = Parties
record_wins = Victoires
record_best_game = Meilleure partie
record_best_word = Meilleur mot
record_best_hand = Meilleure main
record_points_a_turn = Points par tour
record_average_hand = Main moyenne
record_average_crib = Crib moyen
record_average_pegging = Pose moyenne
record_skunks_given = Skunks infligés
record_skunks_taken = Skunks subis
made_for = { $made }, pour { $points }
broke_best_word = Record pour { $name } : meilleur mot, { $value } (devant { $next_best }).
broke_best_hand = Record pour { $name } : meilleure main, { $value } (devant { $next_best }).
broke_best_game = Record pour { $name } : meilleure partie, { $value } (devant { $next_best }).
their_best_play = Meilleur coup pour { $name } : { $best }.
their_best_hand = Meilleure main pour { $name } : { $best }.
rivals_level = { $first } et { $second } sont à égalité, { $most }–{ $fewest }
rival_leads = { $first } mène { $most }–{ $fewest } contre { $second }
rivals_with_ties = { $standing }, avec { $ties ->
        [one] { $ties } partie nulle
       *[other] { $ties } parties nulles
    }
rival_streak = { $games ->
        [one] { $name } a gagné la dernière partie
       *[other] { $name } a gagné les { $games } dernières parties
    }
rivals_last_tied = La dernière partie était nulle
rivals_averages = Score moyen : { $first } { $firsts }, { $second } { $seconds }. Différentiel : { $spread } par partie pour { $first }.
record_won = Gagnées
record_lost = Perdues
record_tied = Nulles
record_streak = Série
record_average_score = Score moyen
record_average_spread = Différentiel moyen

## Files

zip_file = C’est un fichier zip ou un classeur. Décompressez-le d’abord, ou enregistrez-le en CSV.

## The page

no_tracking = Ni compte ni pistage : tout ce que vous saisissez reste sur cet appareil.
trademark = SCRABBLE est une marque de Hasbro et de Mattel. Tile & Peg n’est affilié à aucune de ces sociétés.
licences = Licences
panic_title = Tile & Peg s’est arrêté
panic_text = C’est notre faute, pas la vôtre. Rechargez pour continuer : les parties enregistrées sont toujours là.
reload = Recharger
square_blank = joker
square_new = nouvelle lettre
square_clash = conflit
plain_square = case ordinaire
utf8_anyway = UTF-8 quand même
borrowed = Ces { $what ->
        [tiles] lettres
        [words] mots
       *[rules] règles
    } viennent d’ailleurs. Les vôtres n’ont pas changé.
copy_result = Copier le résultat
copied_result = Résultat copié.
copy_link = Copier le lien
copied_link = Lien copié.
copy_snippet = Copier le code
copied_snippet = Code copié.
copy_alt_text = Copier la description
copied_alt_text = Description copiée.
copy_position = Copier la position
copied_position = Position copiée.
change_word = mot
change_premium = case bonus
change_blank = joker
change_multiplier = multiplicateur
change_bingo = scrabble
change_tile_set = jeu de lettres
change_house_rule = règle maison
change_compare = Comparer
change_board = plateau
change_rack = tirage
change_play = coup
change_game = partie
change_order = ordre
change_cards = cartes
change_starter = retourne
change_crib = crib
change_opponent = adversaire
change_score = score
change_my_cards = mes cartes
change_throw = écart
change_puzzle = défi
change_answer = réponse
change_my_count = mon décompte
make_them_mine = Les adopter
back_to_mine = Revenir à mes choix
file_could_not_read = Impossible de lire ce fichier.
theme = Thème
dark = Sombre
light = Clair
system = Système
resume = Reprendre
you_have_game_in = Vous avez une partie en cours.
update = Mettre à jour
new_version_ready = Une nouvelle version est prête.
offers = Propositions
open_in_tile_peg = Ouvrir dans Tile & Peg
done = Terminé
change_it = Modifier
discard = Écart
list = Liste
board = Plateau
word = Mot
views = Vues
scored_with_your_own = Le calcul suit les règles que vous avez choisies.
keep_game_cribbage = Tenir le score d’une partie de cribbage
choose_a_cribbage_discard = Choisir son écart au cribbage
count_cribbage_pegging = Compter les points de la pose au cribbage
count_a_cribbage_hand = Compter une main de cribbage
score_list_scrabble_words = Compter les points d’une liste de mots au Scrabble
keep_game_scrabble = Tenir le score d’une partie de Scrabble
find_best_scrabble_play = Trouver le meilleur coup au Scrabble
score_a_scrabble_word = Compter les points d’un mot au Scrabble
the_puzzle_of_day = Le défi du { $day }
today_puzzle = Le défi d’aujourd’hui
open_it_so = Ouvrir ainsi
encoding = Encodage
file_not_utf_8 = « { $file } » n’est pas en UTF-8. Quel encodage l’affiche correctement ?
western_european_mac = Europe occidentale, Mac
turkish = Turc
greek = Grec
cyrillic_koi8 = Cyrillique, KOI8
cyrillic_windows = Cyrillique, Windows
central_european_iso = Europe centrale, ISO
central_european_windows = Europe centrale, Windows
western_european = Europe occidentale
could_not_fetched_there = Le chargement a échoué. Il n’y a pas de connexion, ou la page a été mise à jour.
loading = Chargement…
this_is_taking_long = C’est plus long que prévu.
guide = Guide
actions = Actions
undo = Annuler
redo = Rétablir
language_choice = Langue

## The page: cribbage

slot_empty = vide
some_cards = { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }
game_six_card = Partie : cribbage à six cartes
game_five_card = Partie : cribbage à cinq cartes
guide_is_for_six_card = Ce guide décrit le jeu à six cartes. À cinq cartes, vous en gardez trois, et la pose s’arrête au premier go ou à 31.
my_practice = Mon entraînement : série { $streak }, record { $best }
their_hand = { $name } (main)
their_crib = { $name } (crib)
they_did = C’était { $name }
deal_turned = La donne { $deal } a fait basculer la partie : pour { $winner }, les chances sont passées de { $start } à { $end }.
deal_won = La donne { $deal } a fait basculer la partie : victoire pour { $winner }, dont les chances étaient de { $start }.
count_as_said = « { $count }. »
starters_for_cards = Retournes pour { $cards }
averages_leave_out_pegging = Les moyennes ne tiennent pas compte de la pose.
n_2_pairs = 2 équipes
n_2_players = 2 joueurs
players = Joueurs
opponent = Adversaire
or_type_the_cards = Ou tapez les cartes, en lettres anglaises
whose_crib = À qui est le crib
random = Au hasard
skilled = Habile
choose_their_crib = Son crib
my_crib = Mon crib
show_me = Solution
tap_two_cards = Touchez deux cartes.
tap_a_card = Touchez une carte.
cards_dealt = Cartes reçues
average_points_by_throw = Points moyens par écart
hand_less_their_crib = Main, moins le crib adverse
your_crib = Votre crib
chance_winning_by_throw = Chances de gagner par écart, en pourcentage
chance_of_winning = Chances de gagner, %
best_throws = Meilleurs écarts
throw_cards = Écarter { $cards }
thrown_is_margin = { $thrown } : { $margin }
on_average_margin = En moyenne, { $margin }
count_to_pick = Encore { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    } à choisir.
pick_your_number_cards = Choisissez vos { $number } cartes pour savoir quoi écarter.
for_thrown_averages = Pour { $thrown } : { $averages }
pick_card_in_place = Choisissez une carte pour remplacer { $card }.
why_keep_kept_why = Pourquoi garder { $kept } ? { $why }
best_throw_thrown_for = Le mieux : écarter { $thrown }, pour { $merit }
throw_thrown_keep_kept = Écartez { $thrown }, gardez { $kept }
against_a_random_throw = Contre un écart au hasard
hand_lowest_to_highest = Main de { $lowest } à { $highest }
throws_best_first = Écarts, du meilleur au pire
all_number_throws = Les { $number } écarts
the_board_scores = La planche : { $scores }
chance_winning_before_each = Chances de gagner avant chaque donne, en pourcentage
chance_winning_deal_by = Chances de gagner, donne par donne
chance_to_win = { $chance } de chances
was_chance = avant : { $chance }
no_nob_in_crib = Pas de bon valet au crib
four_sevens = Quatre sept
peg_points = Marquer { $points }
pick_number_cards_and = Choisissez { $number } cartes et la retourne.
change_entry = entrée
name_deals = { $name } donne
change_next_deal = donne suivante
change_muggins_points = muggins { $points }
change_his_heels = valet retourné
change_for_last = compensation
change_crib_points = crib { $points }
change_name_hand_points = main { $points } ({ $name })
change_go = go
change_name_go = go ({ $name })
change_remove_name = retirer { $name }
change_note_on_name = note sur { $name }
change_correct_name = corriger { $name }
change_insert_name = insérer { $name }
last_deal = Donne précédente
this_deal = Cette donne
change_change_of_dealer = changement de donneur
or_who_dealt_last = Ou qui a fait la donne précédente ?
his_heels_and_crib = Le valet retourné et le crib reviennent au donneur.
his_heels_who_dealt = Valet retourné : qui a donné ?
who_dealt_this_deal = Qui a fait cette donne ?
the_cards = Les cartes
insert_before_entry = Insérer avant : { $entry }
correct_entry = Corriger : { $entry }
add_points = Ajouter des points
nothing_pegged_yet = Encore rien de marqué
jack_cut_his_heels = Valet retourné ?
more_in_count = Plus pour { $count }
more = Plus
total = Total
count_the_cards = Compter les cartes
points_in_count = { $points } pour { $count }
more_for_name = Plus pour { $name }
points_for_name = { $points } pour { $name }
go_then_play_it = Go, puis la poser
change_go_then_card = go, puis { $card }
nobody_can_lay = Personne ne peut poser
who_lays = Qui pose
to_lay = À qui de poser
count = Compte
other_points = Autres points
correct_the_dealer = Corriger le donneur
next_deal = Donne suivante
show_chances = Afficher les chances
a_skunk_counts_twice = Un skunk compte double
match_it = Match
target = Objectif
match_best_of_games = Match : au meilleur de { $games }
match_no_end = Match : sans fin
best_of_3 = Meilleur de 3
no_end = Sans fin
game_is_to_target = { $game } : la partie se joue en { $target }.
to_61 = En 61
to_121 = En 121
points = Points
peg_0 = Marquer 0
kind = Type
peg_points_anyway = Marquer { $points } quand même
doubt_count_again = { $doubt } Recompter ?
give_points_instead = Saisir plutôt les points
player = Joueur
score_by_the_rules = Compter selon les règles
insert_before = Insérer avant
remove = Retirer
save = Enregistrer
deal = Donne
it_is_name_crib = Le crib est à { $name }.
way_of_scoring = Façon de marquer
lay_the_cards = Carte par carte
plain_score = Score simple
deal_by_deal = Donne par donne
game = Partie
mend_my_count = Corriger mon décompte
more_things = Plus de { $things }
fewer_things = Moins de { $things }
check_my_count = Vérifier mon décompte
his_nob = Bon valet
flush = Flush
kind_of_run = Type de suite
run = Suite
double_double = Quadruple
triple = Triple
double = Double
single = Simple
n_5_cards = 5 cartes
n_4_cards = 4 cartes
n_3_cards = 3 cartes
choose_none = Aucune
of_5 = De 5
of_4 = De 4
of_3 = De 3
kind_for_points_cards = { $kind } pour { $points } : { $cards }
show_the_switch = Afficher le réglage
his_nob_counts_in = Le bon valet compte dans le crib : c’est la règle habituelle. Une règle maison le supprime.
four_sevens_add_11 = Quatre sept ajoutent 11
house_rules = Règles maison
starter = Retourne
try_the_best_hand = Essayer la meilleure main
what_each_starter_would = Ce que donnerait chaque retourne
count_it_myself = Compter moi-même
count_as = Compter comme
runs = Suites
pairs = Paires
fifteens = Quinze
points_by_combination = Points par combinaison
in_the_crib_name = Dans le crib : { $name }
so_far_with_count = Pour l’instant, avec encore { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    } à choisir.
pick_number_cards_then = Choisissez { $number } cartes, puis la retourne.
your_count_name = Votre décompte : { $name }
your_count_enter_below = Votre décompte : saisissez-le ci-dessous.
what_crib_worth = Combien vaut ce crib ?
what_hand_worth = Combien vaut cette main ?
count_by_combination = Décompte par combinaison
for_two_players_on = Pour deux joueurs. À votre tour, chaque nombre indique ce que vous pouvez espérer marquer de plus que l’adversaire d’ici la fin de la pose. Touchez une carte pour la poser.
pegging_chance_assumes = Ces chances comptent votre main par ses rangs seuls, sur toutes les retournes.
my_cards = Mes cartes
my_cards_best_first = Mes cartes, la meilleure d’abord
my_seat = Ma place
which_card_should_i = Quelle carte poser ?
i_deal = Je donne
i_am_pone = J’entame
try_a_run = Essayer une suite
points_by_card = Points par carte
cards_laid = Cartes posées
which_card_would_you = Quelle carte poseriez-vous ?
tap_each_card_as = Touchez chaque carte quand elle est posée.
deck = Paquet
card_number_holds = Carte { $number } : { $holds }
starter_holds = Retourne : { $holds }
cards_picked = Cartes choisies
clear_the_record = Effacer le bilan
hand_of_the_day = Main du jour
practise = S’entraîner
record_cleared = Bilan effacé.
record_not_being_saved = Ce bilan n’est pas enregistré : le stockage est bloqué ou plein.
stop_practising = Arrêter l’entraînement
next_hand = Main suivante
lay_a_card = Poser une carte
with_both_scores_as = Avec les deux scores actuels, le classement suit vos chances de gagner la partie. Dans une partie en 61, ajoutez 60 à chacun.
their_score = Son score
my_score = Mon score
play_to_the_score = Jouer selon le score
count_is = Le compte est à { $count }.
count_ends_at = Le compte s’arrête à { $count }.
in_all = en tout
the_count = compte
change_their_card = { $card } ({ $name })
cut = ret.
fifteen_or_thirty_one = 15 ou 31

## The page: games and records

deleted_game = Partie supprimée : { $game }
delete_game = Supprimer { $game }
restored_words = Vos mots ont été restaurés.
restored_list = Votre liste de mots « { $name } » a été restaurée.
list_not_restored = Votre liste de mots « { $name } » n’a pas été restaurée, car « { $other } » est en service. Retirez d’abord celle-ci.
not_in_records = Hors de votre palmarès
line_spoken = { $name }, { $what }{ $points }, total { $total }. { $flag }
note_spoken = Note : { $note }
struck_out = { $name } : { $text }, entrée barrée
player_number = Joueur { $number }
change_new_names = nouveaux noms
rename_the_players = Renommer les joueurs
new_or_past_game = Nouvelle partie ou historique
records = Palmarès
share = Partager
menu = Menu
sheet = Feuille
browser_may_clear_games = Un navigateur peut effacer ses parties après une semaine sans visite. Installer la page l’en empêche, mais sur iPhone ou iPad, elle démarre vide : sauvegardez, installez, puis restaurez.
browser_storage_blocked_or = Le stockage du navigateur est bloqué ou plein : les parties ne sont pas enregistrées.
game_deleted = Partie supprimée.
restore = Restaurer
back_up = Sauvegarder
show_more = Afficher plus
past_games = Historique
none_yet_games_saved = Rien pour l’instant. Les parties s’enregistrent sur cet appareil à mesure que vous jouez.
any_settings_practice_and = Les réglages, l’entraînement et les noms fusionnés sont aussi restaurés.
scrabble_and_cribbage_each = Le Scrabble et le cribbage ont chacun leur historique, sous « Partie ».
too_large_for_backup = Trop volumineux pour une sauvegarde, gardez donc le fichier : { $lists }.
backup_in_count_files = La sauvegarde tient en { $count } fichiers. Gardez-les tous.
storage_could_not_read = Le stockage est illisible : rien n’a été sauvegardé.
there_no_games_to = Il n’y a pas encore de partie à sauvegarder.
storage_could_not_read_so = Le stockage est illisible : ceci ne contient que ce qui est ouvert en ce moment.
deleted_for_good = Suppression définitive effectuée.
delete_these_for_good = Les supprimer définitivement
each_kept_for_month = Chacune est gardée un mois.
deleted_games = Parties supprimées
bring_back_game = Récupérer { $game }
bring_back = Récupérer
who_deals_first = Qui donne en premier
start_the_game = Commencer la partie
new_game = Nouvelle partie
players_1_and_3 = Les joueurs 1 et 3 font équipe.
save_note = Enregistrer la note
saved = Enregistrée
add_a_note = Ajouter une note
note = Note
game_cannot_opened = la partie impossible à ouvrir
saved_game_cannot_opened = Impossible d’ouvrir une partie enregistrée : { $error }. Elle est gardée telle quelle.
browser_storage_blocked_so = Le stockage du navigateur est bloqué : il n’y a donc pas de palmarès.
game_with_no_date = Une partie sans date est ignorée : { $error }.
game_when_left_out = La partie du { $when } est ignorée : { $error }.
case_and_spaces_already = Les majuscules et les espaces sont déjà sans effet. Une fusion ne modifie aucune partie.
merge = Fusionner
same_player_as = Désigne le même joueur que
this_name = Ce nom
choose_a_name = Choisir un nom
merge_two_names = Fusionner deux noms
undo_the_merge = Annuler la fusion
name_counts_as_kept = { $name } compte comme { $kept }
save_as_csv = Enregistrer en CSV
game_when_saved_in = La partie du { $when } est enregistrée en plusieurs versions, et c’est la dernière qui compte. Supprimez les mauvaises dans « Historique ».
in_all_count_games = En tout, { $count } parties sont ignorées.
finish_game_and_records = Terminez une partie, et le palmarès apparaîtra ici.
reading_the_games = Lecture des parties…
past_players = Joueurs précédents
two_seats_have_same = Le même joueur occupe deux places : cette partie ne comptera pas dans son palmarès.
games_won_over_time = Parties gagnées, au fil du temps
the_race = La course
figures = Chiffres
your_games_on_device = Vos parties ne sont que sur cet appareil. Vous pouvez les sauvegarder maintenant, ou dans « Historique ».
count_it_as_mine = L’ajouter à mon palmarès
game_was_not_kept = Le score de cette partie n’a pas été tenu ici : elle n’est donc pas dans votre palmarès.
rematch = Revanche
back_to_game_in = Revenir à la partie en cours
not_counted_lines_struck = { $lines ->
        [one] { $lines } entrée barrée sur la feuille de score ne compte pas.
       *[other] { $lines } entrées barrées sur la feuille de score ne comptent pas.
    }
last_change_to_game = La dernière modification de la partie que vous avez quittée n’a pas pu être enregistrée.
you_had_game_already = Vous aviez déjà cette partie.
your_own_copy_further = Votre copie est plus avancée que celle du lien : elle est donc conservée.
your_copy_game_now = Votre copie de cette partie est maintenant à jour.
game_went_on_here = Cette partie a aussi continué ici : les deux versions sont donc gardées. Voici celle du lien. L’autre est dans « Historique » : supprimez la mauvaise.
close = Fermer
keep_it = La garder
carry_on_here = Continuer ici
begun_on_day_not = Commencée le { $day }. Elle ne sera sur cet appareil que si vous la gardez.
unfinished_lead = Inachevée : { $lead }
open_it = L’ouvrir
link_holds_game_game = Ce lien contient une partie de { $game }, mais désigne une autre vue.
go_to_my_own = Aller à mes parties
open_the_link = Ouvrir le lien
link = Lien
open_a_game_link = Ouvrir le lien d’une partie
not_game_link_which = Ce n’est pas le lien d’une partie, qui contiendrait « #game= ».
course_game = Le déroulement de la partie
next = Suivant
back = Précédent
steps = Étapes
shown_of_all = { $shown } sur { $all }
start_at = Point de départ
with_notes = Avec les notes
with_racks = Avec les tirages
the_start = Le début
link_holds_whole_game = Le lien contient toute la partie dans son état actuel, tirages et notes compris.
other_phone_opens_with = L’autre téléphone l’ouvre avec « Restaurer », dans « Historique ».
save_game_as_file = Enregistrer la partie dans un fichier
game_too_long_for = Cette partie est trop longue pour un code QR. Envoyez le lien ou le fichier.
form = Format
picture = Image
in_a_post = Sur un blog
to_a_phone = Téléphone
show_the_whole_sheet = Afficher toute la feuille
turns = Tours
score_sheet = Feuille de score
newest_first_tap_entry = Les plus récentes d’abord. Touchez une entrée pour la corriger ou ajouter une note.
nothing_yet = Rien pour l’instant.
no_game_is_open = Aucune partie n’est ouverte.
change_count_as_mine = ajout à mon palmarès
settings_merged_names_and = Les réglages, les noms fusionnés et l’entraînement ne sont pas enregistrés : leur stockage est bloqué ou plein.
another_tab_changed_game = Un autre onglet a aussi modifié cette partie. Les deux versions sont gardées dans « Historique ».
game_cannot_opened_now = Impossible d’ouvrir la partie pour l’instant : le stockage du navigateur est bloqué.
game_not_being_saved = Cette partie n’est pas enregistrée : le stockage est bloqué ou plein. Gardez cet onglet ouvert.
leave_it = La quitter
back_it_up = La sauvegarder
browser_storage_blocked_or_full = Le stockage du navigateur est bloqué ou plein. Vous pouvez garder la partie dans un fichier, et la restaurer plus tard.
game_not_saved = Cette partie n’est pas enregistrée
try_again = Réessayer

## The page: Scrabble

tiles_summary = Lettres : jeu { $set }
tiles_summary_with_rules = Lettres : jeu { $set }, avec règles maison
no_clock = Sans chrono
player_left = a quitté
use_set = Utiliser le jeu { $set }
keep_set = Garder le jeu { $set }
judging = Évaluation : { $done } sur { $all ->
        [one] { $all } tour
       *[other] { $all } tours
    }…
all_judged = { $by ->
        [points] Tours évalués aux points
       *[strength] Tours évalués
    } : { $all } sur { $all }
some_judged = { $by ->
        [points] Tours évalués aux points
       *[strength] Tours évalués
    } : { $whole } sur { $all }
some_judged_in_part = Tours évalués : { $whole } sur { $all }, et { $in_part } de plus aux points
not_judged = Non évalué.
unlisted_on_board = Sur le plateau, mais pas dans { $list } : { $words }.
not_in_list = Pas dans { $list } : { $words }.
no_legal_play = Ce tirage ne permet ici aucun coup qui soit dans { $list }.
find_best = Trouvez le meilleur coup.
find_strongest = Trouvez le coup le plus fort.
searching = Recherche : { $percent } %
level_with_more = { $best }, à égalité avec { $level ->
        [one] { NUMBER($level) } autre
       *[other] { NUMBER($level) } autres
    }
some_points = { $value ->
        [one] { $value } point
       *[other] { $value } points
    }
list_not_fetched = Impossible de télécharger la liste de mots. Il faut une connexion la première fois.
list_missing = La liste de mots manque dans cette copie de la page. Vous pouvez charger la vôtre.
list_refused = Le site n’a pas pu envoyer la liste de mots pour l’instant (erreur { $status }).
list_damaged = Le site a envoyé une liste de mots incomplète : elle n’a pas été gardée.
my_words_not_list = mes mots, mais pas dans { $list }
list_or_my_words = { $list } ou mes mots
my_words_as_list = mes mots
your_list = votre liste
built_in_list = la liste intégrée
position_words_for_total = { $position }, { $words } pour { $total }
places = Emplacements
blanks = Jokers
tile_position_letter_blank = La lettre { $position }, { $letter }, est un joker
tap_square_again_for = Touchez encore la case pour changer de sens. Un joker ? Touchez sa lettre.
elsewhere_tap_first_square = Ailleurs ? Touchez sa première case. Un joker ? Touchez sa lettre.
now_type_word_tap = Tapez maintenant le mot. Touchez encore la case pour changer de sens.
points_by_tile_and = Points par lettre et par mot transversal
seven_tiles = Sept lettres
bingo = Scrabble
no_table_score_every = Ce n’est pas un tableau : compter tous les mots
columns_with_words = Colonnes de mots
which_columns_hold_words = Quelles colonnes contiennent les mots ?
download_csv = Télécharger le CSV
reset = Effacer
open_a_file = Ouvrir un fichier
change_open_a_file = ouvrir un fichier
scoring_percent = Calcul : { $percent } %
words_by_score_in = Mots par score, par tranches de { $band_width }
words_by_score = Mots par score
words = Mots
close_the_file = Fermer le fichier
from_file = Source : { $file }
change_close_the_file = fermer le fichier
try_a_table = Essayer un tableau
change_example = exemple
scoring_the_list = Calcul de la liste…
best_word_for_total = Meilleur mot : { $word }, pour { $total }
count_average_average = { $count ->
        [one] { NUMBER($count) } mot
       *[other] { NUMBER($count) } mots
    }, { $average } en moyenne
paste_words_or_open = Collez des mots ou ouvrez un fichier pour compter leurs points.
browser_storage_blocked_or_full_so = Le stockage du navigateur est bloqué ou plein : si vous rechargez la page, il faudra rouvrir cette liste.
pasted_text = Texte collé
change_paste = collage
change_typing = saisie
name_could_not_kept = Impossible de garder « { $name } ». Rouvrez ce fichier.
order = Ordre
notes = Notes
as_given = D’origine
by_score = Par score
first_to_last_count = { $first } à { $last } sur { $count }
no_notes = Aucune note
at_the_top = En haut
from_each_line = Sur chaque ligne
no_header = Sans en-tête
header = En-tête
auto = Auto
first_word = Premier mot
every_word = Tous les mots
quadruple = Quadruple
triple_letter_field = Triple
double_letter_field = Double
any_multiplier = Autre multiplicateur
word_multiplier = Multiplicateur du mot
tile_position_letter_worth = Lettre { $position }, { $letter }, { $worth }, { $square }
worth_value = vaut { $value }
the_search_was_stopped = La recherche a été arrêtée.
count_in_list_basis = { $count ->
        [one] { NUMBER($count) } coup
       *[other] { NUMBER($count) } coups
    } dans { $list }. { $basis }
strength_score_plus_leave = La force, c’est le score plus le reliquat, sans tenir compte de ce que le coup ouvre.
second_figure_what_rest = Le second nombre est ce qu’ajoute le reste de la partie.
stop_searching = Arrêter la recherche
search_again = Relancer la recherche
by_strength = Par force
by_points = Par points
more_plays = Plus de coups
best_plays = Meilleurs coups
take_letter_off_square = Retirer le { $letter } en { $square }
lay_from_my_rack = Poser depuis mon tirage
lay_it = Poser
where_does_go_tap = Où le placer ? Touchez sa première case.
rows_from_top_with = Les rangées de haut en bas, séparées par /. Un nombre indique autant de cases vides, et une minuscule est un joker.
position = Position
paste_or_copy_position = Coller ou copier la position
place_strongest_in_list = { $place }. Le plus fort, dans { $list }
place_most_points_in = { $place }. Le plus de points, dans { $list }
if_goes_at_place = S’il est placé en { $place }
type_rack_for_best = Tapez un tirage pour voir ses meilleurs coups, ou un mot pour compter ses points.
no_score_you_can = Pas de score. Vous pouvez le poser.
puzzle_of_the_day = Défi du jour
try_an_example = Essayer un exemple
show_the_board = Afficher le plateau
what_does_gold_play = Combien vaut le coup en doré ?
set_tiles = Jeu { $set }
bingo_bonus = Prime de scrabble
house_values = Valeurs maison
choose_tile_set = Jeu de lettres
word_premium = Bonus de mot
letter_premium = Bonus de lettre
tile = Lettre
tiles_on_the_rack = Lettres du tirage
remove_word_for_total = Retirer { $word }, pour { $total }
was_set_aside_under = Ce mot a été mis de côté avec un autre jeu de lettres. Ci-dessus, il est compté avec le vôtre.
points_less = { $points } de moins
compared_best_first = Comparaison, le meilleur d’abord
compare = Comparer
set_aside_type_another = Mis de côté. Tapez un autre mot pour les comparer.
tap_tile_for_premium = Touchez une lettre pour un bonus ou un joker, ou tapez des positions comme 1, 4.
points_by_tile = Points par lettre
or_try_this_one = Ou essayez celui-ci
how_to_type_a_blank = Tapez « ? » pour un joker.
what_does_it_score = Combien vaut-il ?
type_a_word_here = Tapez un mot
tiles_all_tiles_percent = { $tiles ->
        [one] { $tiles } lettre
       *[other] { $tiles } lettres
    } sur { $all }, { $percent } %
set_tile_values_and = Jeu { $set } : valeur et nombre des lettres
blank_hint = ? = joker
list_placeholder = chat chien quiz

## The page: a game of Scrabble

minutes_started = Minutes entamées
type_whole_minutes_from = Tapez un nombre entier de minutes, à partir de 1.
take_off_points = Déduire { $points }
reason = Motif
adjust = Ajuster
your_score_points_overrules = Votre score de { $points } remplace le nôtre
give_the_score_yourself = Saisir le score vous-même
overrules_ours_with_no = Il remplace le nôtre. Sans mot, les lettres pourront être ajoutées plus tard.
the_table_score = Score compté à la table
hide_the_keyboard = Masquer le clavier
the_whole_word = Le mot entier
another_bonus = Autre prime
or_name_gains = Ou { $name } gagne :
name_loses_points = { $name } perd { $points }
name_loses_a_turn = { $name } perd un tour
challenger = Qui conteste
challenged_by = Contesté par
stands_with_penalty = Valable, avec pénalité
it_stands = Valable
take_the_play_off = Retirer le coup
words_challenged = Mots contestés
bonus_cannot_less_than = Une prime ne peut pas être négative.
points_a_word = +{ $points } par mot
clock = Chrono
charge_it = Compter ce temps
it_was_a_break = C’était une pause
name_clock_ran_for = Pour { $name }, le chrono a tourné { $time } en un seul tour. Était-ce une pause ?
hours_h_minutes_min = { $hours } h { $minutes } min
minutes_min = { $minutes } min
no_penalty = Sans pénalité
subtract_it = La déduire
change_overtime = temps dépassé
name_went_over_time = { $name } a dépassé son temps, soit une pénalité de { $points }.
name_time_is_up = Temps écoulé pour { $name }.
pause = Pause
save_anyway = Enregistrer quand même
leftover_tiles = Lettres restantes
correct_the_ending = Corriger la fin de partie
insert_a_turn_before = Insérer un tour avant
name_leftover_tiles = Lettres restant à { $name }
finish = Terminer
finish_anyway = Terminer quand même
final_it = Final
tiles = Lettres
before = Avant
final_scores = Scores finaux
who_went_out = Qui a fini
who_went_out_choice = Qui a fini ?
nobody = Personne
change_the_ending = fin de partie
change_new_ending = nouvelle fin de partie
enter = Valider
enter_points = Valider { $points }
word_to_look_up = Mot à chercher
change_turn_to_name = tour donné à { $name }
insert_a_turn = Insérer un tour
save_as_gcg = Enregistrer en GCG
look_up_a_word = Chercher un mot
unseen_tiles = Lettres non vues
wrong_player = Mauvais joueur ?
seating = Ordre de jeu
adjust_a_score = Ajuster un score
end_the_game = Terminer la partie
correct_turn = Corriger { $entry }
challenge_name = Contester le coup joué par { $name }
step_through = Pas à pas
review_the_game = Analyser la partie
reopen_the_game = Rouvrir la partie
change_reopening = réouverture
end_it = Terminer
name_to_play = À { $name } de jouer
add_its_tiles = Ajouter ses lettres
save_the_file = Enregistrer le fichier
about_this_record = À propos de ce relevé
record_names_no_tile = Le relevé n’indique pas de jeu de lettres, et ses scores concordent avec : { $names }.
which_tiles = Quelles lettres ?
use_tiles_new_game = Utiliser les lettres d’une nouvelle partie, quoi qu’indique le relevé
open_the_pasted_record = Ouvrir le relevé collé
or_paste_a_record = Ou collez un relevé
open_a_gcg_file = Ouvrir un fichier .gcg
open_a_game_record = Ouvrir un relevé de partie
open_in_board = Ouvrir dans Plateau
your_try = votre essai
played = joué
most_points = le plus de points
strongest = le plus fort
strongest_plays = Coups les plus forts
not_in_list_words = Pas dans cette liste : { $words }.
challenged_off_so_scored = Retiré après contestation, ce coup n’a rien rapporté.
by_points_alone_from = Aux points seulement, d’après une partie du tirage : { $rack }.
by_points_alone_from_tiles = Aux points seulement, d’après les lettres jouées : { $rack }.
your_try_word_at = Votre essai, { $word } en { $position }, vaut { $total }. Dans la partie :
recap = Résumé
stop_judging = Arrêter l’évaluation
judge_again = Réévaluer
only_turns_with_whole = Seuls les tours au tirage complet comptent ici. Les mots sont pris dans { $list }. { $measure }
these_tiles_have_no = Ces lettres n’ont pas de valeurs de reliquat : jusqu’à la fin de partie, seuls les points comptent.
strength_score_and_worth = La force, c’est le score plus la valeur du reliquat. Elle ne tient pas compte de ce qu’un coup ouvre ou bloque.
turns_counted = Tours comptés
bingos_missed = Scrabbles manqués
points_lost_a_turn = Points perdus par tour
points_lost = Points perdus
name_entry_number = { $name }, entrée { $number }
try_it_first = Essayer d’abord
biggest_miss = Plus grosse perte
back_to_game = ‹ Partie
use_this_rack = Utiliser ce tirage
rack = Tirage
check = Vérifier
your_word = Votre mot
leave_name = Quitter : { $name }
leave = Quitter
move_up_name = Monter { $name }
move_up = Monter
change_move_up_name = monter { $name }
player_who_leaves_keeps = Un joueur qui quitte la partie garde son score et ne joue plus.
whose_turn_play_goes = À qui est ce tour ? Le jeu reprend son cours à partir de ce joueur.
review_it = L’analyser
from_rack = avec { $rack }
ending = Fin de partie
tournament = Tournoi
box_rules = Règle de la boîte
keep_it_on = Tenir le score sur
the_board = Le plateau
a_score_sheet = Une feuille
clear_the_word = Effacer le mot
add_a_cross_word = Ajouter un mot transversal
work_it_out = Calculer
score = Score
do_not_exchange = Ne pas changer
tiles_exchanged = Lettres changées
how_many_tiles = Combien de lettres ?
challenge = Contester
exchange = Changer
player_to_play_scores = À { $player } de jouer · { $scores }
leave_it_out = L’ignorer
count_it = Le compter
name_turn_half_typed = { $name } a un tour à moitié saisi.
name_turn_for_points = { $name } a un tour à { $points } qui n’a pas été validé.
some_turns_have_no = Certains tours n’ont pas encore leurs lettres : elles comptent donc comme non vues.
blank = Joker
draws = Lettres à tirer
under_each_tile_how = Sous chaque lettre : le nombre d’exemplaires non vus, et les chances d’en avoir un en tirant ce nombre de lettres.
leave_out_my_rack = Exclure mon tirage
unseen_vowels_consonants_and = Lettres non vues : { $vowels ->
        [one] { $vowels } voyelle
       *[other] { $vowels } voyelles
    }, { $consonants ->
        [one] { $consonants } consonne
       *[other] { $consonants } consonnes
    } et { $blanks ->
        [one] { $blanks } joker
       *[other] { $blanks } jokers
    }.
count_in_the_bag = { $count ->
        [one] { $count } lettre
       *[other] { $count } lettres
    } dans le sac.

## The page: word lists

list_and_my_words = { $list } et mes mots
reading_the_list = Lecture de la liste
text_file_with_one = Un fichier texte, avec un mot par ligne. Il reste sur cet appareil.
keep_capitalised_words_as = Garder les mots à majuscule, comme en allemand
remove_your_list = Retirer votre liste
load_your_own_list = Charger votre liste
the_list = La liste
in_use_built_in = En service : la liste intégrée, qui n’est pas officielle.
in_use_your_list = En service : votre liste « { $name } ».
there_no_set_list = Il n’y a pas encore de liste pour le jeu { $set }.
list_from_association = Demandez-en une à la fédération de Scrabble de votre pays, ou exportez les mots d’un dictionnaire orthographique tel qu’Aspell.
list_in_debian_package = Le paquet libre { $package } de Debian contient une liste qui fera l’affaire. La fédération de Scrabble de votre pays en a peut-être une officielle.
your_list_name = votre liste « { $name } »
two_letter_words = Mots de deux lettres
they_come_with_list = Ils arrivent avec la liste, à la première vérification.
this_list_has_none = Cette liste n’en a aucun.
turn_word_check_off = Désactiver la vérification
word_check = Vérification des mots
device_storage_could_not = Le stockage de cet appareil est illisible : votre liste et vos mots sont donc ignorés.
retry = Réessayer
word_list = Liste de mots
check_the_word_list = Consulter la liste de mots
my_words = Mes mots
remove_word = Retirer { $word }
add_word_to_my = Ajouter { $word } à mes mots
word_in_wiktionary = { $word } dans le Wiktionnaire
hooks_before_word_before = Rallonges devant { $word } : { $before }. Derrière : { $after }.
not_official_list_british = Ce n’est pas une liste officielle. Elle est plutôt britannique, et il lui manque beaucoup de mots récents.
not_official_list = Ce n’est pas une liste officielle, et elle peut différer de celle de votre club.
not_official_list_and = Ce n’est pas une liste officielle, et cette copie est ancienne : la nouvelle n’a pas pu être téléchargée.
not_all_are_listed = Pas tous dans la liste
all_are_listed = Tous dans la liste
briefly_not_in_list = Pas dans { $list }
in_list = Dans { $list }
newer_word_list_could = La nouvelle liste de mots n’a pas pu être téléchargée : l’ancienne reste en service.
word_list_could_not = Impossible de lire la liste de mots sur cet appareil.
there_no_set_word = Il n’y a pas encore de liste de mots pour le jeu { $set }. Vous pouvez charger la vôtre.
cannot_be_checked = Vérification impossible
word_check_is_on = Vérification activée
no_word_list_yet = Pas encore de liste
checking = Vérification…
arranging_the_list = Préparation de la liste
arranging_the_list_percent = Préparation de la liste : { $percent } %
reading_the_list_percent = Lecture de la liste : { $percent } %
fetching_kilobytes_kb = Téléchargement : { $kilobytes } ko
check_the_word = Vérifier le mot
reading_word_list_percent = Lecture de la liste de mots : { $percent } %
loaded_count = { $count ->
        [one] { NUMBER($count) } mot chargé
       *[other] { NUMBER($count) } mots chargés
    }.
undo_back_to_name = Annuler : revenir à « { $name } »
list_not_stored = Le stockage du navigateur est bloqué ou plein : ceci sera perdu à la fermeture de la page.
removed_word = { $word } a été retiré.

## The page: sharing

readers_cannot_reach_local = Vos lecteurs n’ont pas accès à une adresse locale. Donnez l’adresse publique de votre copie de cette page.
not_web_address_should = Ce n’est pas une adresse web. Elle doit ressembler à https://example.org/tilepeg/.
preview = Aperçu
fit_frame_with_script = Ajuster le cadre avec un script
theme_of_the_frame = Thème du cadre
theme_and_script = Thème et script
paste_into_your_post = Collez ce code dans votre article, en HTML. Si le blog refuse les cadres, utilisez « Image ».
snippet = Code
public_address = Adresse publique
reader = Du lecteur
tile_peg_score_calculator = Calculateur de score Tile & Peg
browser_does_not_let = Ce navigateur ne permet pas à la page de copier. Sélectionnez le texte et copiez-le vous-même.
send = Envoyer
could_not_sent_from = L’envoi est impossible d’ici. Faites plutôt un copier-coller.
new_each_day = Un par jour
this_day = Celui-ci
which_puzzle = Quel défi
as_a_puzzle = Sous forme de défi
puzzle_day = Le défi du jour
calculator = Calculateur
card = Fiche
alt_text = Description de l’image
download_png = Télécharger le PNG
send_the_picture = Envoyer l’image
look_in_your_downloads = Regardez dans vos téléchargements.
look_in_your_downloads_if = Regardez dans vos téléchargements. Si le fichier n’y est pas, choisissez « Ouvrir dans Tile & Peg ».
could_not_sent_from_here = L’envoi est impossible d’ici. Téléchargez plutôt l’image.
there_nothing_to_picture = Il n’y a encore rien à mettre en image.
link_as_qr_code = Le lien sous forme de code QR

## Guides, which are HTML

guide_word =
    <div>
    <h2>Comment compter un mot</h2>
    <ol>
    <li>Multipliez chaque lettre par le bonus de lettre de sa case.</li>
    <li>Additionnez les lettres.</li>
    <li>Multipliez par le bonus de mot. S’il y en a deux sous le même mot, ils se multiplient.</li>
    <li>Enfin, ajoutez la prime de scrabble si vous avez posé vos sept lettres. Elle n’est jamais multipliée.</li>
    </ol>
    <h3>Exemples, avec les lettres anglaises</h3>
    <ul>
    <li><a href="?view=word&amp;word=QUIZ&amp;dl=1&amp;times=3">QUIZ pour 96</a> : le Q doublé, puis le mot triplé.</li>
    <li><a href="?view=word&amp;word=RETAINS&amp;times=2&amp;bingo=1">RETAINS pour 64</a> : 7 doublé, plus 50.</li>
    <li><a href="?view=word&amp;word=QUIXOTIC&amp;dl=4&amp;times=9&amp;bingo=1">QUIXOTIC pour 356</a> : sur deux cases mot compte triple.</li>
    </ul>
    <h3>Stratégie</h3>
    <p>Placez une lettre chère sur un bonus de lettre, dans un mot qui atteint aussi un bonus de mot. Gardez un joker ou un S pour un scrabble,
    et réfléchissez bien avant d’ouvrir un mot compte triple au joueur suivant.</p>
    </div>
    <div>
    <h2>Questions</h2>
    <details><summary>Qu’est-ce qu’un bon score ?</summary>
    <p>Sur 1 580 coups relevés dans 71 parties de tournoi ou en ligne, presque toutes en anglais, le score médian est de 28. Nous disons
    faible pour le quart inférieur, et élevé pour le quart supérieur. Ces scores comprennent les mots transversaux, et on marque moins en famille.</p></details>
    <details><summary>Ce mot existe-t-il ?</summary>
    <p>Touchez « Vérifier le mot », et le verdict suit ce que vous tapez. Touchez le verdict pour voir les mots de deux lettres, ajouter un mot
    absent de la liste ou charger votre propre liste. La liste intégrée n’est pas officielle.</p></details>
    <details><summary>Que vaut un joker sur une case bonus ?</summary>
    <p>Rien sur un bonus de lettre, puisqu’il vaut 0. Sur un bonus de mot, il multiplie quand même tout le mot.</p></details>
    <details><summary>Une case bonus compte-t-elle encore au tour suivant ?</summary>
    <p>Non. Elle ne compte que sous une lettre posée à ce tour, et alors pour chaque mot qui passe par cette case.</p></details>
    <details><summary>Un mot de sept lettres est-il toujours un scrabble ?</summary>
    <p>Seulement si les sept lettres viennent de votre tirage. Un mot plus long, qui s’appuie sur des lettres du plateau, peut aussi en être un.</p></details>
    </div>
guide_scrabble =
    <div>
    <h2>Deux façons de tenir le score</h2>
    <p><b>Une feuille</b> reçoit le score de chaque tour. Au besoin, touchez « Calculer », et ajoutez chaque mot transversal.</p>
    <p><b>Le plateau</b> reçoit le mot, et le compte avec tous ses mots transversaux. Tapez le mot entier, y compris les lettres déjà posées.
    S’il apparaît au mauvais endroit, touchez sa première case.</p>
    </div>
    <div>
    <h2>Questions</h2>
    <details><summary>En fin de partie, quelle différence entre la règle de la boîte et le tournoi ?</summary>
    <p>Selon la boîte, chacun déduit ses lettres restantes, et le joueur qui a fini les gagne toutes. En tournoi, celui qui a
    fini les gagne en double, et personne ne déduit rien. Si personne ne finit, chacun déduit les siennes.</p></details>
    <details><summary>Et si nous avons fait une erreur il y a trois tours ?</summary>
    <p>Touchez ce tour sur la feuille de score. Les coups suivants sont recomptés, et celui qui ne se place plus est signalé, mais gardé.</p></details>
    <details><summary>Comment terminer ?</summary>
    <p>Choisissez « Terminer la partie » dans le menu, et tapez les lettres restantes. Le menu propose aussi les ajustements, le temps dépassé et l’ordre de jeu,
    et, avec le plateau, les lettres non vues et le relevé de la partie.</p></details>
    <details><summary>Et si nous ne sommes pas d’accord avec la page ?</summary>
    <p>Choisissez « Saisir le score vous-même ». Votre score est retenu, et signalé s’il diffère du nôtre.</p></details>
    </div>
guide_list =
    <div>
    <h2>Ce que peut être une liste</h2>
    <p><b>De simples mots</b>, séparés par des espaces, des retours à la ligne, des virgules ou des points-virgules. Chacun vaut la somme de ses lettres.
    Les nombres, les puces et les commentaires sont ignorés. Si chaque mot a une définition, choisissez <b>Premier mot</b>.</p>
    <p><b>Un tableau</b> venu d’un tableur, avec ses mots sous <b>word</b>, ou dans les colonnes que vous indiquez. Il peut aussi avoir <b>dl</b>, <b>tl</b>, <b>ql</b> et
    <b>blank</b> pour les positions des LD, LT, LQ et jokers, <b>times</b> pour le multiplicateur du mot, et <b>bingo</b> (yes ou no) pour le scrabble. Ses autres colonnes sont gardées dans le fichier téléchargé.</p>
    </div>
    <div>
    <h2>Questions</h2>
    <details><summary>Quelle taille une liste peut-elle avoir ?</summary>
    <p>Jusqu’à 10 Mo, soit trois fois toute la liste anglaise. Elle ne quitte jamais votre appareil.</p></details>
    <details><summary>Ma liste reste-t-elle là si je regarde un mot ?</summary>
    <p>Oui. Touchez une ligne pour voir le détail de ses points : le bouton Retour du navigateur vous ramène à la même page. La liste reste aussi après un rechargement.</p></details>
    <details><summary>Que devient une ligne impossible à compter ?</summary>
    <p>Elle reste dans le tableau et dans le CSV, avec son numéro et le motif. « Notes » n’affiche que ces lignes.</p></details>
    </div>
guide_board =
    <div>
    <h2>Compter un coup sur le plateau</h2>
    <ol>
    <li>Un coup rapporte son mot principal, et chaque mot transversal que forment ses nouvelles lettres.</li>
    <li>Une case bonus ne compte que sous une lettre posée à ce tour, et alors pour les deux mots qui passent par cette case.</li>
    <li>Poser ses sept lettres ajoute la prime de scrabble, qui n’est jamais multipliée.</li>
    </ol>
    <h3>Mettre en place une position</h3>
    <p>Touchez une case (deux fois pour un mot vertical), tapez les lettres qui en partent, et choisissez « Poser ». L’ordre est libre. Touchez une lettre pour la retirer.
    Ou collez toute une position, telle que l’écrivent Woogles et d’autres logiciels.</p>
    <h3>Exemples, avec les lettres anglaises</h3>
    <ul>
    <li><a href="?view=board&amp;board=15/15/15/15/15/15/15/7CAT5/15/15/15/15/15/15/15&amp;play=K8+SO">SO pour 8</a> : une lettre change CAT en CATS.</li>
    <li><a href="?view=board&amp;rack=AEINRST">Les mots du tirage AEINRST</a> : sur un plateau vide, on obtient une liste d’anagrammes.</li>
    <li><a href="?view=board&amp;board=15/15/15/15/15/15/15/7CAT5/15/15/15/15/15/15/15&amp;rack=EIORSXZ&amp;quiz=1">Un défi</a> : trouvez le meilleur coup.</li>
    </ul>
    </div>
    <div>
    <h2>Questions</h2>
    <details><summary>Le coup qui rapporte le plus est-il le meilleur ?</summary>
    <p>Pas toujours. Garder un S ou un joker, ou se débarrasser d’un Q, vaut souvent quelques points. La force, c’est le score plus
    la valeur du reliquat, apprise sur des milliers de parties. Elle ne voit pas le mot compte triple qu’un coup peut ouvrir.</p></details>
    <details><summary>Quels mots sont utilisés ?</summary>
    <p>Les mêmes que pour la vérification des mots : la liste intégrée de votre jeu de lettres, qui n’est pas officielle, ou une liste que vous chargez.
    La liste intégrée ne propose jamais d’injure discriminatoire.</p></details>
    <details><summary>Pourquoi y a-t-il plus de coups que de lignes ?</summary>
    <p>Un joker peut remplacer une lettre que vous avez aussi, ce qui fait un autre coup. La liste ne montre que le meilleur des deux.
    Sur un plateau vide, elle montre chaque mot une seule fois, à sa meilleure place.</p></details>
    <details><summary>Peut-on revoir toute une partie ?</summary>
    <p>Oui. Terminez une partie sur le plateau, ou ouvrez un relevé de partie, et choisissez « Analyser la partie ».</p></details>
    </div>
guide_cribbage =
    <div>
    <h2>Une donne, dans l’ordre</h2>
    <ol>
    <li>Si la retourne est un valet, le donneur marque deux points : c’est le valet retourné.</li>
    <li>La pose. Les touches de chaque camp ont la couleur de ses chevilles.</li>
    <li>Les mains, en partant de la gauche du donneur. Le titre au-dessus des totaux indique à qui c’est de compter.</li>
    <li>Le crib du donneur. Une fois qu’il est saisi, la donne passe à gauche.</li>
    </ol>
    <p>« Plus » propose tous les totaux jusqu’à 29. Pour seulement avancer les chevilles, choisissez « Score simple ». Pour que la pose soit comptée
    à votre place, choisissez « Carte par carte ».</p>
    </div>
    <div>
    <h2>Questions</h2>
    <details><summary>Quand la partie se termine-t-elle ?</summary>
    <p>Dès qu’une cheville atteint l’arrivée. C’est pourquoi l’ordre du décompte est important.</p></details>
    <details><summary>Qu’est-ce qu’un skunk ?</summary>
    <p>C’est perdre avec 90 ou moins, avant la ligne S. Avec 60 ou moins, c’est un double skunk. Dans une partie en 61, perdre avec 30 ou
    moins est un lurch. Dans le match, une victoire vaut 2 points de partie, et 3 dans chacun de ces cas.</p></details>
    <details><summary>Qu’est-ce que le muggins ?</summary>
    <p>Une règle facultative : les points qu’un joueur oublie d’annoncer vont à l’adversaire qui les remarque.</p></details>
    <details><summary>Comment corriger une erreur ?</summary>
    <p>« Annuler » défait la dernière modification. Pour une erreur plus ancienne, touchez-la sur la feuille de score. Le menu permet de corriger le donneur.</p></details>
    <details><summary>Qui fait équipe ?</summary>
    <p>Les joueurs 1 et 3 jouent contre les joueurs 2 et 4.</p></details>
    </div>
guide_pegging =
    <div>
    <h2>Comment compter la pose</h2>
    <p>Pendant la pose (le « pegging »), les joueurs posent une carte à tour de rôle et annoncent le compte, qui ne peut pas dépasser 31. La carte qui vient d’être posée marque :</p>
    <table>
    <tr><th scope="row">Faire 15 ou 31</th><td>2</td></tr>
    <tr><th scope="row">Deuxième, troisième ou quatrième carte de même rang d’affilée</th><td>2, 6, 12</td></tr>
    <tr><th scope="row">Les dernières cartes forment une suite, même dans le désordre</th><td>1 par carte</td></tr>
    <tr><th scope="row">Go, ou la dernière carte</th><td>1</td></tr>
    </table>
    <h3>Exemples</h3>
    <ul>
    <li><a href="?view=pegging&amp;cards=4,6,5">4, 6, 5 pour 5</a> : une suite et un quinze.</li>
    <li><a href="?view=pegging&amp;cards=7,7,7,7">Quatre sept pour 20</a> : 2, puis 6, puis 12.</li>
    <li><a href="?view=pegging&amp;cards=K,Q,9,go,9">R, D, 9, go, 9 pour 1</a> : pas de paire par-dessus un go.</li>
    <li><a href="?view=pegging&amp;cards=K,Q,7,pass,A,A,go">R, D, 7, puis deux as pour 3</a> : le donneur dit go, et
    le non-donneur fait une paire avec son propre as.</li>
    </ul>
    </div>
    <div>
    <h2>Stratégie</h2>
    <p>Entamez d’une carte inférieure à cinq, sur laquelle on ne peut pas faire quinze. Évitez de laisser 5 ou 21, car beaucoup de cartes valent dix.</p>
    <p>Indiquez vos cartes sous « Quelle carte poser ? », et chacune est jouée jusqu’à la fin de la donne :
    <a href="?view=pegging&amp;cards=K,A&amp;hold=4,9,K">R, A, avec 4, 9 et R en main</a>.</p>
    <h3>Questions</h3>
    <details><summary>Quand faut-il toucher Go ?</summary>
    <p>Chaque fois qu’un joueur dit go. L’autre continue alors à poser : touchez encore Go quand il est bloqué à son tour, et après la toute
    dernière carte. Le dernier à poser marque 1.</p></details>
    <details><summary>Qui est le non-donneur ?</summary>
    <p>L’adversaire du donneur, qui pose la première carte. À trois ou quatre joueurs, les points indiqués ici restent justes, mais
    pas les noms.</p></details>
    <details><summary>À 31, marque-t-on aussi le go ?</summary>
    <p>Non. On marque 2, et le compte repart à zéro.</p></details>
    <details><summary>La flush compte-t-elle ?</summary>
    <p>Pas pendant la pose : les couleurs n’ont donc pas d’importance ici.</p></details>
    </div>
guide_discard =
    <div>
    <h2>Comment les écarts sont classés</h2>
    <p>Les quatre cartes que vous gardez sont comptées avec chacune des 46 retournes possibles. Les deux que vous écartez sont comptées avec chaque
    retourne et tous les écarts possibles de l’adversaire. La moyenne du crib est ajoutée s’il est à vous, et déduite sinon.</p>
    <p>Les cinq meilleurs ont chacun leur barre. Touchez-en une pour faire ressortir ses cartes et voir son retard sur le meilleur.</p>
    <h3>Exemples</h3>
    <ul>
    <li><a href="?view=discard&amp;cards=7C,9H,5H,5C,5D,JS&amp;opponent=random">Trois cinq et un valet</a> : gardez-les.</li>
    <li><a href="?view=discard&amp;cards=2C,3D,5H,JS,QC,KD">Votre crib</a>, et
    <a href="?view=discard&amp;cards=2C,3D,5H,JS,QC,KD&amp;crib=theirs">les mêmes cartes pour le crib adverse</a>.</li>
    </ul>
    </div>
    <div>
    <h2>Stratégie</h2>
    <p>Mettez dans votre crib des cinq, des paires et des cartes qui se suivent. Mettez dans le crib adverse des cartes éloignées, comme un roi et un neuf.
    </p>
    <p>En fin de partie, la meilleure moyenne n’est souvent pas le meilleur écart. Indiquez les deux scores sous « Jouer selon le score » :
    <a href="?view=discard&amp;cards=5C,5D,JH,KS,7C,8D&amp;crib=theirs&amp;me=111&amp;them=108">à dix points du but, en comptant en premier</a>.</p>
    <p>« S’entraîner » distribue six cartes et vous pose la question avant de répondre. La page retient votre série, et les points que vos écarts font perdre.</p>
    <h3>Questions</h3>
    <details><summary>Habile ou au hasard ?</summary>
    <p>Un adversaire habile nourrit son crib et appauvrit le vôtre, comme les vrais joueurs. Celui qui joue au hasard écarte deux cartes quelconques,
    ce que supposent la plupart des autres calculateurs.</p></details>
    </div>
guide_hand =
    <div>
    <h2>Comment compter une main</h2>
    <p>Comptez vos quatre cartes avec la retourne, dans cet ordre. L’as vaut 1, et une figure 10.</p>
    <table>
    <tr><th scope="row">Chaque groupe de cartes qui fait 15</th><td>2</td></tr>
    <tr><th scope="row">Chaque paire : un brelan vaut 6, un carré 12</th><td>2</td></tr>
    <tr><th scope="row">Chaque suite la plus longue, de trois cartes ou plus</th><td>1 par carte</td></tr>
    <tr><th scope="row">Flush de quatre, ou de cinq avec la retourne</th><td>4 ou 5</td></tr>
    <tr><th scope="row">Le bon valet</th><td>1</td></tr>
    </table>
    <p>On compte les mains en partant de la gauche du donneur, puis la sienne, puis le crib.</p>
    <p>Touchez une carte pour la changer, ou un segment de la barre pour voir ses cartes. Une fois quatre cartes choisies, le paquet montre ce que
    donnerait chaque retourne.</p>
    <h3>Stratégie</h3>
    <p>Gardez les cinq, car 16 cartes du paquet valent dix. Gardez aussi les cartes qui se suivent : la retourne peut changer une suite en double suite.</p>
    </div>
    <div>
    <h2>Exemples</h2>
    <ul>
    <li><a href="?view=hand&amp;cards=3C,4D,4H,5S&amp;starter=6C">3 4 4 5 6 pour 14</a> : une double suite de quatre.</li>
    <li><a href="?view=hand&amp;cards=2C,3D,4H,8C&amp;starter=5S">2 3 4 8 5 pour 8</a> : la retourne allonge la suite.</li>
    <li><a href="?view=hand&amp;cards=4C,4D,5H,5S&amp;starter=6C">4 4 5 5 6 pour 24</a> : une quadruple suite.</li>
    </ul>
    <h3>Questions</h3>
    <details><summary>La flush compte-t-elle dans le crib ?</summary>
    <p>Seulement si la retourne est aussi de la même couleur, pour 5. Quatre cartes de même couleur ne comptent que dans la main.</p></details>
    <details><summary>Qu’est-ce que le bon valet ?</summary>
    <p>Le valet de la couleur de la retourne, dans une main ou dans le crib : il vaut 1. Si la retourne est elle-même un valet, c’est le valet retourné : 2 pour le donneur, tout de suite.</p></details>
    <details><summary>Quelle est la meilleure main ?</summary>
    <p><a href="?view=hand&amp;cards=5C,5D,5S,JH&amp;starter=5H">29</a> : trois cinq et un valet, avec pour retourne le cinq de la couleur du valet. Aucune main ne vaut 19, 25, 26 ou 27.</p></details>
    <details><summary>Ma main est-elle rare ?</summary>
    <p>Elle est comparée aux 12 994 800 façons de donner quatre cartes et une retourne. Les mains choisies parmi six cartes valent davantage.</p></details>
    <details><summary>D, R, A, est-ce une suite ?</summary><p>Non. L’as est toujours la carte la plus basse.</p></details>
    </div>
