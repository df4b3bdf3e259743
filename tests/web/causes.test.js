// What is wrong with a raw record is said in the reader's language.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openSite } from "./harness.js";

const site = await openSite();

test("a bad move and a file that is no record are explained in Chinese and Japanese", async () => {
  for (const lang of ["zh", "zh-TW", "ja"]) {
    for (const src of ['[Red "a"]\n1. 炮二平五 车5进9', "milk, eggs"]) {
      const board = await site.show({ src }, { lang });
      assert.doesNotMatch(await board.text("message"), /could not|this is/, `${lang}: ${src}`);
      assert.match(await board.text("message"), /\p{Script=Han}{2}/u);
    }
  }
});
