//! One connection: two greetings that carry SPAKE2, a Noise handshake, and then encrypted frames.

use std::cmp::Ordering;

use snow::{HandshakeState, TransportState};
use spake2::{Ed25519Group, Identity, Password, Spake2};

use super::breach::Breach;
use super::code::Code;
use super::event::Outdated;
use super::frames::{FrameReader, write_frame};
use crate::rules::RULES_VERSION;

/// Goes up with any change to the messages. Two games play only if this and the rules agree.
pub const PROTOCOL_VERSION: u16 = 2;
/// In bytes, before encryption.
pub const LARGEST_PAYLOAD: usize = 16 << 10;

const MAGIC: &[u8; 8] = b"twinwell";
const NOISE: &str = "Noise_NNpsk0_25519_ChaChaPoly_SHA256";
const TAG_BYTES: usize = 16;
const LARGEST_HANDSHAKE_FRAME: usize = 256;

// The byte after a greeting's versions. The host repeats the guest's if it has such a secret.
const WITH_CODE: u8 = 0;
const WITH_KEY: u8 = 1;
const REFUSED: u8 = 2;
/// The guest has another host's code, as its public digits show. That costs it no guess.
const OTHER_DIGITS: u8 = 3;

/// What both ends have to know.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Secret {
    Code(Code),
    /// The key of a link's first connection, which admits the later ones.
    Key([u8; 32]),
}

/// What a host lets a guest in with.
#[derive(Clone, Copy)]
pub struct Secrets {
    pub code: Option<Code>,
    pub key: Option<[u8; 32]>,
}

impl Secret {
    /// What a greeting shows of it, after its kind.
    fn public_number(self) -> u8 {
        match self {
            Self::Code(code) => code.public_number(),
            Self::Key(_) => 0,
        }
    }

    fn kind(self) -> u8 {
        match self {
            Self::Code(_) => WITH_CODE,
            Self::Key(_) => WITH_KEY,
        }
    }

    fn password(self) -> Password {
        match self {
            Self::Code(code) => Password::new(code.to_string()),
            Self::Key(key) => Password::new(key),
        }
    }
}

/// Why a connection is of no more use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChannelFault {
    /// The bytes are not a game's, or were changed on the way.
    Garbled,
    OtherVersion(Outdated),
    /// The host takes no secret of the kind that the guest came with.
    Refused,
    OtherDigits,
    WrongSecret,
}

impl From<Breach> for ChannelFault {
    fn from(_: Breach) -> Self {
        Self::Garbled
    }
}

impl From<snow::Error> for ChannelFault {
    fn from(_: snow::Error) -> Self {
        Self::Garbled
    }
}

enum Stage {
    AwaitsGuestGreeting(Secrets),
    AwaitsHostGreeting(Box<Spake2<Ed25519Group>>),
    AwaitsNoise { noise: Box<HandshakeState>, key: [u8; 32] },
    Open { noise: Box<TransportState>, key: [u8; 32] },
    Failed,
}

/// One end of one connection.
pub struct Channel {
    stage: Stage,
    /// Whether the guest has come with the code, and not with a key.
    uses_code: bool,
    /// Both greetings, which Noise takes as its prologue, so that nobody on the way can change them.
    greetings: Vec<u8>,
    reader: FrameReader,
    output: Vec<u8>,
}

impl Channel {
    pub fn host(secrets: Secrets) -> Self {
        Self::at(Stage::AwaitsGuestGreeting(secrets))
    }

    pub fn guest(secret: Secret) -> Self {
        let (guest, host) = identities();
        let (spake, share) = Spake2::start_a(&secret.password(), &guest, &host);
        let mut channel = Self::at(Stage::AwaitsHostGreeting(Box::new(spake)));
        channel.greet_with(secret, &share);
        channel
    }

    fn at(stage: Stage) -> Self {
        Self {
            stage,
            uses_code: false,
            greetings: Vec::new(),
            reader: FrameReader::default(),
            output: Vec::new(),
        }
    }

