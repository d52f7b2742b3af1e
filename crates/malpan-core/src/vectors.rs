//! Lets a loop use the widest vectors that the processor has.

/// Runs `work`, compiled for AVX2 if that is available. Only code that is inlined into `work`
/// gains, so mark it and all that it calls `#[inline(always)]`.
#[inline(always)]
pub(crate) fn widest<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    if std::arch::is_x86_feature_detected!("avx2") {
        #[target_feature(enable = "avx2")]
        fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        #[allow(unsafe_code)]
        // SAFETY: the processor has AVX2, as checked above.
        return unsafe { with_avx2(work) };
    }
    work()
}
