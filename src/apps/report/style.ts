export const STYLE = `
:root { color-scheme: light dark; --paper: #fbfaf7; --ink: #1f2724; --soft: #5d6964; --rule: #e0ddd4; --shade: #f1efe8; --accent: #17705a; --warn: #8a4b00; }
@media screen and (prefers-color-scheme: dark) {
  :root { --paper: #141917; --ink: #e8ebe7; --soft: #9aa7a1; --rule: #2b3430; --shade: #1d2421; --accent: #5cc9a7; --warn: #f0b866; }
}
body { max-width: 900px; margin: 0 auto; padding: 48px 20px; background: var(--paper); color: var(--ink); font: 15px/1.55 system-ui, sans-serif; }
h1, h2 { font-family: Charter, "Iowan Old Style", Georgia, serif; line-height: 1.2; }
h1 { margin: 0 0 12px; font-size: 36px; }
h2 { margin: 52px 0 12px; font-size: 26px; }
h3 { margin: 36px 0 10px; font-size: 17px; }
h4 { margin: 0 0 4px; font-size: 14px; }
p { max-width: 72ch; }
header p, .note, figcaption, th { color: var(--soft); }
.note, figcaption, th { font-size: 13px; }
mark { background: none; color: var(--warn); }
.scroll { overflow-x: auto; }
.narrow { display: none; }
figcaption { margin-top: 8px; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; white-space: nowrap; }
tbody { border-top: 1px solid var(--rule); }
tbody:last-child { border-bottom: 1px solid var(--rule); }
th, td { padding: 5px 8px; text-align: right; }
th, .words { white-space: normal; }
.words { text-align: left; }
bdi { overflow-wrap: anywhere; }
td.rate { font-weight: 700; color: var(--accent); }
.figures { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 380px), 1fr)); gap: 24px 40px; }
figure { margin: 0; break-inside: avoid; }
pre { overflow-x: auto; padding: 14px 16px; border-radius: 8px; background: var(--shade); font-size: 13px; line-height: 1.7; white-space: pre-wrap; text-indent: 2em hanging each-line; }
.word { white-space: pre; }
@media screen and (max-width: 760px) {
  .wide, thead, td:empty { display: none; }
  .narrow, table, tbody { display: block; }
  tr { display: flex; flex-wrap: wrap; gap: 2px 16px; padding: 8px 0; }
  tr + tr { border-top: 1px dotted var(--rule); }
  td { padding: 0; text-align: left; }
  td::before { content: attr(data-title); display: block; color: var(--soft); font-size: 12px; font-weight: 400; }
}
`;

/** Black on white, on the screen as on paper. */
export const SHEET_STYLE = `
@page { margin: 14mm; }
body { max-width: 182mm; margin: 0 auto; background: #fff; color: #000; font: 10pt/1.4 system-ui, sans-serif; }
@media screen { body { padding: 12mm 5mm; } .solutions { margin-top: 60vh; } }
h1, h2 { margin: 0 0 3mm; font: bold 20pt Charter, "Iowan Old Style", Georgia, serif; }
h3 { margin: 0; font-size: 11pt; overflow-wrap: anywhere; }
p { margin: 0 0 1.5mm; }
.puzzles { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 80mm), 1fr)); gap: 5mm 6mm; margin-top: 6mm; }
figure { margin: 0; break-inside: avoid; }
figure.large { grid-column: 1 / -1; }
figcaption { font-size: 8.5pt; }
svg { display: block; max-width: 100%; height: auto; max-height: 225mm; }
.solutions { break-before: page; }
.solutions div { margin-bottom: 3mm; break-inside: avoid; }
.solutions p { font-size: 8.5pt; }
.word { margin-right: 0.5em; white-space: pre; }
`;
