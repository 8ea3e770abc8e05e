# The words of chess. Model-made. `en/words.yaml` explains the classes.
"says K": könig
"says Q": dame, königin
"says R": turm
"says B": läufer
"says N": springer, pferd
"says P": bauer, bauern
"says k": kurz, kurze, klein, kleine, königsflügel
"says q": lang, lange, groß, große, damenflügel
"says a": anton
"says b": berta
"says c": cäsar
"says d": dora
"says e": emil
"says f": friedrich
"says g": gustav
"says h": heinrich
"says 1": eins
"says 2": zwei, zwo
"says 3": drei
"says 4": vier
"says 5": fünf
"says 6": sechs
"says 7": sieben
"says 8": acht
"says >": nach, zu
"says <": von
"says @": auf
"says x": schlägt, schlage, schlag, nimmt, nimm, schlagen
"says w": mit
"says O": rochade, rochiere, rochieren, rochiert
"says =": wird, umwandlung, umwandeln
"says ^": vor, vorwärts
"says |": feld, felder
"says nothing": >-
  der, die, das, den, dem, mein, meine, meinen, meinem, ich, spiele, spiel, ziehe, zieh, zieht,
  geht, setze, bitte, und, zur, zum, einen, eine, jetzt, schach, matt, weiß, schwarz
move_intro: ich möchte, ich will, mein zug ist
request: kannst du, können sie
musing: >-
  was, wo, wer, wie, warum, wann, welche, welcher, wohin, soll, sollte, ist, sind, bin, kann, darf,
  wenn, vielleicht, lies, zeig
may_i: kann ich, darf ich
legal: erlaubt, möglich, legal
retraction: nein, ich meine, ich meinte, hoppla
goes: geht, zieht
onward: nach, schlägt
takes: schlägt
the_one: der, die, das, den
piece:
  pawn: bauer, bauern
  knight: springer, pferd
  bishop: läufer
  rook: turm, türme
  queen: dame
  king: könig
owner:
  mine: mein, meine, meinen, meiner
  yours: dein, deine, deinen, deiner, du
  white: weiß, weiße, weißen
  black: schwarz, schwarze, schwarzen
colour:
  white: weiß, white
  black: schwarz, black
player:
  user: ich, mich, als
  computer: du, computer
opponent:
  friend: freund, freundin, zwei spieler, zu zweit
  computer: rechner, gegen dich
level:
  beginner: anfänger
  easy: leicht, einfach
  medium: mittel
  hard: schwer
  expert: experte
way:
  harder: zu leicht, zu einfach, schwerer, stärker
  easier: zu schwer, leichter, einfacher, schwächer
outcome:
  won: gewonnen, gewonnene, sieg
  lost: verloren, verlorene, niederlage, aufgegeben
  drawn: remis, unentschieden
  unfinished: unbeendete, nicht beendet
lines:
  ranks: reihe, reihen
  files: linie, linien
file_word: linie
plus: plus, und, mit
each_side: für jeden, pro Seite, pro Spieler, je Seite
increment: zuschlag, inkrement, pro zug, je zug
speed:
  300+3: blitz, blitzschach
  900+10: schnellschach
