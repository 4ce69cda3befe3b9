//! The random numbers behind stored rows, which anyone can draw again.

use chacha20::ChaCha8Rng;
use chacha20::rand_core::SeedableRng;

/// ChaCha8, with a key that is the seed in little-endian order and then zeros.
pub fn stream(seed: u64) -> ChaCha8Rng {
    let mut key = [0; 32];
    key[..8].copy_from_slice(&seed.to_le_bytes());
    ChaCha8Rng::from_seed(key)
}
