# Model-made. en/words.yaml explains the classes.
issue_type:
  pothole: గుంత, గుంతలు, గుంట, గొయ్యి
  garbage: చెత్త
  streetlight: వీధి దీపం, దీపం, దీపాలు, లైట్, లైట్లు
  water: నీరు, నీళ్ళు, నీళ్లు, నీటి, డ్రైనేజీ, మురుగు
  noise: శబ్దం, గోల, సౌండ్
  other: ఇంకేదో
besides: ఇంకో సమస్య, మరో సమస్య
danger: మంటలు, మంటల్లో, అగ్ని*, పేలు*, పేలి*, నిప్పు*, షాక్*, స్పృహ*, గాయపడ*, మునిగిపోతు*, చిక్కుకు*
wire: తీగ*, వైర*, కేబుల్*, ట్రాన్స్‌ఫార్మర్*
wire_is_unsafe: తెగి*, పడి*, వేలాడ*
gas: గ్యాస్*
gas_is_escaping: లీక*, వాసన*
structure: భవన*, గోడ*, వంతెన*, పైకప్పు*
structure_is_failing: కూలి*, కూలు*
manhole: మ్యాన్‌హోల్*, మ్యాన్ హోల్
manhole_is_open: తెరిచ*, తెరుచ*, మూత*, ఓపెన్
