//! A bad network on the loopback: it passes TCP on late, and stalls or cuts when it is told to.

use std::io::{Read, Write};
use std::net::{Ipv4Addr, Shutdown, TcpListener, TcpStream};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::{Arc, Mutex, mpsc};
use std::thread;
use std::time::{Duration, Instant};

const POLL: Duration = Duration::from_millis(2);

#[derive(Default)]
struct Shared {
    is_stalled: AtomicBool,
    /// New connections are closed at once.
    is_cut: AtomicBool,
    has_stopped: AtomicBool,
    sockets: Mutex<Vec<TcpStream>>,
    /// To the host, and to the guest.
    bytes: [AtomicU64; 2],
}

/// Its threads end when it is dropped.
pub struct Relay {
    pub port: u16,
    shared: Arc<Shared>,
}

impl Relay {
    /// `delay` is one way.
    pub fn to(host_port: u16, delay: Duration) -> Self {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        let relay = Self { port: listener.local_addr().unwrap().port(), shared: Arc::default() };
        let shared = Arc::clone(&relay.shared);
        thread::spawn(move || {
            for guest in listener.incoming().flatten() {
                if shared.has_stopped.load(Relaxed) {
                    return;
                }
                if !shared.is_cut.load(Relaxed)
                    && let Ok(host) = TcpStream::connect((Ipv4Addr::LOCALHOST, host_port))
                {
                    pass_on(&guest, &host, 0, delay, &shared);
                    pass_on(&host, &guest, 1, delay, &shared);
                    shared.sockets.lock().unwrap().extend([guest, host]);
                }
            }
        });
        relay
    }

    /// Holds every byte back, and closes nothing.
    pub fn stall(&self) {
        self.shared.is_stalled.store(true, Relaxed);
    }

    /// Closes the connections, with what is on its way, and lets no new one through.
    pub fn cut(&self) {
        self.shared.is_cut.store(true, Relaxed);
        for socket in self.shared.sockets.lock().unwrap().drain(..) {
            socket.shutdown(Shutdown::Both).ok();
        }
    }

    /// Ends a stall or a cut.
    pub fn mend(&self) {
        self.shared.is_stalled.store(false, Relaxed);
        self.shared.is_cut.store(false, Relaxed);
    }

    /// So far: to the host, and to the guest.
    #[allow(dead_code, reason = "only the benchmark counts them")]
    pub fn bytes(&self) -> [u64; 2] {
        self.shared.bytes.each_ref().map(|count| count.load(Relaxed))
    }
}

impl Drop for Relay {
    fn drop(&mut self) {
        self.shared.has_stopped.store(true, Relaxed);
        self.shared.is_stalled.store(false, Relaxed);
        self.cut();
        // Wakes the thread that accepts.
        TcpStream::connect((Ipv4Addr::LOCALHOST, self.port)).ok();
    }
}

fn pass_on(from: &TcpStream, to: &TcpStream, way: usize, delay: Duration, shared: &Arc<Shared>) {
    let mut from = from.try_clone().unwrap();
    let mut to = to.try_clone().unwrap();
    to.set_nodelay(true).unwrap();
    let (sender, on_the_way) = mpsc::channel();
    thread::spawn(move || {
        let mut buffer = [0; 4096];
        while let Ok(length @ 1..) = from.read(&mut buffer) {
            sender.send((Instant::now() + delay, buffer[..length].to_vec())).ok();
        }
    });
    let shared = Arc::clone(shared);
    thread::spawn(move || {
        for (due, bytes) in on_the_way {
            thread::sleep(due.saturating_duration_since(Instant::now()));
            while shared.is_stalled.load(Relaxed) {
                thread::sleep(POLL);
            }
            shared.bytes[way].fetch_add(bytes.len() as u64, Relaxed);
            to.write_all(&bytes).ok();
        }
        to.shutdown(Shutdown::Write).ok();
    });
}
