// A player's first hour, in one browser: at a desktop's size, and at a phone's with touch alone.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { zipSync } from "fflate";
import { root, scratchFolder } from "../support.js";
import { DESKTOP, launch, PHONE, point, serve, Tab } from "./harness.js";

const sample = (name) => readFileSync(join(root, "samples", name));
const LESSON =
  '[Red "Ren"]\r\n[Black "Ida"]\r\n\r\n1. h2e2 h9g7 2. h0g2 h7h3 3. i0h0 h3h4 4. h0h4 *\r\n';

export async function testJourney(engine) {
  const [browser, folder] = [await launch(engine), scratchFolder()];
  after(() => browser.close());
  const [archive, lesson] = [join(folder, "棋谱.zip"), join(folder, "lesson.pgn")];
  const members = {
    "象棋/club.pgn": sample("xiangqi/club.pgn"),
    "将棋/club.csa": sample("shogi/club.csa"),
  };
  writeFileSync(archive, zipSync(members));
  writeFileSync(lesson, LESSON);

  for (const [name, size] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
    test(`${engine}, ${name}: open, find, edit, save, analyse, and go on offline`, async (t) => {
      const server = await serve();
      const tab = await Tab.open(browser, server, { size });
      t.after(() => tab.close());
      const faults = [];
      const look = async () => faults.push(...(await tab.faults()));
      await tab.ready();
      await look();

      await tab.openFiles(archive);
      await tab.openRow("象棋");
      await tab.openRow("club.pgn");
      await tab.find(".table .rows .row", "Tomas Reed");
      await look();

      await tab.press("[data-command=Library]");
      await tab.button("Add a folder").then(() => tab.cancelUpload());
      await tab.button("Add a file or archive");
      await tab.upload(archive);
      await tab.find(".roots li", "棋谱.zip");
      await look();
      await tab.dismiss();
      await tab.press("[data-command=Find]");
      await tab.type("input[name=find]", "lin ruosong");
      await tab.find(".rows:not([aria-busy])");
      assert.ok(!(await tab.has(".rows .row", "Heron")));
      await tab.openRow("林若松");
      await tab.find("[part=status]", "Red to move");
      await look();
      await tab.press("[data-command=Close]");

      await tab.openFiles(lesson);
      await tab.find("h1", "lesson.pgn");
      await tab.play(point("c3"), point("c4"));
      await tab.find("h1.unsaved");
      await tab.type("textarea", "仙人指路");
      await tab.press("[data-command=Save]");
      const saved = `${await tab.downloaded("lesson.pgn")}`;
      assert.match(saved, /\(1\. C3-C4 \{仙人指路\}\s*\)/i);
      assert.match(saved, /\r\n/);

      assert.ok(!server.requests.some((path) => path.includes("stockfish")));
      await tab.command("Analyse", "Analyse the game");
      await look();
      await tab.press("[role=option]", "Quick");
      await tab.find(".summary", "Accuracy");
      await tab.find(".summary", "Blunder");
      await tab.find("h1.unsaved");
      await tab.dismiss();
      await look();

      await tab.kept();
      server.close();
      await tab.reload();
      await tab.find("button", "Recover");
      await look();
      await tab.button("Recover");
      await tab.find(".summary", "Accuracy");
      await tab.press("[data-command=Engine]");
      await tab.find(".advice", "depth");
      await look();
      await tab.press("[role=tab]");
      await tab.press("[data-command=Find]");
      await tab.type("input[name=find]", "heron");
      await tab.openRow("Heron");
      await tab.find("[part=status]", "Sente to move");

      assert.deepEqual([...new Set(faults)], []);
      assert.deepEqual(tab.errors, []);
      assert.deepEqual(
        tab.addresses.filter((it) => !it.startsWith(server.address)),
        [],
      );
    });
  }
}
