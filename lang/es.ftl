### Español. A model made this translation, and corrections are welcome.

## Numbers and lists

thousands_mark = { "\u00A0" }
decimal_mark = ,
percent_sign = { "\u00A0" }%
spoken = { $number ->
        [0] cero
        [1] uno
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
        [6] seis
        [7] siete
        [8] ocho
        [9] nueve
        [10] diez
        [11] once
        [12] doce
        [13] trece
        [14] catorce
        [15] quince
        [16] dieciséis
        [17] diecisiete
        [18] dieciocho
        [19] diecinueve
        [20] veinte
        [21] veintiuno
        [22] veintidós
        [23] veintitrés
        [24] veinticuatro
        [25] veinticinco
        [26] veintiséis
        [27] veintisiete
        [28] veintiocho
        [29] veintinueve
        [30] treinta
        [31] treinta y uno
        [32] treinta y dos
        [33] treinta y tres
        [34] treinta y cuatro
        [35] treinta y cinco
        [36] treinta y seis
        [37] treinta y siete
        [38] treinta y ocho
        [39] treinta y nueve
        [40] cuarenta
       *[other] { $number }
    }
and_list = { $others } y { $last }
too_large = Es demasiado grande: el límite es de { $megabytes } MB.

## Score sheets

log_full = Una partida admite como máximo { $most } anotaciones.
log_no_entry = En la partida no existe la anotación { $number }.
empty_seat = En la partida no existe el jugador { $number }.
notes_too_long = Las notas de una partida admiten como máximo { $most } caracteres.
not_counted = No cuenta. { $reason }
lead_alone = Solo sigue jugando { $name }
lead_level = Van empatados
lead = Ventaja de { $margin } para { $name }
unfinished = Sin terminar
labelled = { $label }: { $text }

## Cribbage: cards and games

ace_label = A
jack_label = J
queen_label = Q
king_label = K
ace = as
jack = jota
queen = reina
king = rey
clubs = tréboles
diamonds = diamantes
hearts = corazones
spades = picas
six_card = Cribbage de seis cartas
five_card = Cribbage de cinco cartas
card_name = { $rank } de { $suit }
peg_go = go
pone = Salidor
dealer = Repartidor
not_a_card = «{ $text }» no es una carta. Escribe el valor y luego la inicial del palo en inglés (C tréboles, D diamantes, H corazones, S picas): 5H, 10D, JS.
card_twice = { $code } aparece dos veces, y en la baraja no hay cartas repetidas.
fifth_of_rank = Sería la quinta carta de ese valor ({ $rank }), y la baraja solo tiene cuatro.
card_too_many = Sobra una carta: { $code }.
card_needs_suit = Falta el palo de una carta ({ $rank }): el color y la jota del palo influyen en la elección.
deal_not_six = Se reparten seis cartas, no { $cards }.
deal_not_five = En esta modalidad se reparten cinco cartas, no { $cards }.
score_past_target = Con { $score }, una partida a { $target } ya terminó: la puntuación debe estar entre 0 y { $most }.

## Cribbage: counting a hand

kind_fifteen = quince
kind_pair = pareja
kind_run = escalera
kind_flush = color
kind_nob = jota del palo
kind_four_sevens = cuatro sietes
kinds_fifteen = quinces
kinds_pair = parejas
kinds_run = escaleras
kinds_flush = color
no_score = sin puntos
some_fifteens = { $count ->
        [one] un quince
       *[other] { $number } quinces
    }
some_pairs = { $count ->
        [1] una pareja
        [3] un trío
        [4] un trío con pareja
        [6] un póquer
       *[other] { $number } parejas
    }
some_runs = { $number } escaleras de { $length }
a_flush = un color de { $length }
a_run = { $runs ->
        [1] una escalera de { $length }
        [2] una escalera doble de { $length }
        [3] una escalera triple de { $length }
       *[other] una escalera cuádruple de { $length }
    }
call_four_sevens = once por los cuatro sietes
call_nob = uno por la jota del palo
call_fifteen = quince { $total }
call_makes = { $call } son { $total }
call_last = { $earlier } y { $last }
claim_short_flush = El color no cuenta: en el crib hacen falta las cinco cartas.
claim_nob_in_crib = La jota del palo no cuenta: está activada la regla de la casa «Crib sin jota del palo».
claim_too_many_runs = Con { $cards } cartas no se puede formar { $run }.
claim_pairs_left_out = Cuenta también las parejas: { $run } incluye { $pairs ->
        [one] { $pairs } pareja
       *[other] { $pairs } parejas
    }.
claim_five_pairs = Con { $cards } cartas no se pueden formar cinco parejas.
no_such_total = Ninguna mano vale { $total }.
the_flush = color
mistake_missed = { $by ->
        [one] Te faltó { $by } punto
       *[other] Te faltaron { $by } puntos
    } por { $kind }: las cartas dan { $held } y tú contaste { $claimed }.
mistake_overclaimed = { $by ->
        [one] Te sobró { $by } punto
       *[other] Te sobraron { $by } puntos
    } por { $kind }: las cartas dan { $held } y tú contaste { $claimed }.
mistake_other_runs = Las cartas forman { $actual }, no { $claimed }.
rarity_nothing = 1 de cada { NUMBER($one_in) } { $kind ->
        [crib] cribs
       *[hand] manos
    } al azar no puntúa
rarity_rare = 1 de cada { NUMBER($one_in) } { $kind ->
        [crib] cribs al azar es así de bueno
       *[hand] manos al azar es así de buena
    }
rarity_above = Mejor que el { $percent }{ "\u00A0" }% de { $kind ->
        [crib] los cribs
       *[hand] las manos
    } al azar
counted_right = Correcto: contaste { $total }, sin olvidar nada.
counted_so_far = Por ahora { $total }, como contaste.
counted_otherwise = Vale { $total }, pero no por lo que contaste.
counted_wrong = Contaste { $claimed }, y vale { $total }.
rarity_by_the_book = Con las reglas oficiales vale { $total }. { $rarity }
hand_question = { $hand }: ¿cuánto vale?
hand_my_count = { $hand }: yo cuento { $total }
hand_scores = { $hand }: vale { $total }
hand_so_far = { $hand }: por ahora, { $total }
hand_with_starter = { $hand }, corte { $starter }
after_the_cut_on_average = Tras el corte: de { $lowest } a { $highest }, promedio { $average }
after_the_cut = Tras el corte: de { $lowest } a { $highest }
rule_four_sevens = cuatro sietes suman 11
rule_no_nob = crib sin jota del palo
house_rules_named = Reglas de la casa: { $rules }.

## Cribbage: pegging

peg_run = escalera de { $length }
peg_pairs = { $cards ->
        [2] pareja
        [3] trío
       *[other] póquer
    }
