export * from "../../report/numbers.ts";
