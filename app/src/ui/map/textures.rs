//! The designer's pictures on the screen. Each is unpacked on a thread of its own, and every map shares its texture.

use crate::draw::{Image, colour};
use crate::platform::job::{Job, Running};
use egui::emath::TSTransform;
use egui::epaint::Vertex;
use egui::{
    Color32, ColorImage, Context, Id, Mesh, Painter, Stroke, TextureFilter, TextureHandle, TextureId, TextureOptions,
    pos2,
};
use rules::{MAX_PICTURE_SIDE, PictureFile};
use scenarios::{Bitmap, FileError};
use std::collections::HashMap;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex, PoisonError};
use std::task::Poll;

/// A texture that has not been shown for so many seconds gives way when another is made.
const KEPT_FOR: f64 = 20.0;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Sharpness {
    /// Enough for a counter or a thumbnail.
    Small,
    Full,
}

enum Texture {
    Unpacking(Running<Result<ColorImage, FileError>>),
    Ready(TextureHandle),
    Damaged(String),
}

/// Each with the time at which it was last wanted.
type Textures = Arc<Mutex<HashMap<(u64, Sharpness), (Texture, f64)>>>;

struct Unpack {
    file: PictureFile,
    longest_side: u32,
}

impl Job for Unpack {
    type Output = Result<ColorImage, FileError>;

    fn run(self, _cancel: &AtomicBool) -> Self::Output {
        let bitmap = Bitmap::from_bytes(self.file.bytes(), self.longest_side)?;
        Ok(ColorImage::from_rgba_unmultiplied(bitmap.size, &bitmap.rgba))
    }
}

/// The picture's texture, or why there can be none.
pub(super) fn texture(ctx: &Context, file: &PictureFile, sharpness: Sharpness) -> Poll<Result<TextureId, String>> {
    let textures = ctx.data_mut(|data| data.get_temp_mut_or_default::<Textures>(Id::unique("textures")).clone());
    let mut textures = textures.lock().unwrap_or_else(PoisonError::into_inner);
    let (key, now) = ((file.digest(), sharpness), ctx.time());
    if !textures.contains_key(&key) {
        textures.retain(|_, (_, wanted_at)| now - *wanted_at < KEPT_FOR);
    }
    let (texture, wanted_at) = textures.entry(key).or_insert_with(|| {
        let wanted = if sharpness == Sharpness::Full { MAX_PICTURE_SIDE } else { 512 };
        let longest_side = wanted.min(ctx.input(|input| input.max_texture_side) as u32);
        (Texture::Unpacking(Running::start(Unpack { file: file.clone(), longest_side }, ctx)), now)
    });
    *wanted_at = now;
    if let Texture::Unpacking(work) = texture
        && let Poll::Ready(unpacked) = work.poll()
    {
        let options = TextureOptions::LINEAR.with_mipmap_mode(Some(TextureFilter::Linear));
        *texture = match unpacked.unwrap_or_else(|| Err(FileError::new("The picture is damaged."))) {
            Ok(pixels) => Texture::Ready(ctx.load_texture("picture", pixels, options)),
            Err(error) => Texture::Damaged(error.cause().to_owned()),
        };
    }
    match texture {
        Texture::Unpacking(_) => Poll::Pending,
        Texture::Ready(handle) => Poll::Ready(Ok(handle.id())),
        Texture::Damaged(cause) => Poll::Ready(Err(cause.clone())),
    }
}

/// Nothing shows until it has been unpacked. One that is damaged is crossed out.
pub(super) fn paint(painter: &Painter, image: &Image, sharpness: Sharpness, transform: TSTransform) {
    let corners = image.corners.map(|corner| transform * corner);
    let painter = painter.with_clip_rect(image.frame.map_or(painter.clip_rect(), |frame| transform * frame));
    match texture(painter.ctx(), &image.file, sharpness) {
        Poll::Pending => {}
        Poll::Ready(Ok(texture)) => {
            let (mut mesh, color) = (Mesh::with_texture(texture), Color32::WHITE.gamma_multiply(image.opacity));
            let places = corners.into_iter().zip([pos2(0.0, 0.0), pos2(1.0, 0.0), pos2(1.0, 1.0), pos2(0.0, 1.0)]);
            mesh.vertices.extend(places.map(|(pos, uv)| Vertex { pos, uv, color }));
            mesh.indices.extend([0, 1, 2, 0, 2, 3]);
            painter.add(mesh);
        }
        Poll::Ready(Err(_)) => {
            for start in 0..2 {
                painter.line_segment([corners[start], corners[start + 2]], Stroke::new(1.5, colour::TARGET));
            }
        }
    }
}
