# Model-made, and not checked by a native speaker.
until: bis, bis zum, auf
returning: bis, zurück, rückreise, endet
moving: ändere, ändern, verschiebe, verschieben, verlege, statt
day_word: tag, tage
night: nacht, nächte
longer: mehr, länger, noch, weitere, weiteren, verlängere, zusätzlich
shorter: weniger, kürzer, kürze, verkürze
break:
  2: wochenende
  3: langes wochenende
season:
  Frühling: frühling, frühjahr
  Sommer: sommer
  Herbst: herbst
  Winter: winter
  Weihnachten: weihnachten
  Ostern: ostern
companion: frau, mann, partner, partnerin, freund, freundin, freunden, familie, kind, kinder, kindern, sohn, tochter, eltern, erwachsene, erwachsenen, personen
of_us: und ich
we_are: wir sind
party: allein, alleine, zu zweit, zu dritt, zu viert, flitterwochen
said_back:
  Ihrer: meiner, unserer
  Ihrem: meinem, unserem
  Ihren: meinen, unseren
  Sie: ich, wir
currency: $, €, £, euro, dollar, franken, pfund, yen
rate: pro tag, am tag, pro nacht, pro person
budget_word: budget
price_level:
  niedrig: günstig, billig, kleines budget, wenig geld
  hoch: luxus, großes budget
liking: ich mag, wir mögen, ich liebe, wir lieben
disliking: hasse, mag keine, mögen keine
pastime: strand, strände, berge, wandern, geschichte, kultur, kunst, museum, museen, essen, wein, natur, tauchen, skifahren, nachtleben, architektur, burgen, inseln, warm, parks, europa, asien, afrika, südamerika
origin: von, aus
sight: burg, schloss, turm, dom, kirche, tempel, park, garten, markt, zoo, museum, brücke, tor
listing: füge, hinzu, hinzufügen, speichere, speichern, entferne, entfernen, lösche, streich, nimm, verschiebe, ersetze, tausche, liste, plan, reise, nummer
giving_up: statt, anstatt
adding: hinzu, hinzufügen, speichere, speichern
guide: reiseführer, wikivoyage
removing: entferne, lösche, streich
resting: frei, nichts, ruhetag
numbered: nummer
excepting: außer, ohne, bis auf
all: ganze liste
them: diese, die beiden
it: es, das
changeable: kostet, kosten, preis, preise, eintritt, gebühr, visum, reisepass, öffnungszeiten, geöffnet, geschlossen, uhr
one_thing: das ziel, die sehenswürdigkeit
the_end: ans ende, an den schluss
total: insgesamt
joining:
  also: auch, außerdem, zusätzlich
  next: dann, danach, weiter nach
  instead: lieber, stattdessen
position:
  first: zuerst, beginnen, anfangen, starten
  last: zuletzt, enden, zum schluss
  before: vor
  after: nach
  reversed: umgekehrt, umdrehen, andersherum
child: kind, kinder, kindern, sohn, tochter, familie
thrifty: niedrig
daily: pro tag, am tag
currency_code:
  CHF: franken
  GBP: pfund
means:
  plane: flugzeug, fliegen, flughafen
  train: zug, bahn
  car: auto
  boat: schiff, fähre
  foot: zu fuß
  bicycle: fahrrad
