# Model-made. The grammar reads the moves; those here are what it is told apart by.
ask_for_move:
  - Springer nach f3
  - Bauer e4
  - Läufer schlägt auf c6
  - kurze Rochade
  - Dame schlägt
  - nimm den Turm
open_game:
  - lass uns Schach spielen
  - ich möchte eine Partie Schach spielen
  - Lust auf eine Partie? Ich nehme {side}
new_game:
  - neues Spiel
  - neue Partie als {side}
  - neues Spiel für zwei Spieler
  - ich spiele {side}
  - stell die Figuren neu auf
play_again:
  - Revanche
  - nochmal spielen
  - von vorne
take_back:
  - rückgängig
  - nimm den Zug zurück
  - Zug zurück
  - darf ich den Zug zurücknehmen?
resign:
  - ich gebe auf
  - aufgeben
  - du hast gewonnen, ich höre auf
  - genug, ich gebe auf
offer_draw:
  - Remis?
  - ich biete Remis an
  - unentschieden?
give_hint:
  - Tipp
  - gib mir einen Tipp
  - was soll ich ziehen?
  - was ist der beste Zug?
assess:
  - wer gewinnt?
  - wer steht besser?
  - wie stehe ich?
computer_move:
  - Computer zieht
  - zieh du für mich
pass_turn:
  - du bist dran
  - dein Zug
set_level:
  - Stufe {level}
  - stell die Stufe auf {level}
set_level(way=harder):
  - schwerer
  - spiel stärker
  - das ist zu leicht
set_level(way=easier):
  - leichter
  - spiel schwächer
  - das ist zu schwer
flip_board:
  - dreh das Brett um
  - Brett drehen
say_turn:
  - wer ist am Zug?
  - bin ich dran?
  - ist die Partie vorbei?
read_pieces:
  - lies die Stellung vor
  - wo ist mein {piece}?
  - wo stehen meine Figuren?
  - wo ist dein {piece}?
  - beschreibe das Brett
read_square:
  - was steht auf {square}?
  - ist {square} frei?
read_rank:
  - lies die Grundreihe vor
  - was steht auf Reihe {rank}?
say_last_move:
  - was war der letzte Zug?
  - was hast du gezogen?
read_moves:
  - lies die Züge vor
  - lies die letzten {count} Züge vor
read_captures:
  - was wurde geschlagen?
  - welche Figuren habe ich verloren?
say_check:
  - stehe ich im Schach?
  - ist das Schach?
say_setup:
  - welche Stufe ist das?
  - welche Farbe habe ich?
list_moves:
  - wohin kann mein {piece} ziehen?
  - welche Züge habe ich?
list_takings:
  - was kann ich schlagen?
  - kann ich etwas schlagen?
help:
  - wie sage ich einen Zug?
good_game:
  - gute Partie
  - schöner Zug
set_clock:
  - spielen wir mit Uhr
  - stell die Uhr auf {clock}
  - "{clock} für jeden"
  - zehn Minuten für jeden
  - Bedenkzeit {clock}
  - fünf Minuten mit drei Sekunden Zuschlag
say_time:
  - wie viel Zeit habe ich noch?
  - was zeigt die Uhr?
  - wie ist die Restzeit?
pause_clock:
  - halte die Uhr an
  - Pause
  - Uhr stoppen
start_clock:
  - starte die Uhr
  - lass die Uhr weiterlaufen
remove_clock:
  - ohne Uhr spielen
  - schalte die Uhr aus
save_game:
  - speichere die Partie
  - Partie exportieren
name_opening:
  - welche Eröffnung ist das?
  - wie heißt diese Variante?
review_game:
  - wo habe ich Fehler gemacht?
  - analysiere die Partie
  - warum habe ich verloren?
  - was war der Wendepunkt?
play_on:
  - weiterspielen
  - weiter ab Zug {number}
  - geh zurück zu Zug {number}
  - weiter ab Zug {number} als {side}
  - weiter ab Zug 3 als Schwarz
  - weiter ab Zug 12 als Weiß
  - spiel ab Zug 7 mit Schwarz weiter
  - noch einmal ab Zug 20 als Weiß
list_games:
  - zeig meine Partien
  - welche Partien habe ich gespielt?
reopen_game:
  - öffne meine letzte Partie
  - öffne Partie {number}
  - lade die vorige Partie
  - öffne die Partie, die ich {outcome} habe
switch_sides:
  - lass uns die Seiten tauschen
  - ich übernehme ab hier {side}
read_file:
  - lies die {file} Linie vor
  - was steht auf der Linie {file}?
read_lines:
  - lies das Brett Reihe für Reihe
  - lies die Stellung nach Linien vor
say_threats:
  - steht mein König sicher?
  - was drohst du?
  - hängt etwas?
  - ist mein {piece} angegriffen?
use_alphabet:
  - benutze das Blindenalphabet
  - sag Anna Bella Cäsar
  - nenne die Linien mit Namen
use_letters:
  - benutze normale Buchstaben
  - kein Blindenalphabet mehr
more_time:
  - gib mir noch zwei Minuten
  - ich brauche mehr Zeit auf der Uhr
say_time_control:
  - mit welcher Bedenkzeit spielen wir?
  - wie hoch ist der Zuschlag?
play_return_game:
  - Revanche mit vertauschten Farben
  - noch eine Partie, Farben getauscht
hurry:
  - zieh schneller
topics:
  - neue Schachpartie
  - Springer nach f3
  - Bauer nach e4
  - was ist eine Gabel im Schach?
none:
  - was ist eine Gabel?
  - wer ist Weltmeister?
  - gute Nacht
