"""The panels. They draw what they are given, and know no rules."""
