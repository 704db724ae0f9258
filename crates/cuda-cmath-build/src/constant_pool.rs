//! Moves the constants that do not fit in their instructions into constant memory.
//!
//! An instruction holds 32 bits of one constant. ptxas builds any other with a move for each word
//! at every use, so an `f64` polynomial issues three instructions a term. Constant memory it reads
//! with one instruction, and only once before a loop.

use std::collections::{BTreeMap, BTreeSet, HashMap};

/// A module has 64 KiB of constant memory. Constants past this many stay in their instructions.
const CAPACITY: usize = 8000;
const ARITHMETIC: [&str; 5] = ["fma.", "add.", "sub.", "mul.", "setp."];
/// Declarations may follow the line that starts with this.
const END_OF_HEADER: &str = ".address_size";

/// A float constant, and where it is written.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Constant<'a> {
    line: usize,
    /// The operand there, which is an integer in a move.
    spelling: &'a str,
    /// As a float literal, such as `0f3F800000`.
    literal: String,
}

pub fn pool(ptx: &str) -> String {
    if ptx.lines().any(|line| line.split_whitespace().take(2).any(|word| word == ".const")) {
        return ptx.into();
    }
    let header_length =
        ptx.lines().position(|line| line.starts_with(END_OF_HEADER)).map_or(0, |n| n + 1);
    let mut lines: Vec<String> = ptx.lines().map(String::from).collect();
    let (mut known, mut declarations) = (BTreeSet::new(), Vec::new());

    // Each line's loads and its instruction stand in one scope.
    let mut loads = BTreeMap::<usize, String>::new();
    for Constant { line, spelling, literal } in oversized_constants(ptx) {
        let ty = if literal.starts_with("0d") { "f64" } else { "f32" };
        if known.len() < CAPACITY && known.insert(literal.clone()) {
            declarations.push(format!(".const .align 8 .{ty} pooled_{literal} = {literal};"));
        }
        if known.contains(&literal) {
            let register = format!("%pooled_{}", &literal[2..]);
            lines[line] = lines[line].replace(&format!(" {spelling}"), &format!(" {register}"));
            *loads.entry(line).or_default() +=
                &format!(".reg .{ty} {register}; ld.const.{ty} {register}, [pooled_{literal}]; ");
        }
    }
    for (line, loads) in loads {
        lines[line] = format!("\t{{ {loads}{} }}", lines[line].trim());
    }
    lines.splice(header_length..header_length, declarations);
    lines.join("\n") + "\n"
}

/// The constants that do not fit in their instructions. Those of an `asm!` reach it through moves.
fn oversized_constants(ptx: &str) -> BTreeSet<Constant<'_>> {
    let (mut found, mut registers) = (BTreeSet::new(), HashMap::new());
    for (index, line) in ptx.lines().enumerate() {
        let statement = line.trim_end().strip_suffix(';').unwrap_or_default();
        let words =
            Vec::from_iter(statement.split([' ', '\t', ',']).filter(|word| !word.is_empty()));
        let [opcode, result, ref sources @ ..] = words[..] else { continue };
        let constant = |&operand| match literal(opcode, operand) {
            Some(literal) => Some(Constant { line: index, spelling: operand, literal }),
            None => registers.get(operand).cloned(),
        };
        let constants: Vec<_> = sources.iter().filter_map(constant).collect();
        registers.remove(result);
        match (&constants[..], sources.len()) {
            ([constant], 1) if opcode.starts_with("mov.") => {
                _ = registers.insert(result, constant.clone())
            }
            // ptxas works out an instruction that has only constants.
            (_, count) if constants.len() < count && is_arithmetic(opcode) => {
                found.extend(surplus(constants))
            }
            _ => {}
        }
    }
    found
}

/// All of one instruction's constants but the last that fits, and zero, which has a register.
fn surplus(mut constants: Vec<Constant>) -> Vec<Constant> {
    constants.retain(|constant| constant.literal[2..].contains(|digit| digit != '0'));
    let fits = |constant: &Constant| {
        constant.literal.starts_with("0f") || constant.literal.ends_with("00000000")
    };
    if let Some(kept) = constants.iter().rposition(fits) {
        constants.remove(kept);
    }
    constants
}

