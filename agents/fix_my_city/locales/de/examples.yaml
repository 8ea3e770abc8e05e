# Model-made.
note_details(issue_type=pothole):
  - In der {area} in {city} ist ein großes Schlagloch
  - die Straße ist voller Löcher
  - der Asphalt ist aufgebrochen
  - ein tiefes Loch in der Fahrbahn hat meinen Reifen beschädigt
  - ich möchte ein Schlagloch melden
note_details(issue_type=garbage):
  - die Mülltonnen wurden nicht geleert
  - jemand hat Sperrmüll in der {area} abgeladen
  - überall liegt Abfall herum
  - der Mülleimer quillt über und stinkt
  - auf dem Gehweg liegt eine alte Matratze
note_details(issue_type=streetlight):
  - die Straßenlaterne vor meinem Haus ist kaputt
  - die Laterne flackert seit {day}
  - die Beleuchtung in der {area} ist ausgefallen
  - nachts ist die ganze Straße dunkel
note_details(issue_type=water):
  - ein Wasserrohr ist geplatzt
  - der Gully ist verstopft und die Straße steht unter Wasser
  - wir haben seit {day} kein Wasser
  - aus dem Kanal läuft Abwasser
note_details(issue_type=noise):
  - die Nachbarn spielen nachts laute Musik
  - die Baustelle macht furchtbaren Lärm
  - Ruhestörung in der {area}
  - ein Hund bellt die ganze Nacht
note_details(issue_type=other):
  - an der Wand sind Graffiti
  - ein Baum ist auf den Gehweg gestürzt
  - die Ampel ist ausgefallen
  - ein Auto steht seit Wochen verlassen da
  - die Schaukel auf dem Spielplatz ist kaputt
start_report:
  - ich möchte etwas melden
  - ich will mich beschweren
  - neue Meldung
correct_details:
  - nein, in der {area}
  - die Stadt ist {city}
  - es war {day} um {time}
  - meine Nummer ist {contact}
  - nicht dort, sondern in {city}
  - es geht um {issue_type}
ask_again(detail=city):
  - die Stadt stimmt nicht
ask_again(detail=area):
  - die Straße ist falsch
ask_again(detail=incident_date):
  - das Datum ist falsch
ask_again(detail=incident_time):
  - die Uhrzeit stimmt nicht
remove_contact:
  - lösch meine Telefonnummer
  - ich möchte anonym bleiben
review_report:
  - lies mir die Meldung vor
  - was hast du bisher?
file_report:
  - reich sie ein
  - bitte einreichen
  - schick die Meldung ab
  - trotzdem einreichen
add_voice:
  - ich schließe mich an
  - füge mich der anderen Meldung hinzu
cancel_report:
  - verwirf die Meldung
  - ich will es doch nicht melden
check_status:
  - wie ist der Stand meiner Meldung?
  - gibt es Neuigkeiten zu meiner Beschwerde?
  - wie ist der Status von {reference}?
  - wann wird das repariert?
  - ist die Meldung schon raus?
  - haben Sie das bereits eingereicht?
  - ist meine Meldung angekommen?
  - wurde sie schon übermittelt?
  - hat sich schon jemand darum gekümmert?
list_reports:
  - zeig mir meine Meldungen
  - was habe ich alles gemeldet?
add_comment:
  - Kommentar hinzufügen
  - "füge einen Kommentar hinzu: {words}"
  - richte ihnen aus, dass {words}
reopen_report:
  - wieder öffnen
  - öffne meine Meldung wieder
dispute_fix:
  - das ist gar nicht behoben
  - das gemeldete Problem ist immer noch da
who_sees_it:
  - wer kann meine Meldung sehen?
what_happens_next:
  - was passiert danach?
request_call:
  - einen Mitarbeiter, bitte
  - ich möchte mit einem Menschen sprechen
  - bitte rufen Sie mich zurück
  - verbinden Sie mich mit jemandem
send_updates:
  - informieren Sie mich per E-Mail
  - halten Sie mich auf dem Laufenden
  - schicken Sie Neuigkeiten an {email}
stop_updates:
  - keine E-Mails mehr
  - Benachrichtigungen abbestellen
answer_question:
  - wann hat das Bürgeramt geöffnet?
  - an welchem Tag kommt die Müllabfuhr?
  - wo bekomme ich einen Parkausweis?
