//! Numbers that no other machine can guess.

use std::hash::{BuildHasher, Hash, RandomState};

use platform_walker::{Error, ErrorKind, Result};

#[derive(Debug)]
pub struct Secret {
    /// In a browser, the hasher's own keys are the same in every run.
    salt: [u8; 16],
    hasher: RandomState,
}

impl Secret {
    pub fn draw() -> Result<Self> {
        let mut salt = [0; 16];
        getrandom::getrandom(&mut salt).map_err(|error| {
            Error::new(ErrorKind::Io, format_args!("the system gives no random numbers: {error}"))
        })?;
        Ok(Self { salt, hasher: RandomState::new() })
    }

    /// The same number for the same value.
    pub fn sign(&self, value: impl Hash) -> u64 {
        self.hasher.hash_one((self.salt, value))
    }
}
