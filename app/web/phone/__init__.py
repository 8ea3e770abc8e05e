"""The phone line: Twilio's webhook and Media Streams, in front of a Realtime session."""