    /// `None` until the other end has shown that it knows the secret.
    pub fn key(&self) -> Option<[u8; 32]> {
        match self.stage {
            Stage::Open { key, .. } => Some(key),
            _ => None,
        }
    }

    pub fn uses_code(&self) -> bool {
        self.uses_code
    }

    /// Whether the other end has greeted as a game does.
    pub fn is_greeted(&self) -> bool {
        matches!(self.stage, Stage::AwaitsNoise { .. } | Stage::Open { .. })
    }

    /// Returns the payloads that these bytes complete. After a fault, there may be a last output.
    pub fn receive(&mut self, bytes: &[u8]) -> Result<Vec<Vec<u8>>, ChannelFault> {
        self.reader.push(bytes);
        let mut payloads = Vec::new();
        while let Some(frame) = self.reader.next(self.largest_frame())? {
            self.stage = match std::mem::replace(&mut self.stage, Stage::Failed) {
                Stage::AwaitsGuestGreeting(secrets) => self.answer_guest(secrets, &frame)?,
                Stage::AwaitsHostGreeting(spake) => self.begin_noise(*spake, &frame)?,
                Stage::AwaitsNoise { noise, key } => self.finish_noise(*noise, key, &frame)?,
                Stage::Open { mut noise, key } => {
                    let mut payload = vec![0; frame.len()];
                    let length = noise.read_message(&frame, &mut payload)?;
                    payload.truncate(length);
                    payloads.push(payload);
                    Stage::Open { noise, key }
                }
                Stage::Failed => return Err(ChannelFault::Garbled),
            };
        }
        Ok(payloads)
    }

    /// Encrypts up to [`LARGEST_PAYLOAD`] bytes. A channel that is not open sends nothing.
    pub fn send(&mut self, payload: &[u8]) {
        let Stage::Open { noise, .. } = &mut self.stage else { return };
        let mut frame = vec![0; payload.len() + TAG_BYTES];
        noise.write_message(payload, &mut frame).expect("a payload fits a Noise message");
        write_frame(&mut self.output, &frame);
    }

    /// The bytes to write to the connection, since the last call.
    pub fn take_output(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.output)
    }

    fn largest_frame(&self) -> usize {
        match self.stage {
            Stage::Open { .. } => LARGEST_PAYLOAD + TAG_BYTES,
            _ => LARGEST_HANDSHAKE_FRAME,
        }
    }

    fn greet(&mut self, rest: &[u8]) {
        let greeting = [&MAGIC[..], &versions(), rest].concat();
        write_frame(&mut self.output, &greeting);
        self.greetings.extend(greeting);
    }

    fn greet_with(&mut self, secret: Secret, share: &[u8]) {
        self.uses_code = secret.kind() == WITH_CODE;
        self.greet(&[&[secret.kind(), secret.public_number()], share].concat());
    }

    fn answer_guest(&mut self, secrets: Secrets, greeting: &[u8]) -> Result<Stage, ChannelFault> {
        self.greetings.extend(greeting);
        let (secret, guest_share) = match welcome(secrets, greeting) {
            Ok(welcome) => welcome,
            Err(ChannelFault::Garbled) => return Err(ChannelFault::Garbled),
            Err(fault) => {
                self.greet(&[
                    if fault == ChannelFault::OtherDigits { OTHER_DIGITS } else { REFUSED },
                    0,
                ]);
                return Err(fault);
            }
        };
        let (guest, host) = identities();
        let (spake, share) = Spake2::start_b(&secret.password(), &guest, &host);
        let key = shared_key(spake, guest_share)?;
        self.greet_with(secret, &share);
        let noise = noise_with(&key, &self.greetings)?.build_responder()?;
        Ok(Stage::AwaitsNoise { noise: Box::new(noise), key })
    }

    fn begin_noise(
        &mut self,
        spake: Spake2<Ed25519Group>,
        greeting: &[u8],
    ) -> Result<Stage, ChannelFault> {
        self.greetings.extend(greeting);
        let host_share = match read_greeting(greeting)? {
            Greeting { kind: REFUSED, .. } => return Err(ChannelFault::Refused),
            Greeting { kind: OTHER_DIGITS, .. } => return Err(ChannelFault::OtherDigits),
            Greeting { share, .. } => share,
        };
        let key = shared_key(spake, host_share)?;
        let mut noise = noise_with(&key, &self.greetings)?.build_initiator()?;
        self.write_handshake(&mut noise)?;
        Ok(Stage::AwaitsNoise { noise: Box::new(noise), key })
    }

    /// The guest's Noise message is its one guess at the secret. An empty frame says it was wrong.
    fn finish_noise(
        &mut self,
        mut noise: HandshakeState,
        key: [u8; 32],
        frame: &[u8],
    ) -> Result<Stage, ChannelFault> {
        if noise.read_message(frame, &mut []).is_err() {
            write_frame(&mut self.output, &[]);
            return Err(ChannelFault::WrongSecret);
        }
        if !noise.is_initiator() {
            self.write_handshake(&mut noise)?;
        }
        Ok(Stage::Open { noise: Box::new(noise.into_transport_mode()?), key })
    }

    fn write_handshake(&mut self, noise: &mut HandshakeState) -> Result<(), ChannelFault> {
        let mut frame = [0; LARGEST_HANDSHAKE_FRAME];
        let length = noise.write_message(&[], &mut frame)?;
        write_frame(&mut self.output, &frame[..length]);
        Ok(())
    }
}

