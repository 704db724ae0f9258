//! A row's function in CUDA C++.

use std::path::PathBuf;

use anyhow::{Context, Result};
use catalog::{Group, Instance, Library, Rival, Type};
use launcher::figures::Contender;
use launcher::{Gpu, Kernel, toolkit};

const KERNELS: [&str; 2] = ["evaluate", "time_calls"];

/// Kernels with the signatures of the Rust ones.
pub struct Peer {
    pub evaluate: Kernel,
    pub time: Kernel,
}

impl Peer {
    /// The row's own peer, which NVRTC builds.
    pub fn compile(gpu: &Gpu, instance: &Instance) -> Result<Self> {
        let compiled = gpu.compile(&source(instance)?, KERNELS);
        let [evaluate, time] =
            compiled.with_context(|| format!("{} in CUDA C++", instance.id()))?;
        Ok(Self { evaluate, time })
    }

    /// Another library's, if its header is under `folders`.
    pub fn of_rival(
        gpu: &Gpu,
        instance: &Instance,
        rival: &Rival,
        folders: &[PathBuf],
    ) -> Result<Option<(Contender, Self)>> {
        let contender = match rival.library {
            Library::Thrust => Contender::Thrust,
            Library::Boost => Contender::Boost,
            Library::Cupy => Contender::Cupy,
            Library::Torch => Contender::Torch,
        };
        // Thrust comes with the toolkit, but needs nvcc, which a run with no folders may lack.
        let is_thrust = rival.library == Library::Thrust;
        if !folders.iter().any(|folder| is_thrust || folder.join(&rival.header).is_file()) {
            return Ok(None);
        }
        let source = source_of_rival(instance, rival);
        // Each is built as its library builds it.
        let compile = if contender == Contender::Cupy { toolkit::nvrtc } else { toolkit::nvcc };
        let compiled =
            compile(&source, gpu.arch, folders).and_then(|cubin| gpu.load_cubin(cubin, KERNELS));
        let [evaluate, time] =
            compiled.with_context(|| format!("{} in {contender:?}", instance.id()))?;
        Ok(Some((contender, Self { evaluate, time })))
    }
}

/// The source of the kernels that evaluate and time the peer.
pub fn source(instance: &Instance) -> Result<String> {
    let expression =
        &instance.peer.as_ref().context("the row has no CUDA C++ expression")?.expression;
    let include =
        if expression.contains("cuda::std::") { "#include <cuda/std/complex>\n" } else { "" };
    Ok(include.to_owned() + &source_of(instance, expression))
}

fn source_of_rival(instance: &Instance, rival: &Rival) -> String {
    // These take thousands of instructions, and the compiler minutes for each of five copies.
    let is_long_in_boost = instance.group == Group::Cxx17
        || ["special::airy", "special::ive", "special::kve"].contains(&instance.name.as_str());
    let is_long = instance.group == Group::Incomplete
        || (rival.library == Library::Boost && is_long_in_boost);
    let inlining = if is_long { "#define CALL_INLINING __noinline__\n" } else { "" };
    let (header, kernels) = (&rival.header, source_of(instance, &rival.expression));
    format!("{}{inlining}#include <{header}>\n{kernels}", include_str!("rival.cu"))
}

fn source_of(instance: &Instance, expression: &str) -> String {
    let typedefs = |names: &[&str], types: &[Type]| -> String {
        names
            .iter()
            .enumerate()
            .map(|(index, name)| typedef(name, types.get(index).copied()))
            .collect()
    };
    format!(
        "struct Absent;\n{}{}{}const int ARITY = {}, WIDTH = {};\n#define EXPRESSION ({expression})\n{}",
        float_type(instance.ty),
        typedefs(&["A", "B", "C", "D"], &instance.arguments),
        typedefs(&["Y", "Z", "V", "W"], &instance.results),
        instance.arguments.len(),
        instance.results.len(),
        include_str!("kernels.cu"),
    )
}

/// Declares the type `F`.
pub fn float_type(ty: Type) -> String {
    let include = match ty.lane().unwrap_or(ty) {
        Type::F16 => "#include <cuda_fp16.h>\n",
        Type::Bf16 => "#include <cuda_bf16.h>\n",
        _ => "",
    };
    include.to_owned() + &typedef("F", Some(ty))
}

fn typedef(name: &str, ty: Option<Type>) -> String {
    format!("typedef {} {name};\n", ty.map_or("Absent", spell))
}

fn spell(ty: Type) -> &'static str {
    match ty {
        Type::F32 => "float",
        Type::F64 => "double",
        Type::F16 => "__half",
        Type::Bf16 => "__nv_bfloat16",
        Type::F16x2 => "__half2",
        Type::Bf16x2 => "__nv_bfloat162",
        Type::I32 | Type::Category => "int",
        Type::U32 => "unsigned",
        Type::I64 => "long long",
        Type::U64 => "unsigned long long",
        Type::Bool => "bool",
    }
}
