//! Checks which parts of the library may use which, by reading its source. Test code is exempt.
#![expect(clippy::expect_used, clippy::panic, reason = "a test fails by panicking")]

use std::collections::{BTreeMap, BTreeSet};

use syn::punctuated::Punctuated;
use syn::visit::{self, Visit};

/// A top-level module may import only from those before it.
const LAYERS: [&str; 10] =
    ["engine", "input", "store", "play", "audio", "text", "app", "ui", "cli", "workloads"];

const FOLDERS: [&str; 4] = [".", "crates/engine", "crates/coach", "crates/net"];

/// The segments of a path such as `crate::engine::Game`.
type Path = Vec<String>;

/// What one file declares and mentions.
#[derive(Default)]
struct Source {
    file: String,
    submodules: Vec<String>,
    /// The path behind each name that a `use` brings in.
    aliases: BTreeMap<String, Path>,
    /// Every path that it names, other than in a re-export.
    imports: Vec<Path>,
    re_exports: Vec<Path>,
    has_mut_app: bool,
    is_in_impl_app: bool,
}

impl Source {
    fn add_use(&mut self, mut path: Path, tree: &syn::UseTree, is_re_export: bool) {
        match tree {
            syn::UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.add_use(path, &step.tree, is_re_export);
            }
            syn::UseTree::Group(group) => {
                for item in &group.items {
                    self.add_use(path.clone(), item, is_re_export);
                }
                return;
            }
            syn::UseTree::Name(name) => {
                if name.ident != "self" {
                    path.push(name.ident.to_string());
                }
                self.aliases.insert(path[path.len() - 1].clone(), path.clone());
            }
            syn::UseTree::Rename(rename) => {
                path.push(rename.ident.to_string());
                self.aliases.insert(rename.rename.to_string(), path.clone());
            }
            syn::UseTree::Glob(_) => path.push("*".into()),
        }
        if is_re_export { self.re_exports.push(path) } else { self.imports.push(path) }
    }
}

impl Visit<'_> for Source {
    fn visit_item(&mut self, item: &syn::Item) {
        match item {
            syn::Item::Mod(syn::ItemMod { attrs, .. })
            | syn::Item::Use(syn::ItemUse { attrs, .. })
            | syn::Item::Fn(syn::ItemFn { attrs, .. })
            | syn::Item::Impl(syn::ItemImpl { attrs, .. })
                if attrs.iter().any(is_cfg_test) => {}
            syn::Item::Mod(module) if module.content.is_none() => {
                self.submodules.push(module.ident.to_string());
            }
            syn::Item::Use(item) => {
                let is_public = !matches!(item.vis, syn::Visibility::Inherited);
                let is_index = self.file.ends_with("/mod.rs") || self.file == "src/lib.rs";
                self.add_use(Path::new(), &item.tree, is_public && is_index);
            }
            syn::Item::Impl(block) => {
                self.is_in_impl_app = is_named(&block.self_ty, "App");
                visit::visit_item_impl(self, block);
                self.is_in_impl_app = false;
            }
            _ => visit::visit_item(self, item),
        }
    }

    fn visit_impl_item_fn(&mut self, method: &syn::ImplItemFn) {
        if !method.attrs.iter().any(is_cfg_test) {
            visit::visit_impl_item_fn(self, method);
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        let segments: Path = path.segments.iter().map(|step| step.ident.to_string()).collect();
        // A lone word that is spelled like a submodule is a variable.
        if segments.len() > 1 || !self.submodules.contains(&segments[0]) {
            self.imports.push(segments);
        }
        visit::visit_path(self, path);
    }

    /// The path in `pub(super)` is not an import.
    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    /// Only arguments that are expressions can be read.
    fn visit_macro(&mut self, call: &syn::Macro) {
        self.visit_path(&call.path);
        let parser = Punctuated::<syn::Expr, syn::Token![,]>::parse_terminated;
        for argument in &call.parse_body_with(parser).unwrap_or_default() {
            self.visit_expr(argument);
        }
    }

    fn visit_type_reference(&mut self, reference: &syn::TypeReference) {
        let is_app = is_named(&reference.elem, "App")
            || (self.is_in_impl_app && is_named(&reference.elem, "Self"));
        self.has_mut_app |= is_app && reference.mutability.is_some();
        visit::visit_type_reference(self, reference);
    }
}

