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
keep_it:
  - यह बढ़िया है
  - यही रहने दो
