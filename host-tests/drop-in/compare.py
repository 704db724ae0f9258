#!/usr/bin/env python3
"""Runs Triton, torch.compile, JAX and clang's kernels on the drop-in and on NVIDIA's libdevice.

It checks that the drop-in gives the host's bits, and writes the manual's page of speeds.
docs/drop-in.md has the commands that prepare the folder.
"""

import argparse
import ctypes
import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import frontends
import numpy as np

COUNT = 1 << 22
CHECKED = 1 << 12
ROUNDS = 512
READY = "compiled"
TYPES: dict[str, Any] = {"f32": (np.float32, ctypes.c_float, "f"), "f64": (np.float64, ctypes.c_double, "")}
# The range of each argument, from which it is drawn uniformly.
RANGES: dict[str, list[tuple[float, float]]] = {
    "acos asin atanh erfinv": [(-1, 1)],
    "acosh": [(1, 100)],
    "asinh atan cbrt cos sin tan cospi sinpi": [(-100, 100)],
    "cosh exp exp2 exp10 expm1 sinh": [(-10, 10)],
    "erf erfc tanh normcdf erfcx": [(-4, 4)],
    "lgamma tgamma": [(0.1, 30)],
    "log log10 log1p log2 sqrt": [(0.001, 1000)],
    "normcdfinv": [(0, 1)],
    "atan2 hypot": [(-100, 100), (-100, 100)],
    "pow": [(0.01, 100), (-8, 8)],
}
EXACT = [(-9, 9), (0.1, 9)]
SOURCE = Path(__file__).with_name("cmath.cu")
ALL = [name for names in RANGES for name in names.split()]
# The frameworks have formulas of their own for some functions, so these are a few that call libdevice.
FUNCTIONS = {
    "triton": [name for name in ALL if name != "sqrt"],
    "torch_compile": ["atan2", "erfc", "lgamma", "log1p", "pow", "tanh"],
    "jax": ["atan2", "cbrt", "cos", "pow", "sin", "tan"],
    "clang": [name for name in ALL if re.search(rf"(NARY|BOTH)\({name}\b", SOURCE.read_text())],
}


def draw(name: str, dtype: Any) -> list[Any]:
    ranges = next((RANGES[names] for names in RANGES if name in names.split()), EXACT)
    random = np.random.default_rng(0)
    count = CHECKED if ranges is EXACT else COUNT
    return [random.uniform(low, high, count).astype(dtype) for low, high in ranges]


def cases(frontend: str) -> Iterator[tuple[str, str]]:
    yield from ((name, ty) for name in FUNCTIONS[frontend] for ty in TYPES)
    if frontend == "clang":
        kernels = Path(os.environ["CMATH_CUBIN"]).read_bytes()
        found = set(re.findall(rb"\.text\.(exact_\w+)_(f32|f64)\0", kernels))
        yield from ((name.decode(), ty.decode()) for name, ty in sorted(found))


def measure(frontend: str) -> dict[str, Any]:
    """The first results and the time of each case, with the libdevice that the environment names."""
    launches = {
        f"{name}/{ty}": getattr(frontends, frontend)(name, draw(name, TYPES[ty][0]))
        for name, ty in cases(frontend)
    }
    results = {case: launch(1)[:CHECKED].tolist() for case, launch in launches.items()}

    def seconds(launch: frontends.Launch) -> float:
        start = time.perf_counter()
        launch(ROUNDS)
        return time.perf_counter() - start

    # The processes compile at once, and then time themselves in turn.
    print(READY, flush=True)
    sys.stdin.readline()
    return {
        case: {"results": results[case], "seconds": min(seconds(launch) for _ in range(7))}
        for case, launch in launches.items()
    }


