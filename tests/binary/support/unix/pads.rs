//! Gamepads that are not there. umockdev shows them to the game and answers its questions about
//! them, and their events come down a named pipe.

use std::fs::{self, File};
use std::io::Write;
use std::os::unix::fs::symlink;
use std::path::PathBuf;
use std::process::Command;

use rustix::fs::{CWD, Mode, mkfifoat};
use rustix::io::ioctl_fionread;
use rustix::process::Pid;

use super::{GAME, Home, wait_until};

const KEY: u16 = 1;
const AXIS: u16 = 3;

/// One event of Linux's evdev.
#[derive(Clone, Copy)]
pub struct PadInput {
    kind: u16,
    code: u16,
    value: i32,
}

impl PadInput {
    pub const LEFT: Self = Self::axis(16, -1);
    pub const RIGHT: Self = Self::axis(16, 1);
    pub const UP: Self = Self::axis(17, -1);
    pub const DOWN: Self = Self::axis(17, 1);
    pub const SOUTH: Self = Self::button(0x130);
    pub const EAST: Self = Self::button(0x131);
    pub const START: Self = Self::button(0x13b);

    pub const fn button(code: u16) -> Self {
        Self { kind: KEY, code, value: 1 }
    }

    /// The left stick, pushed so far to the right.
    pub const fn stick(percent: i32) -> Self {
        Self::axis(0, percent * i16::MAX as i32 / 100)
    }

    pub const fn axis(code: u16, value: i32) -> Self {
        Self { kind: AXIS, code, value }
    }

    /// With the report that ends it.
    fn bytes(self) -> Vec<u8> {
        let time = [0; 2 * size_of::<usize>()];
        let Self { kind, code, value } = self;
        let event = [&time[..], &kind.to_ne_bytes(), &code.to_ne_bytes(), &value.to_ne_bytes()];
        let mut bytes = event.concat();
        bytes.resize(2 * bytes.len(), 0);
        bytes
    }
}

/// What a pad says of itself.
#[derive(Clone, Copy)]
pub struct PadModel {
    name: &'static str,
    /// Bus, vendor, product and version.
    id: [u16; 4],
    buttons: &'static [u16],
    axes: &'static [u16],
}

impl PadModel {
    pub const XBOX: Self = Self {
        name: "Microsoft X-Box 360 pad",
        id: [3, 0x045e, 0x028e, 0x0114],
        buttons: &[0x130, 0x131, 0x133, 0x134, 0x136, 0x137, 0x13a, 0x13b, 0x13c, 0x13d, 0x13e],
        axes: &[0, 1, 2, 3, 4, 5, 16, 17],
    };
    /// In no table. Its D-pad is the two axes of a stick, and its name would clear the screen.
    pub const CHEAP: Self = Self {
        name: "Cheap\x1b[2J Pad",
        id: [3, 0xfeed, 0xf00d, 1],
        buttons: &[0x120, 0x121, 0x122, 0x123, 0x124, 0x125, 0x128, 0x129],
        axes: &[0, 1],
    };

    /// gilrs finds no pad unless each answer is exactly as long as its buffer.
    fn answers(self) -> String {
        let mut name = self.name.as_bytes().to_vec();
        name.resize(128, 0);
        let mut answers = vec![
            ("EVIOCGNAME".to_owned(), name),
            ("EVIOCGID".to_owned(), self.id.map(u16::to_ne_bytes).concat()),
            ("EVIOCGBIT(1)".to_owned(), bits(self.buttons, 96)),
            ("EVIOCGBIT(3)".to_owned(), bits(self.axes, 8)),
            ("EVIOCGKEY".to_owned(), bits(&[], 96)),
        ];
        for &axis in self.axes {
            let (least, most) = match axis {
                16 | 17 => (-1, 1),
                2 | 5 => (0, 255),
                _ => (i16::MIN.into(), i16::MAX.into()),
            };
            let range = [0, least, most, 0, 0, 0].map(i32::to_ne_bytes).concat();
            answers.push((format!("EVIOCGABS({axis})"), range));
        }
        let line = |(question, bytes): (String, Vec<u8>)| {
            let hex: String = bytes.iter().map(|byte| format!("{byte:02X}")).collect();
            format!("{question} 0 {hex}\n")
        };
        answers.into_iter().map(line).collect()
    }
}

