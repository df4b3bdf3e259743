// Generated from crates/app/src/protocol by that crate's tests. Do not edit.

/**
 * What the user can do in one, besides moving and taking back.
 */
export type Act = "resign" | "declare" | "show_answer" | "go_on";

/**
 * What there is to say of a position.
 */
export type Advice = {
/**
 * Whose it is.
 */
source: string,
/**
 * How far the engine has got.
 */
progress: string,
/**
 * Why there are no lines, if that needs saying.
 */
trouble: string,
/**
 * The score, from the first player's side.
 */
score: string,
/**
 * That player's winning chances, out of 100.
 */
chances: number | null,
/**
 * The best first.
 */
lines: Array<AdviceLine>,
/**
 * Whether more is to come.
 */
isThinking: boolean, };

/**
 * One line of play.
 */
export type AdviceLine = {
/**
 * Its score.
 */
score: string,
/**
 * Its moves in ICCS or USI.
 */
moves: Array<string>,
/**
 * The same for the reader.
 */
texts: Array<string>,
/**
 * Where its first move starts, unless that is a drop.
 */
from: number | null,
/**
 * Where that move ends.
 */
to: number, };

export type AnalysisStep = {
/**
 * How many of how many positions are done.
 */
progress: [number, number],
/**
 * Once it has ended.
 */
shown: Shown | null, failure: string | null, };

/**
 * The fields above a table, and the heading that was clicked.
 */
export type Arrangement = { criteria: Criteria, column: string, descending: boolean, };

export type Binding = { command: string, keys: Array<string>, name: string, listed: boolean, };

/**
 * A move as a board knows it. A square is `row × 9 + column`.
 */
export type BoardMove = {
/**
 * Where the piece stands, unless it is in hand.
 */
from?: number,
/**
 * Where it goes.
 */
to: number,
/**
 * The piece as FEN or SFEN writes it.
 */
piece: string,
/**
 * Whether it promotes.
 */
promotes: boolean, };

/**
 * One step that can be undone. It is made at a node: the one on the board.
 */
export type Change = { "type": "move", "value": BoardMove } | { "type": "type", "value": string } | { "type": "correct", "value": string } | { "type": "end", "value": number } | { "type": "delete_move" } | { "type": "cut_after" } | { "type": "delete_variation" } | { "type": "promote" } | { "type": "variation_up" } | { "type": "variation_down" } | { "type": "comment", "value": string } | { "type": "annotate", "value": number } | { "type": "draw", "value": Drawn } | { "type": "draw_typed", "value": string } | { "type": "clear_shapes" } | { "type": "bookmark", "value": string } | { "type": "headers", "value": Array<[string, string]> } | { "type": "paste", "value": string } | { "type": "moves", "value": Array<string> } | { "type": "act", "value": Act } | { "type": "undo" } | { "type": "redo" };

/**
 * A clock.
 */
export type ClockFace = {
/**
 * Whose it is.
 */
name: string,
/**
 * What it shows.
 */
time: string,
/**
 * Whether it runs.
 */
isRunning: boolean,
/**
 * Whether its time is nearly up.
 */
isLow: boolean, };

/**
 * One line of the menu.
 */
export type CopyChoice = {
/**
 * The format's name, with the notation's where there are several.
 */
title: string,
/**
 * What to ask for.
 */
what: Copyable, };

/**
 * The ways to copy one part of a game.
 */
export type CopyGroup = {
/**
 * The part's name.
 */
title: string,
/**
 * The commonest first.
 */
choices: Array<CopyChoice>, };

/**
 * A part of a game, as seen from the node on the board.
 */
export type CopyPart = "game" | "position" | "before" | "after";

/**
 * What came of copying out of an archive.
 */
export type CopyReport = {
/**
 * How many files went where, in words.
 */
news: string,
/**
 * How many were there already, and were left as they were.
 */
existing: number,
/**
 * What could not be read, if anything.
 */
complaint: string, };

/**
 * What can be copied of a game.
 */
export type Copyable = "position" | "game" | "tag" | { "as": [CopyPart, number] };

/**
 * Something that the user says about a name.
 */
