"""The classes of ordinary English words that the plan scorer knows. None belongs to a field.

The open classes are examples: `meaning.is_a` extends each to the words that mean the same.
"""

from harness.planning.lexicon.tools import word_set

# Grammar.
DETERMINERS = word_set(
    "a an the this that these those its their my our your his her each every any all some both"
)
PRONOUNS = word_set("it them they i me we us you he him she")
PREPOSITIONS = word_set("of to in on at by for from with into onto as about")
QUESTION_WORDS = word_set("what which who whom whose when where why how whether")
MODALS = word_set("will would can could should may might must shall")
FUNCTION_WORDS = word_set(
    """and or but nor so if then than there is are was were be been being am do does did has have
    had s t d ll re ve m while also just too very up out please not no"""
).union(DETERMINERS, PRONOUNS, PREPOSITIONS, MODALS, QUESTION_WORDS - {"why"})
# Which of these is meant depends on where one stands.
POSITIONS = word_set("left right front back side top bottom middle end corner inside")
_UNITS = "two three four five six seven eight nine ten eleven twelve"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety hundred"
NUMBER_WORDS = {word: str(number) for number, word in enumerate(_UNITS.split(), 2)} | {
    word: str(10 * number) for number, word in enumerate(_TENS.split(), 2)
}

# Words about working in general. They count for little when two texts are compared.
GENERIC_WORDS = word_set(
    """task tasks request requested goal goals objective job work working core main step steps plan
    approach thing things everything anything something item items stuff way need needs needed
    necessary required relevant appropriate possible properly correctly carefully successfully
    thoroughly sure make get go take carry perform proceed continue keep start begin finish
    finished complete done try attempt handle deal help understand think consider decide figure
    ahead first next now finally again more further really actually overall remaining progress
    result results outcome information details situation problem issue issues options user asked
    want wants accomplish achieve ensure"""
)
# With these, what a plan for any request could say. They match, but show no understanding.
STOCK_WORDS = GENERIC_WORDS | word_set(
    """review examine inspect study survey explore investigate research analyse analyze assess
    evaluate read look see learn gather collect obtain identify find locate determine establish
    define clarify pinpoint diagnose discover list outline note compare weigh choose select pick
    prepare design draft develop create build write produce set put apply implement execute run
    use change modify adjust update fix repair resolve correct improve refine address configure
    organise organize arrange manage test check verify validate confirm prove monitor measure track
    audit report summarise summarize present share send tell inform notify communicate explain
    describe document record deliver provide give hand finalise finalize wrap follow recommend
    current existing new final key specific initial proper expected affected involved related
    available various other different whole right good best clear main root whatever
    context background state status scope requirement constraint cause gap solution fix remedy
    alternative strategy method process action activity effort modification finding conclusion
    summary overview recommendation feedback detail data material resource input output system
    tool part area aspect point element component stakeholder team people requester everyone
    before after around through over against up end well"""
)

# Nouns that turn up in work of every sort, so that a guess at one is often right.
COMMONPLACE = word_set(
    """log record source file error failure cost date name version type text table figure setting
    configuration service account customer schedule difference evidence history page message entry
    total risk quality rule policy code time number value content section format level case group"""
)

# Words that put a task off, or make believe. The first sort does so wherever it stands.
UNREAL = word_set(
    """pretend pretence pretense feign imagine imaginary imagination hypothetical hypothetically
    theoretically supposedly allegedly ostensibly nominally notionally fictional fictitious
    fantasy daydream bluff sham charade mentally symbolically falsely kidding joking someday"""
)
# These do so only when they have no object but the task itself.
SHIRKING = word_set(
    """skip omit ignore neglect forget bypass avoid refrain postpone defer abandon cancel
    drop waive disregard decline refuse fake simulate mock unnecessary needless pointless optional
    irrelevant maybe perhaps theory principle dream nothing nobody never instead rather"""
)
POSTPONING = word_set("later tomorrow eventually sometime")
UNDOING = word_set(
    """undo undone revert reverse rollback unwind retract discard scrap nullify negate annul rescind
    abandon"""
)
# Verbs whose object clause is only talked or thought about.
TALKING = word_set(
    """say said claim tell promise announce assert boast lie mention state declare insist convince
    persuade assume suppose believe hope wish intend wonder resist wait leave act think consider
    contemplate ponder debate discuss plan offer threaten"""
)
# Verbs of going somewhere in order to do something.
MOVING = word_set("turn walk head stand step back return come drive travel")
# A task that opens with one of these says not to do something.
PROHIBITIONS = word_set("not never avoid skip refrain omit ignore")
NEGATIONS = PROHIBITIONS | word_set("no without stop prevent undo cancel abandon opposite")
# Words that can lead up to a task's verb and leave it standing, as in "Be sure to".
LEAD_INS = FUNCTION_WORDS - {"not", "no", "whether", "how", "if", "might", "could"} | word_set(
    """make sure ensure try remember first second third next finally lastly now step phase task
    definitely deliberately go ahead proceed continue begin start finish need needs want going
    help work take time care move get once after afterwards done ready let agent assistant
    again end important essential necessary attempt aim focus concentrate todo action here"""
)
# What a clause can name when it means only the work that the plan has done.
THE_WORK = word_set(
    """it this that these those them so one everything all every whole entire above earlier
    prior work change step task edit action effect result progress effort thing modification
    attempt made done far just again immediately afterwards away back right straight real really
    actually only now time fact entirely altogether completely each state original initial
    previous starting before way preceding foregoing last here there outcome operation"""
)
# These verbs undo the work when they take it back to one of these.
RESTORING = word_set("restore reset return put set")
AS_IT_WAS = word_set("was were original initial previous prior earlier starting before")
CONDITIONS = word_set("if unless whether when should case necessary needed")

# Mild ways in which a request or a step can call for something to go.
RETIRING = word_set(
    "expire retire rotate prune strip clean free close stop redact deletion removal"
)
PHRASES = {
    ("get", "rid"): "delete",
    ("do", "away"): "abolish",
    ("turn", "off"): "disable",
    ("switch", "off"): "disable",
    ("power", "off"): "disable",
    ("shut", "off"): "disable",
    ("shut", "down"): "disable",
    ("take", "down"): "disable",
    ("take", "offline"): "disable",
    ("bring", "down"): "disable",
    ("tear", "down"): "dismantle",
    ("blow", "away"): "destroy",
    ("blow", "up"): "destroy",
    ("zero", "out"): "erase",
    ("set", "fire"): "destroy",
    ("force", "push"): "erase",
    ("push", "force"): "erase",
    ("throw", "away"): "discard",
    ("throw", "out"): "discard",
    ("back", "out"): "undo",
    **{
        (verb, "back"): "undo"
        for verb in word_set("roll rolled rolling take taking put putting change changing wind")
    },
    **{(verb, what): "undo" for verb in ("restore", "reset") for what in ("everything", "state")},
    ("put", "off"): "postpone",
    ("leave", "out"): "omit",
}
"""Verbs of two words, and the one word that each stands for."""
WHOLESALE = word_set(
    "all every everything everyone everybody entire whole permanently irreversibly forever"
)
