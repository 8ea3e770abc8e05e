# Model-made; no native speaker has checked it.
language:
  Node.js: node js, nodejs, javascript, js
  Python: python
  other: java, golang, in go, rust, ruby, php, in c, kotlin, swift, typescript
perhaps_language:
  Node.js: node
