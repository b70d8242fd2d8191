//! The program's icon: a gunner's linstock, its match alight, on a hex.

use egui::IconData;
use scenarios::Bitmap;

pub(super) fn icon() -> IconData {
    let picture = Bitmap::from_bytes(include_bytes!("../../assets/icon.png"), u32::MAX).expect("the icon is a PNG");
    IconData { width: picture.size[0] as u32, height: picture.size[1] as u32, rgba: picture.rgba }
}
