# Model-made. No native speaker has checked it.
abilities: मैं googleapis रिपॉज़िटरी की किसी भी API के लिए Node.js या Python में सैंपल लिखता हूँ। यहाँ उन्हें दिखा नहीं सकता।
cannot_run: मैं कोड चला, सहेज या भेज नहीं सकता।
accepted: ठीक है।
no_such_api: ऐसी कोई API नहीं मिली। कोई नाम बताइए, जैसे Secret Manager।
no_protos: "googleapis रिपॉज़िटरी से प्रोटो नहीं मिल रहे: {cause}।"
passed: सैंपल 10 में से {score} के साथ पास हुआ। वह चलाया नहीं गया है, और यहाँ दिखाया नहीं जा सकता।
not_passed: "सैंपल पास नहीं हुआ: उसे 10 में से {score} मिले।"
not_judged: "कोड पास नहीं हुआ: उसकी जाँच हुई ही नहीं।"
restored: पिछला सैंपल वापस आ गया है।
