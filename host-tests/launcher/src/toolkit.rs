//! The CUDA toolkit's compilers, with their default flags. Each gives machine code.

use std::ffi::{CString, OsStr};
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use cuda_cmath_build::Arch;
use cudarc::nvrtc;
use tempfile::NamedTempFile;
use xshell::{Shell, cmd};

/// Names a folder that keeps the peers' machine code, as some take minutes to build.
const CACHE: &str = "CUDA_CMATH_CUBINS";

/// From CUDA C++ that includes headers under `folders`.
pub fn nvcc(source: &str, arch: Arch, folders: &[PathBuf]) -> Result<Vec<u8>> {
    let includes = folders.iter().flat_map(|folder| [OsStr::new("-I"), folder.as_os_str()]);
    let options =
        ["-cubin", "-w", "--expt-relaxed-constexpr"].map(OsStr::new).into_iter().chain(includes);
    let options = Vec::from_iter(options);
    cached("nvcc", source, arch, || run("nvcc", &options, arch, "source.cu", source))
}

fn cached(
    tool: &str,
    source: &str,
    arch: Arch,
    build: impl FnOnce() -> Result<Vec<u8>>,
) -> Result<Vec<u8>> {
    let Some(folder) = env::var_os(CACHE) else { return build() };
    let file =
        Path::new(&folder).join(format!("{tool}.{arch}.{}", blake3::hash(source.as_bytes())));
    fs::read(&file).or_else(|_| {
        let cubin = build()?;
        // Rows that share a peer build it at once, and must not read it half written.
        fs::create_dir_all(&folder)?;
        let draft = NamedTempFile::new_in(&folder)?;
        fs::write(&draft, &cubin)?;
        draft.persist(&file)?;
        Ok(cubin)
    })
}

/// From PTX.
pub fn ptxas(ptx: &str, arch: Arch) -> Result<Vec<u8>> {
    run("ptxas", &[], arch, "source.ptx", ptx)
}

fn run(tool: &str, options: &[&OsStr], arch: Arch, file: &str, text: &str) -> Result<Vec<u8>> {
    let shell = Shell::new()?;
    let folder = shell.create_temp_dir()?;
    let (input, output, arch) =
        (folder.path().join(file), folder.path().join("cubin"), arch.to_string());
    shell.write_file(&input, text)?;
    let finished = cmd!(shell, "{tool} {options...} -arch={arch} {input} -o {output}")
        .ignore_status()
        .output();
    let finished =
        finished.with_context(|| format!("{tool} must be on PATH: install the CUDA toolkit"))?;
    ensure!(finished.status.success(), "{tool}: {}", String::from_utf8_lossy(&finished.stderr));
    Ok(shell.read_binary_file(output)?)
}

/// From CUDA C++, as [`nvcc`].
pub fn nvrtc(source: &str, arch: Arch, folders: &[PathBuf]) -> Result<Vec<u8>> {
    cached("nvrtc", source, arch, || run_nvrtc(source, arch, folders))
}

fn run_nvrtc(source: &str, arch: Arch, folders: &[PathBuf]) -> Result<Vec<u8>> {
    find_nvrtc()?;
    let mut options = vec![format!("-arch={arch}"), "-w".into()];
    // CuPy's headers leave some device functions unmarked.
    options.extend((!folders.is_empty()).then(|| "-default-device".into()));
    if source.contains("#include") {
        // From CUDA 13 on, the C++ library has a folder of its own.
        let toolkit = headers().map(|folder| [folder.join("cccl"), folder])?;
        options
            .extend(toolkit.iter().chain(folders).map(|folder| format!("-I{}", folder.display())));
    }
    let source = CString::new(source)?;
    // SAFETY: the program and its source outlive each call, and the buffer has the size asked for.
    unsafe {
        let program = nvrtc::result::create_program(&source, None)?;
        let compiled = nvrtc::result::compile_program(program, &options);
        let log = nvrtc::result::get_program_log(program)?;
        compiled.with_context(|| {
            std::ffi::CStr::from_ptr(log.as_ptr()).to_string_lossy().into_owned()
        })?;
        let mut size = 0;
        nvrtc::sys::nvrtcGetCUBINSize(program, &raw mut size).result()?;
        let mut cubin = vec![0_u8; size];
        nvrtc::sys::nvrtcGetCUBIN(program, cubin.as_mut_ptr().cast()).result()?;
        nvrtc::result::destroy_program(program)?;
        Ok(cubin)
    }
}

/// Fails if NVRTC cannot be loaded.
pub fn find_nvrtc() -> Result<()> {
    // SAFETY: loading the library runs only its own initialisers.
    let is_present = unsafe { nvrtc::sys::is_culib_present() };
    ensure!(
        is_present,
        "NVRTC, which builds the CUDA C++ peers, is not on the library path: install the CUDA \
             toolkit, or conda-forge's cuda-nvrtc-dev"
    );
    Ok(())
}

/// The toolkit's folder of headers, which NVRTC does not find by itself.
fn headers() -> Result<PathBuf> {
    let named = ["CUDA_PATH", "CUDA_HOME"].into_iter().filter_map(env::var_os).map(PathBuf::from);
    let path = env::var_os("PATH").unwrap_or_default();
    let beside_nvcc =
        env::split_paths(&path).filter(|bin| bin.join("nvcc").is_file()).map(|bin| bin.join(".."));
    // conda-forge keeps the headers under `targets`.
    let folders = ["include".into(), format!("targets/{}-linux/include", env::consts::ARCH)];
    named
        .chain(beside_nvcc)
        .chain(["/usr/local/cuda".into()])
        .flat_map(|root| folders.each_ref().map(|folder: &String| root.join(folder)))
        .find(|folder| folder.join("cuda_fp16.h").is_file())
        .context("some peers need the toolkit's headers: set CUDA_PATH to the CUDA toolkit")
}
