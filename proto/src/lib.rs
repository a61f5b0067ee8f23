//! The Hexhall API contract: protobuf messages, gRPC stubs, their JSON form, and the error that
//! every call may end in.
//!
//! ```
//! use hexhall_proto::{json, v1::Player};
//!
//! let player: Player = json::from_slice(br#"{"display_name": "Ann"}"#)?;
//! assert_eq!(json::to_value(&player)["displayName"], "Ann");
//! # Ok::<(), hexhall_proto::Error>(())
//! ```

mod codec;
#[doc(hidden)]
pub mod encoded;
mod error;
pub mod json;
#[doc(hidden)]
pub mod span;
mod standing;

use std::sync::LazyLock;

use prost_reflect::DescriptorPool;

pub use error::{Error, ErrorKind};

/// The package `hexhall.v1`.
///
/// Later releases add fields and variants, so every type is `#[non_exhaustive]`. Start a message
/// from its default, and give each `match` a `_` arm.
///
/// ```
/// let mut request = hexhall_proto::v1::CreateGameRequest::default();
/// request.bots = vec!["easy".into(); 3];
/// ```
#[allow(missing_docs, clippy::all, rustdoc::all)]
pub mod v1 {
    pub use crate::standing::{PointSources, Standing};

    include!(concat!(env!("OUT_DIR"), "/hexhall.v1.rs"));
}

/// The encoded `FileDescriptorSet` of the API, with its imports, comments and HTTP annotations.
pub const DESCRIPTOR_SET: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/descriptors.bin"));

/// [`DESCRIPTOR_SET`], decoded.
pub fn descriptors() -> &'static DescriptorPool {
    #[expect(clippy::expect_used, reason = "the build script compiled these bytes")]
    static POOL: LazyLock<DescriptorPool> =
        LazyLock::new(|| DescriptorPool::decode(DESCRIPTOR_SET).expect("valid descriptors"));
    &POOL
}
