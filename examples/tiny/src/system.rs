//! The few calls of the C library that stand in for `std`.

use alloc::vec::Vec;
use core::ffi::{CStr, c_char, c_int};
use core::panic::PanicInfo;

use errno::{Errno, errno};

pub const OUTPUT: c_int = libc::STDOUT_FILENO;
pub const ERRORS: c_int = libc::STDERR_FILENO;

#[link(name = "c")]
unsafe extern "C" {}

#[unsafe(no_mangle)]
unsafe extern "C" fn main(count: c_int, words: *const *const c_char) -> c_int {
    // SAFETY: ignoring a signal runs no code. A closed pipe then gives an error, and does not kill.
    unsafe { libc::signal(libc::SIGPIPE, libc::SIG_IGN) };
    // SAFETY: the C library passes `count` strings, which last as long as the program.
    let word = |index: usize| unsafe { CStr::from_ptr(*words.add(index)) }.to_bytes();
    crate::start(&(1..count as usize).map(word).collect::<Vec<&[u8]>>()).into()
}

/// Reads some of standard input, and returns how many bytes.
pub fn read(buffer: &mut [u8]) -> Result<usize, Errno> {
    // SAFETY: the pointer and the length are those of one slice.
    let count = unsafe { libc::read(libc::STDIN_FILENO, buffer.as_mut_ptr().cast(), buffer.len()) };
    count.try_into().map_err(|_| errno())
}

pub fn write_all(file: c_int, mut bytes: &[u8]) -> Result<(), Errno> {
    while !bytes.is_empty() {
        // SAFETY: the pointer and the length are those of one slice.
        let count = unsafe { libc::write(file, bytes.as_ptr().cast(), bytes.len()) };
        bytes = &bytes[count.try_into().map_err(|_| errno())?..];
    }
    Ok(())
}

#[panic_handler]
fn stop(_: &PanicInfo<'_>) -> ! {
    _ = write_all(ERRORS, b"error: out of memory, or a fault in the program\n");
    // SAFETY: it takes no arguments, and does not return.
    unsafe { libc::abort() }
}

// `core` and `alloc` come built for unwinding, so they name these two. Nothing calls them, as a
// panic aborts.
#[unsafe(no_mangle)]
extern "C" fn rust_eh_personality() {}

#[unsafe(no_mangle)]
extern "C" fn _Unwind_Resume() {}
