### Deutsch. A model made this translation, and corrections are welcome.

## Numbers and lists

thousands_mark = .
decimal_mark = ,
percent_sign = { "\u00A0" }%
spoken = { $number ->
        [0] null
        [1] eins
        [2] zwei
        [3] drei
        [4] vier
        [5] fünf
        [6] sechs
        [7] sieben
        [8] acht
        [9] neun
        [10] zehn
        [11] elf
        [12] zwölf
        [13] dreizehn
        [14] vierzehn
        [15] fünfzehn
        [16] sechzehn
        [17] siebzehn
        [18] achtzehn
        [19] neunzehn
        [20] zwanzig
        [21] einundzwanzig
        [22] zweiundzwanzig
        [23] dreiundzwanzig
        [24] vierundzwanzig
        [25] fünfundzwanzig
        [26] sechsundzwanzig
        [27] siebenundzwanzig
        [28] achtundzwanzig
        [29] neunundzwanzig
        [30] dreißig
        [31] einunddreißig
        [32] zweiunddreißig
        [33] dreiunddreißig
        [34] vierunddreißig
        [35] fünfunddreißig
        [36] sechsunddreißig
        [37] siebenunddreißig
        [38] achtunddreißig
        [39] neununddreißig
        [40] vierzig
       *[other] { $number }
    }
and_list = { $others } und { $last }
too_large = Das ist zu groß: Erlaubt sind höchstens { $megabytes } MB.

## Score sheets

log_full = Eine Partie fasst höchstens { $most } Einträge.
log_no_entry = Die Partie hat keinen Eintrag { $number }.
empty_seat = Die Partie hat keinen Spieler { $number }.
notes_too_long = Die Notizen einer Partie fassen höchstens { $most } Zeichen.
not_counted = Nicht gezählt. { $reason }
lead_alone = Nur { $name } spielt noch
lead_level = Gleichstand
lead = { $name } liegt um { $margin } vorn
unfinished = Nicht beendet
labelled = { $label }: { $text }

## Cribbage: cards and games

ace_label = A
jack_label = B
queen_label = D
king_label = K
ace = Ass
jack = Bube
queen = Dame
king = König
clubs = Kreuz
diamonds = Karo
hearts = Herz
spades = Pik
six_card = Sechs-Karten-Cribbage
five_card = Fünf-Karten-Cribbage
card_name = { $suit }-{ $rank }
peg_go = Go
pone = Vorhand
dealer = Geber
not_a_card = „{ $text }“ ist keine Karte. Schreib Rang und Farbe zusammen, mit den englischen Kürzeln: 5H, 10D, JS. Der Bube ist J, die Dame Q; Kreuz ist C, Karo D, Herz H, Pik S.
card_twice = { $code } kommt zweimal vor, im Kartenspiel aber nur einmal.
fifth_of_rank = { $rank } zum fünften Mal: Ein Kartenspiel hat nur vier davon.
card_too_many = { $code } ist eine Karte zu viel.
card_needs_suit = { $rank }: Die Farbe fehlt. Flush und His Nob beeinflussen die Wahl.
deal_not_six = Gegeben werden sechs Karten, nicht { $cards }.
deal_not_five = In dieser Variante werden fünf Karten gegeben, nicht { $cards }.
score_past_target = Eine Partie bis { $target } ist bei { $score } vorbei: Der Stand muss zwischen 0 und { $most } liegen.

## Cribbage: counting a hand

kind_fifteen = Fünfzehner
kind_pair = Paar
kind_run = Folge
kind_flush = Flush
kind_nob = His Nob
kind_four_sevens = vier Siebenen
kinds_fifteen = Fünfzehner
kinds_pair = Paare
kinds_run = Folgen
kinds_flush = Flushes
no_score = keine Punkte
some_fifteens = { $count ->
        [one] ein Fünfzehner
       *[other] { $number } Fünfzehner
    }
some_pairs = { $count ->
        [1] ein Paar
        [3] ein Drilling
        [4] ein Drilling mit Paar
        [6] ein Vierling
       *[other] { $number } Paare
    }
some_runs = { $number } Folgen aus { $length } Karten
a_flush = ein Flush aus { $length } Karten
a_run = { $runs ->
        [1] eine Folge aus { $length } Karten
        [2] eine doppelte Folge aus { $length } Karten
        [3] eine dreifache Folge aus { $length } Karten
       *[other] eine vierfache Folge aus { $length } Karten
    }
call_four_sevens = elf für vier Siebenen
call_nob = eins für His Nob
call_fifteen = fünfzehn { $total }
call_makes = { $call } macht { $total }
call_last = { $earlier } und { $last }
claim_short_flush = Der Flush zählt nicht: Im Crib braucht er alle fünf Karten.
claim_nob_in_crib = His Nob zählt nicht: Die Hausregel „Kein Nob im Crib“ ist eingeschaltet.
claim_too_many_runs = { $cards } Karten reichen nicht für { $run }.
claim_pairs_left_out = Zähl auch die Paare: { $run } enthält { $pairs ->
        [one] { $pairs } Paar
       *[other] { $pairs } Paare
    }.
claim_five_pairs = { $cards } Karten können nicht fünf Paare ergeben.
no_such_total = Keine Hand zählt { $total }.
the_flush = den Flush
mistake_missed = { $by ->
        [one] { $by } Punkt
       *[other] { $by } Punkte
    } für { $kind } übersehen: Die Karten ergeben { $held }, du hast { $claimed } gezählt.
mistake_overclaimed = { $by ->
        [one] { $by } Punkt
       *[other] { $by } Punkte
    } zu viel für { $kind }: Die Karten ergeben { $held }, du hast { $claimed } gezählt.
mistake_other_runs = Die Karten bilden { $actual }, nicht { $claimed }.
rarity_nothing = 1 von { NUMBER($one_in) } zufälligen { $kind ->
        [crib] Cribs
       *[hand] Händen
    } bringt keine Punkte
rarity_rare = 1 von { NUMBER($one_in) } zufälligen { $kind ->
        [crib] Cribs
       *[hand] Händen
    } ist so gut
rarity_above = Besser als { $percent }{ "\u00A0" }% aller zufälligen { $kind ->
        [crib] Cribs
       *[hand] Hände
    }
counted_right = Richtig gezählt: { $total }.
counted_so_far = Bisher { $total }, wie du gezählt hast.
counted_otherwise = { $total } stimmt, setzt sich aber anders zusammen.
counted_wrong = Du hast { $claimed } gezählt, richtig ist { $total }.
rarity_by_the_book = Nach den Standardregeln: { $total }. { $rarity }
hand_question = { $hand }: Wie viele Punkte sind das?
hand_my_count = { $hand }: Ich zähle { $total }
hand_scores = { $hand }: zählt { $total }
hand_so_far = { $hand }: bisher { $total }
hand_with_starter = { $hand }, Starter { $starter }
after_the_cut_on_average = Nach dem Abheben: { $lowest } bis { $highest }, im Schnitt { $average }
after_the_cut = Nach dem Abheben: { $lowest } bis { $highest }
rule_four_sevens = 11 extra für vier Siebenen
rule_no_nob = kein Nob im Crib
house_rules_named = Hausregeln: { $rules }.

## Cribbage: pegging

peg_run = Folge aus { $length } Karten
peg_pairs = { $cards ->
        [2] Paar
        [3] Drilling
       *[other] Vierling
    }
peg_for = { $reasons } für { $points }
past_thirty_one = Mit { $card } wären es { $count }, aber bei 31 ist Schluss.
step_says_go = { $player } sagt Go.
step_lays = { $player } legt { $card }, macht { $count }.
step_calls = { $player }: „{ $call }.“
prompt_leads = { $player } spielt aus.
prompt_to_lay = { $player } ist dran.
prompt_lays_on = { $player } legt weiter, sonst noch mal Go für 1.
prompt_last_card = Tippe für die letzte Karte auf Go.
prompt_all_down = Alle acht Karten liegen.
prompt_one_count = Das Pegging ist vorbei: Diese Variante hat nur einen Durchgang.
lay_ends_count = damit ist die Summe voll
lay_is_safe = macht { $count }, und darauf punktet keine Karte
lay_has_no_reply = macht { $count }, und der Gegner kann nicht nachlegen
lay_one_threat = macht { $count }, und { $threat }
lay_threats = macht { $count }: { $threats }
lay_pegs = { $reasons } für { $points }; { $risk }
threat_run = eine Folge
threat_pair = ein Paar
threat_another = einen Drilling oder Vierling
threat = { $count ->
        [one] eine Karte ergibt { $made }
       *[other] { $number } Karten ergeben { $made }
    }
advise_go = Keine deiner Karten passt: Sag Go.
advise_alone = Leg { $card }: Der Gegner hat keine Karten mehr, und du holst so { $points }.
advise_wins = Leg { $card }: Bei diesem Stand gewinnst du damit zu { $often }, mit { $other } zu { $less }.
advise_later = Leg { $card }: { $other } sieht jetzt besser aus, ist am Ende der Runde aber um { $by } schlechter.
advise_now = Leg { $card }: { $reason }.
right = Richtig!
not_that_card = { $card } ist es nicht.
pegging_question = Welche würdest du legen: { $cards }?
peg_pass = passt
pegging_in_all = Pegging { $cards }: insgesamt { $total }
card_makes_scoring = { $card } macht { $count }: { $call }
go_at = Bei { $count }: { $call }

## Cribbage: discards

why_need = { $crib ->
        [mine] Du brauchst { $me }, falls es dem Gegner nicht reicht
       *[theirs] Du brauchst { $me } und zählst zuerst
    }
why_pegs_out = Du brauchst { $me }, und das Pegging kommt zuerst: Mit diesen vier schaffst du das in { $often } der Fälle statt in { $less }.
why_they_peg_out = Der Gegner braucht { $them }, und das Pegging kommt zuerst: Gegen diese vier schafft er das in { $often } der Fälle statt in { $less }.
why_pegs = Es kommt aufs Pegging an: Diese vier holen im Schnitt { $ours } statt { $other }.
why_they_peg = Brems den Gegner: Gegen diese vier holt er im Pegging im Schnitt { $ours } statt { $other }.
why_enough = { $need }: So hast du { $points } sicher.
why_out_on_hand = { $need }: Samt Pegging reicht diese Hand in { $often } der Fälle statt in { $less }.
why_hand = Es kommt auf die Hand an: Diese bringt im Schnitt { $ours } statt { $other }.
why_lowest = Es kommt auf eine sichere Hand an: So hast du { $points } sicher statt { $fewer }.
why_highest = Es kommt auf eine hohe Hand an: Diese kann { $points } bringen statt { $fewer }.
why_out_on_crib = { $need }: Mit diesem Crib reicht es in { $often } der Fälle statt in { $less }.
why_my_crib = Es kommt aufs Crib an: So bringt deines im Schnitt { $ours } statt { $other }.
why_their_crib = Brems den Gegner: So bringt sein Crib im Schnitt { $ours } statt { $other }.
why_pegging_suits = Diese vier passen im Pegging besser zum Spielstand.
why_hand_suits = Was diese Hand bringen kann, passt besser zum Spielstand.
why_crib_suits = Was dieses Crib bringen kann, passt besser zum Spielstand.
why_close = Es ist knapp. { $reason }
discard_question = { $crib ->
        [mine] Was würdest du in dein Crib abwerfen?
       *[theirs] Was würdest du ins Crib des Gegners abwerfen?
    }
discard_question_at = Du hast { $me }, der Gegner hat { $them }. { $question }
throw_rank = Dein Abwurf liegt auf Platz { $number } von { $throws }.
wins_from = { $chance } Siegchance bei { $me }:{ $them }
throw_plus_crib = { $hand } auf der Hand, plus { $crib } in deinem Crib
throw_less_crib = { $hand } auf der Hand, minus { $crib } im Crib des Gegners
throw_sum = { $hand } Hand { $sign } { $crib } Crib
level_with_next = gleichauf mit dem zweitbesten
ahead_of_next = { $gap } vor dem zweitbesten
level_with_best = gleichauf mit dem besten
behind_best = { $gap } hinter dem besten
three_players = Drei Spieler
two_pairs = Zwei Teams
throw_from = Aus { $cards } kommt { $thrown } { $crib ->
        [mine] in mein Crib
       *[theirs] ins Crib des Gegners
    }
throw_on_average = { $sum } = im Schnitt { $net }, Platz { $number } von { $throws }, gegen einen { $opponent ->
        [skilled] geübten
       *[random] zufällig abwerfenden
    } Gegner
best_throw_is = Der beste Abwurf ist { $thrown } mit { $merit }

## Cribbage: practice

streaks = Serie { $streak }, Rekord { $best }
practice_lost = Verschenkte Punkte pro Hand: { $lost }, bei { $hands ->
        [one] { NUMBER($hands) } Hand
       *[other] { NUMBER($hands) } Händen
    }.
practice_missed = Am häufigsten übersehen: { $kinds }.
best_throw_keeps = Beim besten Abwurf bleiben mehr Punkte für { $kinds }.

## Cribbage: the score sheet

cribbage = Cribbage
pegging = Pegging
hand = Hand
crib = Crib
heels = His Heels
muggins = Muggins
card_in_another_hand = { $card } war in dieser Runde schon in einer anderen Hand.
match_game_points = Match: Partiepunkte
match_games_won = Match: Siege
match_spread = Match: Differenz
match_standing = Match, mit 2 für einen Sieg und 3 für einen Skunk: { $scores }
match_won = { $name } hat das Match gewonnen, Best of { $skunk ->
        [twice] { $length }, Skunk zählt doppelt
       *[once] { $length }
    }: { $games }
