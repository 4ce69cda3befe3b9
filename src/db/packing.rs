//! The bytes of the packed index: bincode inside zstd. No other file uses bincode.

use std::io;

use serde::de::DeserializeOwned;

/// Bounds what damaged bytes can make us allocate.
const MAX_BYTES: usize = 64 << 20;

fn config() -> impl bincode::config::Config {
    bincode::config::standard().with_fixed_int_encoding().with_limit::<MAX_BYTES>()
}

#[cfg(feature = "build")]
pub(crate) fn pack(value: &impl serde::Serialize) -> io::Result<Vec<u8>> {
    let bytes = bincode::serde::encode_to_vec(value, config()).map_err(io::Error::other)?;
    let mut compressor = zstd::bulk::Compressor::new(3)?;
    compressor.include_checksum(true)?;
    compressor.compress(&bytes)
}

pub(crate) fn unpack<T: DeserializeOwned>(packed: &[u8]) -> io::Result<T> {
    let bytes = zstd::bulk::decompress(packed, MAX_BYTES)?;
    let (value, used) =
        bincode::serde::decode_from_slice(&bytes, config()).map_err(io::Error::other)?;
    if used == bytes.len() { Ok(value) } else { Err(io::Error::other("bytes are left over")) }
}
