//! As much of a report as a class needs, in a form that can be stored.

use malpan_core::Text;
use malpan_core::mistakes::Model;
use malpan_core::replay::Replay;
use malpan_judge::{Record, Report, replay_of};
use serde::{Deserialize, Serialize};
use serde_json::Value;

#[derive(Serialize, Deserialize)]
pub struct Outcome {
    pub record: Record,
    pub causes: Vec<Text>,
    /// The whole report, as a page takes it.
    pub report: Value,
    /// As the command line spells them.
    mistakes: Vec<String>,
    shown: Option<String>,
    /// A replay that the input and the mistakes alone do not give.
    pub own_line: Option<Value>,
    /// If not, it is never used again.
    pub would_repeat: bool,
    /// Why this computer could not judge the program, and what to try.
    #[serde(skip)]
    pub obstacle: Option<(Text, Option<Text>)>,
}

impl Outcome {
    pub fn of(report: Report) -> Self {
        Self {
            report: serde_json::json!(report),
            record: report.record,
            causes: report.causes,
            mistakes: report
                .model
                .mistakes()
                .iter()
                .map(ToString::to_string)
                .collect(),
            shown: report.shown,
            own_line: report.own_line.map(|own| serde_json::json!(own.0)),
            would_repeat: report.would_repeat,
            obstacle: report.obstacle,
        }
    }

    pub fn model(&self) -> Model {
        let parse = |game| Model::parse(game, &self.mistakes).ok();
        self.record.built_in().and_then(parse).unwrap_or_default()
    }

    pub fn replay(&self) -> Option<Replay> {
        replay_of(self.record.built_in()?, self.shown.as_ref()?, &self.model())
    }

    /// The same file may be reached by another path.
    pub fn rename(&mut self, name: String) {
        self.report["program"] = name.clone().into();
        self.record.program = name;
    }
}