match_best_of = Best of { $skunk ->
        [twice] { $length }, Skunk zählt doppelt
       *[once] { $length }
    }: { $games }
won = { $name } hat gewonnen
got_lurched = { $name } hat mit Lurch verloren
got_skunked = { $name } hat mit Skunk verloren
got_double_skunked = { $name } hat mit Doppel-Skunk verloren
line_says_go = Sagt Go
line_for_last = Ausgleich
line_deals = Gibt
go = Go
card_makes = { $card } macht { $count }
line_under_four_sevens = { $text }, mit „Vier Siebenen“
line_under_no_nob = { $text }, mit „Kein Nob im Crib“
flag_too_late = Nicht gezählt: Die Partie war schon vorbei.
flag_cards_give = Die Karten ergeben { $points }.
flag_no_longer_fits = Diese Karte passt nicht mehr zur Summe.
flag_counted_twice = Das wird in einer Runde zweimal gezählt.
flag_early_go = Bei einer Summe von { $count } passt noch jede Karte.
flag_due_to = Nach den Regeln geht das an { $name }.
heels_is_worth = His Heels zählt { $points }.
entry_too_many_points = Ein Eintrag fasst höchstens { $most } Punkte, nicht { $points }.
hand_unfinished = Zum Zählen einer Hand braucht es alle ihre Karten und den Starter.
game_is_over = Die Partie ist vorbei.
pegging_is_over = Das Pegging dieser Runde ist vorbei.
no_cards_left = { $name } hat keine Karten mehr.
has_said_go = { $name } hat Go gesagt und wartet, bis die Zählung von vorn beginnt.
no_go_at_zero = Bei einer Summe von 0 gibt es kein Go.
heels_twice = His Heels wurde in dieser Runde schon gesteckt. Hat eine neue begonnen, gib an, wer gibt.

## Scrabble: tiles and squares

tile_set = { $id ->
        [en] Englisch
        [en-super] Englisch (Super)
        [en-wwf] Englisch (Words With Friends)
        [ca] Katalanisch
        [nl] Niederländisch
        [fr] Französisch
        [de] Deutsch
        [el] Griechisch
        [hu] Ungarisch
        [it] Italienisch
        [no] Norwegisch
        [pl] Polnisch
        [pt] Portugiesisch
        [ro] Rumänisch
        [ru] Russisch
        [sl] Slowenisch
        [es] Spanisch
        [sv] Schwedisch
        [tr] Türkisch
        [uk] Ukrainisch
       *[other] { $english }
    }
rule_value = { $letter } zählt { $value }
rule_bingo = ein Bingo zählt { $bonus }
double_letter_label = 2B
double_letter = doppelter Buchstabenwert
triple_letter_label = 3B
triple_letter = dreifacher Buchstabenwert
quadruple_letter_label = 4B
quadruple_letter = vierfacher Buchstabenwert
double_word_label = 2W
double_word = doppelter Wortwert
triple_word_label = 3W
triple_word = dreifacher Wortwert
quadruple_word_label = 4W
quadruple_word = vierfacher Wortwert
across = waagerecht
down = senkrecht
tiles_named = Steine: { $set }.
unknown_set = Den Buchstabensatz „{ $id }“ gibt es nicht. Zur Wahl stehen { $all }.
unknown_tile = Dieser Buchstabensatz hat keinen Stein „{ $tile }“.
too_many_points = { $points } Punkte sind zu viel: Erlaubt sind höchstens { $limit }.
bad_value_rule = „{ $text }“ geht nicht: Gib einen Buchstaben und seinen Wert an, etwa Q:5.
bad_bonus_rule = Der Bonus „{ $text }“ geht nicht: Er muss eine ganze Zahl sein.
rack_too_many = „{ $text }“ ist mehr als die sieben Steine eines Bänkchens.
rack_not_a_tile = „{ $text }“ ist kein Stein dieses Satzes. Gib Buchstaben ein, und ? für einen Blanko.

## Scrabble: one word

word_times = Wort × { $times }
a_bingo = Bingo
for_the_tiles = { $points } für die Steine
plus_bingo = { $sum } + { $bonus } Bingo
word_scores = { $word } bringt { $total }{ $lying }
word_question = Wie viel bringt { $word }{ $lying }?
a_blank = ein Blanko
a_blank_for = ein Blanko als { $letter }
tile_on_premium = { $tile } auf „{ $premium }“
standing_low = Niedrig: besser als { $percent }{ "\u00A0" }% der Züge in { $games } echten Partien
standing_ordinary = Mittel: besser als { $percent }{ "\u00A0" }% der Züge in { $games } echten Partien
standing_highest = Hoch: besser als jeder Zug in { $games } echten Partien
standing_high = Hoch: besser als { $percent }{ "\u00A0" }% der Züge in { $games } echten Partien
word_strays = „{ $text }“ ausgelassen: Nur Buchstaben und ? sind Steine.
word_unknown_letter = Dieser Buchstabensatz hat kein { $letter }, es zählt also 0.
word_outside = Position { $positions } ignoriert: Das Wort hat { $tiles ->
        [one] { $tiles } Stein
       *[other] { $tiles } Steine
    }.
word_short_bingo = Kein Bingo: Dafür braucht es sieben Steine, und dieses Wort hat { $tiles }.
word_longer_than_board = Dieses Wort ist länger als das Brett mit seinen { $size } Feldern.
word_short_of_blanks = Dafür braucht es { $needed } Blankos, der Satz hat aber { $available }.
word_short_of_tiles = Dafür braucht es { $needed } × { $letter }, der Satz hat aber { $available }. Ist ein Blanko dabei?
word_no_quadruples = Vierfachen Buchstabenwert gibt es nur auf dem Super-Brett.
word_too_long = Das Wort ist zu lang: Erlaubt sind höchstens { $most } Steine.
bad_multiplier = Der Wortfaktor muss zwischen 1 und { $most } liegen, nicht bei { $times }.
comparison_full = Du kannst bis zu { $most } Wörter vergleichen. Entferne eins, um Platz zu schaffen.
pattern_is_listed = Ein Wort, das zu { $words } passt, steht in { $list }.
word_is_listed = { $words } steht in { $list }.
words_are_listed = { $words } stehen alle in { $list }.
word_is_unlisted = { $words } steht nicht in { $list }.
some_word_is_unlisted = Mindestens eines der Wörter { $words } steht nicht in { $list }.
check_no_words = Gib ein Wort zum Prüfen ein.
check_too_many = Du kannst höchstens { $most } Wörter auf einmal prüfen.
check_not_a_word = „{ $text }“ lässt sich nicht mit Steinen legen.
list_too_large = Diese Wortliste ist zu groß für die Zugsuche.

## Scrabble: the board

play_scores = { $word } auf { $position } bringt { $total }
best_play_of = Der punktbeste Zug mit { $rack }, laut { $list }.
strongest_play_of = Der stärkste Zug mit { $rack }, laut { $list }.
find_best_with = Finde den besten Zug mit dem Bänkchen { $rack }.
find_strongest_with = Finde den stärksten Zug mit dem Bänkchen { $rack }.
play_question = Wie viel bringt { $word } auf { $position }?
unlisted_try_again = Nicht in der Liste: { $words }. Versuch es noch mal.
try_can_be_beaten = { $word } bringt { $points }. Schaffst du mehr?
unlisted = Nicht in der Liste: { $words }.
try_right = Richtig! Nichts schlägt dein { $word }.
try_wrong_place = Das richtige Wort! Dort, wo du es hattest, bringt es { $points }.
try_short = Dein { $word } bringt { $points }: { $short ->
        [one] { $short } Punkt
       *[other] { $short } Punkte
    } zu wenig.
try_weaker = Dein { $word } bringt { $points } und ist um { $short } schwächer.
try_not_a_leader = Dein { $word } bringt { $points } und gehört nicht zu den stärksten Zügen.
position_too_long = Das ist viel zu lang für eine Stellung.
position_rows = Diese Stellung hat { $rows ->
        [one] { NUMBER($rows) } Reihe
       *[other] { NUMBER($rows) } Reihen
    }, das Brett aber { $size }. Trenne die Reihen mit /.
position_squares = Reihe { $row } der Stellung hat { $squares ->
        [one] { NUMBER($squares) } Feld
       *[other] { NUMBER($squares) } Felder
    }, braucht aber { $size }.
position_not_tiles = Reihe { $row } der Stellung enthält „{ $text }“, was sich mit diesen Steinen nicht legen lässt.
not_a_square = „{ $text }“ ist kein Feld wie etwa 8D.
not_a_play = „{ $text }“ ist kein Feld mit Wort wie etwa 8D WINDE.
cannot_spell = „{ $word }“ lässt sich mit diesen Steinen nicht legen.
play_too_long = Ein Wort hat höchstens { $most } Steine.
play_off_board = Das Wort ragt über das Brett hinaus.
play_gap = Auf { $square } ist eine Lücke.
play_clash = Das { $wanted } passt nicht zum { $there } auf { $square }.
play_not_touching = Das Wort berührt keinen Stein auf dem Brett.
play_misses_centre = Das erste Wort muss über das Mittelfeld gehen.
play_one_tile = Ein Wort braucht mindestens zwei Steine.
play_places_nothing = Diese Steine liegen alle schon auf dem Brett.
play_too_many_tiles = Das wären { $tiles } Steine, aufs Bänkchen passen aber nur sieben.
fits_nowhere = Das Wort passt nirgends. Tippe auf sein erstes Feld, um den Grund zu sehen.
not_from_there = Ab { $position }: { $reason }
bare_blank = Gib den Buchstaben ein, für den der Blanko steht, und tippe dann auf seinen Stein.

## Scrabble: advice

exchange_of = Tausch { $tiles }
pass = Passen
move_also_makes = { $position }, dazu { $words }
move_leaves_nothing = kein Rest
move_leaves = Rest { $tiles }
move_blanks = { $count ->
        [one] Blanko { $letters }
       *[other] Blankos { $letters }
    }
word_at = { $word } auf { $position }
exchanging = Der Tausch von { $tiles }
passing = Passen
scores_less_but = { $name } bringt { $points } weniger, aber { $merit }.
scores_less = { $name } bringt { $points } weniger.
scores_same_and = { $name } bringt gleich viel, und { $merit }.
scores_same = { $name } bringt gleich viel.
scores_more_and = { $name } bringt { $points } mehr, und { $merit }.
scores_more = { $name } bringt { $points } mehr.
merit_keeps_blank = man behält den Blanko
merit_keeps = man behält das { $letter }
merit_keeps_another_blank = man behält einen weiteren Blanko
merit_keeps_another = man behält ein weiteres { $letter }
merit_is_rid = man wird das { $letter } los
merit_is_rid_of_spare = man wird ein überzähliges { $letter } los
merit_better_rack = es bleibt ein besseres Bänkchen
merit_bingo = es ist ein Bingo
merit_goes_out = man macht damit aus
merit_ends_better = die folgenden Züge laufen besser
by_points_no_model = Nur nach Punkten: Für diese Steine haben wir keine Restwerte.
by_points_part_of_rack = Nur nach Punkten: Das Bänkchen ist unvollständig.
by_points_racks_unknown = Nur nach Punkten: Der Beutel ist leer, und die Bänkchen sind unbekannt.
endgame_pass = passen
endgame_proved = Das { $result ->
        [loss] kostet
       *[gain] bringt
    } { $points }: bewiesen.
endgame_estimated = Geschätzt { $result ->
        [loss] kostet
       *[gain] bringt
    } das { $points }. Nicht bewiesen: Die Suche rechnet { $turns ->
        [one] { $turns } Zug
       *[other] { $turns } Züge
    } voraus.
endgame_line = Bei zwei Spielern ist der Beutel leer, und der Gegner hat { $rack }. Beste Zugfolge, abwechselnd: { $moves }. { $standing }
about = etwa { $points }
miss_none_estimated = In Ordnung, laut Schätzung.
miss_none = In Ordnung.
miss_small = Ein kleiner Fehler: { $lost }.
miss_medium = Ein mittlerer Fehler: { $lost }.
miss_large = Ein großer Fehler: { $lost }.
was_no_legal_play = Es gab keinen gültigen Zug.
nothing_was_stronger = Nichts war stärker.
unjudged_not_a_turn = Hier wurde weder gelegt noch gepasst oder getauscht.
unjudged_stranded = Dieser Zug zählt nicht.
unjudged_unplaced = Die Steine dieses Zugs liegen nicht auf dem Brett.
unjudged_board = Die Steine eines früheren Zugs liegen nicht auf dem Brett.
unjudged_no_rack = Das Bänkchen ist unbekannt.
unjudged_rack_differs = Das Bänkchen passt nicht zu den gelegten Steinen.
unjudged_rack_impossible = Auf Bänkchen und Brett kommt ein Stein öfter vor als im Satz.
unjudged_exchange = Die getauschten Steine sind unbekannt.
some_plays = { $count ->
        [one] { NUMBER($count) } Zug
       *[other] { NUMBER($count) } Züge
    }

## Scrabble: the score sheet

