"""How a failure looks from outside, whatever its cause."""

from enum import StrEnum


class Symptom(StrEnum):
    EMPTY = "empty_response"
    CONNECTION = "connection_error"
    STACK_TRACE = "stack_trace"
    BAD_OBJECT = "badly_serialised_object"
    CUT_OFF_JSON = "cut_off_json"
    HTML_PAGE = "html_error_page"
    STALLED = "stalled_stream"
    TIMEOUT = "timeout"
    CREDENTIALS = "refused_credentials"
    WRONG_SHAPE = "wrong_shape"
    TOO_LARGE = "oversized_reply"
    SERVER_ERROR = "server_error"

    RATE_LIMITED = "rate_limited"
    REFUSED_REQUEST = "refused_request"
    OWN_TROUBLE = "trouble_on_our_side"
    BAD_ITEM = "bad_item"
    BAD_TEXT = "bad_model_text"
    LOOP = "loop"
    LIMIT = "limit_reached"
    UNREACHABLE = "unreachable"
    NO_RESULTS = "canary_found_nothing"
    FEED = "feed_refresh_failed"

    @property
    def label(self) -> str:
        return self.replace("_", " ").replace("json", "JSON").replace("html", "HTML")


# These can come from a visitor's words, our traffic or our machines, so they never open a breaker.
NOT_THE_TOOLS_FAULT = frozenset(
    {Symptom.RATE_LIMITED, Symptom.REFUSED_REQUEST, Symptom.OWN_TROUBLE}
)
TRANSIENT = frozenset({Symptom.CONNECTION, Symptom.SERVER_ERROR, Symptom.OWN_TROUBLE})


class ToolFailure(Exception):
    """A call that gave no usable answer. `detail` is for staff alone."""

    def __init__(self, symptom: Symptom, detail: str = "") -> None:
        super().__init__(f"{symptom}: {detail}")
        self.symptom = symptom
        self.detail = detail

    @property
    def counts(self) -> bool:
        return self.symptom not in NOT_THE_TOOLS_FAULT

    @property
    def transient(self) -> bool:
        return self.symptom in TRANSIENT
