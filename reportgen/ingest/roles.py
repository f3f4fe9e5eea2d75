"""Which column names the model, the dataset, the fold and so on."""

from collections import defaultdict

from reportgen.errors import InputError, Problem, listed, suggest
from reportgen.ingest import vocabulary as vocab
from reportgen.spec.imported import ScoresSpec
from reportgen.tabular import Table
from reportgen.tabular.numbers import readings

FILE = "file"
"""In `columns`, the file's name in place of a column."""


def option(role: str, name: str = "NAME") -> str:
    return f"columns: {{{role}: {name}}} (--column {role}={name})"


def varies(table: Table, column: int) -> bool:
    return bool((table.columns[column] != table.columns[column][0]).any())


def find_column(table: Table, name: str) -> int:
    """By its header in any letter case, or else by its number."""
    for wanted, headers in (
        (name, table.header),
        (name.strip().lower(), [header.lower() for header in table.header]),
        (name.removeprefix("column "), list(map(str, table.column_numbers))),
    ):
        if wanted in headers:
            return headers.index(wanted)
    raise InputError(Problem(table.source, f"there is no column '{name}'", suggest(name, filter(None, table.header))))


def assign_roles(table: Table, spec: ScoresSpec, columns: list[int]) -> tuple[dict[str, int], str | None]:
    """The column of each role, and the role of the file's name if the user gave it one."""
    roles: dict[str, int] = {}
    file_role = None
    for wanted, name in spec.columns.items():
        if name == FILE and FILE not in table.header and wanted != "score":
            file_role = wanted
        elif (column := find_column(table, name)) in roles.values():
            raise InputError(Problem(table.source, f"the column '{name}' is given two roles", "keep one of them"))
        else:
            roles[wanted] = column
    candidates = defaultdict(list)
    for column in columns:
        role = vocab.role_of(table.header[column])
        if role and role not in spec.columns and column not in roles.values() and _suits(table, column, role):
            candidates[role].append(column)
    if spec.models_in == "columns":
        candidates.pop("score", None)
    return roles | {role: _one_of(table, role, found) for role, found in candidates.items()}, file_role


def _suits(table: Table, column: int, role: str) -> bool:
    """A model called Network has fractions under it, and a column of results may say `done`."""
    cells = table.columns[column]
    sample = cells[:200].tolist() if cells[0] else cells[cells != ""][:200].tolist()
    values = [next(iter(found.values())) for cell in sample if (found := readings(cell))]
    if role == "score":
        return bool(values)
    if len(values) == len(sample) and any(value % 1 for value in values):
        return role in ("dataset", "model") and (
            column == 0 or table.header[column] == role or len(set(values)) < len(values) / 2
        )
    # Numbers of iterations or folds are settings.
    is_count = vocab.words(table.header[column]) in ("iterations", "folds", "splits", "runs", "repeats", "seeds")
    return bool(sample) and not (is_count and not varies(table, column))


def _one_of(table: Table, role: str, columns: list[int]) -> int:
    if len(columns) == 1:
        return columns[0]
    columns = [column for column in columns if varies(table, column)] or columns[:1]
    if role == "fold":
        columns = [column for column in columns if not held_out_rows(table, column)] or columns
    cells = [table.columns[column].tolist() for column in columns]
    combinations = len(set(zip(*cells, strict=True)))
    # An id and a name say the same thing.
    if len(columns) == 1 or (role != "score" and all(len(set(labels)) == combinations for labels in cells)):
        return min(columns, key=lambda column: bool(readings(table.columns[column][0])))
    why = f"more than one column could be the {role}: {listed(map(table.title, columns))}"
    raise InputError(Problem(table.source, why, f"choose with {option(role)}"))


_PARTS = ("test", "testing", "holdout", "val", "valid", "validation", "dev", "eval", "train", "training")


def held_out_rows(table: Table, column: int) -> str | None:
    """If a column says train and test in place of numbering folds, the label of the rows to analyse."""
    if table.columns[column][0].lower() not in _PARTS:
        return None
    labels: set[str] = set(table.columns[column].tolist())
    if not all(label.lower() in _PARTS for label in labels):
        return None
    return min(labels, key=lambda label: (_PARTS.index(label.lower()), label))
