fn main() -> std::process::ExitCode {
    twinwell::main()
}
