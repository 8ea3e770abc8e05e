# Model-made. They bring a user here, to be told which languages are spoken.
topics:
  - एक निबंध लिहा
  - शाळेसाठी निबंध हवा आहे
