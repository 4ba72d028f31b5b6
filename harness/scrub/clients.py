"""Passwords that well-known clients take by a short flag or by position, with no name given."""

from __future__ import annotations

import re
from collections.abc import Iterator

from harness.scrub.names import Sensitivity, Span, is_placeholder, is_secret

_LINE = r"(?:[^\n|;&]|(?<=\\)\n){0,300}?"
_BREAK = r"""(?: {1,9}|\\?["'], ?(?=\\?["']))"""  # in a shell, or in a list of arguments
_WORD = r"""(?:\\?"([^\n"]{1,200}?)\\?"|'([^\n']{1,200})'|(?!-)([^\s"'`]{1,200}+))"""
_TAIL = r"""([^\s"']{1,200}+)"""
_USER = r"""["']?[^\s:%,"']{0,100}+"""
_STRING = r"""\\?["']([^\n"']{1,200}?)\\?["']"""
_ARGUMENT = r"[^\n,()]{1,120}+, ?"


def _flag(letter: str) -> str:
    return rf"""{_LINE}[ "']-{letter}(?:{_BREAK}|=){_WORD}"""


def _glued(letter: str) -> str:
    return rf"""{_LINE}[ "']-{letter}(?!["'][,\]]){_WORD}"""


# The programs and functions, and what follows one of them up to the password, which is the group.
_CLIENTS = {
    "mysql mysqldump mysqladmin mysqlimport mysqlsh mysqlcheck mysqlshow mysqlbinlog": _glued("p"),
    "mysqlpump mysqlslap mariadb 7z 7za rar unrar": _glued("p"),
    "sshpass": rf"""["',]{{0,2}} ["']?-p(?:{_BREAK})?{_WORD}""",
    "mongo mongosh mongodump mongorestore mongoexport mongoimport cqlsh": _flag("p"),
    "cypher-shell twine login unlock-keychain useradd usermod": _flag("p"),
    "sqlcmd bcp isql osql ipmitool mosquitto_pub mosquitto_sub zip unzip": _flag("P"),
    "redis-cli valkey-cli": rf"""{_LINE}[ "'](?:-a|AUTH|auth){_BREAK}{_WORD}""",
    "ldapsearch ldapadd ldapmodify ldapdelete ldapwhoami ldappasswd": _flag("w"),
    "openssl": rf"{_LINE} (?:-k {_WORD}|[\"']?pass:{_TAIL})",
    "ssh-keygen": _flag("[NP]"),
    "curl http https lftp smbclient rpcclient": (
        rf"""{_LINE}[ "'](?:-[a-zA-Z]{{0,4}}[uUa]|--user|--proxy-user|--auth)(?:{_BREAK}|=)?"""
        rf"{_USER}[:%,](?!//){_TAIL}"
    ),
    "sqlplus expdp impdp": r" (?:-\w )?\w{1,60}/([^\s@]{1,200}+)",
    "htpasswd mosquitto_passwd": (
        rf" -\w{{0,4}}b\w{{0,4}}(?: [^\s|;&>]{{1,200}}){{1,3}} (?![|;&>]){_WORD}"
    ),
    "xfreerdp": rf"{_LINE} /p:{_WORD}",
    "vault": rf" login (?![\w-]{{1,40}}=){_WORD}",
    "plink pscp": _flag("pw"),
    "cargo": rf" login {_WORD}",
    "net": rf" (?:use {_LINE}/user:|user )\S{{1,100}} (?![/*]){_WORD}",
    "mc": rf" alias set(?: \S{{1,200}}){{3}} {_WORD}",
    "acl": rf" (?i:setuser) {_LINE} >{_TAIL}",
    "chpasswd": rf" <<< ?{_USER}:{_TAIL}",
    "add_user change_password wpa_passphrase": rf" \S{{1,60}} {_WORD}",
    "mysqladmin": rf"{_LINE} password {_WORD}",
    "identified": rf"(?i: (?:with \w{{1,40}} )?by (?:password )?){_STRING}",
    "create alter": r"(?i: user \S{1,100} identified by )([^\s\"';]{1,200}+)(?=;|\s[A-Z]{4}|$)",
    "echo printf": (
        rf"""(?: -n| ["']%s(?:\\n)?["'])? {_WORD} ?\|"""
        rf"{_LINE}(?:sudo -S|-stdin|chpasswd|kinit)"
    ),
    "convertto-securestring": rf" (?:-String )?{_STRING}",
    "getconnection mysqli mysqli_connect pdo ftp ftp_tls": rf"\((?:{_ARGUMENT}){{2}}{_STRING}",
}
_PATTERNS: dict[str, list[str]] = {}  # compiled when a client is first met
for _names, _pattern in _CLIENTS.items():
    for _name in _names.split():
        _PATTERNS.setdefault(_name, []).append(_pattern)
_FIRST_WORDS = {escape + name.partition("-")[0] for name in _PATTERNS for escape in ("", "n")}
_TO_SPACES = {code: " " for code in range(128) if not re.match(r"[\w:]", chr(code))}
_CLIENT = re.compile(rf"(?:\b|(?<=\\n))({'|'.join(_PATTERNS)})\b(?![:/_])", re.ASCII)
# In any other command, a -p right after the user is a password if it looks like one.
_AFTER_USER = re.compile(rf" (?:-[uU]|--user|--username) \S{{1,100}} -[pP] {_WORD}", re.ASCII)
_PAIRS = ("login", "auth", "credential")
_USER_AND_PASSWORD = re.compile(
    rf"(?i:{'|'.join(_PAIRS)})s?(?: ?= ?)?\({_ARGUMENT}{_STRING}\)", re.ASCII
)


def in_commands(text: str, lower: str) -> Iterator[Span]:
    for pair in _USER_AND_PASSWORD.finditer(text) if any(map(lower.__contains__, _PAIRS)) else ():
        if not is_placeholder(pair[1]):
            yield pair.span(1)
    for after in _AFTER_USER.finditer(text) if " -p " in lower else ():
        if is_secret(Sensitivity.MAYBE, after[group := after.lastindex or 0]):
            yield after.span(group)
    if _FIRST_WORDS.isdisjoint(lower.translate(_TO_SPACES).split()):  # much quicker than _CLIENT
        return
    for client in _CLIENT.finditer(lower):
        for pattern in _PATTERNS[client[1]]:
            found = re.compile(pattern, re.ASCII).match(text, client.end())
            if found and found.lastindex and not is_placeholder(found[found.lastindex]):
                yield found.span(found.lastindex)
