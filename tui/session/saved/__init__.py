"""What is kept between runs: the store, its schema and the settings."""
