# Model-made. en/words.yaml explains the classes.
filler: bitte, danke, danke schön, vielen dank, äh, ähm, hm, also, na, naja, ok, okay, gut, hallo, ja, mal, halt, eben, doch, wohl, vielleicht, ich glaube, ich denke, wie gesagt, einfach, gern, gerne
function: >-
  ich, wir, du, sie, er, es, mir, mich, uns, ihm, ihr, man, ist, sind, war, waren, bin, sein, hat, habe,
  haben, hatte, wird, werden, wurde, kann, kannst, können, könnte, soll, muss, möchte, will, würde, hätte,
  der, die, das, den, dem, des, ein, eine, einen, einem, einer, mein, meine, meinen, meinem, meiner, unser,
  unsere, unserer, dieser, diese, dieses, in, im, an, am, auf, bei, beim, vor, hinter, neben, gegenüber,
  von, vom, zu, zum, zur, nach, für, mit, ohne, über, um, aus, seit, bis, als, wie, wenn, weil, dass, was,
  wer, wo, wann, warum, da, dort, hier, sehr, noch, schon, wieder, oder, gibt
own_name: ich heiße, mein name ist, hier spricht
lead_in: es ist, das ist, es war, das war, ich bin, ich heiße, mein name ist, ich wohne, sagen wir, ich hätte gern, ich möchte, ich nehme, wie wäre es mit
determiner: der, die, das, den, dem, ein, eine, einen, einem, einer, mein, meine, meinem, meiner, unser, unserer, kein, keine
joiner: und, außerdem, dann, und dann, und außerdem, sowie
addition: und, auch, außerdem, noch, dazu, zusätzlich
question: was, wer, wann, wo, warum, wieso, wie, welche, welcher, welches, ist das, soll ich, gibt es
abbreviation: str, dr, nr, st
greeting: guten morgen, guten abend, gute nacht
negator: nicht, kein, keine, keinen, nein, ohne, nie, statt, anstatt
prohibition: nicht, niemals, auf keinen fall
prohibition_after: nicht
not_a_prohibition: weiß nicht, weiß es nicht, nicht sicher, verstehe nicht, nicht mehr, noch nicht, nicht behoben, nicht repariert, nicht richtig
correction: nein, nee, entschuldigung, sorry, eigentlich, moment, lieber, stattdessen, sondern, ich meine, ich meinte, ändere, ändern, falsch, aber, besser
reservation: nicht, nein, nee, kein, keine, nie, aber, jedoch, außer, lieber, stattdessen, ändern, ändere, moment, warte, später, falsch, vielleicht, eigentlich
no_reservation: kein problem, warum nicht, keine änderungen
link: mit, ohne, auf, in, an, nach, von, zu
with: mit, ohne
for: für
last: letzte, letzten, letzter, letztes
all: alle, alles, beide
number:
  2: zwo, ein paar
indefinite:
  1: ein, eine, einen, einem, einer
scale:
  100: hundert, einhundert
  1000: tausend, eintausend
  1000000: million, millionen
fraction:
  0.5: halbe, halben, halber, einen halben, eine halbe, ein halber
  0.25: viertel
  1.5: anderthalb, eineinhalb
  2.5: zweieinhalb
point: komma
number_joiner: und
digit_joiner: strich, bindestrich
plus: plus
email_at: at, ät
email_sign:
  ".": punkt
span:
  1: tag, tage, tagen, nacht, nächte
  7: woche, wochen
  month: monat, monate, monaten
  year: jahr, jahre, jahren
week_word: woche
month_word: monat, monats
relative_day:
  0: heute, heute morgen, heute früh, heute abend
  -1: gestern, gestern morgen, letzte nacht
  -2: vorgestern
  1: morgen
  2: übermorgen
which:
  1: nächste, nächsten, nächster, kommenden, kommende
  0: diese, diesen, dieser
  -1: letzte, letzten, letzter, vergangenen, vorigen
holiday:
  easter: ostern
  12-25: weihnachten
  12-31: silvester
the: am, den, dem, der
"on": am
in_: in
every: jeden, jede
ago_before: vor
lasting: seit
about: etwa, ungefähr, gegen, circa, ca
vague: einigen, paar, mehreren
just_now: gerade eben, soeben, vorhin
now: jetzt, gerade
shift:
  1: später, nach hinten
  -1: früher, vor
short_span:
  1: sekunde, sekunden
  60: minute, minuten
  3600: stunde, stunden
named_time:
  720: mittag, mittags
  0: mitternacht
part_of_day:
  morning: morgens, am morgen, früh, vormittag, vormittags, heute morgen, gestern morgen
  afternoon: nachmittag, nachmittags, am nachmittag
  evening: abend, abends, am abend
  night: nacht, nachts, in der nacht
  all day: den ganzen tag
oclock: uhr
at_time: um
past: nach
to_hour: vor
minute_word: minuten
hour_shift:
  -30: halb
length:
  1: meter, metern, m
  0.01: zentimeter, zentimetern, cm
  1000: kilometer, km
  0.3048: fuß
  0.0254: zoll
mass:
  1: gramm, g
  1000: kilo, kilogramm, kg
  0.001: milligramm, mg
volume:
  1: liter, l
  0.001: milliliter, ml
in_place: in, nach, aus, bei, von
on_place: in der, auf der, an der, im, am, auf dem, auf, an
near: in der nähe, nahe, neben, vor, hinter, gegenüber, bei, beim
junction: ecke, kreuzung
crossing: und, ecke
kind_of_place: straße, strasse, str, weg, platz, allee, gasse, ring, damm, ufer, markt, park
unnamed: >-
  straße, ganzen, falsche, anderen, gehweg, radweg, fahrradweg, fußweg, schulweg, heimweg, feldweg,
  parkplatz, sackgasse, seitenstraße, nebenstraße, einbahnstraße, bürgersteig, fahrbahn, kreuzung,
  ecke, haus, hof, einfahrt, wiese, wald, gehsteig, nacht, woche, nähe, nachbarschaft, siedlung
place_ending: strasse, weg, platz, allee, gasse, damm, ufer
landmark: schule, kirche, bahnhof, krankenhaus, haltestelle, bushaltestelle, supermarkt, rathaus, spielplatz, apotheke, bank, post, bäckerei
country:
  US: usa, amerika
  GB: england, großbritannien, schottland
  NL: holland
