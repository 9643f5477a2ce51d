"""How often each level beats three of the level below.

    python tests/scripts/benchmarks/strength.py [--games N] [--seed N] [--jobs N]

It prints the table in docs/strategy.md, and exits with 1 if a share is below its target.
The expert was tuned on the games of seeds below 1,000, so measure it on others.
"""

import argparse
import json
import subprocess
import sys

TARGETS = {
    ("steady", "random"): {"classic": 0.66, "modern": 0.74},
    ("expert", "steady"): {"classic": 0.48, "modern": 0.35},
}
"""Each is about two points under the measured share, which chance alone moves by one."""


def measure(level, rival, edition, flags):
    command = [sys.executable, "-m", "lifecli", "simulate", level, rival, rival, rival, "--edition", edition]
    output = subprocess.run([*command, "--json", *flags], check=True, stdout=subprocess.PIPE).stdout
    return json.loads(output)["seats"][0]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", default=10_000, type=int)
    parser.add_argument("--seed", default=2026, type=int)
    parser.add_argument("--jobs", type=int)
    flags = [f"--{flag}={value}" for flag, value in vars(parser.parse_args()).items() if value is not None]
    print("| match | edition | won | 95% interval | floor |\n|---|---|--:|--:|--:|")
    missed = False
    for (level, rival), targets in TARGETS.items():
        for edition, target in targets.items():
            seat = measure(level, rival, edition, flags)
            low, high = seat["interval"]
            missed |= seat["win_rate"] < target
            print(
                f"| `{level}` against three `{rival}` | {edition} | {seat['win_rate']:.1%}"
                f" | {100 * low:.1f}-{high:.1%} | {target:.0%} |",
                flush=True,
            )
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
