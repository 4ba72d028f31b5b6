import pytest

from harness.planning.jargon import is_jargon
from harness.planning.settings import Settings

CALLS = r"""shell
`shell` / `pwn_eval`
pwn_eval ×1
shell ×2 (search), memory_recall x3
shell - rg foo
shell: list the open ports
memory_recall: ports
Bash(git status)
Bash(git log --oneline | head
grep -rn TODO src/
2. **shell**
Read src/app.py
Read: Makefile
`Grep` class Parser
Grep: the quick fox
Edit - lib/cart.rb
WebSearch: weather in the Alps
mcp__tracker__create_issue
lookup_order(id=7)
get_weather city="Oslo"
{"name": "book_flight", "arguments": {}}
<fetch_page url="a.html"/>
Action: lookup[tallest tree]
Tool: shell
docker compose up
kubectl rollout restart deployment api
sudo apt install nginx
go test ./...
make clean
which python3
top
cat /etc/hosts
kill 4242
echo done
find . — name core — print
./configure
LANG=C sort names
$ frobnicate
for f in *.log; do gzip "$f"; done
frobctl apply --force prod
git commit -m "Fix the bug in the parser"
Get-ChildItem -Recurse
SELECT id FROM users WHERE age > 3
GET /v1/orders
```bash ls -la```""".splitlines()

ENGLISH = """Memory use stays flat under load
Read the design notes
Find the failing test
Add retries to upload.py
Memory: keep it under the limit
Task: Find the cause
Edit — tighten the opening paragraph
Shell out to the vendor's tool only when needed
Write unit tests
Agent handover notes
Metrics dashboard cleanup
Make --quiet the default
add --verbose flag
find all the files larger than 1 GB in /var
find large files
sort invoices by date
wait 5 minutes
test
git history shows who changed it
python scripts are too slow
grep the logs for timeouts
parse() returns nothing on empty input
File(s) to review are listed below
memory_limit is raised for the workers
Select a venue from the shortlist
UPDATE THE NOTICE ON THE DOOR
Run the tests
Run pytest
Remove NOTES.md
Write CHANGELOG.md
Compare prices under $50
Überprüfe die Rechnung
检查磁盘空间""".splitlines()


@pytest.mark.parametrize("line", CALLS)
def test_a_call_or_a_command_is_jargon(line):
    assert is_jargon(line)


@pytest.mark.parametrize("line", [*ENGLISH, "", "  ", "``"])
def test_english_that_mentions_a_tool_is_not_jargon(line):
    assert not is_jargon(line)


@pytest.mark.parametrize(
    ("line", "jargon"),
    [
        ("Run `du -sh /var/*`", True),
        ("Run the command 'df -h'.", True),
        ("Run `frob all` and then `git status`", True),
        ("Execute ls -la", True),
        ("Use the grep tool", True),
        ("Call memory_recall", True),
        ("Run `pytest -x` to confirm the fix", False),
        ("Use grep to find the callers", False),
        ("Run `make` and fix what breaks", False),
        ("Call the supplier", False),
    ],
)
def test_a_sentence_around_a_call_is_jargon_unless_it_names_an_outcome(line, jargon):
    assert is_jargon(line) is jargon


@pytest.mark.parametrize(
    "root",
    "shell pwn_eval memory sessions mistakes learning extro skill agent swarm cron reward "  # noqa: SIM905
    "curriculum metrics".split(),
)
def test_a_root_covers_its_family(root):
    assert is_jargon(root)
    assert is_jargon(f"{root}_anything: some words")
    assert not is_jargon(f"{root}ish")


def test_a_script_is_jargon_whatever_its_message_says():
    assert is_jargon("git commit -F - <<EOF\nThis is the fix for the bug in the parser\nEOF")


def test_the_vocabulary_can_be_extended_or_replaced():
    extended, replaced = Settings(extra_tools=("Ledger",)), Settings(tools=("ledger",))
    assert not is_jargon("ledger_post: rent")
    assert is_jargon("ledger_post: rent", extended)
    assert is_jargon("ledger_post: rent", replaced)
    assert is_jargon("memory_recall: ports", extended)
    assert not is_jargon("memory_recall: ports", replaced)
    assert is_jargon("grep -rn TODO src/", Settings(tools=()))


@pytest.mark.parametrize("line", ["Enable-PSRemoting", "Export-Csv out.csv", "gpupdate /force"])
def test_windows_commands_are_jargon(line):
    assert is_jargon(line)


@pytest.mark.parametrize("line", ["Double-Check the totals", "Re-Run the import", "check /health"])
def test_english_that_looks_like_them_is_not(line):
    assert not is_jargon(line)
