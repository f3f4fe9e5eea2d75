"""Every expected score is computed by scikit-learn's own cross-validation."""

import ast
from pathlib import Path

import numpy as np
import pytest
from sklearn import datasets, metrics
from sklearn import model_selection as selection
from sklearn.decomposition import PCA
from sklearn.ensemble import BaggingClassifier, RandomForestClassifier
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import MinMaxScaler, StandardScaler
from sklearn.svm import SVC
from sklearn.tree import DecisionTreeClassifier

from reportgen import experiment
from reportgen.errors import InputError
from tests.experiment.studies import KNN, TREE, findings, probe_fits, probed, run, source, spec, values

FOLDS = selection.StratifiedKFold(3, shuffle=True, random_state=42)
IRIS = datasets.load_iris(return_X_y=True)


def baseline_definitions():
    """The imports from scikit-learn, the datasets and the models of the script that users write today."""
    script = Path(__file__).parents[1] / "benchmarks/baselines/assignment_by_hand.py"
    names = {}
    for node in ast.parse(script.read_text()).body:
        if ast.unparse(node).startswith(("from sklearn", "data =", "models =")):
            exec(ast.unparse(node), names)
    return names["data"], names["models"]


def test_scores_equal_the_hand_written_scripts():
    def generated(generator, **params):
        return {"generator": generator, "params": {"n_samples": 200} | params}

    written = spec(
        {
            "moons": generated("moons", noise=0.3, random_state=0),
            "circles": generated("circles", noise=0.2, factor=0.5, random_state=1),
            "linear": generated("classification", n_features=2, n_redundant=0, n_clusters_per_class=1, random_state=1),
            "blobs": generated("blobs", centers=3, cluster_std=2.5, random_state=2),
        },
        {
            "3-NN": {"estimator": "KNeighborsClassifier", "params": {"n_neighbors": 3}},
            "RBF SVM": {"estimator": "SVC", "params": {"gamma": 2, "C": 1}},
            "Tree": {"estimator": "DecisionTreeClassifier", "params": {"max_depth": 5, "random_state": 0}},
        },
        ["standardize"],
        cv="5x2",
        stability=2,
    )
    study = run(written, jobs=2)
    data, models = baseline_definitions()
    for seed in (42, 43):
        cv = selection.RepeatedStratifiedKFold(n_splits=2, n_repeats=5, random_state=seed)
        for name, xy in data.items():
            for model, estimator in models.items():
                expected = selection.cross_val_score(estimator, *xy, cv=cv).tolist()
                assert values(study, dataset=name, model=model, seed=seed) == expected
    columns = study.scores.columns()
    assert list(zip(columns["repeat"], columns["fold"], strict=True))[:3] == [(1, 1), (1, 2), (2, 1)]

    assert len(study.protocol.boundaries) == 12
    boundary = study.protocol.boundaries[1]
    left, right, bottom, top = boundary.extent
    steps = (np.arange(boundary.size) + 0.5) / boundary.size
    cells = [(left + x * (right - left), bottom + y * (top - bottom)) for y in steps for x in steps]
    predicted = models[boundary.model].fit(*data[boundary.dataset]).predict(cells)
    assert np.repeat(boundary.classes, boundary.lengths).tolist() == predicted.tolist()


@pytest.mark.parametrize(
    ("cv", "splitter"),
    [
        ({"folds": 3, "repeats": 2}, selection.RepeatedKFold(n_splits=3, n_repeats=2, random_state=42)),
        ({"holdout": 0.25, "repeats": 3}, selection.ShuffleSplit(3, test_size=0.25, random_state=42)),
        ({"time_series": 4}, selection.TimeSeriesSplit(4)),
    ],
)
def test_regression_losses_are_positive(cv, splitter):
    names = ["rmse", "neg_mean_absolute_error", "r2", "fit_time", "predict_time"]
    study = run(spec({"D": {"builtin": "diabetes"}}, {"Ridge": {"estimator": "Ridge"}}, cv=cv, metrics=names))
    assert [(metric.name, metric.higher_is_better) for metric in study.protocol.metrics] == [
        ("root_mean_squared_error", False),
        ("mean_absolute_error", False),
        ("r2", True),
        ("fit_time", False),
        ("predict_time", False),
    ]
    xy = datasets.load_diabetes(return_X_y=True)
    for name, scoring, sign in [("root_mean_squared_error", "neg_root_mean_squared_error", -1), ("r2", "r2", 1)]:
        expected = sign * selection.cross_val_score(Ridge(), *xy, cv=splitter, scoring=scoring)
        assert values(study, metric=name) == pytest.approx(expected, rel=1e-12)
    assert min(values(study, metric="fit_time") + values(study, metric="predict_time")) > 0


def test_metrics_follow_the_positive_class():
    written = spec(
        {"Cancer": {"builtin": "breast_cancer", "positive_class": "malignant"}},
        {"Logistic": {"estimator": "LogisticRegression", "params": {"class_weight": {"malignant": 5, "benign": 1}}}},
        ["standardize"],
        metrics=["recall", "average_precision", "auc", "log_loss", "positive_likelihood_ratio"],
        cv=2,
    )
    study = run(written)
    x, y = datasets.load_breast_cancer(return_X_y=True)
    model = make_pipeline(StandardScaler(), LogisticRegression(class_weight={1: 5, 0: 1}))
    cv = selection.StratifiedKFold(2, shuffle=True, random_state=42)
    for name in study.scores.labels("metric"):
        scoring = name if name in metrics.get_scorer_names() else f"neg_{name}"
        expected = abs(selection.cross_val_score(model, x, 1 - y, cv=cv, scoring=scoring))
        assert values(study, metric=name) == pytest.approx(expected, rel=1e-6)
    assert findings(study)["positive_class"]["label"] == "malignant"