scrabble = Scrabble
line_withdrawn = Zurückgenommen
line_challenge_failed = Erfolglos angefochten
line_lost_turn = Ausgesetzt
line_challenge_penalty = Anfechtungsstrafe
line_challenge_bonus = Anfechtungsbonus
overtime = Zeitstrafe
line_adjustment = Anpassung
line_left = Ausgestiegen
line_out = Ausgemacht
line_out_gaining = Ausgemacht, erhält { $tiles }
line_rack = Bänkchen { $tiles }
best_play = Bester Zug
none = nichts
bingos = Bingos
average_turn = Schnitt pro Zug
tied = Unentschieden zwischen { $names }
won_the_tie = { $name } hat bei Gleichstand gewonnen, dank der Führung vor den Reststeinen
won_by = { $name } hat mit { $margin } Vorsprung gewonnen
change_insert = { $entry } einfügen
change_to = ändern in { $entry }

## Scrabble: what a game refuses or doubts

doubt_score = Eingetragen: { $given }, die Steine ergeben aber { $counted }.
doubt_out_of_order = { $objection } Es zählt wie eingetragen.
doubt_not_a_tile = Dieser Buchstabensatz hat kein { $letter }.
doubt_blanks = Das macht { $needed } Blankos, der Satz hat aber { $available }.
doubt_surplus = Das macht { $needed } × { $letter }, der Satz hat aber { $available }. Ist ein Blanko dabei?
doubt_too_many_tiles = Das { $tiles ->
        [one] ist { $tiles } Stein
       *[other] sind { $tiles } Steine
    }, das Bänkchen hatte aber höchstens { $held }.
not_on_rack = Dafür fehlt ein { $letter } auf dem Bänkchen.
doubt_empty_exchange = Zum Tauschen gehört mindestens ein Stein.
doubt_bag_empty = Zum Tauschen müssen Steine im Beutel sein, er war aber leer.
doubt_bag_low = Zum Tauschen müssen sieben Steine im Beutel sein, er enthielt aber höchstens { $left }.
doubt_not_out = Wer ausmacht, hat keine Steine mehr, laut Brett hat dieser Spieler aber noch { $tiles }.
doubt_leftovers = Das { $tiles ->
        [one] ist { $tiles } Reststein
       *[other] sind { $tiles } Reststeine
    }, laut Brett aber { $expected }.
doubt_no_leftovers = Wer nicht ausgemacht hat, hat mindestens einen Stein übrig.
game_was_over = Die Partie war schon vorbei.
had_left = Dieser Spieler war schon ausgestiegen.
last_player = Der letzte Spieler kann nicht aussteigen. Beende stattdessen die Partie.
nothing_to_challenge = Von diesem Spieler gab es keinen Zug anzufechten.
challenged_twice = Dieser Zug war schon angefochten worden.
own_play = Niemand ficht den eigenen Zug an.
ended_twice = Dieser Teil der Schlusswertung war schon gezählt.
foreign_tile = Dieses { $letter } stammt aus einem anderen Buchstabensatz.
entry_too_many_tiles = Ein Eintrag fasst höchstens { $most } Steine.
not_a_turn_score = „{ $text }“ ist keine Punktzahl. Gib eine ganze Zahl bis { $most } ein oder eine Summe wie 12+8.
no_opponent = Es ist kein Gegner mehr übrig.
two_passes_each = Alle haben zweimal gepasst.
six_scoreless_turns = Sechs Züge in Folge blieben ohne Punkte.
has_gone_out = { $name } hat ausgemacht.
minutes_a_player = { $minutes } Min. pro Spieler
minutes_a_turn = { $minutes } Min. pro Zug

## Notices beside a field

more_unusable = Hier ist noch mehr, was sich nicht verwenden lässt.
bad_value = { $key } „{ $text }“ ignoriert: Erwartet wird { $expected }.
unknown_tiles = Die Stellung nennt „{ $name }“, doch die Steine dazu sind unbekannt. Wähle den Buchstabensatz selbst.
not_a_position = „{ $text }“ ignoriert: Positionen sind Zahlen, ab 1 gezählt.
scored_as_one_word = Das wird als ein Wort gewertet.
counts_as = { $letter } zählt als { $plain }
accents_lost = Bei diesen Steinen gilt: { $changes }.
empty_centre = Das Mittelfeld ist frei, daher gilt ein Zug dort als angelegt.
cut_off = Nicht mit den übrigen verbunden: { $tiles ->
        [one] { $tiles } Stein
       *[other] { $tiles } Steine
    }, ab { $first }.
blanks_short_on_board = Stellung: { $notice } Ein Kleinbuchstabe ist ein Blanko.
short_on_board = Stellung: { $notice }
short_on_rack_and_board = Bänkchen und Brett: { $notice }
short_on_rack = Bänkchen: { $notice }
mark_left_out = „{ $mark }“ ausgelassen. Gib ? für einen Blanko ein.
read_as_one_tile = { $tile } wird als ein Stein gelesen. Für zwei gib { $parted } ein.
no_blank_on_rack = Dafür fehlt ein Blanko auf dem Bänkchen.
not_on_rack_but_blank = Dafür fehlt ein { $letter } auf dem Bänkchen. Ist es der Blanko?
cannot_stand = { $word } auf { $position }: { $error }
premiums_unknown = Dieser Zug brachte { $points }. Seine Prämien sind unbekannt: Setz sie neu.
no_suit = Eine Karte ohne Farbe ergibt weder Flush noch His Nob.
four_sevens_is_off = „Vier Siebenen“ ist eine Hausregel, und ihr Schalter unten ist aus.
go_at_zero = Ein Go bei einer Summe von 0 bringt nichts.
too_many_calls = Nur die ersten { $most } Karten und Gos werden gelesen.
past_the_deal = Zwei Spieler haben zusammen { $cards } Karten. Wer diese hier gelegt hat, stimmt also vielleicht nicht.
after_one_count = { $card } wird nicht gelegt: Diese Variante hat nur einen Durchgang.
holds_fewer = { $holder } hat noch { $left ->
        [one] { $left } Karte
       *[other] { $left } Karten
    } zu legen, nicht { $given }.
no_such_throw = Du siehst den besten Abwurf: Der gewählte ist mit diesen Karten nicht möglich.
not_a_score = „{ $text }“ ist kein Punktestand. Gib eine ganze Zahl von 0 bis 120 ein.
one_score = Gib beide Punktestände an. Bis dahin wird nach dem Schnitt sortiert.
no_chances = Der Spielstand bleibt unberücksichtigt: Für diese Variante kennen wir die Siegchancen nicht.
expected_one_of = { $others } oder { $last }
expected_yes_or_no = 1 oder 0 bzw. yes oder no
expected_number = eine ganze Zahl
expected_between = eine Zahl von { $least } bis { $most }
expected_view = der Name einer Ansicht
expected_date = ein Datum wie 2026-12-26 oder „today“
expected_card = eine Karte
expected_throw = die Angabe der abgeworfenen Karten
guess_empty = Gib eine Zahl ein oder wähle „Auflösen“.
not_a_whole_number = „{ $text }“ ist keine ganze Zahl.
guess_too_few = Dein Tipp war { $guess }: { $off } zu wenig.
guess_too_many = Dein Tipp war { $guess }: { $off } zu viel.
day_solved = Das Rätsel vom { $day }. Ich habe es gelöst.
day_unsolved = Das Rätsel vom { $day }. Ich habe es nicht geschafft.

## Game records

gcg_no_game = Das ist kein GCG-Protokoll: Es enthält weder Spieler noch Züge.
gcg_line = Zeile { $line } ist nicht lesbar: { $reason }
gcg_shared_nickname = Zwei Spieler haben den Kurznamen „{ $name }“, ihre Züge lassen sich also nicht unterscheiden.
gcg_unknown_nickname = Kein Spieler hat den Kurznamen „{ $name }“.
gcg_unknown_set = Den Buchstabensatz „{ $name }“ gibt es nicht. Wähle selbst einen.
gcg_unknown_board = Das Brett „{ $name }“ gibt es nicht. Wähle selbst einen Buchstabensatz.
gcg_not_a_line = „{ $text }“ ist weder ein Zug wie >ann: … noch eine #-Zeile.
gcg_second_game = Dort beginnt eine zweite Partie. Jede braucht eine eigene Datei.
gcg_too_many_turns = Eine Partie fasst höchstens { $most } Züge.
gcg_no_score = Ein Zug endet mit seinen Punkten und dem Gesamtstand, etwa +32 32.
gcg_too_many_tiles = Sie enthält viel zu viele Steine.
gcg_too_many_parts = Vor den Punkten stehen zu viele Angaben.
gcg_not_a_turn = „{ $text }“ ist keine bekannte Zugart.
gcg_not_utf8 = Einige Zeichen waren nicht lesbar. Speichere die Datei als UTF-8.
gcg_agrees_with = Das Protokoll nennt keinen Buchstabensatz, seine Punkte passen zu { $sets }. Wähle den Satz selbst.
gcg_doubt = Zeile { $line }, { $turn }: { $doubt }
gcg_strays = Zeile { $line }: „{ $text }“ ist kein Stein und wurde ausgelassen.
gcg_total = Zeile { $line }: Als Gesamtstand steht dort { $written }, die Punkte ergeben aber { $sum }.
gcg_stop = Zeile { $line }: { $objection } Das Nachspielen endet dort.
gcg_more = Und noch { $count } dieser Art.
loss_house_rules = GCG kennt keine Hausregeln, daher werten andere Programme manche Züge anders.
loss_struck_out = Gestrichene Einträge werden ausgelassen.
loss_leaver = GCG hat keine Zeile für einen Spieler, der aussteigt, daher steht das nur als Notiz darin.
loss_adjustment = Andere Programme halten eine Anpassung für einen Anfechtungsbonus oder eine Zeitstrafe.
loss_challenge_penalty = Andere Programme halten eine Anfechtungsstrafe für eine Zeitstrafe.
loss_not_two_players = Woogles und MAGPIE lesen nur Partien mit zwei Spielern.
loss_box_ending = Woogles und MAGPIE akzeptieren nur die Schlusswertung nach Turnierregeln, diese hier folgt den Standardregeln.
loss_other_ending = Woogles und MAGPIE beenden eine Partie nur, wenn jemand ausmacht oder sechs Züge in Folge ohne Punkte bleiben.
loss_two_turns_running = MAGPIE lehnt zwei Züge desselben Spielers hintereinander ab.
loss_penalties = MAGPIE nimmt nur eine Strafe pro Spieler an, und nur nach der Schlusswertung.
loss_other_score = MAGPIE lehnt Punktzahlen ab, die von seinen eigenen abweichen.
loss_flagged = Andere Programme lehnen Einträge, die auf dem Punktezettel markiert sind, vielleicht ab.
gcg_missing_tiles = Dem Zug von { $player } für { $points } fehlen noch die Steine, und GCG braucht sie. Trag sie auf dem Punktezettel nach.

## Saved games, links and backups

save_newer = Sie stammt aus einer neueren Version von Tile & Peg, im Format { $format }
save_unreadable = Ein Teil davon ist nicht lesbar
save_entry = Eintrag { $number } ist nicht lesbar
save_too_many_entries = Sie hat mehr als die { $most } Einträge, die eine Partie fasst
save_too_large = Sie ist größer als die erlaubten { $megabytes } MB
link_damaged = Dieser Link ist abgeschnitten oder beschädigt. Lass ihn dir noch mal schicken, oder die Partie als Datei.
link_newer = Dieser Link stammt aus einer neueren Version von Tile & Peg. Lade die Seite neu, um sie zu aktualisieren.
link_too_long = Diese Partie ist zu lang für einen Link: Er fasst { $characters } Zeichen und eine Partie von { $megabytes } MB.
link_game = Die Partie aus diesem Link lässt sich nicht öffnen: { $error }.
restore_unread = Die Partie in Zeile { $line } wurde nicht wiederhergestellt: { $error }.
restore_is_record = Das ist ein Protokoll, keine Sicherung. Wähle bei Scrabble „Protokoll öffnen“.
restore_has_nothing = Diese Datei enthält keine Partie, die sich öffnen lässt. Eine Sicherung erstellst du mit „Sichern“.
restored = { $games ->
        [one] { NUMBER($games) } Partie
       *[other] { NUMBER($games) } Partien
    } wiederhergestellt.
restore_identical = Übersprungen, da schon vorhanden: { $games }.
restore_outdated = Bei { $games ->
        [one] { NUMBER($games) } Partie
       *[other] { NUMBER($games) } Partien
    } wurde die neuere Version behalten.
restore_unreadable = Übersprungen, da nicht lesbar: { $games }.
restore_versions = Von { $games ->
        [one] { NUMBER($games) } Partie
       *[other] { NUMBER($games) } Partien
    } gibt es jetzt zwei Versionen: Lösche, was falsch ist.

## Lists of words

list_empty = Diese Liste enthält keine Wörter. Schreib in jede Zeile ein Wort und speichere sie als Text oder CSV.
list_not_utf8 = Diese Datei ist nicht in UTF-8, daher sind Umlaute und Akzente nicht lesbar (zuerst in Zeile { $line }). Speichere sie neu als UTF-8: Wähle in Excel „CSV UTF-8“.
list_header = Zeile { $line } wurde als Kopfzeile gelesen, mit den Wörtern unter „{ $column }“.
list_header_and_others = Zeile { $line } wurde als Kopfzeile gelesen, mit den Wörtern unter „{ $column }“. Keine Wörter übernommen aus: { $others }.
list_no_header = Zeile { $line } wurde als Wörter gelesen, könnte aber auch eine Kopfzeile sein: { $names }.
list_titles = Über der Kopfzeile in Zeile { $line } übersprungen: { $titles }.
list_too_many_columns = Nur { $limit } weitere Spalten bleiben erhalten, „{ $first_dropped }“ und alle danach entfallen.
list_left_out = Ausgelassen wurde, was kein Wort ist: { $examples }.
list_took_every = Aus { $lines ->
        [one] { NUMBER($lines) } Zeile
       *[other] { NUMBER($lines) } Zeilen
    } mit mehreren Wörtern wurden alle übernommen, obwohl es Definitionen oder Fließtext sein könnten (zuerst in Zeile { $line }).
