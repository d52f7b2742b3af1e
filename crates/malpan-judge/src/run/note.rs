//! What building a program has shown, whatever its verdict.

#[derive(Clone, Debug, PartialEq)]
pub enum Note {
    /// With the class that has `main`.
    JavaClassIsNotMain(String),
    JavaHasPackage,
    /// With a public class that cannot share a file with `Main`.
    JavaSecondPublicClass(String),
    /// With what the compiler says of it as Java 11.
    NewerJava(String),
    VisualStudioOnly(&'static str),
    /// It compiles only as this version of its language, such as C++20.
    NeedsVersion(&'static str),
    /// With the compiler's error.
    Narrowing(String),
    /// With the compiler's error. Each library's headers include different others.
    LacksHeader(String),
    /// With the compiler's warning. This one is told only of a program that fails.
    MissingReturn(String),
}

impl Note {
    /// Its id in JSON.
    pub(crate) fn id(&self) -> &'static str {
        match self {
            Self::JavaClassIsNotMain(_) | Self::JavaHasPackage => "java-needs-main",
            Self::JavaSecondPublicClass(_) | Self::Narrowing(_) => "site-would-not-compile",
            Self::NewerJava(_) => "newer-java",
            Self::VisualStudioOnly(_) => "visual-studio-only",
            Self::NeedsVersion(_) => "language-version",
            Self::LacksHeader(_) => "lacks-header",
            Self::MissingReturn(_) => "missing-return",
        }
    }
}
