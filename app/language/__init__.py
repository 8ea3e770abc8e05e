"""Text, numbers, dates, places, sounds and catalogues of replies. It knows no agent."""
