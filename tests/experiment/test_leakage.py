"""A step and a model note down the rows that they are shown."""

import json
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from tests.data import CASES
from tests.experiment.studies import KNN, findings, run, spec, values

SPIES = """
import json, pathlib
from sklearn.dummy import DummyClassifier
from sklearn.preprocessing import FunctionTransformer

def log(event, X):
    with open(pathlib.Path(__file__).with_name("seen.log"), "a") as file:
        print(json.dumps([event, X[:, 0].tolist(), X[:, 1].tolist()]), file=file)

class Step(FunctionTransformer):
    def fit(self, X, y=None):
        log("step", X)
        return self

class Model(DummyClassifier):
    def fit(self, X, y):
        log("fit", X)
        return super().fit(X, y)

    def predict(self, X):
        log("predict", X)
        return super().predict(X)
"""


@pytest.mark.parametrize("tune", [{}, {"strategy": ["prior", "uniform"]}])
@pytest.mark.parametrize(
    ("cv", "grouped"),
    [(3, False), (3, True), ({"holdout": 0.3}, False), ({"holdout": 0.3}, True), ({"time_series": 2}, False)],
)
def test_nothing_learns_from_test_rows(cv, grouped, tune):
    Path("spies.py").write_text(SPIES)
    rows = np.arange(60)
    gappy = np.where(rows % 7 == 0, np.nan, rows**2.0)
    frame = pd.DataFrame({"x": rows, "gappy": gappy, "other": 1, "g": rows // 5, "y": rows % 2})
    dataset = {"data": frame, "target": "y"} | ({"groups": "g"} if grouped else {})
    run(spec({"D": dataset}, {"Spy": {"estimator": "spies.py:Model", "tune": tune}}, ["spies.py:Step"], cv=cv))

    events = [json.loads(line) for line in Path("seen.log").read_text().splitlines()]
    trainings = [events[start : start + 3] for start in range(0, len(events), 3)]
    per_split = 7 if tune else 1
    assert len(trainings) == per_split * (3 if cv == 3 else cv.get("time_series", 1))
    for position, (step, fit, predict) in enumerate(trainings):
        assert [step[0], fit[0], predict[0]] == ["step", "fit", "predict"]
        train, test = np.array(fit[1], dtype=int), np.array(predict[1], dtype=int)
        assert step[1] == fit[1]
        assert not set(train) & set(test)
        outer_train = trainings[position // per_split * per_split + per_split - 1][1][1]
        assert position % per_split == per_split - 1 or {*train, *test} <= set(outer_train)
        assert set(np.array(predict[2])[test % 7 == 0]) <= {np.nanmedian(gappy[train])}
        assert not grouped or not set(train // 5) & set(test // 5)
        assert cv != {"time_series": 2} or train.max() < test.min()


def test_repeated_subjects_stay_on_one_side():
    dataset = {"path": str(CASES / "cv-repeated-subjects/data.csv"), "target": "label"}
    assert values(run(spec({"D": dataset | {"groups": "subject"}}, {"KNN": KNN}, cv=10))) == [0.0] * 10
    assert findings(run(spec({"D": dataset}, {"KNN": KNN})))["ungrouped_subjects"]["column"] == "subject"
