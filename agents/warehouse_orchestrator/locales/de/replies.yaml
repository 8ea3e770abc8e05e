# Model-made translation.
help: 'Sagen Sie etwa: Flieg die Drohne nach Osten, oder bring Kiste eins zur Rampe. Sie können auch einen
  Bereich scannen, fragen, wo etwas ist, anhalten, zurücknehmen oder zurücksetzen.'
greeting: 'Bereit. Sagen Sie etwa: Flieg die Drohne nach Osten.'
no_order: 'Darin habe ich keinen Auftrag erkannt, also hat sich nichts bewegt. Sagen Sie etwa: Flieg die
  Drohne nach Osten.'
hint: Arm, Rover, Drohne. Norden, Süden, Osten, Westen. Kiste 1, aufheben, ablegen, bringen, scannen.
  Stapel 2
cannot:
  postpone: Ich kann Aufträge nicht zurückstellen oder tauschen. Nennen Sie den, der zuerst kommen soll, oder stornieren Sie einen.
  turn: Die Roboter drehen sich beim Fahren von selbst. Sagen Sie, wohin einer soll, etwa nach Norden.
  speed: Das Tempo der Roboter kann ich nicht ändern.
  camera: Die Roboter machen keine Bilder, aber die Drohne kann einen Bereich nach Kisten absuchen.
  battery: Die Roboter haben keinen Akku, der leer werden könnte.
  layout: Per Sprache kann ich nichts hinzufügen, entfernen oder umbenennen. Nutzen Sie Layout im Lager-Tab.
  schedule: Auf eine Uhrzeit oder Bedingung kann ich nicht warten. Geben Sie den Auftrag, wenn es so weit
    ist.
still: Nichts bewegt sich.
stopped: Angehalten.
is_at: '{robot} steht bei {spot}.'
resumed: Es geht weiter.
taken_back: Zurückgenommen.
all_taken_back: Alle {count} Aufträge davon sind zurückgenommen.
already_done: Das ist schon erledigt. Sagen Sie rückgängig, um es zurückzunehmen.
undoing: 'Rückgängig: {job}'
restored: Das Lager ist wieder wie zuvor.
was_reset: Das Lager ist zurückgesetzt.
loaded: Das neue Layout, {width} mal {depth}, ist geladen.
sentence: '{words}.'
for_now: 'Im Moment: {words}.'
when_done: 'Nach der Arbeit: {words}.'
aloft: '{spot}, in Höhe {height}'
item_at: '{item} bei {spot}'
finds:
  one: '{items}'
  other: '{count} Kisten: {items}'
no_finds: keine Kisten
making_way:
  one: Dafür weicht {robots} aus
  other: Dafür weichen {robots} aus
list:
  and: '{rest} und {last}'
  or: '{rest} oder {last}'
  more: '{count} weitere'
joint:
  same: '{first} und {then}'
  then: '{first}; {then}'
  aside: '{first}. {then}'
name:
  uav: die Drohne
  ugv: der Rover
  arm: der Arm
  dock: Rampe
  zone: Zone {name}
  another: ein anderer Roboter
  nothing: nichts
  blank: so
way:
  north: nach Norden
  south: nach Süden
  east: nach Osten
  west: nach Westen
  northeast: nach Nordosten
  northwest: nach Nordwesten
  southeast: nach Südosten
  southwest: nach Südwesten
  up: nach oben
  down: nach unten
  towards: dorthin, wo {thing} ist,
  into: zur {zone},
compass:
  north: Norden
  south: Süden
  east: Osten
  west: Westen
  northeast: Nordosten
  northwest: Nordwesten
  southeast: Südosten
  southwest: Südwesten
area:
  all: das Lager
  shelves: die Regale
  side: den {side}
  between: den Bereich von {one} bis {other}
  around: den Bereich um {spot}
  part: '{area}, soweit erreichbar,'
  that: Zone
