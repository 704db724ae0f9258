//! What the compiled kernels must be like.

use anyhow::{Context, Result, ensure};
use catalog::{Filter, Group, Instance, Subject, Tier, Type};
use cuda_cmath_build::Arch;
use indicatif::ProgressBar;
use launcher::{Module, Program};
use rayon::prelude::*;
use regex::Regex;

use crate::assemble::Assembler;
use crate::project::Project;

/// Assembles each test kernel, and inspects those of our own functions.
pub fn check(project: &Project, arch: Arch) -> Result<()> {
    let assembler = Assembler::new(project)?;
    let mut faults = Vec::new();
    for module in [Module::Ours, Module::Reference, Module::Examples, Module::Patched] {
        let program = Program::parse(&project.ptx(module, arch, &Filter::everything())?);
        let progress = ProgressBar::new(program.kernels().len() as u64);
        let check = |kernel: &String| {
            progress.inc(1);
            let ptx = program.extract(kernel).context("it vanished")?;
            let stack = assembler.assemble(&ptx, arch)?.stack();
            ensure!(module != Module::Patched || stack == 0, "it uses local memory");
            let instance =
                catalog::instances().iter().find(|row| row.kernel(Subject::Ours) == *kernel);
            instance.map_or(Ok(()), |instance| inspect(instance, &ptx, stack))
        };
        let fault = |kernel| check(kernel).err().map(|fault| format!("{kernel}: {fault:#}"));
        faults.par_extend(program.kernels().par_iter().filter_map(fault));
        progress.finish_and_clear();
        if module == Module::Ours {
            faults.extend(interfaces_that_cost(&program));
        }
        println!("{module:?}: {} kernels", program.kernels().len());
    }
    ensure!(faults.is_empty(), "{}", faults.join("\n"));
    Ok(())
}

/// `.fuse(true)` fuses nothing in the library, nor a product that is passed to it.
pub fn check_fusing(project: &Project) -> Result<()> {
    let program = |module| {
        anyhow::Ok(Program::parse(&project.ptx(module, Arch::sm(90), &Filter::everything())?))
    };
    let (plain, fused) = (program(Module::Products)?, program(Module::FusedProducts)?);
    let is_fused = |kernel: &&String| {
        let [plain, fused] =
            [&plain, &fused].map(|program| program.extract(kernel).unwrap_or_default());
        fused.matches("fma.rn").count() > plain.matches("fma.rn").count()
    };
    // The canary is a kernel's own arithmetic.
    let changed = Vec::from_iter(plain.kernels().iter().filter(is_fused).map(String::as_str));
    ensure!(changed == ["canary"], "fusing changes: {}", changed.join(" "));
    Ok(())
}

/// A row such as `cxx::pow` must compile to the very PTX of `pow`.
fn interfaces_that_cost(program: &Program) -> impl Iterator<Item = String> {
    // The `libm` stand-in's functions and tables are mangled with another crate's name.
    let mangled = Regex::new(r"_R\w+").expect("a valid pattern");
    let code = move |instance: &Instance| {
        let kernel = instance.kernel(Subject::Ours);
        program.extract(&kernel).map(|ptx| mangled.replace_all(&ptx, "").replace(&kernel, ""))
    };
    catalog::instances().iter().filter(|row| row.group == Group::Alias).filter_map(move |row| {
        let default = row.id().split_once("::")?.1.to_owned();
        let default = catalog::find(&default)?;
        (code(row) != code(default))
            .then(|| format!("{} compiles differently from {}", row.id(), default.id()))
    })
}

fn inspect(instance: &Instance, ptx: &str, stack: u32) -> Result<()> {
    ensure!(!ptx.contains(".extern") && !ptx.contains("__nv_"), "it needs an external symbol");
    ensure!(!ptx.contains(".local") && stack == 0, "it uses local memory");
    ensure!(instance.may_panic() || !ptx.contains("trap;"), "it can panic");
    let has_f64 = instance.ty == Type::F64
        || instance.arguments.iter().chain(&instance.results).any(|&ty| ty == Type::F64);
    let may_widen = matches!(instance.tier, Tier::Widening | Tier::CorrectlyRounded);
    ensure!(has_f64 || may_widen || !ptx.contains(".f64"), "it uses an f64 instruction");
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_each_fault() {
        let fault = |id: &str, ptx, stack| {
            let instance = catalog::find(id).unwrap();
            inspect(instance, ptx, stack).err().map(|fault| fault.to_string())
        };
        assert_eq!(fault("exp/f64", "add.rn.f64 %a, %b, %c;", 0), None);
        assert!(fault("exp/f32", "add.rn.f64 %a, %b, %c;", 0).unwrap().contains("f64"));
        assert!(fault("exp/f32", ".extern .func frob", 0).unwrap().contains("external"));
        assert!(fault("exp/f32", "ld.local.b32 %a, [%b];", 0).unwrap().contains("local"));
        assert!(fault("exp/f32", "ret;", 8).unwrap().contains("local"));
        assert!(fault("exp/f32", "\ttrap;", 0).unwrap().contains("panic"));
    }
}
