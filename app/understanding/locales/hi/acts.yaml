# Model-made.
"yes":
  - हाँ
  - हां
  - जी हाँ
  - हाँ जी
  - ठीक है
  - सही है
  - बिल्कुल
  - बिलकुल सही
  - हाँ, कर दो
  - हाँ, भेज दीजिए
  - सब सही है
  - ज़रूर
  - चलेगा
  - haan
  - ha
  - ji haan
  - haan kar do
  - sahi hai
  - bilkul
  - thik hai
  - haan bhej do
  - sab sahi hai
"no":
  - नहीं
  - जी नहीं
  - गलत है
  - अभी नहीं
  - बाद में
  - मत करो
  - ऐसा नहीं है
  - नहीं चाहिए
  - nahi
  - nahin
  - ji nahi
  - abhi nahi
  - galat hai
  - mat karo
  - baad mein
change:
  - इसे बदलो
  - कुछ बदलना है
  - नहीं, मंगलवार को
  - चार कर दो
  - हाँ, लेकिन छह बजे
  - isko badlo
  - kuch badalna hai
cancel:
  - रद्द करो
  - रहने दो
  - छोड़ो
  - कैंसल कर दो
  - बंद करो इसे, नहीं करना
  - rehne do
  - cancel karo
  - chhodo
undo:
  - वापस लो
  - पहले जैसा कर दो
  - इसे पूर्ववत करो
  - wapas lo
  - pehle jaisa kar do
repeat:
  - फिर से बोलिए
  - दोबारा बताओ
  - क्या कहा?
  - phir se bolo
  - kya kaha?
wait:
  - रुको
  - एक मिनट
  - ज़रा रुकिए
  - सोचने दो
  - ruko
  - ek minute
help:
  - मदद
  - आप क्या कर सकते हैं?
  - मेरी मदद कीजिए
  - यह कैसे काम करता है?
  - aap kya kar sakte ho?
  - madad
thanks:
  - धन्यवाद
  - शुक्रिया
  - बहुत धन्यवाद
  - shukriya
  - dhanyavad
greeting:
  - नमस्ते
  - नमस्कार
  - हैलो
  - namaskar
done:
  - बस इतना ही
  - और कुछ नहीं
  - अलविदा
  - bas itna hi
unknown:
  - पता नहीं
  - मुझे नहीं पता
  - याद नहीं
  - मालूम नहीं
  - yaad nahi
  - mujhe nahi pata
  - maloom nahi
back:
  - वापस चलो
  - हम कहाँ थे?
  - आगे बढ़ते हैं
  - मेरी शिकायत पर वापस चलो
  - wapas chalo
other:
  - दिल्ली
  - मुंबई में
  - कल
  - आज सुबह
  - शाम छह बजे
  - दो
  - दूसरा वाला
  - सड़क पर गड्ढा है
  - पानी नहीं आ रहा
  - बत्ती नहीं जल रही
  - क्या यह सही है?
  - कितना समय लगेगा?
  - शायद
  - kal shaam
  - paani nahi aa raha
  - Pune mein