def test_stratified_holdout_seeds_an_unseeded_model():
    forest = {"estimator": "RandomForestClassifier", "params": {"n_estimators": 2}}
    study = run(spec(models={"Forest": forest}, cv={"holdout": 0.5, "repeats": 3}))
    cv = selection.StratifiedShuffleSplit(3, test_size=0.5, random_state=42)
    assert values(study) == selection.cross_val_score(RandomForestClassifier(2, random_state=42), *IRIS, cv=cv).tolist()


def test_tuning_is_nested_cross_validation():
    tuned = {"estimator": "SVC", "tune": {"C": [0.01, 0.3, 10], "kernel": ["linear", "rbf"]}}
    search = selection.GridSearchCV(
        make_pipeline(StandardScaler(), SVC()), {"svc__C": [0.01, 0.3, 10], "svc__kernel": ["linear", "rbf"]}, cv=FOLDS
    )
    study = run(spec(models={"SVM": tuned}, preprocess=["standardize"]))
    assert values(study) == selection.cross_val_score(search, *IRIS, cv=FOLDS).tolist()


def test_own_steps_and_inner_estimators():
    stump = {"estimator": "DecisionTreeClassifier", "params": {"max_depth": 1}}
    steps = [{"minmax": {"feature_range": [-1, 1]}}, {"sklearn.decomposition.PCA": {"n_components": 2}}]
    bagging = {"estimator": "BaggingClassifier", "params": {"estimator": stump}, "preprocess": steps}
    study = run(spec(models={"Bagging": bagging}, preprocess=["normalize"]))
    model = BaggingClassifier(DecisionTreeClassifier(max_depth=1), random_state=42)
    expected = selection.cross_val_score(make_pipeline(MinMaxScaler((-1, 1)), PCA(2), model), *IRIS, cv=FOLDS)
    assert values(study) == expected.tolist()


def test_lightgbm_after_openmp_has_run_in_the_caller(capfd):
    from lightgbm import LGBMClassifier

    expected = selection.cross_val_score(LGBMClassifier(n_estimators=5, n_jobs=2, verbose=-1), *IRIS, cv=FOLDS)
    study = run(spec(models={"GBM": {"estimator": "lightgbm.LGBMClassifier", "params": {"n_estimators": 5}}}), jobs=2)
    assert values(study) == expected.tolist()
    assert "lightgbm" in study.versions
    assert capfd.readouterr().out == ""


def test_runs_vary_only_the_model_seed():
    guess = {"estimator": "DummyClassifier", "params": {"strategy": "uniform"}}
    study = run(spec(models={"Guess": guess, "KNN": KNN}, runs=3))
    assert len({tuple(values(study, model="Guess", run=number)) for number in (1, 2, 3)}) == 3
    assert values(study, model="KNN", run=1) == values(study, model="KNN", run=3)
    assert findings(study)["identical_runs"]["models"] == ["KNN"]


def test_a_generator_is_seeded_once():
    study = run(spec({"M": {"generator": "moons", "params": {"noise": 0.4}}}, {"Tree": TREE}, seed=5, stability=2))
    cv = selection.StratifiedKFold(3, shuffle=True, random_state=6)
    xy = datasets.make_moons(noise=0.4, random_state=5)
    assert (
        values(study, seed=6) == selection.cross_val_score(DecisionTreeClassifier(random_state=6), *xy, cv=cv).tolist()
    )


def test_any_number_of_jobs_gives_the_same_study():
    Path("wild.py").write_text(
        "import numpy as np\n"
        "from sklearn.dummy import DummyClassifier\n"
        "class Wild(DummyClassifier):\n"
        "    def fit(self, X, y):\n"
        "        X[:] = 0\n"
        "        return super().fit(X, y)\n"
        "    def predict(self, X):\n"
        "        return np.random.randint(3, size=len(X))\n"
    )
    written = spec(models={"Wild": {"estimator": "wild.py:Wild"}, "Tree": TREE}, preprocess=["pca"], stability=8)
    one, three = (run(written, jobs=jobs, cache=False) for jobs in (1, 3))
    assert values(one) == values(three)
    assert len(set(values(one, model="Wild"))) > 3
    assert min(values(one, model="Tree")) > 0.8


def test_objects_from_python():
    class Local(DecisionTreeClassifier):
        pass

    frame = datasets.load_iris(as_frame=True).frame
    study = run(spec({"XY": IRIS, "Frame": {"data": frame, "target": "target"}}, {"Mine": Local(max_depth=2)}))
    expected = selection.cross_val_score(Local(max_depth=2, random_state=42), *IRIS, cv=FOLDS).tolist()
    assert values(study, dataset="XY") == values(study, dataset="Frame") == expected
    assert (study.protocol.models[0].estimator, study.protocol.models[0].params) == ("Local", {"max_depth": 2})


def test_approval_comes_before_any_fit():
    def refuse(study):
        assert set(values(study)) == {0}
        raise InputError

    written = probed()
    with pytest.raises(InputError):
        run(written, approve=refuse)
    plan = experiment.plan(source(written))
    assert (plan.fits, plan.cached, probe_fits()) == (20, 0, 0)
    assert plan.study.scores.labels("fold") == run(written).scores.labels("fold")
    with pytest.raises(InputError):
        run(written, approve=refuse)


def test_repeated_warnings_become_one_finding():
    study = run(spec(models={"Slow": {"estimator": "LogisticRegression", "params": {"max_iter": 1}}}, stability=2))
    (found,) = [finding for finding in study.findings if finding.params.get("category") == "ConvergenceWarning"]
    assert (found.severity, found.params["n"], found.params["of"]) == ("warning", 6, 6)
