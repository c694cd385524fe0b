"""Abbott's Revenge, UVa 816. Start with `rules`."""
