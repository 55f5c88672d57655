//! The HTML that puts a game in another page.

use oddboard::referee::{Referee, Viewer};
use oddboard::store::Address;
use yew::{Callback, Html};

use crate::board::escape;
use crate::session::Session;
use crate::{platform, ui};

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    New,
    FromHere,
    Replay,
}

const KINDS: [(&str, &str); 3] =
    [("new", "New game"), ("here", "Play from here"), ("replay", "Replay")];
const FORMS: [(&str, &str); 2] = [("iframe", "Bare iframe"), ("element", "Script, sizes itself")];

#[derive(Clone, Copy)]
pub struct Embed {
    pub kind: Kind,
    /// Where it starts, unless it is a new game.
    pub ply: usize,
    pub has_spoilers: bool,
    /// Whether it is an `<odd-board>` rather than an `<iframe>`.
    pub is_element: bool,
}

impl Embed {
    pub fn form(self, game: &Referee, change: &Callback<Self>) -> Vec<Html> {
        let choose_kind = change.reform(move |id: String| {
            let index = KINDS.iter().position(|(known, _)| *known == id).unwrap_or(0);
            Self { kind: [Kind::New, Kind::FromHere, Kind::Replay][index], ..self }
        });
        let choose_form =
            change.reform(move |id: String| Self { is_element: id == FORMS[1].0, ..self });
        let kinds = &KINDS[..2 + usize::from(game.result().is_some())];
        let mut parts = vec![
            ui::choice("Readers get", kinds, KINDS[self.kind as usize].0, choose_kind),
            ui::choice("Form", &FORMS, FORMS[usize::from(self.is_element)].0, choose_form),
        ];
        if self.kind != Kind::New {
            let last = game.step(self.ply.wrapping_sub(1), Viewer::Table);
            let label = last.map_or("From the start".into(), |step| {
                format!("After action {}. {}", self.ply, step.label)
            });
            let slider = ui::slider(
                &label,
                self.ply,
                game.plies(),
                change.reform(move |ply| Self { ply, ..self }),
            );
            parts.push(ui::group("div", "field", vec![ui::text("span", "", &label), slider]));
        }
        if self.kind == Kind::Replay {
            let toggle = ui::on(change, Self { has_spoilers: !self.has_spoilers, ..self });
            parts.push(ui::switch(
                "Spoilers: show secrets and later moves",
                self.has_spoilers,
                toggle,
            ));
        }
        parts
    }

    pub fn holds_secrets(self, session: &Session) -> bool {
        self.kind == Kind::FromHere
            && session.game.result().is_none()
            && session.branch(self.ply).holds_secrets()
    }

    pub fn address(self, session: &Session) -> Address {
        match self.kind {
            Kind::New => {
                let (about, tags) = (session.presenter.about(), session.game.tags());
                let options = about
                    .option_tags
                    .iter()
                    .map(|it| it.tag)
                    .filter_map(|name| Some((name, tags.get(name)?)));
                options.fold(Address::default().with("new", about.id), |address, (name, value)| {
                    address.with(name, value)
                })
            }
            Kind::FromHere => {
                let last_to_play_from =
                    session.game.plies() - usize::from(session.game.result().is_some());
                session.branch(self.ply.min(last_to_play_from)).link_with_seats()
            }
            Kind::Replay => {
                let (spoilers, view) =
                    if self.has_spoilers { ("1", "all") } else { ("0", "table") };
                let address = session.link().with("replay", "1").with("ply", &self.ply.to_string());
                address.with("spoilers", spoilers).with("view", view)
            }
        }
    }

    pub fn snippet(self, session: &Session) -> String {
        let (home, address) = (escape(&platform::home_url()), self.address(session));
        let title = escape(&format!("{}: {}", session.presenter.about().name, session.title()));
        if self.is_element {
            let attributes =
                address.iter().map(|(key, value)| format!(r#" {key}="{}""#, escape(value)));
            let attributes: String = attributes.collect();
            return format!(
                "<script src=\"{home}embed.js\" async></script>\n<odd-board title=\"{title}\"{attributes}></odd-board>"
            );
        }
        let fragment = address.with("embed", "1").to_string().replace('&', "&amp;");
        format!(
            r#"<iframe src="{home}{fragment}" title="{title}" loading="lazy" style="width:100%;max-width:960px;height:660px;border:0"></iframe>"#
        )
    }
}

/// Whether only this device or its own network can reach `host`.
pub fn is_local(host: &str) -> bool {
    let numbers: Option<Vec<u8>> = host.split('.').map(|part| part.parse().ok()).collect();
    let is_private = matches!(
        numbers.as_deref(),
        Some([0 | 10 | 127, _, _, _] | [192, 168, _, _] | [169, 254, _, _] | [172, 16..=31, _, _])
    );
    is_private
        || !host.contains('.')
        || [".local", ".localhost", ".lan", ".internal"].iter().any(|end| host.ends_with(end))
}

#[cfg(test)]
mod tests {
    use super::is_local;

    #[test]
    fn tells_local_hosts_from_public_ones() {
        for host in ["localhost", "127.0.0.1", "192.168.1.20", "172.20.0.3", "[::1]", "pi.local"] {
            assert!(is_local(host), "{host}");
        }
        for host in ["example.org", "172.32.0.1", "10.example.org"] {
            assert!(!is_local(host), "{host}");
        }
    }
}
