//! The playground's engine: `malpan-core` behind three exported functions.
//!
//! `playground/engine.js` writes a request as JSON at [`reserve`], calls [`respond`], and reads
//! the reply at [`reply`].

// Naming an export counts as unsafe. There is no unsafe block.
#![allow(unsafe_code)]

mod dice;
mod refusal;
mod request;

use std::cell::RefCell;

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Makes room for a request of `length` bytes, and returns its address.
#[unsafe(no_mangle)]
pub extern "C" fn reserve(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        *buffer = vec![0; length];
        buffer.as_mut_ptr()
    })
}

/// Replaces the request with its reply, and returns the reply's length.
#[unsafe(no_mangle)]
pub extern "C" fn respond() -> usize {
    BUFFER.with_borrow_mut(|buffer| {
        *buffer = request::respond(buffer).into_bytes();
        buffer.len()
    })
}

/// The reply's address.
#[unsafe(no_mangle)]
pub extern "C" fn reply() -> *const u8 {
    BUFFER.with_borrow(|buffer| buffer.as_ptr())
}
