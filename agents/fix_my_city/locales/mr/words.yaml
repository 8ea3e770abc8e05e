# Model-made. en/words.yaml explains the classes.
issue_type:
  pothole: खड्डा, खड्डे
  garbage: कचरा, कचऱ्याचा, घंटागाडी
  streetlight: पथदिवा, पथदिवे, दिवा, दिवे, लाईट
  water: पाणी, पाण्याची, गटार, ड्रेनेज
  noise: आवाज, गोंगाट
  other: आणखी काही
besides: आणखी एक समस्या, त्याशिवाय
danger: आग, आगीत, स्फोट*, ठिणग्या, शॉक, बेशुद्ध, जखमी, बुडत*, अडकल*
wire: तार, तारा, वायर, केबल
wire_is_unsafe: तुट*, पडल*, उघड*, लोंब*
gas: गॅस*
gas_is_escaping: गळ*, लीक, वास
structure: इमारत*, भिंत*, पूल, छत
structure_is_failing: कोसळ*
manhole: मॅनहोल*, झाकण*
manhole_is_open: उघड*, गायब
