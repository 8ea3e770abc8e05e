# Model-made. en/words.yaml explains the classes.
issue_type:
  pothole: schlagloch, schlaglöcher, straßenschaden
  garbage: müll, abfall, sperrmüll
  streetlight: straßenlaterne, laterne, straßenbeleuchtung
  water: wasser, abwasser, rohrbruch
  noise: lärm, ruhestörung
  other: etwas anderes, sonstiges
issue_type_hint:
  pothole: loch, löcher*, asphalt*, fahrbahn*
  garbage: müll*, tonne*, matratze*
  streetlight: lampe*, dunkel, beleuchtung
  water: wasser*, rohr*, gully, überschwemm*
  noise: laut, laute*, musik, party
besides: außerdem, noch ein problem, noch etwas
danger: feuer, brand, flammen, explosion, stromschlag, funken, gasgeruch, gasleck, bewusstlos, eingeklemmt, schwer verletzt, einsturz*, eingestürzt, haus brennt, auto brennt, es brennt, leblos*, reglos*, regungslos*, ohnmächtig, ertrink*, atmet nicht, nicht ansprechbar, herzinfarkt, blutet, verschüttet, lichterloh, schüsse
no_danger: brennt nicht, brennt nur, brennt kein, brennt keine, kein feuer, kein gasgeruch
wire: kabel, stromkabel, stromleitung, leitung
wire_is_unsafe: offen*, blank*, gerissen*, herunter*, liegt
gas_is_escaping: riecht, rieche, strömt, austritt
manhole: kanaldeckel, gullydeckel, schacht
manhole_is_open: fehlt, offen*, rausgehoben, herausgehoben, entfernt, geklaut
smoke: rauch, qualm
smoke_is_thick: dichter, schwarzer, quillt
signals: ampeln, ampelanlage
signals_are_out: ausgefallen, tot
figurative: explosion, herzinfarkt, gab es einen brand
paperwork: rechnung*, gebühr*, steuer, grundsteuer*, miete, preise, warteschleife, antrag
long_ago: letztes jahr, vor jahren, vor monaten
person: mann, frau, kind, junge, mädchen, arbeiter, fahrer, baby
person_is_in_trouble: umgekippt, zusammengebrochen, bewegt sich nicht, rührt sich nicht, krampft, untergegangen
