import { counted } from "@pelikone/cli-kit";
import { escaped } from "./escape.ts";
import type { Row } from "./row.ts";

const STYLE = `
:root { color-scheme: light dark; font: 15px/1.4 system-ui, sans-serif }
body { margin: 2rem }
table { border-collapse: collapse }
th, td { border: 1px solid #8884; padding: .2rem .35rem; text-align: center; white-space: nowrap }
thead th { position: sticky; top: 0; background: Canvas; vertical-align: bottom }
thead span { writing-mode: vertical-rl; rotate: 180deg; font-weight: 400 }
tbody th { text-align: left }
td.fail { background: light-dark(#fbd9d5, #5c211b); padding: 0 }
td.fail a { display: block; color: inherit; font-weight: 700; text-decoration: none; padding: .2rem }
td.pass { color: light-dark(#1d6b3a, #7fd39b) }
section { display: none; position: fixed; inset: auto 0 0; max-height: 50vh; overflow: auto; padding: 0 2rem 1rem; background: Canvas; border-top: 2px solid }
section:target { display: block }`;

/** The teacher's page: students against cases, the most failed first. It needs no script. */
export function htmlReport(suite: string, columns: string[], rows: Row[]): string {
  const cases = columns
    .map((name, index) => ({ name, index, failed: rows.filter(({ failures }) => failures.has(name)).length }))
    .sort((a, b) => b.failed - a.failed);
  const diffs: string[] = [];
  const link = (title: string, text: string): string => {
    diffs.push(
      `<section id="d${diffs.length}"><h2>${escaped(title)}</h2><pre>${escaped(text)}</pre><a href="#closed">Close</a></section>`,
    );
    return `<a href="#d${diffs.length - 1}" title="${escaped(title)}">`;
  };
  const body = rows.map(({ student, points, problem, casePoints, failures }) => {
    const cells = problem
      ? [
          `<td class="fail" colspan="${cases.length}" style="text-align: left">${link(student, problem)}${escaped(problem.split("\n")[0] ?? "")}</a></td>`,
        ]
      : cases.map(({ name, index }) => {
          const failure = failures.get(name);
          if (failure !== undefined)
            return `<td class="fail">${link(`${student}: ${name}`, failure)}✗</a></td>`;
          return casePoints[index] === null ? "<td>–</td>" : '<td class="pass">✓</td>';
        });
    return `<tr><th scope="row">${escaped(student)}</th><td>${points}</td>${cells.join("")}</tr>`;
  });
  return `<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Marks: ${escaped(suite)}</title><style>${STYLE}</style>
<h1>Marks: ${escaped(suite)}</h1>
<p>${counted(rows.length, "student")}, at most ${rows[0]?.max} points each. The cases that most students failed come first. Click a cross to see what went wrong.</p>
<table><thead><tr><th>Student</th><th>Points</th>${cases.map(({ name, failed }) => `<th scope="col"><span>${escaped(name)}</span><br>${failed}</th>`).join("")}</tr></thead>
<tbody>${body.join("\n")}</tbody></table>
${diffs.join("\n")}
</html>
`;
}
