// Joins the player's script and style into the one page that `opigs export` and the workshop fill in.
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";

const built = (name) => readFileSync(`node_modules/.player/${name}`, "utf8");
const hashOf = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

const [script, style] = [built("player.js"), built("style.css")];
if (/<!--|<\/script|\{\{(title|game|pictures)\}\}/i.test(script))
  throw new Error("the player's script would break out of its element");
const policy = `default-src 'none'; script-src ${hashOf(script)}; style-src ${hashOf(style)}; worker-src blob:; img-src data:; base-uri 'none'; form-action 'none'`;

writeFileSync(
  "dist/player.html",
  `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{{title}}</title>
<link rel="icon" href="data:,">
<style>${style}</style>
</head>
<body>
<noscript>This game needs JavaScript.</noscript>
<script id="game" type="application/json">{{game}}</script>
<script id="pictures" type="application/json">{{pictures}}</script>
<script>${script}</script>
<!-- Made with Pelikone (MIT licence), which includes:

${built("THIRD-PARTY-NOTICES.txt").replace(/-{2,}/g, "-")}-->
</body>
</html>
`,
);
