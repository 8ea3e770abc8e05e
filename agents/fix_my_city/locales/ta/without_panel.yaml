# Model-made. No native speaker has checked it.
how_to_attach: இங்கே புகைப்படம் சேர்க்க முடியாது. பிரச்சினை என்ன, எங்கே என்று சொல்லுங்கள்.
