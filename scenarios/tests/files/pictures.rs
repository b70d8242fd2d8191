//! Pictures as cameras, scanners and paint programs save them. Each sample is red on the left and blue on the right.

use linstock_scenarios::{
    Bitmap, ImportedMap, PictureRoom, export_tiled, open, save_game, save_scenario, scenario_from_str,
    scenario_to_string,
};
use rand::{Rng, SeedableRng, rngs::ChaCha8Rng};
use rules::{Audience, Backdrop, Dice, Draft, Game, MAX_PICTURES_BYTES, PictureFile, Scenario};
use std::{fs, path::Path};

fn sample(name: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/files/pictures").join(name)).unwrap()
}

/// A PNG whose header claims another size.
pub fn claiming(mut png: Vec<u8>, width: u32, height: u32) -> Vec<u8> {
    png[16..24].copy_from_slice(&[width.to_be_bytes(), height.to_be_bytes()].concat());
    let mut crc = flate2::Crc::new();
    crc.update(&png[12..29]);
    png[29..33].copy_from_slice(&crc.sum().to_be_bytes());
    png
}

#[test]
fn every_kind_comes_upright_in_its_colours_and_scaled_down() {
    for name in ["16-bit.png", "interlaced.png", "palette.png", "cmyk.jpg", "progressive.jpg", "phone.jpg"] {
        for (longest_side, size) in [(100, [32, 16]), (8, [8, 4])] {
            let picture = Bitmap::from_bytes(&sample(name), longest_side).unwrap();
            assert_eq!(picture.size, size, "{name}");
            let pixels = picture.rgba.as_chunks::<4>().0;
            let corners = [pixels[0], pixels[size[0] - 1]].map(|pixel| pixel.map(|channel| channel > 127));
            assert_eq!(corners, [[true, false, false, true], [false, false, true, true]], "{name}");
        }
    }
}

#[test]
fn a_bad_picture_or_one_past_the_limit_says_why() {
    let mut huge_jpeg = sample("progressive.jpg");
    let frame = huge_jpeg.windows(2).position(|marker| marker == [0xff, 0xc2]).unwrap();
    huge_jpeg[frame + 5..frame + 9].copy_from_slice(&[9_000_u16.to_be_bytes(); 2].concat());
    for (bytes, cause) in [
        (claiming(sample("palette.png"), 8_001, 8_000), "64 million pixels"),
        (claiming(sample("16-bit.png"), 2_000_000_000, 1), "64 million pixels"),
        (huge_jpeg, "64 million pixels"),
        (sample("palette.png")[..70].to_vec(), "damaged"),
        (b"GIF89a".to_vec(), "format GIF"),
        (b"\0\0\0\x18ftypheic".to_vec(), "format HEIC"),
        (Vec::new(), "not a PNG or JPEG"),
    ] {
        let error = Bitmap::from_bytes(&bytes, 100).unwrap_err();
        assert!(error.cause().contains(cause), "{cause}: {error}");
    }
}

#[test]
fn a_picture_cut_short_anywhere_in_its_pixels_is_refused() {
    // A phone's picture is a baseline JPEG. The ends that are spared hold no pixels.
    for (name, spared) in [("phone.jpg", 3), ("cmyk.jpg", 3), ("progressive.jpg", 2), ("palette.png", 21)] {
        let whole = sample(name);
        let accepted =
            (0..whole.len() - spared).filter(|&length| PictureRoom::MAP.fit(whole[..length].to_vec()).is_ok());
        assert_eq!(Vec::from_iter(accepted), [0_usize; 0], "{name} of {}", whole.len());
    }
}

#[test]
fn a_picture_is_kept_as_it_is_unless_it_is_too_large_or_has_a_cameras_notes() {
    for name in ["palette.png", "progressive.jpg"] {
        assert_eq!(**PictureRoom::TROOPS.fit(sample(name)).unwrap().file.bytes(), sample(name));
    }
    let upright = PictureRoom::MAP.fit(sample("phone.jpg")).unwrap().file;
    assert!(upright.size() == [32, 16] && !upright.bytes().windows(4).any(|word| word == b"Exif"));

    let (mut noise, mut png) = (vec![0; 600 * 300 * 4], Vec::new());
    ChaCha8Rng::seed_from_u64(1).fill_bytes(&mut noise);
    let noise = image::DynamicImage::from(image::RgbaImage::from_raw(600, 300, noise).unwrap());
    noise.write_to(std::io::Cursor::new(&mut png), image::ImageFormat::Png).unwrap();
    let reduced = PictureRoom::TROOPS.fit(png).unwrap();
    assert!(reduced.is_reduced && reduced.file.bytes().len() <= 128 << 10 && !reduced.file.is_jpeg());
}