peg_for = { $reasons }, { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
past_thirty_one = Con esa carta ({ $card }) la cuenta llegaría a { $count }, y no puede pasar de 31.
step_says_go = { $player } dice «go».
step_lays = { $player } juega { $card } y deja la cuenta en { $count }.
step_calls = { $player }: «{ $call }».
prompt_leads = { $player } juega primero.
prompt_to_lay = Turno: { $player }.
prompt_lays_on = { $player } sigue jugando, o anota 1 con otro Go.
prompt_last_card = Toca Go para anotar la última carta.
prompt_all_down = Ya se jugaron las ocho cartas.
prompt_one_count = Fin del carteo: en esta modalidad hay una sola cuenta.
lay_ends_count = así termina la cuenta
lay_is_safe = deja { $count }, y ninguna carta puntúa después
lay_has_no_reply = deja { $count }, y tu rival no puede responder
lay_one_threat = deja { $count }, y { $threat }
lay_threats = deja { $count }: { $threats }
lay_pegs = anota { $points } por { $reasons }; { $risk }
threat_run = escalera
threat_pair = pareja
threat_another = trío o póquer
threat = { $count ->
        [one] una carta hace { $made }
       *[other] { $number } cartas hacen { $made }
    }
advise_go = No puedes jugar ninguna carta: di «go».
advise_alone = Juega { $card }: a tu rival no le quedan cartas, y empezando así anotas { $points }.
advise_wins = Juega { $card }: con este marcador ganas el { $often } de las veces, frente al { $less } si juegas { $other }.
advise_later = Juega { $card }: ahora parece mejor jugar { $other }, pero al final de la ronda rinde { $by } menos.
advise_now = Juega { $card }: { $reason }.
right = ¡Correcto!
not_that_card = Lo mejor no era jugar { $card }.
pegging_question = ¿Cuál jugarías: { $cards }?
peg_pass = pasa
pegging_in_all = Carteo { $cards }: { $total } en total
card_makes_scoring = { $card } hace { $count }: { $call }
go_at = En { $count }: { $call }

## Cribbage: discards

why_need = { $crib ->
        [mine] Necesitas { $me }, si tu rival no llega antes
       *[theirs] Necesitas { $me } y cuentas primero
    }
why_pegs_out = Necesitas { $me }, y el carteo va primero: con estas cuatro llegas en el carteo el { $often } de las veces, frente al { $less }.
why_they_peg_out = Tu rival necesita { $them }, y el carteo va primero: con estas cuatro le dejas llegar en el carteo el { $often } de las veces, frente al { $less }.
why_pegs = Lo que más importa es el carteo: estas cuatro anotan { $ours } en promedio, frente a { $other }.
why_they_peg = Frena a tu rival: estas cuatro le dejan anotar { $ours } en promedio en el carteo, frente a { $other }.
why_enough = { $need }: así te aseguras { $points }.
why_out_on_hand = { $need }: sumando el carteo, con esta mano llegas el { $often } de las veces, frente al { $less }.
why_hand = Lo que más importa es la mano: esta vale { $ours } en promedio, frente a { $other }.
why_lowest = Lo que más importa es una mano segura: esta te asegura { $points }, frente a { $fewer }.
why_highest = Lo que más importa es una mano alta: esta puede llegar a { $points }, frente a { $fewer }.
why_out_on_crib = { $need }: con este crib llegas el { $often } de las veces, frente al { $less }.
why_my_crib = Lo que más importa es el crib: así el tuyo vale { $ours } en promedio, frente a { $other }.
why_their_crib = Frena a tu rival: así su crib vale { $ours } en promedio, frente a { $other }.
why_pegging_suits = El carteo de estas cuatro conviene más con este marcador.
why_hand_suits = Los totales que puede dar esta mano convienen más con este marcador.
why_crib_suits = Los totales que puede dar este crib convienen más con este marcador.
why_close = Hay poca diferencia. { $reason }
discard_question = { $crib ->
        [mine] ¿Qué descartarías si el crib es tuyo?
       *[theirs] ¿Qué descartarías si el crib es de tu rival?
    }
discard_question_at = Tú llevas { $me } y tu rival, { $them }. { $question }
throw_rank = El tuyo es el número { $number } de { $throws }.
wins_from = Gana el { $chance } de las veces desde { $me }–{ $them }
throw_plus_crib = { $hand } en la mano, más { $crib } en tu crib
throw_less_crib = { $hand } en la mano, menos { $crib } en su crib
throw_sum = { $hand } mano { $sign } { $crib } crib
level_with_next = a la par del siguiente
ahead_of_next = { $gap } por encima del siguiente
level_with_best = a la par del mejor
behind_best = { $gap } por debajo del mejor
three_players = Tres jugadores
two_pairs = Dos equipos
throw_from = De { $cards }, descartar { $thrown } para { $crib ->
        [mine] mi crib
       *[theirs] el crib rival
    }
throw_on_average = { $sum } = { $net } en promedio, número { $number } de { $throws }, contra un rival { $opponent ->
        [skilled] experto
       *[random] que descarta al azar
    }
best_throw_is = El mejor descarte es { $thrown }, con { $merit }

## Cribbage: practice

streaks = Racha: { $streak }, récord: { $best }
practice_lost = Puntos perdidos por mano: { $lost }, en { $hands ->
        [one] { NUMBER($hands) } mano
       *[other] { NUMBER($hands) } manos
    }.
practice_missed = Lo que más se te escapa: { $kinds }.
best_throw_keeps = El mejor descarte conserva más puntos por { $kinds }.

## Cribbage: the score sheet

cribbage = Cribbage
pegging = Carteo
hand = Mano
crib = Crib
heels = Jota de corte
muggins = Muggins
card_in_another_hand = Esta carta ya estaba en otra mano de la ronda: { $card }.
match_game_points = Serie: puntos de partida
match_games_won = Serie: partidas ganadas
match_spread = Serie: diferencia
match_standing = Serie, con 2 por victoria y 3 por paliza: { $scores }
match_won = Victoria de { $name } en la serie al mejor de { $skunk ->
        [twice] { $length } (la paliza cuenta doble)
       *[once] { $length }
    }: { $games }
match_best_of = Al mejor de { $skunk ->
        [twice] { $length } (la paliza cuenta doble)
       *[once] { $length }
    }: { $games }
won = Victoria de { $name }
got_lurched = derrota de { $name } por capote
got_skunked = derrota de { $name } por paliza
got_double_skunked = derrota de { $name } por paliza doble
line_says_go = Dice «go»
line_for_last = Compensación
line_deals = Reparte
go = Go
card_makes = { $card } hace { $count }
line_under_four_sevens = { $text }, con la regla «Cuatro sietes»
line_under_no_nob = { $text }, con la regla «Crib sin jota del palo»
flag_too_late = No cuenta: la partida ya había terminado.
flag_cards_give = Las cartas dan { $points }.
flag_no_longer_fits = Esta carta ya no cabe en la cuenta.
flag_counted_twice = Esto se cuenta dos veces en la misma ronda.
flag_early_go = Con la cuenta en { $count } se puede jugar cualquier carta.
flag_due_to = Según las reglas, esto es para { $name }.
heels_is_worth = La jota de corte vale { $points }.
entry_too_many_points = Una anotación admite como máximo { $most } puntos, no { $points }.
hand_unfinished = Para contar una mano hacen falta todas sus cartas y el corte.
game_is_over = La partida ya terminó.
pegging_is_over = El carteo de esta ronda ya terminó.
no_cards_left = A { $name } no le quedan cartas.
has_said_go = { $name } ya dijo «go» y espera a que la cuenta vuelva a empezar.
no_go_at_zero = No hay «go» con la cuenta en 0.
heels_twice = La jota de corte ya se anotó en esta ronda. Si empezó otra, indica quién reparte.

## Scrabble: tiles and squares

tile_set = { $id ->
        [en] inglés
        [en-super] inglés Súper
        [en-wwf] inglés de Words With Friends
        [ca] catalán
        [nl] neerlandés
        [fr] francés
        [de] alemán
        [el] griego
        [hu] húngaro
        [it] italiano
        [no] noruego
        [pl] polaco
        [pt] portugués
        [ro] rumano
        [ru] ruso
        [sl] esloveno
        [es] español
        [sv] sueco
        [tr] turco
        [uk] ucraniano
       *[other] { $english }
    }
rule_value = la { $letter } vale { $value }
rule_bingo = un scrabble vale { $bonus }
double_letter_label = 2L
double_letter = doble de letra
triple_letter_label = 3L
triple_letter = triple de letra
quadruple_letter_label = 4L
quadruple_letter = cuádruple de letra
double_word_label = 2P
double_word = doble de palabra
triple_word_label = 3P
triple_word = triple de palabra
quadruple_word_label = 4P
quadruple_word = cuádruple de palabra
across = horizontal
down = vertical
tiles_named = Fichas: { $set }.
unknown_set = No existe el juego de fichas «{ $id }». Los disponibles son { $all }.
unknown_tile = Este juego de fichas no tiene la ficha «{ $tile }».
too_many_points = { $points } puntos son demasiados: el límite es { $limit }.
bad_value_rule = «{ $text }» no sirve: escribe una letra y su valor, como Q:5.
bad_bonus_rule = La bonificación «{ $text }» no sirve: debe ser un número entero.
rack_too_many = «{ $text }» tiene más de las siete fichas de un atril.
rack_not_a_tile = «{ $text }» no es una ficha de este juego. Escribe letras, y ? para el comodín.

## Scrabble: one word

word_times = palabra × { $times }
a_bingo = scrabble
for_the_tiles = { $points } por las fichas
plus_bingo = { $sum } + { $bonus } por scrabble
word_scores = { $word } vale { $total }{ $lying }
word_question = ¿Cuánto vale { $word }{ $lying }?
a_blank = un comodín
a_blank_for = un comodín como { $letter }
tile_on_premium = { $tile } en { $premium }
standing_low = Baja: supera al { $percent }{ "\u00A0" }% de las jugadas de { $games } partidas reales
standing_ordinary = Normal: supera al { $percent }{ "\u00A0" }% de las jugadas de { $games } partidas reales
standing_highest = Alta: supera a todas las jugadas de { $games } partidas reales
standing_high = Alta: supera al { $percent }{ "\u00A0" }% de las jugadas de { $games } partidas reales
word_strays = Se omitió «{ $text }»: solo las letras y ? son fichas.
word_unknown_letter = Este juego de fichas no tiene { $letter }, así que vale 0.
word_outside = Se ignoró la posición { $positions }: la palabra tiene { $tiles ->
        [one] { $tiles } ficha
       *[other] { $tiles } fichas
    }.
word_short_bingo = No es scrabble: hacen falta siete fichas, y esta palabra tiene { $tiles }.
word_longer_than_board = Esta palabra no cabe en el tablero, que tiene { $size } casillas de ancho.
word_short_of_blanks = Hacen falta { $needed } comodines, y el juego tiene { $available }.
word_short_of_tiles = Hacen falta { $needed } fichas de { $letter }, y el juego tiene { $available }. ¿Alguna es un comodín?
word_no_quadruples = Solo el tablero Súper tiene cuádruples de letra.
word_too_long = La palabra es demasiado larga: el límite es de { $most } fichas.
bad_multiplier = El multiplicador de palabra debe estar entre 1 y { $most }; no puede ser { $times }.
comparison_full = Se pueden comparar hasta { $most } palabras. Quita una para añadir otra.
pattern_is_listed = Una palabra que encaja con { $words } está en { $list }.
word_is_listed = { $words } está en { $list }.
words_are_listed = { $words } están en { $list }.
word_is_unlisted = { $words } no está en { $list }.
some_word_is_unlisted = De { $words }, al menos una no está en { $list }.
check_no_words = Escribe una palabra para comprobarla.
check_too_many = Se pueden comprobar como máximo { $most } palabras a la vez.
check_not_a_word = «{ $text }» no se puede formar con fichas.
list_too_large = Esa lista de palabras es demasiado grande para buscar jugadas.

## Scrabble: the board

play_scores = { $word } en { $position } vale { $total }
best_play_of = La jugada de más puntos con { $rack }, en { $list }.
strongest_play_of = La jugada más fuerte con { $rack }, en { $list }.
find_best_with = Encuentra la mejor jugada con el atril { $rack }.
find_strongest_with = Encuentra la jugada más fuerte con el atril { $rack }.
play_question = ¿Cuánto vale { $word } en { $position }?
unlisted_try_again = No está en la lista: { $words }. Prueba otra vez.
try_can_be_beaten = { $word } vale { $points }. ¿Puedes superarlo?
unlisted = No está en la lista: { $words }.
try_right = ¡Correcto! No hay nada mejor que { $word }.
try_wrong_place = ¡Esa es la palabra! Pero donde la pusiste vale { $points }.
try_short = Tu jugada, { $word }, vale { $points }: { $short ->
        [one] te faltó { $short } punto
       *[other] te faltaron { $short } puntos
    }.
try_weaker = Tu jugada, { $word }, vale { $points } y tiene { $short } menos de fuerza.
try_not_a_leader = Tu jugada, { $word }, vale { $points } y no está entre las más fuertes.
position_too_long = Es demasiado texto para una posición.
position_rows = Esa posición tiene { $rows ->
        [one] { NUMBER($rows) } fila
       *[other] { NUMBER($rows) } filas
    }, y este tablero tiene { $size }. Separa las filas con /.
position_squares = La fila { $row } de la posición tiene { $squares ->
        [one] { NUMBER($squares) } casilla
       *[other] { NUMBER($squares) } casillas
    }, y debe tener { $size }.
position_not_tiles = La fila { $row } de la posición contiene «{ $text }», que no se puede formar con estas fichas.
not_a_square = «{ $text }» no es una casilla, como 8D.
not_a_play = «{ $text }» no es una casilla y una palabra, como 8D JUEGO.
cannot_spell = «{ $word }» no se puede formar con estas fichas.
play_too_long = Una palabra tiene como máximo { $most } fichas.
play_off_board = La palabra se sale del tablero.
play_gap = Queda un hueco en { $square }.
play_clash = La { $wanted } choca con la { $there } de { $square }.
play_not_touching = La palabra no toca ninguna ficha del tablero.
play_misses_centre = La primera palabra debe pasar por el centro.
play_one_tile = Una palabra necesita al menos dos fichas.
play_places_nothing = Todas esas fichas ya están en el tablero.
play_too_many_tiles = Así se colocan { $tiles } fichas, y en el atril caben siete.
fits_nowhere = Esa palabra no encaja en ningún lugar. Toca su primera casilla para ver por qué.
not_from_there = Desde { $position }: { $reason }
bare_blank = Escribe la letra que representa el comodín y luego toca su ficha.

## Scrabble: advice

exchange_of = Cambiar { $tiles }
pass = Pasar
move_also_makes = { $position }, y { $words }
move_leaves_nothing = sin residuo
move_leaves = residuo { $tiles }
move_blanks = { $count ->
        [one] comodín { $letters }
       *[other] comodines { $letters }
    }
word_at = { $word } en { $position }
exchanging = Cambiar { $tiles }
passing = Pasar
scores_less_but = { $name } da { $points } menos, pero { $merit }.
scores_less = { $name } da { $points } menos.
scores_same_and = { $name } da los mismos puntos y { $merit }.
scores_same = { $name } da los mismos puntos.
scores_more_and = { $name } da { $points } más y { $merit }.
scores_more = { $name } da { $points } más.
merit_keeps_blank = conserva el comodín
merit_keeps = conserva la { $letter }
merit_keeps_another_blank = conserva otro comodín
merit_keeps_another = conserva otra { $letter }
merit_is_rid = se deshace de la { $letter }
merit_is_rid_of_spare = se deshace de una { $letter } repetida
merit_better_rack = deja mejor residuo
merit_bingo = es scrabble
merit_goes_out = cierra la partida
merit_ends_better = rinde más en los turnos siguientes
by_points_no_model = Solo por puntos: no tenemos valores de residuo para estas fichas.
by_points_part_of_rack = Solo por puntos: el atril está incompleto.
by_points_racks_unknown = Solo por puntos: la bolsa está vacía y no se conocen los atriles.
endgame_pass = pasar
endgame_proved = { $result ->
        [loss] Pierde
       *[gain] Gana
    } { $points }: demostrado.
endgame_estimated = Se estima que { $result ->
        [loss] pierde
       *[gain] gana
    } { $points }. No está demostrado: el cálculo abarca { $turns ->
        [one] { $turns } turno
       *[other] { $turns } turnos
    }.
endgame_line = Con dos jugadores, la bolsa está vacía y el rival tiene { $rack }. Mejor secuencia, por turnos: { $moves }. { $standing }
about = { $points ->
        [one] cerca de { $points }
       *[other] unos { $points }
    }
miss_none_estimated = Bien, según la estimación.
miss_none = Bien.
miss_small = Fallo leve: { $lost }.
miss_medium = Fallo moderado: { $lost }.
miss_large = Fallo grave: { $lost }.
was_no_legal_play = No había ninguna jugada válida.
nothing_was_stronger = No había nada más fuerte.
unjudged_not_a_turn = Esto no es una jugada, un pase ni un cambio.
unjudged_stranded = Este turno no cuenta.
unjudged_unplaced = Las fichas de este turno no están en el tablero.
unjudged_board = Las fichas de un turno anterior no están en el tablero.
unjudged_no_rack = No se conoce el atril.
unjudged_rack_differs = El atril no coincide con las fichas jugadas.
unjudged_rack_impossible = Entre el atril y el tablero hay más fichas de una letra que en el juego.
unjudged_exchange = No se sabe qué fichas se cambiaron.
some_plays = { $count ->
        [one] { NUMBER($count) } jugada
       *[other] { NUMBER($count) } jugadas
    }

## Scrabble: the score sheet

scrabble = Scrabble
line_withdrawn = Jugada retirada
line_challenge_failed = Impugnación fallida
line_lost_turn = Pierde el turno
line_challenge_penalty = Penalización por impugnar
line_challenge_bonus = Bonificación por impugnación
overtime = Exceso de tiempo
line_adjustment = Ajuste
line_left = Abandona la partida
line_out = Cierra
line_out_gaining = Cierra y suma { $tiles }
line_rack = Atril { $tiles }
best_play = Mejor jugada
none = nada
bingos = Scrabbles
average_turn = Promedio por turno
tied = Empate entre { $names }
won_the_tie = { $name } ganó el desempate, por ir delante antes de contar las fichas sobrantes
won_by = { $name } ganó por { $margin }
change_insert = insertar { $entry }
change_to = corregir a { $entry }

## Scrabble: what a game refuses or doubts

doubt_score = Se anotó { $given }, pero las fichas dan { $counted }.
doubt_out_of_order = { $objection } Cuenta tal como se anotó.
doubt_not_a_tile = Este juego de fichas no tiene { $letter }.
doubt_blanks = Serían { $needed } comodines, y el juego tiene { $available }.
doubt_surplus = Serían { $needed } fichas de { $letter }, y el juego tiene { $available }. ¿Alguna es un comodín?
doubt_too_many_tiles = { $tiles ->
        [one] Es { $tiles } ficha
       *[other] Son { $tiles } fichas
    }, y en el atril solo podía haber { $held }.
not_on_rack = Para eso falta una { $letter } en el atril.
doubt_empty_exchange = Hay que cambiar al menos una ficha.
doubt_bag_empty = Para cambiar tiene que haber fichas en la bolsa, y no quedaba ninguna.
doubt_bag_low = Para cambiar tiene que haber siete fichas en la bolsa, y había { $left } como mucho.
doubt_not_out = Quien cierra se queda sin fichas, pero según el tablero este jugador tiene { $tiles }.
doubt_leftovers = { $tiles ->
        [one] Sobra { $tiles } ficha
       *[other] Sobran { $tiles } fichas
    }, pero según el tablero debería haber { $expected }.
doubt_no_leftovers = A quien no cierra le queda al menos una ficha.
game_was_over = La partida ya había terminado.
had_left = Ese jugador ya había abandonado la partida.
last_player = El último jugador no puede abandonar. Termina la partida.
nothing_to_challenge = Ese jugador no tenía ninguna jugada que se pudiera impugnar.
challenged_twice = Esa jugada ya se había impugnado.
own_play = Nadie impugna su propia jugada.
ended_twice = Esa parte del final ya se había contado.
foreign_tile = Esa { $letter } es de otro juego de fichas.
entry_too_many_tiles = Una anotación admite como máximo { $most } fichas.
not_a_turn_score = «{ $text }» no es una puntuación. Escribe un número entero hasta { $most }, o una suma como 12+8.
no_opponent = No queda nadie contra quien jugar.
two_passes_each = Todos han pasado dos veces.
six_scoreless_turns = Van seis turnos seguidos sin puntos.
has_gone_out = { $name } cerró la partida.
minutes_a_player = { $minutes } min por jugador
minutes_a_turn = { $minutes } min por turno

## Notices beside a field

more_unusable = Hay más cosas aquí que no se pueden usar.
bad_value = Se ignoró { $key } «{ $text }»: debe ser { $expected }.
unknown_tiles = La posición menciona «{ $name }», cuyas fichas no se conocen. Elige tú el juego de fichas.
not_a_position = Se ignoró «{ $text }»: las posiciones son números, a partir del 1.
scored_as_one_word = Se puntúa como una sola palabra.
counts_as = { $letter } cuenta como { $plain }
accents_lost = Con estas fichas, { $changes }.
empty_centre = No hay ficha en el centro, así que una jugada que pase por él cuenta como conectada.
cut_off = Sin conexión con el resto: { $tiles ->
        [one] { $tiles } ficha
       *[other] { $tiles } fichas
    }, desde { $first }.
blanks_short_on_board = La posición: { $notice } Las minúsculas son comodines.
short_on_board = La posición: { $notice }
short_on_rack_and_board = El atril y el tablero: { $notice }
short_on_rack = El atril: { $notice }
mark_left_out = Se omitió «{ $mark }». Escribe ? para el comodín.
read_as_one_tile = { $tile } se lee como una sola ficha. Si son dos, escribe { $parted }.
no_blank_on_rack = Para eso falta un comodín en el atril.
not_on_rack_but_blank = Para eso falta una { $letter } en el atril. ¿Es el comodín?
cannot_stand = { $word } en { $position }: { $error }
premiums_unknown = Este turno valía { $points }. No se conocen sus premios: márcalos de nuevo.
no_suit = Una carta sin palo no cuenta para el color ni como jota del palo.
four_sevens_is_off = «Cuatro sietes» es una regla de la casa, y está desactivada más abajo.
go_at_zero = Un «go» con la cuenta en 0 no puntúa.
too_many_calls = Entre cartas y «go», solo se leen los primeros { $most }.
past_the_deal = Dos jugadores tienen { $cards } cartas en total, así que puede estar mal quién jugó estas.
after_one_count = Esta carta ({ $card }) no se juega: en esta modalidad hay una sola cuenta.
holds_fewer = { $holder } tiene { $left ->
        [one] { $left } carta
       *[other] { $left } cartas
    } por jugar, no { $given }.
no_such_throw = Se muestra el mejor descarte: el elegido no está entre estas cartas.
not_a_score = «{ $text }» no es una puntuación. Escribe un número entero de 0 a 120.
one_score = Indica las dos puntuaciones. Mientras tanto, se ordena por promedio.
no_chances = No se usa el marcador: no tenemos probabilidades de ganar para esta modalidad.
expected_one_of = { $others } o { $last }
expected_yes_or_no = 1 o 0, o bien «yes» o «no»
expected_number = un número entero
expected_between = un número de { $least } a { $most }
expected_view = el nombre de una vista
expected_date = una fecha como 2026-12-26, o «today»
expected_card = una carta
expected_throw = las cartas descartadas
guess_empty = Escribe un número o elige «Ver solución».
not_a_whole_number = «{ $text }» no es un número entero.
guess_too_few = Dijiste { $guess }: { $off } de menos.
guess_too_many = Dijiste { $guess }: { $off } de más.
day_solved = El reto del { $day }. Lo resolví.
day_unsolved = El reto del { $day }. Pudo conmigo.

## Game records

gcg_no_game = Eso no es un registro de partida GCG: no tiene jugadores ni turnos.
gcg_line = No se puede leer la línea { $line }: { $reason }
gcg_shared_nickname = dos jugadores tienen el apodo «{ $name }», así que no se distinguen sus turnos.
gcg_unknown_nickname = ningún jugador tiene el apodo «{ $name }».
gcg_unknown_set = no existe el juego de fichas «{ $name }». Elige tú uno.
gcg_unknown_board = no existe el tablero «{ $name }». Elige tú un juego de fichas.
gcg_not_a_line = «{ $text }» no es un turno, como >ana: …, ni una línea con #.
gcg_second_game = ahí empieza una segunda partida. Guarda cada una en su propio archivo.
gcg_too_many_turns = una partida admite como máximo { $most } turnos.
gcg_no_score = un turno termina con su puntuación y el total, como +32 32.
gcg_too_many_tiles = tiene demasiadas fichas.
gcg_too_many_parts = tiene demasiados elementos antes de la puntuación.
gcg_not_a_turn = «{ $text }» no es ningún tipo de turno.
gcg_not_utf8 = No se pudieron leer algunos caracteres. Guarda el archivo como UTF-8.
gcg_agrees_with = El registro no indica el juego de fichas, y sus puntuaciones cuadran con las fichas en { $sets }. Elige tú el juego.
gcg_doubt = Línea { $line }, { $turn }: { $doubt }
gcg_strays = Línea { $line }: se omitió «{ $text }», que no es una ficha.
gcg_total = Línea { $line }: figura un total de { $written }, pero las puntuaciones suman { $sum }.
gcg_stop = Línea { $line }: { $objection } La reproducción se detiene ahí.
gcg_more = Y { $count } más del mismo tipo.
loss_house_rules = GCG no admite reglas de la casa, así que otros programas puntuarán distinto algunas jugadas.
loss_struck_out = Las anotaciones tachadas se omiten.
loss_leaver = GCG no tiene una línea para quien abandona, así que solo queda como nota.
loss_adjustment = Otros programas tomarán un ajuste por una bonificación por impugnación o una penalización por tiempo.
loss_challenge_penalty = Otros programas tomarán los puntos perdidos al impugnar por una penalización por tiempo.
loss_not_two_players = Woogles y MAGPIE solo leen partidas de dos jugadores.
loss_box_ending = Woogles y MAGPIE solo aceptan el final de torneo, y este sigue las reglas de la caja.
loss_other_ending = Woogles y MAGPIE solo terminan una partida cuando alguien cierra o tras seis turnos seguidos sin puntos.
loss_two_turns_running = MAGPIE rechaza dos turnos seguidos de un mismo jugador.
loss_penalties = MAGPIE solo admite una penalización por jugador, y solo después del final.
loss_other_score = MAGPIE rechaza las puntuaciones que no coinciden con las suyas.
loss_flagged = Otros programas pueden rechazar una anotación señalada en la hoja.
gcg_missing_tiles = El turno de { $player } que vale { $points } aún no tiene fichas, y GCG las necesita. Añádelas en la hoja de puntos.

## Saved games, links and backups

save_newer = se guardó con una versión más reciente de Tile & Peg, en el formato { $format }
save_unreadable = hay una parte que no se puede leer
save_entry = no se puede leer su anotación { $number }
save_too_many_entries = tiene más de las { $most } anotaciones que admite una partida
save_too_large = supera el límite de { $megabytes } MB
link_damaged = Este enlace está incompleto o dañado. Pídelo otra vez, o pide la partida en un archivo.
link_newer = Este enlace es de una versión más reciente de Tile & Peg. Recarga la página para actualizarla.
link_too_long = Esta partida es demasiado larga para un enlace, que admite { $characters } caracteres y una partida de { $megabytes } MB.
link_game = No se puede abrir la partida de este enlace: { $error }.
restore_unread = No se restauró la partida de la línea { $line }: { $error }.
restore_is_record = Eso es un registro de partida, no una copia de seguridad. Usa «Abrir un registro de partida», en Scrabble.
restore_has_nothing = Ese archivo no contiene ninguna partida que se pueda abrir. Las copias de seguridad se crean con «Hacer copia».
restored = { $games ->
        [one] Se restauró { NUMBER($games) } partida
       *[other] Se restauraron { NUMBER($games) } partidas
    }.
restore_identical = { $games ->
        [one] Se omitió { $games } que ya estaba aquí
       *[other] Se omitieron { $games } que ya estaban aquí
    }.
restore_outdated = Se conservó la versión más reciente de { $games ->
        [one] { NUMBER($games) } partida
       *[other] { NUMBER($games) } partidas
    }.
restore_unreadable = { $games ->
        [one] Se omitió { $games } que no se pudo leer
       *[other] Se omitieron { $games } que no se pudieron leer
    }.
restore_versions = Ahora hay dos versiones de { $games ->
        [one] { NUMBER($games) } partida: elimina la que sobre
       *[other] { NUMBER($games) } partidas: elimina las que sobren
    }.

## Lists of words

list_empty = Esa lista no tiene palabras. Pon una en cada línea y guárdala como texto o CSV.
list_not_utf8 = Ese archivo no está en UTF-8, así que no se pueden leer sus letras acentuadas (la primera, en la línea { $line }). Guárdalo de nuevo como UTF-8: en Excel, elige «CSV UTF-8».
list_header = La línea { $line } se leyó como encabezado, con las palabras en la columna «{ $column }».
list_header_and_others = La línea { $line } se leyó como encabezado, con las palabras en la columna «{ $column }». No se tomaron palabras de { $others }.
list_no_header = La línea { $line } se leyó como palabras, aunque podría ser un encabezado con { $names }.
list_titles = Se omitió lo anterior al encabezado de la línea { $line }: { $titles }.
list_too_many_columns = Solo se conservan { $limit } columnas más, así que se pierden «{ $first_dropped }» y las siguientes.
list_left_out = Se omitió lo que no son palabras: { $examples }.
list_took_every = Se tomaron todas las palabras de { $lines ->
        [one] { NUMBER($lines) } línea que tiene varias y podría ser una definición o texto corrido (la línea { $line })
       *[other] { NUMBER($lines) } líneas que tienen varias y podrían ser definiciones o texto corrido (la primera es la línea { $line })
    }.
list_took_first = Se tomó solo la primera palabra de { $lines ->
        [one] { NUMBER($lines) } línea que tiene varias (la línea { $line })
       *[other] { NUMBER($lines) } líneas que tienen varias (la primera es la línea { $line })
    }.
list_unspellable = { $words ->
        [one] Se omitió { NUMBER($words) } palabra que no se puede formar con estas fichas:
       *[other] Se omitieron { NUMBER($words) } palabras que no se pueden formar con estas fichas, como
    } «{ $example }», en la línea { $line }.
list_punctuated = { $words ->
        [one] Se omitió { NUMBER($words) } palabra con apóstrofo, guion o punto:
       *[other] Se omitieron { NUMBER($words) } palabras con apóstrofo, guion o punto, como
    } «{ $example }», en la línea { $line }.
list_capitalised = { $words ->
        [one] Se omitió { NUMBER($words) } palabra con mayúsculas, por parecer un nombre propio o una sigla:
       *[other] Se omitieron { NUMBER($words) } palabras con mayúsculas, por parecer nombres propios o siglas, como
    } «{ $example }», en la línea { $line }.
list_stems = Eso es un diccionario ortográfico de raíces, así que le faltan los plurales y otras formas. Carga una lista con todas las formas: se puede crear con unmunch, de Hunspell.
quoted = «{ $text }»
and_more = { $first_few } y más
stray_comments = comentarios, como «{ $text }» en la línea { $line }
stray_numbers = números, como «{ $text }» en la línea { $line }
stray_marks = signos, como «{ $text }» en la línea { $line }
stray_flags = marcas de diccionario, como «{ $text }» en la línea { $line }
list_not_text = Eso no es un archivo de texto. Guárdalo como texto o CSV, en UTF-8 o en UTF-16 con marca de orden de bytes (BOM).
list_no_column = No existe la columna { $column }. La lista tiene { $names }.
list_all_unspellable = Ninguna palabra de esa lista se puede formar con estas fichas: empieza por «{ $example }». Elige el juego de fichas de su idioma.
row_not_utf8 = Tiene bytes que no son UTF-8.
row_no_letters = No tiene letras.
row_too_many_cells = Tiene más celdas que el encabezado. Pon entre comillas las listas como 1,4.
row_spans_lines = Unas comillas unen en una sola fila las líneas hasta la { $line }.
row_several_words = Su celda tiene varias palabras, que se puntuaron como una sola. Pon cada una en su propia fila.
row_noted = Línea { $line }: { $faults }
row_not_scored = Línea { $line }, sin puntuar: { $faults }
more_notes = Y { $more } más. Elige «Notas», encima de la tabla, para verlas todas.

## Records

record_games = Partidas
record_wins = Victorias
record_best_game = Mejor partida
record_best_word = Mejor palabra
record_best_hand = Mejor mano
record_points_a_turn = Puntos por turno
record_average_hand = Promedio por mano
record_average_crib = Promedio por crib
record_average_pegging = Promedio por carteo
record_skunks_given = Palizas dadas
record_skunks_taken = Palizas recibidas
made_for = { $made }, con { $points }
broke_best_word = Récord de { $name }: mejor palabra, { $value } (segunda mejor: { $next_best }).
broke_best_hand = Récord de { $name }: mejor mano, { $value } (segunda mejor: { $next_best }).
broke_best_game = Récord de { $name }: mejor partida, { $value } (segunda mejor: { $next_best }).
their_best_play = Mejor jugada de { $name }: { $best }.
their_best_hand = Mejor mano de { $name }: { $best }.
rivals_level = { $first } y { $second } empatan { $most }–{ $fewest }
rival_leads = { $first } le gana a { $second } por { $most }–{ $fewest }
rivals_with_ties = { $standing }, con { $ties ->
        [one] { $ties } empate
       *[other] { $ties } empates
    }
rival_streak = { $games ->
        [one] { $name } ganó la última partida
       *[other] { $name } ganó las últimas { $games }
    }
rivals_last_tied = La última partida terminó en empate
rivals_averages = Puntuación media: { $first } { $firsts }; { $second } { $seconds }. Diferencia: { $spread } por partida para { $first }.
record_won = Ganadas
record_lost = Perdidas
record_tied = Empatadas
record_streak = Racha
record_average_score = Puntuación media
record_average_spread = Diferencia media

## Files

zip_file = Eso es un archivo zip o un libro de hojas de cálculo. Primero descomprímelo o guárdalo como CSV.

## The page

no_tracking = Sin registrarte y sin rastreo: todo lo que escribes se queda en este dispositivo.
trademark = SCRABBLE es una marca de Hasbro y Mattel. Tile & Peg no tiene relación con ninguna de las dos.
licences = Licencias
panic_title = Tile & Peg dejó de funcionar
panic_text = El error es nuestro, no tuyo. Recarga para seguir: las partidas guardadas siguen ahí.
reload = Recargar
square_blank = comodín
square_new = nueva
square_clash = conflicto
plain_square = casilla normal
utf8_anyway = UTF-8 de todos modos
borrowed = Estas { $what ->
        [tiles] fichas
        [words] palabras
       *[rules] reglas
    } vienen de otra parte. Las tuyas siguen como las dejaste.
copy_result = Copiar resultado
copied_result = Resultado copiado.
copy_link = Copiar enlace
copied_link = Enlace copiado.
copy_snippet = Copiar código
copied_snippet = Código copiado.
copy_alt_text = Copiar texto alt.
copied_alt_text = Texto alternativo copiado.
copy_position = Copiar posición
copied_position = Posición copiada.
change_word = palabra
change_premium = premio
change_blank = comodín
change_multiplier = multiplicador
change_bingo = scrabble
change_tile_set = fichas
change_house_rule = regla de la casa
change_compare = Comparar
change_board = tablero
change_rack = atril
change_play = jugada
change_game = modalidad
change_order = orden
change_cards = cartas
change_starter = corte
change_crib = crib
change_opponent = rival
change_score = marcador
change_my_cards = mis cartas
change_throw = descarte
change_puzzle = reto
change_answer = respuesta
change_my_count = mi recuento
make_them_mine = Hacerlas mías
back_to_mine = Volver a las mías
file_could_not_read = No se pudo leer ese archivo.
theme = Tema
dark = Oscuro
light = Claro
system = Sistema
resume = Continuar
you_have_game_in = Tienes una partida en curso.
update = Actualizar
new_version_ready = Hay una versión nueva.
offers = Avisos
open_in_tile_peg = Abrir en Tile & Peg
done = Listo
change_it = Modificar
discard = Descarte
list = Lista
board = Tablero
word = Palabra
views = Vistas
scored_with_your_own = Se puntúa con las reglas que elegiste.
keep_game_cribbage = Anota una partida de cribbage
choose_a_cribbage_discard = Elige un descarte de cribbage
count_cribbage_pegging = Cuenta el carteo del cribbage
count_a_cribbage_hand = Cuenta una mano de cribbage
score_list_scrabble_words = Puntúa una lista de palabras de Scrabble
keep_game_scrabble = Anota una partida de Scrabble
find_best_scrabble_play = Encuentra la mejor jugada de Scrabble
score_a_scrabble_word = Puntúa una palabra de Scrabble
the_puzzle_of_day = El reto del { $day }
today_puzzle = El reto de hoy
open_it_so = Abrirlo así
encoding = Codificación
file_not_utf_8 = «{ $file }» no está en UTF-8. ¿Con qué codificación se lee bien?
western_european_mac = Europa occidental, Mac
turkish = Turco
greek = Griego
cyrillic_koi8 = Cirílico, KOI8
cyrillic_windows = Cirílico, Windows
central_european_iso = Europa central, ISO
central_european_windows = Europa central, Windows
western_european = Europa occidental
could_not_fetched_there = No se pudo descargar. No hay conexión, o la página se actualizó.
loading = Cargando…
this_is_taking_long = Está tardando mucho.
guide = Guía
actions = Acciones
undo = Deshacer
redo = Rehacer
language_choice = Idioma

## The page: cribbage

slot_empty = sin carta
some_cards = { $count ->
        [one] { $count } carta
       *[other] { $count } cartas
    }
game_six_card = Modalidad: seis cartas
game_five_card = Modalidad: cinco cartas
guide_is_for_six_card = Esta guía es del juego de seis cartas. Con cinco te quedas tres, y el carteo acaba con el primer «go» o con 31.
my_practice = Mi práctica: racha { $streak }, récord { $best }
their_hand = Mano de { $name }
their_crib = Crib de { $name }
they_did = Repartió { $name }
deal_turned = La ronda { $deal } fue decisiva: { $winner } pasó del { $start } al { $end }.
deal_won = La ronda { $deal } fue decisiva: { $winner } pasó del { $start } a la victoria.
count_as_said = «{ $count }».
starters_for_cards = Cortes para { $cards }
averages_leave_out_pegging = Los promedios no incluyen el carteo.
n_2_pairs = 2 equipos
n_2_players = 2 jugadores
players = Jugadores
opponent = Rival
or_type_the_cards = O escribe las cartas, con letras inglesas
whose_crib = De quién es el crib
random = Al azar
skilled = Experto
choose_their_crib = Su crib
my_crib = Mi crib
show_me = Ver solución
tap_two_cards = Toca dos cartas.
tap_a_card = Toca una carta.
cards_dealt = Cartas repartidas
average_points_by_throw = Promedio de puntos por descarte
hand_less_their_crib = Mano, menos su crib
your_crib = Tu crib
chance_winning_by_throw = Probabilidad de ganar por descarte, en porcentaje
chance_of_winning = Probabilidad de ganar, %
best_throws = Mejores descartes
throw_cards = Descartar { $cards }
thrown_is_margin = { $thrown } queda { $margin }
on_average_margin = En promedio, { $margin }
count_to_pick = Elige { $count ->
        [one] { $count } carta
       *[other] { $count } cartas
    } más.
pick_your_number_cards = Elige tus { $number } cartas para ver qué descartar.
for_thrown_averages = Con { $thrown }: { $averages }
pick_card_in_place = Elige una carta en lugar de { $card }.
why_keep_kept_why = ¿Por qué conservar { $kept }? { $why }
best_throw_thrown_for = Lo mejor: descartar { $thrown }, con { $merit }
throw_thrown_keep_kept = Descarta { $thrown }, conserva { $kept }
against_a_random_throw = Contra un descarte al azar
hand_lowest_to_highest = Mano de { $lowest } a { $highest }
throws_best_first = Descartes, de mejor a peor
all_number_throws = Los { $number } descartes
the_board_scores = El tablero: { $scores }
chance_winning_before_each = Probabilidad de ganar antes de cada ronda, en porcentaje
chance_winning_deal_by = Probabilidad de ganar, ronda a ronda
chance_to_win = { $chance } de ganar
was_chance = antes { $chance }
no_nob_in_crib = Crib sin jota del palo
four_sevens = Cuatro sietes
peg_points = Anotar { $points }
pick_number_cards_and = Elige { $number } cartas y el corte.
change_entry = anotación
name_deals = Reparte { $name }
change_next_deal = otra ronda
change_muggins_points = muggins { $points }
change_his_heels = jota de corte
change_for_last = compensación
change_crib_points = crib { $points }
change_name_hand_points = mano de { $name } { $points }
change_go = go
change_name_go = go de { $name }
change_remove_name = quitar { $name }
change_note_on_name = nota en { $name }
change_correct_name = corregir { $name }
change_insert_name = insertar { $name }
last_deal = Ronda anterior
this_deal = Esta ronda
change_change_of_dealer = otro repartidor
or_who_dealt_last = ¿O quién repartió la anterior?
his_heels_and_crib = La jota de corte y el crib son para quien reparte.
his_heels_who_dealt = Jota de corte: ¿quién repartió?
who_dealt_this_deal = ¿Quién repartió esta ronda?
the_cards = Las cartas
insert_before_entry = Insertar antes de: { $entry }
correct_entry = Corregir: { $entry }
add_points = Sumar puntos
nothing_pegged_yet = Aún no hay puntos
jack_cut_his_heels = ¿Jota de corte?
more_in_count = Más: { $count }
more = Más
total = Total
count_the_cards = Contar cartas
points_in_count = { $count }: { $points }
more_for_name = Más para { $name }
points_for_name = { $points } para { $name }
go_then_play_it = Go, y luego jugarla
change_go_then_card = go y luego { $card }
nobody_can_lay = Nadie puede jugar
who_lays = Quién juega
to_lay = Juega
count = Cuenta
other_points = Otros puntos
correct_the_dealer = Corregir el repartidor
next_deal = Otra ronda
show_chances = Ver probabilidades
a_skunk_counts_twice = La paliza cuenta doble
match_it = Serie
target = Meta
match_best_of_games = Serie: al mejor de { $games }
match_no_end = Serie: sin fin
best_of_3 = Mejor de 3
no_end = Sin fin
game_is_to_target = { $game }: se juega a { $target }.
to_61 = A 61
to_121 = A 121
points = Puntos
peg_0 = Anotar 0
kind = Tipo
peg_points_anyway = Anotar { $points } igualmente
doubt_count_again = { $doubt } ¿Vuelves a contar?
give_points_instead = O indica los puntos
player = Jugador
score_by_the_rules = Puntuar según las reglas
insert_before = Insertar antes
remove = Quitar
save = Guardar
deal = Ronda
it_is_name_crib = El crib es de { $name }.
way_of_scoring = Forma de anotar
lay_the_cards = Carta a carta
plain_score = Solo puntos
deal_by_deal = Por rondas
game = Partida
mend_my_count = Corregir mi recuento
more_things = Más { $things }
fewer_things = Menos { $things }
check_my_count = Comprobar mi recuento
his_nob = Jota del palo
flush = Color
kind_of_run = Tipo de escalera
run = Escalera
double_double = Cuádruple
triple = Triple
double = Doble
single = Simple
n_5_cards = 5 cartas
n_4_cards = 4 cartas
n_3_cards = 3 cartas
choose_none = No
of_5 = De 5
of_4 = De 4
of_3 = De 3
kind_for_points_cards = { $kind }, { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }: { $cards }
show_the_switch = Ver la opción
his_nob_counts_in = La jota del palo cuenta en el crib: es la regla oficial. Hay una regla de la casa que la quita.
four_sevens_add_11 = Cuatro sietes suman 11
house_rules = Reglas de la casa
starter = Corte
try_the_best_hand = Probar la mejor mano
what_each_starter_would = Lo que daría cada corte
count_it_myself = Cuento yo
count_as = Contar como
runs = Escaleras
pairs = Parejas
fifteens = Quinces
points_by_combination = Puntos por combinación
in_the_crib_name = En el crib: { $name }
so_far_with_count = Por ahora; { $count ->
        [one] falta { $count } carta
       *[other] faltan { $count } cartas
    }.
pick_number_cards_then = Elige { $number } cartas y luego el corte.
your_count_name = Tu recuento: { $name }
your_count_enter_below = Tu recuento: indícalo abajo.
what_crib_worth = ¿Cuánto vale este crib?
what_hand_worth = ¿Cuánto vale esta mano?
count_by_combination = Contar por combinaciones
for_two_players_on = Para dos jugadores. En tu turno, cada cifra es la ventaja que puedes esperar sobre tu rival en lo que queda de carteo. Toca una carta para jugarla.
pegging_chance_assumes = Las probabilidades cuentan tu mano solo por sus valores, con cualquier carta de corte.
my_cards = Mis cartas
my_cards_best_first = Mis cartas, de mejor a peor
my_seat = Mi puesto
which_card_should_i = ¿Qué carta juego?
i_deal = Reparto yo
i_am_pone = Salgo yo
try_a_run = Probar una escalera
points_by_card = Puntos por carta
cards_laid = Cartas jugadas
which_card_would_you = ¿Qué carta jugarías?
tap_each_card_as = Toca cada carta según se juegue.
deck = Baraja
card_number_holds = Carta { $number }: { $holds }
starter_holds = Corte: { $holds }
cards_picked = Cartas elegidas
clear_the_record = Borrar resultados
hand_of_the_day = Mano del día
practise = Practicar
record_cleared = Resultados borrados.
record_not_being_saved = Estos resultados no se están guardando: el almacenamiento está bloqueado o lleno.
stop_practising = Dejar de practicar
next_hand = Otra mano
lay_a_card = Jugar una carta
with_both_scores_as = Con las dos puntuaciones actuales, se ordena por tu probabilidad de ganar la partida. Si es a 61, suma 60 a cada una.
their_score = Sus puntos
my_score = Mis puntos
play_to_the_score = Jugar según el marcador
count_is = La cuenta está en { $count }.
count_ends_at = La cuenta termina en { $count }.
in_all = en total
the_count = cuenta
change_their_card = { $card } de { $name }
cut = corte
fifteen_or_thirty_one = 15 o 31

## The page: games and records

deleted_game = Se eliminó { $game }
delete_game = Eliminar { $game }
restored_words = Se restauraron tus palabras.
restored_list = Se restauró tu lista de palabras «{ $name }».
list_not_restored = No se restauró tu lista de palabras «{ $name }», porque «{ $other }» está en uso. Quita esa primero.
not_in_records = Fuera de tus estadísticas
line_spoken = { $name }, { $what }{ $points }, total { $total }. { $flag }
note_spoken = Nota: { $note }
struck_out = { $name }: { $text }, anotación tachada
player_number = Jugador { $number }
change_new_names = nombres nuevos
rename_the_players = Cambiar los nombres
new_or_past_game = Partida nueva o anterior
records = Estadísticas
share = Compartir
menu = Menú
sheet = Hoja
browser_may_clear_games = El navegador puede borrar las partidas tras una semana sin visitas. Instalar la página lo evita, pero en un iPhone o iPad empieza vacía: haz una copia, instálala y luego restaura la copia.
browser_storage_blocked_or = El almacenamiento del navegador está bloqueado o lleno, así que las partidas no se están guardando.
game_deleted = Partida eliminada.
restore = Restaurar
back_up = Hacer copia
show_more = Ver más
past_games = Partidas anteriores
none_yet_games_saved = Aún no hay ninguna. Las partidas se guardan en este dispositivo mientras juegas.
any_settings_practice_and = También se restauran la configuración, la práctica y los nombres unidos.
scrabble_and_cribbage_each = El Scrabble y el cribbage muestran cada uno las suyas, en «Partida».
too_large_for_backup = Esto no cabe en una copia de seguridad, así que conserva el archivo: { $lists }.
backup_in_count_files = La copia de seguridad ocupa { $count } archivos. Consérvalos todos.
storage_could_not_read = No se pudo leer el almacenamiento, así que no se copió nada.
there_no_games_to = Aún no hay partidas que copiar.
storage_could_not_read_so = No se pudo leer el almacenamiento, así que la copia solo tiene lo que está abierto ahora.
deleted_for_good = Eliminadas para siempre.
delete_these_for_good = Eliminarlas para siempre
each_kept_for_month = Cada una se conserva un mes.
deleted_games = Partidas eliminadas
bring_back_game = Recuperar { $game }
bring_back = Recuperar
who_deals_first = Quién reparte primero
start_the_game = Empezar la partida
new_game = Nueva partida
players_1_and_3 = Los jugadores 1 y 3 forman equipo.
save_note = Guardar nota
saved = Guardada
add_a_note = Añadir una nota
note = Nota
game_cannot_opened = la partida que no se puede abrir
saved_game_cannot_opened = No se puede abrir una partida guardada: { $error }. Se conserva tal cual.
browser_storage_blocked_so = El almacenamiento del navegador está bloqueado, así que no hay estadísticas.
game_with_no_date = Se omite una partida sin fecha: { $error }.
game_when_left_out = Se omite una partida ({ $when }): { $error }.
case_and_spaces_already = Las mayúsculas y los espacios ya dan igual. Unir nombres no cambia ninguna partida.
merge = Unir
same_player_as = Es la misma persona que
this_name = Este nombre
choose_a_name = Elige un nombre
merge_two_names = Unir dos nombres
undo_the_merge = Deshacer la unión
name_counts_as_kept = { $name } cuenta como { $kept }
save_as_csv = Guardar como CSV
game_when_saved_in = Hay varias versiones guardadas de una partida ({ $when }), y cuenta la más reciente. Elimina las que sobren en «Partidas anteriores».
in_all_count_games = En total se omiten { $count } partidas.
finish_game_and_records = Termina una partida y aquí verás sus estadísticas.
reading_the_games = Leyendo las partidas…
past_players = Jugadores anteriores
two_seats_have_same = Un mismo jugador ocupa dos puestos, y esta partida no contará en sus estadísticas.
games_won_over_time = Partidas ganadas a lo largo del tiempo
the_race = La carrera
figures = Cifras
your_games_on_device = Tus partidas solo están en este dispositivo. Puedes hacer una copia de seguridad ahora o en «Partidas anteriores».
count_it_as_mine = Contarla como mía
game_was_not_kept = Esta partida no se anotó aquí, así que no cuenta en tus estadísticas.
rematch = Revancha
back_to_game_in = Volver a la partida en curso
not_counted_lines_struck = Sin contar: { $lines ->
        [one] { $lines } anotación tachada
       *[other] { $lines } anotaciones tachadas
    } en la hoja de puntos.
last_change_to_game = No se pudo guardar el último cambio de la partida que dejaste.
you_had_game_already = Ya tenías esta partida.
your_own_copy_further = Tu copia va más avanzada que la del enlace, así que se mantiene.
your_copy_game_now = Tu copia de esta partida ya está al día.
game_went_on_here = Esta partida también siguió aquí, así que se conservan las dos versiones. Esta es la del enlace. La otra está en «Partidas anteriores»: elimina la que sobre.
close = Cerrar
keep_it = Guardarla
carry_on_here = Seguir aquí
begun_on_day_not = Inicio: { $day }. No estará en este dispositivo hasta que la guardes.
unfinished_lead = Sin terminar: { $lead }
open_it = Abrirla
link_holds_game_game = Este enlace contiene una partida de { $game }, pero apunta a otra vista.
go_to_my_own = Ir a mis partidas
open_the_link = Abrir el enlace
link = Enlace
open_a_game_link = Abrir el enlace de una partida
not_game_link_which = Ese no es el enlace de una partida: debe contener «#game=».
course_game = El desarrollo de la partida
next = Siguiente
back = Atrás
steps = Pasos
shown_of_all = { $shown } de { $all }
start_at = Empezar en
with_notes = Con notas
with_racks = Con atriles
the_start = El principio
link_holds_whole_game = El enlace contiene toda la partida tal como está ahora, con los atriles y las notas que haya.
other_phone_opens_with = En el otro teléfono se abre con «Restaurar», en «Partidas anteriores».
save_game_as_file = Guardar la partida en un archivo
game_too_long_for = Esta partida es demasiado larga para un código QR. Envía el enlace o el archivo.
form = Formato
picture = Imagen
in_a_post = En un blog
to_a_phone = A un teléfono
show_the_whole_sheet = Ver toda la hoja
turns = Turnos
score_sheet = Hoja de puntos
newest_first_tap_entry = Lo más reciente, arriba. Toca una anotación para corregirla o añadirle una nota.
nothing_yet = Aún no hay nada.
no_game_is_open = No hay ninguna partida abierta.
change_count_as_mine = contar como mía
settings_merged_names_and = La configuración, los nombres unidos y la práctica no se están guardando: su almacenamiento está bloqueado o lleno.
another_tab_changed_game = Esta partida también se modificó en otra pestaña. Las dos versiones están en «Partidas anteriores».
game_cannot_opened_now = Ahora no se puede abrir la partida: el almacenamiento del navegador está bloqueado.
game_not_being_saved = Esta partida no se está guardando: el almacenamiento está bloqueado o lleno. No cierres esta pestaña.
leave_it = Salir sin guardar
back_it_up = Hacer copia
browser_storage_blocked_or_full = El almacenamiento del navegador está bloqueado o lleno. Puedes guardar la partida en un archivo y restaurarla más tarde.
game_not_saved = Esta partida no está guardada
try_again = Reintentar

## The page: Scrabble

tiles_summary = Fichas: { $set }
tiles_summary_with_rules = Fichas: { $set }, con reglas de la casa
no_clock = Sin reloj
player_left = abandonó
use_set = Usar { $set }
keep_set = Seguir en { $set }
judging = Evaluando: { $done } de { $all ->
        [one] { $all } turno
       *[other] { $all } turnos
    }…
all_judged = { $all ->
        [one] Evaluado el único turno
       *[other] Evaluados los { $all } turnos
    }{ $by ->
        [points] , por puntos
       *[strength] { "" }
    }
some_judged = { $by ->
        [points] Turnos evaluados por puntos
       *[strength] Turnos evaluados
    }: { $whole } de { $all }
some_judged_in_part = Turnos evaluados: { $whole } de { $all }, y { $in_part } más por puntos
not_judged = Sin evaluar.
unlisted_on_board = En el tablero, pero no en { $list }: { $words }.
not_in_list = No está en { $list }: { $words }.
no_legal_play = Con ese atril no hay aquí ninguna jugada válida, según { $list }.
find_best = Encuentra la mejor jugada.
find_strongest = Encuentra la jugada más fuerte.
searching = Buscando: { $percent }{ "\u00A0" }%
level_with_more = { $best }, a la par de { NUMBER($level) } más
some_points = { $value ->
        [one] { $value } punto
       *[other] { $value } puntos
    }
list_not_fetched = No se pudo descargar la lista de palabras. La primera vez hace falta conexión.
list_missing = A esta copia de la página le falta la lista de palabras. Puedes cargar la tuya.
list_refused = El sitio no pudo enviar la lista de palabras en este momento (error { $status }).
list_damaged = La lista de palabras llegó incompleta, así que no se guardó.
my_words_not_list = mis palabras, pero no en { $list }
list_or_my_words = { $list } o en mis palabras
my_words_as_list = mis palabras
your_list = tu lista
built_in_list = la lista incluida
position_words_for_total = { $position }, { $words }, vale { $total }
places = Lugares
blanks = Comodines
tile_position_letter_blank = La ficha { $position }, { $letter }, es un comodín
tap_square_again_for = Toca otra vez la casilla para cambiar de dirección. ¿Un comodín? Toca su ficha.
elsewhere_tap_first_square = ¿Va en otro lugar? Toca su primera casilla. ¿Un comodín? Toca su ficha.
now_type_word_tap = Ahora escribe la palabra. Toca otra vez la casilla para cambiar de dirección.
points_by_tile_and = Puntos por ficha y por palabra cruzada
seven_tiles = Siete fichas
bingo = Scrabble
no_table_score_every = No es una tabla: puntuar todas las palabras
columns_with_words = Columnas con palabras
which_columns_hold_words = ¿En qué columnas están las palabras?
download_csv = Bajar CSV
reset = Reiniciar
open_a_file = Abrir archivo
change_open_a_file = abrir archivo
scoring_percent = Puntuando: { $percent }{ "\u00A0" }%
words_by_score_in = Palabras por puntuación, en tramos de { $band_width }
words_by_score = Palabras por puntuación
words = Palabras
close_the_file = Cerrar el archivo
from_file = De: { $file }
change_close_the_file = cerrar archivo
try_a_table = Probar una tabla
change_example = ejemplo
scoring_the_list = Puntuando la lista…
best_word_for_total = La mejor: { $word }, con { $total }
count_average_average = { $count ->
        [one] { NUMBER($count) } palabra
       *[other] { NUMBER($count) } palabras
    }, promedio { $average }
paste_words_or_open = Pega palabras o abre un archivo para puntuarlas todas.
browser_storage_blocked_or_full_so = El almacenamiento del navegador está bloqueado o lleno, así que si recargas tendrás que volver a abrir esta lista.
pasted_text = Texto pegado
change_paste = pegar
change_typing = escritura
name_could_not_kept = No se pudo guardar «{ $name }». Vuelve a abrir el archivo.
order = Orden
notes = Notas
as_given = Original
by_score = Por puntos
first_to_last_count = { $first }–{ $last } de { $count }
no_notes = Sin notas
at_the_top = Primera fila
from_each_line = Palabras de cada línea
no_header = Datos
header = Encabezado
auto = Auto
first_word = La primera
every_word = Todas
quadruple = Cuádruple
triple_letter_field = Triple
double_letter_field = Doble
any_multiplier = Otro multiplicador
word_multiplier = Multiplicador de palabra
tile_position_letter_worth = Ficha { $position }, { $letter }, { $worth }, { $square }
worth_value = vale { $value }
the_search_was_stopped = Se detuvo la búsqueda.
count_in_list_basis = { $count ->
        [one] { NUMBER($count) } jugada
       *[other] { NUMBER($count) } jugadas
    } en { $list }. { $basis }
strength_score_plus_leave = La fuerza es la puntuación más el residuo, sin contar lo que abre la jugada.
second_figure_what_rest = La segunda cifra es lo que añade el resto de la partida.
stop_searching = Dejar de buscar
search_again = Buscar de nuevo
by_strength = Por fuerza
by_points = Por puntos
more_plays = Más jugadas
best_plays = Mejores jugadas
take_letter_off_square = Quitar la { $letter } de { $square }
lay_from_my_rack = Poner desde mi atril
lay_it = Poner
where_does_go_tap = ¿Dónde va? Toca su primera casilla.
rows_from_top_with = Las filas de arriba abajo, separadas por /. Los números son casillas vacías, y las minúsculas, comodines.
position = Posición
paste_or_copy_position = Pegar o copiar la posición
place_strongest_in_list = { $place }. La más fuerte, en { $list }
place_most_points_in = { $place }. La de más puntos, en { $list }
if_goes_at_place = Si va en { $place }
type_rack_for_best = Escribe un atril para ver sus mejores jugadas, o una palabra para puntuarla.
no_score_you_can = No puntúa, pero puedes ponerla.
puzzle_of_the_day = Reto del día
try_an_example = Probar un ejemplo
show_the_board = Ver el tablero
what_does_gold_play = ¿Cuánto vale la jugada dorada?
set_tiles = Fichas en { $set }
bingo_bonus = Bonificación por scrabble
house_values = Valores de la casa
choose_tile_set = Juego de fichas
word_premium = Premio de palabra
letter_premium = Premio de letra
tile = Ficha
tiles_on_the_rack = Fichas del atril
remove_word_for_total = Quitar { $word }, que vale { $total }
was_set_aside_under = Se apartó con otras fichas. Arriba se puntúa con las tuyas.
points_less = { $points } menos
compared_best_first = Comparación, de mejor a peor
compare = Comparar
set_aside_type_another = Apartada. Escribe otra palabra para compararlas.
tap_tile_for_premium = Toca una ficha para marcar un premio o un comodín, o escribe posiciones como 1, 4.
points_by_tile = Puntos por ficha
or_try_this_one = O prueba con esta
how_to_type_a_blank = Escribe «?» para un comodín.
what_does_it_score = ¿Cuánto vale?
type_a_word_here = Escribe una palabra
tiles_all_tiles_percent = { $tiles } de { $all } fichas, { $percent }{ "\u00A0" }%
set_tile_values_and = Fichas en { $set }: valores y cantidades
blank_hint = ? = comodín
list_placeholder = gato sol paz

## The page: a game of Scrabble

minutes_started = Minutos o fracción
type_whole_minutes_from = Escribe minutos enteros, a partir de 1.
take_off_points = Restar { $points }
reason = Motivo
adjust = Ajustar
your_score_points_overrules = Tu puntuación de { $points } sustituye a la nuestra
give_the_score_yourself = Indica tú la puntuación
overrules_ours_with_no = Sustituye a la nuestra. Si no escribes la palabra, puedes añadir las fichas después.
the_table_score = Puntuación de la mesa
hide_the_keyboard = Ocultar el teclado
the_whole_word = La palabra entera
another_bonus = Otra bonificación
or_name_gains = O { $name } suma:
name_loses_points = { $name } pierde { $points }
name_loses_a_turn = { $name } pierde un turno
challenger = Quién impugna
challenged_by = Impugna
stands_with_penalty = Es válida, con penalización
it_stands = Es válida
take_the_play_off = Retirar la jugada
words_challenged = Palabras impugnadas
bonus_cannot_less_than = La bonificación no puede ser menor que 0.
points_a_word = +{ $points } por palabra
clock = Reloj
charge_it = Contar el tiempo
it_was_a_break = Fue un descanso
name_clock_ran_for = El reloj de { $name } corrió { $time } en un solo turno. ¿Fue un descanso?
hours_h_minutes_min = { $hours } h { $minutes } min
minutes_min = { $minutes } min
no_penalty = Sin penalización
subtract_it = Restarla
change_overtime = exceso de tiempo
name_went_over_time = { $name } se pasó de tiempo: la penalización es de { $points }.
name_time_is_up = A { $name } se le acabó el tiempo.
pause = Pausar
save_anyway = Guardar igualmente
leftover_tiles = Fichas sobrantes
correct_the_ending = Corregir el final
insert_a_turn_before = Insertar un turno antes
name_leftover_tiles = Fichas sobrantes de { $name }
finish = Terminar
finish_anyway = Terminar igualmente
final_it = Final
tiles = Fichas
before = Antes
final_scores = Marcador final
who_went_out = Quién cerró
who_went_out_choice = ¿Quién cerró?
nobody = Nadie
change_the_ending = el final
change_new_ending = nuevo final
enter = Anotar
enter_points = Anotar { $points }
word_to_look_up = Palabra que buscas
change_turn_to_name = turno para { $name }
insert_a_turn = Insertar un turno
save_as_gcg = Guardar como GCG
look_up_a_word = Buscar una palabra
unseen_tiles = Fichas por salir
wrong_player = ¿Le toca a otro?
seating = Orden de juego
adjust_a_score = Ajustar una puntuación
end_the_game = Terminar la partida
correct_turn = Corregir { $entry }
challenge_name = Impugnar a { $name }
step_through = Paso a paso
review_the_game = Analizar la partida
reopen_the_game = Reabrir la partida
change_reopening = reapertura
end_it = Terminar
name_to_play = Juega { $name }
add_its_tiles = Añadir sus fichas
save_the_file = Guardar el archivo
about_this_record = Sobre este registro
record_names_no_tile = El registro no indica el juego de fichas, y sus puntuaciones cuadran con las fichas en { $names }.
which_tiles = ¿Qué fichas?
use_tiles_new_game = Usar las fichas de una partida nueva, diga lo que diga el registro
open_the_pasted_record = Abrir el registro pegado
or_paste_a_record = O pega un registro
open_a_gcg_file = Abrir un archivo .gcg
open_a_game_record = Abrir un registro de partida
open_in_board = Abrir en Tablero
your_try = tu intento
played = se jugó
most_points = más puntos
strongest = más fuerte
strongest_plays = Jugadas más fuertes
not_in_list_words = No está en esta lista: { $words }.
challenged_off_so_scored = Se impugnó y se retiró, así que no puntuó.
by_points_alone_from = Solo por puntos, con parte del atril: { $rack }.
by_points_alone_from_tiles = Solo por puntos, con las fichas jugadas: { $rack }.
your_try_word_at = Tu intento, { $word } en { $position }, vale { $total }. En la partida:
recap = Resumen
stop_judging = Dejar de evaluar
judge_again = Evaluar de nuevo
only_turns_with_whole = Aquí solo cuentan los turnos con el atril completo. Las palabras son las de { $list }. { $measure }
these_tiles_have_no = Estas fichas no tienen valores de residuo, así que hasta la fase final solo cuentan los puntos.
strength_score_and_worth = La fuerza es la puntuación más el valor del residuo. No tiene en cuenta lo que una jugada abre o bloquea.
turns_counted = Turnos contados
bingos_missed = Scrabbles no vistos
points_lost_a_turn = Puntos perdidos por turno
points_lost = Puntos perdidos
name_entry_number = { $name }, anotación { $number }
try_it_first = Intentarlo
biggest_miss = Peor fallo
back_to_game = ‹ Partida
use_this_rack = Usar este atril
rack = Atril
check = Comprobar
your_word = Tu palabra
leave_name = Abandona: { $name }
leave = Abandona
move_up_name = Subir a { $name }
move_up = Subir
change_move_up_name = subir a { $name }
player_who_leaves_keeps = Quien abandona conserva sus puntos y ya no juega más turnos.
whose_turn_play_goes = ¿De quién es este turno? La partida sigue en orden a partir de esa persona.
review_it = Analizarla
from_rack = con { $rack }
ending = Final
tournament = Torneo
box_rules = Reglas de la caja
keep_it_on = Anotar en
the_board = Tablero
a_score_sheet = Hoja de puntos
clear_the_word = Borrar la palabra
add_a_cross_word = Añadir palabra cruzada
work_it_out = Calcular
score = Puntos
do_not_exchange = No cambiar
tiles_exchanged = Fichas cambiadas
how_many_tiles = ¿Cuántas fichas?
challenge = Impugnar
exchange = Cambiar
player_to_play_scores = Juega { $player } · { $scores }
leave_it_out = Omitirlo
count_it = Anotarlo
name_turn_half_typed = El turno de { $name } está a medio escribir.
name_turn_for_points = Falta anotar el turno de { $name }, que vale { $points }.
some_turns_have_no = Algunos turnos aún no tienen fichas, así que esas cuentan como fichas por salir.
blank = Comodín
draws = Fichas que sacas
under_each_tile_how = Debajo de cada ficha: cuántas quedan por salir y la probabilidad de que te toque una al sacar este número de fichas.
leave_out_my_rack = Descontar mi atril
unseen_vowels_consonants_and = Por salir: { $vowels ->
        [one] { $vowels } vocal
       *[other] { $vowels } vocales
    }, { $consonants ->
        [one] { $consonants } consonante
       *[other] { $consonants } consonantes
    } y { $blanks ->
        [one] { $blanks } comodín
       *[other] { $blanks } comodines
    }.
count_in_the_bag = { $count ->
        [one] { $count } ficha
       *[other] { $count } fichas
    } en la bolsa.

## The page: word lists

list_and_my_words = { $list } y mis palabras
reading_the_list = Leyendo la lista
text_file_with_one = Un archivo de texto con una palabra por línea. Se queda en este dispositivo.
keep_capitalised_words_as = Conservar palabras con mayúscula, como en alemán
remove_your_list = Quitar tu lista
load_your_own_list = Cargar tu propia lista
the_list = La lista
in_use_built_in = En uso: la lista incluida, que no es oficial.
in_use_your_list = En uso: tu lista «{ $name }».
there_no_set_list = Aún no hay lista en { $set }.
list_from_association = Pide una a la asociación de Scrabble de tu país, o exporta las palabras de un diccionario ortográfico como Aspell.
list_in_debian_package = El paquete libre { $package } de Debian trae una lista que sirve. La asociación de Scrabble de tu país quizá tenga una oficial.
your_list_name = tu lista «{ $name }»
two_letter_words = Palabras de dos letras
they_come_with_list = Llegan con la lista, en la primera comprobación.
this_list_has_none = Esta lista no tiene ninguna.
turn_word_check_off = Desactivar la comprobación
word_check = Comprobación de palabras
device_storage_could_not = No se pudo leer el almacenamiento de este dispositivo, así que no se usan tu lista ni tus palabras, si las tienes.
retry = Reintentar
word_list = Lista de palabras
check_the_word_list = Consultar la lista
my_words = Mis palabras
remove_word = Quitar { $word }
add_word_to_my = Añadir { $word } a mis palabras
word_in_wiktionary = { $word } en Wiktionary
hooks_before_word_before = Ganchos delante de { $word }: { $before }. Detrás: { $after }.
not_official_list_british = No es una lista oficial. Tiende al inglés británico y le faltan muchas palabras recientes.
not_official_list = No es una lista oficial, y puede diferir de la de tu club.
not_official_list_and = No es una lista oficial, y esta copia es antigua: no se pudo descargar la nueva.
not_all_are_listed = No están todas
all_are_listed = Están todas
briefly_not_in_list = No está en { $list }
in_list = Está en { $list }
newer_word_list_could = No se pudo descargar la nueva lista de palabras, así que se usa la anterior.
word_list_could_not = No se pudo leer la lista de palabras de este dispositivo.
there_no_set_word = Aún no hay lista de palabras en { $set }. Puedes cargar la tuya.
cannot_be_checked = No se puede comprobar
word_check_is_on = Comprobación activada
no_word_list_yet = Aún no hay lista
checking = Comprobando…
arranging_the_list = Preparando la lista
arranging_the_list_percent = Preparando la lista: { $percent }{ "\u00A0" }%
reading_the_list_percent = Leyendo la lista: { $percent }{ "\u00A0" }%
fetching_kilobytes_kb = Descargando: { $kilobytes } KB
check_the_word = Comprobar palabra
reading_word_list_percent = Leyendo la lista de palabras: { $percent }{ "\u00A0" }%
loaded_count = { $count ->
        [one] Se cargó { NUMBER($count) } palabra
       *[other] Se cargaron { NUMBER($count) } palabras
    }.
undo_back_to_name = Deshacer: volver a «{ $name }»
list_not_stored = El almacenamiento del navegador está bloqueado o lleno, así que solo durará hasta que cierres la página.
removed_word = Se quitó { $word }.

## The page: sharing

readers_cannot_reach_local = Tus lectores no pueden acceder a una dirección local. Indica la dirección pública de tu copia de esta página.
not_web_address_should = Eso no es una dirección web. Debe ser algo como https://example.org/tilepeg/.
preview = Vista previa
fit_frame_with_script = Ajustar el marco con un script
theme_of_the_frame = Tema del marco
theme_and_script = Tema y script
paste_into_your_post = Pégalo como HTML en tu publicación. Si el blog no admite marcos, usa «Imagen».
snippet = Código
public_address = Dirección pública
reader = Del lector
tile_peg_score_calculator = Calculadora de puntos Tile & Peg
browser_does_not_let = Este navegador no permite que la página copie. Selecciona el texto y cópialo tú.
send = Enviar
could_not_sent_from = No se pudo enviar desde aquí. Prueba a copiarlo.
new_each_day = Uno cada día
this_day = El de este día
which_puzzle = Qué reto
as_a_puzzle = Como reto
puzzle_day = El reto del día
calculator = Calculadora
card = Tarjeta
alt_text = Texto alternativo
download_png = Bajar PNG
send_the_picture = Enviar la imagen
look_in_your_downloads = Mira en tus descargas.
look_in_your_downloads_if = Mira en tus descargas. Si no está, elige «Abrir en Tile & Peg».
could_not_sent_from_here = No se pudo enviar desde aquí. Prueba a descargarla.
there_nothing_to_picture = Aún no hay nada que mostrar en la imagen.
link_as_qr_code = El enlace como código QR

## Guides, which are HTML

guide_word =
    <div>
    <h2>Cómo se puntúa una palabra</h2>
    <ol>
    <li>Multiplica cada ficha por el premio de letra que tenga debajo.</li>
    <li>Suma las fichas.</li>
    <li>Multiplica por el premio de palabra. Si la palabra cubre dos, se multiplican entre sí.</li>
    <li>Por último, suma la bonificación por scrabble si pusiste las siete fichas. Nunca se multiplica.</li>
    </ol>
    <h3>Ejemplos, con fichas en inglés</h3>
    <ul>
    <li><a href="?view=word&amp;word=QUIZ&amp;dl=1&amp;times=3">QUIZ, 96 puntos</a>: se duplica la Q y luego se triplica la palabra.</li>
    <li><a href="?view=word&amp;word=RETAINS&amp;times=2&amp;bingo=1">RETAINS, 64 puntos</a>: el doble de 7, más 50.</li>
    <li><a href="?view=word&amp;word=QUIXOTIC&amp;dl=4&amp;times=9&amp;bingo=1">QUIXOTIC, 356 puntos</a>: cubre dos triples de palabra.</li>
    </ul>
    <h3>Estrategia</h3>
    <p>Pon una ficha alta en un premio de letra, con una palabra que llegue también a un premio de palabra. Reserva un comodín o una S
    para hacer scrabble, y piénsalo dos veces antes de abrirle un triple de palabra al siguiente jugador.</p>
    </div>
    <div>
    <h2>Preguntas</h2>
    <details><summary>¿Qué es una buena puntuación?</summary>
    <p>En 1580 jugadas de 71 partidas registradas, de torneo y en línea, casi todas en inglés, la mediana fue de 28 puntos. Llamamos baja a
    la cuarta parte inferior y alta a la superior. Esas puntuaciones incluyen las palabras cruzadas, y en familia suelen ser menores.</p></details>
    <details><summary>¿Existe esta palabra?</summary>
    <p>Toca «Comprobar palabra» y verás el veredicto mientras escribes. Toca el veredicto para ver las palabras de dos letras, añadir
    una que falte en la lista o cargar tu propia lista. La lista incluida no es oficial.</p></details>
    <details><summary>¿Cuánto vale un comodín en una casilla con premio?</summary>
    <p>En un premio de letra, nada, porque vale 0. En un premio de palabra sí multiplica la palabra entera.</p></details>
    <details><summary>¿Un premio vuelve a contar en el turno siguiente?</summary>
    <p>No. Solo cuenta bajo una ficha puesta en este turno, y entonces vale para todas las palabras que pasan por esa casilla.</p></details>
    <details><summary>¿Una palabra de siete letras siempre es scrabble?</summary>
    <p>Solo si las siete fichas salen de tu atril. También puede serlo una palabra más larga que use fichas del tablero.</p></details>
    </div>
guide_scrabble =
    <div>
    <h2>Dos formas de anotar una partida</h2>
    <p>Con <b>Hoja de puntos</b> anotas la puntuación de cada turno. Cuando lo necesites, usa «Calcular» y añade cada palabra cruzada.</p>
    <p>Con <b>Tablero</b> escribes la palabra, y se puntúa con todas sus palabras cruzadas. Escríbela entera, con las letras por las que pasa.
    Si aparece donde no va, toca su primera casilla.</p>
    </div>
    <div>
    <h2>Preguntas</h2>
    <details><summary>¿En qué se diferencian el final de la caja y el de torneo?</summary>
    <p>Con las reglas de la caja, cada uno resta sus fichas sobrantes y quien cierra las suma todas. En un torneo, quien cierra
    suma el doble y nadie resta. Si nadie cierra, cada uno resta las suyas.</p></details>
    <details><summary>¿Y si nos equivocamos hace tres turnos?</summary>
    <p>Toca ese turno en la hoja de puntos. Las jugadas posteriores se vuelven a puntuar, y si alguna ya no encaja, se señala y se conserva.</p></details>
    <details><summary>¿Cómo terminamos?</summary>
    <p>Elige «Terminar la partida» en el menú y escribe las fichas sobrantes. En el menú también están los ajustes de puntuación, el exceso
    de tiempo y el orden de juego y, si usas el tablero, las fichas por salir y el registro de la partida.</p></details>
    <details><summary>¿Y si no estamos de acuerdo con la página?</summary>
    <p>Elige «Indica tú la puntuación». Vale la tuya, y queda señalada si no coincide con la nuestra.</p></details>
    </div>
guide_list =
    <div>
    <h2>Cómo puede ser una lista</h2>
    <p><b>Palabras sueltas</b>, separadas por espacios, saltos de línea, comas o punto y coma. Cada una vale lo que suman sus fichas.
    Se omiten los números, las viñetas y los comentarios. Si cada palabra lleva una definición, en «Palabras de cada línea» elige <b>La primera</b>.</p>
    <p><b>Una tabla</b> de una hoja de cálculo, con las palabras en la columna <b>word</b> o en las que tú indiques. También puede tener <b>dl</b>, <b>tl</b>, <b>ql</b> y
    <b>blank</b> para las posiciones de 2L, 3L, 4L y los comodines, <b>times</b> para el multiplicador de palabra y <b>bingo</b> (yes o no) para el scrabble. Las demás columnas se conservan en la descarga.</p>
    </div>
    <div>
    <h2>Preguntas</h2>
    <details><summary>¿Qué tamaño puede tener una lista?</summary>
    <p>Hasta 10 MB, el triple de la lista completa en inglés. Nunca sale de tu dispositivo.</p></details>
    <details><summary>¿Mi lista sigue aquí si miro una palabra?</summary>
    <p>Sí. Toca una fila para ver cómo se puntúa, y al ir atrás vuelves a la misma página. La lista tampoco se pierde al recargar.</p></details>
    <details><summary>¿Qué pasa con una fila que no se puede puntuar?</summary>
    <p>Se queda en la tabla y en el CSV, con su línea y el motivo. «Notas» muestra solo esas filas.</p></details>
    </div>
guide_board =
    <div>
    <h2>Cómo se puntúa una jugada en el tablero</h2>
    <ol>
    <li>Una jugada suma su palabra principal y todas las palabras cruzadas que forman sus fichas nuevas.</li>
    <li>Un premio solo cuenta bajo una ficha puesta en este turno, y entonces vale para las dos palabras que pasan por esa casilla.</li>
    <li>Poner las siete fichas suma la bonificación por scrabble, que nunca se multiplica.</li>
    </ol>
    <h3>Cómo preparar una posición</h3>
    <p>Toca una casilla (otra vez para ir en vertical), escribe las fichas que empiezan ahí y elige «Poner». El orden da igual. Toca una ficha para quitarla.
    También puedes pegar una posición entera, tal como la escriben Woogles y otros programas.</p>
    <h3>Ejemplos, con fichas en inglés</h3>
    <ul>
    <li><a href="?view=board&amp;board=15/15/15/15/15/15/15/7CAT5/15/15/15/15/15/15/15&amp;play=K8+SO">SO, 8 puntos</a>: una ficha convierte CAT en CATS.</li>
    <li><a href="?view=board&amp;rack=AEINRST">Las palabras de AEINRST</a>: con el tablero vacío, sale una lista de anagramas.</li>
    <li><a href="?view=board&amp;board=15/15/15/15/15/15/15/7CAT5/15/15/15/15/15/15/15&amp;rack=EIORSXZ&amp;quiz=1">Un reto</a>: encuentra la mejor jugada.</li>
    </ul>
    </div>
    <div>
    <h2>Preguntas</h2>
    <details><summary>¿La jugada de más puntos es la mejor?</summary>
    <p>No siempre. A menudo compensa ceder unos puntos para conservar una S o un comodín, o para deshacerse de la Q. La fuerza es la puntuación más
    el valor del residuo (las fichas que quedan), calculado a partir de miles de partidas. No tiene en cuenta si la jugada abre un triple de palabra.</p></details>
    <details><summary>¿Qué palabras usa?</summary>
    <p>Las mismas que la comprobación de palabras: la lista incluida para tus fichas, que no es oficial, o una que cargues tú.
    La lista incluida nunca propone insultos discriminatorios.</p></details>
    <details><summary>¿Por qué hay más jugadas que filas?</summary>
    <p>Un comodín puede hacer de una letra que también tienes, y eso es otra jugada. La lista solo muestra la mejor de las dos.
    Con el tablero vacío, muestra cada palabra una vez, en su mejor lugar.</p></details>
    <details><summary>¿Puede analizar una partida entera?</summary>
    <p>Sí. Termina una partida en el tablero, o abre un registro de partida, y elige «Analizar la partida».</p></details>
    </div>
guide_cribbage =
    <div>
    <h2>Una ronda, paso a paso</h2>
    <ol>
    <li>Si al cortar sale una jota, el repartidor anota dos: es la jota de corte.</li>
    <li>El carteo, en el que se juegan las cartas. Los botones de cada bando son del color de sus clavijas.</li>
    <li>Las manos, empezando por la izquierda del repartidor. El título que hay sobre los totales dice a quién le toca contar.</li>
    <li>El crib del repartidor. Al anotarlo, pasa a repartir el jugador de su izquierda.</li>
    </ol>
    <p>En «Más» están todos los totales hasta 29. Para mover las clavijas y nada más, elige «Solo puntos». Para que el carteo
    se cuente solo, elige «Carta a carta».</p>
    </div>
    <div>
    <h2>Preguntas</h2>
    <details><summary>¿Cuándo termina la partida?</summary>
    <p>En cuanto una clavija llega a la meta. Por eso importa el orden en que se cuenta.</p></details>
    <details><summary>¿Qué es una paliza?</summary>
    <p>Perder con 90 o menos, sin pasar la línea S (de «skunk», en inglés). Con 60 o menos es paliza doble. En una partida a 61, perder con 30 o
    menos es capote («lurch»). En la serie, una victoria da 2 puntos de partida, y cualquiera de estas, 3.</p></details>
    <details><summary>¿Qué es el muggins?</summary>
    <p>Una regla opcional: los puntos que un jugador no canta se los lleva el rival que los descubra.</p></details>
    <details><summary>¿Cómo corrijo un error?</summary>
    <p>«Deshacer» anula el último cambio. Si es anterior, tócalo en la hoja de puntos. El repartidor se corrige en el menú.</p></details>
    <details><summary>¿Quiénes forman equipo?</summary>
    <p>Los jugadores 1 y 3 juegan contra el 2 y el 4.</p></details>
    </div>
guide_pegging =
    <div>
    <h2>Cómo se puntúa el carteo</h2>
    <p>Se juega una carta por turno y se canta la cuenta acumulada, que no puede pasar de 31. La carta recién jugada puntúa así:</p>
    <table>
    <tr><th scope="row">Hacer 15 o 31</th><td>2</td></tr>
    <tr><th scope="row">Segunda, tercera o cuarta carta seguida del mismo valor</th><td>2, 6, 12</td></tr>
    <tr><th scope="row">Las últimas cartas forman escalera, en cualquier orden</th><td>1 por carta</td></tr>
    <tr><th scope="row">Go, o la última carta</th><td>1</td></tr>
    </table>
    <h3>Ejemplos</h3>
    <ul>
    <li><a href="?view=pegging&amp;cards=4,6,5">4, 6, 5 dan 5</a>: una escalera y un quince.</li>
    <li><a href="?view=pegging&amp;cards=7,7,7,7">Cuatro sietes dan 20</a>: 2, luego 6 y luego 12.</li>
    <li><a href="?view=pegging&amp;cards=K,Q,9,go,9">K, Q, 9, go, 9 dan 1</a>: no hay pareja con un «go» en medio.</li>
    <li><a href="?view=pegging&amp;cards=K,Q,7,pass,A,A,go">K, Q, 7 y dos ases dan 3</a>: el repartidor dice «go», y
    el salidor hace pareja con su propio as.</li>
    </ul>
    </div>
    <div>
    <h2>Estrategia</h2>
    <p>Sal con una carta menor que cinco, para que no puedan hacer quince. Evita dejar la cuenta en 5 o 21, porque hay muchas cartas que valen diez.</p>
    <p>Indica tus cartas en «¿Qué carta juego?» y se simulará cada una hasta el final de la ronda:
    <a href="?view=pegging&amp;cards=K,A&amp;hold=4,9,K">K, A, con 4, 9 y K en la mano</a>.</p>
    <h3>Preguntas</h3>
    <details><summary>¿Cuándo toco Go?</summary>
    <p>Cada vez que alguien no pueda jugar y diga «go». El otro sigue jugando: toca Go de nuevo cuando tampoco pueda, y también tras la
    última carta de todas. El último en jugar anota 1.</p></details>
    <details><summary>¿Quién es el salidor?</summary>
    <p>El rival del repartidor, que es mano y juega la primera carta. Con tres o cuatro jugadores, los puntos siguen siendo correctos, pero
    los nombres no.</p></details>
    <details><summary>¿Con 31 se anota también el «go»?</summary>
    <p>No. Se anotan 2, y la cuenta vuelve a empezar.</p></details>
    <details><summary>¿Cuenta el color?</summary>
    <p>En el carteo no, así que aquí los palos dan igual.</p></details>
    </div>
guide_discard =
    <div>
    <h2>Cómo se ordenan los descartes</h2>
    <p>Las cuatro cartas que conservas se puntúan con cada uno de los 46 cortes posibles. Las dos que descartas se puntúan con cada
    corte y cada par de cartas que pueda añadir tu rival. El promedio del crib se suma si es tuyo y se resta si no.</p>
    <p>Los cinco mejores tienen cada uno su barra. Toca una para destacar sus cartas y ver a cuánto queda del mejor.</p>
    <h3>Ejemplos</h3>
    <ul>
    <li><a href="?view=discard&amp;cards=7C,9H,5H,5C,5D,JS&amp;opponent=random">Tres cincos y una jota</a>: consérvalos.</li>
    <li><a href="?view=discard&amp;cards=2C,3D,5H,JS,QC,KD">Con tu crib</a>, y
    <a href="?view=discard&amp;cards=2C,3D,5H,JS,QC,KD&amp;crib=theirs">las mismas cartas con el de tu rival</a>.</li>
    </ul>
    </div>
    <div>
    <h2>Estrategia</h2>
    <p>Dale a tu crib cincos, parejas y cartas seguidas. Al de tu rival, cartas muy separadas, como un rey y un nueve.
    </p>
    <p>Hacia el final de la partida, el mejor promedio muchas veces no es el mejor descarte. Indica las dos puntuaciones en «Jugar según el marcador»:
    <a href="?view=discard&amp;cards=5C,5D,JH,KS,7C,8D&amp;crib=theirs&amp;me=111&amp;them=108">te faltan diez y cuentas primero</a>.</p>
    <p>«Practicar» reparte seis cartas y te pregunta antes de darte la respuesta. Guarda tu racha y los puntos que pierdes con tus descartes.</p>
    <h3>Preguntas</h3>
    <details><summary>¿Experto o al azar?</summary>
    <p>Un rival experto da buenas cartas a su crib y malas al tuyo, como los jugadores de verdad. Uno al azar descarta dos cartas cualesquiera,
    que es lo que suponen casi todas las demás calculadoras.</p></details>
    </div>
guide_hand =
    <div>
    <h2>Cómo se puntúa una mano</h2>
    <p>Cuenta tus cuatro cartas junto con el corte, en este orden. El as vale 1 y las figuras, 10.</p>
    <table>
    <tr><th scope="row">Cada grupo que suma 15</th><td>2</td></tr>
    <tr><th scope="row">Cada pareja: un trío da 6; un póquer, 12</th><td>2</td></tr>
    <tr><th scope="row">Cada escalera de tres o más, solo las más largas</th><td>1 por carta</td></tr>
    <tr><th scope="row">Color de cuatro, o de cinco con el corte</th><td>4 o 5</td></tr>
    <tr><th scope="row">Jota del palo</th><td>1</td></tr>
    </table>
    <p>Las manos se cuentan empezando por la izquierda del repartidor; luego va la suya y, por último, el crib.</p>
    <p>Toca una carta para cambiarla, o un tramo de la barra para ver sus cartas. Con cuatro cartas elegidas, la baraja muestra lo que
    daría cada corte.</p>
    <h3>Estrategia</h3>
    <p>Conserva los cincos, porque 16 cartas de la baraja valen diez. Conserva también las cartas seguidas: el corte puede convertir una escalera en doble.</p>
    </div>
    <div>
    <h2>Ejemplos</h2>
    <ul>
    <li><a href="?view=hand&amp;cards=3C,4D,4H,5S&amp;starter=6C">3 4 4 5 6 dan 14</a>: una escalera doble de cuatro.</li>
    <li><a href="?view=hand&amp;cards=2C,3D,4H,8C&amp;starter=5S">2 3 4 8 5 dan 8</a>: el corte alarga la escalera.</li>
    <li><a href="?view=hand&amp;cards=4C,4D,5H,5S&amp;starter=6C">4 4 5 5 6 dan 24</a>: una escalera cuádruple.</li>
    </ul>
    <h3>Preguntas</h3>
    <details><summary>¿Cuenta el color en el crib?</summary>
    <p>Solo si el corte también es de ese palo, y vale 5. Cuatro cartas del mismo palo solo puntúan en la mano.</p></details>
    <details><summary>¿Qué es la jota del palo?</summary>
    <p>La jota del mismo palo que el corte («his nob»), en una mano o en el crib: vale 1. Si al cortar sale una jota, es la jota de corte («his heels»): 2 para el repartidor, en el acto.</p></details>
    <details><summary>¿Cuál es la mano más alta?</summary>
    <p><a href="?view=hand&amp;cards=5C,5D,5S,JH&amp;starter=5H">29</a>: tres cincos y una jota, con el cinco del palo de la jota como corte. Ninguna mano vale 19, 25, 26 ni 27.</p></details>
    <details><summary>¿Es muy rara mi mano?</summary>
    <p>Se compara con las 12{ "\u00A0" }994{ "\u00A0" }800 formas de repartir cuatro cartas y un corte. Las manos elegidas entre seis cartas suelen ser más altas.</p></details>
    <details><summary>¿Q, K, A es escalera?</summary><p>No. El as siempre es la carta más baja.</p></details>
    </div>
