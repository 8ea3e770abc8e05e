# Model-made; no native speaker has checked it.
help: मुझे API और काम बताइए, और यह कि आपको Node.js चाहिए या Python।
greeting: नमस्ते। मुझे API और काम बताइए, और यह कि आपको Node.js चाहिए या Python।
abilities: मैं googleapis रिपॉज़िटरी की किसी भी API या आपके अपलोड किए प्रोटो के लिए Node.js या Python में सैंपल लिखता हूँ।
other_language: मैं केवल Node.js या Python में सैंपल लिख सकता हूँ।
cannot_run: मैं कोड चला, सहेज या भेज नहीं सकता। आप उसे पैनल से कॉपी कर सकते हैं।
cannot_explain: मैं कोड पढ़कर सुना या समझा नहीं सकता, न सेटअप की सलाह दे सकता हूँ, पर उसमें टिप्पणियाँ जोड़ सकता हूँ।
accepted: ठीक है। वह पैनल में रहेगा।
which_api: यह किस API के लिए है?
no_such_api: ऐसी कोई API नहीं मिली। कोई नाम बताइए, जैसे Secret Manager। आप पैनल में API की प्रोटो फ़ाइलें अपलोड कर सकते हैं।
no_protos: "googleapis रिपॉज़िटरी से प्रोटो नहीं मिल रहे: {cause}। आप पैनल में API की प्रोटो फ़ाइलें अपलोड कर सकते हैं।"
unreachable.index: उसकी सूची पढ़ी नहीं जा सकती
unreachable.status: उसने {status} लौटाया
unreachable.too_large: उसकी एक फ़ाइल {size} किलोबाइट से बड़ी है
unreachable.network: उससे नेटवर्क कनेक्शन नहीं है
unreadable: मैं वह API पढ़ नहीं सकता। {cause}
reading: मैं API के प्रोटो पढ़ रहा हूँ।
writing: अब मैं इसे {language} में लिख रहा हूँ।
checking: संस्करण {number} जाँच रहा हूँ।
rewriting: इसे एक बार और लिखना होगा।
passed: सैंपल 10 में से {score} के साथ पास हुआ। वह स्क्रीन पर है, और चलाया नहीं गया है।
not_passed: "सैंपल पास नहीं हुआ: उसे 10 में से {score} मिले। कमियाँ स्क्रीन पर हैं।"
not_judged: "कोड स्क्रीन पर है, पर पास नहीं हुआ: उसकी जाँच हुई ही नहीं।"
failed_midway: भाषा मॉडल बीच में विफल हो गया। {verdict}
failed_new: माफ़ कीजिए, भाषा मॉडल विफल रहा, इसलिए नया सैंपल नहीं बना।
scored: उसे 10 में से {score} मिले। {findings}
no_sample: अभी कोई सैंपल नहीं है। API और काम बताइए।
restored: पिछला सैंपल फिर से स्क्रीन पर है।
write_sample.read_back: “{request}” के लिए नया सैंपल लिखना।
change_sample.read_back: "सैंपल बदलना: “{request}”।"
tell_findings.read_back: उसके अंक बताना।
restore_sample.read_back: पिछले सैंपल पर लौटना।
