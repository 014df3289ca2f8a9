import numpy as np

ORDERS = np.array([(i, j) for i in range(4) for j in range(4)])


def basis(observations):  # (n, 2) to (n, 16), each row from its own observation alone.
    scaled = (observations - [-1.2, -0.07]) / [1.8, 0.14]
    return np.cos(np.pi * scaled @ ORDERS.T)