fn is_cfg_test(attribute: &syn::Attribute) -> bool {
    let syn::Meta::List(list) = &attribute.meta else { return false };
    let condition = list.tokens.to_string().replace(' ', "");
    list.path.is_ident("cfg") && (condition == "test" || condition.contains("(test,"))
}

fn is_named(ty: &syn::Type, name: &str) -> bool {
    let syn::Type::Path(ty) = ty else { return false };
    ty.path.segments.last().is_some_and(|last| last.ident == name)
}

/// Every file of a crate, by its module's path.
struct Crate {
    modules: BTreeMap<Path, Source>,
}

impl Crate {
    fn read(read_file: impl Fn(&str) -> Option<String>) -> Self {
        let mut modules = BTreeMap::new();
        let mut unread = vec![vec!["crate".to_owned()]];
        while let Some(module) = unread.pop() {
            let stem = if module.len() == 1 { "lib".to_owned() } else { module[1..].join("/") };
            let mut file = format!("src/{stem}.rs");
            if read_file(&file).is_none() {
                file = format!("src/{stem}/mod.rs");
            }
            let syntax = syn::parse_file(&read_file(&file).expect(&file)).expect(&file);
            let mut source = Source { file, ..Source::default() };
            source.visit_file(&syntax);
            unread.extend(source.submodules.iter().map(|name| child(&module, name)));
            modules.insert(module, source);
        }
        Self { modules }
    }

    /// The module that defines what `path` names in `from`, or else a full path in another crate.
    fn resolve(&self, from: &Path, path: &[String]) -> Path {
        let mut module = from.clone();
        for (index, name) in path.iter().enumerate() {
            match name.as_str() {
                "crate" => module.truncate(1),
                "super" => module.truncate(module.len() - 1),
                "self" if path.len() > 1 => {}
                _ if self.modules[&module].submodules.contains(name) => module.push(name.clone()),
                _ => {
                    return match self.modules[&module].aliases.get(name) {
                        // `use name;` would lead back to itself.
                        Some(alias) if alias[0] != *name => {
                            self.resolve(&module, &[alias, &path[index + 1..]].concat())
                        }
                        _ if index == 0 => path.to_vec(),
                        _ => module,
                    };
                }
            }
        }
        module
    }

    /// All that a module imports or re-exports.
    fn targets(&self, module: &Path) -> BTreeSet<Path> {
        let source = &self.modules[module];
        let paths = source.imports.iter().chain(&source.re_exports);
        paths.map(|path| self.resolve(module, path)).collect()
    }

    fn upward_imports(&self) -> BTreeSet<String> {
        let mut found = BTreeSet::new();
        for (module, source) in &self.modules {
            for target in self.targets(module) {
                if self.modules.contains_key(&target) && rank(&target) > rank(module) {
                    found.insert(format!("{} imports {}", source.file, self.modules[&target].file));
                }
            }
        }
        found
    }

    fn circles(&self) -> BTreeSet<String> {
        let mut found = BTreeSet::new();
        let mut visited = BTreeSet::new();
        for module in self.modules.keys() {
            self.find_circles(module, &mut Vec::new(), &mut visited, &mut found);
        }
        found
    }

    /// A depth-first search. `trail` holds the files that led to this module.
    fn find_circles(
        &self,
        module: &Path,
        trail: &mut Vec<String>,
        visited: &mut BTreeSet<Path>,
        found: &mut BTreeSet<String>,
    ) {
        let Some(source) = self.modules.get(module) else { return };
        if let Some(start) = trail.iter().position(|file| *file == source.file) {
            found.insert(format!("{} -> {}", trail[start..].join(" -> "), source.file));
        } else if visited.insert(module.clone()) {
            trail.push(source.file.clone());
            for path in &source.imports {
                let target = self.resolve(module, path);
                if target != *module {
                    self.find_circles(&target, trail, visited, found);
                }
            }
            trail.pop();
        }
    }

