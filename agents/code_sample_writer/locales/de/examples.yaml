# Model-made; no native speaker has checked it.
write_sample:
  - Schreib ein {language}-Beispiel, das ein Secret aus Secret Manager holt
  - Ich brauche Beispielcode für Pub/Sub
  - Wie lege ich mit {language} einen Bucket in Cloud Storage an?
  - Zeig mir ein Codebeispiel für BigQuery
change_sample:
  - Jetzt in {language}
  - dasselbe bitte in {language}
  - Füge Kommentare hinzu
  - Bau eine Fehlerbehandlung ein
  - Mach es kürzer
  - Versuch es noch einmal
tell_findings:
  - Wie wurde es bewertet?
  - Warum ist es durchgefallen?
restore_sample:
  - Zurück zum vorigen Beispiel
  - Die alte Version war besser
cannot_run:
  - Führ es aus
  - Speichere es als Datei
cannot_explain:
  - Erklär mir den Code
  - Was macht diese Zeile?
accepted:
  - Sieht gut aus
  - Das nehme ich so
