#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    #[cfg(windows)]
    borrow_console();
    linstock::cli::main()
}

/// A windowed program starts with no console, so its commands print in the one that they were typed in, if any.
#[cfg(windows)]
fn borrow_console() {
    use std::os::windows::io::AsRawHandle;
    // Attaching would take the output away from a file or a pipe.
    if std::io::stdout().as_raw_handle().is_null() {
        winsafe::AttachConsole(winsafe::PidParent::Parent).ok();
    }
}
