"""Finds the first wrong line in a trace, which is what a student's program prints about its own search.

`splitting` finds each case's lines, and `numbering` lists the ways to read them as states. `audit` checks one
way against the true search, `reader` keeps the way that stays right longest, and `wording` reports.
"""
