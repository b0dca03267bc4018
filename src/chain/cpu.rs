//! The choice, at run time, between code for any CPU and code for one with fast bit instructions.
//!
//! Hot code is generic over [`Cpu`] and is compiled once for each. All of the rules' `unsafe` is here.

use super::bits::{Bits, DOWN};

/// A way to run the rules. Every one gives the same results.
pub(crate) trait Cpu: Copy + Send + Sync {
    /// Drops the cells in `keep` as far as they go, in each plane alike, and loses the other cells.
    fn fall(self, planes: [Bits; 4], keep: Bits) -> [Bits; 4];

    /// Calls `work`, whose inlined code may use this CPU's instructions.
    fn run<T>(self, work: impl FnOnce() -> T) -> T;

    /// Says that a value will soon be read, so that it can be on its way from memory meanwhile.
    #[inline(always)]
    fn prefetch<T>(self, _value: &T) {}
}

/// Code for every machine.
#[derive(Clone, Copy)]
pub(crate) struct Portable;

impl Cpu for Portable {
    #[inline(always)]
    fn fall(self, mut planes: [Bits; 4], mut keep: Bits) -> [Bits; 4] {
        loop {
            let standing = keep.grounded();
            let hanging = keep & !standing;
            for plane in &mut planes {
                *plane = *plane & standing | (*plane & hanging).moved(DOWN);
            }
            keep = standing | hanging.moved(DOWN);
            if keep == keep.grounded() {
                return planes;
            }
        }
    }

    #[inline(always)]
    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }
}

/// Evaluates an expression with `$cpu` bound to the best [`Cpu`] of this machine.
macro_rules! with_best_cpu {
    ($cpu:ident => $body:expr) => {
        match $crate::chain::cpu::fast() {
            Some($cpu) => $body,
            None => {
                let $cpu = $crate::chain::cpu::Portable;
                $body
            }
        }
    };
}
pub(crate) use with_best_cpu;

#[cfg(not(target_arch = "x86_64"))]
pub(crate) fn fast() -> Option<Portable> {
    None
}

#[cfg(target_arch = "x86_64")]
pub(crate) use x86::fast;

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch, _pdep_u64, _pext_u64};
    use std::sync::LazyLock;

    use super::{Bits, Cpu};

    /// Proof that the CPU has AVX2, BMI1, BMI2 and POPCNT: only [`fast`] makes one.
    #[derive(Clone, Copy)]
    pub(crate) struct Bmi2(());

    /// The fast path, if this machine has it and `CHAINFALL_PORTABLE` is not set.
    pub(crate) fn fast() -> Option<Bmi2> {
        static USABLE: LazyLock<bool> = LazyLock::new(|| {
            is_x86_feature_detected!("avx2")
                && is_x86_feature_detected!("bmi1")
                && is_x86_feature_detected!("bmi2")
                && is_x86_feature_detected!("popcnt")
                && !pext_is_slow()
                && std::env::var_os("CHAINFALL_PORTABLE").is_none()
        });
        USABLE.then_some(Bmi2(()))
    }

    /// Before Zen 3, AMD runs `pext` as microcode that is slower than the portable loop.
    fn pext_is_slow() -> bool {
        const ZEN_3_FAMILY: u8 = 0x19;
        let cpu = raw_cpuid::CpuId::new();
        cpu.get_vendor_info().is_some_and(|vendor| matches!(vendor.as_str(), "AuthenticAMD" | "HygonGenuine"))
            && cpu.get_feature_info().is_some_and(|info| info.family_id() < ZEN_3_FAMILY)
    }

    /// Where the cells of the first few columns in a word come to rest.
    #[inline(always)]
    fn resting_places(cells: u64, columns: u32) -> u64 {
        let column = |shift: u32| ((1 << ((cells >> shift) as u16).count_ones()) - 1) << shift;
        (0..columns).fold(0, |places, c| places | column(16 * c))
    }

    impl Cpu for Bmi2 {
        #[inline(always)]
        fn fall(self, mut planes: [Bits; 4], keep: Bits) -> [Bits; 4] {
            let halves = |cells: Bits| (cells.to_number() as u64, (cells.to_number() >> 64) as u64);
            let (low, high) = halves(keep);
            let (low_to, high_to) = (resting_places(low, 4), resting_places(high, 2));
            // SAFETY: `self` shows that the CPU has BMI2.
            let gather = |word: u64, from: u64, to: u64| u128::from(unsafe { _pdep_u64(_pext_u64(word, from), to) });
            for plane in &mut planes {
                let words = halves(*plane);
                *plane = Bits::from_number(gather(words.0, low, low_to) | gather(words.1, high, high_to) << 64);
            }
            planes
        }

        #[inline(always)]
        fn run<T>(self, work: impl FnOnce() -> T) -> T {
            #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
            fn with_features<T>(work: impl FnOnce() -> T) -> T {
                work()
            }
            // SAFETY: `self` shows that the CPU has each of those features.
            unsafe { with_features(work) }
        }

        #[inline(always)]
        fn prefetch<T>(self, value: &T) {
            // SAFETY: every x86-64 CPU has SSE, and a prefetch changes nothing that a program can see.
            unsafe { _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(value).cast()) }
        }
    }
}
