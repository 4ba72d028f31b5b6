"""The sure rules: the intents that take a shortcut, and short answers to the assistant."""

from __future__ import annotations

import re
import unicodedata

from harness.planning.lexicon.tools import word_set
from harness.planning.routing.message import Message
from harness.planning.routing.recon import SWEEP_TOOLS

_HELLO = (
    r"\b(?:hi+|hey+a?|hel+o+|hiya|howdy|yo|greetings|aloha|sup|^(?:good )?(?:morning|afternoon"
    r"|evening)|how (?:are|have|is|was) (?:you|it|things|life|everything|your)|what is (?:up|new)"
    r"|are you (?:there|ok|well)|nice to (?:meet|see) you|hola|buen[oa]s|bonjour|salut|hallo|ciao"
    r"|ol[aá]|guten (?:tag|morgen)|привет|こんにちは|你好|안녕하세요)\b"
)
_SMALL_TALK = word_set("""
    a again all am and anyone are around assistant been bot buddy claude cold day days días doing
    evening everyone fine folks friend going good great happy having here hope hot how i i'm is it
    lovely mate monday morning afternoon friday nice outside raining snowing sunny team the there
    things this today tonight weather week weekend well with you you're your
""")
_THANKS = r"\b(?:thanks|cheers|appreciated?|(?:good|great|nice) (?:job|work)|merci|gracias|danke)\b"
_THANKS += r"|спасибо|谢谢你?|ありがとう(?:ございま(?:す|した))?"
_GOODBYE = (
    r"\b(?:(?:good)?bye|good ?night|see you(?: next \w+)?|take care|talk (?:soon|later|tomorrow)"
    r"|no thanks|that is (?:all|everything)(?: i need(?:ed)?)?)\b"
)
_BESIDE_THANKS = word_set("""
    a awesome brilliant cool excellent for good got great help is it later lot lovely makes much
    nice ok okay perfect sense so that the today tomorrow very was worked works your again
""")
_YES = word_set("y yes yeah yep yup sure approve approved confirm confirmed agreed")
_OKAY = word_set("k ok okay alright lgtm sgtm good fine great perfect please")
_BESIDE_A_YES = word_set("hey thanks looks sounds do it that would be go ahead for me")
_NO = word_set("n no nope nah not never wait stop hold")
_BESIDE_A_NO = word_set("do it that them yet on off please absolutely for now leave thanks mind")
_ALL_IS_WELL = (
    r"\b(?:green|fine|good|great|well|nice|lovely|happy|love|like|healthy|pass(?:ed|ing)?|won"
    r"|success\w+|resolved|fixed|merged|shipped|back up|meeting|holiday|i'll|i'm (?:on|out|off))\b"
)
_A_CATCH = r"\b(?:not|no|never|but|until|before|except|though|was|were|used|too|apart)\b"
_ANYTHING_ELSE = r"\b(?:(?:any|some)thing else|what else|(?:other|more|further|any) questions)"
_QUESTION = (
    r"(?m)[?？؟](?![\w=])|^\W*\[[^\W\dx]\]|\b(?:y/n|tell me|say the word|reply|confirm|choose"
    r"|your approval|a?waiting)\b"
)
_INVITATION = r"\b(?:let me know|pick|select|i can|i could|(?:if|once|when|whenever) you)\b"
_ENDING_CHARS = 600

