use std::fs::Metadata;

/// Whether a file is a placeholder, which reading would download.
#[cfg(windows)]
pub(crate) fn is_in_cloud(metadata: &Metadata) -> bool {
    const OFFLINE: u32 = 0x1000;
    const RECALL_ON_OPEN: u32 = 0x4_0000;
    const RECALL_ON_DATA_ACCESS: u32 = 0x40_0000;
    let attributes = std::os::windows::fs::MetadataExt::file_attributes(metadata);
    metadata.is_file() && attributes & (OFFLINE | RECALL_ON_OPEN | RECALL_ON_DATA_ACCESS) != 0
}

/// Whether a file is a placeholder, which reading would download.
#[cfg(target_os = "macos")]
pub(crate) fn is_in_cloud(metadata: &Metadata) -> bool {
    const DATALESS: u32 = 0x4000_0000;
    metadata.is_file() && std::os::macos::fs::MetadataExt::st_flags(metadata) & DATALESS != 0
}

/// Whether a file is a placeholder, which reading would download: it has a length and takes no room.
#[cfg(all(unix, not(target_os = "macos")))]
pub(crate) fn is_in_cloud(metadata: &Metadata) -> bool {
    /// A shorter file may be kept inside its folder's own blocks.
    const INLINE: u64 = 4096;
    let blocks = std::os::unix::fs::MetadataExt::blocks(metadata);
    metadata.is_file() && metadata.len() > INLINE && blocks == 0
}

/// A browser shows no placeholders.
#[cfg(not(any(unix, windows)))]
pub(crate) fn is_in_cloud(_: &Metadata) -> bool {
    false
}
