/// glibc keeps freed blocks for each thread, which over the game's dozen threads is half a megabyte.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[global_allocator]
static ALLOCATOR: dlmalloc::GlobalDlmalloc = dlmalloc::GlobalDlmalloc;

fn main() -> std::process::ExitCode {
    twinwell::main()
}