export type Correction = { "type": "mine", "value": boolean } | { "type": "same_as", "value": string } | { "type": "apart" };

/**
 * The value of each field that is set, by its name.
 */
export type Criteria = Record<string, string>;

/**
 * One line of the form.
 */
export type CriteriaField = {
/**
 * Its name in [`Criteria`].
 */
name: string,
/**
 * Its name in words.
 */
label: string,
/**
 * Each value with its words, the default first. A field without any is typed.
 */
choices: Array<[string, string]>,
/**
 * Whether the form has it even while it is not set.
 */
isOffered: boolean, };

/**
 * An arrow as a board knows it or, without `from`, a mark.
 */
export type Drawn = {
/**
 * Where it starts.
 */
from?: number,
/**
 * Where it points.
 */
to: number,
/**
 * `green`, `red`, `blue` or `yellow`.
 */
color?: string, };

/**
 * What a game's menus offer.
 */
export type EditChoices = { endings: Array<string>,
/**
 * Each one's number, sign and name.
 */
annotations: Array<[number, string, string]>, };

export type EditState = {
/**
 * The game's title, or else its file's name. A new game has neither.
 */
name: string, isUnsaved: boolean, canUndo: boolean, canRedo: boolean,
/**
 * Differs once the record has changed.
 */
revision: number,
/**
 * If it is a game against an engine, a second try or a drill.
 */
standing: Standing | null, };

/**
 * An engine on the list.
 */
export type EngineRow = {
/**
 * What the user calls it.
 */
name: string,
/**
 * Its program.
 */
command: string,
/**
 * The games that it plays, each with whether it is the engine that is used for that game.
 */
games: Array<[string, boolean]>,
/**
 * Whether it can be taken off the list. One that is only installed cannot.
 */
isAdded: boolean, };

/**
 * News that no request asked for.
 */
export type Event = { "type": "session" } | { "type": "library" } | { "type": "files", "value": Array<Place> } | { "type": "recovery" } | { "type": "drag", "value": boolean } | { "type": "drop", "value": Array<Place> } | { "type": "closing" };

export type ExerciseStep = { standing: Standing | null,
/**
 * If the game has changed.
 */
shown: Shown | null, };

/**
 * The chosen value of each field, by their names. One that a target does not offer is ignored, so
 * the same choices can be kept from one target to the next.
 */
export type ExportChoices = { [key in string]: string };

/**
 * One line of an export's form: a choice of one value.
 */
export type ExportField = {
/**
 * Its name in [`ExportChoices`].
 */
name: string,
/**
 * Its name in words.
 */
label: string,
/**
 * What can be chosen. The first is the default.
 */
values: Array<ExportValue>, };

export type ExportTarget = { title: string, extension: string, about: string,
/**
 * The game of a record's format; empty for a picture or a page.
 */
variant: string, fields: Array<ExportField>, };

/**
 * Something to choose in an [`ExportField`].
 */
export type ExportValue = {
/**
 * Its name in [`ExportChoices`].
 */
value: string,
/**
 * Its name in words.
 */
label: string, };

export type Folder = { id: number,
/**
 * The way to it from the root.
 */
crumbs: Array<Named>, inArchive: boolean, };

/**
 * A game's place in its list.
 */
export type Found = { key: number, index: number, length: number, name: string, };

/**
 * The course of the main line.
 */
export type GameGraph = {
/**
 * By ply.
 */
points: Array<GraphPoint>,
/**
 * Whether each side's scores are its own, so that they make two series.
 */
byPlayers: boolean,
/**
 * Whether there are enough scores to draw.
 */
hasScores: boolean,
/**
 * Whether any move took time.
 */
hasTimes: boolean,
/**
 * None unless the game has been analysed.
 */
sides: Array<SideReport>, };

/**
 * A game's cells, by the names of their columns.
 */
export type GameRow = { key: number, number: number, first: string, "first-rating": number | null, second: string, "second-rating": number | null, result: string,
/**
 * The result in figures, whatever the language.
 */
score: string, date: string,
/**
 * Its title, its event or both; without either, its file's name.
 */
event: string, opening: string, isCopy: boolean, moves: number, file: string, };

/**
 * What is done to the selected games, in their files.
 */
