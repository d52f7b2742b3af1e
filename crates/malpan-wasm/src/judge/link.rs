//! The judge's line to the script that runs it.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::future::poll_fn;
use std::task::Poll;
use std::time::Duration;

use malpan_judge::Hindrance;
use wasm_bindgen::prelude::*;

use super::{Answer, News, Task};
use crate::to_js;

#[wasm_bindgen]
extern "C" {
    /// `web/host/world.ts` describes it.
    #[wasm_bindgen(typescript_type = "World")]
    pub type World;
    #[wasm_bindgen(method, getter)]
    fn workers(this: &World) -> usize;
    #[wasm_bindgen(method)]
    fn now(this: &World) -> f64;
    #[wasm_bindgen(method)]
    fn start(this: &World, ticket: usize, task: JsValue);
    #[wasm_bindgen(method)]
    fn tell(this: &World, news: JsValue);
}

pub struct Link {
    world: World,
    answers: RefCell<VecDeque<(usize, Answer)>>,
    is_stopped: Cell<bool>,
}

impl Link {
    pub fn new(world: World) -> Self {
        Self {
            world,
            answers: RefCell::default(),
            is_stopped: Cell::new(false),
        }
    }

    pub fn workers(&self) -> usize {
        self.world.workers()
    }

    pub fn now(&self) -> Duration {
        Duration::from_secs_f64(self.world.now() / 1000.0)
    }

    pub fn tell(&self, news: News) {
        self.world.tell(to_js(news));
    }

    pub fn start(&self, ticket: usize, task: Task) {
        if !self.is_stopped() {
            self.world.start(ticket, to_js(task));
        }
    }

    /// The next answer to any task, with its ticket.
    pub async fn next_answer(&self) -> Result<(usize, Answer), Hindrance> {
        poll_fn(|_| match self.answers.borrow_mut().pop_front() {
            _ if self.is_stopped() => Poll::Ready(Err(Hindrance::Interrupted)),
            Some(answer) => Poll::Ready(Ok(answer)),
            None => Poll::Pending,
        })
        .await
    }

    pub fn receive(&self, ticket: usize, answer: Answer) {
        self.answers.borrow_mut().push_back((ticket, answer));
    }

    pub fn stop(&self) {
        self.is_stopped.set(true);
    }

    pub fn is_stopped(&self) -> bool {
        self.is_stopped.get()
    }
}
