use oddboard::model::setup::Player;
use oddboard::model::words::capitalised;
use oddboard::referee::Seat;
use oddboard::search::Level;
use yew::prelude::*;

use super::Segments;

/// Who takes a seat: a person, the computer at some level, or perhaps a friend.
pub fn player_choice(
    seat: Seat,
    current: Player,
    offers_friend: bool,
    on_choose: Callback<Player>,
) -> Html {
    let mut options = vec![(Player::Here(None), "Person".into())];
    options.extend(Level::ALL.map(|level| (Player::Here(Some(level)), capitalised(level.id()))));
    if offers_friend {
        options.push((Player::Friend, "A friend, elsewhere".into()));
    }
    html! { <Segments<Player> label={seat.name()} {options} {current} {on_choose} /> }
}
