//! Each function beside CUDA C++ and the `libm` crate. `docs/benchmark.md` has the method.

mod floors;
pub(crate) mod stopwatch;
mod summary;
mod survey;
mod targets;

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use catalog::{Group, Instance, Point, Subject, Workload};
use launcher::figures::{Benchmark, Contender, Figure, Function};
use launcher::options::Bench;
use launcher::{Bundle, Gpu, Kernel, Module, Program};
use rayon::prelude::*;

use crate::peer::Peer;
use crate::target::gpu::on_gpu;
use crate::{examples, inputs, judge, output, report};
use stopwatch::Stopwatch;

/// A function's timing kernels, points and errors, which are got ready in parallel.
struct Entry {
    instance: &'static Instance,
    contenders: BTreeMap<Contender, Kernel>,
    trials: Vec<Trial>,
}

/// One workload.
struct Trial {
    name: &'static str,
    points: Vec<Point>,
    /// The greatest error of each contender that takes part.
    errors: BTreeMap<Contender, Option<f64>>,
}

struct Programs {
    ours: Program,
    timing: Program,
    libm: Option<Program>,
}

/// Prints the table, and writes the JSON.
pub fn run(bundle: &Bundle, options: &Bench) -> Result<()> {
    ensure!(cfg!(feature = "mpfr"), "this build has no oracle: run it through `cargo xtask`");
    let gpu = Gpu::open()?;
    let arch = bundle.best_arch(Module::Timing, gpu.arch)?;
    let programs = Programs {
        ours: bundle.read(Module::Ours, arch)?,
        timing: bundle.read(Module::Timing, arch)?,
        libm: (!options.no_libm).then(|| bundle.read(Module::Libm, arch)).transpose()?,
    };
    let mut instances = report::bundled(bundle, &options.selection)?;
    // A bundle that was made with a filter has no real kernels.
    let has_kernels = options.kernels || instances.len() == catalog::instances().len();
    let headers = Vec::from_iter(options.boost.iter().chain(&options.include).cloned());
    instances.retain(|instance| instance.is_timed());
    println!("Timing {} functions on {} (PTX for {arch}).", instances.len(), gpu.name);

    let progress = output::Progress::new(2 * instances.len());
    let prepare = |instance: &&'static Instance| {
        let entry = prepare(&gpu, &programs, instance, options.samples as usize, &headers);
        progress.advance(format!("built {}", instance.id()));
        entry
    };
    // One function's fault leaves the figures of the rest.
    let mut faults = Vec::new();
    let entries = sift(instances.par_iter().with_max_len(1).map(prepare).collect(), &mut faults);
    let mut stopwatch = Stopwatch::new(&gpu)?;
    let mut functions = Vec::new();
    for entry in entries {
        functions.push(time(&mut stopwatch, &entry)?);
        progress.advance(format!("timed {}", entry.instance.id()));
    }
    drop(progress);

    let kernels = match has_kernels {
        true => sift(examples::race_all(&gpu, bundle, arch)?, &mut faults),
        false => Vec::new(),
    };
    let survey = match options.survey {
        true => sift(survey::run(&gpu, &mut stopwatch, bundle, &instances)?, &mut faults),
        false => Vec::new(),
    };
    faults.extend(floors::breaches(&functions, &kernels));
    let targets = targets::assess(&functions, &kernels, &survey);
    let benchmark = Benchmark {
        gpu: gpu.name.clone(),
        cuda: gpu.cuda_version()?,
        functions,
        kernels,
        survey,
        targets,
    };
    summary::print(&benchmark);
    output::write_json(&options.json, &benchmark)?;
    ensure!(
        faults.is_empty(),
        "some rows could not be timed, or are too slow:\n{}",
        faults.join("\n")
    );
    Ok(())
}

fn sift<T>(results: Vec<Result<T>>, faults: &mut Vec<String>) -> Vec<T> {
    results
        .into_iter()
        .filter_map(|result| result.map_err(|fault| faults.push(format!("{fault:#}"))).ok())
        .collect()
}

