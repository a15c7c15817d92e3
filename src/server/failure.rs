//! Every answer that is not a success: a status, and a message that gets its language on the way out.

use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use touchmove_app::board;
use touchmove_app::common::FieldFault;
use touchmove_app::db::StoreFault;
use touchmove_app::people::{Denial, NameTaken};
use touchmove_app::request::FailureBody;
use touchmove_app::table::{Refusal, Rejection, Unreplayable};
use touchmove_app::words::{Language, Message};
use touchmove_rules::Position;

#[derive(Clone, Debug)]
pub enum Failure {
    Plain { status: StatusCode, message: Message, field: Option<&'static str> },
    Refused(Box<(Refusal, Position)>),
}

impl Failure {
    pub fn new(status: StatusCode, message: Message) -> Self {
        Self::Plain { status, message, field: None }
    }

    pub fn bad_request(detail: impl std::fmt::Display) -> Self {
        Self::new(StatusCode::BAD_REQUEST, Message::new("bad-request").text("detail", detail))
    }

    pub fn too_large(limit: usize) -> Self {
        Self::new(StatusCode::PAYLOAD_TOO_LARGE, Message::new("too-large").with("limit", limit))
    }

    pub fn internal(detail: impl std::fmt::Display) -> Self {
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, Message::new("internal").text("detail", detail))
    }

    pub fn no_such_route() -> Self {
        Self::new(StatusCode::NOT_FOUND, Message::new("no-such-route"))
    }

    pub fn no_such_game() -> Self {
        Self::new(StatusCode::NOT_FOUND, Message::new("no-such-game"))
    }

    /// `position` is the one in which the step was tried.
    pub fn rejected(rejection: Rejection, position: &Position) -> Self {
        match rejection {
            Rejection::Refused(refusal) => Self::Refused(Box::new((refusal, *position))),
            Rejection::Stale => Self::new(StatusCode::CONFLICT, Message::new("stale")),
            Rejection::Forbidden(message) => Self::new(StatusCode::FORBIDDEN, message),
        }
    }

    fn status(&self) -> StatusCode {
        match self {
            Self::Plain { status, .. } => *status,
            Self::Refused(_) => StatusCode::UNPROCESSABLE_ENTITY,
        }
    }

    fn body(&self, language: Language) -> FailureBody {
        match self {
            Self::Plain { message, field, .. } => {
                FailureBody { error: language.say(message), refused: None, field: *field }
            }
            Self::Refused(tried) => {
                let refused = board::refused(0, &tried.0, &tried.1, language);
                FailureBody { error: refused.text.clone(), refused: Some(refused), field: None }
            }
        }
    }

    /// Tells the host, if the fault is the server's own.
    pub fn log(&self) {
        if self.status().is_server_error() && self.status() != StatusCode::SERVICE_UNAVAILABLE {
            tracing::error!("{}", self.body(Language::of_environment()).error);
        }
    }

    pub fn in_language(&self, language: Language) -> Response {
        let advice = match self.status() {
            StatusCode::UNAUTHORIZED => Some([(header::WWW_AUTHENTICATE, "Bearer")]),
            StatusCode::TOO_MANY_REQUESTS | StatusCode::SERVICE_UNAVAILABLE => Some([(header::RETRY_AFTER, "5")]),
            _ => None,
        };
        (self.status(), advice, Json(self.body(language))).into_response()
    }
}

/// The guard, which knows the visitor's language, turns this into the real answer.
impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        (self.status(), Extension(self)).into_response()
    }
}

impl From<StoreFault> for Failure {
    fn from(fault: StoreFault) -> Self {
        let is_full = matches!(fault, StoreFault::Full { .. });
        Self::new(
            if is_full { StatusCode::INSUFFICIENT_STORAGE } else { StatusCode::INTERNAL_SERVER_ERROR },
            fault.message(),
        )
    }
}

impl From<Unreplayable> for Failure {
    fn from(fault: Unreplayable) -> Self {
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, fault.message())
    }
}

impl From<FieldFault> for Failure {
    fn from(FieldFault { field, message }: FieldFault) -> Self {
        Self::Plain { status: StatusCode::BAD_REQUEST, message, field: Some(field) }
    }
}

impl From<tokio::task::JoinError> for Failure {
    fn from(error: tokio::task::JoinError) -> Self {
        Self::internal(error)
    }
}

impl From<NameTaken> for Failure {
    fn from(NameTaken: NameTaken) -> Self {
        Self::Plain { status: StatusCode::CONFLICT, message: Message::new("name-taken"), field: Some("name") }
    }
}

impl From<Denial> for Failure {
    fn from(denial: Denial) -> Self {
        match denial {
            Denial::NoName => Self::new(StatusCode::FORBIDDEN, Message::new("no-name")),
            Denial::NoSuchPlayer => Self::new(StatusCode::NOT_FOUND, Message::new("no-such-player")),
            Denial::NotOnDevice => Self::new(StatusCode::FORBIDDEN, Message::new("not-on-device")),
            Denial::NotHere => Self::new(StatusCode::CONFLICT, Message::new("not-here")),
            Denial::NoSuchChallenge => Self::new(StatusCode::NOT_FOUND, Message::new("no-such-challenge")),
            Denial::NoSuchPass => Self::new(StatusCode::FORBIDDEN, Message::new("no-such-pass")),
            Denial::Full => Self::new(StatusCode::SERVICE_UNAVAILABLE, Message::new("too-many-players")),
        }
    }
}
