# Three networks that were trained elsewhere, five runs each: one-way ANOVA and Tukey's test.
#   reportgen run architectures.yaml    writes output/architectures/report.pdf and report.html
title: Three network architectures across five runs
# authors: [Your name]

scores:
  metric: F1
  # One list of runs per model. To read a file instead, replace `values` with  path: results.csv
  values:
    CNN: [0.782, 0.791, 0.778, 0.784, 0.790]
    ResNet: [0.831, 0.849, 0.822, 0.837, 0.841]
    Transformer: [0.801, 0.813, 0.807, 0.818, 0.796]
  # Every model was trained under these seeds. Remove the line if your runs are not matched.
  seeds: [1, 2, 3, 4, 5]

alpha: 0.05
tests: [anova]          # followed by Tukey's test; `auto` picks a test for you and says why
