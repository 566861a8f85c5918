//! One TCP connection, and the thread that reads it.

use std::io::{self, ErrorKind, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::time::Duration;

use crossbeam_channel::Sender;

use crate::net::ConnectionId;
use crate::runtime::threads::Thread;

/// A write waits only if the other side has stopped reading.
const WRITE_LIMIT: Duration = Duration::from_secs(2);
/// On Windows, closing a socket does not wake its reader. The link gives up sooner than this.
const READ_LIMIT: Duration = Duration::from_secs(10);

/// What a connection's thread has read. No bytes mean that the connection has ended.
pub struct Received {
    pub id: ConnectionId,
    pub bytes: Vec<u8>,
}

/// Dropping it closes the socket, which ends its thread.
pub struct Connection(TcpStream);

impl Connection {
    /// The thread waits while `received` is full, so a flood stays in the sender's buffers.
    pub fn open(
        stream: TcpStream,
        id: ConnectionId,
        received: Sender<Received>,
    ) -> io::Result<Self> {
        // On some systems an accepted socket is like its listener.
        stream.set_nonblocking(false)?;
        stream.set_nodelay(true)?;
        stream.set_write_timeout(Some(WRITE_LIMIT))?;
        stream.set_read_timeout(Some(READ_LIMIT))?;
        let reader = stream.try_clone()?;
        Thread::spawn("network-read", move || read_to_end(reader, id, &received));
        Ok(Self(stream))
    }

    /// A failure is reported by the reading thread, after all that had arrived before it.
    pub fn write(&mut self, bytes: &[u8]) {
        if self.0.write_all(bytes).is_err() {
            self.0.shutdown(Shutdown::Both).ok();
        }
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.0.shutdown(Shutdown::Both).ok();
    }
}

fn read_to_end(mut stream: TcpStream, id: ConnectionId, received: &Sender<Received>) {
    let mut buffer = [0; 4096];
    loop {
        let length = match stream.read(&mut buffer) {
            Err(error) if error.kind() == ErrorKind::Interrupted => continue,
            read => read.unwrap_or(0),
        };
        let is_heard = received.send(Received { id, bytes: buffer[..length].to_vec() }).is_ok();
        if length == 0 || !is_heard {
            return;
        }
    }
}
