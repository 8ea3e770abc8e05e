# Model-made; no native speaker has checked it.
write_sample:
  - Secret Manager से सीक्रेट लाने का {language} सैंपल लिखो
  - मुझे Pub/Sub के लिए कोड का उदाहरण चाहिए
  - "{language} में Cloud Storage की बकेट कैसे बनाएँ?"
  - BigQuery का कोड सैंपल दिखाइए
change_sample:
  - अब {language} में
  - यही {language} में लिख दो
  - टिप्पणियाँ जोड़ो
  - एरर हैंडलिंग जोड़ दीजिए
  - इसे छोटा करो
  - फिर से कोशिश करो
tell_findings:
  - इसे कितने अंक मिले?
  - यह फ़ेल क्यों हुआ?
restore_sample:
  - पिछला सैंपल वापस लाओ
  - पुराना वाला बेहतर था
cannot_run:
  - इसे चलाओ
  - इसे फ़ाइल में सहेजो
cannot_explain:
  - कोड समझाइए
  - यह लाइन क्या करती है?
accepted:
  - अच्छा लग रहा है
  - यही ठीक है