_POLITE = r"^(?:(?:can|could|would|will) you |please |i (?:want|need|would like) (?:you )?to )*"
_REQUEST = (
    r"(?:(?:can|could) you|would you (?:mind|please)|do you think you (?:can|could)"
    r"|please) (?:please |also |just )*+(?!explain|tell|describe|clarify|define|elaborate|remind"
    r"|say|give|help|show|walk|teach|think|recommend|suggest|use|get|be\b|do not"
    r"|repeat|read\w* back)\w+ \w"
)
_HOWTO = (
    rf"{_POLITE}(?:(?:explain|(?:show|tell) me|do you know|any idea|know) )?"
    r"(?:how (?:do|can|could|would|should|does) (?:i|you|one)(?! (?:think|feel|know|like)\b)"
    r"|how to|how i|teach me|walk me through|what are the steps|(?:what|which) command"
    r"|what is the (?:\w+ ){0,2}(?:way|syntax|command|shortcut) (?:to|for)"
    r"|c[oó]mo (?:puedo|se)|comment (?:faire|puis-je)|wie kann (?:ich|man))\b"
)
_LIKE_A_HOWTO = r"\b(?:how to|how (?:do|can|would|should) (?:i|we)|way to|usage|examples? of)\b"
_THIS_MACHINE = (
    r"(?:what|which|how (?:many|much|big|full)|is|are|do i have)\b"
    r"(?!.*\b(?:should|would|could|best|better|think|mean|need|difference|safe)\b).*"
    r"\b(?:(?:my|this) (?:\w+ )?(?:machine|computer|laptop|server|box|disk|repo|folder|directory"
    r"|branch|commit|host ?name|ip|user ?name|gateway|kernel|shell|cpus?)|installed here)\b"
)
_SAID = (
    r"(?:say|said|saying|ask(?:ed)?|tell|told|write|wrote|typed?|mention(?:ed)?|respond|reply"
    r"|answer(?:ed)?|g[ai]ve (?:me|you)|(?:suggest|recommend)(?:ed)?)"
)
_RECALL = (
    rf"{_POLITE}(?=what|how|which|did|repeat|quote|say|remind|read|(?:show|tell) me)"
    r"(?!.*\b(?:why|mean|meant|correct|true|wrong|should|would|commit|_path)\b).*?"
    rf"\b(?:(?:did|were|was) (?:i|you) (?:just |last |first |\w+ly )?{_SAID}"
    rf"|(?:what|thing) (?:i|you) (?:just |last )?{_SAID}|what was (?:my|your) (?:answer|question)"
    r"|(?:my|your) (?:very )?(?:last|previous|first|second|earlier|original) "
    r"(?:message|question|prompt|request|answer|reply|response|words)"
    r"|say (?:that|it) again|repeat (?:that|yourself)(?=\W*$| please)"
    r"|what were we (?:just )?(?:talking|discussing))\b"
)

_SCAN = (
    rf"(?:{'|'.join(sorted(SWEEP_TOOLS))}|host discovery"
    r"|(?:ping|port|network|subnet|syn|arp|tcp|udp)[ -]?(?:sweep|scan))"
)
_NETWORK = (
    r"(?:_address|subnets?|v?lan|dmz|(?:ip|address) range|(?:the|this|my|our|local|home|office"
    r"|guest|own|internal|corporate|production|staging) (?:network|wi-?fi|lab)(?=\W*$| (?:and|now"
    r"|right|please|to|(?:for )?(?:\w+ )?(?:hosts|devices|machines|servers|printers|ports))\b))"
)
_RECON = (
    rf"{_POLITE}(?:let'?s |sudo )?(?:{_SCAN} (?!is\b|was\b|vs\b|or\b)\w"
    rf"|(?:run|use|do|perform|start|launch|kick off) (?:\S+ ){{0,2}}{_SCAN}"
    r"(?=\W*$| (?:of|on|against|across|over|to|for|with|and|_address|s\w|p\w?)\b)"
    rf"|(?:scan|sweep|probe|map|enumerate|fingerprint) (?:(?!logs?\b|_path)\S+ ){{0,5}}?{_NETWORK}"
    r"|(?:find|list|discover|identify|show|see|check|tell|ping|which|what|who|how many(?!.* a ))"
    r"\b.{0,40}\b(?:hosts?|devices|machines|computers|ips|addresses|ports|alive|is (?:on|up))\b"
    rf".{{0,40}}\b{_NETWORK}"
    r"|(?!(?:do not|never|stop|how|what|why|is|the)\b)(?:(?!not )\S+ ){0,4}?"
    rf"(?:{_SCAN}|scan|sweep|pinging every|live hosts) (?:(?!logs?\b)\S+ ){{0,3}}_address)"
)


