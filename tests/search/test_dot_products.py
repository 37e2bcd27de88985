import numpy as np
import pytest

from agents.domain.vectors import BLOCK, dot_products


@pytest.mark.parametrize("rows", [0, 1, BLOCK, 2 * BLOCK + 5])
@pytest.mark.parametrize("queries", [1, 3])
def test_blocks_give_what_one_multiplication_does(rows, queries):
    chance = np.random.default_rng(1)
    many, few = (chance.random((count, 8), dtype=np.float32) for count in (rows, queries))
    np.testing.assert_allclose(dot_products(many, few), many @ few.T, rtol=1e-5)
