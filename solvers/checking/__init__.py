"""Judging other people's programs: verdicts, stress runs, shrinking and the likely mistake."""
