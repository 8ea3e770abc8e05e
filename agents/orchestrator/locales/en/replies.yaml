help: I can bring in {team:or}. Say what you need, such as a pothole to report. Or just ask me a question.
admission: I haven't done anything, and I can't from here. Ask what I can do to hear the options.
which: Is that for {first} or for {second}?
back_with: We're back with {title}.
go_ahead: Go ahead.
hint: Pothole, streetlight, viva, chess, drone. Mumbai, Delhi, Bangalore, Chennai.
