//! Finding and linking NVIDIA's libdevice.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use glob::{Pattern, glob};

use crate::error::{Context, run};
use crate::{Arch, Error, Llvm, inspect};

/// What the names of its functions start with.
pub const PREFIX: &str = "__nv_";

/// Where the toolkit installs itself.
pub const USUAL_TOOLKITS: [&str; 2] = ["/usr/local/cuda", "/opt/cuda"];

const FILE: &str = "libdevice.10.bc";
/// Sinking instructions to their uses changes which products LLVM fuses. That brings `y1` to nvcc's
/// bits and `yn` nearer, but would take `y0` away from them.
const SUNK_FUNCTIONS: &str = "__nv_y1,__nv_yn";
const DEBIAN: [&str; 2] =
    ["/usr/lib/nvidia-cuda-toolkit/libdevice", "/usr/lib/cuda/nvvm/libdevice"];
/// pip's folders under a prefix: CUDA 13 and later, then CUDA 12.
const PIP: [&str; 2] = ["nvidia/cu[0-9]*/nvvm/libdevice", "nvidia/cuda_nvcc/nvvm/libdevice"];
const SITE_PACKAGES: [&str; 2] = ["lib/python3*/*-packages", "Lib/site-packages"];

/// Where each kind of install keeps it. The version of CUDA plays no part.
pub fn folders(cuda_roots: &[PathBuf], python_roots: &[PathBuf]) -> Vec<PathBuf> {
    let in_toolkit = |root: &Path| root.join("nvvm/libdevice");
    let chosen = cuda_roots.iter().map(|root| in_toolkit(root));
    let system = USUAL_TOOLKITS.map(|root| in_toolkit(root.as_ref()));
    let sites = python_roots.iter().flat_map(|root| SITE_PACKAGES.map(|site| (root, site)));
    let pip = sites.flat_map(|(root, site)| expand(root, site)).flat_map(|site| {
        PIP.into_iter().flat_map(move |package| match expand(&site, package) {
            none if none.is_empty() => vec![site.join(package)],
            found => found,
        })
    });
    chosen.chain(pip).chain(system).chain(DEBIAN.map(PathBuf::from)).collect()
}

/// The matches of `pattern` under `root`, the newest version first.
fn expand(root: &Path, pattern: &str) -> Vec<PathBuf> {
    let pattern = format!("{}/{pattern}", Pattern::escape(&root.to_string_lossy()));
    let mut found: Vec<_> = glob(&pattern).into_iter().flatten().flatten().collect();
    found.reverse();
    found
}

/// The library at `place`, which is the file or its folder.
pub fn find_in(place: &Path) -> Option<PathBuf> {
    [place.to_owned(), place.join(FILE)].into_iter().find(|path| path.is_file())
}

/// The PTX of the program `ir` with the functions that it needs inlined. `unlinked` is its PTX
/// without them.
pub fn link(
    ir: &Path,
    unlinked: &str,
    library: &Path,
    llvm: &Llvm,
    arch: Arch,
) -> Result<String, Error> {
    let [exports, program, sunk, linked, optimised] =
        ["exports", "unfused.ll", "sunk.bc", "linked.bc", "opt.bc"]
            .map(|end| ir.with_extension(end));
    fs::write(&exports, inspect::exported(unlinked).join("\n")).at(&exports)?;
    fs::write(&program, keep_products_rounded(&fs::read_to_string(ir).at(ir)?)).at(&program)?;
    let cpu = format!("-mcpu={arch}");

    run(Command::new(llvm.tool("opt"))
        .arg("-passes=internalize,globaldce,function(sink)")
        .arg(format!("-internalize-public-api-list={SUNK_FUNCTIONS}"))
        .args([library, "-o".as_ref(), &sunk]))?;
    run(Command::new(llvm.tool("llvm-link"))
        .arg("--only-needed")
        .args([&program, &sunk, library])
        .arg("-o")
        .arg(&linked))?;
    run(Command::new(llvm.tool("opt"))
        .args([&cpu, "-passes=internalize,default<O3>"])
        // nvcc's default is a correctly rounded square root, and libdevice's is not.
        .arg("-nvvm-reflect-add=__CUDA_PREC_SQRT=1")
        .arg("-internalize-public-api-file")
        .args([&exports, &linked])
        .arg("-o")
        .arg(&optimised))?;
    let version = format!("-mattr=+ptx{}", inspect::version(unlinked).max(80));
    run(Command::new(llvm.tool("llc"))
        .args([&cpu, &version, "-nvptx-fma-level=1", "-o", "-"])
        .arg(&optimised))
}

/// libdevice gives CUDA C++'s bits only if `a * b + c` is fused in it as nvcc does, and the switch
/// for that, `-nvptx-fma-level`, covers the whole program. So Rust's own products become `mul.rn`,
/// which nothing fuses.
fn keep_products_rounded(ir: &str) -> String {
    let protect = |line: &str| {
        let (result, operation) = line.split_once(" = fmul ")?;
        let (ty, operands) = operation.split_once(' ')?;
        let suffix = [("float", 'f'), ("double", 'd')].iter().find(|(name, _)| *name == ty)?.1;
        let mut operands = operands.split(", ");
        let (a, b) = (operands.next()?, operands.next()?);
        Some(format!("{result} = call {ty} @llvm.nvvm.mul.rn.{suffix}({ty} {a}, {ty} {b})"))
    };
    ir.lines().map(|line| protect(line).unwrap_or_else(|| line.into()) + "\n").collect()
}
