import re
from pathlib import Path

import pytest

from reportgen import experiment
from reportgen.report.environment import Templates

PREPARATION = {"dataset": "D", "encoded": [], "capped": [], "most": 50, "imputed": [], "own": []}
WARNINGS = {"model": "M", "message": "a < b", "n": 2, "of": 6, "datasets": ["D"]}
EXAMPLES = [
    ("default_preparation", PREPARATION | {"imputed": ["age"]}, "In D, missing numbers were replaced by the median"),
    (
        "default_preparation",
        PREPARATION | dict.fromkeys(["encoded", "capped", "own"], ("c",)),
        "than 50 (c). c used its",
    ),
    ("positive_class", {"dataset": "D", "label": "spam", "metrics": ["f1"]}, "for f1 is <i>spam</i>"),
    ("rare_class", {"dataset": "D", "label": "1", "rows": 2, "folds": 5}, "only 2 rows, fewer than the 5 folds"),
    ("rows_without_target", {"dataset": "D", "n": 1}, "1 row had no target and was left out"),
    ("id_column", {"dataset": "D", "column": "n"}, "<i>n</i> of D"),
    ("ungrouped_subjects", {"dataset": "D", "column": "patient", "n": 9}, "9 subjects"),
    ("duplicate_rows", {"dataset": "D", "n": 5, "rows": 65}, "5 of the 65 rows repeat another"),
    ("identical_datasets", {"datasets": ["A", "B"]}, "A and B hold the same data"),
    ("identical_runs", {"models": ["M"], "runs": 3}, "The 3 runs"),
    ("timing_metrics", {"metrics": ["fit_time"]}, "(fit_time) are in seconds"),
    ("fit_warnings", WARNINGS | {"category": "ConvergenceWarning"}, "<code>a &lt; b</code>. Training stopped"),
    ("fit_warnings", WARNINGS | {"category": "UserWarning"}, "2 of its 6 fits"),
    ("no_boundary", {"dataset": "D", "model": "M"}, "for D, because M"),
]


@pytest.mark.parametrize(("code", "params", "text"), EXAMPLES)
def test_a_finding_reads_as_sentences(code, params, text):
    assert text in Templates().finding({"code": code, "params": params})


def test_every_finding_has_an_example():
    code = "".join(path.read_text("utf-8") for path in Path(experiment.__file__).parent.glob("*.py"))
    assert set(re.findall(r'(?:warning|note\)?|kind)\(\s*"(\w+)"', code)) == {example[0] for example in EXAMPLES}
