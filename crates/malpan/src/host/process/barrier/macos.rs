//! macOS: each run is started through `sandbox-exec`, with a profile that allows only what it names.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};

const SANDBOX_EXEC: &str = "/usr/bin/sandbox-exec";

/// The paths come as parameters, so that none has to be quoted.
const PROFILE: &str = r#"(version 1)
(deny default)
(allow process-fork process-exec file-read-metadata file-map-executable)
(allow signal process-info* (target same-sandbox))
(allow sysctl-read)
(deny sysctl-read (sysctl-name-prefix "kern.procargs"))
(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo"))
(allow file-read* (literal "/") (literal "/dev/random") (literal "/dev/urandom") (literal "/dev/zero")
  (subpath "/usr") (subpath "/bin") (subpath "/sbin") (subpath "/opt/homebrew") (subpath "/opt/local")
  (subpath "/System/Library") (subpath "/System/Cryptexes") (subpath "/System/Volumes/Preboot")
  (subpath "/Library/Apple") (subpath "/Library/Developer") (subpath "/Library/Frameworks")
  (subpath "/Library/Java") (subpath "/nix/store") (regex #"^/Applications/Xcode[^/]*\.app(/|$)")
  (literal "/Library/Preferences/com.apple.dt.Xcode.plist") (subpath "/private/etc/ssl")
  (subpath "/private/var/db/dyld") (subpath "/private/var/db/timezone") (subpath "/private/var/select"))
(allow file-read* file-write-data (literal "/dev/null") (subpath "/dev/fd"))
(allow file-read* file-write* (subpath (param "WRITABLE")))
(deny file-write-create (vnode-type SYMLINK FIFO))
"#;

/// The arguments that come before the program.
pub struct Barrier(Vec<OsString>);

impl Barrier {
    pub fn new(writable: &Path, readable: &[PathBuf]) -> io::Result<Self> {
        Path::new(SANDBOX_EXEC).metadata()?;
        let (mut profile, mut arguments) = (PROFILE.to_owned(), Vec::new());
        let mut define = |name: &str, path: &Path| {
            let mut parameter = OsString::from(format!("{name}="));
            parameter.push(path);
            arguments.extend(["-D".into(), parameter]);
        };
        define("WRITABLE", &writable.canonicalize()?);
        let real = readable.iter().flat_map(|path| path.canonicalize());
        for (number, path) in real.enumerate() {
            define(&format!("READABLE{number}"), &path);
            profile += &format!("(allow file-read* (subpath (param \"READABLE{number}\")))\n");
        }
        arguments.extend(["-p".into(), profile.into()]);
        Ok(Self(arguments))
    }

    pub fn command(&self, program: &Path) -> Command {
        let mut command = Command::new(SANDBOX_EXEC);
        command.args(&self.0).arg(program);
        command
    }

    pub fn spawn(&self, mut command: Command) -> io::Result<Child> {
        command.spawn()
    }
}
