//! A PNG or a JPEG, as a scenario carries it.

use base64::prelude::{BASE64_STANDARD, Engine};
use imagesize::ImageType;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use std::fmt;
use std::hash::{DefaultHasher, Hasher};
use std::sync::Arc;

/// They make 96 letters of base64.
const BYTES_TO_A_LINE: usize = 72;

/// The bytes of a PNG or a JPEG, which all its clones share. A file has them as a list of lines of base64.
#[derive(Clone, PartialEq, Eq)]
pub struct PictureFile {
    digest: u64,
    size: [u32; 2],
    is_jpeg: bool,
    bytes: Arc<Vec<u8>>,
}

#[doc(hidden)]
impl PictureFile {
    /// None unless it starts as a PNG or a JPEG does. Nothing past its header is looked at.
    pub fn new(bytes: Vec<u8>) -> Option<Self> {
        let kind =
            imagesize::image_type(&bytes).ok().filter(|kind| matches!(kind, ImageType::Png | ImageType::Jpeg))?;
        let size = imagesize::blob_size(&bytes).ok().filter(|size| size.width > 0 && size.height > 0)?;
        let size = [size.width.try_into().ok()?, size.height.try_into().ok()?];
        let mut hasher = DefaultHasher::new();
        hasher.write(&bytes);
        Some(Self { digest: hasher.finish(), size, is_jpeg: kind == ImageType::Jpeg, bytes: Arc::new(bytes) })
    }

    pub fn bytes(&self) -> &Arc<Vec<u8>> {
        &self.bytes
    }

    /// In pixels.
    pub fn size(&self) -> [u32; 2] {
        self.size
    }

    /// Its height over its width.
    pub fn tallness(&self) -> f64 {
        f64::from(self.size[1]) / f64::from(self.size[0])
    }

    pub fn is_jpeg(&self) -> bool {
        self.is_jpeg
    }

    /// A key for caches. It may differ in another version, so no file holds it.
    pub fn digest(&self) -> u64 {
        self.digest
    }
}

impl fmt::Debug for PictureFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "picture {:016x} of {:?}", self.digest, self.size)
    }
}

impl Serialize for PictureFile {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.bytes.chunks(BYTES_TO_A_LINE).map(|line| BASE64_STANDARD.encode(line)))
    }
}

impl<'de> Deserialize<'de> for PictureFile {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = Vec::<String>::deserialize(deserializer)?.concat();
        let bytes = BASE64_STANDARD
            .decode(text)
            .map_err(|_| de::Error::custom("this picture is damaged: its lines are not base64"))?;
        Self::new(bytes).ok_or_else(|| de::Error::custom("this picture is damaged: it is not a PNG or a JPEG"))
    }
}
