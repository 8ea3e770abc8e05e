# Model-made.
write_essay:
  topic: Wovon soll der Aufsatz handeln?
help: Nennen Sie ein Thema, und ich schreibe einen kurzen Aufsatz. Dann können Sie Änderungen verlangen oder „vorlesen“ oder „rückgängig“ sagen.
greeting: Guten Tag. Wovon soll der Aufsatz handeln?
not_understood: Das habe ich leider nicht verstanden. Nennen Sie ein Thema, oder sagen Sie, was ich ändern soll.
keep_it: Gut. Er bleibt, wie er ist.
cannot: Ich kann den Aufsatz nur schreiben, ändern und vorlesen. Er steht mit der Kritik auf dem Bildschirm, zum Kopieren.
no_essay: Es gibt noch keinen Aufsatz. Wovon soll er handeln?
writing: Ich schreibe einen ersten Entwurf.
revising: Ich überarbeite ihn.
checking: Entwurf {number} wird geprüft.
rewriting: Ich schreibe ihn um.
failed_new: Das Sprachmodell ist leider ausgefallen, daher gibt es keinen Aufsatz.
failed_change: Das Sprachmodell ist leider ausgefallen, daher hat sich nichts geändert.
failed_midway: Das Sprachmodell ist mittendrin ausgefallen; das ist der bisher beste Entwurf.
approved: Die Kritik ist einverstanden.
not_approved: Nach {count} Runden ist die Kritik noch nicht einverstanden.
shown: 'Er steht auf dem Bildschirm, hat {count} Wörter und beginnt so: {opening}'
put_aside: Mit „rückgängig“ holen Sie den über {topic} zurück.
restored: Die frühere Fassung ist wieder da.