list_took_first = Aus { $lines ->
        [one] { NUMBER($lines) } Zeile
       *[other] { NUMBER($lines) } Zeilen
    } mit mehreren Wörtern wurde nur das erste übernommen (zuerst in Zeile { $line }).
list_unspellable = { $words ->
        [one] { NUMBER($words) } Wort übersprungen, das sich mit diesen Steinen nicht legen lässt:
       *[other] { NUMBER($words) } Wörter übersprungen, die sich mit diesen Steinen nicht legen lassen, etwa
    } „{ $example }“ in Zeile { $line }.
list_punctuated = { $words ->
        [one] { NUMBER($words) } Wort
       *[other] { NUMBER($words) } Wörter
    } mit Apostroph, Bindestrich oder Punkt ausgelassen, etwa „{ $example }“ in Zeile { $line }.
list_capitalised = { $words ->
        [one] { NUMBER($words) } Wort mit Großbuchstaben als Name oder Abkürzung
       *[other] { NUMBER($words) } Wörter mit Großbuchstaben als Namen und Abkürzungen
    } ausgelassen, etwa „{ $example }“ in Zeile { $line }.
list_stems = Das ist ein Rechtschreibwörterbuch mit Wortstämmen, Plurale und andere Formen fehlen also. Lade eine Liste, die jede Form ausschreibt: unmunch von Hunspell erzeugt so eine.
quoted = „{ $text }“
and_more = { $first_few } und weitere
stray_comments = Kommentare wie „{ $text }“ in Zeile { $line }
stray_numbers = Zahlen wie „{ $text }“ in Zeile { $line }
stray_marks = Zeichen wie „{ $text }“ in Zeile { $line }
stray_flags = Wörterbuchkürzel wie „{ $text }“ in Zeile { $line }
list_not_text = Das ist keine Textdatei. Speichere sie als Text oder CSV, in UTF-8 oder in UTF-16 mit Byte Order Mark.
list_no_column = Eine Spalte { $column } gibt es nicht. Die Liste hat: { $names }.
list_all_unspellable = Kein Wort dieser Liste lässt sich mit diesen Steinen legen: Sie beginnt mit „{ $example }“. Wähle den Buchstabensatz ihrer Sprache.
row_not_utf8 = Sie enthält Bytes, die kein UTF-8 sind.
row_no_letters = Sie enthält keine Buchstaben.
row_too_many_cells = Sie hat mehr Zellen als die Kopfzeile. Setz eine Aufzählung wie 1,4 in Anführungszeichen.
row_spans_lines = Anführungszeichen fassen alles bis Zeile { $line } zu einer Zeile zusammen.
row_several_words = Ihre Zelle enthält mehrere Wörter, die als eines gewertet wurden. Gib jedem eine eigene Zeile.
row_noted = Zeile { $line }: { $faults }
row_not_scored = Zeile { $line }, nicht gewertet: { $faults }
more_notes = Und noch { $more }. Wähle über der Tabelle „Hinweise“, um alle zu sehen.

## Records

record_games = Partien
record_wins = Siege
record_best_game = Beste Partie
record_best_word = Bestes Wort
record_best_hand = Beste Hand
record_points_a_turn = Punkte pro Zug
record_average_hand = Hand im Schnitt
record_average_crib = Crib im Schnitt
record_average_pegging = Pegging im Schnitt
record_skunks_given = Skunks verteilt
record_skunks_taken = Skunks kassiert
made_for = { $made } für { $points }
broke_best_word = Rekord für { $name }: bestes Wort, { $value } (danach { $next_best }).
broke_best_hand = Rekord für { $name }: beste Hand, { $value } (danach { $next_best }).
broke_best_game = Rekord für { $name }: beste Partie, { $value } (danach { $next_best }).
their_best_play = Bester Zug von { $name }: { $best }.
their_best_hand = Beste Hand von { $name }: { $best }.
rivals_level = Zwischen { $first } und { $second } steht es { $most }:{ $fewest }
rival_leads = { $first } führt gegen { $second } mit { $most }:{ $fewest }
rivals_with_ties = { $standing }, bei { $ties } Unentschieden
rival_streak = { $games ->
        [one] { $name } hat die letzte Partie gewonnen
       *[other] { $name } hat die letzten { $games } Partien gewonnen
    }
rivals_last_tied = Die letzte Partie endete unentschieden
rivals_averages = Punkte im Schnitt: { $first } { $firsts }, { $second } { $seconds }. Differenz: { $spread } pro Partie für { $first }.
record_won = Gewonnen
record_lost = Verloren
record_tied = Unentschieden
record_streak = Serie
record_average_score = Punkte im Schnitt
record_average_spread = Differenz im Schnitt

## Files

zip_file = Das ist eine ZIP-Datei oder eine Arbeitsmappe. Entpacke sie zuerst oder speichere sie als CSV.

## The page

no_tracking = Kein Konto, kein Tracking: Alles, was du eingibst, bleibt auf diesem Gerät.
trademark = SCRABBLE ist eine Marke von Hasbro und Mattel. Tile & Peg steht mit keinem der beiden in Verbindung.
licences = Lizenzen
panic_title = Tile & Peg ist abgestürzt
panic_text = Das liegt an uns, nicht an dir. Lade die Seite neu, um weiterzumachen: Gespeicherte Partien sind noch da.
reload = Neu laden
square_blank = Blanko
square_new = neu
square_clash = Konflikt
plain_square = normales Feld
utf8_anyway = Trotzdem UTF-8
borrowed = Diese { $what ->
        [tiles] Steine
        [words] Wörter
       *[rules] Regeln
    } kommen von woanders. Deine eigenen sind unverändert.
copy_result = Ergebnis kopieren
copied_result = Ergebnis kopiert.
copy_link = Link kopieren
copied_link = Link kopiert.
copy_snippet = Code kopieren
copied_snippet = Code kopiert.
copy_alt_text = Alt-Text kopieren
copied_alt_text = Alt-Text kopiert.
copy_position = Stellung kopieren
copied_position = Stellung kopiert.
change_word = Wort
change_premium = Prämie
change_blank = Blanko
change_multiplier = Faktor
change_bingo = Bingo
change_tile_set = Buchstabensatz
change_house_rule = Hausregel
change_compare = Vergleichen
change_board = Brett
change_rack = Bänkchen
change_play = Zug
change_game = Variante
change_order = Reihenfolge
change_cards = Karten
change_starter = Starter
change_crib = Crib
change_opponent = Gegner
change_score = Spielstand
change_my_cards = meine Karten
change_throw = Abwurf
change_puzzle = Rätsel
change_answer = Antwort
change_my_count = meine Zählung
make_them_mine = Übernehmen
back_to_mine = Zurück zu meinen
file_could_not_read = Die Datei konnte nicht gelesen werden.
theme = Design
dark = Dunkel
light = Hell
system = System
resume = Fortsetzen
you_have_game_in = Du hast eine laufende Partie.
update = Aktualisieren
new_version_ready = Eine neue Version ist da.
offers = Vorschläge
open_in_tile_peg = In Tile & Peg öffnen
done = Fertig
change_it = Ändern
discard = Abwurf
list = Liste
board = Brett
word = Wort
views = Ansichten
scored_with_your_own = Gezählt wird nach den Regeln, die du gewählt hast.
keep_game_cribbage = Cribbage-Partie mitschreiben
choose_a_cribbage_discard = Cribbage-Abwurf wählen
count_cribbage_pegging = Cribbage-Pegging zählen
count_a_cribbage_hand = Cribbage-Hand zählen
score_list_scrabble_words = Liste von Scrabble-Wörtern werten
keep_game_scrabble = Scrabble-Partie mitschreiben
find_best_scrabble_play = Besten Scrabble-Zug finden
score_a_scrabble_word = Scrabble-Wort werten
the_puzzle_of_day = Das Rätsel vom { $day }
today_puzzle = Das heutige Rätsel
open_it_so = So öffnen
encoding = Kodierung
file_not_utf_8 = „{ $file }“ ist nicht in UTF-8. Mit welcher Kodierung stimmt der Text?
western_european_mac = Westeuropäisch, Mac
turkish = Türkisch
greek = Griechisch
cyrillic_koi8 = Kyrillisch, KOI8
cyrillic_windows = Kyrillisch, Windows
central_european_iso = Mitteleuropäisch, ISO
central_european_windows = Mitteleuropäisch, Windows
western_european = Westeuropäisch
could_not_fetched_there = Das konnte nicht geladen werden. Entweder fehlt die Verbindung, oder die Seite wurde aktualisiert.
loading = Lädt…
this_is_taking_long = Das dauert gerade länger.
guide = Anleitung
actions = Aktionen
undo = Zurück
redo = Erneut
language_choice = Sprache

## The page: cribbage

