use super::*;

const PUZZLE: &str = "goal = 'dig'\nqueue = 'I'\nstack = 'XXXXXX....'";

#[test]
fn a_wrong_puzzle_file_stops_no_other() {
    let (_folder, paths, _) = home();
    fs::create_dir(&paths.puzzles).unwrap();
    for (name, text) in [
        ("a.toml", "goal = 'win'"),
        ("B.TOML", PUZZLE),
        ("c.toml", &format!("title = 'Mine'\n{PUZZLE}")),
        ("._c.toml", "junk"),
        ("notes.txt", "junk"),
    ] {
        fs::write(paths.puzzles.join(name), text).unwrap();
    }
    let files = list_puzzles(&paths.puzzles).files;
    let read: Vec<_> = files.iter().map(|it| (it.title.as_str(), it.puzzle.is_ok())).collect();
    assert_eq!(read, [("a", false), ("B", true), ("Mine", true)]);
}
