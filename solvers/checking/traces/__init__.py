"""Finds the first wrong line in a trace: the states that a student's search takes from its queue.

`splitting` finds each case's lines, and `numbering` lists the ways to read them as states. `audit` checks one
way against the rules, `reader` keeps the way that stays right longest, and `wording` reports.
"""
