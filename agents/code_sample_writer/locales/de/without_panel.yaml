# Model-made. No native speaker has checked it.
abilities: Ich schreibe Beispiele in Node.js oder Python, für jede API im googleapis-Repository. Zeigen kann ich sie hier nicht.
cannot_run: Ich kann Code nicht ausführen, speichern oder senden.
accepted: In Ordnung.
no_such_api: Ich habe keine solche API gefunden. Nennen Sie eine, etwa Secret Manager.
no_protos: "Ich bekomme die Protos nicht aus dem googleapis-Repository: {cause}."
passed: Das Beispiel hat mit {score} von 10 bestanden. Es wurde nicht ausgeführt, und zeigen kann ich es hier nicht.
not_passed: "Das Beispiel hat nicht bestanden: Es bekam {score} von 10."
not_judged: "Der Code hat nicht bestanden: Er wurde nie bewertet."
restored: Das frühere Beispiel ist wieder da.
