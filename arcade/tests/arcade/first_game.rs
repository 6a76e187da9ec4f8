//! The tutorial's code is the example `first_game`, which is compiled and has its own test.

#[test]
fn the_tutorial_has_the_code_of_the_example() {
    let page = include_str!("../../../docs/first-game.md");
    let blocks = page.split("```rust\n").skip(1).map(|rest| rest.split("```").next().unwrap());
    let (_header, code) = include_str!("../../examples/first_game.rs").split_once("\n\n").unwrap();
    assert_eq!(blocks.collect::<Vec<_>>().join("\n"), code);
}
