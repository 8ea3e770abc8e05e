# Model-made. No native speaker has checked it.
how_to_attach: ഇവിടെ ഫോട്ടോ ചേർക്കാൻ കഴിയില്ല. പ്രശ്നം എന്താണെന്നും എവിടെയാണെന്നും പറയൂ.
