"""Every benchmark of speed, in turn: `python -m tests.benchmarks [NAME...]`."""

import subprocess
import sys

RUNS = {"fights": [], "jobs": [], "commands": [], "screens": [], "campaigns": ["2", "200", "0"]}

for name in sys.argv[1:] or RUNS:
    print(f"\n## {name}\n", flush=True)
    subprocess.run([sys.executable, "-m", f"tests.benchmarks.{name}", *RUNS.get(name, [])], check=True)