does:
  uav: '{robot} fliegt {way} auf {spot}'
  ugv: '{robot} fährt {way} auf {spot}'
  arm: '{robot} fährt {way} auf {spot}'
  stays: '{robot} ist schon bei {spot}'
  pick: '{robot} hebt {item} auf'
  drop: '{robot} legt {item} bei {spot} ab'
  drop_in: '{robot} legt {item} bei {spot} ab, an der {zone}'
  unstack: '{robot} nimmt {item} von {stack}'
  stack: '{robot} legt {item} auf {stack}'
  start_stack: '{robot} legt {item} auf {stack}, einen neuen Stapel bei {spot}'
  hand: '{robot} reicht die Last weiter, {taker} übernimmt'
  scan: '{robot} scannt {area} und findet {finds}'
is:
  uav: '{robot} ist bei {spot}, in Höhe {height}'
  ugv: '{robot} ist bei {spot} und trägt {load}'
  arm: '{robot} ist bei {spot} und hält {load}'
  stack:
    one: '{stack}, bei {spot}, hat {count} Kiste: {items}'
    other: '{stack}, bei {spot}, hat {count} Kisten, von oben nach unten: {items}'
  empty: '{stack}, bei {spot}, ist leer'
  zone: '{zone}, um {spot}; dort: {things}'
  held: '{item} ist bei {spot}, und {holder} hält die Last'
  stacked: '{item} liegt auf {holder}, bei {spot}'
  loose: '{item} liegt bei {spot} am Boden'
  in_zone: '{item} liegt bei {spot} am Boden, an der {zone}'
  stock:
    one: 'es gibt {count} Kiste: {items}'
    other: 'es gibt {count} Kisten: {items}'
  no_stock: es gibt keine Kisten
which:
  robot: 'Welcher Roboter: {choices}?'
  item: 'Welche Kiste: {choices}?'
  stack: 'Welcher Stapel: {choices}?'
  place: Wohin soll {thing}?
  again: Was meinten Sie?
undoing_all: '{count} Aufträge rückgängig.'
done_in: Fertig in {time}.
under_way: 'Läuft schon: {job}.'
goes_first: 'Vorgezogen: {job}.'
first_on_resuming: 'Zuerst, sobald es weitergeht: {job}.'
but_after:
  one: Auftrag {jobs} muss davor kommen.
  other: Die Aufträge {jobs} müssen davor kommen.
cancelled: 'Storniert: {job}.'
putting_back: '{item} kommt zurück an den alten Platz.'
rest_stay:
  one: Der andere Auftrag bleibt.
  other: Die anderen {count} bleiben.
cleared:
  one: '{count} Auftrag ist storniert.'
  other: '{count} Aufträge sind storniert.'
held:
  one: 'Auftrag {jobs} kann nicht weiter und ist gestoppt: {reason}'
  other: 'Die Aufträge {jobs} können nicht weiter und sind gestoppt: {reason}'
rest_kept: In Ordnung.
queue_restored: Die Warteschlange ist wieder wie zuvor.
too_late: Diese Aufträge haben alle begonnen, ihre Reihenfolge bleibt.
time:
  seconds:
    one: '{count} Sekunde'
    other: '{count} Sekunden'
  minutes: etwa {count} Minuten
job:
  one: Auftrag {number}, {what}
  several: Aufträge {numbers}
  another: ein anderer
  move: '{thing}, Ziel {place}'
  scan: '{thing} scannt'
  undo: Rücknahme von Auftrag {number}
queue:
  empty: Kein Auftrag läuft oder wartet.
  running:
    one: 'Es läuft: {jobs}.'
    other: '{count} laufen: {jobs}.'
  waiting:
    one: 'Es wartet: {jobs}.'
    other: '{count} warten: {jobs}.'
  stopped:
    one: 'Gestoppt: {jobs}.'
    other: '{count} gestoppt: {jobs}.'
  ends: Alles ist in {time} fertig.
  given_to: 'Zuständig: {robots}.'
  free: 'Ohne Auftrag: {robots}.'
  none_free: Jeder Roboter hat einen Auftrag.
  rest_ends: Der Rest ist in {time} fertig.
  held:
    one: '{count} Auftrag ist gestoppt, bis Sie weiter sagen.'
    other: '{count} Aufträge sind gestoppt, bis Sie weiter sagen.'
