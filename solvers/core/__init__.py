"""What all kinds of puzzle share. Nothing here knows any one of them."""
