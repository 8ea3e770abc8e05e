# Model-made translation.
help: Sagen Sie einen Zug, etwa Springer nach f3. Sie können auch fragen, wer am Zug ist, was auf einem
  Feld steht oder wer besser steht. Oder sagen Sie Tipp, rückgängig, Remis, aufgeben, schwerer, leichter
  oder neues Spiel.
greeting: Hallo. Sagen Sie einen Zug, etwa Springer nach f3.
good_game: Danke.
remark: Lassen Sie sich Zeit, und fragen Sie gern nach einem Tipp.
more_time: Einer Uhr allein kann ich keine Zeit geben. Sagen Sie Pause, oder stellen Sie beide neu, etwa mit zehn Minuten für jeden.
hurry: 'Auf einer niedrigeren Stufe ziehe ich früher. Für schnellere Ansagen sagen Sie: sprich schneller.'
not_done: Nichts wurde gezogen. Sagen Sie den Zug allein, etwa Springer nach f3.
nothing_more: Sonst wurde nichts gezogen. Sagen Sie den Zug allein, etwa Springer nach f3.
all_right: Gut, nichts hat sich geändert.
computer_moves: Gut.
dropped: Gut, nichts hat sich geändert.
will_not: Gut, nichts hat sich geändert.
not_caught: Den Zug habe ich nicht verstanden. Nennen Sie Figur und Feld, etwa Springer nach f3.
listen:
  moves: 'Schachzüge auf den Feldern A1 bis H8: Bauer, Springer, Läufer, Turm, Dame, König, schlägt, Rochade,
    Tipp.'
  yes_or_no: Sind Sie sicher? Ja oder nein?
  named_moves: 'Schachzüge: Anna, Bella, Cäsar, David, Eva, Felix, Gustav, Hector, Bauer, Springer, Läufer, Turm, Dame, König, schlägt, Rochade.'
sentence: '{words}.'
side:
  white: Weiß
  black: Schwarz
piece:
  pawn:
    one: Bauer
    other: Bauern
  knight:
    one: Springer
    other: Springer
  bishop:
    one: Läufer
    other: Läufer
  rook:
    one: Turm
    other: Türme
  queen:
    one: Dame
    other: Damen
  king:
    one: König
    other: Könige
  any:
    one: Figur
    other: Figuren
piece_on: '{piece} {square}'
level:
  beginner: Anfänger
  easy: leicht
  medium: mittel
  hard: schwer
  expert: Experte
level_set: Die Stufe ist jetzt {level}.
flipped: Das Brett ist gedreht.
wing:
  king: kurz
  queen: lang
move:
  goes: '{piece} nach {square}'
  takes: '{piece} schlägt {victim} auf {square}'
  from: von {square}
  castles: Rochade {wing}
  promotes: wird {piece}
  en_passant: en passant
  check: Schach
  checkmate: matt
plays:
  move: '{side} spielt {move}.'
  castling: '{side} rochiert {wing}.'
played:
  move: '{side} spielte {move}.'
  castling: '{side} rochierte {wing}.'
to_move: '{side} ist am Zug.'
to_move_in_check: '{side} ist am Zug und steht im Schach.'
your_turn: Sie sind dran.
still_my_turn: Ich bin noch am Zug; sagen Sie Ihren Zug danach noch einmal.
first_my_move: Zuerst mein Zug.
opening:
  white: Neue Partie. Sie haben Weiß, Stufe {level}. Sie sind dran.
  black: Neue Partie. Sie haben Schwarz, Stufe {level}.
  friends: Neue Partie für zwei. Weiß ist am Zug.
