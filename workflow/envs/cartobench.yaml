# The post-deploy script adds the locked Python libraries.
channels:
  - conda-forge
dependencies:
  - python=3.11
  - pip
