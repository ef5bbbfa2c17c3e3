"""The solver page and the review, for `bc web build --with`. The JavaScript beside this file
repeats the Python solver step for step, and tests hold the two to the same answers.
"""
