"""The whole flow, from a spec or a table to the files of a report."""
