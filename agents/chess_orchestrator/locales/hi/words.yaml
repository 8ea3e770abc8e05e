# The words of chess. Model-made. `en/words.yaml` explains the classes.
"says K": राजा, बादशाह
"says Q": वज़ीर, वजीर, रानी
"says R": हाथी
"says B": ऊँट, ऊंट
"says N": घोड़ा, घोड़े
"says P": प्यादा, प्यादे, सिपाही
"says k": छोटी, छोटा
"says q": लंबी, बड़ी
"says a": ए, अन्ना
"says b": बी, बेला
"says c": सी, सीज़र
"says d": डी, डेविड
"says e": ई, ईवा
"says f": एफ, एफ़, फ़ेलिक्स
"says g": जी, गुस्ताव
"says h": एच, हेक्टर
"says 1": एक
"says 2": दो
"says 3": तीन
"says 4": चार
"says 5": पाँच, पांच
"says 6": छह, छः
"says 7": सात
"says 8": आठ
"says x": मारे, मारता, काटे
"says O": कैसलिंग, किलेबंदी
"says ^": आगे
"says |": घर
"says nothing": >-
  को, पर, से, तक, में, मेरा, मेरे, अपना, चलो, चलाओ, चलिए, रखो, करो, ले, जाओ, बनाओ, शह, कृपया
musing: क्या, कहाँ, कौन, क्यों, कैसे, अगर, शायद
retraction: नहीं, मेरा मतलब, माफ़
takes: मारे
the_one: वाला, वाली
piece:
  pawn: प्यादा, प्यादे
  knight: घोड़ा, घोड़े
  bishop: ऊँट, ऊंट
  rook: हाथी
  queen: वज़ीर, वजीर, रानी
  king: राजा
owner:
  mine: मेरा, मेरे, मेरी, मैंने
  yours: तुम्हारा, तुम्हारे, आपका, आपके, आपने, तुमने
  white: सफ़ेद, सफेद
  black: काला, काले
colour:
  white: सफ़ेद, सफेद, white
  black: काला, काले, black
player:
  user: मैं, मुझे
  computer: तुम, आप
opponent:
  friend: दोस्त, दो खिलाड़ी, दो खिलाड़ियों
  computer: कंप्यूटर
level:
  beginner: शुरुआती
  easy: आसान
  medium: मध्यम
  hard: कठिन, मुश्किल
  expert: विशेषज्ञ
way:
  harder: बहुत आसान, और कठिन
  easier: बहुत मुश्किल, थोड़ा आसान
outcome:
  won: जीता, जीती
  lost: हारा, हारी
  drawn: ड्रॉ, बराबरी
  unfinished: अधूरा, अधूरी
lines:
  ranks: पंक्ति, पंक्तियाँ
  files: फ़ाइल, फ़ाइलें
file_word: फ़ाइल
plus: प्लस, और
each_side: हर एक को, दोनों को, प्रति खिलाड़ी
increment: हर चाल, बढ़ोतरी
speed:
  300+3: ब्लिट्ज़
  900+10: रैपिड
