"""The solver, a plugin for bullscows.

Every module here is internal. Use it through `bc`, or through `bullscows.Engine().strategies()`.
"""
