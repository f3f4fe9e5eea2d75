"""A file's bytes to a table, for datasets and scores alike."""

from reportgen.tabular.data import Data, read_data
from reportgen.tabular.formats import frame_table, read_table
from reportgen.tabular.table import Table

__all__ = ["Data", "Table", "frame_table", "read_data", "read_table"]
