# Model-made. No native speaker has checked it.
welcome: Hier spricht ein automatischer Assistent.
for_a_person: Für einen Menschen drücken Sie die Null.
dropped: Entschuldigung, die Verbindung war unterbrochen.
nobody_answered: Leider hat niemand abgenommen. Sie sprechen wieder mit dem Assistenten.
go_on: Bitte sprechen Sie weiter.
transferring: Ich versuche, Sie zu verbinden. Bitte bleiben Sie dran.
no_person: Leider kann ich Sie hier nicht mit einem Menschen verbinden.
are_you_there: Sind Sie noch da? Sprechen Sie, oder drücken Sie die Eins für Ja und die Zwei für Nein.
nothing_heard: Ich höre Sie nicht und lege deshalb auf.
too_long: Dieser Anruf hat die Höchstdauer von einer Stunde erreicht.
goodbye: Danke für Ihren Anruf. Auf Wiederhören.
unavailable: Leider können wir Ihren Anruf gerade nicht annehmen. Bitte versuchen Sie es später.
may_i_keep: Die Nummer, von der Sie anrufen, endet auf {digits}. Darf ich sie speichern und weitergeben?
number_not_used: In Ordnung, ich speichere sie nicht. Nennen Sie eine andere, oder machen Sie ohne weiter.
no_number: Ich sehe Ihre Nummer nicht. Sie können sie sagen oder eintippen.
my_number: Meine Telefonnummer ist {number}
"yes": Ja
"no": Nein