fn is_arithmetic(opcode: &str) -> bool {
    ARITHMETIC.iter().any(|start| opcode.starts_with(start))
        && (opcode.ends_with(".f32") || opcode.ends_with(".f64"))
}

/// The float literal that `operand` is, or whose bits it is in a move.
fn literal(opcode: &str, operand: &str) -> Option<String> {
    match (opcode, operand.parse::<i64>()) {
        ("mov.b32", Ok(bits)) => Some(format!("0f{:08X}", bits as u32)),
        ("mov.b64", Ok(bits)) => Some(format!("0d{bits:016X}")),
        _ => (operand.starts_with("0f") || operand.starts_with("0d")).then(|| operand.into()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const HEADER: &str = ".version 7.8\n.address_size 64\n";

    #[test]
    fn declares_each_long_constant_once() {
        let body = "\tfma.rn.f64 \t%rd2, %rd1, 0d3FD5555555555555, 0d3FF0000000000000;\n";
        let pooled = pool(&format!("{HEADER}{body}{body}"));
        let expected = "\t{ .reg .f64 %pooled_3FD5555555555555; \
            ld.const.f64 %pooled_3FD5555555555555, [pooled_0d3FD5555555555555]; \
            fma.rn.f64 \t%rd2, %rd1, %pooled_3FD5555555555555, 0d3FF0000000000000; }\n";
        let declaration = ".const .align 8 .f64 pooled_0d3FD5555555555555 = 0d3FD5555555555555;\n";
        assert_eq!(pooled, format!("{HEADER}{declaration}{expected}{expected}"));
    }

    fn oversized(ptx: &str) -> Vec<(usize, String)> {
        oversized_constants(ptx).into_iter().map(|found| (found.line, found.literal)).collect()
    }

    #[test]
    fn an_instruction_keeps_one_short_constant() {
        let first = [(0, "0f3DCCCCCD".to_owned())];
        assert_eq!(oversized("add.rn.f32 %r1, %r1, 0f3DCCCCCD;"), []);
        assert_eq!(oversized("fma.rn.f32 %r1, %r1, 0f3DCCCCCD, 0f3F800000;"), first);
        assert_eq!(oversized("fma.rn.f32 %r1, %r1, 0f3DCCCCCD, 0f3DCCCCCD;"), first);
        assert_eq!(oversized("fma.rn.f32 %r1, %r1, 0f3DCCCCCD, 0f00000000;"), []);
        assert_eq!(oversized("mul.rn.f32 %r1, 0f3DCCCCCD, 0f3DCCCCCD;"), []);
    }

    #[test]
    fn follows_a_constant_through_a_move() {
        let moves = "\tmov.b32 \t%r1, -1082130432;\n\tmov.b32 \t%r2, 1056964608;\n";
        let twice = "\tfma.rn.sat.f32 %r4, %r3, %r1, %r2;\n".repeat(2);
        let expected = ".const .align 8 .f32 pooled_0fBF800000 = 0fBF800000;\n\
            \t{ .reg .f32 %pooled_BF800000; ld.const.f32 %pooled_BF800000, [pooled_0fBF800000]; \
            mov.b32 \t%r1, %pooled_BF800000; }\n\tmov.b32 \t%r2, 1056964608;\n";
        assert_eq!(pool(&format!("{HEADER}{moves}{twice}")), format!("{HEADER}{expected}{twice}"));

        assert_eq!(oversized(&format!("{moves}neg.f32 %r1, %r3;\n{twice}")), []);
        assert_eq!(oversized(&format!("{moves}mad.lo.u32 %r4, %r3, %r1, %r2;")), []);
    }

    #[test]
    fn stays_within_constant_memory() {
        let line = |n: usize| format!("\tadd.rn.f64 \t%rd1, %rd1, 0d3FF00000{:08X};\n", n + 1);
        let pooled = pool(&(HEADER.to_owned() + &(0..9000).map(line).collect::<String>()));
        assert_eq!(pooled.matches("\n.const").count(), CAPACITY);
        assert!(pooled.ends_with(&line(8999)));
    }

    #[test]
    fn leaves_a_module_with_its_own_constants_alone() {
        let ptx = format!(
            "{HEADER}.visible .const .b8 big[65536];\n\tmul.rn.f64 \t%a, %b, 0d3FD5555555555555;\n"
        );
        assert_eq!(pool(&ptx), ptx);
    }
}
