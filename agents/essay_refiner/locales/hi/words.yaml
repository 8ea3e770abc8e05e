# Model-made.
draft_word: मसौदा, मसौदे, संस्करण
number_word: नंबर
original: मूल वाला
speaker: मैं, मुझे, रुको
listener: आप, तुम
about_this: यह, इसे, निबंध
telling: है, हैं, था
an_essay: निबंध, वाला, वाले
another_essay: नया निबंध, दूसरा निबंध
