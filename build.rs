//! Lists the languages in `assets/text`, so that a new one needs no code.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=assets/text");
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?);
    let mut folders = entries(Path::new("assets/text"))?;
    folders.retain(|folder| folder.is_dir());
    // English leads the menu.
    folders.sort_by_key(|folder| !folder.ends_with("en"));

    let (mut variants, mut sources) = (String::new(), String::new());
    for folder in folders {
        let name = folder.file_name().unwrap_or_default().to_string_lossy();
        variants += &format!("{} = {name:?},", camel_case(&name));
        sources += &format!("{:?},", messages(&folder)?);
    }
    let language =
        format!(r#"named_enum! {{ pub enum Language {{ System = "system", {variants} }} }}"#);
    fs::write(out.join("language.rs"), language)?;
    fs::write(out.join("messages.rs"), format!("&[{sources}]"))
}

fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = paths.collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

/// A language's Fluent files, one after another.
fn messages(folder: &Path) -> io::Result<String> {
    let mut files = entries(folder)?;
    files.retain(|file| file.extension().is_some_and(|it| it == "ftl"));
    let read =
        |file| Ok(fs::read_to_string(file)?.trim_start_matches('\u{feff}').to_owned() + "\n");
    files.iter().map(read).collect()
}

/// `zh_hant` gives `ZhHant`.
fn camel_case(name: &str) -> String {
    let capitalised = |word: &str| {
        let (first, rest) = word.split_at_checked(1).unwrap_or_default();
        first.to_uppercase() + rest
    };
    name.split(['_', '-']).map(capitalised).collect()
}
