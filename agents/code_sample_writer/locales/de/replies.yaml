# Model-made; no native speaker has checked it.
help: Nennen Sie mir die API, die Aufgabe und ob Sie Node.js oder Python möchten.
greeting: Hallo. Nennen Sie mir die API, die Aufgabe und ob Sie Node.js oder Python möchten.
abilities: Ich schreibe Beispiele in Node.js oder Python, für jede API im googleapis-Repository oder in Ihren eigenen Protos.
other_language: Ich kann Beispiele nur in Node.js oder Python schreiben.
cannot_run: Ich kann Code nicht ausführen, speichern oder senden. Sie können ihn aus dem Seitenbereich kopieren.
cannot_explain: Ich kann Code nicht vorlesen oder erklären und nicht zur Einrichtung beraten, aber Kommentare hinzufügen.
accepted: In Ordnung. Es bleibt im Seitenbereich.
which_api: Für welche API?
no_such_api: Ich habe keine solche API gefunden. Nennen Sie eine, etwa Secret Manager. Sie können die Proto-Dateien der API auch hochladen.
no_protos: "Ich bekomme die Protos nicht aus dem googleapis-Repository: {cause}. Sie können die Proto-Dateien der API hochladen."
unreachable.index: sein Index ist nicht lesbar
unreachable.status: es antwortete mit {status}
unreachable.too_large: eine Datei ist größer als {size} Kilobyte
unreachable.network: es gibt keine Netzverbindung dorthin
unreadable: Ich kann diese API nicht lesen. {cause}
reading: Ich lese die Protos der API.
writing: Jetzt schreibe ich es in {language}.
checking: Ich prüfe Version {number}.
rewriting: Das braucht noch einen Versuch.
passed: Das Beispiel hat mit {score} von 10 bestanden. Es steht auf dem Bildschirm und wurde nicht ausgeführt.
not_passed: "Das Beispiel hat nicht bestanden: Es bekam {score} von 10. Die Befunde stehen auf dem Bildschirm."
not_judged: "Der Code steht auf dem Bildschirm, hat aber nicht bestanden: Er wurde nie bewertet."
failed_midway: Das Sprachmodell ist mittendrin ausgefallen. {verdict}
failed_new: Leider ist das Sprachmodell ausgefallen, daher gibt es kein neues Beispiel.
scored: Es bekam {score} von 10. {findings}
no_sample: Es gibt noch kein Beispiel. Nennen Sie mir die API und die Aufgabe.
restored: Das frühere Beispiel ist wieder auf dem Bildschirm.
write_sample.read_back: Ein neues Beispiel zu „{request}“ schreiben.
change_sample.read_back: "Das Beispiel ändern: „{request}“."
tell_findings.read_back: Die Bewertung nennen.
restore_sample.read_back: Zum früheren Beispiel zurückkehren.
