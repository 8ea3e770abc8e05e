language:
  Node.js: node js, nodejs, javascript, java script, js
  Python: python, python3, py
  other: java, golang, in go, a go sample, go version, in rust, rust, ruby, php, in c, c sharp, csharp, dotnet, kotlin, swift, typescript
perhaps_language:
  Node.js: node
