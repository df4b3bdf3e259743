// What the desktop tests share: the app as its package installs it, and some files to open.

import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { after, before, beforeEach } from "node:test";
import { root } from "../support.js";
import { openDesk } from "./desk.js";

const game = (red, black, result, date, elo, moves) =>
  `[Event "League"]\n[Red "${red}"]\n[Black "${black}"]\n[Result "${result}"]\n[Date "${date}"]\n[RedElo "${elo}"]\n${moves} ${result}\n\n`;

export const LEAGUE = [
  game(
    "Pine",
    "Birch",
    "1-0",
    "1990.01.02",
    2100,
    "1. h2e2 {Centre.} h9g7 (1... h7e7 2. h0g2) 2. h0g2",
  ),
  game("Alder", "Pine", "0-1", "2005.03.04", 1800, "1. h2e2 b9c7"),
  game("銀杏", "Birch", "1/2-1/2", "2020.05.06", 2400, "1. c3c4 g6g5"),
].join("");
export const KIF = "先手：Heron\n後手：Crane\n1 ７六歩(77)\n2 ３四歩(33)\n";

/** Opens a desk for a file's tests. Its fields are there once they run. */
export function setUp() {
  const setting = {
    /** Writes a file in the user's home, and gives its path. */
    write(name, text) {
      const path = join(setting.desk.home, name);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, text);
      return path;
    },
    /** Starts the app for one test. */
    async start(test, ...words) {
      const app = await setting.desk.start(
        join(setting.installed, "usr/bin/qifu-desktop"),
        ...words,
      );
      test.after(() => app.quit());
      return app;
    },
  };
  before(async () => {
    setting.desk = await openDesk();
    setting.installed = join(setting.desk.folder, "installed");
    const packages = join(root, "dist/desktop");
    execFileSync("dpkg-deb", [
      "--extract",
      join(packages, readdirSync(packages)[0]),
      setting.installed,
    ]);
    setting.recovery = join(setting.desk.home, ".config/qifu/recovery");
    setting.league = setting.write("games/1990/league.pgn", LEAGUE);
    setting.write("games/birds.kifu", KIF);
    setting.zip = join(setting.desk.home, "games.zip");
    execFileSync("zip", ["-q", setting.zip, "1990/league.pgn", "birds.kifu"], {
      cwd: join(setting.desk.home, "games"),
    });
  });
  // The last test's unsaved work would be offered back. In `afterEach` its app still runs, and may write it again.
  beforeEach(() => rmSync(setting.recovery, { recursive: true, force: true }));
  after(() => setting.desk.close());
  return setting;
}
