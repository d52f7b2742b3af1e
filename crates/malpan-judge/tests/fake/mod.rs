//! A host whose program is a closure, and whose clock moves only while that runs.

use std::cell::{Cell, RefCell};
use std::time::Duration;

use malpan_core::{Game, Lang, Puzzle, with_puzzle};
use malpan_judge::*;

/// What a program gets to see.
pub struct Given<'a> {
    pub game: Game,
    pub stdin: &'a str,
    /// The content of the file that the judge supplies, if it does.
    pub file: Option<&'a str>,
    /// Whether the judge reads back a file that the program writes.
    pub has_output_file: bool,
    /// How many runs came before.
    pub number: u64,
    pub is_warm: bool,
    /// Its source, with the edit that is being tried.
    pub source: &'a str,
    /// Whether it runs in a copy that holds many edits.
    pub is_copy: bool,
}

impl Given<'_> {
    pub fn answer(&self) -> i32 {
        self.game.solve(self.stdin).unwrap()
    }

    pub fn mistaken(&self, ids: &[&str]) -> i32 {
        let model = malpan_core::mistakes::Model::parse(self.game, ids).unwrap();
        with_puzzle!(self.game, |puzzle| puzzle
            .predict(&model, &self.stdin.parse().unwrap()))
    }
}

pub fn prints(output: impl ToString) -> Execution {
    Execution {
        ending: Ending::Exited(0),
        output: output.to_string() + "\n",
        errors: String::new(),
        written: 0,
        trace: String::new(),
        usage: Usage {
            cpu: Duration::from_millis(10),
            memory: MEGABYTE,
        },
    }
}

pub fn ends(ending: Ending, errors: &str) -> Execution {
    Execution {
        ending,
        output: String::new(),
        errors: errors.into(),
        ..prints("")
    }
}

pub fn taking(seconds: u64, mut run: Execution) -> Execution {
    run.usage.cpu = Duration::from_secs(seconds);
    run
}

#[derive(Clone, Default)]
pub struct Setup {
    pub source: Option<&'static str>,
    pub build_fails: Option<Hindrance>,
    /// After so many runs, the user interrupts, or the host breaks down.
    pub stops: Option<(u64, Hindrance)>,
    pub only_example: bool,
    pub hint: bool,
    pub explains: bool,
    pub can_run_warm: bool,
    pub fix_time: Duration,
    /// The host panics as this stage begins.
    pub panics_in: Option<Stage>,
    /// What the judge's own one-line program does, if not the right thing.
    pub broken_runtime: Option<Execution>,
}

struct Fake<'a> {
    game: Game,
    setup: &'a Setup,
    program: &'a dyn Fn(Given) -> Execution,
    clock: Cell<Duration>,
    /// Those of the real runs.
    inputs: RefCell<Vec<String>>,
    warm_processes: Cell<u64>,
    warned_at: Cell<Option<Duration>>,
}

enum Built {
    Program(String),
    /// The source with no edit, and then with each of those in the copy.
    Copy(Vec<String>),
    OneLiner,
}

/// Reads the last call of a Python copy. The sources of these tests need no escapes but `\\n`.
fn versions(copy: &str) -> Vec<String> {
    let text = |literal: &str| literal.replace("\\n", "\n");
    let (_, call) = copy.rsplit_once("malpan_run(b\"").unwrap();
    let (source, rows) = call.split_once("\", (").unwrap();
    let (rows, _) = rows.split_once("\n),\n").unwrap();
    let version = |row: &str| {
        let pieces = row.split_terminator("\"),").filter_map(|splice| {
            let (place, new) = splice.trim_start_matches('(').split_once(", b\"")?;
            let (start, end) = place.split_once(", ")?;
            Some((start.parse().ok()?..end.parse().ok()?, text(new)))
        });
        spliced(&text(source), 0, pieces)
    };
    rows.lines().map(version).collect()
}

impl Audience for Fake<'_> {}

impl Fake<'_> {
    fn stop(&self) -> Option<Hindrance> {
        let (after, hindrance) = self.setup.stops.clone()?;
        (self.inputs.borrow().len() as u64 >= after).then_some(hindrance)
    }
}

