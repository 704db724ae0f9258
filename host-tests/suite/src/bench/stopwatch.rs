//! Times kernels in turn on the same points.

use anyhow::Result;
use catalog::{Instance, Point};
use cudarc::driver::sys::CUevent_flags::CU_EVENT_DEFAULT;
use cudarc::driver::{CudaSlice, PushKernelArg};
use launcher::{Gpu, Kernel};

use super::floors::is_rounded_double;
use crate::target::gpu::{BLOCK, grid, pack, repeat_on};

/// The grid repeats this many points.
pub const DISTINCT_POINTS: usize = 1 << 15;
/// The points that each thread of a timing kernel keeps.
pub const CHAINS: usize = 4;
/// How many times over the grid fills the GPU.
const WAVES: u32 = 6;
/// A point that needs the last stage of `cr` makes its warp last several waves, round after round.
/// The grid runs this many times over, so that the idle wait for the last such warp counts little.
const PASSES_WITH_HARD_CASES: u32 = 16;
const MOST_THREADS_PER_MULTIPROCESSOR: u32 = 2048;
/// A slot is the time of one `f32` FMA, of which a multiprocessor does this many in a cycle.
const SLOTS_PER_CYCLE: f64 = 128.0;
/// About how long a launch lasts, in seconds.
const LAUNCH_TIME: f64 = 1.5e-3;
const REPEATS: usize = 5;

/// How many points a row is timed on. One in about 2¹⁶ needs the last stage of `cr`, and it takes
/// many to show that rate.
pub fn distinct_points(instance: &Instance) -> usize {
    if is_rounded_double(instance) { 1 << 19 } else { DISTINCT_POINTS }
}

pub struct Stopwatch<'a> {
    gpu: &'a Gpu,
    points: CudaSlice<u64>,
}

impl<'a> Stopwatch<'a> {
    pub fn new(gpu: &'a Gpu) -> Result<Self> {
        let threads = (gpu.multiprocessors * MOST_THREADS_PER_MULTIPROCESSOR * WAVES) as usize;
        let points = threads * CHAINS;
        Ok(Self { gpu, points: gpu.stream.alloc_zeros(points * Point::default().len())? })
    }

    /// The median slots for a call in each kernel.
    pub fn race(
        &mut self,
        kernels: &[&Kernel],
        points: &[Point],
        instance: &Instance,
    ) -> Result<Vec<f64>> {
        let arity = instance.arguments.len();
        let passes = if is_rounded_double(instance) { PASSES_WITH_HARD_CASES } else { 1 };
        let words = self.points.len() / Point::default().len() * arity;
        repeat_on(self.gpu, &pack(points, arity), &mut self.points.slice_mut(..words))?;
        let rounds =
            kernels.iter().map(|kernel| self.calibrate(kernel)).collect::<Result<Vec<_>>>()?;
        median_of_turns(kernels.len(), |turn| {
            Ok(self.launch(kernels[turn], rounds[turn], passes)?.slots)
        })
    }

    /// The rounds that fill a launch. It also warms the kernel up.
    fn calibrate(&mut self, kernel: &Kernel) -> Result<u32> {
        let mut rounds = 1;
        for _ in 0..3 {
            rounds = (f64::from(rounds) * LAUNCH_TIME / self.launch(kernel, rounds, 1)?.seconds)
                .ceil() as u32;
        }
        Ok(rounds)
    }

    fn launch(&mut self, kernel: &Kernel, rounds: u32, passes: u32) -> Result<Lap> {
        let Gpu { multiprocessors, clock, stream, .. } = self.gpu;
        let resident = kernel.occupancy_max_active_blocks_per_multiprocessor(BLOCK, 0, None)?;
        let threads = multiprocessors * resident * BLOCK * WAVES;
        let mut grid = grid(threads);
        grid.grid_dim.1 = passes;

        let seconds = seconds(self.gpu, || {
            let mut launch = stream.launch_builder(kernel);
            // SAFETY: every timing kernel has this signature, and the buffer has points for any grid.
            unsafe { launch.arg(&mut self.points).arg(&rounds).arg(&0_u64).launch(grid) }?;
            Ok(())
        })?;

        let calls = f64::from(threads) * CHAINS as f64 * f64::from(rounds * passes);
        Ok(Lap {
            seconds,
            slots: seconds * clock * f64::from(*multiprocessors) * SLOTS_PER_CYCLE / calls,
        })
    }
}

struct Lap {
    seconds: f64,
    slots: f64,
}

/// The time on the GPU of what `enqueue` puts in the stream.
pub fn seconds(gpu: &Gpu, enqueue: impl FnOnce() -> Result<()>) -> Result<f64> {
    let start = gpu.stream.record_event(Some(CU_EVENT_DEFAULT))?;
    enqueue()?;
    let end = gpu.stream.record_event(Some(CU_EVENT_DEFAULT))?;
    Ok(f64::from(start.elapsed_ms(&end)?) / 1e3)
}

/// Each contender's median, over rounds in which each takes one turn.
pub fn median_of_turns(
    contenders: usize,
    mut measure: impl FnMut(usize) -> Result<f64>,
) -> Result<Vec<f64>> {
    let mut samples = vec![Vec::new(); contenders];
    for turn in (0..contenders).cycle().take(contenders * REPEATS) {
        samples[turn].push(measure(turn)?);
    }
    let median =
        |mut samples: Vec<f64>| *samples.select_nth_unstable_by(REPEATS / 2, f64::total_cmp).1;
    Ok(samples.into_iter().map(median).collect())
}
