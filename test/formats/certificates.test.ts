import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { checkCertificate } from "../../src/index.ts";

const TEXT = readFileSync(new URL("../fixtures/inputs/carril-blank-last-line.cert", import.meta.url), "utf8");

test("blank lines and spaces at the ends of lines say nothing, and stand for no step", async () => {
  expect((await checkCertificate(TEXT.replaceAll("\n", " \t\r\n \n"))).reason).toBeNull();
  expect((await checkCertificate(TEXT.replace(/^s .*/m, ""))).accepted).toBe(false);
});

test("a stream need not be iterable", async () => {
  const stream = Object.defineProperty(new Blob([TEXT]).stream(), Symbol.asyncIterator, { value: undefined });
  expect((await checkCertificate(stream)).accepted).toBe(true);
});
