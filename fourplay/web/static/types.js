// The JSON that web/display.py and web/api.py make.

/**
 * @typedef {{command: string, questions?: Record<string, string>, [parameter: string]: unknown}} Request
 * @typedef {{label: string, assists?: boolean, request: Request}} Offer
 * @typedef {{text: string, parts?: [string, string][]}} Said
 * @typedef {Said & {kind: string, offers: Offer[]}} Note
 * @typedef {{before: string, words: string[], after: string}} WordGroup
 * @typedef {Said & {label: string, tone: string, words: WordGroup[]}} Line
 * @typedef {{action: string, source: string, target: string, count: number}} Move
 * @typedef {{lines: Line[], offers: Offer[], in_scene: boolean}} Answer
 *
 * @typedef {{serial: number, table: Table | null, notes: Note[], error: Note | null, choices: Offer[],
 *   answer: Answer | null, cancelled?: boolean, animation?: boolean, catalog?: Catalog}} Reply
 *
 * @typedef {{scene: Scene, address: string, deal_address: string, position: string, actions: string[],
 *   warnings: Record<string, string>, labels: Record<string, string>, menu: Offer[], advice: Said & {rung: string, asides: Said[]} | null,
 *   aids: Line[], gauges: Record<string, string>, awaits_aid: boolean, lost: Note | null,
 *   asks_deck: boolean, question: string, pad: Pad | null, second_try: {offers: Offer[], reviewed: string} | null,
 *   lesson: Said & {title: string, taps: string, steps: number, done: number} | null,
 *   guide: string, needs_guide: boolean, notation: [string, string][], ending: Said | null,
 *   settled: boolean, result: Result | null, next_steps: Offer[], invitation: string,
 *   unsaved: string | null}} Table
 *
 * @typedef {{face: string, card: string, name: string}} Key
 * @typedef {{first: Key[], last: Key[], needs_first: boolean, tip: string}} Pad
 *
 * @typedef {{game: string, board: string, title: string, deal: string, status: string, standing: string, gains: number,
 *   total: number, made: string[], milestones: string[], language: string, right_to_left: boolean,
 *   layout: Record<string, string[]>, titles: Record<string, string>, spoken: Record<string, string>,
 *   card_names: Record<string, string>, tucked: string[], moves: Move[], advised: Move | null,
 *   to_spell: string[], asks: string[], shows_bases: boolean,
 *   learner: boolean, uses_words: boolean, may_type_words: boolean,
 *   dead: string[], unseen: [string, number][], words: Record<string, string[]>}} Scene
 *
 * @typedef {Answer & {heading: string, outcome: string, marks: string, legend: string, share: string,
 *   facts: Record<string, string>, solutions: string[][], awaits_rating: boolean,
 *   words: {word: string, mark: string, meaning: string}[]}} Result
 *
 * @typedef {Answer & {scale: {title: string, floor: number, top: string, bottom: string}, chances: number[],
 *   mistakes: number[], summary: Said,
 *   frames: {scene: Scene, title: string, standing: string, lines: Line[], offers: Offer[]}[],
 *   moments: (Said & {position: number, sign: string})[]}} Review
 *
 * @typedef {{game: string, title: string, summary: string, sign: string, standing: string,
 *   streak: string}} Daily
 * @typedef {Answer & {today: string, in_play: string, in_play_address: string, newcomer: boolean, dailies: Daily[],
 *   lessons: {game: string, title: string, teaches: string}[]}} FirstScreen
 *
 * @typedef {Answer & {game: string, first: string, today: string, streak: string, legend: string,
 *   days: Record<string, {mark: string, sign: string}>}} Month
 * @typedef {Answer & {total: number, rows: {number: number | null, status: string | null, outcome: string,
 *   day: string, game: string, deal: string, id: string}[]}} GameList
 * @typedef {Answer & {titles: string[], figures: {label: string, values: string[], is_detail: boolean}[],
 *   bars: number[][], accuracy: number[][], caption: string}} Statistics
 * @typedef {Answer & {summary: string}} WordBook
 *
 * @typedef {{name: string, title: string, summary: string, uses_words: boolean, sequel: string | null,
 *   difficulties: string[], deal_question: string, position_questions: Record<string, string>}} Game
 * @typedef {{games: Game[], lists: string[], list_summaries: Record<string, string>, word_list: string,
 *   decks: Record<string, string[]>, usual_deck: string,
 *   suits: {titles: string[], size: number, instruction: string}, level: string,
 *   levels: Record<string, string>, switches: {name: string, title: string, about: string, on: boolean}[],
 *   about: Record<string, string>, export_limit: number, export_too_large: string}} Catalog
 */

export {};
