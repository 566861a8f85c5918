//! The rules of docs/internals/architecture.md that the compiler does not check.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use syn::visit::{self, Visit};
use syn::{Item, UseTree, Visibility};

/// From the bottom up. A module may import only those on lower rows.
const LAYERS: [&[&str]; 13] = [
    &["text"],
    &["rules"],
    &["moves"],
    &["bot", "environment", "keys", "pads", "replay", "sound"],
    &["leaderboard", "review", "settings"],
    &["matches", "puzzle"],
    &["people"],
    &["net", "store"],
    &["i18n"],
    &["app"],
    &["cli", "view"],
    &["runtime", "simulation"],
    &["program"],
];

/// A path from the crate's root, such as `["rules", "board", "Board"]`.
type ItemPath = Vec<String>;

/// What one source file declares and mentions, leaving out its tests.
#[derive(Default)]
struct SourceFile {
    module: ItemPath,
    /// Each name that a `use` brings in, with the path as it is written.
    imports: BTreeMap<String, ItemPath>,
    /// Every path in it, as it is written.
    mentions: Vec<ItemPath>,
    public_types: Vec<PublicType>,
}

struct PublicType {
    name: String,
    has_comment: bool,
}

impl SourceFile {
    fn import(&mut self, mut path: ItemPath, tree: &UseTree) {
        let (last, name) = match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.import(path, &step.tree);
            }
            UseTree::Group(group) => {
                for tree in &group.items {
                    self.import(path.clone(), tree);
                }
                return;
            }
            UseTree::Glob(_) => return self.mentions.push(path),
            UseTree::Name(it) => (&it.ident, &it.ident),
            UseTree::Rename(it) => (&it.ident, &it.rename),
        };
        path.push(last.to_string());
        self.mentions.push(path.clone());
        self.imports.insert(name.to_string(), path);
    }
}

impl Visit<'_> for SourceFile {
    fn visit_item(&mut self, item: &Item) {
        let (attributes, visibility, name) = match item {
            Item::Mod(it) if it.ident == "tests" => return,
            Item::Use(it) => return self.import(Vec::new(), &it.tree),
            Item::Macro(it) if it.mac.path.is_ident("named_enum") => {
                return self.visit_item(&it.mac.parse_body().expect("an enum"));
            }
            Item::Struct(it) => (&it.attrs, &it.vis, &it.ident),
            Item::Enum(it) => (&it.attrs, &it.vis, &it.ident),
            Item::Trait(it) => (&it.attrs, &it.vis, &it.ident),
            Item::Type(it) => (&it.attrs, &it.vis, &it.ident),
            _ => return visit::visit_item(self, item),
        };
        if !matches!(visibility, Visibility::Inherited) {
            let has_comment = attributes.iter().any(|it| it.path().is_ident("doc"));
            self.public_types.push(PublicType { name: name.to_string(), has_comment });
        }
        visit::visit_item(self, item);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.mentions.push(path.segments.iter().map(|step| step.ident.to_string()).collect());
        visit::visit_path(self, path);
    }
}

/// The files under `src`, but for tests and their helpers.
struct Sources(BTreeMap<ItemPath, SourceFile>);

impl Sources {
    fn read() -> Self {
        let mut sources = Self(BTreeMap::new());
        sources.add_folder(Path::new("src"), &[]);
        sources
    }

