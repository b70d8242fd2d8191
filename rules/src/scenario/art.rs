//! The pictures that a scenario carries: their names, their uses and their limits.

use super::backdrop::Backdrop;
use super::draft::Draft;
use super::names::PictureName;
use super::picture_file::PictureFile;
use super::problem::{Place, Problems};
use super::uniform::Flag;
use std::collections::{BTreeMap, BTreeSet};

pub const MAX_PICTURES: usize = 100;
/// Of them all. As text they then leave room in a file for the largest board.
pub const MAX_PICTURES_BYTES: usize = 8 << 20;
/// In pixels.
pub const MAX_PICTURE_SIDE: u32 = 6_000;
/// Of them all. A small file can claim any number of pixels.
const MAX_MEGAPIXELS: u64 = 64;

#[doc(hidden)]
impl Draft {
    /// None also for one that cannot be shown, which has a warning.
    pub fn backdrop_picture(&self) -> Option<(&Backdrop, &PictureFile)> {
        let backdrop = self.backdrop.as_ref().filter(|backdrop| backdrop.is_sound())?;
        Some((backdrop, self.pictures.get(&backdrop.picture)?))
    }

    /// Returns its name: the one that it has here already, or else `wanted`, with a number if that is taken.
    pub fn add_picture(&mut self, wanted: &str, file: PictureFile) -> PictureName {
        if let Some((name, _)) = self.pictures.iter().find(|(_, known)| **known == file) {
            return name.clone();
        }
        let (mut name, mut number) = (PictureName::new(wanted), 1);
        while self.pictures.contains_key(&name) {
            number += 1;
            name = PictureName::new(format!("{wanted} {number}"));
        }
        self.pictures.insert(name.clone(), file);
        name
    }

    /// Takes over the pictures of a draft whose pieces are to join this one, and gives those pieces their names here.
    /// A picture for which there is no room is left behind.
    pub fn adopt_pictures(&mut self, other: &mut Self) {
        let mut names = BTreeMap::new();
        for (old, file) in std::mem::take(&mut other.pictures) {
            let before = self.pictures.clone();
            let new = self.add_picture(old.as_str(), file);
            if self.picture_limit_passed().is_some() {
                self.pictures = before;
            }
            names.insert(old, new);
        }
        for name in other.picture_names_mut() {
            *name = names.get(name).unwrap_or(name).clone();
        }
    }

    pub fn drop_unused_pictures(&mut self) {
        let used = self.pictures_in_use();
        self.pictures.retain(|name, _| used.contains(name));
    }

    /// Drops those whose last use has gone since `earlier`. One that a file holds and never used stays.
    pub fn drop_pictures_given_up(&mut self, earlier: &mut Self) {
        if !self.pictures.is_empty() {
            for name in earlier.pictures_in_use().difference(&self.pictures_in_use()) {
                self.pictures.remove(name);
            }
        }
    }

    fn pictures_in_use(&mut self) -> BTreeSet<PictureName> {
        self.picture_names_mut().map(|name| name.clone()).collect()
    }

    fn picture_names_mut(&mut self) -> impl Iterator<Item = &mut PictureName> {
        let of_sides = self.sides.iter_mut().flat_map(|side| {
            let of_units = side
                .units
                .iter_mut()
                .flat_map(|unit| unit.flag.iter_mut().flat_map(|flag| &mut flag.picture).chain(&mut unit.picture));
            side.flag.iter_mut().flat_map(|flag| &mut flag.picture).chain(of_units)
        });
        self.backdrop.iter_mut().map(|backdrop| &mut backdrop.picture).chain(of_sides)
    }

    /// A sentence on the first limit that its pictures are past.
    pub fn picture_limit_passed(&self) -> Option<String> {
        let (count, files) = (self.pictures.len(), || self.pictures.values());
        if count > MAX_PICTURES {
            return Some(format!("There are {count} pictures, and the limit is {MAX_PICTURES}."));
        }
        for (name, file) in &self.pictures {
            let [width, height] = file.size();
            if width.max(height) > MAX_PICTURE_SIDE {
                let limit = format!("the limit is {MAX_PICTURE_SIDE} each way");
                return Some(format!("The picture {} is {width} by {height} pixels, and {limit}.", name.quoted()));
            }
        }
        let pixels: u64 = files().map(|file| u64::from(file.size()[0] * file.size()[1])).sum();
        if pixels > MAX_MEGAPIXELS * 1_000_000 {
            return Some(format!(
                "The pictures have {pixels} pixels in all, and the limit is {MAX_MEGAPIXELS} million."
            ));
        }
        let bytes: usize = files().map(|file| file.bytes().len()).sum();
        let (size, limit) = ((bytes * 10).div_ceil(1 << 20) as f64 / 10.0, MAX_PICTURES_BYTES >> 20);
        (bytes > MAX_PICTURES_BYTES)
            .then(|| format!("The pictures take {size:.1} MiB in all, and the limit is {limit} MiB."))
    }
}

/// The end of a sentence about whatever names a picture, if the scenario lacks it.
fn unknown_picture(draft: &Draft, name: Option<&PictureName>) -> Option<String> {
    let name = name.filter(|&name| !draft.pictures.contains_key(name))?;
    Some(format!("names the picture {}, which is not among the scenario's pictures.", name.quoted()))
}

/// The same for a side or a unit.
pub(super) fn oddities(draft: &Draft, flag: Option<&Flag>, picture: Option<&PictureName>) -> Vec<String> {
    let names = [flag.and_then(|flag| flag.picture.as_ref()), picture];
    names.into_iter().filter_map(|name| unknown_picture(draft, name)).collect()
}

pub(super) fn check_backdrop(draft: &Draft, warnings: &mut Problems) {
    let Some(backdrop) = &draft.backdrop else { return };
    if let Some(oddity) = unknown_picture(draft, Some(&backdrop.picture)) {
        warnings.add(Place::Scenario, format!("The backdrop {oddity}"));
    } else if !backdrop.is_sound() {
        let (least, most) = Backdrop::WIDTHS.into_inner();
        let needs = format!("a centre near the table and a width of {least} to {most} hexes");
        warnings.add(Place::Scenario, format!("The backdrop is not shown, since it needs {needs}."));
    }
}