slot_empty = leer
some_cards = { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    }
game_six_card = Variante: Sechs-Karten-Cribbage
game_five_card = Variante: Fünf-Karten-Cribbage
guide_is_for_six_card = Diese Anleitung gilt für sechs Karten. Mit fünf Karten behältst du drei, und das Pegging endet beim ersten Go oder bei 31.
my_practice = Mein Training: Serie { $streak }, Rekord { $best }
their_hand = Hand von { $name }
their_crib = Crib von { $name }
they_did = { $name } war’s
deal_turned = Runde { $deal } brachte die Wende: { $winner } kam von { $start } auf { $end }.
deal_won = Runde { $deal } brachte die Wende: { $winner } kam von { $start } zum Sieg.
count_as_said = „{ $count }.“
starters_for_cards = Starter für { $cards }
averages_leave_out_pegging = Das Pegging ist im Schnitt nicht enthalten.
n_2_pairs = 2 Teams
n_2_players = 2 Spieler
players = Spieler
opponent = Gegner
or_type_the_cards = Oder Karten eingeben, mit englischen Kürzeln
whose_crib = Wessen Crib
random = Zufällig
skilled = Geübt
choose_their_crib = Gegner-Crib
my_crib = Mein Crib
show_me = Auflösen
tap_two_cards = Tippe auf zwei Karten.
tap_a_card = Tippe auf eine Karte.
cards_dealt = Gegebene Karten
average_points_by_throw = Punkteschnitt je Abwurf
hand_less_their_crib = Hand minus Gegner-Crib
your_crib = Dein Crib
chance_winning_by_throw = Siegchance je Abwurf, in Prozent
chance_of_winning = Siegchance, %
best_throws = Beste Abwürfe
throw_cards = { $cards } abwerfen
thrown_is_margin = { $thrown } liegt { $margin }
on_average_margin = Im Schnitt { $margin }
count_to_pick = Wähle noch { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    }.
pick_your_number_cards = Wähle deine { $number } Karten, um den besten Abwurf zu sehen.
for_thrown_averages = Für { $thrown }: { $averages }
pick_card_in_place = Wähle eine Karte anstelle von { $card }.
why_keep_kept_why = Warum { $kept } behalten? { $why }
best_throw_thrown_for = Am besten: { $thrown } abwerfen, für { $merit }
throw_thrown_keep_kept = { $thrown } abwerfen, { $kept } behalten
against_a_random_throw = Gegen einen zufälligen Abwurf
hand_lowest_to_highest = Hand { $lowest } bis { $highest }
throws_best_first = Abwürfe, die besten zuerst
all_number_throws = Alle { $number } Abwürfe
the_board_scores = Das Brett: { $scores }
chance_winning_before_each = Siegchance vor jeder Runde, in Prozent
chance_winning_deal_by = Siegchance, Runde für Runde
chance_to_win = { $chance } Chance
was_chance = zuvor { $chance }
no_nob_in_crib = Kein Nob im Crib
four_sevens = Vier Siebenen
peg_points = { $points } stecken
pick_number_cards_and = Wähle { $number } Karten und den Starter.
change_entry = Eintrag
name_deals = { $name } gibt
change_next_deal = nächste Runde
change_muggins_points = Muggins { $points }
change_his_heels = His Heels
change_for_last = Ausgleich
change_crib_points = Crib { $points }
change_name_hand_points = Hand von { $name }, { $points }
change_go = Go
change_name_go = Go von { $name }
change_remove_name = { $name } entfernen
change_note_on_name = Notiz zu { $name }
change_correct_name = { $name } korrigieren
change_insert_name = { $name } einfügen
last_deal = Letzte Runde
this_deal = Diese Runde
change_change_of_dealer = Geberwechsel
or_who_dealt_last = Oder wer hat davor gegeben?
his_heels_and_crib = His Heels und das Crib gehören dem Geber.
his_heels_who_dealt = His Heels: Wer hat gegeben?
who_dealt_this_deal = Wer hat in dieser Runde gegeben?
the_cards = Die Karten
insert_before_entry = Einfügen vor: { $entry }
correct_entry = Korrigieren: { $entry }
add_points = Punkte eintragen
nothing_pegged_yet = Noch nichts gesteckt
jack_cut_his_heels = Starter Bube? His Heels
more_in_count = Mehr für { $count }
more = Mehr
total = Gesamt
count_the_cards = Karten zählen
points_in_count = { $points } für { $count }
more_for_name = Mehr für { $name }
points_for_name = { $points } für { $name }
go_then_play_it = Go, dann legen
change_go_then_card = Go, dann { $card }
nobody_can_lay = Niemand kann legen
who_lays = Wer legt
to_lay = Es legt
count = Summe
other_points = Andere Punkte
correct_the_dealer = Geber korrigieren
next_deal = Nächste Runde
show_chances = Chancen zeigen
a_skunk_counts_twice = Skunk zählt doppelt
match_it = Match
target = Ziel
match_best_of_games = Match: Best of { $games }
match_no_end = Match: endlos
best_of_3 = Best of 3
no_end = Endlos
game_is_to_target = { $game } geht bis { $target }.
to_61 = Bis 61
to_121 = Bis 121
points = Punkte
peg_0 = 0 stecken
kind = Art
peg_points_anyway = Trotzdem { $points } stecken
doubt_count_again = { $doubt } Noch mal zählen?
give_points_instead = Stattdessen Punkte angeben
player = Spieler
score_by_the_rules = Nach den Regeln werten
insert_before = Davor einfügen
remove = Entfernen
save = Speichern
deal = Runde
it_is_name_crib = Das Crib gehört { $name }.
way_of_scoring = Zählweise
lay_the_cards = Karten legen
plain_score = Nur Punkte
deal_by_deal = Runde für Runde
game = Partie
mend_my_count = Zählung ändern
more_things = Mehr { $things }
fewer_things = Weniger { $things }
check_my_count = Zählung prüfen
his_nob = His Nob
flush = Flush
kind_of_run = Art der Folge
run = Folge
double_double = Vierfach
triple = Dreifach
double = Doppelt
single = Einfach
n_5_cards = 5 Karten
n_4_cards = 4 Karten
n_3_cards = 3 Karten
choose_none = Ohne
of_5 = 5er
of_4 = 4er
of_3 = 3er
kind_for_points_cards = { $kind } für { $points }: { $cards }
show_the_switch = Schalter zeigen
his_nob_counts_in = Nach den Standardregeln zählt His Nob auch im Crib. Eine Hausregel streicht das.
four_sevens_add_11 = 11 extra für vier Siebenen
house_rules = Hausregeln
starter = Starter
try_the_best_hand = Beste Hand zeigen
what_each_starter_would = Was jeder Starter brächte
count_it_myself = Selbst zählen
count_as = Zählen als
runs = Folgen
pairs = Paare
fifteens = Fünfzehner
points_by_combination = Punkte je Kombination
in_the_crib_name = Im Crib: { $name }
so_far_with_count = Bisher. Wähle noch { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    }.
pick_number_cards_then = Wähle { $number } Karten, dann den Starter.
your_count_name = Deine Zählung: { $name }
your_count_enter_below = Deine Zählung: Gib sie unten ein.
what_crib_worth = Wie viel zählt dieses Crib?
what_hand_worth = Wie viel zählt diese Hand?
count_by_combination = Nach Kombinationen zählen
for_two_players_on = Für zwei Spieler. Bist du dran, zeigt jede Zahl, wie viel du im restlichen Pegging dieser Runde voraussichtlich mehr holst als der Gegner. Tippe auf eine Karte, um sie zu legen.
pegging_chance_assumes = Die Chancen zählen deine Hand nur nach Rängen, über alle Starter.
my_cards = Meine Karten
my_cards_best_first = Meine Karten, die beste zuerst
my_seat = Mein Platz
which_card_should_i = Welche Karte soll ich legen?
i_deal = Ich gebe
i_am_pone = Ich bin Vorhand
try_a_run = Folge ausprobieren
points_by_card = Punkte je Karte
cards_laid = Gelegte Karten
which_card_would_you = Welche Karte würdest du legen?
tap_each_card_as = Tippe jede Karte an, wenn sie gelegt wird.
deck = Kartenspiel
card_number_holds = Karte { $number }: { $holds }
starter_holds = Starter: { $holds }
cards_picked = Gewählte Karten
clear_the_record = Statistik löschen
hand_of_the_day = Hand des Tages
practise = Trainieren
record_cleared = Statistik gelöscht.
record_not_being_saved = Diese Statistik wird nicht gespeichert: Der Speicher ist gesperrt oder voll.
stop_practising = Training beenden
next_hand = Nächste Hand
lay_a_card = Karte legen
with_both_scores_as = Mit beiden Punkteständen wird nach deiner Siegchance sortiert. Zähl in einer Partie bis 61 zu beiden 60 dazu.
their_score = Stand des Gegners
my_score = Mein Stand
play_to_the_score = Nach Spielstand spielen
count_is = Die Summe ist { $count }.
count_ends_at = Die Summe endet bei { $count }.
in_all = gesamt
the_count = Summe
change_their_card = { $card } von { $name }
cut = Cut
fifteen_or_thirty_one = 15 oder 31

## The page: games and records

deleted_game = Gelöscht: { $game }
delete_game = Löschen: { $game }
restored_words = Deine eigenen Wörter wurden wiederhergestellt.
restored_list = Deine Wortliste „{ $name }“ wurde wiederhergestellt.
list_not_restored = Deine Wortliste „{ $name }“ wurde nicht wiederhergestellt, weil „{ $other }“ in Gebrauch ist. Entferne diese zuerst.
not_in_records = Nicht in deiner Statistik
line_spoken = { $name }, { $what }{ $points }, gesamt { $total }. { $flag }
note_spoken = Notiz: { $note }
struck_out = { $name }: { $text }, gestrichen
player_number = Spieler { $number }
change_new_names = neue Namen
rename_the_players = Spieler umbenennen
new_or_past_game = Neue oder frühere Partie
records = Statistik
share = Teilen
menu = Menü
sheet = Zettel
browser_may_clear_games = Ein Browser kann die Partien nach einer Woche ohne Besuch löschen. Installierst du die Seite, passiert das nicht, auf iPhone und iPad startet sie dann aber leer: erst sichern, dann installieren, dann wiederherstellen.
browser_storage_blocked_or = Der Speicher des Browsers ist gesperrt oder voll, daher werden Partien nicht gespeichert.
game_deleted = Partie gelöscht.
restore = Wiederherstellen
back_up = Sichern
show_more = Mehr zeigen
past_games = Frühere Partien
none_yet_games_saved = Noch keine. Partien werden beim Spielen auf diesem Gerät gespeichert.
any_settings_practice_and = Einstellungen, Training und zusammengeführte Namen werden mit wiederhergestellt.
scrabble_and_cribbage_each = Scrabble und Cribbage zeigen ihre Partien jeweils unter „Partie“.
too_large_for_backup = Zu groß für eine Sicherung, bewahre also die Datei auf: { $lists }.
backup_in_count_files = Die Sicherung besteht aus { $count } Dateien. Bewahre alle auf.
storage_could_not_read = Der Speicher war nicht lesbar, daher wurde nichts gesichert.
there_no_games_to = Es gibt noch keine Partien zum Sichern.
storage_could_not_read_so = Der Speicher war nicht lesbar, daher ist nur enthalten, was gerade geöffnet ist.
deleted_for_good = Endgültig gelöscht.
delete_these_for_good = Diese endgültig löschen
each_kept_for_month = Jede wird einen Monat lang aufbewahrt.
deleted_games = Gelöschte Partien
bring_back_game = Zurückholen: { $game }
bring_back = Zurückholen
who_deals_first = Wer gibt zuerst
start_the_game = Partie starten
new_game = Neue Partie
players_1_and_3 = Spieler 1 und 3 sind ein Team.
save_note = Notiz speichern
saved = Gespeichert
add_a_note = Notiz hinzufügen
note = Notiz
game_cannot_opened = die Partie, die sich nicht öffnen lässt
saved_game_cannot_opened = Eine gespeicherte Partie lässt sich nicht öffnen: { $error }. Sie bleibt unverändert erhalten.
browser_storage_blocked_so = Der Speicher des Browsers ist gesperrt, daher gibt es keine Statistik.
game_with_no_date = Eine Partie ohne Datum wird ausgelassen: { $error }.
game_when_left_out = Die Partie vom { $when } wird ausgelassen: { $error }.
case_and_spaces_already = Großschreibung und Leerzeichen spielen ohnehin keine Rolle. Das Zusammenführen ändert keine Partie.
merge = Zusammenführen
same_player_as = Ist dieselbe Person wie
this_name = Dieser Name
choose_a_name = Namen wählen
merge_two_names = Zwei Namen zusammenführen
undo_the_merge = Wieder trennen
name_counts_as_kept = { $name } zählt als { $kept }
save_as_csv = Als CSV speichern
game_when_saved_in = Die Partie vom { $when } ist in mehreren Versionen gespeichert, es zählt die neueste. Lösche falsche unter „Frühere Partien“.
in_all_count_games = Insgesamt werden { $count } Partien ausgelassen.
finish_game_and_records = Spiel eine Partie zu Ende, dann steht hier die Statistik.
reading_the_games = Partien werden gelesen…
past_players = Frühere Spieler
two_seats_have_same = Auf zwei Plätzen sitzt derselbe Spieler. In seiner Statistik wird diese Partie fehlen.
games_won_over_time = Siege im Lauf der Zeit
the_race = Das Rennen
figures = Zahlen
your_games_on_device = Deine Partien gibt es nur auf diesem Gerät. Du kannst sie jetzt sichern oder unter „Frühere Partien“.
count_it_as_mine = Als meine zählen
game_was_not_kept = Diese Partie wurde nicht hier mitgeschrieben und fehlt daher in deiner Statistik.
rematch = Revanche
back_to_game_in = Zurück zur laufenden Partie
not_counted_lines_struck = Nicht gezählt: { $lines ->
        [one] { $lines } gestrichener Eintrag
       *[other] { $lines } gestrichene Einträge
    } auf dem Punktezettel.
last_change_to_game = Die letzte Änderung an der Partie, die du verlassen hast, konnte nicht gespeichert werden.
you_had_game_already = Diese Partie hattest du schon.
your_own_copy_further = Deine eigene Kopie ist weiter als der Link und bleibt daher bestehen.
your_copy_game_now = Deine Kopie dieser Partie ist jetzt auf dem neuesten Stand.
game_went_on_here = Diese Partie ging auch hier weiter, daher bleiben beide Versionen erhalten. Das ist die aus dem Link. Die andere steht unter „Frühere Partien“: Lösche die falsche.
close = Schließen
keep_it = Behalten
carry_on_here = Hier fortsetzen
begun_on_day_not = Begonnen am { $day }. Auf dieses Gerät kommt die Partie erst, wenn du sie behältst.
unfinished_lead = Nicht beendet: { $lead }
open_it = Öffnen
link_holds_game_game = Dieser Link enthält eine Partie { $game }, nennt aber eine andere Ansicht.
go_to_my_own = Zu meinen Partien
open_the_link = Link öffnen
link = Link
open_a_game_link = Link einer Partie öffnen
not_game_link_which = Das ist kein Link zu einer Partie: Darin stünde „#game=“.
course_game = Der Verlauf der Partie
next = Weiter
back = Zurück
steps = Schritte
shown_of_all = { $shown } von { $all }
start_at = Beginnen bei
with_notes = Mit Notizen
with_racks = Mit Bänkchen
the_start = Anfang
link_holds_whole_game = Der Link enthält die ganze Partie, wie sie jetzt steht, samt Bänkchen und Notizen.
other_phone_opens_with = Auf dem anderen Handy öffnest du sie mit „Wiederherstellen“ unter „Frühere Partien“.
save_game_as_file = Partie als Datei speichern
game_too_long_for = Diese Partie ist zu lang für einen QR-Code. Sende den Link oder die Datei.
form = Format
picture = Bild
in_a_post = Im Beitrag
to_a_phone = Aufs Handy
show_the_whole_sheet = Ganzen Zettel zeigen
turns = Züge
score_sheet = Punktezettel
newest_first_tap_entry = Neueste zuerst. Tippe auf einen Eintrag, um ihn zu korrigieren oder etwas zu notieren.
nothing_yet = Noch nichts.
no_game_is_open = Keine Partie geöffnet.
change_count_as_mine = als meine zählen
settings_merged_names_and = Einstellungen, zusammengeführte Namen und Training werden nicht gespeichert: Ihr Speicher ist gesperrt oder voll.
another_tab_changed_game = Diese Partie wurde auch in einem anderen Tab geändert. Beide Versionen stehen unter „Frühere Partien“.
game_cannot_opened_now = Die Partie lässt sich gerade nicht öffnen: Der Speicher des Browsers ist gesperrt.
game_not_being_saved = Diese Partie wird nicht gespeichert: Der Speicher ist gesperrt oder voll. Lass diesen Tab offen.
leave_it = Verlassen
back_it_up = Sichern
browser_storage_blocked_or_full = Der Speicher des Browsers ist gesperrt oder voll. Du kannst die Partie als Datei sichern und später wiederherstellen.
game_not_saved = Diese Partie ist nicht gespeichert
try_again = Erneut versuchen

## The page: Scrabble

tiles_summary = Steine: { $set }
tiles_summary_with_rules = Steine: { $set }, mit Hausregeln
no_clock = Keine Uhr
player_left = raus
use_set = { $set } verwenden
keep_set = { $set } behalten
judging = Analyse: { $done } von { $all ->
        [one] { $all } Zug
       *[other] { $all } Zügen
    }…
all_judged = { $all ->
        [one] { $all } Zug
       *[other] Alle { $all } Züge
    } { $by ->
        [points] nach Punkten analysiert
       *[strength] analysiert
    }
some_judged = { $whole } von { $all ->
        [one] { $all } Zug
       *[other] { $all } Zügen
    } { $by ->
        [points] nach Punkten analysiert
       *[strength] analysiert
    }
