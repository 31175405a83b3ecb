//! The library that is preloaded into rustc. `forking` compiles it alone, with the user's compiler.
//! It is a module of the test target only, so that it is linted.
//!
//! On a timer of CPU time, rustc forks. The copy sets rustc's own flag for Ctrl-C, and so prints the
//! running const's stack into a pipe. The original waits for that, kills the copy and goes on.

#![cfg_attr(not(test), no_std)]
#![allow(unsafe_code)]

use core::ffi::{CStr, c_char, c_int, c_long, c_void};
use core::ptr::{null, null_mut};

const TICK_MICROSECONDS: c_long = 10_000;

/// The CPU time in which a copy must answer. If it does not, no const was running.
const PATIENCE_MICROSECONDS: c_long = 80_000;

/// The same in wall time, for a copy that waits for something.
const DEADLINE_MILLISECONDS: c_int = 5_000;

/// Samples get rarer as they pile up: after this many times k² of them, k ticks lie between two.
const SAMPLES_PER_PACE: u64 = 16;

/// The ticks between two forks after one, two, and three or more that met no const.
const IDLE_PACES: [u64; 3] = [8, 48, 128];

/// The numbers of `clone`, `write` and `mmap`, and of the other calls that a copy may make:
/// `mprotect`, `munmap`, `brk`, `mremap`, `madvise`, `rt_sigreturn`, `getrandom` and `exit_group`.
#[cfg(target_arch = "x86_64")]
const CALLS: ([u32; 3], [u32; 8]) = ([56, 1, 9], [10, 11, 12, 25, 28, 15, 318, 231]);
#[cfg(target_arch = "aarch64")]
const CALLS: ([u32; 3], [u32; 8]) = ([220, 64, 222], [226, 215, 214, 216, 233, 139, 278, 94]);

const SIGKILL: c_int = 9;
const SIGPROF: c_int = 27;
const O_CLOEXEC: c_int = 0o2_000_000;

#[link(name = "c")]
unsafe extern "C" {
    fn __errno_location() -> *mut c_int;
    fn _exit(code: c_int) -> !;
    fn clock_gettime(clock: c_int, time: &mut [u64; 2]) -> c_int;
    fn close(file: c_int) -> c_int;
    fn dlopen(name: *const c_char, flags: c_int) -> *const Library;
    fn dlsym(library: *const c_void, name: *const c_char) -> *mut u8;
    fn dup2(from: c_int, to: c_int) -> c_int;
    fn getenv(name: *const c_char) -> *const c_char;
    fn getpid() -> c_int;
    fn getppid() -> c_int;
    fn kill(process: c_int, signal: c_int) -> c_int;
    fn memmem(text: *const c_char, len: usize, part: *const c_char, len: usize) -> *const c_char;
    fn open(path: *const c_char, flags: c_int, ...) -> c_int;
    fn pipe2(ends: &mut [c_int; 2], flags: c_int) -> c_int;
    fn poll(file_and_events: &mut [c_int; 2], count: usize, milliseconds: c_int) -> c_int;
    fn prctl(option: c_int, ...) -> c_int;
    fn read(file: c_int, bytes: *mut u8, len: usize) -> isize;
    fn setenv(name: *const c_char, value: *const c_char, overwrite: c_int) -> c_int;
    fn setitimer(timer: c_int, times: &[c_long; 4], old: *mut c_void) -> c_int;
    fn signal(signal: c_int, handler: Option<extern "C" fn(c_int)>) -> usize;
    fn strchr(text: *const c_char, character: c_int) -> *const c_char;
    fn strstr(text: *const c_char, part: *const c_char) -> *const c_char;
    fn syscall(number: c_long, ...) -> c_long;
    fn unlink(path: *const c_char) -> c_int;
    fn unsetenv(name: *const c_char) -> c_int;
    fn wait4(process: c_int, status: *mut c_int, flags: c_int, usage: &mut [u64; 18]) -> c_int;
    fn write(file: c_int, bytes: *const c_void, len: usize) -> isize;
}

/// The loader's `link_map`.
#[repr(C)]
struct Library {
    base: usize,
    name: *const c_char,
    /// Tags with their values, up to the tag 0.
    dynamic: *const [usize; 2],
    next: *const Library,
}

struct Sampler {
    flag: *mut u8,
    records: c_int,
    /// The wrapper makes this file when it hears of a long const.
    wake_up: *const c_char,
    samples: u64,
    misses: usize,
    ticks: u64,
    answer: [u8; 1 << 20],
}

// SAFETY: every field is a number or a raw pointer.
static mut SAMPLER: Sampler = unsafe { core::mem::zeroed() };

#[used]
#[unsafe(link_section = ".init_array")]
static START: extern "C" fn() = start;

