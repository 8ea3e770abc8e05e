language:
  Node.js: node js, nodejs, javascript, java script, js
  Python: python, python3, py
  other: >-
    java, golang, in go, a go sample, go version, in rust, rust, ruby, php, c sharp, csharp, dotnet,
    kotlin, swift, typescript, with go, using go, go code, go snippet, go example, go sample, go
    client, go program, asp net, cpp, scala, perl, dart, elixir, bash, powershell, terraform, ts, c
perhaps_language:
  Node.js: node
