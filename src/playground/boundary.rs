//! The two functions that the WebAssembly module exports. A request and its reply pass through one buffer.

// Nothing calls them in other builds, which compile them so that the usual tests and lints cover the engine.
#![cfg_attr(not(target_family = "wasm"), allow(dead_code))]

use super::engine::Engine;
use std::cell::RefCell;

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = RefCell::default();
    static ENGINE: RefCell<Engine> = RefCell::default();
}

/// Gives the buffer this length, and returns where it starts.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
extern "C" fn buffer(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        buffer.resize(length, 0);
        buffer.as_mut_ptr()
    })
}

/// Replaces the request in the buffer with its reply, and returns the reply's length.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
extern "C" fn answer() -> usize {
    BUFFER.with_borrow_mut(|buffer| {
        *buffer = ENGINE.with_borrow_mut(|engine| engine.answer(buffer)).into_bytes();
        buffer.len()
    })
}
