# Model-made. They bring a user here, to be told which languages are spoken.
topics:
  - तोंडी परीक्षेचा सराव घ्या
  - व्हायवाचे प्रश्न विचारा