can_restore: Mit rückgängig kommt die letzte Partie zurück.
restored: Die letzte Partie ist zurück.
under_way: Unsere Partie läuft noch. {recap} Für einen Neustart sagen Sie neues Spiel.
taken_back: Zurückgenommen.
undone: 'Zurückgenommen: {moves}.'
no_move_to_undo: Es gibt keinen Zug zurückzunehmen.
move_stands: Der letzte Zug bleibt. Mit rückgängig nehmen Sie ihn zurück.
draw_declined: Das Remis ist abgelehnt.
i_decline: Ich lehne das Remis ab und spiele weiter. Sie sind dran.
i_accept: Einverstanden. {ending}
suggestion: Ich empfehle {move}.
game_over: Die Partie ist vorbei. {ending} Für eine weitere sagen Sie neues Spiel.
ending:
  checkmate: '{winner} gewinnt durch Matt.'
  resignation: '{loser} gibt auf. {winner} gewinnt.'
  stalemate: Patt. Die Partie ist remis.
  insufficient_material: 'Remis: Das Material reicht nicht zum Matt.'
  repetition: Remis durch dreifache Stellungswiederholung.
  fifty_moves: Remis nach der Fünfzig-Züge-Regel.
  agreement: Remis nach Vereinbarung.
  move_limit: 'Remis: Die Grenze von {most} Zügen ist erreicht.'
  recorded: '{winner} hat diese Partie gewonnen.'
  drawn: Diese Partie endete remis.
  time: '{loser} hat die Zeit überschritten. {winner} gewinnt.'
  time_drawn: Die Zeit ist um, aber die Gegenseite kann nicht mattsetzen. Remis.
ask:
  level: "Welche Stufe: {levels:or}?"
  move: Was ziehen Sie?
  meant: Meinten Sie {move}?
  promotion: 'Umwandeln in welche Figur: Dame, Turm, Läufer oder Springer?'
  wing: 'Welche Rochade: kurz oder lang?'
  origin: '{piece} {origins:or}?'
  among: 'Welcher Zug: {moves:or}?'
  piece: Mit welcher Figur?
  square: Auf welches Feld?
  which_square: Welches Feld?
  correction: '{played} zurücknehmen und stattdessen {meant} spielen?'
  new_game: Diese Partie abbrechen und eine neue beginnen?
  resign: Möchten Sie mit {side} aufgeben?
  draw: '{side} bietet Remis an. {other}, nehmen Sie an?'
  computer: Soll der Computer den nächsten Zug machen?
  which_file: Welche Linie?
  clock: Wie viele Minuten für jeden? Auch mit Zuschlag, etwa zehn plus fünf.
legal: 'Ja, das geht: {moves:or}. Gezogen ist nichts.'
illegal: Nein. {why}
square:
  white: 'Auf {square}: {piece} von Weiß.'
  black: 'Auf {square}: {piece} von Schwarz.'
  empty: Das Feld {square} ist leer.
  all_empty: Diese Reihe ist leer.
  empty_file: Diese Linie ist leer.
placed: '{pieces} auf {squares}'
has:
  one: '{side}: {pieces}.'
  other: '{side}: {pieces}.'
has_none: '{side} hat keine {pieces}.'
no_moves: Es wurde noch nicht gezogen.
lost: 'Verluste von {side}: {pieces}.'
counted:
  one: '{pieces}'
  other: '{count} {pieces}'
nothing: keine
can_go: '{piece} kann nach {squares:or}'
cannot_go: Diese Figur hat keinen erlaubten Zug.
no_takings: Gerade lässt sich nichts schlagen.
no_check: Nein, niemand steht im Schach.
in_check: '{side} steht im Schach durch {pieces}.'
two_players: Das ist eine Partie für zwei.
setup: Sie haben {side}, Stufe {level}. Die Stufen sind {levels}.
verdict:
  mate: '{side} kann das Matt erzwingen.'
  winning: '{side} steht auf Gewinn.'
  clear: '{side} steht klar besser.'
  slight: '{side} steht etwas besser.'
  equal: Die Stellung ist etwa ausgeglichen.
material_level: Das Material ist gleich.
material_lead:
  one: '{side} hat {count} Punkt mehr Material.'
  other: '{side} hat {count} Punkte mehr Material.'
