//! Each game's option schema agrees with its rules and with the embed script.

use oddboard::catalog::{self, VARIANTS};

#[test]
fn the_embed_script_passes_on_every_option() {
    let script = include_str!("../../../static/embed.js");
    let (_, rest) = script.split_once("const KEYS = \"").unwrap();
    let keys: Vec<_> = rest.split('"').next().unwrap().split(' ').collect();
    for option in VARIANTS.iter().flat_map(|variant| variant.options) {
        assert!(keys.contains(&option.tag.to_lowercase().as_str()), "KEYS lacks {}", option.tag);
    }
}

#[test]
fn the_first_value_is_the_default_and_each_other_changes_the_game() {
    for variant in VARIANTS {
        let game = catalog::load(&format!("[Game \"{}\"]", variant.id)).unwrap();
        for option in variant.options {
            for (index, value) in option.values.iter().enumerate() {
                // A tag can be set in a running game only if it leaves the rules as they are.
                let is_same_game = game.clone().set_tag(option.tag, value.id).is_ok();
                assert_eq!(is_same_game, index == 0, "{} {}", option.tag, value.id);
            }
        }
    }
}
