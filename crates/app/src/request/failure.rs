//! Every answer that is not a success: a status, and a message that gets its language on the way out.

use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use touchmove_rules::Position;

use super::api::FailureBody;
use crate::board;
use crate::common::FieldFault;
use crate::platform::Crashed;
use crate::table::{Refusal, Rejection, Unreplayable};
use crate::words::{Language, Message};

#[derive(Clone, Debug, PartialEq)]
pub enum Failure {
    Plain {
        status: StatusCode,
        message: Message,
        field: Option<&'static str>,
    },
    /// A step, and the position in which it was tried.
    Refused(Box<(Refusal, Position)>),
}

impl Failure {
    pub fn new(status: StatusCode, message: Message) -> Self {
        Self::Plain { status, message, field: None }
    }

    pub fn unusable(message: Message) -> Self {
        Self::new(StatusCode::BAD_REQUEST, message)
    }

    pub fn forbidden(message: Message) -> Self {
        Self::new(StatusCode::FORBIDDEN, message)
    }

    pub fn missing(message: Message) -> Self {
        Self::new(StatusCode::NOT_FOUND, message)
    }

    pub fn conflict(message: Message) -> Self {
        Self::new(StatusCode::CONFLICT, message)
    }

    pub fn busy(message: Message) -> Self {
        Self::new(StatusCode::SERVICE_UNAVAILABLE, message)
    }

    pub fn broken(message: Message) -> Self {
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, message)
    }

    pub fn bad_request(detail: impl std::fmt::Display) -> Self {
        Self::unusable(Message::new("bad-request").text("detail", detail))
    }

    pub fn too_large(limit: usize) -> Self {
        Self::new(StatusCode::PAYLOAD_TOO_LARGE, Message::new("too-large").with("limit", limit))
    }

    pub fn internal(detail: impl std::fmt::Display) -> Self {
        Self::broken(Message::new("internal").text("detail", detail))
    }

    pub fn no_such_route() -> Self {
        Self::missing(Message::new("no-such-route"))
    }

    /// `position` is the one in which the step was tried.
    pub fn rejected(rejection: Rejection, position: &Position) -> Self {
        match rejection {
            Rejection::Refused(refusal) => Self::Refused(Box::new((refusal, *position))),
            Rejection::Stale => Self::conflict(Message::new("stale")),
            Rejection::Forbidden(message) => Self::forbidden(message),
        }
    }

    pub fn status(&self) -> StatusCode {
        match self {
            Self::Plain { status, .. } => *status,
            Self::Refused(_) => StatusCode::UNPROCESSABLE_ENTITY,
        }
    }

    /// What a use case other than a step has failed with.
    pub fn message(self) -> Message {
        match self {
            Self::Plain { message, .. } => message,
            Self::Refused(tried) => Message::new("internal").text("detail", format_args!("{:?}", tried.0)),
        }
    }

    pub fn body(&self, language: Language) -> FailureBody {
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

    /// Tells the host, if the fault is Touchmove's own.
    pub fn log(&self) {
        if self.status().is_server_error() && self.status() != StatusCode::SERVICE_UNAVAILABLE {
            tracing::error!("{}", self.body(Language::of_environment()).error);
        }
    }

    /// The way in, which knows the visitor's language, passes every response through this.
    pub fn put_in_words(mut response: Response, language: Language) -> Response {
        let Some(failure) = response.extensions_mut().remove::<Self>() else { return response };
        failure.log();
        let advice = match failure.status() {
            StatusCode::UNAUTHORIZED => Some([(header::WWW_AUTHENTICATE, "Bearer")]),
            StatusCode::TOO_MANY_REQUESTS | StatusCode::SERVICE_UNAVAILABLE => Some([(header::RETRY_AFTER, "5")]),
            _ => None,
        };
        (failure.status(), advice, Json(failure.body(language))).into_response()
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        (self.status(), Extension(self)).into_response()
    }
}

impl From<Unreplayable> for Failure {
    fn from(fault: Unreplayable) -> Self {
        Self::broken(fault.message())
    }
}

impl From<FieldFault> for Failure {
    fn from(FieldFault { field, message }: FieldFault) -> Self {
        Self::Plain { status: StatusCode::BAD_REQUEST, message, field: Some(field) }
    }
}

impl From<Crashed> for Failure {
    fn from(Crashed(detail): Crashed) -> Self {
        Self::internal(detail)
    }
}
