//! Packing numbers and texts into blobs. Unpacking trusts nothing, since a store can be damaged.

use crate::error::{Fault, Result};

#[derive(Default)]
pub(crate) struct Packer(pub Vec<u8>);

impl Packer {
    /// Seven bits to a byte, the lowest first.
    pub(crate) fn number(&mut self, number: impl Into<u64>) {
        let mut rest = number.into();
        while rest >= 0x80 {
            self.0.push(rest as u8 | 0x80);
            rest >>= 7;
        }
        self.0.push(rest as u8);
    }

    pub(crate) fn bytes(&mut self, bytes: impl AsRef<[u8]>) {
        self.number(bytes.as_ref().len() as u64);
        self.0.extend_from_slice(bytes.as_ref());
    }
}

pub(crate) struct Unpacker<'a>(pub &'a [u8]);

impl<'a> Unpacker<'a> {
    pub(crate) fn number<T: TryFrom<u64>>(&mut self) -> Result<T> {
        let length =
            self.0.iter().take(10).position(|byte| byte & 0x80 == 0).ok_or(Fault::Corrupt)? + 1;
        let number = self
            .take(length)?
            .iter()
            .rev()
            .fold(0, |number: u64, byte| number << 7 | u64::from(byte & 0x7f));
        T::try_from(number).map_err(|_| Fault::Corrupt)
    }

    pub(crate) fn bytes(&mut self) -> Result<&'a [u8]> {
        let length = self.number()?;
        self.take(length)
    }

    pub(crate) fn text(&mut self) -> Result<&'a str> {
        str::from_utf8(self.bytes()?).map_err(|_| Fault::Corrupt)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn take(&mut self, length: usize) -> Result<&'a [u8]> {
        self.0.split_off(..length).ok_or(Fault::Corrupt)
    }
}
