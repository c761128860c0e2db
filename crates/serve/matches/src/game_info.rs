//! Games as the lobby offers them.

use crate::wire::GameKind;
use crate::wire::{GameInfo, Seating};
use ridotto_battleship::Battleship;
use ridotto_game_catalog::games::{self, CARD_GAMES};
use ridotto_syntax::Report;
use ridotto_tricks::Table;

pub(crate) fn shipped() -> Vec<GameInfo> {
    let describe = |&(name, text): &(&str, &str)| {
        Some(GameInfo { name: name.to_owned(), ..describe_rules(text).ok()? })
    };
    let battleship = GameInfo {
        name: Battleship::NAME.to_owned(),
        title: "Battleship".to_owned(),
        about: "Hide your fleet, then take turns to shoot. The first to sink the other's wins."
            .to_owned(),
        kind: GameKind::Battleship,
        seatings: vec![Seating {
            players: 2,
            name: None,
            teams: vec![vec![0], vec![1]],
            traits: Vec::new(),
            rules: Vec::new(),
        }],
    };
    [battleship].into_iter().chain(CARD_GAMES.iter().filter_map(describe)).collect()
}

pub(crate) fn describe_rules(text: &str) -> Result<GameInfo, Report> {
    let rules = games::parse("the rules", text)?.check()?;
    let seating = |table: Table| Seating {
        players: table.players(),
        name: table.seating_name().map(str::to_owned),
        teams: table.teams().to_vec(),
        traits: table.traits(),
        rules: table.in_words(),
    };
    Ok(GameInfo {
        name: rules.name.clone(),
        title: rules.name.clone(),
        about: rules.about.clone(),
        kind: GameKind::Cards,
        seatings: Table::all(&rules).map(seating).collect(),
    })
}
