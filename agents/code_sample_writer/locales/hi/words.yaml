# Model-made; no native speaker has checked it.
language:
  Node.js: node js, nodejs, javascript, नोड जेएस, जावास्क्रिप्ट
  Python: python, पायथन, पाइथन
  other: java, जावा, golang, rust, ruby, php, typescript
perhaps_language:
  Node.js: node, नोड
