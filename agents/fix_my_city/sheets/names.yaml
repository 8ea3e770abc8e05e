# What other systems call our columns and values, likeliest first. The translations are model-made.
# Case, accents, spaces and punctuation do not matter.
columns:
  reference: >-
    ref, id, complaint id, complaint no, complaint number, ticket, ticket id, ticket no, ticket number,
    reference number, service request id, service request number, sr number, unique key, case enquiry id,
    case id, case number, request id, report id, grievance id, vorgangsnummer, aktenzeichen, nummer,
    référence, numéro, identifiant, número, folio, meldingsnummer, शिकायत संख्या, क्रमांक, ದೂರು ಸಂಖ್ಯೆ,
    പരാതി നമ്പർ, புகார் எண், ఫిర్యాదు సంఖ్య
  status: >-
    case status, current status, bearbeitungsstand, statut, état, estado, stato, situação, स्थिति,
    स्थिती, ಸ್ಥಿತಿ, സ്ഥിതി, நிலை, స్థితి
  description: >-
    problem, details, complaint, text, detail, descriptor, summary, issue, title, case title,
    problem detail formerly descriptor, complaint details, comments, remarks, beschreibung, meldung,
    anliegen, sachverhalt, betreff, descripción, descrizione, descrição, omschrijving, विवरण, शिकायत, वर्णन,
    तपशील, तक्रार, ವಿವರ, ವಿವರಣೆ, ದೂರು, വിവരണം, പരാതി, விவரம், புகார், వివరణ, వివరాలు, ఫిర్యాదు
  issue_type: >-
    type, category, complaint type, service name, service code, issue, problem formerly complaint type,
    request type, sr type, kategorie, art, typ, catégorie, type déclaration, categoría, tipo, categorie,
    श्रेणी, प्रकार, ವರ್ಗ, ಪ್ರಕಾರ, വിഭാഗം, തരം, வகை, రకం, వర్గం
  city: >-
    town, municipality, stadt, gemeinde, ville, commune, ciudad, municipio, città, cidade, stad, plaats,
    शहर, नगर, ನಗರ, ಊರು, നഗരം, நகரம், ஊர், నగరం, పట్టణం
  area: >-
    incident address, street address, address, location street name, street, street name, location,
    locality, place, adresse, straße, standort, rue, lieu, dirección, calle, ubicación, indirizzo, endereço,
    adres, straat, locatie, पता, पत्ता, स्थान, ठिकाण, इलाका, ವಿಳಾಸ, ಸ್ಥಳ, വിലാസം, സ്ഥലം, முகவரி, இடம்,
    చిరునామా, ప్రదేశం
  location: >-
    coordinates, lat long, lat lon, geolocation, geo point 2d, point, gps, koordinaten, coordonnées,
    coordenadas
  neighbourhood: >-
    neighborhood, ward, district, borough, stadtteil, ortsteil, ort, quartier, arrondissement, barrio, wijk,
    वार्ड, मोहल्ला, प्रभाग, ವಾರ್ಡ್, വാർഡ്, வார்டு, వార్డు
  incident_date: date of incident, date noticed, noticed, day
  incident_time: time, uhrzeit, heure, hora, समय, वेळ, ಸಮಯ, സമയം, நேரம், సమయం
  user_contact: contact, kontakt, contacto, संपर्क, ಸಂಪರ್ಕ, தொடர்பு
  email: email address, mail, courriel, correo, correo electrónico, ईमेल
  phone: >-
    mobile, phone number, mobile number, mobile no, telephone, tel, contact number, telefon, teléfono,
    telefoon, फ़ोन, मोबाइल, मोबाईल, ಮೊಬೈಲ್, ದೂರವಾಣಿ, ഫോൺ, தொலைபேசி, ఫోన్
  latitude: lat, breitengrad, breite, latitud, अक्षांश
  longitude: long, lon, lng, längengrad, länge, longitud, देशांतर
  priority: priorität, priorité, prioridad, प्राथमिकता
  assignee: assigned to, bearbeiter
  voices:
  merged_into:
  filed_at: >-
    filed, filed on, date filed, created, created at, created date, creation date, reported, reported on,
    date reported, submitted, requested datetime, open dt, open date, opened, date, erstellt, erstellt am,
    gemeldet am, eingang, datum, date déclaration, fecha, data, दिनांक, तारीख, ದಿನಾಂಕ, തീയതി, தேதி, తేదీ
  updated_at: updated, last updated, updated datetime, last modified date, geändert am
  resolved_at: >-
    resolved on, date resolved, resolved date, closed date, closed at, closed dt, close date, closed,
    erledigt am, date de clôture, fecha de cierre
statuses:
  open: >-
    new, pending, reopened, received, submitted, unspecified, confirmed, offen, neu, gemeldet, eingegangen,
    ouvert, nouveau, abierto, pendiente, aperto, aberto, nieuw, लंबित, खुला, खुली, प्रलंबित, ಬಾಕಿ, പുതിയത്,
    நிலுவை, పెండింగ్
  in_progress: >-
    inprogress, assigned, acknowledged, started, investigating, action scheduled, planned, in bearbeitung,
    en cours, en curso, en proceso, in corso, em andamento, in behandeling, प्रगति में, प्रगतीपथावर,
    ಪ್ರಗತಿಯಲ್ಲಿದೆ, പുരോഗതിയിൽ, செயல்பாட்டில், పురోగతిలో
  resolved: >-
    fixed, done, completed, complete, fixed council, fixed user, erledigt, behoben, résolu, traité, resuelto,
    risolto, resolvido, opgelost, afgehandeld, हल, निस्तारित, पूर्ण, ಪರಿಹರಿಸಲಾಗಿದೆ, പരിഹരിച്ചു,
    தீர்க்கப்பட்டது, పరిష్కరించబడింది
  closed: >-
    rejected, duplicate, cancelled, canceled, archived, not responsible, no further action, geschlossen,
    abgeschlossen, abgelehnt, fermé, clos, rejeté, cerrado, rechazado, chiuso, fechado, gesloten, बंद,
    ಮುಚ್ಚಲಾಗಿದೆ, അവസാനിപ്പിച്ചു, மூடப்பட்டது, మూసివేయబడింది
priorities:
  low: niedrig, basse, baja
  normal: medium, standard, mittel, moyenne, media
  high: hoch, haute, alta
  urgent: critical, emergency, dringend, urgente
