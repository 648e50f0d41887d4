/** What a call of the library gives, as plain data: its `value`, with any sequence as a list, or its error's `code`. */
export async function outcome(call) {
  try {
    let value = await call();
    if (typeof value === "object" && (Symbol.iterator in value || Symbol.asyncIterator in value)) {
      const items = [];
      for await (const item of value) items.push(item);
      value = items;
    }
    const plain = (_, part) => (part instanceof Error ? { code: part.code, message: part.message } : part);
    return { value: JSON.parse(JSON.stringify(value, plain)) };
  } catch (error) {
    if (error.name !== "FichasError") throw error;
    return { code: error.code };
  }
}
