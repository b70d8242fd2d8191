use super::*;
use std::cell::Cell;
use tempfile::TempDir;

fn old_file() -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("battle.ron");
    fs::write(&path, "old").unwrap();
    (folder, path)
}

fn assert_only_file(path: &Path, text: &str) {
    assert_eq!(fs::read_to_string(path).unwrap(), text);
    assert_eq!(fs::read_dir(path.parent().unwrap()).unwrap().count(), 1, "a temporary file was left behind");
}

#[test]
fn a_failed_write_sync_or_rename_leaves_the_old_file_whole() {
    let (_folder, path) = old_file();
    let full = || Err(io::Error::other("the disk is full"));
    let failures = [
        Disk::REAL.write(&path, |out| out.write_all(&[b'x'; 200_000]).and_then(|()| full())),
        Disk { sync: &|_| full(), ..Disk::REAL }.write(&path, |out| out.write_all(b"new")),
        Disk { rename: &|_, _| full(), ..Disk::REAL }.write(&path, |out| out.write_all(b"new")),
    ];
    for failure in failures {
        assert_eq!(failure.unwrap_err().cause(), "The file cannot be written: the disk is full.");
    }
    assert_only_file(&path, "old");
}

#[test]
fn a_synced_folder_that_holds_the_file_and_cannot_sync_is_waited_for() {
    let (_folder, path) = old_file();
    let tries = Cell::new(0);
    let rename = |from: &Path, to: &Path| {
        if tries.replace(tries.get() + 1) < 2 { Err(ErrorKind::PermissionDenied.into()) } else { fs::rename(from, to) }
    };
    let disk = Disk { sync: &|_| Err(ErrorKind::Unsupported.into()), rename: &rename };
    disk.write(&path, |out| out.write_all(b"new")).unwrap();
    assert_only_file(&path, "new");
}

#[test]
fn a_save_sweeps_up_only_our_own_abandoned_files() {
    let (folder, path) = old_file();
    let files = [(".~linstock-old123.tmp", 2, false), (".~linstock-new123.tmp", 0, true), ("other.tmp", 2, true)];
    for (name, hours, _) in files {
        let date = std::time::SystemTime::now() - Duration::from_secs(hours * 3_600);
        File::create(folder.path().join(name)).unwrap().set_modified(date).unwrap();
    }
    write_file(&path, b"new").unwrap();
    for (name, _, stays) in files {
        assert_eq!(folder.path().join(name).exists(), stays, "{name}");
    }
}

#[test]
fn a_fingerprint_follows_the_contents_alone() {
    let (_folder, path) = old_file();
    let saved = write_file(&path, b"new").unwrap();
    fs::write(&path, "new").unwrap();
    assert_eq!(Fingerprint::of(&path), Some(saved));
    fs::write(&path, "now").unwrap();
    assert_ne!(Fingerprint::of(&path), Some(saved));
    fs::remove_file(&path).unwrap();
    assert_eq!(Fingerprint::of(&path), None);
}

#[test]
fn a_read_only_file_a_folder_and_a_missing_folder_are_refused() {
    let (folder, path) = old_file();
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    let lost = folder.path().join("gone/battle.ron");
    for (path, cause) in [(&*path, "read-only"), (folder.path(), "is a folder"), (&lost, "no folder")] {
        assert!(write_file(path, b"new").unwrap_err().cause().contains(cause));
    }
    assert_only_file(&path, "old");
}

#[cfg(unix)]
#[test]
fn links_and_permissions_are_kept() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let (folder, path) = old_file();
    let mode = |path: &Path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
    let (link, fresh) = (folder.path().join("link.ron"), folder.path().join("fresh.ron"));
    write_file(&fresh, b"new").unwrap();
    assert_eq!(mode(&fresh), mode(&path));

    fs::set_permissions(&path, fs::Permissions::from_mode(0o640)).unwrap();
    symlink("battle.ron", &link).unwrap();
    write_file(&link, b"new").unwrap();
    assert!(link.is_symlink());
    assert_eq!((fs::read(&path).unwrap(), mode(&path)), (b"new".to_vec(), 0o640));
}
