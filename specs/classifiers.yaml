# Three classifiers compared across four datasets: Friedman's test, Nemenyi's test and a critical-difference diagram.
#   reportgen check classifiers.yaml    validates this file and prints the plan
#   reportgen run classifiers.yaml      writes output/classifiers/report.pdf and report.html
title: Three classifiers on four datasets
# authors: [Your name]

# Each dataset has one source. A generator is one of scikit-learn's make_* functions. Other sources:
#   Wine: {builtin: wine}
#   Churn: {path: churn.csv, target: churned}
datasets:
  Moons: {generator: moons, params: {n_samples: 200, noise: 0.3, random_state: 0}}
  Circles: {generator: circles, params: {n_samples: 200, noise: 0.2, factor: 0.5, random_state: 1}}
  Linear:
    generator: classification
    params: {n_samples: 200, n_features: 2, n_redundant: 0, n_clusters_per_class: 1, random_state: 1}
  Blobs: {generator: blobs, params: {n_samples: 200, centers: 3, cluster_std: 2.5, random_state: 2}}

# Fitted inside each training fold, so nothing leaks from the test rows.
preprocess: [standardize]

# Any scikit-learn estimator, by its class name.
models:
  3-NN: {estimator: KNeighborsClassifier, params: {n_neighbors: 3}}
  RBF SVM: {estimator: SVC, params: {gamma: 2, C: 1}}
  Decision Tree: {estimator: DecisionTreeClassifier, params: {max_depth: 5, random_state: 0}}

evaluation:
  cv: 5x2               # two stratified folds, repeated five times
  metrics: [accuracy]
  seed: 42              # the split seed that decides the verdict
  stability: 20         # repeat the study under seeds 42 to 61, to see whether the verdict holds; 1 turns it off

alpha: 0.05
tests: [friedman]       # followed by Nemenyi's test; `auto` picks a test for you and says why