engine:
  busy: Die Schach-Engine ist mit anderen Partien beschäftigt.
  silent: Die Schach-Engine antwortet nicht.
  move_again: '{cause} Die Partie ist sicher. Sagen Sie Computer zieht für einen neuen Versuch.'
  ask_again: '{cause} Die Partie ist sicher. Bitte fragen Sie noch einmal.'
why:
  move: 'Das geht nicht: {reason}.'
  castling: 'Sie können nicht rochieren: {reason}.'
  no_square: 'Das geht nicht: Es gibt kein Feld {square}. Die Linien reichen von a bis h, die Reihen von
    1 bis 8.'
  empty: auf {square} steht keine Figur
  theirs: '{piece} gehört {owner}, und {side} ist am Zug'
  other_piece: die Figur auf {square} ist {piece}, nicht {said}
  not_on_file: '{piece} auf der {file}-Linie haben Sie nicht'
  not_on_rank: '{piece} auf Reihe {rank} haben Sie nicht'
  not_there: '{piece} haben Sie dort nicht'
  none_left: '{piece} haben Sie nicht mehr'
  into_check: Ihr König stünde auf {square} im Schach
  checked_by: Ihr König steht im Schach durch {piece}
  pinned: '{piece} ist gefesselt, Ihr König stünde im Schach'
  promotion: ein Bauer wird Dame, Turm, Läufer oder Springer
  en_passant: kein Bauer lässt sich gerade en passant schlagen
  no_victim: auf {square} gibt es nichts zu schlagen
  other_victim: die Figur auf {square} ist {piece}
  not_last_rank: nur ein Bauer auf der letzten Reihe wird umgewandelt
  none_can: Sie können mit {piece} nicht {deed}
  cannot: '{piece} kann nicht {deed}'
  own: 'auf {square} steht eine eigene Figur: {piece}'
  straight: ein Bauer schlägt schräg, nicht geradeaus
  in_the_way:
    one: '{pieces} steht im Weg'
    other: '{pieces} stehen im Weg'
  backwards: ein Bauer zieht nicht rückwärts
  too_far: '{piece} erreicht {square} nicht. Ein Bauer zieht ein Feld, im ersten Zug auch zwei'
  diagonal: ein Bauer zieht nur zum Schlagen schräg, und {square} ist leer
  moved: Ihr König oder beide Türme haben schon gezogen
  in_check: Ihr König steht im Schach
  rook_moved: der Turm für die Rochade {wing} hat gezogen oder fehlt
  through_check: Ihr König zöge auf {square} durch ein Schach
deed:
  reach: nach {square} ziehen
  take: '{victim} schlagen'
  take_on_file: '{victim} auf der {file}-Linie schlagen'
  anything: irgendetwas
  promote: umwandeln
  advance: so weit vorziehen
  move: ziehen
