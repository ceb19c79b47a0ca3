import { TextWriter, Uint8ArrayReader, ZipReader } from "@zip.js/zip.js";
import { expect, test } from "vitest";
import { readGradebook } from "../src/index.ts";

const from = (system) => (name, id, points, more) => ({
  student: name,
  origin: { system, name, id },
  points,
  max: 3,
  ...more,
});
const [moodle, canvas] = [from("moodle"), from("canvas")];

async function filled(text, marks, options) {
  const result = await readGradebook(Buffer.from(text), "sheet.csv", options).fill(marks);
  return { ...result, csv: Buffer.from(result.csv).toString() };
}

const worksheet = (head, word, max, [a, b, c]) =>
  `\ufeff${head}\r\n` +
  `"${word} 11","Aino Ä",aino@example.org,"Sent, late",${a},${max},Yes,"Monday, 5 January",-,"Two\nlines"\r\n` +
  `"${word} 12","Bo B",bo@example.org,Sent,${b},${max},Yes,-,-,\r\n` +
  `"${word} 13","Cy C",cy@example.org,None,${c},${max},Yes,-,-,\r\n`;
const ENGLISH =
  'Identifier,"Full name",Email,Status,Grade,"Maximum grade","Grade can be changed",Sent,Graded,Comments';
const FINNISH =
  'Tunniste,"Koko nimi",Posti,Tila,Arvosana,Enimmäisarvosana,Muutettavissa,Palautettu,Arvioitu,Palaute';

test.each([
  [ENGLISH, "Participant", "10.00", ["6.67", "10.00", ""]],
  [FINNISH, "Osallistuja", '"10,00"', ['"6,67"', '"10,00"', ""]],
])("Moodle's worksheet changes only by its marks, scaled: %s", async (head, word, max, expected) => {
  const marks = [
    moodle("Aino Ä", "11", 2, { feedback: "Nearly." }),
    moodle("Bo B", "12", 3),
    moodle("Di D", "99", 3),
  ];
  const result = await filled(worksheet(head, word, max, ["", "1", ""]), marks);
  expect(result.csv).toBe(worksheet(head, word, max, expected));
  expect([result.handedInNothing, result.unmatched]).toEqual([["Cy C"], ["Di D"]]);
  const entries = await new ZipReader(new Uint8ArrayReader(result.feedbackZip), {
    useWebWorkers: false,
  }).getEntries();
  expect(entries.map(({ filename }) => filename)).toEqual(["Aino Ä_11_assignsubmission_file_/feedback.txt"]);
  expect(await entries[0].getData(new TextWriter())).toBe("Nearly.");
});

test("a group's number is no participant's, and work that could not run leaves its cell", async () => {
  const sheet = worksheet(ENGLISH, "Participant", "10.00", ["", "4.00", ""]);
  const result = await filled(sheet, [
    moodle("Group", "11", 3),
    moodle("Bo B", "12", 0, { couldNotRun: true }),
  ]);
  expect([result.csv, result.unmatched, result.handedInNothing]).toEqual([
    sheet,
    ["Group"],
    ["Aino Ä", "Cy C"],
  ]);
});

test("blind marking matches by number, and a plain folder by name or address", async () => {
  const blind = (mark) =>
    `Identifier,Status,Grade,Maximum,Open,Sent,Graded\nParticipant 7,Sent,${mark},6.00,Yes,-,-\n`;
  expect((await filled(blind(""), [moodle("Participant", "7", 1)])).csv).toBe(blind("2.00"));
  const plain = [
    { student: "bo", points: 3, max: 3 },
    { student: "C_Cy", points: 0, max: 3 },
  ];
  expect((await filled(worksheet(ENGLISH, "Participant", "5", ["", "", ""]), plain)).csv).toBe(
    worksheet(ENGLISH, "Participant", "5", ["", "5.00", "0.00"]),
  );
});

const gradebook = ([a, b]) =>
  "Student;ID;SIS Login ID;Section;Quiz (41);Diary (42);Current Score\n;;;;;Manual Posting;\n" +
  `    Points Possible;;;;5,00;20,00;(read only)\n"A, Ann";1;ann;S1;4,50;${a};90,00\n"B, Bo";2;bo;S1;;${b};\n`;

test.each([{ column: "diary" }, { column: "42" }, { column: "6" }, { title: "Diary" }])(
  "Canvas's column is found by %j, and an excused student stays so",
  async (options) => {
    const result = await filled(
      gradebook(["", "EX"]),
      [canvas("aann", "1", 1), canvas("bbo", "2", 3)],
      options,
    );
    expect([result.csv, result.excused, result.feedbackZip]).toEqual([
      gradebook(["6,67", "EX"]),
      ["B, Bo"],
      undefined,
    ]);
  },
);

test.each([
  [gradebook(["", ""]), {}, 'in doubt; give the name or the number of one of 5 "Quiz (41)", 6 "Diary (42)"'],
  [gradebook(["", ""]), { column: "Exam" }, 'no columns are named "Exam"'],
  ["name,mark\nAnn,1\n", {}, "neither Moodle's grading worksheet nor Canvas's gradebook"],
  ['a,b\n"open,1\n', {}, "sheet.csv:2: a cell's quotes do not close"],
  ["PK\x03\x04\0", {}, "is not a CSV file"],
])("a sheet that cannot be used says why (%#)", (text, options, message) => {
  expect(() => readGradebook(Buffer.from(text), "sheet.csv", options)).toThrow(message);
});

test.each([
  ["Yes", "No", "Draft (not submitted)"],
  ["Kyllä", "Ei", "Luonnos (ei palautettu)"],
])("no mark is lowered unasked, and a locked row stays: %s", async (yes, no, draft) => {
  const sheet = (a, b, c) =>
    "Id,Name,Status,Grade,Max,Open,Sent,Graded\n" +
    `P 1,Ann,Sent,${a},9.00,${no},-,-\nP 2,Bo,${draft},${b},9.00,${yes},-,-\nP 3,Cy,Sent,${c},9.00,${yes},-,-\n`;
  const gradebook = readGradebook(Buffer.from(sheet("", "8.00", "2.00")), "sheet.csv");
  const marks = [moodle("Ann", "1", 3), moodle("Bo", "2", 0), moodle("Cy", "3", 1)];
  const { csv, locked, drafts, differing } = await gradebook.fill(marks);
  expect([csv.toString(), locked, drafts]).toEqual([sheet("", "8.00", "3.00"), ["Ann"], ["Bo"]]);
  expect(differing).toEqual([
    { name: "Bo", was: "8.00", earned: 0, isKept: true },
    { name: "Cy", was: "2.00", earned: 3, isKept: false },
  ]);
  expect((await gradebook.fill(marks, { lower: true })).csv.toString()).toBe(sheet("", "0.00", "3.00"));
});

test("under blind marking, a group's members get its mark and its feedback", async () => {
  const sheet = (mark) =>
    `Identifier,Status,Group,Grade,Maximum,Open,Sent,Graded\n${[7, 8].map((id) => `Participant ${id},Sent,Red,${mark},6.00,Yes,-,-\n`).join("")}`;
  const { csv, feedbackZip } = await filled(sheet(""), [moodle("Red", "1", 1, { feedback: "" })]);
  expect(csv).toBe(sheet("2.00"));
  expect(Buffer.from(feedbackZip).toString()).toContain("Participant_8_assignsubmission_file_/feedback.txt");
});
