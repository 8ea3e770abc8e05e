# Model-made.
help: Ich kann ein Problem in Ihrer Stadt melden oder nach einer Ihrer Meldungen sehen.
greeting: Guten Tag. Ich kann ein Problem in Ihrer Stadt melden oder nach einer Ihrer Meldungen sehen.
cannot: Dabei kann ich nicht helfen. Ich kann ein Problem in Ihrer Stadt melden oder nach einer Ihrer Meldungen sehen.
not_understood: Das habe ich leider nicht verstanden.
emergency: Wenn jemand in Gefahr ist, halten Sie Abstand und rufen Sie sofort die {number} an. Ich kann keine Hilfe schicken.
needed: Ohne diese Angabe kann ich die Meldung nicht einreichen, aber ungefähr genügt.
what_i_need: Ich muss wissen, was das Problem ist, wo es ist und wann Sie es ungefähr bemerkt haben. Kontakt und Foto sind freiwillig.
how_to_attach: Mit den Schaltflächen unter Ihrer Meldung können Sie ein Foto oder Ihren Standort hinzufügen.
who_sees_it: Wer die Nummer kennt, sieht Art, Ort, Status und öffentliche Hinweise. Ihre Worte, Ihr Foto und Ihren Kontakt sehen nur Sie und die Stadt.
not_yours: Das kann nur, wer die Meldung eingereicht oder sich ihr angeschlossen hat.
own_types: Die Stadt nimmt auch Meldungen zu {names} an.
next_steps: Eine eingereichte Meldung geht an das zuständige Amt. Wie lange es dauert, weiß ich nicht, aber Sie können mich jederzeit nach dem Status fragen.
how_to_follow_up: Sie können nach dem Status fragen oder „Kommentar hinzufügen“ oder „wieder öffnen“ sagen.
how_to_correct: Die Meldung ist eingereicht. Nennen Sie mir die richtige Angabe, dann gebe ich sie weiter.
only_staff: Den Status kann nur die Stadt ändern. Sie können Ihre Meldung kommentieren oder wieder öffnen, wenn das Problem noch besteht.
read_me_the_reference: Bitte nennen Sie mir die achtstellige Nummer.
ask:
  anything: Was möchten Sie melden?
  description: Was ist das Problem?
  issue_type: Geht es um ein Schlagloch, Müll, eine Straßenlaterne, Wasser, Lärm oder etwas anderes?
  city: In welcher Stadt ist das?
  area: In welcher Straße oder Gegend?
  incident_date: An welchem Tag haben Sie es bemerkt?
  incident_time: Um wie viel Uhr ungefähr?
  user_contact: Unter welcher Telefonnummer oder E-Mail-Adresse erreicht man Sie?
  confirm: Soll ich sie einreichen?
  change: Ich habe sie nicht eingereicht. Was soll ich ändern? Sie können auch abbrechen.
  change_or_join: Ich habe sie nicht eingereicht. Sie können sie ändern, sich der anderen anschließen oder abbrechen.
  report: Welche Meldung meinen Sie? Beschreiben Sie sie oder nennen Sie die Nummer.
  words: Was möchten Sie ergänzen?
  'yes': Soll ich sie wieder öffnen?
  email: Welche E-Mail-Adresse soll ich verwenden?
problem:
  pothole: Schlagloch
  garbage: Müll
  streetlight: defekte Straßenlaterne
  water: Wasserproblem
  noise: Lärm
  other: Problem
subject:
  at: '{what}, {place}'
  in: '{what} in {place}'
  near: '{what} {place}'
day:
  today: heute, am {day}
  yesterday: gestern, am {day}
  weekday: am {day:weekday}, dem {day}
  dated: am {day:long}
time:
  at: um {time} Uhr
  about: gegen {time}
  morning: am Morgen
  afternoon: am Nachmittag
  evening: am Abend
  night: in der Nacht
  all_day: den ganzen Tag
read_back:
  dated: 'Das ist Ihre Meldung: {subject}, bemerkt {when}.'
  undated: 'Das ist Ihre Meldung: {subject}.'
  quote: 'Sie sagten: „{words}“.'
  contact: Ihr Kontakt ist {contact}.
duplicate:
  own: Sie haben dieses Problem dort schon gemeldet, und es ist {status}. Sie können „ich schließe mich an“ sagen oder trotzdem einreichen.
  another: Jemand hat dieses Problem dort schon gemeldet, und es ist {status}. Sie können „ich schließe mich an“ sagen oder trotzdem einreichen.
  none: Ich habe keine frühere Meldung gefunden, der Sie sich anschließen könnten.
  gone: Die andere Meldung ist seit eben {status}.
  joined: Sie sind dieser Meldung jetzt angeschlossen. Die Nummer ist {reference}.
  added_to_own: Ich habe das zu Ihrer früheren Meldung hinzugefügt. Die Nummer ist {reference}.
