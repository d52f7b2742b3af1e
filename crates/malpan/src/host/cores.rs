//! Shares work among the processor's cores.

use std::num::NonZero;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

pub fn cores() -> usize {
    static CORES: OnceLock<usize> = OnceLock::new();
    *CORES.get_or_init(|| thread::available_parallelism().map_or(1, NonZero::get))
}

/// Calls `work` with each core's number.
pub fn on_cores<T: Send>(most: usize, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let (cores, work) = (cores().min(most), &work);
    thread::scope(|scope| {
        let workers = Vec::from_iter((0..cores).map(|core| scope.spawn(move || work(core))));
        let joined = workers.into_iter().map(|worker| worker.join());
        joined
            .map(|result| result.unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
            .collect()
    })
}

/// The results are in the order of the items.
pub fn on_each<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let next = AtomicUsize::new(0);
    let take = || {
        let index = next.fetch_add(1, Relaxed);
        Some((index, work(items.get(index)?)))
    };
    let shares = on_cores(items.len(), |_| Vec::from_iter(std::iter::from_fn(take)));
    let mut results = Vec::from_iter(shares.into_iter().flatten());
    results.sort_by_key(|own| own.0);
    results.into_iter().map(|own| own.1).collect()
}
