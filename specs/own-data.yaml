# A CSV file and a model of your own. The data here is made up: put your file in its place.
#   reportgen run own-data.yaml
title: Predicting churn

datasets:
  Churn:
    path: own-data/churn.csv      # relative to this file; TSV, xlsx, Parquet and ARFF work too
    target: churned               # text labels, text columns and empty cells need no tidying
    drop: [customer]              # an id is not a feature
    positive_class: yes           # the class that F1 is about

preprocess: [standardize]

models:
  Logistic regression: {estimator: LogisticRegression}
  Decision tree: {estimator: DecisionTreeClassifier}
  Vote: {estimator: "own-data/my_models.py:vote"}     # running this spec runs that file

evaluation:
  cv: 10
  metrics: [roc_auc, f1]
  stability: 5