note_details.read_back: "Das hier melden: “{problem}”."
got_it: 'Verstanden: {subject}.'
so_far: 'Bisher habe ich: {subject}.'
added: Ich habe das in die Beschreibung aufgenommen.
noted_contact: Ich habe Ihren Kontakt notiert.
no_contact: Die Meldung enthält keinen Kontakt.
will_wait: 'Danach melden wir: {subject}.'
too_many_waiting: Es warten zu viele Probleme. Schließen wir erst dieses ab.
now_the_next: 'Nun zum nächsten: {subject}.'
filed: Ihre Meldung ist eingereicht. Die Nummer ist {reference}.
already_filed: Ihre letzte Meldung ist schon eingereicht. Die Nummer ist {reference}.
nothing_filed: Es ist noch nichts eingereicht.
not_filed_yet: Die Meldung, an der wir arbeiten, ist noch nicht eingereicht.
no_draft: Es ist keine Meldung in Arbeit.
stays_filed: Es ist keine Meldung in Arbeit. Die eingereichte bleibt bestehen, aber Sie können sie kommentieren.
dropped_draft: Ich habe die Meldung verworfen. Nichts wurde eingereicht. Mit „rückgängig“ holen Sie sie zurück.
restored: Sie ist wieder da.
say_what_to_change: Es gibt nichts zurückzuholen. Sagen Sie einfach die richtige Angabe.
left_as_it_is: In Ordnung, ich lasse es, wie es ist.
passed_on: 'Die Meldung ist schon eingereicht, daher habe ich Ihre Korrektur weitergegeben: {details}.'
status:
  open: offen
  in_progress: in Bearbeitung
  resolved: behoben
  closed: geschlossen
report:
  standing: 'Die Meldung „{subject}“ ist eingereicht, und ihr Status ist: {status}.'
  merged: Sie wurde mit einer anderen Meldung zum selben Problem zusammengeführt.
  note: 'Die Stadt schreibt: „{note}“.'
  reference: Die Nummer ist {reference}.
  may_reopen: Wenn es nicht behoben ist, sagen Sie „wieder öffnen“.
as_for_earlier: 'Zu einer früheren: {words}'
which_report: 'Welche Meldung meinen Sie: {subjects:or}?'
no_such_report: Eine solche Meldung von Ihnen habe ich nicht gefunden. Wenn Sie die Nummer haben, nennen Sie sie mir.
no_such_reference: Zur Nummer {reference} habe ich keine Meldung gefunden.
bad_reference: Diese Nummer ist nicht gültig. Bitte nennen Sie die acht Ziffern noch einmal.
list:
  none: Sie haben keine Meldungen eingereicht.
  count:
    one: Sie haben {count} Meldung.
    other: Sie haben {count} Meldungen.
  latest: Das sind die letzten {count}.
  line: '{subject}: {status}, Nummer {reference}.'
comment:
  what: Was möchten Sie zur Meldung „{subject}“ ergänzen?
  added: Ich habe Ihren Kommentar zur Meldung „{subject}“ hinzugefügt.
reopen:
  offer: Ihre Meldung „{subject}“ gilt als {status}. Soll ich sie wieder öffnen?
  done: Ich habe Ihre Meldung „{subject}“ wieder geöffnet. Die Nummer ist {reference}.
  still_open: Ihre Meldung „{subject}“ ist noch {status}. Sie können sie kommentieren.
hint:
  places: Schlagloch, Müll, Straßenlaterne. Berlin, Hamburg, München, Köln.
  incident_date: An welchem Tag? Heute, gestern, letzten Montag, vor zwei Tagen.
  incident_time: Um wie viel Uhr? Am Morgen, gegen 18 Uhr, ich weiß es nicht.
  confirm: Soll ich sie einreichen? Ja oder nein?
  user_contact: Meine Telefonnummer oder E-Mail-Adresse.
  duplicate: Ich schließe mich an, oder trotzdem einreichen.
  filed: Status, Kommentar, wieder öffnen.
answer:
  unknown: Das weiß ich nicht.
  nearest: "Die ähnlichste Frage, auf die ich eine Antwort habe, lautet: „{question}“"
  office: Sie erreichen das Amt unter {contact}.
call:
  offer: Sagen Sie „einen Mitarbeiter, bitte“, dann bitte ich um einen Rückruf für Sie.
  which_number: Ich kann um einen Rückruf für Sie bitten. Wie ist Ihre Nummer?
  requested: Ich habe hinterlegt, dass man sich unter {contact} bei Ihnen melden soll. Wann, kann ich nicht sagen.
mail:
  none: Diese Stelle verschickt keine E-Mails oder SMS an Bürger.
  offer: Wenn Sie Nachricht möchten, sagen Sie „informieren Sie mich per E-Mail“.
  once_filed: Sobald sie eingereicht ist, schreibe ich an {email}.
  open_link: Ich schicke einen Link an {email}. Öffnen Sie ihn, dann erhalten Sie Neuigkeiten.
  will_hear: Neuigkeiten zur Meldung gehen an {email}.
  too_many: Es wurden zu viele E-Mails angefordert, deshalb habe ich keine verschickt. Fragen Sie morgen wieder.
  stopped: Sie erhalten keine E-Mails mehr zu Ihren Meldungen.
  stopped_one: Sie erhalten keine E-Mails mehr zu dieser Meldung.
  subject: "Meldung {reference}: {status}"
  track: "Hier können Sie die Meldung verfolgen:"
  stop: "Mit diesem Link bestellen Sie diese E-Mails ab:"
  confirm_title: Bestätigen Sie, dass Sie Neuigkeiten zu einer Meldung möchten
  asked: Jemand hat die Beschwerdestelle der Stadt gebeten, Neuigkeiten zu einer Meldung an diese Adresse zu schicken. Wenn Sie das waren, öffnen Sie innerhalb von sieben Tagen diesen Link. Wenn nicht, tun Sie nichts; dann werden keine verschickt.
  stop_title: E-Mails zu dieser Meldung abbestellen?
  expired: Dieser Link ist abgelaufen, oder die E-Mails sind schon abbestellt.
  button.confirm: Bestätigen
  button.stop: E-Mails abbestellen
