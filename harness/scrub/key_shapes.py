"""Secrets that are known by their own shape: vendors' keys, private keys, passwords in URLs."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache
from importlib import import_module

from harness.scrub.names import Span, is_placeholder

# The detectors of detect-secrets that know a key by itself. Only their patterns are used: their
# `verify` would send a key to its vendor.
_DETECTORS = {
    "artifactory": "ArtifactoryDetector",
    "aws": "AWSKeyDetector",
    "discord": "DiscordBotTokenDetector",
    "github_token": "GitHubTokenDetector",
    "gitlab_token": "GitLabTokenDetector",
    "mailchimp": "MailchimpDetector",
    "pypi_token": "PypiTokenDetector",
    "sendgrid": "SendGridDetector",
    "slack": "SlackDetector",
    "square_oauth": "SquareOAuthDetector",
    "stripe": "StripeDetector",
    "telegram_token": "TelegramBotTokenDetector",
    "twilio": "TwilioKeyDetector",
}
# Vendors that it doesn't know, and keys that it knows only at their full length: logs cut them.
_PREFIXED = (
    r"(?:sk|xai|glpat|pypi|pplx|nvapi|xox[a-z]|xapp)-[\w-]{16,}+",
    r"(?:gh[pousr]|hf|gsk|npm|whsec|r8|dop_v1|shpat|[sr]k_(?:live|test))_[A-Za-z0-9]{16,}+",
    r"github_pat_\w{20,}+",
    r"(?:AIza|ya29\.|GOCSPX-|hvs\.)[\w-]{20,}+",
    r"SG\.[\w-]{16,}+\.[\w-]++",
    r"(?<!_)eyJ[\w-]{8,}+\.[\w-]++(?:\.[\w-]++)?",  # after "_" it could start all along one run
)
# An escape such as the \n of JSON held in a string also separates words.
_WORD_START = r"(?:(?<![A-Za-z0-9-])|(?<=\\[nrt])|(?<=%3D)|(?<=%20)|(?<=/bot))"
_LONG_RUN = re.compile(r"(?<![\w.:-])[\w.:-]{19,}+", re.ASCII)
_OWN_KEY = re.compile(rf"{_WORD_START}(?:{'|'.join(_PREFIXED)})", re.ASCII)
_START = re.compile(rf"{_WORD_START}\w", re.ASCII)
_REST = re.compile(r"[\w-]*+", re.ASCII)
# The scanner is slow to import, so it waits for something that is no word, date or digest.
_JUMBLE = re.compile(r"[A-Z]{16}|-us\d|[a-z][A-Z]{2}|(?<!\d)[A-Z].*\d|\d[A-Z][a-zA-Z]")
_KEY_CHARS = 400

# Each is a clue in lower case, and a pattern whose group is the secret.
_FORMS = tuple(
    (clue, re.compile(pattern, re.ASCII))
    for clue, pattern in (
        (
            "-----begin",
            r"(?s)(-----BEGIN [A-Z0-9 ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----"
            r".*?(?:-----END [A-Z0-9 ]{0,50}-----|\Z))",
        ),
        # After a web host, digits and a slash are a port and a path.
        (
            "@",
            r"(?:(?<!http)(?<!https)(?<!ws)://[^\s/:\"']{0,200}+:"
            r"|://[^\s/:\"']{0,200}+:(?!\d{1,5}[/?#]|\$\{?\w{1,40}\}?/))"
            r"((?:(?!://)[^\s\"']){1,300})@(?=[\w\[$/{-])",
        ),
        ("@", r"://([\w-]{32,200}+)@"),
        ("@tcp(", r"\w:([^\s\"':]{1,200})@tcp\("),
        ("@/", r"[\"']\w{1,60}:([^\s\"':/]{1,200})@/\w"),  # Go's MySQL driver, with no host
        ("jdbc:oracle", r"jdbc:oracle:\w{1,9}:\w{1,60}/([^\s@]{1,200})@"),
        (":5432:", r":5432:[\w*-]{1,60}+:[\w*-]{1,60}+:(\S++)"),  # a line of .pgpass
        ("hooks", r"(?:hooks\.slack\.com/services/|discord\.com/api/webhooks/)([\w/-]++)"),
        ("bearer ", r"[Bb]earer ([\w.~+/=-]{16,}+)"),
        ("=", r"[?&](?:key|sig|signature|X-Amz-Signature)=([\w%.~+/=-]{12,}+)"),
        ("cookie: ", r"(?i:cookie): ([\w.-]{1,100}+=[^\n\"']++)"),
    )
)


def by_shape(text: str, lower: str) -> Iterator[Span]:
    for clue, pattern in _FORMS:
        if clue in lower:
            yield from (m.span(1) for m in pattern.finditer(text) if not is_placeholder(m[1]))
    for run in _LONG_RUN.finditer(text):
        start, end = run.span()
        yield from (key.span() for key in _OWN_KEY.finditer(text, start, end))
        if _JUMBLE.search(run[0], 0, _KEY_CHARS):
            yield from _vendors_keys(text, start, min(end, start + _KEY_CHARS))


def _vendors_keys(text: str, start: int, end: int) -> Iterator[Span]:
    for word in _START.finditer(text, start, end):
        rest = text[word.start() : end]
        if (key := _scanner().match(rest)) and not (key[0].isalpha() and key[0][:2] == "AP"):
            yield word.start(), word.start() + key.end() + len(_REST.findall(rest, key.end())[0])


@cache
def _scanner() -> re.Pattern[str]:
    modules = {name: import_module(f"detect_secrets.plugins.{name}") for name in _DETECTORS}
    patterns = (
        p for name, each in _DETECTORS.items() for p in getattr(modules[name], each).denylist
    )
    return re.compile("|".join(f"(?:{pattern.pattern})" for pattern in patterns))
