# The same environment as `make setup`, from conda-forge. In this folder:
#   micromamba create -f environment.yml    (or: conda env create -f environment.yml)
name: word2vec
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11,<3.14
  # w2v_helpers
  - anywidget
  - ipython
  - lazy-loader
  - matplotlib-base
  - nltk
  - numba
  - numpy>=2
  - openpyxl
  - pooch
  - python-isal
  - pytorch-cpu
  - requests
  - scipy
  - sudachidict-core
  - sudachipy
  - tqdm
  - transformers
  - jupyterlab
  - jupyterlab_rise
  # w2v_instructor
  - beautifulsoup4
  - ipykernel
  - jinja2
  - jupytext
  - markdown-it-py
  - mdit-py-plugins
  - nbclient
  - nbformat
  - platformdirs
  - psutil
  # tests
  - gensim
  - hypothesis
  - mypy
  - nbval
  - pytest
  - pytest-xdist
  - ruff
  - pip
  # The course's own two packages. pip adds what conda-forge lacks, such as the Japanese font.
  - pip:
      - -e .[test]
      - -e ./instructor[publish]
