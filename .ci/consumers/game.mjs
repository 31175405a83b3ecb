// Reads every table out of the module built from game.rs, and compares it with a naive search.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

function* solutions(n, columns = []) {
  const row = columns.length;
  if (row === n) yield columns;
  for (let column = 0; column < n; column++) {
    if (columns.every((other, above) => other !== column && Math.abs(other - column) !== row - above)) {
      yield* solutions(n, [...columns, column]);
    }
  }
}

const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]));
const { len, packed_column, plain_column, solves_as_a_const_does, generates_as_the_host_does } = instance.exports;

assert.equal(solves_as_a_const_does(), 1);
assert.equal(generates_as_the_host_does(), 1);

for (let n = 4; n <= 12; n++) {
  const expected = [...solutions(n)];
  assert.equal(len(n), expected.length);
  expected.forEach((columns, index) => {
    assert.deepEqual(columns.map((_, row) => packed_column(n, index, row)), columns);
    if (n === 10) assert.deepEqual(columns.map((_, row) => plain_column(index, row)), columns);
  });
}
