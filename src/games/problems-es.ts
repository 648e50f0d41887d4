import type { PROBLEMS } from "./problems.ts";
import { listed, placeName } from "./words.ts";

const count = (value: number): string => value.toLocaleString("es");

export const PROBLEMS_ES: typeof PROBLEMS = {
  "bad-value": ({ value }) => `${value} no es un valor válido`,
  "too-small": ({ limit, value }) => `El mínimo es ${count(limit)}, y ${count(value)} es menos`,
  "too-large": ({ limit, value }) => `El máximo es ${count(limit)}, y ${count(value)} es más`,
  "unknown-option": ({ name }) => `No existe la opción ${name}`,
  "unknown-game": ({ value, games }) => `El juego ha de ser ${listed(games, "o")}, no ${value}`,
  "foreign-rule": ({ owner, game }) => `Una de las reglas es de ${owner}, no de ${game}`,
  "no-depth": ({ game }) => `${game} no admite profundidad, porque todas sus soluciones son igual de largas`,
  "not-resumable": ({ name, game }) => `${game} no admite ${name}, porque no busca una línea más corta`,
  "needs-optimal": ({ name }) => `Solo la búsqueda de la línea óptima admite ${name}`,
  "depth-too-small": ({ depth, grid, fewest }) =>
    `Ningún reparto se gana en ${depth} jugadas: un tablero de ${grid} necesita al menos ${fewest}, ` +
    "y casi siempre más. Aumenta la profundidad",
  "no-length": ({ game }) => `${game} no admite longitud, porque todas sus victorias son igual de largas`,
  "length-impossible": ({ grid, fewest }) =>
    `Ningún reparto tiene una línea más corta así: en un tablero de ${grid} son ${fewest}, ${fewest + 2}, ${fewest + 4}… jugadas`,
  "length-over-depth": ({ length, depth }) =>
    `Ninguna línea de ${length} jugadas o más cabe en la profundidad ${depth}`,
  "never-won": ({ grid }) =>
    `Ningún reparto se puede ganar: con estas reglas no hay jugadas en un tablero de ${grid}`,
  "always-easy": ({ grid }) =>
    `En un tablero de ${grid} todo reparto ganable es fácil, porque ninguna jugada lo pierde`,
  "none-found": ({ tried }) =>
    `La búsqueda se rindió tras ${count(tried)} repartos. Quizá no haya ninguno así`,
  "repeated-tile": ({ tile, first, lying }) =>
    `la ficha ${tile} está repetida (${placeName(first, "es")}${lying === tile ? "" : `, como ${lying}`})`,
  "not-a-move": ({ text, game, example }) => `${text} no es una jugada de ${game}. Escríbela como ${example}`,
};
