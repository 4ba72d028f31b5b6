"""What programs do, and which of them only run another. Names are in lower case."""

from __future__ import annotations

from enum import StrEnum

from harness.planning.lexicon.tools import word_set


class Purpose(StrEnum):
    """What a command is for."""

    NOTHING = "nothing"
    SEARCH = "search"
    READ = "read"
    EDIT = "edit"
    TEST = "test"
    LINT = "lint"
    BUILD = "build"
    VCS = "vcs"
    CHECKOUT = "checkout"
    """Version control that may rewrite the working tree."""
    FETCH = "fetch"
    SCRIPT = "script"
    UNKNOWN = "unknown"


CHECKS = (Purpose.TEST, Purpose.LINT, Purpose.BUILD)


def _by_name(**groups: str) -> dict[str, Purpose]:
    return {name: Purpose(key) for key, names in groups.items() for name in names.split()}


PROGRAMS = _by_name(
    nothing="cd pushd popd export unset set source . echo printf sleep true false : test [ [[ "
    "for done fi } case esac exit wait read declare local",
    search="rg grep egrep fgrep ag ack find fd ls tree locate which whereis type",
    read="cat head tail less more bat nl sed awk jq yq wc stat file diff cmp cut sort uniq tr xxd "
    "od du df ps pgrep lsof free uptime journalctl dmesg man pwd date whoami uname hostname "
    "printenv basename dirname realpath readlink column seq sha256sum md5sum coverage "
    "gofmt goimports",
    edit="tee patch apply_patch cp mv rm mkdir rmdir touch chmod chown ln truncate black isort "
    "prettier rustfmt ruff+format biome+format",
    test="pytest py.test unittest tox nox rspec jest vitest mocha ava phpunit pest ctest bats "
    "gotestsum playwright+test cypress+run",
    lint="ruff+check mypy pyright ty+check flake8 pylint eslint oxlint biome+check biome+lint "
    "biome+ci rubocop phpstan golangci-lint+run staticcheck shellcheck actionlint yamllint tsc "
    "markdownlint markdownlint-cli2 stylelint "
    "vue-tsc pre-commit+run py_compile compileall",
    build="gcc g++ cc clang clang++ javac rustc xcodebuild msbuild webpack sphinx-build",
    vcs="gh glab git+status git+diff git+log git+show git+add git+commit git+push git+fetch "
    "git+branch git+tag git+remote git+blame git+grep git+config git+reflog git+describe "
    "git+rev-parse git+rev-list git+ls-files git+ls-tree git+merge-base git+check-ignore "
    "git+stash+list git+stash+show git+worktree+list",
    checkout="git hg svn jj gh+pr+checkout",
    fetch="curl wget http https scp rsync",
    script="python ruby node perl php rscript tsx ts-node irb psql mysql sqlite3 duckdb",
    unknown="npm+ci",
)
"""A program, with any subcommands after a "+". The longest match decides."""

SUBCOMMANDS = _by_name(read="get describe logs status show inspect top", search="list ls search")
"""The first argument of a program that is not listed."""

FLAGS = {
    "--fix": Purpose.EDIT,
    "--write": Purpose.EDIT,
    "--autocorrect": Purpose.EDIT,
    **_by_name(read="--version --help --collect-only --co --dry-run --list --listTests --no-run"),
}
"""Flags that change what any program does."""
IN_PLACE = {
    **dict.fromkeys(("sed", "perl", "ruby", "awk", "yq"), r"-[a-zA-Z0]{0,3}i|--in-?place"),
    **dict.fromkeys(("gofmt", "goimports"), "-w"),
    **dict.fromkeys(("rubocop", "sort"), "-[aAo]$"),
}
"""The pattern of the flag with which a program rewrites its files."""

TASK_WORDS = _by_name(
    unknown="install setup clean generate gen create update seed list watch serve server dev start",
    edit="fix fmt format",
    test="test tests unittest spec nextest e2e verify ci",
    lint="lint check checks vet clippy typecheck types validate analyze quality",
    build="build compile package all",
)
"""Words in the name of a script or of a runner's task. The one that comes first here decides."""

BUILDERS = word_set("make ninja rake just task mvn mvnw gradle gradlew sbt")
"""Runners that take several tasks, and build when they are given none."""
SCRIPT_RUNNERS = word_set("npm pnpm yarn bun mise turbo nx hatch composer deno")
"""Runners whose task may follow `run` or `task`."""
RUNNERS = (
    BUILDERS
    | SCRIPT_RUNNERS
    | word_set("go cargo dotnet mix swift zig flutter dart bazel meson next vite ng rails docker")
    | word_set("terraform helm mkdocs nix stack cabal uv poetry manage.py artisan")
)
"""Programs whose first argument is a task."""
TAKES_A_VALUE = word_set("-C -c -f -w -F --filter --prefix --cwd --dir --workspace workspace")
"""Options of a runner, or of git, that stand with their value before the task."""

SHELLS = word_set("sh bash zsh dash ksh ash fish su runuser pwsh powershell cmd")
KEYWORDS = word_set("! { if then elif else while until do")

_UV = "--with --extra --group --package --python -p --project --directory --env-file --from"
_CONTAINER = "-e --env -u --user -w --workdir -v --volume -p --name --network --env-file"
WRAPPERS = {
    "sudo": "-u -g -h -p -C -D -R -T -U --user --group",
    "doas": "-u -C",
    "pkexec": "--user",
    "env": "-u -C --unset --chdir",
    "timeout": "-s -k --signal --kill-after",
    "xargs": "-a -d -E -I -L -n -P -s",
    "parallel": "-j -a -S --jobs",
    "exec": "-a",
    "time": "-f -o",
    "strace": "-e -o",
    "stdbuf": "-i -o -e",
    "proxychains": "-f",
    "proxychains4": "-f",
    "watch": "-n --interval",
    "ssh": "-b -c -D -E -e -F -i -J -L -l -m -o -p -R -W",
    "npx": "-p --package",
    "uvx": _UV,
    "uv+run": _UV,
    "coverage+run": "--source --rcfile",
    "kubectl+exec": "-n -c --namespace --container",
    **dict.fromkeys(("conda+run", "mamba+run", "micromamba+run", "pixi+run"), "-n -p -e --name"),
    **dict.fromkeys(("docker+exec", "docker+run", "podman+exec", "podman+run"), _CONTAINER),
    **dict.fromkeys(("docker+compose+exec", "docker+compose+run"), _CONTAINER),
    **dict.fromkeys(("docker-compose+exec", "docker-compose+run"), _CONTAINER),
    **dict.fromkeys(
        word_set(
            "nice ionice nohup setsid command busybox torsocks unbuffer eval chroot flock wsl bunx "
            "xvfb-run cross-env poetry+run pipenv+run pdm+run pipx+run rye+run bundle+exec "
            "npm+exec pnpm+exec pnpm+dlx yarn+exec yarn+dlx mise+exec mise+x nix+develop"
        ),
        "",
    ),
}
"""Programs that run another, each with its options that take a value."""
TAKES_A_PLACE = word_set("ssh chroot flock docker docker-compose podman kubectl")
"""Wrappers whose first argument is a host, a folder or a container."""
TAKES_A_LINE = word_set("ssh eval watch parallel env")
"""Wrappers that may be given a whole command line as one argument."""