fn bits(set: &[u16], length: usize) -> Vec<u8> {
    let mut bytes = vec![0; length];
    for &bit in set {
        bytes[usize::from(bit / 8)] |= 1 << (bit % 8);
    }
    bytes
}

/// One simulated pad, in a user's home.
pub struct Pad {
    number: usize,
    folder: PathBuf,
    events: File,
}

impl Pad {
    /// Each pad of a home needs its own number.
    pub fn new(home: &Home, number: usize, model: PadModel) -> Self {
        let minor = 64 + number;
        let device = format!(
            "P: /devices/virtual/input/input{number}/event{number}\nN: input/event{number}\n\
             E: DEVNAME=/dev/input/event{number}\nE: ID_INPUT_JOYSTICK=1\nE: SUBSYSTEM=input\n\
             E: MAJOR=13\nE: MINOR={minor}\nA: dev=13:{minor}\n"
        );
        home.write(&format!("pad{number}.umockdev"), device);
        let answers = format!("@DEV /dev/input/event{number}\n{}", model.answers());
        home.write(&format!("pad{number}.ioctl"), answers);
        let pipe = home.path(&format!("event{number}"));
        mkfifoat(CWD, &pipe, Mode::RUSR | Mode::WUSR).unwrap();
        // For reading too, so that neither opening nor writing waits for the game.
        let events = File::options().read(true).write(true).open(pipe).unwrap();
        Self { number, folder: home.path(""), events }
    }

    pub fn hold(&self, input: PadInput) -> &Self {
        (&self.events).write_all(&input.bytes()).unwrap();
        self
    }

    pub fn release(&self, input: PadInput) -> &Self {
        self.hold(PadInput { value: 0, ..input })
    }

    pub fn tap(&self, input: PadInput) -> &Self {
        self.hold(input).release(input)
    }

    pub fn wait_until_read(&self) {
        wait_until(|| ioctl_fionread(&self.events) == Ok(0));
    }

    /// The game notices only with `GILRS_DISABLE_UDEV`, since no udev announces it.
    pub fn unplug(&self) {
        fs::remove_file(self.device()).unwrap();
    }

    pub fn plug_in(&self) {
        symlink(self.folder.join(format!("event{}", self.number)), self.device()).unwrap();
    }

    fn device(&self) -> PathBuf {
        self.folder.join(format!("devices/event{}", self.number))
    }
}

impl Home {
    /// The program that umockdev has started.
    pub fn game_process(&self) -> Pid {
        Pid::from_raw(self.read("game.pid").trim().parse().unwrap()).unwrap()
    }

    pub fn game_with_pads(&self, pads: &[&Pad], arguments: &str) -> Command {
        let mut command = self.command_with_pads(pads, GAME);
        command.args(arguments.split_whitespace());
        command
    }

    /// Any program, on a machine that has these pads and no others.
    pub fn command_with_pads(&self, pads: &[&Pad], program: &str) -> Command {
        let mut command = self.command("umockdev-run");
        command.env_remove(Self::HIDES_PADS).env("TMPDIR", self.path(""));
        let mut script = r#"ln -sfn "$UMOCKDEV_DIR/dev/input" devices; "#.to_owned();
        for Pad { number, .. } in pads {
            command.args(["--device", &format!("pad{number}.umockdev")]);
            command.args(["--ioctl", &format!("/dev/input/event{number}=pad{number}.ioctl")]);
            script += &format!(r#"ln -sf "$HOME/event{number}" devices; "#);
        }
        script += r#"echo $$ >game.pid; exec "$@""#;
        command.args(["--", "sh", "-c", &script, "sh", program]);
        command
    }
}
