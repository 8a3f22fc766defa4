import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]


def sigmoid(z: Array) -> Array:
    return 1 / (1 + np.exp(-z))


def loss(theta: Array, X: Array, y: Array, lam: float = 0) -> float:
    z = X @ theta
    penalty = lam / 2 * np.sum(theta[1:] ** 2)
    return float(np.sum(np.logaddexp(0, z) - y * z) + penalty) / len(y)


def gradient(theta: Array, X: Array, y: Array, lam: float = 0) -> Array:
    slopes = X.T @ (sigmoid(X @ theta) - y)
    slopes[1:] += lam * theta[1:]
    return slopes / len(y)


def step(theta: Array, X: Array, y: Array, alpha: float, lam: float = 0) -> Array:
    return theta - alpha * gradient(theta, X, y, lam)
