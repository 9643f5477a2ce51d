"""Start-up, response and memory at a real terminal: python tests/scripts/benchmarks/terminal.py"""

import compileall
import os
import re
import statistics
import sys
import tempfile
import time
from pathlib import Path

import pexpect

import lifecli

RUNS = 15
PROMPT = re.compile(r" › \S*?(Enter|choose|yes or no)[^│]*│|(A rematch)")


def spawn(*arguments):
    env = {**os.environ, "TERM": "xterm-256color", "NO_COLOR": "1"}
    child = pexpect.spawn(sys.executable, list(arguments), env=env, encoding="utf-8", dimensions=(24, 80))
    child.delaybeforesend = child.delayafterread = None
    return child


def seconds_until(pattern, *arguments):
    start = time.perf_counter()
    child = spawn(*arguments)
    child.expect(pattern)
    elapsed = time.perf_counter() - start
    child.close(force=True)
    return elapsed


def start_up():
    imports, prompts = [], []
    for _ in range(RUNS):
        imports.append(seconds_until(pexpect.EOF, "-c", "import click, prompt_toolkit"))
        prompts.append(seconds_until(PROMPT, "-m", "lifecli", "play", "Ann", "Bob", "cpu:Cy", "--seed", "3"))
    base, first = statistics.median(imports), statistics.median(prompts)
    print(f"first prompt: {first * 1000:.0f} ms, {first / base:.2f} times the imports ({base * 1000:.0f} ms)")


def whole_game():
    """Eight people, saved at every answer. Each time runs from Enter until the next prompt is drawn."""
    names = ["Ann", "Bob", "Cy", "Dee", "Eve", "Fay", "Gus", "Hal"]
    child = spawn("-m", "lifecli", "play", *names, "--seed", "1", "--no-animation")
    child.expect(PROMPT)
    waits = []
    while not child.match[2]:
        keys = "\r" if child.match[1] == "Enter" else "1\r"
        start = time.perf_counter()
        child.send(keys)
        child.expect(PROMPT)
        waits.append((time.perf_counter() - start) * 1000)
    peak = re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{child.pid}/status").read_text())[1]
    child.close(force=True)
    waits.sort()
    middle, slow = statistics.median(waits), waits[len(waits) * 99 // 100]
    print(
        f"{len(waits)} answers: median {middle:.0f} ms, 99% within {slow:.0f} ms, slowest {waits[-1]:.0f} ms"
    )
    print(f"peak memory: {int(peak) * 1024 / 1e6:.0f} MB")


if __name__ == "__main__":
    # As an install does, and as the libraries that it is measured against have been.
    compileall.compile_dir(Path(lifecli.__file__).parent, quiet=1)
    with tempfile.TemporaryDirectory() as home:
        os.environ["LIFECLI_HOME"] = home
        start_up()
        whole_game()