extern "C" fn start() {
    let names =
        [c"CONST_PROFILE_RECORDS", c"CONST_PROFILE_WAKE_UP", c"LD_PRELOAD"].map(CStr::as_ptr);
    // SAFETY: the loader calls this before there is a second thread. Each text ends in a zero, and
    // those that a process starts with last as long as it does.
    unsafe {
        let ([records, wake_up, preloads], flag) = (names.map(|name| getenv(name)), find_flag());
        // A script or rustup's proxy may come before rustc, and must pass us on.
        if records.is_null() || wake_up.is_null() || preloads.is_null() || flag.is_null() {
            return;
        }
        // The macros and the linker are to see only what the user preloads.
        names.iter().for_each(|&name| _ = unsetenv(name));
        if let Some(colon) = strchr(preloads, b':'.into()).as_ref() {
            setenv(names[2], (&raw const *colon).add(1), 1);
        }
        const O_WRONLY_AND_APPEND: c_int = 0o2_001;
        SAMPLER.records = open(records, O_WRONLY_AND_APPEND | O_CLOEXEC);
        (SAMPLER.flag, SAMPLER.wake_up, SAMPLER.misses) = (flag, wake_up, IDLE_PACES.len());
        signal(SIGPROF, Some(tick));
    }
    set_timer(TICK_MICROSECONDS);
}

/// rustc's flag for Ctrl-C, or null. Its symbol has a hash, so we look for it among all names.
fn find_flag() -> *mut u8 {
    const PART: &CStr = c"CTRL_C_RECEIVED";
    const DT_STRTAB: usize = 5;
    const DT_STRSZ: usize = 10;
    // SAFETY: the program's handle is the first of the loader's list. A library's table of names
    // has the stated size, and starts with a zero.
    unsafe {
        let libraries = core::iter::successors(dlopen(null(), 1).as_ref(), |one| one.next.as_ref());
        let Some(driver) =
            { libraries }.find(|one| !strstr(one.name, c"rustc_driver".as_ptr()).is_null())
        else {
            return null_mut();
        };
        let entries = (0..).map(|index| *driver.dynamic.add(index)).take_while(|it| it[0] != 0);
        let value = |tag| entries.clone().find(|entry| entry[0] == tag).map_or(0, |entry| entry[1]);
        // glibc has added the base already, and musl has not.
        let names = value(DT_STRTAB) + if value(DT_STRTAB) < driver.base { driver.base } else { 0 };
        let mut name = memmem(names as _, value(DT_STRSZ), PART.as_ptr(), PART.count_bytes());
        while !name.is_null() && *name.sub(1) != 0 {
            name = name.sub(1);
        }
        if name.is_null() { null_mut() } else { dlsym(null(), name) }
    }
}

/// It rings once, so that the time of a sample does not count towards the next.
fn set_timer(microseconds: c_long) {
    const ITIMER_PROF: c_int = 2;
    // SAFETY: the array is an `itimerval`.
    unsafe { setitimer(ITIMER_PROF, &[0, 0, 0, microseconds], null_mut()) };
}

/// The time since 1970, and this thread's CPU time, in microseconds.
fn clocks() -> [u64; 2] {
    [0, 3].map(|clock| {
        let mut time = [0; 2];
        // SAFETY: the array is a `timespec`.
        unsafe { clock_gettime(clock, &mut time) };
        time[0] * 1_000_000 + time[1] / 1_000
    })
}

extern "C" fn tick(_: c_int) {
    const PR_GET_NAME: c_int = 16;
    // SAFETY: the timer is set again only at the end, so no other thread has the sampler. Every call
    // is one that a signal handler may make, and the name of a thread fits 16 bytes.
    unsafe {
        let (sampler, errno, mut thread) = (&raw mut SAMPLER, *__errno_location(), [0u8; 16]);
        let sampler = &mut *sampler;
        if unlink(sampler.wake_up) == 0 && sampler.misses > 0 {
            (sampler.misses, sampler.ticks) = (0, 0);
        }
        sampler.ticks += 1;
        let idle_pace = IDLE_PACES.iter().take(sampler.misses).next_back().copied();
        let is_due =
            sampler.ticks > idle_pace.unwrap_or((sampler.samples / SAMPLES_PER_PACE).isqrt());
        // The threads that generate code run no const.
        prctl(PR_GET_NAME, thread.as_mut_ptr());
        if is_due && thread.starts_with(b"rustc\0") {
            sampler.fork();
        }
        sampler.ticks = if is_due { 0 } else { sampler.ticks };
        // A copy is refused this, and keeps the timer that kills it.
        set_timer(TICK_MICROSECONDS);
        *__errno_location() = errno;
    }
}

