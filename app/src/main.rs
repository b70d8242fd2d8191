fn main() -> std::process::ExitCode {
    linstock::cli::main()
}