some_judged_in_part = { $whole } von { $all ->
        [one] { $all } Zug
       *[other] { $all } Zügen
    } analysiert, dazu { $in_part } nach Punkten
not_judged = Nicht analysiert.
unlisted_on_board = Auf dem Brett, aber nicht in { $list }: { $words }.
not_in_list = Nicht in { $list }: { $words }.
no_legal_play = Mit diesem Bänkchen gibt es hier laut { $list } keinen gültigen Zug.
find_best = Finde den besten Zug.
find_strongest = Finde den stärksten Zug.
searching = Suche: { $percent }{ "\u00A0" }%
level_with_more = { $best }, gleichauf mit { $level ->
        [one] einem weiteren
       *[other] { NUMBER($level) } weiteren
    }
some_points = { $value ->
        [one] { $value } Punkt
       *[other] { $value } Punkte
    }
list_not_fetched = Die Wortliste konnte nicht geladen werden. Beim ersten Mal braucht sie eine Verbindung.
list_missing = In dieser Kopie der Seite fehlt die Wortliste. Du kannst deine eigene laden.
list_refused = Der Server konnte die Wortliste gerade nicht senden (Fehler { $status }).
list_damaged = Die Wortliste kam unvollständig an und wurde daher nicht gespeichert.
my_words_not_list = meinen Wörtern, aber nicht in { $list }
list_or_my_words = { $list } oder meinen Wörtern
my_words_as_list = meinen Wörtern
your_list = deiner Liste
built_in_list = der Standardliste
position_words_for_total = { $position }, { $words } für { $total }
places = Stellen
blanks = Blankos
tile_position_letter_blank = Stein { $position }, { $letter }, ist ein Blanko
tap_square_again_for = Tippe erneut aufs Feld, um die Richtung zu wechseln. Ein Blanko? Tippe auf den Stein.
elsewhere_tap_first_square = Woanders? Tippe aufs erste Feld. Ein Blanko? Tippe auf den Stein.
now_type_word_tap = Gib jetzt das Wort ein. Tippe erneut aufs Feld, um die Richtung zu wechseln.
points_by_tile_and = Punkte je Stein und Querwort
seven_tiles = Sieben Steine
bingo = Bingo
no_table_score_every = Keine Tabelle: jedes Wort werten
columns_with_words = Spalten mit Wörtern
which_columns_hold_words = In welchen Spalten stehen die Wörter?
download_csv = CSV speichern
reset = Leeren
open_a_file = Datei öffnen
change_open_a_file = Datei öffnen
scoring_percent = Wertung: { $percent }{ "\u00A0" }%
words_by_score_in = Wörter nach Punkten, in Stufen von { $band_width }
words_by_score = Wörter nach Punkten
words = Wörter
close_the_file = Datei schließen
from_file = Aus: { $file }
change_close_the_file = Datei schließen
try_a_table = Beispieltabelle
change_example = Beispiel
scoring_the_list = Liste wird gewertet…
best_word_for_total = Bestes Wort: { $word } für { $total }
count_average_average = { $count ->
        [one] { NUMBER($count) } Wort
       *[other] { NUMBER($count) } Wörter
    }, im Schnitt { $average }
paste_words_or_open = Füge Wörter ein oder öffne eine Datei, um alle zu werten.
browser_storage_blocked_or_full_so = Der Speicher des Browsers ist gesperrt oder voll, daher musst du diese Liste nach dem Neuladen wieder öffnen.
pasted_text = Eingefügter Text
change_paste = Einfügen
change_typing = Eingabe
name_could_not_kept = „{ $name }“ konnte nicht gespeichert werden. Öffne die Datei noch mal.
order = Reihenfolge
notes = Hinweise
as_given = Original
by_score = Nach Punkten
first_to_last_count = { $first } bis { $last } von { $count }
no_notes = Keine Hinweise
at_the_top = Ganz oben
from_each_line = Aus jeder Zeile
no_header = Keine Kopfzeile
header = Kopfzeile
auto = Auto
first_word = Erstes Wort
every_word = Jedes Wort
quadruple = Vierfach
triple_letter_field = Dreifach
double_letter_field = Doppelt
any_multiplier = Beliebiger Faktor
word_multiplier = Wortfaktor
tile_position_letter_worth = Stein { $position }, { $letter }, { $worth }, { $square }
worth_value = Wert { $value }
the_search_was_stopped = Die Suche wurde gestoppt.
count_in_list_basis = { $count ->
        [one] { NUMBER($count) } Zug
       *[other] { NUMBER($count) } Züge
    } laut { $list }. { $basis }
strength_score_plus_leave = Stärke heißt Punkte plus Restwert, egal, was ein Zug öffnet.
second_figure_what_rest = Die zweite Zahl ist, was im Rest der Partie dazukommt.
stop_searching = Suche stoppen
search_again = Erneut suchen
by_strength = Nach Stärke
by_points = Nach Punkten
more_plays = Mehr Züge
best_plays = Beste Züge
take_letter_off_square = { $letter } von { $square } nehmen
lay_from_my_rack = Vom Bänkchen legen
lay_it = Legen
where_does_go_tap = Wohin damit? Tippe aufs erste Feld.
rows_from_top_with = Die Reihen von oben nach unten, getrennt durch /. Eine Zahl steht für so viele leere Felder, ein Kleinbuchstabe für einen Blanko.
position = Stellung
paste_or_copy_position = Stellung einfügen oder kopieren
place_strongest_in_list = { $place }. Am stärksten laut { $list }
place_most_points_in = { $place }. Die meisten Punkte laut { $list }
if_goes_at_place = Falls es auf { $place } liegt
type_rack_for_best = Gib ein Bänkchen ein, um die besten Züge zu sehen, oder ein Wort, um es zu werten.
no_score_you_can = Keine Punkte. Du kannst es legen.
puzzle_of_the_day = Rätsel des Tages
try_an_example = Beispiel zeigen
show_the_board = Brett zeigen
what_does_gold_play = Wie viel bringt der goldene Zug?
set_tiles = Steine: { $set }
bingo_bonus = Bingo-Bonus
house_values = Eigene Werte
choose_tile_set = Buchstabensatz
word_premium = Wortprämie
letter_premium = Buchstabenprämie
tile = Stein
tiles_on_the_rack = Steine auf dem Bänkchen
remove_word_for_total = { $word } für { $total } entfernen
was_set_aside_under = Es wurde mit anderen Steinen vorgemerkt. Oben wird es mit deinen gewertet.
points_less = { $points } weniger
compared_best_first = Im Vergleich, das beste zuerst
compare = Vergleichen
set_aside_type_another = Vorgemerkt. Gib ein weiteres Wort zum Vergleich ein.
tap_tile_for_premium = Tippe für Prämie oder Blanko auf einen Stein, oder gib Positionen wie 1, 4 ein.
points_by_tile = Punkte je Stein
or_try_this_one = Oder probier dieses
how_to_type_a_blank = Gib „?“ für einen Blanko ein.
what_does_it_score = Wie viel bringt es?
type_a_word_here = Gib ein Wort ein
tiles_all_tiles_percent = { $tiles } von { $all } Steinen, { $percent }{ "\u00A0" }%
set_tile_values_and = { $set }: Werte und Anzahl der Steine
blank_hint = ? ist ein Blanko
list_placeholder = hund maus quiz

## The page: a game of Scrabble

minutes_started = Angefangene Minuten
type_whole_minutes_from = Gib ganze Minuten ein, ab 1.
take_off_points = { $points } abziehen
reason = Grund
adjust = Anpassen
your_score_points_overrules = Deine Punktzahl { $points } gilt statt unserer
give_the_score_yourself = Punkte selbst angeben
overrules_ours_with_no = Sie gelten statt unserer. Ohne Wort lassen sich die Steine später nachtragen.
the_table_score = Punkte laut Tisch
hide_the_keyboard = Tastatur ausblenden
the_whole_word = Das ganze Wort
another_bonus = Anderer Bonus
or_name_gains = Oder { $name } erhält:
name_loses_points = { $name } verliert { $points }
name_loses_a_turn = { $name } setzt aus
challenger = Wer ficht an
challenged_by = Angefochten von
stands_with_penalty = Gültig, mit Strafe
it_stands = Gültig
take_the_play_off = Zug zurücknehmen
words_challenged = Angefochtene Wörter
bonus_cannot_less_than = Ein Bonus kann nicht kleiner als 0 sein.
points_a_word = +{ $points } pro Wort
clock = Uhr
charge_it = Anrechnen
it_was_a_break = Das war eine Pause
name_clock_ran_for = Die Uhr von { $name } lief in einem Zug { $time } lang. War das eine Pause?
hours_h_minutes_min = { $hours } Std. { $minutes } Min.
minutes_min = { $minutes } Min.
no_penalty = Keine Strafe
subtract_it = Abziehen
change_overtime = Zeitstrafe
name_went_over_time = { $name } hat die Zeit überschritten. Strafe: { $points }.
name_time_is_up = Die Zeit von { $name } ist um.
pause = Pause
save_anyway = Trotzdem speichern
leftover_tiles = Reststeine
correct_the_ending = Schlusswertung korrigieren
insert_a_turn_before = Zug davor einfügen
name_leftover_tiles = Reststeine von { $name }
finish = Beenden
finish_anyway = Trotzdem beenden
final_it = Endstand
tiles = Steine
before = Vorher
final_scores = Endstand
who_went_out = Wer hat ausgemacht
who_went_out_choice = Wer hat ausgemacht?
nobody = Niemand
change_the_ending = Schlusswertung
change_new_ending = neue Schlusswertung
enter = Eintragen
enter_points = { $points } eintragen
word_to_look_up = Wort zum Nachschlagen
change_turn_to_name = Wechsel zu { $name }
insert_a_turn = Zug einfügen
save_as_gcg = Als GCG speichern
look_up_a_word = Wort nachschlagen
unseen_tiles = Verdeckte Steine
wrong_player = Falscher Spieler?
seating = Sitzordnung
adjust_a_score = Punkte anpassen
end_the_game = Partie beenden
correct_turn = { $entry } korrigieren
challenge_name = Zug von { $name } anfechten
step_through = Nachspielen
review_the_game = Partie analysieren
reopen_the_game = Partie wieder aufnehmen
change_reopening = Wiederaufnahme
end_it = Beenden
name_to_play = { $name } ist dran
add_its_tiles = Steine nachtragen
save_the_file = Datei speichern
about_this_record = Über dieses Protokoll
record_names_no_tile = Das Protokoll nennt keinen Buchstabensatz, seine Punkte passen zu { $names }.
which_tiles = Welche Steine?
use_tiles_new_game = Steine einer neuen Partie verwenden, egal, was im Protokoll steht
open_the_pasted_record = Eingefügtes Protokoll öffnen
or_paste_a_record = Oder Protokoll einfügen
open_a_gcg_file = GCG-Datei öffnen
open_a_game_record = Protokoll öffnen
open_in_board = In „Brett“ öffnen
your_try = dein Versuch
played = gespielt
most_points = meiste Punkte
strongest = am stärksten
strongest_plays = Stärkste Züge
not_in_list_words = Nicht in dieser Liste: { $words }.
challenged_off_so_scored = Erfolgreich angefochten, daher keine Punkte.
by_points_alone_from = Nur nach Punkten, mit einem Teil des Bänkchens: { $rack }.
by_points_alone_from_tiles = Nur nach Punkten, mit den gelegten Steinen: { $rack }.
your_try_word_at = Dein Versuch, { $word } auf { $position }, bringt { $total }. In der Partie:
recap = Bilanz
stop_judging = Analyse stoppen
judge_again = Neu analysieren
only_turns_with_whole = Hier zählen nur Züge mit vollständigem Bänkchen. Die Wörter stammen aus { $list }. { $measure }
these_tiles_have_no = Für diese Steine gibt es keine Restwerte, daher zählen bis zum Endspiel nur die Punkte.
strength_score_and_worth = Stärke heißt Punkte plus Wert der übrigen Steine. Was ein Zug öffnet oder blockiert, zählt nicht mit.
turns_counted = Gezählte Züge
bingos_missed = Verpasste Bingos
points_lost_a_turn = Verschenkte Punkte pro Zug
points_lost = Verschenkte Punkte
name_entry_number = { $name }, Eintrag { $number }
try_it_first = Erst raten
biggest_miss = Größter Fehler
back_to_game = ‹ Partie
use_this_rack = Übernehmen
rack = Bänkchen
check = Prüfen
your_word = Dein Wort
leave_name = Aussteigen: { $name }
leave = Aussteigen
move_up_name = Nach oben: { $name }
move_up = Nach oben
change_move_up_name = { $name } nach oben
player_who_leaves_keeps = Wer aussteigt, behält die Punkte und kommt nicht mehr an die Reihe.
whose_turn_play_goes = Wer ist dran? Von dort geht es reihum weiter.
review_it = Analysieren
from_rack = aus { $rack }
ending = Schlusswertung
tournament = Turnier
box_rules = Standard
keep_it_on = Mitschreiben mit
the_board = Brett
a_score_sheet = Punktezettel
clear_the_word = Wort löschen
add_a_cross_word = Querwort hinzufügen
work_it_out = Ausrechnen
score = Punkte
do_not_exchange = Nicht tauschen
tiles_exchanged = Getauschte Steine
how_many_tiles = Wie viele Steine?
challenge = Anfechten
exchange = Tauschen
player_to_play_scores = { $player } ist dran · { $scores }
leave_it_out = Weglassen
count_it = Mitzählen
name_turn_half_typed = Der Zug von { $name } ist erst halb eingegeben.
name_turn_for_points = Der Zug von { $name } für { $points } ist noch nicht eingetragen.
some_turns_have_no = Bei manchen Zügen fehlen noch die Steine, diese gelten daher als verdeckt.
blank = Blanko
draws = Gezogene Steine
under_each_tile_how = Unter jedem Stein: wie viele noch verdeckt sind, und die Chance auf einen davon, wenn du so viele ziehst.
leave_out_my_rack = Ohne mein Bänkchen
unseen_vowels_consonants_and = Verdeckt: { $vowels ->
        [one] { $vowels } Vokal
       *[other] { $vowels } Vokale
    }, { $consonants ->
        [one] { $consonants } Konsonant
       *[other] { $consonants } Konsonanten
    } und { $blanks ->
        [one] { $blanks } Blanko
       *[other] { $blanks } Blankos
    }.