forecast:
  due: '{job}: fertig in {time}.'
  stopped: '{job}: gestoppt, bis Sie weiter sagen.'
  done: '{job}: schon erledigt.'
  dropped: '{job}: abgesagt.'
planner:
  busy: Gerade werden mehrere lange Pläne berechnet. Versuchen Sie es gleich noch einmal.
  overtaken: Das Lager hat sich während der Planung geändert, also wurde das nicht ausgeführt. Versuchen Sie es noch einmal.
picks:
  how: Wählen Sie Pickliste im Lager-Tab, mit einer CSV-Datei mit den Spalten Artikel und Ziel.
  started:
    one: '{count} Auftrag ist eingereiht und in {time} fertig.'
    other: '{count} Aufträge sind eingereiht und in {time} fertig.'
  skipped:
    one: Zeile {lines} ist ausgelassen.
    other: Die Zeilen {lines} sind ausgelassen.
refused:
  which_job: 'Welcher Auftrag: {choices}?'
  no_jobs: Kein Auftrag läuft oder wartet.
  no_such_job: Kein solcher Auftrag läuft oder wartet.
  no_job: Es gibt keinen Auftrag {number}.
  job_over: Auftrag {number} ist nicht mehr in der Warteschlange.
  follows: er muss auf Auftrag {number} folgen.
  cannot_be_first: 'Die Reihenfolge bleibt, denn Auftrag {number} ginge sonst nicht: {why}'
  cannot_undo: 'Das lässt sich jetzt nicht zurücknehmen: {why}'
  not_on_top: '{item} liegt nicht oben auf {stack}.'
  picks:
    no_destinations: Die Pickliste braucht eine Spalte „Ziel“ oder die Spalten x und z.
    no_rows: Die Pickliste hat unter der Kopfzeile keine Zeilen.
    bad:
      one: 'Nichts wurde eingereiht. Zeile {lines} geht nicht: {why}'
      other: 'Nichts wurde eingereiht. Die Zeilen {lines} gehen nicht. Die erste: {why}'
    cells: Sie hat mehr Zellen als die Kopfzeile. Setzen Sie eine Position wie "10, 5" in Anführungszeichen.
    no_item: Sie nennt keinen Artikel.
    no_destination: Sie nennt kein Ziel.
    two_destinations: Sie hat zwei Ziele. Behalten Sie eines.
    twice: '{item} steht schon in Zeile {line}.'
    quantity: Die Menge ist {quantity}, aber jeden Artikel gibt es nur einmal.
    place: '{name} ist keine Zone, kein Stapel und keine Position. Es gibt {known}.'
    priority: Die Priorität {name} ist weder eine Zahl noch hoch, normal oder niedrig.
  map:
    heading: Eine Karte beginnt mit den Zeilen type, height, width und map. Höhe und Breite sind ganze Zahlen.
    letter: Zeile {line} der Karte enthält {letter}. Boden ist . G S, und Wände sind @ O T W.
    width: Zeile {line} der Karte hat {cells} Felder, die Breite ist aber {width}.
    height: Die Karte hat {rows} Reihen, die Höhe ist aber {height}.
    too_large: Die Karte hat {width} mal {height} Felder; die Grenze sind {most} Felder und {side} je Seite.
    too_intricate: Die Wände der Karte ergeben {count} Regale; die Grenze ist {most}.
    no_room: 'Die Karte hat dafür keinen Platz. Rover: {rovers}. Kisten: {items}.'
  all: '{reason} Keiner dieser Aufträge wurde ausgeführt.'
  too_many_orders: Das ist zu viel auf einmal; höchstens {most} Aufträge.
  queue: Die Warteschlange fasst höchstens {most} Aufträge. Warten Sie ab, oder stornieren Sie welche.
  no_order: Es gibt noch keinen Auftrag.
  nothing_to_undo: Es gibt nichts zurückzunehmen.
  nothing_to_resume: Nichts wartet darauf, weiterzugehen.
  nothing_to_drop: 'Es gibt nichts abzulegen: Heben Sie erst eine Kiste auf.'
  stranger: Ich kenne keinen Roboter, keine Kiste und keinen Ort „{name}“, also hat sich nichts bewegt.
  how_far: Sagen Sie, wie weit, etwa zwei Meter nach Norden.
  which_way: Sagen Sie auch die Richtung, etwa Norden.
  relative: Sagen Sie Norden, Süden, Osten oder Westen, denn die Roboter schauen in verschiedene Richtungen.
  direction: '{name} ist keine Richtung. Es gibt north, south, east und west.'
  one_number: 'Ich habe nur eine Zahl gehört. Sagen Sie es so: x 10, z 20.'
  which_spot: 'Das kann {choices} sein. Sagen Sie es so: x 10, z 20.'
  shelf: Die Roboter reichen nicht in die Regale. Nennen Sie einen Stapel, eine Zone oder eine Position.
  one_at_a_time: Ein Roboter nimmt nur eine Kiste. Nennen Sie eine, oder sagen Sie, wohin alle sollen.
  none_to_move: Es gibt keine Kisten, die dorthin müssten.
  none_loose: Am Boden liegt keine Kiste für einen Rover.
  none_there: Dort liegt keine Kiste.
  several_there: Dort liegen mehrere Kisten; nennen Sie eine.
  not_stacked: '{item} liegt auf keinem Stapel. Beginnen Sie damit erst einen neuen.'
  not_finite: Eine Position muss aus endlichen Zahlen bestehen.
  bounds: '{spot} liegt außerhalb: x reicht von 0 bis {width}, z von 0 bis {depth}.'
  height: 'Höhe {height} liegt außerhalb: y reicht von 0 bis {most}.'
  grounded: '{robot} bleibt am Boden, die Höhe muss also 0 sein.'
  blocked: '{spot} ist durch {other} versperrt.'
  collision: '{robot} und {other} würden bei {spot} zusammenstoßen: Roboter halten {gap} Abstand.'
  unreachable: '{robot} erreicht das Ziel nicht ({place}): Es gibt keinen Weg.'
  in_the_way: '{robot} erreicht das Ziel nicht ({place}), weil {other} im Weg ist.'
  towards_itself: '{robot} kann nicht auf sich selbst zufahren.'
  cannot_carry: Die Drohne kann nichts tragen.
  already_on: '{item} liegt schon auf {stack}.'
  already_in: '{item} ist schon an der {zone}.'
  already_has: '{robot} hat {item} schon.'
  under: '{item} liegt auf {stack} unter {others}.'
  stacked: '{item} liegt auf {stack}, wo nur der Arm hinreicht.'
  not_on: '{item} liegt nicht auf {stack}.'
  held: '{robot} hält {item} schon.'
  taken: '{item} würde bei {spot} an {other} stoßen.'
  empty: '{stack} ist leer.'
  too_high: '{stack} würde zu hoch: Das Dach ist bei {height}.'
  no_room: An der {zone} ist kein Platz.
  no_room_for_stack: Wo {robot} steht, ist kein Platz für einen neuen Stapel.
  too_many_stacks: Es gibt schon {most} Stapel, mehr geht nicht.
  stack_name: Ein Stapelname braucht einen Buchstaben oder eine Ziffer, und höchstens {most}.
  name_taken: Etwas, das kein Stapel ist, heißt schon {name}.
  loaded:
    ugv: '{robot} trägt schon {item}.'
    arm: '{robot} hält schon {item}.'
  without:
    ugv: '{robot} trägt {item} nicht.'
    arm: '{robot} hält {item} nicht.'
  only:
    uav: '{robot} kann das nicht: Nur die Drohne scannt.'
    ugv: '{robot} kann das nicht: Kisten am Boden bewegt nur der Rover.'
    arm: '{robot} kann das nicht: An Stapeln arbeitet nur der Arm.'
  unknown:
    robot: Kein Roboter heißt {name}. Wählen Sie {known}.
    action: Keine Aktion heißt {name}. Wählen Sie {known}.
    item: Keine Kiste heißt {name}. Es gibt {known}.
    stack: Kein Stapel heißt {name}. Es gibt {known}.
    zone: Keine Zone heißt {name}. Es gibt {known}.
  none:
    uav: Dieses Lager hat keine Drohne.
    ugv: Dieses Lager hat keinen Rover.
    arm: Dieses Lager hat keinen Arm.
    item: Dieses Lager hat keine Kisten.
    stack: Dieses Lager hat keine Stapel.
    zone: Dieses Lager hat keine Zonen.
    shelf: Dieses Lager hat keine Regale.
  needs:
    target: Die Aktion {action} braucht x und z oder eine direction.
    spot: Die Aktion {action} braucht x und z.
    item: Die Aktion {action} braucht eine item_id.
    stack: Die Aktion {action} braucht eine stack_id.
  layout:
    not_text: Das Layout ist keine Textdatei. Speichern Sie es als UTF-8.
    not_json: 'Das Layout ist kein gültiges JSON: {cause} (Zeile {line}, Spalte {column}).'
    too_deep: Das Layout ist zu tief verschachtelt oder enthält eine endlose Zahl.
    no_object: Ein Layout ist ein JSON-Objekt mit size, shelves, zones, robots und items.
    invalid: Das Layout ist nicht verwendbar. {problems}
    twice: Das Layout nennt {name} zweimal in einem Objekt.
    area: Die Fläche beträgt {area}; erlaubt sind {most}.
    unprintable: Der Name {name} enthält ein nicht darstellbares Zeichen.
    twins: Zwei Dinge im Layout heißen {name}.
    nowhere: '{name} braucht eine position oder die stack_id eines Stapels.'
    astray: '{name} liegt auf {stack}, aber nicht bei {spot}, wo dieser steht.'
    overhang: '{name} ragt aus dem Lager.'
    outside: '{name} liegt außerhalb des Lagers.'
    aloft: '{name} muss am Boden stehen, bei y 0. Eine Position ist [x, y, z].'
    shelved: '{name} steht in {shelf} oder weniger als {gap} davon entfernt.'
    close: '{one} und {other} haben weniger als {gap} Abstand.'
    overlap: '{one} und {other} überlappen bei {spot}.'
