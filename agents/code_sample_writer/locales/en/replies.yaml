help: Tell me the API, the task, and whether you want Node.js or Python.
greeting: Hello. Tell me the API, the task, and whether you want Node.js or Python.
abilities: I write samples in Node.js or Python, for any API in the googleapis repository or in protos that you upload.
other_language: I can write samples in Node.js or Python only.
cannot_run: I can't run, save or send code. You can copy it from the panel.
cannot_explain: I can't read out or explain code, or advise on setting it up, but I can add comments to it.
accepted: All right. It stays in the panel.
which_api: Which API is it for?
no_such_api: I found no such API. Name one, such as Secret Manager. You can upload the API's proto files in the panel.
no_protos: "I can't get the protos from the googleapis repository: {cause}. You can upload the API's proto files in the panel."
unreachable.index: its index cannot be read
unreachable.status: it answered {status}
unreachable.too_large: one of its files is over {size} kilobytes
unreachable.network: there is no network connection to it
unreadable: I can't read that API. {cause}
reading: I'm reading the API's protos.
writing: Now I'm writing it in {language}.
checking: Checking version {number}.
rewriting: That needs another try.
passed: The sample passed with {score} out of 10. It is on the screen, and has not been run.
not_passed: "The sample did not pass: it scored {score} out of 10. The findings are on the screen."
not_judged: "The code is on the screen, but it did not pass: it was never judged."
failed_midway: The language model failed midway. {verdict}
failed_new: Sorry, the language model failed, so there is no new sample.
scored: It scored {score} out of 10. {findings}
no_sample: There is no sample yet. Tell me the API and the task.
restored: The earlier sample is back on the screen.
write_sample.read_back: Write a new sample for “{request}”.
change_sample.read_back: "Change the sample: “{request}”."
tell_findings.read_back: Say how it scored.
restore_sample.read_back: Go back to the earlier sample.
