"""Drawing mazes."""