def start(frontend: str, side: str, folder: Path, scratch: Path) -> subprocess.Popen[str]:
    """Starts `measure` in a process of its own, since each compiler reads its setting once."""
    cache = scratch / f"{frontend}-{side}"
    cache.mkdir()
    variables = {
        "TRITON_CACHE_DIR": str(cache),
        "TORCHINDUCTOR_CACHE_DIR": str(cache),
        "TORCHINDUCTOR_COMPILE_THREADS": "1",
        "XLA_PYTHON_CLIENT_PREALLOCATE": "false",
        "CMATH_CUBIN": str(folder / f"{side}.cubin"),
    }
    if side == "ours":
        variables["TRITON_LIBDEVICE_PATH"] = str(folder / "nvvm/libdevice/libdevice.10.bc")
        variables["CUDA_ROOT"] = str(folder)
    command = [sys.executable, __file__, str(folder), "--measure", frontend, str(cache)]
    pipe = subprocess.PIPE
    return subprocess.Popen(command, env=os.environ | variables, stdin=pipe, stdout=pipe, text=True)


def on_host(folder: Path, name: str, ty: str) -> list[float]:
    dtype, ctype, suffix = TYPES[ty]
    arguments = draw(name, dtype)
    function = ctypes.CDLL(str(folder / "libdrop_in.so"))[f"cuda_cmath_{name}{suffix}"]
    function.restype, function.argtypes = ctype, [ctype] * len(arguments)
    return [function(*point) for point in zip(*(column[:CHECKED] for column in arguments))]


def mean_and_least(by_name: dict[str, float]) -> str:
    """Two cells of a table."""
    least = min(by_name, key=by_name.__getitem__)
    return f"{statistics.geometric_mean(by_name.values()):.2f}x | `{least}` {by_name[least]:.2f}x"


def report(frontend: str, folder: Path, scratch: Path) -> list[str]:
    """Prints a row of the table, and returns the cases whose bits are wrong."""
    ours, theirs = (
        json.loads((scratch / f"{frontend}-{side}/measured.json").read_text())
        for side in ("ours", "nvidia")
    )
    wrong = []
    speeds: dict[str, dict[str, float]] = {ty: {} for ty in TYPES}
    for case, found in ours.items():
        name, ty = case.split("/")
        is_exact = name.startswith("exact_")
        expected = theirs[case]["results"] if is_exact else on_host(folder, name, ty)
        if list(map(repr, found["results"])) != list(map(repr, expected)):
            wrong.append(f"{frontend} {case}")
        if not is_exact and name != "sqrt":
            speeds[ty][name] = theirs[case]["seconds"] / found["seconds"]

    print(f"| {frontend} | {len(speeds['f32'])} | {' | '.join(map(mean_and_least, speeds.values()))} |")
    print(json.dumps(speeds), file=sys.stderr)
    return wrong


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=lambda text: Path(text).resolve())
    parser.add_argument("--only", nargs="+", choices=list(FUNCTIONS), default=list(FUNCTIONS))
    parser.add_argument("--measure", nargs=2, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.measure:
        frontend, cache = options.measure[0], Path(options.measure[1])
        (cache / "measured.json").write_text(json.dumps(measure(frontend)))
        return
    wrong: list[str] = []
    print("<!-- Generated by host-tests/drop-in/compare.py. Do not edit. -->\n# The drop-in's speed\n")
    print("NVIDIA's time over ours. [The drop-in](../drop-in.md#checking-it) has the method.\n")
    print("| Compiler | Functions | f32 mean | Slowest | f64 mean | Slowest |\n" + "| --- " * 6 + "|")
    with tempfile.TemporaryDirectory() as name:
        scratch, sides = Path(name), ("ours", "nvidia")
        runs = {
            frontend: [start(frontend, side, options.folder, scratch) for side in sides]
            for frontend in options.only
        }
        for process in (process for processes in runs.values() for process in processes):
            next((line for line in process.stdout or [] if READY in line), None)
        for frontend, processes in runs.items():
            for process in processes:
                process.communicate("\n")
            has_failed = any(process.returncode for process in processes)
            wrong += [frontend] if has_failed else report(frontend, options.folder, scratch)
    if wrong:
        sys.exit(f"These failed, or gave other bits: {', '.join(wrong)}")


if __name__ == "__main__":
    main()
