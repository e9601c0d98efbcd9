"""The compiled trainer (lesson 10). `kernel.py` is the place to start reading."""