count_in_the_bag = { $count ->
        [one] { $count } Stein
       *[other] { $count } Steine
    } im Beutel.

## The page: word lists

list_and_my_words = { $list } und meinen Wörtern
reading_the_list = Liste wird gelesen
text_file_with_one = Eine Textdatei mit einem Wort pro Zeile. Sie bleibt auf diesem Gerät.
keep_capitalised_words_as = Großgeschriebene Wörter behalten, etwa für Deutsch
remove_your_list = Deine Liste entfernen
load_your_own_list = Eigene Liste laden
the_list = Die Liste
in_use_built_in = In Gebrauch: die Standardliste, die nicht offiziell ist.
in_use_your_list = In Gebrauch: deine Liste „{ $name }“.
there_no_set_list = Für { $set } gibt es noch keine Liste.
list_from_association = Frag beim Scrabble-Verband deines Landes nach einer, oder lass dir die Wörter eines Rechtschreibwörterbuchs wie Aspell ausgeben.
list_in_debian_package = Das freie Debian-Paket { $package } enthält eine brauchbare Wortliste. Eine offizielle gibt es vielleicht beim Scrabble-Verband deines Landes.
your_list_name = deiner Liste „{ $name }“
two_letter_words = Wörter mit zwei Buchstaben
they_come_with_list = Sie kommen bei der ersten Prüfung mit der Liste.
this_list_has_none = Diese Liste hat keine.
turn_word_check_off = Wortprüfung ausschalten
word_check = Wortprüfung
device_storage_could_not = Der Speicher dieses Geräts war nicht lesbar, daher fehlen eigene Listen und Wörter.
retry = Noch mal
word_list = Wortliste
check_the_word_list = In der Wortliste prüfen
my_words = Meine Wörter
remove_word = { $word } entfernen
add_word_to_my = { $word } zu meinen Wörtern hinzufügen
word_in_wiktionary = { $word } im Wiktionary
hooks_before_word_before = Vor { $word } passt: { $before }. Dahinter: { $after }.
not_official_list_british = Die Liste ist nicht offiziell. Sie ist britisch geprägt, und viele neuere Wörter fehlen.
not_official_list = Die Liste ist nicht offiziell und kann von der deines Vereins abweichen.
not_official_list_and = Die Liste ist nicht offiziell, und dies ist eine ältere Fassung: Die neue konnte nicht geladen werden.
not_all_are_listed = Nicht alle in der Liste
all_are_listed = Alle in der Liste
briefly_not_in_list = Nicht in { $list }
in_list = In { $list }
newer_word_list_could = Die neuere Wortliste konnte nicht geladen werden, daher gilt die ältere.
word_list_could_not = Die Wortliste auf diesem Gerät konnte nicht gelesen werden.
there_no_set_word = Für { $set } gibt es noch keine Wortliste. Du kannst deine eigene laden.
cannot_be_checked = Nicht prüfbar
word_check_is_on = Wortprüfung ist an
no_word_list_yet = Noch keine Wortliste
checking = Wird geprüft…
arranging_the_list = Liste wird aufbereitet
arranging_the_list_percent = Liste wird aufbereitet: { $percent }{ "\u00A0" }%
reading_the_list_percent = Liste wird gelesen: { $percent }{ "\u00A0" }%
fetching_kilobytes_kb = Lädt: { $kilobytes } KB
check_the_word = Wort prüfen
reading_word_list_percent = Wortliste wird gelesen: { $percent }{ "\u00A0" }%
loaded_count = { $count ->
        [one] { NUMBER($count) } Wort
       *[other] { NUMBER($count) } Wörter
    } geladen.
undo_back_to_name = Rückgängig: zurück zu „{ $name }“
list_not_stored = Der Speicher des Browsers ist gesperrt oder voll, daher gilt das nur, bis du die Seite schließt.
removed_word = { $word } entfernt.

## The page: sharing

readers_cannot_reach_local = Eine lokale Adresse können Leser nicht erreichen. Gib die öffentliche Adresse deiner Kopie dieser Seite an.
not_web_address_should = Das ist keine Webadresse. Sie sollte aussehen wie https://example.org/tilepeg/.
preview = Vorschau
fit_frame_with_script = Frame per Skript anpassen
theme_of_the_frame = Design des Frames
theme_and_script = Design und Skript
paste_into_your_post = Füge den Code als HTML in deinen Beitrag ein. Erlaubt der Blog keine Frames, nimm „Bild“.
snippet = Code
public_address = Öffentliche Adresse
reader = Wie beim Leser
tile_peg_score_calculator = Punkterechner Tile & Peg
browser_does_not_let = Dieser Browser lässt die Seite nichts kopieren. Markiere den Text und kopiere ihn selbst.
send = Senden
could_not_sent_from = Senden hat von hier aus nicht geklappt. Kopiere es stattdessen.
new_each_day = Täglich neu
this_day = Von diesem Tag
which_puzzle = Welches Rätsel
as_a_puzzle = Als Rätsel
puzzle_day = Das Rätsel des Tages
calculator = Rechner
card = Karte
alt_text = Alt-Text
download_png = PNG speichern
send_the_picture = Bild senden
look_in_your_downloads = Sieh in deinen Downloads nach.
look_in_your_downloads_if = Sieh in deinen Downloads nach. Ist dort nichts, wähle „In Tile & Peg öffnen“.
could_not_sent_from_here = Senden hat von hier aus nicht geklappt. Speichere es stattdessen.
there_nothing_to_picture = Für ein Bild gibt es noch nichts zu zeigen.
link_as_qr_code = Der Link als QR-Code

## Guides, which are HTML

guide_word =
    <div>
    <h2>So wird ein Wort gewertet</h2>
    <ol>
    <li>Multipliziere jeden Stein mit der Buchstabenprämie darunter.</li>
    <li>Zähl die Steine zusammen.</li>
    <li>Multipliziere mit der Wortprämie. Liegen zwei unter einem Wort, werden sie miteinander multipliziert.</li>
    <li>Zuletzt kommt der Bingo-Bonus dazu, wenn du alle sieben Steine gelegt hast. Er wird nie multipliziert.</li>
    </ol>
    <h3>Beispiele mit englischen Steinen</h3>
    <ul>
    <li><a href="?view=word&amp;word=QUIZ&amp;dl=1&amp;times=3">QUIZ für 96</a>: erst das Q verdoppelt, dann das Wort verdreifacht.</li>
    <li><a href="?view=word&amp;word=RETAINS&amp;times=2&amp;bingo=1">RETAINS für 64</a>: 7 verdoppelt, dazu 50.</li>
    <li><a href="?view=word&amp;word=QUIXOTIC&amp;dl=4&amp;times=9&amp;bingo=1">QUIXOTIC für 356</a>: über zwei Felder mit dreifachem Wortwert.</li>
    </ul>
    <h3>Strategie</h3>
    <p>Leg einen hohen Stein auf eine Buchstabenprämie, in einem Wort, das auch eine Wortprämie erreicht. Heb dir einen Blanko oder ein S für einen Bingo auf,
    und überleg es dir gut, bevor du dem nächsten Spieler einen dreifachen Wortwert öffnest.</p>
    </div>
    <div>
    <h2>Fragen</h2>
    <details><summary>Was ist eine gute Punktzahl?</summary>
    <p>Von 1.580 Zügen aus 71 aufgezeichneten Turnier- und Onlinepartien, fast alle auf Englisch, brachte der mittlere 28 Punkte. Das
    untere Viertel nennen wir niedrig, das obere hoch. Querwörter sind dabei mitgezählt, und in Familienrunden liegen die Werte tiefer.</p></details>
    <details><summary>Gibt es das Wort?</summary>
    <p>Tippe auf „Wort prüfen“, dann läuft die Prüfung beim Schreiben mit. Tippe auf das Ergebnis, um die Wörter mit zwei Buchstaben zu sehen, ein
    fehlendes Wort hinzuzufügen oder deine eigene Liste zu laden. Die Standardliste ist nicht offiziell.</p></details>
    <details><summary>Was bringt ein Blanko auf einem Prämienfeld?</summary>
    <p>Auf einer Buchstabenprämie nichts, denn er zählt 0. Auf einer Wortprämie vervielfacht er trotzdem das ganze Wort.</p></details>
    <details><summary>Zählt eine Prämie im nächsten Zug noch mal?</summary>
    <p>Nein. Sie zählt nur unter einem Stein, der in diesem Zug gelegt wurde, dann aber in jedem Wort durch dieses Feld.</p></details>
    <details><summary>Ist ein Wort mit sieben Buchstaben immer ein Bingo?</summary>
    <p>Nur wenn alle sieben Steine von deinem Bänkchen kommen. Auch ein längeres Wort, das Steine auf dem Brett mitnutzt, kann einer sein.</p></details>
    </div>
guide_scrabble =
    <div>
    <h2>Zwei Arten, eine Partie mitzuschreiben</h2>
    <p>Auf dem <b>Punktezettel</b> trägst du die Punkte jedes Zugs ein. Wähle bei Bedarf „Ausrechnen“ und füge jedes Querwort hinzu.</p>
    <p>Auf dem <b>Brett</b> gibst du das Wort ein, und es wird mit allen Querwörtern gewertet. Schreib das ganze Wort, samt den Buchstaben, die schon liegen.
    Erscheint es an der falschen Stelle, tippe auf sein erstes Feld.</p>
    </div>
    <div>
    <h2>Fragen</h2>
    <details><summary>Wie unterscheiden sich die Schlusswertungen „Standard“ und „Turnier“?</summary>
    <p>Nach den Standardregeln ziehen alle ihre Reststeine ab, und wer ausgemacht hat, bekommt sie alle gutgeschrieben. Im Turnier bekommt, wer
    ausgemacht hat, sie doppelt, und niemand zieht etwas ab. Macht niemand aus, ziehen alle ihre eigenen ab.</p></details>
    <details><summary>Was, wenn wir uns vor drei Zügen vertan haben?</summary>
    <p>Tippe auf dem Punktezettel auf diesen Zug. Spätere Züge werden neu gewertet. Passt einer nicht mehr, wird er markiert und bleibt stehen.</p></details>
    <details><summary>Wie beenden wir die Partie?</summary>
    <p>Wähle im Menü „Partie beenden“ und gib die Reststeine ein. Im Menü findest du auch Anpassungen, Zeitstrafen und die Sitzordnung,
    beim Brett außerdem die verdeckten Steine und das Protokoll der Partie.</p></details>
    <details><summary>Was, wenn wir anders rechnen als die Seite?</summary>
    <p>Wähle „Punkte selbst angeben“. Deine Zahl gilt und wird markiert, wenn unsere abweicht.</p></details>
    </div>
guide_list =
    <div>
    <h2>Wie eine Liste aussehen kann</h2>
    <p><b>Einfach Wörter</b>, getrennt durch Leerzeichen, Zeilenumbrüche, Kommas oder Semikolons. Jedes zählt den Wert seiner Steine.
    Zahlen, Aufzählungszeichen und Kommentare werden ausgelassen. Steht bei jedem Wort eine Definition, wähle <b>Erstes Wort</b>.</p>
    <p><b>Eine Tabelle</b> aus einer Tabellenkalkulation, mit den Wörtern unter <b>word</b> oder in den Spalten, die du angibst. Dazu kann sie <b>dl</b>, <b>tl</b>, <b>ql</b> und
    <b>blank</b> für Positionen haben, <b>times</b> für den Wortfaktor und <b>bingo</b> mit yes oder no. Ihre übrigen Spalten bleiben im Download erhalten.</p>
    </div>
    <div>
    <h2>Fragen</h2>
    <details><summary>Wie lang darf eine Liste sein?</summary>
    <p>Bis zu 10 MB, das Dreifache der ganzen englischen Liste. Sie verlässt dein Gerät nie.</p></details>
    <details><summary>Ist meine Liste noch da, wenn ich mir ein Wort ansehe?</summary>
    <p>Ja. Tippe auf eine Zeile, um ihre Wertung zu sehen, und mit „Zurück“ landest du wieder auf derselben Seite. Die Liste übersteht auch ein Neuladen.</p></details>
    <details><summary>Was passiert mit einer Zeile, die sich nicht werten lässt?</summary>
    <p>Sie bleibt in der Tabelle und in der CSV-Datei, mit Zeilennummer und Grund. „Hinweise“ zeigt nur solche Zeilen.</p></details>
    </div>
