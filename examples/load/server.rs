//! The server as a child process, with a data folder of its own.

use std::fs;
use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use tempfile::TempDir;

use crate::Outcome;

pub struct Server {
    program: PathBuf,
    child: Child,
    pub address: SocketAddr,
    pub folder: TempDir,
}

fn spawn(program: &Path, folder: &Path) -> Outcome<(Child, SocketAddr)> {
    let mut command = Command::new(program);
    let spawned = command.args(["serve", "--port", "0", "--data"]).arg(folder).stdout(Stdio::piped()).spawn();
    let mut child = spawned.map_err(|error| format!("{}: {error}", program.display()))?;
    let greeting =
        BufReader::new(child.stdout.take().ok_or("no output")?).lines().next().ok_or("the server did not start")??;
    Ok((child, greeting.rsplit("http://").next().unwrap_or_default().parse()?))
}

impl Server {
    pub fn start(program: PathBuf) -> Outcome<Self> {
        // Beside the program, since the folder for temporary files may be in memory, where a sync costs nothing.
        let folder = TempDir::new_in(program.parent().ok_or("the program has no folder")?)?;
        let (child, address) = spawn(&program, folder.path())?;
        Ok(Self { program, child, address, folder })
    }

    /// With SIGKILL.
    pub fn kill(&mut self) -> Outcome {
        self.child.kill()?;
        Ok(self.child.wait().map(drop)?)
    }

    pub fn start_again(&mut self) -> Outcome {
        (self.child, self.address) = spawn(&self.program, self.folder.path())?;
        Ok(())
    }

    pub fn host_secret(&self) -> Outcome<String> {
        let link = Command::new(&self.program).args(["host-link", "--data"]).arg(self.folder.path()).output()?.stdout;
        Ok(String::from_utf8(link)?.trim().rsplit('/').next().unwrap_or_default().to_owned())
    }

    /// The most memory that it has had, in megabytes. Linux only.
    pub fn peak_megabytes(&self) -> Option<f64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.child.id())).ok()?;
        let kibibytes: f64 = status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()?;
        Some(kibibytes * 1024.0 / 1e6)
    }

    /// The processor time that it has taken, in seconds. Linux only.
    pub fn processor_seconds(&self) -> Option<f64> {
        let stat = fs::read_to_string(format!("/proc/{}/stat", self.child.id())).ok()?;
        let ticks = stat.rsplit_once(')')?.1.split_whitespace().skip(11).take(2).map(|ticks| ticks.parse::<f64>().ok());
        Some(ticks.sum::<Option<f64>>()? / 100.0)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        drop(self.kill());
    }
}
