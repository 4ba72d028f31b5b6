import pytest

from harness.scrub import scrub, secrets_in

BODY = "Zq7" * 12  # joined to its prefix here, so that secret scanners pass over this file
PREFIXES = ["sk-", "sk-ant-api03-", "ghp_", "github_pat_", "xoxb-", "AIza", "hf_", "sk_live_"]


@pytest.mark.parametrize("prefix", PREFIXES)
@pytest.mark.parametrize("before", ["", "use ", "line\\n", "(", "密钥"])
def test_keys(prefix, before):
    assert scrub(f"{before}{prefix}{BODY} now") == f"{before}[secret] now"


@pytest.mark.parametrize(
    ("text", "clean"),
    [
        ("AKIA" + "A1" * 8, "[secret]"),
        (f"eyJ{BODY}.{BODY}.{BODY}", "[secret]"),
        ("export DB_PASSWORD=hunter2 && go", "export DB_PASSWORD=[secret] && go"),
        ('{"apiKey": "two words", "n": 1}', '{"apiKey": "[secret]", "n": 1}'),
        (r"{\"token\": \"abc\", \"n\": 1}", r"{\"token\": \"[secret]\", \"n\": 1}"),
        ("Authorization: Basic dXNlcjpwdw==", "Authorization: Basic [secret]"),
        ("login --password hunter2 -v", "login --password [secret] -v"),
        ("curl -s -u admin:hunter2 host", "curl -s -u admin:[secret] host"),
        ("postgres://app:p@ss@db.internal/x", "postgres://app:[secret]@db.internal/x"),
        ("a -----BEGIN RSA PRIVATE KEY-----\nMII\ncut short", "a [secret]"),
        ("password: correct horse battery staple\nport: 1", "password: [secret]\nport: 1"),
        ("Driver=x;PWD={a;b=c};UID=app", "Driver=x;PWD=[secret];UID=app"),
        ("Ask zoë.b+x@mail.co.uk.", "Ask user@example.com."),
        ("/home/zoe/app and /Users/zoe", "/home/user/app and /Users/user"),
        (r"C:\Users\Zoe B\app", r"C:\Users\user\app"),
        (r"C:\\Users\\zoe\\app", r"C:\\Users\\user\\app"),
        ("projects/-Users-zoe-app/x", "projects/-Users-user-app/x"),
    ],
)
def test_replacements(text, clean):
    assert scrub(text) == clean
    assert scrub(clean) == clean


@pytest.mark.parametrize(
    "text",
    [
        "disk-usage-report-for-the-whole-cluster",
        "git@github.com:org/repo.git react@18.2.0 logo@2x.png",
        "max_tokens=100, token = read_token(), password: str, if token == other",
        "API_KEY=$API_KEY",
        "commit " + "9f2c" * 10,
        "http://localhost:8000/@vite/client",
        "src/home/index.ts",
        "self.password = password\nconnect(password=db_password, token=args.token)",
        'password = input("Password: ") or os.environ["DB_PASSWORD"]',
        "PASSWORD_MIN_LENGTH = 12, token_type: bearer, PASSWORD_FILE=/run/secrets/db",
        "PWD=/srv/app\nOLDPWD=/srv",
        "password: ${{ secrets.DB_PASSWORD }}",
        "password: The user's password.",
        'fields = ["password", "email"]',
        "Reset the password and send a token to the user.",
        "SyntaxError: Unexpected token '<'",
        "mysql -u root -p shop; mkdir -p out; docker run -p 80:80 mysql",
        "if not password:\n    return\n",
        "tests/test_password.py::test_reset PASSED",
        "cat: /etc/passwd: Permission denied",
        "def read(self, name, pwd=None):",
        "NAMES = ('ACME_API_KEY', 'ACME_AUTH_TOKEN')",
        "ERRORTOKEN = 59",
        "credentials = '{}:{}'.format(user, passwd)",
        "    auth = base64.b64encode(pair).decode('ascii')",
        "    api_key = fallback_api_key",
        "    api_key: Acme API key. Read from the environment by default.",
        ":param password: database password",
        "Pre-pass: read the report",
        "the user is identified by name; see the mc alias set page",
        "PASS=12 FAIL=0 AUTH=basic",
    ],
)
def test_ordinary_text_stays(text):
    assert scrub(text) == text


