import { replaceSecretArguments, replaceSecrets } from "@capture-schemas/schema-core/internal";
import { expect, test } from "vitest";

// Each row marks its secrets with «», and is given to the recogniser without the marks.
const mark = (secret: string) => `«${secret}»`;
const unmarked = (text: string) => text.replace(/[«»]/g, "");
const random = "q7Zp2Lm9Xc4Vb8Nw1Rt5";
const commit = "0123456789abcdef0123456789abcdef01234567";

test.each([
  ["GITHUB_PAT", "«open-sesame»"],
  ["PGPASSWORD", "«postgres»"],
  ["apiKey", "«hunter2»"],
  ["OPENAI_API_KEY_2", "«hunter2»"],
  ["AWS_SECRET_ACCESS_KEY", `«/${random}+${random.slice(2)}»`],
  ["Authorization", "Bearer «open-sesame»"],
  ["X-Custom", "Bearer «open-sesame»"],
  ["ANYTHING", `«${random}»`],
  ["ANYTHING", "«ghp_abcdefghijklmnopqrstuvwxyz»"],
  ["Cookie", "theme=dark; sid=«s%3Aopen.sesame»; other=«hunter2hunter2»"],
  ["DATABASE_URL", "postgres://app:«hunter2»@db:5432/app?sslmode=require"],
  ["DATABASE_URL", "postgres://app:«p@ss»@db/app"],
  ["DATABASE_URL", "mongodb://app:«a/b#c»@one:1,two:2/app"],
  ["REDIS", "redis://:«hunter2»@cache"],
  ["JDBC", "jdbc:sqlserver://db:1433;user=sa;password=«hunter2»;encrypt=true"],
  ["", `https://«open-sesame»@host/«${random}»/mcp?v=2&password=«secret»#access_token=«abc1»`],
  ["CONNECTION", "Data Source=db;User Id=sa;Password=«two words»;Encrypt=true;"],
  ["CONNECTION", "host=db password=«hunter2» dbname=app"],
  ["HEADERS", '{"Authorization": "Bearer «open-sesame»", "Version": "2022-06-28"}'],
  ["OPTIONS", "{'user': 'me', 'password': '«two words»', 'port': 5432}"],
  ["OPTIONS", '{"db": "{\\"password\\": \\"«hunter2»\\"}", "pin": «48211377», "token": null}'],
  ["OPTIONS", "{password: «hunter2», retries: 3}"],
  ["DB_PASSWORD", "«123»"],
  ["JDBC", "jdbc:oracle:thin:scott/«tiger»@//db:1521/app"],
  ["LOGIN", "scott/«tiger»@db:1521/app"],
  ["ANYTHING", "«hf_abcdefghijKLMNOPQRSTuvwxyzABCDEFGH»"],
  ["ANYTHING", "hf_hub_download_directory_name"],
  ["HEADERS", "X-Team: blue, Authorization: Bearer «open-sesame»,X-Api-Key:«hunter2»"],
  ["HEADERS", "team=blue,api-key=«hunter2»"],
  ["DSN", "app:«hunter2»@tcp(db:3306)/app"],
  ["SECRET_KEY_BASE", "«open-sesame»"],
  ["NOTIONKEY", "«open-sesame»"],
  ["X-Auth", "«open-sesame»"],
  ["DB_PASSWORD", "«/my.secret.key»"],
  ["API_KEY_HEADER", "X-Api-Key"],
  ["TOKEN_BUDGET", "128000"],
  ["PWD", "/home/me/project"],
  ["GOOGLE_APPLICATION_CREDENTIALS", "keys/service.json"],
  ["TOKEN_URL", "https://example.com:8443/oauth/@me"],
  ["AUTH_MODE", "client_credentials"],
  ["GIT_AUTHOR_NAME", "some-one-1"],
  ["MAX_TOKENS", "100000"],
  ["SORT_KEY", "created_at"],
  ["DESKTOP_SESSION", "ubuntu-wayland"],
  ["GITHUB_SHA", commit],
  ["API_TOKEN", "${API_TOKEN}"],
  ["Authorization", "Bearer ${TOKEN}"],
])("%s: %s", (name, value) => {
  expect(replaceSecrets(name, unmarked(value), mark)).toBe(value);
});

test.each([
  [["--api-key", "«hunter2»", "--password=«secret»", "--port", "8080", `«${random}»`]],
  [["run", "-e", "TOKEN=«hunter2»", "-e", "API_KEY", "--env=DB_PASS=«a-b»", `image@sha256:${commit}`]],
  [["--header", "Authorization: Bearer «hunter2»", "-H", "X-Api-Key:«hunter2»", "-H", "Accept: text/plain"]],
  [["-c", `TOKEN=«hunter2» node server.js --secret '«two words»' KEY="«a b»" --verbose`]],
  [["--config", '{"apiKey":"«hunter2»","region":"eu"}', "postgres://app:«postgres»@db/app"]],
  [["-e", "MYSQL_PASS=«hunter»", "--pass", "«xKqPzRtWmBvA»", "-e", "DB_PASSWORD=«a b=c»", "--pass", "roots"]],
  [
    [
      "postgresql://me:«p@ss#x9»@localhost/db",
      "mysql://me:«123/Pw9»@localhost/db",
      "redis://host:6379/0?user=a@b",
    ],
  ],
  [
    [
      "--headers",
      "X-API-Key",
      "«hunter2»",
      "--user",
      "me:«hunter2»",
      "--user",
      "1000:1000",
      "--token",
      `«/${random}${random}»`,
    ],
  ],
  [["--rm", `ghcr.io/acme/mcp:${commit}`, "acme.s3tablesmcpserver01@latest"]],
  [["-u", "https://example.com/?token=«hunter2»", "-u", `«${random}»`]],
  [["--use-token", "«open-sesame»", "--with-auth", "serve", "mcp/notes@sha256:12/3"]],
  [["--no-token", "serve", "--token", "--verbose", "--auth", "none", "--key", "./tls.key"]],
  [
    [
      "--from",
      `git+ssh://git@example.com/a/b.git@${commit}`,
      `/tmp/${random}/server.js`,
      "@scope/server@1.2.3",
    ],
  ],
])("the arguments %j", (args) => {
  expect(replaceSecretArguments(args.map(unmarked), mark)).toEqual(args);
});

test("a secret comes with the name that it stood under", () => {
  const args = ["--api-key", "hunter2", "-e", "TOKEN=hunter2", "db://me:hunter2@host", random];
  expect(replaceSecretArguments(args, (_secret, name) => `<${name}>`).join(" ")).toBe(
    "--api-key <api-key> -e TOKEN=<TOKEN> db://me:<password>@host <>",
  );
});
