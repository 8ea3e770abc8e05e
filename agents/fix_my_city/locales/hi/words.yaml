# Model-made. en/words.yaml explains the classes.
issue_type:
  pothole: गड्ढा, गड्ढे, खड्डा, gaddha, gaddhe, khadda, khadde
  garbage: कचरा, कचरे, कूड़ा, कूड़े, kachra, kachre, kooda, kuda
  streetlight: स्ट्रीट लाइट, बत्ती, लाइट, batti
  water: पानी, नाली, सीवर, paani, pani, naali, nali
  noise: शोर, shor
  other: कुछ और, kuch aur
besides: एक और समस्या, इसके अलावा, ek aur problem
danger: आग, धमाका, करंट, चिंगारी, बेहोश, घायल, डूब*, aag, dhamaka, behosh, ghayal, current lag, लपट*, चिंगारि*, विस्फोट, खून, ख़ून, दम घुट, दिल का दौरा, चाकू, भूस्खलन, chingari*, doob*, khoon, झाग, ज़हर खा, जहर खा, ज़हर पी, जहर पी, भगदड़, गोली चली, साँप ने, सांप ने
no_danger: अंधेरे में डूबी, अंधेरे में डूबा, आग नहीं, करंट नहीं, खून पी, खून चूस, खून खौल
wire: तार, taar
wire_is_unsafe: टूट*, गिर*, खुल*, नंग*, लटक*, toot*, gir, gira, khula, khuli, latak*
gas: गैस
gas_is_escaping: रिस*, लीक, गंध, बदबू, badbu
structure: इमारत, दीवार, पुल, छत, मकान, deewar
structure_is_failing: ढह*, गिर गई, गिर गया, gir gayi
manhole: मैनहोल, ढक्कन
manhole_is_open: खुला, ग़ायब, khula
person: आदमी, बच्चा, बच्ची, महिला, औरत, बुज़ुर्ग, बुजुर्ग, व्यक्ति, मज़दूर, मजदूर, भैया, लड़का, लड़की, कर्मचारी, सीवर में, टंकी में
person_is_in_trouble: हिल नहीं, उठ नहीं, साँस नहीं, सांस नहीं, दब गया, दब गए, बह गया, फँस गया, फंस गया, बोल नहीं, बाहर नहीं आया, बाहर नहीं आए, जवाब नहीं दे
smoke: धुआँ, धुआं
smoke_is_thick: काला, घना
flood: बाढ़, पानी
flood_is_rising: कमर तक, गले तक, छाती तक, फँसे, फंसे
figurative: करंट, खून
paperwork: बिल, टैक्स, किराया, रेट, दाम, फ़ीस, फीस, महँगाई, महंगाई
long_ago: पिछले साल, साल पहले
