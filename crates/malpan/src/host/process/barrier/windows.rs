//! Windows: a run gets a restricted token of low integrity, and its folder a label that admits it.
//!
//! Such a process can change no file and no process of the user's. It can still read files and use
//! the network, so the probe does not count this as confinement.

#![allow(unsafe_code)]

use std::ffi::c_void;
use std::io;
use std::os::windows::ffi::OsStrExt;
use std::os::windows::io::{AsRawHandle, OwnedHandle};
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::ptr::{null, null_mut};

use windows_sys::Win32::Foundation::{HANDLE, LocalFree, NTSTATUS};
use windows_sys::Win32::Security::Authorization::{
    ConvertStringSecurityDescriptorToSecurityDescriptorW, ConvertStringSidToSidW, SDDL_REVISION_1,
};
use windows_sys::Win32::Security::{
    CreateRestrictedToken, DISABLE_MAX_PRIVILEGE, LABEL_SECURITY_INFORMATION, SID_AND_ATTRIBUTES,
    SetFileSecurityW, SetTokenInformation, TOKEN_ALL_ACCESS, TOKEN_MANDATORY_LABEL,
    TokenIntegrityLevel,
};
use windows_sys::Win32::System::Threading::{GetCurrentProcess, OpenProcessToken};
use windows_sys::w;

use crate::host::process::windows::{check, check_status, own};

/// `ProcessAccessToken` and `SE_GROUP_INTEGRITY`.
const ACCESS_TOKEN: u32 = 9;
const IS_INTEGRITY: u32 = 0x20;

// The standard library cannot start a process with a token, but one that has not yet run can be given one.
#[link(name = "ntdll", kind = "raw-dylib")]
unsafe extern "system" {
    fn NtSetInformationProcess(
        process: HANDLE,
        class: u32,
        information: *const c_void,
        length: u32,
    ) -> NTSTATUS;
}

pub struct Barrier;

impl Barrier {
    pub fn new(writable: &Path, _: &[PathBuf]) -> io::Result<Self> {
        let path = Vec::from_iter(writable.as_os_str().encode_wide().chain([0]));
        let (low_label, mut descriptor) = (w!("S:(ML;OICI;NW;;;LW)"), null_mut());
        // SAFETY: both strings end in a zero, and the descriptor is freed after its one use.
        unsafe {
            check(ConvertStringSecurityDescriptorToSecurityDescriptorW(
                low_label,
                SDDL_REVISION_1,
                &mut descriptor,
                null_mut(),
            ))?;
            let labelled = SetFileSecurityW(path.as_ptr(), LABEL_SECURITY_INFORMATION, descriptor);
            let labelled = check(labelled);
            LocalFree(descriptor);
            labelled.map(|()| Self)
        }
    }

    pub fn command(&self, program: &Path) -> Command {
        Command::new(program)
    }

    /// The command must start its process suspended.
    pub fn spawn(&self, mut command: Command) -> io::Result<Child> {
        let token = restricted_token()?;
        let mut child = command.spawn()?;
        let handles: [HANDLE; 2] = [token.as_raw_handle(), null_mut()];
        let (address, size) = (handles.as_ptr().cast(), size_of_val(&handles) as u32);
        // SAFETY: this class takes a token and an unused thread, and both handles are open.
        let status =
            unsafe { NtSetInformationProcess(child.as_raw_handle(), ACCESS_TOKEN, address, size) };
        if let Err(error) = check_status(status) {
            let _ = child.kill().and_then(|()| child.wait());
            return Err(error);
        }
        Ok(child)
    }
}

fn restricted_token() -> io::Result<OwnedHandle> {
    let (mut ours, mut token, mut low) = (null_mut(), null_mut(), null_mut());
    // SAFETY: each call gets live places for its results, and the SID is freed after its one use.
    unsafe {
        check(OpenProcessToken(
            GetCurrentProcess(),
            TOKEN_ALL_ACCESS,
            &mut ours,
        ))?;
        let ours = own(ours)?;
        let (from, flags, none) = (ours.as_raw_handle(), DISABLE_MAX_PRIVILEGE, null());
        check(CreateRestrictedToken(
            from,
            flags,
            0,
            none,
            0,
            null(),
            0,
            none,
            &mut token,
        ))?;
        let token = own(token)?;
        check(ConvertStringSidToSidW(w!("S-1-16-4096"), &mut low))?;
        let label = TOKEN_MANDATORY_LABEL {
            Label: SID_AND_ATTRIBUTES {
                Sid: low,
                Attributes: IS_INTEGRITY,
            },
        };
        let (address, size) = ((&raw const label).cast(), size_of_val(&label) as u32);
        let lowered =
            SetTokenInformation(token.as_raw_handle(), TokenIntegrityLevel, address, size);
        let lowered = check(lowered);
        LocalFree(low);
        lowered.map(|()| token)
    }
}
