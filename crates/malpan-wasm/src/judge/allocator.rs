//! Gives the parsers, which are written in C, Rust's allocator. The one that they bring along for
//! this target assumes that it has the memory to itself.

#![allow(unsafe_code)]
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]

use std::alloc::{Layout, alloc_zeroed, dealloc};
use std::ptr;

/// Each block begins with its size, which C does not pass to `free`.
const HEADER: usize = 16;

fn layout(size: usize) -> Layout {
    Layout::from_size_align(size.saturating_add(HEADER), HEADER).expect("sources are small")
}

/// # Safety
/// `block` must have come from `malloc`.
unsafe fn size_of(block: *mut u8) -> usize {
    // SAFETY: `malloc` wrote the size there.
    unsafe { block.sub(HEADER).cast::<usize>().read() }
}

#[cfg_attr(target_arch = "wasm32", unsafe(no_mangle))]
extern "C" fn malloc(size: usize) -> *mut u8 {
    // SAFETY: the layout is not empty, and has room for the header.
    unsafe {
        let start = alloc_zeroed(layout(size));
        assert!(!start.is_null());
        start.cast::<usize>().write(size);
        start.add(HEADER)
    }
}

#[cfg_attr(target_arch = "wasm32", unsafe(no_mangle))]
extern "C" fn calloc(count: usize, size: usize) -> *mut u8 {
    malloc(count.saturating_mul(size))
}

#[cfg_attr(target_arch = "wasm32", unsafe(no_mangle))]
unsafe extern "C" fn realloc(block: *mut u8, size: usize) -> *mut u8 {
    let new = malloc(size);
    if !block.is_null() {
        // SAFETY: C passes only what `malloc` gave it, and both blocks are at least this long.
        unsafe {
            ptr::copy_nonoverlapping(block, new, size_of(block).min(size));
            free(block);
        }
    }
    new
}

#[cfg_attr(target_arch = "wasm32", unsafe(no_mangle))]
unsafe extern "C" fn free(block: *mut u8) {
    if !block.is_null() {
        // SAFETY: C passes only what `malloc` gave it, and this is the layout that it had.
        unsafe { dealloc(block.sub(HEADER), layout(size_of(block))) }
    }
}

/// Were this left to the parsers' library, the linker would take that library's allocator too.
#[cfg_attr(target_arch = "wasm32", unsafe(no_mangle))]
extern "C" fn abort() -> ! {
    std::process::abort()
}