guide_board =
    <div>
    <h2>So wird ein Zug auf dem Brett gewertet</h2>
    <ol>
    <li>Es zählen das Hauptwort und jedes Querwort, das die neuen Steine bilden.</li>
    <li>Eine Prämie zählt nur unter einem Stein, der in diesem Zug gelegt wurde, dann aber in beiden Wörtern durch dieses Feld.</li>
    <li>Wer alle sieben Steine legt, bekommt den Bingo-Bonus dazu, der nie multipliziert wird.</li>
    </ol>
    <h3>Eine Stellung aufbauen</h3>
    <p>Tippe auf ein Feld, für senkrecht noch einmal, gib die Steine ein, die dort beginnen, und wähle „Legen“. Die Reihenfolge ist egal. Tippe auf einen Stein, um ihn wegzunehmen.
    Oder füge eine ganze Stellung ein, so wie Woogles und andere Programme sie schreiben.</p>
    <h3>Beispiele mit englischen Steinen</h3>
    <ul>
    <li><a href="?view=board&amp;board=15/15/15/15/15/15/15/7CAT5/15/15/15/15/15/15/15&amp;play=K8+SO">SO für 8</a>: Ein Stein macht aus CAT das Wort CATS.</li>
    <li><a href="?view=board&amp;rack=AEINRST">Die Wörter in AEINRST</a>: Auf dem leeren Brett ergibt das eine Liste von Anagrammen.</li>
    <li><a href="?view=board&amp;board=15/15/15/15/15/15/15/7CAT5/15/15/15/15/15/15/15&amp;rack=EIORSXZ&amp;quiz=1">Ein Rätsel</a>: Finde den besten Zug.</li>
    </ul>
    </div>
    <div>
    <h2>Fragen</h2>
    <details><summary>Ist der Zug mit den meisten Punkten der beste?</summary>
    <p>Nicht immer. Oft ist es ein paar Punkte wert, ein S oder einen Blanko zu behalten oder ein Q loszuwerden. Stärke heißt Punkte plus
    Wert der übrigen Steine, gelernt aus Tausenden von Partien. Ob ein Zug einen dreifachen Wortwert öffnet, fließt nicht ein.</p></details>
    <details><summary>Welche Wörter werden verwendet?</summary>
    <p>Dieselben wie bei der Wortprüfung: die Standardliste zu deinen Steinen, die nicht offiziell ist, oder eine Liste, die du lädst.
    Die Standardliste schlägt nie diskriminierende Wörter vor.</p></details>
    <details><summary>Warum gibt es mehr Züge als Zeilen?</summary>
    <p>Ein Blanko kann für einen Buchstaben stehen, den du auch selbst hast, und das ist ein eigener Zug. Die Liste zeigt nur den besseren.
    Auf dem leeren Brett zeigt sie jedes Wort einmal, an seiner besten Stelle.</p></details>
    <details><summary>Kann ich eine ganze Partie durchgehen?</summary>
    <p>Ja. Spiel eine Partie auf dem Brett zu Ende oder öffne ein Protokoll, und wähle „Partie analysieren“.</p></details>
    </div>
guide_cribbage =
    <div>
    <h2>Der Ablauf einer Runde</h2>
    <ol>
    <li>Wird ein Bube als Starter aufgedeckt, bekommt der Geber zwei für His Heels.</li>
    <li>Das Pegging. Die Tasten jeder Seite haben die Farbe ihrer Stifte.</li>
    <li>Die Hände, beginnend links vom Geber. Die Überschrift über den Punktzahlen sagt, wer mit Zählen dran ist.</li>
    <li>Das Crib des Gebers. Sobald es eingetragen ist, gibt der Nächste zur Linken.</li>
    </ol>
    <p>Unter „Mehr“ steht jede Punktzahl bis 29. Willst du nur die Stifte bewegen, wähle „Nur Punkte“. Soll das Pegging für dich gezählt
    werden, wähle „Karten legen“.</p>
    </div>
    <div>
    <h2>Fragen</h2>
    <details><summary>Wann endet die Partie?</summary>
    <p>Sobald ein Stift im Ziel ist. Deshalb kommt es auf die Reihenfolge beim Zählen an.</p></details>
    <details><summary>Was ist ein Skunk?</summary>
    <p>Eine Niederlage mit 90 oder weniger, also vor der S-Linie. Mit 60 oder weniger ist es ein Doppel-Skunk. In einer Partie bis 61 heißt eine Niederlage mit 30 oder
    weniger „Lurch“. Im Match bringt ein Sieg 2 Partiepunkte, in jedem dieser Fälle 3.</p></details>
    <details><summary>Was ist Muggins?</summary>
    <p>Eine optionale Regel: Punkte, die jemand nicht ansagt, gehen an den Gegner, der sie bemerkt.</p></details>
    <details><summary>Wie korrigiere ich einen Fehler?</summary>
    <p>„Zurück“ in der unteren Leiste nimmt die letzte Änderung zurück. Einen früheren Eintrag tippst du auf dem Punktezettel an. Den Geber korrigierst du im Menü.</p></details>
    <details><summary>Wer spielt zusammen?</summary>
    <p>Spieler 1 und 3 spielen gegen 2 und 4.</p></details>
    </div>
guide_pegging =
    <div>
    <h2>So zählt das Pegging</h2>
    <p>Die Spieler legen abwechselnd Karten und sagen die laufende Summe an, die 31 nicht überschreiten darf. Die gerade gelegte Karte bringt:</p>
    <table>
    <tr><th scope="row">Summe 15 oder 31</th><td>2</td></tr>
    <tr><th scope="row">Zweite, dritte oder vierte Karte gleichen Rangs nacheinander</th><td>2, 6, 12</td></tr>
    <tr><th scope="row">Die letzten Karten bilden eine Folge, in beliebiger Reihenfolge</th><td>1 je Karte</td></tr>
    <tr><th scope="row">Go oder letzte Karte</th><td>1</td></tr>
    </table>
    <h3>Beispiele</h3>
    <ul>
    <li><a href="?view=pegging&amp;cards=4,6,5">4, 6, 5 für 5</a>: eine Folge und ein Fünfzehner.</li>
    <li><a href="?view=pegging&amp;cards=7,7,7,7">Vier Siebenen für 20</a>: erst 2, dann 6, dann 12.</li>
    <li><a href="?view=pegging&amp;cards=K,Q,9,go,9">K, D, 9, Go, 9 für 1</a>: kein Paar über ein Go hinweg.</li>
    <li><a href="?view=pegging&amp;cards=K,Q,7,pass,A,A,go">K, D, 7, dann zwei Asse für 3</a>: Der Geber sagt Go, und
    Vorhand bildet mit dem eigenen Ass ein Paar.</li>
    </ul>
    </div>
    <div>
    <h2>Strategie</h2>
    <p>Spiel eine Karte unter fünf aus, denn sie lässt sich nicht auf fünfzehn bringen. Hinterlass möglichst keine 5 oder 21, weil so viele Karten zehn zählen.</p>
    <p>Gib deine Karten unter „Welche Karte soll ich legen?“ an, dann wird jede bis zum Ende der Runde durchgespielt:
    <a href="?view=pegging&amp;cards=K,A&amp;hold=4,9,K">K, A, mit 4, 9 und K auf der Hand</a>.</p>
    <h3>Fragen</h3>
    <details><summary>Wann tippe ich auf Go?</summary>
    <p>Immer wenn jemand Go sagt. Der andere legt dann weiter: Tippe noch mal auf Go, wenn auch er nicht mehr kann, und nach der
    allerletzten Karte. Wer zuletzt gelegt hat, steckt 1.</p></details>
    <details><summary>Wer ist Vorhand?</summary>
    <p>Der Gegner des Gebers, auf Englisch „Pone“. Vorhand legt die erste Karte. Bei drei oder vier Spielern stimmen die Punkte hier weiterhin,
    die Namen aber nicht.</p></details>
    <details><summary>Gibt es bei 31 auch den Punkt fürs Go?</summary>
    <p>Nein. Es gibt 2, und die Zählung beginnt von vorn.</p></details>
    <details><summary>Zählt ein Flush?</summary>
    <p>Nicht im Pegging, die Farben spielen hier also keine Rolle.</p></details>
    </div>
guide_discard =
    <div>
    <h2>So werden Abwürfe bewertet</h2>
    <p>Die vier Karten, die du behältst, werden mit jedem der 46 möglichen Starter gezählt. Die zwei, die du abwirfst, werden mit jedem
    Starter und allen zwei Karten gezählt, die der Gegner dazugeben könnte. Der Schnitt des Cribs wird addiert, wenn es deines ist, und sonst abgezogen.</p>
    <p>Die besten fünf haben je einen Balken. Tippe auf einen, um seine Karten hervorzuheben und seinen Rückstand zu sehen.</p>
    <h3>Beispiele</h3>
    <ul>
    <li><a href="?view=discard&amp;cards=7C,9H,5H,5C,5D,JS&amp;opponent=random">Drei Fünfen und ein Bube</a>: Behalte sie.</li>
    <li><a href="?view=discard&amp;cards=2C,3D,5H,JS,QC,KD">Dein Crib</a> und
    <a href="?view=discard&amp;cards=2C,3D,5H,JS,QC,KD&amp;crib=theirs">dieselben Karten beim Crib des Gegners</a>.</li>
    </ul>
    </div>
    <div>
    <h2>Strategie</h2>
    <p>Gib deinem eigenen Crib Fünfen, Paare und benachbarte Karten. Gib dem des Gegners Karten, die weit auseinanderliegen, etwa König und Neun.
    </p>
    <p>Gegen Ende einer Partie ist der beste Schnitt oft nicht der beste Abwurf. Gib unter „Nach Spielstand spielen“ beide Punktestände an:
    <a href="?view=discard&amp;cards=5C,5D,JH,KS,7C,8D&amp;crib=theirs&amp;me=111&amp;them=108">Zehn fehlen noch, und du zählst zuerst</a>.</p>
    <p>„Trainieren“ gibt dir sechs Karten und fragt, bevor es die Lösung zeigt. Es merkt sich deine Serie und die Punkte, die deine Abwürfe verschenken.</p>
    <h3>Fragen</h3>
    <details><summary>Geübt oder zufällig?</summary>
    <p>Ein geübter Gegner füttert sein eigenes Crib und hungert deines aus, wie echte Spieler es tun. Ein zufälliger wirft zwei beliebige Karten ab,
    und davon gehen die meisten anderen Rechner aus.</p></details>
    </div>
guide_hand =
    <div>
    <h2>So zählt eine Hand</h2>
    <p>Zähl deine vier Karten zusammen mit dem Starter, in dieser Reihenfolge. Ein Ass zählt 1, eine Bildkarte 10.</p>
    <table>
    <tr><th scope="row">Jede Kombination mit der Summe 15</th><td>2</td></tr>
    <tr><th scope="row">Jedes Paar: ein Drilling bringt 6, ein Vierling 12</th><td>2</td></tr>
    <tr><th scope="row">Jede längste Folge ab drei Karten</th><td>1 je Karte</td></tr>
    <tr><th scope="row">Flush aus vier Karten, mit dem Starter aus fünf</th><td>4 oder 5</td></tr>
    <tr><th scope="row">His Nob</th><td>1</td></tr>
    </table>
    <p>Gezählt wird links vom Geber beginnend, dann die Hand des Gebers, dann das Crib.</p>
    <p>Tippe auf eine Karte, um sie zu ändern, oder auf einen Abschnitt des Balkens, um seine Karten zu sehen. Liegen vier Karten, zeigt das Kartenspiel, was
    jeder Starter brächte.</p>
    <h3>Strategie</h3>
    <p>Behalte Fünfen, denn 16 Karten im Spiel zählen zehn. Behalte auch benachbarte Karten: Ein Starter kann aus einer Folge eine doppelte machen.</p>
    </div>
    <div>
    <h2>Beispiele</h2>
    <ul>
    <li><a href="?view=hand&amp;cards=3C,4D,4H,5S&amp;starter=6C">3 4 4 5 6 für 14</a>: eine doppelte Folge aus vier Karten.</li>
    <li><a href="?view=hand&amp;cards=2C,3D,4H,8C&amp;starter=5S">2 3 4 8 5 für 8</a>: Der Starter verlängert die Folge.</li>
    <li><a href="?view=hand&amp;cards=4C,4D,5H,5S&amp;starter=6C">4 4 5 5 6 für 24</a>: eine vierfache Folge.</li>
    </ul>
    <h3>Fragen</h3>
    <details><summary>Zählt ein Flush im Crib?</summary>
    <p>Nur wenn auch der Starter passt, dann bringt er 5. Vier Karten einer Farbe zählen nur auf der Hand.</p></details>
    <details><summary>Was ist His Nob?</summary>
    <p>Der Bube in der Farbe des Starters, auf der Hand oder im Crib. Er bringt 1. Ein Bube als Starter heißt His Heels: sofort 2 für den Geber.</p></details>
    <details><summary>Was ist die höchste Hand?</summary>
    <p><a href="?view=hand&amp;cards=5C,5D,5S,JH&amp;starter=5H">29</a>: drei Fünfen und ein Bube, dazu als Starter die Fünf in der Farbe des Buben. Keine Hand zählt 19, 25, 26 oder 27.</p></details>
    <details><summary>Wie selten ist meine Hand?</summary>
    <p>Sie wird mit allen 12.994.800 Möglichkeiten verglichen, vier Karten und einen Starter zu geben. Hände, die aus sechs Karten gewählt wurden, liegen höher.</p></details>
    <details><summary>Ist D, K, A eine Folge?</summary><p>Nein. Das Ass ist immer die niedrigste Karte.</p></details>
    </div>
