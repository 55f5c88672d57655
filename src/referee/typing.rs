//! Reads what a player types: a record's token, or an entry of the move list.

use super::record::{tidy_token, tidy_typing};
use super::refusal::Refusal;
use super::{Actor, Concession, Error, Referee, Rules};

impl Referee {
    /// The action that a player typed, neither judged nor played. It follows from public facts
    /// alone. A raise may come back without its cards, and concessions are not read.
    pub fn interpret<R: Rules>(&self, typed: &str) -> Result<R::Action, Error> {
        let token = tidy_typing(typed);
        let reading = match self.actor() {
            None => Err(Refusal::GameOver),
            Some(Actor::Chance) => Err(Refusal::ChancesTurn),
            _ if token.is_empty() => Err(Refusal::Blank),
            _ if Concession::read(&token).is_some() || Concession::is_label(&token) => {
                Err(Refusal::TypedConcession)
            }
            _ => {
                let as_token = self.states::<R>().read(&token);
                as_token.or_else(|refusal| self.labelled::<R>(typed).unwrap_or(Err(refusal)))
            }
        };
        reading.map_err(|refusal| refusal.into_error(self.plies(), typed.trim()))
    }

    /// The one candidate that the move list would show as `typed`. `None` if that does not even
    /// begin like one.
    fn labelled<R: Rules>(&self, typed: &str) -> Option<Result<R::Action, Refusal>> {
        let public = self.public::<R>(self.plies());
        let named = R::candidates(&public).into_iter().map(|it| (it, R::name(&public, it)));
        let mut found: Vec<_> = named.collect();
        let begins_like_one = verb(typed).is_some_and(|typed| {
            found.iter().filter_map(|(_, name)| verb(name)).any(|it| it.eq_ignore_ascii_case(typed))
        });
        let typed = bare(typed);
        found.retain(|(_, name)| spells(&typed, name, R::LABEL_ENDINGS));
        if found.len() > 1 {
            // Only its case tells a bishop from the b-pawn.
            found.retain(|(_, name)| name.rsplit(' ').next().is_some_and(|it| typed.contains(it)));
        }
        match found[..] {
            [(action, _)] => Some(Ok(action)),
            _ => begins_like_one.then_some(Err(Refusal::NoSuchLabel)),
        }
    }
}

/// The first of a label's words, if it has several.
fn verb(label: &str) -> Option<&str> {
    Some(label.trim().split_once(' ')?.0)
}

/// A label without its number, spaces and marks.
fn bare(label: &str) -> String {
    tidy_token(&label.replace([':', '+', '★', '¶'], ""))
}

fn spells(bare_typed: &str, name: &str, endings: &[&str]) -> bool {
    let name = bare(name);
    bare_typed.split_at_checked(name.len()).is_some_and(|(start, rest)| {
        let is_ending = |ending: &&str| bare(ending).eq_ignore_ascii_case(rest);
        start.eq_ignore_ascii_case(&name) && (rest.is_empty() || endings.iter().any(is_ending))
    })
}
