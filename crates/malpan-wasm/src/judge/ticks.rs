//! Makes a compiled program call its host now and then, so that it can be stopped. A worker gets
//! no message while it runs, and Safari cannot end one that is inside WebAssembly.

use wasm_bindgen::prelude::*;
use wasm_encoder::{
    BlockType, CodeSection, Encode, InstructionSink, Module, RawSection, SectionId,
};
use wasmparser::{BinaryReaderError, FunctionBody, Operator, Parser, Payload, TypeRef};

/// The function of WASI that is called. `clang.rs` has the linker keep it.
const CALLED: &str = "sched_yield";
/// It is called once in so many loops and calls.
const PERIOD: i32 = 1 << 12;
/// A mutable 32-bit global that starts at 0.
const COUNTER: [u8; 5] = [0x7F, 0x01, 0x41, 0x00, 0x0B];

/// The module, with a count at the start of each function and of each loop.
#[wasm_bindgen(js_name = withTicks)]
pub fn with_ticks(program: &[u8]) -> Result<Vec<u8>, JsError> {
    Ok(rewritten(program)?)
}

fn rewritten(program: &[u8]) -> Result<Vec<u8>, BinaryReaderError> {
    let (mut module, mut code) = (Module::new(), CodeSection::new());
    let (mut called, mut counter, mut bodies) = (0, 0, 0);
    for payload in Parser::new(0).parse_all(program) {
        let payload = payload?;
        match &payload {
            Payload::ImportSection(imports) => {
                let imports = imports
                    .clone()
                    .into_imports()
                    .collect::<Result<Vec<_>, _>>()?;
                let functions = imports
                    .iter()
                    .filter(|import| matches!(import.ty, TypeRef::Func(_)));
                called = functions.take_while(|import| import.name != CALLED).count() as u32;
            }
            Payload::GlobalSection(globals) => {
                counter = globals.count();
                let mut data = Vec::new();
                (counter + 1).encode(&mut data);
                data.extend(&program[globals.original_position()..globals.range().end]);
                data.extend(COUNTER);
                let (id, data) = (SectionId::Global as u8, &data);
                module.section(&RawSection { id, data });
                continue;
            }
            Payload::CodeSectionStart { count, .. } => {
                bodies = *count;
                continue;
            }
            Payload::CodeSectionEntry(body) => {
                code.raw(&ticking(program, body, &tick(counter, called))?);
                if code.len() == bodies {
                    module.section(&code);
                }
            }
            _ => {}
        }
        if let Some((id, range)) = payload.as_section() {
            let data = &program[range];
            module.section(&RawSection { id, data });
        }
    }
    Ok(module.finish())
}

fn tick(counter: u32, called: u32) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut code = InstructionSink::new(&mut bytes);
    code.global_get(counter).i32_eqz().if_(BlockType::Empty);
    code.call(called)
        .drop()
        .i32_const(PERIOD)
        .global_set(counter)
        .end();
    code.global_get(counter)
        .i32_const(1)
        .i32_sub()
        .global_set(counter);
    bytes
}

fn ticking(
    program: &[u8],
    body: &FunctionBody<'_>,
    tick: &[u8],
) -> Result<Vec<u8>, BinaryReaderError> {
    let (mut operators, mut bytes) = (body.get_operators_reader()?, Vec::new());
    let (mut done, mut is_start) = (body.range().start, true);
    while !operators.eof() {
        if is_start {
            bytes.extend(&program[done..operators.original_position()]);
            bytes.extend(tick);
            done = operators.original_position();
        }
        is_start = matches!(operators.read()?, Operator::Loop { .. });
    }
    bytes.extend(&program[done..body.range().end]);
    Ok(bytes)
}
