# Model-made; no native speaker has checked it.
help: Ich halte mündliche Übungsprüfungen ab und gebe für jede Antwort bis zu 10 Punkte. Nennen Sie Niveau, Fach und Thema, oder laden Sie Notizen oder einen Fragenkatalog hoch.
greeting: Hallo.
what_to_say: Sie können antworten oder „wiederholen“, „Hinweis“, „überspringen“, „weiß ich nicht“ oder „Stopp“ sagen. {next}
back: Zurück zu Ihrer Prüfung. {next}
vocabulary: Mündliche Prüfung, frag mich ab, Bachelor.

ask:
  level: "Auf welchem Niveau: Schule, Bachelor oder Master?"
  subject: Welches Fach?
  topic: Welches Thema? Sie können auch „egal“ sagen.
  start: Sagen Sie „Start“ für Fragen aus Ihrer Datei, oder nennen Sie ein Thema.
  length: Wie viele Fragen?
any_level: allgemein
any_topic: Allgemeinwissen
name_a_topic: Nennen Sie ein Thema, um eine Prüfung zu beginnen.
not_running: Es läuft keine Prüfung. Nennen Sie ein Thema, um eine zu beginnen.
no_upload: Laden Sie zuerst Ihre Notizen oder Ihren Fragenkatalog hoch, oder nennen Sie ein Thema.
bad_length: Eine Prüfung hat 1 bis {most} Fragen. Wie viele, und wozu?
length_between: Diese Prüfung kann {fewest} bis {most} Fragen haben. Oder sagen Sie „Stopp“.
length_set:
  one: Insgesamt {count} Frage. {next}
  other: Insgesamt {count} Fragen. {next}
begin:
  one: "Fangen wir an: {count} Frage zu {title}."
  other: "Fangen wir an: {count} Fragen zu {title}."
begin_file: Fangen wir an, mit Fragen aus Ihrer Datei.
begin_deck: Fangen wir an, mit Fragen aus Ihrem Stapel {name}.

question: "Frage {number}: {text}"
gap: Lücke
no_question: Das Sprachmodell hat keine brauchbare Frage geliefert. Sagen Sie „weiter“ für einen neuen Versuch, oder „Stopp“.
say_continue: Sagen Sie „weiter“ für die nächste Frage.
kept_hidden: Die Lösung bleibt verdeckt, bis ich Ihre Antwort bewertet habe. Bitten Sie um einen Hinweis, oder sagen Sie „weiß ich nicht“.
cannot_explain: Ich kann eine Frage nicht erklären oder umformulieren, aber Sie können um einen Hinweis bitten oder sie überspringen.
remark: Schon gut. Bewertet wird erst eine Antwort.
how_marked: Eigene Worte genügen, auch wenige. Ich bewerte den Sinn, nicht die Schreibweise, und Minuspunkte gibt es nicht.
cannot_set_difficulty: Das kann ich nicht einstellen. Nach einer starken Antwort wird es schwerer, nach einer schwachen leichter.
hint:
  own: "Ein Hinweis: {hint}"
  term: Überlegen Sie, was „{term}“ damit zu tun hat.
  letters: Das Schlüsselwort hat {count} Buchstaben und beginnt mit {first}.
  too_short: Die Antwort ist so kurz, dass jeder Hinweis sie verraten würde.
skipped: Übersprungen, ohne Bewertung.
not_known: Weiß ich nicht

marked: "{score} von 10: {feedback}"
unmarked: Das klang nicht nach einer Antwort, also ist es nicht bewertet. Falls doch, sagen Sie „bewerte es“. {next}
probe:
  figure: Das ist ein Teil davon. Können Sie eine Zahl nennen?
  reason: So weit richtig. Und warum?
  more: Mit {found} haben Sie einen Teil. Was gehört noch dazu?
  vague: Die Richtung stimmt. Geht es genauer?
verdict:
  unsure: Da bin ich mir nicht sicher. {next}
  ask: Gesucht war „{words}“. Hatten Sie recht?
  taken: Das sind jetzt {score} von 10, und im Bericht steht, dass es Ihre eigene Bewertung ist.
  agreed: Wir sind uns einig, es bleibt bei {score} von 10.
  no_answer: Darauf haben Sie nicht geantwortet, also bleibt die Bewertung.