    fn misplaced_libraries(&self) -> BTreeSet<String> {
        let mut found = BTreeSet::new();
        for (module, source) in &self.modules {
            for target in self.targets(module) {
                let (library, owner) = match target[0].as_str() {
                    name @ ("egui" | "eframe") => (name, "ui"),
                    name if name.starts_with("egui_") => (name, "ui"),
                    "rodio" => ("rodio", "audio"),
                    "std" if target.get(1).is_some_and(|name| name == "fs") => ("std::fs", "store"),
                    _ => continue,
                };
                if layer(module) != Some(owner) {
                    found.insert(format!("{} names {library}", source.file));
                }
            }
        }
        found
    }

    fn mutable_apps(&self) -> BTreeSet<String> {
        let mut found = BTreeSet::new();
        for (module, source) in &self.modules {
            if source.has_mut_app && layer(module) == Some("ui") && source.file != "src/ui/shell.rs"
            {
                found.insert(format!("{} has &mut App", source.file));
            }
        }
        found
    }
}

fn child(module: &Path, name: &str) -> Path {
    let mut child = module.clone();
    child.push(name.to_owned());
    child
}

/// The top-level module. The crate's root has none.
fn layer(module: &Path) -> Option<&str> {
    module.get(1).map(String::as_str)
}

/// The crate's root comes after every layer.
fn rank(module: &Path) -> usize {
    let Some(layer) = layer(module) else { return LAYERS.len() };
    let rank = LAYERS.iter().position(|&name| name == layer);
    rank.unwrap_or_else(|| panic!("`{layer}` is missing from LAYERS"))
}

fn this_crate() -> Crate {
    crate_in(".")
}

fn crate_in(folder: &str) -> Crate {
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    Crate::read(|file| std::fs::read_to_string(root.join(file)).ok())
}

fn assert_none(found: BTreeSet<String>) {
    assert!(found.is_empty(), "\n{}", Vec::from_iter(found).join("\n"));
}

#[test]
fn a_module_imports_only_from_those_before_it() {
    assert_none(this_crate().upward_imports());
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    for folder in FOLDERS {
        assert_none(crate_in(folder).circles());
    }
}

#[test]
fn egui_rodio_and_the_file_system_each_belong_to_one_module() {
    for folder in FOLDERS {
        assert_none(crate_in(folder).misplaced_libraries());
    }
}

#[test]
fn in_the_ui_only_the_shell_can_change_the_app() {
    assert_none(this_crate().mutable_apps());
}

#[test]
fn each_check_finds_what_breaks_its_rule() {
    let files = BTreeMap::from([
        ("src/lib.rs", "mod input; mod ui;"),
        ("src/input/mod.rs", "mod a; mod b; #[cfg(test)] mod tests; pub use {a::A, b::B};"),
        ("src/input/a.rs", "use super::B; use std::{fs, io}; use egui_plot::Plot;"),
        ("src/input/b.rs", "fn f(_: super::A) { dbg!(crate::ui::X, rodio::play()); }"),
        ("src/ui/mod.rs", "mod menu; mod shell; mod view; impl App { fn f(&mut self) {} }"),
        ("src/ui/menu.rs", "fn f(_: &mut App) {}"),
        ("src/ui/shell.rs", "fn f(_: &mut App) {}"),
        ("src/ui/view.rs", "use crate::input::A; fn f(_: &App, _: &mut egui::Ui) {}"),
    ]);
    let broken = Crate::read(|file| files.get(file).map(|text| text.to_string()));
    assert_eq!(Vec::from_iter(broken.upward_imports()), ["src/input/b.rs imports src/ui/mod.rs"]);
    assert_eq!(
        Vec::from_iter(broken.circles()),
        ["src/input/a.rs -> src/input/b.rs -> src/input/a.rs"]
    );
    assert_eq!(
        Vec::from_iter(broken.misplaced_libraries()),
        [
            "src/input/a.rs names egui_plot",
            "src/input/a.rs names std::fs",
            "src/input/b.rs names rodio"
        ]
    );
    assert_eq!(
        Vec::from_iter(broken.mutable_apps()),
        ["src/ui/menu.rs has &mut App", "src/ui/mod.rs has &mut App"]
    );
}
