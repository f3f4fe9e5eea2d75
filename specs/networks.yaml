# Three small networks, each trained five times on one split: one-way ANOVA and Tukey's test.
#   reportgen run networks.yaml
title: Three small networks across five seeds

datasets:
  Digits: {builtin: digits}

preprocess: [standardize]

# Leave random_state out, so that each run gets another seed.
models:
  Narrow: {estimator: MLPClassifier, params: {hidden_layer_sizes: [8], learning_rate_init: 0.01, max_iter: 400}}
  Wide: {estimator: MLPClassifier, params: {hidden_layer_sizes: [64], learning_rate_init: 0.01}}
  Deep: {estimator: MLPClassifier, params: {hidden_layer_sizes: [16, 16, 16], learning_rate_init: 0.01}}

evaluation:
  cv: {holdout: 0.25}
  metrics: [f1_macro]
  runs: 5                 # five trainings of each network
  stability: 1            # one split only

tests: [anova]