FORMS = [
    "DB_PASSWORD_PROD=@@",
    "export API_TOKEN_2='@@' && go",
    "Server=db;Uid=app;Pwd=@@;Database=shop",
    "Server=db;Password=@@;User Id=app",
    "dbPassword: @@\nport: 1",
    'password: str = "@@"',
    "'password' => '@@',",
    "<password>@@</password>",
    "<db:Secret>\n  <![CDATA[@@]]>\n</db:Secret>",
    '<add key="ApiKey" value="@@" />',
    "<key>Password</key>\n<string>@@</string>",
    "CREATE ROLE app WITH PASSWORD '@@';",
    "create user app identified by '@@';",
    "- name: DB_PASSWORD\n  value: @@\n- name: PORT",
    r"- name: DB_PASSWORD\n  value: @@\n- name: PORT",
    '{"name": "API_TOKEN", "value": "@@"}',
    '{"Value": "@@", "Name": "API_TOKEN"}',
    '{\n  "Name": "/prod/db_password",\n  "Type": "SecureString",\n  "Value": "@@"\n}',
    "ParameterKey=DBPassword,ParameterValue=@@ --yes",
    "put-parameter --name db-password --value '@@'",
    "Password:\n@@\n",
    "password: |\n  @@\nport: 1",
    '"password":\n  "@@"',
    "define('DB_PASSWORD', '@@');",
    "ENV DB_PASSWORD @@",
    "requirepass @@",
    "machine example.com login ann password @@",
    "aws configure set aws_secret_access_key @@",
    "user,password,role\nann,@@,admin\nbob,@@,guest",
    "| user | password |\n|---|---|\n| ann | @@ |",
    "tool --db-password '@@' -v",
    "keytool -list -storepass @@",
    "mysql -u root -p'@@' shop",
    '["mysql", "-u", "root", "-p@@"]',
    "sshpass -p '@@' ssh -p 22 host",
    "docker login -u ann -p @@ registry",
    "redis-cli -h cache -a @@ ping",
    "sqlcmd -S db -U sa -P '@@'",
    "ldapsearch -D cn=admin -w @@",
    "smbclient //files/x -U ann%@@",
    "htpasswd -bc users ann '@@'",
    "openssl rsa -passin pass:@@",
    "echo '@@' | sudo -S true",
    'smtp.login("ann", "@@")',
    "postgres://app:@@@db/shop",
    "https://ann:@@@localhost/repo",
    "API key: @@",
    "USER   PASSWORD\nann    @@",
    "INSERT INTO users (name, password) VALUES ('a,b', '@@'), (now(), '@@');",
    "the password is '@@'",
    "TOKEN_GITHUB=@@",
    "MYSQL_PWD_REPLICA='@@'",
    "UID=sa;PWD=@@",
    "cache:6380,password=@@,ssl=True",
    "redis-cli --pass @@ ping",
    "CONFIG SET requirepass @@",
    "cli admin reset-admin-password @@",
    'user.setPassword("@@")',
    'PlainCredentials("ann", "@@")',
    'Client(url, basic_auth=("ann", "@@"))',
    "ENV['SMTP_PASSWORD'] ||= '@@'",
    "net user ann @@ /add",
    "cargo login @@",
    "<param-name>dbPassword</param-name>\n<param-value>@@</param-value>",
    "- name: SMTP_PASSWORD\n  # rotated monthly\n  value: @@",
]
# These names or layouts also hold ordinary words, so the value has to look like a secret.
DOUBTFUL_FORMS = [
    "the password for admin is @@ now",
    "DB_PASSWORD\n@@\n",
    "| password | @@ |",
    "<td>Password</td><td>@@</td>",
    "API key\n-------\n@@",
    '{"auth": "@@"}',
    "pass: @@",
    'find(By.ID, "password").send_keys("@@")',
    "anyclient -u ann -p @@ go",
    "const pw = process.env.DB_PASSWORD || '@@';",
    'Password: aws.String("@@"),',
    "The password of the built-in superuser is now : @@",
    "STRIPE_KEY_LIVE=@@",
]
RANDOM = ["hunter22", "Xy7/k+Qp9w==", "a1;b2$c3!", "9f8e#7d6c"]


