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

question: "Frage {number}: {text}"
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
why: Ihre letzte Antwort bekam {score} von 10. {feedback} Wenn ich mich verhört habe, sagen Sie es.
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