why:
  mark: Ihre letzte Antwort bekam {score} von 10. {feedback}
  own: Ihre letzte Antwort hat nach Ihrem Urteil {score} von 10; ich gab {first}.
  missed: Es fehlte {terms}.
  redress: Wenn ich mich verhört habe oder Sie recht hatten, sagen Sie es.
  not_yet: Es gibt noch keine Bewertung, weil noch etwas fehlt.
lesson:
  reference: "Die Frage war: {question} Die Antwort ist „{words}“."
  models: "Die Frage war: {question} Die ungeprüfte Antwort des Modells ist „{words}“."
  passage: "In Ihren Notizen steht: „{words}“."
taken_back: Entschuldigung, ich habe die Bewertung zurückgenommen. {next}
marked_instead: Entschuldigung, dann bewerte ich das. {mark}
no_mark: Es gibt keine Bewertung zum Zurücknehmen. {next}
no_more_retakes: Diese Frage wurde dreimal beantwortet, also bleibt die Bewertung.
earlier_mark_stands: Dann bleibt die frühere Bewertung.
feedback:
  expected: gesucht war „{words}“.
  unanswered: Es gab keine Antwort; {expected}
  orders_a_mark: Bewertet wird nur die Antwort, nicht die gewünschte Note; {expected}
  repeats: Das wiederholt die Frage, ohne sie zu beantworten; {expected}
  off_topic: Das scheint nicht zur Frage zu gehören; {expected}
  contradicts: Das widerspricht der erwarteten Antwort; {expected}
  other_name: Das ist es nicht; {expected}
  other_figure: Die Zahl stimmt nicht; {expected}
  other_formula: Diese Formel ergibt etwas anderes; {expected}
  other_term: Sie sagten {found}, und das ist etwas anderes; {expected}
  reversed: Es ist umgekehrt; {expected}
  guesses: Das sind mehrere Vermutungen, legen Sie sich das nächste Mal fest; {expected}
  unsure: Ich konnte nicht erkennen, ob das stimmt; {expected}
  exact: Das ist genau die erwartete Antwort.
  right: "Richtig: {expected}"
  no_reason: Richtig, aber nennen Sie den Grund; {expected}
  good: Gut, Sie haben {found} genannt.
  good_but: Gut, Sie haben {found} genannt und könnten noch {missed} erwähnen.
  partly: Teilweise richtig, mit {found}; {expected}
  on_the_right_lines: Die Richtung stimmt; {expected}
  mentions: Sie erwähnen {found}, treffen aber nicht den Kern; {expected}
  misses: Das trifft nicht den Kern; {expected}
  unaided: "{feedback} (nur durch Vergleich bewertet, da das Sprachmodell keine brauchbare Bewertung gab)."

nothing_marked: Bisher wurde nichts bewertet.
standing:
  one: Ihr Schnitt ist {average} von 10, bei {count} Antwort.
  other: Ihr Schnitt ist {average} von 10, bei {count} Antworten.
to_go:
  one: "{standing} Es bleibt noch {count} Frage."
  other: "{standing} Es bleiben noch {count} Fragen."
summary:
  ended: Damit ist die Prüfung beendet
  over: Diese Prüfung ist vorbei
  ran_out: Ich habe keine neuen Fragen mehr
  empty: "{opening}; bewertet wurde nichts."
  marked:
    one: "{opening}: Ihr Schnitt ist {average} von 10, bei {count} Antwort. {praise}; {advice}."
    other: "{opening}: Ihr Schnitt ist {average} von 10, bei {count} Antworten. {praise}; {advice}."
  strong: Am stärksten waren Sie bei {topics}
  none_strong: Noch war keine Antwort stark
  revise: wiederholen Sie {topics}
  none_weak: es gibt nichts zu wiederholen