export type GamesChange = { "type": "delete" } | { "type": "up" } | { "type": "down" } | { "type": "above", row: number, } | { "type": "set_header", name: string, value: string, };

/**
 * What the selected games are like, going by the first.
 */
export type GamesHeaders = {
/**
 * How many they are, in words.
 */
count: string, fields: Array<HeaderField>,
/**
 * The values that the result can have, each with its words.
 */
results: Array<[string, string]>, };

/**
 * How a change of some games stands.
 */
export type GamesOutcome = { "type": "ask", job: number, text: string, notes: Array<string>, answers: Array<string>, } | { "type": "done", news: string, table: Reread | null, };

/**
 * One position, and the move that led to it.
 */
export type GraphPoint = {
/**
 * Its node's id.
 */
node: number,
/**
 * Who moved.
 */
side: number,
/**
 * The first player's winning chances, out of 100.
 */
chances: number | null,
/**
 * `inaccuracy`, `mistake` or `blunder`.
 */
judgement: string | null,
/**
 * The time that the move took.
 */
seconds: number | null,
/**
 * The move, with its score and its time.
 */
label: string,
/**
 * What is wrong with the move, and what was better.
 */
remark: string, };

/**
 * One line of the form.
 */
export type HeaderField = {
/**
 * The name to set it by.
 */
name: string,
/**
 * What to call it.
 */
label: string,
/**
 * Its text, which may be empty. The result's is `1-0`, `0-1`, `1/2-1/2` or `*`.
 */
value: string, };

/**
 * How far indexing has got.
 */
export type IndexProgress = {
/**
 * How much is done, from 0 to 1.
 */
share: number,
/**
 * Whether it waits for another Qifu to finish.
 */
waiting: boolean,
/**
 * The games so far or, at the end, what was done.
 */
news: string,
/**
 * At the end, what could not be read.
 */
complaint: string,
/**
 * Whether it has ended.
 */
over: boolean, };

/**
 * A game that was not saved.
 */
export type KeptWork = {
/**
 * Its recovery file.
 */
id: Place,
/**
 * What the game is called.
 */
name: string,
/**
 * The file that it belongs to, if any.
 */
file: string,
/**
 * Its size and its age, in words.
 */
detail: string, };

export type LibraryRoot = { folder: Named, games: string, available: boolean, };

/**
 * What there is to choose from.
 */
export type MatchChoices = {
/**
 * Each start's name and FEN: the position on the board, the even start, and the handicaps.
 */
starts: Array<[string, string]>,
/**
 * The two sides.
 */
sides: [string, string],
/**
 * The side that is to move on the board.
 */
turn: number,
/**
 * The strengths, the weakest first.
 */
levels: Array<string>,
/**
 * The time controls.
 */
clocks: Array<[string, TimeControl]>, };

/**
 * What kind of game the user wants.
 */
export type MatchOptions = {
/**
 * Where it starts.
 */
fen: string,
/**
 * The user's side: 0 for the first player's, or 1.
 */
side: number,
/**
 * The engine's strength, from 1.
 */
level: number,
/**
 * The time.
 */
clock: TimeControl, };

export type NameKind = "folder" | "archive" | "record";

export type NameRow = { name: string, place: Place, kind: NameKind, size: string, inCloud: boolean, };

/**
 * A place, and the words for it.
 */
export type Named = { place: Place, name: string, path: string, };

export type NamedStart = { name: string, board: SetupBoard, };

export type Names = { rows: Array<NameRow>, length: number, loading: boolean, complaint: string, anchor: number | null, };

/**
 * What is narrowed.
 */
export type Narrowed = "table" | "search" | "position" | "tree" | "player";

export type Notations = {
/**
 * Empty for the one that players write.
 */
chosen: string, all: Array<string>, };

/**
 * A command that applies now.
 */
export type Offer = {
/**
 * The command.
 */
command: string,
/**
 * What it does here.
 */
label: string, };

/**
 * A game that cannot be read still has its place, so that the user can go on to the next.
 */
export type Opened = { found: Found, game: number | null, failure: string | null, };

