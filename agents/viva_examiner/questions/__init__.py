"""Where questions come from: the model, a question bank, or notes."""