    fn add_folder(&mut self, folder: &Path, parent: &[String]) {
        for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
            let stem = path.file_stem().unwrap().to_str().unwrap();
            let module = match stem {
                "tests" | "testing" | "lib" | "main" => continue,
                "mod" => parent.to_vec(),
                _ => [parent, &[stem.to_owned()]].concat(),
            };
            if path.is_dir() {
                self.add_folder(&path, &module);
            } else if path.extension().is_some_and(|it| it == "rs") {
                self.add_file(module, &std::fs::read_to_string(path).unwrap());
            }
        }
    }

    fn add_file(&mut self, module: ItemPath, text: &str) {
        let mut file = SourceFile { module: module.clone(), ..SourceFile::default() };
        file.visit_file(&syn::parse_file(text).unwrap());
        self.0.insert(module, file);
    }

    /// The file that defines what `path` means in `file`, following re-exports.
    fn home_of<'a>(&'a self, file: &'a SourceFile, path: &[String]) -> Option<&'a SourceFile> {
        let Some((first, rest)) = path.split_first() else { return Some(file) };
        let child = [&file.module[..], std::slice::from_ref(first)].concat();
        match first.as_str() {
            "crate" => self.home_of(self.0.get(rest.get(..1)?)?, &rest[1..]),
            "super" => self.home_of(self.0.get(file.module.split_last()?.1)?, rest),
            _ => match (self.0.get(&child), file.imports.get(first)) {
                (Some(child), _) => self.home_of(child, rest),
                (_, Some(source)) if source[0] != *first => self.home_of(file, source),
                _ => Some(file),
            },
        }
    }

    /// The other files that a file needs. Using one's own `mod.rs` does not count.
    fn needs<'a>(&'a self, file: &'a SourceFile) -> BTreeSet<&'a ItemPath> {
        let homes = file.mentions.iter().filter_map(|path| self.home_of(file, path));
        homes.map(|home| &home.module).filter(|home| !file.module.starts_with(home)).collect()
    }

    fn upward_imports(&self) -> Vec<String> {
        let row = |top: &str| {
            let found = LAYERS.iter().position(|row| row.contains(&top));
            found.unwrap_or_else(|| panic!("{top} is in no layer"))
        };
        let mut found = Vec::new();
        for (module, file) in &self.0 {
            for path in file.mentions.iter().filter(|path| path.len() > 1 && path[0] == "crate") {
                if path[1] != module[0] && row(&path[1]) >= row(&module[0]) {
                    found.push(format!("{} imports {}", module.join("/"), path.join("::")));
                }
            }
        }
        found
    }

    /// Each import from which other imports lead back to the importing file.
    fn imports_in_cycles(&self) -> Vec<String> {
        let needs: BTreeMap<_, _> =
            self.0.iter().map(|(module, file)| (module, self.needs(file))).collect();
        let mut found = Vec::new();
        for (&file, all_needed) in &needs {
            for &needed in all_needed {
                if reachable(&needs, needed).contains(file) {
                    found.push(format!("{} needs {}", file.join("/"), needed.join("/")));
                }
            }
        }
        found
    }

    fn public_types(&self) -> impl Iterator<Item = (String, &PublicType)> {
        let files = self.0.values();
        files.flat_map(|file| file.public_types.iter().map(|it| (file.module.join("/"), it)))
    }
}

/// The files that `from` needs, directly or through others.
fn reachable<'a>(
    needs: &BTreeMap<&'a ItemPath, BTreeSet<&'a ItemPath>>,
    from: &'a ItemPath,
) -> BTreeSet<&'a ItemPath> {
    let mut seen = BTreeSet::new();
    let mut open = vec![from];
    while let Some(module) = open.pop() {
        for &next in &needs[module] {
            if seen.insert(next) {
                open.push(next);
            }
        }
    }
    seen
}

#[track_caller]
fn assert_none(faults: &[String]) {
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn imports_point_down() {
    assert_none(&Sources::read().upward_imports());
}

#[test]
fn no_files_import_each_other() {
    assert_none(&Sources::read().imports_in_cycles());
}

#[test]
fn an_upward_import_and_a_cycle_through_a_re_export_are_found() {
    let mut sources = Sources(BTreeMap::new());
    for (module, text) in [
        ("rules", "pub use a::A; pub use b::B;"),
        ("rules/a", "use super::B;"),
        ("rules/b", "fn b(_: crate::rules::A, _: crate::view::Frame) {}"),
    ] {
        sources.add_file(module.split('/').map(str::to_owned).collect(), text);
    }
    assert_eq!(sources.upward_imports(), ["rules/b imports crate::view::Frame"]);
    assert_eq!(sources.imports_in_cycles(), ["rules/a needs rules/b", "rules/b needs rules/a"]);
}

#[test]
fn every_public_type_has_a_comment() {
    let sources = Sources::read();
    let bare = sources.public_types().filter(|(_, it)| !it.has_comment);
    assert_none(&bare.map(|(file, it)| format!("{file}: {}", it.name)).collect::<Vec<_>>());
}

#[test]
fn no_two_public_types_share_a_name() {
    let sources = Sources::read();
    let mut homes = BTreeMap::new();
    let mut repeated = Vec::new();
    for (file, it) in sources.public_types() {
        // These are compiled in place of another file, so they have its names.
        if file.ends_with("/silent") || file.ends_with("/windows") {
            continue;
        }
        if let Some(other) = homes.insert(&it.name, file.clone()) {
            repeated.push(format!("{} is in {other} and {file}", it.name));
        }
    }
    assert_none(&repeated);
}