export type OpeningTree = {
/**
 * What the parts of a bar stand for.
 */
legend: [string, string, string], isReached: boolean,
/**
 * How many games reach the position, in words.
 */
count: string, branches: Array<TreeBranch>, };

/**
 * One of an engine's options.
 */
export type OptionRow = {
/**
 * Its name.
 */
name: string,
/**
 * What the user has set, or else its default.
 */
value: string,
/**
 * The values that it takes, if the engine lists them.
 */
choices: Array<string>, };

/**
 * Some pieces of one kind.
 */
export type Pile = { letter: string, name: string, count: number, };

/**
 * A path as a string that gives the same path back, whatever its bytes.
 */
export type Place = string;

/**
 * What there is to show for a name.
 */
export type PlayerPage = {
/**
 * Empty unless the name is one player's.
 */
name: string,
/**
 * Whether the name is a player's, but the criteria leave none of their games.
 */
isNarrowedToNone: boolean,
/**
 * Whether that is the user.
 */
isMine: boolean,
/**
 * The results, and then the lists that have rows.
 */
sections: Array<PlayerSection>,
/**
 * Each day that has a rating, and that rating.
 */
ratings: Array<[string, number]>,
/**
 * The headers that are taken for the player.
 */
spellings: Array<PlayerRow>,
/**
 * Other people who have the typed words in their names.
 */
others: Array<PlayerRow>,
/**
 * Whether most of the games are shogi.
 */
isShogi: boolean, };

/**
 * Some of the games.
 */
export type PlayerRow = {
/**
 * What they have in common.
 */
label: string,
/**
 * How they ended.
 */
results: Results,
/**
 * What finds them.
 */
criteria: Criteria, };

/**
 * One list.
 */
export type PlayerSection = {
/**
 * What it lists.
 */
title: string,
/**
 * Its rows.
 */
rows: Array<PlayerRow>, };

export type Question = { text: string, notes: Array<string>,
/**
 * The safest is first.
 */
answers: Array<string>, };

/**
 * What earlier runs have left.
 */
export type Recoverable = {
/**
 * The latest is first.
 */
works: Array<KeptWork>,
/**
 * The files that cannot be read, which stay where they are.
 */
troubles: Array<string>, };

export type Reply = { "type": "start", "value": Start } | { "type": "session", "value": Session } | { "type": "resolve", "value": Resolved } | { "type": "choose", "value": Array<Place> } | { "type": "paste", "value": Place } | { "type": "open_text", "value": Place } | { "type": "list", "value": Folder } | { "type": "list_rows", "value": Names } | { "type": "choose_copy_folder", "value": number | null } | { "type": "copy_out", "value": CopyReport } | { "type": "table", "value": number } | { "type": "find", "value": number | null } | { "type": "find_position", "value": number | null } | { "type": "games_rows", "value": Slice } | { "type": "games_open", "value": Opened | null } | { "type": "game_view", "value": Shown } | { "type": "new_game", "value": number } | { "type": "edit", "value": Shown } | { "type": "comment", "value": EditState } | { "type": "edit_state", "value": EditState } | { "type": "paste_here", "value": Shown } | { "type": "keep_line", "value": Shown } | { "type": "legal_moves", "value": Array<BoardMove> } | { "type": "completions", "value": Array<string> } | { "type": "edit_choices", "value": EditChoices } | { "type": "headers", "value": Array<HeaderField> } | { "type": "save", "value": SaveStep | null } | { "type": "save_formats", "value": Array<SaveFormat> } | { "type": "save_as", "value": SaveStep | null } | { "type": "kept_work", "value": Recoverable } | { "type": "recover", "value": number } | { "type": "recovery_trouble", "value": string | null } | { "type": "game_go_to", "value": number } | { "type": "copy_choices", "value": Array<CopyGroup> } | { "type": "copy", "value": string } | { "type": "game_text", "value": string } | { "type": "game_targets", "value": Array<ExportTarget> } | { "type": "export_game", "value": Saved | null } | { "type": "table_targets", "value": TableTargets } | { "type": "export_table", "value": Saved | null } | { "type": "games_keys", "value": Array<number> } | { "type": "games_follow", "value": Reread | null } | { "type": "games_headers", "value": GamesHeaders } | { "type": "games_change", "value": GamesOutcome } | { "type": "games_answer", "value": GamesOutcome } | { "type": "games_variant", "value": string } | { "type": "games_add", "value": number } | { "type": "starts", "value": Starts } | { "type": "set_up", "value": SetupBoard } | { "type": "roots", "value": Array<LibraryRoot> } | { "type": "index", "value": number } | { "type": "index_progress", "value": IndexProgress } | { "type": "tree", "value": OpeningTree | null } | { "type": "opening_name", "value": string | null } | { "type": "criteria_fields", "value": Array<CriteriaField> } | { "type": "player", "value": PlayerPage | null } | { "type": "tree_play", "value": TreeStep } | { "type": "tree_start", "value": number } | { "type": "adviser", "value": number } | { "type": "advice", "value": Advice } | { "type": "play_line", "value": number } | { "type": "graph", "value": GameGraph } | { "type": "next_mistake", "value": number } | { "type": "analysis_times", "value": Array<[number, string]> } | { "type": "analyse", "value": number } | { "type": "analysis_step", "value": AnalysisStep } | { "type": "match_choices", "value": MatchChoices } | { "type": "play_engine", "value": number } | { "type": "try_again", "value": number } | { "type": "drill", "value": number } | { "type": "exercise", "value": ExerciseStep } | { "type": "engines", "value": Array<EngineRow> } | { "type": "engine_options", "value": Array<OptionRow> } | { "type": "done" };

