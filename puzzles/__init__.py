"""The bundled puzzles, as judge input, and their catalog."""
