# The words of chess. Model-made. `en/words.yaml` explains the classes.
"says K": राजा, बादशाह
"says Q": वज़ीर, वजीर, रानी
"says R": हाथी
"says B": ऊँट, ऊंट
"says N": घोड़ा, घोड़े
"says P": प्यादा, प्यादे, सिपाही
"says k": छोटी, छोटा
"says q": लंबी, बड़ी
"says a": ए
"says b": बी
"says c": सी
"says d": डी
"says e": ई
"says f": एफ, एफ़
"says g": जी
"says h": एच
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