export type Request = { "type": "start" } | { "type": "session" } | { "type": "change_setting", key: string, values: Array<string>, } | { "type": "release", id: number, } | { "type": "resolve", places: Array<Place>, } | { "type": "clear_recent" } | { "type": "choose", title: string, folder: boolean, } | { "type": "paste" } | { "type": "open_text", text: string, } | { "type": "list", place: Place, remember: boolean, } | { "type": "list_rows", id: number, text: string, first: number, count: number, anchor: Place | null, } | { "type": "choose_copy_folder", title: string, } | { "type": "copy_out", place: Place, into: number, replace: boolean, } | { "type": "table", places: Array<Place>, preview: boolean, } | { "type": "arrange", id: number, arrangement: Arrangement, } | { "type": "find", text: string, arrangement: Arrangement, } | { "type": "find_position", fen: string, arrangement: Arrangement, } | { "type": "games_rows", id: number, first: number, count: number, anchor: number | null, } | { "type": "games_open", id: number, key: number, step: number, } | { "type": "game_view", game: number, node: number | null, } | { "type": "new_game", fen: string, isSetUp: boolean, } | { "type": "edit", spot: Spot, change: Change, free: boolean, } | { "type": "edit_state", game: number, } | { "type": "comment", spot: Spot, text: string, } | { "type": "paste_here", spot: Spot, } | { "type": "keep_line", game: number, line: Spot, } | { "type": "legal_moves", spot: Spot, } | { "type": "completions", spot: Spot, text: string, notation: string, replaces: boolean, } | { "type": "edit_choices", game: number, } | { "type": "headers", game: number, } | { "type": "save", game: number, answer: number | null, } | { "type": "save_formats", game: number, } | { "type": "save_as", game: number, extension: string, } | { "type": "discard", game: number, } | { "type": "kept_work" } | { "type": "recover", number: number, } | { "type": "discard_kept", number: number, } | { "type": "recovery_trouble" } | { "type": "game_go_to", spot: Spot, number: number, } | { "type": "copy_choices", spot: Spot, } | { "type": "copy", spot: Spot, what: Copyable, } | { "type": "game_text", spot: Spot, what: Copyable, } | { "type": "game_targets", spot: Spot, } | { "type": "export_game", spot: Spot, title: string, choices: ExportChoices, } | { "type": "table_targets", id: number, selection: Selection, } | { "type": "export_table", job: number, title: string, choices: ExportChoices, } | { "type": "games_keys", id: number, first: number, count: number, } | { "type": "games_follow", id: number, key: number | null, } | { "type": "games_headers", id: number, selection: Selection, } | { "type": "games_change", id: number, selection: Selection, change: GamesChange, } | { "type": "games_answer", job: number, answer: number, } | { "type": "games_variant", id: number, key: number, } | { "type": "games_add", id: number, key: number, fen: string, } | { "type": "starts" } | { "type": "set_up", fen: string, step: SetupStep | null, } | { "type": "roots" } | { "type": "forget", place: Place, } | { "type": "index", places: Array<Place>, } | { "type": "index_progress", id: number, } | { "type": "index_stop", id: number, } | { "type": "tree", spot: Spot, criteria: Criteria, } | { "type": "opening_name", spot: Spot, } | { "type": "criteria_fields", narrowed: Narrowed, } | { "type": "player", name: string, criteria: Criteria, } | { "type": "correct_name", name: string, correction: Correction, } | { "type": "tree_play", spot: Spot, played: string, } | { "type": "tree_start", shogi: boolean, } | { "type": "adviser", game: number, } | { "type": "advice", spot: Spot, adviser: number | null, notation: string, } | { "type": "play_line", spot: Spot, moves: Array<string>, played: number, } | { "type": "graph", game: number, notation: string, } | { "type": "next_mistake", spot: Spot, } | { "type": "analysis_times" } | { "type": "analyse", game: number, seconds: number, } | { "type": "analysis_step", id: number, spot: Spot, stop: boolean, } | { "type": "match_choices", fen: string, } | { "type": "play_engine", options: MatchOptions, } | { "type": "try_again", spot: Spot, } | { "type": "drill", places: Array<Place>, } | { "type": "exercise", game: number, } | { "type": "engines" } | { "type": "add_engine", title: string, } | { "type": "remove_engine", name: string, } | { "type": "prefer_engine", name: string, } | { "type": "engine_options", name: string, } | { "type": "set_engine_options", name: string, values: Array<[string, string]>, } | { "type": "open_window", places: Array<Place>, at: [number, number] | null, } | { "type": "close_window" } | { "type": "name_window", name: string, };

