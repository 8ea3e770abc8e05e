# Model-made. No native speaker has checked it.
how_to_attach: ಇಲ್ಲಿ ಫೋಟೋ ಸೇರಿಸಲು ಆಗುವುದಿಲ್ಲ. ಸಮಸ್ಯೆ ಹೇಗಿದೆ ಮತ್ತು ಎಲ್ಲಿದೆ ಎಂದು ಹೇಳಿ.