impl Sampler {
    /// Takes a sample. It returns in the copy too.
    fn fork(&mut self) {
        const WAIT_FOR_ALL: c_int = 0x4000_0000;
        let ([start, start_cpu], mut pipe, mut usage) = (clocks(), [0; 2], [0; 18]);
        // SAFETY: a `clone` without flags is a fork that takes no lock. The copy has one thread, the
        // flag is a static `AtomicBool`, and `usage` is an `rusage`.
        unsafe {
            if pipe2(&mut pipe, O_CLOEXEC) != 0 {
                return;
            }
            let (original, none) = (getpid(), 0 as c_long);
            let copy = syscall(CALLS.0[0].into(), none, none, none, none, none) as c_int;
            if copy == 0 {
                if dup2(pipe[1], 2) != 2 || !confine(original) {
                    _exit(0);
                }
                self.flag.write_volatile(1);
                return;
            }
            close(pipe[1]);
            let len = self.read_line(pipe[0]);
            if copy > 0 {
                kill(copy, SIGKILL);
                wait4(copy, null_mut(), WAIT_FOR_ALL, &mut usage);
            }
            close(pipe[0]);

            let [end, end_cpu] = clocks();
            let copy_cpu = (usage[0] + usage[2]) * 1_000_000 + usage[1] + usage[3];
            let head = [start, end - start, end_cpu - start_cpu, copy_cpu, self.ticks, len as u64];
            write(self.records, head.as_ptr().cast(), size_of_val(&head));
            write(self.records, self.answer.as_ptr().cast(), len);
            self.samples += u64::from(len > 0);
            self.misses = if len > 0 { 0 } else { self.misses + 1 };
        }
    }

    /// Reads into `answer` up to a line end, and gives the length, or 0 if none comes.
    fn read_line(&mut self, pipe: c_int) -> usize {
        const POLLIN: c_int = 1;
        let mut len = 0;
        while let Some(room) = self.answer.get_mut(len..) {
            // SAFETY: the pair is a `pollfd`, and `room` has the stated length.
            let more = unsafe {
                let is_ready = poll(&mut [pipe, POLLIN], 1, DEADLINE_MILLISECONDS) == 1;
                if is_ready { read(pipe, room.as_mut_ptr(), room.len()) } else { 0 }
            };
            match room.get((more as usize).wrapping_sub(1)) {
                Some(b'\n') => return len + more as usize,
                Some(_) => len += more as usize,
                None => break,
            }
        }
        0
    }
}

/// An instruction of a seccomp filter: its code, the jumps if true and if false, and its operand.
#[derive(Clone, Copy)]
#[repr(C)]
struct Rule(u16, u8, u8, u32);

/// Leaves a copy nothing but its memory and its standard error, and makes it die with the original
/// or at the next ring of the timer. It goes on with the compile, and would else move or delete files.
fn confine(original: c_int) -> bool {
    const PR_SET_PDEATHSIG: c_int = 1;
    const PR_SET_DUMPABLE: c_int = 4;
    const PR_SET_SECCOMP: c_int = 22;
    const PR_SET_NO_NEW_PRIVS: c_int = 38;
    let [allow, refuse] = [0x7fff_0000, 0x0005_0001].map(|verdict| Rule(0x06, 0, 0, verdict));
    let load = |offset| Rule(0x20, 0, 0, offset);
    let unless = |value, skip| Rule(0x15, 0, skip, value);
    // Allows a call if one word of its number and arguments has this value.
    let allow_if =
        |call, (offset, value)| [load(0), unless(call, 3), load(offset), unless(value, 1), allow];
    let ([_, write, mmap], others) = CALLS;
    let mut rules = [[refuse; 5]; CALLS.1.len() + 3];
    let (to_standard_error, of_no_file) = ((16, 2), (48, u32::MAX));
    let calls = [(write, to_standard_error), (mmap, of_no_file)]
        .into_iter()
        .chain(others.map(|call| (call, (0, call))));
    rules.iter_mut().zip(calls).for_each(|(rules, (call, word))| *rules = allow_if(call, word));
    let program = [rules.as_flattened().len(), rules.as_ptr() as usize];
    let (no, yes, filter) = (0 as c_long, 1 as c_long, 2 as c_long);
    // SAFETY: `program` is a `sock_fprog`, which the kernel copies.
    unsafe {
        signal(SIGPROF, None);
        set_timer(PATIENCE_MICROSECONDS);
        prctl(PR_SET_DUMPABLE, no) == 0
            && prctl(PR_SET_PDEATHSIG, SIGKILL as c_long) == 0
            && getppid() == original
            && prctl(PR_SET_NO_NEW_PRIVS, yes, no, no, no) == 0
            && prctl(PR_SET_SECCOMP, filter, &program) == 0
    }
}

#[cfg(not(test))]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    // SAFETY: it takes no pointer.
    unsafe { _exit(101) }
}
