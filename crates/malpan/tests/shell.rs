//! `malpan completions` and `malpan man`.

mod support;

use support::{has_hangul, matches_file, run};

#[test]
fn the_wheels_man_page_is_what_the_command_prints() {
    let page = run("man", "").out;
    assert!(page.contains(".SS judge") && page.contains("\\-\\-mistake <ID>"));
    matches_file("../../wheel/data/share/man/man1/malpan.1", &page);
    assert!(has_hangul(&run("man --lang ko", "").out));
}

#[test]
fn every_shell_gets_a_script() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let ran = run(&format!("completions {shell}"), "");
        assert!(ran.status == 0 && ran.out.contains("time-limit"), "{shell}");
    }
}

#[cfg(unix)]
#[test]
fn bash_completes_a_game() {
    if !support::is_installed("bash") {
        return;
    }
    let ask = "COMP_WORDS=(malpan solve 1782); COMP_CWORD=2; _malpan malpan 1782 solve; echo ${COMPREPLY[@]}";
    let script = run("completions bash", "").out + ask;
    let output = std::process::Command::new("bash")
        .args(["-c", &script])
        .output()
        .unwrap();
    assert_eq!(output.stdout, b"17825\n");
}