impl Host for Fake<'_> {
    type Built = Built;

    async fn build(
        &self,
        source: Option<&SourceCode>,
        _: Limits,
        _: &mut Vec<Note>,
    ) -> Result<Built, Hindrance> {
        let text = source.map_or("", |source| &source.text);
        match source.map(|source| source.purpose) {
            _ if text == "print(7)" => Ok(Built::OneLiner),
            Some(Purpose::BriefTrials | Purpose::LongTrials) if text.contains("malpan_run(") => {
                Ok(Built::Copy(versions(text)))
            }
            Some(Purpose::Recording | Purpose::Following) => {
                Err(Hindrance::DoesNotCompile(String::new()))
            }
            _ => (self.setup.build_fails.clone()).map_or(Ok(Built::Program(text.into())), Err),
        }
    }

    async fn run(&self, built: &Built, batch: &Batch<'_>) -> Result<Vec<Execution>, Hindrance> {
        if let Built::OneLiner = built {
            return Ok(vec![self.setup.broken_runtime.clone().unwrap_or(prints(7))]);
        }
        if let Some(hindrance @ Hindrance::Host { .. }) = self.stop() {
            return Err(hindrance);
        }
        (self.warm_processes).update(|count| count + u64::from(batch.is_warm));
        let mut runs = Vec::new();
        for (index, input) in batch
            .inputs
            .iter()
            .enumerate()
            .take_while(|_| self.stop().is_none())
        {
            let edit = |watch: &str| watch.split(' ').next().unwrap().parse::<usize>().unwrap();
            let mut run = (self.program)(Given {
                source: match built {
                    Built::Copy(versions) => &versions[edit(&batch.files.watches[index])],
                    Built::Program(source) => source,
                    Built::OneLiner => unreachable!(),
                },
                is_copy: matches!(built, Built::Copy(_)),
                game: self.game,
                stdin: if batch.withholds_stdin { "" } else { input },
                file: batch.files.read.as_ref().map(|_| input.as_str()),
                has_output_file: batch.files.written.is_some(),
                number: self.inputs.borrow().len() as u64,
                is_warm: batch.is_warm,
            });
            if run.usage.cpu > batch.limits.cpu {
                run = ends(Ending::Exceeded(Limit::Cpu), "");
                run.usage.cpu = batch.limits.cpu;
            }
            // A warm run is spared nine tenths of the time.
            let share = if batch.is_warm { 10 } else { 1 };
            (self.inputs.borrow_mut()).extend((!batch.is_warm).then(|| input.clone()));
            self.clock.set(self.now() + run.usage.cpu / share);
            let is_enough = (batch.is_enough)(index, &run);
            runs.push(run);
            if is_enough
                || batch
                    .deadline
                    .is_some_and(|deadline| self.now() >= deadline)
            {
                break;
            }
        }
        Ok(runs)
    }

    async fn warm_up(&self, _: &Built) -> bool {
        self.setup.can_run_warm
    }

    fn warn_of_time_out(&self, _: &str, _: Duration) {
        self.warned_at.update(|time| time.or(Some(self.now())));
    }

    fn announce(&self, stage: Stage) {
        assert_ne!(Some(stage), self.setup.panics_in);
    }

    fn confinement(&self) -> Confinement {
        Confinement::Proven
    }

    fn now(&self) -> Duration {
        self.clock.get()
    }

    fn is_interrupted(&self) -> bool {
        self.stop() == Some(Hindrance::Interrupted)
    }
}

pub struct Judged {
    pub report: Report,
    /// The time on the fake clock.
    pub took: Duration,
    /// When the user first heard of a probable time-out.
    pub warned_at: Option<Duration>,
}

impl Judged {
    /// The verdict, the mistakes and the notes.
    pub fn gist(&self) -> (Verdict, Vec<&str>, Vec<&str>) {
        let record = &self.report.record;
        let [mistakes, notes] =
            [&record.mistakes, &record.notes].map(|ids| ids.iter().map(String::as_str).collect());
        (record.verdict, mistakes, notes)
    }

    /// Whether the English report has these words. The Korean one is checked to be Korean.
    pub fn says(&self, words: &str) -> bool {
        self.report
            .sections
            .iter()
            .flatten()
            .any(|block| match block {
                Block::Paragraph { text } | Block::Remark { text } => {
                    assert!(!text.get(Lang::Ko).is_ascii(), "{text:?}");
                    text.get(Lang::En).contains(words)
                }
                Block::Fact { value, .. } => value.get(Lang::En).contains(words),
                Block::Quote { text, .. } => text.contains(words),
                _ => false,
            })
    }
}

/// Judges the program as each game, with a time limit of one second, a budget of one, and a
/// minute for the rest.
pub fn in_every_game(setup: Setup, program: impl Fn(Given) -> Execution, check: impl Fn(Judged)) {
    for game in Game::ALL {
        println!("{game}");
        let host = Fake {
            game,
            setup: &setup,
            program: &program,
            clock: Cell::default(),
            inputs: RefCell::default(),
            warm_processes: Cell::default(),
            warned_at: Cell::default(),
        };
        let source = setup
            .source
            .map(|text| SourceCode::new(text, Language::Python));
        let report = {
            let options = Options {
                interface: Interface::Command,
                budget: Duration::from_secs(1),
                max_time: Some(Duration::from_secs(60)),
                earlier: Earlier::default(),
                seed: 1,
                time_limit: Some(Duration::from_secs(1)),
                memory_limit: None,
                only: setup
                    .only_example
                    .then(|| game.facts().example.parse().unwrap()),
                withholds_cause: setup.hint,
                follows_moves: setup.explains,
                fix_time: setup.fix_time,
            };
            pollster::block_on(judge(
                &host,
                game.into(),
                &Program {
                    name: "a".into(),
                    source,
                    is_named: true,
                },
                &options,
            ))
        };
        let processes = host.inputs.borrow().len() as u64 + host.warm_processes.get();
        assert_eq!(report.record.runs, processes);
        if let Some(input) = &report.record.input {
            assert!(
                host.inputs.borrow().contains(input),
                "the reported input was never run"
            );
            assert_eq!(report.record.expected, game.solve(input).ok());
        }
        check(Judged {
            report,
            took: host.now(),
            warned_at: host.warned_at.get(),
        });
    }
}
