//! Output. Bare wasm has none of its own, so there it goes through `harness.mjs`.

#[cfg(not(target_family = "wasm"))]
pub fn print(line: &str) {
    println!("{line}");
}

#[cfg(target_family = "wasm")]
pub fn print(line: &str) {
    write(1, line);
}

pub fn report_panics() {
    #[cfg(target_family = "wasm")]
    std::panic::set_hook(Box::new(|panic| write(2, &panic.to_string())));
}

#[cfg(target_family = "wasm")]
fn write(stream: u32, line: &str) {
    #[link(wasm_import_module = "host")]
    unsafe extern "C" {
        // Safe, because the host only reads the bytes and checks their bounds.
        safe fn write_line(stream: u32, start: *const u8, length: usize);
    }
    write_line(stream, line.as_ptr(), line.len());
}
