# Model-made. No native speaker has checked it.
how_to_attach: इथे फोटो जोडता येत नाही. समस्या कशी आहे आणि कुठे आहे ते सांगा.
