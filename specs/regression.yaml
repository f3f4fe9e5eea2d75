# Three regressors on one dataset. Its folds overlap, so `auto` picks the corrected resampled t-test.
#   reportgen run regression.yaml
title: Three regressors on the diabetes data

datasets:
  Diabetes: {builtin: diabetes}

models:
  Ridge:
    estimator: Ridge
    preprocess: [standardize]
    tune: {alpha: [0.1, 10, 100]}    # chosen by cross-validation inside each training fold
  Nearest neighbours: {estimator: KNeighborsRegressor, params: {n_neighbors: 5}, preprocess: [standardize]}
  Tree: {estimator: DecisionTreeRegressor, params: {max_depth: 6}}

evaluation:
  cv: {folds: 10, repeats: 2}
  metrics: [rmse, r2]     # each gets its own analysis; the first is primary. Losses are positive, and lower is better
  stability: 5

rope: 1                   # a difference in RMSE under 1 is too small to matter
