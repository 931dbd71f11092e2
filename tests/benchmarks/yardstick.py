"""The unit in which speeds are compared across machines: the CPU time of a fixed loop."""

import subprocess
import sys
import time
from functools import cache

_LOOP = """
import time
best = float("inf")
for _ in range(3):
    start = time.process_time()
    s = 0
    for i in range(10**7):
        s += i * i % 7
    best = min(best, time.process_time() - start)
print(best)
"""


@cache
def yardstick():
    """In seconds. The loop runs at the top level of its own interpreter, where its variables are globals."""
    return float(subprocess.run([sys.executable, "-c", _LOOP], capture_output=True, text=True, check=True).stdout)


def timed(work):
    """The result of some work, and its CPU time in yardsticks."""
    start = time.process_time()
    result = work()
    return result, (time.process_time() - start) / yardstick()
