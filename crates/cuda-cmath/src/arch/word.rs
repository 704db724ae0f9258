//! Moves and logic on 32-bit words, the width of a GPU register.

use super::instructions;

instructions! {
    /// Joins two words into an `f64`. As shifts, LLVM would turn this into 64-bit arithmetic.
    fn from_words(high: u32, low: u32) -> f64 = "mov.b64 {0}, {{{2}, {1}}};"
        or f64::from_bits(u64::from(high) << 32 | u64::from(low));

    /// 1 if `least` ≤ x ≤ 2¹²¹, to 8 bits, for a positive `least`, and otherwise 0. The top halves
    /// are compared as `f16`s, and those of huge numbers read as NaN.
    fn top_halves_at_least(x: f32, least: f32) -> u32 =
        "{{ .reg .b16 a, b, low; .reg .pred p; mov.b32 {{low, a}}, {1}; mov.b32 {{low, b}}, {2}; \
         setp.ge.f16 p, a, b; selp.u32 {0}, 1, 0, p; }}"
        or u32::from((least.to_bits() >> 16..=0x7c00).contains(&(x.to_bits() >> 16)));

    /// !x, which no compiler merges with the arithmetic before it.
    fn complement(x: u64) -> u64 = "not.b64 {}, {};" or !x;

    /// The bits of `set` where `mask` is 1, and of `clear` elsewhere.
    fn select_bits(mask: u32, set: u32, clear: u32) -> u32 = "lop3.b32 {}, {}, {}, {}, 0xca;"
        or mask & set | !mask & clear;
}