import:
  either: Senden Sie entweder fen oder pgn.
  large_file: Die Datei hat über {most} Zeichen.
  too_long: Das sind {length} Zeichen; erlaubt sind {most}.
  not_text: Das ist keine Textdatei. Wählen Sie PGN oder FEN.
  positions: Das sind {count} Stellungen. Senden Sie nur eine.
  no_turn: Die FEN sagt nicht, wer am Zug ist. Ergänzen Sie w oder b nach den Figuren.
  bad_fen: 'Die FEN ist nicht lesbar: {cause}.'
  no_game: Die PGN enthält keine Partie.
  games: Die PGN enthält {count} Partien. Wählen Sie eine per Nummer.
  no_such_game: 'Es gibt keine Partie {number}: Die PGN enthält {count}.'
  variant: Diese Partie ist {name}; gespielt wird nur normales Schach.
  stray: 'Die PGN ist nicht lesbar: „{word}“ ist kein Zug.'
  brackets: 'Die PGN ist nicht lesbar: Die Klammern einer Variante passen nicht.'
  no_moves: Die PGN enthält keine Züge.
  long_game: Die Partie ist länger als die Grenze von {most} Zügen.
  ambiguous: 'Die PGN ist nicht spielbar: Zug {number} von {side}, {san}, ist mehrdeutig.'
  illegal: 'Die PGN ist nicht spielbar: Zug {number} von {side}, {san}, ist nicht erlaubt.'
  passes: 'Die PGN ist nicht spielbar: Zug {number} von {side}, {san}, setzt aus.'
  impossible: 'Diese Stellung kann in keiner Partie entstehen: {flaw}.'
  flaw:
    no_white_king: Weiß hat keinen König
    no_black_king: Schwarz hat keinen König
    kings: es gibt zu viele Könige
    white_pawns: Weiß hat mehr als acht Bauern
    black_pawns: Schwarz hat mehr als acht Bauern
    white_pieces: Weiß hat mehr als sechzehn Figuren
    black_pieces: Schwarz hat mehr als sechzehn Figuren
    back_rank: ein Bauer steht auf der ersten oder letzten Reihe
    opposite_check: die Seite, die gerade zog, steht im Schach
    en_passant: kein Bauer hat gerade das En-passant-Feld überquert
    check: kein Zug hätte dieses Schach geben können
saved: Die Partie wird nach jedem Zug gespeichert und bleibt bei Ihren früheren Partien. Eine Datei gibt es mit Export im Schach-Tab.
file:
  a: Anna
  b: Bella
  c: Cäsar
  d: David
  e: Eva
  f: Felix
  g: Gustav
  h: Hector
alphabet:
  names: Ich nenne die Linien {names}.
  letters: Ich nenne die Linien wieder mit Buchstaben.
in_line:
  white: '{square} {piece} von Weiß'
  black: '{square} {piece} von Schwarz'
threat:
  attacked: 'angegriffen: {piece}; es greift an: {pieces}'
  defended: 'es deckt: {pieces}'
  undefended: nichts deckt
  none: Bei {side} ist nichts angegriffen.
  not_on: 'Nicht angegriffen: {pieces}.'
  mate: '{side} droht {move}.'
you_are: Sie spielen {side}, gegen den Computer.
position_set: Die Stellung ist aufgebaut.
game_stopped: Die Partie ist zu Ende. {ending} Sagen Sie weiterspielen oder neue Partie.
playing_on: Wir spielen weiter, in einer Kopie der Partie.
playing_on_untimed: Wir spielen weiter, in einer Kopie der Partie und ohne Uhr.
played_out: '{ending} Nennen Sie einen Zug, etwa weiter ab Zug zehn.'
no_such_move: Diese Partie hat keinen Zug {number}.
clock:
  minutes:
    one: '{count} Minute'
    other: '{count} Minuten'
  seconds:
    one: '{count} Sekunde'
    other: '{count} Sekunden'
  each: Die Uhr gibt jeder Seite {start}.
  with_increment: Die Uhr gibt jeder Seite {start}, plus {increment} pro Zug.
  at_next_move: Sie läuft ab dem nächsten Zug.
  next_game: Das gilt für die nächste Partie.
  limits: Die Uhr kann {least} bis {most} geben, und bis zu {increment} pro Zug.
  none: Diese Partie hat keine Uhr. Sagen Sie etwa zehn Minuten für jeden.
  no_hurry: Es läuft keine Uhr, und die Partie ist gespeichert. Lassen Sie sich Zeit.
  paused: Die Uhr steht bis zum nächsten Zug.
  running: Die Uhr läuft.
  removed: Wir spielen ohne Uhr.
  yours_and_mine: Sie haben {time}, ich habe {others}.
  both: '{side} hat {time}, {other} hat {others}.'
  short: '{side} hat noch {time}.'
named:
  current: 'Auf Englisch heißt das: {name}.'
  left: 'Die Eröffnung heißt auf Englisch: {name}. Meine Tabelle kennt sie bis Zug {number}.'
  unknown: Das weiß ich nicht. Diese Partie steht nicht in meiner Tabelle.
