fn main() {
    if let Err(error) = linstock::open_window(std::env::args_os().nth(1).map(Into::into)) {
        eprintln!("{error}");
        std::process::exit(1);
    }
}
