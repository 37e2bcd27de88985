"""Compares a few vectors with very many."""

import numpy as np
from numpy.typing import NDArray

BLOCK = 128  # rows, which stay in the processor's cache while every query is taken to them


def dot_products(rows: NDArray[np.float32], queries: NDArray[np.float32]) -> NDArray[np.float32]:
    """A column for each query. To multiply by them all at once, BLAS would first copy the rows."""
    whole = len(rows) - len(rows) % BLOCK
    blocks = rows[:whole].reshape(whole // BLOCK, 1, BLOCK, rows.shape[1])
    products = (blocks @ queries[:, :, None]).swapaxes(1, 2).reshape(whole, len(queries))
    return np.concatenate([products, rows[whole:] @ queries.T])
