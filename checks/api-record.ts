// Writes out what a package exports, from its built declarations, in a form that a person can read.
import { join } from "node:path";
import ts from "typescript";
import { read, root } from "./repository.ts";

const printer = ts.createPrinter();

/** A declaration as it stands, with its doc comment and without private members. */
function textOf(declaration) {
  const node = ts.isVariableDeclaration(declaration) ? declaration.parent.parent : declaration;
  return printer
    .printNode(ts.EmitHint.Unspecified, node, node.getSourceFile())
    .replace(/^( *\/\*\*(?:(?!\*\/)[\s\S])*\*\/\n)? *private .*\n/gm, "");
}

function declarationsOf(name) {
  const folder = join(root, "packages", name);
  const entries = Object.entries(JSON.parse(read("packages", name, "package.json")).exports).flatMap(
    ([path, target]) =>
      target.import ? [[`@pelikone/${name}${path.slice(1)}`, join(folder, target.import.types)]] : [],
  );
  const options = { module: ts.ModuleKind.NodeNext, types: [], noLib: true };
  const program = ts.createProgram(
    entries.map(([, file]) => file),
    options,
  );
  const checker = program.getTypeChecker();
  const resolved = (symbol) =>
    symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
  const exportsOf = (file) =>
    checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)));
  return { folder, entries, checker, resolved, exportsOf };
}

/** The types of ours that a package's functions, classes and constants name, and that a caller cannot import from it. */
export function unexportedTypesOf(name) {
  const { entries, checker, resolved, exportsOf } = declarationsOf(name);
  const exported = entries.flatMap(([, file]) => exportsOf(file).map(resolved));
  const missing = new Set();
  const visit = (node) => {
    const symbol = ts.isTypeReferenceNode(node) && checker.getSymbolAtLocation(node.typeName);
    const type = symbol && resolved(symbol);
    const isOurs = type?.declarations?.some(
      (each) => !each.getSourceFile().fileName.includes("node_modules"),
    );
    if (isOurs && !(type.flags & ts.SymbolFlags.TypeParameter) && !exported.includes(type))
      missing.add(type.name);
    ts.forEachChild(node, visit);
  };
  for (const symbol of exported) if (symbol.flags & ts.SymbolFlags.Value) symbol.declarations.forEach(visit);
  return [...missing];
}

export function apiOf(name) {
  const { folder, entries, checker, resolved, exportsOf } = declarationsOf(name);
  const written = new Set();

  /** The symbols, and then the package's own types that they name. */
  function withHelpers(symbols) {
    const found = new Set(symbols.filter((symbol) => !written.has(symbol)));
    const visit = (node) => {
      const symbol = ts.isIdentifier(node) && checker.getSymbolAtLocation(node);
      const declaration = symbol && resolved(symbol).declarations?.[0];
      const parent =
        declaration &&
        (ts.isVariableDeclaration(declaration) ? declaration.parent.parent : declaration).parent;
      if (
        parent &&
        ts.isSourceFile(parent) &&
        parent.fileName.startsWith(join(folder, "dist")) &&
        !written.has(resolved(symbol))
      )
        found.add(resolved(symbol));
      ts.forEachChild(node, visit);
    };
    for (const symbol of found) symbol.declarations.forEach(visit);
    for (const symbol of found) written.add(symbol);
    return [...found];
  }

  const sections = entries.map(([specifier, file]) => {
    const exported = exportsOf(file).sort((a, b) => (a.name < b.name ? -1 : 1));
    const names = `// Exports ${exported.map((symbol) => symbol.name).join(", ")}.`
      .replace(/(.{1,108})(?: |$)/g, "$1\n// ")
      .slice(0, -4);
    const declarations = withHelpers(exported.map(resolved)).map((symbol) =>
      symbol.declarations.map(textOf).join("\n"),
    );
    return [`// ${specifier}\n${names}`, ...declarations].join("\n\n");
  });
  return `${sections.join("\n\n\n").replace(/(?<=\w)\$\d+\b/g, "")}\n`;
}