/// The protocol's and the rules', highest byte first, so that a later game's compare as greater.
fn versions() -> [u8; 4] {
    (u32::from(PROTOCOL_VERSION) << 16 | RULES_VERSION).to_be_bytes()
}

/// What follows the versions.
struct Greeting<'a> {
    kind: u8,
    public_number: u8,
    /// For SPAKE2.
    share: &'a [u8],
}

/// The secret that a guest has come with, and its share.
fn welcome(secrets: Secrets, greeting: &[u8]) -> Result<(Secret, &[u8]), ChannelFault> {
    let Greeting { kind, public_number, share } = read_greeting(greeting)?;
    let known = [secrets.code.map(Secret::Code), secrets.key.map(Secret::Key)];
    match known.into_iter().flatten().find(|secret| secret.kind() == kind) {
        Some(secret) if secret.public_number() == public_number => Ok((secret, share)),
        Some(_) => Err(ChannelFault::OtherDigits),
        None => Err(ChannelFault::Refused),
    }
}

/// Every version's greeting begins with the magic and the versions.
fn read_greeting(greeting: &[u8]) -> Result<Greeting<'_>, ChannelFault> {
    let rest = greeting.strip_prefix(MAGIC).ok_or(ChannelFault::Garbled)?;
    let (theirs, rest) = rest.split_first_chunk().ok_or(ChannelFault::Garbled)?;
    match versions().cmp(theirs) {
        Ordering::Less => return Err(ChannelFault::OtherVersion(Outdated::ThisGame)),
        Ordering::Greater => return Err(ChannelFault::OtherVersion(Outdated::OtherGame)),
        Ordering::Equal => {}
    }
    let (&[kind, public_number], share) = rest.split_first_chunk().ok_or(ChannelFault::Garbled)?;
    Ok(Greeting { kind, public_number, share })
}

fn identities() -> (Identity, Identity) {
    (Identity::new(b"twinwell guest"), Identity::new(b"twinwell host"))
}

fn shared_key(spake: Spake2<Ed25519Group>, other_share: &[u8]) -> Result<[u8; 32], ChannelFault> {
    let key = spake.finish(other_share).map_err(|_| ChannelFault::Garbled)?;
    key.try_into().map_err(|_| ChannelFault::Garbled)
}

fn noise_with<'a>(key: &'a [u8; 32], prologue: &'a [u8]) -> Result<snow::Builder<'a>, snow::Error> {
    snow::Builder::new(NOISE.parse()?).prologue(prologue)?.psk(0, key)
}
