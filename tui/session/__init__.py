"""What is open and what has been done with it. Nothing here knows of Textual."""
