"""Run with `python -m tests.benchmarks`. docs/performance.md gives the method and the figures."""
