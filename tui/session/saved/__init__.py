"""What is kept between runs: the store, its schema, the settings and the record of a draft."""
