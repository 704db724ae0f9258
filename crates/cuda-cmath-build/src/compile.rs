//! From a kernel crate to finished PTX.

use std::fs::{self, File};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};

use crate::cargo::{self, Cargo, Report};
use crate::error::{Context, Error};
use crate::kernels::Kernels;
use crate::link::{self, Link};
use crate::ptx::{constant_pool, estimates, fusion, header, inspect};
use crate::toolchain::Toolchain;
use crate::{libdevice, outer, runtime, stand_in, sysroot, watch};

/// LLVM has no library to call for conversions between floats and 128-bit integers.
const EXPAND_CONVERSIONS: &str = "-Cllvm-args=-expand-fp-convert-bits=64";
/// What LLVM says of the conversions that even so it cannot expand.
const NO_LIBRARY_CALL: &str = "unsupported library call operation";

const SLOW_STACK: &str = "the kernels keep variables in local memory, which is slow. With LLVM's \
    tools (`rustup component add llvm-tools`), the build can often move them to registers";

/// What a build gives.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Ptx {
    /// The PTX of the whole crate.
    pub text: String,
    /// What is likely to make the kernels slow.
    pub warnings: Vec<String>,
    /// The files that it was built from.
    pub sources: Vec<PathBuf>,
    /// The environment variables that it depends on.
    pub variables: Vec<String>,
}

impl Kernels {
    /// Builds with `target_dir` as Cargo's target folder, and prints nothing for Cargo.
    pub fn compile(&self, target_dir: &Path) -> Result<Ptx, Error> {
        let toolchain = self.toolchain.clone().map_or_else(Toolchain::from_env, Ok)?;
        let (arch, manifest) = (toolchain.check(self.arch.parse()?)?, self.manifest()?);
        if outer::is_building(&manifest) {
            return Err(Error::Recursive(manifest));
        }
        let target_dir = fs::create_dir_all(target_dir)
            .and_then(|()| dunce::canonicalize(target_dir))
            .at(target_dir)?;
        let lock = File::create(target_dir.join("lock")).at(&target_dir)?;
        lock.lock().at(&target_dir)?;

        let mut cargo = sysroot::prepare(&toolchain, arch, &target_dir)?;
        // Cargo names a package by its path in its workspace, and would take two of one name for one.
        let crate_hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(&manifest);
        cargo.target_dir.push(format!("{crate_hash:016x}"));
        cargo.rustflags.extend(self.fuse.then(|| "--cfg=cuda_cmath_fuse".into()));
        let (report, has_ptx) = match self.run_cargo(&cargo, &manifest, "--emit=llvm-ir,asm") {
            Err(Error::Tool { output, .. }) if output.contains(NO_LIBRARY_CALL) => {
                (self.run_cargo(&cargo, &manifest, "--emit=llvm-ir")?, false)
            }
            built => (built?, true),
        };
        let mut sources = watch::sources(&cargo, &report, &cargo::lock_file(&manifest)?)?;
        let ir_file = cargo.emitted_ir(report.archive())?;
        let ir = fs::read_to_string(&ir_file).at(&ir_file)?;
        let ptx_file = ir_file.with_extension("s");
        let mut text =
            if has_ptx { fs::read_to_string(&ptx_file).at(&ptx_file)? } else { String::new() };

        let (need, calls_libdevice) = (runtime::need(&ir), libdevice::is_called(&ir));
        let mut warnings = Vec::from_iter(stand_in::warning(&report, &ir));
        let libdevice = calls_libdevice.then(|| toolchain.libdevice()).transpose()?;
        let llvm = match need.or(calls_libdevice.then_some("calls libdevice")) {
            Some(purpose) => Some(toolchain.llvm(&format!("a kernel that {purpose}"))?),
            None if link::has_stack(&ir) => {
                let llvm = toolchain.llvm("moving variables out of local memory");
                warnings.extend(llvm.is_err().then(|| SLOW_STACK.into()));
                llvm.ok()
            }
            None => None,
        };
        if let Some(llvm) = llvm {
            let link = Link {
                libdevice,
                llvm,
                runtime: need.map(|_| runtime::build(&cargo, &report)).transpose()?,
                arch,
                version: inspect::version(&text),
                fuse: self.fuse,
                rustc_arguments: self.rustc_arguments(),
            };
            text = link.run(&runtime::redirect(&ir), &ir_file)?;
            sources.extend(link.libdevice);
        }
        let text = self.finish(&text, &mut warnings)?;
        Ok(Ptx { text, warnings, sources, variables: watch::variables(&cargo) })
    }

    fn run_cargo(&self, cargo: &Cargo, manifest: &Path, emit: &str) -> Result<Report, Error> {
        let is_locked = outer::cargo_has("--locked") && cargo::lock_file(manifest)?.is_file();
        cargo::run(
            cargo
                .whole_program(manifest)
                .args(outer::cargo_has("--offline").then_some("--offline"))
                .args(is_locked.then_some("--locked"))
                .arg(format!("--features={}", self.features.join(",")))
                .args(["--", emit])
                .args(self.rustc_arguments())
                .envs(self.variables.clone())
                .envs([outer::building(manifest)]),
        )
    }

    fn rustc_arguments(&self) -> Vec<String> {
        let own = [EXPAND_CONVERSIONS]
            .into_iter()
            .chain(self.fuse.then_some("-Cllvm-args=-fp-contract=fast"));
        let is_repeated =
            |argument: &&str| self.rustc_arguments.iter().any(|given| given == argument);
        own.filter(|argument| !is_repeated(argument))
            .map(String::from)
            .chain(self.rustc_arguments.clone())
            .collect()
    }

    /// Checks the compiler's PTX, and mends it.
    fn finish(&self, ptx: &str, warnings: &mut Vec<String>) -> Result<String, Error> {
        let unresolved = inspect::unresolved(ptx);
        if !unresolved.is_empty() {
            return Err(Error::Unresolved(unresolved));
        }
        if !inspect::has_kernel(ptx) {
            return Err(Error::NoKernel);
        }
        let mut ptx =
            estimates::keep_unfolded(&header::raise_version(&header::keep_only_line_numbers(ptx)));
        if self.fuse {
            ptx = fusion::round_arguments(&ptx);
        }
        if !self.pool_constants {
            return Ok(ptx);
        }
        let (pooled, warning) = constant_pool::pool(&ptx);
        warnings.extend(warning);
        Ok(pooled)
    }
}
