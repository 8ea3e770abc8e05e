# Model-made. They bring a user here, to be told which languages are spoken.
topics:
  - सहलीचं नियोजन करा
  - सुट्टीत फिरायला जायचं आहे