fn prepare(
    gpu: &Gpu,
    programs: &Programs,
    instance: &'static Instance,
    samples: usize,
    headers: &[PathBuf],
) -> Result<Entry> {
    let load = |contender, subject, evaluation, timing| -> Result<_> {
        let name = instance.kernel(subject);
        Ok((contender, gpu.load(evaluation, &name)?, gpu.load(timing, &format!("time_{name}"))?))
    };
    let mut kernels = vec![load(Contender::Ours, Subject::Ours, &programs.ours, &programs.timing)?];
    if instance.peer.is_some() {
        let Peer { evaluate, time } = Peer::compile(gpu, instance)?;
        kernels.push((Contender::Cuda, evaluate, time));
    }
    let rivals =
        instance.rivals.par_iter().map(|rival| Peer::of_rival(gpu, instance, rival, headers));
    for (contender, Peer { evaluate, time }) in
        rivals.collect::<Result<Vec<_>>>()?.into_iter().flatten()
    {
        kernels.push((contender, evaluate, time));
    }
    if let (Some(libm), Some(_)) = (&programs.libm, instance.call(Subject::Libm)) {
        kernels.push(load(Contender::Libm, Subject::Libm, libm, libm)?);
    }

    let measure = |name, workload: &Workload| {
        let points = inputs::draw(
            inputs::workload_point(instance, workload),
            instance.id(),
            stopwatch::distinct_points(instance).max(samples),
        );
        let judged = &points[..samples.div_ceil(instance.oracle_cost)];
        let entrants =
            kernels.iter().filter(|(contender, ..)| finishes(*contender, instance, name));
        let errors = entrants.map(|(contender, kernel, _)| {
            Ok((*contender, greatest_error(gpu, instance, kernel, judged)?))
        });
        let errors = errors.collect::<Result<_>>()?;
        Ok(Trial { name, points, errors })
    };
    let named =
        instance.workloads.iter().filter_map(|workload| Some(measure(workload.name?, workload)));
    let trials = named.collect::<Result<_>>()?;
    let contenders =
        kernels.into_iter().map(|(contender, _, timing)| (contender, timing)).collect();
    Ok(Entry { instance, contenders, trials })
}

/// On these rows' wide arguments, the other libraries' loops run for seconds, or for 2³² rounds.
fn finishes(contender: Contender, instance: &Instance, workload: &str) -> bool {
    let has_long_loops = instance.group == Group::Incomplete
        || ["special::polygamma", "special::expn"].contains(&instance.name.as_str());
    Contender::ALL.contains(&contender) || !(has_long_loops && workload == "wide")
}

/// `None` stands for an infinite error, which JSON cannot hold.
fn greatest_error(
    gpu: &Gpu,
    instance: &Instance,
    kernel: &Kernel,
    points: &[Point],
) -> Result<Option<f64>> {
    let results =
        on_gpu(gpu, kernel.clone(), instance.arguments.len(), instance.results.len())(points)?;
    let errors = points
        .par_iter()
        .zip(&results)
        .filter_map(|(point, results)| judge::judge(instance, point, results));
    Ok(Some(errors.map(|verdict| verdict.error).reduce(|| 0.0, f64::max))
        .filter(|error| error.is_finite()))
}

fn time(
    stopwatch: &mut Stopwatch,
    Entry { instance, contenders, trials }: &Entry,
) -> Result<Function> {
    let mut figures = BTreeMap::new();
    for Trial { name, points, errors } in trials {
        let kernels = Vec::from_iter(errors.keys().map(|contender| &contenders[contender]));
        let slots = stopwatch.race(&kernels, points, instance)?;
        let figure = |((&contender, &error), slots)| (contender, Figure::new(slots, error));
        figures.insert(name.to_string(), errors.iter().zip(slots).map(figure).collect());
    }
    Ok(Function { id: instance.id(), workloads: figures })
}