@pytest.mark.parametrize("form", FORMS + DOUBTFUL_FORMS)
def test_a_telling_name_gives_its_value_away_in_any_layout(form):
    clean = form.replace("@@", "[secret]")
    for value in RANDOM + ["swordfish"] * (form in FORMS and "_2" not in form):
        assert scrub(form.replace("@@", value)) == clean
    assert scrub(clean) == clean


@pytest.mark.parametrize("escape", ["\x1b", r"\u001b"])
def test_colour_hides_no_secret_and_stays_where_there_is_none(escape):
    line = f"{escape}[01;31m{escape}[KAPI_KEY{escape}[m{escape}[K=abc"
    assert scrub(line) == "API_KEY=[secret]"
    assert scrub(harmless := line.replace("API_KEY", "PORT")) == harmless


@pytest.mark.parametrize(
    "key",
    ["SK" + "a1" * 16, "a1" * 16 + "-us12", "123456789:" + BODY[:35], "glrt-" + BODY, "AKC" + BODY],
)
def test_the_scanners_keys_need_no_name(key):
    assert scrub(f"try {key}, then") == "try [secret], then"


@pytest.mark.parametrize(
    ("value", "clean"),
    [
        ({"name": "DB_PASSWORD", "value": "x1"}, {"name": "DB_PASSWORD", "value": "[secret]"}),
        ({"name": "PORT", "value": "80"}, {"name": "PORT", "value": "80"}),
        ({"token": {"value": "abc"}}, {"token": {"value": "[secret]"}}),
        (["tool", "--password", "two words", "-v"], ["tool", "--password", "[secret]", "-v"]),
        (["mysql", "-pabc"], ["mysql", "-p[secret]"]),
        (["X-Api-Key", "abc123"], ["X-Api-Key", "[secret]"]),
        (["password", "email"], ["password", "email"]),
    ],
)
def test_a_name_and_its_value_in_two_fields(value, clean):
    assert scrub(value) == clean


def test_structures():
    value = {"password": "x", "max_tokens": 5, "to": [{"a@b.org": None}], "secret": False}
    clean = {"password": "[secret]", "to": [{"user@example.com": None}]}
    assert scrub(value) == {"max_tokens": 5, "secret": False} | clean


@pytest.mark.parametrize(
    "unit",
    ["a", "a.", "eyJ", "_eyJ", "\\neyJ", "://a:", "token ", "a@", "token=a(", "mysql ", "pwd,"],
)
def test_long_near_misses_finish(unit):
    text = unit * (20_000 // len(unit))
    assert scrub(text) == text


def test_secrets_can_be_listed_and_replaced_apart_from_personal_details():
    value = {
        "text": "Mail a@b.org with DB_PASSWORD=first-1x",
        "command": ["mysql", "-psecond-2x"],
        "env": {"api_key": "third-3x"},
    }
    assert secrets_in(value) == {"first-1x", "second-2x", "third-3x"}
    assert scrub(value, personal=False)["text"] == "Mail a@b.org with DB_PASSWORD=[secret]"


@pytest.mark.parametrize(
    "form",
    [
        "Credentials: admin / @@",
        "The staging login is deploy:@@.",
        "Sign in to the console as `ops` with `@@`",
        "Use root/@@ for now",
        "db.connect(host, 5432, 'app', '@@')",
        'jwt.sign({id: 1}, "@@", {expiresIn: 60})',
    ],
)
@pytest.mark.parametrize("password", ["Xy7kQp9w2Lm", "k3j9x8w2m1zz"])
def test_a_password_beside_a_login_or_a_signing_call(form, password):
    assert scrub(form.replace("@@", password)) == form.replace("@@", "[secret]")


@pytest.mark.parametrize(
    "value",
    [
        "Log in as admin with the usual password",
        "The login is in src/auth2/form.tsx",
        "The user id is Xy7kQp9w2Lm",
        "The account failed in req_Xy7kQp9w2Lm",
        "Sign in with OAuth2Client, as in commit 9f8e7d6c5b",
        "verify(token, 'RS256')",
        "chown root:www-data /srv",
        ["Ask for the token", "Reset the password"],
    ],
)
def test_talk_of_logins_stays(value):
    assert scrub(value) == value
