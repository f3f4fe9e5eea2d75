"""Tables kept as text: delimited files and ARFF."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path

from reportgen.decoding import decoded
from reportgen.errors import InputError, Problem
from reportgen.tabular.header import headed_table
from reportgen.tabular.table import Row, Table, build_table, check_extent

MAX_BYTES = 1_000_000_000
# Room for a header, titles and blank lines, when lines are counted in place of rows.
_SPARE_LINES = 1000
_QUOTED = r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*\""""
_ATTRIBUTE = re.compile(rf"@attribute\s+({_QUOTED}|[^\s{{]+)\s*(.*)", re.IGNORECASE)
_ARFF_CELL = re.compile(rf"(?:^|,)\s*({_QUOTED}|[^,]*)")


def open_text(path: Path, max_rows: int | None) -> io.TextIOWrapper:
    if path.stat().st_size > MAX_BYTES:
        raise InputError(Problem(str(path), "a text table may be at most 1 GB", "remove unused columns or rows"))
    if max_rows is not None and path.suffix.lower() != ".json":
        with path.open("rb") as file:
            lines = sum(block.count(b"\n") for block in iter(lambda: file.read(1 << 20), b""))
        check_extent(str(path), lines - _SPARE_LINES, 1, max_rows)
    if (text := decoded(path.read_bytes())) is None:
        why = "is not text, or is in an unexpected encoding"
        raise InputError(Problem(str(path), why, "save it as CSV (UTF-8), xlsx, JSON or Parquet"))
    # StringIO would take four bytes a character.
    return io.TextIOWrapper(io.BytesIO(text.encode()), "utf-8", newline="")


def read_delimited(path: Path, max_rows: int | None, verbatim: bool) -> Table:
    lines = open_text(path, max_rows)
    head = list(islice(lines, 200))

    def rows(delimiter: str) -> Iterator[Row]:
        reader = csv.reader(chain(head, lines, ["\n"]), delimiter=delimiter, skipinitialspace=not verbatim)
        start, number, cells = 1, 1, list[str]()
        try:
            for cells in reader:
                number, start = start, reader.line_num + 1
                if cells:
                    yield number, cells
        except csv.Error:
            number, cells = start, [""]
        # The blank line added above ends the file, unless a quote has swallowed it.
        if cells:
            why = "a quote opened here is never closed, or a cell is too long"
            raise InputError(Problem(f"{path}, line {number}", why, 'close the quote, or write a literal one as ""'))

    delimiter = "," if verbatim else _delimiter(head)
    return headed_table(str(path), rows(delimiter), max_rows, strip=not verbatim, delimiter=delimiter, row_word="line")


def _delimiter(lines: list[str]) -> str:
    """The one that cuts the most lines into equally many cells. On a tie, commas are decimal commas."""
    unquoted = [line for line in re.sub(r'"[^"]*"', "x", "".join(lines)).splitlines() if line.strip()]

    def agreement(delimiter: str) -> int:
        return max(Counter(line.count(delimiter) for line in unquoted if delimiter in line).values(), default=0)

    best = max("\t;|,", key=agreement)
    aligned = len({len(line.split()) for line in unquoted}) == 1
    return best if agreement(best) else " " if aligned else ","


def read_arff(path: Path, max_rows: int | None) -> Table:
    stripped = enumerate(map(str.strip, open_text(path, max_rows)), 1)
    lines = ((number, line) for number, line in stripped if line and not line.startswith("%"))
    header, nominal = [], set()
    for _, line in lines:
        if line.lower().startswith("@data"):
            break
        if match := _ATTRIBUTE.match(line):
            header.append(_unquoted(match[1]))
            if match[2].lower().startswith(("{", "string")):
                nominal.add(header[-1])

    def rows() -> Iterator[Row]:
        for number, line in lines:
            cells = ["" if cell.strip() == "?" else _unquoted(cell) for cell in _ARFF_CELL.findall(line)]
            if line.startswith("{") or len(cells) != len(header):
                why = f"this row does not have one value for each of the {len(header)} attributes"
                raise InputError(Problem(f"{path}, line {number}", why, "save it as dense ARFF, without weights"))
            yield number, cells

    return build_table(str(path), header, rows(), max_rows, row_word="line", categorical=frozenset(nominal))


def _unquoted(text: str) -> str:
    return re.sub(r"\\(.)", r"\1", text[1:-1]) if re.fullmatch(_QUOTED, text) else text
