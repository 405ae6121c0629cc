//! Compiles the words in `locales/` into Rust, so that a wrong key or placeholder fails the build.

use std::error::Error;
use std::path::Path;

use leptos_i18n_parser::parse_locales::options::{Config, FileFormat, ParseOptions};
use leptos_i18n_parser::parse_locales::parse_locales;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=locales");
    let options = ParseOptions::new().file_format(FileFormat::Toml).interpolate_display(true);
    let config = Config::new("en")?.add_locale("zh")?.parse_options(options);
    let locales = parse_locales(None, config.add_namespaces(namespaces()?)?)?;
    // A warning is a word that one language lacks, or that only a translation has.
    for warning in locales.diag.warnings().iter() {
        println!("cargo::error={warning}");
    }
    for error in locales.diag.errors().iter() {
        println!("cargo::error={error}");
    }
    // The module offers all that the library can do, and the app needs a part.
    let attributes = "#![allow(unused)]".parse()?;
    let code = leptos_i18n_codegen::gen_code(&locales, None, false, Some(&attributes), false)?;
    std::fs::write(Path::new(&std::env::var("OUT_DIR")?).join("mod.rs"), code.to_string())?;
    Ok(())
}

/// Each file of English words is a namespace.
fn namespaces() -> std::io::Result<Vec<String>> {
    let mut names = Vec::new();
    for file in Path::new("locales/en").read_dir()? {
        let name = file?.file_name();
        names.extend(name.to_string_lossy().strip_suffix(".toml").map(String::from));
    }
    names.sort();
    Ok(names)
}
