//! The manual says what the program does.

use crate::support::Folder;
use ridotto_tricks::Table;

fn blocks<'a>(page: &'a str, language: &str) -> Vec<&'a str> {
    let opening = format!("```{language}\n");
    page.split(&opening).skip(1).map(|rest| rest.split("```").next().unwrap()).collect()
}

#[test]
fn the_first_game_and_every_command_shown_with_it_run() {
    let page = include_str!("../../docs/cards/first-game.md");
    let folder = Folder::with("");
    std::fs::write(folder.path("crowns.toml"), blocks(page, "toml").concat()).unwrap();
    let commands = blocks(page, "sh").concat();
    assert!(commands.lines().count() >= 4);
    for command in commands.lines() {
        let outcome = folder.run(command.strip_prefix("ridotto ").unwrap());
        assert_eq!(outcome.status, Some(0), "{command}: {outcome:?}");
    }
}

#[test]
fn the_phase_diagram_is_the_machines_own() {
    let diagram = ridotto_turns::diagram::<Table>();
    let page = include_str!("../../docs/cards/machine.md");
    assert!(blocks(page, "mermaid") == [&diagram], "docs/cards/machine.md should show:\n{diagram}");
}

#[test]
fn a_card_set_may_be_nested_as_deep_as_the_manual_says() {
    assert!(include_str!("../../docs/cards/rules.md").contains("32 levels of brackets"));
    let is_accepted = |levels: usize| {
        let lead = format!("lead = [\"{}any{}\"]", "(".repeat(levels), ")".repeat(levels));
        let rules = include_str!("../../games/briscola.toml").replace("lead = [\"any\"]", &lead);
        ridotto_catalog::games::parse("", &rules).unwrap().check().is_ok()
    };
    assert_eq!([32, 33].map(is_accepted), [true, false]);
}