in_the_panel: "{summary} Der Bericht steht im Seitenbereich."
latest: In Ihrer letzten Prüfung, zu {title}, hatten Sie im Schnitt {average} von 10. Der Seitenbereich führt zu allen.
no_vivas: Sie haben noch keine bewerteten Prüfungen.

due:
  title: den fälligen Karten
  cards:
    one: "{count} Karte ist fällig, aus {names}."
    other: "{count} Karten sind fällig, aus {names}."
  offer: "{due} Fangen wir an?"
  none: Nichts ist fällig. Jede beantwortete Karte bekommt einen Termin zur Wiederholung.
  later:
    one: Heute ist nichts fällig. Die nächste Karte kommt am {day}.
    other: Heute ist nichts fällig. Die nächsten {count} Karten kommen am {day}.
wrong:
  title: Ihren Fehlern
  none: Es gibt nichts nachzuholen, denn keine Karte hatte zuletzt unter 7 Punkte.
progress:
  none: Sie haben noch keine Bewertungen, daher kenne ich Ihr schwächstes Thema nicht.
  weakest: Ihr schwächstes Thema ist {name}, mit {average} von 10.
  strongest: Ihr stärkstes ist {name}, mit {average}.
  page: "{standing} Die Diagramme stehen auf der Seite Fortschritt, verlinkt im Seitenbereich."
decks:
  examiners: Fragen des Prüfers
  entry:
    one: "{name} mit {count} Karte"
    other: "{name} mit {count} Karten"
  none: Sie haben noch keine Stapel. Laden Sie Karten oder Notizen im Seitenbereich hoch.
  all:
    one: "Sie haben einen Stapel: {names}."
    other: "Sie haben {count} Stapel: {names}."
  newest: Sie haben {count} Stapel. Die neuesten sind {names}.
  unknown: Sie haben keinen Stapel namens {name}.
  taken: Sie haben schon einen Stapel namens {name}.
  bad_name: Der Name eines Stapels hat 1 bis {most} Zeichen.
  renamed: "{old} heißt jetzt {name}."
  delete: Den Stapel {name} mit seinen Karten und Terminen löschen? Das lässt sich nicht zurücknehmen.
  deleted: Ich habe {name} gelöscht.
deck_page: Bearbeiten und exportieren können Sie auf der Seite Stapel, verlinkt im Seitenbereich.
rename_deck.deck: Welchen Stapel soll ich umbenennen?
rename_deck.title: Wie soll er heißen?
delete_deck.deck: Welchen Stapel soll ich löschen?

set_up.read_back: "Eine Prüfung vorbereiten."
list_vivas.read_back: "Frühere Prüfungen nennen."
set_length.read_back: "Auf {length} Fragen ändern."
leave_open.read_back: "Die Wahl mir überlassen."
ask_next.read_back: "Die Frage stellen."
give_hint.read_back: "Einen Hinweis geben."
give_up.read_back: "Diese Frage aufgeben, mit 0 Punkten."
skip_question.read_back: "Die Frage überspringen."
answer_again.read_back: "Die letzte Bewertung zurücknehmen."
end_viva.read_back: "Die Prüfung beenden."
tell_scores.read_back: "Ihren Stand nennen."
explain_mark.read_back: "Die letzte Bewertung erklären."
wait_a_moment.read_back: "Einen Moment warten."
teach.read_back: "Die letzte Antwort erklären."
mark_it_anyway.read_back: "Das Gesagte bewerten."
was_right.read_back: "Ihre letzte Antwort als richtig werten."
was_partly_right.read_back: "Ihre letzte Antwort als teilweise richtig werten."
was_wrong.read_back: "Ihre letzte Antwort als falsch werten."
tell_due.read_back: "Sagen, was fällig ist."
revise_due.read_back: "Die fälligen Karten durchgehen."
redo_wrong.read_back: "Die falsch beantworteten Fragen wiederholen."
revise_weakest.read_back: "Ihr schwächstes Thema abfragen."
tell_progress.read_back: "Sagen, wie Ihre Themen stehen."
list_decks.read_back: "Ihre Stapel nennen."
rename_deck.read_back: "{deck} in {title} umbenennen."
start_over.read_back: "Die Prüfung neu beginnen."
