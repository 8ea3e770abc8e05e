# The panel's words. The title, description and suggestions are in agent.py.
empty: Name a Google API, or bring your own.
upload: Upload .proto files
uploaded: 'Uploaded: {files}'
copy: Copy
copied: Copied
not_copied: This browser would not copy it. Select the code, or download it.
download: Download
not_judged: Not judged
passed: 'Passed: {score}/10'
failed: 'Did not pass: {score}/10'
protos: Protos
methods: Methods
