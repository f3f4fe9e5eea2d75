from sklearn.ensemble import VotingClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.naive_bayes import GaussianNB


def vote():
    """Returns an unfitted estimator. The spec's `params` arrive as keyword arguments."""
    return VotingClassifier([("linear", LogisticRegression()), ("bayes", GaussianNB())], voting="soft")
