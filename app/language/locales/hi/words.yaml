# Model-made. en/words.yaml explains the classes. Hindi is also typed in Latin letters.
mixed_with: en
filler: कृपया, जी, धन्यवाद, शुक्रिया, अच्छा, अरे, हाँ, हां, ज़रा, जरा, शायद, बस, तो, भाई, नमस्ते, ji, kripya, accha, achha, arre, haan, zara, shayad, bas, toh, bhai, yaar
function: >-
  मैं, मैंने, मुझे, हम, हमें, हमारे, हमारी, आप, वह, यह, ये, वो, इसे, उसे, इस, उस, है, हैं, था, थी, थे, हूँ, हो, में, पर, पे, से, को, का, की, के,
  ने, तक, लिए, मेरा, मेरी, मेरे, क्या, कब, कहाँ, क्यों, कैसे, बहुत, ही, कि, या, रहा, रही, रहे, गया, गई, हुआ, करो, करें, कीजिए, दो ना, चाहिए, यहाँ, वहाँ,
  mein, mai, par, pe, se, ko, ka, ki, ke, hai, hain, tha, thi, hoon, ho, mera, meri, mere, mujhe, hamare, hamari, yeh, ye, woh,
  kya, kab, kahan, kyun, kaise, bahut, raha, rahi, rahe, gaya, gayi, hua, karo, kijiye, chahiye, yahan, wahan, ek
own_name: मेरा नाम, mera naam, mera nam
lead_in: मेरा नाम, यह है, mera naam
courtesy: है, हैं, था, में, पर, hai, hain, tha, mein, par, pe
joiner: और, फिर, और फिर, तथा, aur, phir, aur phir
addition: और, भी, एक और, aur, bhi
question: क्या, कब, कहाँ, क्यों, कैसे, कौन, कितना, कितने, kya, kab, kahan, kyun, kaise, kaun, kitna
negator: बिना, bina
negator_after: नहीं, nahi, nahin
prohibition: मत, mat
prohibition_after: मत, mat
correction: नहीं, माफ़ कीजिए, मतलब, दरअसल, बदलो, बदल, गलत, ग़लत, बल्कि, लेकिन, nahi, nahin, matlab, badlo, galat, balki, lekin
reservation: नहीं, मत, ना, लेकिन, मगर, रुको, रुकिए, बाद में, गलत, ग़लत, बदलो, बदल, शायद, nahi, nahin, mat, lekin, magar, ruko, baad mein, galat, badlo, shayad
no_reservation: कोई बात नहीं, क्यों नहीं, koi baat nahi
last: आख़िरी, आखिरी, aakhri
all: सब, सभी, सारे, दोनों, sab, dono
number:
  1: ek
  3: teen
  4: chaar, char
  5: पांच, paanch, panch
  6: छः, छे, chhe
  7: saat
  8: aath
  9: nau
  10: das
ordinal:
  1: पहला, पहली, पहले वाला, pehla, pehli
  2: दूसरा, दूसरी, दूसरे, doosra, dusra
  3: तीसरा, तीसरी, तीसरे, teesra
scale:
  100: सौ, sau
  1000: हज़ार, हजार, hazaar
  100000: लाख
  10000000: करोड़
fraction:
  0.5: आधा, आधे, आधी, aadha
  1.5: डेढ़, dedh
  2.5: ढाई, dhai
span:
  1: दिन, दिनों, रात, din, dino
  7: हफ़्ते, हफ्ते, हफ़्ता, हफ्ता, सप्ताह, hafte, hafta
  month: महीने, महीना, mahine
  year: साल, saal
week_word: हफ़्ते, हफ्ते, सप्ताह
month_word: महीने
weekday:
  0: somvar, somwar
  1: mangalvar, mangalwar
  2: budhvar, budhwar
  3: guruvar, guruwar
  4: shukravar, shukrawar
  5: shanivar, shaniwar
  6: ravivar, raviwar, इतवार
relative_day:
  0: आज, aaj
# As many days back or ahead, whichever is being talked of
either_day:
  1: कल, kal
  2: परसों, parso, parson
which:
  1: अगले, अगला, agle
  0: इस
  -1: पिछले, पिछला, pichle, pichhle
ago: पहले, pehle
later: बाद, baad
lasting_after: से, se
about: लगभग, करीब, क़रीब, lagbhag, kareeb
vague: कुछ, कई, kuch, kai
just_now: अभी अभी, abhi abhi
now: अभी, abhi
shift:
  1: बाद, आगे
  -1: पहले
short_span:
  60: मिनट
  3600: घंटा, घंटे, ghanta, ghante
part_of_day:
  morning: सुबह, सवेरे, subah
  afternoon: दोपहर, dopahar
  evening: शाम, शाम को, shaam, sham
  night: रात, रात को, raat
  all day: दिन भर, पूरे दिन
oclock: बजे, baje
hour_shift:
  30: साढ़े, saade, sadhe
  15: सवा, sawa
  -15: पौने, paune
length:
  1: मीटर
  0.01: सेंटीमीटर
  1000: किलोमीटर
  0.3048: फुट, फ़ुट, फीट, फ़ीट
  0.0254: इंच
in_after: में, पर, पे, mein, me, par, pe
near_after: के पास, के सामने, के पीछे, ke paas, ke saamne, ke peeche
kind_of_place: रोड, मार्ग, नगर, कॉलोनी, चौक, बाज़ार, बाजार, विहार, सेक्टर, बाग, स्ट्रीट
numbered_place: सेक्टर
unnamed: हमारी, पूरी, मुख्य, मेन
place_ending: नगर, पुरा, गंज
landmark: स्कूल, मंदिर, मस्जिद, अस्पताल, बस स्टॉप, स्टेशन, बैंक, पार्क, दुकान, mandir, masjid, aspatal
region: कर्नाटक, महाराष्ट्र, उत्तर प्रदेश, बिहार, राजस्थान, गुजरात