/**
 * A table that has been read again, with the same filter and order. The old one is still open.
 */
export type Reread = { id: number,
/**
 * The new keys of the games that were asked about, or changed.
 */
keys: Array<number>, };

export type Resolved = { places: Array<Named>,
/**
 * Whether it is one folder or archive, which is browsed.
 */
isFolder: boolean, };

/**
 * How some games ended for one player.
 */
export type Results = {
/**
 * All of them, those without a result too.
 */
games: number,
/**
 * The wins.
 */
wins: number,
/**
 * The draws.
 */
draws: number,
/**
 * The losses.
 */
losses: number, };

/**
 * A format to save in.
 */
export type SaveFormat = {
/**
 * Its name.
 */
title: string,
/**
 * Without the dot.
 */
extension: string, };

export type SaveStep = { "done": string } | { "ask": Question };

/**
 * What was saved, and what is not in it.
 */
export type Saved = {
/**
 * What went where, in words.
 */
news: string,
/**
 * The words above the notes, if all are of one kind.
 */
heading: string,
/**
 * What the format could not hold, and what was left out.
 */
notes: Array<string>, };

/**
 * Some games of a list, by their keys.
 */
export type Selection = { "type": "only", "keys": Array<number> } | { "type": "all_but", "keys": Array<number> };

export type Session = { language: string,
/**
 * Empty while it is the system's.
 */
chosenLanguage: string, theme: string, pieces: string,
/**
 * By game.
 */
notations: { [key in string]: Notations },
/**
 * The settings file.
 */
file: string,
/**
 * What is wrong in that file.
 */
complaint: string, words: { [key in string]: string }, scopes: { [key in string]: Array<Binding> },
/**
 * The help's questions, each with its answer.
 */
questions: Array<[string, string]>, recent: Array<Named>, };

/**
 * A position that is being set up. Of each pair, the first player's comes first.
 */
export type SetupBoard = { fen: string, variant: string,
/**
 * Each square's piece as FEN or SFEN writes it, or nothing.
 */
squares: Array<string>,
/**
 * Every kind that can be held, which in xiangqi is none.
 */
hands: [Array<Pile>, Array<Pile>],
/**
 * The pieces that are left in the box.
 */
spare: [Array<Pile>, Array<Pile>], sides: [string, string],
/**
 * Which of them is to move.
 */
turn: number, warnings: Array<string>, };

