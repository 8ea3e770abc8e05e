# Model-made. Hindi is also typed in Latin letters.
note_details(issue_type=pothole):
  - "{city} में {area} पर बड़ा गड्ढा है"
  - सड़क पूरी टूटी हुई है
  - रास्ते में गड्ढे ही गड्ढे हैं
  - sadak par bahut bada gaddha hai
  - "{area} pe road tooti hui hai"
  - road me khadde ho gaye hain
note_details(issue_type=garbage):
  - हमारी गली में कचरा नहीं उठाया गया
  - कूड़े का ढेर लगा है और बदबू आ रही है
  - कचरे की गाड़ी नहीं आती
  - gali me kachra pada hai
  - kooda uthane koi nahi aata
  - "{area} mein bahut gandagi hai"
note_details(issue_type=streetlight):
  - स्ट्रीट लाइट ख़राब है
  - खंभे की बत्ती नहीं जल रही
  - रात में सड़क पर अँधेरा रहता है
  - street light kharab hai
  - gali ki batti band padi hai
note_details(issue_type=water):
  - तीन दिन से पानी नहीं आ रहा
  - पाइप फट गया है
  - नाली का गंदा पानी सड़क पर बह रहा है
  - paani nahi aa raha hai
  - naali jam ho gayi hai
  - pipe se pani leak ho raha hai
note_details(issue_type=noise):
  - रात भर लाउडस्पीकर बजता है
  - पड़ोस में बहुत शोर होता है
  - तेज़ डीजे से नींद नहीं आती
  - raat ko bahut shor hota hai
  - tez awaaz me gaana bajate hain
note_details(issue_type=other):
  - आवारा कुत्ते लोगों को काट रहे हैं
  - पेड़ गिर गया है
  - ट्रैफ़िक सिग्नल बंद है
  - फ़ुटपाथ पर अतिक्रमण है
  - awara kutte bahut ho gaye hain
  - ped gir gaya hai
start_report:
  - मुझे शिकायत करनी है
  - एक समस्या बतानी है
  - mujhe complaint karni hai
  - shikayat darj karni hai
correct_details:
  - नहीं, {area} में
  - शहर {city} है
  - "{day} {time} को"
  - मेरा नंबर {contact} है
  - nahi, {city} mein hai
  - mera number {contact} hai
ask_again(detail=city):
  - शहर ग़लत है
  - shehar galat hai
ask_again(detail=area):
  - जगह ग़लत है
  - jagah galat hai
ask_again(detail=incident_date):
  - तारीख़ ग़लत है
ask_again(detail=incident_time):
  - समय ग़लत है
remove_contact:
  - मेरा नंबर हटा दो
  - mera number hata do
review_report:
  - शिकायत पढ़कर सुनाओ
file_report:
  - दर्ज कर दो
  - शिकायत भेज दीजिए
  - फिर भी दर्ज करो
  - darj kar do
  - submit kar do
add_voice:
  - मुझे भी जोड़ दो
  - mujhe bhi jod do
cancel_report:
  - शिकायत रद्द कर दो
  - complaint cancel kar do
check_status:
  - मेरी शिकायत का क्या हुआ?
  - "{reference} की स्थिति क्या है?"
  - यह कब ठीक होगा?
  - meri complaint ka kya hua
  - status batao
  - क्या शिकायत दर्ज हो गई?
  - क्या यह भेज दी गई है?
  - complaint darj ho gayi kya
list_reports:
  - मेरी सारी शिकायतें बताओ
  - meri saari complaints dikhao
add_comment:
  - टिप्पणी जोड़ो
  - उन्हें बता दो कि {words}
  - comment add karna hai
reopen_report:
  - फिर से खोलो
  - मेरी शिकायत दोबारा खोलिए
  - complaint dobara kholo
dispute_fix:
  - यह अभी तक ठीक नहीं हुआ
  - abhi tak theek nahi hua
who_sees_it:
  - मेरी शिकायत कौन देखेगा?
what_happens_next:
  - इसके बाद क्या होगा?
request_call:
  - किसी कर्मचारी से बात कराइए
  - मुझे किसी इंसान से बात करनी है
  - मुझे वापस फ़ोन कीजिए
  - kisi aadmi se baat karao
send_updates:
  - मुझे ईमेल से अपडेट भेजिए
  - "{email} पर सूचना भेजिए"
  - mujhe email par update bhejo
stop_updates:
  - ईमेल भेजना बंद कीजिए
answer_question:
  - दफ़्तर कितने बजे खुलता है?
  - कचरे की गाड़ी किस दिन आती है?
  - संपत्ति कर कहाँ जमा होता है?
