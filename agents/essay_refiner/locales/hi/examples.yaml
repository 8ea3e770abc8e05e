# Model-made.
write_essay:
  - "{topic} पर निबंध लिखो"
  - मुझे {topic} पर एक निबंध चाहिए
  - "{topic} par nibandh likho"
  - एक निबंध लिखना है
revise_essay:
  - छोटा करो
  - इसे और लंबा कर दो
  - आसान शब्दों में लिखो
  - एक उदाहरण जोड़ो
  - thoda chhota karo
read_essay:
  - पढ़कर सुनाओ
  - padh ke sunao
restore_version:
  - पिछला वाला बेहतर था
  - पुराना निबंध वापस लाओ
  - मसौदा 2 वापस लाओ
open_essay:
  - "{topic} वाला निबंध खोलो"
  - "{topic} वाले निबंध पर लौटो"
list_essays:
  - मेरे कौन कौन से निबंध हैं?
  - कितने मसौदे हैं?
how_to_export:
  - इसे प्रिंट करो
  - क्या मैं इसे डाउनलोड कर सकता हूँ?
keep_it:
  - यह बढ़िया है
  - यही रहने दो
