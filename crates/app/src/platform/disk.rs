//! What the disk under the data folder is like.

use std::fs::File;
use std::io;
use std::path::Path;

use super::DiskSpace;

/// `None` where the system does not say.
pub fn disk_space(folder: &Path) -> Option<DiskSpace> {
    let stats = fs4::statvfs(folder).ok().filter(|stats| stats.total_space() > 0)?;
    Some(DiskSpace { free: stats.available_space(), total: stats.total_space() })
}

/// Makes a file take up so much room, whether or not there is one yet.
pub fn occupy(path: &Path, bytes: u64) -> io::Result<()> {
    let file = File::options().write(true).create(true).truncate(false).open(path)?;
    if file.metadata()?.len() > bytes { file.set_len(bytes) } else { fs4::FileExt::allocate(&file, bytes) }
}

/// Tells a file from another that later has its name. It must not open the file: closing it would drop SQLite's locks.
#[cfg(unix)]
pub fn file_identity(path: &Path) -> Option<(u64, u64)> {
    use std::os::unix::fs::MetadataExt;
    path.metadata().ok().map(|file| (file.dev(), file.ino()))
}

/// Windows lets nobody move or delete a file that SQLite has open.
#[cfg(windows)]
pub fn file_identity(_path: &Path) -> Option<(u64, u64)> {
    None
}

#[cfg(target_os = "linux")]
pub fn is_on_network(path: &Path) -> bool {
    rustix::fs::statfs(path).is_ok_and(|disk| is_shared_file_system(disk.f_type as u32))
}

/// By the numbers of `statfs(2)`.
#[cfg(target_os = "linux")]
fn is_shared_file_system(kind: u32) -> bool {
    const NFS: u32 = 0x6969;
    const SMB: u32 = 0x517b;
    const SMB2: u32 = 0xfe53_4d42;
    const CIFS: u32 = 0xff53_4d42;
    const AFS: u32 = 0x5346_414f;
    const CEPH: u32 = 0x00c3_6400;
    /// The drives of Windows under WSL, and folders that are shared with a virtual machine.
    const PLAN_9: u32 = 0x0102_1997;
    const VIRTUALBOX: u32 = 0x786f_4256;
    /// sshfs and cloud drives. Some local disks use it too, and only get slower.
    const FUSE: u32 = 0x6573_5546;
    [NFS, SMB, SMB2, CIFS, AFS, CEPH, PLAN_9, VIRTUALBOX, FUSE].contains(&kind)
}

#[cfg(all(unix, not(target_os = "linux")))]
pub fn is_on_network(path: &Path) -> bool {
    const MNT_LOCAL: u64 = 0x1000;
    rustix::fs::statfs(path).is_ok_and(|disk| u64::from(disk.f_flags) & MNT_LOCAL == 0)
}

/// A drive letter that stands for a share resolves to the share's name.
#[cfg(windows)]
pub fn is_on_network(path: &Path) -> bool {
    path.canonicalize().is_ok_and(|path| path.to_string_lossy().starts_with(r"\\?\UNC\"))
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn shares_are_told_from_local_disks() {
        let (nfs, cifs, ext4, tmpfs) = (0x6969, 0xff53_4d42, 0xef53, 0x0102_1994);
        assert_eq!([nfs, cifs, ext4, tmpfs].map(is_shared_file_system), [true, true, false, false]);
    }
}
