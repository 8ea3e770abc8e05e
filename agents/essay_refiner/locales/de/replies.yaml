# Model-made.
write_essay:
  topic: Wovon soll der Aufsatz handeln?
help: Nennen Sie ein Thema, und ich schreibe einen kurzen Aufsatz. Dann können Sie Änderungen verlangen oder „vorlesen“ oder „rückgängig“ sagen.
greeting: Guten Tag.
not_understood: Das habe ich leider nicht verstanden. Ich kann einen Aufsatz schreiben, ändern oder vorlesen.
keep_it: Gut. Er bleibt, wie er ist.
cannot: Ich kann den Aufsatz nur schreiben, ändern und vorlesen. Er steht mit der Kritik auf dem Bildschirm, zum Kopieren.
no_essay: Es gibt noch keinen Aufsatz. Wovon soll er handeln?
writing: Ich schreibe einen ersten Entwurf.
revising: Ich überarbeite ihn.
checking: Der Entwurf wird geprüft.
rewriting: Ich schreibe ihn um.
failed_new: Das Sprachmodell ist leider ausgefallen, daher gibt es keinen Aufsatz.
failed_change: Das Sprachmodell ist leider ausgefallen, daher hat sich nichts geändert.
failed_midway: Das Sprachmodell ist mittendrin ausgefallen; das ist der bisher beste Entwurf.
approved: Die Kritik ist einverstanden.
not_approved: Nach {count} Runden ist die Kritik noch nicht einverstanden.
shown: 'Er steht auf dem Bildschirm, hat {count} Wörter und beginnt so: {opening}'
put_aside: Den über {topic} habe ich aufgehoben.
restored: Die frühere Fassung ist wieder da.
how_to_export: Verschicken kann ich ihn nicht. Nutzen Sie Kopieren, Herunterladen oder Drucken unter dem Aufsatz.
draft_restored: Entwurf {number} ist wieder da.
has_draft: Entwurf {number} ist schon der aktuelle.
no_draft: Es gibt die Entwürfe 1 bis {count}.
opened: Der Aufsatz über {topic} ist wieder da.
drafts: Der Aufsatz über {topic} steht bei Entwurf {number} von {count}.
earlier: 'Aufgehoben habe ich außerdem: {topics}.'
too_many_essays: Dieses Gespräch hat {most} Aufsätze, mehr geht nicht. Beginnen Sie für den nächsten ein neues.
open_essay:
  topic: 'Welcher Aufsatz: {options:or}?'
refused:
  empty: Es gibt noch keinen Aufsatz.
  essay: Zu diesem Thema gibt es keinen Aufsatz.
