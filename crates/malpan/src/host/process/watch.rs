//! Decides when a run must be stopped.

use std::time::{Duration, Instant};

use malpan_judge::{Limit, Limits, Usage};

use super::interrupt::is_interrupted;
use super::leash::{Hold, Leash};
use super::workplace::Workplace;

/// How often a run is measured. Its exit is an event, and is seen at once.
const PERIOD: Duration = Duration::from_millis(20);
const SECOND: Duration = Duration::from_secs(1);
/// A run that has waited for a core this long, and ten times its limit, is given up.
const LONGEST_WAIT: Duration = Duration::from_secs(60);

/// What a run was doing at one moment.
#[derive(Default)]
pub struct Sample {
    pub usage: Usage,
    /// Whether it was at work, or waiting for a core or the disk.
    pub is_awake: bool,
}

pub struct Watch<'a> {
    pub limits: Limits,
    pub workplace: Option<&'a Workplace>,
    leash: Leash,
    start: Instant,
    /// The CPU time that it had used by `start`.
    used_before: Duration,
    last_look: Instant,
    asleep: Duration,
    pub peak: Usage,
    /// Whether it was stopped only because the computer gave it too little time.
    pub is_starved: bool,
}

impl<'a> Watch<'a> {
    pub fn new(limits: Limits, workplace: Option<&'a Workplace>, leash: Leash) -> Self {
        let start = Instant::now();
        Self {
            limits,
            workplace,
            leash,
            start,
            used_before: Duration::ZERO,
            last_look: start,
            asleep: Duration::ZERO,
            peak: Usage::default(),
            is_starved: false,
        }
    }

    pub fn until_next_look(&self) -> Duration {
        PERIOD.saturating_sub(self.last_look.elapsed())
    }

    /// Takes a measurement, and gives the reason to stop if there is one.
    pub fn look(&mut self, sample: Sample) -> Option<Limit> {
        self.look_at(Instant::now(), sample)
    }

    fn look_at(&mut self, now: Instant, sample: Sample) -> Option<Limit> {
        // One look says little about a long gap, in which the judge itself did not get to run.
        let gap = (now - self.last_look).min(5 * PERIOD);
        self.last_look = now;
        match self.leash.hold() {
            Hold::Cut => return Some(Limit::Waiting),
            Hold::Resting => return None,
            Hold::Working(start, limits) if start != self.start => {
                (self.start, self.limits, self.used_before) = (start, limits, sample.usage.cpu);
                (self.asleep, self.peak) = Default::default();
            }
            Hold::Working(..) | Hold::Slack => {}
        }
        let cpu = sample.usage.cpu.saturating_sub(self.used_before);
        self.peak = self.peak.max(Usage {
            cpu,
            ..sample.usage
        });
        self.asleep += if sample.is_awake { Duration::ZERO } else { gap };
        let patience = self.limits.cpu + SECOND;
        if self.peak.memory > self.limits.memory {
            Some(Limit::Memory)
        } else if self.workplace.is_some_and(Workplace::is_full) {
            Some(Limit::Files)
        } else if self.peak.cpu > self.limits.cpu {
            Some(Limit::Cpu)
        } else if self.asleep > patience || is_interrupted() {
            Some(Limit::Waiting)
        } else {
            self.is_starved = now - self.start > LONGEST_WAIT.max(10 * patience);
            self.is_starved.then_some(Limit::Waiting)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The whole seconds after which a run that gets no CPU time is stopped, and whether it was starved.
    fn stopped(is_awake: bool) -> (u64, bool) {
        let limits = Limits {
            cpu: SECOND,
            memory: 1,
        };
        let mut watch = Watch::new(limits, None, Leash::default());
        let mut time = Duration::ZERO;
        let sample = || Sample {
            is_awake,
            ..Sample::default()
        };
        while watch.look_at(watch.start + time, sample()).is_none() {
            time += PERIOD;
        }
        (time.as_secs(), watch.is_starved)
    }

    #[test]
    fn waiting_for_a_core_is_not_sleeping() {
        assert_eq!(stopped(false), (2, false));
        assert_eq!(stopped(true), (60, true));
    }
}
