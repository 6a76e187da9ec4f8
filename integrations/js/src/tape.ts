// Makes a value of the numbers that `tape.rs` has written.
import { heap, loaded } from "./engine.js";

const [END, NUMBER, BOOLEAN, NULL, TEXT, LIST, OBJECT] = [0, 1, 2, 3, 4, 5, 6];

interface Shape {
  keys: string[];
  /** A copy of an object is quicker to make, and to read, than one that is given its keys one by one. */
  blank: Record<string, unknown>;
}

const shapes = new Map<number, Shape>();
const texts: (string | undefined)[] = [];
const stack: unknown[] = [];
let numbers: Float64Array = new Float64Array(0);

function shapeOf(number: number): Shape {
  let shape = shapes.get(number);
  if (!shape) {
    const keys = JSON.parse(loaded().tape_keys(number)) as string[];
    shapes.set(
      number,
      (shape = {
        keys,
        blank: JSON.parse(JSON.stringify(Object.fromEntries(keys.map((key) => [key, null])))) as Shape["blank"],
      }),
    );
  }
  return shape;
}

export function readTape(address: number): unknown {
  for (let at = address >>> 3, top = 0; ; at += 2) {
    if (numbers.length === 0) numbers = new Float64Array(heap());
    const code = numbers[at];
    const number = numbers[at + 1] ?? 0;
    if (code === END) return stack[0];
    else if (code === NUMBER) stack[top++] = number;
    else if (code === BOOLEAN) stack[top++] = number !== 0;
    else if (code === NULL) stack[top++] = null;
    else if (code === TEXT) stack[top++] = texts[number] ??= loaded().tape_text(number);
    else if (code === LIST) {
      top -= number;
      stack[top] = stack.slice(top, top + number);
      top += 1;
    } else if (code === OBJECT) {
      const { keys, blank } = shapeOf(number);
      const object = { ...blank };
      top -= keys.length;
      let place = top;
      for (const key of keys) object[key] = stack[place++];
      stack[top++] = object;
    } else texts.length = 0;
  }
}
