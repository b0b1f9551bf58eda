"""mypy checks this file as a user's code, and fails if an `ignore` is not needed."""

import numpy as np
from numpy.typing import NDArray

import pourtable

table: pourtable.Table = pourtable.jugs()
amounts: list[int] = table.amounts(8, np.uint8(9), 10)
pours: int | None = table.pours(3, 5, 8, (2, None, None))
column: NDArray[np.int16] = table.pours_array([3], np.array([5]), 8, state=(2, None, None))
steps: list[pourtable.Step] | None = table.steps(8, 5, 3, "4,4,0", full="a")
steps = table.tap_steps(3, 5, 4, from_=steps[0].state if steps else np.array([0, 5]))
moves: int = table.tap(3, 5, 4)  # type: ignore[assignment]
table.moves("1", 2, 3)  # type: ignore[arg-type]
