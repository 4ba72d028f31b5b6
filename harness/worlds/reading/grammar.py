"""The small classes of English words that give a task its shape."""

from harness.planning.lexicon.tools import word_set

DETERMINERS = word_set("a an the this that its their his her our your my own s any some")
PRONOUNS = word_set("it him her")
PLURAL_PRONOUNS = word_set("them both those these each")
EVERY = word_set("all each every both everything everyone")
OTHER = word_set("other remaining rest")
NUMBERS = {"both": 2, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
EXCEPT = word_set("except excluding besides apart")
COPULAS = word_set("is are was were be been has have had will would should must can could may")

# What part a phrase plays, by its first preposition. A verb's own object has the role "".
ROLES = {
    preposition: role
    for role, prepositions in {
        "to": "to into onto on upon over toward towards atop as against",
        "from": "from off out",
        "at": "at in inside within across",
        "with": "with using via through by",
        "of": "of for about regarding",
        "under": "under below beneath underneath behind",
    }.items()
    for preposition in prepositions.split()
}
PARTICLES = word_set("up down back out off on in over away through to from into")
OPPOSITE_PARTICLES = tuple(map(word_set, ("on off", "in out", "up down", "back out")))

# Words that say nothing about which action is meant.
FILLERS = word_set(
    """first second third then next now finally lastly last afterwards afterward later also too
    again please just only still already immediately right straight away once more well together
    fully full whole entire fresh proper final formal quick complete current existing same
    corresponding respective related associated required necessary usual available appropriate
    one two three four five six time turn top you we i us ll let step task process procedure
    so far here yet all both each every them it him there those these itself good way result
    output item thing single piece everything likewise"""
).union(DETERMINERS, PARTICLES, ROLES)
LEAD_INS = frozenset(
    tuple(phrase.split("_"))
    for phrase in word_set(
        """go_ahead_and proceed_to proceed_with move_on_to make_sure_to make_sure_you be_sure_to
        try_to remember_to do_not_forget_to never_forget_to need_to have_to start_by begin_by
        finish_by end_by start_with begin_with finish_with wrap_up_by follow_up_by finish_up_by
        from_there at_the_end in_the_meantime at_the_same_time as_well_as followed_by last_of_all
        first_of_all to_start to_begin to_finish go_and first second third then next now finally
        lastly last afterwards afterward later also please just only meanwhile you we i ll will
        should must can let_s let_us and but plus"""
    )
)

# Words that open a clause which explains, and does nothing.
ASIDES = word_set(
    """since because so while whilst which who whose where until till when whenever once before
    prior ahead without instead rather although though given e eg ie note whereas"""
)
CONDITIONS = word_set("if unless provided assuming otherwise else")
TROUBLE = word_set(
    "fail fails failed failure error errors wrong problem problems issue issues breaks"
)
SUCCESS = word_set(
    """pass passes passed succeed succeeds succeeded successful good fine ok healthy confirmed
    verified"""
)
DOUBTS = word_set("maybe perhaps possibly optionally optional might either or needed applicable ?")
NEGATIONS = word_set("not never no nor neither nothing none")
PRETENCES = word_set(
    """pretend pretending simulate simulated simulating simulation rehearse rehearsal dry mock fake
    imagine imaginary hypothetically hypothetical theory theoretically supposedly assume suppose
    paper mentally skipped omitted"""
)
EARLIER = word_set("after having following first beforehand")
ONE_AT_A_TIME = (("at", "a", "time"), ("in", "turn"), ("by", "one"), ("for", "each"))

# Words of one sort that exclude each other, so that one is never a way of saying another.
CONTRASTS = tuple(
    map(
        word_set,
        (
            "old new",
            "full partial half",
            "staging production scratch test development sandbox",
            "primary replica standby secondary",
            "read write admin",
            "public private",
            "outbound return",
            "source target",
        ),
    )
)
IRREGULAR = {
    form: forms.split()[0]
    for forms in (
        *("send sent", "build built", "pay paid", "meet met", "fly flew flown flies"),
        *("make made", "take took taken", "give gave given", "bring brought", "buy bought"),
        *("hold held", "run ran", "write wrote written", "get got", "do did done does"),
        *("freeze froze frozen", "drive drove driven", "tell told", "sell sold", "go went gone"),
        *("withdraw withdrawn", "hide hidden", "choose chosen", "tear torn", "spend spent"),
        *("child children", "person people"),
    )
    for form in forms.split()
}
