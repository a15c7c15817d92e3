//! The link to a game on a server, as the page hands it out.

use touchmove_app::{common::secret, words::Message};
use ureq::http::Uri;

#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    /// The host, with its port if the link names one.
    pub server: String,
    pub id: String,
    pub invitation: Option<String>,
    pub room_code: Option<String>,
}

impl Link {
    pub fn read(text: &str) -> Result<Self, Message> {
        let text = text.trim();
        let (address, fragment) = text.split_once('#').unwrap_or((text, ""));
        let whole = if address.contains("://") { address.to_owned() } else { format!("http://{address}") };
        let wrong = || Message::new("link-wrong").quote("text", text);
        let uri: Uri = whole.parse().map_err(|_| wrong())?;
        let id = uri.path().trim_end_matches('/').strip_prefix("/games/").filter(|id| secret::is_well_formed(id));
        let server = uri.authority().map(ToString::to_string).filter(|server| !server.contains('@'));
        let value = |pairs: &str, key| pairs.split('&').find_map(|pair| pair.strip_prefix(key)).map(str::to_owned);
        let invitation = value(fragment, "invitation=");
        let room_code = uri.query().and_then(|query| value(query, "code="));
        match (uri.scheme_str(), server, id) {
            (Some("http"), Some(server), Some(id)) => Ok(Self { server, id: id.to_owned(), invitation, room_code }),
            (Some("https"), ..) => Err(Message::new("link-encrypted")),
            _ => Err(wrong()),
        }
    }

    /// Without the invitation, which works only once.
    pub fn to_come_back(&self) -> String {
        format!("http://{}/games/{}", self.server, self.id)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ID: &str = "0123456789abcdefghjkmnpqrs";

    #[test]
    fn a_link_is_read_with_or_without_its_scheme_and_invitation() {
        let link = Link { server: "127.0.0.1:8064".to_owned(), id: ID.to_owned(), invitation: None, room_code: None };
        assert_eq!(Link::read(&format!(" 127.0.0.1:8064/games/{ID}/ ")), Ok(link.clone()));
        let invited = Link { invitation: Some("abc".to_owned()), room_code: Some("k7mp-3xq9".to_owned()), ..link };
        assert_eq!(Link::read(&format!("http://127.0.0.1:8064/games/{ID}?code=k7mp-3xq9#invitation=abc")), Ok(invited));
    }

    #[test]
    fn anything_else_is_named_as_no_link() {
        for text in
            ["", "e4", "http://127.0.0.1/room", "http://127.0.0.1/games/x", &format!("ftp://127.0.0.1/games/{ID}")]
        {
            assert_eq!(Link::read(text), Err(Message::new("link-wrong").quote("text", text)));
        }
        assert_eq!(Link::read(&format!("https://127.0.0.1/games/{ID}")), Err(Message::new("link-encrypted")));
    }
}
