const lines = (text) => text.split(/\r?\n/).filter(Boolean);

export const jsonLines = (text) => lines(text).map((line) => JSON.parse(line));

/** Each row as an object, with its fields in the order of the columns. */
export function csvRows(text) {
  const cells = (line) => line.split(/,(?=(?:[^"]*"[^"]*")*[^"]*$)/);
  const [header, ...rows] = lines(text).map(cells);
  return rows.map((row) => Object.fromEntries(header.map((name, column) => [name, row[column]])));
}
