# Model-made.
needs_script: Maatu braucht JavaScript.
theme: Zwischen hell und dunkel wechseln
menu:
  open: Konto und weitere Seiten
  pages: Seiten
tabs:
  views: Ansichten
  talk: Gespräch
  history: Verlauf
toolbar:
  talking_to: Gespräch mit
  did_not_load: '{name} (nicht geladen)'
  language: Sprache
  automatic: Automatisch
  sound: Antworten vorlesen
  new: Neu
  new_conversation: Neues Gespräch
talk:
  conversation: Gespräch
  welcome: Was möchten Sie erledigen?
  examples: Zum Ausprobieren
  dock: Sprechen oder tippen
  dismiss: Schließen
  hands_free: Freihändiges Mikrofon
  stop: Stopp
  stop_reply: Antwort anhalten
  hold: Sprechtaste
  hold_how: Diese Taste oder die Leertaste gedrückt halten
  message: Nachricht
  type_here: Oder eine Nachricht tippen
  send: Senden
  you_said: 'Sie sagten:'
  ran: 'ausgeführt:'
  trace: Ablauf
  interrupted: unterbrochen
status:
  connecting: Verbindet…
  asleep: Pausiert. Zum Fortfahren die Seite berühren
  idle: Zum Sprechen drücken
  opening: Wartet auf das Mikrofon…
  listening: Hört zu
  thinking: Denkt nach…
  speaking: Spricht
tips:
  title: So geht es
  hands_free: Freihändig
  hands_free_how: Drücken Sie einmal auf das Mikrofon und sprechen Sie. Nach einer Pause kommt die Antwort.
  noise: Bei Lärm
  noise_how: Halten Sie beim Sprechen die Sprechtaste oder die Leertaste gedrückt.
  interrupt: Unterbrechen
  interrupt_how: Sprechen Sie dazwischen oder drücken Sie Escape.
  panel: Woran ein Agent für Sie arbeitet, etwa der Entwurf einer Meldung, erscheint hier.
history:
  title: Gespräche
  empty: Hier erscheinen Ihre Gespräche.
  delete: Löschen
  warning: Dieses Gespräch mit seinen Partien und Entwürfen löschen? Eingereichte Meldungen bleiben, ebenso bewertete Prüfungen; diese können Sie unter „Frühere Prüfungen“ löschen.
notice:
  too_long: Die Nachricht hat {length} Zeichen; erlaubt sind {limit}.
  nothing_heard: Ich habe nichts gehört. Halten Sie die Taste beim Sprechen gedrückt.
  deleted: Dieses Gespräch wurde gelöscht, darum beginnt ein neues.
  refused: Der Server läuft, lehnt aber die Live-Verbindung ab. Ein Proxy muss Websockets durchlassen, und MAATU_ALLOWED_ORIGINS muss {origin} enthalten.
  unreachable: Der Server ist nicht erreichbar.
  not_shown: Das lässt sich nicht anzeigen.
  busy: Maatu ist ausgelastet. Versuchen Sie es gleich noch einmal.
  not_spoken: Diese Antwort ließ sich nicht vorlesen und erscheint nur als Text.
  speech_cut: Lange Rede wird in Teile zerlegt; nichts ging verloren.
microphone:
  blocked: Das Mikrofon ist gesperrt. Erlauben Sie es in den Website-Einstellungen neben der Adresszeile und versuchen Sie es erneut.
  missing: Es wurde kein Mikrofon gefunden. Schließen Sie eines an und versuchen Sie es erneut.
  in_use: Ein anderes Programm benutzt das Mikrofon.
  insecure: Browser geben das Mikrofon nur sicheren Seiten frei. Öffnen Sie Maatu über https oder auf localhost.
  unsupported: Dieser Browser hat keinen Zugriff auf ein Mikrofon.
  failed: Das Mikrofon ließ sich nicht starten ({reason}).
  lost: Das Mikrofon wurde getrennt.
  type_instead: Sie können weiterhin tippen.
speech:
  recogniser:
    fetching: Die deutsche Spracherkennung wird geladen…
    unavailable: Die deutsche Spracherkennung ließ sich nicht laden, darum werden Sie oft falsch verstanden. Tippen funktioniert.
  voice:
    fetching: Die deutsche Stimme wird geladen…
    unavailable: Auf diesem Server gibt es keine deutsche Stimme, darum kommen Antworten nur als Text.
account:
  title: Konto
  sign_in: Anmelden
  sign_out: Abmelden
  signed_in: Sie sind angemeldet
  back: Zurück zum Gespräch
  why: Mit einem Konto haben Sie Ihre Gespräche und Meldungen auf jedem Gerät. Die aus diesem Browser kommen mit.
  email: E-Mail-Adresse
  password: Passwort
  create: Konto anlegen
  password_rule: Ein neues Passwort braucht mindestens 8 Zeichen.
  unknown: Kein Konto hat diese Adresse und dieses Passwort. Neu hier? Mit der Eingabetaste legen Sie eines an.
  wrong: Die Adresse oder das Passwort ist falsch.
  taken: Zu dieser Adresse gibt es schon ein Konto.
  delete: Dieses Konto löschen
  delete_warning: Ihre Gespräche und Prüfungen werden endgültig gelöscht. Eingereichte Meldungen bleiben bei der Stadt, ohne Ihren Kontakt.
  delete_now: Endgültig löschen
widget:
  open: Mit dem Assistenten sprechen
  close: Schließen
key:
  title: Dieser Server braucht einen Schlüssel
  how: Fragen Sie, wer ihn betreibt. Sie geben ihn in diesem Browser nur einmal ein.
  label: API-Schlüssel
  continue: Weiter
  wrong: Das ist nicht der Schlüssel dieses Servers.
  have_account: Sie haben ein Konto?
agents:
  llm:
    title: Nur das Sprachmodell
    description: Fragen Sie das Sprachmodell, was Sie möchten. Es hat keine Werkzeuge und kann sich irren.
    examples:
      - Warum ist der Himmel blau?
      - Nenn mir einen Namen für eine Bäckerei
      - Wie machen Bienen Honig?
