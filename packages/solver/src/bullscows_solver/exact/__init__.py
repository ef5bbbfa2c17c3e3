"""The exact search behind `bc optimize`. Internal; docs/solver.md explains the method.

`optimise` plans the passes, `team` runs the threads, and `search` is the search itself.
`limits`, `state` and `tree` can be imported without numba; the rest cannot.
"""
