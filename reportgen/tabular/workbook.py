"""Tables kept in a workbook."""

import re
import zipfile
import zlib
from pathlib import Path
from typing import Any

import python_calamine

from reportgen.errors import InputError, Problem, listed, suggest
from reportgen.tabular.header import headed_table
from reportgen.tabular.numbers import readings
from reportgen.tabular.table import Table, cell_text, check_extent

MAX_UNPACKED = 1_000_000_000
_FILLED_CELL = re.compile(rb'<(?:\w+:)?c [^>]*?\br="([A-Z]{1,3})(\d{1,9})"[^>/]*>')


def read_workbook(path: Path, sheet: str | None, max_rows: int | None) -> Table:
    try:
        _check_size(path)
        with python_calamine.CalamineWorkbook.from_path(path) as book:
            name = _chosen_sheet(book, sheet, path)
            found = book.get_sheet_by_name(name)
            grid, merged = found.to_python(skip_empty_area=False), found.merged_cell_ranges
    except (python_calamine.CalamineError, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        fix = "open it in a spreadsheet and save it again as xlsx, with no password"
        raise InputError(Problem(str(path), f"is not a readable workbook ({error})", fix)) from None
    for (top, left), (bottom, right) in merged or ():
        # A label merged down over several rows belongs to each; a merged number is not several scores.
        if left == right and top < len(grid) and left < len(grid[top]) and isinstance(grid[top][left], str):
            for row in grid[top + 1 : bottom + 1]:
                row[left] = grid[top][left]
    rows = ((number, list(map(cell_text, row))) for number, row in enumerate(grid, 1))
    return headed_table(f"{path}, sheet {name}", rows, max_rows, sheet=name)


def _check_size(path: Path) -> None:
    """The reader holds the rectangle around a sheet's cells in memory, so measure that before it starts."""
    with zipfile.ZipFile(path) as archive:
        if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED:
            why = "a workbook may unpack to at most 1 GB"
            raise InputError(Problem(str(path), why, "save the sheet with the table as CSV"))
        for member in archive.infolist():
            rows, columns = 0, 0
            with archive.open(member) as file:
                while block := file.read(1 << 22):
                    if cells := _FILLED_CELL.findall(block):
                        rows = max(rows, *(int(row) for _, row in cells))
                        columns = max(columns, *map(_column_number, {letters for letters, _ in cells}))
                        check_extent(str(path), rows, columns, None)


def _column_number(letters: bytes) -> int:
    return sum((letter - ord("@")) * 26**place for place, letter in enumerate(reversed(letters)))


def _chosen_sheet(book: python_calamine.CalamineWorkbook, wanted: str | None, path: Path) -> str:
    if wanted is not None:
        if name := {name.strip().lower(): name for name in book.sheet_names}.get(wanted.strip().lower()):
            return name
        raise InputError(Problem(str(path), f"has no sheet '{wanted}'", suggest(wanted, book.sheet_names)))
    names = [sheet.name for sheet in book.sheets_metadata if sheet.visible == python_calamine.SheetVisibleEnum.Visible]
    if len(names) > 1:
        names = [name for name in names if _holds_table(book.get_sheet_by_name(name).to_python(nrows=50))] or names
    if len(names) != 1:
        why = f"any of its sheets could hold the table: {listed(names or book.sheet_names)}"
        raise InputError(Problem(str(path), why, "name one with sheet (--sheet)"))
    return names[0]


def _holds_table(grid: list[list[Any]]) -> bool:
    rows = [cells for row in grid if len(cells := [cell_text(value) for value in row if value != ""]) > 1]
    return len(rows) > 1 and any(readings(cell) for row in rows for cell in row)
