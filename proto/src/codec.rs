//! tonic's codec for prost, with smaller buffers.

use std::marker::PhantomData;

use prost::Message;
use tonic::codec::{BufferSettings, Codec};
use tonic_prost::{ProstDecoder, ProstEncoder};

/// Most messages fit, and a buffer grows for one that does not. Every open stream keeps one, and
/// tonic's own 8 KiB would be most of the memory that an update touches.
const BUFFER_BYTES: usize = 1024;
const YIELD_AFTER_BYTES: usize = 32 * 1024;

#[derive(Default)]
pub(crate) struct SmallBuffers<Out, In>(PhantomData<(Out, In)>);

impl<Out: Message + Send + 'static, In: Message + Default + Send + 'static> Codec for SmallBuffers<Out, In> {
    type Encode = Out;
    type Decode = In;
    type Encoder = ProstEncoder<Out>;
    type Decoder = ProstDecoder<In>;

    fn encoder(&mut self) -> Self::Encoder {
        ProstEncoder::new(BufferSettings::new(BUFFER_BYTES, YIELD_AFTER_BYTES))
    }

    fn decoder(&mut self) -> Self::Decoder {
        ProstDecoder::new(BufferSettings::new(BUFFER_BYTES, YIELD_AFTER_BYTES))
    }
}
