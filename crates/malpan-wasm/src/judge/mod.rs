//! The judge in a page. A script calls `advance` whenever a task has been answered.

mod allocator;
mod clang;
mod host;
mod link;
mod messages;
mod progress;
mod runs;
mod ticks;
mod wording;

use std::cell::Cell;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Waker};
use std::time::Duration;

use malpan_core::{Game, Lang, Text};
use malpan_judge::{
    Block, Hindrance, Host, Interface, Language, Limits, Options, Program, Report, SourceCode,
    Stage, Verdict, excerpt, game_played, judge, on_site,
};
use wasm_bindgen::prelude::*;

use host::PageHost;
use link::{Link, World};
use messages::Judged;
pub use messages::{Answer, News, Order, Task};

/// Programs run up to this many times slower in a page, so they get that much more time.
const SLOWNESS: u32 = 3;
const BUDGET: Duration = Duration::from_secs(3);
/// A fix is looked for under a finished report, beside a button that stops it.
const FIX_TIME: Duration = Duration::from_secs(60);

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"import type { World } from "../../host/world";"#;

#[wasm_bindgen]
pub struct Judging {
    link: Rc<Link>,
    work: Pin<Box<dyn Future<Output = ()>>>,
}

#[wasm_bindgen]
impl Judging {
    /// `order` is an `Order` as JSON.
    #[wasm_bindgen(constructor)]
    pub fn new(order: &str, world: World) -> Result<Self, JsError> {
        let order: Order = serde_json::from_str(order)?;
        let language = Language::of_extension(&order.extension).ok_or(JsError::new("language"))?;
        let link = Rc::new(Link::new(world));
        let own = link.clone();
        let work = Box::pin(async move {
            let (host, order, language) = settled(&own, order, language).await;
            own.tell(carry_out(&host, order, language).await);
        });
        Ok(Self { link, work })
    }

    /// Does all that can be done without a further answer. True once the judging has ended.
    pub fn advance(&mut self) -> bool {
        let context = &mut Context::from_waker(Waker::noop());
        self.work.as_mut().poll(context).is_ready()
    }

    /// `answer` is an `Answer` as JSON.
    pub fn answer(&self, ticket: usize, answer: &str) {
        let broken = |error: serde_json::Error| Answer::Broken {
            message: error.to_string(),
        };
        self.link
            .receive(ticket, serde_json::from_str(answer).unwrap_or_else(broken));
    }

    pub fn stop(&self) {
        self.link.stop();
    }
}

/// C++ may include only C's headers, so a program that merely looks like C gets a second chance.
async fn settled(link: &Rc<Link>, order: Order, language: Language) -> (PageHost, Order, Language) {
    let builds = async |host: &PageHost, language| {
        let source = SourceCode::new(&order.source, language);
        host.announce(Stage::Building);
        (host
            .build(Some(&source), Limits::default(), &mut Vec::new())
            .await)
            .is_ok()
    };
    let [host, other] = [(); 2].map(|()| PageHost::new(link.clone()));
    let may_be_cpp = order.is_guess && language == Language::C;
    if may_be_cpp && !builds(&host, language).await && builds(&other, Language::Cpp).await {
        let extension = "cpp".into();
        return (other, Order { extension, ..order }, Language::Cpp);
    }
    (host, order, language)
}

async fn carry_out(host: &PageHost, order: Order, language: Language) -> News {
    let limits = |game: Game| {
        let on_site = on_site(Some(language), game.facts().time_limit);
        Limits {
            cpu: on_site.cpu * SLOWNESS,
            ..on_site
        }
    };
    let source = SourceCode::new(&order.source, language);
    let named = order.game.as_deref().and_then(Game::named);
    let game = match named {
        Some(game) => Ok(Some(game)),
        None => recognise(host, &source, limits).await,
    };
    // The judge meets the same hindrance again, and reports it as it would for any game.
    let (is_known, Some(game)) = (game.is_ok(), game.unwrap_or(Some(Game::ALL[0]))) else {
        return News::UnknownGame;
    };
    host.progress.begin(game);
    let program = Program {
        name: format!("main.{}", order.extension),
        source: Some(source),
        is_named: true,
    };
    let options = Options {
        budget: BUDGET,
        // The user decides how long to wait.
        max_time: Some(Duration::from_secs(24 * 3600)),
        seed: order.seed.into(),
        time_limit: Some(limits(game).cpu),
        memory_limit: None,
        only: None,
        earlier: order.earlier.clone(),
        withholds_cause: order.withholds_cause,
        follows_moves: true,
        fix_time: FIX_TIME,
        interface: Interface::Page,
    };
    let mut report = judge(host, game.into(), &program, &options).await;
    if !is_known {
        report.details = Text::new(|_| language.name());
    }
    add_caveats(&mut report, language);
    News::Done(Judged::of(report))
}

async fn recognise(
    host: &PageHost,
    source: &SourceCode,
    limits: impl Fn(Game) -> Limits,
) -> Result<Option<Game>, Hindrance> {
    host.announce(Stage::Building);
    let built = (host.build(Some(source), limits(Game::ALL[0]), &mut Vec::new())).await?;
    host.progress.recognise();
    game_played(host, &built, limits, &Cell::new(0)).await
}

/// Says where a verdict may owe something to the browser.
fn add_caveats(report: &mut Report, language: Language) {
    let (record, is_c) = (&report.record, language != Language::Python);
    let is_explained = !record.mistakes.is_empty() || record.fix.is_some();
    let remark = match record.verdict {
        Verdict::TimeLimit => Some(wording::rough_time(SLOWNESS)),
        Verdict::CompileError if is_c => Some(wording::OTHER_COMPILER),
        Verdict::RuntimeError | Verdict::WrongAnswer if is_c && !is_explained => {
            Some(wording::OTHER_MEMORY)
        }
        _ => None,
    };
    let mut blocks = Vec::from_iter(remark.map(|text| Block::Remark { text }));
    if let Some((_, advice)) = &report.obstacle {
        blocks.extend(advice.iter().map(|message| Block::Quote {
            label: wording::MESSAGE,
            text: excerpt(message.get(Lang::En), 8, 2),
        }));
        blocks.push(Block::Paragraph {
            text: wording::USE_THE_COMMAND,
        });
    }
    report.sections.push(blocks);
}

impl Judged {
    fn of(report: Report) -> Box<Self> {
        let replay = report.replay().filter(|_| report.record.input.is_some());
        Box::new(Self { report, replay })
    }
}
