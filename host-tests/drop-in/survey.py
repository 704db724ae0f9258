#!/usr/bin/env python3
"""Calls clang's kernels in the benchmark survey's other ways, on the drop-in and on NVIDIA's file.

It takes the folder that compare.py takes, and prints the second table of the manual's page.
"""

import argparse
import statistics
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import cupy as cp
from compare import COUNT, FUNCTIONS, TYPES, draw, mean_and_least
from frontends import BLOCK

WARP = 32
ROUNDS = 64
TURNS = 5
GIGABYTE = 1 << 30


class Way(NamedTuple):
    name: str
    x: cp.ndarray
    y: cp.ndarray
    rounds: int
    launches: int = 1


def launch(kernel: cp.RawKernel, way: Way, out: cp.ndarray) -> float:
    """Milliseconds on the GPU."""
    block = min(BLOCK, len(way.x))
    start, end = cp.cuda.Event(), cp.cuda.Event()
    start.record()
    for _ in range(way.launches):
        kernel((len(way.x) // block,), (block,), (way.x, way.y, out, cp.int32(way.rounds)))
    end.record()
    end.synchronize()
    return float(cp.cuda.get_elapsed_time(start, end))


def untuned(kernel: cp.RawKernel, dtype: Any) -> Way:
    """Either sign, from 0.001 to 1000, wherever the result is a normal number."""
    random = cp.random.RandomState(0)
    signs = cp.sign(random.uniform(-1, 1, (2, COUNT)))
    x, y = (signs * 10 ** random.uniform(-3, 3, (2, COUNT))).astype(dtype)
    out = cp.empty_like(x)
    launch(kernel, Way("", x, y, 1), out)
    kept = cp.isfinite(out) & (abs(out) >= cp.finfo(dtype).tiny)
    return Way("untuned", cp.resize(x[kept], COUNT), cp.resize(y[kept], COUNT), ROUNDS)


def ways(kernel: cp.RawKernel, name: str, dtype: Any) -> Iterator[Way]:
    arguments = draw(name, dtype)
    x, y = cp.asarray(arguments[0]), cp.asarray(arguments[-1])
    yield untuned(kernel, dtype)
    spread = cp.tile(cp.linspace(255 / 256, 1, WARP, dtype=dtype), COUNT // WARP)
    yield Way("narrow", x[::WARP].repeat(WARP) * spread, y[::WARP].repeat(WARP) * spread, ROUNDS)
    stray = x.copy()
    stray[::WARP] = cp.nan
    yield Way("a NaN", stray, y, ROUNDS)
    yield Way("latency", x[:WARP], y[:WARP], 4000)
    yield Way("thousand", x[:1024], y[:1024], rounds=1, launches=100)
    copies = GIGABYTE // x.nbytes
    yield Way("gigabyte", cp.tile(x, copies), cp.tile(y, copies), 1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    modules = [cp.RawModule(path=str(folder / f"{side}.cubin")) for side in ("ours", "nvidia")]
    ratios: dict[str, dict[str, dict[str, float]]] = defaultdict(lambda: defaultdict(dict))
    for name in (name for name in FUNCTIONS["clang"] if name != "sqrt"):
        for ty, (dtype, *_) in TYPES.items():
            ours, theirs = kernels = [module.get_function(f"{name}_{ty}") for module in modules]
            for way in ways(ours, name, dtype):
                out = cp.empty_like(way.x)
                turns = [[launch(kernel, way, out) for kernel in kernels] for _ in range(TURNS)]
                own, other = map(statistics.median, zip(*turns))
                ratios[way.name][ty][name] = other / own
            ratios["registers"][ty][name] = theirs.num_regs / ours.num_regs

    print("\nclang's kernels, in [the other ways of calling](ways-of-calling.md):\n")
    print("| Way | f32 mean | Worst | f64 mean | Worst |\n" + "| --- " * 5 + "|")
    for label, by_type in ratios.items():
        print(f"| {label} | {' | '.join(map(mean_and_least, by_type.values()))} |")


if __name__ == "__main__":
    main()