#[test]
fn no_kind_of_note_on_where_a_picture_was_taken_is_kept() {
    let (jpeg, place) = (sample("progressive.jpg"), b"GPSLatitude");
    let xmp = [&b"http://ns.adobe.com/xap/1.0/\0"[..], place].concat();
    let with_xmp = [&jpeg[..2], &[0xff, 0xe1, 0, xmp.len() as u8 + 2], &xmp, &jpeg[2..]].concat();
    for (room, bytes) in [(PictureRoom::MAP, with_xmp), (PictureRoom::PHOTOGRAPH, [&jpeg[..], place].concat())] {
        assert!(!room.fit(bytes).unwrap().file.bytes().windows(place.len()).any(|word| word == place));
    }
}

/// A sound PNG, with noise after its end.
fn padded(length: usize) -> PictureFile {
    let mut bytes = sample("palette.png");
    let start = bytes.len();
    bytes.resize(length, 0);
    ChaCha8Rng::seed_from_u64(1).fill_bytes(&mut bytes[start..]);
    PictureFile::new(bytes).unwrap()
}

fn with_map(file: PictureFile) -> Draft {
    let mut draft = linstock_scenarios::built_in("crossroads").unwrap().draft();
    draft.backdrop = Some(Backdrop::new(draft.add_picture("map", file)));
    draft
}

#[test]
fn pictures_end_a_file_in_short_lines_that_an_edit_leaves_alone() {
    let mut draft = with_map(padded(1_000));
    let pictures =
        |draft: &Draft| scenario_to_string(draft).unwrap().split_once("    pictures: {").unwrap().1.to_owned();
    let before = pictures(&draft);
    assert!(before.lines().all(|line| line.len() < 120) && !before.contains("sides"), "{before}");
    draft.sides[0].units.pop();
    assert_eq!(pictures(&draft), before);
    assert!(scenario_to_string(&draft).unwrap().contains("format: 2"));
}

#[test]
fn pictures_at_the_limit_travel_in_a_scenario_a_game_and_a_tiled_map() {
    let (folder, draft) = (tempfile::tempdir().unwrap(), with_map(padded(MAX_PICTURES_BYTES)));
    let [scenario, game, map] = ["scenario.ron", "game.ron", "map.tmx"].map(|name| folder.path().join(name));
    save_scenario(&scenario, &draft).unwrap();
    save_game(&game, &Game::new(Scenario::new(draft.clone()).unwrap(), Dice::seeded(1)).to_saved()).unwrap();
    export_tiled(&map, &draft).unwrap();
    let [scenario, game] = [scenario, game].map(|path| open(&path).unwrap().contents.into_draft());
    for back in [scenario, game, ImportedMap::read(&map).unwrap().draft()] {
        assert_eq!((back.pictures, back.backdrop), (draft.pictures.clone(), draft.backdrop.clone()));
    }
}

#[test]
fn a_file_with_pictures_past_a_limit_or_garbled_is_refused() {
    let text = |file| scenario_to_string(&with_map(file)).unwrap();
    let wide = PictureFile::new(claiming(sample("palette.png"), 6_001, 10)).unwrap();
    for (text, cause) in [
        (text(wide), "the limit is 6000 each way"),
        (text(padded(1_000)).replace("iVBOR", "iV?OR"), "not base64"),
        (text(padded(1_000)).replace("iVBOR", "AAAAA"), "not a PNG or a JPEG"),
    ] {
        let error = scenario_from_str(&text).unwrap_err();
        assert!(error.cause().contains(cause), "{cause}: {error}");
    }
    let limit = with_map(padded(MAX_PICTURES_BYTES + 1)).picture_limit_passed().unwrap();
    assert_eq!(limit, "The pictures take 8.1 MiB in all, and the limit is 8 MiB.");
}

#[test]
fn a_hidden_units_picture_is_kept_from_the_enemy_and_a_pasted_units_comes_with_it() {
    let mut draft = with_map(padded(1_000));
    let name = draft.add_picture("hussar", padded(1_001));
    let unit = &mut draft.sides[0].units[0];
    (unit.picture, unit.hidden) = (Some(name), true);
    assert_eq!(Vec::from_iter(draft.shown_to(Audience::BothSides).pictures.into_values()), [padded(1_000)]);
    draft.backdrop.as_mut().unwrap().tracing = true;
    assert!(draft.shown_to(Audience::BothSides).pictures.is_empty());

    let mut other = Draft::default();
    other.add_picture("hussar", padded(1_002));
    other.adopt_pictures(&mut draft);
    assert_eq!(other.pictures[draft.sides[0].units[0].picture.as_ref().unwrap()], padded(1_001));
}