review:
  wait: Ich gehe die Partie durch.
  no_moves: 'Diese Partie hat noch keine Züge. Sagen Sie: öffne meine letzte Partie.'
  none: Ich habe keinen echten Fehler von {sides:or} gefunden.
  count:
    one: Ich habe einen Wendepunkt für {sides} gefunden.
    other: Ich habe {count} Wendepunkte für {sides} gefunden.
  inaccuracy: Zug {number} von {side}, {move}, war ungenau.
  mistake: Zug {number} von {side}, {move}, war ein Fehler.
  blunder: Zug {number} von {side}, {move}, war ein grober Fehler.
  allowed: Das erlaubte {move}.
  better: Besser war {move}.
earlier:
  none: Sie haben keine früheren Partien.
  count:
    one: Sie haben eine frühere Partie.
    other: Sie haben {count} frühere Partien, die neuesten zuerst.
  numbered: 'Partie {number}: {game}.'
  how: 'Zum Öffnen sagen Sie etwa: öffne Partie eins.'
  no_such:
    one: Diese Partie finde ich nicht. Sie haben eine frühere Partie.
    other: Diese Partie finde ich nicht. Sie haben {count} frühere Partien.
  gone: Sie haben keine Partie mit dieser Kennung.
  opened: 'Hier ist die Partie: {game}.'
  entry: '{when}, {players}, {moves}, {outcome}'
  today: heute
  yesterday: gestern
  on: '{day}'
  between: '{white} gegen {black}'
  computer: als {side} auf Stufe {level}
  friends: zu zweit
  moves:
    one: ein Zug
    other: '{count} Züge'
  unfinished: nicht beendet
  drawn: remis
  won: gewonnen
  lost: verloren
  won_by: '{side} hat gewonnen'
open_game:
  read_back: Schach spielen.
new_game:
  read_back: Eine neue Partie beginnen.
play_return_game:
  read_back: Noch einmal mit vertauschten Farben spielen.
play_again:
  read_back: Noch einmal spielen.
ask_for_move:
  read_back: Einen Zug spielen.
take_back:
  read_back: Ihren letzten Zug zurücknehmen.
resign:
  read_back: Aufgeben.
offer_draw:
  read_back: Remis anbieten.
give_hint:
  read_back: Einen Zug vorschlagen.
assess:
  read_back: Sagen, wer besser steht.
computer_move:
  read_back: Den Computer ziehen lassen.
pass_turn:
  read_back: Mich ziehen lassen.
set_level:
  read_back: Die Stufe ändern.
flip_board:
  read_back: Das Brett drehen.
say_turn:
  read_back: Sagen, wer am Zug ist.
read_pieces:
  read_back: Die Figuren vorlesen.
read_square:
  read_back: Sagen, was auf {square} steht.
read_rank:
  read_back: Eine Reihe vorlesen.
say_last_move:
  read_back: Den letzten Zug nennen.
read_moves:
  read_back: Die Züge vorlesen.
read_captures:
  read_back: Die geschlagenen Figuren nennen.
say_check:
  read_back: Sagen, wer im Schach steht.
say_setup:
  read_back: Farbe und Stufe nennen.
list_moves:
  read_back: Die möglichen Züge nennen.
list_takings:
  read_back: Sagen, was sich schlagen lässt.
switch_sides:
  read_back: Die Seiten tauschen.
set_clock:
  read_back: Die Uhr stellen.
pause_clock:
  read_back: Die Uhr anhalten.
start_clock:
  read_back: Die Uhr starten.
remove_clock:
  read_back: Ohne Uhr spielen.
save_game:
  read_back: Die Partie für später aufheben.
use_alphabet:
  read_back: Die Linien Anna, Bella und so weiter nennen.
use_letters:
  read_back: Die Linien mit Buchstaben nennen.
play_on:
  read_back: In dieser Partie weiterspielen.
reopen_game:
  read_back: Eine frühere Partie öffnen.
