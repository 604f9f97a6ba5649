//! Finds a browser that is already installed, and has it print a page.

use super::pages::{PaperSize, with_pagination};
use crate::base::diagnostic::{Outcome, Place};
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

const SETTING: &str = "PLYBOOK_BROWSER";
const TIME_SETTING: &str = "PLYBOOK_BROWSER_SECONDS";
/// The headless shells come first, since they start in a third of the time.
const NAMES: [&str; 10] = [
    // Debian's script on `PATH` would leave this running when it is stopped.
    "../lib/chromium/chromium-headless-shell",
    "chrome-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
    "microsoft-edge",
    "microsoft-edge-stable",
    "msedge",
];
/// Where installers put a browser without adding it to `PATH`.
const USUAL_PLACES: [&str; 5] = [
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
];
const BY_HAND: &str = "or leave `pdf` out of `--format`, open papers/LANG.html and keys/LANG.html in any \
                       browser, and print them without headers and footers";

pub struct Browser(PathBuf);

impl Browser {
    pub fn find() -> Outcome<Self> {
        if let Some(chosen) = std::env::var_os(SETTING).filter(|chosen| !chosen.is_empty()) {
            return Ok(Self(chosen.into()));
        }
        let folders: Vec<PathBuf> =
            std::env::split_paths(&std::env::var_os("PATH").unwrap_or_default()).collect();
        let on_path = NAMES.iter().flat_map(|name| {
            folders.iter().map(move |folder| folder.join(format!("{name}{}", std::env::consts::EXE_SUFFIX)))
        });
        match on_path.chain(USUAL_PLACES.map(PathBuf::from)).find(|path| path.is_absolute() && path.is_file())
        {
            Some(path) => Ok(Self(path)),
            None => Place::named("--format pdf").fail(
                "found no Chromium, Chrome or Edge to print with",
                format!("install one, set {SETTING} to its path, {BY_HAND}"),
            ),
        }
    }

    /// Prints a page of papers or keys.
    pub fn print(&self, html: &[u8], size: PaperSize) -> Outcome<Vec<u8>> {
        let (page, limit) = (with_pagination(html, size), time_limit(html.len()));
        // Ubuntu's snap sees neither the system's temporary folder nor a hidden one at home.
        let printed =
            self.print_in(&std::env::temp_dir(), &page, limit).or_else(|error| match std::env::home_dir() {
                Some(home) if error.kind() != io::ErrorKind::TimedOut => {
                    self.print_in(&home, &page, limit).map_err(|_| error)
                }
                _ => Err(error),
            });
        printed.or_else(|error| {
            let hint = match error.kind() {
                io::ErrorKind::TimedOut => format!("set {TIME_SETTING} to give it longer, {BY_HAND}"),
                _ => format!("set {SETTING} to the path of a Chromium, Chrome or Edge, {BY_HAND}"),
            };
            Place::named(self.0.display())
                .fail(format!("this browser made no PDF: {}", error.to_string().trim()), hint)
        })
    }

    /// Works in a folder of its own within `parent`, which is removed afterwards.
    fn print_in(&self, parent: &Path, html: &[u8], limit: Duration) -> io::Result<Vec<u8>> {
        let mut builder = tempfile::Builder::new();
        // The page may hold keys, so other users must not read it.
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let folder = builder.prefix("plybook-print-").tempdir_in(parent)?;
        let [page, pdf, log] = ["page.html", "page.pdf", "log"].map(|name| folder.path().join(name));
        fs::write(&page, html)?;
        let mut browser = self.command(folder.path(), &page, &pdf).stderr(File::create(&log)?).spawn()?;
        let start = Instant::now();
        let status = loop {
            if let Some(status) = browser.try_wait()? {
                break status;
            }
            if start.elapsed() > limit {
                browser.kill().and_then(|()| browser.wait())?;
                return Err(io::Error::new(
                    io::ErrorKind::TimedOut,
                    format!("it was stopped after {} s", limit.as_secs()),
                ));
            }
            std::thread::sleep(Duration::from_millis(10));
        };
        fs::read(&pdf).ok().filter(|bytes| bytes.trim_ascii_end().ends_with(b"%%EOF")).ok_or_else(|| {
            let complaints = String::from_utf8_lossy(&fs::read(&log).unwrap_or_default()).into_owned();
            io::Error::other(format!(
                "{status} {}",
                complaints.lines().rfind(|line| !line.trim().is_empty()).unwrap_or_default()
            ))
        })
    }

    fn command(&self, folder: &Path, page: &Path, pdf: &Path) -> Command {
        let mut command = Command::new(&self.0);
        command.args(["--headless", "--disable-gpu", "--disable-background-networking", "--no-first-run"]);
        command.args(["--no-pdf-header-footer", "--disable-pdf-tagging"]);
        // Even a headless browser prepares its address bar's menus, in a process of their own.
        command.arg("--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup");
        // On macOS, a new profile would otherwise ask for the keychain in a dialog.
        command.arg("--use-mock-keychain");
        // Chromium won't start as root with its sandbox on, and containers often run as root.
        command.args(is_owned_by_root(folder).then_some("--no-sandbox"));
        command.arg(format!("--user-data-dir={}", folder.join("profile").display()));
        command
            .arg(format!("--print-to-pdf={}", pdf.display()))
            .arg(page)
            .stdin(Stdio::null())
            .stdout(Stdio::null());
        command
    }
}

/// Allows a minute, and half a minute more for each megabyte, which is many times what printing takes.
fn time_limit(bytes: usize) -> Duration {
    let chosen = std::env::var(TIME_SETTING).ok().and_then(|seconds| seconds.trim().parse().ok());
    Duration::from_secs(chosen.unwrap_or(60 + 30 * (bytes as u64 >> 20)))
}

#[cfg(unix)]
fn is_owned_by_root(folder: &Path) -> bool {
    folder.metadata().is_ok_and(|metadata| std::os::unix::fs::MetadataExt::uid(&metadata) == 0)
}

#[cfg(not(unix))]
fn is_owned_by_root(_: &Path) -> bool {
    false
}
