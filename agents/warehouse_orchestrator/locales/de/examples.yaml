# Model-made.
move_robot:
  - flieg die {robot} nach {direction}
  - lass den {robot} {metres} nach {direction} rollen
  - der {robot} gehört zur {zone}
  - manövriere den {robot} auf {x}, {z}
  - "{robot}, ab zur {zone} mit dir"
pick_up:
  - heb {item} auf
  - krall dir {item}
  - nimm die oberste Kiste von {stack}
  - sammle {item} ein
bring_item:
  - bring {item} zur {zone}
  - leg {item} auf {stack}
  - schaff {item} zur {zone}
  - "{item} gehört auf {stack}"
put_down:
  - leg es ab
  - werd die Ladung los
  - lad das hier ab
  - lass die Kiste los
scan:
  - scanne das Lager
  - mach einen Rundflug über die {zone}
  - mach Inventur mit der Drohne
describe:
  - wo ist {item}?
  - wo ist der {robot}?
  - was hält der {robot}?
  - was trägt der {robot}?
  - was liegt auf {stack}?
  - was ist an der {zone}?
  - Status
  - wie viele Kisten gibt es?
  - wer hat {item}?
  - wo sind die Roboter?
list_jobs:
  - was wartet noch?
  - was ist in der Warteschlange?
  - welche Aufträge sind offen?
  - wie viele Aufträge sind übrig?
  - was hat der {robot} noch zu tun?
list_free:
  - welche Roboter sind frei?
  - wer hat nichts zu tun?
finish_time:
  - wann ist alles fertig?
  - wie lange dauert es noch?
  - wann ist {jobs} erledigt?
  - wann kommt {item} an?
  - wann ist der {robot} frei?
do_first:
  - mach {jobs} zuerst
  - "{item} zuerst"
  - zieh {jobs} vor
  - "{jobs} hat Vorrang"
  - "{item} ist dringend"
cancel_job:
  - storniere {jobs}
  - "{jobs} abbrechen"
  - "{jobs} bitte löschen"
  - streich {jobs}, der Rest bleibt
  - "{item} brauchen wir nicht mehr"
  - nimm {item} aus der Warteschlange
clear_queue:
  - leere die Warteschlange
  - storniere alle Aufträge
  - streich die ganze Liste
rest_kept:
  - der Rest bleibt
  - lass die anderen, wie sie sind
picks.how:
  - lade eine Pickliste
stop_robots:
  - stopp
  - halte die Roboter an
  - alles anhalten
  - keine Bewegung mehr
resume:
  - weiter
  - mach weiter
  - fortsetzen
  - mach da weiter, wo du warst
undo:
  - rückgängig
  - nimm den letzten Auftrag zurück
  - mach die letzte Bewegung rückgängig
repeat_orders:
  - mach das noch einmal
  - wiederhole den letzten Auftrag
  - dasselbe nochmal
reset:
  - zurücksetzen
  - setz das Lager zurück
  - fang von vorne an
  - starte die Simulation neu
reset(default=true):
  - lade das Standardlayout
  - zurück zum Standardlager
help:
  - öffne das Lager
  - was können die Roboter
cannot.postpone:
  - mach Auftrag zwei zuletzt
  - tausche Auftrag drei und vier
cannot.turn:
  - dreh dich nach links
  - dreh den Rover um neunzig Grad
cannot.speed:
  - fahr schneller
  - mach die Drohne langsamer
cannot.camera:
  - mach ein Foto
  - zeig mir das Kamerabild
cannot.battery:
  - wie voll ist der Akku der Drohne
cannot.layout:
  - füge eine Drohne hinzu
  - lösche Kiste zwei
cannot.schedule:
  - schick den Rover in zehn Minuten los
  - scanne jede Stunde
topics:
  - ich will die Lagerroboter steuern
  - flieg die Drohne nach Osten
  - Rover drei Meter nach Westen
  - wo ist Kiste zwei?
  - bring Kiste eins zur Rampe
  - leg Kiste eins auf Stapel eins
none:
  - sing mir ein Lied
  - wo liegt Paris
  - mein Arm tut weh