/**
 * Where a piece is while a position is set up. A piece is named as FEN or SFEN writes it.
 */
export type SetupPlace = { "square": number } | { "hand": string } | { "box": string };

/**
 * One step of setting a position up.
 */
export type SetupStep = { "type": "move", "value": [SetupPlace, SetupPlace] } | { "type": "turn", "value": number } | { "type": "switch_turn" } | { "type": "rest_to_defender" } | { "type": "clear" };

/**
 * The view that `<qifu-board>` draws from, opened at the node to show.
 */
export type Shown = { view: import('../web/src/view.js').View,
/**
 * The notation that suits the game.
 */
notation: string,
/**
 * The id of each of the view's nodes.
 */
ids: Array<number>,
/**
 * The place in the view of the node to show.
 */
at: number,
/**
 * If the view is only a part of the game: the ids that it serves for.
 */
serves: Array<number> | null,
/**
 * The moves that the board offers there.
 */
moves: Array<BoardMove>, state: EditState, };

/**
 * How one side has played.
 */
export type SideReport = {
/**
 * The player, or else the side.
 */
name: string,
/**
 * Out of 100.
 */
accuracy: number | null,
/**
 * Its inaccuracies, mistakes, blunders and missed mates.
 */
counts: [number, number, number, number], };

/**
 * Some rows of games, and how the whole list stands.
 */
export type Slice = { rows: Array<GameRow>,
/**
 * How many rows pass the filter.
 */
length: number, total: number, loading: boolean,
/**
 * Those counts in words.
 */
count: string, complaint: string,
/**
 * Where the game that the page keeps its cursor on now is.
 */
anchor: number | null,
/**
 * The headings of the players' columns.
 */
players: [string, string], hasRatings: boolean,
/**
 * Whether the event's column holds titles.
 */
hasTitles: boolean, hasSeveralFiles: boolean, hasOpenings: boolean, };

/**
 * What a board shows.
 */
export type Spot = { game: number,
/**
 * The node's id.
 */
node: number, flipped: boolean, };

/**
 * What is shown beside the board.
 */
export type Standing = {
/**
 * What this is.
 */
title: string,
/**
 * What has happened, or what to do.
 */
text: string,
/**
 * How to colour that.
 */
tone: Tone,
/**
 * The user's is last.
 */
clocks: Array<ClockFace>,
/**
 * The usual one first.
 */
offers: Array<Offer>,
/**
 * Whether the user is the second player.
 */
isFlipped: boolean,
/**
 * Whether an engine's help would be cheating.
 */
forbidsHelp: boolean, };

export type Start = { isMain: boolean,
/**
 * What the window was opened on.
 */
places: Array<Named>,
/**
 * The key of a game there, and a node of it.
 */
at: [number, number] | null,
/**
 * The folder to browse, if there are no places.
 */
home: Place, samples: Place | null, userHome: Place | null, mayHint: boolean, };

/**
 * The named starts of both games, and how to draw them.
 */
export type Starts = {
/**
 * By game, the even start first.
 */
games: { [key in string]: Array<NamedStart> },
/**
 * A view with the art of both games.
 */
view: import('../web/src/view.js').View,
/**
 * The colour of each of the art's roles.
 */
colours: { [key in string]: string }, };

export type TableTargets = { targets: Array<ExportTarget>,
/**
 * What stops the export when it is released.
 */
job: number, };

/**
 * Each side's time, in seconds. With none at all, the clocks only count.
 */
export type TimeControl = {
/**
 * For the whole game.
 */
main: number,
/**
 * Added after each move.
 */
increment: number,
/**
 * For each move once the rest is used up.
 */
byoyomi: number, };

/**
 * How some news is.
 */
export type Tone = "plain" | "right" | "wrong";

export type TreeBranch = {
/**
 * The move in ICCS or USI.
 */
played: string, text: string, games: string, share: string,
/**
 * The first player's wins, the draws and the second player's wins.
 */
results: [number, number, number], about: [string, string], inGame: boolean, };

export type TreeStep = { "node": number } | { "line": number };
