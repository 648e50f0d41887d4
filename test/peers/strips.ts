// Just enough of a planner to say which actions a state allows. It reads the exported text, and knows no rule.

/** Nested lists of words. */
function parse(text) {
  const words = text.replace(/;.*/g, "").replace(/[^\s()]+/g, '"$&",');
  return JSON.parse(
    words
      .replaceAll("(", "[")
      .replaceAll(")", "],")
      .replace(/,\s*(\]|$)/g, "$1"),
  );
}

const positive = ([, ...atoms]) => atoms.filter(([word]) => word !== "not");
const negative = ([, ...atoms]) => atoms.filter(([word]) => word === "not").map(([, atom]) => atom);

function* bindings([atom, ...rest], facts, bound = {}) {
  if (!atom) return yield bound;
  for (const fact of facts) {
    const fits = atom.every((word, at) => (word[0] === "?" ? (bound[word] ?? fact[at]) : word) === fact[at]);
    if (fits)
      yield* bindings(rest, facts, {
        ...bound,
        ...Object.fromEntries(atom.map((word, at) => [word, fact[at]])),
      });
  }
}

/** The initial facts, whether they meet the goal, and each action that they allow with the facts after it. */
export function readTask(domain, problem) {
  const sections = parse(problem);
  const section = (name) => sections.find(([word]) => word === name).slice(1);
  const initial = section(":init");
  const facts = new Set(initial.map((atom) => atom.join(" ")));
  const schemas = () => parse(domain).filter(([word]) => word === ":action");
  const actions = () =>
    schemas().flatMap(([, name, , , , needs, , effects]) =>
      [...bindings(positive(needs), initial)].flatMap((bound) => {
        const ground = (atom) => atom.map((word) => bound[word] ?? word).join(" ");
        if (negative(needs).some((atom) => facts.has(ground(atom)))) return [];
        const after = new Set(facts);
        for (const atom of negative(effects)) after.delete(ground(atom));
        for (const atom of positive(effects)) after.add(ground(atom));
        return [{ name, bound, after: [...after].sort() }];
      }),
    );
  return {
    facts: [...facts].sort(),
    isGoal: facts.has(
      section(":goal")
        .flat(2)
        .filter((word) => word !== "and")
        .join(" "),
    ),
    get actions() {
      return actions();
    },
  };
}
