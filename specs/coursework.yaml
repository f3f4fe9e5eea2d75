# A report with your own discussion, references and a changed heading.
#   reportgen preview coursework.yaml    shows it in a browser while you write
#   reportgen run coursework.yaml        writes the PDF
title: Do simple classifiers differ on small datasets?
authors: [Your name]

datasets:
  Iris: {builtin: iris}
  Wine: {builtin: wine}
  Breast cancer: {builtin: breast_cancer}
  Digits: {builtin: digits}

preprocess: [standardize]

models:
  Logistic regression: {estimator: LogisticRegression, params: {max_iter: 1000}}
  5-NN: {estimator: KNeighborsClassifier}
  Decision tree: {estimator: DecisionTreeClassifier}

evaluation:
  cv: 5x2
  stability: 5

report:
  course: Your course
  abstract: >
    Three classifiers are compared on {{ analysis.design.n }} datasets that ship with scikit-learn.
    {{ analysis.models[0].name }} has the best mean rank, and the Friedman test gives {{ test.omnibus.p_value|p }}.
  template: coursework/template         # files here replace the built-in ones of the same name
  bibliography: coursework/refs.bib
  sections: [verdict, contents, introduction, method, protocol, results, stability, robustness,
             {file: coursework/discussion.md}, conclusion, caveats, references]
