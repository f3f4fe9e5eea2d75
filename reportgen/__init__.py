"""From a short YAML spec or a table of scores to a finished statistical report."""