move_robot:
  read_back: "Bewegen: {robot} {direction} {metres} {zone} {x} {z}."
pick_up:
  read_back: "Aufheben: {item} {stack}."
bring_item:
  read_back: "Bringen: {item} zu {stack} {zone} {x} {z}."
put_down:
  read_back: "Die Last ablegen {zone}."
scan:
  read_back: "Scannen {zone}."
describe:
  read_back: "Den Stand nennen."
repeat_orders:
  read_back: "Den letzten Auftrag wiederholen."
stop_robots:
  read_back: "Die Roboter anhalten."
resume:
  read_back: "Das Angehaltene fortsetzen."
undo:
  read_back: "Den letzten Auftrag zurücknehmen."
reset:
  read_back: "Das Lager zurücksetzen."
do_first:
  jobs: Welcher Auftrag soll zuerst kommen?
  read_back: 'Diesen Auftrag vorziehen: {jobs} {item} {robot} {zone}.'
cancel_job:
  jobs: Welchen Auftrag soll ich stornieren?
  read_back: 'Diesen Auftrag stornieren: {jobs} {item} {robot} {zone}.'
clear_queue:
  read_back: Alle Aufträge stornieren.
list_jobs:
  read_back: Sagen, was wartet.
finish_time:
  read_back: Sagen, wann es fertig ist.
