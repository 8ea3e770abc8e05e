# The page's words. `{name}` is filled in, and `count` chooses between `one` and `other`.
# An agent's own are in its folder, under the same file name.
needs_script: Maatu needs JavaScript.
theme: Switch between light and dark
menu:
  open: Account and more pages
  pages: Pages
tabs:
  views: Views
  talk: Talk
  history: History
toolbar:
  talking_to: Talking to
  did_not_load: "{name} (did not load)"
  language: Language
  automatic: Automatic
  sound: Speak replies
  new: New
  new_conversation: New conversation
talk:
  conversation: Conversation
  welcome: What would you like to get done?
  examples: Things to try
  dock: Speak or type
  dismiss: Dismiss
  hands_free: Hands-free microphone
  stop: Stop
  stop_reply: Stop the reply
  hold: Hold to talk
  hold_how: Hold this button, or the space bar
  message: Message
  type_here: Or type a message
  send: Send
  you_said: "You said:"
  ran: ran
  trace: Trace
  interrupted: interrupted
status:
  connecting: Connecting…
  asleep: Paused. Touch the page to go on
  idle: Press to start talking
  opening: Waiting for the microphone…
  listening: Listening
  thinking: Thinking…
  speaking: Speaking
tips:
  title: How it works
  hands_free: Hands-free
  hands_free_how: Press the microphone once, and talk. A pause ends your turn.
  noise: In noise
  noise_how: Hold the button or the space bar while you speak.
  interrupt: Interrupt
  interrupt_how: Speak over a reply, or press Escape.
  panel: What an agent is working on for you, such as a draft report, appears here.
history:
  title: Conversations
  empty: Your conversations will be listed here.
  delete: Delete
  warning: Delete this conversation, with its games and drafts? Filed reports stay, and so do marked vivas, which you can delete under Past vivas.
notice:
  too_long: That message has {length} characters; the limit is {limit}.
  nothing_heard: I didn't hear anything. Hold the button down while you speak.
  deleted: That conversation was deleted, so this is a new one.
  refused: The server is up but refused the live connection. Behind a proxy, it must pass websockets, and MAATU_ALLOWED_ORIGINS must list {origin}.
  unreachable: The server cannot be reached.
  not_shown: This could not be shown.
  busy: Maatu is busy. Try again in a moment.
  not_spoken: This reply could not be spoken, so it is in text only.
  speech_cut: Long speech is cut into parts; nothing was lost.
microphone:
  blocked: The microphone is blocked. Allow it in the site settings beside the address bar, then try again.
  missing: No microphone was found. Connect one, then try again.
  in_use: The microphone is in use by another program.
  insecure: Browsers give the microphone only to secure pages. Open Maatu over https, or at localhost.
  unsupported: This browser has no microphone access.
  failed: The microphone could not be started ({reason}).
  lost: The microphone was disconnected.
  type_instead: You can still type.
speech:
  recogniser:
    fetching: Fetching speech recognition for English…
    unavailable: The recogniser for English could not be fetched, so you will often be misheard. Typing works.
  voice:
    fetching: Fetching the English voice…
    unavailable: There is no English voice on this server, so replies are in text only.
account:
  title: Account
  sign_in: Sign in
  sign_out: Sign out
  signed_in: You are signed in
  back: Go back to talking
  why: An account keeps your conversations and reports on every device. Those from this browser come with you.
  email: E-mail address
  password: Password
  create: Create an account
  password_rule: A new password needs at least 8 characters.
  unknown: No account has that address and password. New here? Press Enter to create one.
  wrong: The address or the password is wrong.
  taken: That address already has an account.
  delete: Delete this account
  delete_warning: Your conversations and vivas go for good. Reports that you filed stay with the city, without your contact.
  delete_now: Delete it for good
widget:
  open: Talk to the assistant
  close: Close
key:
  title: This server needs a key
  how: Ask whoever runs it. You enter it once on this browser.
  label: API key
  continue: Continue
  wrong: That is not this server's key.
  have_account: Have an account?
