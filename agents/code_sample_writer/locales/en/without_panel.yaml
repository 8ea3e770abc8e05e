# In place of those in replies.yaml, for someone who has no panel, as on a call.
abilities: I write samples in Node.js or Python, for any API in the googleapis repository. I can't show them here.
cannot_run: I can't run, save or send code.
accepted: All right.
no_such_api: I found no such API. Name one, such as Secret Manager.
no_protos: "I can't get the protos from the googleapis repository: {cause}."
passed: The sample passed with {score} out of 10. It has not been run, and I can't show it here.
not_passed: "The sample did not pass: it scored {score} out of 10."
not_judged: "The code did not pass: it was never judged."
restored: The earlier sample is back.
