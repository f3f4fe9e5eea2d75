"""Pure functions from arrays to frozen results. Scores arrive oriented so that higher is better."""
