use std::error::Error;
use std::{fmt, io};

use super::limits::{DEPTH, HELD, MEMORY};

/// Why an archive, or a member of it, could not be read.
#[derive(Debug)]
pub(crate) enum Fault {
    /// Reading failed at this byte of the archive.
    At(u64, io::Error),
    Io(io::Error),
    /// Reading a solid block failed, which loses the files after this one in it.
    BlockLost(io::Error),
    CutShort,
    BadHeader,
    BadData,
    BadChecksum,
    Password,
    /// A file goes on in another volume.
    Split,
    /// A kind of archive that is not read, by its name.
    Foreign(&'static str),
    /// A compression method that is not read, by its name.
    Method(String),
    TooDeep,
    TooLargeToHold,
    NeedsMemory,
    NoSuchMember,
}

impl Fault {
    pub(super) fn at(self, offset: u64) -> Fault {
        Fault::At(offset, self.into())
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Fault::At(offset, error) => write!(f, "at byte {offset} of the archive: {error}"),
            Fault::Io(error) => error.fmt(f),
            Fault::BlockLost(error) => write!(f, "{error}; later files packed with it are lost"),
            Fault::CutShort => f.write_str("the file is cut short; copy or download it again"),
            Fault::BadHeader => f.write_str("a header is damaged, and files may be missing"),
            Fault::BadData => f.write_str("the compressed data is damaged"),
            Fault::BadChecksum => f.write_str("the data is damaged: its checksum does not match"),
            Fault::Password => {
                f.write_str("the archive is protected by a password; unpack it first")
            }
            Fault::Split => f.write_str("this is one volume of a split archive, and a file goes on in another; unpack them first"),
            Fault::Foreign(name) => write!(
                f,
                "Qifu does not open {name} files; unpack this one first, or repack it as zip or 7z"
            ),
            Fault::Method(name) => write!(
                f,
                "it is compressed with {name}, which Qifu does not read; unpack the archive first"
            ),
            Fault::TooDeep => write!(
                f,
                "archives inside archives are read to a limit of {DEPTH} deep; unpack the outer one"
            ),
            Fault::TooLargeToHold => write!(
                f,
                "a 7z or RAR archive on a pipe or in another archive is read to a limit of {} MB; \
                 save it as a file of its own",
                HELD >> 20
            ),
            Fault::NeedsMemory => write!(
                f,
                "unpacking it takes more than the limit of {} MB of memory; unpack it first",
                MEMORY >> 20
            ),
            Fault::NoSuchMember => f.write_str("there is no such file or folder in the archive"),
        }
    }
}

impl Error for Fault {}

impl From<Fault> for io::Error {
    fn from(fault: Fault) -> io::Error {
        io::Error::other(fault)
    }
}
