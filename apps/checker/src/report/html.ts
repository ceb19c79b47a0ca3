import type { Source } from "@pelikone/check-core";
import { counted } from "@pelikone/cli-kit";
import type { FinalRow } from "../final-marks.ts";
import { escaped } from "./escape.ts";

const STYLE = `
:root { color-scheme: light dark; font: 15px/1.4 system-ui, sans-serif }
body { margin: 2rem }
table { border-collapse: collapse }
th, td { border: 1px solid #8884; padding: .2rem .35rem; text-align: center; white-space: nowrap }
thead th { position: sticky; top: 0; background: Canvas; vertical-align: bottom }
thead small { font-weight: 400 }
thead span { writing-mode: vertical-rl; rotate: 180deg; font-weight: 400 }
tbody th { text-align: left }
td.fail { background: light-dark(#fbd9d5, #5c211b); padding: 0 }
td.fail a { display: block; color: inherit; font-weight: 700; text-decoration: none; padding: .2rem }
td.pass { color: light-dark(#1d6b3a, #7fd39b) }
td.unrun { background: light-dark(#fbeec1, #554410) }
td[colspan], .remarks { text-align: left; white-space: normal }
section { display: none; position: fixed; inset: auto 0 0; height: 55vh; grid-template-columns: 1fr 1fr; background: Canvas; border-top: 2px solid }
section:has(:target) { display: grid }
section > div { overflow: auto; padding: 0 1.5rem 1rem }
section > div + div { border-left: 1px solid #8888 }
article:not(:target) { display: none }
h2, h3 { font-size: 1rem }
.source { counter-reset: line; tab-size: 4 }
.source span::before { counter-increment: line; content: counter(line); display: inline-block; width: 3em; color: GrayText }
body:has(:target) { padding-bottom: 55vh }`;

const sourceOf = ({ path, text }: Source): string => {
  const lines = text
    .replaceAll("\t", "    ")
    .trimEnd()
    .split(/\r\n|\r|\n/)
    .map((line) => `<span>${escaped(line)}</span>`);
  return `<h3>${escaped(path)}</h3><pre class="source">${lines.join("\n")}</pre>`;
};

/** The teacher's page: students against cases, the most failed first. It needs no script. */
export function htmlReport(suite: string, columns: string[], rows: FinalRow[]): string {
  const cases = columns
    .map((name, index) => ({
      name,
      index,
      failed: rows.filter(
        ({ failures, couldNotRun }) => !couldNotRun && failures.some(([failed]) => failed === name),
      ).length,
    }))
    .sort((a, b) => b.failed - a.failed);
  const panels: string[] = [];
  const hasRemarks = rows.some(({ remarks }) => remarks.length > 0);
  let links = 0;
  const body = rows.map(
    ({ student, points, problem, couldNotRun, casePoints, failures, sources, remarks, feedback }) => {
      const articles: string[] = [];
      function link(title: string, text: string, label: string): string {
        const id = `d${links++}`;
        articles.push(
          `<article id="${id}"><h2>${escaped(title)}</h2><pre>${escaped(text)}</pre><a href="#closed">Close</a></article>`,
        );
        return `<a href="#${id}" title="${escaped(title)}">${escaped(label)}</a>`;
      }
      const reason = `${couldNotRun ? "Could not run: " : ""}${problem?.split("\n")[0]}`;
      const cells = problem
        ? [
            `<td class="fail ${couldNotRun ? "unrun" : ""}" colspan="${cases.length}">${link(student, problem, reason)}</td>`,
          ]
        : cases.map(({ name, index }) => {
            const failure = failures.find(([failed]) => failed === name)?.[1];
            if (failure !== undefined)
              return `<td class="fail">${link(`${student}: ${name}`, failure, "✗")}</td>`;
            return casePoints[index] === null ? "<td>–</td>" : '<td class="pass">✓</td>';
          });
      const name = link(`${student}: feedback and source`, feedback, student);
      const remark = hasRemarks ? `<td class="remarks">${escaped(remarks.join(" "))}</td>` : "";
      panels.push(
        `<section><div>${articles.join("")}</div><div>${sources.map(sourceOf).join("")}</div></section>`,
      );
      return `<tr><th scope="row">${name}</th><td>${couldNotRun ? "–" : points}</td>${cells.join("")}${remark}</tr>`;
    },
  );
  return `<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Marks: ${escaped(suite)}</title><style>${STYLE}</style>
<h1>Marks: ${escaped(suite)}</h1>
<p>${counted(rows.length, "student")}, at most ${counted(rows[0]?.max ?? 0, "point")} each. The cases that most students failed come first. Click a name to see that student's feedback and source, or a cross to see what went wrong.</p>
<table><thead><tr><th>Student</th><th>Points of ${rows[0]?.max}</th>${cases.map(({ name, failed }) => `<th scope="col"><span>${escaped(name)}</span><br>${failed}<br><small>failed</small></th>`).join("")}${hasRemarks ? "<th>Remarks</th>" : ""}</tr></thead>
<tbody>${body.join("\n")}</tbody></table>
${panels.join("\n")}
</html>
`;
}
