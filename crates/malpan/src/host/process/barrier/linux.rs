//! Linux: Landlock limits the files, and seccomp the system calls.
//!
//! Both apply to a thread and to all that it starts. So one thread takes them on for good, and
//! starts every run. Setting them up in each child would take a third as long as a short run.

use std::io;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Mutex, PoisonError};
use std::{fs, thread};

use landlock::{
    ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, RulesetError, make_bitflags,
    path_beneath_rules,
};
use rustix::process::{DumpableBehavior, set_dumpable_behavior};
use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities};

use super::system_calls;

const SYSTEM: &str = "/usr /bin /sbin /lib /lib32 /lib64 /nix/store /gnu/store /snap \
    /home/linuxbrew/.linuxbrew /proc /sys/devices/system /sys/fs/cgroup /sys/kernel/mm \
    /dev/zero /dev/random /dev/urandom /etc/ssl/openssl.cnf /etc/pki/tls/openssl.cnf";

/// How the names begin of the settings in `/etc` that toolchains read. Others may hold secrets.
const SETTINGS: &str =
    "ld. ld- localtime timezone java jvm python pypy kotlin clang crypto-policies os-release";

pub struct Barrier(Mutex<Starter>);

/// The two ends of the thread that starts the runs. It ends when they are dropped.
struct Starter {
    orders: Sender<Command>,
    children: Receiver<io::Result<Child>>,
}

impl Barrier {
    pub fn new(writable: &Path, readable: &[PathBuf]) -> io::Result<Self> {
        // That thread shares the judge's memory, which a run could otherwise read through `/proc`.
        set_dumpable_behavior(DumpableBehavior::NotDumpable)?;
        let (writable, readable) = (writable.to_owned(), readable.to_vec());
        let (orders, ordered) = channel::<Command>();
        let (started, children) = channel();
        thread::Builder::new().spawn(move || {
            // What an old kernel lacks is left out, and the probe then finds the gap.
            let _ = limit_files(&writable, readable);
            let _ = give_up_privileges();
            let _ = system_calls::limit();
            for mut command in ordered {
                let _ = started.send(command.spawn());
            }
        })?;
        Ok(Self(Mutex::new(Starter { orders, children })))
    }

    pub fn command(&self, program: &Path) -> Command {
        Command::new(program)
    }

    pub fn spawn(&self, command: Command) -> io::Result<Child> {
        let starter = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        starter.orders.send(command).map_err(io::Error::other)?;
        starter.children.recv().map_err(io::Error::other)?
    }
}

fn limit_files(writable: &Path, mut readable: Vec<PathBuf>) -> Result<(), RulesetError> {
    readable.extend(SYSTEM.split(' ').map(PathBuf::from));
    let settings = fs::read_dir("/etc").into_iter().flatten().flatten();
    let is_needed = |entry: &fs::DirEntry| {
        let name = entry.file_name();
        (SETTINGS.split(' ')).any(|start| name.as_encoded_bytes().starts_with(start.as_bytes()))
    };
    readable.extend(settings.filter(is_needed).map(|entry| entry.path()));
    let reading = AccessFs::from_read(ABI::V5);
    // No links or pipes: the judge itself opens files in this folder.
    let writing = make_bitflags!(
        AccessFs::{WriteFile | Truncate | MakeReg | MakeDir | RemoveFile | RemoveDir | Refer}
    );
    Ruleset::default()
        .handle_access(AccessFs::from_all(ABI::V5))?
        .create()?
        .add_rules(path_beneath_rules(readable, reading))?
        .add_rules(path_beneath_rules(
            [writable, Path::new("/dev/null")],
            reading | writing,
        ))?
        .restrict_self()
        .map(drop)
}

/// For a judge that runs as root.
fn give_up_privileges() -> rustix::io::Result<()> {
    let none = CapabilitySet::empty();
    let sets = CapabilitySets {
        effective: none,
        permitted: none,
        inheritable: none,
    };
    set_capabilities(None, sets)
}