def is_greeting(message: Message) -> bool:
    """A hello or a how-are-you, with nothing but small talk around it."""
    rest, hellos = re.subn(_HELLO, " ", message.text)
    return bool(hellos) and _SMALL_TALK.issuperset(rest.split())


def opens_with_hello(message: Message) -> bool:
    return bool(re.match(_HELLO, message.text))


def is_recall(message: Message) -> bool:
    """It ends by asking what was said, after at most an apology or the like."""
    lead_in = " ".join(message.clauses[:-1]).split()
    return len(lead_in) <= 5 and any(re.match(_RECALL, each) for each in message.clauses[-1:])


def requests_work(message: Message) -> bool:
    """A "can you" or a "please" that asks for more than an explanation."""
    return any(re.match(_REQUEST, clause) for clause in message.clauses)


def asks_about_this_machine(message: Message) -> bool:
    return any(re.match(_THIS_MACHINE, clause) for clause in message.clauses[-1:])


def asks_how(clause: str) -> bool:
    return bool(re.match(_HOWTO, clause))


def resembles_a_howto(message: Message) -> bool:
    return any(map(asks_how, message.clauses)) or bool(re.search(_LIKE_A_HOWTO, message.text))


def asks_for_recon(message: Message) -> bool:
    """It asks to probe a network of computers, and not one of contacts or railways."""
    return any(re.match(_RECON, clause) for clause in message.clauses)


def asks(said: str) -> bool:
    """Whether the assistant ended with a question or a menu. "Anything else?" is none."""
    return bool(re.search(_QUESTION, _ending(said)))


def offers(said: str) -> bool:
    """Whether it ended with a question, or with an invitation such as "let me know"."""
    return asks(said) or bool(re.search(_INVITATION, _ending(said)))


def agrees(message: Message, *, offered: bool) -> bool:
    """A yes, or a pick such as "2" or "b". An okay counts only as the answer to an offer."""
    words, yes = set(message.words), _YES | _OKAY if offered else _YES
    picks = re.fullmatch(r"\d+(?: \d+)*|[^\Wkn]", message.text)
    return bool(picks) or (bool(words & yes) and words <= _YES | _OKAY | _BESIDE_A_YES)


def declines(message: Message) -> bool:
    """A no or a "wait" that asks for nothing else."""
    words = set(message.words)
    return bool(words & _NO) and words <= _NO | _BESIDE_A_NO


def is_polite(message: Message) -> bool:
    """It thanks or takes leave, whatever else it holds."""
    return bool(re.search(f"{_GOODBYE}|{_THANKS}", message.text))


def says_goodbye(message: Message) -> bool:
    return bool(re.search(_GOODBYE, message.text))


def only_courtesy(message: Message) -> bool:
    """Nothing but thanks, praise or a goodbye."""
    rest, found = re.subn(f"{_GOODBYE}|{_THANKS}", " ", message.text)
    return bool(found) and _BESIDE_THANKS.issuperset(rest.split())


def says_all_is_well(message: Message) -> bool:
    """It has a word of good news or of the diary, and none that could turn that round."""
    return bool(re.search(_ALL_IS_WELL, message.text)) and not re.search(_A_CATCH, message.text)


def in_another_script(message: Message) -> bool:
    """Whether it has more than a hello or thanks in a script that the classifier can't read."""
    rest = re.sub(f"{_HELLO}|{_THANKS}", " ", message.text)
    return any(c.isalpha() and "LATIN" not in unicodedata.name(c, "") for c in set(rest))


def _ending(said: str) -> str:
    sentences = re.split(r"(?<=[.!?\n])\s", said[-_ENDING_CHARS:].lower())
    return "\n".join(each for each in sentences if not re.search(_ANYTHING_ELSE, each))
