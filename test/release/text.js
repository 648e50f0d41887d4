const lines = (text) => text.split(/\r?\n/).filter(Boolean);

export const jsonLines = (text) => lines(text).map((line) => JSON.parse(line));

/** A command's arguments. Double quotes hold one together. */
export const words = (command) =>
  (command.match(/"[^"]*"|\S+/g) ?? []).map((word) => word.replaceAll('"', ""));

/** Each row as an object, with its fields in the order of the columns. */
export function csvRows(text) {
  const cells = (line) => line.split(/,(?=(?:[^"]*"[^"]*")*[^"]*$)/);
  const [header, ...rows] = lines(text).map(cells);
  return rows.map((row) => Object.fromEntries(header.map((name, column) => [name, row[column]])));
}

/** The flags in a command's help, each followed by `<` if it needs a value and by `[` if it may take one. */
export function flagsIn(help) {
  return [...help.matchAll(/^ +(?:(-\w), )?(--[a-z-]+)(?: ([<[]))?/gm)].flatMap(
    ([, short, long, value = ""]) => (short ? [short + value, long + value] : [long + value]),
  );
}
